//! The files that the command reads: shapes, and its own exports.

use crate::error::{Error, Result};
use crate::export;
use crate::recipe::Settings;
use crate::shape::{self, Stencil};
use crate::text;
use crate::words::Text;
use crate::work::check_memory;
use image::{DynamicImage, ImageDecoder, ImageReader};
use std::io::{Cursor, Read};
use std::path::Path;

fn read(path: &Path, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn size_of(path: &Path) -> Result<u64> {
    Ok(std::fs::metadata(path)?.len())
}

pub(super) fn reopen(link_or_file: &Path) -> Result<Settings> {
    let text = link_or_file.to_string_lossy();
    if !link_or_file.exists() && (text.contains('=') || text.to_ascii_lowercase().contains("%3d")) {
        return Settings::from_link(&text);
    }
    if text.contains("://") || text.trim_start().starts_with('#') || text.trim().is_empty() {
        return Err(Error::input(Text::LinkEmpty));
    }
    let settings = || {
        let is_huge = size_of(link_or_file)? > shape::LARGEST_FILE;
        let bytes =
            read(link_or_file, if is_huge { export::reopen::HEAD as u64 } else { shape::LARGEST_FILE })?;
        shape::check_file_size(bytes.len() as u64)?;
        Settings::from_link(&export::reopen::link_in(&bytes)?.ok_or_else(export::reopen::no_recipe)?)
    };
    settings().map_err(|error| error.in_file(&text))
}

pub(super) fn stencil(path: &Path) -> Result<Stencil> {
    let stencil = || {
        // A pipe has no size until it is read.
        shape::check_file_size(size_of(path)?.max(1))?;
        let bytes = read(path, shape::LARGEST_FILE + 1)?;
        shape::check_file_size(bytes.len() as u64)?;
        if shape::picture::is_picture(&bytes)? {
            picture(&bytes)
        } else {
            shape::text_file::from_text(&text::decode(&bytes)?)
        }
    };
    stencil().map_err(|error| error.in_file(&path.to_string_lossy()))
}

fn picture(bytes: &[u8]) -> Result<Stencil> {
    let unreadable = |cause: image::ImageError| match cause {
        image::ImageError::Unsupported(_) => Error::input(Text::PictureUnsupported),
        cause => Error::input(Text::PictureDamagedBy.with("cause", cause.to_string())),
    };
    let mut decoder =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder().map_err(unreadable)?;
    // A progressive JPEG holds its coefficients beside the pixels.
    check_memory(decoder.total_bytes() * if bytes.starts_with(b"\xff\xd8") { 3 } else { 1 })?;
    let orientation = decoder.orientation().map_err(unreadable)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    if image.width().max(image.height()) > shape::picture::WORKING_SIDE {
        image = image.thumbnail(shape::picture::WORKING_SIDE, shape::picture::WORKING_SIDE);
    }
    image.apply_orientation(orientation);
    shape::picture::from_pixels(image.width(), image.height(), &image.into_rgba8())
}
