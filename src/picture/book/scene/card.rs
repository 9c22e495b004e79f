//! The white card that a maze or a notice lies on, with its pack's border.

use crate::base::colour::Colour;
use crate::base::path::{Path, heading, unit};
use crate::make::recipe::Ink;
use crate::model::shape::Pack;
use crate::picture::book::typesetter::Typesetter;
use crate::picture::draw::Pen;
use kurbo::{Point, Rect, Vec2};

#[derive(Clone, Copy)]
pub(in crate::picture::book) struct Card {
    /// With its border.
    pub bounds: Rect,
    pub is_round: bool,
    /// The width of that.
    pub border: f64,
}

/// A star of so many points, with the first straight up.
pub(in crate::picture::book) fn star(points: u32, inner: f64) -> impl Iterator<Item = Vec2> {
    (0..2 * points).map(move |corner| {
        heading(f64::from(corner) / f64::from(2 * points)) * if corner % 2 == 0 { 1.0 } else { inner }
    })
}

/// The shape that is repeated along a border, with x along it and y inward, and how far apart. Both are in border widths.
fn pattern(pack: Pack) -> (Vec<Vec2>, f64) {
    let corners = |corners: &[(f64, f64)]| Vec::from_iter(corners.iter().copied().map(Vec2::from));
    let scaled =
        |shape: &mut dyn Iterator<Item = Vec2>, size: f64| Vec::from_iter(shape.map(|corner| corner * size));
    match pack {
        Pack::Ocean => (scaled(&mut star(8, 1.0), 0.27), 1.15),
        Pack::Space => (scaled(&mut star(5, 0.45), 0.42), 1.7),
        Pack::Farm => (corners(&[(-0.4, 0.0), (0.0, -0.4), (0.4, 0.0), (0.0, 0.4)]), 0.95),
        Pack::Dinosaurs => (corners(&[(-0.5, 0.1), (0.0, -0.95), (0.5, 0.1)]), 1.5),
        Pack::Halloween => (corners(&[(-0.4, -0.5), (0.0, 0.32), (0.4, -0.5)]), 1.1),
        Pack::Winter => (scaled(&mut star(6, 0.3), 0.44), 1.4),
        Pack::Vehicles => (corners(&[(-0.55, -0.1), (0.55, -0.1), (0.55, 0.1), (-0.55, 0.1)]), 2.0),
        Pack::FairyTale => {
            let half = [(0.0, 0.34), (0.33, 0.0), (0.36, -0.18), (0.26, -0.3), (0.1, -0.3), (0.0, -0.16)];
            (corners(&[half.to_vec(), half.iter().rev().map(|&(x, y)| (-x, y)).collect()].concat()), 1.35)
        }
    }
}

impl Card {
    fn outline(self, inset: f64) -> Path {
        let (bounds, mut path) = (self.bounds.inset(-inset), Path::default());
        if self.is_round {
            path.circle(bounds.center(), bounds.width() / 2.0);
        } else {
            path.rounded_rect(bounds, 3.0 * self.border - inset);
        }
        path
    }

    /// What it keeps other things out of.
    pub fn footprint(self) -> Vec<Rect> {
        let shares: &[(f64, f64)] =
            if self.is_round { &[(1.0, 0.42), (0.8, 0.8), (0.42, 1.0)] } else { &[(1.0, 1.0)] };
        let part = |&(across, down): &(f64, f64)| {
            Rect::from_center_size(
                self.bounds.center(),
                (across * self.bounds.width(), down * self.bounds.height()),
            )
        };
        shares.iter().map(part).collect()
    }

    pub fn set(self, page: &mut Typesetter, pack: Option<Pack>, ink: Ink) {
        let Some(pack) = pack else { return page.shape(&self.outline(0.0), Colour::WHITE) };
        let (colours, line) = (pack.colours(), Pen::round(Colour::BLACK, 1.0));
        page.shape(&self.outline(0.0), if ink == Ink::Black { Colour::WHITE } else { colours.border });
        page.shape(&self.outline(self.border), Colour::WHITE);
        let pattern = self.pattern(pack);
        if ink == Ink::Black {
            page.stroke(&self.outline(0.0), line);
            page.shape(&pattern, Colour::WHITE);
            page.stroke(&pattern, Pen { width: 0.75, ..line });
        } else {
            page.shape(&pattern, colours.pattern);
        }
    }

    /// Evenly spaced all the way round.
    fn pattern(self, pack: Pack) -> Path {
        let ((shape, spacing), edges) = (pattern(pack), self.outline(self.border / 2.0).edges());
        let length = |&(from, to): &(Point, Point)| (to - from).hypot2().sqrt();
        let whole: f64 = edges.iter().map(length).sum();
        let pitch = whole / (whole / (spacing * self.border)).round().max(1.0);
        let (mut path, mut next) = (Path::default(), pitch / 2.0);
        for edge @ &(from, to) in &edges {
            let along = unit(to - from);
            while next < length(edge) {
                let place = |corner: &Vec2| {
                    from + along * (next + corner.x * self.border) + along.turn_90() * corner.y * self.border
                };
                path.polyline(shape.iter().map(place)).close();
                next += pitch;
            }
            next -= length(edge);
        }
        path
    }
}
