//! Breadth-first search and A*, which differ only in which waiting cell comes next.

use super::Ends;
use crate::bits::Bits;
use crate::grid::Cell;
use crate::job::{Board, Cue, Event, Lesson, Machine, Mark, Step};
use crate::maze::Maze;
use crate::words::Text;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

const LEGEND: &[(Mark, Text)] = &[(Mark::Active, Text::KeySearched), (Mark::Frontier, Text::KeyWaiting)];

pub(super) fn lesson(estimates: bool) -> Lesson {
    Lesson { steps: vec![if estimates { LIKELIEST } else { NEAREST }], legend: LEGEND }
}

const NEAREST: Step = Step::new("search", Text::Search, Text::SearchNearestLesson)
    .saying(Text::SearchNearestAt)
    .doing(Text::SearchNearestDoing)
    .shown(Cue::Pulse, 1);
const LIKELIEST: Step = Step::new("search", Text::Search, Text::SearchLikeliestLesson)
    .saying(Text::SearchLikeliestAt)
    .doing(Text::SearchLikeliestDoing)
    .shown(Cue::Pulse, 1);

#[derive(Clone)]
pub(super) struct Search {
    maze: Arc<Maze>,
    finish: Cell,
    estimates: bool,
    /// Estimated total, then steps so far (more is better), then the cell.
    waiting: BinaryHeap<(Reverse<u32>, u32, Cell)>,
    queued: Bits,
    searched: Bits,
}

impl Search {
    pub fn new(maze: Arc<Maze>, ends: Ends, estimates: bool) -> Self {
        let none = Bits::new(maze.lattice().slots());
        let waiting = BinaryHeap::from([(Reverse(0), 0, ends.start.cell)]);
        Self { maze, finish: ends.finish.cell, estimates, waiting, queued: none.clone(), searched: none }
    }

    fn fewest_steps_left(&self, cell: Cell) -> u32 {
        let steps = self.maze.lattice().fewest_steps(cell, self.finish);
        // A tunnel covers two cells in one step.
        if self.maze.crossings.is_some() { steps.div_ceil(2) } else { steps }
    }
}

impl Machine for Search {
    fn step(&mut self) -> Option<Event> {
        if self.searched.has(self.finish) {
            return None;
        }
        let (_, steps, cell) =
            std::iter::from_fn(|| self.waiting.pop()).find(|entry| !self.searched.has(entry.2))?;
        self.searched.insert(cell);
        for next in self.maze.exits(cell).filter(|&next| !self.searched.has(next)) {
            let left = if self.estimates { self.fewest_steps_left(next) } else { 0 };
            self.waiting.push((Reverse(steps + 1 + left), steps + 1, next));
            self.queued.insert(next);
        }
        Some(if self.estimates { LIKELIEST.at(cell) } else { NEAREST.at(cell) })
    }

    fn board(&self) -> Board<'_> {
        Board::Maze(&self.maze)
    }

    fn mark(&self, cell: Cell) -> Mark {
        match (self.searched.has(cell), self.queued.has(cell)) {
            (true, _) => Mark::Active,
            (false, true) => Mark::Frontier,
            (false, false) => Mark::Plain,
        }
    }
}
