//! From a recipe to its result.

mod grading;
mod statistics;

pub(crate) use grading::{Goal, search};
pub(crate) use statistics::Statistics;

use crate::dungeon::{self, Dungeon};
use crate::error::{Error, Result};
use crate::generate::{Braid, Setup};
use crate::grid::{Cell, Grid};
use crate::job::{Board, Job, Runner};
use crate::level::Level;
use crate::maze::Maze;
use crate::path::Segment;
use crate::recipe::{Carving, MarkPlan, MazePlan, Name, Origin, Recipe, Shape, Subject};
use crate::rng::Rng;
use crate::shape::{self, Stencil};
use crate::solve::{self, Distances, Ends, Route};
use crate::words::Text;
use crate::work::{Pace, check_memory};
use std::sync::Arc;

/// The part of a result that ends, solution and style never change.
#[derive(Clone)]
pub(crate) struct Map {
    /// The maze, or a dungeon's floor as one.
    pub maze: Arc<Maze>,
    pub level: Option<Arc<Level>>,
    /// A dungeon's own solution. A maze's depends on its ends.
    way_out: Arc<[Route]>,
}

/// What is marked on a map.
pub(crate) struct Markings {
    pub ends: Option<Ends>,
    /// From start to finish, or to the key and on to the door. Found whenever there are ends.
    pub legs: Vec<Route>,
    pub distances: Option<Distances>,
    /// The solver that was watched, as it ended, if it never reached the finish.
    pub lost_solver: Option<Arc<dyn Job>>,
}

/// A finished maze or dungeon.
#[derive(Clone)]
pub(crate) struct World {
    /// With its size settled, so that its link needs no search.
    pub recipe: Recipe,
    pub map: Map,
    pub markings: Arc<Markings>,
}

impl World {
    pub async fn make(recipe: &Recipe, runner: &mut Runner<'_>) -> Result<Self> {
        let recipe = settle(recipe, runner.pace).await?;
        let map = Map::make(&recipe, runner).await?;
        Self::annotate(recipe, map, runner).await
    }

    /// Adds the recipe's ends, solution and distances to a map that it made before.
    pub async fn annotate(recipe: Recipe, map: Map, runner: &mut Runner<'_>) -> Result<Self> {
        let markings = Markings::find(recipe.marks(), &map, runner).await?;
        Ok(Self { recipe, map, markings: Arc::new(markings) })
    }

    pub fn board(&self) -> Board<'_> {
        self.map.level.as_deref().map_or(Board::Maze(&self.map.maze), Board::Level)
    }

    /// Every cell of the solution in order, through all its legs.
    pub fn solution(&self) -> impl Iterator<Item = Cell> {
        // A later leg starts on the cell that the one before it ended on.
        self.markings
            .legs
            .iter()
            .enumerate()
            .flat_map(|(index, leg)| leg.in_order(&self.map.maze).skip(index.min(1)))
    }

    /// Each wall of a maze once, without the gaps at its ends.
    pub fn walls(&self) -> impl Iterator<Item = Segment> {
        let (maze, lattice) = (&*self.map.maze, self.map.maze.lattice());
        maze.grid.cells.iter().flat_map(move |cell| {
            let (open, inner) = (maze.open_sides(cell), lattice.sides_in(cell, &maze.grid.cells));
            let is_gap = move |side| self.markings.ends.is_some_and(|ends| ends.is_opening(cell, side));
            let is_its_own = move |side| !inner.has(side) || lattice.across(cell, side) > cell;
            let sides = (0..lattice.side_count(cell))
                .filter(move |&side| !open.has(side) && !is_gap(side) && is_its_own(side));
            sides.map(move |side| lattice.wall(cell, side))
        })
    }

    pub fn solution_length(&self) -> Option<u32> {
        (!self.markings.legs.is_empty()).then(|| Route::total_length(&self.markings.legs))
    }
}

impl Markings {
    async fn find(plan: MarkPlan, map: &Map, runner: &mut Runner<'_>) -> Result<Self> {
        let (maze, pace) = (&*map.maze, runner.pace);
        let ends = Ends::choose(plan.ends, maze, pace).await.map_err(|error| error.about(Name::Ends))?;
        let mut markings = Self { ends, legs: map.way_out.to_vec(), distances: None, lost_solver: None };
        if let Some(Ends { start, finish }) = ends {
            markings.legs.push(Route::find(maze, start.cell, finish.cell, pace).await);
        }
        if let Some(origin) = plan.distances {
            let cell = match origin {
                Origin::Start => markings.legs[0].from,
                Origin::Centre => solve::central_cell(&maze.grid, pace).await,
                Origin::Cell(number) if number < maze.grid.count => maze.grid.numbered(number),
                Origin::Cell(_) => {
                    return Err(Error::of(
                        Name::Distances,
                        Text::OriginOffGrid.with("last", maze.grid.count - 1),
                    ));
                }
            };
            markings.distances = Some(Distances::from(cell, maze, pace).await);
        }
        if let Some(ends) = ends
            && runner.watcher.is_some()
        {
            markings.lost_solver = plan.solver.perform(map.maze.clone(), ends, runner).await;
        }
        Ok(markings)
    }
}

