//! Things to hold: a solid to print, and outlines to cut.

mod cut;
mod outline;
mod stl;

pub(super) use cut::write as write_cut;
pub(super) use stl::write as write_stl;

use super::Format;
use crate::error::{Error, Result};
use crate::grid::Lattice;
use crate::recipe::{Kind, Micrometres, Name, Recipe};
use crate::words::{Phrase, Text, Value};

/// Past this, the 32-bit numbers of an STL file cannot tell one micrometre from the next.
const LONGEST_SOLID: Micrometres = Micrometres(5_000_000);
const LONGEST_CUT: Micrometres = Micrometres(200_000_000);

/// How far the base reaches beyond the walls, in cells. It keeps their edges apart, so that each edge has two faces.
const RIM: f64 = 0.1;

/// How far walls reach into the cells on both sides of them together. A dungeon's are tiles of their own.
fn wall_thickness(recipe: &Recipe, lattice: &dyn Lattice) -> f64 {
    if recipe.kind() == Kind::Dungeon { 0.0 } else { recipe.style.wall_thickness(lattice) }
}

/// Says how much room the solid takes. A shape may leave some of it empty.
pub(crate) fn room_needed(recipe: &Recipe) -> Phrase {
    let lattice = recipe.tiling().lattice(recipe.width, recipe.height);
    let (size, beyond) = (lattice.size(), wall_thickness(recipe, &*lattice) + 2.0 * RIM);
    let [width, height] = [size.width, size.height]
        .map(|cells| ((cells + beyond) * recipe.request.solid_cell().millimetres()).ceil() as u64);
    Text::RoomNeeded.with("width", width).with("height", height)
}

/// Refuses what is too long, or whose passages are too narrow.
pub(super) fn check(recipe: &Recipe, format: Format) -> Result<()> {
    if recipe.carving.tuning.weave > 0 {
        return Err(Error::of(
            super::format::FORMAT,
            Text::CannotBeFlat.with("format", Value::keyword(format)).with("weave", Name::Weave),
        ));
    }
    let (lattice, cell) = (recipe.tiling().lattice(recipe.width, recipe.height), recipe.request.solid_cell());
    let longest = if format == Format::Stl { LONGEST_SOLID } else { LONGEST_CUT };
    let length = lattice.size().max_side() * f64::from(cell.0);
    if length > f64::from(longest.0) {
        let phrase = Text::TooLongToMake
            .with("length", (length / 1000.0).ceil() as u64)
            .with("most", longest.0 / 1000);
        return Err(Error::of(Name::CellMm, phrase.with("format", Value::keyword(format))));
    }
    let passage = (lattice.clearance() - wall_thickness(recipe, &*lattice)) * f64::from(cell.0);
    if passage <= 0.0 {
        return Err(Error::of(Name::WallWidth, Text::WallsClosePassages));
    }
    if format == Format::Cut && f64::from(recipe.request.kerf_mm().0) >= passage {
        return Err(Error::of(Name::KerfMm, Text::KerfTooWide.with("most", Micrometres(passage as u32))));
    }
    Ok(())
}
