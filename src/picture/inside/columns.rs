//! Finds the nearest face in each column of the screen.

use super::scene::Face;
use super::{InsideView, Material};
use crate::base::path::{heading, unit};
use kurbo::{Point, Size, Vec2};

/// Whatever is nearer to the eye than this is cut off.
const NEAREST: f64 = 0.01;
/// A door begins to slide at the first of these distances, and is open at the second.
const DOOR_OPENS: (f64, f64) = (0.95, 0.4);
/// Where the light comes from, so that faces which meet at a corner differ.
const SUN: Vec2 = Vec2::new(0.45, 0.89);

/// From the map to the screen.
pub(super) struct Projection {
    pub eye: Point,
    pub ahead: Vec2,
    pub right: Vec2,
    /// The pixels that one cell covers when it is one cell away.
    pub focal: f64,
    /// Where straight ahead is on the screen.
    pub middle: Point,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Hit {
    /// One over the depth, and zero where there is no face.
    pub nearness: f64,
    /// How far along its texture, and how much further in the next column.
    pub along: f64,
    pub along_step: f64,
    pub material: Material,
    pub light: f64,
}

impl Projection {
    pub fn new(view: &InsideView, size: Size) -> Self {
        let ahead = heading(view.heading);
        // The horizon is above the middle, so that more of the floor and its chalk shows.
        let middle = Point::new(size.width / 2.0, 0.44 * size.height);
        Self {
            eye: view.eye,
            ahead,
            right: ahead.turn_90(),
            focal: (0.46 * size.width).max(0.53 * size.height),
            middle,
        }
    }

    /// How far to the right of the eye a point is, and how far ahead.
    pub fn relative(&self, point: Point) -> Vec2 {
        Vec2::new((point - self.eye).dot(self.right), (point - self.eye).dot(self.ahead))
    }

    pub fn column_of(&self, relative: Vec2) -> f64 {
        self.middle.x + self.focal * relative.x / relative.y
    }

    pub fn hits(&self, view: &InsideView, width: usize) -> Vec<Hit> {
        let mut hits = vec![Hit::default(); width];
        view.scene.faces.iter().for_each(|face| self.project(face, &mut hits));
        for door in &view.scene.doors {
            let distance = door.from.midpoint(door.to).distance(self.eye);
            let open = ((DOOR_OPENS.0 - distance) / (DOOR_OPENS.0 - DOOR_OPENS.1)).clamp(0.0, 1.0);
            let front = Face { from: door.from.lerp(door.to, open), along: (0.0, 1.0 - open), ..*door };
            self.project(&front, &mut hits);
            self.project(
                &Face { from: front.to, to: front.from, along: (1.0 - open, 0.0), ..front },
                &mut hits,
            );
        }
        hits
    }

    fn project(&self, face: &Face, hits: &mut [Hit]) {
        if (face.to - face.from).cross(self.eye - face.from) <= 0.0 {
            return;
        }
        let (from, to) = (self.relative(face.from), self.relative(face.to));
        if from.y.max(to.y) <= NEAREST {
            return;
        }
        let cut = |end: Vec2, share: f64| {
            let share = if end.y < NEAREST { (NEAREST - from.y) / (to.y - from.y) } else { share };
            let (point, along) = (from.lerp(to, share), face.along.0 + share * (face.along.1 - face.along.0));
            (self.column_of(point), 1.0 / point.y, along / point.y)
        };
        // Across the screen, one over the depth changes evenly, and so does anything divided by the depth.
        let ((left, left_nearness, left_along), (right, right_nearness, right_along)) =
            (cut(from, 0.0), cut(to, 1.0));
        let (mut x, end) = ((left - 0.5).ceil() as usize, ((right - 0.5).ceil() as usize).min(hits.len()));
        if x >= end {
            return;
        }
        let (nearness_step, along_step) =
            ((right_nearness - left_nearness) / (right - left), (right_along - left_along) / (right - left));
        let light = 0.83 - 0.17 * unit(face.to - face.from).turn_90().dot(SUN);
        // A door or an arch lies in the plane of the walls beside it, whose ends must not show through.
        let lead = if face.material == Material::Wall { 1.0 } else { 1.0001 };
        while x < end {
            let across = x as f64 + 0.5 - left;
            let nearness = left_nearness + across * nearness_step;
            if nearness * lead > hits[x].nearness {
                let along = (left_along + across * along_step) / nearness;
                let along_step = (along_step - along * nearness_step) / nearness;
                hits[x] =
                    Hit { nearness: nearness * lead, along, along_step, material: face.material, light };
            }
            x += 1;
        }
    }
}
