//! Pictures of square mazes: find the ink, then the ruling that its edges keep to, and read each wall off that.

mod ink;
mod reading;
mod ruling;

use super::blocks::Blocks;
use crate::error::{Error, Result};
use crate::words::Text;
use crate::work::check_memory;
use image::{DynamicImage, ImageDecoder, ImageReader};
use ink::Colours;
use reading::Reading;
use std::io::Cursor;

const MOST_PIXELS: u64 = 70_000_000;
/// How much of the wall's colour makes a pixel wall. A thin line that was scaled down has little. Two of
/// these must agree.
const STRENGTHS: [f32; 5] = [0.5, 0.4, 0.62, 0.3, 0.22];

/// By the marker of its frame.
fn is_progressive_jpeg(bytes: &[u8]) -> bool {
    crate::shape::picture::jpeg_segments(bytes).any(|segment| segment.starts_with(&[0xff, 0xc2]))
}

/// The right way up.
pub(crate) fn decode(
    bytes: &[u8],
    shrink: impl FnOnce(DynamicImage) -> DynamicImage,
) -> Result<DynamicImage> {
    let unreadable = |cause: image::ImageError| match cause {
        image::ImageError::Unsupported(_) => Error::input(Text::PictureUnsupported),
        cause => Error::input(Text::PictureDamagedBy.with("cause", cause.to_string())),
    };
    let mut decoder =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder().map_err(unreadable)?;
    // A progressive JPEG holds its coefficients beside the pixels.
    check_memory(decoder.total_bytes() * if is_progressive_jpeg(bytes) { 3 } else { 1 })?;
    let orientation = decoder.orientation().map_err(unreadable)?;
    let mut image = shrink(DynamicImage::from_decoder(decoder).map_err(unreadable)?);
    image.apply_orientation(orientation);
    Ok(image)
}

pub(super) fn read(bytes: &[u8]) -> Result<Blocks> {
    let pixels = imagesize::blob_size(bytes).map_or(0, |size| size.width as u64 * size.height as u64);
    if pixels > MOST_PIXELS {
        return Err(Error::input(Text::TooManyPixelsToRead.with("limit", MOST_PIXELS / 1_000_000)));
    }
    check_memory(pixels * 10)?;
    let colours = Colours::of(decode(bytes, |image| image)?);
    let (mut readings, mut doubt): (Vec<Reading>, _) = (Vec::new(), None);
    let margin_is_dark = colours.margin_is_dark();
    for walls_are_dark in [!margin_is_dark, margin_is_dark] {
        for ink in STRENGTHS.into_iter().filter_map(|strength| colours.ink(walls_are_dark, strength)) {
            match Reading::of(&ink)? {
                Some(Reading { doubt: Some(place), .. }) => doubt = doubt.or(Some(place)),
                Some(reading) => {
                    let is_confirmed = ink.is_crisp
                        || readings.iter().any(|earlier| earlier.blocks.has_walls_of(&reading.blocks));
                    if is_confirmed && reading.is_plain {
                        return Ok(reading.blocks);
                    }
                    readings.push(Reading { is_confirmed, ..reading });
                }
                None => {}
            }
            if ink.is_crisp {
                break;
            }
        }
    }
    // A reading that none confirms will do, if none contradicts it.
    let plain = Vec::from_iter(readings.extract_if(.., |reading| reading.is_plain));
    let best = match (plain.len(), doubt) {
        (1, _) => plain.into_iter().next(),
        (0, None) => readings.into_iter().find(|reading| reading.is_confirmed),
        (_, Some((x, y))) => {
            return Err(Error::input(Text::WallInDoubt.with("column", x / 2 + 1).with("row", y / 2 + 1)));
        }
        _ => return Err(Error::input(Text::TooBlurred)),
    };
    best.map(|reading| reading.blocks).ok_or(Error::input(Text::NoMazeInPicture))
}
