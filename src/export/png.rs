//! PNG, drawn and compressed a band at a time, so that memory stays far below the pixel count and cores can share the work.

use super::band::{Band, Depth, Stream};
use super::plate::Plate;
use crate::colour::Colour;
use crate::draw::{Picture, Raster, Tones};
use crate::error::{Error, Result};
use crate::parallel;
use crate::recipe::{Name, Recipe};
use crate::words::{Phrase, Text};
use crate::work::{Pace, Pipe};
use crate::world::World;
use kurbo::{Size, Vec2};
use png::{BitDepth, ColorType, Encoder, PixelDimensions, Unit, chunk};

/// The keyword of the text chunk that holds the recipe.
pub(super) const KEYWORD: &str = "Volund";
const WIDEST: u64 = 250_000;
const MOST_PIXELS: u64 = 4_000_000_000;

const BAND_PIXELS: u32 = 2_000_000;
/// Past this many pixels, speed counts for more than size, and few programs that open the file will mind a palette.
const LARGE: f64 = 16_000_000.0;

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

/// In pixels, without any legend.
pub(super) fn size_of(recipe: &Recipe) -> [u64; 2] {
    let (cells, style) = (recipe.tiling().lattice(recipe.width, recipe.height).size(), &recipe.style);
    [cells.width, cells.height]
        .map(|side| (side * f64::from(style.cell_size)).ceil() as u64 + 2 * u64::from(style.margin))
}

/// Refuses a picture that would be too large.
pub(super) fn check(recipe: &Recipe) -> Result<()> {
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

fn begin(size: Size, depth: Depth, recipe: Option<&Recipe>, out: &Pipe) -> Result<png::Writer<Pipe>> {
    let mut encoder = Encoder::new(out.clone(), size.width as u32, size.height as u32);
    match depth {
        Depth::TwoColours(colours) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_depth(BitDepth::One);
            encoder.set_palette(Vec::from_iter(
                colours.iter().flat_map(|Colour([red, green, blue, _])| [*red, *green, *blue]),
            ));
        }
        Depth::Grey => encoder.set_color(ColorType::Grayscale),
        Depth::Rgb => encoder.set_color(ColorType::Rgb),
        Depth::Rgba => encoder.set_color(ColorType::Rgba),
    }
    if let Some(recipe) = recipe {
        let per_metre = (recipe.style.dpi * 10_000 + 127) / 254;
        encoder.set_pixel_dims(Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }));
        if let Some(link) = recipe.stamp() {
            encoder.add_text_chunk(KEYWORD.into(), link).map_err(Error::foreign)?;
        }
    }
    encoder.write_header().map_err(Error::foreign)
}

/// A small picture that is drawn already, and has no recipe.
pub(super) fn write_raster(raster: &Raster, out: &Pipe) -> Result<()> {
    let mut writer = begin(raster.bounds().size(), Depth::Rgba, None, out)?;
    writer
        .write_image_data(raster.pixels().as_flattened())
        .and_then(|()| writer.finish())
        .map_err(Error::foreign)
}

pub(super) async fn write(world: &World, out: &Pipe, pace: &Pace) -> Result<()> {
    write_picture(Picture::of(world), &Plate::of(world), &world.recipe, out, pace).await
}

pub(super) async fn write_picture(
    picture: Picture<'_>,
    plate: &Plate,
    recipe: &Recipe,
    out: &Pipe,
    pace: &Pace,
) -> Result<()> {
    let picture = Picture { signs: Some(&plate.signs), ..picture };
    let draw =
        |tile: &mut Raster, corner: Vec2| picture.draw_area(tile.bounds(), plate.view.shifted(-corner), tile);
    let (background, tones) = (picture.theme.background, picture.tones());
    write_drawing(
        &Drawing { size: plate.size, scale: plate.view.scale, background, tones, draw: &draw },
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
    let (width, height, is_large) =
        (drawing.size.width as u32, drawing.size.height as u32, drawing.size.area() > LARGE);
    let depth = match drawing.tones {
        _ if drawing.background.is_clear() => Depth::Rgba,
        Tones::Two(ink) if is_large => Depth::TwoColours([drawing.background, ink]),
        Tones::Two(ink) | Tones::Blended(ink) if ink.is_grey() && drawing.background.is_grey() => Depth::Grey,
        _ => Depth::Rgb,
    };
    let tile_side = (drawing.scale as u32 * 64).min(512);
    let band_height = (BAND_PIXELS / width).clamp(16, tile_side.min(256));
    let make_band = |&top: &u32| {
        let rows = band_height.min(height - top);
        let mut band = Band::new(width, rows, depth);
        for left in (0..width).step_by(tile_side as usize) {
            let mut tile = Raster::new(tile_side.min(width - left), rows, drawing.background);
            (drawing.draw)(&mut tile, Vec2::new(left.into(), top.into()));
            band.paste(&tile, left as usize);
        }
        band.pack(if is_large { 1 } else { 6 })
    };
    let (mut writer, mut stream) = (begin(drawing.size, depth, Some(recipe), out)?, Stream::default());
    for tops in Vec::from_iter((0..height).step_by(band_height as usize)).chunks(parallel::BATCH) {
        for packed in parallel::map(tops, make_band) {
            writer.write_chunk(chunk::IDAT, &stream.add(packed)).map_err(Error::foreign)?;
        }
        pace.report(Text::BusyDrawing, tops[tops.len() - 1], height);
        pace.rest().await;
    }
    writer.write_chunk(chunk::IDAT, &stream.end()).and_then(|()| writer.finish()).map_err(Error::foreign)
}
