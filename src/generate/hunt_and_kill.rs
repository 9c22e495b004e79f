//! Hunt-and-Kill: walk at random until stuck, then hunt for a place to go on.

use super::hunter::{Hunter, Scan};
use super::site::{Algorithm, Head, Held, Site, on_any_grid};
use super::{Entry, Tuning};
use crate::grid::Piece;
use crate::job::{Cue, Event, Lesson, Step};

pub(super) const ENTRY: Entry = Entry {
    name: "hunt-and-kill",
    title: "Hunt-and-Kill",
    character: "Long winding passages and few dead ends, with no stack to keep.",
    lesson: Lesson { steps: &[&START, &WALK, &HUNT], legend: &[] },
    needs_rows: false,
    bits_per_cell: 3,
    wanders: false,
    start: on_any_grid::<HuntAndKill>,
};

const START: Step = Step::new("start", "Start", "Pick a random cell and mark it visited.")
    .in_phase("walk")
    .saying("Starting at {to}.");
const WALK: Step = Step::new("walk", "Walk", "Carve to a random unvisited neighbour, until there is none.")
    .saying("Walking on through {to}, never into a visited cell.");
const HUNT: Step = Step::new(
    "hunt",
    "Hunt",
    "Scan for the first unvisited cell beside a visited one. Link the two, and walk again.",
)
.saying("The walk is over. Hunting from the top finds a new cell at {to}.")
.shown(Cue::RowSweep, 12)
.milestone();
const HUNT_BY_COLUMNS: Step = HUNT
    .saying("The walk is over. Hunting from the left finds a new cell at {to}.")
    .shown(Cue::ColumnSweep, 12);
const HUNT_AT_RANDOM: Step =
    HUNT.saying("The walk is over. Hunting at random finds a new cell at {to}.").shown(Cue::Pulse, 8);

#[derive(Clone)]
struct HuntAndKill {
    head: Head,
    hunter: Hunter,
    hunt_step: &'static Step,
    walk_limit: u32,
    steps_left: u32,
}

impl Algorithm for HuntAndKill {
    const START: Option<&'static Step> = Some(&START);

    fn new<H: Held>(site: &mut Site<H>, tuning: Tuning) -> Self {
        let walk_limit = if tuning.walk_limit == 0 { u32::MAX } else { tuning.walk_limit };
        let hunt_step = match tuning.scan {
            Scan::Rows => &HUNT,
            Scan::Columns => &HUNT_BY_COLUMNS,
            Scan::Random => &HUNT_AT_RANDOM,
        };
        Self {
            head: Head::default(),
            hunter: Hunter::new(site, tuning.scan),
            hunt_step,
            walk_limit,
            steps_left: walk_limit,
        }
    }

    /// 1. Start at a random cell.
    fn start<H: Held>(&mut self, site: &mut Site<H>, piece: Piece) {
        self.head = site.enter(piece.root);
        self.hunter.notice(site.lattice(), self.head);
    }

    /// 2. Walk until stuck.
    #[inline(always)]
    fn streak<H: Held>(&mut self, site: &mut Site<H>, fuel: u32, observe: &mut impl FnMut(Event)) -> u32 {
        let (allowed, hunter) = (fuel.min(self.steps_left), &mut self.hunter);
        let walked = if hunter.is_watching() {
            walk(site, &mut self.head, allowed, observe, |site, head| hunter.notice(site.lattice(), head))
        } else {
            walk(site, &mut self.head, allowed, observe, |_, _| ())
        };
        self.steps_left -= walked;
        walked
    }

    /// 3. Hunt: link the first unvisited cell that has a visited neighbour to one of them.
    #[inline(always)]
    fn step<H: Held>(&mut self, site: &mut Site<H>) -> Event {
        let (found, visited_neighbours) = self.hunter.find(site);
        self.head = site.enter(found);
        self.hunter.notice(site.lattice(), self.head);
        self.steps_left = self.walk_limit;
        self.hunt_step.between(site.link_any(found, visited_neighbours), found)
    }
}

/// Carves to a random unvisited neighbour until there is none, or `allowed` steps are taken, and counts them.
#[inline(always)]
fn walk<H: Held>(
    site: &mut Site<H>,
    start: &mut Head,
    allowed: u32,
    observe: &mut impl FnMut(Event),
    mut notice: impl FnMut(&Site<H>, Head),
) -> u32 {
    let (mut head, owed) = (*start, site.owed);
    let limit = owed - allowed.min(owed as u32) as i32;
    while !head.ways.is_empty() && site.owed != limit {
        let from = head.cell;
        head = site.walk_on(head);
        notice(site, head);
        observe(WALK.between(from, head.cell));
    }
    *start = head;
    (owed - site.owed) as u32
}
