//! The names by which the view, the browser and index.html know an element.

use super::Command;
use crate::base::keyword::{Keyword, names};
use crate::make::recipe::{Input, Name, PuzzleGrid};
use crate::model::dungeon::notebook::NotePart;
use crate::model::level::PartId;
use crate::model::shape::Motif;

names! {
    /// An element whose children a view gives. One may stand within another, which then leaves it alone.
    Region {
        Intro = "intro",
        Tabs = "tabs",
        Captions = "captions",
        Banner = "banner",
        Notice = "notices",
        Overlays = "overlays",
        Story = "story",
        Bars = "bars",
        Sliders = "sliders",
        Strip = "strip",
        Legend = "legend",
        Comparison = "results",
        Panel = "panel",
        Lessons = "lessons",
        Workings = "workings",
        Figures = "figures",
        Gallery = "gallery",
    }
}

names! {
    /// The other elements that the browser's layer looks for.
    Id { Picture = "picture", Stage = "stage", Problem = "problem", Machine = "machine", Insight = "insight", Workshop = "workshop", Sheet = "sheet" }
}

names! {
    /// A control that is no part of the recipe.
    PageControl {
        Speed = "speed",
        Position = "position",
        Fog = "fog",
        Rider = "rider",
        Paint = "brush",
        EditWalls = "edit-walls",
        Fill = "fill",
        Photograph = "photograph",
        Threshold = "threshold",
        Reopen = "reopen",
        OpenMaze = "open-maze",
        OpenDungeon = "open-dungeon",
        Page = "page",
        MoveTo = "move-to",
        EmbedCode = "embed-code",
        Language = "lang",
        Camera = "camera",
        PickParts = "pick-parts",
        TableTool = "table-tool",
    }
}

names! {
    /// A control of the picture that is under review.
    ReviewControl {
        IsOpen = "show-picture", ShowsWay = "show-way", ShowsWalls = "show-walls", Tool = "review-tool",
        Swap = "swap-picture", Threshold = "wall-threshold", Start = "start-pixel", Finish = "finish-pixel",
    }
}

names! {
    /// A control of a maze in text.
    TextControl { Box = "maze-text", Wall = "wall-character", Swap = "swap-text" }
}

