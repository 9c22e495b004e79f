//! Every option. Its entry here gives its name in links, its flag, its range, its default and its field in the page.

use super::Kind::{self, Book, Compare, Dungeon, Maze};
use super::adventure::{DungeonPreset, LONGEST_NOTE, NoteEdits, NoteList};
use super::descriptor::Affects::{Look, Map, Marks, Visit};
use super::descriptor::{Descriptor, Row, option, options};
use super::forms::{Among, Form, Input, Number, OneOf, Paint, Switch, Words, read};
use super::lists::{LONGEST_WORD, MotifList, WordList, Wording};
use super::paper::{Orientation, Paper, PaperSize, Stock};
use super::request::Fitted;
use super::style::{MapStyle, Preset, ShownTo, Walls};
use super::values::{self, Grades, Grids, Length, Mask, Micrometres, Origin, Packed};
use super::{Audience, Files, Recipe};
use crate::colour::Colour;
use crate::dungeon::adventure::Setting;
use crate::error::Result;
use crate::generate::{BACKTRACKER, Entry, GROWING_TREE, HUNT_AND_KILL, PRIM, Pick, Scan};
use crate::level::{KeyId, Level};
use crate::maze::{Edits, Layout};
use crate::shape::{Motif, Story};
use crate::solve::{EndsChoice, Solver};
use crate::words::{Language, Phrase, Text};

const ALL: &[Kind] = &[Maze, Dungeon, Compare, Book];
const MAZES: &[Kind] = &[Maze, Compare, Book];
const DUNGEONS: &[Kind] = &[Dungeon, Book];
const PRINTED: &[Kind] = &[Maze, Dungeon, Book];
const SINGLE: &[Kind] = &[Maze, Dungeon];

const PUZZLES: &[Kind] = &[Maze, Book];
const WATCHED: &[Kind] = &[Maze, Compare];
const PLAYED: &[Kind] = &[Maze, Dungeon, Compare];
const PERCENT: Number = Number(0, 100);
const LEVEL: Number = Number(1, KeyId::MOST_LEVELS);
const BILLION: u32 = 1_000_000_000;
pub(super) const MOST_PUZZLES: u32 = 2000;
const ROOM_SIDE: Number = Number(3, Level::LARGEST_ROOM);
pub(crate) const USUAL_SPEED: u8 = 50;
pub(crate) const MOST_VARIANTS: u32 = BILLION;

