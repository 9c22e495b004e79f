//! What a canvas, a PNG, an SVG and a PDF must each be able to do. Coordinates are the surface's own.

use super::Label;
use crate::base::colour::Colour;
use crate::base::path::Path;
use crate::base::photo::PlacedPhoto;
use kurbo::{Point, Rect};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub colour: Colour,
    pub width: f64,
    /// Square ends, only for level and upright lines, which a raster then snaps to its pixels.
    pub square: bool,
}

impl Pen {
    pub fn round(colour: Colour, width: f64) -> Self {
        Self { colour, width, square: false }
    }

    pub fn square(colour: Colour, width: f64) -> Self {
        Self { colour, width, square: true }
    }
}

/// The digits as strokes on a grid four wide and eight high, so that a picture needs no font.
const DIGITS: [&[u8]; 10] = [
    &[10, 30, 41, 47, 38, 18, 7, 1, 10],
    &[11, 20, 28],
    &[1, 10, 30, 41, 43, 8, 48],
    &[1, 10, 30, 41, 43, 34, 24, 34, 45, 47, 38, 18, 7],
    &[38, 30, 6, 46],
    &[40, 0, 4, 13, 33, 44, 47, 38, 18, 7],
    &[30, 10, 2, 7, 18, 38, 47, 45, 34, 4],
    &[0, 40, 18],
    &[14, 3, 1, 10, 30, 41, 43, 34, 14, 5, 7, 18, 38, 47, 45, 34],
    &[18, 38, 46, 41, 30, 10, 1, 3, 14, 44],
];

pub(crate) trait Surface {
    fn fill(&mut self, path: &Path, colour: Colour);

    fn stroke(&mut self, path: &Path, pen: Pen);

    fn rects(&mut self, rects: &[Rect], colour: Colour) {
        let mut path = Path::default();
        rects.iter().fold(&mut path, |path, &rect| path.rect(rect));
        self.fill(&path, colour);
    }

    /// Whether many short level and upright lines cost no more than a few long ones.
    fn is_pixels(&self) -> bool {
        false
    }

    /// The least width at which a line still shows.
    fn thinnest_line(&self) -> f64 {
        0.0
    }

    fn text(&mut self, label: &Label) {
        self.fill(&label.outline(|_| true), label.colour);
    }

    /// Only a book has photos, and it is drawn only as pixels and as a PDF.
    fn photo(&mut self, _: &PlacedPhoto) {}

    /// A number `height` high, with its top left corner at `corner`.
    fn number(&mut self, number: usize, corner: Point, height: f64, colour: Colour) {
        let mut path = Path::default();
        for (place, digit) in (0..).zip(number.to_string().bytes()) {
            let point =
                |xy: &u8| (f64::from(6 * place + xy / 10) * height / 8.0, f64::from(xy % 10) * height / 8.0);
            path.polyline(DIGITS[usize::from(digit - b'0')].iter().map(|xy| corner + point(xy)));
        }
        self.stroke(&path, Pen::round(colour, height / 6.5));
    }
}
