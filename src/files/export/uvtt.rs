//! A dungeon level as a Universal VTT file: walls, doors, lights and a picture for virtual tabletops. Units are tiles.

use super::layout::ImageLayout;
use super::{json, png};
use crate::base::error::Result;
use crate::base::path::heading;
use crate::base::words::Text;
use crate::base::work::{Pace, Pipe};
use crate::make::recipe::{MapStyle, Recipe};
use crate::make::world::World;
use crate::model::grid::{Cell, Geometry, Topology};
use crate::model::job::Board;
use crate::model::level::{DoorKind, Feature, Level, Prop, Room, Tile};
use crate::picture::draw::Picture;
use crate::picture::draw::dungeon::{Detail, PILLAR_RADIUS, curved_walls, is_paved};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;
use kurbo::{Point, Rect, Vec2};
use serde::Serialize;
use serde_json::Value;
use std::f64::consts::FRAC_PI_2;

/// Corners are merged as whole numbers, with this many to a tile.
const UNITS: f64 = 1000.0;

pub(super) fn check(recipe: &Recipe) -> Result<()> {
    let [width, height] = [recipe.map.width, recipe.map.height]
        .map(|side| u64::from(side) * u64::from(recipe.tabletop_square()));
    if width.max(height) > u64::from(Recipe::LARGEST_TEXTURE) {
        return Err(png::too_many_pixels(
            width,
            height,
            Text::TextureLimit.with("side", Recipe::LARGEST_TEXTURE),
        ));
    }
    Ok(())
}

#[derive(Serialize)]
struct Position {
    x: Value,
    y: Value,
}

#[derive(Serialize)]
struct Resolution {
    map_origin: Position,
    map_size: Position,
    pixels_per_grid: u32,
}

#[derive(Serialize)]
struct Light {
    position: Position,
    range: u32,
    intensity: u32,
    color: &'static str,
    shadows: bool,
}

#[derive(Serialize)]
struct Portal {
    position: Position,
    bounds: [Position; 2],
    rotation: Value,
    closed: bool,
    freestanding: bool,
}

/// Rounded to a multiple of one over `parts`. A whole number is written without a point.
fn rounded(number: f64, parts: f64) -> Value {
    let number = (number * parts).round() / parts;
    if number.fract() == 0.0 { (number as i64).into() } else { number.into() }
}

fn xy(point: Point) -> Position {
    Position { x: rounded(point.x, UNITS), y: rounded(point.y, UNITS) }
}

fn push(out: &Pipe, value: impl Serialize) {
    out.push(serde_json::to_vec(&value).unwrap_or_default());
}

