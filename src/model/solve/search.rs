//! Five searches, which differ only in which waiting cell comes next, and in when a second way to a cell is taken.

use super::solver::{Journey, Outcome, Solving};
use crate::base::bits::Bits;
use crate::base::words::{Phrase, Text};
use crate::base::work::grow;
use crate::model::grid::{Cell, Side};
use crate::model::job::{Board, Cue, Event, Job, Lesson, Mark, Step};
use crate::model::workings::{self, Entry, Figures, Spot, Store, Workings};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Strategy {
    BreadthFirst,
    DepthFirst,
    Dijkstra,
    Greedy,
    AStar,
}

/// Which of the cells that are equally near a breadth-first search takes next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Ties {
    /// As a queue has it.
    #[default]
    FirstComeFirst,
    /// The last in reading order. Traces of the first version have that.
    ByCell,
}

/// One round of a search's loop, as its lesson tells it.
struct Round {
    /// When no neighbour is new, and when some begins to wait.
    barren: Step,
    fruitful: Step,
    costs: Text,
}

impl Round {
    /// The last two of `lines` run only for a neighbour that begins to wait.
    const fn new(step: Step, lines: &'static [Text], costs: Text) -> Self {
        Self {
            barren: step.running(lines[0]).also_running(lines.split_at(lines.len() - 2).0),
            fruitful: step.running(lines[lines.len() - 1]).also_running(lines),
            costs,
        }
    }
}

const fn searching(lesson: Text, narration: Text, doing: Text) -> Step {
    Step::new("search", Text::Search, lesson).saying(narration).doing(doing).shown(Cue::Pulse, 1)
}

const NEAREST: Round = Round::new(
    searching(Text::SearchNearestLesson, Text::SearchNearestAt, Text::SearchNearestDoing),
    &[
        Text::CodeTakeNearest,
        Text::CodeIfFinish,
        Text::CodeForEachUnseen,
        Text::CodeNoteParent,
        Text::CodeQueueIt,
    ],
    Text::BreadthCosts,
);
const NEWEST: Round = Round::new(
    searching(Text::SearchNewestLesson, Text::SearchNewestAt, Text::SearchNewestDoing),
    &[
        Text::CodeTakeNewest,
        Text::CodeIfFinish,
        Text::CodeForEachUnsearched,
        Text::CodeNoteParent,
        Text::CodePushIt,
    ],
    Text::DepthCosts,
);
const CHEAPEST: Round = Round::new(
    searching(Text::SearchCheapestLesson, Text::SearchCheapestAt, Text::SearchCheapestDoing),
    &[
        Text::CodeTakeCheapest,
        Text::CodeIfFinish,
        Text::CodeForEachNeighbour,
        Text::CodeNewCost,
        Text::CodeIfCheaper,
        Text::CodeNoteParent,
        Text::CodeWaitByCost,
    ],
    Text::DijkstraCosts,
);
const CLOSEST: Round = Round::new(
    searching(Text::SearchClosestLesson, Text::SearchClosestAt, Text::SearchClosestDoing),
    &[
        Text::CodeTakeClosest,
        Text::CodeIfFinish,
        Text::CodeForEachUnseen,
        Text::CodeNoteParent,
        Text::CodeWaitByEstimate,
    ],
    Text::GreedyCosts,
);
const LIKELIEST: Round = Round::new(
    searching(Text::SearchLikeliestLesson, Text::SearchLikeliestAt, Text::SearchLikeliestDoing),
    &[
        Text::CodeTakeLikeliest,
        Text::CodeIfFinish,
        Text::CodeForEachNeighbour,
        Text::CodeNewCost,
        Text::CodeIfCheaper,
        Text::CodeNoteParent,
        Text::CodeWaitBySum,
    ],
    Text::AStarCosts,
);
const ARRIVE: Step = Step::new("search", Text::Arrive, Text::SearchArriveLesson)
    .saying(Text::SearchArriveAt)
    .doing(Text::SearchArriveDoing)
    .running(Text::CodeIfFinish)
    .shown(Cue::Pulse, 30)
    .far_reaching();

const LEGEND: &[(Mark, Text)] = &[
    (Mark::Active, Text::KeySearched),
    (Mark::Frontier, Text::KeyWaiting),
    (Mark::Found, Text::KeyWayFound),
];

