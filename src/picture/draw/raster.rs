//! A surface of pixels, for PNG files and the screen alike.

use super::coverage::Coverage;
use super::{Pen, Surface};
use crate::base::colour::Colour;
use crate::base::path::{Element, Path};
use crate::base::photo::PlacedPhoto;
use kurbo::{Point, Rect};

#[derive(Clone)]
pub(crate) struct Raster {
    width: i32,
    height: i32,
    /// Red, green, blue and straight alpha, row by row.
    pixels: Vec<[u8; 4]>,
    is_opaque: bool,
}

/// Rounds to a pixel boundary the same way on both sides of zero, so that tiles meet without seams.
#[inline(always)]
fn snap(coordinate: f64) -> i32 {
    // Cutting off a positive number is far quicker than a floor.
    const LIFT: i64 = 1 << 31;
    ((coordinate + (0.500_1 + LIFT as f64)) as i64 - LIFT) as i32
}

/// Lays a colour over a pixel, of which it covers `coverage` 255ths.
#[inline(always)]
fn blend(pixel: &mut [u8; 4], Colour(colour): Colour, coverage: u8) {
    let over = u32::from(colour[3]) * u32::from(coverage) / 255;
    let under = u32::from(pixel[3]) * (255 - over) / 255;
    let alpha = (over + under).max(1);
    let mix =
        |channel: usize| u32::from(colour[channel]) * over + u32::from(pixel[channel]) * under + alpha / 2;
    let [red, green, blue] = [mix(0), mix(1), mix(2)];
    *pixel = [(red / alpha) as u8, (green / alpha) as u8, (blue / alpha) as u8, (over + under) as u8];
}

/// The same for a pixel that hides all behind it. It has no branch, and works on two channels at a time.
#[inline(always)]
fn blend_on_opaque(pixel: &mut [u8; 4], Colour(colour): Colour, coverage: u8) {
    const LOW_BYTES: u32 = 0x00ff_00ff;
    let over = u32::from(colour[3]) * u32::from(coverage) / 255;
    let (ink, ground) = (u32::from_le_bytes(colour) | 0xff00_0000, u32::from_le_bytes(*pixel));
    let mix = |shift: u32| {
        let sums =
            (ink >> shift & LOW_BYTES) * over + (ground >> shift & LOW_BYTES) * (255 - over) + 0x0080_0080;
        (sums + (sums >> 8 & LOW_BYTES)) >> 8 & LOW_BYTES
    };
    *pixel = (mix(0) | mix(8) << 8).to_le_bytes();
}

impl Raster {
    pub fn new(width: u32, height: u32, background: Colour) -> Self {
        let pixels = vec![background.0; width as usize].repeat(height as usize);
        Self { width: width as i32, height: height as i32, pixels, is_opaque: background.0[3] == 255 }
    }

    pub fn width(&self) -> u32 {
        self.width as u32
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width.into(), self.height.into())
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    pub fn rows(&self) -> impl Iterator<Item = &[[u8; 4]]> {
        self.pixels.chunks(self.width as usize)
    }

    /// The tile must lie wholly inside.
    pub fn paste(&mut self, tile: &Self, left: usize, top: usize) {
        for (to, from) in self.pixels.chunks_mut(self.width as usize).skip(top).zip(tile.rows()) {
            to[left..left + from.len()].copy_from_slice(from);
        }
    }

    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        &mut self.pixels
    }

    #[inline(always)]
    fn block(&mut self, [x0, y0, x1, y1]: [i32; 4], colour: Colour) {
        let (x0, x1) = (x0.max(0), x1.min(self.width));
        if x0 >= x1 {
            return;
        }
        for y in y0.max(0)..y1.min(self.height) {
            let row = &mut self.pixels[(y * self.width + x0) as usize..(y * self.width + x1) as usize];
            if colour.0[3] == 255 {
                row.fill(colour.0);
            } else if self.is_opaque {
                row.iter_mut().for_each(|pixel| blend_on_opaque(pixel, colour, 255));
            } else {
                row.iter_mut().for_each(|pixel| blend(pixel, colour, 255));
            }
        }
    }

    /// Level and upright lines as blocks of whole pixels, all of one thickness.
    fn crisp_lines(&mut self, path: &Path, pen: Pen) {
        let thickness = snap(pen.width).max(1);
        let half = f64::from(thickness) / 2.0;
        let (mut start, mut from) = ([0; 2], [0; 2]);
        for element in &path.0 {
            let to = match *element {
                Element::Move(point) | Element::Line(point) => [snap(point.x - half), snap(point.y - half)],
                _ => start,
            };
            if matches!(element, Element::Move(_)) {
                start = to;
            } else {
                let [x1, y1] = [from[0].max(to[0]) + thickness, from[1].max(to[1]) + thickness];
                self.block([from[0].min(to[0]), from[1].min(to[1]), x1, y1], pen.colour);
            }
            from = to;
        }
    }

    fn ink(&mut self, coverage: Option<Coverage>, colour: Colour) {
        let Some(Coverage { area, values }) = coverage else { return };
        let is_opaque = self.is_opaque;
        let rows = self.pixels.chunks_mut(self.width as usize).skip(area.y0 as usize);
        for (row, coverage) in rows.zip(values.chunks(area.width() as usize)) {
            let stretches = row[area.x0 as usize..].chunks_mut(16).zip(coverage.chunks(16));
            for (pixels, coverage) in
                stretches.filter(|(_, coverage)| coverage.iter().fold(0, |any, share| any | share) != 0)
            {
                let inked = pixels.iter_mut().zip(coverage);
                if is_opaque {
                    inked.for_each(|(pixel, &share)| blend_on_opaque(pixel, colour, share));
                } else {
                    inked
                        .filter(|(_, share)| **share != 0)
                        .for_each(|(pixel, &share)| blend(pixel, colour, share));
                }
            }
        }
    }
}

impl Surface for Raster {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.ink(Coverage::of_fill(path, self.bounds()), colour);
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        if pen.square {
            return self.crisp_lines(path, pen);
        }
        self.ink(Coverage::of_stroke(path, pen.width.max(1.0), self.bounds()), pen.colour);
    }

    fn rects(&mut self, rects: &[Rect], colour: Colour) {
        for rect in rects {
            self.block([snap(rect.x0), snap(rect.y0), snap(rect.x1), snap(rect.y1)], colour);
        }
    }

    fn photo(&mut self, placed: &PlacedPhoto) {
        let (area, pixels) =
            (placed.clip.intersect(self.bounds()), placed.photo.enough_for(placed.frame.width()));
        let step = f64::from(pixels.width) / placed.frame.width();
        for y in snap(area.y0)..snap(area.y1) {
            for x in snap(area.x0)..snap(area.x1) {
                let corner = (Point::new(x.into(), y.into()) - placed.frame.origin()) * step;
                let colour = pixels.average(Rect::from_origin_size(corner.to_point(), (step, step)));
                let colour = if placed.is_grey { colour.in_grey() } else { colour };
                blend(&mut self.pixels[(y * self.width + x) as usize], colour, 255);
            }
        }
    }

    fn thinnest_line(&self) -> f64 {
        1.0
    }

    fn is_pixels(&self) -> bool {
        true
    }
}
