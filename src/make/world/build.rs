//! Builds the document that a spec describes.

use super::shaping::Outline;
use super::{Document, DungeonDocument, Form, Markings, MazeDocument, cells, numbers};
use crate::base::error::Result;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::base::work::{Pace, check_memory};
use crate::make::recipe::{CarvingSpec, MapSpec, MarkSpec, MazeSpec, Recipe, Subject};
use crate::model::dungeon;
use crate::model::generate::{BACKTRACKER, Braid, Setup, reveal};
use crate::model::grid::{EAST, Grid, WEST};
use crate::model::job::Runner;
use crate::model::maze::{End, Ends, Maze};
use crate::model::solve::{Difficulty, EndsChoice};
use std::sync::Arc;

/// A larger maze has choices enough, whoever it is for.
pub(super) const MOST_FOR_A_CHILD: u32 = 2000;
const TRIES_FOR_CHOICES: u32 = 120;

impl Document {
    /// `recipe` must be a settled maze or dungeon.
    pub async fn make(recipe: &Recipe, runner: &mut Runner<'_>) -> Result<Self> {
        check_memory(recipe.bytes_needed())?;
        numbers::check(recipe, runner.pace).await?;
        Self::build(&recipe.map, runner).await
    }

    /// A plain maze under another seed. To read a recipe and set out its grid take longer than to carve a small one.
    #[cfg(all(feature = "core", target_arch = "wasm32"))]
    pub async fn reseeded(&self, map: &MapSpec, seed: &str, pace: &Pace) -> Self {
        let mut rng = Rng::new(seed, map.variant);
        let setup = Setup::new(self.walkways().grid.clone(), rng.split(), map.carving.tuning);
        let maze = carve_from(setup, map.carving, rng, &mut Runner::unwatched(pace)).await;
        Self::Maze(MazeDocument::new(maze, Form::Plain))
    }

    pub(super) async fn build(map: &MapSpec, runner: &mut Runner<'_>) -> Result<Self> {
        match &map.subject {
            Subject::Maze(spec) => {
                let document = match &spec.layout {
                    #[cfg(not(data_only))]
                    Some(layout) => MazeDocument::of_layout(layout, runner).await,
                    _ => carve(map, spec, map.rng(), runner).await?,
                };
                match &spec.edits {
                    Some(edits) => document.edited(edits, runner.pace).await.map(Self::Maze),
                    None => Ok(Self::Maze(document)),
                }
            }
            Subject::Dungeon(spec) => {
                let dungeon = match &map.design {
                    #[cfg(not(data_only))]
                    Some(design) => design.value.dungeon(runner.pace).await,
                    _ => {
                        dungeon::build(
                            *spec,
                            (map.carving.algorithm, map.carving.tuning),
                            map.narrator.as_ref(),
                            map.rng(),
                            runner,
                        )
                        .await?
                    }
                };
                let depth = spec.adventure.map_or(0, |adventure| adventure.depth as usize);
                Ok(Self::Dungeon(DungeonDocument { dungeon: Arc::new(dungeon), depth }))
            }
            Subject::Book(_) => unreachable!("a book is made of its puzzles' documents"),
        }
    }
}

async fn carve(
    map: &MapSpec,
    spec: &MazeSpec,
    mut rng: Rng,
    runner: &mut Runner<'_>,
) -> Result<MazeDocument> {
    let (mut setup, form) = set_out(map, spec, rng.split(), runner.pace).await?;

    if spec.least_choices > 0 && setup.grid.count <= MOST_FOR_A_CHILD {
        setup = with_choices(map, spec.least_choices, (setup, &form), runner.pace).await?;
    }
    Ok(MazeDocument::new(carve_from(setup, map.carving, rng, runner).await, form))
}

/// The next stream of `rng` is that of the braid.
async fn carve_from(setup: Setup, carving: CarvingSpec, mut rng: Rng, runner: &mut Runner<'_>) -> Maze {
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
    let is_watched = runner.watcher.is_some();
    let mut maze = match &setup.planned {
        // The order in which a planned maze is opened is only for the eye.
        Some(planned) if !is_watched => Maze { passages: (**planned).clone(), ..Maze::walled(setup.grid) },
        _ => {
            let open = move || {
                if is_watched { algorithm.carver(&setup) } else { algorithm.unwatched_carver(&setup) }
            };
            runner.run(doing, bytes, open).await.into_maze()
        }
    };
    if carving.braid > 0 {
        let bytes = maze.bytes() * 8;
        let braid = Braid::new(maze, carving.braid, rng.split(), runner.pace).await;
        maze = runner.run_from(Text::BusyBraiding, bytes, braid).await.maze;
    }
    maze
}

/// The first of some tries whose maze has this many choices between its default ends, or else the one with most.
async fn with_choices(
    map: &MapSpec,
    least: u32,
    (first, form): (Setup, &Form),
    pace: &Pace,
) -> Result<Setup> {
    let (mut rng, mut setup, mut best) = (first.rng.clone(), first.clone(), (0, first));
    for _ in 0..TRIES_FOR_CHOICES {
        let (algorithm, trial) = (map.carving.algorithm, setup.clone());
        let maze = Runner::unwatched(pace)
            .run(Text::BusyCarving, 0, move || algorithm.carver(&trial))
            .await
            .into_maze();
        let document = Document::Maze(MazeDocument::new(maze, form.clone()));
        let marks = MarkSpec { ends: EndsChoice::Across, ..MarkSpec::default() };
        let markings = Markings::find(&marks, map.rng(), &document, &mut Runner::unwatched(pace)).await?;
        let choices = Difficulty::measure(document.walkways(), &markings.legs, pace).await.choices;
        if choices >= least {
            return Ok(setup);
        }
        if choices > best.0 {
            best = (choices, setup.clone());
        }
        setup = Setup::new(setup.grid, rng.split(), setup.tuning);
    }
    Ok(best.1)
}

/// The grid that a maze is to be carved in, and what its shape adds to that.
pub(super) async fn set_out(map: &MapSpec, spec: &MazeSpec, rng: Rng, pace: &Pace) -> Result<(Setup, Form)> {
    #[cfg(not(data_only))]
    if spec.reveal {
        return hide_picture(map, spec, rng, pace).await;
    }
    let (grid, form) = cells::of(map, spec, pace).await?;
    Ok((Setup::new(grid, rng, map.carving.tuning), form))
}

async fn hide_picture(map: &MapSpec, spec: &MazeSpec, mut rng: Rng, pace: &Pace) -> Result<(Setup, Form)> {
    pace.report(Text::BusyShaping, 0, 1);
    let outline = Outline::of(spec)?.expect("a picture to hide has been asked for");
    let whole = Grid::new(spec.tiling, map.width, map.height);
    let blocks = outline.blocks(&whole, spec, pace).await?;
    let reveal::HiddenRoute { passages, start, finish, picture } =
        reveal::HiddenRoute::new(&whole, &blocks, rng.split(), pace).await;
    let ends = Ends {
        start: End { cell: start, opening: Some(WEST) },
        finish: End { cell: finish, opening: Some(EAST) },
    };
    let setup =
        Setup { planned: Some(Arc::new(passages)), ..Setup::new(Arc::new(whole), rng, map.carving.tuning) };
    let is_cramped = outline.is_too_small_to_reveal(map);
    Ok((setup, Form::Hidden { picture: Arc::new(picture), ends, is_cramped }))
}
