//! Recursive division, with its stack on the heap: split an open chamber with a wall that has one gap.

use super::site::{Algorithm, Site, on_rows};
use super::{Entry, Tuning};
use crate::grid::{Cell, EAST, Lattice, SOUTH, Side};
use crate::job::{Cue, Event, Lesson, Mark, Step};
use crate::words::Text;
use crate::workings::{self, Line, Spot, Store};
use std::ops::Range;

pub(super) const ENTRY: Entry = Entry {
    name: "recursive-division",
    title: "Recursive division",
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
    .running(Text::CodeWallAcross);
const DOWN: Step = Step::new("down", Text::WallDown, Text::DivisionDownLesson)
    .saying(Text::DivisionDownAt)
    .doing(Text::DivisionDownDoing)
    .shown(Cue::Area, 1)
    .far_reaching()
    .running(Text::CodeWallDown);

/// Columns and rows.
type Chamber = [Range<u32>; 2];

#[derive(Clone)]
struct RecursiveDivision {
    chambers: Vec<Chamber>,
}

impl Algorithm for RecursiveDivision {
    fn new<L: Lattice + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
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
        Self { chambers: vec![[0..width, 0..height]] }
    }

    #[inline(always)]
    fn step<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let chamber = self.chambers.pop().expect("a chamber is left");
        let [columns, rows] = chamber.clone();
        let across = rows.len() > columns.len() || rows.len() == columns.len() && site.rng.coin();
        let (split, along, side): (_, _, Side) =
            if across { (&rows, &columns, SOUTH) } else { (&columns, &rows, EAST) };
        let before_wall = split.start + site.rng.below(split.end - split.start - 1);
        let gap = along.start + site.rng.below(along.end - along.start);
        let first = if across { (along.start, before_wall) } else { (before_wall, along.start) };
        let first = site.lattice().row(first.1).start + first.0;
        let (first_edge, pitch) =
            (site.lattice().edge(first, side), site.across(first, if across { EAST } else { SOUTH }) - first);
        for place in 0..along.end - along.start {
            site.maze.passages.remove(first_edge + place * pitch);
        }
        site.maze.passages.insert(first_edge + (gap - along.start) * pitch);
        site.owed += (along.end - along.start - 1) as i32;
        for half in [before_wall + 1..split.end, split.start..before_wall + 1] {
            if half.len() > 1 {
                let mut smaller = chamber.clone();
                smaller[usize::from(across)] = half;
                self.chambers.push(smaller);
            }
        }
        let corner = |column, row| site.lattice().row(row).start + column;
        let step = if across { &ACROSS } else { &DOWN };
        step.between(corner(columns.start, rows.start), corner(columns.end - 1, rows.end - 1))
    }

    fn mark<L: Lattice + ?Sized>(&self, site: &Site<L>, cell: Cell) -> Option<Mark> {
        let (column, row) = site.lattice().place(cell);
        let is_next = self.chambers.last().is_some_and(|[x, y]| x.contains(&column) && y.contains(&row));
        Some(if is_next { Mark::Active } else { Mark::Plain })
    }

    fn store<L: Lattice + ?Sized>(&self, site: &Site<L>) -> Option<Store> {
        let corner = |column, row| site.lattice().row(row).start + column;
        let entry = |[columns, rows]: &Chamber| workings::Entry {
            spot: Spot::Area(corner(columns.start, rows.start), corner(columns.end - 1, rows.end - 1)),
            figure: Some(Text::SizeInCells.with("width", columns.len()).with("height", rows.len())),
        };
        Some(Store::of(Text::StoreStack, self.chambers.len(), self.chambers.iter().rev().map(entry)))
    }
}
