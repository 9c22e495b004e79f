//! Passages as threads with no forks: rings and open runs, which can be spliced together and then cut and tied.

use crate::base::bits::{Bits, ones};
use crate::base::rng::Rng;
use crate::base::sets::Sets;
use crate::base::work::{Pace, SLICE};
use crate::model::grid::{Cell, EAST, SOUTH, Side, Sides, Square, Topology};
use std::hint::select_unpredictable;

/// The mean length of the wrong turns, in cells. Shorter ones would fill the ground with dead ends, of which the
/// picture has none, and so show where it lies.
const WRONG_TURN: u32 = 26;
/// The longest of the straight walls that hide those of the picture's outline, in blocks.
const LONGEST_FENCE: u32 = 9;

/// In a list of places, one where nothing more can happen. It keeps its turn in the draw, since every draw shapes the maze.
const SPENT: Cell = 0;

/// In the order that they are drawn in, without those that are spent.
async fn shuffled(mut places: Vec<Cell>, rng: &mut Rng, pace: &Pace) -> Vec<Cell> {
    let (mut drawn, mut count) = (vec![SPENT; places.len()], 0);
    while !places.is_empty() {
        for place in std::iter::from_fn(|| rng.take(&mut places)).take(SLICE as usize) {
            drawn[count] = place;
            count += usize::from(place != SPENT);
        }
        pace.rest().await;
    }
    drawn.truncate(count);
    drawn
}

pub(super) struct Threads {
    square: Square,
    pub passages: Bits,
    pub sets: Sets,
}

impl Threads {
    pub fn new(square: Square) -> Self {
        Self { square, passages: Bits::new(2 * square.slots()), sets: Sets::new(square.slots()) }
    }

    pub fn open_sides(&self, cell: Cell) -> Sides {
        self.square.sides_on(cell, &self.passages)
    }

    fn edge(&self, a: Cell, b: Cell) -> u32 {
        self.square.edge(a.min(b), if a.abs_diff(b) == 1 { EAST } else { SOUTH })
    }

    /// Links each cell to the next, which must be its neighbour.
    pub fn lay(&mut self, cells: &[Cell]) {
        for pair in cells.windows(2) {
            self.passages.insert(self.edge(pair[0], pair[1]));
            self.sets.join(pair[0], pair[1]);
        }
    }

    /// Wherever two threads that are both drawn or both not run side by side, makes them one.
    pub async fn splice(&mut self, cells: &Bits, drawn: &Bits, rng: &mut Rng, pace: &Pace) {
        let stride = self.square.rows.stride;
        let fences = self.fences(rng);
        for passes_fences in [false, true] {
            let mut corners = Vec::new();
            for first in (0..self.square.slots()).step_by(64) {
                let mut free = if passes_fences { u64::MAX } else { !fences.window(first) };
                for step in [0, 1, stride, stride + 1] {
                    free &= cells.window(first + step) & !(drawn.window(first + step) ^ drawn.window(first));
                }
                ones(free).for_each(|bit| corners.push(first + bit));
            }
            let mut has_changed = true;
            while std::mem::take(&mut has_changed) {
                self.sets.flatten();
                // Threads that are one stay one.
                for corner in &mut corners {
                    let are_apart =
                        *corner != SPENT && self.sets.root(*corner) != self.sets.root(*corner + stride + 1);
                    *corner = select_unpredictable(are_apart, *corner, SPENT);
                }
                for corner in shuffled(corners.clone(), rng, pace).await {
                    has_changed |= self.splice_at(corner);
                    pace.spend(2).await;
                }
            }
        }
    }

    /// Turns two parallel passages in the four cells from this top left one into the two across them.
    fn splice_at(&mut self, corner: Cell) -> bool {
        let (right, below) = (corner + 1, corner + self.square.rows.stride);
        let edge = |cell, side| self.square.edge(cell, side);
        let edges = [edge(corner, EAST), edge(below, EAST), edge(corner, SOUTH), edge(right, SOUTH)];
        let are_parallel = matches!(Sides::of_four(&self.passages, edges).0, 0b0011 | 0b1100);
        let is_spliced = are_parallel && self.sets.join(corner, below + 1);
        if is_spliced {
            edges.into_iter().for_each(|edge| self.passages.toggle(edge));
        }
        is_spliced
    }

    /// Straight runs of places to splice last, so that long walls are as common everywhere as along a letter's stem.
    fn fences(&self, rng: &mut Rng) -> Bits {
        let (rows, mut fences) = (self.square.rows, Bits::new(self.square.slots()));
        for (lines, length, is_level) in [(rows.height, rows.width, true), (rows.width, rows.height, false)] {
            for line in (1..lines).step_by(2) {
                let mut from = 0;
                while from < length {
                    let run = from..length.min(from + 2 + 2 * rng.below(LONGEST_FENCE));
                    from = run.end;
                    if rng.below(3) == 0 {
                        run.for_each(|at| {
                            fences.insert(if is_level { rows.cell(at, line) } else { rows.cell(line, at) })
                        });
                    }
                }
            }
        }
        fences
    }

    /// Cuts all but the route into lengths, and ties those to it and to one another until the maze is perfect.
    pub async fn cut_and_tie(self, cells: &Bits, route: &Bits, rng: &mut Rng, pace: &Pace) -> Bits {
        let (square, mut maze) = (self.square, Self::new(self.square));
        for edge in self.passages.iter() {
            let cell = edge.checked_sub(square.slots()).unwrap_or(edge);
            if route.has(cell) || rng.below(WRONG_TURN) > 0 {
                maze.tie(cell, if edge == cell { EAST } else { SOUTH });
            }
            pace.spend(1).await;
        }
        // By their tips first, which leaves the fewest forks.
        let mut tips =
            Vec::from_iter(cells.iter().filter(|&cell| !route.has(cell) && maze.open_sides(cell).len() < 2));
        while let Some(tip) = rng.take(&mut tips) {
            let was_cut = self.open_sides(tip);
            let [to_route, others] = [route, cells].map(|set| square.sides_in(tip, set).without(was_cut));
            let sides = if to_route.is_empty() { others } else { to_route };
            if !sides.is_empty() {
                maze.tie(tip, sides.pick(rng));
            }
            pace.spend(2).await;
        }
        maze.sets.flatten();
        let mut rest = Vec::new();
        cells.iter().for_each(|cell| {
            let is_apart = |side| maze.sets.root(square.across(cell, side)) != maze.sets.root(cell);
            let can_be_tied = Sides::such_that(4, is_apart).0 & square.sides_in(cell, cells).0 != 0;
            rest.push(select_unpredictable(can_be_tied, cell, SPENT));
        });
        for cell in shuffled(rest, rng, pace).await {
            square.sides_in(cell, cells).iter().for_each(|side| maze.tie(cell, side));
            pace.spend(4).await;
        }
        maze.passages
    }

    /// Opens a wall, unless that would make a loop.
    fn tie(&mut self, cell: Cell, side: Side) {
        if self.sets.join(cell, self.square.across(cell, side)) {
            self.passages.insert(self.square.edge(cell, side));
        }
    }
}
