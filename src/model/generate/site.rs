//! What every algorithm stands on: the maze under construction, and the loop that runs until it is perfect.

use super::Tuning;
use crate::base::bits::Bits;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::model::grid::{Cell, Grid, Piece, Side, Sides, Topology};
use crate::model::job::{Board, Event, Job, Mark, Step};
use crate::model::maze::Maze;
use crate::model::workings::{Store, Workings};
use std::sync::Arc;

/// Everything that decides a maze.
#[derive(Clone)]
pub(crate) struct Setup {
    pub grid: Arc<Grid>,
    /// Each becomes a perfect maze of its own. Only a dungeon has more than one.
    pub pieces: Vec<Piece>,
    pub rng: Rng,
    pub tuning: Tuning,
    /// The passages of a maze that has been worked out already, and is only to be opened.
    pub planned: Option<Arc<Bits>>,
}

impl Setup {
    /// For a grid in one piece, starting at a random cell.
    pub fn new(grid: Arc<Grid>, mut rng: Rng, tuning: Tuning) -> Self {
        let pieces = vec![Piece { root: grid.numbered(rng.below(grid.count)), size: grid.count }];
        Self { grid, pieces, rng, tuning, planned: None }
    }
}

/// Where a walk stands, and its unvisited neighbours.
#[derive(Clone, Copy, Default)]
pub(super) struct Head {
    pub cell: Cell,
    pub ways: Sides,
}

/// `L` is either the square lattice, for which each algorithm is compiled once more, or any.
pub(super) struct Site<L: ?Sized> {
    lattice: Arc<L>,
    pub maze: Maze,
    pub unvisited: Bits,
    pub rng: Rng,
    /// Passages still to open, or when negative, to close.
    pub owed: i32,
}

// Deriving this would ask the lattice itself to be `Clone`.
impl<L: ?Sized> Clone for Site<L> {
    fn clone(&self) -> Self {
        let Self { lattice, maze, unvisited, rng, owed } = self;
        Self {
            lattice: lattice.clone(),
            maze: maze.clone(),
            unvisited: unvisited.clone(),
            rng: rng.clone(),
            owed: *owed,
        }
    }
}

impl<L: Topology + ?Sized> Site<L> {
    /// Moves the site out, leaving an empty one until it is put back.
    #[inline(always)]
    fn lend(&mut self) -> Self {
        let maze = Maze {
            grid: self.maze.grid.clone(),
            passages: std::mem::take(&mut self.maze.passages),
            crossings: self.maze.crossings.take(),
            has_loops: false,
        };
        Self {
            lattice: self.lattice.clone(),
            maze,
            unvisited: std::mem::take(&mut self.unvisited),
            rng: self.rng.clone(),
            owed: self.owed,
        }
    }

