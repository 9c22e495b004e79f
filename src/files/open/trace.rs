//! The `trace` lines of someone's own program, for a square grid whose size is stated.

use super::blocks::link_of;
use super::{Hints, Opened};
use crate::base::error::{Error, Result};
use crate::base::words::{Text, Value};
use crate::base::work::Pace;
use crate::model::grid::Square;
use crate::model::maze::Layout;
use crate::model::maze::trace::{Judge, Move, Trace, TraceEvent};
use serde::Deserialize;

/// A program may greet its user before the first event.
const LINES_SEARCHED: usize = 20;
/// Those of our own algorithms that do not tell which wall they change, or that need more than a flat grid.
const NOT_PLAYED: [&str; 5] = ["across", "down", "tunnel", "room", "rejected-room"];

#[derive(Deserialize, Default)]
struct Line {
    event: Option<String>,
    cell: Option<i32>,
    from: Option<i32>,
    to: Option<i32>,
    width: Option<u32>,
    height: Option<u32>,
}

impl Line {
    /// Python prints a dictionary with single quotes, and a list of them has commas between its lines.
    fn read(text: &str) -> Self {
        let text = text.trim_matches(is_between_events);
        serde_json::from_str(text)
            .or_else(|_| serde_json::from_str(&text.replace('\'', "\"")))
            .unwrap_or_default()
    }

    fn as_move(&self) -> Move {
        match (&self.event, self.from.zip(self.to).or(self.cell.map(|cell| (cell, cell)))) {
            (Some(name), Some((from, to))) => {
                Move { event: TraceEvent::named(name).unwrap_or(TraceEvent::Unknown), from, to }
            }
            _ => Move { event: TraceEvent::Unreadable, from: 0, to: 0 },
        }
    }
}

fn is_between_events(symbol: char) -> bool {
    symbol.is_whitespace() || "[],".contains(symbol)
}

/// With their numbers, from 1.
fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.chars().all(is_between_events) && !line.starts_with("```"))
}

pub(super) fn is_a_trace(text: &str) -> bool {
    let names_an_event = |line: &str| {
        let start = String::from_iter(line.chars().take(100).filter(|symbol| !"[{'\" \t".contains(*symbol)));
        start.starts_with("event:") || start.contains(",event:") && line.len() < 200
    };
    lines(text).take(LINES_SEARCHED).any(|(_, line)| names_an_event(line))
}

pub(super) async fn read(text: &str, hints: &Hints, pace: &Pace) -> Result<Opened> {
    let head =
        Vec::from_iter(lines(text).take(LINES_SEARCHED).map(|(number, line)| (number, Line::read(line))));
    let stated = head.iter().find_map(|(number, line)| Some((*number, line.width.zip(line.height)?)));
    let is_a_step = |line: &Line| line.as_move().event != TraceEvent::Unreadable;
    let first = head.iter().find(|(_, line)| is_a_step(line)).ok_or(Error::input(Text::TraceHasNoStep))?.0;
    let (width, height) =
        stated.map(|(_, size)| size).or(hints.size).ok_or(Error::input(Text::TraceNeedsASize))?;
    if !(1..=Trace::MOST_CELLS).contains(&(u64::from(width) * u64::from(height))) {
        let phrase = Text::TraceOfOtherSize.with("width", width).with("height", height);
        return Err(Error::input(phrase.with("most", Trace::MOST_CELLS)));
    }
    // Only words may come before the first step: a line that looks like an event must not be lost.
    let is_counted = |&(number, line): &(u32, &str)| {
        let is_the_size = stated.is_some_and(|(own, _)| own == number) && !is_a_step(&Line::read(line));
        !is_the_size && (number >= first || line.contains('{'))
    };
    let mut judge = Judge::new(Square::new(width, height));
    for (count, (number, line)) in lines(text).filter(is_counted).enumerate() {
        let line = Line::read(line);
        if count == Trace::MOST_STEPS {
            return Err(Error::input(Text::TraceTooLong.with("most", Trace::MOST_STEPS)));
        }
        if let Some(name) = line.event.as_deref().filter(|name| NOT_PLAYED.contains(name)) {
            return Err(Error::input(
                Text::TraceNotPlayed.with("line", number).with("event", Value::quoted(name)),
            ));
        }
        judge.take(line.as_move(), number);
        pace.spend(20).await;
    }
    let trace = judge.finish();
    let understood =
        Text::ReadAsTrace.with("width", width).with("height", height).with("count", trace.steps.len());
    let link = link_of(&Layout::of_trace(trace), 2);
    Ok(Opened { understood: Some(understood), is_a_trace: true, ..Opened::of_link(link) })
}