impl Map {
    /// `recipe` must be a settled maze or dungeon.
    pub async fn make(recipe: &Recipe, runner: &mut Runner<'_>) -> Result<Self> {
        check_memory(recipe.bytes_needed())?;
        let (carving, rng) = (recipe.carving, Rng::new(&recipe.seed, recipe.variant));
        match &recipe.subject {
            Subject::Maze(plan) => {
                let grid = grid_of(recipe, plan, runner.pace).await?;
                Ok(Self::carve(Arc::new(grid), carving, rng, runner).await)
            }
            Subject::Dungeon(plan) => {
                let Dungeon { level, floor, way_out } =
                    dungeon::build(*plan, (carving.algorithm, carving.tuning), rng, runner).await;
                Ok(Self { maze: Arc::new(floor), level: Some(Arc::new(level)), way_out: way_out.into() })
            }
            Subject::Compare(_) | Subject::Book(_) => unreachable!("these are made of several maps"),
        }
    }

    async fn carve(grid: Arc<Grid>, carving: Carving, mut rng: Rng, runner: &mut Runner<'_>) -> Self {
        let cell_bytes = u64::from(grid.lattice.slots()) * (4 + carving.algorithm.bits_per_cell) / 8;
        // In a wide, low maze, what is kept for one row can outweigh all the rest.
        let bytes = cell_bytes + u64::from(grid.lattice.extent().0) * carving.algorithm.bytes_per_column;
        let setup = Setup::new(grid, rng.split(), carving.tuning);
        let mut maze =
            runner.run(Text::BusyCarving, bytes, move || (carving.algorithm.start)(&setup)).await.into_maze();
        if carving.braid > 0 {
            let bytes = maze.bytes() * 8;
            let braid = Braid::new(maze, carving.braid, rng.split(), runner.pace).await;
            maze = runner.run_from(Text::BusyBraiding, bytes, braid).await.maze;
        }
        Self { maze: Arc::new(maze), level: None, way_out: Arc::default() }
    }
}

/// Fixes the size and variant that a shape or a difficulty leaves open. A settled recipe settles to itself.
pub(crate) async fn settle(recipe: &Recipe, pace: &Pace) -> Result<Recipe> {
    match recipe.grade() {
        Some(grade) => Ok(search(recipe, Goal::of(grade), pace).await?.0.recipe),
        None => sized_for_shape(recipe),
    }
}

pub(crate) fn sized_for_shape(recipe: &Recipe) -> Result<Recipe> {
    let given = (recipe.request.width, recipe.request.height);
    match (recipe.shape(), given) {
        (None, _) | (_, (Some(_), Some(_))) => Ok(recipe.clone()),
        (Some(shape), _) => recipe.fitted_to(stencil_of(shape)?.grid_size(recipe.tiling(), given)),
    }
}

fn stencil_of(shape: &Shape) -> Result<Arc<Stencil>> {
    match shape {
        Shape::Mask(stencil) => Ok(stencil.clone()),
        Shape::Word(word) => shape::from_word(word).map(Arc::new).map_err(|error| error.about(Name::Word)),
    }
}

async fn grid_of(recipe: &Recipe, plan: &MazePlan, pace: &Pace) -> Result<Grid> {
    let whole = Grid::new(plan.tiling, recipe.width, recipe.height);
    let Some(shape) = &plan.shape else { return Ok(whole) };
    pace.report(Text::BusyShaping, 0, 1);
    let cells = stencil_of(shape)?.cells(&whole, plan.invert, pace).await;
    if cells.next_from(0).is_none() {
        let name = if matches!(shape, Shape::Word(_)) { Name::Word } else { Name::Mask };
        let phrase = if plan.invert {
            Text::NoCellOutside.with("invert", Name::Invert)
        } else {
            Text::NoCellLeft.with("width", Name::Width).with("height", Name::Height)
        };
        return Err(Error::of(name, phrase));
    }
    Ok(whole.shaped(cells, pace).await)
}
