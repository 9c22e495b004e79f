//! Draws a dungeon: flagged floor, stone walls with an inked edge, doors, room numbers, actors and fog.

use super::merge::Merger;
use super::picture::Window;
use super::{Icon, Pen, Picture, Surface};
use crate::grid::{Cell, EAST, Lattice, NORTH, SOUTH, WEST};
use crate::job::Mark;
use crate::level::{Level, Room, Tile};
use crate::path::{Segment, Within};
use kurbo::Rect;

/// Below this size of tile, in the surface's units, fine detail is only noise.
const DETAILED: f64 = 8.0;

fn tiles<'a>(window: &'a Window) -> impl Iterator<Item = Cell> + 'a {
    window.spans.iter().flat_map(Clone::clone)
}

fn floor_tiles<'a>(level: &'a Level, window: &'a Window) -> impl Iterator<Item = Cell> + 'a {
    tiles(window).filter(|&tile| level.tile(tile).is_floor())
}

#[inline(never)]
pub(super) fn floor(picture: &Picture, level: &Level, window: &Window, surface: &mut dyn Surface) {
    let (theme, square, view) = (&picture.theme, &level.square, window.view);
    window.fill_squares(square, floor_tiles(level, window), |tile| theme.tile(level.tile(tile)), surface);
    if view.scale < DETAILED {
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

#[inline(never)]
pub(super) fn walls(picture: &Picture, level: &Level, window: &Window, surface: &mut dyn Surface) {
    let (theme, square, view) = (&picture.theme, &level.square, window.view);
    let Some(stone) = theme.tile(Tile::Wall) else { return };
    let wall_tiles = || tiles(window).filter(|&tile| level.tile(tile) == Tile::Wall);
    window.fill_squares(square, wall_tiles(), |_| Some(stone), surface);
    let merges = !surface.is_pixels();
    if view.scale >= 1.5 * DETAILED {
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
    if view.scale >= DETAILED / 2.0 {
        let mut edges = Merger::new(merges);
        for tile in floor_tiles(level, window) {
            (0..4)
                .filter(|&side| !level.beside(tile, side).is_floor())
                .for_each(|side| edges.add(square.wall(tile, side)));
        }
        surface.stroke(&edges.path(view), Pen::square(theme.ink(), picture.wall_width() * view.scale));
    }
}

#[inline(never)]
pub(super) fn marks(picture: &Picture, level: &Level, window: &Window, surface: &mut dyn Surface) {
    let (theme, square, view) = (&picture.theme, &level.square, window.view);
    if picture.job.is_some() {
        let colour_of = |tile| match picture.mark(tile) {
            Mark::Frontier => Some(theme.hunt),
            mark => theme.mark(mark),
        };
        window.fill_squares(
            square,
            tiles(window).filter(|&tile| level.tile(tile) != Tile::Nothing),
            colour_of,
            surface,
        );
    }
    let doorways = tiles(window).filter(|&tile| level.tile(tile) == Tile::Doorway);
    let doors = doorways
        .map(|tile| (tile, if level.faces_north(tile) { Icon::DoorAcross } else { Icon::DoorDown }, 1.0));

    // Actors stand in the middle of rooms, so they can be larger than a tile where tiles are small.
    let size = (22.0 / view.scale).within(1.0, 1.6);
    let actors = picture.actors(level).into_iter().filter(|&(tile, _)| window.holds(tile));
    let actors = actors.map(|(tile, icon)| (tile, icon, size));
    for (tile, icon, size) in doors.chain(actors) {
        icon.draw(view.point(square.centre(tile)), size * view.scale, theme, surface);
    }
    if picture.room_numbers && view.scale >= 3.0 {
        numbers(picture, level, window, surface);
    }
    if let Some(fog) = picture.fog {
        let night = theme.night();
        let colour_of = |tile| match (fog.seen.has(tile), fog.in_view.has(tile)) {
            (true, true) if level.tile(tile) != Tile::Nothing => None,
            (true, false) => Some(night.faded(0.55)),
            _ => Some(night),
        };
        window.fill_squares(square, tiles(window), colour_of, surface);
    }
}

fn numbers(picture: &Picture, level: &Level, window: &Window, surface: &mut dyn Surface) {
    let (Some(first), Some(last)) = (window.spans.first(), window.spans.last()) else { return };
    let stride = level.square.rows.stride;
    let height = (9.0 / window.view.scale).within(0.62, 1.2);
    for Room { area: room, number, .. } in
        level.rooms_in_rows((first.start / stride).saturating_sub(1), last.end / stride)
    {
        if window.holds(level.cell(room.x + 1, room.y)) {
            let corner = window.view.point(room.bounds().origin() + (0.45, 0.48));
            surface.number(*number as usize, corner, height * window.view.scale, picture.theme.ink());
        }
    }
}
