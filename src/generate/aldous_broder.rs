//! Aldous-Broder: wander at random, and carve the way by which each cell is first entered.

use super::site::{Algorithm, Site, on_any_grid};
use super::{Entry, Tuning};
use crate::grid::{Lattice, Piece};
use crate::job::{Event, Lesson, Step};

pub(super) const ENTRY: Entry = Entry {
    name: "aldous-broder",
    title: "Aldous-Broder",
    character: "Every possible maze is equally likely. Quick to begin and slow to end.",
    lesson: Lesson { steps: &[&START, &CARVE, &WANDER], legend: &[] },
    needs_rows: false,
    bits_per_cell: 1,
    wanders: true,
    start: on_any_grid::<AldousBroder>,
};

const START: Step =
    Step::new("start", "Start", "Pick a random cell.").in_phase("carve").saying("Starting at {to}.");
const CARVE: Step =
    Step::new("carve", "Carve", "Step to any neighbour at random. If it is unvisited, carve the way in.")
        .saying("First visit to {to}, so the way in is carved.");
const WANDER: Step = Step::new("wander", "Wander", "If it was visited before, move there and carve nothing.")
    .saying("Passing over {to}, which is already in the maze.");

/// A walker for each piece of the grid: `root` is where it stands, and `size` counts the cells left to find.
#[derive(Clone)]
struct AldousBroder(Vec<Piece>);

impl Algorithm for AldousBroder {
    const START: Option<&'static Step> = Some(&START);

    fn new<L: Lattice + ?Sized>(_: &mut Site<L>, _: Tuning) -> Self {
        Self(Vec::new())
    }

    fn start<L: Lattice + ?Sized>(&mut self, _: &mut Site<L>, piece: Piece) {
        if piece.size > 1 {
            self.0.push(Piece { size: piece.size - 1, ..piece });
        }
    }

    #[inline]
    fn step<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let walker = self.0.last_mut().expect("a cell is left to find");
        let from = walker.root;
        let side = site.neighbours(from).pick(&mut site.rng);
        let to = site.across(from, side);
        walker.root = to;
        if !site.unvisited.has(to) {
            return WANDER.between(from, to);
        }
        site.link(from, side);
        site.visit(to);
        walker.size -= 1;
        if walker.size == 0 {
            self.0.pop();
        }
        CARVE.between(from, to)
    }
}
