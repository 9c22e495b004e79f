//! PNG, drawn and compressed a band at a time, so that memory stays far below the pixel count.

use super::plate::Plate;
use crate::draw::{Picture, Raster};
use crate::error::{Error, Result};

use crate::colour::Colour;
use crate::recipe::{Name, Recipe};
use crate::words::{Phrase, Text};
use crate::work::{Pace, Pipe};
use crate::world::World;
use kurbo::{Size, Vec2};
use png::{ColorType, DeflateCompression, Encoder, Filter, PixelDimensions, StreamWriter, Unit};
use std::io::Write;

/// The keyword of the text chunk that holds the recipe.
pub(super) const KEYWORD: &str = "Volund";
const WIDEST: u64 = 250_000;
const MOST_PIXELS: u64 = 4_000_000_000;

const BAND_PIXELS: u32 = 2_000_000;

/// A picture that can be drawn a tile at a time.
pub(super) struct Drawing<'a> {
    pub size: Size,
    /// Pixels to a cell.
    pub scale: f64,
    pub background: Colour,
    pub is_grey: bool,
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

pub(super) fn begin(
    (width, height): (u32, u32),
    colour: ColorType,
    recipe: Option<&Recipe>,
    out: &Pipe,
) -> Result<StreamWriter<'static, Pipe>> {
    let mut encoder = Encoder::new(out.clone(), width, height);
    encoder.set_color(colour);
    encoder.set_filter(Filter::Up);
    let is_large = u64::from(width) * u64::from(height) > 16_000_000;
    encoder.set_deflate_compression(DeflateCompression::Level(if is_large { 1 } else { 6 }));
    if let Some(recipe) = recipe {
        let per_metre = (recipe.style.dpi * 10_000 + 127) / 254;
        encoder.set_pixel_dims(Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }));
        if let Some(link) = recipe.stamp() {
            encoder.add_text_chunk(KEYWORD.into(), link).map_err(Error::foreign)?;
        }
    }
    encoder
        .write_header()
        .and_then(|writer| writer.into_stream_writer_with_size(1 << 16))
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
    let (background, is_grey) = (picture.theme.background, picture.is_grey());
    write_drawing(
        &Drawing { size: plate.size, scale: plate.view.scale, background, is_grey, draw: &draw },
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
    let (width, height) = (drawing.size.width as u32, drawing.size.height as u32);
    let colour = match drawing.background.is_clear() {
        true => ColorType::Rgba,
        false if drawing.is_grey => ColorType::Grayscale,
        false => ColorType::Rgb,
    };
    let mut writer = begin((width, height), colour, Some(recipe), out)?;
    let (depth, line) = (colour.samples(), width as usize * colour.samples());
    let tile_side = (drawing.scale as u32 * 64).min(512);
    let band_height = (BAND_PIXELS / width).clamp(16, tile_side.min(256));
    for top in (0..height).step_by(band_height as usize) {
        let rows = band_height.min(height - top);
        let mut band = vec![0; line * rows as usize];
        for left in (0..width).step_by(tile_side as usize) {
            let mut tile = Raster::new(tile_side.min(width - left), rows, drawing.background);
            (drawing.draw)(&mut tile, Vec2::new(left.into(), top.into()));
            let columns = tile.width() as usize;
            for (from, to) in tile.pixels().chunks(columns).zip(band.chunks_mut(line)) {
                copy_channels(from, &mut to[left as usize * depth..], depth);
            }
            pace.rest().await;
        }
        for row in band.chunks(line) {
            writer.write_all(row)?;
            pace.spend(line as u32 / 4).await;
        }
        pace.report(Text::BusyDrawing, top, height);
    }
    writer.finish().map_err(Error::foreign)
}

fn copy_channels(from: &[[u8; 4]], to: &mut [u8], depth: usize) {
    fn first<const N: usize>(from: &[[u8; 4]], to: &mut [u8]) {
        to.as_chunks_mut::<N>().0.iter_mut().zip(from).for_each(|(to, from)| to.copy_from_slice(&from[..N]));
    }
    match depth {
        1 => first::<1>(from, to),
        3 => first::<3>(from, to),
        _ => first::<4>(from, to),
    }
}
