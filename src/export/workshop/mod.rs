//! Things to hold: a solid to print, and outlines to cut.

mod cut;
mod outline;
mod stl;

pub(super) use cut::write as write_cut;
pub(super) use stl::write as write_stl;

use super::Format;
use crate::error::{Error, Result};
use crate::recipe::{Kind, Micrometres, Name, Recipe};
use crate::words::{Text, Value};

/// Past this, the 32-bit numbers of an STL file cannot tell one micrometre from the next.
const LONGEST_SOLID: Micrometres = Micrometres(5_000_000);
const LONGEST_CUT: Micrometres = Micrometres(200_000_000);

/// Refuses what is too long, or whose passages are too narrow.
pub(super) fn check(recipe: &Recipe, format: Format) -> Result<()> {
    let (lattice, cell) = (recipe.tiling().lattice(recipe.width, recipe.height), recipe.request.solid_cell());
    let longest = if format == Format::Stl { LONGEST_SOLID } else { LONGEST_CUT };
    let length = lattice.size().max_side() * f64::from(cell.0);
    if length > f64::from(longest.0) {
        let phrase = Text::TooLongToMake
            .with("length", (length / 1000.0).ceil() as u64)
            .with("most", longest.0 / 1000);
        return Err(Error::of(Name::CellMm, phrase.with("format", Value::keyword(format))));
    }
    let wall = if recipe.kind() == Kind::Dungeon { 0.0 } else { recipe.style.wall_thickness(&*lattice) };
    let passage = (lattice.clearance() - wall) * f64::from(cell.0);
    if passage <= 0.0 {
        return Err(Error::of(Name::WallWidth, Text::WallsClosePassages));
    }
    if format == Format::Cut && f64::from(recipe.request.kerf_mm().0) >= passage {
        return Err(Error::of(
            Name::KerfMm,
            Text::KerfTooWide.with("most", Micrometres(passage as u32).to_string()),
        ));
    }
    Ok(())
}
