//! Eller: one row at a time, remembering only which cells of that row are already connected.

use super::site::{Algorithm, Site, on_rows};
use super::{Entry, Tuning};
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::model::grid::{Cell, EAST, SOUTH, Side, Topology};
use crate::model::job::{Cue, Event, Lesson, Mark, Step};
use crate::model::workings::{self, Line, MOST_SCANNED, Store};
use std::hint::select_unpredictable;

pub(super) const ENTRY: Entry = Entry {
    name: "eller",
    character: Text::EllerCharacter,
    overall: Text::EllerOverall,
    lesson: |_| {
        Lesson::new(&[JOIN, DROP, NEXT_ROW])
            .with_legend(&[(Mark::Set(0), Text::KeyOneColourToASet)])
            .with_program(PROGRAM, Text::EllerCosts)
    },
    needs_rows: true,
    bits_per_cell: 1,
    bytes_per_column: 8,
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
const HOLD: Step =
    DROP.variant("hold").saying(Text::EllerHoldAt).running(Text::CodeElseKeepFloor).far_reaching();
const NEXT_ROW: Step = Step::new("row", Text::NextRow, Text::EllerNextRowLesson)
    .saying(Text::EllerNextRowAt)
    .doing(Text::EllerNextRowDoing)
    .shown(Cue::Area, 4)
    .far_reaching()
    .running(Text::CodeNewSets);

/// The columns of a row, each set linked in a ring from left to right. Sets never cross, so two neighbours in one set are
/// neighbours in its ring too, and joining two rings takes no search.
#[derive(Clone)]
struct Rings {
    left: Box<[u32]>,
    right: Box<[u32]>,
}

impl Rings {
    fn new(width: u32) -> Self {
        Self { left: (0..width).collect(), right: (0..width).collect() }
    }

    #[inline(always)]
    fn next(&self, column: u32) -> u32 {
        self.right[column as usize]
    }

    /// Makes `right` follow `left`, and what was before `right` lead to what was after `left`. That joins two rings, or cuts
    /// one in two. If it is not to happen, the same places get their old values again, so there is no branch on a coin.
    #[inline(always)]
    fn splice_if(&mut self, happens: bool, left: u32, right: u32) {
        let (after, before) = (self.next(left), self.left[right as usize]);
        let either = |new: u32, old: u32| select_unpredictable(happens, new, old);
        (self.right[before as usize], self.left[after as usize]) =
            (either(after, right), either(before, left));
        (self.right[left as usize], self.left[right as usize]) = (either(right, after), either(left, before));
    }

    fn members(&self, first: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(first), move |&column| {
            Some(self.next(column)).filter(|&next| next != first)
        })
    }

    fn is_rightmost(&self, column: u32) -> bool {
        self.next(column) <= column
    }
}

#[derive(Clone)]
struct Eller {
    row: u32,
    /// Counts through the joins of the row, and then its drops.
    turn: u32,
    /// A cell that does not drop leaves its set, so at the end of a row these are the sets of the next.
    sets: Rings,
}

impl Eller {
    /// Merges the sets of a column and the next if they are apart and it is wanted, and says whether it did.
    #[inline(always)]
    fn merges(&mut self, column: u32, is_wanted: bool) -> bool {
        let joins = is_wanted & (self.sets.next(column) != column + 1);
        self.sets.splice_if(joins, column, column + 1);
        joins
    }

    /// Says whether a column carries its set down. The last member of a set must.
    #[inline(always)]
    fn drops(&mut self, column: u32, rng: &mut Rng) -> bool {
        let holds = rng.coin_if(self.sets.next(column) != column);
        self.sets.splice_if(holds, column, column);
        !holds
    }

