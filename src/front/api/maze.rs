//! A finished maze, as data.

use super::{Builder, Difficulty, Grid, Steps, Tile};
use crate::base::bits::Bits;
use crate::base::error::Error;
use crate::base::keyword::Keyword;
use crate::base::path::Segment;
use crate::base::work::at_once;
use crate::files::export::Format;
use crate::make::recipe::{Kind, Recipe, Request};
use crate::make::world::World;
use crate::model::grid::Cell;
use crate::model::maze::{End, Ends};
use crate::model::solve::{Census, Distances, Journey, Route};
use std::io::Write;
use std::sync::Arc;

/// A finished maze. A clone shares its data.
///
/// Cells are numbered from 0, row by row (ring by ring on a circle), leaving out those that a shape removes. On a
/// plain grid, cell `y * width + x` is column x of row y. Lengths are in cells, and y runs down.
///
/// ```
/// use volund::{Ends, Grid, Maze};
///
/// let maze = Maze::builder().size(12, 8).grid(Grid::Hex).seed("oak").ends(Ends::Corners).build()?;
/// let route: Vec<u32> = maze.solution().collect();
/// assert_eq!(maze.start(), Some(route[0]));
/// assert!(maze.neighbours(route[0]).any(|cell| cell == route[1]));
/// for wall in maze.walls() {
///     let ((x0, y0), (x1, y1)) = (wall.from(), wall.to());
///     assert!((x1 - x0).hypot(y1 - y0) < 1.0);
/// }
/// # Ok::<(), volund::Error>(())
/// ```
#[derive(Clone)]
pub struct Maze(pub(crate) World, Arc<Request>);

/// One side of a cell that is closed, or a straight piece of an organic maze's outline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall(Segment);

impl Maze {
    pub(crate) fn of(world: World, asked: &Recipe) -> Self {
        Self(world, Arc::new(asked.request().clone()))
    }

    /// Starts from the defaults: 30 by 20 square cells, carved by Hunt-and-Kill, with no ends.
    pub fn builder() -> Builder<Self> {
        Builder::of(Kind::Maze)
    }

