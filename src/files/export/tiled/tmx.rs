//! Tiled's XML. Of all that it holds, only the link and the name of a key may need escaping.

use super::{Map, Object, Pixels};
use crate::base::work::{Pace, Pipe};
use crate::files::export::Decimal;

/// What comes just before the recipe.
pub(in crate::files::export) const MARKER: &str = r#"<property name="link" value=""#;

pub(super) async fn write(map: &Map, out: &Pipe, pace: &Pace) {
    let Map { columns, rows, tile_size: size, tileset, .. } = map;
    let (count, tile_size) = (map.sprites.len() as u32, format!(r#"tilewidth="{size}" tileheight="{size}""#));
    out.push("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    write!(out, r#"<map version="1.8" orientation="orthogonal" renderorder="right-down" infinite="0" "#);
    write!(out, r#"width="{columns}" height="{rows}" {tile_size} "#);
    writeln!(out, r#"nextlayerid="{}" nextobjectid="{}">"#, map.groups.len() + 2, map.next_object_id());
    if let Some(link) = &map.link {
        writeln!(out, r#" <properties>{MARKER}{}"/></properties>"#, link.replace('&', "&amp;"));
    }

    write!(out, r#" <tileset firstgid="1" name="volund" {tile_size} "#);
    writeln!(out, r#"tilecount="{count}" columns="{count}" objectalignment="topleft">"#);
    writeln!(out, r#"  <image source="{tileset}" width="{}" height="{size}"/>"#, size * count);
    for (id, sprite) in map.sprites.iter().enumerate() {
        writeln!(out, r#"  <tile id="{id}" type="{}"/>"#, sprite.name());
    }
    out.push(" </tileset>\n");

    writeln!(out, r#" <layer id="1" name="terrain" width="{columns}" height="{rows}">"#);
    out.push("  <data encoding=\"csv\">");
    for (index, id) in (0..).zip(&map.terrain) {
        write!(
            out,
            "{}{}{id}",
            if index > 0 { "," } else { "" },
            if index % columns == 0 { "\n" } else { "" }
        );
        pace.spend(1).await;
    }
    out.push("\n</data>\n </layer>\n");

    for (id, group) in (2..).zip(&map.groups) {
        writeln!(
            out,
            r#" <objectgroup id="{id}" name="{}" visible="{}">"#,
            group.name,
            u8::from(group.is_visible)
        );
        for object in &group.objects {
            write_object(object, out);
            pace.spend(16).await;
        }
        out.push(" </objectgroup>\n");
    }
    out.push("</map>\n");
}

fn write_object(Object { id, name, r#type: kind, gid, point, x, y, width, height, .. }: &Object, out: &Pipe) {
    let name = name.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    let [x, y] = [x, y].map(|&Pixels(halves)| Decimal(halves as f64 / 2.0));
    write!(out, r#"  <object id="{id}" name="{name}" type="{kind}" x="{x}" y="{y}""#);
    if let Some(gid) = gid {
        write!(out, r#" gid="{gid}""#);
    }
    if *point {
        out.push("><point/></object>\n");
    } else {
        writeln!(out, r#" width="{width}" height="{height}"/>"#);
    }
}
