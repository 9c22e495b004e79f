//! Each corridor grows to fill its lanes. Doorways stay one tile wide.

use super::super::lanes::Lanes;
use crate::base::words::Text;
use crate::model::grid::{EAST, SOUTH, Topology};
use crate::model::job::{Board, Cue, Event, Job, Runner, Step};
use crate::model::level::{Level, Tile};

pub(super) const WIDEN: Step = Step::new("widen", Text::Widen, Text::WidenLesson)
    .saying(Text::WidenAt)
    .doing(Text::WidenDoing)
    .shown(Cue::Area, 16);
/// The most lanes in one step, which bounds the work in a batch of steps.
const STRETCH: u32 = 32;

#[derive(Clone)]
struct Widening {
    level: Level,
    lanes: Lanes,
    row: u32,
    column: u32,
}

pub(super) async fn run(level: Level, lanes: Lanes, runner: &mut Runner<'_>) -> Level {
    if lanes.breadth == 1 {
        return level;
    }
    runner
        .run_from(Text::BusyDiggingCorridors, level.bytes(), Widening { level, lanes, row: 0, column: 0 })
        .await
        .level
}

impl Job for Widening {
    fn step(&mut self) -> Option<Event> {
        let (lanes, level, (columns, rows)) = (self.lanes, &mut self.level, self.lanes.square.extent());
        if self.row == rows {
            return None;
        }
        let end = columns.min(self.column + STRETCH);
        let [first, last] = [self.column, end - 1].map(|column| lanes.square.rows.cell(column, self.row));
        for lane in first..=last {
            if level.tile(lanes.middle(level, lane)) != Tile::Corridor {
                continue;
            }
            level.cover(lanes.block(lane), Tile::Corridor);
            for side in [EAST, SOUTH] {
                if level.tile(lanes.wall(level, lane, side)) == Tile::Corridor {
                    level.cover(lanes.joint(level, lane, side), Tile::Corridor);
                }
            }
        }
        (self.row, self.column) = if end == columns { (self.row + 1, 0) } else { (self.row, end) };
        Some(WIDEN.between(level.corners(lanes.block(first)).0, level.corners(lanes.block(last)).1))
    }

    fn board(&self) -> Board<'_> {
        Board::Level(&self.level)
    }

    fn share_done(&self) -> f64 {
        f64::from(self.row) / f64::from(self.lanes.square.rows.height)
    }
}
