//! Growing tree: keep a list of live cells, and grow from one of them. Which one decides the texture.

use super::site::{Algorithm, Site, on_any_grid};
use super::{Entry, Tuning};
use crate::base::bits::Bits;
use crate::base::keyword::keywords;
use crate::base::words::Text;
use crate::model::grid::{Cell, Piece, Topology};
use crate::model::job::{Cue, Event, Lesson, Mark, Step};
use crate::model::workings::{Line, Store};
use std::collections::VecDeque;

pub(super) const ENTRY: Entry = Entry {
    name: "growing-tree",
    character: Text::GrowingCharacter,
    overall: Text::GrowingOverall,
    lesson: |_| {
        Lesson::new(&[START, GROW, RETIRE])
            .with_legend(&[(Mark::Active, Text::KeyOnTheList)])
            .with_program(PROGRAM, Text::GrowingCosts)
    },
    needs_rows: false,
    bits_per_cell: 50,
    bytes_per_column: 0,
    wanders: false,
    start: on_any_grid::<GrowingTree>,
    start_weaving: None,
};

const PROGRAM: &[Line] = &[
    (0, Text::CodeListAtRandom),
    (0, Text::CodeWhileUnvisited),
    (1, Text::CodePickListed),
    (1, Text::CodeIfItHasWays),
    (2, Text::CodeCarveAndList),
    (1, Text::CodeElse),
    (2, Text::CodeUnlist),
];

const START: Step = Step::new("start", Text::Start, Text::GrowingStartLesson)
    .starting("grow")
    .saying(Text::StartingAt)
    .running(Text::CodeListAtRandom);
const GROW: Step = Step::new("grow", Text::Grow, Text::GrowingGrowLesson)
    .saying(Text::GrowingGrowAt)
    .doing(Text::GrowingGrowDoing)
    .running(Text::CodeCarveAndList)
    .also_running(&[Text::CodePickListed, Text::CodeIfItHasWays]);
const RETIRE: Step = Step::new("retire", Text::Retire, Text::GrowingRetireLesson)
    .saying(Text::GrowingRetireAt)
    .doing(Text::GrowingRetireDoing)
    .shown(Cue::Rejection, 1)
    .running(Text::CodeUnlist)
    .also_running(&[Text::CodePickListed, Text::CodeIfItHasWays]);

keywords! {
    /// Which listed cell grows next. A mix is the newest or a random one, at even odds.
    Pick in "picks" {
        Mix = "mix",
        Newest = "newest",
        Oldest = "oldest",
        Random = "random",
    }
}

#[derive(Clone)]
struct GrowingTree {
    pick: Pick,
    list: VecDeque<Cell>,
    listed: Bits,
}

impl GrowingTree {
    #[inline(always)]
    fn add(&mut self, cell: Cell) {
        self.list.push_back(cell);
        self.listed.insert(cell);
    }
}

impl Algorithm for GrowingTree {
    const START: Option<&'static Step> = Some(&START);
    const IDLE_STEPS: Option<Text> = Some(Text::CellsRetired);

    fn new<L: Topology + ?Sized>(site: &mut Site<L>, tuning: Tuning) -> Self {
        Self { pick: tuning.pick, list: VecDeque::new(), listed: Bits::new(site.lattice().slots()) }
    }

    fn start<L: Topology + ?Sized>(&mut self, _: &mut Site<L>, piece: Piece) {
        self.add(piece.root);
    }

    #[inline(always)]
    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let newest = self.list.len() - 1;
        let index = match self.pick {
            Pick::Oldest => 0,
            Pick::Newest => newest,
            Pick::Mix if site.rng.coin() => newest,
            Pick::Mix | Pick::Random => site.rng.index(self.list.len()),
        };
        let cell = self.list[index];
        let ways = site.unvisited_neighbours(cell);
        if !ways.is_empty() {
            let next = site.carve_any(cell, ways);
            self.add(next);
            return GROW.between(cell, next);
        }
        // Filling the gap with the oldest cell takes constant time and leaves the newest last.
        if index == newest {
            self.list.pop_back();
        } else {
            self.list.swap_remove_front(index);
        }
        self.listed.remove(cell);
        RETIRE.at(cell)
    }

    fn mark<L: Topology + ?Sized>(&self, _: &Site<L>, cell: Cell) -> Option<Mark> {
        self.listed.has(cell).then_some(Mark::Active)
    }

    fn store<L: Topology + ?Sized>(&self, _: &Site<L>) -> Option<Store> {
        Some(Store::of_cells(Text::StoreList, self.list.iter().rev().copied()))
    }
}
