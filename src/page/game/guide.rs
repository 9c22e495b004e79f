//! The way on from wherever the player is: for a hint, for a ride, and for the mark that points to the goal.

use super::Game;
use crate::base::keyword::keywords;
use crate::model::dungeon::design::Place;
use crate::model::grid::Cell;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

/// A search looks at no more cells than this, so that it never holds the page up.
const MOST_SEARCHED: usize = 250_000;

keywords! {
    /// The solvers that walk, and so can be ridden along with.
    Rider in "riders" { Shortest = "shortest", WallFollower = "wall-follower", DepthFirst = "depth-first" }
}

/// A solver that has taken a game over.
pub(crate) enum Ride {
    /// With the rest of its way.
    Shortest(VecDeque<Place>),
    /// With the steps that it has taken. To take one again is to go round in circles.
    WallFollower(FxHashSet<(Cell, Cell)>),
    /// With the cells that it has reached, each with the one that it came from.
    DepthFirst(FxHashMap<Cell, Cell>),
}

impl Ride {
    /// Only the shortest way knows of a dungeon's keys.
    pub fn new(rider: Rider, game: &Game) -> Self {
        match if game.progress.is_some() { Rider::Shortest } else { rider } {
            Rider::Shortest => Self::Shortest(VecDeque::new()),
            Rider::WallFollower => Self::WallFollower(FxHashSet::default()),
            Rider::DepthFirst => Self::DepthFirst(FxHashMap::from_iter([(game.at(), game.at())])),
        }
    }

    /// `None` if it is lost.
    pub fn next(&mut self, game: &Game) -> Option<Cell> {
        let at = game.at();
        let exits = Vec::from_iter(game.world.maze().exits(at));
        match self {
            Self::Shortest(way) => {
                // A secret door takes one push to find, and another to pass.
                if way.front().is_none_or(|(_, next)| !exits.contains(next)) {
                    *way = game.way_on().into();
                }
                way.pop_front().map(|(_, next)| next)
            }
            Self::WallFollower(taken) => {
                let came_from = game.history.moves().iter().rev().nth(1).map(|step| step.to.1);
                let back = exits.iter().position(|&next| Some(next) == came_from);
                let next = *exits.get(back.map_or(0, |back| (back + 1) % exits.len()))?;
                taken.insert((at, next)).then_some(next)
            }
            Self::DepthFirst(came_from) => match exits.into_iter().find(|next| !came_from.contains_key(next))
            {
                Some(next) => {
                    came_from.insert(next, at);
                    Some(next)
                }
                None => came_from.get(&at).copied().filter(|&back| back != at),
            },
        }
    }
}

impl Game {
    /// The cells to step into, up to the finish or the next key that is needed. Empty if none is found.
    pub fn way_on(&self) -> Vec<Place> {
        let Some(progress) = &self.progress else { return self.way_through_the_maze() };
        let is_a_goal = |place| place == self.ends.1 || progress.has_needed_key_at(place);
        let search =
            |with_secrets| self.search(&|place| progress.steps_from(place, with_secrets), &is_a_goal);
        search(false).or_else(|| search(true)).unwrap_or_default()
    }

    /// In a maze that is too large to search, it leads to the nearest cell of the solution and on along that.
    fn way_through_the_maze(&self) -> Vec<Place> {
        let (maze, solution) = (self.world.maze(), &self.world.markings.legs[0]);
        let is_large = maze.grid.count as usize > MOST_SEARCHED;
        let is_a_goal = |place: Place| place == self.ends.1 || is_large && solution.cells.has(place.1);
        let steps_from = |(_, cell): Place| maze.exits(cell).map(|next| (next, (0, next))).collect();
        let Some(mut way) = self.search(&steps_from, &is_a_goal) else { return Vec::new() };
        let joins_at = way.last().map_or(self.at(), |&(_, cell)| cell);
        if joins_at != self.ends.1.1 {
            let rest = solution.in_order(maze).skip_while(|&cell| cell != joins_at).skip(1);
            way.extend(rest.take(MOST_SEARCHED).map(|cell| (0, cell)));
        }
        way
    }

    /// Breadth first. `steps_from` gives each cell that can be stepped into, with the place that the step ends at.
    fn search(
        &self,
        steps_from: &dyn Fn(Place) -> Vec<(Cell, Place)>,
        is_a_goal: &dyn Fn(Place) -> bool,
    ) -> Option<Vec<Place>> {
        let start = self.place();
        let (mut reached_by, mut queue) =
            (FxHashMap::from_iter([(start, (start, start.1))]), VecDeque::new());
        let mut place = start;
        while !is_a_goal(place) {
            for (cell, end) in steps_from(place) {
                reached_by.entry(end).or_insert_with(|| {
                    queue.push_back(end);
                    (place, cell)
                });
            }
            place = queue.pop_front().filter(|_| reached_by.len() <= MOST_SEARCHED)?;
        }
        let mut way = Vec::new();
        while place != start {
            let (before, cell) = reached_by[&place];
            way.push((before.0, cell));
            place = before;
        }
        way.reverse();
        Some(way)
    }

    /// What to head for on this level: the finish, or in a dungeon the next key, the stairs or the way out.
    pub fn goal(&self) -> Option<Cell> {
        let Some(progress) = &self.progress else { return Some(self.ends.1.1) };
        let key = self.world.solution().find(|&tile| progress.has_needed_key_at((progress.depth, tile)));
        key.or_else(|| self.world.solution().last())
    }
}
