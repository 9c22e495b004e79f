//! A size line, or the header of a Moving AI map.

use crate::error::{Error, Result};
use crate::words::Text;

/// What stands above the maze.
#[derive(Default)]
pub(super) struct Header {
    pub lines: usize,
    /// In either order. With one number, it is one of the sides.
    size: Vec<usize>,
    pub is_map: bool,
}

impl Header {
    pub fn of(lines: &[&str]) -> Self {
        if lines[0].starts_with("type ")
            && let Some(last) = lines.iter().take(6).position(|line| line.trim() == "map")
        {
            let size = lines[..last]
                .iter()
                .filter_map(|line| line.split_whitespace().nth(1)?.parse().ok())
                .collect();
            return Self { lines: last + 1, size, is_map: true };
        }
        let numbers = |line: &str| {
            let words = line.split([' ', ',', ';', 'x', '×', '\t']).filter(|word| !word.is_empty());
            let numbers = words
                .take(3)
                .map(|word| word.parse::<usize>().ok().filter(|&number| number > 1 && !word.starts_with('0')))
                .collect::<Option<Vec<_>>>()?;
            // A row of ones and zeros is a number too.
            let is_a_row =
                numbers.len() == 1 && lines.last().is_some_and(|last| last.trim().len() == line.trim().len());
            (matches!(numbers.len(), 1 | 2) && !is_a_row).then_some(numbers)
        };
        match (numbers(lines[0]), lines.get(1).and_then(|line| numbers(line))) {
            (Some(first), Some(second)) if first.len() + second.len() == 2 => {
                Self { lines: 2, size: [first, second].concat(), is_map: false }
            }
            (Some(size), _) => Self { lines: 1, size, is_map: false },
            _ => Self::default(),
        }
    }

    pub fn check(&self, (width, height): (usize, usize)) -> Result<()> {
        let is_side = |said: usize, side: usize| said == side || said == side / 2 && side % 2 == 1;
        let agrees = match self.size[..] {
            [one] => is_side(one, width) || is_side(one, height),
            [one, other] => {
                is_side(one, width) && is_side(other, height) || is_side(one, height) && is_side(other, width)
            }
            _ => true,
        };
        let said = Vec::from_iter(self.size.iter().map(usize::to_string)).join(" × ");
        agrees.then_some(()).ok_or_else(|| {
            Error::input(Text::SizeLineWrong.with("said", said).with("width", width).with("height", height))
        })
    }
}
