//! Mazes that are not as an algorithm left them: opened from a file, or edited by hand.

use super::{Document, Form, MazeDocument, World};
use crate::base::error::{Error, Result};
use crate::base::sorting::sort_by_number;
use crate::base::words::{Phrase, Text};
use crate::base::work::Pace;
use crate::make::recipe::Name;
use crate::model::generate::replay::Replay;
use crate::model::grid::{Cell, Side};
use crate::model::job::Runner;
use crate::model::maze::{Drawn, Edits, End, Layout};
use crate::model::solve::{self, Attempt, Moves, Stride, Verdict};
use std::sync::Arc;

impl MazeDocument {
    pub(super) async fn of_layout(layout: &Layout, runner: &mut Runner<'_>) -> Self {
        let pace = runner.pace;
        let mut maze = layout.maze(pace).await;
        if let Some(trace) = layout.trace.as_ref().filter(|_| runner.watcher.is_some()) {
            runner
                .run_from(Text::BusyCarving, 2 * maze.bytes(), Replay::new(trace.clone(), maze.grid.clone()))
                .await;
        }
        let mainland = solve::survey(&mut maze, pace).await.map(Arc::new);
        let ends = layout.ends.into_iter().flat_map(|ends| [ends.start, ends.finish]);
        let mut gaps = layout.gaps.clone();
        if layout.drawn != Drawn::Tiles {
            gaps.extend(ends.filter(|end| end.opening.is_some()));
        }
        sort_by_number(&mut gaps, End::reading_order);
        let form = Form::Opened { drawn: layout.drawn, ends: layout.ends, gaps: gaps.into() };
        Self { mainland, ..Self::new(maze, form) }
    }

    pub(super) fn stride(&self) -> Stride {
        if matches!(self.form, Form::Opened { drawn: Drawn::Blocks, .. }) {
            Stride::Block
        } else {
            Stride::Cell
        }
    }

    pub(super) fn own_gaps(&self) -> &[End] {
        if let Form::Opened { gaps, .. } = &self.form { gaps } else { &[] }
    }

    pub(super) async fn edited(self, edits: &Edits, pace: &Pace) -> Result<Self> {
        let mut maze =
            edits.applied_to(&self.maze).ok_or_else(|| Error::of(Name::Edits, Text::EditsAstray))?;
        solve::survey(&mut maze, pace).await;
        Ok(Self { maze: Arc::new(maze), ..self })
    }
}

impl World {
    /// The moves of a shortest way, as the maze's author would count them: in blocks, if it was drawn in those.
    pub fn moves(&self) -> Option<u32> {
        let between_cells = self.fewest_steps()?;
        let ends = self.markings.ends?;
        // A gap that was cut for ends of our choosing is no block of the author's.
        let are_its_own =
            matches!(self.document.form(), Form::Opened { ends: Some(own), .. } if *own == ends);
        let counts = |end: &&End| end.opening.is_some() && (are_its_own || self.recipe.marks.keeps_as_drawn);
        let through_gaps = [ends.start, ends.finish].iter().filter(counts).count() as u32;
        Some(if self.stride() == Stride::Block { 2 * between_cells + through_gaps } else { between_cells })
    }

    pub fn stride(&self) -> Stride {
        match &self.document {
            Document::Maze(document) => document.stride(),
            Document::Dungeon(_) => Stride::Cell,
        }
    }

    /// Those in the outer wall. An end's may be listed twice.
    pub fn gaps(&self) -> impl Iterator<Item = End> {
        let own = match &self.document {
            Document::Maze(document) if self.recipe.marks.keeps_as_drawn => document.own_gaps(),
            Document::Maze(_) | Document::Dungeon(_) => &[],
        };
        let ends = self.markings.ends.into_iter().flat_map(|ends| [ends.start, ends.finish]);
        ends.filter(|end| end.opening.is_some()).chain(own.iter().copied())
    }

    pub fn has_gap(&self, cell: Cell, side: Side) -> bool {
        self.gaps().any(|gap| gap == End { cell, opening: Some(side) })
    }

    pub fn place_of(&self, end: End) -> (u32, u32) {
        match &self.document {
            Document::Maze(document) => document.place_of(end),
            Document::Dungeon(_) => self.maze().lattice().place(end.cell),
        }
    }

    /// Whether the recipe's moves solve the maze, or else where they fail.
    pub fn verdict_on_moves(&self) -> Option<Phrase> {
        let Attempt { verdict, made, at, .. } = *self.markings.attempt.as_ref()?;
        let (x, y) = self.place_of(at);
        let phrase = match verdict {
            Verdict::Solved => Text::MovesSolve.with("fewest", self.moves()?),
            Verdict::Blocked(side) => {
                Text::MovesBlocked.with("number", made + 1).with("move", Moves::letter(side).to_string())
            }
            Verdict::EndsElsewhere => Text::MovesEndElsewhere.into(),
        };
        Some(phrase.with("count", made).with("place", format!("{x},{y}")))
    }

    pub fn moves_in_blocks(&self) -> bool {
        matches!(self.document.form(), Form::Opened { drawn: Drawn::Blocks | Drawn::Tiles, .. })
    }
}
