//! A line of text at its place.

use crate::base::colour::Colour;
use crate::base::font::{Glyph, Lettering};
use crate::base::path::{Path, View};
use kurbo::{Point, Rect, Vec2};

/// The height of a capital, as a share of the font size.
pub(crate) const CAP_HEIGHT: f64 = 0.714;

#[derive(Clone)]
pub(crate) struct Label {
    pub lettering: Lettering,
    /// The start of the baseline.
    pub origin: Point,
    /// The way that it reads, at length one.
    pub heading: Vec2,
    pub size: f64,
    pub colour: Colour,
}

impl Label {
    pub const LEVEL: Vec2 = Vec2::new(1.0, 0.0);

    /// With the middle of its capitals at a point.
    pub fn centred(lettering: Lettering, middle: Point, heading: Vec2, size: f64, colour: Colour) -> Self {
        let origin =
            middle - heading * lettering.width() * size / 2.0 + heading.turn_90() * CAP_HEIGHT * size / 2.0;
        Self { lettering, origin, heading, size, colour }
    }

    /// Where a point lands that is measured from the origin of a level label.
    pub fn place(&self, offset: Point) -> Point {
        self.origin + self.heading * offset.x + self.heading.turn_90() * offset.y
    }

    pub fn bounds(&self) -> Rect {
        let corners = [(0.0, 0.02), (self.lettering.width(), -0.77)];
        let [a, b] = corners.map(|(x, y)| self.place(Point::new(x * self.size, y * self.size)));
        Rect::from_points(a, b)
    }

    pub fn outline(&self, is_wanted: fn(&Glyph) -> bool) -> Path {
        self.lettering.outline(is_wanted, Point::ZERO, self.size).mapped(|offset| self.place(offset))
    }

    pub fn seen_in(&self, view: View) -> Self {
        Self { origin: view.point(self.origin), size: self.size * view.scale, ..self.clone() }
    }
}
