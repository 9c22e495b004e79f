//! Things to hold: a solid to print, and outlines to cut.

mod cut;
mod outline;
mod stl;

use super::Format;
use crate::base::error::{Error, Result};
use crate::base::words::{Phrase, Text, Value};
use crate::base::work::{Pace, Pipe};
use crate::make::recipe::{Kind, Micrometres, Name, Recipe};
use crate::make::world::World;
use crate::model::grid::{ORGANIC_CLEARANCE, ORGANIC_GAP, Tiling};
use kurbo::Size;
use outline::Outliner;

/// Past this, the 32-bit numbers of an STL file cannot tell one micrometre from the next.
const LONGEST_SOLID: Micrometres = Micrometres(5_000_000);
const LONGEST_CUT: Micrometres = Micrometres(200_000_000);

/// In millimetres, as for `cell-mm`.
const SMALLEST_CELL: f64 = 1.0;
/// How far the base reaches beyond the walls, in cells. It keeps their edges apart, so that each edge has two faces.
const RIM: f64 = 0.1;

/// How far walls reach into the cells on both sides of them together. A dungeon's are tiles of their own.
fn wall_thickness(recipe: &Recipe, clearance: f64) -> f64 {
    if recipe.kind() == Kind::Dungeon { 0.0 } else { recipe.style.wall_thickness(clearance) }
}

/// `format` is `Stl` or `Cut`.
pub(super) async fn write(world: &World, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    let cell = match world.recipe.solid.size {
        Some(_) => cell_for(&world.recipe, format, extent(world, format, pace).await)?,
        None => world.recipe.solid.cell.millimetres(),
    };
    if format == Format::Stl {
        stl::write(world, cell, out, pace).await;
    } else {
        cut::write(world, cell, out, pace).await;
    }
    Ok(())
}

/// Says how large the thing itself is: a solid with its base, or the walls that a cutter leaves.
pub(super) async fn true_size(world: &World, format: Format, pace: &Pace) -> Result<Phrase> {
    let (extent, solid) = (extent(world, format, pace).await, world.recipe.solid);
    let flat = in_millimetres(extent * cell_for(&world.recipe, format, extent)?);
    Ok(match format {
        Format::Stl => {
            flat.reworded(Text::SolidMeasures).with("depth", Micrometres(solid.base.0 + solid.wall_height.0))
        }
        _ => flat,
    })
}

pub(super) fn in_millimetres(size: Size) -> Phrase {
    let rounded = |length: f64| Value::Decimal(super::Decimal((length * 10.0).round() / 10.0).to_string());
    Text::ItMeasures.with("width", rounded(size.width)).with("height", rounded(size.height))
}

/// In cells. A shape may leave much of its grid empty.
async fn extent(world: &World, format: Format, pace: &Pace) -> Size {
    const UNITS_PER_CELL: f64 = 20_000.0;
    let mut outliner = Outliner::new(UNITS_PER_CELL);
    if format == Format::Stl {
        outliner.add_ground(world, RIM, pace).await;
    } else {
        outliner.add_walls(world, 0.0, pace).await;
    }
    outliner.bounds().size()
}

/// The size of a cell in millimetres, for a thing that is `extent` cells large.
fn cell_for(recipe: &Recipe, format: Format, extent: Size) -> Result<f64> {
    let Some(size) = recipe.solid.size else { return Ok(recipe.solid.cell.millimetres()) };
    let cell = size.millimetres() / extent.max_side();
    if cell < SMALLEST_CELL {
        let least = (SMALLEST_CELL * extent.max_side()).ceil() as u64;
        return Err(Error::of(Name::SizeMm, Text::CellsTooFine.with("least", least)));
    }
    check_cell(recipe, format, cell, Name::SizeMm).map(|()| cell)
}

/// Refuses what can be told to fail before the map is made.
pub(super) fn check(recipe: &Recipe, format: Format) -> Result<()> {
    if recipe.map.may_have_tunnels() {
        return Err(Error::of(
            super::format::FORMAT,
            Text::CannotBeFlat.with("format", Value::keyword(format)).with("weave", Name::Weave),
        ));
    }
    match recipe.solid.size {
        Some(_) => Ok(()),
        None => check_cell(recipe, format, recipe.solid.cell.millimetres(), Name::CellMm),
    }
}

/// Refuses what is too long, or whose passages are too narrow. `given_by` is the option that the cell follows from.
fn check_cell(recipe: &Recipe, format: Format, millimetres: f64, given_by: Name) -> Result<()> {
    let (gap, clearance) = match recipe.map.tiling() {
        Tiling::Organic => (ORGANIC_GAP, ORGANIC_CLEARANCE),
        tiling => (tiling.lattice(1, 1).clearance(), tiling.lattice(1, 1).clearance()),
    };
    let cell = (millimetres * 1000.0).round();
    let longest = if format == Format::Stl { LONGEST_SOLID } else { LONGEST_CUT };
    let length = recipe.map.size().max_side() * cell;
    if length > f64::from(longest.0) {
        let phrase = Text::TooLongToMake
            .with("length", (length / 1000.0).ceil() as u64)
            .with("most", longest.0 / 1000);
        return Err(Error::of(given_by, phrase.with("format", Value::keyword(format))));
    }
    let passage = (gap - wall_thickness(recipe, clearance)) * cell;
    if passage <= 0.0 {
        return Err(Error::of(Name::WallWidth, Text::WallsClosePassages));
    }
    if format == Format::Cut && f64::from(recipe.solid.kerf.0) >= passage {
        return Err(Error::of(Name::KerfMm, Text::KerfTooWide.with("most", Micrometres(passage as u32))));
    }
    Ok(())
}