    /// Carves the maze, in time linear in its cells for all but Wilson's and Aldous and Broder's algorithms.
    ///
    /// The recipe must be of kind `maze`. See also [`Dungeon::new`](crate::Dungeon::new) and [`Recipe::export`].
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        super::make(recipe, Kind::Maze).map(|world| Self::of(world, recipe))
    }

    /// Reads a file by its content: a maze of Volund's, or anyone's square maze as text. With the default features it
    /// reads pictures too. An edit to one of Volund's files that cannot be followed is among the [warnings](Self::warnings).
    ///
    /// ```
    /// let maze = volund::Maze::open(b"#####\nS   #\n# # #\n#   E\n#####")?;
    /// assert_eq!((maze.width(), maze.height(), maze.solution().count()), (2, 2, 3));
    /// assert_eq!((maze.pieces(), maze.loops()), (1, 1));
    /// # Ok::<(), volund::Error>(())
    /// ```
    pub fn open(file: &[u8]) -> Result<Self, Error> {
        let opened = crate::files::open::read_at_once(file.to_vec(), Default::default())?.into_maze()?;
        Self::new(&opened.recipe()?)
    }

    /// The parts that no passage joins. Only a maze that was opened or edited can have more than one.
    pub fn pieces(&self) -> u32 {
        self.census().pieces
    }

    /// The passages that could all be closed without cutting any cell off. A perfect maze has none, and one piece.
    pub fn loops(&self) -> u32 {
        self.census().loops
    }

    fn census(&self) -> Census {
        at_once(async |pace| Census::of(self.0.maze(), pace).await)
    }

    /// What gives this maze again, with any size that a shape or a difficulty picked.
    pub fn recipe(&self) -> &Recipe {
        &self.0.recipe
    }

    /// The settings that it was built from, and its seed, to change some and keep the rest.
    ///
    /// ```
    /// let maze = volund::Maze::builder().build()?;
    /// let solved = maze.to_builder().solution(true).build()?;
    /// assert!(solved.passages().eq(maze.passages()) && solved.start().is_some());
    /// # Ok::<(), volund::Error>(())
    /// ```
    pub fn to_builder(&self) -> Builder<Self> {
        Builder::like(&self.1)
    }

    /// The shape of the cells.
    pub fn grid(&self) -> Grid {
        let name = self.0.recipe.map.tiling().name();
        *Grid::ALL.iter().find(|grid| grid.name() == name).expect("every grid is public")
    }

    /// The columns, or the cells of the longest row where rows differ, as a circle's rings do.
    pub fn width(&self) -> u32 {
        self.0.maze().lattice().extent().0
    }

    /// The rows, or a circle's rings, of all its floors together.
    pub fn height(&self) -> u32 {
        self.0.maze().lattice().extent().1
    }

    /// The width and height of the rectangle, from the origin, that holds every wall.
    pub fn bounds(&self) -> (f64, f64) {
        self.0.maze().lattice().size().into()
    }

    /// The number of cells.
    pub fn cell_count(&self) -> u32 {
        self.0.maze().grid.count
    }

    /// A cell's column and row, or on a circle its place in its ring, and that ring.
    pub fn position(&self, cell: u32) -> Option<(u32, u32)> {
        Some(self.0.maze().lattice().place(self.slot(cell)?))
    }

    /// The middle of a cell.
    pub fn centre(&self, cell: u32) -> Option<(f64, f64)> {
        Some(self.0.maze().lattice().centre(self.slot(cell)?).into())
    }

    /// The cell that a point lies in.
    pub fn cell_at(&self, x: f64, y: f64) -> Option<u32> {
        let (width, height) = self.bounds();
        if !(0.0..=width).contains(&x) || !(0.0..=height).contains(&y) {
            return None;
        }
        self.0.maze().grid.cell_at((x, y).into()).map(|slot| self.number(slot))
    }

    /// The cells that a passage leads to from this one, clockwise. Empty if there is no such cell.
    pub fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> {
        self.slot(cell).into_iter().flat_map(|slot| self.0.maze().exits(slot)).map(|slot| self.number(slot))
    }

    /// What it costs to enter a cell: 5 in mud, and 1 elsewhere.
    pub fn cost(&self, cell: u32) -> Option<u32> {
        Some(self.0.markings.mud.cost(self.slot(cell)?))
    }

    /// Every pair of linked cells, the lower number first.
    pub fn passages(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.maze().links().map(|(a, b)| (self.number(a), self.number(b)))
    }

    /// Those of the passages that go under the cell between their ends. Only a weave has any.
    pub fn tunnels(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.maze().tunnels().map(|(a, b)| (self.number(a), self.number(b)))
    }

    /// How many floors it has. They lie side by side, and each has the same cells, numbered on from the one below.
    pub fn floors(&self) -> u32 {
        self.0.recipe.map.floors()
    }

    /// The floor that a cell is on, from 1.
    pub fn floor(&self, cell: u32) -> Option<u32> {
        let slot = self.slot(cell)?;
        Some(1 + self.0.maze().grid.graph().map_or(0, |graph| graph.floor_of(slot)))
    }

    /// Those of the passages that lead up to the next floor, in the order of their letters in a picture.
    pub fn stairs(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.maze().stairs().map(|(a, b)| (self.number(a), self.number(b)))
    }

    /// The cells of the picture that the solution draws. Empty unless the maze was built to reveal one.
    pub fn picture(&self) -> impl Iterator<Item = u32> {
        self.0.document.picture().into_iter().flat_map(Bits::iter).map(|slot| self.number(slot))
    }

    /// Every wall once, without the gaps in the outer wall at the start and the finish. A tunnel passes under two.
    pub fn walls(&self) -> impl Iterator<Item = Wall> {
        self.0.walls().map(Wall::clockwise)
    }

    /// A byte for each place of a square grid, row by row, which adds up its walls: north 1, east 2, south 4 and west 8.
    ///
    /// The outer wall has no gaps here, and a place outside a shape is 15. Other grids, floors and tunnels are refused.
    pub fn wall_bits(&self) -> Result<Vec<u8>, Error> {
        self.0.document.wall_bits()
    }

    /// The same maze with a tile for each cell, wall and corner: `2 * height + 1` rows of `2 * width + 1`.
    ///
    /// Cell `(x, y)` is tile `(2 * x + 1, 2 * y + 1)`. Every floor is a [`Tile::Corridor`], as are the gaps at the ends.
    pub fn tiles(&self) -> Result<Vec<Tile>, Error> {
        self.0.maze_tiles([Tile::Nothing, Tile::Wall, Tile::Corridor])
    }

    /// `None` when the recipe has no ends.
    pub fn start(&self) -> Option<u32> {
        self.0.markings.ends.map(|ends| self.number(ends.start.cell))
    }

    /// `None` when the recipe has no ends.
    pub fn finish(&self) -> Option<u32> {
        self.0.markings.ends.map(|ends| self.number(ends.finish.cell))
    }

    /// The cells of a shortest path from start to finish, or with mud of a cheapest one. Empty when there are no ends,
    /// or no way between them.
    pub fn solution(&self) -> impl Iterator<Item = u32> {
        self.0.solution().map(|slot| self.number(slot))
    }

    /// The same between any two cells, with both of them. Empty if there is no such cell, or no way between them.
    pub fn path(&self, from: u32, to: u32) -> Vec<u32> {
        let [Some(start), Some(finish)] =
            [from, to].map(|cell| Some(End { cell: self.slot(cell)?, opening: None }))
        else {
            return Vec::new();
        };
        let (maze, mud) = (self.0.document.walkways().clone(), self.0.markings.mud.clone());
        let journey = Journey { maze, mud, ends: Ends { start, finish } };
        let route = at_once(async |pace| Route::cheapest(&journey, pace).await);
        route.iter().flat_map(|route| route.in_order(&journey.maze)).map(|slot| self.number(slot)).collect()
    }

    /// The fewest steps from one cell to each, whatever the mud. It is `u32::MAX` for a cell that cannot be reached.
    ///
    /// Empty if there is no such cell.
    pub fn distances(&self, from: u32) -> Vec<u32> {
        let (Some(origin), maze) = (self.slot(from), self.0.maze()) else { return Vec::new() };
        let distances = at_once(async |pace| Distances::from(origin, maze, pace).await);
        maze.grid.cells.iter().map(|slot| distances.to(slot)).collect()
    }

    /// How much work the solution is, by its length and its wrong turns. `None` without a solution.
    pub fn effort(&self) -> Option<u32> {
        super::effort(&self.0)
    }

    /// The grade of that effort.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.effort().map(super::grade)
    }

    /// The steps that carved it, and then those of the recipe's solver. It is carved again as they are read.
    pub fn steps(&self) -> Steps {
        Steps::of(self.0.recipe.clone())
    }

    /// What was asked for and is not in this maze, in sentences for people.
    pub fn warnings(&self) -> Vec<String> {
        super::warnings(&self.0)
    }

    /// Writes the same bytes as the command would.
    pub fn export(&self, format: Format, out: &mut dyn Write) -> Result<(), Error> {
        super::write(&self.0, format, out)
    }

    /// The same with some settings changed for this file, by their names in a link, such as `("cell-size", "8")`.
    pub fn export_with(
        &self,
        format: Format,
        settings: &[(&str, &str)],
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        Builder::<Self>::like(self.recipe().request()).set_all(settings).build()?.export(format, out)
    }

    fn slot(&self, cell: u32) -> Option<Cell> {
        (cell < self.cell_count()).then(|| self.0.maze().grid.numbered(cell))
    }

    fn number(&self, slot: Cell) -> u32 {
        self.0.maze().grid.number(slot)
    }
}

impl std::fmt::Debug for Maze {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Maze").field(&self.0.recipe.link()).finish()
    }
}

impl Wall {
    fn clockwise(segment: Segment) -> Self {
        Self(if matches!(segment, Segment::Arc(arc) if arc.to < arc.from) {
            segment.reversed()
        } else {
            segment
        })
    }

    /// One end.
    pub fn from(&self) -> (f64, f64) {
        self.0.at(0.0).into()
    }

    /// The other end.
    pub fn to(&self) -> (f64, f64) {
        self.0.at(1.0).into()
    }

    /// `None` for a straight wall. Otherwise it runs clockwise around this point, as seen with y down.
    pub fn arc_centre(&self) -> Option<(f64, f64)> {
        if let Segment::Arc(arc) = self.0 { Some(arc.centre.into()) } else { None }
    }
}
