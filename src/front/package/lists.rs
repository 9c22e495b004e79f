//! A result's lists, one at a time. js/volund.d.ts describes each.

use super::made::Made;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::front::api::{Dungeon, Maze, Step, Tile};
use crate::make::recipe::Name;
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::JsValue;

/// The most cells that are handed over as lists, each of which takes an object for every one.
const MOST_LISTED: u64 = 4_000_000;

#[derive(Serialize)]
pub(super) struct Point<T> {
    x: T,
    y: T,
}

pub(super) fn point<T>((x, y): (T, T)) -> Point<T> {
    Point { x, y }
}

#[derive(Serialize)]
struct Cell {
    x: f64,
    y: f64,
    column: u32,
    row: u32,
    floor: u32,
}

#[derive(Serialize)]
struct Wall {
    from: Point<f64>,
    to: Point<f64>,
    #[serde(rename = "arcCentre")]
    arc_centre: Option<Point<f64>>,
}

/// As the objects and arrays that its JSON would give.
pub(super) fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).expect("plain data")
}

fn list<T: Serialize>(items: impl Iterator<Item = T>) -> JsValue {
    js_sys::Array::from_iter(items.map(|item| plain(&item))).into()
}

pub(super) fn steps(steps: impl Iterator<Item = Step>) -> JsValue {
    list(steps.map(|step| (step.event(), step.phase(), step.from(), step.to())))
}

pub(super) fn part(made: &Made, name: &str) -> Result<JsValue> {
    if made.recipe().map.cell_count() > MOST_LISTED && !["solution", "difficulty"].contains(&name) {
        let phrase = Text::TooManyToList.with("part", name).with("most", MOST_LISTED);
        return Err(Error::of(Name::Width, phrase.with("height", Name::Height)));
    }
    let part = if let Made::Dungeon(dungeon) = made {
        of_dungeon(dungeon, name)
    } else {
        of_maze(made.maze(), name)
    };
    Ok(part.expect("the package asks only for parts that there are"))
}

fn difficulty(effort: Option<u32>) -> JsValue {
    plain(&effort.map(|effort| json!({"grade": crate::front::api::grade(effort).name(), "effort": effort})))
}

fn of_maze(maze: &Maze, part: &str) -> Option<JsValue> {
    let cells = 0..maze.cell_count();
    let cell = |cell| {
        let ((x, y), (column, row)) = maze.centre(cell).zip(maze.position(cell))?;
        Some(Cell { x, y, column, row, floor: maze.floor(cell)? })
    };
    Some(match part {
        "cells" => list(cells.filter_map(cell)),
        "costs" => list(cells.filter_map(|cell| maze.cost(cell))),
        "passages" => list(maze.passages()),
        "tunnels" => list(maze.tunnels()),
        "stairs" => list(maze.stairs()),
        "picture" => list(maze.picture()),
        "walls" => list(maze.walls().map(|wall| Wall {
            from: point(wall.from()),
            to: point(wall.to()),
            arc_centre: wall.arc_centre().map(point),
        })),
        "solution" => list(maze.solution()),
        "difficulty" => difficulty(maze.effort()),
        _ => return None,
    })
}

fn of_dungeon(dungeon: &Dungeon, part: &str) -> Option<JsValue> {
    let tile = |x, y| match dungeon.tile(x, y) {
        Tile::Nothing => "nothing",
        Tile::Wall => "wall",
        Tile::Room => "room",
        Tile::Corridor => "corridor",
        Tile::Door => "door",
    };
    Some(match part {
        "tiles" => {
            list((0..dungeon.height()).map(|y| Vec::from_iter((0..dungeon.width()).map(|x| tile(x, y)))))
        }
        "rooms" => list(dungeon.rooms().map(|room| {
            let ((x, y), (width, height)) = (room.position(), room.size());
            let (name, note) = (dungeon.room_name(room), dungeon.room_note(room));
            let shape = room.shape();
            json!({"x": x, "y": y, "width": width, "height": height, "shape": shape, "name": name, "note": note})
        })),
        "doors" => list(dungeon.doors().map(|door| {
            let (x, y) = door.position();
            let (locked, horizontal) = (door.is_locked(), door.is_horizontal());
            json!({"x": x, "y": y, "locked": locked, "horizontal": horizontal, "kind": door.kind().name(), "key": door.key.map(|key| dungeon.0.key_name(key))})
        })),
        "stairs" => list(dungeon.stairs().map(|stairs| {
            let (x, y) = stairs.position();
            json!({"x": x, "y": y, "to": stairs.to()})
        })),
        "keys" => list(dungeon.keys().map(|key| {
            let (x, y) = key.position();
            json!({"x": x, "y": y, "name": dungeon.key_label(key)})
        })),
        "props" => list(dungeon.props().map(|prop| {
            let (x, y) = prop.position();
            json!({"x": x, "y": y, "kind": prop.kind()})
        })),
        "solution" => list(dungeon.solution().map(point)),
        "difficulty" => difficulty(dungeon.effort()),
        _ => return None,
    })
}
