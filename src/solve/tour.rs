//! Measuring a perfect maze with one hand on the wall.
//!
//! Following one wall passes along every passage twice and comes back. One bit a cell marks the way home,
//! which is all the memory it takes to know the depth at each step.

use crate::bits::Bits;
use crate::grid::{Cell, Lattice};
use crate::maze::{Maze, Ways, along_ways};
use crate::words::Text;
use crate::work::{Pace, SLICE};

pub(super) struct Tour {
    /// The path from the start to `at`.
    pub trail: Bits,
    at: Cell,
    came_by: u8,
    pub depth: i32,
}

impl Tour {
    /// Goes on until the visitor says to stop or the tour is complete.
    pub async fn run(maze: &Maze, start: Cell, pace: &Pace, visitor: &mut impl Visitor) -> Self {
        let mut tour = Self { trail: Bits::new(maze.lattice().slots()), at: start, came_by: 0, depth: 0 };
        tour.trail.insert(start);
        let total = 2 * (maze.grid.count - 1);
        let mut left = total;
        let mut going = visitor.visit(maze.lattice(), start, 0);
        while going && left > 0 {
            let batch = left.min(SLICE);
            going = along_ways!(maze, |ways| tour.walk(ways, batch, visitor));
            left -= batch;
            pace.report(Text::BusySolving, total - left, total);
            pace.spend(batch).await;
        }
        tour
    }

    fn walk(&mut self, ways: &impl Ways, steps: u32, visitor: &mut impl Visitor) -> bool {
        for _ in 0..steps {
            let side = ways.open_sides(self.at).after(self.came_by);
            let next = ways.beyond(self.at, side);
            let homeward = self.trail.has(next);
            self.trail.toggle(if homeward { self.at } else { next });
            self.depth += if homeward { -1 } else { 1 };
            self.came_by = ways.lattice().back(self.at, side);
            self.at = next;
            if !visitor.visit(ways.lattice(), next, self.depth) {
                return false;
            }
        }
        true
    }
}

pub(super) trait Visitor {
    /// Sees a cell and its distance from the tour's start, and says whether to go on.
    fn visit<L: Lattice + ?Sized>(&mut self, lattice: &L, cell: Cell, depth: i32) -> bool;
}

/// Stops at one cell.
pub(super) struct Until(pub Cell);

impl Visitor for Until {
    #[inline(always)]
    fn visit<L: Lattice + ?Sized>(&mut self, _: &L, cell: Cell, _: i32) -> bool {
        cell != self.0
    }
}

/// Finds the two cells furthest apart, and the cell furthest from the start.
///
/// Two cells are `depth(a) - 2 * depth(b) + depth(c)` apart, where `b` is the shallowest cell that the tour
/// passes between them. Keeping the best value of each prefix of that sum finds the best of all in one pass.
pub(super) struct Furthest<'a> {
    /// When set, only cells on this maze's outer wall count.
    on_border_of: Option<&'a Maze>,
    pub deepest: (i32, Cell),
    turned: (i32, Cell),
    pub pair: (i32, Cell, Cell),
}

impl<'a> Furthest<'a> {
    pub fn new(on_border_of: Option<&'a Maze>) -> Self {
        let none = i32::MIN / 2;
        Self { on_border_of, deepest: (none, 0), turned: (none, 0), pair: (-1, 0, 0) }
    }
}

impl Visitor for Furthest<'_> {
    #[inline(always)]
    fn visit<L: Lattice + ?Sized>(&mut self, lattice: &L, cell: Cell, depth: i32) -> bool {
        let counts = self.on_border_of.is_none_or(|maze| !maze.grid.outer_sides_on(lattice, cell).is_empty());
        if counts && depth > self.deepest.0 {
            self.deepest = (depth, cell);
        }
        if self.deepest.0 - 2 * depth > self.turned.0 {
            self.turned = (self.deepest.0 - 2 * depth, self.deepest.1);
        }
        if counts && self.turned.0 + depth > self.pair.0 {
            self.pair = (self.turned.0 + depth, self.turned.1, cell);
        }
        true
    }
}
