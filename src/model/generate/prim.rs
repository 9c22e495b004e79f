//! Randomised Prim: join a random cell of the frontier to the maze.

use super::site::{Algorithm, Site, on_any_grid};
use super::{Entry, Tuning};
use crate::base::bits::Bits;
use crate::base::words::Text;
use crate::model::grid::{Cell, Piece, Topology};
use crate::model::job::{Cue, Event, Lesson, Mark, Step};
use crate::model::workings::{Line, Store};

pub(super) const ENTRY: Entry = Entry {
    name: "prim",
    character: Text::PrimCharacter,
    overall: Text::PrimOverall,
    lesson: |_| {
        Lesson::new(&[START, GROW])
            .with_legend(&[(Mark::Frontier, Text::KeyFrontier)])
            .with_program(PROGRAM, Text::PrimCosts)
    },
    needs_rows: false,
    bits_per_cell: 4,
    bytes_per_column: 0,
    wanders: false,
    start: on_any_grid::<Prim>,
    start_weaving: None,
};

const PROGRAM: &[Line] = &[
    (0, Text::CodeFirstFrontier),
    (0, Text::CodeWhileFrontier),
    (1, Text::CodeTakeFromFrontier),
    (1, Text::CodeLinkToVisited),
    (1, Text::CodeWidenFrontier),
];

const START: Step = Step::new("start", Text::Start, Text::PrimStartLesson)
    .starting("grow")
    .saying(Text::StartingAt)
    .running(Text::CodeFirstFrontier);
const GROW: Step = Step::new("grow", Text::Grow, Text::PrimGrowLesson)
    .saying(Text::PrimGrowAt)
    .doing(Text::PrimOverall)
    .shown(Cue::Pulse, 1)
    .running(Text::CodeLinkToVisited)
    .also_running(&[Text::CodeTakeFromFrontier, Text::CodeWidenFrontier]);

#[derive(Clone)]
struct Prim {
    frontier: Vec<Cell>,
    /// Neither visited nor in the frontier.
    beyond: Bits,
}

impl Prim {
    #[inline(always)]
    fn widen_frontier<L: Topology + ?Sized>(&mut self, site: &Site<L>, cell: Cell) {
        for side in site.lattice().sides_in(cell, &self.beyond).iter() {
            let next = site.across(cell, side);
            self.beyond.remove(next);
            self.frontier.push(next);
        }
    }
}

impl Algorithm for Prim {
    const START: Option<&'static Step> = Some(&START);

    fn new<L: Topology + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
        Self { frontier: Vec::new(), beyond: site.unvisited.clone() }
    }

    fn start<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, piece: Piece) {
        self.beyond.remove(piece.root);
        self.widen_frontier(site, piece.root);
    }

    #[inline(always)]
    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let cell = site.rng.take(&mut self.frontier).expect("unvisited cells have a frontier");
        let visited = site.link_any(cell, site.visited_neighbours(cell));
        site.visit(cell);
        self.widen_frontier(site, cell);
        GROW.between(visited, cell)
    }

    fn mark<L: Topology + ?Sized>(&self, site: &Site<L>, cell: Cell) -> Option<Mark> {
        (site.unvisited.has(cell) && !self.beyond.has(cell)).then_some(Mark::Frontier)
    }

    fn store<L: Topology + ?Sized>(&self, _: &Site<L>) -> Option<Store> {
        Some(Store::of_cells(Text::StoreFrontier, self.frontier.iter().rev().copied()))
    }
}
