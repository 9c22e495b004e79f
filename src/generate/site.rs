//! What every algorithm stands on: the maze under construction, and the loop that runs until it is perfect.

use super::Tuning;
use crate::bits::Bits;
use crate::grid::{Cell, Grid, Lattice, Piece, Side, Sides, Square};
use crate::job::{Board, Event, Job, Machine, Mark, Step};
use crate::maze::Maze;
use crate::rng::Rng;
use std::rc::Rc;

/// Everything that decides a maze.
#[derive(Clone)]
pub(crate) struct Setup {
    pub grid: Rc<Grid>,
    /// Each becomes a perfect maze of its own. Only a dungeon has more than one.
    pub pieces: Vec<Piece>,
    pub rng: Rng,
    pub tuning: Tuning,
}

impl Setup {
    /// For a grid in one piece, starting at a random cell.
    pub fn new(grid: Rc<Grid>, mut rng: Rng, tuning: Tuning) -> Self {
        let pieces = vec![Piece { root: grid.numbered(rng.below(grid.count)), size: grid.count }];
        Self { grid, pieces, rng, tuning }
    }
}

/// A lattice held in the way that is quickest to use.
pub(super) trait Held: Clone + 'static {
    type Lattice: Lattice + ?Sized;

    fn get(&self) -> &Self::Lattice;
}

impl Held for Square {
    type Lattice = Self;

    #[inline(always)]
    fn get(&self) -> &Self {
        self
    }
}

impl Held for Rc<dyn Lattice> {
    type Lattice = dyn Lattice;

    fn get(&self) -> &Self::Lattice {
        &**self
    }
}

#[derive(Clone)]
pub(super) struct Site<H> {
    held: H,
    pub maze: Maze,
    pub unvisited: Bits,
    pub rng: Rng,
    /// Passages still to open, or when negative, to close.
    pub owed: i32,
}

impl<H: Held> Site<H> {
    #[inline(always)]
    pub fn lattice(&self) -> &H::Lattice {
        self.held.get()
    }

    #[inline(always)]
    pub fn across(&self, cell: Cell, side: Side) -> Cell {
        self.lattice().across(cell, side)
    }

    #[inline(always)]
    pub fn neighbours(&self, cell: Cell) -> Sides {
        self.lattice().sides_in(cell, &self.maze.grid.cells)
    }

    #[inline(always)]
    pub fn unvisited_neighbours(&self, cell: Cell) -> Sides {
        self.lattice().sides_in(cell, &self.unvisited)
    }

    #[inline(always)]
    pub fn visited_neighbours(&self, cell: Cell) -> Sides {
        self.neighbours(cell).without(self.unvisited_neighbours(cell))
    }

    #[inline(always)]
    pub fn visit(&mut self, cell: Cell) {
        self.unvisited.remove(cell);
    }

    /// Opens a wall, and gives the cell behind it.
    #[inline(always)]
    pub fn link(&mut self, cell: Cell, side: Side) -> Cell {
        self.maze.passages.insert(self.held.get().edge(cell, side));
        self.owed -= 1;
        self.across(cell, side)
    }

    /// Opens one of `sides`, uniformly at random, and gives the cell behind it.
    #[inline(always)]
    pub fn link_any(&mut self, cell: Cell, sides: Sides) -> Cell {
        let side = sides.pick(&mut self.rng);
        self.link(cell, side)
    }

    /// Like [`link_any`](Self::link_any), and visits that cell.
    #[inline(always)]
    pub fn carve_any(&mut self, cell: Cell, sides: Sides) -> Cell {
        let next = self.link_any(cell, sides);
        self.visit(next);
        next
    }
}

/// A maze algorithm. It is stepped until the maze has one passage fewer than cells, so it needs no ending.
pub(super) trait Algorithm: Clone + 'static {
    /// The step reported for each starting cell, or `None` for an algorithm that has none.
    const START: Option<&'static Step> = None;

    fn new<H: Held>(site: &mut Site<H>, tuning: Tuning) -> Self;

    /// Takes note of a starting cell, which is already visited.
    fn start<H: Held>(&mut self, _: &mut Site<H>, _: Piece) {}

    fn step<H: Held>(&mut self, site: &mut Site<H>) -> Event;

    /// The cell's part in the working state, if it has one beyond being visited or not.
    fn mark<H: Held>(&self, _: &Site<H>, _: Cell) -> Option<Mark> {
        None
    }
}

/// A job whose result is a maze.
pub(crate) trait Carver: Job {
    fn into_maze(self: Box<Self>) -> Maze;
}

#[derive(Clone)]
struct Carving<A, H> {
    algorithm: A,
    site: Site<H>,
    unstarted: Vec<Piece>,
}

/// Starts an algorithm that works on any grid.
pub(super) fn on_any_grid<A: Algorithm>(setup: &Setup) -> Box<dyn Carver> {
    match setup.grid.square {
        Some(square) => launch::<A, _>(setup, square),
        None => launch::<A, _>(setup, setup.grid.lattice.clone()),
    }
}

/// Starts an algorithm whose entry says that it needs rows.
pub(super) fn on_rows<A: Algorithm>(setup: &Setup) -> Box<dyn Carver> {
    launch::<A, _>(setup, setup.grid.square.expect("the recipe allows only a square grid"))
}

fn launch<A: Algorithm, H: Held>(setup: &Setup, held: H) -> Box<dyn Carver> {
    let Setup { grid, pieces, rng, tuning } = setup.clone();
    let owed = grid.count as i32 - pieces.len() as i32;
    let mut site = Site { held, unvisited: grid.cells.clone(), maze: Maze::walled(grid), rng, owed };
    let unstarted = if A::START.is_some() { pieces } else { Vec::new() };
    Box::new(Carving { algorithm: A::new(&mut site, tuning), site, unstarted })
}

impl<A: Algorithm, H: Held> Machine for Carving<A, H> {
    #[inline(always)]
    fn step(&mut self) -> Option<Event> {
        if let Some(start) = A::START
            && let Some(piece) = self.unstarted.pop()
        {
            self.site.visit(piece.root);
            self.algorithm.start(&mut self.site, piece);
            return Some(start.at(piece.root));
        }
        if self.site.owed == 0 { None } else { Some(self.algorithm.step(&mut self.site)) }
    }

    fn board(&self) -> Board<'_> {
        Board::Maze(&self.site.maze)
    }

    fn mark(&self, cell: Cell) -> Mark {
        let plain = if self.site.unvisited.has(cell) { Mark::Unvisited } else { Mark::Plain };
        self.algorithm.mark(&self.site, cell).unwrap_or(plain)
    }

    fn share_done(&self) -> f64 {
        1.0 - f64::from(self.site.owed.abs()) / f64::from(self.site.maze.grid.count.max(1))
    }
}

impl<A: Algorithm, H: Held> Carver for Carving<A, H> {
    fn into_maze(self: Box<Self>) -> Maze {
        self.site.maze
    }
}
