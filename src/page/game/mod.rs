//! Walking a finished maze or dungeon. It is the same game from above and from inside.

mod ghost;
mod guide;
mod history;
mod progress;
mod rounds;
mod save;
mod sight;
mod steering;

pub(crate) use ghost::Ghost;
pub(crate) use guide::{Ride, Rider};
pub(crate) use history::History;
pub(crate) use progress::{DungeonProgress, News};
pub(crate) use rounds::{Round, date};
pub(crate) use sight::REACH as SIGHT_REACH;

use crate::make::world::World;
use crate::model::dungeon::design::Place;
use crate::model::grid::Cell;
use crate::model::level::KeyId;
use crate::model::maze::Maze;
use crate::model::solve::Route;
use kurbo::Point;
use serde::{Deserialize, Serialize};

/// The most that the player has leant on.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Help {
    #[default]
    None,
    Hint,
    Ride,
}

pub(crate) struct Game {
    /// On the level that the player is on.
    world: World,
    /// Where it begins, and where it is won. A maze has only level 0.
    ends: (Place, Place),
    pub history: History,
    pub steps: u32,
    /// Those of them that were taken with no view of the whole map.
    pub blind_steps: u32,
    pub milliseconds: f64,
    pub help: Help,
    /// In a dungeon.
    pub progress: Option<DungeonProgress>,
    /// A dungeon is in fog, or a maze in the dark.
    pub fog: bool,
    /// It was begun against a ghost.
    pub is_a_race: bool,
    /// The player has left it, so it waits to be asked for.
    pub is_put_aside: bool,
}

impl Game {
    pub const MOST_STARS: u8 = 3;

    /// `None` if the world has no ends, or no way between them.
    pub fn new(world: &World, fog: bool) -> Option<Self> {
        let ends @ (start, _) = match world.document.dungeon() {
            Some(document) => document.dungeon.ends?,
            None => ((0, world.markings.legs.first()?.from), (0, world.markings.ends?.finish.cell)),
        };
        let mut game = Self {
            world: world.on_level(start.0),
            ends,
            history: History::starting_at(start),
            steps: 0,
            blind_steps: 0,
            milliseconds: 0.0,
            help: Help::None,
            progress: world
                .document
                .dungeon()
                .map(|document| DungeonProgress::new(document.dungeon.clone(), start)),
            fog,
            is_a_race: false,
            is_put_aside: false,
        };
        game.look();
        Some(game)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn place(&self) -> Place {
        self.history.last().to
    }

    pub fn finish(&self) -> Place {
        self.ends.1
    }

    pub fn at(&self) -> Cell {
        self.place().1
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.world.maze().lattice().centre(cell)
    }

    /// The middle of the gap that a step on this level goes through. A step by stairs has none.
    pub fn gap_between(&self, from: Place, to: Place) -> Option<Point> {
        let maze = self.world.maze();
        if from.0 != to.0 || from.0 != self.place().0 {
            return None;
        }
        let side = maze.sides_on_its_floor(from.1).iter().find(|&side| maze.beyond(from.1, side) == to.1)?;
        Some(maze.lattice().wall(from.1, side).at(0.5))
    }

    /// Counts the times that the picture of a dungeon has changed other than by sight.
    pub fn changes(&self) -> u32 {
        self.progress.as_ref().map_or(0, |progress| progress.changes)
    }

    pub fn is_in_the_dark(&self) -> bool {
        self.fog && self.progress.is_none()
    }

    pub fn key_count(&self) -> usize {
        self.progress.as_ref().map_or(0, |progress| progress.keys.len() + usize::from(progress.has_key))
    }

    pub fn key_name(&self, key: KeyId) -> String {
        self.world.key_name(key)
    }

    pub fn is_won(&self) -> bool {
        self.place() == self.ends.1
    }

    /// In a dungeon, with no secret door if there is such a way.
    pub fn fewest_steps(&self) -> u32 {
        match self.world.document.floors() {
            [] => self.world.fewest_steps().unwrap_or(0),
            floors => floors.iter().map(|floor| Route::total_length(&floor.way_on).saturating_sub(1)).sum(),
        }
    }

    /// A blind step counts half, and four steps are free.
    pub fn stars_for_the_steps(&self) -> u8 {
        let counted = f64::from(self.steps) - f64::from(self.blind_steps) / 2.0 - 4.0;
        match counted / f64::from(self.fewest_steps().max(1)) {
            ..=1.1 => Self::MOST_STARS,
            ..=1.75 => 2,
            _ => 1,
        }
    }

    /// Of a game that is won.
    pub fn stars(&self) -> u8 {
        match self.help {
            Help::None => self.stars_for_the_steps(),
            Help::Hint => self.stars_for_the_steps().min(2),
            Help::Ride => 0,
        }
    }

    /// Counts the time that the latest steps took.
    pub fn count_time(&mut self, steps: u32, milliseconds: f64) {
        self.milliseconds += milliseconds;
        self.history.delay(steps as usize, milliseconds);
    }

    /// In a maze, where the stairs that the player stands on lead.
    pub fn landing(&self) -> Option<Cell> {
        self.world.maze().landing(self.at())
    }

    /// Their letter, and the floor that they lead to, from 1.
    pub fn stairs_here(&self) -> Option<(&'static str, u32)> {
        let floor = self.world.maze().grid.graph()?.floor_of(self.landing()?);
        Some((Maze::letter_of(self.flight_at(self.at())?), floor + 1))
    }

    /// The place among a maze's stairs of those that are on a cell.
    pub fn flight_at(&self, cell: Cell) -> Option<usize> {
        self.world.maze().stairs().position(|(lower, upper)| lower == cell || upper == cell)
    }

    pub fn take_stairs(&mut self) -> bool {
        self.landing().is_some_and(|landing| self.go(landing))
    }

    /// Steps into a cell, and says whether it could. This is the only way to move, and it passes no wall.
    pub fn go(&mut self, next: Cell) -> bool {
        let from = self.at();
        if self.is_won() || !self.world.maze().exits(from).any(|exit| exit == next) {
            return false;
        }
        let entered = match &mut self.progress {
            Some(progress) => progress.enter(from, next).map(|tile| (progress.depth, tile)),
            None => Some((0, next)),
        };
        if let Some(place) = entered {
            if place.0 != self.place().0 {
                self.world = self.world.on_level(place.0);
            }
            self.steps = self.steps.saturating_add(1);
            self.history.push(place, self.milliseconds);
        }
        self.look();
        entered.is_some()
    }

    fn look(&mut self) {
        let at = self.at();
        if let Some(progress) = &mut self.progress {
            progress.look(at);
        }
    }
}
