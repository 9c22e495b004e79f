//! Kruskal: try the walls in random order, and open each that parts two sets.

use super::site::{Algorithm, Site, on_any_grid};
use super::{Entry, Tuning};
use crate::grid::{Cell, Lattice, Side};
use crate::job::{Cue, Event, Lesson, Mark, Step};
use crate::sets::Sets;
use crate::words::Text;
use crate::workings::{self, Line, MOST_SCANNED, Store};

pub(super) const ENTRY: Entry = Entry {
    name: "kruskal",
    title: "Kruskal",
    character: Text::KruskalCharacter,
    overall: Text::KruskalOverall,
    lesson: |_| {
        Lesson::new(&[JOIN, KEEP])
            .with_legend(&[(Mark::Set(0), Text::KeyOneColourToASet)])
            .with_program(PROGRAM, Text::KruskalCosts)
    },
    needs_rows: false,
    bits_per_cell: 130,
    bytes_per_column: 0,
    wanders: false,
    start: on_any_grid::<Kruskal>,
    start_weaving: None,
};

const PROGRAM: &[Line] = &[
    (0, Text::CodeOwnSets),
    (0, Text::CodeWhileManySets),
    (1, Text::CodeTakeWall),
    (1, Text::CodeIfApart),
    (2, Text::CodeOpenAndMerge),
    (1, Text::CodeElseKeepWall),
];

const JOIN: Step = Step::new("join", Text::Join, Text::KruskalJoinLesson)
    .saying(Text::KruskalJoinAt)
    .doing(Text::KruskalJoinDoing)
    .shown(Cue::Pulse, 1)
    .far_reaching()
    .running(Text::CodeOpenAndMerge);
const KEEP: Step = Step::new("keep", Text::Keep, Text::KruskalKeepLesson)
    .saying(Text::KruskalKeepAt)
    .doing(Text::KruskalKeepDoing)
    .shown(Cue::Rejection, 1)
    .running(Text::CodeElseKeepWall);

#[derive(Clone)]
struct Kruskal {
    sets: Sets,
    /// The untried edges, each stored XOR its index so that a fresh list is all zeros and costs no time.
    untried: Vec<u32>,
}

impl Kruskal {
    #[inline]
    fn random_wall<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>) -> (Cell, Side) {
        loop {
            let (index, last) = (site.rng.index(self.untried.len()), self.untried.len() - 1);
            let edge = self.untried[index] ^ index as u32;
            self.untried[index] = self.untried[last] ^ last as u32 ^ index as u32;
            self.untried.pop();
            let owner = edge % site.lattice().slots();
            if site.maze.grid.cells.has(owner)
                && let Some(side) =
                    site.neighbours(owner).iter().find(|&s| site.lattice().edge(owner, s) == edge)
            {
                return (owner, side);
            }
        }
    }
}

impl Algorithm for Kruskal {
    const IDLE_STEPS: Option<Text> = Some(Text::WallsKept);

    fn new<L: Lattice + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
        let slots = site.lattice().slots();
        Self { sets: Sets::new(slots), untried: vec![0; (slots * site.lattice().planes()) as usize] }
    }

    #[inline]
    fn step<L: Lattice + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let (cell, side) = self.random_wall(site);
        let next = site.across(cell, side);
        if !self.sets.join(cell, next) {
            return KEEP.between(cell, next);
        }
        site.link(cell, side);
        JOIN.between(cell, next)
    }

    fn mark<L: Lattice + ?Sized>(&self, _: &Site<L>, cell: Cell) -> Option<Mark> {
        (self.sets.size(cell) > 1).then(|| Mark::Set(self.sets.root(cell)))
    }

    fn store<L: Lattice + ?Sized>(&self, site: &Site<L>) -> Option<Store> {
        let grid = &site.maze.grid;
        let roots = grid.cells.iter().filter(|&cell| self.sets.root(cell) == cell);
        let sized = roots.map(|root| (self.sets.size(root), root));
        let largest = if grid.count <= MOST_SCANNED { workings::greatest(sized) } else { Vec::new() };
        let sets = largest.into_iter().map(|(size, root)| workings::Entry::of_set(root, size));
        Some(Store::of(Text::StoreSets, site.owed as usize + 1, sets))
    }
}
