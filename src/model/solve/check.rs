//! What may be amiss in a maze that no algorithm vouches for: loops, and parts that are walled off.

use crate::base::bits::Bits;
use crate::base::rng::Rng;
use crate::base::sets::Sets;
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::model::grid::Cell;
use crate::model::maze::Maze;
use std::sync::Arc;

/// How a maze hangs together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Census {
    pub pieces: u32,
    /// The passages that could all be closed without cutting any cell off.
    pub loops: u32,
}

/// A census, and where its findings lie.
pub(crate) struct Check {
    pub census: Census,
    /// The cells that can be reached from the start, or with no start, those of the largest piece.
    pub mainland: Bits,
    pub on_loops: Bits,
}

impl Census {
    pub async fn of(maze: &Maze, pace: &Pace) -> Self {
        if maze.has_loops { count(maze, pace).await.0 } else { Self { pieces: 1, loops: 0 } }
    }

    pub fn is_perfect(self) -> bool {
        self == Self { pieces: 1, loops: 0 }
    }
}

async fn count(maze: &Maze, pace: &Pace) -> (Census, Sets) {
    let (mut sets, mut census) =
        (Sets::new(maze.lattice().slots()), Census { pieces: maze.grid.count, loops: 0 });
    pace.report(Text::BusyChecking, 0, 1);
    for (cell, next) in maze.links() {
        if sets.join(cell, next) {
            census.pieces -= 1;
        } else {
            census.loops += 1;
        }
        pace.spend(2).await;
    }
    (census, sets)
}

async fn piece_of(cell: Option<Cell>, maze: &Maze, sets: &Sets, pace: &Pace) -> Bits {
    let largest = || maze.grid.cells.iter().max_by_key(|&cell| sets.size(cell));
    let (root, mut cells) = (cell.or_else(largest).map(|cell| sets.root(cell)), maze.grid.cells.clone());
    for cell in maze.grid.cells.iter() {
        if Some(sets.root(cell)) != root {
            cells.remove(cell);
        }
        pace.spend(1).await;
    }
    cells
}

/// Finds out whether a maze is perfect. If it is in pieces, this gives the largest, in which any two cells are joined.
pub(crate) async fn survey(maze: &mut Maze, pace: &Pace) -> Option<Maze> {
    let (census, sets) = count(maze, pace).await;
    maze.has_loops = !census.is_perfect();
    if census.pieces == 1 {
        return None;
    }
    let grid = Arc::new(maze.grid.part(piece_of(None, maze, &sets, pace).await));
    Some(Maze { grid, has_loops: census.loops > 0, ..maze.clone() })
}

impl Check {
    pub async fn of(maze: &Maze, start: Option<Cell>, pace: &Pace) -> Self {
        let (census, sets) = count(maze, pace).await;
        let mainland = piece_of(start, maze, &sets, pace).await;
        drop(sets);
        let on_loops =
            if census.loops > 0 { on_loops(maze, pace).await } else { Bits::new(maze.lattice().slots()) };
        Self { census, mainland, on_loops }
    }
}

/// Grows a tree through each piece. Every other passage closes a loop, and leaves a random tag at both its ends.
/// Passed up the tree, the two cancel where they meet, so the cells that tags pass through are those on a loop.
async fn on_loops(maze: &Maze, pace: &Pace) -> Bits {
    let slots = maze.lattice().slots();
    let (mut parents, mut tags) = (vec![0; slots as usize], vec![0u64; slots as usize]);
    let (mut order, mut done, mut rng) = (Vec::new(), Bits::new(slots), Rng::from_number(0));
    let (mut found, mut next_in_order) = (Bits::new(slots), 0);
    for root in maze.grid.cells.iter() {
        if parents[root as usize] == 0 {
            parents[root as usize] = root;
            order.push(root);
        }
        while let Some(&cell) = order.get(next_in_order) {
            next_in_order += 1;
            done.insert(cell);
            for next in maze.exits(cell).filter(|&next| !done.has(next)) {
                if parents[next as usize] == 0 {
                    parents[next as usize] = cell;
                    order.push(next);
                } else {
                    let tag = u64::from(rng.below(u32::MAX)) << 32 | u64::from(rng.below(u32::MAX));
                    tags[cell as usize] ^= tag;
                    tags[next as usize] ^= tag;
                }
            }
            pace.spend(2).await;
        }
    }
    for &cell in order.iter().rev() {
        let (tag, parent) = (tags[cell as usize], parents[cell as usize]);
        if tag != 0 {
            tags[parent as usize] ^= tag;
            found.insert(cell);
            found.insert(parent);
        }
        pace.spend(1).await;
    }
    found
}
