//! JSON, written as it goes. Links are plain ASCII and need no escaping.

use super::Decimal;
use crate::base::keyword::Keyword;
use crate::base::words::Text;
use crate::base::work::{Pace, Pipe};
use crate::make::recipe::{MapSpec, Recipe};
use crate::make::world::{Document, Statistics, World};
use crate::model::dungeon::adventure::read_aloud;
use crate::model::dungeon::notebook::NotePart;
use crate::model::grid::{Cell, Tiling, Topology};
use crate::model::level::{Area, Feature, Level, Prop, Room, Tile};
use crate::model::solve::trail::TrailSign;
use crate::model::solve::{Census, Difficulty, Outcome, Verdict};
use crate::picture::book::Book;
use std::fmt::Display;

/// Writes `[a,b,…]`, pausing now and then. `cost` is the work of writing one item.
pub(super) async fn list<T>(
    items: impl Iterator<Item = T>,
    cost: u32,
    (out, pace): (&Pipe, &Pace),
    mut write_item: impl FnMut(T),
) {
    out.push("[");
    for (index, item) in items.enumerate() {
        out.push(if index == 0 { "" } else { "," });
        write_item(item);
        pace.spend(cost).await;
    }
    out.push("]");
}

fn or_null(value: Option<impl Display>) -> String {
    value.map_or("null".into(), |value| value.to_string())
}