options! {
    Version version: u32 = values::Version,
        => option("v", "Version", ALL, Map);
    Kind kind: Kind = OneOf, default |_| Maze,
        => option("kind", "Kind", ALL, Map);
    Width width: u32 = values::SideLength,
        => option("width", "Width", ALL, Map)
            .help("N", "Cells across (30), or a dungeon's tiles (81)")
            .but_for(Book, "Cells across", Some(Row::Grid))
            .when_empty(|_| Text::SizeByDifficulty.into());
    Height height: u32 = values::SideLength,
        => option("height", "Height", ALL, Map)
            .help("N", "Cells down or a circle's rings (20), or a dungeon's tiles (51)")
            .but_for(Book, "Cells down", Some(Row::Grid))
            .when_empty(|_| Text::SizeByDifficulty.into());
    Seed seed: String = Words(256),
        => option("seed", "Seed", ALL, Map)
            .help("TEXT", "Any text up to 256 characters; a fresh one if left out")
            .but_for(Book, "Book seed", None);
    Audience audience: Audience = OneOf,
        => option("audience", "Audience", PUZZLES, Map)
            .help("WHO", "ages-4-6, ages-7-10, teens or adults: sizes, styles and wording that other flags override")
            .in_row(Row::Grid)
            .wide()
            .but_for(Book, "Audience", Some(Row::Audience));
    Variant variant: u32 = Number(0, MOST_VARIANTS), default |_| 0,
        => option("variant", "Variant", SINGLE, Map)
            .help("N", "Another result from the same seed; set by the search for a difficulty");

    Algorithm algorithm: &'static Entry = OneOf,
        default |request| if request.kind() == Dungeon { PRIM } else { HUNT_AND_KILL },
        => option("algorithm", "Algorithm", ALL, Map)
            .help("NAME", "How passages are carved (hunt-and-kill; for a dungeon, prim)")
            .in_row(Row::Algorithm)
            .wide()
            .only_if(|recipe| !recipe.request.reveal())
            .but_for(Dungeon, "Corridor algorithm", Some(Row::Algorithm))
            .but_for(Compare, "Left algorithm", Some(Row::Algorithm));
    Scan scan: Scan = OneOf, default |_| Scan::Rows,
        => option("scan", "Scan", ALL, Map)
            .help("ORDER", "How Hunt-and-Kill hunts: rows, columns or random")
            .in_row(Row::Tuning)
            .only_if(|recipe| recipe.carving.algorithm == HUNT_AND_KILL);
    WalkLimit walk_limit: u32 = Number(0, BILLION), default |_| 0,
        => option("walk-limit", "Walk limit", ALL, Map)
            .help("N", "Hunt-and-Kill also hunts after a walk of N steps; 0 is only when stuck")
            .in_row(Row::Tuning)
            .only_if(|recipe| recipe.carving.algorithm == HUNT_AND_KILL)
            .when_empty(|_| Text::NoLimit.into());
    SlowHunt slow_hunt: bool = Switch, default |_| false,
        => option("slow-hunt", "Hunt cell by cell", WATCHED, Map)
            .help("1|0", "Give the trace a step for each cell that a hunt passes over; the maze is the same");
    Pick pick: Pick = OneOf, default |_| Pick::Mix,
        => option("pick", "Pick", ALL, Map)
            .help("CELL", "What growing tree grows from: mix, newest, oldest or random")
            .in_row(Row::Tuning)
            .only_if(|recipe| recipe.carving.algorithm == GROWING_TREE);
    Weave weave: u32 = PERCENT, default Request::usual_weave,
        => option("weave", "Weave %", PUZZLES, Map)
            .help("PERCENT", "The chance to tunnel under a straight passage, on a square grid")
            .in_row(Row::Tuning)
            .when_empty(|recipe| if is_mixed(recipe) { Text::ByAudience.into() } else { figure(recipe.request.weave()) });
    Braid braid: u32 = PERCENT, default |_| 0,
        => option("braid", "Braid %", MAZES, Map).help("PERCENT", "Dead ends opened into loops").in_row(Row::Tuning);

    VsAlgorithm vs_algorithm: &'static Entry = OneOf, default |_| BACKTRACKER,
        => option("vs-algorithm", "Right algorithm", &[Compare], Map).in_row(Row::RivalAlgorithm).wide().only_if(has_two_mazes);
    VsScan vs_scan: Scan = OneOf, default |_| Scan::Rows,
        => option("vs-scan", "Right scan", &[Compare], Map)
            .in_row(Row::RivalTuning)
            .only_if(|recipe| has_two_mazes(recipe) && recipe.request.vs_algorithm() == HUNT_AND_KILL);
    VsWalkLimit vs_walk_limit: u32 = Number(0, BILLION), default |_| 0,
        => option("vs-walk-limit", "Right walk limit", &[Compare], Map)
            .in_row(Row::RivalTuning)
            .only_if(|recipe| has_two_mazes(recipe) && recipe.request.vs_algorithm() == HUNT_AND_KILL)
            .when_empty(|_| Text::NoLimit.into());
    VsPick vs_pick: Pick = OneOf, default |_| Pick::Mix,
        => option("vs-pick", "Right pick", &[Compare], Map)
            .in_row(Row::RivalTuning)
            .only_if(|recipe| has_two_mazes(recipe) && recipe.request.vs_algorithm() == GROWING_TREE);
    VsBraid vs_braid: u32 = PERCENT, default |_| 0,
        => option("vs-braid", "Right braid %", &[Compare], Map).in_row(Row::RivalTuning).only_if(has_two_mazes);

    Grid grid: Grids = values::GridList, default |request| Grids(request.usual_grids()),
        => option("grid", "Grid", MAZES, Map)
            .help("GRID", "square, hex, triangle or circle; a book takes a list, and dungeon too")
            .also_spelt(&["grids"])
            .in_row(Row::Grid)
            .but_for(Book, "Grids", None);
    Word word: String = Wording(LONGEST_WORD),
        => option("text", "Word", PUZZLES, Map).help("WORD", "A word to fill with the maze; it may hold emoji");
    Words words: Vec<String> = WordList,
        => option("words", "Words, one for each puzzle", &[Book], Map)
            .help("LIST", "Words with commas between, one for each puzzle")
            .in_row(Row::Words)
            .wide()
            .when_empty(|_| Text::SomeWords.into());
    Shape shape: Vec<&'static Motif> = MotifList,
        => option("shape", "Shape", PUZZLES, Map).help("NAME", "A drawing to fill; a book takes a list").also_spelt(&["shapes"]);
    Reveal reveal: bool = Switch, default |_| false,
        => option("reveal", "Hide it in the solution", PUZZLES, Map)
            .help("1|0", "Make a plain rectangle whose solution draws the word, shape or mask");
    Fit fit: bool = Switch, default Request::usual_fit,
        => option("fit", "Size puzzles to the paper", &[Book], Map)
            .help("1|0", "Size each puzzle to fill its place on this paper, with cells wide enough for a pencil")
            .in_row(Row::Pages);
    Wrap wrap: bool = Switch, default Request::usual_wrap,
        => option("wrap", "Wrap long words", PUZZLES, Map)
            .help("1|0", "Break a long word into lines, and size it to be read and to print");
    Invert invert: bool = Switch, default |_| false,
        => option("invert", "Invert", PUZZLES, Map).help("1|0", "Fill what is outside the shape");

    Crop crop: bool = Switch, default |_| false,
        => option("crop", "Crop", PUZZLES, Map).help("1|0", "Leave out the empty margin of a mask");
    Preset preset: DungeonPreset = OneOf, default |_| DungeonPreset::Classic,
        => option("preset", "Adventure", &[Dungeon], Map)
            .help("NAME", "adventure: two stocked levels with a way in, loops, caves, secrets and locks; other flags override it");
    Levels levels: u32 = LEVEL, default |request| request.by_preset(1, 2),
        => option("levels", "Levels", &[Dungeon], Map).help("N", "Levels joined by stairs, up to 10").in_row(Row::Adventure);
    Level level: u32 = LEVEL,
        => option("level", "Level", &[Dungeon], Map).help("N", "The level that a file shows (1)");
    CorridorWidth corridor_width: u32 = Among(&[1, 2, 3]), default |request| request.by_preset(1, 2),
        => option("corridor-width", "Corridor width", &[Dungeon], Map).help("TILES", "1, 2 or 3").in_row(Row::Adventure);
    ShapedRooms shaped_rooms: u32 = PERCENT, default |request| request.by_preset(0, 85),
        => option("shaped-rooms", "Shaped rooms %", &[Dungeon], Map)
            .help("PERCENT", "Rooms made round, cross-shaped or pillared, of those that are large enough")
            .in_row(Row::Adventure);
    Caves caves: u32 = PERCENT, default |request| request.by_preset(0, 15),
        => option("caves", "Caves %", &[Dungeon], Map).help("PERCENT", "Rooms that are caves").in_row(Row::Adventure);
    Secrets secrets: u32 = PERCENT, default |request| request.by_preset(0, 10),
        => option("secrets", "Secret doors %", &[Dungeon], Map)
            .help("PERCENT", "Doors that are secret, as far as the way out needs none")
            .in_row(Row::Adventure);
    Locks locks: u32 = Number(0, KeyId::MOST_ON_A_LEVEL), default |request| request.by_preset(0, 2),
        => option("locks", "Locks a level", &[Dungeon], Map)
            .help("N", "Locked doors on each level, with their keys; up to 20")
            .in_row(Row::Adventure);
    Theme theme: Setting = OneOf, default |_| Setting::BySeed,
        => option("theme", "Theme", &[Dungeon], Map)
            .help("NAME", "What the notes are about: any, crypt, mine, temple, fortress or laboratory")
            .in_row(Row::Adventure);
    RoomAttempts room_attempts: u32 = Number(1, 10_000_000),
        => option("room-attempts", "Room attempts", DUNGEONS, Map)
            .help("N", "Rooms tried; grows with the map if left out")
            .in_row(Row::Rooms)
            .when_empty(|recipe| in_dungeon(recipe, |plan| plan.room_attempts));
    RoomMin room_min: u32 = ROOM_SIDE,
        => option("room-min", "Smallest room", DUNGEONS, Map)
            .help("TILES", "The shortest side of a room")
            .in_row(Row::Rooms)
            .when_empty(|recipe| in_dungeon(recipe, |plan| plan.room_min));
    RoomMax room_max: u32 = ROOM_SIDE,
        => option("room-max", "Largest room", DUNGEONS, Map)
            .help("TILES", "The longest side of a room")
            .in_row(Row::Rooms)
            .when_empty(|recipe| in_dungeon(recipe, |plan| plan.room_max));
    Loops loops: u32 = PERCENT, default |request| request.by_preset(0, 35),
        => option("loops", "Loops %", DUNGEONS, Map).help("PERCENT", "Spare doorways opened, or in an adventure, rooms that gain a way").in_row(Row::Rooms);
    DeadEnds dead_ends: u32 = PERCENT, default |_| 0,
        => option("dead-ends", "Dead ends kept %", DUNGEONS, Map).help("PERCENT", "Dead ends kept").in_row(Row::Rooms);

    Difficulty difficulty: Grades = values::GradeRange,
        => option("difficulty", "Difficulty", PRINTED, Map)
            .help("GRADE", "easy, medium, hard or expert; a book takes a range such as easy-hard")
            .in_row(Row::Grid)
            .but_for(Dungeon, "Difficulty", Some(Row::Rooms))
            .but_for(Book, "Difficulty", None);
    Count count: u32 = Number(1, MOST_PUZZLES), default Request::usual_count,
        => option("count", "Count", &[Book], Map).help("N", "Puzzles in the book (12, or one for each listed word and shape)").in_row(Row::Book);

    Ends ends: EndsChoice = values::EndsOrCells, default Request::usual_ends,
        => option("ends", "Ends", MAZES, Marks)
            .help("ENDS", "none, across, suggested, corners, centre, longest, or two cell numbers A,B");
    Solver solver: Solver = OneOf, default |_| Solver::None,
        => option("solver", "Solver to watch", WATCHED, Marks)
            .help("NAME", "A solver to watch in a trace, a frame or a gif, and to count in stats")
            .in_row(Row::Solver)
            .but_for(Compare, "Left solver", Some(Row::Race));
    VsSolver vs_solver: Solver = OneOf, default |_| Solver::None,
        => option("vs-solver", "Right solver", &[Compare], Map).in_row(Row::Race);
    Mud mud: u32 = PERCENT, default |_| 0,
        => option("mud", "Mud %", WATCHED, Marks)
            .help("PERCENT", "Cells that cost 5 to enter, not 1; the solution is then the cheapest way")
            .in_row(Row::Solver)
            .but_for(Compare, "Mud %", Some(Row::Race));
    Distances distances: Origin = values::OriginOrNone,
        => option("distances", "Distance map", &[Maze], Marks)
            .help("CELL", "Colour cells by their distance from start, centre or a cell number");
    Check check: bool = Switch, default |_| false,
        => option("check", "Check the maze", &[Maze], Marks)
            .help("1|0", "Colour the cells that lie on loops, and those that are walled off");
    Solution solution: bool = Switch, default |request| request.kind() == Compare,
        => option("solution", "Solution", ALL, Look).help("1|0", "Show the solution; implies suggested ends");
    View view: ShownTo = OneOf, default |_| ShownTo::Master,
        => option("view", "Players' view", &[Dungeon], Look)
            .help("WHO", "master, or players to leave numbers, keys, secrets, notes and the recipe out of pictures");

    CellSize cell_size: u32 = Number(2, 1000),
        => option("cell-size", "Cell size, px", ALL, Look)
            .help("PIXELS", "The size of a cell in a picture (32, less for a large maze)")
            .in_row(Row::Picture)
            .when_empty(|recipe| figure(recipe.style.cell_size));
    Margin margin: u32 = Number(0, 2000),
        => option("margin", "Margin, px", ALL, Look)
            .help("PIXELS", "The space around a picture (one cell)")
            .in_row(Row::Picture)
            .when_empty(|recipe| figure(recipe.style.margin));
    WallWidth wall_width: u32 = Number(1, 500),
        => option("wall-width", "Thickness", ALL, Look)
            .help("PIXELS", "The thickness of walls (an eighth of a cell)")
            .in_row(Row::Style)
            .when_empty(|recipe| figure(recipe.style.wall_width));
    Dpi dpi: u32 = Number(10, 4800), default |_| 96,
        => option("dpi", "DPI", ALL, Look).help("N", "The resolution that a PNG declares (96)").in_row(Row::Picture);
    Walls walls: Walls = OneOf, default Request::usual_walls,
        => option("walls", "Walls", MAZES, Look)
            .help("STYLE", "lines, blocks as thick as the passages, or rounded paths for crayons")
            .in_row(Row::Style);
    Story story: Story = OneOf, default Request::usual_story,
        => option("story", "Story", PUZZLES, Look)
            .help("HERO", "Pictures at the start and the finish, and a heading to go with them")
            .in_row(Row::Story)
            .wide();
    Style style: MapStyle = OneOf, default |request| if request.is_adventure() { MapStyle::Ink } else { MapStyle::Stone },
        => option("style", "Map style", &[Dungeon], Look).help("NAME", "stone, ink or blue (ink for an adventure)").in_row(Row::Style).wide();
    Legend legend: bool = Switch, default |request| request.is_adventure() || request.style() != MapStyle::Stone,
        => option("legend", "Title and legend in files", &[Dungeon], Look).help("1|0", "Put the title and a key to the marks under the map");
    Colours colours: Preset = OneOf, default |_| Preset::Classic,
        => option("colours", "Colours", ALL, Look)
            .help("PRESET", "classic, blueprint, parchment, hedge or night")
            .also_spelt(&["colors"])
            .in_row(Row::Style);
    WallColour wall_colour: Colour = Paint::Opaque,
        => option("wall-colour", "Wall colour", ALL, Look)
            .help("COLOUR", "A colour such as 1a2b3c")
            .also_spelt(&["wall-color"])
            .in_row(Row::Colours);
    Background background: Colour = Paint::OrClear,
        => option("background", "Background", ALL, Look).help("COLOUR", "A colour, or transparent").in_row(Row::Colours);
    Transparent transparent: bool = Switch, default |_| false,
        => option("transparent", "Transparent in files", ALL, Look)
            .help("1|0", "Leave the background out of a picture, but choose the other colours to suit it");
    SolutionColour solution_colour: Colour = Paint::Opaque,
        => option("solution-colour", "Route colour", ALL, Look)
            .help("COLOUR", "A colour such as d55e00")
            .also_spelt(&["solution-color"])
            .in_row(Row::Colours);

    Paper paper: Paper = PaperSize, default |_| Paper::A4,
        => option("paper", "PDF sheet", PRINTED, Look)
            .help("SIZE", "For a PDF: a4, letter, a3, a5, WxH in inches, or WxHmm")
            .in_row(Row::Sheet)
            .but_for(Book, "Paper", Some(Row::Book));
    Orientation orientation: Orientation = OneOf, default |_| Orientation::Auto,
        => option("orientation", "Orientation", SINGLE, Look)
            .help("WAY", "For a PDF: auto, portrait or landscape")
            .in_row(Row::Sheet);
    Footer footer: bool = Switch, default |_| true,
        => option("footer", "Size and seed in the footer", SINGLE, Look).help("1|0", "0 leaves the size and seed off a PDF");
    Answer answer: bool = Switch, default |_| false,
        => option("answer", "Answer page in the PDF", SINGLE, Look)
            .help("1|0", "Give a PDF its answer page, but leave the solution out of other formats");
    AllLevels all_levels: bool = Switch, default |request| request.level.is_none(),
        => option("all-levels", "Every level in the PDF and notes", &[Dungeon], Look)
            .help("1|0", "Put every level in a pdf or md; on unless a level is named");
    BattleMap battle_map: bool = Switch, default |_| false,
        => option("battle-map", "PDF at an inch a square", &[Dungeon], Look).help("1|0", "Tile a PDF over many sheets, at an inch a square");
    Title title: String = Wording(100),
        => option("title", "PDF heading", PRINTED, Look)
            .help("TEXT", "The heading of a PDF")
            .in_row(Row::Sheet)
            .wide()
            .but_for(Book, "Title", Some(Row::Book))
            .but_for(Dungeon, "Title", Some(Row::Sheet))
            .when_empty(|recipe| match recipe.kind() {
                Book => recipe.request.usual_title().into(),
                _ if recipe.adventure().is_some() => Text::BySeed.into(),
                _ => Text::NoHeading.into(),
            });
    Subtitle subtitle: String = Wording(150),
        => option("subtitle", "Subtitle", &[Book], Look).help("TEXT", "A line under the title").in_row(Row::Imprint).wide();
    Author author: String = Wording(100),
        => option("author", "Author", &[Book], Look)
            .help("NAME", "For the title page, the cover and a copyright page")
            .in_row(Row::Imprint)
            .wide();
    Copyright copyright: String = Wording(600),
        => option("copyright", "Copyright notice", &[Book], Look)
            .help("TEXT", "The copyright page, with | between its paragraphs; or none")
            .in_row(Row::Imprint)
            .wide()
            .when_empty(|recipe| recipe.request.usual_copyright().unwrap_or(Text::NoHeading.into()));
    Blurb blurb: String = Wording(600),
        => option("blurb", "Back cover text", &[Book], Look)
            .help("TEXT", "For the back of the cover, with | between its paragraphs")
            .in_row(Row::Imprint)
            .wide();
    HowTo how_to: bool = Switch, default |request| request.audience.is_some(),
        => option("how-to", "How-to page", &[Book], Look).help("1|0", "Add a page that explains the puzzles").in_row(Row::Pages);
    BlankBacks blank_backs: bool = Switch, default |_| false,
        => option("blank-backs", "Blank backs", &[Book], Look)
            .help("1|0", "Leave the back of each page of puzzles blank, so that no pen shows through")
            .in_row(Row::Pages);
    Stock stock: Stock = OneOf, default |_| Stock::White,
        => option("stock", "Paper colour, for the spine", &[Book], Look)
            .help("COLOUR", "white or cream paper, which sets the width of the cover's spine")
            .in_row(Row::Imprint);
    PerPage per_page: u32 = Among(&[1, 2, 4, 6]), default |_| 1,
        => option("per-page", "Per page", &[Book], Map).help("N", "Puzzles on a page: 1, 2, 4 or 6").in_row(Row::Book);
    Files files: Files = OneOf, default |_| Files::Svg,
        => option("files", "Zip holds", &[Book], Look).help("FORMAT", "What a zip holds: svg or png").in_row(Row::Zip);

    CellMm cell_mm: Micrometres = Length(1000, 2_000_000),
        => option("cell-mm", "Cell, mm", SINGLE, Look)
            .help("MM", "The size of a cell in stl and cut (10), and in svg")
            .in_row(Row::Workshop)
            .when_empty(|recipe| Text::Verbatim.with("text", recipe.request.solid_cell().to_string()));
    HeightMm height_mm: Micrometres = Length(100, 3_000_000), default |_| Micrometres(6000),
        => option("height-mm", "Wall height, mm", SINGLE, Look)
            .help("MM", "How far the walls of an stl stand above its base (6)")
            .also_spelt(&["wall-height", "wall-height-mm"])
            .in_row(Row::Workshop);
    BaseMm base_mm: Micrometres = Length(100, 1_000_000), default |_| Micrometres(2000),
        => option("base-mm", "Base, mm", SINGLE, Look).help("MM", "The thickness of an stl's base (2)").in_row(Row::Workshop);
    KerfMm kerf_mm: Micrometres = Length(0, 50_000), default |_| Micrometres(0),
        => option("kerf-mm", "Kerf, mm", SINGLE, Look)
            .help("MM", "The width that the cutter takes, which cut allows for (0)")
            .also_spelt(&["kerf"])
            .in_row(Row::Workshop);

    Hook hook: String = Wording(LONGEST_NOTE),
        => option("hook", "Hook", &[Dungeon], Look).help("TEXT", "Your own opening for an adventure's notes");
    Notes notes: NoteEdits = NoteList,
        => option("notes", "Notes", &[Dungeon], Look)
            .help("LINES", "Your own notes, one a line: '3: A note', '3 name: A name', or '2.3: ...' on level 2");
    Step step: u32 = Number(0, u32::MAX),
        => option("step", "Step", PLAYED, Visit).help("N", "Draw a png or svg, or begin a gif, after N events of the trace");
    Speed speed: u32 = PERCENT, default |_| USUAL_SPEED.into(),
        => option("speed", "Speed", PLAYED, Visit).help("N", "The pace of a gif, from 0 to 100 (50)");
    Embed embed: bool = Switch, default |_| false,
        => option("embed", "Embed", ALL, Visit);
    Lang lang: Language = values::LanguageTag, default |_| Language::English,
        => option("lang", "Language", ALL, Visit).help("CODE", "en, is or es: the language of messages, and of the fixed words in a file");

    // These are long, so they stay last.
    Edits edits: Edits = values::EditList,
        => option("edits", "Edited walls", &[Maze], Map);
    Layout layout: Packed<Layout> = values::LayoutBits,
        => option("layout", "Opened maze", &[Maze], Map);
    Mask mask: Mask = values::MaskBits,
        => option("mask", "Picture or text file", PUZZLES, Map)
            .help("FILE", "A PNG, JPEG or text file that gives the maze its shape");
}

/// As it would be typed, with no commas.
fn figure(number: u32) -> Phrase {
    Text::Verbatim.with("text", number.to_string())
}

fn has_two_mazes(recipe: &Recipe) -> bool {
    !recipe.request.is_race()
}

fn is_mixed(recipe: &Recipe) -> bool {
    recipe.kind() == Book && recipe.request.audience.is_some()
}

fn in_dungeon(recipe: &Recipe, number: fn(&crate::dungeon::Plan) -> u32) -> Phrase {
    recipe.dungeon_plan().map_or(Text::BySize.into(), |plan| figure(number(plan)))
}
