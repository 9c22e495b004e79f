//! The shortest way through a level that takes no secret door.

use super::super::actors::walkways;
use super::locks::Locks;
use crate::base::work::Pace;
use crate::model::grid::Cell;
use crate::model::level::{DoorKind, Feature, KeyId, Level};
use crate::model::maze::Maze;
use crate::model::solve::{Distances, Route};

/// Each key that is needed lies behind the lock before it, so there is only one order to fetch them in.
pub(super) async fn find(level: &Level, locks: &Locks, depth: u32, pace: &Pace) -> (Maze, Vec<Route>) {
    let mut floor = walkways(level, pace).await;
    if let Some(exit) = level.exit {
        level.floor_sides(exit).iter().for_each(|side| floor.open(exit, side));
    }
    let barring = (0..).zip(&locks.list).filter(|(_, lock)| lock.vault.is_none());
    let keys = barring.filter_map(|(index, _)| level.find(Feature::Key(KeyId { depth: depth as u8, index })));
    let goal = level.exit.or_else(|| level.find(Feature::StairsDown));
    let stops = Vec::from_iter(level.arrival().into_iter().chain(keys).chain(level.key).chain(goal));

    let mut legs = Vec::new();
    for leg in stops.windows(2) {
        let mut open = floor.clone();
        for (&tile, feature) in level.features.iter().filter(|(tile, _)| !leg.contains(tile)) {
            // To step on stairs is to take them.
            if matches!(feature, Feature::Door(DoorKind::Secret) | Feature::StairsUp | Feature::StairsDown) {
                shut(&mut open, tile);
            }
        }
        legs.push(Route::down(&Distances::from(leg[0], &open, pace).await, leg[1], &open, pace).await);
    }
    (floor, legs)
}

fn shut(maze: &mut Maze, tile: Cell) {
    for side in 0..4 {
        let edge = maze.lattice().edge(tile, side);
        maze.passages.remove(edge);
    }
}
