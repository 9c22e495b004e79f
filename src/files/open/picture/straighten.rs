//! The four corners of a maze that is askew or seen at a slant, and the view of it from straight above.

use super::plane::{Area, Mask, Plane, quantile};
use kurbo::{Line, Point, Vec2};

/// Takes a place in the straightened picture to the same place in the picture itself, and back.
#[derive(Clone, Copy)]
pub(super) struct Perspective {
    matrix: [[f64; 3]; 3],
    inverse: [[f64; 3]; 3],
    pub width: usize,
    pub height: usize,
}

fn apply(matrix: &[[f64; 3]; 3], Point { x, y }: Point) -> Point {
    let [x, y, depth] = matrix.map(|row| row[0] * x + row[1] * y + row[2]);
    Point::new(x / depth, y / depth)
}

impl Perspective {
    pub fn upright(area: Area) -> Self {
        let [left, top, right, bottom] =
            [area.left, area.top, area.right, area.bottom].map(|side| side as f64);
        Self::between([(left, top), (right, top), (right, bottom), (left, bottom)].map(Point::from))
    }

    /// Clockwise from the top left.
    fn between([a, b, c, d]: [Point; 4]) -> Self {
        let [width, height] = [a.distance(b).max(d.distance(c)), a.distance(d).max(b.distance(c))]
            .map(|side| side.round().max(1.0));
        let (one, other, skew) = (b - c, d - c, (a - b) + (c - d));
        let (g, h) = (skew.cross(other) / one.cross(other), one.cross(skew) / one.cross(other));
        let (across, down) = ((b - a + b.to_vec2() * g) / width, (d - a + d.to_vec2() * h) / height);
        let matrix = [[across.x, down.x, a.x], [across.y, down.y, a.y], [g / width, h / height, 1.0]];
        let at = |row: usize, column: usize| matrix[row % 3][column % 3];
        let cofactor = |row: usize, column: usize| {
            at(row + 1, column + 1) * at(row + 2, column + 2)
                - at(row + 1, column + 2) * at(row + 2, column + 1)
        };
        let inverse = [0, 1, 2].map(|row| [0, 1, 2].map(|column| cofactor(column, row)));
        Self { matrix, inverse, width: width as usize, height: height as usize }
    }

    /// `None` unless the walls fill four straight sides.
    pub fn of_outer_wall(walls: &Mask, bounds: Area) -> Option<Self> {
        let rough = rough_corners(walls, bounds)?;
        let [top, right, bottom, left] =
            [0, 1, 2, 3].map(|side| fitted_side(walls, rough[side], rough[(side + 1) % 4]));
        let meet = |one: Option<Line>, other: Option<Line>| one?.crossing_point(other?);
        let corners = [meet(left, top)?, meet(top, right)?, meet(right, bottom)?, meet(bottom, left)?];
        let is_near = |index: usize| corners[index].distance(rough[index]) < bounds.longer_side() / 4.0;
        let turns_right = |index: usize| {
            (corners[(index + 1) % 4] - corners[index]).cross(corners[(index + 2) % 4] - corners[index]) > 0.0
        };
        let found =
            (0..4).all(|index| is_near(index) && turns_right(index)).then(|| Self::between(corners))?;
        (found.width * found.height <= 3 * bounds.size()).then_some(found)
    }

    pub fn to_picture(self, at: Point) -> Point {
        apply(&self.matrix, at)
    }

    pub fn to_straight(self, at: Point) -> Point {
        apply(&self.inverse, at)
    }

    pub fn straighten(&self, plane: &Plane<u8>) -> Plane<u8> {
        Plane::from_fn(self.width, self.height, |(x, y)| {
            // One more, so that a place just past the top or the left still has a positive whole part.
            let at = self.to_picture(Point::new(x as f64 + 0.5, y as f64 + 0.5)) + Vec2::new(0.5, 0.5);
            let (right, below) = (at.x as usize, at.y as usize);
            let value = |x: usize, y: usize| f64::from(plane.get((x, y)).unwrap_or(0));
            let along = |y: usize| {
                value(right.wrapping_sub(1), y) * (1.0 - (at.x - right as f64))
                    + value(right, y) * (at.x - right as f64)
            };
            (along(below.wrapping_sub(1)) * (1.0 - (at.y - below as f64))
                + along(below) * (at.y - below as f64)
                + 0.5) as u8
        })
    }
}

/// The two points that lie furthest apart, and the furthest on either side of the line between them.
fn rough_corners(walls: &Mask, bounds: Area) -> Option<[Point; 4]> {
    let row_ends = |y: usize| {
        let mut row = (bounds.left..bounds.right).filter(move |&x| walls[(x, y)]);
        [row.next(), row.next_back()]
            .into_iter()
            .flatten()
            .map(move |x| Point::new(x as f64 + 0.5, y as f64 + 0.5))
    };
    let outline = Vec::from_iter((bounds.top..bounds.bottom).flat_map(row_ends));
    let best =
        |worth: &dyn Fn(Point) -> f64| outline.iter().copied().max_by(|&a, &b| worth(a).total_cmp(&worth(b)));
    let (mut a, mut c) = (*outline.first()?, *outline.first()?);
    for _ in 0..3 {
        a = best(&|at| at.distance(c))?;
        c = best(&|at| at.distance(a))?;
    }
    let mut corners = [a, a, c, c];
    // Each corner in turn moves to where it makes the figure largest.
    for index in [1, 3, 0, 2, 1, 3] {
        let (before, after) = (corners[(index + 3) % 4], corners[(index + 1) % 4]);
        corners[index] = best(&|at| (at - before).cross(after - before))?;
    }
    let first = (0..4).min_by_key(|&index| (corners[index].x + corners[index].y) as usize)?;
    corners.rotate_left(first);
    Some(corners)
}

/// The outer face of the wall along one side. Medians pass over its gaps, and over a pen's overshoot.
fn fitted_side(walls: &Mask, from: Point, to: Point) -> Option<Line> {
    const RAYS: usize = 60;
    let (length, inward) = (from.distance(to), (to - from).normalize().turn_90());
    let depth_at = |ray: usize| {
        let share = (ray as f64 + 3.5) / (RAYS as f64 + 6.0);
        let is_wall =
            |at: Point| at.x >= 0.0 && at.y >= 0.0 && walls.get((at.x as usize, at.y as usize)) == Some(true);
        let mut depths = (0..(length / 1.5) as usize + 16).map(|step| step as f64 / 2.0 - length / 6.0 - 4.0);
        depths.find(|&depth| is_wall(from.lerp(to, share) + inward * depth)).map(|depth| (share, depth))
    };
    let hits = Vec::from_iter((0..RAYS).filter_map(depth_at));
    let slope = quantile(
        hits.iter()
            .zip(&hits[hits.len() / 2..])
            .map(|(a, b)| (b.1 - a.1) / (b.0 - a.0))
            .filter(|slope| slope.is_finite()),
        0.5,
    )?;
    let depth = quantile(hits.iter().map(|&(share, depth)| depth - slope * share), 0.35)? - 0.5;
    Some(Line::new(from + inward * depth, to + inward * (depth + slope)))
}
