//! The library's public face. All of it is kept for ever, so it is small and its fields are private.

mod builder;
mod dungeon;
mod features;
mod maze;
mod steps;

pub use builder::{Algorithm, Audience, Builder, Difficulty, Ends, Grid};
pub use dungeon::Dungeon;
pub use features::{Door, DoorKind, Key, Room, Stairs, Tile};
pub use maze::{Maze, Wall};
pub use steps::{Step, Steps};

use crate::error::{Error, Result};
use crate::export::{self, Format};
use crate::job::Runner;
use crate::keyword::Keyword;
use crate::recipe::{Kind, Name, Recipe};
use crate::words::Text;
use crate::work::Task;
use crate::world::World;
use std::io::Write;

impl Recipe {
    /// Makes the maze, dungeon or book and writes it to `out`, streaming where the format allows.
    pub fn export(&self, format: Format, out: &mut dyn Write) -> std::result::Result<(), Error> {
        export::of_recipe(self.clone(), format).drain(out, |_| ())?
    }
}

fn make(recipe: &Recipe, kind: Kind) -> Result<World> {
    if recipe.kind() != kind {
        return Err(Error::of(
            Name::Kind,
            Text::WrongKind.with("kind", kind.name()).with("type", kind.label()),
        ));
    }
    let recipe = recipe.clone();
    Task::new(async move |pace| World::make(&recipe, &mut Runner::unwatched(pace)).await).finish()
}

fn write(world: &World, format: Format, out: &mut dyn Write) -> Result<()> {
    export::of_world(world.clone(), format).drain(out, |_| ())?
}
