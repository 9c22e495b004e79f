//! From a recipe to its result.

mod altered;
mod grading;
mod notes;
mod numbers;
mod shaping;
mod statistics;

pub(crate) use grading::{Goal, Scaler, measure, search};
pub(crate) use shaping::{sized_for_shape, sizing};
pub(crate) use statistics::Statistics;

use crate::bits::Bits;
use crate::dungeon::{self, Dungeon, Floor};
use crate::error::{Error, Result};
use crate::generate::reveal;
use crate::generate::{BACKTRACKER, Braid, Setup};
use crate::grid::{Cell, EAST, Grid, WEST};
use crate::job::{Board, Runner};
use crate::level::Level;
use crate::maze::{Drawn, Maze};
use crate::path::{Path, Segment};
use crate::recipe::{MarkPlan, MazePlan, Name, Origin, Recipe, Subject};
use crate::rng::Rng;
use crate::shape::Backdrop;
use crate::solve::{
    self, Check, Chosen, Course, Distances, End, Ends, EndsChoice, Gate, Journey, Mud, Outcome, Route,
    Solved, Solver,
};
use crate::words::Text;
use crate::work::{Pace, apart, check_memory};
use shaping::Outline;
use std::sync::Arc;

/// The part of a result that ends, solution and style never change.
#[derive(Clone)]
pub(crate) struct Map {
    /// The maze, or a dungeon's floor as one.
    pub maze: Arc<Maze>,
    /// The same before any wall was edited. Ends are chosen in it, so that no edit moves them.
    pub unedited: Arc<Maze>,
    /// The largest piece of that, if it has several.
    mainland: Option<Arc<Maze>>,
    pub level: Option<Arc<Level>>,
    /// With all its levels, and which of them this is, from 0.
    pub dungeon: Option<Arc<Dungeon>>,
    pub depth: usize,
    /// A dungeon's own solution. A maze's depends on its ends.
    way_out: Arc<[Route]>,
    pub form: Form,
}

/// What a shape leaves a maze with, apart from its cells.
#[derive(Clone, Default)]
pub(crate) enum Form {
    #[default]
    Plain,
    Word {
        lines: u32,
        letters: Option<Arc<Letters>>,
        /// Whether it has too few cells to be read.
        is_cramped: bool,
    },
    Drawn(Arc<Backdrop>),
    /// The way between these ends draws the picture.
    Hidden {
        picture: Arc<Bits>,
        ends: Ends,
    },
    /// From a file, with any ends that it marked.
    Opened {
        drawn: Drawn,
        ends: Option<Ends>,
    },
}

/// What is tinted in a wrapped word, so that its letters can be told from the bridges between them.
pub(crate) struct Letters {
    /// In cells.
    pub outline: Path,
    pub cells: Bits,
}

