//! Files, one format to a module. Each streams into a [`Pipe`].

mod archive;
mod band;
mod coursework;
mod format;
mod frame;
mod gif;
mod json;
mod layout;
mod markdown;
mod pdf;
mod png;
pub(crate) mod reopen;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod series;
mod svg;
mod tabletop;
mod tiled;
mod trace;
mod txt;
mod unused;
mod workshop;

pub use format::Format;
#[cfg(any(test, feature = "engine"))]
pub(crate) use tabletop::foundry::module_id;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use tiled::tileset_name;

use crate::base::error::Result;
use crate::base::words::{Phrase, Text};
use crate::base::work::{Pace, Pipe, Writing};
use crate::files::project::Project;
use crate::make::recipe::{Files, Kind, Recipe};
use crate::make::world::{self, Document, World};
use crate::model::job::Runner;
use crate::picture::book::{self, Book, Place};
use crate::picture::draw::Sheet;
use std::fmt;

/// Makes what a recipe describes and writes it. Of a comparison, that is the first maze.
pub(crate) fn of_recipe(asked: Recipe, format: Format) -> Writing {
    Writing::new(async move |out, pace| recipe(&asked, format, out, pace).await)
}

pub(crate) fn of_world(made: World, format: Format) -> Writing {
    Writing::new(async move |out, pace| world(&made, format, out, pace).await)
}

pub(crate) async fn recipe(recipe: &Recipe, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    // No one world stands for a book or a comparison.
    if format == Format::Project && matches!(recipe.kind(), Kind::Book | Kind::Compare) {
        write_project(recipe, out);
        return Ok(());
    }
    if let Some(spec) = recipe.book_spec() {
        format.check(recipe)?;
        let has_pngs = format == Format::Zip && recipe.print.files == Files::Png;
        let made =
            Book::make_checked(recipe, spec, if has_pngs { png::check } else { |_| Ok(()) }, pace).await?;
        return book(&made, format, out, pace).await;
    }
    if format.is_a_moment(recipe) {
        let side = settle(recipe, format, pace).await?;
        return moment(if recipe.sides().len() > 1 { recipe } else { &side }, format, out, pace).await;
    }

    match format {
        Format::Pdf => {
            let wrapped = book::single::wrapped_to_print(recipe);
            out.warn(wrapped.as_ref().map(|_| Text::WrappedToPrint.into()));
            world(&make(wrapped.as_ref().unwrap_or(recipe), format, pace).await?, format, out, pace).await
        }
        // To ask for the solution is to ask for ends.
        Format::Moves if recipe.kind() == Kind::Maze => {
            let solved = recipe.changed(|request| request.solution = Some(true))?;
            world(&make(&solved, format, pace).await?, format, out, pace).await
        }
        Format::Trace => trace::write(&settle(recipe, format, pace).await?, out, pace).await,
        Format::Tileset => tiled::write_tileset(&settle(recipe, format, pace).await?, out),
        _ => world(&make(recipe, format, pace).await?, format, out, pace).await,
    }
}

/// The pages of one map's PDF.
pub(crate) async fn sheets(recipe: &Recipe, pace: &Pace) -> Result<Vec<Sheet>> {
    let wrapped = book::single::wrapped_to_print(recipe);
    book::single::sheets(&make(wrapped.as_ref().unwrap_or(recipe), Format::Pdf, pace).await?)
}

/// The same as one SVG element after another, for a browser to print.
pub(crate) fn sheets_to_print(recipe: Recipe) -> Writing {
    Writing::new(async move |out, pace| {
        for sheet in sheets(&recipe, pace).await? {
            svg::write_sheet(&sheet, &recipe, out, pace).await;
        }
        Ok(())
    })
}

fn write_project(recipe: &Recipe, out: &Pipe) {
    out.warn(recipe.check_attachments().err().map(|error| error.phrase));
    out.push(Project::new(None, recipe.link()).with_files_of(recipe).text());
}

