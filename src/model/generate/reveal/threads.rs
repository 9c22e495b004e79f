//! Passages as threads with no forks: rings and open runs, which can be spliced together and then cut and tied.

use crate::base::bits::Bits;
use crate::base::rng::Rng;
use crate::base::sets::Sets;
use crate::base::work::Pace;
use crate::model::grid::{Cell, EAST, SOUTH, Side, Sides, Square, Topology};

/// The mean length of the wrong turns, in cells. Shorter ones would fill the ground with dead ends, of which the
/// picture has none, and so show where it lies.
const WRONG_TURN: u32 = 26;
/// The longest of the straight walls that hide those of the picture's outline, in blocks.
const LONGEST_FENCE: u32 = 9;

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
        let is_alike = |corner: Cell| {
            [1, stride, stride + 1]
                .iter()
                .all(|step| cells.has(corner + step) && drawn.has(corner + step) == drawn.has(corner))
        };
        let fences = self.fences(rng);
        for passes_fences in [false, true] {
            let mut has_changed = true;
            while std::mem::take(&mut has_changed) {
                let is_free = |&corner: &Cell| is_alike(corner) && (passes_fences || !fences.has(corner));
                let mut corners = Vec::from_iter(cells.iter().filter(is_free));
                while let Some(corner) = rng.take(&mut corners) {
                    has_changed |= self.splice_at(corner);
                    pace.spend(2).await;
                }
            }
        }
    }

    /// Turns two parallel passages in the four cells from this top left one into the two across them.
    fn splice_at(&mut self, corner: Cell) -> bool {
        let (right, below) = (corner + 1, corner + self.square.rows.stride);
        let edges = [(corner, right), (below, below + 1), (corner, below), (right, below + 1)]
            .map(|(a, b)| self.edge(a, b));
        let are_parallel = matches!(
            edges.map(|edge| self.passages.has(edge)),
            [true, true, false, false] | [false, false, true, true]
        );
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
            let cell = edge % square.slots();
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
        let mut rest = Vec::from_iter(cells.iter());
        while let Some(cell) = rng.take(&mut rest) {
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