    #[inline(always)]
    pub fn lattice(&self) -> &L {
        &self.lattice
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

    #[inline(always)]
    pub fn open(&mut self, edge: u32) {
        self.maze.passages.insert(edge);
        self.owed -= 1;
    }

    /// Opens a wall, and gives the cell behind it.
    #[inline(always)]
    pub fn link(&mut self, cell: Cell, side: Side) -> Cell {
        let next = self.across(cell, side);
        self.open(self.lattice().edge(cell, side));
        next
    }

    /// Opens a wall or leaves it, with no branch to guess wrong.
    #[inline(always)]
    pub fn link_if(&mut self, opens: bool, cell: Cell, side: Side) {
        self.maze.passages.insert_if(opens, self.lattice.edge(cell, side));
        self.owed -= i32::from(opens);
    }

    /// Opens one of `sides`, uniformly at random, and gives the cell behind it.
    #[inline(always)]
    pub fn link_any(&mut self, cell: Cell, sides: Sides) -> Cell {
        let (next, edge) = self.lattice.random_way(cell, sides, &mut self.rng);
        self.open(edge);
        next
    }

    /// The side of a neighbour, visited or not, uniformly at random.
    #[inline(always)]
    pub fn any_side(&mut self, cell: Cell) -> Side {
        self.lattice.pick(self.neighbours(cell), &mut self.rng)
    }

    /// A neighbour, visited or not, uniformly at random, and the edge to it.
    #[inline(always)]
    pub fn any_way(&mut self, cell: Cell) -> (Cell, u32) {
        self.lattice.random_way(cell, self.neighbours(cell), &mut self.rng)
    }

    /// Digs under the neighbour on one side, and gives the cell beyond it.
    pub fn tunnel(&mut self, cell: Cell, side: Side) -> Cell {
        let above = self.across(cell, side);
        self.maze.crossings.as_mut().expect("the maze is woven").insert(above);
        self.owed -= 1;
        self.across(above, side)
    }

    /// Visits a cell and looks around it.
    #[inline(always)]
    pub fn enter(&mut self, cell: Cell) -> Head {
        let ways = self.unvisited_neighbours(cell);
        self.visit(cell);
        Head { cell, ways }
    }

    /// Carves to a uniformly random unvisited neighbour, and enters it.
    #[inline(always)]
    pub fn walk_on(&mut self, from: Head) -> Head {
        let (next, edge) = self.lattice.random_way(from.cell, from.ways, &mut self.rng);
        // Every read comes before the first write: a read may have to wait for an earlier write's address.
        let head = self.enter(next);
        self.open(edge);
        head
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
pub(super) trait Algorithm: Clone + Send + Sync + 'static {
    /// The step reported for each starting cell, or `None` for an algorithm that has none.
    const START: Option<&'static Step> = None;
    /// What its counter calls the steps that open no passage.
    const IDLE_STEPS: Option<Text> = None;

    fn new<L: Topology + ?Sized>(site: &mut Site<L>, tuning: Tuning) -> Self;

    /// As [`Job::prepare`].
    fn prepare<L: Topology + ?Sized>(&mut self, _: &Site<L>) -> bool {
        false
    }

    /// Takes note of a starting cell, which is already visited.
    fn start<L: Topology + ?Sized>(&mut self, _: &mut Site<L>, _: Piece) {}

    fn step<L: Topology + ?Sized>(&mut self, site: &mut Site<L>) -> Event;

    /// Takes up to `fuel` steps in bulk, if it has a way to, and says how many.
    fn skip<L: Topology + ?Sized>(&mut self, _: &mut Site<L>, _fuel: u32) -> u32 {
        0
    }

    /// The cell's part in the working state, if it has one beyond being visited or not.
    fn mark<L: Topology + ?Sized>(&self, _: &Site<L>, _: Cell) -> Option<Mark> {
        None
    }

    /// What it remembers, beyond which cells are visited.
    fn store<L: Topology + ?Sized>(&self, _: &Site<L>) -> Option<Store> {
        None
    }
}

/// A job whose result is a maze.
pub(crate) trait Carver: Job {
    fn into_maze(self: Box<Self>) -> Maze;
}

impl From<Box<dyn Carver>> for Box<dyn Job> {
    fn from(carver: Box<dyn Carver>) -> Self {
        carver
    }
}

struct Carving<A, L: ?Sized> {
    /// Only a batch of steps takes it out, and puts it back.
    algorithm: Option<A>,
    site: Site<L>,
    unstarted: Vec<Piece>,
}

impl<A: Clone, L: ?Sized> Clone for Carving<A, L> {
    fn clone(&self) -> Self {
        Self { algorithm: self.algorithm.clone(), site: self.site.clone(), unstarted: self.unstarted.clone() }
    }
}

/// Starts an algorithm that works on any grid.
pub(super) fn on_any_grid<A: Algorithm>(setup: &Setup) -> Box<dyn Carver> {
    match setup.grid.square {
        Some(square) => launch::<A, _>(setup, Arc::new(square)),
        None => launch::<A, _>(setup, setup.grid.lattice.clone()),
    }
}

/// Starts an algorithm that needs square cells.
pub(super) fn on_rows<A: Algorithm>(setup: &Setup) -> Box<dyn Carver> {
    launch::<A, _>(setup, Arc::new(setup.grid.square.expect("the recipe allows only a square grid")))
}

fn launch<A: Algorithm, L: Topology + ?Sized + 'static>(setup: &Setup, lattice: Arc<L>) -> Box<dyn Carver> {
    let Setup { grid, pieces, rng, tuning, .. } = setup.clone();
    let owed = grid.count as i32 - pieces.len() as i32;
    let mut site = Site { lattice, unvisited: grid.cells.clone(), maze: Maze::walled(grid), rng, owed };
    let unstarted = if A::START.is_some() { pieces } else { Vec::new() };
    Box::new(Carving { algorithm: Some(A::new(&mut site, tuning)), site, unstarted })
}

impl<A: Algorithm, L: Topology + ?Sized + 'static> Carving<A, L> {
    #[inline(never)]
    fn start_a_piece(&mut self) -> Option<Event> {
        let (start, piece) = (A::START?, self.unstarted.pop()?);
        self.site.visit(piece.root);
        self.algorithm.as_mut()?.start(&mut self.site, piece);
        Some(start.at(piece.root))
    }

