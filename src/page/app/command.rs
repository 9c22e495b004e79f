//! What a visitor can ask for, by button or by key.

use super::Tab;
use crate::base::keyword::{Keyword, names};
use crate::files::export::Format;
use kurbo::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Edit(Editing),
    Transport(Transport),
    Faster,
    Slower,
    Camera(CameraMove),
    Game(GameCommand),
    Tool(Tool),
    Share(Share),
    /// Take the map to another tab.
    Carry(Tab),
    /// With the id of a piece of work.
    Work(WorkCommand, u32),
    /// With the id of a part, a side, or a place in a list, where it needs one.
    Map(MapCommand, u32),
    /// With a tile or a side, where it needs one.
    Table(TableCommand, u32),
    /// With a page's number, 0 for the cover, or with an id or a place in a list, where it needs one.
    Page(PageCommand, u32),
    Print,
    Download(Format),
    /// The moment on show.
    DownloadFrame(Format),
    Average,
    /// Read the maze in the Solve tab's box.
    SolveText,
    /// Drop every correction to the reading of a picture.
    ResetReading,
    ClosePicture,
    Cancel,
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Editing {
    New,
    Undo,
    Redo,
    ToggleSolution,
    ClearShape,
    HuntMore,
    Race,
}

/// Moves along the timeline, or through a book.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transport {
    PlayPause,
    Step,
    StepBack,
    NextPhase,
    Restart,
    Finish,
    WatchSolver,
    /// Pause after this many steps.
    GoTo(u32),
    NextPage,
    PreviousPage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CameraMove {
    ZoomIn,
    ZoomOut,
    Fit,
    Pan(Vec2),
}

