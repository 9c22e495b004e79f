//! Every option. Its entry here gives its name in links, its flag, its range, its default and the kind of its field.
//! Its label is in www/lang.

use super::Kind::{self, Book, Compare, Dungeon, Maze};
use super::adventure::{DungeonPreset, LONGEST_NOTE, NoteEdits, NoteList, TableList};
use super::ages::AgeRange;
use super::book::AttachedFile;
use super::descriptor::Affects::{Look, Map, Marks, Visit};
use super::descriptor::InCore::{Read, Refused};
use super::descriptor::{Descriptor, option, options};
use super::forms::{Among, ColourForm, Form, Input, Number, OneOf, Switch, Words, read};
use super::lists::{LONGEST_WORD, MotifList, NameList, WordList, Wording};
use super::paper::{Orientation, Paper, PaperSize, Stock};
use super::request::Fitted;
use super::style::{MapStyle, Preset, ShownTo, Walls};
use super::trail::TrailText;
use super::values::{self, Grades, Grids, Length, Mask, Micrometres, Origin, Packed};
use super::{Ages, Audience, CoverLayout, Files, Ink, ListedPage, PageList, Recipe, Trail};
use crate::base::attachment::FileId;
use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::words::{Language, Phrase, Text};
use crate::model::dungeon::adventure::{AdventureTheme, Party, Plan, Tables, Tone};
use crate::model::dungeon::design::Design;
use crate::model::dungeon::notebook::Notebook;
use crate::model::generate::{BACKTRACKER, Entry, HUNT_AND_KILL, PRIM, Pick, Scan};
use crate::model::grid::Floors;
use crate::model::level::{KeyId, Level};
use crate::model::maze::{Edits, Layout};
use crate::model::shape::{Motif, Pack, Story};
use crate::model::solve::{EndsChoice, Moves, Solver};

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
pub(crate) const DEFAULT_SPEED: u8 = 50;
pub(crate) const MOST_VARIANTS: u32 = BILLION;

