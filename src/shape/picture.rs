//! The shape in a picture: its opaque part, or else what differs from the colour of its border.

use super::Stencil;
use crate::error::{Error, Result};
use crate::words::Text;

/// Whoever decodes a picture shrinks it to fit this square first. It also bounds the length of the link.
pub(crate) const WORKING_SIDE: u32 = 320;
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

/// Skips the segments before the first scan, where a thumbnail has an end marker of its own.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    let mut rest = &bytes[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && marker != 0xda
    {
        let length = if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == [0xff, 0xd9])
}

/// `rgba` is row after row of straight-alpha pixels.
pub(crate) fn from_pixels(width: u32, height: u32, rgba: &[u8]) -> Result<Stencil> {
    let (pixels, _) = rgba.as_chunks::<4>();
    let at = |x: u32, y: u32| pixels[(y * width + x) as usize];
    // A few clear pixels are a screenshot's rounded corners, not a cut-out.
    let stencil = if pixels.iter().filter(|pixel| pixel[3] < 128).count() * 200 > pixels.len() {
        Stencil::new(width, height, false, |x, y| at(x, y)[3] >= 128)
    } else {
        let across = (0..width).flat_map(|x| [at(x, 0), at(x, height - 1)]);
        let mut border: Vec<_> =
            across.chain((0..height).flat_map(|y| [at(0, y), at(width - 1, y)])).collect();
        let ground = [0, 1, 2].map(|channel| {
            border.sort_by_cached_key(|pixel| u32::from(pixel[channel]));
            border[border.len() / 2][channel]
        });
        let difference = |pixel: [u8; 4]| (0..3).fold(0, |most, c| pixel[c].abs_diff(ground[c]).max(most));
        // Follows the contrast, between the noise of a photo and the palest ink that must still count.
        let threshold = (pixels.iter().fold(0, |most, &pixel| difference(pixel).max(most)) / 2).clamp(10, 48);
        Stencil::new(width, height, false, |x, y| at(x, y)[3] >= 128 && difference(at(x, y)) > threshold)
    };
    if stencil.is_empty() {
        return Err(Error::input(Text::PictureBlank));
    }
    Ok(stencil)
}