/// What is marked on a map.
#[derive(Default)]
pub(crate) struct Markings {
    pub ends: Option<Ends>,
    /// From start to finish, or to the key and on to the door. Found whenever there are ends and a way between them.
    pub legs: Vec<Route>,
    pub distances: Option<Distances>,
    pub check: Option<Check>,
    pub mud: Mud,
    /// The steps of a shortest way, where mud may have made the solution longer.
    fewest_steps: Option<u32>,
    /// In cells, if it was found along with the ends.
    longest_path: Option<u32>,
    /// The solver that was watched.
    pub solved: Option<Solved>,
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
        let markings = Markings::find(recipe.marks(), recipe.dice(), &map, runner).await?;
        let world = Self { recipe, map, markings: Arc::new(markings) };
        world.check_notes()?;
        Ok(world)
    }

    /// Another level of the same dungeon, under the same recipe.
    pub fn on_level(&self, depth: usize) -> Self {
        let Some(dungeon) = self.map.dungeon.clone() else { return self.clone() };
        let map = Map::of_level(dungeon, depth);
        let markings = Markings { legs: map.way_out.to_vec(), ..Markings::default() };
        Self { recipe: self.recipe.clone(), map, markings: Arc::new(markings) }
    }

    /// The level as its pictures show it: for the players, without its secrets.
    pub fn level_shown(&self) -> Option<&Level> {
        let level = self.map.level.as_deref()?;
        Some(if self.recipe.is_for_players() { level.public() } else { level })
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

    /// Each wall of a maze once, without the gaps at its ends. A tunnel passes under two of them.
    pub fn walls(&self) -> impl Iterator<Item = Segment> {
        let (maze, lattice) = (&*self.map.maze, self.map.maze.lattice());
        maze.grid.cells.iter().flat_map(move |cell| {
            let (open, inner) =
                (lattice.sides_on(cell, &maze.passages), lattice.sides_in(cell, &maze.grid.cells));
            let is_gap = move |side| self.markings.ends.is_some_and(|ends| ends.is_opening(cell, side));
            let is_its_own = move |side| !inner.has(side) || lattice.across(cell, side) > cell;
            let sides = (0..lattice.side_count(cell))
                .filter(move |&side| !open.has(side) && !is_gap(side) && is_its_own(side));
            sides.map(move |side| lattice.wall(cell, side))
        })
    }

    /// The ways out of the start and the finish, for those that have a gap.
    pub fn gates(&self) -> [Option<Gate>; 2] {
        let Some(Ends { start, finish }) = self.markings.ends else { return [None, None] };
        [start, finish]
            .map(|end| Some(Gate::at(&self.map.maze.grid, self.map.backdrop(), end.cell, end.opening?)))
    }

    /// Whether the solution draws a picture, as it does until an end is moved.
    pub fn reveals_picture(&self) -> bool {
        matches!(self.map.form, Form::Hidden { ends, .. } if self.markings.ends == Some(ends))
            && !self.recipe.request.is_altered()
    }

    pub fn solution_length(&self) -> Option<u32> {
        (!self.markings.legs.is_empty()).then(|| Route::total_length(&self.markings.legs))
    }

    /// Of the solution's last leg. Without mud, that is its steps.
    pub fn solution_cost(&self) -> Option<u32> {
        self.markings.legs.last().map(|leg| leg.cost(&self.markings.mud))
    }

    pub fn fewest_steps(&self) -> Option<u32> {
        self.markings.fewest_steps.or(self.solution_length().map(|cells| cells - 1))
    }

    /// How the recipe's solver fares. This runs it.
    pub async fn solver_outcome(&self, pace: &Pace) -> Option<Outcome> {
        let journey = Journey {
            maze: self.map.maze.clone(),
            mud: self.markings.mud.clone(),
            ends: self.markings.ends?,
        };
        Some(self.recipe.marks().solver.perform(journey, &mut Runner::unwatched(pace)).await?.outcome)
    }
}

impl Markings {
    pub fn colours_cells(&self) -> bool {
        self.distances.is_some() || self.check.is_some()
    }

    pub fn is_solver_lost(&self) -> bool {
        self.solved.as_ref().is_some_and(|solved| solved.outcome.is_lost)
    }

    async fn find(plan: MarkPlan, mut dice: Rng, map: &Map, runner: &mut Runner<'_>) -> Result<Self> {
        let (maze, pace) = (&*map.maze, runner.pace);
        let Chosen { ends, longest_path } =
            map.ends(plan.ends, pace).await.map_err(|error| error.about(Name::Ends))?;
        // The first two streams are those of carving and braiding.
        let [.., mud_dice] = [dice.split(), dice.split(), dice.split()];
        let mud = if plan.mud > 0 {
            apart(Mud::spread(plan.mud, &maze.grid, mud_dice, pace)).await
        } else {
            Mud::default()
        };
        let journey = ends.map(|ends| Journey { maze: map.maze.clone(), mud: mud.clone(), ends });
        let mut markings = Self { ends, legs: map.way_out.to_vec(), mud, ..Self::default() };
        if Arc::ptr_eq(&map.maze, &map.unedited) {
            markings.longest_path = longest_path;
        }
        if let Some(journey @ Journey { ends: Ends { start, finish }, .. }) = &journey {
            markings.legs.extend(Route::cheapest(journey, pace).await);
            if plan.mud > 0 && maze.has_loops {
                markings.fewest_steps =
                    Route::find(maze, start.cell, finish.cell, pace).await.map(|route| route.length - 1);
            }
        }
        let start = ends.map(|ends| ends.start.cell);
        if plan.check {
            markings.check = Some(apart(Check::of(maze, start, pace)).await);
        }
        if let Some(origin) = plan.distances {
            let cell = match origin {
                Origin::Start => start.expect("a distance from the start implies ends"),
                Origin::Centre => solve::central_cell(&maze.grid, pace).await,
                Origin::Cell(number) if number < maze.grid.count => maze.grid.numbered(number),
                Origin::Cell(_) => {
                    return Err(Error::of(
                        Name::Distances,
                        Text::OriginOffGrid.with("last", maze.grid.count - 1),
                    ));
                }
            };
            markings.distances = Some(apart(Distances::from(cell, maze, pace)).await);
        }
        if let Some(journey) = journey
            && runner.watcher.is_some()
            && plan.solver != Solver::None
        {
            markings.solved = apart(plan.solver.perform(journey, runner)).await;
        }
        Ok(markings)
    }
}