impl CameraMove {
    /// How much one press zooms, and how far it pans in CSS pixels.
    pub const STEP: f64 = 1.6;
    pub const STRIDE: f64 = 80.0;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GameCommand {
    Move(Vec2),
    TakeStairs,
    /// Take the stairs, or after a win, go to the next maze.
    Confirm,
    Hint,
    FirstPerson,
    /// Of the walls, from inside.
    NextLook,
    Ride,
    Sound,
    Next,
    /// Of the journey, from 1.
    Level(usize),
    Today,
    MoreMazes,
    Explore,
    /// Go on with a saved game, if there is one.
    Resume,
    Leave,
    StartOver,
    /// A saved game, by its place among those on offer.
    Continue(usize),
    Forget(usize),
    /// The answers to whether a game is to be thrown away.
    Discard,
    Keep,
}

/// What is done to the maze on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tool {
    /// Turn the ends on show into cell numbers, which can then be typed over.
    FixEnds,
    Paint,
    EditWalls,
    /// Ends either of those.
    PutDown,
    BlankShape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Share {
    Link,
    Moment,
    Embed,
    /// Of the day's maze.
    Result,
    /// A link with the ghost of the game that has been won.
    Challenge,
}

names! {
    WorkCommand {
        Open = "open",
        Copy = "copy",
        Save = "save",
        AskToDelete = "ask",
        /// The two answers.
        Delete = "delete",
        Keep = "keep",
    }
}

names! {
    /// What is done to a dungeon.
    MapCommand {
        Draw = "draw",
        Done = "done",
        Tool = "tool",
        /// These three are the keys' way to use a tool.
        Cursor = "cursor",
        Press = "press",
        Escape = "escape",
        Choose = "choose",
        ShowProblem = "problem",
        /// Whatever is chosen.
        Remove = "remove",
        AddLevel = "add-level",
        RemoveLevel = "remove-level",
        Grow = "grow",
        Blank = "blank",
        RerollNote = "reroll-note",
        RerollContents = "reroll-contents",
        RerollLevel = "reroll-level",
        RerollTheRest = "reroll-rest",
        PlaceWords = "place-words",
        DiscardWords = "discard-words",
        DiscardAllWords = "discard-all",
    }
}

names! {
    /// What a master does at the table.
    TableCommand {
        Start = "start",
        Stop = "stop",
        OpenWindow = "window",
        /// Use the tool on a tile.
        Press = "press",
        /// Move the party by one tile.
        Step = "step",
        HideLevel = "hide",
        Undo = "undo",
    }
}

names! {
    /// What is done to a book's pages. Most are for the one that is chosen.
    PageCommand {
        Show = "show",
        /// The same, and in full size.
        Look = "look",
        ShowAll = "all",
        /// One of several puzzles on a page.
        Choose = "choose",
        Reroll = "reroll",
        Easier = "easier",
        Harder = "harder",
        Lock = "lock",
        OtherStory = "story",
        Open = "open",
        Copy = "copy",
        Delete = "delete",
        Earlier = "earlier",
        Later = "later",
        MoveTo = "move",
        Add = "add",
        RemovePicture = "remove-picture",
        RemoveGoal = "remove-goal",
        /// One of the whole book's.
        RemoveFile = "remove-file",
        /// These two are for the map in another tab.
        Bring = "bring",
        PutBack = "put-back",
    }
}

impl Command {
    /// By their `data-do`. A format's name downloads it.
    pub const BUTTONS: &[(&str, Self)] = &[
        ("new", Self::Edit(Editing::New)),
        ("undo", Self::Edit(Editing::Undo)),
        ("redo", Self::Edit(Editing::Redo)),
        ("play", Self::Transport(Transport::PlayPause)),
        ("step", Self::Transport(Transport::Step)),
        ("step-back", Self::Transport(Transport::StepBack)),
        ("next-phase", Self::Transport(Transport::NextPhase)),
        ("restart", Self::Transport(Transport::Restart)),
        ("finish", Self::Transport(Transport::Finish)),
        ("zoom-in", Self::Camera(CameraMove::ZoomIn)),
        ("zoom-out", Self::Camera(CameraMove::ZoomOut)),
        ("fit", Self::Camera(CameraMove::Fit)),
        ("explore", Self::Game(GameCommand::Explore)),
        ("take-stairs", Self::Game(GameCommand::TakeStairs)),
        ("hint", Self::Game(GameCommand::Hint)),
        ("first-person", Self::Game(GameCommand::FirstPerson)),
        ("next-look", Self::Game(GameCommand::NextLook)),
        ("ride", Self::Game(GameCommand::Ride)),
        ("sound", Self::Game(GameCommand::Sound)),
        ("next-maze", Self::Game(GameCommand::Next)),
        ("today", Self::Game(GameCommand::Today)),
        ("more-mazes", Self::Game(GameCommand::MoreMazes)),
        ("copy-result", Self::Share(Share::Result)),
        ("challenge", Self::Share(Share::Challenge)),
        ("leave", Self::Game(GameCommand::Leave)),
        ("start-over", Self::Game(GameCommand::StartOver)),
        ("discard", Self::Game(GameCommand::Discard)),
        ("keep", Self::Game(GameCommand::Keep)),
        ("to-watch", Self::Carry(Tab::Watch)),
        ("to-print", Self::Carry(Tab::Print)),
        ("to-solve", Self::Carry(Tab::Solve)),
        ("to-book", Self::Carry(Tab::Book)),
        ("to-dungeon", Self::Carry(Tab::Dungeon)),
        ("print", Self::Print),
        ("copy-link", Self::Share(Share::Link)),
        ("copy-moment", Self::Share(Share::Moment)),
        ("copy-embed", Self::Share(Share::Embed)),
        ("frame-png", Self::DownloadFrame(Format::Png)),
        ("frame-svg", Self::DownloadFrame(Format::Svg)),
        ("cancel", Self::Cancel),
        ("dismiss", Self::Dismiss),
        ("edit-its-walls", Self::Tool(Tool::EditWalls)),
        ("solve-text", Self::SolveText),
        ("reset-reading", Self::ResetReading),
        ("close-picture", Self::ClosePicture),
        ("clear-shape", Self::Edit(Editing::ClearShape)),
        ("blank-shape", Self::Tool(Tool::BlankShape)),
        ("average", Self::Average),
        ("hunt-more", Self::Edit(Editing::HuntMore)),
        ("race", Self::Edit(Editing::Race)),
        ("next-page", Self::Transport(Transport::NextPage)),
        ("previous-page", Self::Transport(Transport::PreviousPage)),
    ];

