//! Wilson: wander until the maze is hit, erasing loops on the way, then carve what is left of the path.

use super::site::{Algorithm, Site, on_any_grid};
use super::{Entry, Tuning};
use crate::bits::Bits;
use crate::grid::{Cell, Lattice, Side};
use crate::job::{Cue, Event, Lesson, Mark, Step};
use crate::words::Text;
use crate::workings::{self, Line, Spot, Store};

pub(super) const ENTRY: Entry = Entry {
    name: "wilson",
    title: "Wilson",
    character: Text::WilsonCharacter,
    overall: Text::WilsonOverall,
    lesson: |_| {
        Lesson::new(&[START, WANDER, ERASE, CARVE])
            .with_legend(&[(Mark::Active, Text::KeyPathSoFar), (Mark::Dropped, Text::KeyErasedLoop)])
            .with_program(PROGRAM, Text::WilsonCosts)
    },
    needs_rows: false,
    bits_per_cell: 80,
    bytes_per_column: 0,
    wanders: true,
    start: on_any_grid::<Wilson>,
    start_weaving: None,
};

const PROGRAM: &[Line] = &[
    (0, Text::CodeMazeIsOneCell),
    (0, Text::CodeWhileUnvisited),
    (1, Text::CodeBeginPath),
    (1, Text::CodeUntilMaze),
    (2, Text::CodeExtendPath),
    (2, Text::CodeEraseLoop),
    (1, Text::CodeCarvePath),
];

const START: Step = Step::new("start", Text::Start, Text::WilsonStartLesson)
    .starting("wander")
    .saying(Text::WilsonStartAt)
    .running(Text::CodeMazeIsOneCell);
const WANDER: Step = Step::new("wander", Text::Wander, Text::WilsonWanderLesson)
    .saying(Text::WilsonWanderAt)
    .doing(Text::WilsonWanderDoing)
    .running(Text::CodeExtendPath);
const ERASE: Step = Step::new("erase", Text::Erase, Text::WilsonEraseLesson)
    .saying(Text::WilsonEraseAt)
    .doing(Text::WilsonEraseDoing)
    .far_reaching()
    .running(Text::CodeEraseLoop);
const CARVE: Step = Step::new("carve", Text::Carve, Text::WilsonCarveLesson)
    .saying(Text::WilsonCarveAt)
    .doing(Text::WilsonCarveDoing)
    .running(Text::CodeCarvePath);
const ARRIVE: Step = CARVE.shown(Cue::Pulse, 3).far_reaching();

#[derive(Clone)]
struct Wilson {
    /// The path before the head: each cell, with the side that it was left by.
    path: Vec<(Cell, Side)>,
    on_path: Bits,
    head: Option<Cell>,
    /// No unvisited cell comes before this.
    next_start: Cell,
    /// The last loop erased, kept only to be shown.
    erased: Vec<Cell>,
    was_erased: Bits,
}

impl Wilson {
    #[inline]
    fn wander<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>, head: Cell) -> Event {
        let side = site.neighbours(head).pick(&mut site.rng);
        let next = site.across(head, side);
        self.path.push((head, side));
        self.on_path.insert(head);
        if !site.unvisited.has(next) {
            self.head = None;
            self.forget_loop();
            return self.carve(site, &ARRIVE);
        }
        self.head = Some(next);
        if !self.on_path.has(next) {
            return WANDER.between(head, next);
        }
        self.erase_back_to(next);
        ERASE.between(head, next)
    }

    fn erase_back_to(&mut self, crossing: Cell) {
        self.forget_loop();
        while self.on_path.has(crossing)
            && let Some((cell, _)) = self.path.pop()
        {
            self.on_path.remove(cell);
            self.erased.push(cell);
            self.was_erased.insert(cell);
        }
    }

    fn forget_loop(&mut self) {
        self.erased.drain(..).for_each(|cell| self.was_erased.remove(cell));
    }

    #[inline]
    fn carve<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>, step: &'static Step) -> Event {
        let (cell, side) = self.path.pop().expect("a path is waiting");
        self.on_path.remove(cell);
        site.visit(cell);
        step.between(site.link(cell, side), cell)
    }
}

impl Algorithm for Wilson {
    const START: Option<&'static Step> = Some(&START);
    const IDLE_STEPS: Option<Text> = Some(Text::StepsInVain);

    fn new<L: Lattice + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
        let none = Bits::new(site.lattice().slots());
        Self {
            path: vec![],
            on_path: none.clone(),
            head: None,
            next_start: 0,
            erased: vec![],
            was_erased: none,
        }
    }

    #[inline]
    fn step<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let head = match self.head {
            Some(head) => head,
            None if !self.path.is_empty() => return self.carve(site, &CARVE),
            None => {
                self.next_start = site.unvisited.next_from(self.next_start).expect("a cell is left");
                self.next_start
            }
        };
        self.wander(site, head)
    }

    fn mark<L: Lattice + ?Sized>(&self, _: &Site<L>, cell: Cell) -> Option<Mark> {
        if self.on_path.has(cell) || self.head == Some(cell) {
            return Some(Mark::Active);
        }
        self.was_erased.has(cell).then_some(Mark::Dropped)
    }

    fn store<L: Lattice + ?Sized>(&self, _: &Site<L>) -> Option<Store> {
        let cells = self.head.into_iter().chain(self.path.iter().rev().map(|&(cell, _)| cell));
        let entries = cells.map(|cell| workings::Entry { spot: Spot::Cell(cell), figure: None });
        Some(Store::of(Text::StorePath, self.path.len() + usize::from(self.head.is_some()), entries))
    }
}
