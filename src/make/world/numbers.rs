//! Refuses the number of a cell or a level that there will not be, before anything is carved.

use super::build::set_out;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::make::recipe::{Name, NotePlace, Origin, Recipe};
use crate::model::solve::EndsChoice;

/// `recipe` must be settled.
pub(super) async fn check(recipe: &Recipe, pace: &Pace) -> Result<()> {
    let mut noted = recipe.notes.rooms.iter().map(|&(place, _)| place);
    if let Some(NotePlace { level, room, .. }) = noted.find(|place| place.level > recipe.map.levels()) {
        return Err(Error::of(Name::Notes, Text::NoSuchRoom.with("room", room).with("level", level)));
    }
    let (marks, mut numbers) = (&recipe.marks, Vec::new());
    if let EndsChoice::Cells(start, finish) = marks.ends {
        numbers.push((start.max(finish), Name::Ends, Text::EndsOffGrid));
    }
    if let Some(Origin::Cell(origin)) = marks.distances {
        numbers.push((origin, Name::Distances, Text::OriginOffGrid));
    }
    let Some(spec) = recipe.map.maze() else { return Ok(()) };
    if numbers.is_empty() || spec.layout.is_some() {
        return Ok(());
    }
    // A shape's cells include its bridges, so only setting it out tells how many there are.
    let count = set_out(&recipe.map, spec, recipe.map.rng().split(), pace).await?.0.grid.count;
    match numbers.into_iter().find(|&(number, ..)| number >= count) {
        Some((_, name, text)) => Err(Error::of(name, text.with("last", count - 1))),
        None => Ok(()),
    }
}
