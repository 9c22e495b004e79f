//! Walking a finished maze or dungeon.

mod save;
mod sight;

pub(crate) use save::storage_key;
pub(crate) use sight::REACH as SIGHT_REACH;

use crate::draw::Sight;
use crate::grid::Cell;
use crate::path::unit;
use crate::world::World;
use kurbo::Vec2;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// The most steps that one tap takes, and how many are remembered for the trail.
const LONGEST_RUN: usize = 400;

pub(crate) struct Game {
    world: World,
    /// Where the player has lately been, ending with where they are.
    pub trail: VecDeque<Cell>,
    pub steps: u32,
    pub milliseconds: f64,
    pub has_key: bool,
    /// The last move was into the locked door.
    pub is_barred: bool,
    /// In a dungeon.
    pub sight: Option<Sight>,
    pub fog: bool,
}

impl Game {
    /// `None` if the world has no ends.
    pub fn new(world: &World, fog: bool) -> Option<Self> {
        let trail = VecDeque::from([world.markings.legs.first()?.from]);
        let sight = world.map.level.as_deref().map(sight::blind);
        let world = world.clone();
        let mut game =
            Self { world, trail, steps: 0, milliseconds: 0.0, has_key: false, is_barred: false, sight, fog };
        game.look();
        Some(game)
    }

    pub fn at(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }

    fn goal(&self) -> Option<Cell> {
        self.world
            .map
            .level
            .as_ref()
            .map_or(self.world.markings.ends.map(|ends| ends.finish.cell), |level| level.exit)
    }

    pub fn is_won(&self) -> bool {
        Some(self.at()) == self.goal()
    }

    pub fn fewest_steps(&self) -> u32 {
        self.world.solution_length().map_or(0, |cells| cells - 1)
    }

    /// Takes the passage that best matches a direction, if any does.
    pub fn step(&mut self, direction: Vec2) -> bool {
        let (maze, at) = (&self.world.map.maze, self.at());
        let centre = maze.lattice().centre(at);
        let likeness =
            |next: Cell| (unit(maze.lattice().centre(next) - centre).dot(unit(direction)) * 1000.0) as i32;
        let next = maze.exits(at).filter(|&next| likeness(next) > 350).max_by_key(|&next| likeness(next));
        next.is_some_and(|next| self.enter(next))
    }

    /// Sets off in a direction, and follows the passage to the next junction or dead end.
    pub fn run(&mut self, direction: Vec2) -> bool {
        let mut behind = self.at();
        if !self.step(direction) {
            return false;
        }
        for _ in 0..LONGEST_RUN {
            let (at, maze) = (self.at(), &self.world.map.maze);
            if maze.open_sides(at).len() != 2 {
                break;
            }
            let onward = maze.exits(at).find(|&next| next != behind);
            if !onward.is_some_and(|next| self.enter(next)) {
                break;
            }
            behind = at;
        }
        true
    }

    /// Walks to a tile by the shortest way that the player can know of, and says whether there was one nearby.
    pub fn walk_to(&mut self, target: Cell) -> bool {
        let is_known = |tile: Cell| !self.fog || self.sight.as_ref().is_none_or(|sight| sight.seen.has(tile));
        let (mut toward, mut queue) = (FxHashMap::from_iter([(target, target)]), VecDeque::from([target]));
        while toward.len() < 20_000
            && !toward.contains_key(&self.at())
            && let Some(tile) = queue.pop_front()
        {
            if !is_known(tile) {
                continue;
            }
            for next in self.world.map.maze.exits(tile) {
                toward.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    tile
                });
            }
        }
        let is_reachable = toward.contains_key(&self.at());
        while is_reachable && self.at() != target && self.enter(toward[&self.at()]) {}
        is_reachable
    }

    fn enter(&mut self, next: Cell) -> bool {
        let level = self.world.map.level.as_deref();
        self.is_barred = !self.has_key && level.is_some_and(|level| level.exit == Some(next));
        if self.is_barred || self.is_won() {
            return false;
        }
        self.has_key |= level.is_some_and(|level| level.key == Some(next));
        self.steps = self.steps.saturating_add(1);
        self.trail.push_back(next);
        if self.trail.len() > LONGEST_RUN {
            self.trail.pop_front();
        }
        self.look();
        true
    }

    fn look(&mut self) {
        let at = self.at();
        if let (Some(sight), Some(level)) = (&mut self.sight, &self.world.map.level) {
            sight::look(level, at, sight);
        }
    }
}
