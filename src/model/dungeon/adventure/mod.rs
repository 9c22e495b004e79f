//! Adventures: dungeons of several levels, with a way in, varied rooms and doors, and notes to run them by.
//!
//! A level follows a [plan](plans), or is scattered. A scattered one begins as a classic one with no loops, so that one way leads to each place. Locks are planned on that
//! tree, and loops are only dug between places that are behind the same locks. So every lock guards something.

#[cfg_attr(data_only, path = "no_author.rs")]
mod author;
mod caves;
mod door_kinds;
mod furnishing;
mod locks;
mod loops;
mod narrator;
mod network;
mod plans;
mod routes;
mod shapes;
mod stock;
mod straighten;
mod tree;
mod ways_in;
mod widen;

pub(super) use caves::hollow;
#[cfg(any(test, feature = "page"))]
pub(super) use narrator::{Narrator, furnish};
pub(crate) use narrator::{NarratorSpec, Party, Tables, Tone, read_aloud};
pub(crate) use plans::Plan;
#[cfg(any(test, feature = "page"))]
pub(super) use stock::Role;
pub(super) use stock::SIDES;
pub(crate) use stock::{AdventureTheme, Note};

use super::lanes::Lanes;
use super::rooms::First;
use super::{Floor, Premise, actors, corridors, dead_ends, doors, rooms, walls};
use crate::base::error::Result;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::model::generate::{Entry, Tuning};
use crate::model::grid::{Cell, Side};
use crate::model::job::{Runner, Step};
use crate::model::level::{Level, PartId};
use crate::model::solve::Route;
use author::Author;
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
    pub plan: Plan,
    /// On each level. Only a scattered one may be left to take as many as fall.
    pub rooms: Option<u32>,
}

/// The lines of the lesson for the stages that the level on show goes through, but for a scattered one's first four.
pub(super) fn lesson(classic: &super::DungeonSpec, spec: AdventureSpec) -> Vec<Step> {
    let (is_first, is_last) = (spec.depth == 0, spec.depth + 1 == spec.levels);
    let actors = match (is_first, is_last) {
        (true, true) => Text::ActorsAdventureLesson,
        (true, false) => Text::ActorsFirstLevelLesson,
        (false, _) => Text::ActorsLastLevelLesson,
    };
    let mut stages = if spec.plan == Plan::Scatter {
        vec![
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
        ]
    } else {
        let [spine, branches] = spec.plan.lesson();
        vec![
            (spine, true),
            (branches, true),
            (ways_in::ENTRANCE.explained(Text::PlanWaysLesson), true),
            (plans::SHORT_CUT, classic.loops > 0),
            (plans::LOOP, classic.loops > 0),
            (plans::FLOOD, spec.plan == Plan::Caverns),
        ]
    };
    let gates = if spec.plan == Plan::Scatter { Text::GatesLesson } else { Text::PlanGatesLesson };
    stages.extend([
        (walls::CLEAR, true),
        (door_kinds::HANG.explained(gates), true),
        (door_kinds::HIDE, spec.secrets > 0),
        (locks::LOCK, spec.locks > 0),
        (actors::PLAYER.explained(actors), is_first || is_last),
        (stock::STOCK, true),
    ]);
    stages.into_iter().filter(|&(_, applies)| applies).map(|(step, _)| step).collect()
}

/// With no `narrator`, it has the short notes.
pub(super) async fn build(
    classic: super::DungeonSpec,
    spec: AdventureSpec,
    carving: (&'static Entry, Tuning),
    narrator: Option<&NarratorSpec>,
    mut rng: Rng,
    runner: &mut Runner<'_>,
) -> Result<(Vec<Floor>, Premise)> {
    let author = Author::new(narrator, spec, rng.split())?;
    let heading = plans::heading(classic, spec.plan, &mut rng.clone());
    let mut builder = Builder { classic, spec, carving, author, landing: None };
    let (mut floors, mut unwatched) = (Vec::new(), Runner::unwatched(runner.pace));
    for depth in 0..spec.levels {
        let floor = if depth == spec.depth {
            builder.level((depth, heading), rng.split(), runner).await
        } else {
            builder.level((depth, heading), rng.split(), &mut unwatched).await
        };
        floors.push(floor);
    }
    Ok((floors, builder.author.into_premise()))
}

/// What one level hands on to the next.
struct Builder {
    classic: super::DungeonSpec,
    spec: AdventureSpec,
    carving: (&'static Entry, Tuning),
    author: Author,
    landing: Option<Landing>,
}

impl Builder {
    async fn level(&mut self, (depth, heading): (u32, Side), rng: Rng, runner: &mut Runner<'_>) -> Floor {
        let (level, notes, keys) = if self.spec.plan == Plan::Scatter {
            self.scatter(depth, rng, runner).await
        } else {
            let (level, roles, keys) =
                plans::level(self.classic, self.spec, (depth, heading), rng, runner).await;
            let (level, notes) =
                self.author.stock_plan(level, &roles, (depth, self.spec.levels), runner).await;
            (level, notes, keys)
        };
        let (walkways, mut way_on) = routes::find(&level, &keys, runner.pace).await;
        // A plan's keys can be fetched in either order.
        if let (&[first, second], true) = (&keys[..], self.spec.plan != Plan::Scatter) {
            let (_, other) = routes::find(&level, &[second, first], runner.pace).await;
            way_on = std::cmp::min_by_key(way_on, other, |legs| Route::total_length(legs));
        }
        let note = self.author.level_note(depth);
        Floor {
            id: PartId::default(),
            level: Arc::new(level),
            walkways: Arc::new(walkways),
            way_on: way_on.into(),
            notes,
            note,
        }
    }

    /// A level, its notes, and the keys that the way through must fetch.
    async fn scatter(
        &mut self,
        depth: u32,
        mut rng: Rng,
        runner: &mut Runner<'_>,
    ) -> (Level, Vec<Note>, Vec<Cell>) {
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
        let (level, notes) =
            self.author.stock_scatter(level, &survey, &mut furnisher, spec.levels, runner).await;
        self.landing = ways.down;
        let keys = locks.needed_keys(&level, depth);
        (level, notes, keys)
    }
}
