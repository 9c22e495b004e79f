//! The JSON and the TSV of donjon's dungeon generator.

use super::sketch::{Block, Sketch, SketchedRoom, Spot, check_count};
use crate::base::case::capitalised;
use crate::base::error::Result;
use crate::base::words::Text;
use crate::model::dungeon::design::{Design, ThingKind};
use crate::model::dungeon::notebook::Notebook;
use crate::model::level::{DoorKind, PartId, Prop};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use serde_json::Value;

const SOURCE: &str = "donjon";
const UP: ThingKind = ThingKind::StairsUp(PartId::DUNGEON);
const DOWN: ThingKind = ThingKind::StairsDown(PartId::DUNGEON);

/// By the name of a cell's bit. The first that a cell has counts.
const THINGS: [(&str, ThingKind); 8] = [
    ("stair_up", UP),
    ("stair_down", DOWN),
    ("secret", ThingKind::Door(DoorKind::Secret)),
    ("portcullis", ThingKind::Door(DoorKind::Portcullis)),
    ("locked", ThingKind::Door(DoorKind::Locked)),
    ("trapped", ThingKind::Door(DoorKind::Door)),
    ("door", ThingKind::Door(DoorKind::Door)),
    ("arch", ThingKind::Door(DoorKind::Open)),
];

#[derive(Deserialize)]
struct File {
    cell_bit: FxHashMap<String, u64>,
    cells: Vec<Vec<u64>>,
    /// The form of the others varies with the game that it was made for.
    #[serde(flatten)]
    rest: Value,
}

/// Some are written as text.
fn number(value: &Value) -> Option<i32> {
    value
        .as_i64()
        .or_else(|| value.as_str()?.parse().ok())
        .and_then(|number| i16::try_from(number).ok())
        .map(i32::from)
}

/// Of a list or an object.
fn members(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().filter(|item| !item.is_null()).collect(),
        Value::Object(fields) => {
            // As text, 10 would come before 2.
            let mut fields = Vec::from_iter(fields);
            fields.sort_by_key(|(key, _)| key.parse::<u32>().ok());
            fields.into_iter().map(|(_, value)| value).collect()
        }
        _ => Vec::new(),
    }
}

/// Each text in a value as a paragraph, without the breaks and rules that laid it out on donjon's page.
fn paragraphs(value: &Value) -> Vec<String> {
    match value.as_str() {
        Some("" | "--") => Vec::new(),
        Some(text) => vec![Vec::from_iter(text.split_whitespace()).join(" ")],
        None => members(value).into_iter().flat_map(paragraphs).collect(),
    }
}

/// Such as `Hidden treasure: 12 gp`, for each field of an object that is not to be skipped.
fn labelled(value: &Value, skipped: &[&str]) -> Vec<String> {
    let fields =
        value.as_object().into_iter().flatten().filter(|(name, _)| !skipped.contains(&name.as_str()));
    let texts = fields.map(|(name, value)| (name.replace('_', " "), paragraphs(value).join("\n")));

    texts
        .filter(|(_, text)| !text.is_empty())
        .map(|(name, text)| format!("{}: {text}", capitalised(&name)))
        .collect()
}

