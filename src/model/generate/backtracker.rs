//! The recursive backtracker, with its stack on the heap: walk until stuck, then retrace the walk.

use super::site::{Algorithm, Site, on_any_grid, on_rows};
use super::weave::{Walker, Woven, with_tunnels};
use super::{Entry, Tuning};
use crate::base::bits::Bits;
use crate::base::words::Text;
use crate::model::grid::{Cell, Piece, Topology};
use crate::model::job::{Event, Lesson, Mark, Step};
use crate::model::workings::{Line, Store};

pub(super) const ENTRY: Entry = Entry {
    name: "backtracker",
    character: Text::BacktrackerCharacter,
    overall: Text::BacktrackerOverall,
    lesson: |tuning| {
        with_tunnels(
            Lesson::new(&[START, WALK, BACKTRACK])
                .with_legend(&[(Mark::Active, Text::KeyOnTheStack)])
                .with_program(PROGRAM, Text::BacktrackerCosts),
            tuning,
        )
    },
    needs_rows: false,
    bits_per_cell: 50,
    bytes_per_column: 0,
    wanders: false,
    start: on_any_grid::<Backtracker>,
    start_weaving: Some(on_rows::<Woven<Backtracker>>),
};

const PROGRAM: &[Line] = &[
    (0, Text::CodePushAtRandom),
    (0, Text::CodeWhileUnvisited),
    (1, Text::CodeIfTopHasWays),
    (2, Text::CodeCarveAndPush),
    (1, Text::CodeElse),
    (2, Text::CodePop),
];

const START: Step = Step::new("start", Text::Start, Text::BacktrackerStartLesson)
    .starting("walk")
    .saying(Text::StartingAt)
    .running(Text::CodePushAtRandom);
const WALK: Step = Step::new("walk", Text::Walk, Text::BacktrackerWalkLesson)
    .saying(Text::BacktrackerWalkAt)
    .doing(Text::BacktrackerWalkDoing)
    .running(Text::CodeCarveAndPush);
const BACKTRACK: Step = Step::new("backtrack", Text::Backtrack, Text::BacktrackerBacktrackLesson)
    .saying(Text::BacktrackerBacktrackAt)
    .doing(Text::BacktrackerBacktrackDoing)
    .running(Text::CodePop);

#[derive(Clone)]
struct Backtracker {
    stack: Vec<Cell>,
    stacked: Bits,
}

impl Backtracker {
    #[inline]
    fn push(&mut self, cell: Cell) {
        self.stack.push(cell);
        self.stacked.insert(cell);
    }
}

impl Algorithm for Backtracker {
    const START: Option<&'static Step> = Some(&START);
    const IDLE_STEPS: Option<Text> = Some(Text::Backtracks);

    fn new<L: Topology + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
        Self { stack: Vec::new(), stacked: Bits::new(site.lattice().slots()) }
    }

    fn start<L: Topology + ?Sized>(&mut self, _: &mut Site<L>, piece: Piece) {
        self.push(piece.root);
    }

    #[inline]
    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let top = self.stack[self.stack.len() - 1];
        let ways = site.unvisited_neighbours(top);
        if ways.is_empty() {
            self.stack.pop();
            self.stacked.remove(top);
            return BACKTRACK.between(top, self.stack[self.stack.len() - 1]);
        }
        let next = site.carve_any(top, ways);
        self.push(next);
        WALK.between(top, next)
    }

    fn mark<L: Topology + ?Sized>(&self, _: &Site<L>, cell: Cell) -> Option<Mark> {
        self.stacked.has(cell).then_some(Mark::Active)
    }

    fn store<L: Topology + ?Sized>(&self, _: &Site<L>) -> Option<Store> {
        Some(Store::of_cells(Text::StoreStack, self.stack.iter().rev().copied()))
    }
}

impl Walker for Backtracker {
    fn head(&self) -> Option<Cell> {
        self.stack.last().copied()
    }

    fn come_up<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, cell: Cell) {
        site.visit(cell);
        self.push(cell);
    }
}
