//! Stage 5: a wall with no floor among its eight neighbours becomes nothing.

use crate::base::words::Text;
use crate::model::grid::Topology;
use crate::model::job::{Board, Cue, Event, Job, Runner, Step};
use crate::model::level::{Level, Tile};

pub(super) const CLEAR: Step = Step::new("clear", Text::Walls, Text::WallsClearLesson)
    .in_phase("walls")
    .saying(Text::WallsClearAt)
    .doing(Text::WallsClearDoing)
    .shown(Cue::Area, 5);

/// The most tiles in one step, which bounds the work in a batch of steps.
const STRETCH: u32 = 128;

#[derive(Clone)]
struct Walls {
    level: Level,
    row: u32,
    column: u32,
}

pub(super) async fn clear(level: Level, runner: &mut Runner<'_>) -> Level {
    runner.run_from(Text::BusyClearingWalls, level.bytes(), Walls { level, row: 0, column: 0 }).await.level
}

impl Job for Walls {
    fn step(&mut self) -> Option<Event> {
        let (square, (width, height)) = (self.level.square, self.level.square.extent());
        if self.row == height {
            return None;
        }
        let end = width.min(self.column + STRETCH);
        let (first, last) = (self.level.cell(self.column, self.row), self.level.cell(end - 1, self.row));
        for tile in first..=last {
            // The diagonals alone would do, but for a kept dead end, whose end wall touches floor only squarely.
            let is_floor = |tile| self.level.tile(tile).is_floor();
            if !is_floor(tile) && !square.around(tile).into_iter().any(is_floor) {
                self.level.set(tile, Tile::Nothing);
            }
        }
        (self.row, self.column) = if end == width { (self.row + 1, 0) } else { (self.row, end) };
        Some(CLEAR.between(first, last))
    }

    fn board(&self) -> Board<'_> {
        Board::Level(&self.level)
    }

    fn share_done(&self) -> f64 {
        f64::from(self.row) / f64::from(self.level.square.rows.height)
    }
}
