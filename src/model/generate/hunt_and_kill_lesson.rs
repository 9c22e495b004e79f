//! Hunt-and-Kill's place in the catalogue, its kinds of step and its pseudocode.

use super::hunt_and_kill::HuntAndKill;
use super::hunter::Scan;
use super::site::{on_any_grid, on_rows};
use super::slow_hunt::SlowHunt;
use super::weave::{Woven, with_tunnels};
use super::{Entry, Tuning};
use crate::base::words::Text;
use crate::model::job::{Cue, Lesson, Step};
use crate::model::workings::Line;

pub(super) const ENTRY: Entry = Entry {
    name: "hunt-and-kill",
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

pub(super) const START: Step = Step::new("start", Text::Start, Text::HuntKillStartLesson)
    .starting("walk")
    .saying(Text::StartingAt)
    .running(Text::CodeStartAtRandom);
pub(super) const WALK: Step = Step::new("walk", Text::Walk, Text::HuntKillWalkLesson)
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

pub(super) fn hunt_step(tuning: Tuning) -> &'static Step {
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
