//! The figures that the `stats` format and the page report.

use super::{Document, World};
use crate::base::work::Pace;
use crate::model::solve::{self, Difficulty, Tally};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Statistics {
    /// In a dungeon, the floor tiles.
    pub cells: u32,
    pub tally: Tally,
    pub solution_length: Option<u32>,
    pub longest_path: Option<u32>,
    pub difficulty: Option<Difficulty>,
}

impl Statistics {
    /// The longest path takes longer to find than the maze did to carve, so it must be asked for.
    pub async fn of(world: &World, with_longest_path: bool, pace: &Pace) -> Self {
        let (maze, legs) = (world.maze(), &world.markings.legs);
        let mut statistics = Self {
            cells: maze.grid.count,
            tally: Tally::of(maze, pace).await,
            solution_length: world.solution_length(),
            longest_path: None,
            difficulty: None,
        };
        if !legs.is_empty() {
            statistics.difficulty = Some(Difficulty::measure(maze, legs, pace).await);
        }
        if let Document::Dungeon(document) = &world.document {
            let level = document.level();
            statistics.cells = 0;
            for tile in level.cells() {
                statistics.cells += u32::from(level.tile(tile).is_floor());
                pace.spend(1).await;
            }
            if level.exit.is_some_and(|exit| level.floor_sides(exit).len() == 1) {
                // The way into the locked door is no part of the floor.
                statistics.tally = statistics.tally.without_a_dead_end();
            }
        } else if with_longest_path && world.markings.longest_path.is_some() {
            statistics.longest_path = world.markings.longest_path;
        } else if with_longest_path {
            let may_be_in_pieces = maze.has_loops && world.recipe.map.is_altered();
            let mainland = if may_be_in_pieces { solve::survey(&mut maze.clone(), pace).await } else { None };
            statistics.longest_path =
                Some(solve::longest_path(mainland.as_ref().unwrap_or(maze), pace).await);
        }
        statistics
    }
}
