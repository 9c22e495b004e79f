//! Plays changes that were planned ahead, an event a step, for stages whose thinking has nothing to show.

use crate::grid::Cell;
use crate::job::{Board, Event, Machine, Runner};
use crate::level::{Area, Level, Tile};
use crate::words::Text;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub(super) enum Change {
    Set(Cell, Tile),
    /// Turns the rock in an area into corridor.
    Dig(Area),
    Player(Cell),
    Exit(Cell),
    Key(Cell),
}

#[derive(Default)]
pub(super) struct Script {
    changes: Vec<Change>,
    /// Each with the count of changes that have been made by its end.
    events: Vec<(Event, usize)>,
}

#[derive(Clone)]
struct Performance {
    level: Level,
    script: Arc<Script>,
    played: usize,
    changed: usize,
}

impl Script {
    /// It is made together with the next event.
    pub fn change(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub fn show(&mut self, event: Event) {
        self.events.push((event, self.changes.len()));
    }

    pub async fn play(self, doing: Text, level: Level, runner: &mut Runner<'_>) -> Level {
        let bytes = level.bytes();
        runner
            .run_from(doing, bytes, Performance { level, script: Arc::new(self), played: 0, changed: 0 })
            .await
            .level
    }
}

impl Change {
    fn apply(self, level: &mut Level) {
        match self {
            Self::Set(cell, tile) => level.set(cell, tile),
            Self::Dig(area) => level.replace(area, Tile::Wall, Tile::Corridor),
            Self::Player(cell) => level.player = Some(cell),
            Self::Exit(cell) => level.exit = Some(cell),
            Self::Key(cell) => level.key = Some(cell),
        }
    }
}

impl Machine for Performance {
    fn step(&mut self) -> Option<Event> {
        let (event, changed) = *self.script.events.get(self.played)?;
        self.script.changes[self.changed..changed].iter().for_each(|change| change.apply(&mut self.level));
        (self.played, self.changed) = (self.played + 1, changed);
        Some(event)
    }

    fn board(&self) -> Board<'_> {
        Board::Level(&self.level)
    }

    fn share_done(&self) -> f64 {
        self.played as f64 / self.script.events.len().max(1) as f64
    }
}
