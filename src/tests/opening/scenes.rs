//! Pictures of mazes as people bring them, drawn by a library that we did not write, with the truth beside each.

use crate::Maze;
use crate::base::rng::Rng;
use image::{DynamicImage, RgbImage};
use kurbo::{Affine, Line, Point, Rect, Vec2};
use resvg::tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};

/// Wall and floor.
const COLOURS: [[[u8; 3]; 2]; 6] = [
    [[0, 0, 0], [255, 255, 255]],
    [[40, 40, 50], [245, 240, 225]],
    [[230, 120, 20], [255, 255, 255]],
    [[20, 60, 160], [225, 235, 255]],
    [[235, 235, 235], [25, 25, 35]],
    [[30, 110, 50], [240, 225, 170]],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Clean,
    Screenshot,
    Scan,
    Photograph,
    HandDrawn,
}

pub struct Scene {
    pub picture: DynamicImage,
    pub walls: Vec<Line>,
    /// The middle of each cell of the solution.
    pub solution: Vec<Point>,
    /// From one cell to the next, in pixels.
    pub pitch: f64,
}

pub fn between(rng: &mut Rng, least: f64, most: f64) -> f64 {
    least + (most - least) * f64::from(rng.below(10_000)) / 10_000.0
}

fn paint([red, green, blue]: [u8; 3]) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba8(red, green, blue, 255));
    paint
}

fn path_through(points: impl IntoIterator<Item = Point>, path: &mut PathBuilder) {
    for (index, at) in points.into_iter().enumerate() {
        if index == 0 {
            path.move_to(at.x as f32, at.y as f32)
        } else {
            path.line_to(at.x as f32, at.y as f32)
        }
    }
}

fn fill(pixmap: &mut Pixmap, corners: [Point; 4], colour: [u8; 3]) {
    let mut path = PathBuilder::new();
    path_through(corners, &mut path);
    pixmap.fill_path(&path.finish().unwrap(), &paint(colour), FillRule::Winding, Transform::identity(), None);
}

fn corners(Rect { x0, y0, x1, y1 }: Rect) -> [Point; 4] {
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)
}

/// Each wall as a few points, in cells.
fn outlines(maze: &Maze) -> Vec<Vec<Point>> {
    let outline = |wall: crate::Wall| {
        let (from, to) = (Point::from(wall.from()), Point::from(wall.to()));
        let steps = (4.0 * from.distance(to)).ceil();
        let onto_its_arc = |at: Point| match wall.arc_centre().map(Point::from) {
            Some(centre) => centre + (at - centre).normalize() * centre.distance(from),
            None => at,
        };
        Vec::from_iter((0..=steps as u32).map(|step| onto_its_arc(from.lerp(to, f64::from(step) / steps))))
    };
    maze.walls().map(outline).collect()
}

/// Uneven light, and the grain of a sensor.
fn expose(picture: &mut RgbImage, rng: &mut Rng) {
    let (slope, size) = (Vec2::from_angle(between(rng, 0.0, 6.3)) * 0.3, f64::from(picture.width()));
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let light = 0.78 + slope.dot(Vec2::new(x.into(), y.into()) / size - Vec2::new(0.5, 0.5));
        let grain = between(rng, -7.0, 7.0);
        pixel.0 = pixel.0.map(|value| (f64::from(value) * light + grain) as u8);
    }
}

