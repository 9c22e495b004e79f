//! A maze: a grid, and which of its walls are open.

mod edits;
mod ends;
mod layout;
pub(crate) mod trace;
mod ways;

pub(crate) use edits::Edits;
pub(crate) use ends::{End, Ends, beside};
pub(crate) use layout::{Drawn, Layout};
pub(crate) use ways::{Ways, along_ways};

use crate::base::bits::Bits;
use crate::base::work::Pace;
use crate::model::grid::{
    Cell, Graph, Grid, Lattice, MOST_STAIRS, NORTH, OUTSIDE, Side, Sides, Stretch, Topology, WEST,
};
use std::sync::Arc;
use ways::FlatSquare;

#[derive(Clone)]
pub(crate) struct Maze {
    pub grid: Arc<Grid>,
    /// By [`Topology::edge`]: two bits a cell, three on a hex grid, or eight in a graph.
    pub passages: Bits,
    /// In a woven square maze, the cells that a tunnel passes under. The passage above runs straight across it.
    pub crossings: Option<Bits>,
    /// False promises a perfect maze, which can be solved with far less memory.
    pub has_loops: bool,
}

impl Maze {
    pub fn walled(grid: Arc<Grid>) -> Self {
        Self {
            passages: Bits::new(grid.lattice.slots() * grid.lattice.planes()),
            grid,
            crossings: None,
            has_loops: false,
        }
    }

    pub fn lattice(&self) -> &dyn Lattice {
        &*self.grid.lattice
    }

    /// The sides with a passage, or with the mouth of a tunnel.
    #[inline]
    pub fn open_sides(&self, cell: Cell) -> Sides {
        Sides(self.lattice().sides_on(cell, &self.passages).0 | self.mouths(cell).0)
    }

    #[inline]
    pub fn is_crossing(&self, cell: Cell) -> bool {
        self.crossings.as_ref().is_some_and(|crossings| crossings.has(cell))
    }

    /// For two cells that are linked.
    pub fn is_tunnel(&self, a: Cell, b: Cell) -> bool {
        self.mouths(a).iter().any(|side| self.beyond(a, side) == b)
    }

    /// The sides on which a tunnel leads under the neighbour. They are walls to that neighbour.
    #[inline]
    pub fn mouths(&self, cell: Cell) -> Sides {
        let Some(crossings) = &self.crossings else { return Sides::default() };
        self.lattice().sides_in(cell, crossings).without(self.lattice().sides_on(cell, &self.passages))
    }

    /// The cell that the passage on an open side leads to.
    #[inline]
    pub fn beyond(&self, cell: Cell, side: Side) -> Cell {
        let next = self.lattice().across(cell, side);
        let goes_under = self.is_crossing(next) && !self.passages.has(self.lattice().edge(cell, side));
        if goes_under { self.lattice().across(next, side) } else { next }
    }

    pub fn as_flat_square(&self) -> Option<FlatSquare<'_>> {
        let square = self.grid.square.as_ref()?;
        self.crossings.is_none().then_some(FlatSquare { square, passages: &self.passages })
    }

    /// The cells that a passage leads to.
    #[inline]
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.open_sides(cell).iter().map(move |side| self.beyond(cell, side))
    }

    pub fn open(&mut self, cell: Cell, side: Side) {
        self.passages.insert(self.grid.lattice.edge(cell, side));
    }

    pub fn is_dead_end(&self, cell: Cell) -> bool {
        self.open_sides(cell).len() == 1
    }

    pub async fn dead_ends(&self, pace: &Pace) -> Vec<Cell> {
        let mut dead_ends = Vec::new();
        for cell in self.grid.cells.iter() {
            if self.is_dead_end(cell) {
                dead_ends.push(cell);
            }
            pace.spend(1).await;
        }
        dead_ends
    }

    /// Every passage once, the earlier cell first.
    pub fn links(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let later = |cell| self.exits(cell).filter(move |&next| next > cell).map(move |next| (cell, next));
        self.grid.cells.iter().flat_map(later)
    }

    /// Those of the links that pass under a crossing.
    pub fn tunnels(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.crossings.iter().flat_map(Bits::iter).map(|crossing| {
            let side = if self.open_sides(crossing).has(NORTH) { WEST } else { NORTH };
            (self.lattice().across(crossing, side), self.lattice().across(crossing, side ^ 2))
        })
    }

    /// The cell of another floor that open stairs lead to.
    pub fn landing(&self, cell: Cell) -> Option<Cell> {
        let graph = self.grid.graph()?;
        graph.plot(cell).stairs.filter(|_| self.open_sides(cell).has(graph.side_count(cell) - 1))
    }

    /// The open sides but for stairs.
    pub fn sides_on_its_floor(&self, cell: Cell) -> Sides {
        let stairs = self.landing(cell).map_or(0, |_| 1 << (self.lattice().side_count(cell) - 1));
        self.open_sides(cell).without(Sides(stairs))
    }

    /// The open stairs, each as its lower and its upper cell.
    pub fn stairs(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let flights = self.grid.graph().map_or(&[][..], |graph| &graph.flights);
        flights.iter().filter_map(|&lower| Some((lower, self.landing(lower)?)))
    }

    /// What marks both ends of a flight, by its place among the open stairs. No letter looks like a digit.
    pub fn letter_of(flight: usize) -> &'static str {
        const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWXYZ";
        const _: () = assert!(LETTERS.len() == MOST_STAIRS as usize);
        &LETTERS[flight..=flight]
    }

    /// The stretches of a graph's cell that stand, each once for the two cells beside it. `is_gap` tells which sides of the
    /// outer wall are open.
    pub fn walls_of<'a>(
        &self,
        graph: &'a Graph,
        cell: Cell,
        is_gap: impl Fn(Side) -> bool,
    ) -> impl Iterator<Item = &'a Stretch> {
        let open = self.open_sides(cell);
        graph.plot(cell).border.iter().filter(move |stretch| match stretch.beyond {
            OUTSIDE => !stretch.side.is_some_and(&is_gap),
            beyond => beyond > cell && !stretch.side.is_some_and(|side| open.has(side)),
        })
    }

    /// The memory that the passages take.
    pub fn bytes(&self) -> u64 {
        let crossings = self.crossings.as_ref().map_or(0, |crossings| size_of_val(crossings.words()));
        (size_of_val(self.passages.words()) + crossings) as u64
    }
}
