//! Recursive division, with its stack on the heap: split an open chamber with a wall that has one gap.

use super::site::{Algorithm, Site, on_rows};
use super::{Entry, Tuning};
use crate::base::words::Text;
use crate::model::grid::{Cell, EAST, SOUTH, Topology};
use crate::model::job::{Cue, Event, Lesson, Mark, Step};
use crate::model::workings::{self, Line, Spot, Store};
use std::hint::select_unpredictable;

pub(super) const ENTRY: Entry = Entry {
    name: "recursive-division",
    character: Text::DivisionCharacter,
    overall: Text::DivisionOverall,
    lesson: |_| {
        Lesson::new(&[ACROSS, DOWN])
            .with_legend(&[(Mark::Active, Text::KeyNextChamber)])
            .with_program(PROGRAM, Text::DivisionCosts)
    },
    needs_rows: true,
    bits_per_cell: 1,
    bytes_per_column: 0,
    wanders: false,
    start: on_rows::<RecursiveDivision>,
    start_weaving: None,
};

const PROGRAM: &[Line] = &[
    (0, Text::CodePushWholeGrid),
    (0, Text::CodeWhileStack),
    (1, Text::CodePopChamber),
    (1, Text::CodeIfTall),
    (2, Text::CodeWallAcross),
    (1, Text::CodeElse),
    (2, Text::CodeWallDown),
    (1, Text::CodePushHalves),
];

const ACROSS: Step = Step::new("across", Text::WallAcross, Text::DivisionAcrossLesson)
    .saying(Text::DivisionAcrossAt)
    .doing(Text::DivisionAcrossDoing)
    .shown(Cue::Area, 1)
    .far_reaching()
    .running(Text::CodeWallAcross)
    .also_running(&[Text::CodePopChamber, Text::CodeIfTall, Text::CodePushHalves]);
const DOWN: Step = Step::new("down", Text::WallDown, Text::DivisionDownLesson)
    .saying(Text::DivisionDownAt)
    .doing(Text::DivisionDownDoing)
    .shown(Cue::Area, 1)
    .far_reaching()
    .running(Text::CodeWallDown)
    .also_running(&[Text::CodePopChamber, Text::CodeIfTall, Text::CodePushHalves]);

#[derive(Clone, Copy, Default)]
struct Chamber {
    top_left: Cell,
    width: u32,
    height: u32,
}

impl Chamber {
    #[inline(always)]
    fn if_else(self, is_this: bool, other: Self) -> Self {
        Self {
            top_left: select_unpredictable(is_this, self.top_left, other.top_left),
            width: select_unpredictable(is_this, self.width, other.width),
            height: select_unpredictable(is_this, self.height, other.height),
        }
    }

    #[inline(always)]
    fn bottom_right<L: Topology + ?Sized>(self, site: &Site<L>) -> Cell {
        let row_pitch = site.across(self.top_left, SOUTH) - self.top_left;
        self.top_left + (self.height - 1) * row_pitch + self.width - 1
    }
}

/// Most walls have at most this many pieces. Building each as if it had just so many saves a loop whose end cannot be guessed.
const SHORT_WALL: u32 = 2;

#[derive(Clone)]
struct RecursiveDivision {
    /// The top of the stack, kept apart so that a step need not wait to read it back. At the end it is empty.
    next: Chamber,
    /// The rest of the stack, on top of one empty chamber.
    waiting: Vec<Chamber>,
}

impl RecursiveDivision {
    /// From the top down.
    fn stack(&self) -> impl Iterator<Item = &Chamber> {
        std::iter::once(&self.next).chain(self.waiting.iter().rev()).filter(|chamber| chamber.width > 0)
    }
}

impl Algorithm for RecursiveDivision {
    fn new<L: Topology + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
        let (width, height) = site.lattice().extent();
        for row in 0..height {
            let cells = site.lattice().row(row);
            let [east, south] = [EAST, SOUTH].map(|side| site.lattice().edge(cells.start, side));
            site.maze.passages.fill(east..east + width - 1);
            if row + 1 < height {
                site.maze.passages.fill(south..south + width);
            }
        }
        site.owed = -(((width - 1) * (height - 1)) as i32);
        Self {
            next: Chamber { top_left: site.lattice().row(0).start, width, height },
            waiting: vec![Chamber::default()],
        }
    }

    /// Which way a wall runs is as good as random, so each choice is a selection and not a branch.
    #[inline(always)]
    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let chamber @ Chamber { top_left, width, height } = self.next;
        let across = (height > width) | site.rng.coin_if(height == width);
        let either = |if_across: u32, if_down: u32| select_unpredictable(across, if_across, if_down);
        let (depth, length) = (width.max(height), width.min(height));
        let row_pitch = site.across(top_left, SOUTH) - top_left;
        let (inward, along) = (either(row_pitch, 1), either(1, row_pitch));
        let near_depth = 1 + site.rng.below(depth - 1);
        let gap = site.rng.below(length);

        let beside_wall = top_left + (near_depth - 1) * inward;
        let wall = either(site.lattice().edge(beside_wall, SOUTH), site.lattice().edge(beside_wall, EAST));
        let mut build =
            |piece: u32| site.maze.passages.remove(wall + (piece + u32::from(piece >= gap)) * along);
        (0..SHORT_WALL).for_each(|piece| build(piece.min(length - 2)));
        (SHORT_WALL..length - 1).for_each(build);
        site.owed += (length - 1) as i32;

        let half = |top_left, depth| Chamber {
            top_left,
            width: either(length, depth),
            height: either(depth, length),
        };
        let (near, far) = (half(top_left, near_depth), half(beside_wall + inward, depth - near_depth));
        let (is_near_open, is_far_open) = (near_depth > 1, depth - near_depth > 1);
        let (count, under) = (self.waiting.len(), self.waiting[self.waiting.len() - 1]);
        self.next = near.if_else(is_near_open, far.if_else(is_far_open, under));
        self.waiting.push(far);
        self.waiting.truncate(count + usize::from(is_near_open) + usize::from(is_far_open) - 1);
        let step = if across { &ACROSS } else { &DOWN };
        step.between(top_left, chamber.bottom_right(site))
    }

    fn mark<L: Topology + ?Sized>(&self, site: &Site<L>, cell: Cell) -> Option<Mark> {
        let (column, row) = site.lattice().place(cell);
        let is_next = self.stack().next().is_some_and(|next| {
            let (left, top) = site.lattice().place(next.top_left);
            (left..left + next.width).contains(&column) && (top..top + next.height).contains(&row)
        });
        Some(if is_next { Mark::Active } else { Mark::Plain })
    }

    fn store<L: Topology + ?Sized>(&self, site: &Site<L>) -> Option<Store> {
        let entry = |chamber: &Chamber| workings::Entry {
            spot: Spot::Area(chamber.top_left, chamber.bottom_right(site)),
            figure: Some(Text::SizeInCells.with("width", chamber.width).with("height", chamber.height)),
        };
        Some(Store::of(Text::StoreChambers, self.stack().count(), self.stack().map(entry)))
    }
}
