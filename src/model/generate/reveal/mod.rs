//! A maze whose solution draws a picture. It is planned out of sight, and its passages then open in a random order,
//! since any carving that followed the solution would give the picture away.

mod plan;
mod threads;

pub(crate) use plan::{Blocks, HiddenRoute};

use super::site::Carver;
use super::{Entry, Setup};
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::model::grid::Cell;
use crate::model::job::{Board, Cue, Event, Job, Lesson, Mark, Step};
use crate::model::maze::Maze;
use crate::model::workings::Line;

/// It is in no catalogue: `reveal` picks it.
pub(super) const ENTRY: Entry = Entry {
    name: "reveal",
    character: Text::RevealCharacter,
    overall: Text::RevealDoing,
    lesson: |_| Lesson::new(&[OPEN]).with_program(PROGRAM, Text::RevealCosts),
    needs_rows: false,
    bits_per_cell: 130,
    bytes_per_column: 0,
    wanders: false,
    start,
    start_weaving: None,
};

const PROGRAM: &[Line] = &[
    (0, Text::CodeWindPicture),
    (0, Text::CodeWindTheRest),
    (0, Text::CodeForEachPlanned),
    (1, Text::CodeOpenIt),
];

const OPEN: Step = Step::new("join", Text::Join, Text::RevealLesson)
    .saying(Text::RevealAt)
    .doing(Text::RevealDoing)
    .shown(Cue::Pulse, 1)
    .running(Text::CodeOpenIt);

#[derive(Clone)]
struct Opening {
    maze: Maze,
    /// The edges still to open.
    closed: Vec<u32>,
    rng: Rng,
}

fn start(setup: &Setup) -> Box<dyn Carver> {
    let closed = setup.planned.as_ref().expect("a picture is planned first").iter().collect();
    Box::new(Opening { maze: Maze::walled(setup.grid.clone()), closed, rng: setup.rng.clone() })
}

impl Job for Opening {
    fn step(&mut self) -> Option<Event> {
        let (edge, lattice) = (self.rng.take(&mut self.closed)?, self.maze.lattice());
        let cell = edge % lattice.slots();
        let side = (0..4).find(|&side| lattice.edge(cell, side) == edge)?;
        let event = OPEN.between(cell, lattice.across(cell, side));
        self.maze.open(cell, side);
        Some(event)
    }

    fn board(&self) -> Board<'_> {
        Board::Maze(&self.maze)
    }

    fn mark(&self, cell: Cell) -> Mark {
        if self.maze.open_sides(cell).is_empty() { Mark::Unvisited } else { Mark::Plain }
    }

    fn share_done(&self) -> f64 {
        1.0 - self.closed.len() as f64 / f64::from(self.maze.grid.count)
    }
}

impl Carver for Opening {
    fn into_maze(self: Box<Self>) -> Maze {
        self.maze
    }
}
