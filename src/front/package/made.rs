//! A result as JSON for the JavaScript package, a part at a time. js/volund.d.ts describes each.

use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::words::Text;
use crate::base::work::{Task, Writing};
use crate::files::export::{self, Format};
use crate::front::api::{Dungeon, Maze, Step, Tile};
use crate::make::recipe::{Kind, Name, Recipe};
use crate::make::world::World;
use crate::model::job::Runner;
use crate::picture::book::Book;
use serde::Serialize;
use serde_json::json;
use std::rc::Rc;

/// The most cells that are handed over as lists, each of which takes an object for every one.
const MOST_LISTED: u64 = 4_000_000;

#[derive(Clone)]
pub(super) enum Made {
    Maze(Maze),
    Dungeon(Dungeon),
    Book(Rc<Book>),
}

#[derive(Serialize)]
struct Point<T> {
    x: T,
    y: T,
}

fn point<T>((x, y): (T, T)) -> Point<T> {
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

/// Straight to text, since a tree of values would take many times the memory.
fn list<T: Serialize>(items: impl Iterator<Item = T>) -> String {
    let mut text = Vec::new();
    serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut text), items).expect("plain data");
    String::from_utf8(text).expect("JSON is UTF-8")
}

pub(super) fn steps(steps: impl Iterator<Item = Step>) -> String {
    list(steps.map(|step| (step.event(), step.phase(), step.from(), step.to())))
}

impl Made {
    /// Of a comparison, its first maze.
    pub fn of(recipe: &Recipe) -> Result<Self> {
        let recipe = recipe.sides()[0].clone();
        let making = Task::new(async move |pace| {
            if let Some(spec) = recipe.book_spec() {
                return Ok(Self::Book(Rc::new(Book::make(&recipe, spec, pace).await?)));
            }
            let world = World::make(&recipe, &mut Runner::unwatched(pace)).await?;
            Ok(if recipe.kind() == Kind::Dungeon {
                Self::Dungeon(Dungeon::of(world))
            } else {
                Self::Maze(Maze(world))
            })
        });
        making.finish()
    }

    pub fn recipe(&self) -> &Recipe {
        match self {
            Self::Maze(maze) => maze.recipe(),
            Self::Dungeon(dungeon) => dungeon.recipe(),
            Self::Book(book) => &book.recipe,
        }
    }

    pub fn export(self, format: Format) -> Writing {
        match self {
            Self::Maze(Maze(world)) | Self::Dungeon(Dungeon(world, ..)) => export::of_world(world, format),
            Self::Book(book) => {
                Writing::new(async move |out, pace| export::book(&book, format, out, pace).await)
            }
        }
    }

    /// The fields that take little room.
    pub fn summary(&self, asked: &Recipe) -> String {
        let mut summary = match self {
            Self::Maze(maze) => {
                let (width, height) = maze.bounds();
                json!({
                    "grid": maze.grid().name(), "width": maze.width(), "height": maze.height(),
                    "cellCount": maze.cell_count(), "bounds": {"width": width, "height": height},
                    "floors": maze.floors(), "start": maze.start(), "finish": maze.finish(),
                })
            }
            Self::Dungeon(dungeon) => json!({
                "width": dungeon.width(), "height": dungeon.height(),
                "player": dungeon.player().map(point), "key": dungeon.key().map(point), "exit": dungeon.exit().map(point),
                "entrance": dungeon.entrance().map(point),
                "level": dungeon.level(),
                "levels": dungeon.levels(),
                "title": dungeon.title(),
                "hook": dungeon.hook(),
                "levelNote": dungeon.level_note(),
            }),
            Self::Book(book) => {
                let puzzle = |puzzle: &crate::picture::book::Puzzle| json!({"link": puzzle.world.recipe.link(), "difficulty": puzzle.difficulty.grade().name()});
                json!({"puzzles": Vec::from_iter(book.puzzles.iter().map(puzzle))})
            }
        };
        let recipe = self.recipe();
        summary["kind"] = recipe.kind().name().into();
        summary["link"] = recipe.link().into();
        summary["seed"] = recipe.seed().into();
        let of_result = match self {
            Self::Maze(Maze(world)) | Self::Dungeon(Dungeon(world, ..)) => world.warnings(),
            Self::Book(_) => Vec::new(),
        };
        let of_result = of_result.into_iter().map(|warning| asked.language.say(warning));
        summary["warnings"] = asked.warnings().map(String::from).chain(of_result).collect();
        summary.to_string()
    }

    pub fn part(&self, name: &str) -> Result<String> {
        if self.recipe().map.cell_count() > MOST_LISTED && name != "solution" {
            let phrase = Text::TooManyToList.with("part", name).with("most", MOST_LISTED);
            return Err(Error::of(Name::Width, phrase.with("height", Name::Height)));
        }
        let part = match self {
            Self::Maze(maze) => of_maze(maze, name),
            Self::Dungeon(dungeon) => of_dungeon(dungeon, name),
            Self::Book(_) => None,
        };
        Ok(part.expect("the package asks only for parts that there are"))
    }
}

fn of_maze(maze: &Maze, part: &str) -> Option<String> {
    let cells = 0..maze.cell_count();
    let cell = |cell| {
        let ((x, y), (column, row)) = maze.centre(cell).zip(maze.position(cell))?;
        Some(Cell { x, y, column, row, floor: maze.floor(cell)? })
    };
    Some(match part {
        "cells" => list(cells.filter_map(cell)),
        "neighbours" => list(cells.map(|cell| Vec::from_iter(maze.neighbours(cell)))),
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
        _ => return None,
    })
}

fn of_dungeon(dungeon: &Dungeon, part: &str) -> Option<String> {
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
        "solution" => list(dungeon.solution().map(point)),
        _ => return None,
    })
}
