//! What is marked on a document: ends, solution, mud, a trail, distances, the check, and a solver's tracks.

use super::{Document, DungeonDocument, MazeDocument, ends};
use crate::base::error::{Error, Result};
use crate::base::font::Lettering;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::make::recipe::{MarkSpec, Name, Origin};
use crate::model::job::Runner;
use crate::model::maze::{Ends, Maze};
use crate::model::solve::trail::{self, TrailSign};
use crate::model::solve::{self, Attempt, Check, Chosen, Distances, Journey, Mud, Route, Solved, Solver};
use std::sync::Arc;

/// What is marked on a map.
#[derive(Default)]
pub(crate) struct Markings {
    pub ends: Option<Ends>,
    /// From start to finish, or to the key and on to the door. Found whenever there are ends and a way between them.
    pub legs: Vec<Route>,
    pub distances: Option<Distances>,
    pub check: Option<Check>,
    /// What comes of the recipe's moves.
    pub attempt: Option<Attempt>,
    pub mud: Mud,
    pub trail: Vec<TrailSign>,
    /// The steps of a shortest way, where mud may have made the solution longer.
    pub(super) fewest_steps: Option<u32>,
    /// In cells, if it was found along with the ends.
    pub(super) longest_path: Option<u32>,
    /// The solver that was watched.
    pub solved: Option<Solved>,
}

impl Markings {
    pub fn colours_cells(&self) -> bool {
        self.distances.is_some() || self.check.is_some()
    }

    pub fn is_solver_lost(&self) -> bool {
        self.solved.as_ref().is_some_and(|solved| solved.outcome.is_lost)
    }

    pub(super) async fn find(
        spec: &MarkSpec,
        rng: Rng,
        document: &Document,
        runner: &mut Runner<'_>,
    ) -> Result<Self> {
        match document {
            Document::Maze(document) => Self::of_maze(spec, rng, document, runner).await,
            Document::Dungeon(document) => Ok(Self::of_dungeon(document)),
        }
    }

    pub(super) fn of_dungeon(document: &DungeonDocument) -> Self {
        Self { legs: document.floor().way_on.to_vec(), ..Self::default() }
    }

    async fn lay_trail(
        &self,
        signs: &[String],
        maze: &Maze,
        rng: Rng,
        pace: &Pace,
    ) -> Result<Vec<TrailSign>> {
        Lettering::of(&signs.concat()).map_err(|error| {
            error.about(Name::Trail).reworded(|phrase| phrase.reworded(Text::GlyphNotForATrail))
        })?;
        let solution = Vec::from_iter(self.legs.iter().flat_map(|leg| leg.in_order(maze)));
        let too_long = |room: usize| {
            Error::of(Name::Trail, Text::TrailTooLong.with("signs", signs.len()).with("room", room))
        };
        trail::lay(signs, maze, &solution, rng, pace).await.map_err(too_long)
    }

    async fn of_maze(
        spec: &MarkSpec,
        mut rng: Rng,
        document: &MazeDocument,
        runner: &mut Runner<'_>,
    ) -> Result<Self> {
        let (maze, pace) = (&*document.maze, runner.pace);
        // The others are those of carving, braiding and organic cells. Stairs share the trail's.
        let [_, _, mud_rng, trail_rng, _, mut ends_rng] = std::array::from_fn(|_| rng.split());
        let Chosen { ends, longest_path } = ends::choose(document, spec, &mut ends_rng, pace).await?;
        let mud = if spec.mud > 0 {
            Mud::spread(spec.mud, &maze.grid, mud_rng, pace).await
        } else {
            Mud::default()
        };
        let journey = ends.map(|ends| Journey { maze: document.maze.clone(), mud: mud.clone(), ends });
        let mut markings = Self { ends, mud, ..Self::default() };
        if Arc::ptr_eq(&document.maze, &document.unedited) {
            markings.longest_path = longest_path;
        }
        if let Some(journey @ Journey { ends: Ends { start, finish }, .. }) = &journey {
            markings.legs.extend(Route::cheapest(journey, pace).await);
            if spec.mud > 0 && maze.has_loops {
                markings.fewest_steps =
                    Route::find(maze, start.cell, finish.cell, pace).await.map(|route| route.length - 1);
            }
        }
        #[cfg(not(data_only))]
        if let (Some(moves), Some(ends)) = (&spec.moves, ends) {
            markings.attempt =
                Some(moves.follow(maze, ends, document.own_gaps(), document.stride(), pace).await);
        }
        #[cfg(not(data_only))]
        if !spec.trail.is_empty() {
            markings.trail = markings.lay_trail(&spec.trail, maze, trail_rng, pace).await?;
        }
        let start = ends.map(|ends| ends.start.cell);
        if spec.check {
            markings.check = Some(Check::of(maze, start, pace).await);
        }
        if let Some(origin) = spec.distances {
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
            markings.distances = Some(Distances::from(cell, maze, pace).await);
        }
        if let Some(journey) = journey
            && runner.watcher.is_some()
            && spec.solver != Solver::None
        {
            markings.solved = spec.solver.perform(journey, spec.ties, runner).await;
        }
        Ok(markings)
    }
}
