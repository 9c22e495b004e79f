//! Finds the cell that the textbook's hunt finds, without its rescan from the top.
//!
//! A candidate is an unvisited cell beside a visited one. A cursor marks a place in scan order with no
//! candidate before it, so each hunt starts there. Once no unvisited cell is left behind the cursor either,
//! it can only move forward, and the walk need not be watched at all.

use super::site::{Head, Site};
use crate::base::bits::{Bits, RankedBits};
use crate::base::keyword::keywords;
use crate::model::grid::{Cell, Sides, Topology};

keywords! {
    /// The order in which a hunt looks at cells.
    Scan in "scans" { Rows = "rows", Columns = "columns", Random = "random" }
}

/// A place in scan order: the slot when scanning rows, else column and row in the high and low halves.
type Position = u64;

#[derive(Clone)]
pub(super) struct Hunter {
    by_columns: bool,
    /// No unvisited cell comes before this.
    floor: Position,
    /// No candidate comes before this.
    cursor: Position,
    /// Whether a visit can make a candidate that the next hunt would miss.
    watching: bool,
    /// Every candidate, when the hunt picks among them at random.
    pool: Option<RankedBits>,
}

impl Hunter {
    pub fn new<L: Topology + ?Sized>(site: &Site<L>, scan: Scan) -> Self {
        let pool = (scan == Scan::Random).then(|| RankedBits::new(Bits::new(site.lattice().slots())));
        Self { by_columns: scan == Scan::Columns, floor: 0, cursor: Position::MAX, watching: true, pool }
    }

    /// While it is not, [`notice`](Self::notice) does nothing. Only a hunt changes that.
    #[inline(always)]
    pub fn is_watching(&self) -> bool {
        self.watching
    }

    /// Must be told of each cell that is visited.
    #[inline(always)]
    pub fn notice<L: Topology + ?Sized>(&mut self, lattice: &L, Head { cell, ways }: Head) {
        if self.watching {
            self.note_candidates(lattice, cell, ways);
        }
    }

    #[cold]
    #[inline(never)]
    fn note_candidates<L: Topology + ?Sized>(&mut self, lattice: &L, cell: Cell, ways: Sides) {
        for side in ways.iter() {
            let candidate = lattice.across(cell, side);
            match &mut self.pool {
                Some(pool) => pool.set(candidate, true),
                None => self.cursor = self.cursor.min(self.position(lattice, candidate)),
            }
        }
        if let Some(pool) = &mut self.pool {
            pool.set(cell, false);
        }
    }

    /// The candidate to go on from, and its visited neighbours. There is one until the maze is done.
    #[inline(always)]
    pub fn find<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> (Cell, Sides) {
        if let Some(pool) = &self.pool {
            let cell = pool.nth(site.rng.below(pool.len()));
            return (cell, site.visited_neighbours(cell));
        }
        let (mut position, mut cell) = self.next_unvisited(site, self.floor);
        self.floor = position;
        if self.cursor > position {
            (position, cell) = self.next_unvisited(site, self.cursor);
        }
        loop {
            let visited = site.visited_neighbours(cell);
            if !visited.is_empty() {
                self.cursor = position;
                self.watching = position != self.floor;
                return (cell, visited);
            }
            (position, cell) = self.next_unvisited(site, position + 1);
        }
    }

    #[inline(always)]
    fn position<L: Topology + ?Sized>(&self, lattice: &L, cell: Cell) -> Position {
        if !self.by_columns {
            return cell.into();
        }
        let (column, row) = lattice.place(cell);
        u64::from(column) << 32 | u64::from(row)
    }

    #[inline(always)]
    fn next_unvisited<L: Topology + ?Sized>(&self, site: &Site<L>, from: Position) -> (Position, Cell) {
        if !self.by_columns {
            let cell = site.unvisited.next_from(from as Cell).expect("a candidate is left");
            return (cell.into(), cell);
        }
        let (columns, rows) = site.lattice().extent();
        let mut first_row = from as u32;
        for column in (from >> 32) as u32..columns {
            for row in first_row..rows {
                let cells = site.lattice().row(row);
                let cell = cells.start + column;
                if cell < cells.end && site.unvisited.has(cell) {
                    return (u64::from(column) << 32 | u64::from(row), cell);
                }
            }
            first_row = 0;
        }
        unreachable!("a candidate is left")
    }
}