impl Strategy {
    fn round(self) -> &'static Round {
        match self {
            Self::BreadthFirst => &NEAREST,
            Self::DepthFirst => &NEWEST,
            Self::Dijkstra => &CHEAPEST,
            Self::Greedy => &CLOSEST,
            Self::AStar => &LIKELIEST,
        }
    }

    pub fn lesson(self) -> Lesson {
        let Round { fruitful, costs, .. } = self.round();
        let (mut lines, mut depth) = (vec![(0, Text::CodeStartWaits), (0, Text::CodeWhileWaiting)], 1);
        for &line in fruitful.other_lines {
            lines.push((depth, line));
            depth += u8::from(matches!(
                line,
                Text::CodeForEachUnseen
                    | Text::CodeForEachUnsearched
                    | Text::CodeForEachNeighbour
                    | Text::CodeIfCheaper
            ));
        }
        Lesson::new(&[*fruitful, ARRIVE]).with_legend(LEGEND).with_program(&lines, *costs)
    }

    fn heeds_mud(self) -> bool {
        matches!(self, Self::Dijkstra | Self::AStar)
    }
}

/// The greatest comes next: that of least rank, then that which has come furthest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    rank: Reverse<u32>,
    so_far: u32,
    cell: Cell,
}

#[derive(Clone)]
pub(super) struct Search {
    journey: Journey,
    strategy: Strategy,
    ties: Ties,
    /// A queue or a stack is a heap too, by the right rank. An entry stays in it when a better one replaces it.
    heap: BinaryHeap<Waiting>,
    pushed: u32,
    /// By cell: the cost of the way there, or its steps for a search that is blind to mud, and the side that it came by.
    so_far: Vec<u32>,
    came_by: Vec<Side>,
    seen: Bits,
    searched: Bits,
    waiting: u32,
    most_waiting: u32,
    outcome: Outcome,
    pub way: Option<Bits>,
}

impl Search {
    pub fn new(journey: Journey, strategy: Strategy, ties: Ties) -> Self {
        let (slots, start) = (journey.maze.lattice().slots(), journey.ends.start.cell);
        let mut search = Self {
            journey,
            strategy,
            ties,
            heap: BinaryHeap::new(),
            pushed: 0,
            so_far: Vec::new(),
            came_by: Vec::new(),
            seen: Bits::new(slots),
            searched: Bits::new(slots),
            waiting: 0,
            most_waiting: 0,
            outcome: Outcome { visited: 0, cost: None, is_lost: false },
            way: None,
        };
        search.prepare();
        search.let_wait(start, 0);
        search
    }

    /// Never more than the true cost of the rest of the way.
    fn estimate(&self, cell: Cell) -> u32 {
        let Journey { maze, ends, .. } = &self.journey;
        let steps = maze.lattice().fewest_steps(cell, ends.finish.cell);
        // A tunnel covers two cells in one step.
        if maze.crossings.is_some() { steps.div_ceil(2) } else { steps }
    }

    /// Nothing, until the table is ready.
    fn cost_to(&self, cell: Cell) -> u32 {
        self.so_far.get(cell as usize).copied().unwrap_or(0)
    }

    fn let_wait(&mut self, cell: Cell, so_far: u32) {
        let rank = match self.strategy {
            Strategy::BreadthFirst if self.ties == Ties::FirstComeFirst => self.pushed,
            Strategy::BreadthFirst | Strategy::Dijkstra => so_far,
            Strategy::DepthFirst => u32::MAX - self.pushed,
            Strategy::Greedy => self.estimate(cell),
            Strategy::AStar => so_far + self.estimate(cell),
        };
        self.heap.push(Waiting { rank: Reverse(rank), so_far, cell });
        self.pushed += 1;
        self.waiting += u32::from(!self.seen.has(cell));
        self.most_waiting = self.most_waiting.max(self.waiting);
        self.seen.insert(cell);
    }

    fn is_worth_taking(&self, cell: Cell, so_far: u32) -> bool {
        match self.strategy {
            _ if self.searched.has(cell) => false,
            _ if !self.seen.has(cell) => true,
            Strategy::DepthFirst => true,
            Strategy::BreadthFirst | Strategy::Greedy => false,
            Strategy::Dijkstra | Strategy::AStar => so_far < self.cost_to(cell),
        }
    }

