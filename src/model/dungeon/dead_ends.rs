//! Stage 4: dead ends are filled from their tips inward, and the rooms get their floor.

use crate::base::rng::{Rng, Share};
use crate::base::words::Text;
use crate::model::grid::{Cell, Topology};
use crate::model::job::{Board, Cue, Event, Job, Runner, Step};
use crate::model::level::{Level, Tile};
use std::collections::VecDeque;

pub(super) const FILL: Step = Step::new("fill", Text::DeadEnds, Text::DeadEndsFillLesson)
    .in_phase("dead-ends")
    .saying(Text::DeadEndsFillAt)
    .doing(Text::DeadEndsFillDoing)
    .shown(Cue::Pulse, 1);
const PAVE: Step =
    FILL.variant("floor").saying(Text::DeadEndsPaveAt).doing(Text::DeadEndsPaveDoing).shown(Cue::Area, 6);

#[derive(Clone)]
struct DeadEnds {
    level: Level,
    tips: VecDeque<Cell>,
    paved: usize,
}

fn is_dead_end(level: &Level, tile: Cell) -> bool {
    level.tile(tile).is_floor() && level.floor_sides(tile).len() == 1
}

pub(super) async fn fill(level: Level, percent_kept: u32, mut rng: Rng, runner: &mut Runner<'_>) -> Level {
    let mut tips = VecDeque::new();
    for row in 0..level.square.rows.height {
        tips.extend(level.square.row(row).filter(|&tile| is_dead_end(&level, tile)));
        runner.pace.spend(level.square.rows.width / 2).await;
    }
    let mut kept = Share::new(percent_kept, tips.len() as u32);
    tips.retain(|_| !kept.picks(&mut rng));
    runner
        .run_from(Text::BusyFillingDeadEnds, level.bytes() * 3 / 2, DeadEnds { level, tips, paved: 0 })
        .await
        .level
}

impl Job for DeadEnds {
    fn step(&mut self) -> Option<Event> {
        if let Some(room) = self.level.rooms.get(self.paved).map(|room| room.area) {
            self.paved += 1;
            self.level.cover(room, Tile::Room);
            let (from, to) = self.level.corners(room);
            return Some(PAVE.between(from, to));
        }
        let tip = self.tips.pop_front()?;
        self.level.set(tip, Tile::Wall);
        let behind = self.level.floor_sides(tip).iter().map(|side| self.level.square.across(tip, side));
        self.tips.extend(behind.filter(|&tile| is_dead_end(&self.level, tile)));
        Some(FILL.at(tip))
    }

    fn board(&self) -> Board<'_> {
        Board::Level(&self.level)
    }
}
