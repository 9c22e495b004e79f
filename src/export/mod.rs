//! Files, one format to a module. Each streams into a [`Pipe`].

mod archive;
mod band;
mod format;
mod frame;
mod gif;
mod json;
mod markdown;
mod pdf;
mod plate;
mod png;
pub(crate) mod reopen;
mod svg;
mod tiled;
mod trace;
mod txt;
mod uvtt;
pub(crate) mod workshop;

pub use format::Format;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use tiled::tileset_name;

use crate::book::{self, Book, Edition};
use crate::error::Result;
use crate::job::Runner;
use crate::recipe::{Files, Recipe};
use crate::work::{Pace, Pipe, Writing};
use crate::world::{self, Map, World};
use std::fmt;

/// Makes what a recipe describes and writes it. Of a comparison, that is the first maze.
pub(crate) fn of_recipe(asked: Recipe, format: Format) -> Writing {
    Writing::new(async move |out, pace| recipe(&asked, format, out, pace).await)
}

pub(crate) fn of_world(made: World, format: Format) -> Writing {
    Writing::new(async move |out, pace| world(&made, format, out, pace).await)
}

pub(crate) async fn recipe(recipe: &Recipe, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    if let Some(plan) = recipe.book_plan() {
        format.check(recipe)?;
        let has_pngs = format == Format::Zip && plan.files == Files::Png;
        let made =
            Book::make_checked(recipe, plan, if has_pngs { png::check } else { |_| Ok(()) }, pace).await?;
        return book(&made, format, out, pace).await;
    }
    if format.is_a_moment(recipe) {
        let side = settle(recipe, format, pace).await?;
        return moment(if recipe.sides().len() > 1 { recipe } else { &side }, format, out, pace).await;
    }
    let wrapped = if format == Format::Pdf { book::single::wrapped_to_print(recipe) } else { None };
    let recipe = wrapped.as_ref().unwrap_or(recipe);
    match format {
        Format::Trace => trace::write(&settle(recipe, format, pace).await?, out, pace).await,
        Format::Tileset => tiled::write_tileset(&settle(recipe, format, pace).await?, out),
        _ => world(&make(recipe, format, pace).await?, format, out, pace).await,
    }
}

/// A frame or a recording, either of which replays the making.
async fn moment(recipe: &Recipe, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    let language = recipe.request.lang();
    match recipe.request.step {
        Some(step) if format != Format::Gif => {
            language.during(frame::write(recipe, step, format, out, pace)).await
        }
        _ => language.during(gif::write(recipe, out, pace)).await,
    }
}

async fn settle(recipe: &Recipe, format: Format, pace: &Pace) -> Result<Recipe> {
    format.check_kind(recipe)?;
    let recipe = world::settle(&recipe.sides()[0], pace).await?;
    format.check(&recipe)?;
    Ok(recipe)
}

/// Makes a maze or dungeon, unless the format could not hold it.
pub(crate) async fn make(recipe: &Recipe, format: Format, pace: &Pace) -> Result<World> {
    let (recipe, mut runner) = (settle(recipe, format, pace).await?, Runner::unwatched(pace));
    let map = Map::make(&recipe, &mut runner).await?;
    World::annotate(recipe, map, &mut runner).await
}

pub(crate) async fn world(world: &World, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    format.check(&world.recipe)?;
    world.recipe.request.lang().during(write_world(world, format, out, pace)).await
}

async fn write_world(world: &World, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    match (format, &world.map.level) {
        _ if format.is_a_moment(&world.recipe) => moment(&world.recipe, format, out, pace).await?,
        (Format::Txt, _) => txt::write(world, out, pace).await,
        (Format::Png, _) => png::write(world, out, pace).await?,
        (Format::Svg, _) => svg::write(world, out, pace).await,
        (Format::Json, _) => json::write(world, out, pace).await,
        (Format::Stats, _) => json::write_statistics(world, out, pace).await,
        (Format::Check, _) => json::write_check(world, out, pace).await,
        (Format::Trace, _) => trace::write(&world.recipe, out, pace).await?,
        (Format::Pdf, _) => {
            pdf::write(&Vec::from_iter(&book::single::sheets(world)), &world.recipe, out, pace).await?
        }
        (Format::Tmj | Format::Tmx, _) => tiled::write_map(world, format, out, pace).await,
        (Format::Tileset, _) => tiled::write_tileset(&world.recipe, out)?,
        (Format::Zip, _) => archive::write_tiled(world, out, pace).await?,
        (Format::Md, _) => markdown::write(world, out, pace).await,
        (Format::Kit, _) => archive::write_kit(world, out, pace).await?,
        (Format::Stl, _) => workshop::write_stl(world, out, pace).await,
        (Format::Cut, _) => workshop::write_cut(world, out, pace).await,
        (Format::Uvtt, Some(level)) => uvtt::write(world, level, out, pace).await?,
        (Format::Uvtt, None) | (Format::Cover | Format::Gif, _) => unreachable!("checked above"),
    }
    Ok(())
}

pub(crate) async fn book(book: &Book, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    format.check(&book.recipe)?;
    match format {
        Format::Pdf | Format::Cover => edition(book, &book.edition(pace).await?, format, out, pace).await?,
        Format::Zip => archive::write_book(book, out, pace).await?,
        Format::Json => json::write_book(book, out, pace).await,
        _ => txt::write_book(book, out),
    }
    Ok(())
}

/// The pages of a book that has been set, or its cover.
pub(crate) async fn edition(
    book: &Book,
    edition: &Edition,
    format: Format,
    out: &Pipe,
    pace: &Pace,
) -> Result<()> {
    if format == Format::Cover {
        let cover = book.recipe.request.lang().during(book.cover(edition.pages.len(), pace)).await?;
        return pdf::write(&[&cover], &book.recipe, out, pace).await;
    }
    pdf::write(&Vec::from_iter(edition.pages.iter().map(|page| &page.sheet)), &book.recipe, out, pace).await
}

/// A number to three decimal places, with no needless digit.
struct Decimal(f64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let thousandths = (self.0 * 1000.0).round() as i64;
        let sign = if thousandths < 0 { "-" } else { "" };
        match (thousandths.abs() / 1000, thousandths.abs() % 1000) {
            (whole, 0) => write!(f, "{sign}{whole}"),
            (whole, part) if part % 100 == 0 => write!(f, "{sign}{whole}.{}", part / 100),
            (whole, part) if part % 10 == 0 => write!(f, "{sign}{whole}.{:02}", part / 10),
            (whole, part) => write!(f, "{sign}{whole}.{part:03}"),
        }
    }
}
