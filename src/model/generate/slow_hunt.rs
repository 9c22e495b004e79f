//! Hunt-and-Kill with the textbook's scan in sight: a step for each cell that a hunt passes over. The maze is the same.

use super::Tuning;
use super::hunt_and_kill::HuntAndKill;
use super::hunt_and_kill_lesson::HUNT;
use super::hunter::Scan;
use super::site::{Algorithm, Site};
use super::weave::Walker;
use crate::base::words::Text;
use crate::model::grid::{Cell, Piece, Topology};
use crate::model::job::{Cue, Event, Step};

const PASS: Step = Step { is_milestone: false, ..HUNT.variant("pass").shown(Cue::Glance, 1) };
const PASS_VISITED: Step = PASS.saying(Text::HuntKillVisitedAt).running(Text::CodePassVisited);
const PASS_REMOTE: Step = PASS.saying(Text::HuntKillRemoteAt).running(Text::CodePassRemote);

#[derive(Clone)]
pub(super) struct SlowHunt {
    quick: HuntAndKill,
    by_columns: bool,
    /// How many places of the grid this hunt has passed.
    passed: u32,
}

impl SlowHunt {
    fn next_in_scan<L: Topology + ?Sized>(&mut self, site: &Site<L>) -> Cell {
        let (columns, rows) = site.lattice().extent();
        loop {
            let (column, row) = match self.by_columns {
                true => (self.passed / rows, self.passed % rows),
                false => (self.passed % columns, self.passed / columns),
            };
            self.passed += 1;
            // A shape and a circle's inner rings leave some places without a cell.
            if let Some(cell) = site.lattice().row(row).nth(column as usize)
                && site.maze.grid.cells.has(cell)
            {
                return cell;
            }
        }
    }
}

impl Algorithm for SlowHunt {
    const START: Option<&'static Step> = HuntAndKill::START;
    const IDLE_STEPS: Option<Text> = Some(Text::CellsPassedOver);

    fn new<L: Topology + ?Sized>(site: &mut Site<L>, tuning: Tuning) -> Self {
        Self { quick: HuntAndKill::new(site, tuning), by_columns: tuning.scan == Scan::Columns, passed: 0 }
    }

    fn start<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, piece: Piece) {
        self.quick.start(site, piece);
    }

    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        if !self.quick.can_walk() {
            let cell = self.next_in_scan(site);
            if !site.unvisited.has(cell) {
                return PASS_VISITED.at(cell);
            }
            if site.visited_neighbours(cell).is_empty() {
                return PASS_REMOTE.at(cell);
            }
            self.passed = 0;
        }
        self.quick.step(site)
    }
}

impl Walker for SlowHunt {
    fn head(&self) -> Option<Cell> {
        if self.passed == 0 { self.quick.head() } else { None }
    }

    fn come_up<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, cell: Cell) {
        self.quick.come_up(site, cell);
    }
}
