//! Quicker ways to the same mazes, for when no one watches. They keep no state to show, and a step of theirs is many.

use super::site::{Algorithm, Carver, Head, Site, on_rows};
use super::{BACKTRACKER, Entry, Setup, Tuning, WILSON};
use crate::base::words::Text;
use crate::base::work::grow;
use crate::model::grid::{Cell, Piece, Side, Sides, Topology};
use crate::model::job::{Event, Step};

const UNSEEN: Step = Step::new("carve", Text::Carve, Text::Carve);
/// The most moves of a wander in one step.
const STRIDE: u32 = 32;

impl Entry {
    pub fn unwatched_carver(&self, setup: &Setup) -> Box<dyn Carver> {
        // The page's module and that of `volund/core` have no room for a second copy.
        let is_quicker =
            !cfg!(any(data_only, feature = "page")) && setup.grid.square.is_some() && setup.tuning.weave == 0;
        match self {
            _ if is_quicker && self == WILSON => on_rows::<WilsonByArrows>(setup),
            _ if is_quicker && self == BACKTRACKER => on_rows::<BacktrackerByForks>(setup),
            _ => self.carver(setup),
        }
    }
}

/// Each cell keeps the side that the wander last left it by. To follow those from its start is to erase its loops.
#[derive(Clone)]
struct WilsonByArrows {
    /// The sides of each cell that have a neighbour, or none once it is in the maze.
    ways: Vec<u8>,
    arrows: Vec<Side>,
    start: Cell,
    head: Cell,
}

impl Algorithm for WilsonByArrows {
    const START: Option<&'static Step> = Some(&UNSEEN);

    fn new<L: Topology + ?Sized>(_: &mut Site<L>, _: Tuning) -> Self {
        Self { ways: Vec::new(), arrows: Vec::new(), start: 0, head: 0 }
    }

    fn prepare<L: Topology + ?Sized>(&mut self, site: &Site<L>) -> bool {
        let ways = |cell| if site.unvisited.has(cell) { site.neighbours(cell).0 as u8 } else { 0 };
        grow(&mut self.ways, site.lattice().slots(), ways)
            || grow(&mut self.arrows, site.lattice().slots(), |_| 0)
    }

    fn start<L: Topology + ?Sized>(&mut self, _: &mut Site<L>, piece: Piece) {
        self.ways[piece.root as usize] = 0;
    }

    #[inline(always)]
    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        if self.ways[self.start as usize] == 0 {
            self.start = site.unvisited.next_from(self.start).expect("a cell is left");
            self.head = self.start;
        }
        for _ in 0..STRIDE {
            // With the draw made for all four sides, the next move need not wait for this cell to be read.
            let (roll, ways) = (site.rng.roll(), Sides(self.ways[self.head as usize].into()));
            let side = if ways.0 == 0b1111 { (roll % 4) as Side } else { ways.picked_by(roll) };
            self.arrows[self.head as usize] = side;
            self.head = site.across(self.head, side);
            if self.ways[self.head as usize] == 0 {
                let mut cell = self.start;
                while cell != self.head {
                    self.ways[cell as usize] = 0;
                    site.visit(cell);
                    cell = site.link(cell, self.arrows[cell as usize]);
                }
                break;
            }
        }
        UNSEEN.at(self.head)
    }
}

/// Its stack has only the cells that had another way to go, since no other can be walked on from.
#[derive(Clone)]
struct BacktrackerByForks {
    forks: Vec<Cell>,
    head: Head,
}

impl Algorithm for BacktrackerByForks {
    const START: Option<&'static Step> = Some(&UNSEEN);

    fn new<L: Topology + ?Sized>(_: &mut Site<L>, _: Tuning) -> Self {
        Self { forks: Vec::new(), head: Head::default() }
    }

    fn start<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, piece: Piece) {
        self.head = site.enter(piece.root);
    }

    #[inline(always)]
    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let Head { cell, ways } = self.head;
        if ways.is_empty() {
            let cell = self.forks.pop().expect("a cell is left, so some fork leads to it");
            self.head = Head { cell, ways: site.unvisited_neighbours(cell) };
        } else {
            // A branch on whether it is a fork would often be guessed wrong.
            self.forks.push(cell);
            self.forks.truncate(self.forks.len() - usize::from(ways.0.is_power_of_two()));
            self.head = site.walk_on(self.head);
        }
        UNSEEN.at(cell)
    }
}