fn header(recipe: &Recipe, out: &Pipe) {
    write!(out, r#"{{"version":1,"kind":"{}","link":"{}""#, recipe.kind().name(), recipe.link());
}

pub(super) async fn write(world: &World, out: &Pipe, pace: &Pace) {
    header(&world.recipe, out);
    match &world.document {
        Document::Dungeon(document) => dungeon(world, document.level(), out, pace).await,
        Document::Maze(_) => maze(world, out, pace).await,
    }
    out.push("}\n");
}

async fn maze(world: &World, out: &Pipe, pace: &Pace) {
    let (maze, MapSpec { width, height, .. }) = (world.maze(), &world.recipe.map);
    let (grid, slots) = (&*maze.grid, f64::from(maze.lattice().slots()));
    write!(out, r#","grid":"{}","width":{width},"height":{height},"cells":"#, grid.tiling.name());
    list(grid.cells.iter(), 4, (out, pace), |cell| {
        let centre = grid.lattice.centre(cell);
        write!(out, "[{},{}]", Decimal(centre.x), Decimal(centre.y));
        pace.report(Text::BusyWriting, cell, 2.0 * slots);
    })
    .await;
    out.push(r#","passages":"#);
    list(maze.links(), 4, (out, pace), |(a, b)| {
        write!(out, "[{},{}]", grid.number(a), grid.number(b));
        pace.report(Text::BusyWriting, slots + f64::from(a), 2.0 * slots);
    })
    .await;
    if maze.crossings.is_some() {
        out.push(r#","tunnels":"#);
        list(maze.tunnels(), 4, (out, pace), |(a, b)| write!(out, "[{},{}]", grid.number(a), grid.number(b)))
            .await;
    }
    if grid.tiling == Tiling::Organic {
        out.push(r#","walls":"#);
        list(world.walls(), 8, (out, pace), |wall| {
            let [from, to] = [wall.at(0.0), wall.at(1.0)];
            write!(out, "[{},{},{},{}]", Decimal(from.x), Decimal(from.y), Decimal(to.x), Decimal(to.y));
        })
        .await;
    }
    if let Some(graph) = grid.graph().filter(|graph| graph.floors.count > 1) {
        out.push(r#","stairs":"#);
        list(maze.stairs(), 4, (out, pace), |(a, b)| write!(out, "[{},{}]", grid.number(a), grid.number(b)))
            .await;
        out.push(r#","floor":"#);
        list(grid.cells.iter(), 2, (out, pace), |cell| write!(out, "{}", graph.floor_of(cell) + 1)).await;
    }
    if let Some(picture) = world.document.picture() {
        out.push(r#","picture":"#);
        list(picture.iter(), 4, (out, pace), |cell| write!(out, "{}", grid.number(cell))).await;
    }
    if world.markings.mud.cells().is_some() {
        out.push(r#","costs":"#);
        list(grid.cells.iter(), 2, (out, pace), |cell| write!(out, "{}", world.markings.mud.cost(cell)))
            .await;
    }
    if !world.markings.trail.is_empty() {
        out.push(r#","trail":"#);
        let write = |sign: &TrailSign| {
            write!(out, r#"{{"cell":{},"text":{}}}"#, grid.number(sign.cell), string(&sign.text))
        };
        list(world.markings.trail.iter(), 4, (out, pace), write).await;
    }
    let ends = world.markings.ends;
    let [start, finish] =
        [ends.map(|e| e.start), ends.map(|e| e.finish)].map(|end| or_null(end.map(|e| grid.number(e.cell))));
    write!(out, r#","start":{start},"finish":{finish}"#);
    solution(world, (out, pace), |cell| write!(out, "{}", grid.number(cell))).await;
}

async fn solution(world: &World, (out, pace): (&Pipe, &Pace), write_cell: impl FnMut(Cell)) {
    out.push(r#","solution":"#);
    if !world.recipe.style.solution || world.markings.legs.is_empty() {
        return out.push("null");
    }
    list(world.solution(), 4, (out, pace), write_cell).await;
}

async fn dungeon(world: &World, level: &Level, out: &Pipe, pace: &Pace) {
    let (width, height) = level.square.extent();
    let place = |tile: Cell| {
        let (x, y) = level.square.place(tile);
        format!("[{x},{y}]")
    };
    let drawn = world.recipe.map.design.as_ref().map(|design| &design.levels[world.document.depth()]);
    // Only a dungeon of someone's own has these fields.
    let id_and_note = |tile: Cell| {
        let Some(thing) = drawn.and_then(|drawn| drawn.thing_at(tile)) else { return String::new() };
        format!(
            r#","id":{},"note":{}"#,
            thing.id.0,
            string(world.recipe.notes.notebook.text(thing.id, NotePart::Text))
        )
    };
    write!(out, r#","width":{width},"height":{height},"tiles":"#);
    let mut doorways = Vec::new();
    list(0..height, width, (out, pace), |y| {
        write!(out, "\"{}\"", level.square.row(y).map(|tile| level.symbol(tile)).collect::<String>());
        doorways.extend(level.square.row(y).filter(|&tile| level.tile(tile) == Tile::Doorway));
    })
    .await;
    out.push(r#","rooms":"#);
    list(level.rooms_by_number().into_iter(), 8, (out, pace), |room @ Room { area, shape, id, .. }| {
        let Area { x, y, width, height } = area;
        write!(out, r#"{{"x":{x},"y":{y},"width":{width},"height":{height}"#);
        let [name, note] = [NotePart::Name, NotePart::Text].map(|part| world.note(&room, part));
        if level.is_adventure || !name.is_empty() || !note.is_empty() {
            write!(out, r#","shape":"{}","name":{},"note":{}"#, shape.name(), string(&name), string(&note));
        }
        if let Some((aloud, _)) = read_aloud(&note) {
            write!(out, r#","read_aloud":{}"#, string(aloud));
        }
        if drawn.is_some() {
            write!(out, r#","id":{}"#, id.0);
        }
        out.push("}");
    })
    .await;
    out.push(r#","doorways":"#);
    list(doorways.iter(), 8, (out, pace), |&tile| out.push(place(tile))).await;
    let [player, key, exit] = [level.player, level.key, level.exit].map(|tile| or_null(tile.map(place)));
    write!(out, r#","player":{player},"key":{key},"exit":{exit}"#);
    solution(world, (out, pace), |tile| out.push(place(tile))).await;

    let (number, entrance) = (world.document.depth() + 1, or_null(level.entrance.map(place)));
    write!(
        out,
        r#","level":{number},"levels":{},"entrance":{entrance},"doors":"#,
        world.document.floors().len()
    );
    list(doorways.iter(), 8, (out, pace), |&tile| {
        let key = if let Some(Feature::Lock(key)) = level.feature(tile) {
            Some(string(&world.key_name(key)))
        } else {
            None
        };
        write!(
            out,
            r#"{{"at":{},"kind":"{}","key":{}{}}}"#,
            place(tile),
            level.door_kind(tile).name(),
            or_null(key),
            id_and_note(tile)
        );
    })
    .await;
    let (mut stairs, mut keys, mut props) = (Vec::new(), Vec::new(), Vec::new());
    let leading_to = |level: usize, tile: Cell| {
        let landing =
            world.document.dungeon().and_then(|document| document.dungeon.landing((document.depth, tile)));
        let landing =
            drawn.map(|_| format!(r#","landing":{}"#, or_null(landing.map(|(_, tile)| place(tile)))));
        (tile, "to", format!("{level}{}", landing.unwrap_or_default()))
    };
    for (&tile, feature) in &level.features {
        match feature {
            Feature::StairsUp => stairs.push(leading_to(number - 1, tile)),
            Feature::StairsDown => stairs.push(leading_to(number + 1, tile)),
            Feature::Key(key) => keys.push((tile, "name", string(&world.key_name(*key)))),
            Feature::Prop(prop) if !prop.is_ground() => props.push((tile, "kind", string(prop.name()))),
            Feature::Door(_) | Feature::Lock(_) | Feature::Prop(_) => {}
        }
    }
    for (name, things) in [("stairs", stairs), ("keys", keys), ("props", props)] {
        write!(out, r#","{name}":"#);
        let write = |(tile, field, value)| {
            write!(out, r#"{{"at":{},"{field}":{value}{}}}"#, place(tile), id_and_note(tile))
        };
        list(things.into_iter(), 8, (out, pace), write).await;
    }
    for prop in
        [Prop::Water, Prop::Rails].into_iter().filter(|&prop| level.find(Feature::Prop(prop)).is_some())
    {
        write!(out, r#","{}":"#, prop.name());
        let tiles = level.features.iter().filter(|&(_, &feature)| feature == Feature::Prop(prop));
        list(tiles, 8, (out, pace), |(&tile, _)| out.push(place(tile))).await;
    }
    if level.is_adventure {
        write!(out, r#","title":{},"hook":{}"#, string(&world.title()), string(&world.hook()));
    }
    if drawn.is_some() || !world.level_note().is_empty() {
        write!(out, r#","note":{}"#, string(&world.level_note()));
    }
}

fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn difficulty(measured: Difficulty) -> String {
    let (grade, effort) = (measured.grade().name(), measured.effort());
    let Difficulty { decisions, wrong_turns, .. } = measured;
    format!(
        r#"{{"grade":"{grade}","effort":{effort},"decisions":{decisions},"wrong_turn_depth":{wrong_turns}}}"#
    )
}

pub(super) async fn write_statistics(world: &World, out: &Pipe, pace: &Pace) {
    let found = Statistics::of(world, world.markings.ends.is_some(), pace).await;
    header(&world.recipe, out);
    let counts = [
        ("cells", Some(found.cells)),
        ("passages", Some(found.tally.passages())),
        ("dead_ends", Some(found.tally.dead_ends)),
        ("junctions", Some(found.tally.junctions)),
        ("solution_length", found.solution_length),
        ("longest_path", found.longest_path),
        ("rooms", world.level().map(|level| level.rooms.len() as u32)),
    ];
    for (name, count) in counts {
        write!(out, r#","{name}":{}"#, or_null(count));
    }
    if world.markings.mud.cells().is_some() {
        write!(out, r#","solution_cost":{}"#, or_null(world.solution_cost()));
    }
    if let Some(Outcome { visited, cost, .. }) = world.solver_outcome(pace).await {
        let name = world.recipe.marks.solver.name();
        write!(out, r#","solver":{{"name":"{name}","visited":{visited},"cost":{}}}"#, or_null(cost));
    }
    writeln!(out, r#","difficulty":{}}}"#, or_null(found.difficulty.map(difficulty)));
}

pub(super) async fn write_check(world: &World, out: &Pipe, pace: &Pace) {
    let (maze, has_ends) = (world.maze(), world.markings.ends.is_some());
    let census @ Census { pieces, loops } = Census::of(maze, pace).await;
    // The rows of a graph are no measure of it.
    let MapSpec { width, height, .. } = world.recipe.map;
    let (width, height) = if maze.grid.graph().is_some() { (width, height) } else { maze.lattice().extent() };
    write!(
        out,
        r#"{{"width":{width},"height":{height},"pieces":{pieces},"loops":{loops},"perfect":{}"#,
        census.is_perfect()
    );
    let unit = if world.moves_in_blocks() { "block" } else { "cell" };
    write!(out, r#","steps":{},"step":"{unit}","has_ends":{has_ends}"#, or_null(world.moves()));
    if let Some(attempt) = &world.markings.attempt {
        let (solves, (x, y)) = (attempt.verdict == Verdict::Solved, world.place_of(attempt.at));
        let blocked = matches!(attempt.verdict, Verdict::Blocked(_)).then_some(attempt.made as u32 + 1);
        write!(
            out,
            r#","moves":{{"solves":{solves},"made":{},"blocked":{},"at":[{x},{y}]}}"#,
            attempt.made,
            or_null(blocked)
        );
    }
    if let Some(trace) = world.recipe.map.trace() {
        let first = trace.first_fault().map(|(step, _, fault)| {
            format!(r#"{{"step":{step},"line":{},"fault":"{}"}}"#, trace.faulty_line, fault.name())
        });
        let (steps, illegal) = (trace.steps.len(), trace.faults());
        write!(out, r#","trace":{{"steps":{steps},"illegal":{illegal},"first":{}}}"#, or_null(first));
    }
    out.push("}\n");
}

pub(super) async fn write_book(book: &Book, out: &Pipe, pace: &Pace) {
    header(&book.recipe, out);
    out.push(r#","puzzles":"#);
    list((1..).zip(book.puzzles.iter()), 256, (out, pace), |(number, puzzle)| {
        let (link, difficulty) = (puzzle.world.recipe.link(), difficulty(puzzle.difficulty));
        write!(out, r#"{{"number":{number},"link":"{link}","difficulty":{difficulty}"#);
        if let Some(heading) = &book.listed(number - 1).heading {
            write!(out, r#","heading":{}"#, string(heading));
        }
        out.push("}");
    })
    .await;
    out.push("}\n");
}
