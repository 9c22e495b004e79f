//! From a recipe to its result: a document is built, and then marked. This file has what can be asked of the two.

mod altered;
mod arrays;
mod build;
mod cells;
mod document;
mod ends;
mod grading;
mod markings;
mod notes;
mod numbers;
mod organic;
mod problems;
mod shaping;
mod statistics;
mod warnings;

pub(crate) use document::{Document, DungeonDocument, Form, Letters, MazeDocument};
pub(crate) use grading::{Goal, Scaler, measure, search, settle};
pub(crate) use markings::Markings;
#[cfg(any(test, feature = "page"))]
pub(crate) use notes::in_paragraphs;
pub(crate) use notes::without_facts;
#[cfg(any(test, feature = "page"))]
pub(crate) use shaping::shape_cells;
pub(crate) use shaping::{sized_for_shape, sizing};
pub(crate) use statistics::Statistics;

use crate::base::error::Result;
use crate::base::path::Segment;
use crate::base::work::Pace;
use crate::make::recipe::{Recipe, ShownTo};
use crate::model::grid::Cell;
use crate::model::job::{Board, Runner};
use crate::model::level::Level;
use crate::model::maze::{Ends, Maze};
use crate::model::solve::{Gate, Journey, Outcome, Route};
use std::sync::Arc;

/// A finished maze or dungeon.
#[derive(Clone)]
pub(crate) struct World {
    /// With its size settled, so that its link needs no search.
    pub recipe: Recipe,
    pub document: Document,
    pub markings: Arc<Markings>,
}

impl World {
    pub async fn make(recipe: &Recipe, runner: &mut Runner<'_>) -> Result<Self> {
        let recipe = settle(recipe, runner.pace).await?;
        let document = Document::make(&recipe, runner).await?;
        Self::annotate(recipe, document, runner).await
    }

    /// Adds the recipe's ends, solution and distances to a document that it made before.
    pub async fn annotate(recipe: Recipe, document: Document, runner: &mut Runner<'_>) -> Result<Self> {
        let markings = Markings::find(&recipe.marks, recipe.map.rng(), &document, runner).await?;
        let world = Self { recipe, document, markings: Arc::new(markings) };
        world.check_notes()?;
        Ok(world)
    }

    /// The maze, or a dungeon's floor as one.
    pub fn maze(&self) -> &Maze {
        self.document.walkways()
    }

    /// Another level of the same dungeon, under the same recipe.
    pub fn on_level(&self, depth: usize) -> Self {
        let Document::Dungeon(document) = &self.document else { return self.clone() };
        let document = DungeonDocument { depth, ..document.clone() };
        Self {
            recipe: self.recipe.clone(),
            markings: Arc::new(Markings::of_dungeon(&document)),
            document: Document::Dungeon(document),
        }
    }

    pub fn for_players(&self) -> Result<Self> {
        Ok(Self {
            recipe: self.recipe.changed(|request| request.view = Some(ShownTo::Players))?,
            ..self.clone()
        })
    }

    /// A maze has none.
    pub fn level(&self) -> Option<&Level> {
        self.document.dungeon().map(DungeonDocument::level)
    }

    /// The level as its pictures show it: for the players, without its secrets.
    pub fn level_shown(&self) -> Option<&Level> {
        let level = self.level()?;
        Some(if self.recipe.is_for_players() { level.public() } else { level })
    }

    pub fn board(&self) -> Board<'_> {
        match &self.document {
            Document::Maze(document) => Board::Maze(&document.maze),
            Document::Dungeon(document) => Board::Level(document.level()),
        }
    }

    /// Every cell of the solution in order, through all its legs.
    pub fn solution(&self) -> impl Iterator<Item = Cell> {
        // A later leg starts on the cell that the one before it ended on, unless stairs have come between them.
        let mut last = None;
        let cells = self.markings.legs.iter().flat_map(|leg| leg.in_order(self.maze()));
        cells.filter(move |&cell| last.replace(cell) != Some(cell))
    }

    /// Each wall of a maze once, without the gaps at its ends. A tunnel passes under two of them.
    pub fn walls(&self) -> impl Iterator<Item = Segment> {
        let (maze, lattice) = (self.maze(), self.maze().lattice());
        let graph = lattice.as_graph();
        let stored = graph.into_iter().flat_map(move |graph| {
            let of_cell = move |cell| maze.walls_of(graph, cell, move |side| self.has_gap(cell, side));
            graph.cells().flat_map(of_cell).map(|stretch| stretch.wall)
        });
        let computed = maze.grid.cells.iter().take_while(move |_| graph.is_none()).flat_map(move |cell| {
            let (open, inner) =
                (lattice.sides_on(cell, &maze.passages), lattice.sides_in(cell, &maze.grid.cells));
            let is_gap = move |side| !inner.has(side) && self.has_gap(cell, side);
            let is_its_own = move |side| !inner.has(side) || lattice.across(cell, side) > cell;
            let sides = (0..lattice.side_count(cell))
                .filter(move |&side| !open.has(side) && !is_gap(side) && is_its_own(side));
            sides.map(move |side| lattice.wall(cell, side))
        });
        stored.chain(computed)
    }

    /// The ways out of the start and the finish, for those that have a gap.
    pub fn gates(&self) -> [Option<Gate>; 2] {
        let Some(Ends { start, finish }) = self.markings.ends else { return [None, None] };
        [start, finish]
            .map(|end| Some(Gate::at(&self.maze().grid, self.document.backdrop(), end.cell, end.opening?)))
    }

    /// Whether the solution draws a picture, as it does until an end is moved.
    pub fn reveals_picture(&self) -> bool {
        matches!(self.document.form(), &Form::Hidden { ends, is_cramped: false, .. } if self.markings.ends == Some(ends))
            && !self.recipe.map.is_altered()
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
            maze: self.document.walkways().clone(),
            mud: self.markings.mud.clone(),
            ends: self.markings.ends?,
        };
        Some(
            self.recipe
                .marks
                .solver
                .perform(journey, self.recipe.marks.ties, &mut Runner::unwatched(pace))
                .await?
                .outcome,
        )
    }
}
