//! Dead-end filling: what cannot be filled in is the solution, and any loops.

use super::solver::{Journey, Outcome, Solving};
use crate::base::bits::Bits;
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::model::grid::Cell;
use crate::model::job::{Board, Cue, Event, Job, Lesson, Mark, Step};
use crate::model::workings::{Store, Workings};
use std::collections::VecDeque;

pub(super) fn lesson() -> Lesson {
    let lines = [
        (0, Text::CodeQueueDeadEnds),
        (0, Text::CodeWhileWaiting),
        (1, Text::CodeFillFirst),
        (1, Text::CodeQueueNewDeadEnd),
        (0, Text::CodeRestIsTheWay),
    ];
    Lesson::new(&[FILL])
        .with_legend(&[(Mark::Dropped, Text::KeyFilled)])
        .with_program(&lines, Text::FillingCosts)
}

const FILL: Step = Step::new("fill", Text::Fill, Text::FillingFillLesson)
    .saying(Text::FillingFillAt)
    .doing(Text::FillingFillDoing)
    .running(Text::CodeFillFirst)
    .also_running(&[Text::CodeQueueNewDeadEnd])
    .shown(Cue::Pulse, 1);

#[derive(Clone)]
pub(super) struct Filling {
    journey: Journey,
    tips: VecDeque<Cell>,
    filled: Bits,
    count: u32,
}

impl Filling {
    pub async fn new(journey: Journey, pace: &Pace) -> Self {
        let (mut tips, filled) =
            (journey.maze.dead_ends(pace).await, Bits::new(journey.maze.lattice().slots()));
        tips.retain(|&tip| !journey.ends.is_at(tip));
        Self { journey, tips: tips.into(), filled, count: 0 }
    }

    fn ways_out(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.journey.maze.exits(cell).filter(|&next| !self.filled.has(next))
    }
}

impl Solving for Filling {
    fn outcome(&self) -> Outcome {
        let Journey { maze, mud, ends } = &self.journey;
        // Among loops, more is left than one way.
        let cost = (self.tips.is_empty() && !maze.has_loops).then(|| {
            mud.total_cost(&maze.grid.cells, maze.grid.count)
                - mud.total_cost(&self.filled, self.count)
                - mud.cost(ends.start.cell)
        });
        Outcome { visited: self.count, cost, is_lost: false }
    }
}

impl Job for Filling {
    fn step(&mut self) -> Option<Event> {
        let cell = self.tips.pop_front()?;
        self.filled.insert(cell);
        self.count += 1;
        let new_tip = self.ways_out(cell).find(|&next| self.ways_out(next).count() == 1);
        self.tips.extend(new_tip.filter(|&tip| !self.journey.ends.is_at(tip)));
        Some(FILL.at(cell))
    }

    fn workings(&self, _: u64) -> Workings {
        Workings {
            counters: self.outcome().counters(),
            store: Some(Store::of_cells(Text::StoreQueue, self.tips.iter().copied())),
        }
    }

    fn board(&self) -> Board<'_> {
        Board::Maze(&self.journey.maze)
    }

    fn mark(&self, cell: Cell) -> Mark {
        if self.filled.has(cell) { Mark::Dropped } else { Mark::Plain }
    }
}
