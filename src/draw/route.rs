//! Draws the solution.

use super::picture::Window;
use super::{Pen, Picture, Surface};
use crate::grid::{Cell, Lattice};
use crate::path::{Path, Segment, View};

pub(super) fn draw(picture: &Picture, window: &Window, surface: &mut dyn Surface) {
    let Some(world) = picture.solved() else { return };
    let maze = &*world.map.maze;
    let mut stretches = Vec::new();
    for leg in &world.markings.legs {
        // The route may pass through the window many times. Each stretch is followed from its earlier end.
        for first in window.members(&leg.cells) {
            let (mut inside, mut outside) = (0, first);
            leg.neighbours(maze, first)
                .for_each(|next| if window.holds(next) { inside += 1 } else { outside = next });
            if inside == 2 {
                continue;
            }
            let (mut stretch, mut last) = (vec![outside], first);
            for cell in leg.onward(maze, outside, first) {
                stretch.push(cell);
                if !window.holds(cell) {
                    break;
                }
                last = cell;
            }
            stretch.dedup();
            stretches.extend((first <= last).then_some(stretch));
        }
    }
    stroke(picture, &stretches, window.view, surface);
}

/// Draws stretches of the solution, each a list of neighbouring cells.
pub(crate) fn stroke(picture: &Picture, stretches: &[Vec<Cell>], view: View, surface: &mut dyn Surface) {
    let lattice = picture.board.lattice();
    let mut path = Path::default();
    for stretch in stretches {
        path.chain(merged(lattice, stretch).into_iter().map(|segment| view.segment(segment)));
    }
    let width = (picture.passage_width() * 0.36 * view.scale).max(1.0);
    // At a few pixels a cell no rounding shows, and whole pixels are sharper and quicker.
    let square = surface.is_pixels()
        && view.scale < 8.0
        && picture.world.is_some_and(|w| w.map.maze.grid.square.is_some());
    let width = if square { width.max((view.scale - 1.0).min(3.0)) } else { width };
    surface.stroke(&path, Pen { colour: picture.theme.solution, width, square });
}

fn merged(lattice: &dyn Lattice, cells: &[Cell]) -> Vec<Segment> {
    let mut segments: Vec<Segment> = Vec::new();
    for next in cells.windows(2).map(|pair| lattice.way(pair[0], pair[1])) {
        match segments.last_mut().and_then(|last| Some((last.extended(next)?, last))) {
            Some((longer, last)) => *last = longer,
            None => segments.push(next),
        }
    }
    segments
}
