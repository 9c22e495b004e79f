//! Plays changes that were planned ahead, one a step, for stages whose thinking has nothing to show.

use crate::job::{Board, Event, Machine, Runner};
use crate::level::Level;
use crate::words::Text;
use std::sync::Arc;

#[derive(Clone)]
struct Script {
    level: Level,
    events: Arc<[Event]>,
    played: usize,
    apply: fn(&mut Level, Event),
}

pub(super) async fn play(
    doing: Text,
    level: Level,
    events: Vec<Event>,
    apply: fn(&mut Level, Event),
    runner: &mut Runner<'_>,
) -> Level {
    runner
        .run_from(doing, level.bytes(), Script { level, events: events.into(), played: 0, apply })
        .await
        .level
}

impl Machine for Script {
    fn step(&mut self) -> Option<Event> {
        let event = *self.events.get(self.played)?;
        self.played += 1;
        (self.apply)(&mut self.level, event);
        Some(event)
    }

    fn board(&self) -> Board<'_> {
        Board::Level(&self.level)
    }

    fn share_done(&self) -> f64 {
        self.played as f64 / self.events.len().max(1) as f64
    }
}
