//! Work that can be watched: a state machine that reports one event a step.
//!
//! Generators, dungeon stages and solvers are all jobs. The command runs them flat out, where the unused
//! events compile away. The page clones them to move back in time.

use crate::base::words::Text;
use crate::base::work::{Pace, SLICE};
use crate::model::grid::{Cell, Lattice, Side, Topology};
use crate::model::level::Level;
use crate::model::maze::Maze;
use crate::model::workings::{Figures, Line, Program, Workings};
use dyn_clone::DynClone;
use std::rc::Rc;

/// How the page draws attention to an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// A head at `to`, with a trail.
    Head,
    /// A ring at `to`.
    Pulse,
    /// A scan down the rows that ends in a pulse.
    RowSweep,
    ColumnSweep,
    /// The rectangle with corners `from` and `to`.
    Area,
    /// The same, for something tried and turned down.
    Rejection,
    /// A cell that a scan looks at and passes over.
    Glance,
}

/// One kind of step, with everything that the trace and the page say about it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    /// The name in a trace.
    pub event: &'static str,
    /// The page's `data-phase`.
    pub phase: &'static str,
    /// The line of the lesson that is lit. Steps may share one.
    pub title: Text,
    pub lesson: Text,
    /// The caption when there is time to read it, with `{from}` and `{to}` for places.
    pub narration: Text,
    /// The caption when there is not. Steps that take turns quickly share one.
    pub doing: Text,
    /// The line of pseudocode that is lit.
    pub line: Option<Text>,
    /// The other lines that it runs.
    pub other_lines: &'static [Text],
    pub cue: Cue,
    /// How long playback dwells on it. A plain step is 1.
    pub dwell: u8,
    /// Whether it can change the look of cells other than `from`, `to` and their neighbours.
    pub far_reaching: bool,
    /// Whether the timeline marks it, and counts the steps between.
    pub is_milestone: bool,
    /// Whether it only picks a cell to begin at.
    pub is_start: bool,
}

impl Step {
    pub const fn new(name: &'static str, title: Text, lesson: Text) -> Self {
        Self {
            event: name,
            phase: name,
            title,
            lesson,
            narration: lesson,
            doing: lesson,
            line: None,
            other_lines: &[],
            cue: Cue::Head,
            dwell: 1,
            far_reaching: false,
            is_milestone: false,
            is_start: false,
        }
    }

    pub const fn saying(self, narration: Text) -> Self {
        Self { narration, ..self }
    }

    pub const fn doing(self, doing: Text) -> Self {
        Self { doing, ..self }
    }

    /// The same line of the lesson, in words that suit other settings.
    pub const fn explained(self, lesson: Text) -> Self {
        Self { lesson, ..self }
    }

    pub const fn running(self, line: Text) -> Self {
        Self { line: Some(line), ..self }
    }

    pub const fn also_running(self, other_lines: &'static [Text]) -> Self {
        Self { other_lines, ..self }
    }

    pub const fn shown(self, cue: Cue, dwell: u8) -> Self {
        Self { cue, dwell, ..self }
    }

    pub const fn in_phase(self, phase: &'static str) -> Self {
        Self { phase, ..self }
    }

    /// A start is no phase of its own: it belongs to the one that follows.
    pub const fn starting(self, phase: &'static str) -> Self {
        Self { phase, doing: Text::Starting, is_start: true, ..self }
    }

    pub const fn far_reaching(self) -> Self {
        Self { far_reaching: true, ..self }
    }

    pub const fn milestone(self) -> Self {
        Self { is_milestone: true, ..self }
    }

    /// Another event under the same line of the lesson.
    pub const fn variant(&self, event: &'static str) -> Self {
        Self { event, ..*self }
    }

    #[inline(always)]
    pub fn at(&'static self, cell: Cell) -> Event {
        self.between(cell, cell)
    }

    #[inline(always)]
    pub fn between(&'static self, from: Cell, to: Cell) -> Event {
        Event { step: self, from, to }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Event {
    pub step: &'static Step,
    pub from: Cell,
    pub to: Cell,
}

/// A cell's part in a job's working state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Plain,
    Unvisited,
    /// On a stack, a list or the current path.
    Active,
    /// Waiting to be picked.
    Frontier,
    /// Tried and given up.
    Dropped,
    /// On the way that a solver found.
    Found,
    /// One of many sets, told apart by colour.
    Set(u32),
}

/// What the page tells a student about a job.
pub(crate) struct Lesson {
    pub steps: Vec<Step>,
    pub legend: &'static [(Mark, Text)],
    pub program: Option<Program>,
}

impl Lesson {
    pub fn new(steps: &[Step]) -> Self {
        Self { steps: steps.into(), legend: &[], program: None }
    }

