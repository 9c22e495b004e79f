//! Kruskal: try the walls in random order, and open each that parts two sets.

use super::site::{Algorithm, Site, on_any_grid};
use super::{Entry, Tuning};
use crate::base::sets::Sets;
use crate::base::words::Text;
use crate::base::work::grow;
use crate::model::grid::{Cell, Side, Sides, Topology};
use crate::model::job::{Cue, Event, Lesson, Mark, Step};
use crate::model::workings::{self, Line, MOST_SCANNED, Store};
use std::hint::{black_box, select_unpredictable};

pub(super) const ENTRY: Entry = Entry {
    name: "kruskal",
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
    .running(Text::CodeOpenAndMerge)
    .also_running(&[Text::CodeTakeWall, Text::CodeIfApart]);
const KEEP: Step = Step::new("keep", Text::Keep, Text::KruskalKeepLesson)
    .saying(Text::KruskalKeepAt)
    .doing(Text::KruskalKeepDoing)
    .shown(Cue::Rejection, 1)
    .running(Text::CodeElseKeepWall)
    .also_running(&[Text::CodeTakeWall, Text::CodeIfApart]);

/// How many edges are drawn at a time, and how far toward their roots their cells are then followed.
const BATCH: usize = 512;
const CLIMB: usize = 4;

#[derive(Clone, Copy)]
struct Wall {
    edge: u32,
    cell: Cell,
    side: Side,
    /// A member of the set on each side, at or near its root.
    members: [Cell; 2],
}

#[derive(Clone)]
struct Kruskal {
    sets: Sets,
    untried: Vec<u32>,
    is_ready: bool,
    /// Drawn ahead, the next one last.
    walls: Vec<Wall>,
}

/// `None` for an edge that is not between two cells.
#[inline(always)]
fn wall_at<L: Topology + ?Sized>(site: &Site<L>, edge: u32) -> Option<Wall> {
    let (lattice, cell) = (site.lattice(), edge % site.lattice().slots());
    // In a whole rectangle the answer can be worked out, which is quicker than a miss of the cache.
    let (grid, (columns, rows)) = (&*site.maze.grid, lattice.extent());
    let is_inside = |(column, row)| column < columns && row < rows;
    let is_cell = |slot: Cell| {
        if grid.is_rectangle() { slot > 0 && is_inside(lattice.place(slot)) } else { grid.cells.has(slot) }
    };
    if !is_cell(cell) {
        return None;
    }
    let side =
        Sides::such_that(lattice.side_count(cell), |side| lattice.edge(cell, side) == edge).iter().next()?;
    let next = site.across(cell, side);
    is_cell(next).then_some(Wall { edge, cell, side, members: [cell, next] })
}

impl Kruskal {
    /// In a large maze nearly every read misses the cache. No draw depends on a join, so each loop here can wait for many at once.
    /// Those whose result goes nowhere only fetch what the next will need.
    #[inline(never)]
    fn draw_walls<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) {
        let mut edges = [0; BATCH];
        let edges = &mut edges[..BATCH.min(self.untried.len())];
        for (drawn, place) in edges.iter_mut().rev().enumerate() {
            *place = site.rng.below((self.untried.len() - drawn) as u32);
        }
        black_box(edges.iter().fold(0, |all, &place| all ^ self.untried[place as usize]));
        for place in edges.iter_mut().rev() {
            *place = self.untried.swap_remove(*place as usize);
        }
        self.walls.extend(edges.iter().filter_map(|&edge| wall_at(site, edge)));
        for _ in 0..CLIMB {
            self.walls.iter_mut().for_each(|wall| self.sets.climb(&mut wall.members));
        }
        // A wall within one set will be kept. Edge 0, which stays in the cache, is read in its place.
        let likely_opened = self
            .walls
            .iter()
            .map(|&Wall { edge, members, .. }| select_unpredictable(members[0] == members[1], 0, edge));
        black_box(likely_opened.fold(0, |all, edge| all ^ site.maze.passages.bit_at(edge, 0)));
    }
}

impl Algorithm for Kruskal {
    const IDLE_STEPS: Option<Text> = Some(Text::WallsKept);

    fn new<L: Topology + ?Sized>(site: &mut Site<L>, _: Tuning) -> Self {
        let mut kruskal =
            Self { sets: Sets::default(), untried: Vec::new(), is_ready: false, walls: Vec::new() };
        kruskal.prepare(site);
        kruskal
    }

    fn prepare<L: Topology + ?Sized>(&mut self, site: &Site<L>) -> bool {
        let (slots, planes) = (site.lattice().slots(), site.lattice().planes());
        self.is_ready =
            self.is_ready || !(self.sets.grow(slots) || grow(&mut self.untried, slots * planes, |edge| edge));
        !self.is_ready
    }

    #[inline(always)]
    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event {
        let Wall { cell, side, members, .. } = loop {
            match self.walls.pop() {
                Some(wall) => break wall,
                None => self.draw_walls(site),
            }
        };
        let next = site.across(cell, side);
        self.sets.shorten(cell, members[0]);
        self.sets.shorten(next, members[1]);
        if !self.sets.join(members[0], members[1]) {
            return KEEP.between(cell, next);
        }
        site.link(cell, side);
        JOIN.between(cell, next)
    }

    fn mark<L: Topology + ?Sized>(&self, _: &Site<L>, cell: Cell) -> Option<Mark> {
        self.sets.has_company(cell).then(|| Mark::Set(self.sets.root(cell)))
    }

    fn store<L: Topology + ?Sized>(&self, site: &Site<L>) -> Option<Store> {
        let grid = &site.maze.grid;
        let roots = grid.cells.iter().filter(|&cell| self.sets.root(cell) == cell);
        let sized = roots.map(|root| (self.sets.size(root), root));
        let largest = if grid.count <= MOST_SCANNED { workings::greatest(sized) } else { Vec::new() };
        let sets = largest.into_iter().map(|(size, root)| workings::Entry::of_set(root, size));
        Some(Store::of(Text::StoreSets, site.owed as usize + 1, sets))
    }
}
