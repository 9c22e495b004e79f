//! The solvers that can be watched, and what each has to report.

use super::search::{Search, Strategy};
use super::{Mud, Ties, dead_end_filling, wall_follower};
use crate::base::keyword::keywords;
use crate::base::words::Text;
use crate::model::job::{Job, Lesson, Runner};
use crate::model::maze::{Ends, Maze};
use std::sync::Arc;

/// In a larger maze, a solver's tracks take too much memory to be kept for show.
const MOST_KEPT: u32 = 1_000_000;

keywords! {
    Solver in "solvers" {
        None = "none",
        BreadthFirst = "breadth-first",
        DepthFirst = "depth-first",
        Dijkstra = "dijkstra",
        Greedy = "greedy",
        AStar = "a-star",
        WallFollower = "wall-follower",
        DeadEndFilling = "dead-end-filling",
    }
}

/// What a solver is asked to solve.
#[derive(Clone)]
pub(crate) struct Journey {
    pub maze: Arc<Maze>,
    pub mud: Mud,
    pub ends: Ends,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub visited: u32,
    /// Of entering each cell of the way found. `None` if it has not found one way.
    pub cost: Option<u32>,
    /// Whether it gave up, whatever way there may be.
    pub is_lost: bool,
}

pub(super) trait Solving: Job {
    /// So far.
    fn outcome(&self) -> Outcome;
}

/// A solver that has ended.
pub(crate) struct Solved {
    pub outcome: Outcome,
    pub tracks: Option<Arc<dyn Job>>,
}

impl Outcome {
    pub(super) fn counters(self) -> Vec<(Text, u64)> {
        let cost = self.cost.map(|cost| (Text::CostFound, cost.into()));
        [(Text::CellsVisited, self.visited.into())].into_iter().chain(cost).collect()
    }
}

impl Solver {
    fn strategy(self) -> Option<Strategy> {
        match self {
            Self::BreadthFirst => Some(Strategy::BreadthFirst),
            Self::DepthFirst => Some(Strategy::DepthFirst),
            Self::Dijkstra => Some(Strategy::Dijkstra),
            Self::Greedy => Some(Strategy::Greedy),
            Self::AStar => Some(Strategy::AStar),
            Self::None | Self::WallFollower | Self::DeadEndFilling => None,
        }
    }

    pub fn lesson(self) -> Option<Lesson> {
        match self {
            Self::WallFollower => Some(wall_follower::lesson()),
            Self::DeadEndFilling => Some(dead_end_filling::lesson()),
            _ => self.strategy().map(Strategy::lesson),
        }
    }

    /// What it is good for, in a sentence or two.
    pub fn idea(self) -> Option<Text> {
        Some(match self {
            Self::None => return None,
            Self::BreadthFirst => Text::BreadthIdea,
            Self::DepthFirst => Text::DepthIdea,
            Self::Dijkstra => Text::DijkstraIdea,
            Self::Greedy => Text::GreedyIdea,
            Self::AStar => Text::AStarIdea,
            Self::WallFollower => Text::FollowerIdea,
            Self::DeadEndFilling => Text::FillingIdea,
        })
    }

    pub async fn perform(self, journey: Journey, ties: Ties, runner: &mut Runner<'_>) -> Option<Solved> {
        let cells = journey.maze.grid.count;
        let bytes = u64::from(cells) * 10;
        Some(match self {
            Self::WallFollower => {
                let follower = wall_follower::WallFollower::new(journey);
                Solved::by(runner.run_from(Text::BusySolving, bytes, follower).await, cells)
            }
            Self::DeadEndFilling => {
                let filling = dead_end_filling::Filling::new(journey, runner.pace).await;
                Solved::by(runner.run_from(Text::BusySolving, bytes, filling).await, cells)
            }
            _ => {
                let strategy = self.strategy()?;
                let open = move || Box::new(Search::new(journey.clone(), strategy, ties));
                Solved::by(*runner.run(Text::BusySolving, bytes, open).await, cells)
            }
        })
    }
}

impl Solved {
    fn by(solver: impl Solving, cells: u32) -> Self {
        let outcome = solver.outcome();
        Self { outcome, tracks: (outcome.is_lost || cells <= MOST_KEPT).then(|| Arc::new(solver) as _) }
    }
}
