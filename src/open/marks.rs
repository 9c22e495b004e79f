//! The characters that mark a start and a finish.

use super::blocks::Mark;
use crate::error::{Error, Result};
use crate::words::{Text, Value};
use std::collections::BTreeMap;

/// How often each character occurs.
pub(super) type Counts = BTreeMap<char, usize>;

/// Each start, with the finishes that go with it, the likeliest first.
const PAIRS: [(&str, &str); 5] =
    [("Ss", "EeGgTtFfDd"), ("Aa", "Bb"), ("Pp", "GgEe."), ("2", "39"), ("@", "$E>")];
/// More of one character than this are something else.
const MOST_GOALS: usize = 16;

pub(super) fn count(rows: &[Vec<char>]) -> Counts {
    let (mut ascii, mut counts) = ([0; 128], Counts::new());
    for &symbol in rows.iter().flatten() {
        *ascii.get_mut(symbol as usize).unwrap_or_else(|| counts.entry(symbol).or_default()) += 1;
    }
    counts.extend((0..).map(char::from).zip(ascii).filter(|&(_, count)| count > 0));
    counts
}

/// The start and the finishes, by their column and row in the text.
pub(super) fn find(rows: &[Vec<char>], counts: &Counts) -> Result<(Option<Mark>, Vec<Mark>)> {
    let count_of = |symbol: char| counts.get(&symbol).copied().unwrap_or(0);
    // A dot is a goal only where it is not the floor.
    let is_mark = |&symbol: &char| {
        (1..=MOST_GOALS).contains(&count_of(symbol)) && (symbol != '.' || count_of(' ') > count_of('.'))
    };
    let all = |symbol: char| {
        let in_row = |(y, row): (u32, &Vec<char>)| {
            Vec::from_iter(
                (0..)
                    .zip(row)
                    .filter(|&(_, &found)| found == symbol)
                    .map(|(x, _)| Mark { symbol, at: (x, y) }),
            )
        };
        Vec::from_iter((0..).zip(rows).flat_map(in_row))
    };
    let pairs = PAIRS.map(|(starts, goals)| (starts.chars().find(is_mark), goals.chars().find(is_mark)));
    let is_lone = |symbol: char| count_of(symbol) == 1;
    match pairs.into_iter().find_map(|(start, goal)| start.zip(goal)) {
        Some((start, goal)) if is_lone(start) => return Ok((all(start).pop(), all(goal))),
        Some((start, _)) if counts.len() > 3 && counts.len() < 9 && start.is_alphabetic() => {
            let phrase = Text::ManyStarts.with("symbol", Value::symbol(start));
            return Err(Error::input(phrase.with("count", count_of(start))));
        }
        _ => {}
    }
    let start = "SsAPp".chars().find(|&symbol| is_lone(symbol));
    let goal = "EeGgFB".chars().find(|&symbol| is_lone(symbol));
    Ok((start.and_then(|start| all(start).pop()), goal.map(all).unwrap_or_default()))
}
