//! Winds one path through every cell of a picture, from the left of the grid to its right.
//!
//! As Okamoto and Uehara do, it doubles the picture, so that each of its pixels is a block of four cells. A spine of
//! blocks leads across, and every other block starts as a ring. Splicing the picture's rings into the spine gives the
//! solution. The ground is spliced in the same way, so that it has the same texture.

use super::threads::Threads;
use crate::base::bits::Bits;
use crate::base::rng::Rng;
use crate::base::work::Pace;
use crate::model::grid::{Cell, EAST, Grid, SOUTH, Square, Topology};

/// A ring that touches only the open side of the spine cannot be spliced in, so a few spines are tried.
const MOST_TRIES: u32 = 6;

/// The picture, a block to a cell.
pub(crate) struct Blocks {
    /// With the bridges between its pieces.
    pub grid: Grid,
    pub inked: Bits,
    /// How many blocks lie to the left of this grid, and above it.
    pub margin: u32,
}

pub(crate) struct HiddenRoute {
    pub passages: Bits,
    pub start: Cell,
    pub finish: Cell,
    /// The cells of the solution that are part of the picture, and not a way to it or between its pieces.
    pub picture: Bits,
}

/// Column and row, of a block or a cell of the whole grid.
type BlockPosition = (u32, u32);

impl HiddenRoute {
    pub async fn new(grid: &Grid, blocks: &Blocks, mut rng: Rng, pace: &Pace) -> Self {
        let square = grid.square.expect("the recipe allows only a square grid");
        let mut best = Winding::new(grid, square, blocks, &mut rng, pace).await;
        for _ in 1..MOST_TRIES {
            if best.missed == 0 {
                break;
            }
            let other = Winding::new(grid, square, blocks, &mut rng, pace).await;
            if other.missed < best.missed {
                best = other;
            }
        }
        let Winding { threads, route, start, finish, .. } = best;
        let mut picture = Bits::new(square.slots());
        let inked_cells = blocks.inked.iter().flat_map(|block| ring(square, blocks.place(block)));
        inked_cells.filter(|&cell| route.has(cell)).for_each(|cell| picture.insert(cell));
        Self {
            passages: threads.cut_and_tie(&grid.cells, &route, &mut rng, pace).await,
            start,
            finish,
            picture,
        }
    }
}

impl Blocks {
    fn place(&self, block: Cell) -> BlockPosition {
        let (column, row) = self.grid.lattice.place(block);
        (column + self.margin, row + self.margin)
    }

    /// A way from one of the leftmost blocks to one of the rightmost, down a tree that is grown at random.
    async fn spine(&self, rng: &mut Rng, pace: &Pace) -> Vec<Cell> {
        let (lattice, cells) = (&*self.grid.lattice, &self.grid.cells);
        let first = cells.iter().min_by_key(|&block| self.place(block).0).expect("a picture has a block");
        let last = cells.iter().max_by_key(|&block| self.place(block).0).unwrap_or(first);
        let (mut onward, mut frontier) = (vec![0; lattice.slots() as usize], vec![last]);
        onward[last as usize] = last;
        while let Some(block) = rng.take(&mut frontier) {
            for next in lattice.sides_in(block, cells).iter().map(|side| lattice.across(block, side)) {
                if onward[next as usize] == 0 {
                    onward[next as usize] = block;
                    frontier.push(next);
                }
            }
            pace.spend(2).await;
        }
        std::iter::successors(Some(first), |&block| (block != last).then(|| onward[block as usize])).collect()
    }

    /// A bridge with nothing else hanging from it needs only a thin line.
    fn is_thin(&self, block: Cell) -> bool {
        !self.inked.has(block) && self.grid.lattice.sides_in(block, &self.grid.cells).len() <= 2
    }
}

/// A block's cells, clockwise and back to the first.
fn ring(square: Square, (column, row): BlockPosition) -> [Cell; 5] {
    [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)].map(|(x, y)| square.rows.cell(2 * column + x, 2 * row + y))
}

