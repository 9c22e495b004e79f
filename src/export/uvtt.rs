//! A dungeon level as a Universal VTT file: walls, doors, lights and a picture for virtual tabletops. Units are tiles.

use super::plate::Plate;
use super::{Decimal, json, png};
use crate::draw::Picture;
use crate::draw::dungeon::{Detail, PILLAR_RADIUS, curved_walls, is_paved};
use crate::error::Result;
use crate::grid::{Cell, Lattice};
use crate::job::Board;
use crate::level::{DoorKind, Feature, Level, Prop, Room, Tile};
use crate::path::heading;
use crate::recipe::{MapStyle, Recipe};
use crate::words::Text;
use crate::work::{Pace, Pipe};
use crate::world::World;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;
use kurbo::{Point, Rect, Vec2};

/// Corners are merged as whole numbers, with this many to a tile.
const UNITS: f64 = 1000.0;

pub(super) fn check(recipe: &Recipe) -> Result<()> {
    let [width, height] =
        [recipe.width, recipe.height].map(|side| u64::from(side) * u64::from(recipe.tabletop_square()));
    if width.max(height) > u64::from(Recipe::LARGEST_TEXTURE) {
        return Err(png::too_many_pixels(
            width,
            height,
            Text::TextureLimit.with("side", Recipe::LARGEST_TEXTURE),
        ));
    }
    Ok(())
}

fn xy(point: Point) -> String {
    format!(r#"{{"x":{},"y":{}}}"#, Decimal(point.x), Decimal(point.y))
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
fn light_of(room: &Room, level: &Level) -> String {
    let is_brazier = |&tile: &Cell| level.feature(tile) == Some(Feature::Prop(Prop::Brazier));
    let brazier = level.cells_in(room.area).find(is_brazier);
    let at = xy(level.square.centre(brazier.unwrap_or(level.middle_of(room.area))));
    let (range, colour) = (
        room.area.width.max(room.area.height) / 2 + 2,
        if brazier.is_some() { "ffffa64d" } else { "ffffe2b0" },
    );
    format!(r#"{{"position":{at},"range":{range},"intensity":1,"color":"{colour}","shadows":true}}"#)
}

fn portal(door: Cell, level: &Level) -> String {
    let (half, rotation) =
        if level.faces_north(door) { (Vec2::new(0.5, 0.0), "0") } else { (Vec2::new(0.0, 0.5), "1.570796") };
    let [middle, a, b] = [Vec2::ZERO, -half, half].map(|offset| xy(level.square.centre(door) + offset));
    // A tabletop takes a portal that is not closed for a window, which stops a token and lets sight through.
    let is_closed = level.door_kind(door) != DoorKind::Portcullis;
    format!(
        r#"{{"position":{middle},"bounds":[{a},{b}],"rotation":{rotation},"closed":{is_closed},"freestanding":false}}"#
    )
}

pub(super) async fn write(world: &World, level: &Level, out: &Pipe, pace: &Pace) -> Result<()> {
    let (recipe, (width, height)) = (&world.recipe, level.square.extent());
    out.push(r#"{"format":0.3,"#);
    if let Some(link) = recipe.stamp() {
        write!(out, r#""link":"{link}","#);
    }
    write!(out, r#""resolution":{{"map_origin":{{"x":0,"y":0}},"map_size":{{"x":{width},"y":{height}}},"#);
    write!(out, r#""pixels_per_grid":{}}},"line_of_sight":"#, recipe.tabletop_square());
    let walls = walls(level, recipe.style.map_style != MapStyle::Stone, pace).await;
    json::list(walls.into_iter(), 256, (out, pace), |corners| {
        write!(
            out,
            "[{}]",
            Vec::from_iter(corners.iter().chain(&corners[..1]).map(|&corner| xy(corner))).join(",")
        );
    })
    .await;
    out.push(r#","objects_line_of_sight":[],"portals":"#);
    let doors = level.doors().filter(|&door| level.door_kind(door) != DoorKind::Open);
    json::list(doors, 256, (out, pace), |door| out.push(portal(door, level))).await;
    out.push(r#","environment":{"baked_lighting":false,"ambient_light":"ffffffff"},"lights":"#);
    json::list(level.rooms.iter(), 256, (out, pace), |room| out.push(light_of(room, level))).await;

    // The tabletop's walls hide what lies behind a secret door, and it must be there once that is found.
    let disguised = recipe.is_for_players().then(|| level.disguised());
    let picture = Picture {
        board: Board::Level(disguised.as_ref().unwrap_or(level)),
        player: false,
        ..Picture::of(world)
    };
    let image = Pipe::default();
    png::write_picture(picture, &Plate::bare(world, recipe.tabletop_square()), recipe, &image, pace).await?;
    out.push(r#","image":""#);
    for part in image.take().chunks(3 << 16) {
        out.push(STANDARD.encode(part));
        pace.rest().await;
    }
    out.push("\"}\n");
    Ok(())
}
