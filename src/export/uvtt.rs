//! A dungeon as a Universal VTT file: walls, doors and a picture for virtual tabletops. Units are tiles.

use super::{Decimal, json, png};
use crate::draw::Picture;
use crate::error::Result;
use crate::grid::{Cell, Lattice, Side};
use crate::level::{Level, Tile};
use crate::work::{Pace, Pipe};
use crate::world::World;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kurbo::{Point, Vec2};

fn xy(point: Point) -> String {
    format!(r#"{{"x":{},"y":{}}}"#, Decimal(point.x), Decimal(point.y))
}

/// The straight wall that starts at this side of a floor tile, followed clockwise to its end.
fn wall_from(level: &Level, tile: Cell, side: Side) -> Option<(Point, Point)> {
    let square = &level.square;
    let is_wall = |tile: Cell| {
        level.tile(tile).is_floor()
            && !level.beside(tile, side).is_floor()
            && level.exit != Some(square.across(tile, side))
    };
    if !is_wall(tile) || is_wall(square.across(tile, (side + 3) % 4)) {
        return None;
    }
    let onward = |&tile: &Cell| Some(square.across(tile, (side + 1) % 4)).filter(|&next| is_wall(next));
    let last = std::iter::successors(Some(tile), onward).last()?;
    Some((square.wall(tile, side).at(0.0), square.wall(last, side).at(1.0)))
}

pub(super) async fn write(world: &World, level: &Level, out: &Pipe, pace: &Pace) -> Result<()> {
    let ((width, height), square) = (level.square.extent(), &level.square);
    write!(
        out,
        r#"{{"format":0.3,"link":"{}","resolution":{{"map_origin":{{"x":0,"y":0}},"#,
        world.recipe.link()
    );
    write!(
        out,
        r#""map_size":{{"x":{width},"y":{height}}},"pixels_per_grid":{}}},"#,
        world.recipe.style.cell_size
    );

    out.push(r#""line_of_sight":"#);
    let walls = level.cells().flat_map(|tile| (0..4).filter_map(move |side| wall_from(level, tile, side)));
    // The locked door stands in a niche, whose other three sides keep light from leaking round it.
    let niche = level.exit.into_iter().flat_map(|exit| {
        let sides = (0..4).filter(move |&side| !level.floor_sides(exit).has(side));
        sides.map(move |side| (square.wall(exit, side).at(0.0), square.wall(exit, side).at(1.0)))
    });
    json::list(walls.chain(niche), 32, (out, pace), |(a, b)| write!(out, "[{},{}]", xy(a), xy(b))).await;

    out.push(r#","objects_line_of_sight":[],"portals":"#);
    let doors = level.cells().filter(|&tile| level.tile(tile) == Tile::Doorway).chain(level.exit);
    json::list(doors, 256, (out, pace), |door| {
        let (half, rotation) = if level.faces_north(door) { (Vec2::new(0.5, 0.0), "0") } else { (Vec2::new(0.0, 0.5), "1.570796") };
        let [middle, a, b] = [Vec2::ZERO, -half, half].map(|offset| xy(square.centre(door) + offset));
        write!(out, r#"{{"position":{middle},"bounds":[{a},{b}],"rotation":{rotation},"closed":true,"freestanding":false}}"#);
    })
    .await;

    out.push(r#","environment":{"baked_lighting":true,"ambient_light":"ffffffff"},"lights":[],"image":""#);
    let image = Pipe::default();
    png::write_picture(&Picture::of(world), &world.recipe, true, &image, pace).await?;
    for part in image.take().chunks(3 << 16) {
        out.push(STANDARD.encode(part));
        pace.rest().await;
    }
    out.push("\"}\n");
    Ok(())
}
