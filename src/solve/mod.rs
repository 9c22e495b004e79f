//! What can be said about a finished maze: ends, routes, distances, statistics and difficulty.

mod across;
mod check;
mod dead_end_filling;
mod difficulty;
mod distances;
mod ends;
mod gate;
mod route;
mod search;
mod tally;
mod tour;
mod wall_follower;

pub(crate) use across::Course;
pub(crate) use check::{Census, Check, survey};
pub(crate) use difficulty::{Difficulty, Grade};
pub(crate) use distances::Distances;
pub(crate) use ends::{End, Ends, EndsChoice, central_cell, longest_path};
pub(crate) use gate::Gate;
pub(crate) use route::Route;
pub(crate) use tally::Tally;

use crate::job::{Job, Lesson, Runner};
use crate::keyword::keywords;
use crate::maze::Maze;
use crate::words::Text;
use std::sync::Arc;

keywords! {
    /// A way of solving that can be watched.
    Solver {
        None("none", "None"),
        BreadthFirst("breadth-first", "Breadth-first search"),
        AStar("a-star", "A*"),
        WallFollower("wall-follower", "Wall follower"),
        DeadEndFilling("dead-end-filling", "Dead-end filling"),
    }
}

impl Solver {
    pub fn lesson(self) -> Option<Lesson> {
        match self {
            Self::None => None,
            Self::BreadthFirst | Self::AStar => Some(search::lesson(self == Self::AStar)),
            Self::WallFollower => Some(wall_follower::lesson()),
            Self::DeadEndFilling => Some(dead_end_filling::lesson()),
        }
    }

    /// Gives the solver as it ended if it failed to reach the finish.
    pub async fn perform(self, maze: Arc<Maze>, ends: Ends, runner: &mut Runner<'_>) -> Option<Arc<dyn Job>> {
        let bytes = u64::from(maze.grid.count) * 5;
        match self {
            Self::None => {}
            Self::BreadthFirst | Self::AStar => {
                let open = move || Box::new(search::Search::new(maze.clone(), ends, self == Self::AStar));
                runner.run(Text::BusySolving, bytes, open).await;
            }
            Self::WallFollower => {
                let follower = wall_follower::WallFollower::new(maze, ends);
                let follower = runner.run_from(Text::BusySolving, bytes, follower).await;
                if follower.is_lost {
                    return Some(Arc::new(follower));
                }
            }
            Self::DeadEndFilling => {
                let filling = dead_end_filling::Filling::new(maze, ends, runner.pace).await;
                runner.run_from(Text::BusySolving, bytes, filling).await;
            }
        }
        None
    }
}
