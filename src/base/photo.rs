//! Someone's own picture. Only a small copy is kept decoded, since a book may have dozens.

use super::colour::Colour;
use super::error::Result;
use kurbo::{Rect, Size};
use std::sync::{Arc, Mutex, PoisonError};

/// Rows of pixels, with straight alpha.
#[derive(Clone)]
pub(crate) struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

pub(crate) struct Photo {
    /// As it came.
    pub file: Vec<u8>,
    /// In pixels, as `decode` gives it.
    pub size: Size,
    pub preview: Arc<Bitmap>,
    /// The decoders are in a higher layer, and not in every build.
    pub decode: fn(&[u8]) -> Result<Bitmap>,
}

/// A photo at its place on a surface.
#[derive(Clone, Copy)]
pub(crate) struct PlacedPhoto {
    pub photo: &'static Photo,
    /// Where the whole of it lies, and the part of that which shows.
    pub frame: Rect,
    pub clip: Rect,
    pub is_grey: bool,
}

impl Bitmap {
    /// The mean colour of an area, from a few points in it. What is clear lends no colour.
    pub fn average(&self, area: Rect) -> Colour {
        let samples = (area.width().ceil() as u32).clamp(2, 6);
        let at = |start: f64, length: f64, index: u32, count: u32| {
            ((start + length * (f64::from(index) + 0.5) / f64::from(samples)) as u32).min(count - 1)
        };
        let mut sums = [0; 4];
        for y in (0..samples).map(|row| at(area.y0, area.height(), row, self.height)) {
            for x in (0..samples).map(|column| at(area.x0, area.width(), column, self.width)) {
                let pixel = &self.rgba[(y * self.width + x) as usize * 4..][..4];
                (0..3).for_each(|channel| sums[channel] += u32::from(pixel[channel]) * u32::from(pixel[3]));
                sums[3] += u32::from(pixel[3]);
            }
        }
        let [red, green, blue, _] = sums.map(|sum| (sum / sums[3].max(1)) as u8);
        Colour([red, green, blue, (sums[3] / (samples * samples)) as u8])
    }
}

impl Photo {
    pub fn whole(&self) -> Result<Bitmap> {
        (self.decode)(&self.file)
    }

    /// Its pixels, to be shown this many across.
    pub fn enough_for(&'static self, across: f64) -> Arc<Bitmap> {
        // Each step of a zoom, and each key that is typed on a cover, draws the same photo again.
        static LAST: Mutex<Option<(&Photo, Arc<Bitmap>)>> = Mutex::new(None);
        if f64::from(self.preview.width) >= across.min(self.size.width) {
            return self.preview.clone();
        }
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(photo, _)| !std::ptr::eq(*photo, self));
        last.get_or_insert_with(|| (self, self.whole().map_or(self.preview.clone(), Arc::new))).1.clone()
    }
}

impl PlacedPhoto {
    /// As large as shows whole in a frame.
    pub fn within(photo: &'static Photo, frame: Rect) -> Self {
        let scale = (frame.width() / photo.size.width).min(frame.height() / photo.size.height);
        let frame = Rect::from_center_size(frame.center(), photo.size * scale);
        Self { photo, frame, clip: frame, is_grey: false }
    }

    /// As small as covers an area.
    pub fn over(photo: &'static Photo, area: Rect) -> Self {
        let scale = (area.width() / photo.size.width).max(area.height() / photo.size.height);
        Self {
            photo,
            frame: Rect::from_center_size(area.center(), photo.size * scale),
            clip: area,
            is_grey: false,
        }
    }

    /// Its frame must be in points.
    pub fn dots_an_inch(&self) -> f64 {
        72.0 * self.photo.size.width / self.frame.width()
    }
}
