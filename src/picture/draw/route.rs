//! Draws the solution.

use super::picture::Window;
use super::{Pen, Picture, Surface, winding};
use crate::base::path::{Path, Segment, View};
use crate::model::grid::{Cell, Lattice, Tiling};
use crate::model::job::Board;

use crate::model::solve::Gate;

pub(super) fn draw(picture: &Picture, window: &Window, surface: &mut dyn Surface) {
    let Some(world) = picture.solved() else { return };
    let maze = world.maze();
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
    if window.is_first {
        // The way goes on to the open through a drawing, and where a story has its pictures outside.
        let leads_out =
            |gate: &Gate| gate.length() > 0.0 || picture.is_printed && picture.style.tint().is_some();
        for gate in world.gates().into_iter().flatten().filter(leads_out) {
            let way = [maze.lattice().centre(gate.cell), gate.outside - gate.outward * 0.12]
                .map(|at| window.view.point(at));
            surface.stroke(
                Path::default().polyline(way),
                Pen::round(picture.theme.solution, width(picture, window.view)),
            );
        }
    }
    stroke(picture, &stretches, window.view, surface);
}

/// Draws stretches of the solution, each a list of neighbouring cells.
pub(crate) fn stroke(picture: &Picture, stretches: &[Vec<Cell>], view: View, surface: &mut dyn Surface) {
    let lattice = picture.board.lattice();
    let mut path = Path::default();
    let width = width(picture, view);
    // It stops short of a crossing that it passes under, with its round end clear of the edge.
    let short = 1.0 - picture.breadth().map_or(0.0, |breadth| breadth.whole / 2.0) - width / view.scale / 2.0;
    let is_tunnel = |a: Cell, b: Cell| matches!(picture.board, Board::Maze(maze) if maze.is_tunnel(a, b));
    // A graph has only straight ways, even round a circle.
    let is_round = matches!(picture.board, Board::Maze(maze) if maze.grid.tiling == Tiling::Circle);
    let bends = picture.is_organic() || is_round && lattice.as_graph().is_some();
    let is_stairs =
        |a: Cell, b: Cell| matches!(picture.board, Board::Maze(maze) if maze.landing(a) == Some(b));
    for stretch in stretches {
        for part in stretch.chunk_by(|&a, &b| !is_tunnel(a, b) && !is_stairs(a, b)) {
            if bends {
                winding::through(
                    &Vec::from_iter(part.iter().map(|&cell| view.point(lattice.centre(cell)))),
                    &mut path,
                );
            } else {
                path.chain(merged(lattice, part).into_iter().map(|segment| view.segment(segment)));
            }
        }
        for pair in stretch.windows(2).filter(|pair| is_tunnel(pair[0], pair[1])) {
            for way in [lattice.way(pair[0], pair[1]), lattice.way(pair[1], pair[0])] {
                path.polyline([way.at(0.0), way.at(short / 2.0)].map(|at| view.point(at)));
            }
        }
    }
    let colour = picture.theme.solution;
    if let Some(cells) =
        picture.world.filter(|world| world.reveals_picture()).and_then(|world| world.document.picture())
    {
        // The picture is filled in solid, so that the thin ways to it and between its pieces fall away.
        let mut solid = Path::default();
        for part in stretches.iter().flat_map(|stretch| stretch.split(|&cell| !cells.has(cell))) {
            solid.chain(merged(lattice, part).into_iter().map(|segment| view.segment(segment)));
        }
        let square = picture.breadth().is_none();
        surface.stroke(&solid, Pen { colour, width: picture.passage_width() * view.scale, square });
    }
    // At a few pixels a cell no rounding shows, and whole pixels are sharper and quicker.
    let square = surface.is_pixels()
        && view.scale < 8.0
        && picture.world.is_some_and(|w| w.maze().grid.square.is_some());
    let width = if square && !picture.world.is_some_and(|world| world.reveals_picture()) {
        width.max((view.scale - 1.0).min(3.0))
    } else {
        width
    };
    surface.stroke(&path, Pen { colour, width, square });
}

/// On paper the line is bold, so that it stands out from the walls in grey too.
fn width(picture: &Picture, view: View) -> f64 {
    let share = match picture.world {
        Some(world) if world.reveals_picture() => 0.24,
        _ if picture.is_printed && view.scale < 12.0 => 0.56,
        _ => 0.36,
    };
    (picture.passage_width() * share * view.scale).max(1.0)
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