/// A frame or a recording, either of which replays the making.
async fn moment(recipe: &Recipe, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    match recipe.moment.step {
        Some(step) if format != Format::Gif => frame::write(recipe, step, format, out, pace).await,
        _ => gif::write(recipe, out, pace).await,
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
    let document = Document::make(&recipe, &mut runner).await?;
    World::annotate(recipe, document, &mut runner).await
}

pub(crate) async fn world(world: &World, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    format.check(&world.recipe)?;
    if format != Format::Trace && !format.is_a_moment(&world.recipe) {
        out.warn(world.warnings().into_iter().chain(world.verdict_on_moves()));
    }
    if matches!(format, Format::Pdf | Format::Kit) || format.has_legend(&world.recipe) {
        out.warn(
            world.unprintable(
                format == Format::Kit || format == Format::Pdf && !world.recipe.is_for_players(),
            ),
        );
    }
    if matches!(format, Format::Uvtt | Format::Kit | Format::Foundry) {
        out.warn(world.recipe.tabletop_warnings(format != Format::Foundry));
    }
    match format {
        _ if format.is_a_moment(&world.recipe) => moment(&world.recipe, format, out, pace).await?,
        Format::Txt => txt::write(world, out, pace).await,
        Format::Png if format.is_a_scene(&world.recipe) => {
            let sheet = book::single::scene(world)?;
            png::write_sheet(&sheet, sheet.size.to_rect(), &world.recipe, out, pace).await?
        }
        Format::Svg if format.is_a_scene(&world.recipe) => {
            svg::write_sheet(&book::single::scene(world)?, &world.recipe, out, pace).await
        }
        Format::Png => png::write(world, out, pace).await?,
        Format::Svg => svg::write(world, out, pace).await,
        Format::Json => json::write(world, out, pace).await,
        Format::Stats => json::write_statistics(world, out, pace).await,
        Format::Check => json::write_check(world, out, pace).await,
        Format::Moves => coursework::write_moves(world, out, pace).await?,
        Format::Bits => coursework::write_bits(world, out, pace).await?,
        Format::Maz => coursework::write_maz(world, out)?,
        Format::Num => coursework::write_num(world, out, pace).await?,
        Format::Trace => trace::write(&world.recipe, out, pace).await?,
        Format::Pdf => pdf::write(&book::single::sheets(world)?, &world.recipe, out, pace).await?,
        Format::Tmj | Format::Tmx => tiled::write_map(world, format, out, pace).await,
        Format::Tileset => tiled::write_tileset(&world.recipe, out)?,
        Format::Zip => archive::write_tiled(world, out, pace).await?,
        Format::Project => write_project(&world.recipe, out),
        Format::Md => markdown::write(world, out, pace).await,
        Format::Kit => archive::write_kit(world, out, pace).await?,
        Format::Stl | Format::Cut => workshop::write(world, format, out, pace).await?,
        Format::Uvtt => tabletop::uvtt::write(world, out, pace).await?,
        Format::Foundry => tabletop::foundry::write(world, out, pace).await?,
        Format::Cover | Format::Gif => unreachable!("checked above"),
    }
    Ok(())
}

pub(crate) async fn book(book: &Book, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    format.check(&book.recipe)?;
    match format {
        Format::Pdf | Format::Cover | Format::Png => printed(book, format, out, pace).await?,
        Format::Zip => archive::write_book(book, out, pace).await?,
        Format::Project => write_project(&book.recipe, out),
        Format::Json => json::write_book(book, out, pace).await,
        _ => txt::write_book(book, out),
    }
    Ok(())
}

/// A book's pages, its cover, or the front of that as a picture.
async fn printed(book: &Book, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    book.recipe.check_attachments()?;
    let edition = book.edition()?;
    let is_in_this_file = |place: Option<Place>| match place {
        Some(Place::Cover) => format != Format::Pdf,
        Some(Place::Page(_)) => format == Format::Pdf,
        None => format != Format::Png,
    };
    let findings = book.findings(&edition, pace).await?.into_iter();
    out.warn(findings.filter(|finding| is_in_this_file(finding.place)).map(|finding| finding.phrase));
    match format {
        Format::Cover => pdf::write_cover(book, &edition, out, pace).await,
        Format::Png => {
            let cover = book.cover(edition.page_count(), pace).await?;
            png::write_sheet(&cover, book.front_of(&cover), &book.recipe, out, pace).await
        }
        _ => pdf::write_book(book, &edition, out, pace).await,
    }
}

/// Says how large an `Svg`, `Stl` or `Cut` file makes a map.
pub(crate) async fn true_size(world: &World, format: Format, pace: &Pace) -> Result<Phrase> {
    format.check(&world.recipe)?;
    match format {
        Format::Svg => Ok(workshop::in_millimetres(svg::millimetres(world))),
        _ => workshop::true_size(world, format, pace).await,
    }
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
