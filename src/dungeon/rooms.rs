//! Stage 1: rooms at random places and sizes, turned down where they overlap.

use super::Plan;
use crate::job::{Board, Cue, Event, Machine, Runner, Step};
use crate::level::{Level, Room, Tile};
use crate::rng::Rng;
use crate::words::Text;

pub(super) const PLACE: Step = Step::new("room", Text::Rooms, Text::RoomsPlaceLesson)
    .in_phase("rooms")
    .saying(Text::RoomsPlaceAt)
    .doing(Text::RoomsPlaceDoing)
    .shown(Cue::Area, 24);
const REJECT: Step = PLACE.variant("rejected-room").saying(Text::RoomsRejectAt).shown(Cue::Rejection, 10);

#[derive(Clone)]
struct Rooms {
    level: Level,
    plan: Plan,
    tried: u32,
    rng: Rng,
}

pub(super) async fn place(plan: Plan, rng: Rng, runner: &mut Runner<'_>) -> Level {
    let open = move || {
        Box::new(Rooms { level: Level::solid(plan.width, plan.height), plan, tried: 0, rng: rng.clone() })
    };
    let mut level = runner.run(Text::BusyPlacingRooms, u64::from(plan.width * plan.height), open).await.level;
    level.rooms.sort_by_cached_key(|room| room.y * plan.width + room.x);
    level
}

impl Rooms {
    /// An odd start and an odd length, at most `longest`, that leave a wall at each end of `map_side`.
    fn random_span(&mut self, map_side: u32, longest: u32) -> (u32, u32) {
        let lanes = (map_side - 1) / 2;
        let [least, most] = [self.plan.room_min, longest].map(|side| side.div_ceil(2).min(lanes));
        let taken = least + self.rng.below(most - least + 1);
        (2 * self.rng.below(lanes - taken + 1) + 1, 2 * taken - 1)
    }

    fn overlaps(&self, room: Room) -> bool {
        let is_taken = |y| {
            (room.x..room.x + room.width)
                .step_by(2)
                .any(|x| self.level.tile(self.level.cell(x, y)).is_floor())
        };
        (room.y..room.y + room.height).step_by(2).any(is_taken)
    }
}

impl Machine for Rooms {
    fn step(&mut self) -> Option<Event> {
        if self.tried == self.plan.room_attempts {
            return None;
        }
        self.tried += 1;
        let (x, width) = self.random_span(self.plan.width, self.plan.room_max);
        // A tall thin room would read as a corridor.
        let (y, height) =
            self.random_span(self.plan.height, self.plan.room_max.min(width + 4).max(self.plan.room_min));
        let room = Room { x, y, width, height };
        let (from, to) = self.level.corners(room);
        if self.overlaps(room) {
            return Some(REJECT.between(from, to));
        }
        self.level.cover(room, Tile::Grass);
        self.level.rooms.push(room);
        Some(PLACE.between(from, to))
    }

    fn board(&self) -> Board<'_> {
        Board::Level(&self.level)
    }

    fn share_done(&self) -> f64 {
        f64::from(self.tried) / f64::from(self.plan.room_attempts)
    }
}
