//! What a lesson on search adds to a maze: puddles of mud, and the numbers in its cells.

use super::picture::Window;
use super::{Picture, Surface};
use crate::colour::Colour;
use crate::grid::Cell;
use crate::job::Mark;
use crate::maze::Maze;
use crate::path::{Element, Path, heading};
use crate::workings::Figures;
use kurbo::{Point, Vec2};

/// The narrowest passages that hold one number, and three, in pixels as the eye sees them.
const WITH_A_NUMBER: f64 = 15.0;
const WITH_THREE: f64 = 26.0;

/// A puddle leaves the cell's own colour in sight round it, and is told by its shape as well as by its brown.
#[inline(never)]
pub(super) fn mud(picture: &Picture, maze: &Maze, window: &Window, surface: &mut dyn Surface) {
    let Some(muddy) = picture.world.and_then(|world| world.markings.mud.cells()) else { return };
    let (colour, width) = (picture.theme.mud(), picture.passage_width() * window.view.scale);
    let is_shown = |cell: Cell| muddy.has(cell) && picture.mark(cell) != Mark::Unvisited;
    let mut puddles = Path::default();
    for cell in window.members(muddy).filter(|&cell| is_shown(cell)) {
        add_puddle(window.view.point(maze.lattice().centre(cell)), width, &mut puddles);
    }
    surface.fill(&puddles, colour);
}

fn add_puddle(centre: Point, width: f64, path: &mut Path) {
    const REACHES: [f64; 7] = [0.36, 0.47, 0.42, 0.34, 0.46, 0.44, 0.48];
    let corner = |index: usize| {
        let Vec2 { x, y } =
            heading(index as f64 / REACHES.len() as f64) * REACHES[index % REACHES.len()] * width;
        centre + (x, 0.85 * y)
    };
    path.0.push(Element::Move(corner(0).midpoint(corner(1))));
    for index in 1..=REACHES.len() {
        path.0.push(Element::Curve(corner(index), corner(index).midpoint(corner(index + 1))));
    }
    path.close();
}

#[inline(never)]
pub(super) fn numbers(picture: &Picture, maze: &Maze, window: &Window, surface: &mut dyn Surface) {
    let Some(ratio) = picture.numbered else { return };
    let width = picture.passage_width() * window.view.scale;
    if width < WITH_A_NUMBER * ratio {
        return;
    }
    for cell in
        window.members(&maze.grid.cells).filter(|&cell| picture.ends().is_none_or(|ends| !ends.is_at(cell)))
    {
        let Some(figures) = picture.figures(cell) else { continue };
        let is_dark = picture.cell_colour(cell).unwrap_or(picture.theme.paper).is_dark();
        let (centre, ink) = (
            window.view.point(maze.lattice().centre(cell)),
            if is_dark { Colour::WHITE } else { Colour::rgb(0x111111) },
        );
        // By its middle, its greatest height and its greatest length, as shares of the passage.
        let mut write = |number: u32, (x, y): (f64, f64), height: f64, length: f64| {
            let aspect = 0.75 * f64::from(number.checked_ilog10().unwrap_or(0) + 1) - 0.25;
            let height = height.min(length / aspect) * width;
            let corner = centre + Vec2::new(x, y) * width - Vec2::new(aspect, 1.0) * height / 2.0;
            surface.number(number as usize, corner, height, ink);
        };
        match figures {
            Figures::Sum(g, h) if width >= WITH_THREE * ratio => {
                write(g, (-0.23, -0.28), 0.22, 0.38);
                write(h, (0.24, -0.28), 0.22, 0.34);
                write(g + h, (0.0, 0.14), 0.34, 0.76);
            }
            Figures::Sum(g, h) => write(g + h, (0.0, 0.0), 0.4, 0.76),
            Figures::One(number) => write(number, (0.0, 0.0), 0.4, 0.76),
        }
    }
}
