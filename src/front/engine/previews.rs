//! What the page shows of a file before it is made: its sheets, its sizes and its thumbnail. Also the players' picture.

use crate::base::error::{Error, Result};
use crate::base::path::View;
use crate::base::words::{Language, Text};
use crate::base::work::{Pace, Pipe};
use crate::files::export::{self, Format};
use crate::make::recipe::Recipe;
use crate::make::world::World;
use crate::model::job::{Board, Runner};
use crate::page::orders::{MEASURED, Report};
use crate::page::table::Table;
use crate::picture::book::Book;
use crate::picture::draw::{Icon, Picture, Raster};
use crate::picture::screen::PaneView;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kurbo::{Rect, Size};

/// About twice the size that it is shown at.
const THUMBNAIL: Rect = Rect::new(0.0, 0.0, 400.0, 260.0);

/// In pixels, and the least that it shows, in tiles.
const PLAYERS_SCREEN: Size = Size::new(1600.0, 900.0);
const FEWEST_SQUARES: Size = Size::new(24.0, 14.0);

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
    out.push(
        sheet
            .raster(sheet.size.to_rect(), Size::new(width.into(), height.into()), pace)
            .await
            .pixels()
            .as_flattened(),
    );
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

/// Of a book, the front of one that is like it.
pub(super) async fn thumbnail(recipe: &Recipe, out: &Pipe, pace: &Pace) -> Result<Report> {
    if let Some(spec) = recipe.book_spec() {
        let short = recipe.changed(|request| {
            (request.count, request.pages, request.class, request.page_list, request.trail) =
                (Some(1), None, None, None, None);
            request
                .subtitle
                .get_or_insert_with(|| recipe.language.say(Text::CountOfPuzzles.with("count", spec.count)));
        })?;
        let book = Book::make(&short, short.book_spec().expect("it is still a book"), pace).await?;
        let cover = book.cover(0, pace).await?;
        let front = book.front_of(&cover);
        let shown = front.with_size((
            front.width(),
            front.height().min(front.width() * THUMBNAIL.height() / THUMBNAIL.width()),
        ));
        out.push(as_png(&cover.raster(shown, THUMBNAIL.size(), pace).await)?);
        return Ok(Report::Thumbnail(String::new()));
    }
    let world = World::make(&recipe.sides()[0], &mut Runner::unwatched(pace)).await?;
    let view = View::fitting(world.board().lattice().size().to_rect(), THUMBNAIL.inset(-24.0));
    let raster =
        PaneView { frame: THUMBNAIL, view, ratio: 1.0, picture: Picture::of(&world) }.paint(THUMBNAIL);
    out.push(as_png(&raster)?);
    Ok(Report::Thumbnail(String::new()))
}

pub(super) fn as_png(raster: &Raster) -> Result<Vec<u8>> {
    let (mut bytes, size) = (Vec::new(), raster.bounds().size());
    let mut encoder = png::Encoder::new(&mut bytes, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let written =
        encoder.write_header().and_then(|mut png| png.write_image_data(raster.pixels().as_flattened()));
    written.map_err(Error::foreign)?;
    Ok(bytes)
}

/// It is framed on what has been seen, so that not even the size of the rest can be told from it.
pub(super) fn table(world: &World, table: &str) -> Result<Report> {
    let world = world.for_players()?;
    let dungeon = &world.document.dungeon().ok_or(Error::failed(Text::EngineFault))?.dungeon;
    let table = Table::decode(table, dungeon).ok_or(Error::failed(Text::EngineFault))?;
    let (level, sight) = table.as_seen(dungeon);
    let party = level.square.bounds(table.party.1);
    let seen = sight.seen.iter().fold(party, |bounds, tile| bounds.union(level.square.bounds(tile)));
    let shown =
        Rect::from_center_size(seen.center(), (seen.size() + Size::new(1.0, 1.0)).max(FEWEST_SQUARES));
    let scale = (PLAYERS_SCREEN.width / shown.width()).min(PLAYERS_SCREEN.height / shown.height());
    let scale = if scale > 4.0 { scale.floor() } else { scale };
    let view =
        View { scale, origin: (PLAYERS_SCREEN.to_vec2() / 2.0 - shown.center().to_vec2() * scale).round() };
    let picture =
        Picture { board: Board::Level(&level), fog: Some(&sight), player: false, ..Picture::of(&world) };
    let frame = PLAYERS_SCREEN.to_rect();
    let mut raster = PaneView { frame, view, ratio: 1.0, picture }.paint(frame);
    Icon::Player.draw(view.point(party.center()), (0.9 * scale).max(14.0), &picture.theme, &mut raster);
    Ok(Report::Table(format!("data:image/png;base64,{}", STANDARD.encode(as_png(&raster)?))))
}