impl Map {
    /// `recipe` must be a settled maze or dungeon.
    pub async fn make(recipe: &Recipe, runner: &mut Runner<'_>) -> Result<Self> {
        check_memory(recipe.bytes_needed())?;
        numbers::check(recipe, runner.pace).await?;
        Self::try_out(recipe, runner).await
    }

    /// The same for a size that may not be the last, so that the recipe's cell numbers need not be in it.
    async fn try_out(recipe: &Recipe, runner: &mut Runner<'_>) -> Result<Self> {
        let (carving, rng) = (recipe.carving, recipe.dice());
        match &recipe.subject {
            Subject::Maze(plan) => {
                let map = match &recipe.request.layout {
                    Some(layout) => apart(Self::of_layout(layout, runner.pace)).await,
                    None => Self::carve(recipe, plan, rng, runner).await?,
                };
                match &recipe.request.edits {
                    Some(edits) => apart(map.edited(edits, runner.pace)).await,
                    None => Ok(map),
                }
            }
            Subject::Dungeon(plan) => {
                let dungeon =
                    apart(dungeon::build(*plan, (carving.algorithm, carving.tuning), rng, runner)).await?;
                Ok(Self::of_level(
                    Arc::new(dungeon),
                    plan.adventure.map_or(0, |adventure| adventure.depth as usize),
                ))
            }
            Subject::Compare(_) | Subject::Book(_) => unreachable!("these are made of several maps"),
        }
    }

    fn of_level(dungeon: Arc<Dungeon>, depth: usize) -> Self {
        let Floor { level, walkways, way_on, .. } = &dungeon.floors[depth];
        let (maze, level, way_out) = (walkways.clone(), Some(level.clone()), way_on.clone());
        let (unedited, form) = (maze.clone(), Form::Plain);
        Self { maze, unedited, mainland: None, level, dungeon: Some(dungeon), depth, way_out, form }
    }

    fn of_maze(maze: Maze, form: Form) -> Self {
        let maze = Arc::new(maze);
        Self {
            unedited: maze.clone(),
            maze,
            mainland: None,
            level: None,
            dungeon: None,
            depth: 0,
            way_out: Arc::default(),
            form,
        }
    }

    /// None for a maze.
    pub fn floors(&self) -> &[Floor] {
        self.dungeon.as_ref().map_or(&[], |dungeon| &dungeon.floors)
    }

    pub fn backdrop(&self) -> Option<&Backdrop> {
        if let Form::Drawn(backdrop) = &self.form { Some(backdrop) } else { None }
    }

    pub fn letters(&self) -> Option<&Letters> {
        if let Form::Word { letters, .. } = &self.form { letters.as_deref() } else { None }
    }

    pub fn picture(&self) -> Option<&Bits> {
        if let Form::Hidden { picture, .. } = &self.form { Some(picture) } else { None }
    }

