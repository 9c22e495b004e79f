//! A dungeon as a map for the Tiled editor, and the tileset that it refers to.

use super::{json, png};
use crate::colour::Colour;
use crate::draw::{Icon, Pen, Picture, Raster, Surface, Theme};
use crate::error::{Error, Result};
use crate::grid::Lattice;
use crate::level::{Level, Room, Tile};
use crate::path::Path;
use crate::recipe::Style;
use crate::work::{Pace, Pipe};
use crate::world::World;
use kurbo::{Point, Rect};

/// The tileset's file name. It tells the style apart, so that maps in one folder share a tileset only if they can.
pub(crate) fn tileset_name(style: &Style) -> String {
    let theme = Theme::of(style);
    format!("volund-tiles-{}-{}-{}.png", style.cell_size, &theme.wall.hex()[1..], &theme.paper.hex()[1..])
}

/// In the order of their ids, which start at 1.
const TILES: [(&str, Option<Tile>, Option<Icon>); 8] = [
    ("wall", Some(Tile::Wall), None),
    ("room", Some(Tile::Room), None),
    ("corridor", Some(Tile::Corridor), None),
    ("doorway", Some(Tile::Doorway), Some(Icon::DoorAcross)),
    ("doorway", Some(Tile::Doorway), Some(Icon::DoorDown)),
    ("player", None, Some(Icon::Player)),
    ("key", None, Some(Icon::Key)),
    ("exit", None, Some(Icon::LockedDoor)),
];

pub(super) fn write_tileset(style: &Style, out: &Pipe) -> Result<()> {
    let (theme, side) = (Theme::of(style), f64::from(style.cell_size));
    let size = (style.cell_size * TILES.len() as u32, style.cell_size);
    let mut raster = Raster::new(size.0, size.1, Colour::CLEAR);
    for (place, (_, tile, icon)) in (0..).zip(TILES) {
        let bounds = Rect::from_origin_size((f64::from(place) * side, 0.0), (side, side));
        if let Some(colour) = tile.and_then(|tile| theme.tile(tile)) {
            raster.rects(&[bounds], colour);
            let Rect { x0, y0, x1, y1 } = bounds.inset(-0.5);
            let joints = [(x0, y1), (x1, y1), (x1, y0)].map(Point::from);
            raster
                .stroke(Path::default().polyline(joints), Pen::square(colour.toward(theme.ink(), 0.2), 1.0));
        }
        if let Some(icon) = icon {
            icon.draw(bounds.center(), side, &theme, &mut raster);
        }
    }
    let mut writer = png::begin(size, ::png::ColorType::Rgba, None, out)?;
    std::io::Write::write_all(&mut writer, raster.pixels().as_flattened())?;
    writer.finish().map_err(Error::foreign)
}

pub(super) async fn write_map(world: &World, level: &Level, out: &Pipe, pace: &Pace) {
    let ((width, height), style) = (level.square.extent(), &world.recipe.style);
    let (side, count) = (style.cell_size, TILES.len() as u32);
    let (link, objects) = (world.recipe.link(), level.rooms.len() + 4);
    let layer = |id: u32, name: &str, kind: &str, visible: bool| {
        write!(
            out,
            r#"{{"id":{id},"name":"{name}","type":"{kind}","x":0,"y":0,"opacity":1,"visible":{visible},"#
        );
    };
    write!(
        out,
        r#"{{"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down","infinite":false,"#
    );
    write!(
        out,
        r#""width":{width},"height":{height},"tilewidth":{side},"tileheight":{side},"nextlayerid":4,"#
    );
    write!(
        out,
        r#""nextobjectid":{objects},"properties":[{{"name":"link","type":"string","value":"{link}"}}],"#
    );
    write!(
        out,
        r#""tilesets":[{{"firstgid":1,"name":"volund","image":"{}","objectalignment":"topleft","#,
        tileset_name(style)
    );
    write!(
        out,
        r#""imagewidth":{},"imageheight":{side},"tilewidth":{side},"tileheight":{side},"#,
        side * count
    );
    write!(out, r#""tilecount":{count},"columns":{count},"margin":0,"spacing":0,"tiles":"#);
    json::list((0..).zip(TILES), 1, (out, pace), |(id, (name, ..))| {
        write!(out, r#"{{"id":{id},"type":"{name}"}}"#)
    })
    .await;

    out.push(r#"}],"layers":["#);
    layer(1, "terrain", "tilelayer", true);
    write!(out, r#""width":{width},"height":{height},"data":"#);
    json::list(level.cells(), 1, (out, pace), |tile| {
        out.push(match level.tile(tile) {
            Tile::Nothing => "0",
            Tile::Wall => "1",
            Tile::Grass | Tile::Room => "2",
            Tile::Corridor => "3",
            Tile::Doorway if level.faces_north(tile) => "4",
            Tile::Doorway => "5",
        });
    })
    .await;

    let object = |id: usize, name: &str, kind: &str, area: Room, more: &str| {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(|tiles| tiles * side);
        write!(
            out,
            r#"{{"id":{id},"name":"{name}","type":"{kind}",{more}"x":{x},"y":{y},"width":{width},"height":{height},"#
        );
        out.push(r#""rotation":0,"visible":true}"#);
    };
    out.push("},");
    layer(2, "actors", "objectgroup", true);
    out.push(r#""draworder":"topdown","objects":"#);
    let key = if Picture::of(world).key { level.key } else { None };
    let actors = [level.player, key, level.exit];
    json::list((1..).zip(actors).filter_map(|(id, tile)| Some((id, tile?))), 1, (out, pace), |(id, tile)| {
        let ((x, y), name) = (level.square.place(tile), TILES[id + 4].0);
        object(id, name, name, Room { x, y, width: 1, height: 1 }, &format!(r#""gid":{},"#, id + 5));
    })
    .await;
    out.push("},");
    layer(3, "rooms", "objectgroup", false);
    out.push(r#""draworder":"topdown","objects":"#);
    let write_room =
        |(number, &room): (usize, &Room)| object(number + 3, &number.to_string(), "room", room, "");
    json::list((1..).zip(&level.rooms), 16, (out, pace), write_room).await;
    out.push("}]}\n");
}
