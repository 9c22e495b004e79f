//! Dungeons.
//!
//! Rooms are dropped at random on the odd rows and columns, and a maze fills the space between them.
//! Doorways then join every room and piece of corridor. Filling the dead ends leaves only the corridors that
//! lead somewhere, and walls that no floor touches are cleared away. Last come a player, a locked door and its key.
//!
//! An [adventure](adventure) has more stages between those, and more levels.

mod actors;
pub(crate) mod adventure;
mod corridors;
mod dead_ends;
mod doors;
mod lanes;
mod rooms;
mod script;
mod walls;

use crate::base::error::Result;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::model::generate::{Entry, Tuning};
use crate::model::job::{Lesson, Runner};
use crate::model::level::Level;
use crate::model::maze::Maze;
use crate::model::solve::Route;
use adventure::Note;
use lanes::Lanes;
use rooms::First;
use std::sync::Arc;

pub(crate) fn lesson(spec: &DungeonSpec) -> Lesson {
    let doors = if spec.loops == 0 || spec.adventure.is_some() {
        doors::OPEN
    } else {
        doors::OPEN.explained(Text::DoorsLoopsLesson)
    };
    let dead_ends = match spec.dead_ends {
        0 => dead_ends::FILL,
        100 => dead_ends::FILL.explained(Text::DeadEndsNoneLesson),
        _ => dead_ends::FILL.explained(Text::DeadEndsSomeLesson),
    };
    let mut steps = vec![rooms::PLACE, corridors::DIG, doors, dead_ends];
    match spec.adventure {
        Some(adventure) => steps.extend(adventure::lesson(spec, adventure)),
        None => steps.extend([walls::CLEAR, actors::PLAYER]),
    }
    Lesson::new(&steps)
}

/// A dungeon's settings, already checked. Room sides are in tiles, and odd.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DungeonSpec {
    pub width: u32,
    pub height: u32,
    pub room_attempts: u32,
    pub room_min: u32,
    pub room_max: u32,
    pub loops: u32,
    pub dead_ends: u32,
    pub adventure: Option<adventure::AdventureSpec>,
}

pub(crate) struct Dungeon {
    /// From the top down.
    pub floors: Vec<Floor>,
    /// Empty unless it is an adventure.
    pub title: String,
    pub hook: String,
}

/// One level, with all that is known of it.
pub(crate) struct Floor {
    pub level: Arc<Level>,
    /// The floor as a maze, to walk and measure.
    pub walkways: Arc<Maze>,
    /// From where it is entered, by each key that is needed, to the stairs down or the way out.
    pub way_on: Arc<[Route]>,
    /// By room number. Empty unless it is an adventure.
    pub notes: Vec<Note>,
}

pub(crate) async fn build(
    spec: DungeonSpec,
    (algorithm, tuning): (&'static Entry, Tuning),
    mut rng: Rng,
    runner: &mut Runner<'_>,
) -> Result<Dungeon> {
    if let Some(adventure) = spec.adventure {
        return adventure::build(spec, adventure, (algorithm, tuning), rng, runner).await;
    }
    let lanes = Lanes::new(spec.width, spec.height, 1);
    let level = rooms::place(spec, lanes, First::Anywhere, rng.split(), runner).await;
    let (level, regions) = corridors::dig(level, lanes, algorithm, tuning, rng.split(), runner).await;
    let level = doors::open(level, lanes, regions, &[], spec.loops, rng.split(), runner).await;
    let level = dead_ends::fill(level, spec.dead_ends, rng.split(), runner).await;
    let level = walls::clear(level, runner).await;
    let floor = actors::place(level, rng.split(), runner).await;
    Ok(Dungeon { floors: vec![floor], title: String::new(), hook: String::new() })
}
