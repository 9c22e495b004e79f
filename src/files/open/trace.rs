//! The `trace` lines of someone's own program, for a square grid whose size is stated.

use super::blocks::link_of;
use super::{Hints, Opened};
use crate::base::error::{Error, Result};
use crate::base::words::{Phrase, Text, Value};
use crate::base::work::Pace;
use crate::model::grid::Square;
use crate::model::maze::Layout;
use crate::model::maze::trace::{Judge, Move, Trace, TraceEvent};
use serde_json::Value as Json;

/// A program may greet its user before the first line of its trace.
const LINES_SEARCHED: usize = 20;
/// Those of our own algorithms that do not tell which wall they change, or that need more than a flat grid.
const NOT_PLAYED: [&str; 5] = ["across", "down", "tunnel", "room", "rejected-room"];

struct Line(Json);

impl Line {
    /// Python prints a dictionary with single quotes.
    fn read(text: &str) -> Self {
        Self(
            serde_json::from_str(text)
                .or_else(|_| serde_json::from_str(&text.replace('\'', "\"")))
                .unwrap_or_default(),
        )
    }

    /// Some languages print 3 as `3.0` or `"3"`.
    fn number(&self, field: &str) -> Option<i32> {
        let number = self.0[field].as_f64().or_else(|| self.0[field].as_str()?.parse().ok())?;
        (f64::from(number as i32) == number).then_some(number as i32)
    }

    fn size(&self) -> Option<(u32, u32)> {
        Some((self.number("width")?.try_into().ok()?, self.number("height")?.try_into().ok()?))
    }

    fn step(&self) -> Option<Move> {
        let (from, to) =
            self.number("from").zip(self.number("to")).or(self.number("cell").map(|cell| (cell, cell)))?;
        Some(Move {
            event: TraceEvent::named(self.0["event"].as_str()?).unwrap_or(TraceEvent::Unknown),
            from,
            to,
        })
    }
}

/// With their numbers from 1, and without the brackets and commas of a list.
fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let trimmed = text
        .lines()
        .map(|line| line.trim_matches(|symbol: char| symbol.is_whitespace() || "[],".contains(symbol)));
    (1..).zip(trimmed).filter(|(_, line)| !line.is_empty() && !line.starts_with("```"))
}

pub(super) fn is_a_trace(text: &str) -> bool {
    let is_of_one = |line: &str| {
        let bare = String::from_iter(line.chars().take(100).filter(|symbol| !"{'\" \t".contains(*symbol)));
        let is_a_size = bare.starts_with("width:") && bare.matches(':').count() == 2 && bare.ends_with('}');
        is_a_size || bare.starts_with("event:") || bare.contains(",event:") && line.len() < 200
    };
    lines(text).take(LINES_SEARCHED).any(|(_, line)| is_of_one(line))
}

/// What the lines of a file hold.
#[derive(Default)]
struct Listing<'a> {
    size: Option<(u32, u32)>,
    /// Each with its line.
    moves: Vec<(Move, u32)>,
    /// The lines of words, such as a program prints for its author.
    others: Vec<(u32, &'a str)>,
}

impl<'a> Listing<'a> {
    async fn of(text: &'a str, pace: &Pace) -> Result<Self> {
        let mut listing = Self::default();
        for (number, text) in lines(text) {
            if listing.moves.len() + listing.others.len() >= Trace::MOST_STEPS {
                return Err(Error::input(Text::TraceTooLong.with("most", Trace::MOST_STEPS)));
            }
            pace.spend(20).await;
            if !text.starts_with('{') {
                listing.others.push((number, text));
                continue;
            }
            let line = Line::read(text);
            if let Some(name) = line.0["event"].as_str().filter(|name| NOT_PLAYED.contains(name)) {
                return Err(Error::input(
                    Text::TraceNotPlayed.with("line", number).with("event", Value::quoted(name)),
                ));
            }
            let size = line.size().filter(|_| listing.size.is_none());
            let unreadable = size.is_none().then_some(Move { event: TraceEvent::Unreadable, from: 0, to: 0 });
            listing.moves.extend(line.step().or(unreadable).map(|step| (step, number)));
            listing.size = listing.size.or(size);
        }
        Ok(listing)
    }

    /// `first` is the number that the first cell is taken to have.
    async fn judged(&self, (width, height): (u32, u32), first: i32, pace: &Pace) -> Trace {
        let mut judge = Judge::new(Square::new(width, height));
        for &(Move { event, from, to }, line) in &self.moves {
            judge.take(Move { event, from: from.wrapping_sub(first), to: to.wrapping_sub(first) }, line);
            pace.spend(4).await;
        }
        judge.finish()
    }

    /// Names a common slip, if it would account for every fault.
    async fn slip(&self, (width, height): (u32, u32), pace: &Pace) -> Option<Phrase> {
        for (size, first, slip) in
            [((height, width), 0, Text::TraceSwapped), ((width, height), 1, Text::TraceFromOne)]
        {
            if self.judged(size, first, pace).await.faults() == 0 {
                return Some(slip.into());
            }
        }
        None
    }
}

pub(super) async fn read(text: &str, hints: &Hints, pace: &Pace) -> Result<Opened> {
    let listing = Listing::of(text, pace).await?;
    if listing.moves.iter().all(|(step, _)| step.event == TraceEvent::Unreadable) {
        let first = listing.moves.first().and_then(|&(_, line)| text.lines().nth(line as usize - 1));
        let found = first.map(|line| Text::TraceFirstLine.with("given", Value::quoted(line)));
        let phrase = Phrase::joined(Text::Sentences, [Text::TraceHasNoStep.into()].into_iter().chain(found));
        return Err(Error::input(phrase.expect("it has a first sentence")));
    }
    let size @ (width, height) = listing.size.or(hints.size).ok_or(Error::input(Text::TraceNeedsASize))?;
    if !(1..=Trace::MOST_CELLS).contains(&(u64::from(width) * u64::from(height))) {
        let phrase = Text::TraceOfOtherSize.with("width", width).with("height", height);
        return Err(Error::input(phrase.with("most", Trace::MOST_CELLS)));
    }
    let trace = listing.judged(size, 0, pace).await;
    let mut understood =
        vec![Text::ReadAsTrace.with("width", width).with("height", height).with("count", trace.steps.len())];
    understood.extend(listing.others.last().map(|&(line, words)| {
        Text::TracePassedOver
            .with("count", listing.others.len())
            .with("line", line)
            .with("given", Value::quoted(words))
    }));
    if trace.faults() > 0 {
        understood.extend(listing.slip(size, pace).await);
    }
    let link = link_of(&Layout::of_trace(trace), 2);
    Ok(Opened {
        understood: Phrase::joined(Text::Sentences, understood),
        is_a_trace: true,
        ..Opened::of_link(link)
    })
}
