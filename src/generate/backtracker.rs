//! The recursive backtracker, with its stack on the heap: walk until stuck, then retrace the walk.

use super::site::{Algorithm, Site, on_any_grid};
use super::{Entry, Tuning};
use crate::bits::Bits;
use crate::grid::{Cell, Lattice, Piece};
use crate::job::{Event, Lesson, Mark, Step};

pub(super) const ENTRY: Entry = Entry {
    name: "backtracker",
    title: "Backtracker",
    character: "The longest, most winding routes of all, and few dead ends.",
    lesson: Lesson { steps: &[&START, &WALK, &BACKTRACK], legend: &[(Mark::Active, "On the stack")] },
    needs_rows: false,
    bits_per_cell: 50,
    wanders: false,
    start: on_any_grid::<Backtracker>,
};

const START: Step = Step::new("start", "Start", "Put a random cell on the stack.")
    .in_phase("walk")
    .saying("Starting at {to}.");
const WALK: Step =
    Step::new("walk", "Walk", "Carve to a random unvisited neighbour, and put it on the stack.")
        .saying("Walking on through {to}, and stacking each cell.");
const BACKTRACK: Step =
    Step::new("backtrack", "Backtrack", "When stuck, take cells off the stack until one has a way on.")
        .saying("No way on from {from}. Going back along the stack.");

#[derive(Clone)]
struct Backtracker {
    stack: Vec<Cell>,
    stacked: Bits,
}

impl Backtracker {
    #[inline]
    fn push(&mut self, cell: Cell) {
        self.stack.push(cell);
        self.stacked.insert(cell);
    }
}

impl Algorithm for Backtracker {
    const START: Option<&'static Step> = Some(&START);

    fn new<L: Lattice + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
        Self { stack: Vec::new(), stacked: Bits::new(site.lattice().slots()) }
    }

    fn start<L: Lattice + ?Sized>(&mut self, _: &mut Site<L>, piece: Piece) {
        self.push(piece.root);
    }

    #[inline]
    fn step<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let top = self.stack[self.stack.len() - 1];
        let ways = site.unvisited_neighbours(top);
        if ways.is_empty() {
            self.stack.pop();
            self.stacked.remove(top);
            return BACKTRACK.between(top, self.stack[self.stack.len() - 1]);
        }
        let next = site.carve_any(top, ways);
        self.push(next);
        WALK.between(top, next)
    }

    fn mark<L: Lattice + ?Sized>(&self, _: &Site<L>, cell: Cell) -> Option<Mark> {
        self.stacked.has(cell).then_some(Mark::Active)
    }
}
