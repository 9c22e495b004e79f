//! The lines of figures above and below a maze, and the header of a Moving AI map.

use crate::base::error::{Error, Result};
use crate::base::words::Text;
use std::ops::Range;

#[derive(Default)]
pub(super) struct Header {
    /// The two sides, in either order, if it gives them.
    size: Option<[usize; 2]>,
    pub is_map: bool,
}

fn numbers(line: &str) -> Option<Vec<usize>> {
    let words = line.split([' ', ',', ';', 'x', '×', '\t', '(', ')']).filter(|word| !word.is_empty());
    let is_plain = |word: &&str| word.len() <= 4 && (word.len() == 1 || !word.starts_with('0'));
    let numbers =
        words.take(7).map(|word| Some(word).filter(is_plain)?.parse().ok()).collect::<Option<Vec<_>>>()?;
    (1..=6).contains(&numbers.len()).then_some(numbers)
}

/// Such as `10x10* o12`, which goes on to name its symbols.
fn size_before_symbols(line: &str) -> Option<Vec<usize>> {
    let (height, rest) = line.trim().split_once('x')?;
    let width = rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?;
    let size = vec![height.parse().ok()?, width.parse().ok()?];
    size.iter().all(|&side| side > 1).then_some(size)
}

impl Header {
    /// Also gives the lines that are left for the maze.
    pub fn of(lines: &[&str]) -> (Self, Range<usize>) {
        if lines[0].starts_with("type ")
            && let Some(last) = lines.iter().take(6).position(|line| line.trim() == "map")
        {
            let sides = lines[..last].iter().filter_map(|line| line.split_whitespace().nth(1)?.parse().ok());
            return (
                Self { size: Vec::from_iter(sides).try_into().ok(), is_map: true },
                last + 1..lines.len(),
            );
        }
        // A row of digits is figures too, but it is set out as the other rows are.
        let spacing = |line: &str| Vec::from_iter(line.trim().chars().map(|symbol| " ,;\t".contains(symbol)));
        let row = lines[lines.len() * 2 / 3];
        let has_digits = row.contains(['0', '1']);
        let figures = |line: &str| {
            let numbers = numbers(line).or_else(|| size_before_symbols(line))?;
            let is_a_row = spacing(line) == spacing(row) && (has_digits || line == row)
                || has_digits && numbers.len() > 2 && numbers.iter().all(|&number| number < 2);
            (!is_a_row).then_some(numbers)
        };
        let is_aside = |line: &&&str| line.trim().is_empty() || figures(line).is_some();
        let first = lines.iter().take_while(is_aside).count();
        // Below a table of digits, a short line is more likely a row that was cut off.
        let is_set_apart =
            |count: usize| lines[lines.len() - count..].iter().any(|line| line.trim().is_empty());
        let below = lines[first..].iter().rev().take_while(is_aside).count();
        let last = lines.len() - if has_digits && !is_set_apart(below) { 0 } else { below };
        let above = Vec::from_iter(lines[..first].iter().filter_map(|line| figures(line)));
        let size = match &above[..] {
            [both, ..] if both.len() == 2 => both[..].try_into().ok(),
            [one, other] if one.len() + other.len() == 2 => Some([one[0], other[0]]),
            [one] if one.len() == 1 && one[0] > 99 => Some([one[0]; 2]),
            _ => None,
        };
        (Self { size: size.filter(|sides| sides.iter().all(|&side| side > 1)), is_map: false }, first..last)
    }

    /// A size may count the blocks, or the cells among them.
    pub fn check(&self, (width, height): (usize, usize)) -> Result<()> {
        let Some([one, other]) = self.size else { return Ok(()) };
        let is_side = |said: usize, side: usize| said == side || side % 2 == 1 && said == side / 2;
        if is_side(one, width) && is_side(other, height) || is_side(one, height) && is_side(other, width) {
            return Ok(());
        }
        let said = format!("{one} × {other}");
        Err(Error::input(Text::SizeLineWrong.with("said", said).with("width", width).with("height", height)))
    }

    /// Whether it says that a maze follows.
    pub fn vouches(&self) -> bool {
        self.is_map || self.size.is_some()
    }
}
