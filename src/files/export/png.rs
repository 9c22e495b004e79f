//! PNG, drawn and compressed a band at a time, so that memory stays far below the pixel count and cores can share the work.

use super::band::{Band, Depth, Palette, Stream};
use super::layout::ImageLayout;
use crate::base::colour::Colour;
use crate::base::error::{Error, Result};
use crate::base::parallel;
use crate::base::words::{Phrase, Text};
use crate::base::work::{Pace, Pipe};
use crate::make::recipe::{Name, Recipe};
use crate::make::world::World;
use crate::picture::draw::{Picture, Raster, Sheet, Tones};
use kurbo::{Rect, Size, Vec2};
use png::{BitDepth, ColorType, Encoder, PixelDimensions, Unit};
use std::ops::Range;

/// The keyword of the text chunk that holds the recipe.
pub(super) const KEYWORD: &str = "Volund";
const WIDEST: u64 = 250_000;
const MOST_PIXELS: u64 = 4_000_000_000;

/// A page is drawn all at once.
const MOST_ON_A_PAGE: u64 = 40_000_000;
const BAND_PIXELS: u32 = 2_000_000;
/// Past this many pixels, speed counts for more than size.
const QUICK_PAST: f64 = 16_000_000.0;

/// A picture that can be drawn a tile at a time.
pub(super) struct Drawing<'a> {
    pub size: Size,
    /// Pixels to a cell.
    pub scale: f64,
    pub background: Colour,
    pub tones: Tones,
    /// Takes a tile, and the place of its top left corner.
    pub draw: &'a (dyn Fn(&mut Raster, Vec2) + Sync),
}

impl Drawing<'_> {
    fn tile_side(&self) -> u32 {
        (self.scale as u32 * 64).min(512)
    }

    /// The rows of each band.
    fn bands(&self) -> Vec<Range<u32>> {
        let (width, height) = (self.size.width as u32, self.size.height as u32);
        let rows = (BAND_PIXELS / width).clamp(16, self.tile_side().min(256));
        (0..height).step_by(rows as usize).map(|top| top..height.min(top + rows)).collect()
    }

    /// Each with its first column.
    fn tiles(&self, rows: &Range<u32>) -> impl Iterator<Item = (usize, Raster)> {
        let (width, side) = (self.size.width as u32, self.tile_side());
        (0..width).step_by(side as usize).map(move |left| {
            let mut tile = Raster::new(side.min(width - left), rows.len() as u32, self.background);
            (self.draw)(&mut tile, Vec2::new(left.into(), rows.start.into()));
            (left as usize, tile)
        })
    }

    fn band(&self, rows: &Range<u32>, depth: Depth) -> Band {
        let mut band = Band::new(self.size.width as u32, rows.len() as u32, depth);
        self.tiles(rows).for_each(|(left, tile)| band.paste(&tile, left));
        band
    }

    /// `None` if it has too many colours.
    fn indexed(&self) -> Option<(Palette, Vec<Band>)> {
        let (mut palette, mut bands) = (Palette::default(), Vec::new());
        for rows in self.bands() {
            let mut band = Band::new(self.size.width as u32, rows.len() as u32, Depth::Indexed);
            self.tiles(&rows).try_for_each(|(left, tile)| band.paste_indexed(&tile, left, &mut palette))?;
            bands.push(band);
        }
        Some((palette, bands))
    }
}

/// In pixels, without any legend.
pub(super) fn size_of(recipe: &Recipe) -> [u64; 2] {
    let (cells, style) = (recipe.map.size(), &recipe.style);
    [cells.width, cells.height]
        .map(|side| (side * f64::from(style.cell_size)).ceil() as u64 + 2 * u64::from(style.margin))
}

/// The front of a book is fit to print, as a pack's pages are by default.
fn dpi_of(recipe: &Recipe) -> u32 {
    if recipe.book_spec().is_some() && recipe.style.pack.is_none() { 300 } else { recipe.style.dpi }
}

/// Refuses a picture that would be too large.
pub(super) fn check(recipe: &Recipe) -> Result<()> {
    if recipe.book_spec().is_some() || super::Format::Png.is_a_scene(recipe) {
        let size = (recipe.print.paper.size() * f64::from(dpi_of(recipe)) / 72.0).round();
        let refusal =
            Text::PageTooLargeToDraw.with("width", size.width as u64).with("height", size.height as u64);
        return if size.area() > MOST_ON_A_PAGE as f64 {
            Err(Error::of(Name::Paper, refusal.with("most", MOST_ON_A_PAGE)))
        } else {
            Ok(())
        };
    }
    let [width, height] = size_of(recipe);
    if width > WIDEST || width * height > MOST_PIXELS {
        return Err(too_many_pixels(
            width,
            height,
            Text::PixelLimit.with("across", WIDEST).with("all", MOST_PIXELS),
        ));
    }
    Ok(())
}

pub(super) fn too_many_pixels(width: u64, height: u64, limit: Phrase) -> Error {
    Error::of(
        Name::CellSize,
        Text::TooManyPixels.with("width", width).with("height", height).with("limit", limit),
    )
}

