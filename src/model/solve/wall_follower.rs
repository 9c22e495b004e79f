//! The wall follower: keep one hand on the wall.

use super::Mud;
use super::solver::{Journey, Outcome, Solving};
use crate::base::bits::Bits;
use crate::base::words::Text;
use crate::model::grid::{Cell, Side};
use crate::model::job::{Board, Cue, Event, Job, Lesson, Mark, Step};
use crate::model::maze::Maze;
use crate::model::workings::Workings;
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
/// Coming round to its own way again gives up the whole loop.
const COME_ROUND: Step = FOLLOW.far_reaching();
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
    /// How many cells it has left.
    left: u32,
    /// From the start to where it stands, without what it has walked back or round.
    way: Vec<Cell>,
    on_way: Bits,
    walked: Bits,
}

impl WallFollower {
    pub fn new(Journey { maze, mud, ends }: Journey) -> Self {
        let walked = Bits::new(maze.lattice().slots());
        let (at, came_by) = (ends.start.cell, ends.start.opening.unwrap_or(0));
        let mut on_way = walked.clone();
        on_way.insert(at);
        Self {
            maze,
            mud,
            left: 0,
            finish: ends.finish.cell,
            at,
            came_by,
            first_move: None,
            is_lost: false,
            way: vec![at],
            on_way,
            walked,
        }
    }
}

impl Job for WallFollower {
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

        self.left += u32::from(!self.walked.has(from));
        self.walked.insert(from);
        (self.at, self.came_by) = (self.maze.beyond(from, side), lattice.back(from, side));
        let len = self.way.len();
        if self.on_way.has(self.at) {
            while let Some(cell) = self.way.pop_if(|cell| *cell != self.at) {
                self.on_way.remove(cell);
            }
        } else {
            self.on_way.insert(self.at);
            self.way.push(self.at);
        }
        let step = if self.way.len() + 1 < len { &COME_ROUND } else { &FOLLOW };
        Some(step.between(from, self.at))
    }

    fn workings(&self, _: u64) -> Workings {
        Workings { counters: self.outcome().counters(), store: None }
    }

    fn board(&self) -> Board<'_> {
        Board::Maze(&self.maze)
    }

    fn mark(&self, cell: Cell) -> Mark {
        if self.on_way.has(cell) {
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
        Outcome {
            visited,
            cost: (self.at == self.finish)
                .then(|| self.way[1..].iter().map(|&cell| self.mud.cost(cell)).sum()),
            is_lost: self.is_lost,
        }
    }
}
