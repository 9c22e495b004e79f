//! How much of each pixel a filled or stroked path covers, in arithmetic that is the same on every platform.
//!
//! A full vector renderer would take a fifth of the page's download, and round strokes are all that we need.

use crate::base::path::Path;
use ab_glyph_rasterizer::{Rasterizer, point};
use kurbo::{Point, Rect, Vec2};

pub(super) struct Coverage {
    /// In whole pixels.
    pub area: Rect,
    /// From 0 to 255, row by row.
    pub values: Vec<u8>,
}

impl Coverage {
    /// `None` if no ink within `reach` of the edges falls inside `bounds`.
    fn blank(edges: &[(Point, Point)], reach: f64, bounds: Rect) -> Option<Self> {
        let ink = edges.iter().map(|&(a, b)| Rect::from_points(a, b)).reduce(|all, edge| all.union(edge))?;
        let area = ink.inflate(reach, reach).intersect(bounds);
        (!area.is_zero_area())
            .then(|| Self { area: area.expand(), values: vec![0; area.expand().area() as usize] })
    }

    pub fn of_fill(path: &Path, bounds: Rect) -> Option<Self> {
        let edges = path.edges();
        let mut coverage = Self::blank(&edges, 0.0, bounds)?;
        let (corner, width) = (coverage.area.origin().to_vec2(), coverage.area.width());
        // Two spare columns take what lies on or past the right-hand side.
        let columns = width as usize + 2;
        let mut rasterizer = Rasterizer::new(columns, coverage.area.height() as usize);
        for (a, b) in edges.into_iter().map(|(a, b)| (a - corner, b - corner)) {
            // The parts of an edge that are off to either side are pressed flat against that side.
            let crossing = |x: f64| if a.x == b.x { 0.0 } else { ((x - a.x) / (b.x - a.x)).clamp(0.0, 1.0) };
            let (left, right) = (crossing(0.0), crossing(width));
            let stops = [0.0, left.min(right), left.max(right), 1.0].map(|share| a.lerp(b, share));
            let stops = stops.map(|stop| point((stop.x.clamp(0.0, width) + 0.001) as f32, stop.y as f32));
            stops.windows(2).for_each(|pair| rasterizer.draw_line(pair[0], pair[1]));
        }
        let (mut column, mut next) = (0, coverage.values.iter_mut());
        rasterizer.for_each_pixel(|_, share| {
            if let Some(value) = (column < columns - 2).then(|| next.next()).flatten() {
                *value = (share * 255.0 + 0.5) as u8;
            }
            column = if column + 1 == columns { 0 } else { column + 1 };
        });
        Some(coverage)
    }

    /// A pixel is inked by how near its centre is to the path, which rounds every end and corner.
    pub fn of_stroke(path: &Path, width: f64, bounds: Rect) -> Option<Self> {
        let (edges, reach) = (path.edges(), width / 2.0 + 0.5);
        let mut coverage = Self::blank(&edges, reach, bounds)?;
        let centre = coverage.area.origin().to_vec2() + Vec2::new(0.5, 0.5);
        for (a, b) in edges {
            coverage.add_line(a - centre, b - centre, reach);
        }
        Some(coverage)
    }

    fn add_line(&mut self, a: Point, b: Point, reach: f64) {
        let (columns, rows) = (self.area.width() as usize, self.area.height() as usize);
        let between = |low: f64, high: f64, count: usize| {
            ((low - reach + 1.0) as usize)..((high + reach + 1.0) as usize).min(count)
        };
        let along = b - a;
        let per_length = 1.0 / along.hypot2().max(1e-12);
        for y in between(a.y.min(b.y), a.y.max(b.y), rows) {
            // Only the stretch of the line within reach of this row matters.
            let x_at = |y: f64, level: f64| {
                a.x + along.x * if along.y == 0.0 { level } else { ((y - a.y) / along.y).clamp(0.0, 1.0) }
            };
            let (first, last) = (x_at(y as f64 - reach, 0.0), x_at(y as f64 + reach, 1.0));
            for x in between(first.min(last), first.max(last), columns) {
                let offset = Point::new(x as f64, y as f64) - a;
                let share = (offset.dot(along) * per_length).clamp(0.0, 1.0);
                let ink = ((reach - (offset - along * share).hypot2().sqrt()) * 255.0) as u8;
                let value = &mut self.values[y * columns + x];
                *value = ink.max(*value);
            }
        }
    }
}
