//! From a direction, a tap or a finger's place to the steps that the player means. Each goes through [`Game::go`].

use super::Game;
use crate::base::path::{heading, unit};
use crate::base::sorting::sort_by_number;
use crate::model::grid::Cell;
use kurbo::{Point, Vec2};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// The most steps that one swipe takes.
const LONGEST_RUN: usize = 400;
/// A way is taken for a direction if the cosine between them is above this.
const LEAST_LIKENESS: f64 = 0.35;
/// How far a traced line may stray from the passage, and how often it is looked at, in cells.
const TRACING_REACH: f64 = 1.3;
const TRACING_STRIDE: f64 = 0.2;
/// How near it must come to a cell for the player to back out of a side passage and go there.
const SLIP_REACH: f64 = 0.4;
/// A cell must be this much nearer to the finger than the player is, so that a shaking hand takes no steps.
const STEADINESS: f64 = 0.2;
/// Enough to round a corner that the finger cuts.
const STEPS_AT_ONCE: usize = 3;

impl Game {
    fn direction_of(&self, next: Cell) -> Vec2 {
        unit(self.centre(next) - self.centre(self.at()))
    }

    /// The cells next to a cell, on its own floor.
    pub fn exits_on_the_floor(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let maze = self.world.maze();
        maze.sides_on_its_floor(cell).iter().map(move |side| maze.beyond(cell, side))
    }

    /// Each way on, with a point of the compass of its own, from 0 for `up` to 7. So eight keys can take any of them.
    pub fn ways(&self, up: f64) -> Vec<(Cell, usize)> {
        let mut pairs = Vec::new();
        for next in self.exits_on_the_floor(self.at()) {
            let likeness = |point: usize| self.direction_of(next).dot(heading(up + point as f64 / 8.0));
            pairs.extend((0..8).map(|point| (next, point, (1000.0 * (2.0 - likeness(point))) as u64)));
        }
        sort_by_number(&mut pairs, |&(.., unlikeness)| unlikeness);
        let mut ways: Vec<(Cell, usize)> = Vec::new();
        for (next, point, _) in pairs {
            if ways.iter().all(|way| way.0 != next && way.1 != point) {
                ways.push((next, point));
            }
        }
        sort_by_number(&mut ways, |&(_, point)| point as u64);
        ways
    }

    /// Takes the passage that best matches a direction, if any does.
    pub fn step(&mut self, direction: Vec2) -> bool {
        let likeness = |next: Cell| self.direction_of(next).dot(unit(direction));
        let ways = self.exits_on_the_floor(self.at()).filter(|&next| likeness(next) > LEAST_LIKENESS);
        ways.max_by_key(|&next| (likeness(next) * 1000.0) as i32).is_some_and(|next| self.go(next))
    }

    /// The same for one of the eight keys.
    pub fn step_by_key(&mut self, direction: Vec2) -> bool {
        let is_its_own =
            |&(_, point): &(Cell, usize)| heading(point as f64 / 8.0).dot(unit(direction)) > 0.99;
        match self.ways(0.0).into_iter().find(is_its_own) {
            Some((next, _)) => self.go(next),
            None => self.step(direction),
        }
    }

    /// Sets off in a direction, and follows the passage to the next junction, dead end or stairs.
    pub fn run(&mut self, direction: Vec2) {
        let mut behind = self.place();
        if !self.step(direction) {
            return;
        }
        for _ in 0..LONGEST_RUN {
            if self.gap_between(behind, self.place()).is_none() {
                break;
            }
            let (at, maze) = (self.at(), self.world.maze());
            let onward = self.progress.as_ref().and_then(|progress| progress.straight_on(behind.1, at));
            let round_a_bend =
                || maze.exits(at).find(|&next| next != behind.1 && maze.open_sides(at).len() == 2);
            let next = onward.or_else(round_a_bend);
            behind = self.place();
            if !next.is_some_and(|next| self.go(next)) {
                break;
            }
        }
    }

    /// Walks to a tile by the shortest way that the player can know of, and says whether there was one nearby.
    pub fn walk_to(&mut self, target: Cell) -> bool {
        let is_open = |tile: Cell| {
            let Some(progress) = &self.progress else { return true };
            (!self.fog || progress.sight().seen.has(tile))
                && (tile == target || progress.can_be_crossed(tile))
        };
        let (mut toward, mut queue) = (FxHashMap::from_iter([(target, target)]), VecDeque::from([target]));
        while toward.len() < 20_000
            && !toward.contains_key(&self.at())
            && let Some(tile) = queue.pop_front()
        {
            if !is_open(tile) {
                continue;
            }
            for next in self.world.maze().exits(tile) {
                toward.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    tile
                });
            }
        }
        let is_reachable = toward.contains_key(&self.at());
        // Stairs may come out anywhere, and there the walk ends.
        while is_reachable && self.at() != target {
            let next = (self.place().0, toward[&self.at()]);
            if !self.go(next.1) || self.place() != next {
                break;
            }
        }
        is_reachable
    }

    /// Follows a line that is drawn over the map, as far as the passages do.
    pub fn trace(&mut self, from: Point, to: Point) {
        let (samples, depth) =
            ((from.distance(to) / TRACING_STRIDE).ceil().clamp(1.0, 2000.0), self.place().0);
        for sample in 1..=samples as u32 {
            let mut best = (f64::MAX, Vec::new());
            self.find_way_to(from.lerp(to, f64::from(sample) / samples), &mut vec![self.at()], &mut best);
            if !best.1.into_iter().all(|next| self.go(next)) || self.place().0 != depth {
                return;
            }
        }
    }

    /// Whether a point is in a cell a few steps along the passage.
    pub fn follows_a_finger_to(&self, finger: Point) -> bool {
        let mut best = (f64::MAX, Vec::new());
        self.find_way_to(finger, &mut vec![self.at()], &mut best);
        best.1.last().is_some_and(|&cell| self.world.maze().grid.cell_at(finger) == Some(cell))
    }

    /// Tries each step beyond `way` that leads toward the finger, and keeps the way that ends nearest to it.
    /// None leads away round a wall, so a finger that crosses one is not followed.
    fn find_way_to(&self, finger: Point, way: &mut Vec<Cell>, best: &mut (f64, Vec<Cell>)) {
        let (distance, last) = (|cell: Cell| self.centre(cell).distance(finger), way[way.len() - 1]);
        if way.len() > 1 {
            let (maze, is_after_a_slip) = (self.world.maze(), distance(way[1]) >= distance(way[0]));
            // After a slip the finger must be well inside the cell that it means, and not just passing under it.
            let is_near = if is_after_a_slip {
                distance(last) < SLIP_REACH && !maze.is_crossing(last)
            } else {
                distance(last) < TRACING_REACH || maze.grid.cell_at(finger) == Some(last)
            };
            let gain = STEADINESS * self.centre(last).distance(self.centre(way[0])).min(1.0);
            if is_near && distance(last) < (distance(way[0]) - gain).min(best.0) {
                *best = (distance(last), way[1..].into());
            }
            let is_an_end = self.progress.as_ref().is_some_and(|progress| !progress.can_be_crossed(last));
            if is_an_end || way.len() > STEPS_AT_ONCE {
                return;
            }
        }
        for next in self.exits_on_the_floor(last) {
            let undoes_a_slip = way.len() == 1 && self.history.behind() == Some((self.place().0, next));
            if (distance(next) < distance(last) || undoes_a_slip) && !way.contains(&next) {
                way.push(next);
                self.find_way_to(finger, way, best);
                way.pop();
            }
        }
    }
}
