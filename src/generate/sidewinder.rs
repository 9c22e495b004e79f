//! Sidewinder: carve runs eastward, and link each run once to the row above.

use super::site::{Algorithm, Held, Site, on_rows};
use super::{Entry, Tuning};
use crate::grid::{Cell, EAST, Lattice, NORTH};
use crate::job::{Cue, Event, Lesson, Mark, Step};

pub(super) const ENTRY: Entry = Entry {
    name: "sidewinder",
    title: "Sidewinder",
    character: "One long corridor along the top, and no dead end for someone heading up.",
    lesson: Lesson { steps: &[&RUN, &CLOSE], legend: &[(Mark::Active, "Current run")] },
    needs_rows: true,
    bits_per_cell: 1,
    wanders: false,
    start: on_rows::<Sidewinder>,
};

const RUN: Step =
    Step::new("run", "Run", "Toss a coin in each cell. On heads, and all along the top, carve east.")
        .saying("The run goes on east to {to}.");
const CLOSE: Step =
    Step::new("close", "Close", "On tails, or at the edge, carve north from a random cell of the run.")
        .saying("The run ends, and opens north from {from}.")
        .shown(Cue::Pulse, 1)
        .far_reaching();

#[derive(Clone)]
struct Sidewinder {
    run_start: Cell,
    head: Cell,
}

impl Algorithm for Sidewinder {
    fn new<H: Held>(site: &mut Site<H>, _: Tuning) -> Self {
        let first = site.lattice().row(0).start;
        Self { run_start: first, head: first }
    }

    #[inline]
    fn step<H: Held>(&mut self, site: &mut Site<H>) -> Event {
        loop {
            let Self { run_start, head } = *self;
            let ways = site.neighbours(head);
            site.visit(head);
            if ways.has(EAST) && (!ways.has(NORTH) || site.rng.coin()) {
                self.head = site.link(head, EAST);
                return RUN.between(head, self.head);
            }
            self.head = site.unvisited.next_from(head).unwrap_or(head);
            self.run_start = self.head;
            if ways.has(NORTH) {
                let cell = run_start + site.rng.below(head - run_start + 1);
                return CLOSE.between(cell, site.link(cell, NORTH));
            }
        }
    }

    fn mark<H: Held>(&self, _: &Site<H>, cell: Cell) -> Option<Mark> {
        (self.run_start..=self.head).contains(&cell).then_some(Mark::Active)
    }
}
