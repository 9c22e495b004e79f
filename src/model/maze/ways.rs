//! The ways out of each cell, for loops that are compiled once more for a plain square maze.

use super::Maze;
use crate::base::bits::Bits;
use crate::model::grid::{Cell, Lattice, Side, Sides, Square, Topology};

pub(crate) trait Ways {
    type Lattice: Lattice + ?Sized;

    fn lattice(&self) -> &Self::Lattice;
    fn open_sides(&self, cell: Cell) -> Sides;
    /// The cell that the passage on an open side leads to.
    fn beyond(&self, cell: Cell, side: Side) -> Cell;

    /// The first open side clockwise after `side`, and the cell beyond it.
    #[inline(always)]
    fn way_after(&self, cell: Cell, side: Side) -> (Side, Cell) {
        let next = self.open_sides(cell).after(side);
        (next, self.beyond(cell, next))
    }
}

/// A square maze whose passages all join neighbours.
pub(crate) struct FlatSquare<'a> {
    pub square: &'a Square,
    pub passages: &'a Bits,
}

impl Ways for FlatSquare<'_> {
    type Lattice = Square;

    #[inline(always)]
    fn lattice(&self) -> &Square {
        self.square
    }

    #[inline(always)]
    fn open_sides(&self, cell: Cell) -> Sides {
        self.square.sides_on(cell, self.passages)
    }

    #[inline(always)]
    fn beyond(&self, cell: Cell, side: Side) -> Cell {
        self.square.across(cell, side)
    }

    #[inline(always)]
    fn way_after(&self, cell: Cell, side: Side) -> (Side, Cell) {
        let bearing = self.open_sides(cell).after_of_four(side);
        (bearing.side(), self.square.toward(cell, bearing))
    }
}

impl Ways for Maze {
    type Lattice = dyn Lattice;

    #[inline(always)]
    fn lattice(&self) -> &Self::Lattice {
        &*self.grid.lattice
    }

    #[inline(always)]
    fn open_sides(&self, cell: Cell) -> Sides {
        Self::open_sides(self, cell)
    }

    #[inline(always)]
    fn beyond(&self, cell: Cell, side: Side) -> Cell {
        Self::beyond(self, cell, side)
    }
}

/// Evaluates `$body` with `$ways` bound to a maze's [`Ways`].
macro_rules! along_ways {
    ($maze:expr, |$ways:ident| $body:expr) => {
        match $maze.as_flat_square() {
            Some(ref $ways) => $body,
            None => {
                let $ways = $maze;
                $body
            }
        }
    };
}
pub(crate) use along_ways;
