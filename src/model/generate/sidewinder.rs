//! Sidewinder: carve runs eastward, and link each run once to the row above.

use super::site::{Algorithm, Site, on_rows};
use super::{Entry, Tuning};
use crate::base::words::Text;
use crate::model::grid::{Cell, EAST, NORTH, Topology};
use crate::model::job::{Cue, Event, Lesson, Mark, Step};
use crate::model::workings::{Line, Store};

pub(super) const ENTRY: Entry = Entry {
    name: "sidewinder",
    character: Text::SidewinderCharacter,
    overall: Text::SidewinderOverall,
    lesson: |_| {
        Lesson::new(&[RUN, CLOSE])
            .with_legend(&[(Mark::Active, Text::KeyCurrentRun)])
            .with_program(PROGRAM, Text::SidewinderCosts)
    },
    needs_rows: true,
    bits_per_cell: 1,
    bytes_per_column: 0,
    wanders: false,
    start: on_rows::<Sidewinder>,
    start_weaving: None,
};

const PROGRAM: &[Line] = &[
    (0, Text::CodeForEachCell),
    (1, Text::CodeAddToRun),
    (1, Text::CodeIfRunGoesOn),
    (2, Text::CodeCarveEast),
    (1, Text::CodeElse),
    (2, Text::CodeCloseRun),
    (2, Text::CodeEmptyRun),
];

const RUN: Step = Step::new("run", Text::Run, Text::SidewinderRunLesson)
    .saying(Text::SidewinderRunAt)
    .doing(Text::SidewinderRunDoing)
    .running(Text::CodeCarveEast)
    .also_running(&[Text::CodeAddToRun, Text::CodeIfRunGoesOn]);
/// The step after the top row also clears that row's run.
const RUN_AFRESH: Step = RUN.far_reaching();
const CLOSE: Step = Step::new("close", Text::Close, Text::SidewinderCloseLesson)
    .saying(Text::SidewinderCloseAt)
    .doing(Text::SidewinderCloseDoing)
    .shown(Cue::Pulse, 1)
    .far_reaching()
    .running(Text::CodeCloseRun)
    .also_running(&[Text::CodeAddToRun, Text::CodeIfRunGoesOn, Text::CodeEmptyRun]);

#[derive(Clone)]
struct Sidewinder {
    row: u32,
    /// The last cell of the row.
    edge: Cell,
    run_start: Cell,
    head: Cell,
}

impl Sidewinder {
    #[inline(always)]
    fn at_row<L: Topology + ?Sized>(site: &Site<L>, row: u32) -> Self {
        let cells = site.lattice().row(row);
        Self { row, edge: cells.end - 1, run_start: cells.start, head: cells.start }
    }
}

impl Algorithm for Sidewinder {
    fn new<L: Topology + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
        Self::at_row(site, 0)
    }

    #[inline(always)]
    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        if self.row == 0 && self.head == self.edge {
            *self = Self::at_row(site, 1);
        }
        let Self { row, edge, run_start, head } = *self;
        self.head += 1;
        if head < edge && (row == 0 || site.rng.coin()) {
            let step = if head == run_start { &RUN_AFRESH } else { &RUN };
            return step.between(head, site.link(head, EAST));
        }
        self.run_start = self.head;
        if head == edge {
            *self = Self::at_row(site, row + 1);
        }
        let cell = run_start + site.rng.below(head - run_start + 1);
        CLOSE.between(cell, site.link(cell, NORTH))
    }

    fn mark<L: Topology + ?Sized>(&self, _: &Site<L>, cell: Cell) -> Option<Mark> {
        // The head has a passage already if the run leads on to it.
        let is_carved = cell < self.head || cell == self.head && self.head > self.run_start;
        is_carved.then_some(if (self.run_start..self.head).contains(&cell) {
            Mark::Active
        } else {
            Mark::Plain
        })
    }

    fn store<L: Topology + ?Sized>(&self, _: &Site<L>) -> Option<Store> {
        Some(Store::of_cells(Text::StoreRun, (self.run_start..self.head).rev()))
    }
}
