//! The wall follower: keep one hand on the wall.

use super::Mud;
use super::solver::{Journey, Outcome, Solving};
use crate::bits::Bits;
use crate::grid::{Cell, Side};
use crate::job::{Board, Cue, Event, Lesson, Machine, Mark, Step};
use crate::maze::Maze;
use crate::words::Text;
use crate::workings::Workings;
use std::sync::Arc;

pub(super) fn lesson() -> Lesson {
    let lines = [
        (0, Text::CodeHandOnWall),
        (0, Text::CodeUntilFinish),
        (1, Text::CodeTurnLeftmost),
        (1, Text::CodeIfFirstMove),
        (1, Text::CodeStepThatWay),
    ];
    let lesson = Lesson::new(&[FOLLOW])
        .with_legend(&[(Mark::Active, Text::KeyWalked), (Mark::Dropped, Text::KeyWalkedBack)]);
    lesson.with_program(&lines, Text::FollowerCosts)
}

const FOLLOW: Step = Step::new("follow", Text::Follow, Text::FollowerFollowLesson)
    .saying(Text::FollowerFollowAt)
    .doing(Text::FollowerFollowDoing)
    .running(Text::CodeStepThatWay)
    .also_running(&[Text::CodeTurnLeftmost, Text::CodeIfFirstMove]);
const LOST: Step = FOLLOW
    .variant("lost")
    .saying(Text::FollowerLostAt)
    .doing(Text::FollowerLostAt)
    .running(Text::CodeIfFirstMove)
    .shown(Cue::Rejection, 120);

#[derive(Clone)]
pub(super) struct WallFollower {
    maze: Arc<Maze>,
    mud: Mud,
    finish: Cell,
    at: Cell,
    came_by: Side,
    first_move: Option<(Cell, Side)>,
    is_lost: bool,
    /// The cells that it has left, and the cost of its way without what it has walked back.
    left: u32,
    cost: u32,
    /// Edges walked an odd number of times.
    outbound: Bits,
    walked: Bits,
}

impl WallFollower {
    pub fn new(Journey { maze, mud, ends }: Journey) -> Self {
        let Maze { passages: outbound, .. } = Maze::walled(maze.grid.clone());
        let walked = Bits::new(maze.lattice().slots());
        let (at, came_by) = (ends.start.cell, ends.start.opening.unwrap_or(0));
        Self {
            maze,
            mud,
            left: 0,
            cost: 0,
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
        self.left += u32::from(!self.walked.has(from));
        self.walked.insert(from);
        (self.at, self.came_by) = (self.maze.beyond(from, side), lattice.back(from, side));
        let goes_on = self.outbound.has(lattice.edge(from, side));
        self.cost =
            if goes_on { self.cost + self.mud.cost(self.at) } else { self.cost - self.mud.cost(from) };
        Some(FOLLOW.between(from, self.at))
    }

    fn workings(&self, _: u64) -> Workings {
        Workings { counters: self.outcome().counters(), store: None }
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

impl Solving for WallFollower {
    fn outcome(&self) -> Outcome {
        let visited = self.left + u32::from(!self.walked.has(self.at));
        Outcome { visited, cost: (self.at == self.finish).then_some(self.cost), is_lost: self.is_lost }
    }
}