    pub fn named(name: &str) -> Option<Self> {
        let button = Self::BUTTONS.iter().find(|(known, _)| *known == name);
        let numbered = |prefix: &str| name.strip_prefix(prefix)?.parse().ok();
        button
            .map(|&(_, command)| command)
            .or_else(|| Format::named(name).map(Self::Download))
            .or_else(|| numbered("continue-").map(GameCommand::Continue).map(Self::Game))
            .or_else(|| numbered("level-").map(GameCommand::Level).map(Self::Game))
            .or_else(|| numbered("forget-").map(GameCommand::Forget).map(Self::Game))
            .or_else(|| {
                let (action, id) = name.strip_prefix("work-")?.split_once('-')?;
                Some(Self::Work(WorkCommand::named(action)?, id.parse().ok()?))
            })
            .or_else(|| {
                let (action, number) = name.strip_prefix("map-")?.rsplit_once('-')?;
                Some(Self::Map(MapCommand::named(action)?, number.parse().ok()?))
            })
            .or_else(|| {
                let (action, number) = name.strip_prefix("page-")?.rsplit_once('-')?;
                Some(Self::Page(PageCommand::named(action)?, number.parse().ok()?))
            })
            .or_else(|| {
                let (action, number) = name.strip_prefix("table-")?.split_once('-')?;
                Some(Self::Table(TableCommand::named(action)?, number.parse().ok()?))
            })
    }

    /// Empty for one that only a key gives.
    pub fn name(self) -> String {
        match self {
            Self::Download(format) => format.name().into(),
            Self::Game(GameCommand::Continue(index)) => format!("continue-{index}"),
            Self::Game(GameCommand::Level(number)) => format!("level-{number}"),
            Self::Game(GameCommand::Forget(index)) => format!("forget-{index}"),
            Self::Map(action, number) => format!("map-{}-{number}", action.name()),
            Self::Table(action, number) => format!("table-{}-{number}", action.name()),
            Self::Page(action, number) => format!("page-{}-{number}", action.name()),
            Self::Work(action, id) => format!("work-{}-{id}", action.name()),
            _ => Self::BUTTONS
                .iter()
                .find(|(_, command)| *command == self)
                .map_or("", |&(name, _)| name)
                .into(),
        }
    }

    /// Whether it is meant for what is being built, if anything is, and so must wait for that.
    pub fn needs_the_result(self) -> bool {
        match self {
            Self::Transport(_)
            | Self::Tool(_)
            | Self::Download(_)
            | Self::DownloadFrame(_)
            | Self::Average
            | Self::Carry(_)
            | Self::Print => true,
            Self::Game(command) => matches!(command, GameCommand::Explore | GameCommand::Resume),
            Self::Share(what) => what == Share::Moment,
            // These go by what is on the pages. The others change the list alone, and can be pressed again at once.
            Self::Page(command, _) => {
                use PageCommand::*;
                matches!(
                    command,
                    Lock | OtherStory | Open | Copy | Earlier | Later | MoveTo | Add | Bring | PutBack
                )
            }
            Self::Table(command, _) => matches!(command, TableCommand::Start | TableCommand::Stop),
            // The builds between the keys of a drag are too quick to wait for, and waiting would drop repeated keys.
            Self::Map(command, _) => {
                !matches!(command, MapCommand::Cursor | MapCommand::Press | MapCommand::Escape)
            }
            Self::Edit(_)
            | Self::Work(..)
            | Self::Faster
            | Self::Slower
            | Self::Camera(_)
            | Self::SolveText
            | Self::ResetReading
            | Self::ClosePicture
            | Self::Cancel
            | Self::Dismiss => false,
        }
    }
}