    fn look_around(&mut self, cell: Cell) {
        for side in self.journey.maze.open_sides(cell).iter() {
            let Journey { maze, mud, .. } = &self.journey;
            let next = maze.beyond(cell, side);
            let so_far = self.cost_to(cell) + if self.strategy.heeds_mud() { mud.cost(next) } else { 1 };
            if self.is_worth_taking(next, so_far) {
                (self.so_far[next as usize], self.came_by[next as usize]) =
                    (so_far, maze.lattice().back(cell, side));
                self.let_wait(next, so_far);
            }
        }
    }

    fn trace_back(&mut self) {
        let Journey { maze, mud, ends } = &self.journey;
        let (mut way, mut cost, mut cell) = (Bits::new(maze.lattice().slots()), 0, ends.finish.cell);
        while cell != ends.start.cell {
            way.insert(cell);
            cost += mud.cost(cell);
            cell = maze.beyond(cell, self.came_by[cell as usize]);
        }
        way.insert(cell);
        (self.way, self.outcome.cost) = (Some(way), Some(cost));
    }

    fn priority(&self, cell: Cell) -> Option<Phrase> {
        let text = match self.strategy {
            Strategy::DepthFirst => return None,
            Strategy::BreadthFirst => Text::StepCount,
            Strategy::Dijkstra => Text::ByCost,
            Strategy::Greedy => Text::ByEstimate,
            Strategy::AStar => Text::BySum,
        };
        let (g, h) = (self.cost_to(cell), self.estimate(cell));
        Some(text.with("count", g).with("g", g).with("h", h).with("f", g + h))
    }
}

impl Job for Search {
    fn prepare(&mut self) -> bool {
        let slots = self.journey.maze.lattice().slots();
        grow(&mut self.so_far, slots, |_| 0) || grow(&mut self.came_by, slots, |_| 0)
    }

    fn step(&mut self) -> Option<Event> {
        if self.way.is_some() {
            return None;
        }
        while self.outcome.visited == 0 && self.prepare() {}
        let cell = std::iter::from_fn(|| self.heap.pop()).find(|entry| !self.searched.has(entry.cell))?.cell;
        self.searched.insert(cell);
        self.waiting -= 1;
        self.outcome.visited += 1;
        if cell == self.journey.ends.finish.cell {
            self.trace_back();
            return Some(ARRIVE.at(cell));
        }
        let (round, pushed) = (self.strategy.round(), self.pushed);
        self.look_around(cell);
        Some(if self.pushed == pushed { round.barren.at(cell) } else { round.fruitful.at(cell) })
    }

    fn board(&self) -> Board<'_> {
        Board::Maze(&self.journey.maze)
    }

    fn mark(&self, cell: Cell) -> Mark {
        match &self.way {
            Some(way) if way.has(cell) => Mark::Found,
            _ if self.searched.has(cell) => Mark::Active,
            _ if self.seen.has(cell) => Mark::Frontier,
            _ => Mark::Plain,
        }
    }

    fn figures(&self, cell: Cell) -> Option<Figures> {
        self.seen.has(cell).then(|| match self.strategy {
            Strategy::Greedy => Figures::One(self.estimate(cell)),
            Strategy::AStar => Figures::Sum(self.cost_to(cell), self.estimate(cell)),
            _ => Figures::One(self.cost_to(cell)),
        })
    }

    fn way_back(&self, cell: Cell) -> Option<Side> {
        (self.seen.has(cell) && cell != self.journey.ends.start.cell).then(|| self.came_by[cell as usize])
    }

    fn workings(&self, _: u64) -> Workings {
        let is_live =
            |entry: &&Waiting| !self.searched.has(entry.cell) && entry.so_far == self.cost_to(entry.cell);
        let next = workings::greatest(self.heap.iter().filter(is_live));
        let entries = next
            .into_iter()
            .map(|&Waiting { cell, .. }| Entry { spot: Spot::Cell(cell), figure: self.priority(cell) });
        let title = match self.strategy {
            Strategy::BreadthFirst if self.ties == Ties::FirstComeFirst => Text::StoreQueue,
            Strategy::DepthFirst => Text::StoreStack,
            _ => Text::StoreHeap,
        };
        let mut counters = self.outcome.counters();
        counters.insert(1, (Text::MostWaiting, self.most_waiting.into()));
        Workings { counters, store: Some(Store::of(title, self.waiting as usize, entries)) }
    }

    fn share_done(&self) -> f64 {
        f64::from(self.outcome.visited) / f64::from(self.journey.maze.grid.count)
    }
}

impl Solving for Search {
    fn outcome(&self) -> Outcome {
        self.outcome
    }
}