/// The spine's cells, from the left border to the right. It leaves each block by a corner beside the one that it
/// came in by: the long way round, or in a thin block the short.
fn spine_cells(square: Square, blocks: &Blocks, spine: &[Cell]) -> Vec<Cell> {
    let (column, row) = blocks.place(spine[0]);
    let (mut places, mut at) = (Vec::from_iter((0..2 * column).map(|x| (x, 2 * row))), (2 * column, 2 * row));
    for (index, &block) in spine.iter().enumerate() {
        let here = blocks.place(block);
        let next = spine.get(index + 1).map_or((here.0 + 1, here.1), |&next| blocks.place(next));
        let touches_next = |(x, y): BlockPosition| {
            if next.1 == here.1 {
                (x % 2 == 1) == (next.0 > here.0)
            } else {
                (y % 2 == 1) == (next.1 > here.1)
            }
        };
        let (beside, over) = ((at.0 ^ 1, at.1), (at.0, at.1 ^ 1));
        let (exit, detour) = if touches_next(beside) { (beside, over) } else { (over, beside) };
        places.push(at);
        if !blocks.is_thin(block) {
            places.extend([detour, (at.0 ^ 1, at.1 ^ 1)]);
        }
        places.push(exit);
        at = (exit.0 + next.0 - here.0, exit.1 + next.1 - here.1);
    }
    places.extend((at.0..square.rows.width).map(|x| (x, at.1)));
    places.into_iter().map(|(x, y)| square.rows.cell(x, y)).collect()
}

/// One try at the solution, with the ground spliced around it.
struct Winding {
    threads: Threads,
    route: Bits,
    start: Cell,
    finish: Cell,
    /// The cells of the picture that the route does not reach.
    missed: u32,
}

impl Winding {
    async fn new(grid: &Grid, square: Square, blocks: &Blocks, rng: &mut Rng, pace: &Pace) -> Self {
        let spine = spine_cells(square, blocks, &blocks.spine(rng, pace).await);
        let (mut threads, mut drawn) = (Threads::new(square), Bits::new(square.slots()));
        threads.lay(&spine);
        spine.iter().for_each(|&cell| drawn.insert(cell));
        for block in blocks.grid.cells.iter() {
            let cells = ring(square, blocks.place(block));
            if !cells.iter().any(|&cell| drawn.has(cell)) {
                cells.into_iter().for_each(|cell| drawn.insert(cell));
            }
        }
        lay_the_rest(&mut threads, grid, square, pace).await;
        threads.splice(&grid.cells, &drawn, rng, pace).await;
        let (start, mut route) = (spine[0], Bits::new(square.slots()));
        let root = threads.sets.root(start);
        drawn.iter().filter(|&cell| threads.sets.root(cell) == root).for_each(|cell| route.insert(cell));
        Self { missed: drawn.count() - route.count(), threads, route, start, finish: spine[spine.len() - 1] }
    }
}

/// A ring in each untouched block, and runs through the cells left beside thin lines and along an odd side.
async fn lay_the_rest(threads: &mut Threads, grid: &Grid, square: Square, pace: &Pace) {
    let (columns, rows) = square.extent();
    for place in (0..rows / 2).flat_map(|row| (0..columns / 2).map(move |column| (column, row))) {
        let cells = ring(square, place);
        if cells.iter().all(|&cell| threads.open_sides(cell).is_empty()) {
            threads.lay(&cells);
        }
        pace.spend(4).await;
    }
    let mut left = Bits::new(square.slots());
    grid.cells.iter().filter(|&cell| threads.open_sides(cell).is_empty()).for_each(|cell| left.insert(cell));
    for cell in left.iter() {
        let onward = [EAST, SOUTH].map(|side| square.across(cell, side));
        if let Some(&next) =
            onward.iter().find(|&&next| left.has(next) && threads.open_sides(next).is_empty())
        {
            threads.lay(&[cell, next]);
        }
    }
}
