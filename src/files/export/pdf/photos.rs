//! Someone's own pictures in a PDF. Each is written once, however many pages show it.

use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::photo::{Bitmap, Photo, PlacedPhoto};
use crate::base::work::Pace;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Pdf, Ref};

#[derive(Default)]
pub(super) struct Photos {
    /// Each with whether it is in grey.
    used: Vec<(&'static Photo, bool)>,
    references: Vec<Ref>,
}

impl Photos {
    pub fn name_of(&mut self, &PlacedPhoto { photo, is_grey, .. }: &PlacedPhoto) -> String {
        let known = self.used.iter().position(|used| std::ptr::eq(used.0, photo) && used.1 == is_grey);
        self.used.extend(known.is_none().then_some((photo, is_grey)));
        format!("P{}", known.unwrap_or(self.used.len() - 1))
    }

    pub fn count(&self) -> usize {
        self.used.len()
    }

    /// Of the first `count`. A page lists none that a later page brings, so that batches of any size give the same file.
    pub fn references(&mut self, count: usize, next: &mut Ref) -> Vec<(String, Ref)> {
        self.references.resize_with(count, || next.bump());
        self.references.iter().enumerate().map(|(index, &id)| (format!("P{index}"), id)).collect()
    }

    /// They are written afresh from their pixels, so nothing that a camera noted in a file is passed on.
    pub async fn embed(&self, next: &mut Ref, pdf: &mut Pdf, pace: &Pace) -> Result<()> {
        for (&(photo, is_grey), &id) in self.used.iter().zip(&self.references) {
            let Bitmap { width, height, rgba } = photo.whole()?;
            let pixels =
                || rgba.chunks_exact(4).map(|pixel| Colour([pixel[0], pixel[1], pixel[2], pixel[3]]));
            let samples: Vec<u8> = match is_grey {
                true => pixels().map(Colour::lightness).collect(),
                false => pixels().flat_map(|Colour([red, green, blue, _])| [red, green, blue]).collect(),
            };
            let mask = pixels().any(|pixel| pixel.0[3] < 255).then(|| next.bump());
            let jpeg = photo
                .file
                .starts_with(b"\xff\xd8")
                .then(|| as_jpeg(&samples, width, height, is_grey))
                .flatten();
            let (filter, bytes) = jpeg.map_or_else(
                || (Filter::FlateDecode, compress_to_vec_zlib(&samples, 3)),
                |jpeg| (Filter::DctDecode, jpeg),
            );
            let mut image = pdf.image_xobject(id, &bytes);
            image.width(width as i32).height(height as i32).bits_per_component(8).filter(filter);
            if is_grey {
                image.color_space().device_gray()
            } else {
                image.color_space().device_rgb()
            }
            if let Some(mask) = mask {
                image.s_mask(mask);
                drop(image);
                let alphas = compress_to_vec_zlib(&Vec::from_iter(pixels().map(|pixel| pixel.0[3])), 3);
                let mut image = pdf.image_xobject(mask, &alphas);
                image
                    .width(width as i32)
                    .height(height as i32)
                    .bits_per_component(8)
                    .filter(Filter::FlateDecode);
                image.color_space().device_gray();
            }
            pace.rest().await;
        }
        Ok(())
    }
}

/// A photograph would be ten times the size without it.
#[cfg(any(feature = "cli", feature = "engine"))]
fn as_jpeg(samples: &[u8], width: u32, height: u32, is_grey: bool) -> Option<Vec<u8>> {
    use image::ExtendedColorType::{L8, Rgb8};
    let mut jpeg = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 93);
    encoder.encode(samples, width, height, if is_grey { L8 } else { Rgb8 }).ok()?;
    Some(jpeg)
}

#[cfg(not(any(feature = "cli", feature = "engine")))]
fn as_jpeg(_: &[u8], _: u32, _: u32, _: bool) -> Option<Vec<u8>> {
    None
}
