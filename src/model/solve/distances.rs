//! Distances along the passages, by breadth-first search. Works with loops, at four bytes a cell.

use crate::base::words::Text;
use crate::base::work::{Pace, SLICE, grow};
use crate::model::grid::Cell;
use crate::model::maze::{Maze, Ways, along_ways};
use std::collections::VecDeque;
use std::hint::select_unpredictable;

pub(crate) struct Distances {
    pub origin: Cell,
    /// By slot, the cells on a shortest path from the origin, both ends counted. Zero where there is none.
    lengths: Vec<u32>,
    pub greatest: u32,
}

impl Distances {
    pub async fn from(origin: Cell, maze: &Maze, pace: &Pace) -> Self {
        let mut found = Self::only_at(origin, maze, pace).await;
        let (mut queue, mut done) = (VecDeque::from([origin]), 0);
        while !queue.is_empty() {
            let spread = along_ways!(maze, |ways| found.spread(ways, &mut queue));
            done += spread;
            pace.report(Text::BusyMeasuringDistances, done, maze.grid.count);
            pace.spend(spread).await;
        }
        found
    }

    async fn only_at(origin: Cell, maze: &Maze, pace: &Pace) -> Self {
        let mut lengths = Vec::new();
        while grow(&mut lengths, maze.lattice().slots(), |_| 0) {
            pace.rest().await;
        }
        lengths[origin as usize] = 1;
        Self { origin, lengths, greatest: 0 }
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

/// A maze that is to be searched many times. Up to a size, its passages are listed once, for a quicker search.
pub(super) struct Chart<'a> {
    maze: &'a Maze,
    /// For each slot, `most_exits` cells. Where it has fewer, the rest are itself.
    exits: Vec<Cell>,
    most_exits: usize,
}

impl<'a> Chart<'a> {
    /// Its list takes up to 32 bytes a cell.
    const MOST_SLOTS: u32 = 2_000_000;

    pub async fn of(maze: &'a Maze, pace: &Pace) -> Self {
        let (slots, mut chart) = (maze.lattice().slots(), Self { maze, exits: Vec::new(), most_exits: 1 });
        if slots > Self::MOST_SLOTS {
            return chart;
        }
        for cell in maze.grid.cells.iter() {
            chart.most_exits = chart.most_exits.max(maze.open_sides(cell).len() as usize);
            pace.spend(1).await;
        }
        chart.exits.reserve_exact(slots as usize * chart.most_exits);
        for slot in 0..slots {
            let exits = maze.grid.cells.has(slot).then(|| maze.exits(slot)).into_iter().flatten();
            chart.exits.extend(exits.chain(std::iter::repeat(slot)).take(chart.most_exits));
            pace.spend(2).await;
        }
        chart
    }

    pub async fn distances_from(&self, origin: Cell, pace: &Pace) -> Distances {
        if self.exits.is_empty() {
            return Distances::from(origin, self.maze, pace).await;
        }
        let mut found = Distances::only_at(origin, self.maze, pace).await;
        let (mut queue, mut done, mut queued) = (vec![origin; self.maze.grid.count as usize + 1], 0, 1);
        while done < queued {
            let spread = self.spread(&mut found.lengths, &mut queue, done, &mut queued);
            done += spread;
            pace.spend(spread as u32 / 4).await;
        }
        found.greatest = found.to(queue[queued - 1]);
        found
    }

    /// Whether a neighbour is new cannot be guessed, so each is written to the queue, which grows only for a new one.
    fn spread(&self, lengths: &mut [u32], queue: &mut [Cell], first: usize, queued: &mut usize) -> usize {
        let (mut done, mut end) = (first, *queued);
        while done < end && done < first + SLICE as usize {
            let cell = queue[done] as usize;
            let length = lengths[cell] + 1;
            for &next in &self.exits[cell * self.most_exits..][..self.most_exits] {
                let known = lengths[next as usize];
                lengths[next as usize] = select_unpredictable(known == 0, length, known);
                queue[end] = next;
                end += usize::from(known == 0);
            }
            done += 1;
        }
        *queued = end;
        done - first
    }
}
