//! Hunt-and-Kill: walk at random until stuck, then hunt for a place to go on.

use super::hunter::{Hunter, Scan};
use super::site::{Algorithm, Head, Site, on_any_grid, on_rows};
use super::slow_hunt::SlowHunt;
use super::weave::{Walker, Woven, with_tunnels};
use super::{Entry, Tuning};
use crate::grid::{Cell, Lattice, Piece};
use crate::job::{Cue, Event, Lesson, Step};
use crate::words::Text;
use crate::workings::Line;

pub(super) const ENTRY: Entry = Entry {
    name: "hunt-and-kill",
    title: "Hunt-and-Kill",
    character: Text::HuntKillCharacter,
    overall: Text::HuntKillOverall,
    lesson,
    needs_rows: false,
    bits_per_cell: 3,
    bytes_per_column: 0,
    wanders: false,
    start: |setup| {
        if setup.tuning.slow_hunt {
            on_any_grid::<SlowHunt>(setup)
        } else {
            on_any_grid::<HuntAndKill>(setup)
        }
    },
    start_weaving: Some(|setup| {
        if setup.tuning.slow_hunt {
            on_rows::<Woven<SlowHunt>>(setup)
        } else {
            on_rows::<Woven<HuntAndKill>>(setup)
        }
    }),
};

const START: Step = Step::new("start", Text::Start, Text::HuntKillStartLesson)
    .starting("walk")
    .saying(Text::StartingAt)
    .running(Text::CodeStartAtRandom);
const WALK: Step = Step::new("walk", Text::Walk, Text::HuntKillWalkLesson)
    .saying(Text::HuntKillWalkAt)
    .doing(Text::HuntKillWalkDoing)
    .running(Text::CodeWalkOn);
pub(super) const HUNT: Step = Step::new("hunt", Text::Hunt, Text::HuntKillHuntLesson)
    .saying(Text::HuntKillHuntAt)
    .doing(Text::HuntKillHuntDoing)
    .running(Text::CodeLinkAndGoOn)
    .shown(Cue::RowSweep, 12)
    .milestone();
const HUNT_BY_COLUMNS: Step = HUNT.shown(Cue::ColumnSweep, 12);
const HUNT_AT_RANDOM: Step = HUNT.explained(Text::HuntKillRandomHuntLesson).shown(Cue::Pulse, 8);

/// The scan has been shown already, cell by cell.
const HUNT_AFTER_A_SCAN: Step = HUNT.shown(Cue::Pulse, 8);

fn hunt_step(tuning: Tuning) -> &'static Step {
    match tuning.scan {
        _ if tuning.slow_hunt => &HUNT_AFTER_A_SCAN,
        Scan::Rows => &HUNT,
        Scan::Columns => &HUNT_BY_COLUMNS,
        Scan::Random => &HUNT_AT_RANDOM,
    }
}

fn lesson(tuning: Tuning) -> Lesson {
    let (walk, can_walk, costs) = match tuning.walk_limit {
        0 => (WALK, Text::CodeIfCurrentHasWays, Text::HuntKillCosts),
        _ => (
            WALK.explained(Text::HuntKillLimitedWalkLesson),
            Text::CodeIfWalkMayGoOn,
            Text::HuntKillLimitedCosts,
        ),
    };
    let walking = [
        (0, Text::CodeStartAtRandom),
        (0, Text::CodeWhileUnvisited),
        (1, can_walk),
        (2, Text::CodeWalkOn),
        (1, Text::CodeElse),
    ];
    let hunting: &[Line] = match tuning.scan {
        Scan::Random => &[(2, Text::CodeHuntAtRandom), (2, Text::CodeLinkAndGoOn)],
        Scan::Rows | Scan::Columns => &[
            (2, Text::CodeScan),
            (3, Text::CodePassVisited),
            (3, Text::CodePassRemote),
            (3, Text::CodeLinkAndGoOn),
        ],
    };
    let lesson = Lesson::new(&[START, walk, *hunt_step(tuning)]);
    with_tunnels(lesson.with_program(&[&walking, hunting].concat(), costs), tuning)
}

#[derive(Clone)]
pub(super) struct HuntAndKill {
    head: Head,
    /// Boxed, so that a call to it cannot touch the head, which then stays in a register.
    hunter: Box<Hunter>,
    hunt_step: &'static Step,
    walk_limit: u32,
    steps_left: u32,
}

impl Algorithm for HuntAndKill {
    const START: Option<&'static Step> = Some(&START);

    fn new<L: Lattice + ?Sized>(site: &mut Site<L>, tuning: Tuning) -> Self {
        let walk_limit = if tuning.walk_limit == 0 { u32::MAX } else { tuning.walk_limit };

        Self {
            head: Head::default(),
            hunter: Box::new(Hunter::new(site, tuning.scan)),
            hunt_step: hunt_step(tuning),
            walk_limit,
            steps_left: walk_limit,
        }
    }

    /// 1. Start at a random cell.
    fn start<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>, piece: Piece) {
        self.head = site.enter(piece.root);
        self.hunter.notice(site.lattice(), self.head);
    }

    #[inline(always)]
    fn step<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        if self.can_walk() { self.walk(site) } else { self.hunt(site) }
    }

    /// The same steps, each of which opens one passage. A walk that has no limit and no watcher needs no other count.
    #[inline(always)]
    fn skip<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>, fuel: u32) -> u32 {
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

impl HuntAndKill {
    #[inline(always)]
    pub fn can_walk(&self) -> bool {
        !self.head.ways.is_empty() && self.steps_left > 0
    }

    /// 2. Walk: carve to a random unvisited neighbour.
    #[inline(always)]
    fn walk<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let from = self.head.cell;
        self.head = site.walk_on(self.head);
        self.hunter.notice(site.lattice(), self.head);
        self.steps_left -= 1;
        WALK.between(from, self.head.cell)
    }

    /// 3. Hunt: find an unvisited cell beside a visited one, link the two, and walk on from there.
    #[inline(always)]
    fn hunt<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let (found, visited_neighbours) = self.hunter.find(site);
        self.head = site.enter(found);
        self.hunter.notice(site.lattice(), self.head);
        self.steps_left = self.walk_limit;
        let linked = site.link_any(found, visited_neighbours);
        self.hunt_step.between(linked, found)
    }
}

impl Walker for HuntAndKill {
    fn head(&self) -> Option<Cell> {
        (self.steps_left > 0).then_some(self.head.cell)
    }

    fn come_up<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>, cell: Cell) {
        self.head = site.enter(cell);
        self.hunter.notice(site.lattice(), self.head);
        self.steps_left -= 1;
    }
}