    #[inline(always)]
    fn join<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, cell: Cell, column: u32) -> Event {
        let last_row = self.row + 1 == site.lattice().extent().1;
        let joins = self.merges(column, last_row || site.rng.coin());
        site.link_if(joins, cell, EAST);
        site.visit(cell + 1);
        if column == 0 {
            site.visit(cell);
        }
        if joins { JOIN.between(cell, cell + 1) } else { PART.at(cell) }
    }

    #[inline(always)]
    fn drop_down<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, cell: Cell, column: u32) -> Event {
        let (below, drops) = (site.across(cell, SOUTH), self.drops(column, &mut site.rng));
        site.link_if(drops, cell, SOUTH);
        site.unvisited.remove_if(drops, below);
        if self.turn == 1 {
            // A row of one cell has had no join to visit it.
            site.visit(cell);
        }
        if drops { DROP.between(cell, below) } else { HOLD.at(cell) }
    }

    /// Takes the joins or the drops of up to 64 columns from `first` on, and says how many.
    #[inline(always)]
    fn sweep<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, first: u32, side: Side, most: u32) -> u32 {
        let (count, cell, mut rng) =
            (most.min(64), site.lattice().row(self.row).start + first, site.rng.clone());
        let mut opened = 0;
        for place in 0..count {
            let opens = if side == EAST {
                self.merges(first + place, rng.coin())
            } else {
                self.drops(first + place, &mut rng)
            };
            opened |= u64::from(opens) << place;
        }
        let all = u64::MAX >> (64 - count);
        site.maze.passages.toggle_window(site.lattice().edge(cell, side), opened);
        site.unvisited.remove_window(cell, all);
        site.unvisited.remove_window(site.across(cell, side), if side == EAST { all } else { opened });
        (site.rng, site.owed, self.turn) = (rng, site.owed - opened.count_ones() as i32, self.turn + count);
        count
    }
}

impl Algorithm for Eller {
    fn new<L: Topology + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
        Self { row: 0, turn: 0, sets: Rings::new(site.lattice().extent().0) }
    }

    #[inline(always)]
    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let (first, width) = (site.lattice().row(self.row).start, site.lattice().extent().0);
        let turn = self.turn;
        self.turn += 1;
        match turn.checked_sub(width - 1) {
            None => self.join(site, first + turn, turn),
            Some(column) if column < width => self.drop_down(site, first + column, column),
            Some(_) => {
                (self.row, self.turn) = (self.row + 1, 0);
                let cells = site.lattice().row(self.row);
                NEXT_ROW.between(cells.start, cells.end - 1)
            }
        }
    }

    /// The same choices, written a word at a time. The last row is left to `step`.
    fn skip<L: Topology + ?Sized>(&mut self, site: &mut Site<L>, fuel: u32) -> u32 {
        let ((width, height), mut taken) = (site.lattice().extent(), 0);
        while taken < fuel && self.row + 1 < height && site.owed != 0 {
            let left = fuel - taken;
            taken += match self.turn.checked_sub(width - 1) {
                None => self.sweep(site, self.turn, EAST, left.min(width - 1 - self.turn)),
                Some(column) if column < width => self.sweep(site, column, SOUTH, left.min(width - column)),
                Some(_) => {
                    self.step(site);
                    1
                }
            };
        }
        taken
    }

    fn mark<L: Topology + ?Sized>(&self, site: &Site<L>, cell: Cell) -> Option<Mark> {
        let ((column, row), width) = (site.lattice().place(cell), site.lattice().extent().0);
        // Once a cell has had its turn to drop, only the cell below can carry its set on.
        let has_had_its_turn = self.turn > width - 1 + column;
        let is_in_a_set =
            if has_had_its_turn { row == self.row + 1 && !site.unvisited.has(cell) } else { row == self.row };
        let rightmost = || self.sets.members(column).find(|&member| self.sets.is_rightmost(member));
        if is_in_a_set { rightmost().map(Mark::Set) } else { None }
    }

    fn store<L: Topology + ?Sized>(&self, site: &Site<L>) -> Option<Store> {
        let (cells, below) = (site.lattice().row(self.row), site.lattice().row(self.row + 1).start);
        let carrier = |column: u32| {
            [cells.start + column, below + column].into_iter().find(|&cell| self.mark(site, cell).is_some())
        };
        let rightmost = || (0..cells.len() as u32).filter(|&column| self.sets.is_rightmost(column));
        let sets = || {
            rightmost().filter_map(|column| {
                Some(workings::Entry::of_set(carrier(column)?, self.sets.members(column).count() as u32))
            })
        };
        (cells.len() as u32 <= MOST_SCANNED).then(|| Store::of(Text::StoreRowSets, sets().count(), sets()))
    }
}
