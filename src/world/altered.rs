//! Mazes that are not as an algorithm left them: opened from a file, or edited by hand.

use super::{Form, Map, World};
use crate::error::{Error, Result};
use crate::maze::{Drawn, Edits, Layout};
use crate::recipe::Name;
use crate::solve;
use crate::words::Text;
use crate::work::Pace;
use std::sync::Arc;

impl Map {
    pub(super) async fn of_layout(layout: &Layout, pace: &Pace) -> Self {
        let mut maze = layout.maze(pace).await;
        let mainland = solve::survey(&mut maze, pace).await.map(Arc::new);
        Self { mainland, ..Self::of_maze(maze, Form::Opened { drawn: layout.drawn, ends: layout.ends }) }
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
        let Form::Opened { drawn: Drawn::Blocks, ends } = self.map.form else { return Some(between_cells) };
        let own_ends = ends
            .filter(|_| ends == self.markings.ends)
            .into_iter()
            .flat_map(|ends| [ends.start, ends.finish]);
        Some(2 * between_cells + own_ends.filter(|end| end.opening.is_some()).count() as u32)
    }

    pub fn moves_in_blocks(&self) -> bool {
        matches!(self.map.form, Form::Opened { drawn: Drawn::Blocks | Drawn::Tiles, .. })
    }
}
