//! Prints on another surface in black alone. Greys stay, and each colour becomes white to be coloured in, or black.

use super::{Label, Pen, Surface};
use crate::base::colour::Colour;
use crate::base::path::Path;
use crate::base::photo::PlacedPhoto;
use kurbo::{Point, Rect};

pub(super) struct BlackInk<'a>(pub &'a mut dyn Surface);

fn inked(colour: Colour) -> Colour {
    match colour.lightness() {
        _ if colour.is_grey() => colour,
        ..150 => Colour::BLACK,
        _ => Colour::WHITE,
    }
}

impl Surface for BlackInk<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.0.fill(path, inked(colour));
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        self.0.stroke(path, Pen { colour: inked(pen.colour), ..pen });
    }

    fn rects(&mut self, rects: &[Rect], colour: Colour) {
        self.0.rects(rects, inked(colour));
    }

    fn is_pixels(&self) -> bool {
        self.0.is_pixels()
    }

    fn thinnest_line(&self) -> f64 {
        self.0.thinnest_line()
    }

    fn text(&mut self, label: &Label) {
        self.0.text(&Label { colour: inked(label.colour), ..label.clone() });
    }

    fn photo(&mut self, photo: &PlacedPhoto) {
        self.0.photo(&PlacedPhoto { is_grey: true, ..*photo });
    }

    fn number(&mut self, number: usize, corner: Point, height: f64, colour: Colour) {
        self.0.number(number, corner, height, inked(colour));
    }
}
