//! The names that index.html and the code share. A test checks them against the markup, both ways.

use super::Command;
use crate::keyword::{Keyword, names};
use crate::recipe::{Ground, Input, Kind, Name, NotePart, Row};
use crate::shape::Motif;

names! {
    /// An element's `id`.
    Id {
        Picture = "picture",
        Captions = "captions",
        Doing = "doing",
        Progress = "progress",
        HuntMarks = "hunt-marks",
        RivalHuntMarks = "hunt-marks-vs",
        StageMarks = "stage-marks",
        Place = "place",
        Steps = "steps",
        Puzzles = "puzzles",
        RoomNeeded = "room-needed",
        Narration = "narration",
        Spoken = "spoken",
        Notice = "notice",
        Tile = "tile",
        Legend = "legend",
        Problem = "problem",
        ProblemHome = "problem-home",
        Comparison = "comparison",
        BookGrids = "book-grids",
        Shapes = "shapes",
        BookNotes = "book-notes",
        LessonTitle = "lesson-title",
        RivalLessonTitle = "lesson-title-vs",
        Lesson = "lesson",
        RivalLesson = "lesson-vs",
        Character = "character",
        RivalCharacter = "character-vs",
        Insight = "insight",
        Machine = "machine",
        Workings = "workings",
        Statistics = "statistics",
        SoFar = "so-far",
        Walks = "walks",
        HeightLabel = "height-label",
        Sheet = "sheet",
        Panel = "panel",
        Notes = "notes",
        Saves = "saves",
        Tabletop = "tabletop",
        Understood = "understood",
        Verdict = "verdict",
    }
}

names! {
    /// A word that `data-when` and `data-unless` test.
    State {
        Maze = "maze",
        Dungeon = "dungeon",
        Compare = "compare",
        Book = "book",
        /// A dungeon, or a book with some.
        Rooms = "rooms",
        Adventure = "adventure",
        Levels = "levels",
        /// An adventure's notes are on show.
        Stocked = "stocked",
        Players = "players",
        Hunting = "hunting",
        /// Hunt-and-Kill scans in an order that can be followed.
        Scanning = "scanning",
        Solving = "solving",
        Race = "race",
        Square = "square",
        Circle = "circle",
        Shaped = "shaped",
        Braided = "braided",
        /// A shape that a difficulty may not make too small to recognise.
        Legible = "legible",
        Worded = "worded",
        OwnEnds = "own-ends",
        Painting = "painting",
        /// A maze that was opened from a file, or has edited walls.
        Altered = "altered",
        Opened = "opened",
        /// An altered maze, while it has no solver to explain.
        Given = "given",
        /// An opened maze with no solver has nothing to watch.
        Stepless = "stepless",
        Editing = "editing",
        Masked = "masked",
        /// The mask is of a picture that is still at hand.
        Traced = "traced",
        Playing = "playing",
        Exploring = "exploring",
        Won = "won",
        /// There are games to offer.
        Saved = "saved",
        /// Whether to throw one away.
        Asking = "asking",
        Busy = "busy",
        Examples = "examples",
        /// A problem is shown over the picture.
        Warned = "warned",
    }
}

names! {
    /// The `name` of a field that is not simply one option.
    Extra {
        Speed = "speed",
        Position = "position",
        Fog = "fog",
        Paint = "paint",
        EditWalls = "edit-walls",
        Fill = "fill",
        Threshold = "threshold",
        HasEnds = "has-ends",
        EndCells = "end-cells",
        HasDistances = "has-distances",
        ForPlayers = "for-players",
        Adventure = "adventure",
        Easiest = "easiest",
        Hardest = "hardest",
        Reopen = "reopen",
        OpenMaze = "open-maze",
        Page = "page",
        EmbedCode = "embed-code",
        Language = "lang",
        OwnPaper = "own-paper",
        /// The title again, over the notes.
        OwnTitle = "own-title",
    }
}

/// A field, by its `name`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Option(Name),
    Extra(Extra),
    /// Whether a book has puzzles on this grid.
    BookGrid(Ground),
    /// Whether a maze has this shape, or a book lists it.
    Motif(&'static Motif),
    /// Of a room on the level on show, by its number.
    Note(u32, NotePart),
}

impl Control {
    pub fn named(name: &str) -> Option<Self> {
        let book_grid = || name.strip_prefix("with-").and_then(Ground::named).map(Self::BookGrid);
        let motif = || name.strip_prefix("shape-").and_then(Keyword::named).map(Self::Motif);
        let note = || match name.split_once('-')? {
            ("name", room) => Some(Self::Note(room.parse().ok()?, NotePart::Name)),
            ("note", room) => Some(Self::Note(room.parse().ok()?, NotePart::Text)),
            _ => None,
        };
        Extra::named(name)
            .map(Self::Extra)
            .or_else(|| Name::named(name).map(Self::Option))
            .or_else(book_grid)
            .or_else(motif)
            .or_else(note)
    }

    pub fn name(self) -> String {
        match self {
            Self::Option(name) => name.name().into(),
            Self::Extra(extra) => extra.name().into(),
            Self::BookGrid(ground) => format!("with-{}", ground.name()),
            Self::Note(room, NotePart::Name) => format!("name-{room}"),
            Self::Note(room, NotePart::Text) => format!("note-{room}"),
            Self::Motif(motif) => format!("shape-{}", motif.name()),
        }
    }

    /// Whether its value is typed, and so is worth keeping in the field when it is refused.
    pub fn is_typed(self) -> bool {
        self.is_numeric()
            || matches!(self, Self::Extra(Extra::OwnPaper | Extra::OwnTitle) | Self::Note(..))
            || matches!(self, Self::Option(name) if matches!(name.input(), Input::Text | Input::Lines))
    }

    pub fn is_numeric(self) -> bool {
        match self {
            Self::Option(name) => matches!(name.input(), Input::Number | Input::Decimal),
            other => other == Self::Extra(Extra::EndCells),
        }
    }
}

/// The elements that a part of the view applies to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Root,
    Body,
    Main,
    Id(Id),
    Tab(Kind),
    Row(Row),
    Control(Control),
    /// The label around a control that was made from its descriptor.
    Field(Name),
    Button(Command),
    /// A room's entry in the notes.
    Note(u32),
}

impl Target {
    pub fn selector(self) -> String {
        match self {
            Self::Root => "html".into(),
            Self::Body => "body".into(),
            Self::Main => "main".into(),
            Self::Id(id) => format!("#{}", id.name()),
            Self::Tab(kind) => format!("#tab-{}", kind.name()),
            Self::Row(row) => format!("[data-row={}]", row.name()),
            Self::Control(control) => format!("[name={}]", control.name()),
            Self::Field(name) => format!("[data-field={}]", name.name()),
            Self::Note(room) => format!("[data-room=\"{room}\"]"),
            Self::Button(command) => format!("[data-do={}]", command.name().unwrap_or("nothing")),
        }
    }
}

impl From<Id> for Target {
    fn from(id: Id) -> Self {
        Self::Id(id)
    }
}

impl From<Control> for Target {
    fn from(control: Control) -> Self {
        Self::Control(control)
    }
}

impl From<Name> for Target {
    fn from(name: Name) -> Self {
        Self::Control(Control::Option(name))
    }
}

impl From<Extra> for Target {
    fn from(extra: Extra) -> Self {
        Self::Control(Control::Extra(extra))
    }
}

impl From<Command> for Target {
    fn from(command: Command) -> Self {
        Self::Button(command)
    }
}
