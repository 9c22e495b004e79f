//! Refuses the number of a cell or a level that there will not be, before anything is carved.

use super::set_out;
use crate::error::{Error, Result};
use crate::recipe::{Name, NotePlace, Origin, Recipe};
use crate::solve::EndsChoice;
use crate::words::Text;
use crate::work::{Pace, apart};

/// `recipe` must be settled.
pub(super) async fn check(recipe: &Recipe, pace: &Pace) -> Result<()> {
    let mut noted = recipe.request.notes.iter().flat_map(|edits| edits.iter()).map(|&(place, _)| place);
    if let Some(NotePlace { level, room, .. }) = noted.find(|place| place.level > recipe.request.levels()) {
        return Err(Error::of(Name::Notes, Text::NoSuchRoom.with("room", room).with("level", level)));
    }
    let (marks, mut numbers) = (recipe.marks(), Vec::new());
    if let EndsChoice::Cells(start, finish) = marks.ends {
        numbers.push((start.max(finish), Name::Ends, Text::EndsOffGrid));
    }
    if let Some(Origin::Cell(origin)) = marks.distances {
        numbers.push((origin, Name::Distances, Text::OriginOffGrid));
    }
    let is_carved = recipe.request.layout.is_none();
    let Some(plan) = recipe.maze_plan().filter(|_| is_carved && !numbers.is_empty()) else { return Ok(()) };
    // A shape's cells include its bridges, so only setting it out tells how many there are.
    let count = apart(set_out(recipe, plan, recipe.dice().split(), pace)).await?.0.grid.count;
    match numbers.into_iter().find(|&(number, ..)| number >= count) {
        Some((_, name, text)) => Err(Error::of(name, text.with("last", count - 1))),
        None => Ok(()),
    }
}
