//! Wilson: wander until the maze is hit, erasing loops on the way, then carve what is left of the path.

use super::site::{Algorithm, Site, on_any_grid};
use super::{Entry, Tuning};
use crate::base::words::Text;
use crate::base::work::grow;
use crate::model::grid::{Cell, Topology};
use crate::model::job::{Cue, Event, Lesson, Mark, Step};
use crate::model::workings::{Line, MOST_LISTED, Store};
use std::hint::select_unpredictable;

pub(super) const ENTRY: Entry = Entry {
    name: "wilson",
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
    .running(Text::CodeEraseLoop)
    .also_running(&[Text::CodeExtendPath]);
/// The loop that was erased fades with the step after it.
const WANDER_ON: Step = WANDER.far_reaching();
const CARVE: Step = Step::new("carve", Text::Carve, Text::WilsonCarveLesson)
    .saying(Text::WilsonCarveAt)
    .doing(Text::WilsonCarveDoing)
    .running(Text::CodeCarvePath);
/// The move that reaches the maze is carved at once.
const ARRIVE: Step = CARVE.shown(Cue::Pulse, 3).far_reaching().also_running(&[Text::CodeExtendPath]);
/// A path's first move is one step with its beginning.
const SET_OUT: Step = WANDER.running(Text::CodeBeginPath).also_running(&[Text::CodeExtendPath]);
const SET_OUT_AND_ARRIVE: Step = ARRIVE.also_running(&[Text::CodeBeginPath, Text::CodeExtendPath]);

/// Erasing a loop only shortens `len`. A cell is on the path if the path has it at the place that it was last given.
#[derive(Clone)]
struct Wilson {
    /// Each cell, with the edge that it was left by. The last of `len` is the head, and past it lies what was erased.
    path: Vec<(Cell, u32)>,
    len: usize,
    head: Cell,
    places: Vec<u32>,
    /// The length of the path before the last step, if that erased a loop, and otherwise no more than `len`.
    erased_to: usize,
    /// While the path is being carved, from its end back, the cell of the maze that it has reached.
    reached: Option<Cell>,
    /// Of the path that last reached the maze: its length, and the cell that it hit. The store shows it whole while it is carved.
    finished: Option<(usize, Cell)>,
    /// No unvisited cell comes before this.
    next_start: Cell,
}

/// By value, so that the rest of the walk's state can stay in registers.
#[cold]
#[inline(never)]
fn doubled(mut path: Vec<(Cell, u32)>) -> Vec<(Cell, u32)> {
    path.resize(2 * path.len() + 2, (0, 0));
    path
}

impl Wilson {
    #[inline(always)]
    fn place_of(&self, cell: Cell, within: usize) -> Option<usize> {
        let place = *self.places.get(cell as usize)? as usize;
        (place < within && self.path[place].0 == cell).then_some(place)
    }

    #[inline(always)]
    fn set_head(&mut self, place: usize, cell: Cell) {
        if self.path.len() <= place + 1 {
            self.path = doubled(std::mem::take(&mut self.path));
        }
        (self.path[place].0, self.places[cell as usize], self.len) = (cell, place as u32, place + 1);
        self.head = cell;
    }

    #[inline(always)]
    fn wander<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, is_first: bool) -> Event {
        let (len, had_erased) = (self.len, self.erased_to > self.len);
        let head = self.head;
        let (next, edge) = site.any_way(head);
        if !site.unvisited.has(next) {
            self.path[len - 1].1 = edge;
            self.erased_to = 0;
            self.finished = Some((len, next));
            return self.carve(site, next, if is_first { &SET_OUT_AND_ARRIVE } else { &ARRIVE });
        }
        // A third of the steps close a loop, so a branch here would often be guessed wrong.
        let earlier = self.places[next as usize] as usize;
        let closes_a_loop = (earlier < len) & (self.path[earlier].0 == next);
        self.path[len - 1].1 = edge;
        self.set_head(select_unpredictable(closes_a_loop, earlier, len), next);
        self.erased_to = len;
        let step = if closes_a_loop {
            &ERASE
        } else if is_first {
            &SET_OUT
        } else if had_erased {
            &WANDER_ON
        } else {
            &WANDER
        };
        step.between(head, next)
    }

    #[inline(always)]
    fn carve<L: Topology + ?Sized>(
        &mut self,
        site: &mut Site<L>,
        reached: Cell,
        step: &'static Step,
    ) -> Event {
        self.len -= 1;
        let (cell, edge) = self.path[self.len];
        site.visit(cell);
        site.open(edge);
        self.reached = (self.len > 0).then_some(cell);
        step.between(reached, cell)
    }
}

impl Algorithm for Wilson {
    const START: Option<&'static Step> = Some(&START);
    const IDLE_STEPS: Option<Text> = Some(Text::StepsInVain);

    fn new<L: Topology + ?Sized>(_: &mut Site<L>, _: Tuning) -> Self {
        Self {
            path: Vec::new(),
            len: 0,
            head: 0,
            places: Vec::new(),
            erased_to: 0,
            reached: None,
            finished: None,
            next_start: 0,
        }
    }

    fn prepare<L: Topology + ?Sized>(&mut self, site: &Site<L>) -> bool {
        grow(&mut self.places, site.lattice().slots(), |_| 0)
    }

    #[inline(always)]
    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        if let Some(reached) = self.reached {
            return self.carve(site, reached, &CARVE);
        }
        let is_first = self.len == 0;
        if is_first {
            self.finished = None;
            self.next_start = site.unvisited.next_from(self.next_start).expect("a cell is left");
            self.set_head(0, self.next_start);
        }
        self.wander(site, is_first)
    }

    fn mark<L: Topology + ?Sized>(&self, _: &Site<L>, cell: Cell) -> Option<Mark> {
        let place = self.place_of(cell, self.len.max(self.erased_to))?;
        Some(if place < self.len { Mark::Active } else { Mark::Dropped })
    }

    fn store<L: Topology + ?Sized>(&self, _: &Site<L>) -> Option<Store> {
        let mut cells = Vec::from_iter(self.finished.map(|(_, hit)| hit));
        let len = self.finished.map_or(self.len, |(len, _)| len);
        cells.extend(self.path[..len].iter().rev().take(MOST_LISTED).map(|&(cell, _)| cell));
        Some(Store {
            len: len + usize::from(self.finished.is_some()),
            ..Store::of_cells(Text::StorePath, cells.into_iter())
        })
    }
}
