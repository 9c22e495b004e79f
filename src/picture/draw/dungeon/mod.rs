//! Draws a dungeon: its ground in one of the styles, and over that its doors, props, actors, numbers and fog.

mod ground;
mod hatching;
mod inked;
mod legend;
mod outline;
mod props;
mod stone;
mod symbols;

pub(crate) use legend::Legend;
pub(crate) use outline::{Detail, all_curved_walls, is_paved};
pub(crate) use symbols::{PILLAR_RADIUS, Symbol};

use super::picture::Window;
use super::{Icon, Layer, Pen, Picture, Surface};
use crate::base::path::{Path, surround};
use crate::make::recipe::MapStyle;
use crate::model::grid::{Cell, Geometry, NORTH, Side, Topology};
use crate::model::job::Mark;
use crate::model::level::{Area, DoorKind, Feature, Level, Prop, Room, Tile};
use kurbo::{Point, Vec2};

fn tiles<'a>(window: &'a Window) -> impl Iterator<Item = Cell> + 'a {
    window.spans.iter().flat_map(Clone::clone)
}

/// The first and the last row of a window.
fn rows(level: &Level, window: &Window) -> Option<(u32, u32)> {
    let stride = level.square.rows.stride;
    Some(((window.spans.first()?.start / stride).saturating_sub(1), window.spans.last()?.end / stride))
}

/// An area with as much around it as the roughening of its edges depends on.
fn surroundings(level: &Level, area: Area) -> Area {
    const MARGIN: u32 = 3;
    let ((width, height), x, y) =
        (level.square.extent(), area.x.saturating_sub(MARGIN), area.y.saturating_sub(MARGIN));
    Area {
        x,
        y,
        width: (area.x + area.width + MARGIN).min(width) - x,
        height: (area.y + area.height + MARGIN).min(height) - y,
    }
}

/// Whether tiles are large enough for their grid to be more than noise. Paper holds finer lines than a screen.
fn is_detailed(window: &Window, surface: &dyn Surface) -> bool {
    window.view.scale >= if surface.is_pixels() { 8.0 } else { 3.0 }
}

pub(super) fn draw(
    picture: &Picture,
    level: &Level,
    layer: Layer,
    window: &Window,
    surface: &mut dyn Surface,
) {
    match (layer, picture.theme.map_style) {
        (Layer::Marks, _) => marks(picture, level, window, surface),
        (Layer::Floor, MapStyle::Stone) => {
            stone::floor(picture, level, window, surface);
            ground::water(picture, level, window, surface);
        }
        (Layer::Walls, MapStyle::Stone) => stone::walls(picture, level, window, surface),
        (_, MapStyle::Stone) | (Layer::Art | Layer::Mud | Layer::Solution, _) => {}
        (Layer::Floor, _) => inked::rock(picture, level, window, surface),
        (Layer::Walls, _) => inked::walls(picture, level, window, surface),
        (Layer::Paths, _) => inked::floor(picture, level, window, surface),
        (Layer::Bridges, _) => {
            ground::water(picture, level, window, surface);
            inked::grid(picture, level, window, surface);
        }
    }
}

/// The mark on a tile, as far as this picture shows it, and the way that it faces.
pub(crate) fn symbol_at(picture: &Picture, level: &Level, tile: Cell) -> Option<(Symbol, Side)> {
    let symbol = match (level.tile(tile), level.feature(tile)) {
        (Tile::Doorway, _) => match level.door_kind(tile) {
            DoorKind::Locked if !picture.locks => Symbol::Door(DoorKind::Door),
            kind => Symbol::Door(kind),
        },
        (Tile::Pillar, _) if picture.theme.map_style != MapStyle::Stone => Symbol::Pillar,
        _ if level.entrance == Some(tile) => Symbol::Entrance,
        _ if level.exit == Some(tile) && level.is_adventure => Symbol::Exit,
        (_, Some(Feature::Key(_))) if picture.key => return Some((Symbol::Key, NORTH)),
        (_, Some(Feature::StairsUp)) => return Some((Symbol::StairsUp, NORTH)),
        (_, Some(Feature::StairsDown)) => return Some((Symbol::StairsDown, NORTH)),
        (_, Some(Feature::Prop(prop))) => {
            return Some((Symbol::Prop(prop), props::facing(prop, level, tile)));
        }
        _ => return None,
    };
    Some((symbol, level.facing(tile)))
}