fn begin(
    size: Size,
    depth: Depth,
    palette: Palette,
    recipe: Option<&Recipe>,
    out: &Pipe,
) -> Result<png::Writer<Pipe>> {
    let mut encoder = Encoder::new(out.clone(), size.width as u32, size.height as u32);
    match depth {
        Depth::TwoColours(colours) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_depth(BitDepth::One);
            encoder.set_palette(Vec::from_iter(
                colours.iter().flat_map(|Colour([red, green, blue, _])| [*red, *green, *blue]),
            ));
        }
        Depth::Indexed => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette.channels);
        }
        Depth::Grey => encoder.set_color(ColorType::Grayscale),
        Depth::Rgb => encoder.set_color(ColorType::Rgb),
        Depth::Rgba => encoder.set_color(ColorType::Rgba),
    }
    if let Some(recipe) = recipe {
        let per_metre = (dpi_of(recipe) * 10_000 + 127) / 254;
        encoder.set_pixel_dims(Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }));
        if let Some(link) = recipe.stamp() {
            encoder.add_text_chunk(KEYWORD.into(), link).map_err(Error::foreign)?;
        }
    }
    encoder.write_header().map_err(Error::foreign)
}

/// A small picture that is drawn already, and has no recipe.
pub(super) fn write_raster(raster: &Raster, out: &Pipe) -> Result<()> {
    let mut writer = begin(raster.bounds().size(), Depth::Rgba, Palette::default(), None, out)?;
    writer
        .write_image_data(raster.pixels().as_flattened())
        .and_then(|()| writer.finish())
        .map_err(Error::foreign)
}

/// A part of a printed page, at its recipe's resolution.
pub(super) async fn write_sheet(
    sheet: &Sheet,
    part: Rect,
    recipe: &Recipe,
    out: &Pipe,
    pace: &Pace,
) -> Result<()> {
    let size = (part.size() * f64::from(dpi_of(recipe)) / 72.0).round();
    let whole = sheet.raster(part, size, pace).await;
    let draw = |tile: &mut Raster, corner: Vec2| {
        let width = tile.width() as usize;
        for (to, from) in tile.pixels_mut().chunks_mut(width).zip(whole.rows().skip(corner.y as usize)) {
            to.copy_from_slice(&from[corner.x as usize..][..width]);
        }
    };
    write_drawing(
        &Drawing { size, scale: 8.0, background: Colour::WHITE, tones: Tones::Many, draw: &draw },
        recipe,
        out,
        pace,
    )
    .await
}

pub(super) async fn write(world: &World, out: &Pipe, pace: &Pace) -> Result<()> {
    write_picture(Picture::of(world), &ImageLayout::of(world), &world.recipe, out, pace).await
}

pub(super) async fn write_picture(
    picture: Picture<'_>,
    layout: &ImageLayout,
    recipe: &Recipe,
    out: &Pipe,
    pace: &Pace,
) -> Result<()> {
    let picture = Picture { signs: Some(&layout.signs), ..picture };
    let draw = |tile: &mut Raster, corner: Vec2| {
        picture.draw_area(tile.bounds(), layout.view.shifted(-corner), tile)
    };
    let (background, tones) = (picture.theme.background, picture.tones());
    write_drawing(
        &Drawing { size: layout.size, scale: layout.view.scale, background, tones, draw: &draw },
        recipe,
        out,
        pace,
    )
    .await
}

pub(super) async fn write_drawing(
    drawing: &Drawing<'_>,
    recipe: &Recipe,
    out: &Pipe,
    pace: &Pace,
) -> Result<()> {
    let is_large = drawing.size.area() > QUICK_PAST;
    let depth = match drawing.tones {
        _ if drawing.background.is_clear() => Depth::Rgba,
        Tones::Two(ink) if is_large => Depth::TwoColours([drawing.background, ink]),
        Tones::Two(ink) | Tones::Blended(ink) if ink.is_grey() && drawing.background.is_grey() => Depth::Grey,
        _ => Depth::Rgb,
    };
    let level = if is_large { 1 } else { 6 };
    // A palette leaves a third as much to pack. It comes first in the file, so the picture must be small enough to hold.
    if matches!(depth, Depth::Rgb)
        && drawing.size.area() <= BAND_PIXELS.into()
        && let Some((palette, bands)) = drawing.indexed()
    {
        let mut stream = Stream::new(begin(drawing.size, Depth::Indexed, palette, Some(recipe), out)?);
        bands.into_iter().try_for_each(|band| stream.add(band.pack(level)))?;
        return stream.finish();
    }
    let mut stream = Stream::new(begin(drawing.size, depth, Palette::default(), Some(recipe), out)?);
    for bands in drawing.bands().chunks(parallel::BATCH) {
        let packed = parallel::map(bands, |rows| drawing.band(rows, depth).pack(level));
        packed.into_iter().try_for_each(|packed| stream.add(packed))?;
        pace.report(Text::BusyDrawing, bands[bands.len() - 1].start, drawing.size.height as u32);
        pace.rest().await;
    }
    stream.finish()
}
