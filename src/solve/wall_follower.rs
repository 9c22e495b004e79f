//! The wall follower: keep one hand on the wall.

use super::Ends;
use crate::bits::Bits;
use crate::grid::{Cell, Side};
use crate::job::{Board, Cue, Event, Lesson, Machine, Mark, Step};
use crate::maze::Maze;
use crate::words::Text;
use std::sync::Arc;

pub(super) fn lesson() -> Lesson {
    Lesson {
        steps: vec![FOLLOW],
        legend: &[(Mark::Active, Text::KeyWalked), (Mark::Dropped, Text::KeyWalkedBack)],
    }
}

const FOLLOW: Step = Step::new("follow", Text::Follow, Text::FollowerFollowLesson)
    .saying(Text::FollowerFollowAt)
    .doing(Text::FollowerFollowDoing);
const LOST: Step = FOLLOW
    .variant("lost")
    .saying(Text::FollowerLostAt)
    .doing(Text::FollowerLostAt)
    .shown(Cue::Rejection, 120);

#[derive(Clone)]
pub(super) struct WallFollower {
    maze: Arc<Maze>,
    finish: Cell,
    at: Cell,
    came_by: Side,
    first_move: Option<(Cell, Side)>,
    pub is_lost: bool,
    /// Edges walked an odd number of times.
    outbound: Bits,
    walked: Bits,
}

impl WallFollower {
    pub fn new(maze: Arc<Maze>, ends: Ends) -> Self {
        let Maze { passages: outbound, .. } = Maze::walled(maze.grid.clone());
        let walked = Bits::new(maze.lattice().slots());
        let (at, came_by) = (ends.start.cell, ends.start.opening.unwrap_or(0));
        Self {
            maze,
            finish: ends.finish.cell,
            at,
            came_by,
            first_move: None,
            is_lost: false,
            outbound,
            walked,
        }
    }
}

impl Machine for WallFollower {
    fn step(&mut self) -> Option<Event> {
        if self.at == self.finish || self.is_lost {
            return None;
        }
        let (lattice, from) = (self.maze.lattice(), self.at);
        let open = self.maze.open_sides(from);
        let side = if open.is_empty() { 0 } else { open.after(self.came_by) };
        if open.is_empty() || self.first_move == Some((from, side)) {
            self.is_lost = true;
            return Some(LOST.at(from));
        }
        self.first_move.get_or_insert((from, side));
        self.outbound.toggle(lattice.edge(from, side));
        if self.maze.mouths(from).has(side) {
            // A tunnel passes under two walls.
            self.outbound.toggle(lattice.edge(lattice.across(from, side), side));
        }
        self.walked.insert(from);
        (self.at, self.came_by) = (self.maze.beyond(from, side), lattice.back(from, side));
        Some(FOLLOW.between(from, self.at))
    }

    fn board(&self) -> Board<'_> {
        Board::Maze(&self.maze)
    }

    fn mark(&self, cell: Cell) -> Mark {
        let outbound = self.maze.lattice().sides_on(cell, &self.outbound);
        if outbound.0 & self.maze.open_sides(cell).0 != 0 {
            Mark::Active
        } else if self.walked.has(cell) {
            Mark::Dropped
        } else {
            Mark::Plain
        }
    }
}