/// The edge of the floor as it is drawn, in closed loops. An importer adds walls of its own wherever two lines meet.
///
/// The entrance and the exit stand in niches, which keep light from leaking round them.
async fn walls(level: &Level, is_smooth: bool, pace: &Pace) -> Vec<Vec<Point>> {
    let mut floor = Overlay::<i32>::new(0);
    let mut add = |corners: &[Point]| {
        let whole = |corner: &Point| {
            IntPoint::new((corner.x * UNITS).round() as i32, (corner.y * UNITS).round() as i32)
        };
        floor.add_path_iter(corners.iter().map(whole), ShapeType::Subject);
    };
    let is_square = |&tile: &Cell| if is_smooth { is_paved(level, tile) } else { level.is_passable(tile) };
    for row in 0..level.square.rows.height {
        for run in
            Vec::from_iter(level.square.row(row).filter(is_square)).chunk_by(|&tile, &next| next == tile + 1)
        {
            let Rect { x0, y0, x1, y1 } =
                level.square.bounds(run[0]).union(level.square.bounds(run[run.len() - 1]));
            add(&[(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from));
        }
        pace.spend(level.square.rows.width).await;
    }
    let mut pillars = Vec::new();
    if is_smooth {
        level
            .rooms
            .iter()
            .flat_map(|room| curved_walls(level, room, Detail::Coarse))
            .for_each(|corners| add(&corners));
        for centre in level
            .cells()
            .filter(|&tile| level.tile(tile) == Tile::Pillar)
            .map(|tile| level.square.centre(tile))
        {
            pillars.push(Vec::from_iter(
                (0..6).map(|corner| centre + heading(f64::from(corner) / 6.0) * PILLAR_RADIUS),
            ));
        }
    }
    let merged = floor.overlay(OverlayRule::Subject, FillRule::NonZero).into_iter().flatten();
    let in_tiles =
        |corner: &IntPoint<i32>| Point::new(f64::from(corner.x) / UNITS, f64::from(corner.y) / UNITS);
    merged.map(|corners| corners.iter().map(in_tiles).collect()).chain(pillars).collect()
}

/// At its brazier, or else near its middle.
fn light_of(room: &Room, level: &Level) -> Light {
    let is_brazier = |&tile: &Cell| level.feature(tile) == Some(Feature::Prop(Prop::Brazier));
    let brazier = level.cells_in(room.area).find(is_brazier);
    let middle = level.middle_of(room.area);
    let position = xy(level
        .square
        .centre(brazier.or(room.label.filter(|_| !level.tile(middle).is_floor())).unwrap_or(middle)));
    let (range, color) = (
        room.area.width.max(room.area.height) / 2 + 2,
        if brazier.is_some() { "ffffa64d" } else { "ffffe2b0" },
    );
    Light { position, range, intensity: 1, color, shadows: true }
}

fn portal(door: Cell, level: &Level) -> Portal {
    let (half, rotation) =
        if level.faces_north(door) { (Vec2::new(0.5, 0.0), 0.0) } else { (Vec2::new(0.0, 0.5), FRAC_PI_2) };
    let [position, a, b] = [Vec2::ZERO, -half, half].map(|offset| xy(level.square.centre(door) + offset));
    // A tabletop takes a portal that is not closed for a window, which stops a token and lets sight through.
    let closed = level.door_kind(door) != DoorKind::Portcullis;
    Portal { position, bounds: [a, b], rotation: rounded(rotation, 1e6), closed, freestanding: false }
}

/// The fields are written one by one, since the lists and the picture can be too large to hold twice.
pub(super) async fn write(world: &World, level: &Level, out: &Pipe, pace: &Pace) -> Result<()> {
    let (recipe, (width, height)) = (&world.recipe, level.square.extent());
    out.push(r#"{"format":0.3,"#);
    if let Some(link) = recipe.stamp() {
        write!(out, r#""link":"{link}","#);
    }
    out.push(r#""resolution":"#);
    let (map_origin, map_size) = (xy(Point::ZERO), xy(Point::new(width.into(), height.into())));
    push(out, Resolution { map_origin, map_size, pixels_per_grid: recipe.tabletop_square() });
    out.push(r#","line_of_sight":"#);
    let walls = walls(level, recipe.style.map_style != MapStyle::Stone, pace).await;
    json::list(walls.into_iter(), 256, (out, pace), |corners| {
        push(out, Vec::from_iter(corners.iter().chain(&corners[..1]).copied().map(xy)));
    })
    .await;
    out.push(r#","objects_line_of_sight":[],"portals":"#);
    let doors = level.doors().filter(|&door| level.door_kind(door) != DoorKind::Open);
    json::list(doors, 256, (out, pace), |door| push(out, portal(door, level))).await;
    out.push(r#","environment":{"baked_lighting":false,"ambient_light":"ffffffff"},"lights":"#);
    json::list(level.rooms.iter(), 256, (out, pace), |room| push(out, light_of(room, level))).await;

    // The tabletop's walls hide what lies behind a secret door, and it must be there once that is found.
    let disguised = recipe.is_for_players().then(|| level.disguised());
    let picture = Picture {
        board: Board::Level(disguised.as_ref().unwrap_or(level)),
        player: false,
        ..Picture::of(world)
    };
    let image = Pipe::default();
    png::write_picture(picture, &ImageLayout::bare(world, recipe.tabletop_square()), recipe, &image, pace)
        .await?;
    out.push(r#","image":""#);
    for part in image.take().chunks(3 << 16) {
        out.push(STANDARD.encode(part));
        pace.rest().await;
    }
    out.push("\"}\n");
    Ok(())
}
