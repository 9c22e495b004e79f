//! Dungeons.
//!
//! Rooms are dropped at random on the odd rows and columns, and a maze fills the space between them.
//! Doorways then join every room and piece of corridor. Filling the dead ends leaves only the corridors that
//! lead somewhere, and walls that no floor touches are cleared away. Last come a player, a locked door and its key.

mod actors;
mod corridors;
mod dead_ends;
mod doors;
mod lanes;
mod rooms;
mod script;
mod walls;

use crate::generate::{Entry, Tuning};
use crate::job::{Lesson, Runner};
use crate::level::Level;
use crate::maze::Maze;
use crate::rng::Rng;
use crate::solve::Route;
use crate::words::Text;
use lanes::Lanes;

pub(crate) fn lesson(plan: &Plan) -> Lesson {
    let doors = if plan.loops == 0 { doors::OPEN } else { doors::OPEN.explained(Text::DoorsLoopsLesson) };
    let dead_ends = match plan.dead_ends {
        0 => dead_ends::FILL,
        100 => dead_ends::FILL.explained(Text::DeadEndsNoneLesson),
        _ => dead_ends::FILL.explained(Text::DeadEndsSomeLesson),
    };
    Lesson {
        steps: vec![rooms::PLACE, corridors::DIG, doors, dead_ends, walls::CLEAR, actors::PLAYER],
        legend: &[],
    }
}

/// A dungeon's settings, already checked. Room sides are in tiles, and odd.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    pub width: u32,
    pub height: u32,
    pub room_attempts: u32,
    pub room_min: u32,
    pub room_max: u32,
    pub loops: u32,
    pub dead_ends: u32,
}

pub(crate) struct Dungeon {
    pub level: Level,
    /// The floor as a maze, to walk and measure.
    pub floor: Maze,
    /// From the player to the key, and from there to the locked door.
    pub way_out: [Route; 2],
}

pub(crate) async fn build(
    plan: Plan,
    (algorithm, tuning): (&'static Entry, Tuning),
    mut rng: Rng,
    runner: &mut Runner<'_>,
) -> Dungeon {
    let lanes = Lanes::new(plan.width, plan.height, 1);
    let level = rooms::place(plan, lanes, rng.split(), runner).await;
    let (level, regions) = corridors::dig(level, lanes, algorithm, tuning, rng.split(), runner).await;
    let level = doors::open(level, lanes, regions, plan.loops, rng.split(), runner).await;
    let level = dead_ends::fill(level, plan.dead_ends, rng.split(), runner).await;
    let level = walls::clear(level, runner).await;
    actors::place(level, rng.split(), runner).await
}
