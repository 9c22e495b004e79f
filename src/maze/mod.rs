//! A maze: a grid, and which of its walls are open.

mod ways;

pub(crate) use ways::{Ways, along_ways};

use crate::bits::Bits;
use crate::grid::{Cell, Grid, Lattice, Side, Sides};
use crate::work::Pace;
use std::sync::Arc;
use ways::FlatSquare;

#[derive(Clone)]
pub(crate) struct Maze {
    pub grid: Arc<Grid>,
    /// By [`Lattice::edge`]: two bits a cell, or three on a hex grid.
    pub passages: Bits,
    /// False promises a perfect maze, which can be solved with far less memory.
    pub has_loops: bool,
}

impl Maze {
    pub fn walled(grid: Arc<Grid>) -> Self {
        Self { passages: Bits::new(grid.lattice.slots() * grid.lattice.planes()), grid, has_loops: false }
    }

    pub fn lattice(&self) -> &dyn Lattice {
        &*self.grid.lattice
    }

    #[inline]
    pub fn open_sides(&self, cell: Cell) -> Sides {
        self.lattice().sides_on(cell, &self.passages)
    }

    /// The cell that the passage on an open side leads to.
    #[inline]
    pub fn beyond(&self, cell: Cell, side: Side) -> Cell {
        self.lattice().across(cell, side)
    }

    pub fn as_flat_square(&self) -> Option<FlatSquare<'_>> {
        Some(FlatSquare { square: self.grid.square.as_ref()?, passages: &self.passages })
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

    /// The memory that the passages take.
    pub fn bytes(&self) -> u64 {
        size_of_val(self.passages.words()) as u64
    }
}