options! {
    Version version: u32 = values::Version, default |_| 1,
        => option("v", ALL, Map).help("N", "2 for the latest defaults; 1 keeps those of the first release");
    Kind kind: Kind = OneOf, default |_| Maze,
        => option("kind", ALL, Map);
    Width width: u32 = values::SideLength,
        => option("width", ALL, Map)
            .help("N", "Cells across (30), or a dungeon's tiles (81, or what its rooms need)")
            .when_empty(by_difficulty);
    Height height: u32 = values::SideLength,
        => option("height", ALL, Map)
            .help("N", "Cells down or a circle's rings (20), or a dungeon's tiles (51, or what its rooms need)")
            .when_empty(by_difficulty);
    Seed seed: String = Words(256),
        => option("seed", ALL, Map)
            .help("TEXT", "Any text up to 256 characters; a fresh one if left out");
    Audience audience: Audience = OneOf,
        => option("audience", PUZZLES, Map)
            .help("WHO", "ages-4-6, ages-7-10, teens or adults: sizes, styles and wording that other flags override");
    Ages ages: Ages = AgeRange,
        => option("ages", &[Book], Map)
            .help("RANGE", "Such as 4-8 or 12+, in place of an audience; the effort rises through it")
            .also_spelt(&["age"])
            .when_empty(|recipe| Text::Verbatim.with("text", recipe.request.ages_in_force().map(Ages::in_figures).unwrap_or_default()));
    Variant variant: u32 = Number(0, MOST_VARIANTS), default |_| 0,
        => option("variant", SINGLE, Map)
            .help("N", "Another result from the same seed; set by the search for a difficulty");

    Algorithm algorithm: &'static Entry = OneOf,
        default |request| if request.kind() == Dungeon { PRIM } else { HUNT_AND_KILL },
        => option("algorithm", ALL, Map)
            .help("NAME", "How passages are carved (hunt-and-kill; for a dungeon, prim)");
    Scan scan: Scan = OneOf, default |_| Scan::Rows,
        => option("scan", ALL, Map)
            .help("ORDER", "How Hunt-and-Kill hunts: rows, columns or random");
    WalkLimit walk_limit: u32 = Number(0, BILLION), default |_| 0,
        => option("walk-limit", ALL, Map)
            .help("N", "Hunt-and-Kill also hunts after a walk of N steps; 0 is only when stuck")
            .when_empty(|_| Text::NoLimit.into());
    SlowHunt slow_hunt: bool = Switch, default |_| false,
        => option("slow-hunt", WATCHED, Map)
            .help("1|0", "Give the trace a step for each cell that a hunt passes over; the maze is the same");
    Pick pick: Pick = OneOf, default |_| Pick::Mix,
        => option("pick", ALL, Map)
            .help("CELL", "What growing tree grows from: mix, newest, oldest or random");
    Weave weave: u32 = PERCENT, default Request::default_weave,
        => option("weave", PUZZLES, Map)
            .help("PERCENT", "The chance to tunnel under a straight passage, on a square grid")
            .when_empty(|recipe| if is_mixed(recipe) { Text::ByAudience.into() } else { figure(recipe.request.weave()) });
    Braid braid: u32 = PERCENT, default |_| 0,
        => option("braid", MAZES, Map).help("PERCENT", "Dead ends opened into loops");

    VsAlgorithm vs_algorithm: &'static Entry = OneOf, default |_| BACKTRACKER,
        => option("vs-algorithm", &[Compare], Map);
    VsScan vs_scan: Scan = OneOf, default |_| Scan::Rows,
        => option("vs-scan", &[Compare], Map);
    VsWalkLimit vs_walk_limit: u32 = Number(0, BILLION), default |_| 0,
        => option("vs-walk-limit", &[Compare], Map)
            .when_empty(|_| Text::NoLimit.into());
    VsPick vs_pick: Pick = OneOf, default |_| Pick::Mix,
        => option("vs-pick", &[Compare], Map);
    VsBraid vs_braid: u32 = PERCENT, default |_| 0,
        => option("vs-braid", &[Compare], Map);

    Grid grid: Grids = values::GridList, default |request| Grids(request.default_grids()),
        => option("grid", MAZES, Map)
            .help("GRID", "square, hex, triangle, circle or organic; a book takes a list, and dungeon too")
            .also_spelt(&["grids"]);
    Floors floors: u32 = Number(1, Floors::MOST), default |_| 1,
        => option("floors", PUZZLES, Map).help("N", "Floors side by side, joined by stairs; up to 9");
    Word word: String = Wording(LONGEST_WORD),
        => option("text", PUZZLES, Map).in_core(Refused).help("WORD", "A word to fill with the maze; it may hold emoji").when_empty(|_| Text::TypeAWord.into());
    Words words: Vec<String> = WordList,
        => option("words", &[Book], Map)
            .help("LIST", "Words with commas between, one for each puzzle")
            .when_empty(|_| Text::SomeWords.into());
    Shape shape: Vec<&'static Motif> = MotifList,
        => option("shape", PUZZLES, Map).in_core(Refused).help("NAME", "A drawing to fill; a book takes a list").also_spelt(&["shapes"]);
    Reveal reveal: bool = Switch, default |_| false,
        => option("reveal", PUZZLES, Map)
            .help("1|0", "Make a plain rectangle whose solution draws the word, shape or mask");
    Fit fit: bool = Switch, default Request::default_fit,
        => option("fit", &[Book], Map)
            .help("1|0", "Size each puzzle to fill its place on this paper, with cells wide enough for a pencil");
    Wrap wrap: bool = Switch, default |request| request.defaults().wrap,
        => option("wrap", PUZZLES, Map)
            .help("1|0", "Break a long word into lines, and size it to be read and to print");
    Invert invert: bool = Switch, default |_| false,
        => option("invert", PUZZLES, Map).help("1|0", "Fill what is outside the shape");

    Crop crop: bool = Switch, default |_| false,
        => option("crop", PUZZLES, Map).help("1|0", "Leave out the empty margin of a mask");
    Portrait portrait: bool = Switch, default |_| false,
        => option("portrait", PUZZLES, Map).help("1|0", "Let the greys of the mask set how dense and heavy the walls are");
    Preset preset: DungeonPreset = OneOf, default |request| if request.design.is_some() { DungeonPreset::Adventure } else { DungeonPreset::Classic },
        => option("preset", &[Dungeon], Map)
            .help("NAME", "adventure: two stocked levels with a way in, loops, secrets and locks; other flags override it");
    Levels levels: u32 = LEVEL, default |request| request.design.as_ref().map_or(request.by_preset(1, 2), |design| design.levels.len() as u32),
        => option("levels", &[Dungeon], Map).help("N", "Levels joined by stairs, up to 10");
    Level level: u32 = LEVEL,
        => option("level", &[Dungeon], Map).help("N", "The level that a file shows (1)");
    CorridorWidth corridor_width: u32 = Among(&[1, 2, 3]), default |request| request.by_preset(1, 2),
        => option("corridor-width", &[Dungeon], Map).help("TILES", "1, 2 or 3");
    ShapedRooms shaped_rooms: u32 = PERCENT, default |request| request.by_plan(0, 85, 85),
        => option("shaped-rooms", &[Dungeon], Map)
            .help("PERCENT", "Rooms made round, cross-shaped or pillared, of those that are large enough");
    Caves caves: u32 = PERCENT, default |request| request.by_preset(0, 15),
        => option("caves", &[Dungeon], Map).help("PERCENT", "Rooms that are caves");
    Secrets secrets: u32 = PERCENT, default |request| request.by_plan(0, 10, 10),
        => option("secrets", &[Dungeon], Map)
            .help("PERCENT", "Doors that are secret, as far as the way out needs none");
    Locks locks: u32 = Number(0, KeyId::MOST_ON_A_LEVEL), default |request| request.by_plan(0, 2, 1),
        => option("locks", &[Dungeon], Map)
            .help("N", "Locked doors on each level, with their keys; up to 20");
    Theme theme: AdventureTheme = OneOf, default |request| request.design.as_ref().map_or(AdventureTheme::BySeed, |design| design.theme),
        => option("theme", &[Dungeon], Map)
            .help("NAME", "What the notes are about: any, crypt, mine, temple, fortress or laboratory");
    Plan plan: Plan = OneOf, default Request::default_plan,
        => option("plan", &[Dungeon], Map)
            .help("NAME", "halls, caverns, mine or scatter; with --v 2 or --rooms, an adventure's theme picks it");
    Rooms rooms: u32 = Number(Plan::FEWEST_ROOMS, Plan::MOST_ROOMS),
        => option("rooms", &[Dungeon], Map)
            .help("N", "Rooms on each level, from 5 to 200 (12 with a plan); the size follows")
            .when_empty(|recipe| recipe.map.adventure().and_then(|spec| spec.rooms).map_or(Text::BySize.into(), figure));
    Tone tone: Tone = OneOf, default |_| Tone::Wry,
        => option("tone", &[Dungeon], Map).help("NAME", "The voice of the notes: wry or grim");
    Party party: Party = OneOf, default |_| Party::Average,
        => option("party", &[Dungeon], Map).help("STRENGTH", "Who the foes and traps are meant for: weak, average or strong");
    RoomAttempts room_attempts: u32 = Number(1, 10_000_000),
        => option("room-attempts", DUNGEONS, Map)
            .help("N", "Rooms tried; grows with the map if left out")
            .when_empty(|recipe| in_dungeon(recipe, |spec| spec.room_attempts));
    RoomMin room_min: u32 = ROOM_SIDE,
        => option("room-min", DUNGEONS, Map)
            .help("TILES", "The shortest side of a room")
            .when_empty(|recipe| in_dungeon(recipe, |spec| spec.room_min));
    RoomMax room_max: u32 = ROOM_SIDE,
        => option("room-max", DUNGEONS, Map)
            .help("TILES", "The longest side of a room")
            .when_empty(|recipe| in_dungeon(recipe, |spec| spec.room_max));
    Loops loops: u32 = PERCENT, default |request| request.by_plan(0, 35, 35),
        => option("loops", DUNGEONS, Map).help("PERCENT", "Spare doorways opened, or in an adventure, rooms that gain a way");
    DeadEnds dead_ends: u32 = PERCENT, default |_| 0,
        => option("dead-ends", DUNGEONS, Map).help("PERCENT", "Dead ends kept");

    Difficulty difficulty: Grades = values::GradeRange,
        => option("difficulty", PRINTED, Map)
            .help("GRADE", "easy, medium, hard or expert; a book takes a range such as easy-hard");
    Count count: u32 = Number(1, MOST_PUZZLES), default Request::default_count,
        => option("count", &[Book], Map).help("N", "Puzzles in the book (12, or one for each listed word and shape)");
    Pages pages: u32 = Number(8, 828),
        => option("pages", &[Book], Map)
            .help("N", "Pages in the book, answers and all, in place of a count")
            .when_empty(|_| Text::ByCount.into());
    Class class: Vec<String> = NameList,
        => option("class", &[Book], Map)
            .help("NAMES", "Worksheets, one for each name; put the names on lines, or commas between them")
            .when_empty(|_| Text::SomeNames.into());

    Ends ends: EndsChoice = values::EndsOrCells, default Request::default_ends,
        => option("ends", MAZES, Marks)
            .help("ENDS", "none, across, suggested, corners, centre, longest, random, or two cell numbers A,B");
    From from: (u32, u32) = values::Place,
        => option("from", &[Maze], Marks).help("X,Y", "The start: column and row from 0, or pixels in a picture");
    To to: (u32, u32) = values::Place,
        => option("to", &[Maze], Marks).help("X,Y", "The finish, in the same way");
    Trail trail: Trail = TrailText,
        => option("trail", PUZZLES, Marks)
            .in_core(Refused)
            .help("SIGNS", "A word, a count such as 1-20, or a list such as 2,4,6, laid along the solution; {name} for a class")
            .when_empty(|_| Text::SomeTrails.into());
    Solver solver: Solver = OneOf, default |_| Solver::None,
        => option("solver", WATCHED, Marks)
            .help("NAME", "A solver to watch in a trace, a frame or a gif, and to count in stats");
    VsSolver vs_solver: Solver = OneOf, default |_| Solver::None,
        => option("vs-solver", &[Compare], Map);
    Mud mud: u32 = PERCENT, default |_| 0,
        => option("mud", WATCHED, Marks)
            .help("PERCENT", "Cells that cost 5 to enter, not 1; the solution is then the cheapest way");
    Distances distances: Origin = values::OriginOrNone,
        => option("distances", &[Maze], Marks)
            .help("CELL", "Colour cells by their distance from start, centre or a cell number");
    Check check: bool = Switch, default |_| false,
        => option("check", &[Maze], Marks)
            .help("1|0", "Colour the cells that lie on loops, and those that are walled off");
    Solution solution: bool = Switch, default |request| request.kind() == Compare,
        => option("solution", ALL, Look).help("1|0", "Show the solution; implies ends").in_core(Read);
    View view: ShownTo = OneOf, default |_| ShownTo::Master,
        => option("view", &[Dungeon], Look)
            .help("WHO", "master, or players to leave numbers, keys, secrets, notes and the recipe out of pictures");

    CellSize cell_size: u32 = Number(2, 1000),
        => option("cell-size", ALL, Look)
            .help("PIXELS", "The size of a cell in a picture (32, less for a large maze)")
            .when_empty(|recipe| figure(recipe.style.cell_size));
    Margin margin: u32 = Number(0, 2000),
        => option("margin", ALL, Look)
            .help("PIXELS", "The space around a picture (one cell)")
            .when_empty(|recipe| figure(recipe.style.margin));
    WallWidth wall_width: u32 = Number(1, 500),
        => option("wall-width", ALL, Look)
            .help("PIXELS", "The thickness of walls (an eighth of a cell)")
            .when_empty(|recipe| figure(recipe.style.wall_width));
    Dpi dpi: u32 = Number(10, 4800), default |request| if request.pack.is_some() { 300 } else { 96 },
        => option("dpi", ALL, Look).help("N", "The resolution that a PNG declares (96), or that a pack's page is drawn at (300)");
    Walls walls: Walls = OneOf, default Request::default_walls,
        => option("walls", MAZES, Look)
            .help("STYLE", "lines, blocks as thick as the passages, or rounded paths for crayons");
    Story story: Story = OneOf, default Request::default_story,
        => option("story", PUZZLES, Look)
            .help("HERO", "Pictures at the start and the finish, and a heading to go with them");
    Pack pack: Pack = OneOf,
        => option("pack", PUZZLES, Look)
            .in_core(Refused).help("NAME", "A themed set of scenes, stories and colours");
    Scene scene: u32 = Number(1, Pack::SCENES),
        => option("scene", &[Maze], Look)
            .help("N", "Which of its pack's stories it has; by the seed if left out")
            .when_empty(|recipe| figure(recipe.style.scene));
    Ink ink: Ink = OneOf, default |_| Ink::Colour,
        => option("ink", PUZZLES, Look).help("INK", "colour, or black for line art to colour in");
    Style style: MapStyle = OneOf, default |request| if request.is_adventure() { MapStyle::Ink } else { MapStyle::Stone },
        => option("style", &[Dungeon], Look).help("NAME", "stone, ink or blue (ink for an adventure)");
    Legend legend: bool = Switch, default |request| request.is_adventure() || request.style() != MapStyle::Stone,
        => option("legend", &[Dungeon], Look).help("1|0", "Put the title and a key to the marks under the map");
    Colours colours: Preset = OneOf, default |_| Preset::Classic,
        => option("colours", ALL, Look)
            .help("PRESET", "classic, blueprint, parchment, hedge or night")
            .also_spelt(&["colors"]);
    WallColour wall_colour: Colour = ColourForm::Opaque,
        => option("wall-colour", ALL, Look)
            .help("COLOUR", "A colour such as 1a2b3c")
            .also_spelt(&["wall-color"]);
    Background background: Colour = ColourForm::OrClear,
        => option("background", ALL, Look).help("COLOUR", "A colour, or transparent");
    Transparent transparent: bool = Switch, default |_| false,
        => option("transparent", ALL, Look)
            .help("1|0", "Leave the background out of a picture, but choose the other colours to suit it");
    SolutionColour solution_colour: Colour = ColourForm::Opaque,
        => option("solution-colour", ALL, Look)
            .help("COLOUR", "A colour such as d55e00")
            .also_spelt(&["solution-color"]);

    Paper paper: Paper = PaperSize, default |_| Paper::A4,
        => option("paper", PRINTED, Look)
            .help("SIZE", "For a PDF: a4, letter, a3, a5, WxH in inches, or WxHmm");
    Orientation orientation: Orientation = OneOf, default |_| Orientation::Auto,
        => option("orientation", SINGLE, Look)
            .help("WAY", "For a PDF: auto, portrait or landscape");
    Footer footer: bool = Switch, default |_| true,
        => option("footer", SINGLE, Look).help("1|0", "0 leaves the size and seed off a PDF");
    Answer answer: bool = Switch, default |_| false,
        => option("answer", SINGLE, Look)
            .help("1|0", "Give a PDF its answer page, but leave the solution out of other formats")
            .in_core(Read);
    AllLevels all_levels: bool = Switch, default |request| request.level.is_none(),
        => option("all-levels", &[Dungeon], Look)
            .help("1|0", "Put every level in a pdf or md; on unless a level is named");
    OnePage one_page: bool = Switch, default |request| request.defaults().one_page,
        => option("one-page", &[Dungeon], Look).help("1|0", "Put a level's notes on the page of its map in a PDF; on with --v 2");
    BattleMap battle_map: bool = Switch, default |_| false,
        => option("battle-map", &[Dungeon], Look).help("1|0", "Tile a PDF over many sheets, at an inch a square");
    Title title: String = Wording(100),
        => option("title", PRINTED, Look)
            .help("TEXT", "The heading of a PDF")
            .when_empty(|recipe| match recipe.kind() {
                Book => recipe.default_title(),
                _ if recipe.map.adventure().is_some() => Text::BySeed.into(),
                _ => Text::NoHeading.into(),
            });
    Subtitle subtitle: String = Wording(150),
        => option("subtitle", &[Book], Look).help("TEXT", "A line under the title");
    Author author: String = Wording(100),
        => option("author", &[Book], Look)
            .help("NAME", "For the title page, the cover and a copyright page");
    Copyright copyright: String = Wording(600),
        => option("copyright", &[Book], Look)
            .help("TEXT", "The copyright page, with | between its paragraphs; or none")
            .when_empty(|recipe| recipe.print.default_copyright().unwrap_or(Text::NoHeading.into()));
    Blurb blurb: String = Wording(600),
        => option("blurb", &[Book], Look)
            .help("TEXT", "For the back of the cover, with | between its paragraphs");
    Heading heading: String = Wording(ListedPage::LONGEST_HEADING),
        => option("heading", &[Book], Look).help("TEXT", "Over every puzzle, in place of its story's");
    Hero hero: FileId = AttachedFile,
        => option("hero", &[Book], Look).help("FILE", "Your own PNG, JPEG or SVG at the start of each maze");
    Goal goal: FileId = AttachedFile,
        => option("goal", &[Book], Look).help("FILE", "The same at the finish");
    Backdrop backdrop: FileId = AttachedFile,
        => option("backdrop", &[Book], Look).help("FILE", "The same behind each maze");
    CoverPicture cover_picture: FileId = AttachedFile,
        => option("cover-picture", &[Book], Look).help("FILE", "The same on the front of the cover");
    Font font: FileId = AttachedFile,
        => option("font", &[Book], Look).help("FILE", "Your own TTF or OTF for the text, in any script that it has");
    CoverLayout cover_layout: CoverLayout = OneOf,
        default |request| if request.cover_picture.is_some() { CoverLayout::Title } else { CoverLayout::Round },
        => option("cover-layout", &[Book], Look)
            .help("NAME", "The front of the cover: round, samples, poster, title (no maze) or bare (no words)");
    Bleed bleed: bool = Switch, default |request| request.ink() == Ink::Colour && request.class.is_none(),
        => option("bleed", &[Book], Look).help("1|0", "Run the scenes off the edge of the page; 0 keeps a white margin, as a home printer needs");
    HowTo how_to: bool = Switch, default |request| request.readers().is_some(),
        => option("how-to", &[Book], Look).help("1|0", "Add a page that explains the puzzles");
    BlankBacks blank_backs: bool = Switch, default |_| false,
        => option("blank-backs", &[Book], Look)
            .help("1|0", "Leave the back of each page of puzzles blank, so that no pen shows through");
    Stock stock: Stock = OneOf, default |_| Stock::White,
        => option("stock", &[Book], Look)
            .help("COLOUR", "white, cream or premium (colour) paper, which sets the width of the cover's spine");
    PerPage per_page: u32 = Among(&[1, 2, 4, 6]), default |_| 1,
        => option("per-page", &[Book], Map).help("N", "Puzzles on a page: 1, 2, 4 or 6");
    Files files: Files = OneOf, default |_| Files::Svg,
        => option("files", &[Book], Look).help("FORMAT", "What a zip holds: svg or png");

    CellMm cell_mm: Micrometres = Length(1000, 2_000_000),
        => option("cell-mm", SINGLE, Look)
            .help("MM", "The size of a cell in stl and cut (10), and in svg")
            .when_empty(|recipe| Text::Verbatim.with("text", recipe.solid.cell.to_string()));
    SizeMm size_mm: Micrometres = Length(1000, 200_000_000),
        => option("size-mm", SINGLE, Look)
            .help("MM", "The longer side of the thing itself in stl and cut, or of an svg, in place of cell-mm");
    HeightMm height_mm: Micrometres = Length(100, 3_000_000), default |_| Micrometres(6000),
        => option("height-mm", SINGLE, Look)
            .help("MM", "How far the walls of an stl stand above its base (6)")
            .also_spelt(&["wall-height", "wall-height-mm"]);
    BaseMm base_mm: Micrometres = Length(100, 1_000_000), default |_| Micrometres(2000),
        => option("base-mm", SINGLE, Look).help("MM", "The thickness of an stl's base (2)");
    KerfMm kerf_mm: Micrometres = Length(0, 50_000), default |_| Micrometres(0),
        => option("kerf-mm", SINGLE, Look)
            .help("MM", "The width that the cutter takes, which cut allows for (0)")
            .also_spelt(&["kerf"]);

    Hook hook: String = Wording(LONGEST_NOTE),
        => option("hook", &[Dungeon], Look).help("TEXT", "Your own opening for an adventure's notes");
    Notes notes: NoteEdits = NoteList,
        => option("notes", &[Dungeon], Look)
            .help("LINES", "Your own notes, one a line: '3: A note', '3 name: A name', or '2.3: ...' on level 2");
    Step step: u32 = Number(0, u32::MAX),
        => option("step", PLAYED, Visit).help("N", "Draw a png or svg, or begin a gif, after N events of the trace");
    Speed speed: u32 = PERCENT, default |_| DEFAULT_SPEED.into(),
        => option("speed", PLAYED, Visit).help("N", "The pace of a gif, from 0 to 100 (50)");
    Embed embed: bool = Switch, default |_| false,
        => option("embed", ALL, Visit);
    Lang lang: Language = values::LanguageTag, default |_| Language::English,
        => option("lang", ALL, Visit).help("CODE", "en, is or es: the language of messages, and of the fixed words in a file");

    // These are long, so they stay last.
    Tables tables: Tables = TableList,
        => option("tables", &[Dungeon], Map)
            .in_core(Refused)
            .help("LINES", "Your own tables: a heading such as 'Foes:' or 'Rumours:', then an entry a line")
            .when_empty(|_| Text::TablesExample.into());
    Edits edits: Edits = values::EditList,
        => option("edits", &[Maze], Map);
    EndsAfter ends_after: Edits = values::EditList,
        => option("ends-after", &[Maze], Marks);
    Moves moves: Moves = values::MoveList,
        => option("moves", &[Maze], Marks).in_core(Refused).help("NESW", "Moves to follow from the start, to see whether they solve the maze");
    Paint paint: Edits = values::EditList,
        => option("paint", &[Maze], Map);
    Layout layout: Packed<Layout> = values::Whole,
        => option("layout", &[Maze], Map).in_core(Refused);
    Design design: Packed<Design> = values::Whole, => option("map", &[Dungeon], Map).in_core(Refused);
    Notebook notebook: Packed<Notebook> = values::Whole, => option("notebook", &[Dungeon], Look);
    PageList page_list: Packed<PageList> = values::Whole, => option("page-list", &[Book], Look);
    Mask mask: Mask = values::MaskBits,
        => option("mask", PUZZLES, Map)
            .help("FILE", "A PNG, JPEG or text file that gives the maze its shape");
}

/// As it would be typed, with no commas.
fn figure(number: u32) -> Phrase {
    Text::Verbatim.with("text", number.to_string())
}

fn is_mixed(recipe: &Recipe) -> bool {
    recipe.kind() == Book && recipe.request.readers().is_some()
}

fn in_dungeon(recipe: &Recipe, number: fn(&crate::model::dungeon::DungeonSpec) -> u32) -> Phrase {
    recipe.map.dungeon().map_or(Text::BySize.into(), |spec| figure(number(spec)))
}

fn by_difficulty(recipe: &Recipe) -> Phrase {
    if recipe.kind() == Book { Text::SizeByDifficulty.into() } else { Text::Verbatim.with("text", "") }
}
