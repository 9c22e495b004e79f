//! What a student can see inside a job: its pseudocode, its stack, queue or sets, and its counters.

use crate::base::words::{Phrase, Text};
use crate::model::grid::Cell;

/// The most entries of a store that are listed.
pub(crate) const MOST_LISTED: usize = 18;
/// Sets are found by looking at every cell, so they are listed only among this many.
pub(crate) const MOST_SCANNED: u32 = 20_000;

/// A line of pseudocode, and how deeply it is nested. A step names the line that it lights.
pub(crate) type Line = (u8, Text);

pub(crate) struct Program {
    pub lines: Vec<Line>,
    /// Two sentences on time, memory and bias.
    pub costs: Text,
}

#[derive(Default)]
pub(crate) struct Workings {
    pub counters: Vec<(Text, u64)>,
    pub store: Option<Store>,
}

/// A stack, queue, heap, list or family of sets.
pub(crate) struct Store {
    pub title: Text,
    pub len: usize,
    /// The first few, in the order that the title gives.
    pub entries: Vec<Entry>,
}

pub(crate) struct Entry {
    pub spot: Spot,
    /// Its priority or its size.
    pub figure: Option<Phrase>,
}

/// The cells that an entry stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spot {
    Cell(Cell),
    /// By two opposite corners.
    Area(Cell, Cell),
    /// All that are marked as this one is.
    SetOf(Cell),
}

/// The numbers written in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figures {
    One(u32),
    /// The cost so far and the estimate of the rest, which are shown with their sum.
    Sum(u32, u32),
}

impl Figures {
    pub fn total(self) -> u32 {
        match self {
            Self::One(number) => number,
            Self::Sum(g, h) => g + h,
        }
    }
}

impl Store {
    pub fn of(title: Text, len: usize, entries: impl Iterator<Item = Entry>) -> Self {
        Self { title, len, entries: entries.take(MOST_LISTED).collect() }
    }

    pub fn of_cells(title: Text, cells: impl ExactSizeIterator<Item = Cell>) -> Self {
        Self::of(title, cells.len(), cells.map(|cell| Entry { spot: Spot::Cell(cell), figure: None }))
    }
}

impl Entry {
    pub fn of_set(member: Cell, size: u32) -> Self {
        Self { spot: Spot::SetOf(member), figure: Some(Text::CellCount.with("count", size)) }
    }
}

/// The greatest few of many, in falling order, without sorting the rest.
pub(crate) fn greatest<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        let place = kept.partition_point(|other| *other > item);
        if place < MOST_LISTED {
            kept.insert(place, item);
            kept.truncate(MOST_LISTED);
        }
    }
    kept
}
