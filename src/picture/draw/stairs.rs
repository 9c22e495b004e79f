//! Draws what tells a maze's floors apart and joins them: their numbers, and the marks on their stairs.

use super::picture::Window;
use super::{Label, Pen, Picture, Surface};
use crate::base::colour::Colour;
use crate::base::font::Lettering;
use crate::base::path::{Path, View, heading};
use crate::model::grid::Floors;
use crate::model::maze::Maze;
use kurbo::Point;

/// The two ends of a flight have the same colour, shape and letter, so that a child who cannot read matches them
/// too, even in grey. No two flights have the same colour and shape, and none is the player's blue disc.
const COLOURS: [u32; 5] = [0xb3266d, 0x0a62b8, 0x96600a, 0x0b7478, 0x56449e];
/// A circle, a square, a diamond, a star, a hexagon and a pentagon: corners, the turn to the first, and their reaches.
const SHAPES: [(u32, f64, [f64; 2]); 6] = [
    (24, 0.0, [0.48, 0.48]),
    (4, 0.125, [0.58, 0.58]),
    (4, 0.0, [0.58, 0.58]),
    (16, 0.0, [0.56, 0.38]),
    (6, 0.25, [0.52, 0.52]),
    (5, 0.0, [0.54, 0.54]),
];

pub(super) fn draw(picture: &Picture, maze: &Maze, window: &Window, surface: &mut dyn Surface) {
    let (Some(floors), true) = (maze.grid.floors(), window.is_first) else { return };
    let (view, size) = (window.view, picture.passage_width().max(0.7) * window.view.scale);
    (0..floors.count).for_each(|floor| number(picture, floors, floor, view, surface));
    // They go by the finished maze, so that no mark changes while it is carved.
    let flights = picture.world.map_or(maze, |world| world.maze()).stairs();
    for (flight, (lower, upper)) in
        flights.enumerate().filter(|(_, (lower, _))| maze.landing(*lower).is_some())
    {
        for cell in [lower, upper].into_iter().filter(|&cell| window.holds(cell)) {
            mark(flight, view.point(maze.lattice().centre(cell)), size, picture.theme.paper, surface);
        }
    }
}

pub(crate) fn mark(flight: usize, centre: Point, size: f64, paper: Colour, surface: &mut dyn Surface) {
    let ((corners, turn, reaches), mut shape) = (SHAPES[flight % SHAPES.len()], Path::default());
    let corner = |index: u32| {
        centre + heading(turn + f64::from(index) / f64::from(corners)) * reaches[index as usize % 2] * size
    };
    shape.polyline((0..corners).map(corner)).close();
    let colour = Colour::rgb(COLOURS[flight % COLOURS.len()]);
    let (colour, ink) =
        if paper.is_dark() { (colour.toward(Colour::WHITE, 0.6), paper) } else { (colour, Colour::WHITE) };
    surface.fill(&shape, colour);
    if let Ok(letter) = Lettering::of(Maze::letter_of(flight)) {
        let label = Label::centred(letter, centre, Label::LEVEL, 0.62 * size, ink);
        // As text it would be held to a size that can be printed, and outgrow its mark.
        surface.fill(&label.outline(|_| true), ink);
    }
}

/// Above a floor: a stack of bars in which its own is dark, and its number. Neither needs a language.
fn number(picture: &Picture, floors: Floors, floor: u32, view: View, surface: &mut dyn Surface) {
    let whole = view.rect(floors.heading(floor));
    let frame = whole.with_size((whole.height(), whole.height()));
    let storey = frame.height() / f64::from(floors.count);
    for other in 0..floors.count {
        let y = frame.y1 - storey * (f64::from(other) + 0.5);
        let colour = if other == floor { picture.theme.wall } else { picture.theme.shade(0.25) };
        let bar = [frame.x0 + 0.3 * storey, frame.x1 - 0.3 * storey].map(|x| Point::new(x, y));
        surface.stroke(Path::default().polyline(bar), Pen::round(colour, 0.6 * storey));
    }
    let beside = Point::new(frame.x1 + 0.35 * frame.width(), frame.y0 + 0.1 * frame.height());
    surface.number(floor as usize + 1, beside, 0.8 * frame.height(), picture.theme.wall);
}
