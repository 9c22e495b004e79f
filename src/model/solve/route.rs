//! A shortest or cheapest path, kept as a set of cells.

use super::search::{Search, Strategy};
use super::tour::{Tour, Until};
use super::{Distances, Journey, Mud, Ties};
use crate::base::bits::Bits;
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::model::grid::Cell;
use crate::model::job::Runner;
use crate::model::maze::Maze;

/// No passage joins two cells of such a path unless they follow one another, so the set gives the order.
#[derive(Clone)]
pub(crate) struct Route {
    pub cells: Bits,
    pub from: Cell,
    /// In cells, both ends counted.
    pub length: u32,
}

impl Route {
    /// `None` if a wall parts the two.
    pub async fn find(maze: &Maze, from: Cell, to: Cell, pace: &Pace) -> Option<Self> {
        if maze.has_loops {
            let distances = Distances::from(from, maze, pace).await;
            return if distances.reaches(to) {
                Some(Self::down(&distances, to, maze, pace).await)
            } else {
                None
            };
        }
        let tour = Tour::run(maze, from, pace, &mut Until(to)).await;
        Some(Self { length: tour.place.depth as u32 + 1, cells: tour.trail(maze, pace).await, from })
    }

    /// The way of least cost. Only mud and loops together can make that other than the shortest.
    pub async fn cheapest(journey: &Journey, pace: &Pace) -> Option<Self> {
        let Journey { maze, mud, ends } = journey;
        if mud.cells().is_none() || !maze.has_loops {
            return Self::find(maze, ends.start.cell, ends.finish.cell, pace).await;
        }
        let search = Search::new(journey.clone(), Strategy::Dijkstra, Ties::default());
        let cells = Runner::unwatched(pace).run_from(Text::BusySolving, 0, search).await.way?;
        Some(Self { length: cells.count(), cells, from: ends.start.cell })
    }

    /// Of entering each cell after the first.
    pub fn cost(&self, mud: &Mud) -> u32 {
        mud.total_cost(&self.cells, self.length) - mud.cost(self.from)
    }

    /// From the origin of `distances` to a cell.
    pub async fn down(distances: &Distances, to: Cell, maze: &Maze, pace: &Pace) -> Self {
        let mut cells = Bits::new(maze.lattice().slots());
        let mut next = Some(to);
        while let Some(cell) = next {
            cells.insert(cell);
            next = maze.exits(cell).find(|&exit| distances.to(exit) < distances.to(cell));
            pace.spend(1).await;
        }
        Self { cells, from: distances.origin, length: distances.to(to) + 1 }
    }

    /// The cells along legs that each start where the last one ends.
    pub fn total_length(legs: &[Self]) -> u32 {
        1 + legs.iter().map(|leg| leg.length - 1).sum::<u32>()
    }

    /// The one or two cells of the route beside a cell of it.
    pub fn neighbours(&self, maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
        maze.exits(cell).filter(|&next| self.cells.has(next))
    }

    /// The cells from `first` onward, heading away from `behind`.
    pub fn onward(&self, maze: &Maze, mut behind: Cell, first: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(first), move |&cell| {
            let next = self.neighbours(maze, cell).find(|&next| next != behind);
            behind = cell;
            next
        })
    }

    pub fn in_order(&self, maze: &Maze) -> impl Iterator<Item = Cell> {
        self.onward(maze, self.from, self.from)
    }
}