    /// Takes up to `fuel` steps, and says how many. With no list for their events, some may be taken in bulk.
    ///
    /// Each caller gets a copy that is fitted to it, except in the modules that must be small.
    #[cfg_attr(not(any(feature = "page", data_only)), inline(always))]
    fn batch(&mut self, fuel: u32, mut events: Option<&mut Vec<Event>>) -> u32 {
        let is_in_bulk = events.is_none();
        let mut observe = |event: Event| events.iter_mut().for_each(|events| events.push(event));
        while self.prepare() {}
        let mut taken = 0;
        while taken < fuel
            && let Some(event) = self.start_a_piece()
        {
            observe(event);
            taken += 1;
        }
        // As locals, their parts can stay in registers for the whole batch.
        let Some(mut algorithm) = self.algorithm.take() else { return taken };
        let mut site = self.site.lend();
        if is_in_bulk {
            taken += algorithm.skip(&mut site, fuel - taken);
        }
        while taken < fuel && site.owed != 0 {
            observe(algorithm.step(&mut site));
            taken += 1;
        }
        (self.algorithm, self.site) = (Some(algorithm), site);
        taken
    }
}

impl<A: Algorithm, L: Topology + ?Sized + 'static> Job for Carving<A, L> {
    fn step(&mut self) -> Option<Event> {
        let mut events = Vec::new();
        self.record(1, &mut events);
        events.pop()
    }

    fn record(&mut self, fuel: u32, events: &mut Vec<Event>) -> u32 {
        self.batch(fuel, Some(events))
    }

    fn prepare(&mut self) -> bool {
        self.algorithm.as_mut().is_some_and(|algorithm| algorithm.prepare(&self.site))
    }

    fn skip(&mut self, fuel: u32) -> u32 {
        self.batch(fuel, None)
    }

    fn board(&self) -> Board<'_> {
        Board::Maze(&self.site.maze)
    }

    fn mark(&self, cell: Cell) -> Mark {
        let plain = if self.site.unvisited.has(cell) { Mark::Unvisited } else { Mark::Plain };
        self.algorithm.as_ref().and_then(|algorithm| algorithm.mark(&self.site, cell)).unwrap_or(plain)
    }

    fn workings(&self, steps: u64) -> Workings {
        let needed = u64::from(self.site.maze.grid.count - 1);
        let open = needed.saturating_add_signed(-i64::from(self.site.owed));
        let mut counters = vec![(Text::PassagesOpen, open), (Text::PassagesNeeded, needed)];
        counters.extend(
            A::IDLE_STEPS.map(|name| (name, steps.saturating_sub(open + u64::from(A::START.is_some())))),
        );
        Workings {
            counters,
            store: self.algorithm.as_ref().and_then(|algorithm| algorithm.store(&self.site)),
        }
    }

    fn share_done(&self) -> f64 {
        1.0 - f64::from(self.site.owed.abs()) / f64::from(self.site.maze.grid.count.max(1))
    }
}

impl<A: Algorithm, L: Topology + ?Sized + 'static> Carver for Carving<A, L> {
    fn into_maze(self: Box<Self>) -> Maze {
        self.site.maze
    }
}
