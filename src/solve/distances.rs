//! Distances along the passages, by breadth-first search. Works with loops, at four bytes a cell.

use crate::grid::Cell;
use crate::maze::{Maze, Ways, along_ways};
use crate::words::Text;
use crate::work::{Pace, SLICE};
use std::collections::VecDeque;

pub(crate) struct Distances {
    pub origin: Cell,
    /// By slot, the cells on a shortest path from the origin, both ends counted. Zero where there is none.
    lengths: Vec<u32>,
    pub greatest: u32,
}

impl Distances {
    pub async fn from(origin: Cell, maze: &Maze, pace: &Pace) -> Self {
        let mut found = Self { origin, lengths: vec![0; maze.lattice().slots() as usize], greatest: 0 };
        found.lengths[origin as usize] = 1;
        let (mut queue, mut done) = (VecDeque::from([origin]), 0);
        while !queue.is_empty() {
            let spread = along_ways!(maze, |ways| found.spread(ways, &mut queue));
            done += spread;
            pace.report(Text::BusyMeasuringDistances, done, maze.grid.count);
            pace.spend(spread).await;
        }
        found
    }

    fn spread(&mut self, ways: &impl Ways, queue: &mut VecDeque<Cell>) -> u32 {
        for done in 0..SLICE {
            let Some(cell) = queue.pop_front() else { return done };
            let length = self.lengths[cell as usize];
            self.greatest = length - 1;
            for side in ways.open_sides(cell).iter() {
                let next = ways.beyond(cell, side);
                if self.lengths[next as usize] == 0 {
                    self.lengths[next as usize] = length + 1;
                    queue.push_back(next);
                }
            }
        }
        SLICE
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.lengths[cell as usize] > 0
    }

    /// Steps from the origin, or `u32::MAX` for a cell that cannot be reached.
    #[inline]
    pub fn to(&self, cell: Cell) -> u32 {
        self.lengths[cell as usize].wrapping_sub(1)
    }
}
