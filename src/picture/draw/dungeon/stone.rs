//! The stone style: a flagged floor, and walls of whole blocks with an inked edge.

use super::{is_detailed, tiles};
use crate::base::path::Segment;
use crate::model::grid::{Cell, EAST, Geometry, NORTH, SOUTH, WEST};
use crate::model::level::{Level, Tile};
use crate::picture::draw::picture::Window;
use crate::picture::draw::{Merger, Pen, Picture, Surface};
use kurbo::Rect;

/// Below these sizes of tile, in the surface's units, the mortar and the edge are only noise.
const WITH_MORTAR: f64 = 12.0;
const WITH_AN_EDGE: f64 = 4.0;

fn floor_tiles<'a>(level: &'a Level, window: &'a Window) -> impl Iterator<Item = Cell> + 'a {
    tiles(window).filter(|&tile| level.tile(tile).is_floor())
}

pub(super) fn floor(picture: &Picture, level: &Level, window: &Window, surface: &mut dyn Surface) {
    let (theme, square, view) = (&picture.theme, &level.square, window.view);
    window.fill_squares(square, floor_tiles(level, window), |tile| theme.tile(level.tile(tile)), surface);
    if !is_detailed(window, surface) {
        return;
    }
    let (mut joints, mut shadows) = (Merger::new(!surface.is_pixels()), Vec::new());
    for tile in floor_tiles(level, window).filter(|&tile| level.tile(tile) != Tile::Grass) {
        let (floor, bounds) = (level.floor_sides(tile), square.bounds(tile));
        [EAST, SOUTH]
            .into_iter()
            .filter(|&side| floor.has(side))
            .for_each(|side| joints.add(square.wall(tile, side)));
        shadows.extend((!floor.has(NORTH)).then(|| view.rect(Rect { y1: bounds.y0 + 0.22, ..bounds })));
        shadows.extend((!floor.has(WEST)).then(|| view.rect(Rect { x1: bounds.x0 + 0.17, ..bounds })));
    }
    let darker = |share| theme.tile(Tile::Room).unwrap_or(theme.paper).toward(theme.ink(), share);
    surface.stroke(&joints.path(view), Pen::square(darker(0.17), view.scale / 32.0));
    surface.rects(&shadows, darker(0.2));
}

pub(super) fn walls(picture: &Picture, level: &Level, window: &Window, surface: &mut dyn Surface) {
    let (theme, square, view) = (&picture.theme, &level.square, window.view);
    let Some(stone) = theme.tile(Tile::Wall) else { return };
    let wall_tiles = || tiles(window).filter(|&tile| matches!(level.tile(tile), Tile::Wall | Tile::Pillar));
    if picture.job.is_none() {
        let enclosed = tiles(window).filter(|&tile| level.is_enclosed(tile));
        window.fill_squares(square, enclosed, |_| Some(stone.toward(theme.paper, 0.18)), surface);
    }
    window.fill_squares(square, wall_tiles(), |_| Some(stone), surface);
    let merges = !surface.is_pixels();
    if view.scale >= WITH_MORTAR {
        let mut mortar = Merger::new(merges);
        for tile in wall_tiles() {
            let corner = square.bounds(tile).origin();
            // A joint stops short where the stone ends, so that no stroke's end pokes out.
            let short = |side| if level.beside(tile, side) == Tile::Wall { 0.0 } else { 0.08 };
            let (top, right, bottom, left) =
                (short(NORTH), 1.0 - short(EAST), 1.0 - short(SOUTH), short(WEST));
            let courses = [0.25, 0.75].map(|y| ((left, y), (right, y)));
            let joints =
                [((0.3, 0.25), (0.3, 0.75)), ((0.8, top), (0.8, 0.25)), ((0.8, 0.75), (0.8, bottom))];
            courses
                .into_iter()
                .chain(joints)
                .for_each(|(a, b)| mortar.add(Segment::Line(corner + a, corner + b)));
        }
        surface.stroke(&mortar.path(view), Pen::square(stone.toward(theme.ink(), 0.3), view.scale / 32.0));
    }
    if view.scale >= WITH_AN_EDGE {
        let mut edges = Merger::new(merges);
        for tile in floor_tiles(level, window) {
            (0..4)
                .filter(|&side| !level.beside(tile, side).is_floor())
                .for_each(|side| edges.add(square.wall(tile, side)));
        }
        surface.stroke(&edges.path(view), Pen::square(theme.ink(), picture.wall_width() * view.scale));
    }
}
