//! The library's public face.

use crate::error::{Error, Result};
use crate::export::{self, Format};
use crate::job::Runner;
use crate::recipe::{Kind, Name, Recipe};
use crate::words::Text;
use crate::work::{Pipe, Progress, Task};
use crate::world::World;
use std::io::Write;

impl Recipe {
    /// Makes the maze, dungeon or book and writes it to `out`, streaming where the format allows.
    pub fn export(&self, format: Format, out: &mut dyn Write) -> std::result::Result<(), Error> {
        pump(self, format, out, |_| ())?
    }
}

/// Runs an export to its end, passing on what it writes. The outer error is the writer's.
pub(crate) fn pump(
    recipe: &Recipe,
    format: Format,
    out: &mut dyn Write,
    mut watch: impl FnMut(Progress),
) -> std::io::Result<Result<()>> {
    let pipe = Pipe::default();
    let (recipe, sink) = (recipe.clone(), pipe.clone());
    let mut task = Task::new(async move |pace| export::recipe(&recipe, format, &sink, pace).await);
    loop {
        let result = task.advance();
        if let Some(Err(error)) = result {
            return Ok(Err(error));
        }
        out.write_all(&pipe.take())?;
        watch(task.progress());
        if result.is_some() {
            return out.flush().map(Ok);
        }
    }
}

/// A finished maze. Cells are numbered from 0, row by row; on a plain grid, cell `y * width + x` is column x of row y.
pub struct Maze(World);

impl Maze {
    /// Carves the maze, in time linear in its cells for all but Wilson's and Aldous and Broder's algorithms.
    ///
    /// The recipe must be of kind `maze`. For dungeons and books, see [`Recipe::export`].
    pub fn new(recipe: &Recipe) -> std::result::Result<Self, Error> {
        if recipe.kind() != Kind::Maze {
            return Err(Error::of(Name::Kind, Text::NotAMaze));
        }
        let recipe = recipe.clone();
        Task::new(async move |pace| World::make(&recipe, &mut Runner::unwatched(pace)).await)
            .finish()
            .map(Self)
    }

    /// The number of cells.
    pub fn cell_count(&self) -> u32 {
        self.0.map.maze.grid.count
    }

    /// Every pair of linked cells, the lower number first.
    pub fn passages(&self) -> impl Iterator<Item = (u32, u32)> {
        let maze = &*self.0.map.maze;
        maze.links().map(|(a, b)| (maze.grid.number(a), maze.grid.number(b)))
    }

    /// The cells of a shortest path from start to finish. Empty when the recipe has no ends.
    pub fn solution(&self) -> impl Iterator<Item = u32> {
        self.0.solution().map(|cell| self.0.map.maze.grid.number(cell))
    }
}

impl std::fmt::Debug for Maze {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Maze").field(&self.0.recipe.link()).finish()
    }
}
