//! The steps that someone's own algorithm took on a square grid, and whether each was legal.

use crate::base::bits::Bits;
use crate::base::keyword::names;
use crate::base::packing::{Packer, Unpacker};
use crate::base::sets::Sets;
use crate::base::words::{Phrase, Text};
use crate::model::grid::{Cell, Square, Topology};

names! {
    /// A link holds one by its place here, so a new one goes at the end.
    TraceEvent {
        Unreadable = "", Unknown = "?", Start = "start", Walk = "walk", Hunt = "hunt", Grow = "grow", Join = "join",
        Carve = "carve", Drop = "drop", Run = "run", Close = "close", North = "north", West = "west", Braid = "braid",
        Backtrack = "backtrack", Retire = "retire", Keep = "keep", Wander = "wander", Erase = "erase", Hold = "hold",
        Part = "part", Row = "row", Pass = "pass", Search = "search", Follow = "follow", Fill = "fill",
        Lost = "lost",
    }
}

names! {
    /// By its name in the `check` format.
    Fault {
        Unreadable = "unreadable", UnknownEvent = "unknown-event", Outside = "outside", OneCell = "one-cell", Apart = "not-neighbours",
        OpenAlready = "open-already", Loop = "loop", Adrift = "not-in-the-maze", ThroughAWall = "through-a-wall",
    }
}

/// One line of a trace. Its cells are numbers as they were printed, and may be in no grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Move {
    pub event: TraceEvent,
    pub from: i32,
    pub to: i32,
}

/// A move as it is played. One that is in no cell is shown where the last one ended.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judged {
    pub given: Move,
    pub from: Cell,
    pub to: Cell,
    /// An illegal move opens its wall too if it can, so that the maze is the one that the program made.
    pub opens: Option<u32>,
    pub fault: Option<Fault>,
}

#[derive(Debug)]
pub(crate) struct Trace {
    pub square: Square,
    pub steps: Vec<Judged>,
    pub passages: Bits,
    /// In the file, from 1: that of the first illegal step, or else 0.
    pub faulty_line: u32,
}

impl TraceEvent {
    pub fn opens(self) -> bool {
        use TraceEvent::*;
        matches!(self, Walk | Hunt | Grow | Join | Carve | Drop | Run | Close | North | West | Braid)
    }
}

/// Follows moves one by one, and keeps what it takes to judge the next.
pub(crate) struct Judge {
    trace: Trace,
    pieces: Sets,
    visited: Bits,
    has_begun: bool,
}

impl Judge {
    pub fn new(square: Square) -> Self {
        let trace =
            Trace { square, steps: Vec::new(), passages: Bits::new(2 * square.slots()), faulty_line: 0 };
        Self {
            trace,
            pieces: Sets::new(square.slots()),
            visited: Bits::new(square.slots()),
            has_begun: false,
        }
    }

    pub fn take(&mut self, given: Move, line: u32) {
        let square = self.trace.square;
        let (width, height) = square.extent();
        let cell = |number| {
            u32::try_from(number)
                .ok()
                .filter(|&number| number < width * height)
                .map(|number| square.numbered(number))
        };
        let last = self.trace.steps.last().map_or(square.numbered(0), |step| step.to);
        let astray = |fault| Judged { given, from: last, to: last, opens: None, fault: Some(fault) };
        let step = match (given.event, cell(given.from).zip(cell(given.to))) {
            (TraceEvent::Unreadable, _) => astray(Fault::Unreadable),
            (TraceEvent::Unknown, _) => astray(Fault::UnknownEvent),
            (_, None) => astray(Fault::Outside),
            (event, Some((from, to))) => {
                let (opens, fault) = self.play(event, from, to);
                Judged { given, from, to, opens, fault }
            }
        };
        if step.fault.is_some() && self.trace.faulty_line == 0 {
            self.trace.faulty_line = line;
        }
        self.trace.steps.push(step);
    }

    /// Gives the edge that it opens, and its fault.
    fn play(&mut self, event: TraceEvent, from: Cell, to: Cell) -> (Option<u32>, Option<Fault>) {
        let square = self.trace.square;
        let edge = (0..4).find(|&side| square.across(from, side) == to).map(|side| square.edge(from, side));
        let is_open = edge.is_some_and(|edge| self.trace.passages.has(edge));
        let fault = match event {
            TraceEvent::Start => {
                self.visited.insert(to);
                self.has_begun = true;
                None
            }
            _ if from == to => event.opens().then_some(Fault::OneCell),
            TraceEvent::Wander | TraceEvent::Follow if edge.is_none() => Some(Fault::Apart),
            TraceEvent::Follow if !is_open => Some(Fault::ThroughAWall),
            TraceEvent::Backtrack if self.has_begun && !self.visited.has(to) => Some(Fault::Adrift),
            _ if !event.opens() => None,
            _ if is_open => Some(Fault::OpenAlready),
            _ => {
                return edge.map_or((None, Some(Fault::Apart)), |edge| {
                    (Some(edge), self.open(event, [from, to], edge))
                });
            }
        };
        (None, fault)
    }