impl Scene {
    pub fn of(maze: &Maze, setting: Setting, pitch: f64, rng: &mut Rng) -> Self {
        use Setting::*;
        let size = kurbo::Size::from(maze.bounds());
        let (turn, slant, wobble) = match setting {
            Clean | Screenshot => (0.0, 0.0, 0.0),
            Scan => (0.15, 0.0, 0.0),
            Photograph => (0.15, 0.15, 0.0),
            HandDrawn => (0.05, 0.0, 0.09),
        };
        let margin = if setting == Clean { between(rng, 0.3, 1.5) } else { 2.0 + 0.2 * size.max_side() };
        let whole = size.to_rect().inflate(margin, margin).size() * pitch;
        let turn = Affine::rotate(between(rng, -turn, turn));
        let slant = Vec2::new(between(rng, -slant, slant), between(rng, -slant, slant)) / size.max_side();
        let phase = between(rng, 0.0, 6.3);
        let place = |at: Point| {
            let shake = Vec2::new((1.7 * at.y + 0.6 * at.x + phase).sin(), (1.3 * at.x - 0.9 * at.y).cos());
            let flat = (turn * (at + shake * wobble - size.to_vec2() / 2.0)).to_vec2();
            (flat / (1.0 + flat.dot(slant)) * pitch + whole.to_vec2() / 2.0).to_point()
        };

        let is_on_paper = matches!(setting, Photograph | HandDrawn | Scan);
        let [wall, floor] = COLOURS[rng.below(if is_on_paper { 2 } else { 6 }) as usize];
        let mut pixmap = Pixmap::new(whole.width as u32, whole.height as u32).unwrap();
        let ground = match setting {
            Screenshot => [[30, 32, 38], [232, 234, 238], floor][rng.below(3) as usize],
            Photograph => [110, 75, 45],
            Clean | Scan | HandDrawn => floor,
        };
        fill(&mut pixmap, corners(whole.to_rect()), ground);
        fill(&mut pixmap, corners(size.to_rect().inflate(1.2, 1.2)).map(place), floor);
        if setting == Screenshot {
            // A title bar, and a line of words.
            fill(&mut pixmap, corners(Rect::new(0.0, 0.0, whole.width, pitch)), [60, 100, 200]);
            for word in 0..8 {
                let corner = (f64::from(1 + 2 * word) * pitch, whole.height - 1.3 * pitch);
                let word = Rect::from_origin_size(corner, (between(rng, 0.5, 1.6) * pitch, 0.4 * pitch));
                fill(&mut pixmap, corners(word), [128; 3]);
            }
        }

        let (mut path, mut walls) = (PathBuilder::new(), Vec::new());
        for outline in outlines(maze) {
            walls.extend(outline.windows(2).map(|pair| Line::new(place(pair[0]), place(pair[1]))));
            path_through(outline.into_iter().map(place), &mut path);
        }
        let line_cap = if maze.grid() == crate::Grid::Square { LineCap::Square } else { LineCap::Round };
        let pen = Stroke {
            width: (between(rng, 0.07, 0.25) * pitch).max(1.0) as f32,
            line_cap,
            ..Stroke::default()
        };
        pixmap.stroke_path(&path.finish().unwrap(), &paint(wall), &pen, Transform::identity(), None);

        let pixels = image::RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take()).unwrap();
        let mut picture = DynamicImage::from(pixels).into_rgb8();
        if matches!(setting, Photograph | HandDrawn) {
            expose(&mut picture, rng);
        }
        let solution = maze.solution().map(|cell| place(maze.centre(cell).unwrap().into())).collect();
        Self { picture: picture.into(), walls, solution, pitch }
    }

    /// Whether it runs from end to end by way of every cell of the solution, and through no wall.
    pub fn is_solved_by(&self, way: &[Point]) -> bool {
        use kurbo::ParamCurveNearest;
        let legs = Vec::from_iter(way.windows(2).map(|pair| Line::new(pair[0], pair[1])));
        let is_across =
            |a: Line, b: Line| (a.p1 - a.p0).cross(b.p0 - a.p0) * (a.p1 - a.p0).cross(b.p1 - a.p0) < 0.0;
        let is_near = |leg: &Line, at: Point| leg.nearest(at, 0.1).distance_sq < (0.8 * self.pitch).powi(2);
        let is_an_end = |at: Point| {
            [0, self.solution.len() - 1].iter().any(|&end| self.solution[end].distance(at) < 1.3 * self.pitch)
        };
        is_an_end(way[0])
            && is_an_end(way[way.len() - 1])
            && self.solution.iter().all(|&at| legs.iter().any(|leg| is_near(leg, at)))
            && !legs
                .iter()
                .any(|&leg| self.walls.iter().any(|&wall| is_across(leg, wall) && is_across(wall, leg)))
    }
}
