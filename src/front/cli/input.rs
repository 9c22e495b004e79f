//! The files that the command reads: shapes, mazes, and a book's own pictures and font.

use crate::base::attachment::FileId;
use crate::base::error::{Error, Result};
use crate::base::text;
use crate::base::words::Text;
use crate::files::export::reopen;
use crate::files::open::{self, Found, Hints, Opened, attach};
use crate::make::recipe::{Name, Request};
use crate::model::shape::picture::{SIDE_TO_CROP, WORKING_SIDE};
use crate::model::shape::{self, Cutout, Pixels, Tracing};
use image::DynamicImage;
use std::io::Read;
use std::path::Path;

/// `-` is standard input.
fn read(path: &Path, most: u64) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(std::fs::File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A pipe has none until it is read.
fn size_of(path: &Path) -> u64 {
    std::fs::metadata(path).map_or(0, |file| file.len())
}

/// A path may hold `=`, and a mistyped one must not be read as a link.
fn names_a_file(text: &str) -> bool {
    const EXTENSIONS: &str =
        "bits bmp csv gif jpeg jpg json jsonl map maz md num pdf png svg tsv txt volund webp zip";
    let extension = text.rsplit_once('.').map_or("", |(_, extension)| extension);
    !text.contains(['&', '#'])
        && !text.contains("://")
        && EXTENSIONS.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
}

pub(super) fn open(link_or_file: &Path, hints: Hints) -> Result<Found> {
    let text = link_or_file.to_string_lossy();
    if !link_or_file.exists() && !names_a_file(&text) {
        if text.contains('=') || text.to_ascii_lowercase().contains("%3d") {
            return Ok(Found::Maze(Opened::of_link(text.into())));
        }
        if text.contains("://") || text.trim_start().starts_with('#') || text.trim().is_empty() {
            return Err(Error::input(Text::LinkEmpty));
        }
    }
    let opened = || {
        if size_of(link_or_file) > shape::LARGEST_FILE
            && let Some(link) = reopen::link_in(&read(link_or_file, reopen::HEAD as u64)?)?
        {
            return Ok(Found::Maze(Opened::of_link(link)));
        }
        shape::check_file_size(size_of(link_or_file).max(1))?;
        let bytes = read(link_or_file, shape::LARGEST_FILE + 1)?;
        open::read_at_once(bytes, hints)
    };
    opened().map_err(|error| error.in_file(&text))
}

pub(super) fn attachment(option: Name, path: &Path) -> Result<FileId> {
    let attached = read(path, attach::LARGEST + 1).and_then(|bytes| attach::attach_as(option, &bytes));
    attached.map_err(|error| error.in_file(&path.to_string_lossy()))
}

pub(super) fn mask(path: &Path, tracing: &Tracing, request: &Request, tell: &dyn Fn(Text)) -> Result<Cutout> {
    let mask = || {
        shape::check_file_size(size_of(path).max(1))?;
        let bytes = read(path, shape::LARGEST_FILE + 1)?;
        shape::check_file_size(bytes.len() as u64)?;
        let side = if request.crop() || request.keeps_colours() || request.portrait() {
            SIDE_TO_CROP
        } else {
            WORKING_SIDE
        };
        let shrink = |image: DynamicImage| {
            if image.width().max(image.height()) > side { image.thumbnail(side, side) } else { image }
        };
        let image = if shape::picture::is_picture(&bytes)? {
            open::picture::upright(&bytes, shrink)?
        } else {
            let text = text::decode(&bytes)?;
            if !shape::text_file::is_svg(&text) {
                return shape::text_file::from_text(&text).map(Cutout::from);
            }
            shrink(open::picture::draw(&text)?.0.into())
        };
        let pixels =
            Pixels { width: image.width(), height: image.height(), rgba: image.into_rgba8().into_raw() };
        if request.portrait() {
            return Ok(pixels.as_portrait());
        }
        if pixels.is_photograph() {
            tell(Text::TryAPortrait);
        }
        let stencil = pixels.trace(tracing)?.stencil;
        Ok(if request.keeps_colours() { pixels.painted(stencil) } else { stencil.into() })
    };
    mask().map_err(|error| error.in_file(&path.to_string_lossy()))
}
