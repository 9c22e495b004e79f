//! The part of a picture that is read, shrunk as far as its walls allow.

use super::decode::Source;
use super::plane::{Area, Pixel, Plane, quantile};
use super::shades::{Rgb, lightness};
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::files::open::Stroke;
use crate::files::open::blocks::Position;
use kurbo::{Line, ParamCurveNearest, Point, Vec2};

/// A picture is not shrunk to fewer pixels than this, or to fewer than [`LEAST_PITCH`] from one wall to the next.
const LEAST_PIXELS: usize = 1_200_000;
const LEAST_PITCH: usize = 14;

/// Takes the pixels that are read to those that the file counts in, and back.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    origin: Vec2,
    pub scale: f64,
}

/// The usual distance between one dark line and the next, along a few rows and columns.
fn pitch(source: &Source, area: Area) -> usize {
    let mut distances = Vec::new();
    let mut measure = |line: &mut dyn Iterator<Item = Pixel>| {
        let (mut extreme, mut is_dark, mut last) = (0, false, None);
        for (place, (x, y)) in line.enumerate() {
            let grey = lightness(source.pixels[(x as u32, y as u32)].0);
            if (grey < extreme) == is_dark {
                extreme = grey;
            } else if grey.abs_diff(extreme) > 60 {
                (extreme, is_dark) = (grey, !is_dark);
                distances.extend(is_dark.then(|| last.replace(place)).flatten().map(|last| place - last));
            }
        }
    };
    for share in 1..24 {
        let (x, y) = (area.left + area.width() * share / 24, area.top + area.height() * share / 24);
        measure(&mut (area.left..area.right).map(|x| (x, y)));
        measure(&mut (area.top..area.bottom).map(|y| (x, y)));
    }
    quantile(distances, 0.3).unwrap_or(usize::MAX)
}

impl Frame {
    pub fn cut(source: &Source, crop: Option<[Position; 2]>) -> Result<(Self, Plane<Rgb>)> {
        let whole = Area {
            left: 0,
            top: 0,
            right: source.pixels.width() as usize,
            bottom: source.pixels.height() as usize,
        };
        let scaled = |place: u32| (f64::from(place) * source.scale) as usize;
        let cropped = |[(left, top), (right, bottom)]: [Position; 2]| {
            Area { left: scaled(left), top: scaled(top), right: scaled(right), bottom: scaled(bottom) }
                .overlap(whole)
        };
        let area = crop.map_or(whole, cropped);
        if area.width().min(area.height()) < 4 {
            let (width, height) = source.size();
            let text = if crop.is_some() { Text::CropOutside } else { Text::PictureTooSmall };
            return Err(Error::input(text.with("width", width).with("height", height)));
        }
        let factor = (area.size() / LEAST_PIXELS)
            .isqrt()
            .min(pitch(source, area) / LEAST_PITCH)
            .clamp(1, area.width().min(area.height()));
        let pixels = source.pixels.as_chunks::<3>().0;
        let plane = Plane::from_fn(area.width() / factor, area.height() / factor, |(x, y)| {
            let first = (area.top + y * factor) * whole.right + area.left + x * factor;
            if factor == 1 {
                return pixels[first];
            }
            let block = (0..factor).flat_map(|row| &pixels[first + row * whole.right..][..factor]);
            let sums = block.fold([0; 3], |sums, pixel| {
                [0, 1, 2].map(|channel| sums[channel] + u32::from(pixel[channel]))
            });
            sums.map(|sum| (sum / (factor * factor) as u32) as u8)
        });
        let origin = Vec2::new(area.left as f64, area.top as f64) / source.scale;
        Ok((Self { origin, scale: factor as f64 / source.scale }, plane))
    }

    pub fn part(self, area: Area) -> Self {
        Self { origin: self.origin + Vec2::new(area.left as f64, area.top as f64) * self.scale, ..self }
    }

    pub fn to_file(self, at: Point) -> Point {
        (self.origin + at.to_vec2() * self.scale).to_point()
    }

    pub fn to_read(self, at: Point) -> Point {
        ((at.to_vec2() - self.origin) / self.scale).to_point()
    }

    /// The middle of one of the file's pixels, among those that are read.
    pub fn place(self, (x, y): Position) -> Point {
        self.to_read(Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5))
    }

    pub fn paint(self, stroke: &Stroke, plane: &mut Plane<u8>) {
        let radius = (f64::from(stroke.width) / self.scale / 2.0).max(0.5);
        for (index, &point) in stroke.points.iter().enumerate() {
            let line = Line::new(self.place(stroke.points[index.saturating_sub(1)]), self.place(point));
            let bounds = kurbo::Rect::from_points(line.p0, line.p1).inflate(radius, radius);
            let area = Area {
                left: bounds.x0 as usize,
                top: bounds.y0 as usize,
                right: bounds.x1 as usize + 1,
                bottom: bounds.y1 as usize + 1,
            };
            for (x, y) in area.overlap(plane.area()).pixels() {
                if line.nearest(Point::new(x as f64 + 0.5, y as f64 + 0.5), 0.01).distance_sq
                    <= radius * radius
                {
                    plane[(x, y)] = if stroke.is_wall { 100 } else { 0 };
                }
            }
        }
    }
}
