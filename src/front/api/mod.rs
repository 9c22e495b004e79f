//! The library's public face. All of it is kept for ever, so it is small and its fields are private.

mod builder;
mod choices;
mod dungeon;
mod features;
mod maze;
mod steps;

pub use builder::Builder;
pub use choices::{
    Algorithm, Audience, Difficulty, Ends, Grid, Party, Pick, Plan, Scan, Solver, Theme, Tone,
};
pub use dungeon::Dungeon;
pub use features::{Door, DoorKind, Key, Prop, Room, Stairs, Tile};
pub use maze::{Maze, Wall};
pub use steps::{Step, Steps};

use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::words::{Text, Value};
use crate::base::work::at_once;
use crate::files::export::{self, Format};
use crate::make::recipe::{Kind, Name, Recipe};
use crate::make::world::World;
use crate::model::job::Runner;
use crate::model::solve::{self, Grade};
use std::io::Write;

impl Recipe {
    /// Makes the maze, dungeon or book and writes it to `out`, streaming where the format allows.
    pub fn export(&self, format: Format, out: &mut dyn Write) -> std::result::Result<(), Error> {
        export::of_recipe(self.clone(), format).drain(out, |_| ())?.map(drop)
    }

    /// What [`export`](Self::export) would leave out in this format, such as the colours of a `txt`.
    ///
    /// ```
    /// let recipe = volund::Recipe::from_link("seed=oak&colours=night")?;
    /// assert_eq!(recipe.warnings_for(volund::Format::Txt), ["This txt file has no use for colours."]);
    /// assert!(recipe.warnings_for(volund::Format::Png).is_empty());
    /// # Ok::<(), volund::Error>(())
    /// ```
    pub fn warnings_for(&self, format: Format) -> Vec<String> {
        format.warnings(self).into_iter().map(|warning| self.language.say(warning)).collect()
    }
}

/// Takes in a PNG, JPEG or SVG, or a TTF or OTF, of up to 25 MB, and gives the value that names it in a book's recipe.
///
/// That value goes in `hero`, `goal`, `backdrop`, `cover-picture` or `font`. The file is kept until the program ends.
/// Pictures need the crate's default features.
pub fn attach(file: &[u8]) -> std::result::Result<String, Error> {
    crate::files::open::attach::attach(file).map(|id| id.to_string())
}

fn warnings(world: &World) -> Vec<String> {
    world
        .recipe
        .idle_warnings()
        .chain(world.warnings())
        .map(|warning| world.recipe.language.say(warning))
        .collect()
}

fn make(recipe: &Recipe, kind: Kind) -> Result<World> {
    if recipe.kind() != kind {
        return Err(Error::of(
            Name::Kind,
            Text::WrongKind.with("kind", kind.name()).with("type", Value::label(kind)),
        ));
    }
    at_once(async |pace| World::make(recipe, &mut Runner::unwatched(pace)).await)
}

fn effort(world: &World) -> Option<u32> {
    let legs = &world.markings.legs;
    (!legs.is_empty())
        .then(|| at_once(async |pace| solve::Difficulty::measure(world.maze(), legs, pace).await).effort())
}

pub(super) fn grade(effort: u32) -> Difficulty {
    Difficulty::ALL[Grade::of(effort) as usize]
}

fn write(world: &World, format: Format, out: &mut dyn Write) -> Result<()> {
    export::of_world(world.clone(), format).drain(out, |_| ())?.map(drop)
}
