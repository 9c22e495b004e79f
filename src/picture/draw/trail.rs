//! Draws the letters or numbers of a trail.

use super::picture::Window;
use super::{Label, Picture, Surface};
use crate::base::font::Lettering;
use crate::base::path::Path;
use crate::model::grid::{Cell, Tiling};
use crate::model::maze::Maze;
use kurbo::Point;

/// The size of a letter, as a share of the width of its passage.
pub(crate) const SIGN_SIZE: f64 = 0.78;

/// A rounded path cuts the corner of its cell.
fn middle_of_the_path(picture: &Picture, maze: &Maze, cell: Cell) -> Point {
    let (lattice, open) = (maze.lattice(), maze.sides_on_its_floor(cell));
    let centre = lattice.centre(cell);
    let bends = open.len() == 2
        && (maze.grid.tiling != Tiling::Circle || maze.grid.graph().is_some())
        && picture.breadth().is_some_and(|path| path.is_rounded);
    let pull = |side| (lattice.centre(lattice.across(cell, side)) - centre) / 8.0;
    open.iter().filter(|_| bends).map(pull).fold(centre, |middle, pull| middle + pull)
}

pub(super) fn draw(picture: &Picture, maze: &Maze, window: &Window, surface: &mut dyn Surface) {
    let Some(world) = picture.world else { return };
    let width = picture.passage_width() * window.view.scale;
    for sign in world.markings.trail.iter().filter(|sign| window.holds(sign.cell)) {
        let Ok(lettering) = Lettering::of(&sign.text) else { continue };
        let centre = window.view.point(middle_of_the_path(picture, maze, sign.cell));
        let size = width * SIGN_SIZE.min(0.86 / lettering.width());
        if picture.solution && !sign.is_decoy {
            surface.fill(Path::default().circle(centre, 0.48 * width), picture.theme.paper);
        }
        // As an outline it keeps its size, where a PDF would enlarge small text out of its cell.
        let label = Label::centred(lettering, centre, Label::LEVEL, size, picture.theme.wall);
        surface.fill(&label.outline(|_| true), label.colour);
    }
}
