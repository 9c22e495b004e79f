//! From a picture's file to a photo that a book can print.

use super::decode::upright;
use super::drawing;
use crate::base::error::{Error, Result};
use crate::base::photo::{Bitmap, Photo};
use crate::base::text;
use crate::base::words::Text;
use crate::model::shape::picture::is_picture;
use crate::model::shape::text_file::is_svg;
use image::DynamicImage;
use kurbo::Size;

const MOST_PIXELS: u64 = 50_000_000;
/// The shorter side that is printed, which covers a page of A4 and its bleed at 300 dpi whichever way it lies.
const PRINTED_SIDE: u32 = 3600;
/// The longer side that is kept for the screen.
const PREVIEW_SIDE: u32 = 1000;
/// A drawing is given enough pixels to fill a page of A4 at 300 dpi.
const DRAWING_PIXELS: f32 = 13_000_000.0;

pub(crate) fn photo(file: &[u8]) -> Result<Photo> {
    let whole = decoded(file)?;
    let size = Size::new(whole.width().into(), whole.height().into());
    Ok(Photo {
        file: file.into(),
        size,
        preview: bitmap(shrunk(whole, PREVIEW_SIDE)).into(),
        decode: |file| decoded(file).map(bitmap),
    })
}

fn decoded(file: &[u8]) -> Result<DynamicImage> {
    if is_picture(file)? {
        if let Ok(size) = imagesize::blob_size(file)
            && size.width as u64 * size.height as u64 > MOST_PIXELS
        {
            let phrase = Text::PictureTooLarge.with("width", size.width).with("height", size.height);
            return Err(Error::input(phrase.with("limit", MOST_PIXELS / 1_000_000)));
        }
        return upright(file, |image| {
            let (longer, shorter) = (image.width().max(image.height()), image.width().min(image.height()));
            shrunk(image, longer.saturating_mul(PRINTED_SIDE) / shorter.max(1))
        });
    }
    let svg = text::decode(file).ok().filter(|text| is_svg(text)).ok_or(Error::input(Text::NotAPicture))?;
    // The renderer would leave these out without a word.
    if ["<text", "<image", "<foreignObject"].iter().any(|tag| svg.contains(tag)) {
        return Err(Error::input(Text::DrawingHasWords));
    }
    Ok(drawing::draw_in(&svg, DRAWING_PIXELS)?.0.into())
}

fn shrunk(image: DynamicImage, side: u32) -> DynamicImage {
    if image.width().max(image.height()) > side { image.thumbnail(side, side) } else { image }
}

fn bitmap(image: DynamicImage) -> Bitmap {
    Bitmap { width: image.width(), height: image.height(), rgba: image.into_rgba8().into_raw() }
}
