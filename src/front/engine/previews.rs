//! What the page shows of a file before it is made: its sheets, its sizes and its thumbnail.

use crate::base::colour::Colour;
use crate::base::error::{Error, Result};
use crate::base::path::View;
use crate::base::words::Language;
use crate::base::work::{Pace, Pipe};
use crate::files::export::{self, Format};
use crate::make::recipe::Recipe;
use crate::make::world::World;
use crate::model::job::Runner;
use crate::page::orders::{MEASURED, Report};
use crate::picture::book::Book;
use crate::picture::draw::{Picture, Raster, Sheet};
use crate::picture::screen::PaneView;
use kurbo::{Rect, Size, Vec2};

/// About twice the size that it is shown at.
const THUMBNAIL: Rect = Rect::new(0.0, 0.0, 400.0, 260.0);

pub(super) async fn draw(sheet: &Sheet, width: u32, height: u32, out: &Pipe, pace: &Pace) {
    let mut raster = Raster::new(width, height, Colour::WHITE);
    sheet
        .draw(View { scale: f64::from(width) / sheet.size.width, origin: Vec2::ZERO }, &mut raster, pace)
        .await;
    out.push(raster.pixels().as_flattened());
}

pub(super) async fn sheet(
    recipe: &Recipe,
    page: usize,
    room: Size,
    out: &Pipe,
    pace: &Pace,
) -> Result<Report> {
    let sheets = export::sheets(recipe, pace).await?;
    let sheet = &sheets[page.min(sheets.len() - 1)];
    let size = sheet.size * (room.width / sheet.size.width).min(room.height / sheet.size.height);
    let [width, height] = [size.width, size.height].map(|side| (side as u32).max(1));
    draw(sheet, width, height, out, pace).await;
    Ok(Report::Sheet { width, height, pages: sheets.len() })
}

pub(super) async fn sizes(recipe: &Recipe, language: Language, pace: &Pace) -> Result<Report> {
    let (world, mut sizes) = (export::make(recipe, Format::Svg, pace).await?, Vec::new());
    for format in MEASURED {
        let size = export::true_size(&world, format, pace).await;
        sizes.push(language.say(size.unwrap_or_else(|refusal| recipe.labelled(&refusal.phrase))));
    }
    Ok(Report::Sizes(sizes))
}

/// Of a book, that of a puzzle like its first.
pub(super) async fn thumbnail(recipe: &Recipe, out: &Pipe, pace: &Pace) -> Result<Report> {
    let world = if recipe.book_spec().is_some() {
        let short = recipe.changed(|request| request.count = Some(1))?;
        let spec = short.book_spec().expect("it is still a book");
        Book::make(&short, spec, pace).await?.puzzles[0].world.clone()
    } else {
        World::make(&recipe.sides()[0], &mut Runner::unwatched(pace)).await?
    };
    let view = View::fitting(world.board().lattice().size().to_rect(), THUMBNAIL.inset(-24.0));
    let raster =
        PaneView { frame: THUMBNAIL, view, ratio: 1.0, picture: Picture::of(&world) }.paint(THUMBNAIL);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, THUMBNAIL.width() as u32, THUMBNAIL.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    let written =
        encoder.write_header().and_then(|mut png| png.write_image_data(raster.pixels().as_flattened()));
    written.map_err(Error::foreign)?;
    out.push(bytes);
    Ok(Report::Thumbnail(String::new()))
}