pub(super) fn read_json(text: &str) -> Result<Sketch> {
    let File { cell_bit, cells, rest } = super::parse(text)?;
    let (width, height) = (cells.iter().map(Vec::len).max().unwrap_or(0) as u32, cells.len() as u32);
    Design::check_size(width.max(Design::SHORTEST_SIDE), height.max(Design::SHORTEST_SIDE), 1)?;
    let sheet = Block { x: 0, y: 0, w: width as u16, h: height as u16 };
    let mut sketch = Sketch { source: SOURCE, sheet: Some(sheet), ..Sketch::default() };
    // The cells are padded, so the places of rooms and doors are moved to match. Those of marks count the padding.
    let bleed = number(&rest["settings"]["bleed"]).unwrap_or(0);
    let spot =
        |value: &Value, [x, y]: [&str; 2]| Some((number(&value[x])? + bleed, number(&value[y])? + bleed));
    let (rooms, mut door_notes) = (members(&rest["rooms"]), FxHashMap::default());
    check_count(rooms.len())?;
    for room in &rooms {
        if let Some(((x, y), (east, south))) =
            spot(room, ["west", "north"]).zip(spot(room, ["east", "south"]))
        {
            let [w, h] = [east - x + 1, south - y + 1].map(|side| side.try_into().unwrap_or(0));
            sketch.rooms.push(described(Block { x, y, w, h }, &room["contents"]));
        }
        for door in members(&room["doors"]).into_iter().flat_map(members) {
            let note = [paragraphs(&door["desc"]), labelled(door, &["desc", "type", "row", "col", "out_id"])]
                .concat();
            door_notes.extend(
                spot(door, ["col", "row"]).filter(|_| !note.is_empty()).map(|at| (at, note.join(". ") + ".")),
            );
        }
    }
    for (y, row) in (0..).zip(&cells) {
        for (x, cell) in (0..).zip(row) {
            let has = |name: &str| cell_bit.get(name).is_some_and(|bits| cell & bits != 0);
            let thing = THINGS.iter().find(|(name, _)| has(name));
            sketch
                .floor
                .extend((has("room") || has("corridor") || thing.is_some()).then_some(Block::tile((x, y))));
            sketch.things.extend(
                thing.map(|&(_, kind)| ((x, y), kind, door_notes.remove(&(x, y)).unwrap_or_default())),
            );
        }
    }
    for feature in members(&rest["corridor_features"]) {
        let marks = members(&feature["marks"])
            .into_iter()
            .filter_map(|mark| number(&mark["col"]).zip(number(&mark["row"])));
        sketch.things.extend(
            marks.map(|at| (at, ThingKind::Prop(Prop::Marker), paragraphs(&feature["detail"]).join(" "))),
        );
    }
    check_count(sketch.things.len())?;
    let wandering = (1..)
        .zip(paragraphs(&rest["wandering_monsters"]))
        .map(|(roll, monster)| format!("Wandering monster {roll}: {monster}"));
    sketch.level_note =
        Vec::from_iter(labelled(&rest["details"], &["history"]).into_iter().chain(wandering)).join("\n");
    (sketch.title, sketch.hook) =
        (paragraphs(&rest["settings"]["name"]).concat(), paragraphs(&rest["details"]["history"]).join("\n"));
    let has_shapes = rooms.iter().any(|room| room["shape"].as_str().is_some_and(|shape| shape != "square"));
    sketch.left_out.extend(has_shapes.then(|| Text::ShapesLeftOut.into()));
    add_entrance(&mut sketch);
    Ok(sketch)
}

fn described(bounds: Block, contents: &Value) -> SketchedRoom {
    let (summary, detail) = (paragraphs(&contents["summary"]).join(" "), &contents["detail"]);
    let mut note = [paragraphs(&detail["room_features"]), labelled(detail, &["room_features"])].concat();
    let is_a_name = summary.chars().count() <= Notebook::LONGEST_NAME;
    if !is_a_name {
        note.insert(0, summary.clone());
    }
    SketchedRoom {
        bounds,
        is_round: false,
        name: if is_a_name { summary } else { String::new() },
        note: note.join("\n"),
    }
}

/// With no stairs up, one comes in by the first corridor that ends at the sheet's edge, if there is one.
fn add_entrance(sketch: &mut Sketch) {
    let (Some(Block { w, h, .. }), false) = (sketch.sheet, sketch.things.iter().any(|thing| thing.1 == UP))
    else {
        return;
    };
    let floor = FxHashSet::from_iter(sketch.floor.iter().map(|block| (block.x, block.y)));
    let way_out = |&Block { x, y, .. }: &Block| {
        let [(inward, gap)] = Vec::from_iter(
            [((0, 1), y), ((-1, 0), i32::from(w) - 1 - x), ((0, -1), i32::from(h) - 1 - y), ((1, 0), x)]
                .into_iter()
                .filter(|((right, down), _)| floor.contains(&(x + right, y + down))),
        )[..] else {
            return None;
        };
        (gap <= 1).then_some((x - inward.0, y - inward.1))
    };
    sketch
        .things
        .extend(sketch.floor.iter().find_map(way_out).map(|at| (at, ThingKind::Entrance, String::new())));
}