    async fn ends(&self, choice: EndsChoice, pace: &Pace) -> Result<Chosen> {
        let lines = match self.form {
            Form::Hidden { ends, .. } | Form::Opened { ends: Some(ends), .. }
                if matches!(choice, EndsChoice::Across | EndsChoice::Suggested) =>
            {
                return Ok(Chosen::of(ends));
            }
            Form::Word { lines, .. } => Some(lines),
            _ => None,
        };
        let is_searched = !matches!(choice, EndsChoice::Corners | EndsChoice::Cells(..));
        let maze = self.mainland.as_ref().filter(|_| is_searched).unwrap_or(&self.unedited);
        Ends::choose(choice, maze, Course { lines, backdrop: self.backdrop() }, pace).await
    }

    async fn carve(recipe: &Recipe, plan: &MazePlan, mut rng: Rng, runner: &mut Runner<'_>) -> Result<Self> {
        let carving = recipe.carving;
        let (setup, form) = set_out(recipe, plan, rng.split(), runner.pace).await?;
        let grid = &setup.grid;
        let cell_bytes = u64::from(grid.lattice.slots()) * (4 + carving.algorithm.bits_per_cell) / 8;
        // In a wide, low maze, what is kept for one row can outweigh all the rest.
        let bytes = cell_bytes + u64::from(grid.lattice.extent().0) * carving.algorithm.bytes_per_column;

        let (mut algorithm, mut doing) = (carving.algorithm, Text::BusyCarving);
        if algorithm.wanders && !grid.is_whole() {
            // A wander down a corridor takes the square of its length. But a shape with no loop has only one maze.
            doing = Text::BusyWandering;
            if runner.watcher.is_none() && grid.is_a_tree() {
                algorithm = BACKTRACKER;
            }
        }
        let mut maze = runner.run(doing, bytes, move || algorithm.carver(&setup)).await.into_maze();
        if carving.braid > 0 {
            let bytes = maze.bytes() * 8;
            let braid = apart(Braid::new(maze, carving.braid, rng.split(), runner.pace)).await;
            maze = runner.run_from(Text::BusyBraiding, bytes, braid).await.maze;
        }
        Ok(Self::of_maze(maze, form))
    }
}

/// Fixes the size and variant that a shape or a difficulty leaves open. A settled recipe settles to itself.
pub(crate) async fn settle(recipe: &Recipe, pace: &Pace) -> Result<Recipe> {
    match recipe.grade() {
        Some(grade) => {
            // Walls are edited in the maze that was found, so they must not sway the search.
            let unedited = recipe.changed(|request| request.edits = None)?;
            let found = apart(search(&unedited, Goal::of(grade), pace)).await?.0.recipe;
            found.changed(|request| request.edits.clone_from(&recipe.request.edits))
        }
        None => sized_for_shape(recipe),
    }
}

/// The grid that a maze is to be carved in, and what its shape adds to that.
async fn set_out(recipe: &Recipe, plan: &MazePlan, mut rng: Rng, pace: &Pace) -> Result<(Setup, Form)> {
    let whole = Grid::new(plan.tiling, recipe.width, recipe.height);
    let setup = |grid: Grid, rng: Rng| Setup::new(Arc::new(grid), rng, recipe.carving.tuning);
    let Some(shape) = &plan.shape else { return Ok((setup(whole, rng), Form::Plain)) };
    pace.report(Text::BusyShaping, 0, 1);
    let outline = Outline::of(shape)?;
    if plan.reveal {
        let blocks = apart(outline.blocks(&whole, plan, pace)).await?;
        let reveal::Plan { passages, start, finish, picture } =
            apart(reveal::Plan::new(&whole, &blocks, rng.split(), pace)).await;
        let ends = Ends {
            start: End { cell: start, opening: Some(WEST) },
            finish: End { cell: finish, opening: Some(EAST) },
        };
        let setup = Setup { planned: Some(Arc::new(passages)), ..setup(whole, rng) };
        return Ok((setup, Form::Hidden { picture: Arc::new(picture), ends }));
    }
    let (grid, form) = apart(outline.shape(whole, plan, pace)).await?;
    Ok((setup(grid, rng), form))
}
