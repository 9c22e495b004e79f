//! Draws a maze's floor, walls and ends.

use super::merge::Merger;
use super::picture::Window;
use super::{Icon, Pen, Picture, Surface};
use crate::grid::{Cell, EAST, Lattice, SOUTH, specialised};
use crate::job::Mark;
use crate::maze::Maze;
use crate::path::{Path, Segment, View, unit};
use crate::recipe::Walls;
use crate::solve::End;
use kurbo::Point;
use std::collections::BTreeMap;

/// Adds the outline of a cell to a path.
pub(crate) fn outline(lattice: &dyn Lattice, cell: Cell, view: View, path: &mut Path) {
    path.chain((0..lattice.side_count(cell)).map(|side| view.segment(lattice.wall(cell, side)))).close();
}

pub(super) fn floor(picture: &Picture, maze: &Maze, window: &Window, surface: &mut dyn Surface) {
    if picture.job.is_none() && picture.world.is_none_or(|world| world.markings.distances.is_none()) {
        return;
    }
    let cells = window.members(&maze.grid.cells);
    if let Some(square) = &maze.grid.square {
        return window.fill_squares(square, cells, |cell| picture.cell_colour(cell), surface);
    }
    let mut paths = BTreeMap::new();
    for (cell, colour) in cells.filter_map(|cell| Some((cell, picture.cell_colour(cell)?))) {
        outline(
            maze.lattice(),
            cell,
            window.view,
            &mut paths.entry(colour.0).or_insert((colour, Path::default())).1,
        );
    }
    paths.values().for_each(|(colour, path)| surface.fill(path, *colour));
}

pub(super) fn walls(picture: &Picture, maze: &Maze, window: &Window, surface: &mut dyn Surface) {
    let is_square = maze.grid.square.is_some();
    let merges = !(is_square && surface.is_pixels());
    let (mut built, mut untouched) = (Merger::new(merges), Merger::new(merges));
    specialised!(maze.grid, |lattice| gather(picture, maze, lattice, window, &mut built, &mut untouched));
    let width = picture.wall_width() * window.view.scale;
    let pen = Pen { colour: picture.theme.wall, width, square: is_square };
    surface.stroke(
        &untouched.path(window.view),
        Pen { colour: picture.theme.shade(0.19), width: width.min(2.0), ..pen },
    );
    surface.stroke(&built.path(window.view), pen);
}

/// Sorts the standing walls into those that bound the maze so far, and those between unvisited cells.
fn gather<L: Lattice + ?Sized>(
    picture: &Picture,
    maze: &Maze,
    lattice: &L,
    window: &Window,
    built: &mut Merger,
    untouched: &mut Merger,
) {
    let ends = picture.world.and_then(|world| world.markings.ends);
    // With no margin, a wall one pixel thick would fall just off the right and the bottom of the picture.
    let (size, scale) = (lattice.size(), window.view.scale);
    let is_cut_off = picture.style.margin == 0 && picture.wall_width() * scale < 1.5;
    let inward = |point: Point| {
        Point::new(point.x.min(size.width - 1.0 / scale), point.y.min(size.height - 1.0 / scale))
    };
    let outer_wall = |cell, side| match lattice.wall(cell, side) {
        Segment::Line(a, b) if is_cut_off => Segment::Line(inward(a), inward(b)),
        wall => wall,
    };
    let shows_untouched = window.view.scale >= 7.0;
    let has_posts = picture.style.walls == Walls::Blocks && maze.grid.square.is_some();
    for cell in window.members(&maze.grid.cells) {
        let (open, inner) =
            (lattice.sides_on(cell, &maze.passages), lattice.sides_in(cell, &maze.grid.cells));
        let is_unvisited = picture.mark(cell) == Mark::Unvisited;
        for side in (0..lattice.side_count(cell)).filter(|&side| !open.has(side)) {
            let next = lattice.across(cell, side);
            if !inner.has(side) {
                if !ends.is_some_and(|ends| ends.is_opening(cell, side)) {
                    built.add(outer_wall(cell, side));
                }
            } else if next > cell {
                if !(is_unvisited && picture.mark(next) == Mark::Unvisited) {
                    built.add(lattice.wall(cell, side));
                } else if shows_untouched {
                    untouched.add(lattice.wall(cell, side));
                }
            }
        }
        // In a tile map every corner is a block, even one that no wall touches.
        if has_posts && maze.has_loops && open.has(EAST) && open.has(SOUTH) {
            let corner = lattice.wall(cell, EAST).at(1.0);
            built.add(Segment::Line(corner, corner));
        }
    }
}

pub(super) fn ends(picture: &Picture, maze: &Maze, window: &Window, surface: &mut dyn Surface) {
    let Some(ends) = picture.world.and_then(|world| world.markings.ends) else { return };
    let (lattice, view) = (maze.lattice(), window.view);
    let marks = [
        (ends.finish, Icon::Finish, picture.theme.finish, 1.0),
        (ends.start, Icon::Start, picture.theme.start, -1.0),
    ];
    for (End { cell, opening }, icon, colour, heading) in marks {
        if !window.holds(cell) {
            continue;
        }
        let size = picture.passage_width() * view.scale;
        icon.draw(view.point(lattice.centre(cell)), size, &picture.theme, surface);
        if let Some(side) = opening {
            // An arrow outside the gap points the way in, or out.
            let gap = lattice.wall(cell, side).at(0.5);
            let outward = unit(gap - lattice.centre(cell)) * picture.arrow_size;
            let (middle, along) = (
                gap + outward * (0.42 + picture.wall_width() / 2.0 / picture.arrow_size),
                outward * 0.17 * heading,
            );
            let corners = [
                middle + along,
                middle - along + along.turn_90() * 1.3,
                middle - along - along.turn_90() * 1.3,
            ];
            surface.fill(Path::default().polyline(corners.map(|corner| view.point(corner))).close(), colour);
        }
    }
}
