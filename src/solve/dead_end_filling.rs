//! Dead-end filling: what cannot be filled in is the solution, and any loops.

use super::Ends;
use crate::bits::Bits;
use crate::grid::Cell;
use crate::job::{Board, Cue, Event, Lesson, Machine, Mark, Step};
use crate::maze::Maze;
use crate::words::Text;
use crate::work::Pace;
use std::collections::VecDeque;
use std::sync::Arc;

pub(super) fn lesson() -> Lesson {
    Lesson { steps: vec![FILL], legend: &[(Mark::Dropped, Text::KeyFilled)] }
}

const FILL: Step = Step::new("fill", Text::Fill, Text::FillingFillLesson)
    .saying(Text::FillingFillAt)
    .doing(Text::FillingFillDoing)
    .shown(Cue::Pulse, 1);

#[derive(Clone)]
pub(super) struct Filling {
    maze: Arc<Maze>,
    spared: [Cell; 2],
    tips: VecDeque<Cell>,
    filled: Bits,
}

impl Filling {
    pub async fn new(maze: Arc<Maze>, ends: Ends, pace: &Pace) -> Self {
        let (tips, filled) = (maze.dead_ends(pace).await.into(), Bits::new(maze.lattice().slots()));
        Self { maze, spared: [ends.start.cell, ends.finish.cell], tips, filled }
    }

    fn ways_out(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.maze.exits(cell).filter(|&next| !self.filled.has(next))
    }
}

impl Machine for Filling {
    fn step(&mut self) -> Option<Event> {
        let cell = std::iter::from_fn(|| self.tips.pop_front()).find(|tip| !self.spared.contains(tip))?;
        self.filled.insert(cell);
        let new_tip = self.ways_out(cell).find(|&next| self.ways_out(next).count() == 1);
        self.tips.extend(new_tip);
        Some(FILL.at(cell))
    }

    fn board(&self) -> Board<'_> {
        Board::Maze(&self.maze)
    }

    fn mark(&self, cell: Cell) -> Mark {
        if self.filled.has(cell) { Mark::Dropped } else { Mark::Plain }
    }
}
