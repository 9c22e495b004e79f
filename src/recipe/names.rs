//! Every name that a recipe can hold. Links, flags, `--help` and spelling hints all come from this table.

use super::Kind::{self, Book, Compare, Dungeon, Maze};

/// How much a setting changes. Each level leaves those before it as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Affects {
    /// The passages or tiles.
    Map,
    /// The ends, and what follows from them.
    Marks,
    /// Only how it is drawn.
    Look,
}

#[derive(Debug)]
pub(crate) struct Name {
    pub name: &'static str,
    pub kinds: &'static [Kind],
    pub affects: Affects,
    /// What `--help` calls the value. Empty for a switch.
    pub value: &'static str,
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub help: &'static str,
}

const fn name(
    name: &'static str,
    kinds: &'static [Kind],
    affects: Affects,
    value: &'static str,
    help: &'static str,
) -> Name {
    Name { name, kinds, affects, value, help }
}

const ALL: &[Kind] = &[Maze, Dungeon, Compare, Book];
const MAZES: &[Kind] = &[Maze, Compare, Book];
const DUNGEONS: &[Kind] = &[Dungeon, Book];
const PRINTED: &[Kind] = &[Maze, Dungeon, Book];

/// In the order that a link lists them.
#[rustfmt::skip]
pub(crate) const NAMES: &[Name] = {
    use Affects::{Look, Map, Marks};
    &[
        name("v", ALL, Map, "N", "The version of the link format"),
        name("kind", ALL, Map, "KIND", "maze, dungeon, compare or book"),
        name("width", ALL, Map, "N", "Cells across (30), or a dungeon's tiles (81)"),
        name("height", ALL, Map, "N", "Cells down or a circle's rings (20), or a dungeon's tiles (51)"),
        name("seed", ALL, Map, "TEXT", "Any text up to 256 characters; a fresh one if left out"),
        name("variant", &[Maze, Dungeon], Map, "N", "Another result from the same seed; set by the search for a difficulty"),
        name("algorithm", ALL, Map, "NAME", "How passages are carved (hunt-and-kill; for a dungeon, prim)"),
        name("scan", ALL, Map, "ORDER", "How Hunt-and-Kill hunts: rows, columns or random"),
        name("walk-limit", ALL, Map, "N", "Hunt-and-Kill also hunts after a walk of N steps; 0 is only when stuck"),
        name("pick", ALL, Map, "CELL", "What growing tree grows from: mix, newest, oldest or random"),
        name("braid", MAZES, Map, "PERCENT", "Dead ends opened into loops"),
        name("vs-algorithm", &[Compare], Map, "NAME", "The second maze's algorithm"),
        name("vs-scan", &[Compare], Map, "ORDER", "The second maze's scan"),
        name("vs-walk-limit", &[Compare], Map, "N", "The second maze's walk limit"),
        name("vs-pick", &[Compare], Map, "CELL", "The second maze's pick"),
        name("vs-braid", &[Compare], Map, "PERCENT", "The second maze's braid"),
        name("grid", MAZES, Map, "GRID", "square, hex, triangle or circle; a book takes a list, and dungeon too"),
        name("text", &[Maze, Book], Map, "WORD", "A word to fill with the maze"),
        name("invert", &[Maze, Book], Map, "", "Fill what is outside the shape"),
        name("room-attempts", DUNGEONS, Map, "N", "Rooms tried; grows with the map if left out"),
        name("room-min", DUNGEONS, Map, "TILES", "The shortest side of a room"),
        name("room-max", DUNGEONS, Map, "TILES", "The longest side of a room"),
        name("loops", DUNGEONS, Map, "PERCENT", "Spare doorways opened"),
        name("dead-ends", DUNGEONS, Map, "PERCENT", "Dead ends kept"),
        name("difficulty", PRINTED, Map, "GRADE", "easy, medium, hard or expert; a book takes a range such as easy-hard"),
        name("count", &[Book], Map, "N", "Puzzles in the book (12)"),
        name("ends", MAZES, Marks, "ENDS", "none, suggested, corners, centre, longest, or two cell numbers A,B"),
        name("solver", &[Maze], Marks, "NAME", "Add a solver's steps to the trace: breadth-first, a-star, wall-follower or dead-end-filling"),
        name("distances", &[Maze], Marks, "CELL", "Colour cells by their distance from start, centre or a cell number"),
        name("solution", ALL, Look, "", "Show the solution; implies suggested ends"),
        name("view", &[Dungeon], Look, "WHO", "master, or players to hide room numbers, key and solution"),
        name("cell-size", ALL, Look, "PIXELS", "The size of a cell in a picture (32, less for a large maze)"),
        name("margin", ALL, Look, "PIXELS", "The space around a picture (one cell)"),
        name("wall-width", ALL, Look, "PIXELS", "The thickness of walls (an eighth of a cell)"),
        name("dpi", ALL, Look, "N", "The resolution that a PNG declares (96)"),
        name("walls", MAZES, Look, "STYLE", "lines, or blocks as thick as the passages"),
        name("colours", ALL, Look, "PRESET", "classic, blueprint, parchment, hedge or night"),
        name("wall-colour", ALL, Look, "COLOUR", "A colour such as 1a2b3c"),
        name("background", ALL, Look, "COLOUR", "A colour, or transparent"),
        name("solution-colour", ALL, Look, "COLOUR", "A colour such as d55e00"),
        name("paper", PRINTED, Look, "SIZE", "For a PDF: a4, letter, 6x9 or 8.5x11"),
        name("title", PRINTED, Look, "TEXT", "The heading of a PDF"),
        name("per-page", &[Book], Map, "N", "Puzzles on a page: 1, 2, 4 or 6"),
        name("files", &[Book], Look, "FORMAT", "What a zip holds: svg or png"),
        name("mask", &[Maze, Book], Map, "FILE", "A PNG, JPEG or text file that gives the maze its shape"),
    ]
};

/// Other spellings that people affects for.
pub(crate) const ALIASES: &[(&str, &str)] = &[
    ("grids", "grid"),
    ("colors", "colours"),
    ("wall-color", "wall-colour"),
    ("solution-color", "solution-colour"),
];

pub(crate) fn index_of(name: &str) -> Option<usize> {
    let name = ALIASES.iter().find(|alias| alias.0 == name).map_or(name, |alias| alias.1);
    NAMES.iter().position(|known| known.name == name)
}

/// The word that was most likely meant.
pub(crate) fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(40).collect();
    known.min_by_key(|word| strsim::osa_distance(&typed, word))
}