fn marks(picture: &Picture, level: &Level, window: &Window, surface: &mut dyn Surface) {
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

    let may_be_marked = |&tile: &Cell| matches!(level.tile(tile), Tile::Doorway | Tile::Pillar);
    let features =
        window.spans.iter().flat_map(|span| level.features.range(span.clone())).map(|(&tile, _)| tile);
    let gaps = [level.entrance, level.exit].into_iter().flatten().filter(|&tile| window.holds(tile));
    for tile in
        tiles(window).filter(may_be_marked).chain(features.filter(|tile| !may_be_marked(tile))).chain(gaps)
    {
        // A ripple on every tile would hide the water.
        let is_calm = |symbol| {
            symbol == Symbol::Prop(Prop::Water) && (square.place(tile).0 + 2 * square.place(tile).1) % 3 > 0
        };
        if let Some((symbol, facing)) =
            symbol_at(picture, level, tile).filter(|&(symbol, _)| !is_calm(symbol))
        {
            symbol.draw(view.point(square.centre(tile)), view.scale, facing, theme, surface);
        }
    }
    ground::timbers(picture, level, window, surface);
    for (tile, icon) in picture.actors(level).into_iter().filter(|&(tile, _)| window.holds(tile)) {
        let centre = view.point(square.centre(tile));
        // Actors stand in the middle of rooms, so on a screen they can be larger than a small tile.
        let can_grow = !picture.is_printed && !level.is_adventure;
        let size = view.scale * if can_grow { (22.0 / view.scale).clamp(1.0, 1.6) } else { 1.0 };
        match icon {
            Icon::LockedDoor if level.is_adventure => {}
            Icon::LockedDoor => {
                let facing = level.facing(tile);
                let size = if theme.map_style == MapStyle::Stone { size } else { view.scale };
                Symbol::Door(DoorKind::Locked).draw(centre, size, facing, theme, surface);
            }
            Icon::Key => Symbol::Key.draw(centre, size, NORTH, theme, surface),
            _ => icon.draw(centre, size, theme, surface),
        }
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
        // The arrow at the way out reaches beyond the map.
        let (map, around) =
            (view.rect(square.size().to_rect()), view.rect(square.size().to_rect().inset(2.0)));
        surface.rects(&surround(map, around), night);
    }
    // The legend lies under the last row. A layer that is drawn in bands has it with the first.
    let reaches_the_foot = rows(level, window).is_none_or(|(_, bottom)| bottom + 1 >= square.rows.height);
    if window.is_first && (reaches_the_foot || !window.is_in_rows(square)) {
        picture.signs.into_iter().flatten().for_each(|sign| sign.draw(view, theme, surface));
    }
}

/// They come after every mark, each on a patch of bare floor.
fn numbers(picture: &Picture, level: &Level, window: &Window, surface: &mut dyn Surface) {
    let Some((top, bottom)) = rows(level, window) else { return };
    let (view, inks) = (window.view, picture.theme.inks());
    let above = if level.is_adventure { Level::LARGEST_ROOM } else { 0 };
    for &Room { area, number, label, .. } in level.rooms_in_rows(top.saturating_sub(above), bottom) {
        if !window.holds(label.unwrap_or(level.cell(area.x + 1, area.y))) {
            continue;
        }
        let legible = if picture.is_printed { 6.0 } else { 9.0 } / view.scale;
        let most = if area.width.min(area.height) > 3 { 1.2 } else { 0.75 };
        let height = legible.clamp(if label.is_some() { 0.75 } else { 0.62 }, most);
        let digits = number.checked_ilog10().unwrap_or(0) + 1;
        let half = Vec2::new((0.76 * f64::from(digits) - 0.2) * height, height) / 2.0;
        let middle = match label {
            Some(tile) => level.square.centre(tile),
            // A lone room may have the key in that corner.
            None if level.key == Some(level.corners(area).0) => {
                Point::new(area.bounds().x1 - 0.3 - half.x, area.bounds().y0 + 0.3 + half.y)
            }
            None => area.bounds().origin() + half + (0.3, 0.3),
        };
        let patch =
            [-1.0, 1.0].map(|end| view.point(middle + (end * (half.x - 0.3 * height).max(0.01), 0.0)));
        surface.stroke(Path::default().polyline(patch), Pen::round(inks.floor, 1.36 * height * view.scale));
        surface.number(number as usize, view.point(middle - half), height * view.scale, inks.line);
    }
}