    fn open(&mut self, event: TraceEvent, [from, to]: [Cell; 2], edge: u32) -> Option<Fault> {
        // A hunt may be told from either end.
        let is_adrift = self.has_begun
            && !self.visited.has(from)
            && match event {
                TraceEvent::Walk => true,
                TraceEvent::Hunt | TraceEvent::Grow => !self.visited.has(to),
                _ => false,
            };
        let makes_a_loop = !self.pieces.join(from, to) && event != TraceEvent::Braid;
        self.trace.passages.insert(edge);
        self.visited.insert(from);
        self.visited.insert(to);
        self.has_begun = true;
        makes_a_loop.then_some(Fault::Loop).or(is_adrift.then_some(Fault::Adrift))
    }

    pub fn finish(self) -> Trace {
        self.trace
    }
}

impl Trace {
    pub const MOST_CELLS: u64 = 100_000;
    pub const MOST_STEPS: usize = 500_000;

    /// With its number, from 1.
    pub fn first_fault(&self) -> Option<(usize, Judged, Fault)> {
        (1..).zip(&self.steps).find_map(|(number, &step)| Some((number, step, step.fault?)))
    }

    pub fn faults(&self) -> usize {
        self.steps.iter().filter(|step| step.fault.is_some()).count()
    }

    /// Names the first step that is not legal, and says why.
    pub fn complaint(&self) -> Option<Phrase> {
        let (number, step, _) = self.first_fault()?;
        Some(
            Text::TraceIllegal
                .with("step", number)
                .with("line", self.faulty_line)
                .with("why", self.why_illegal(step)?),
        )
    }

    pub fn why_illegal(&self, Judged { given, fault, .. }: Judged) -> Option<Phrase> {
        let (width, height) = self.square.extent();
        let why = match fault? {
            Fault::Unreadable => Text::TraceUnreadable,
            Fault::UnknownEvent => Text::TraceUnknownEvent,
            Fault::Outside => Text::TraceOutside,
            Fault::OneCell => Text::TraceOneCell,
            Fault::Apart => Text::TraceApart,
            Fault::OpenAlready => Text::TraceOpenAlready,
            Fault::Loop => Text::TraceLoop,
            Fault::Adrift if given.event == TraceEvent::Backtrack => Text::TraceNeverReached,
            Fault::Adrift => Text::TraceAdrift,
            Fault::ThroughAWall => Text::TraceThroughAWall,
        };
        // These are as the program printed them, so that they can be searched for.
        let (last, plain) = ((width * height - 1) as i32, |number: i32| number.to_string());
        let outside = if (0..=last).contains(&given.from) { given.to } else { given.from };
        let why =
            why.with("event", given.event.name()).with("from", plain(given.from)).with("to", plain(given.to));
        Some(
            why.with("outside", plain(outside))
                .with("last", plain(last))
                .with("width", width)
                .with("height", height),
        )
    }

    /// Each cell is given by its difference from the one before, which packs well.
    pub fn encode(&self) -> String {
        let (mut packer, mut last) = (Packer::default(), 0);
        packer.put(&[self.faulty_line]);
        for &Judged { given: Move { event, from, to }, .. } in &self.steps {
            packer.put(&[event as u32, zigzag(from.wrapping_sub(last)), zigzag(to.wrapping_sub(from))]);
            last = to;
        }
        packer.finish()
    }

    pub fn decode(text: &str, square: Square) -> Option<Self> {
        let (mut numbers, mut judge, mut last) = (Unpacker::open(text)?, Judge::new(square), 0i32);
        let faulty_line = numbers.number()?;
        for _ in 0..Self::MOST_STEPS {
            if numbers.is_done() {
                break;
            }
            let (event, from) =
                (numbers.one_of(TraceEvent::ALL)?, last.wrapping_add(unzigzag(numbers.number()?)));
            last = from.wrapping_add(unzigzag(numbers.number()?));
            judge.take(Move { event, from, to: last }, faulty_line);
        }
        numbers.is_done().then(|| judge.finish())
    }
}

/// Small numbers of either sign stay small.
fn zigzag(number: i32) -> u32 {
    (number << 1 ^ number >> 31).cast_unsigned()
}

fn unzigzag(number: u32) -> i32 {
    (number >> 1).cast_signed() ^ -(number & 1).cast_signed()
}