/// What a field of the TSV stands for: nothing, floor, or floor with a thing. `None` if it is no such field.
fn meaning(field: &str) -> Option<(bool, Option<ThingKind>)> {
    let door = |kind| Some((true, Some(ThingKind::Door(kind))));
    match (field, field.strip_suffix(['T', 'B', 'L', 'R'])) {
        ("", _) => Some((false, None)),
        ("F", _) => Some((true, None)),
        ("SU" | "SUU", _) => Some((true, Some(UP))),
        ("SD" | "SDD", _) => Some((true, Some(DOWN))),
        (_, Some("D")) => door(DoorKind::Door),
        (_, Some("DS")) => door(DoorKind::Secret),
        (_, Some("DP")) => door(DoorKind::Portcullis),
        _ => None,
    }
}

/// `None` unless every field is one of donjon's, and some are doors or stairs. A spreadsheet may have saved it with commas.
pub(super) fn read_table(text: &str) -> Option<Sketch> {
    let separator = b"\t,;".iter().copied().find(|&byte| text.as_bytes().contains(&byte))?;
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut sketch = Sketch { source: SOURCE, ..Sketch::default() };
    let (mut plain, mut stairs, mut size) = (FxHashSet::default(), FxHashSet::default(), (0, 0));
    // The reader skips empty lines, which are rows of rock, so each row goes by its line.
    let line_ends = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).ok()? {
        let end = text[..reader.position().byte() as usize].trim_end_matches(['\r', '\n']).len();
        let y = (line_ends.partition_point(|&at| at < end) as i32).max(size.1);
        size = (size.0.max(record.len() as i32), y + 1);
        for (x, field) in (0..).zip(&record) {
            let (is_floor, thing) = meaning(&field.trim().to_ascii_uppercase())?;
            sketch.floor.extend(is_floor.then_some(Block::tile((x, y))));
            plain.extend((is_floor && !thing.is_some_and(ThingKind::is_door)).then_some((x, y)));
            let Some(kind) = thing else { continue };
            // Stairs take two fields.
            let is_second_half = !kind.is_door()
                && [(x - 1, y), (x, y - 1)].iter().any(|&at| stairs.contains(&(at, kind == UP)));
            stairs.extend((!kind.is_door()).then_some(((x, y), kind == UP)));
            sketch.things.extend((!is_second_half).then(|| ((x, y), kind, String::new())));
        }
    }
    sketch.sheet = Some(Block {
        x: 0,
        y: 0,
        w: size.0.try_into().unwrap_or(u16::MAX),
        h: size.1.try_into().unwrap_or(u16::MAX),
    });
    sketch.rooms = rooms_among(&sketch.floor, plain);
    let is_a_dungeon = !sketch.things.is_empty();
    add_entrance(&mut sketch);
    is_a_dungeon.then_some(sketch)
}

/// The table does not say where its rooms are. Each is taken to be the widest rectangle from its top left corner, if that
/// is more than a tile each way.
fn rooms_among(floor: &[Block], mut free: FxHashSet<Spot>) -> Vec<SketchedRoom> {
    let mut rooms = Vec::new();
    for &Block { x, y, .. } in floor {
        let width =
            (x..).take_while(|&x| free.contains(&(x, y)) && free.contains(&(x, y + 1))).take(255).count()
                as i32;
        if width > 1 && rooms.len() < Design::MOST_ROOMS as usize {
            let height =
                (y..).take_while(|&y| (x..x + width).all(|x| free.contains(&(x, y)))).take(255).count()
                    as i32;
            (y..y + height).for_each(|y| (x..x + width).for_each(|x| _ = free.remove(&(x, y))));
            let bounds = Block { x, y, w: width as u16, h: height as u16 };
            rooms.push(SketchedRoom { bounds, is_round: false, name: String::new(), note: String::new() });
        }
    }
    rooms
}
