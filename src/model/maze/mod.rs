//! A maze: a grid, and which of its walls are open.

mod edits;
mod ends;
mod layout;
mod ways;

pub(crate) use edits::Edits;
pub(crate) use ends::{End, Ends, beside};
pub(crate) use layout::{Drawn, Layout};
pub(crate) use ways::{Ways, along_ways};

use crate::base::bits::Bits;
use crate::base::work::Pace;
use crate::model::grid::{Cell, Grid, Lattice, NORTH, Side, Sides, WEST};
use std::sync::Arc;
use ways::FlatSquare;

#[derive(Clone)]
pub(crate) struct Maze {
    pub grid: Arc<Grid>,
    /// By [`Topology::edge`]: two bits a cell, or three on a hex grid.
    pub passages: Bits,
    /// In a woven square maze, the cells that a tunnel passes under. The passage above runs straight across it.
    pub crossings: Option<Bits>,
    /// False promises a perfect maze, which can be solved with far less memory.
    pub has_loops: bool,
}

impl Maze {
    pub fn walled(grid: Arc<Grid>) -> Self {
        Self {
            passages: Bits::new(grid.lattice.slots() * grid.lattice.planes()),
            grid,
            crossings: None,
            has_loops: false,
        }
    }

    pub fn lattice(&self) -> &dyn Lattice {
        &*self.grid.lattice
    }

    /// The sides with a passage, or with the mouth of a tunnel.
    #[inline]
    pub fn open_sides(&self, cell: Cell) -> Sides {
        Sides(self.lattice().sides_on(cell, &self.passages).0 | self.mouths(cell).0)
    }

    #[inline]
    pub fn is_crossing(&self, cell: Cell) -> bool {
        self.crossings.as_ref().is_some_and(|crossings| crossings.has(cell))
    }

    /// For two cells that are linked.
    pub fn is_tunnel(&self, a: Cell, b: Cell) -> bool {
        self.mouths(a).iter().any(|side| self.beyond(a, side) == b)
    }

    /// The sides on which a tunnel leads under the neighbour. They are walls to that neighbour.
    #[inline]
    pub fn mouths(&self, cell: Cell) -> Sides {
        let Some(crossings) = &self.crossings else { return Sides::default() };
        self.lattice().sides_in(cell, crossings).without(self.lattice().sides_on(cell, &self.passages))
    }

    /// The cell that the passage on an open side leads to.
    #[inline]
    pub fn beyond(&self, cell: Cell, side: Side) -> Cell {
        let next = self.lattice().across(cell, side);
        let goes_under = self.is_crossing(next) && !self.passages.has(self.lattice().edge(cell, side));
        if goes_under { self.lattice().across(next, side) } else { next }
    }

    pub fn as_flat_square(&self) -> Option<FlatSquare<'_>> {
        let square = self.grid.square.as_ref()?;
        self.crossings.is_none().then_some(FlatSquare { square, passages: &self.passages })
    }

    /// The cells that a passage leads to.
    #[inline]
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.open_sides(cell).iter().map(move |side| self.beyond(cell, side))
    }

    pub fn open(&mut self, cell: Cell, side: Side) {
        self.passages.insert(self.grid.lattice.edge(cell, side));
    }

    pub fn is_dead_end(&self, cell: Cell) -> bool {
        self.open_sides(cell).len() == 1
    }

    pub async fn dead_ends(&self, pace: &Pace) -> Vec<Cell> {
        let mut dead_ends = Vec::new();
        for cell in self.grid.cells.iter() {
            if self.is_dead_end(cell) {
                dead_ends.push(cell);
            }
            pace.spend(1).await;
        }
        dead_ends
    }

    /// Every passage once, the earlier cell first.
    pub fn links(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let later = |cell| self.exits(cell).filter(move |&next| next > cell).map(move |next| (cell, next));
        self.grid.cells.iter().flat_map(later)
    }

    /// Those of the links that pass under a crossing.
    pub fn tunnels(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.crossings.iter().flat_map(Bits::iter).map(|crossing| {
            let side = if self.open_sides(crossing).has(NORTH) { WEST } else { NORTH };
            (self.lattice().across(crossing, side), self.lattice().across(crossing, side ^ 2))
        })
    }

    /// The memory that the passages take.
    pub fn bytes(&self) -> u64 {
        let crossings = self.crossings.as_ref().map_or(0, |crossings| size_of_val(crossings.words()));
        (size_of_val(self.passages.words()) + crossings) as u64
    }
}
