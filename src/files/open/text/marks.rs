//! The characters that mark a start and a finish.

use crate::base::error::{Error, Result};
use crate::base::words::{Text, Value};
use crate::files::open::blocks::Mark;
use std::collections::BTreeMap;

/// How often each character occurs.
pub(super) type Counts = BTreeMap<char, usize>;

/// Each start, with the finishes that go with it, the likeliest first.
const PAIRS: [(&str, &str); 5] =
    [("Ss", "EeGgTtFfDd"), ("Aa", "Bb"), ("Pp", "GgEe."), ("2", "39"), ("@", "$E>")];
/// What any other mark most likely stands for.
const STARTS: &str = "SsAaPp@IiMmRr1🐭🐁🟢🟩";
const FINISHES: &str = "EeGgFfBbTtXx9$🧀🏁🔴🟥";
/// More of one character than this are something else.
const MOST_GOALS: usize = 16;

#[derive(Default)]
pub(super) struct Symbols {
    pub start: Option<char>,
    pub goal: Option<char>,
}

pub(super) fn count(rows: &[Vec<char>]) -> Counts {
    let (mut ascii, mut counts) = ([0; 128], Counts::new());
    for &symbol in rows.iter().flatten() {
        *ascii.get_mut(symbol as usize).unwrap_or_else(|| counts.entry(symbol).or_default()) += 1;
    }
    counts.extend((0..).map(char::from).zip(ascii).filter(|&(_, count)| count > 0));
    counts
}

impl Symbols {
    /// A customary pair, or else the one or two symbols that stand alone. Those in `drawn_with` are never such.
    pub fn among(rows: &[Vec<char>], counts: &Counts, drawn_with: impl Fn(char) -> bool) -> Result<Self> {
        let count_of = |symbol: char| counts.get(&symbol).copied().unwrap_or(0);
        // A dot is a goal only where it is not the floor.
        let is_mark = |&symbol: &char| {
            (1..=MOST_GOALS).contains(&count_of(symbol)) && (symbol != '.' || count_of(' ') > count_of('.'))
        };
        let pairs =
            PAIRS.map(|(starts, goals)| starts.chars().find(is_mark).zip(goals.chars().find(is_mark)));
        match pairs.into_iter().flatten().min_by_key(|&(start, _)| count_of(start)) {
            Some((start, goal)) if count_of(start) == 1 => {
                return Ok(Self { start: Some(start), goal: Some(goal) });
            }
            Some((start, _)) if (4..9).contains(&counts.len()) && start.is_alphabetic() => {
                let phrase = Text::ManyStarts.with("symbol", Value::symbol(start));
                return Err(Error::input(phrase.with("count", count_of(start))));
            }
            _ => {}
        }
        let is_lone = |symbol: &char| count_of(*symbol) == 1 && !drawn_with(*symbol);
        let mut lone = Vec::from_iter(rows.iter().flatten().copied().filter(is_lone));
        let rank = |symbol: char| (!STARTS.contains(symbol), FINISHES.contains(symbol), symbol.to_digit(10));
        lone.sort_by_key(|&symbol| rank(symbol));
        Ok(match lone[..] {
            [start, goal] => Self { start: Some(start), goal: Some(goal) },
            _ => Self {
                start: lone.iter().copied().find(|&symbol| STARTS.contains(symbol) && symbol != '1'),
                goal: lone.iter().copied().find(|&symbol| FINISHES.contains(symbol)),
            },
        })
    }

    pub fn has(&self, symbol: char) -> bool {
        [self.start, self.goal].contains(&Some(symbol))
    }

    /// The start and the finishes, by their column and row.
    pub fn find(&self, rows: &[Vec<char>]) -> (Option<Mark>, Vec<Mark>) {
        let all = |wanted: Option<char>| {
            let places =
                (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row).map(move |(x, &symbol)| (symbol, (x, y))));
            let found = places.filter(|&(symbol, _)| Some(symbol) == wanted);
            Vec::from_iter(found.map(|(symbol, at)| Mark { name: Value::symbol(symbol), at }))
        };
        (all(self.start).pop(), all(self.goal))
    }
}
