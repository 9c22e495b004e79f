//! Eller: one row at a time, remembering only which cells of that row are already connected.

use super::site::{Algorithm, Site, on_rows};
use super::{Entry, Tuning};
use crate::grid::{Cell, EAST, Lattice, SOUTH};
use crate::job::{Cue, Event, Lesson, Mark, Step};
use crate::sets::Sets;
use crate::words::Text;
use crate::workings::{self, Line, MOST_SCANNED, Store};

pub(super) const ENTRY: Entry = Entry {
    name: "eller",
    title: "Eller",
    character: Text::EllerCharacter,
    overall: Text::EllerOverall,
    lesson: |_| {
        Lesson::new(&[JOIN, DROP, NEXT_ROW])
            .with_legend(&[(Mark::Set(0), Text::KeyOneColourToASet)])
            .with_program(PROGRAM, Text::EllerCosts)
    },
    needs_rows: true,
    bits_per_cell: 1,
    bytes_per_column: 20,
    wanders: false,
    start: on_rows::<Eller>,
    start_weaving: None,
};

const PROGRAM: &[Line] = &[
    (0, Text::CodeForEachRow),
    (1, Text::CodeForEachPair),
    (2, Text::CodeIfApartAndHeads),
    (3, Text::CodeOpenAndMerge),
    (2, Text::CodeElseKeepWall),
    (1, Text::CodeForEachInRow),
    (2, Text::CodeIfHeadsOrLastChance),
    (3, Text::CodeCarveDown),
    (2, Text::CodeElseKeepFloor),
    (1, Text::CodeNewSets),
];

const JOIN: Step = Step::new("join", Text::Join, Text::EllerJoinLesson)
    .saying(Text::EllerJoinAt)
    .doing(Text::EllerJoinDoing)
    .far_reaching()
    .running(Text::CodeOpenAndMerge);
const PART: Step = JOIN.variant("part").saying(Text::EllerPartAt).running(Text::CodeElseKeepWall);
const DROP: Step = Step::new("drop", Text::Drop, Text::EllerDropLesson)
    .saying(Text::EllerDropAt)
    .doing(Text::EllerDropDoing)
    .running(Text::CodeCarveDown);
const HOLD: Step = DROP.variant("hold").saying(Text::EllerHoldAt).running(Text::CodeElseKeepFloor);
const NEXT_ROW: Step = Step::new("row", Text::NextRow, Text::EllerNextRowLesson)
    .saying(Text::EllerNextRowAt)
    .doing(Text::EllerNextRowDoing)
    .shown(Cue::Area, 4)
    .far_reaching()
    .running(Text::CodeNewSets);

#[derive(Clone)]
struct Eller {
    row: u32,
    /// Counts through the joins of the row, and then its drops.
    turn: u32,
    /// Of the columns in this row.
    sets: Sets,
    /// By a set's root: its members that have had their turn to drop, and the first column that did.
    drops: Vec<(u32, Option<u32>)>,
    next_sets: Sets,
}

impl Eller {
    fn at_row(row: u32, sets: Sets, width: u32) -> Self {
        Self { row, turn: 0, sets, drops: vec![(0, None); width as usize], next_sets: Sets::new(width) }
    }

    #[inline]
    fn join<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>, cell: Cell, column: u32) -> Event {
        let last_row = self.row + 1 == site.lattice().extent().1;
        site.visit(cell);
        site.visit(cell + 1);
        if (last_row || site.rng.coin()) && self.sets.join(column, column + 1) {
            return JOIN.between(cell, site.link(cell, EAST));
        }
        PART.at(cell)
    }

    #[inline]
    fn drop_down<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>, cell: Cell, column: u32) -> Event {
        let root = self.sets.root(column);
        let (turns, first_drop) = &mut self.drops[root as usize];
        *turns += 1;
        let last_chance = first_drop.is_none() && *turns == self.sets.size(root);
        site.visit(cell);
        if !last_chance && site.rng.coin() {
            return HOLD.at(cell);
        }
        self.next_sets.join(*first_drop.get_or_insert(column), column);
        let below = site.link(cell, SOUTH);
        site.visit(below);
        DROP.between(cell, below)
    }
}

impl Algorithm for Eller {
    fn new<L: Lattice + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
        let width = site.lattice().extent().0;
        Self::at_row(0, Sets::new(width), width)
    }

    #[inline]
    fn step<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let (first, width) = (site.lattice().row(self.row).start, site.lattice().extent().0);
        let turn = self.turn;
        self.turn += 1;
        match turn.checked_sub(width - 1) {
            None => self.join(site, first + turn, turn),
            Some(column) if column < width => self.drop_down(site, first + column, column),
            Some(_) => {
                *self = Self::at_row(self.row + 1, self.next_sets.clone(), width);
                let cells = site.lattice().row(self.row);
                NEXT_ROW.between(cells.start, cells.end - 1)
            }
        }
    }

    fn mark<L: Lattice + ?Sized>(&self, site: &Site<L>, cell: Cell) -> Option<Mark> {
        let (column, row) = site.lattice().place(cell);
        // A cell that has been dropped into is in the set of the one above it.
        let is_in_a_set = row == self.row || row == self.row + 1 && !site.unvisited.has(cell);
        is_in_a_set.then(|| Mark::Set(self.sets.root(column)))
    }

    fn store<L: Lattice + ?Sized>(&self, site: &Site<L>) -> Option<Store> {
        let cells = site.lattice().row(self.row);
        let roots = || (0..cells.len() as u32).filter(|&column| self.sets.root(column) == column);
        let sets = roots().map(|root| workings::Entry::of_set(cells.start + root, self.sets.size(root)));
        (cells.len() as u32 <= MOST_SCANNED).then(|| Store::of(Text::StoreRowSets, roots().count(), sets))
    }
}