names! {
    /// A control of a dungeon's part, or of the tools that it is drawn with.
    MapControl {
        Tool = "tool",
        ToolKind = "tool-kind",
        Kind = "kind",
        Key = "key",
        Name = "name",
        NewName = "new-name",
        Lock = "lock",
        Number = "number",
        Column = "column",
        Row = "row",
        Width = "width",
        Height = "height",
        Shape = "shape",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Field(Field),
    Page(PageControl),
    Review(ReviewControl),
    Text(TextControl),
    /// Of a piece of work, by its id.
    WorkName(u32),
    Map(MapControl, PartId),
}

/// A control that edits the recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Option(Name),
    /// A size that the list of papers lacks.
    OwnPaper,
    /// Whether a maze has this shape, or a book lists it.
    Motif(&'static Motif),
    Maze(MazeField),
    Dungeon(DungeonField),
    Book(BookField),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MazeField {
    HasEnds,
    EndCells,
    HasDistances,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DungeonField {
    ForPlayers,
    Adventure,
    /// The title again, over the notes.
    Title,
    Note(PartId, NotePart),
    /// The same while the map is being drawn, which makes it the visitor's own.
    NoteOnMap(PartId, NotePart),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BookField {
    Easiest,
    Hardest,
    /// Whether it has puzzles on this grid.
    Grid(PuzzleGrid),
    /// Whether each worksheet's trail is its child's name.
    SpellsNames,
    /// Of an entry of its list, by that entry's id.
    Page(u32, PageField),
}

names! {
    PageField { Heading = "heading", Text = "words", Picture = "picture", Goal = "goal" }
}

impl Control {
    pub fn named(name: &str) -> Option<Self> {
        PageControl::named(name)
            .map(Self::Page)
            .or_else(|| ReviewControl::named(name).map(Self::Review))
            .or_else(|| TextControl::named(name).map(Self::Text))
            .or_else(|| Field::named(name).map(Self::Field))
            .or_else(|| name.strip_prefix("work-")?.parse().ok().map(Self::WorkName))
            .or_else(|| {
                let (control, id) = name.strip_prefix("map-")?.rsplit_once('-')?;
                Some(Self::Map(MapControl::named(control)?, PartId(id.parse().ok()?)))
            })
    }

    pub fn name(self) -> String {
        match self {
            Self::Field(field) => field.name(),
            Self::Page(control) => control.name().into(),
            Self::Review(control) => control.name().into(),
            Self::Text(control) => control.name().into(),
            Self::WorkName(id) => format!("work-{id}"),
            Self::Map(control, id) => format!("map-{}-{}", control.name(), id.0),
        }
    }
}

impl Field {
    pub const FIXED: [Self; 10] = [
        Self::Book(BookField::SpellsNames),
        Self::OwnPaper,
        Self::Maze(MazeField::HasEnds),
        Self::Maze(MazeField::EndCells),
        Self::Maze(MazeField::HasDistances),
        Self::Dungeon(DungeonField::ForPlayers),
        Self::Dungeon(DungeonField::Adventure),
        Self::Dungeon(DungeonField::Title),
        Self::Book(BookField::Easiest),
        Self::Book(BookField::Hardest),
    ];

    fn named(name: &str) -> Option<Self> {
        let numbered = || match name.split_once('-')? {
            ("with", grid) => Some(Self::Book(BookField::Grid(PuzzleGrid::named(grid)?))),
            ("page", rest) => {
                let (field, id) = rest.split_once('-')?;
                Some(Self::Book(BookField::Page(id.parse().ok()?, PageField::named(field)?)))
            }
            ("shape", motif) => Keyword::named(motif).map(Self::Motif),
            (field, id) => {
                let id = PartId(id.parse().ok()?);
                let notes = [NotePart::Name, NotePart::Text]
                    .map(|part| [DungeonField::Note(id, part), DungeonField::NoteOnMap(id, part)]);
                notes
                    .as_flattened()
                    .iter()
                    .map(|&note| Self::Dungeon(note))
                    .find(|note| note.name() == format!("{field}-{}", id.0))
            }
        };
        Name::named(name)
            .map(Self::Option)
            .or_else(numbered)
            .or_else(|| Self::FIXED.into_iter().find(|field| field.name() == name))
    }

    pub fn name(self) -> String {
        match self {
            Self::Option(name) => name.name().into(),
            Self::OwnPaper => "own-paper".into(),
            Self::Motif(motif) => format!("shape-{}", motif.name()),
            Self::Maze(MazeField::HasEnds) => "has-ends".into(),
            Self::Maze(MazeField::EndCells) => "end-cells".into(),
            Self::Maze(MazeField::HasDistances) => "has-distances".into(),
            Self::Dungeon(DungeonField::ForPlayers) => "for-players".into(),
            Self::Dungeon(DungeonField::Adventure) => "adventure".into(),
            Self::Dungeon(DungeonField::Title) => "own-title".into(),
            Self::Dungeon(DungeonField::Note(id, NotePart::Name)) => format!("name-{}", id.0),
            Self::Dungeon(DungeonField::Note(id, NotePart::Text)) => format!("note-{}", id.0),
            Self::Dungeon(DungeonField::NoteOnMap(id, NotePart::Name)) => format!("label-{}", id.0),
            Self::Dungeon(DungeonField::NoteOnMap(id, NotePart::Text)) => format!("detail-{}", id.0),
            Self::Book(BookField::Easiest) => "easiest".into(),
            Self::Book(BookField::SpellsNames) => "spells-names".into(),
            Self::Book(BookField::Page(id, field)) => format!("page-{}-{id}", field.name()),
            Self::Book(BookField::Hardest) => "hardest".into(),
            Self::Book(BookField::Grid(grid)) => format!("with-{}", grid.name()),
        }
    }

    /// The option that it sets.
    pub fn option(self) -> Name {
        match self {
            Self::Option(name) => name,
            Self::OwnPaper => Name::Paper,
            Self::Motif(_) => Name::Shape,
            Self::Maze(MazeField::HasEnds | MazeField::EndCells) => Name::Ends,
            Self::Maze(MazeField::HasDistances) => Name::Distances,
            Self::Dungeon(DungeonField::ForPlayers) => Name::View,
            Self::Dungeon(DungeonField::Adventure) => Name::Preset,
            Self::Dungeon(DungeonField::Title) => Name::Title,
            Self::Dungeon(DungeonField::Note(..) | DungeonField::NoteOnMap(..)) => Name::Notebook,
            Self::Book(BookField::Easiest | BookField::Hardest) => Name::Difficulty,
            Self::Book(BookField::Grid(_)) => Name::Grid,
            Self::Book(BookField::SpellsNames) => Name::Trail,
            Self::Book(BookField::Page(..)) => Name::PageList,
        }
    }

    /// Whether its value is typed, and so is worth keeping in the field when it is refused.
    pub fn is_typed(self) -> bool {
        self.is_numeric()
            || matches!(
                self,
                Self::OwnPaper
                    | Self::Book(BookField::Page(_, PageField::Heading | PageField::Text))
                    | Self::Dungeon(
                        DungeonField::Title | DungeonField::Note(..) | DungeonField::NoteOnMap(..)
                    )
            )
            || matches!(self, Self::Option(name) if matches!(name.input(), Input::Text | Input::Lines))
    }

    pub fn is_numeric(self) -> bool {
        self == Self::Maze(MazeField::EndCells)
            || matches!(self, Self::Option(name) if matches!(name.input(), Input::Number | Input::Decimal))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Root,
    Body,
    Main,
    Id(Id),
    Region(Region),
    Control(Control),
    Button(Command),
    /// A room's entry in the notes.
    Note(u32),
    /// The thumbnail of a book's chosen page.
    CurrentPage,
}

impl Target {
    pub fn selector(self) -> String {
        match self {
            Self::Root => "html".into(),
            Self::Body => "body".into(),
            Self::Main => "main".into(),
            Self::Id(id) => format!("#{}", id.name()),
            Self::Region(region) => format!("#{}", region.name()),
            Self::Control(control) => format!("[name={}]", control.name()),
            Self::Note(room) => format!("[data-room=\"{room}\"]"),
            Self::CurrentPage => "#strip [aria-current]".into(),
            Self::Button(command) => format!("[data-do={}]", command.name()),
        }
    }
}

macro_rules! conversions {
    ($($from:ty => $to:ty: $make:expr;)*) => {$(
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                $make(value)
            }
        }
    )*};
}

conversions! {
    Field => Control: Self::Field;
    PageControl => Control: Self::Page;
    ReviewControl => Control: Self::Review;
    TextControl => Control: Self::Text;
    Name => Control: |name| Self::Field(Field::Option(name));
    Id => Target: Self::Id;
    Region => Target: Self::Region;
    Command => Target: Self::Button;
}

impl<C: Into<Control>> From<C> for Target {
    fn from(control: C) -> Self {
        Self::Control(control.into())
    }
}
