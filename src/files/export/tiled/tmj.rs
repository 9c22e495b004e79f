//! Tiled's JSON. The fields are named and ordered as they are written, with the link ahead of all that is long.

use super::{Map, Object};
use crate::base::work::Pipe;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Serialize)]
struct File<'a> {
    r#type: &'static str,
    version: &'static str,
    orientation: &'static str,
    renderorder: &'static str,
    infinite: bool,
    width: u32,
    height: u32,
    tilewidth: u32,
    tileheight: u32,
    nextlayerid: usize,
    nextobjectid: usize,
    properties: Value,
    tilesets: Value,
    layers: Vec<Layer<'a>>,
}

#[derive(Serialize)]
struct Layer<'a> {
    id: usize,
    name: &'static str,
    x: u32,
    y: u32,
    opacity: u32,
    visible: bool,
    #[serde(flatten)]
    content: Content<'a>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Content<'a> {
    TileLayer { width: u32, height: u32, data: &'a [u8] },
    ObjectGroup { draworder: &'static str, objects: &'a [Object] },
}

pub(super) fn write(map: &Map, out: &Pipe) {
    let layer = |id, name, visible, content| Layer { id, name, x: 0, y: 0, opacity: 1, visible, content };
    let terrain = Content::TileLayer { width: map.columns, height: map.rows, data: &map.terrain };
    let mut layers = vec![layer(1, "terrain", true, terrain)];
    for (id, group) in (2..).zip(&map.groups) {
        let objects = Content::ObjectGroup { draworder: "topdown", objects: &group.objects };
        layers.push(layer(id, group.name, group.is_visible, objects));
    }
    let (size, count) = (map.tile_size, map.sprites.len() as u32);
    let tiles =
        Vec::from_iter((0..).zip(map.sprites).map(|(id, sprite)| json!({"id": id, "type": sprite.name()})));
    let file = File {
        r#type: "map",
        version: "1.8",
        orientation: "orthogonal",
        renderorder: "right-down",
        infinite: false,
        width: map.columns,
        height: map.rows,
        tilewidth: size,
        tileheight: size,
        nextlayerid: layers.len() + 1,
        nextobjectid: map.next_object_id(),
        properties: map
            .link
            .iter()
            .map(|link| json!({"name": "link", "type": "string", "value": link}))
            .collect(),
        tilesets: json!([{
            "firstgid": 1, "name": "volund", "image": map.tileset, "objectalignment": "topleft",
            "imagewidth": size * count, "imageheight": size, "tilewidth": size, "tileheight": size,
            "tilecount": count, "columns": count, "margin": 0, "spacing": 0, "tiles": tiles,
        }]),
        layers,
    };
    out.push(serde_json::to_vec(&file).expect("every key is a string"));
    out.push("\n");
}
