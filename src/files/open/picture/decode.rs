//! From a picture's file to its pixels.

use crate::base::error::{Error, Result};
use crate::base::text;
use crate::base::words::Text;
use crate::base::work::check_memory;
use crate::model::shape::picture::{is_picture, jpeg_segments};
use image::{DynamicImage, ImageDecoder, ImageReader, RgbImage};
use std::io::Cursor;

const MOST_PIXELS: u64 = 70_000_000;

/// A picture that is to be read as a maze.
pub(crate) struct Source {
    pub(super) pixels: RgbImage,
    /// How many of those pixels make one that the file counts in. It is 1 but for a drawing.
    pub(super) scale: f64,
}

impl Source {
    #[cfg(feature = "cli")]
    pub fn is_scaled(&self) -> bool {
        self.scale != 1.0
    }

    /// In the pixels that the file counts in.
    pub fn size(&self) -> (u32, u32) {
        let side = |length: u32| ((f64::from(length) / self.scale).round() as u32).max(1);
        (side(self.pixels.width()), side(self.pixels.height()))
    }
}

pub(super) fn damaged(cause: impl ToString) -> Error {
    Error::input(Text::PictureDamagedBy.with("cause", cause.to_string()))
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Source> {
    if !is_picture(bytes)? {
        return super::drawing::draw(&text::decode(bytes)?)
            .map(|(image, scale)| Source { pixels: opaque(image.into()), scale });
    }
    let pixels = imagesize::blob_size(bytes).map_or(0, |size| size.width as u64 * size.height as u64);
    if pixels > MOST_PIXELS {
        return Err(Error::input(Text::TooManyPixelsToRead.with("limit", MOST_PIXELS / 1_000_000)));
    }
    Ok(Source { pixels: opaque(upright(bytes, |image| image)?), scale: 1.0 })
}

/// It is turned after it is shrunk, which saves memory.
pub(crate) fn upright(
    bytes: &[u8],
    shrink: impl FnOnce(DynamicImage) -> DynamicImage,
) -> Result<DynamicImage> {
    let unreadable = |cause: image::ImageError| match cause {
        image::ImageError::Unsupported(_) => Error::input(Text::PictureUnsupported),
        cause => damaged(cause),
    };
    let mut decoder =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder().map_err(unreadable)?;
    // A progressive JPEG holds its coefficients beside the pixels.
    let is_progressive = jpeg_segments(bytes).any(|segment| segment.starts_with(&[0xff, 0xc2]));
    check_memory(decoder.total_bytes() * if is_progressive { 3 } else { 1 })?;
    let orientation = decoder.orientation().map_err(unreadable)?;
    let mut image = shrink(DynamicImage::from_decoder(decoder).map_err(unreadable)?);
    image.apply_orientation(orientation);
    Ok(image)
}

/// What is clear is laid on white, or on black if all that is drawn is pale.
fn opaque(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    let drawn = || image.pixels().step_by(7).filter(|pixel| pixel[3] > 100);
    let pale = drawn().filter(|pixel| pixel.0[..3].iter().all(|&value| value > 170)).count();
    let ground = if 10 * pale > 9 * drawn().count() { 0 } else { 255 };
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image[(x, y)].0.map(u32::from);
        [red, green, blue].map(|value| ((value * alpha + ground * (255 - alpha)) / 255) as u8).into()
    })
}
