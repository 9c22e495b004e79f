//! Measuring a perfect maze with one hand on the wall.
//!
//! Following one wall passes along every passage twice and comes back. A stack of the sides that lead home,
//! as deep as the tour has gone, is all the memory it takes to know the depth at each step.

use crate::base::bits::Bits;
use crate::base::words::Text;
use crate::base::work::{Pace, SLICE};
use crate::model::grid::{Cell, Side, Topology};
use crate::model::maze::{Maze, Ways, along_ways};
use std::hint::select_unpredictable;

pub(super) struct Tour {
    /// By depth, the side that leads toward the start.
    way_home: Vec<Side>,
    pub place: TourStop,
}

#[derive(Clone, Copy)]
pub(super) struct TourStop {
    at: Cell,
    came_by: Side,
    pub depth: usize,
    is_going: bool,
}

impl Tour {
    /// Goes on until the visitor says to stop or the tour is complete.
    pub async fn run(maze: &Maze, start: Cell, pace: &Pace, visitor: &mut impl Visitor) -> Self {
        let place = TourStop { at: start, came_by: 0, depth: 0, is_going: visitor.visit(start, 0) };
        let mut tour = Self { way_home: vec![Side::MAX], place };
        let total = 2 * (maze.grid.count - 1);
        let mut left = total;
        while tour.place.is_going && left > 0 {
            let batch = left.min(SLICE);
            tour.way_home.resize(tour.way_home.len().max(tour.place.depth + batch as usize + 1), 0);
            tour.place = along_ways!(maze, |ways| walk(tour.place, batch, ways, &mut tour.way_home, visitor));
            left -= batch;
            pace.report(Text::BusySolving, total - left, total);
            pace.spend(batch).await;
        }
        tour
    }

    /// The cells from the start to where it stopped.
    pub async fn trail(&self, maze: &Maze, pace: &Pace) -> Bits {
        let (mut trail, mut cell) = (Bits::new(maze.lattice().slots()), self.place.at);
        trail.insert(cell);
        for &side in self.way_home[1..=self.place.depth].iter().rev() {
            cell = maze.beyond(cell, side);
            trail.insert(cell);
            pace.spend(1).await;
        }
        trail
    }
}

/// It works on copies, which can stay in registers.
#[inline(never)]
fn walk<V: Visitor>(
    place: TourStop,
    steps: u32,
    ways: &impl Ways,
    way_home: &mut [Side],
    visitor: &mut V,
) -> TourStop {
    let (TourStop { mut at, mut came_by, mut depth, mut is_going }, mut own_visitor) = (place, *visitor);
    for _ in 0..steps {
        let (side, next) = ways.way_after(at, came_by);
        let is_homeward = side == way_home[depth];
        (at, came_by) = (next, ways.lattice().back(at, side));
        way_home[depth + 1] = came_by;
        depth = depth + 1 - 2 * usize::from(is_homeward);
        is_going = own_visitor.visit(at, depth as i32);
        if !is_going {
            break;
        }
    }
    *visitor = own_visitor;
    TourStop { at, came_by, depth, is_going }
}

pub(super) trait Visitor: Copy {
    /// Sees a cell and its distance from the tour's start, and says whether to go on.
    fn visit(&mut self, cell: Cell, depth: i32) -> bool;
}

/// Stops at one cell.
#[derive(Clone, Copy)]
pub(super) struct Until(pub Cell);

impl Visitor for Until {
    #[inline(always)]
    fn visit(&mut self, cell: Cell, _: i32) -> bool {
        cell != self.0
    }
}

/// Finds the two cells furthest apart among some, and the one of those furthest from the start.
///
/// Two cells are `depth(a) - 2 * depth(b) + depth(c)` apart, where `b` is the shallowest cell that the tour
/// passes between them. Keeping the best value of each prefix of that sum finds the best of all in one pass.
#[derive(Clone, Copy)]
pub(super) struct Furthest<'a> {
    among: &'a Bits,
    /// Since the last of those.
    shallowest: i32,
    pub deepest: (i32, Cell),
    turned: (i32, Cell),
    pub pair: (i32, Cell, Cell),
    /// The same three sums over all cells, which come almost free.
    unbound: [i32; 3],
}

impl<'a> Furthest<'a> {
    pub fn new(among: &'a Bits) -> Self {
        let none = i32::MIN / 2;
        Self {
            among,
            shallowest: 0,
            deepest: (none, 0),
            turned: (none, 0),
            pair: (-1, 0, 0),
            unbound: [0; 3],
        }
    }

    /// Between any two cells.
    pub fn most_steps(&self) -> u32 {
        self.unbound[2] as u32
    }

    #[inline(always)]
    fn turn(&mut self, depth: i32) {
        let sum = self.deepest.0 - 2 * depth;
        self.turned = select_unpredictable(sum > self.turned.0, (sum, self.deepest.1), self.turned);
    }
}

impl Visitor for Furthest<'_> {
    #[inline(always)]
    fn visit(&mut self, cell: Cell, depth: i32) -> bool {
        let [deepest, turned, pair] = &mut self.unbound;
        *deepest = depth.max(*deepest);
        *turned = (*deepest - 2 * depth).max(*turned);
        *pair = (*turned + depth).max(*pair);

        if !self.among.has(cell) {
            self.shallowest = self.shallowest.min(depth);
            return true;
        }
        self.turn(self.shallowest);
        if depth > self.deepest.0 {
            self.deepest = (depth, cell);
        }
        self.turn(depth);
        if self.turned.0 + depth > self.pair.0 {
            self.pair = (self.turned.0 + depth, self.turned.1, cell);
        }
        self.shallowest = depth;
        true
    }
}
