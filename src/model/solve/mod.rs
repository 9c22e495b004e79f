//! What can be said about a finished maze: ends, routes, distances, statistics and difficulty.

mod across;
mod check;
mod dead_end_filling;
mod difficulty;
mod distances;
mod ends;
mod floors;
mod gate;
mod moves;
mod mud;
mod route;
mod search;
mod solver;
mod tally;
mod tour;
pub(crate) mod trail;
mod wall_follower;

pub(crate) use across::Course;
pub(crate) use check::{Census, Check, survey};
pub(crate) use difficulty::{Difficulty, Grade};
pub(crate) use distances::Distances;
pub(crate) use ends::{Chosen, EndsChoice, central_cell, longest_path};
pub(crate) use gate::Gate;
pub(crate) use moves::{Attempt, Moves, Stride, Verdict};
pub(crate) use mud::Mud;
pub(crate) use route::Route;
pub(crate) use search::Ties;
pub(crate) use solver::{Journey, Outcome, Solved, Solver};
pub(crate) use tally::Tally;