    pub fn with_legend(self, legend: &'static [(Mark, Text)]) -> Self {
        Self { legend, ..self }
    }

    pub fn with_program(self, lines: &[Line], costs: Text) -> Self {
        Self { program: Some(Program { lines: lines.into(), costs }), ..self }
    }
}

/// What a job works on.
#[derive(Clone, Copy)]
pub(crate) enum Board<'a> {
    Maze(&'a Maze),
    Level(&'a Level),
}

impl<'a> Board<'a> {
    pub fn lattice(self) -> &'a dyn Lattice {
        match self {
            Self::Maze(maze) => maze.lattice(),
            Self::Level(level) => &level.square,
        }
    }

    pub fn number(self, cell: Cell) -> u32 {
        match self {
            Self::Maze(maze) => maze.grid.number(cell),
            Self::Level(level) => level.square.number(cell),
        }
    }
}

/// Callers take many steps at a time, so that its type is erased per batch and never per step.
pub(crate) trait Job: DynClone + Send + Sync + 'static {
    /// Fills one slice of its tables, and says whether there is more to fill. Whatever is left is filled before its first step.
    fn prepare(&mut self) -> bool {
        false
    }

    /// Does a bounded amount of work, or gives `None` from the end onward.
    fn step(&mut self) -> Option<Event>;

    /// Takes up to `fuel` steps, lists their events, and says how many it took.
    fn record(&mut self, fuel: u32, events: &mut Vec<Event>) -> u32 {
        (0..fuel).map_while(|_| self.step()).map(|event| events.push(event)).count() as u32
    }

    /// The same, for no one to see.
    fn skip(&mut self, fuel: u32) -> u32 {
        (0..fuel).map_while(|_| self.step()).count() as u32
    }

    fn board(&self) -> Board<'_>;

    fn mark(&self, _: Cell) -> Mark {
        Mark::Plain
    }

    fn figures(&self, _: Cell) -> Option<Figures> {
        None
    }

    /// The side by which a search reached a cell.
    fn way_back(&self, _: Cell) -> Option<Side> {
        None
    }

    /// What there is to see inside it, now that it has taken this many steps.
    fn workings(&self, _steps: u64) -> Workings {
        Workings::default()
    }

    /// A rough share of the work done, for a progress bar.
    fn share_done(&self) -> f64 {
        0.0
    }
}

dyn_clone::clone_trait_object!(Job);

impl<J: Job> From<Box<J>> for Box<dyn Job> {
    fn from(job: Box<J>) -> Self {
        job
    }
}

/// Makes a job afresh, at its first step.
pub(crate) type Opener = Rc<dyn Fn() -> Box<dyn Job>>;

/// Follows a run: the trace writer, or the page's timeline.
pub(crate) trait Watcher {
    /// A job begins. One copy of it takes at most about `bytes`.
    fn begin(&mut self, _opener: Opener, _bytes: u64) {}

    fn see(&mut self, board: Board, events: &[Event]);
}

/// Runs jobs one after another, in slices, for a watcher if there is one.
pub(crate) struct Runner<'a> {
    pub pace: &'a Pace,
    pub watcher: Option<&'a mut dyn Watcher>,
}

impl<'a> Runner<'a> {
    pub fn unwatched(pace: &'a Pace) -> Self {
        Self { pace, watcher: None }
    }

    /// Runs the job that `open` makes to its end.
    pub async fn run<J: Job + ?Sized>(
        &mut self,
        doing: Text,
        bytes: u64,
        open: impl Fn() -> Box<J> + 'static,
    ) -> Box<J>
    where
        Box<J>: Into<Box<dyn Job>>,
    {
        const BATCH: u32 = SLICE / 4;
        let mut job = open();
        if let Some(watcher) = &mut self.watcher {
            watcher.begin(Rc::new(move || open().into()), bytes);
        }
        while job.prepare() {
            self.pace.rest().await;
        }
        let mut events = Vec::new();
        loop {
            let taken = match &mut self.watcher {
                None => job.skip(BATCH),
                Some(watcher) => {
                    events.clear();
                    let taken = job.record(BATCH, &mut events);
                    watcher.see(job.board(), &events);
                    taken
                }
            };
            self.pace.report(doing, job.share_done(), 1);
            self.pace.spend(taken * 4).await;
            if taken < BATCH {
                return job;
            }
        }
    }

    /// Runs a job that is ready to go. A watcher keeps it as it was, to replay it.
    pub async fn run_from<J: Job + Clone>(&mut self, doing: Text, bytes: u64, job: J) -> J {
        let keep = self.watcher.is_some();
        let start = std::cell::RefCell::new(Some(job));
        let open = move || if keep { start.borrow().clone() } else { start.take() };
        *self.run(doing, bytes, move || Box::new(open().expect("an unwatched job opens once"))).await
    }
}
