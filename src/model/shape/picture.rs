//! Tells a picture from its header, and says how small it is to be made for tracing.

use crate::base::error::{Error, Result};
use crate::base::words::Text;

/// Whoever decodes a picture shrinks it to fit this square first. It also bounds the length of the link.
#[cfg(feature = "cli")]
pub(crate) const WORKING_SIDE: u32 = 320;
/// The same for a picture that is to be cropped, whose subject may be a small part of it.
pub(crate) const SIDE_TO_CROP: u32 = 640;
const MOST_PIXELS: u64 = 120_000_000;

/// Tells from its header whether a file is a picture, and refuses one too large to decode.
pub(crate) fn is_picture(bytes: &[u8]) -> Result<bool> {
    let Ok(kind) = imagesize::image_type(bytes) else { return Ok(bytes.starts_with(b"\x89PNG")) };
    // ASCII art can begin with the two letters that a bitmap does.
    if kind == imagesize::ImageType::Bmp && !bytes.contains(&0) {
        return Ok(false);
    }
    let cut_off = || Error::input(Text::PictureDamaged);
    let size = imagesize::blob_size(bytes).map_err(|_| cut_off())?;
    if (size.width as u64).saturating_mul(size.height as u64) > MOST_PIXELS {
        let phrase = Text::PictureTooLarge.with("width", size.width).with("height", size.height);
        return Err(Error::input(phrase.with("limit", MOST_PIXELS / 1_000_000)));
    }
    // Decoders fill in the missing part of a cut-off picture, which would pass for a shape.
    let is_whole = match kind {
        imagesize::ImageType::Png => bytes.windows(4).rev().any(|word| word == b"IEND"),
        imagesize::ImageType::Jpeg => jpeg_is_whole(bytes),
        _ => true,
    };
    if is_whole { Ok(true) } else { Err(cut_off()) }
}

/// What is left of a JPEG from each of its segments on, as far as its first scan. Each gives its own length.
pub(crate) fn jpeg_segments(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::successors(bytes.strip_prefix(b"\xff\xd8"), |rest| {
        let length = match **rest {
            [0xff, 0xda, ..] => return None,
            [0xff, 0xff, ..] => 1,
            [0xff, _, high, low, ..] => 2 + usize::from(u16::from_be_bytes([high, low])),
            _ => return None,
        };
        Some(rest.get(length..).unwrap_or_default())
    })
}

/// Before the first scan, a thumbnail has an end marker of its own.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    jpeg_segments(bytes).last().is_some_and(|scans| scans.windows(2).rev().any(|pair| pair == [0xff, 0xd9]))
}
