//! Someone's own algorithm, played from its trace.

use crate::base::bits::Bits;
use crate::base::words::Text;
use crate::model::grid::{Cell, Grid, Topology};
use crate::model::job::{Board, Cue, Event, Job, Lesson, Mark, Step};
use crate::model::maze::Maze;
use crate::model::maze::trace::{Trace, TraceEvent};

use std::sync::{Arc, LazyLock};

const START: Step =
    Step::new("start", Text::Start, Text::OwnStartLesson).starting("start").saying(Text::StartingAt);
const OPEN: Step =
    Step::new("carve", Text::Carve, Text::OwnCarveLesson).saying(Text::OwnCarveAt).doing(Text::OwnDoing);
const MOVE: Step =
    Step::new("wander", Text::OwnMove, Text::OwnMoveLesson).saying(Text::OwnMoveAt).doing(Text::OwnDoing);
const ILLEGAL: Step = Step::new("illegal", Text::OwnIllegal, Text::OwnIllegalLesson)
    .saying(Text::OwnIllegalAt)
    .doing(Text::OwnIllegalAt)
    .shown(Cue::Rejection, 8)
    .milestone();

/// By event. Each keeps its own name, which is its phase too.
static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
    let step = |&event: &TraceEvent| match event {
        TraceEvent::Start => START,
        _ => if event.opens() { OPEN } else { MOVE }.variant(event.name()).in_phase(event.name()),
    };
    TraceEvent::ALL.iter().map(step).collect()
});

pub(crate) fn lesson() -> Lesson {
    Lesson::new(&[START, OPEN, MOVE, ILLEGAL])
}

#[derive(Clone)]
pub(crate) struct Replay {
    trace: Arc<Trace>,
    played: usize,
    maze: Maze,
    visited: Bits,
}

impl Replay {
    pub fn new(trace: Arc<Trace>, grid: Arc<Grid>) -> Self {
        Self { visited: Bits::new(trace.square.slots()), trace, played: 0, maze: Maze::walled(grid) }
    }
}

impl Job for Replay {
    fn step(&mut self) -> Option<Event> {
        let step = *self.trace.steps.get(self.played)?;
        self.played += 1;
        step.opens.into_iter().for_each(|edge| self.maze.passages.insert(edge));
        if step.opens.is_some() || step.given.event == TraceEvent::Start && step.fault.is_none() {
            self.visited.insert(step.from);
            self.visited.insert(step.to);
        }
        Some(match step.fault {
            // Its cue is the rectangle between two corners.
            Some(_) => ILLEGAL.between(step.from.min(step.to), step.from.max(step.to)),
            None => STEPS[step.given.event as usize].between(step.from, step.to),
        })
    }

    fn board(&self) -> Board<'_> {
        Board::Maze(&self.maze)
    }

    fn mark(&self, cell: Cell) -> Mark {
        if self.visited.has(cell) { Mark::Plain } else { Mark::Unvisited }
    }

    fn share_done(&self) -> f64 {
        self.played as f64 / self.trace.steps.len().max(1) as f64
    }
}
