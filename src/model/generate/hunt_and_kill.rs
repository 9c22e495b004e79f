//! Hunt-and-Kill, in three steps:
//!
//! 1. Start at a random cell.
//! 2. Walk: carve to a random unvisited neighbour, and go on from there until there is none.
//! 3. Hunt: find an unvisited cell beside a visited one, link the two, and walk again.
//!
//! What the page says of each step is in the lesson beside this file.

use super::Tuning;
use super::hunt_and_kill_lesson::{START, WALK, hunt_step};
use super::hunter::Hunter;
use super::site::{Algorithm, Head, Site};
use super::weave::Walker;
use crate::model::grid::{Cell, Piece, Topology};
use crate::model::job::{Event, Step};

#[derive(Clone)]
pub(super) struct HuntAndKill {
    head: Head,
    /// Boxed, so that a call to it cannot touch the head, which then stays in a register.
    hunter: Box<Hunter>,
    hunt_step: &'static Step,
    walk_limit: u32,
    steps_left: u32,
}

impl HuntAndKill {
    /// 1. Start at a random cell.
    fn begin<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, cell: Cell) {
        self.head = site.enter(cell);
        self.hunter.notice(site.lattice(), self.head);
    }

    /// 2. Walk: carve to a random unvisited neighbour.
    #[inline(always)]
    fn walk<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let from = self.head.cell;
        self.head = site.walk_on(self.head);
        self.hunter.notice(site.lattice(), self.head);
        self.steps_left -= 1;
        WALK.between(from, self.head.cell)
    }

    /// 3. Hunt: find an unvisited cell beside a visited one, link the two, and walk on from there.
    #[inline(always)]
    fn hunt<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let (found, visited_neighbours) = self.hunter.find(site);
        self.head = site.enter(found);
        self.hunter.notice(site.lattice(), self.head);
        self.steps_left = self.walk_limit;
        let linked = site.link_any(found, visited_neighbours);
        self.hunt_step.between(linked, found)
    }

    #[inline(always)]
    pub fn can_walk(&self) -> bool {
        !self.head.ways.is_empty() && self.steps_left > 0
    }
}

impl Algorithm for HuntAndKill {
    const START: Option<&'static Step> = Some(&START);

    fn new<L: Topology + ?Sized>(site: &mut Site<L>, tuning: Tuning) -> Self {
        let walk_limit = if tuning.walk_limit == 0 { u32::MAX } else { tuning.walk_limit };

        Self {
            head: Head::default(),
            hunter: Box::new(Hunter::new(site, tuning.scan)),
            hunt_step: hunt_step(tuning),
            walk_limit,
            steps_left: walk_limit,
        }
    }

    fn start<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, piece: Piece) {
        self.begin(site, piece.root);
    }

    #[inline(always)]
    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        if self.can_walk() { self.walk(site) } else { self.hunt(site) }
    }

    /// The same steps, each of which opens one passage. A walk that has no limit and no watcher needs no other count.
    #[inline(always)]
    fn skip<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, fuel: u32) -> u32 {
        let steps = fuel.min(site.owed as u32);
        let owed_after = site.owed - steps as i32;
        while site.owed != owed_after {
            self.step(site);
            if self.walk_limit == u32::MAX && !self.hunter.is_watching() {
                while !self.head.ways.is_empty() && site.owed != owed_after {
                    self.head = site.walk_on(self.head);
                }
            }
        }
        steps
    }
}

impl Walker for HuntAndKill {
    fn head(&self) -> Option<Cell> {
        (self.steps_left > 0).then_some(self.head.cell)
    }

    fn come_up<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, cell: Cell) {
        self.begin(site, cell);
        self.steps_left -= 1;
    }
}
