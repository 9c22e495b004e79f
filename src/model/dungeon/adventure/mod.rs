//! Adventures: dungeons of several levels, with a way in, varied rooms and doors, and notes to run them by.
//!
//! A level begins as a classic one with no loops, so that one way leads to each place. Locks are planned on that
//! tree, and loops are only dug between places that are behind the same locks. So every lock guards something.

mod caves;
mod door_kinds;
mod furnishing;
mod locks;
mod loops;
mod network;
mod routes;
mod shapes;
mod stock;
mod straighten;
mod tree;
mod ways_in;
mod widen;

pub(super) use caves::hollow;
#[cfg(any(test, feature = "page"))]
pub(super) use stock::Role;
pub(crate) use stock::{AdventureTheme, Note};
pub(super) use stock::{SIDES, Stocker};

use super::lanes::Lanes;
use super::rooms::First;
use super::{Floor, Premise, actors, corridors, dead_ends, doors, rooms, walls};
use crate::base::error::Result;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::model::generate::{Entry, Tuning};
use crate::model::job::{Runner, Step};
use crate::model::level::PartId;
use furnishing::Furnisher;
use network::Network;
use std::sync::Arc;

use tree::Tree;
use ways_in::Landing;

/// An adventure's settings, already checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AdventureSpec {
    pub levels: u32,
    /// The level that is shown and watched, from 0.
    pub depth: u32,
    pub corridor_width: u32,
    /// These three are percentages.
    pub shaped_rooms: u32,
    pub caves: u32,
    pub secrets: u32,
    /// On each level.
    pub locks: u32,
    pub theme: AdventureTheme,
}

/// The lines of the lesson after the first four, for the stages that the level on show goes through.
pub(super) fn lesson(classic: &super::DungeonSpec, spec: AdventureSpec) -> Vec<Step> {
    let (is_first, is_last) = (spec.depth == 0, spec.depth + 1 == spec.levels);
    let actors = match (is_first, is_last) {
        (true, true) => Text::ActorsAdventureLesson,
        (true, false) => Text::ActorsFirstLevelLesson,
        (false, _) => Text::ActorsLastLevelLesson,
    };
    let stages = [
        (straighten::STRAIGHTEN, true),
        (
            ways_in::ENTRANCE.explained(if spec.levels > 1 {
                Text::WaysStairsLesson
            } else {
                Text::WaysLesson
            }),
            true,
        ),
        (loops::LOOP, classic.loops > 0),
        (widen::WIDEN, spec.corridor_width > 1),
        (shapes::SHAPE, spec.shaped_rooms > 0),
        (caves::ERODE, spec.caves > 0),
        (walls::CLEAR, true),
        (door_kinds::HANG, true),
        (door_kinds::HIDE, spec.secrets > 0),
        (locks::LOCK, spec.locks > 0),
        (actors::PLAYER.explained(actors), is_first || is_last),
        (stock::STOCK, true),
    ];
    stages.into_iter().filter(|&(_, applies)| applies).map(|(step, _)| step).collect()
}

pub(super) async fn build(
    classic: super::DungeonSpec,
    spec: AdventureSpec,
    carving: (&'static Entry, Tuning),
    mut rng: Rng,
    runner: &mut Runner<'_>,
) -> Result<(Vec<Floor>, Premise)> {
    let mut builder = Builder {
        classic,
        spec,
        carving,
        stocker: Stocker::new(spec.theme, spec.levels, rng.split())?,
        landing: None,
    };
    let (mut floors, mut unwatched) = (Vec::new(), Runner::unwatched(runner.pace));
    for depth in 0..spec.levels {
        let floor = if depth == spec.depth {
            builder.level(depth, rng.split(), runner).await
        } else {
            builder.level(depth, rng.split(), &mut unwatched).await
        };
        floors.push(floor);
    }
    Ok((floors, builder.stocker.premise))
}

/// What one level hands on to the next.
struct Builder {
    classic: super::DungeonSpec,
    spec: AdventureSpec,
    carving: (&'static Entry, Tuning),
    stocker: Stocker,
    landing: Option<Landing>,
}

impl Builder {
    async fn level(&mut self, depth: u32, mut rng: Rng, runner: &mut Runner<'_>) -> Floor {
        let Self { classic, spec, carving: (algorithm, tuning), landing, .. } = *self;
        let (lanes, pace) = (Lanes::new(classic.width, classic.height, spec.corridor_width), runner.pace);
        let first = landing.map_or(First::AtTheTop, |landing| First::At(landing.room));

        let level = rooms::place(classic, lanes, first, rng.split(), runner).await;
        let intended = shapes::intend(&level, lanes, spec, rng.split());
        let awkward = shapes::awkward_walls(&level, lanes, &intended);
        let (level, regions) = corridors::dig(level, lanes, algorithm, tuning, rng.split(), runner).await;
        let level = doors::open(level, lanes, regions, &awkward, 0, rng.split(), runner).await;
        let level = dead_ends::fill(level, classic.dead_ends, rng.split(), runner).await;

        let mut network = Network::of(&level, lanes, awkward, pace).await;
        let level = straighten::run(level, &mut network, runner).await;
        let is_last = depth + 1 == spec.levels;
        let (level, ways) = ways_in::open(level, &mut network, landing, is_last, rng.split(), runner).await;
        let mut tree = Tree::of(&network, ways.start, pace).await;
        let mut locks = locks::spec(&network, &tree, &ways, spec.locks, rng.split(), pace).await;
        let level =
            loops::dig(level, &mut network, &mut tree, &mut locks, classic.loops, rng.split(), runner).await;
        let level = widen::run(level, lanes, runner).await;

        let level = shapes::cut(level, &intended, ways.exit, runner).await;
        let level = caves::erode(level, &intended, ways.exit, rng.split(), runner).await;
        let level = walls::clear(level, runner).await;

        let secrets =
            door_kinds::plan_secrets(&network, &tree, &locks, spec.secrets, rng.split(), pace).await;
        let level = door_kinds::hang(level, &network, &locks, &secrets, rng.split(), runner).await;
        let level = door_kinds::hide(level, &network, &secrets, runner).await;
        let mut furnisher = Furnisher::new(&level, &ways, rng.split());
        let level = locks::fit(level, &network, &locks, depth, &mut furnisher, runner).await;
        let level = ways_in::place_actors(level, &ways, &locks, &mut furnisher, runner).await;
        let survey = stock::Survey { network: &network, tree: &tree, locks: &locks, ways: &ways, depth };
        let (level, notes) = self.stocker.stock(level, &survey, &mut furnisher, runner).await;

        self.landing = ways.down;
        let (walkways, way_on) = routes::find(&level, &locks, depth, pace).await;
        Floor {
            id: PartId::default(),
            level: Arc::new(level),
            walkways: Arc::new(walkways),
            way_on: way_on.into(),
            notes,
        }
    }
}
