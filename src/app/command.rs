//! What a visitor can ask for, by button or by key.

use crate::export::Format;
use crate::keyword::Keyword;
use kurbo::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    New,
    Undo,
    Redo,
    PlayPause,
    Step,
    StepBack,
    NextPhase,
    Restart,
    Finish,
    Faster,
    Slower,
    ToggleSolution,
    WatchSolver,
    ZoomIn,
    ZoomOut,
    Fit,
    /// By a direction, as is `Move`.
    Pan(Vec2),
    Move(Vec2),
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
    CopyLink,
    CopyMoment,
    CopyEmbed,
    Download(Format),
    /// The moment on show.
    DownloadFrame(Format),
    /// Pause after this many steps.
    GoTo(u32),
    Cancel,
    Dismiss,
    /// Turn the ends on show into cell numbers, which can then be typed over.
    FixEnds,
    Paint,
    EditWalls,
    /// Ends either of those.
    PutToolDown,
    ClearShape,
    BlankShape,
    Average,
    HuntMore,
    Race,
    NextPage,
    PreviousPage,
}

/// A `KeyboardEvent`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct KeyPress<'a> {
    /// What the key types in the visitor's layout.
    pub key: &'a str,
    /// Where the key is, by its name in the American layout.
    pub code: &'a str,
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
}

impl Command {
    /// By their `data-do`. A format's name downloads it.
    pub const BUTTONS: &[(&str, Self)] = &[
        ("new", Self::New),
        ("undo", Self::Undo),
        ("redo", Self::Redo),
        ("play", Self::PlayPause),
        ("step", Self::Step),
        ("step-back", Self::StepBack),
        ("next-phase", Self::NextPhase),
        ("restart", Self::Restart),
        ("finish", Self::Finish),
        ("zoom-in", Self::ZoomIn),
        ("zoom-out", Self::ZoomOut),
        ("fit", Self::Fit),
        ("explore", Self::Explore),
        ("leave", Self::Leave),
        ("start-over", Self::StartOver),
        ("discard", Self::Discard),
        ("keep", Self::Keep),
        ("copy-link", Self::CopyLink),
        ("copy-moment", Self::CopyMoment),
        ("copy-embed", Self::CopyEmbed),
        ("frame-png", Self::DownloadFrame(Format::Png)),
        ("frame-svg", Self::DownloadFrame(Format::Svg)),
        ("cancel", Self::Cancel),
        ("dismiss", Self::Dismiss),
        ("clear-shape", Self::ClearShape),
        ("blank-shape", Self::BlankShape),
        ("average", Self::Average),
        ("hunt-more", Self::HuntMore),
        ("race", Self::Race),
        ("next-page", Self::NextPage),
        ("previous-page", Self::PreviousPage),
    ];

    pub fn named(name: &str) -> Option<Self> {
        let button = Self::BUTTONS.iter().find(|(known, _)| *known == name);
        let numbered = |prefix: &str| name.strip_prefix(prefix)?.parse().ok();
        button
            .map(|&(_, command)| command)
            .or_else(|| Format::named(name).map(Self::Download))
            .or_else(|| numbered("continue-").map(Self::Continue))
            .or_else(|| numbered("forget-").map(Self::Forget))
    }

    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Download(format) => Some(format.name()),
            _ => Self::BUTTONS.iter().find(|(_, command)| *command == self).map(|&(name, _)| name),
        }
    }

    /// Whether it moves the timeline.
    pub fn is_transport(self) -> bool {
        matches!(
            self,
            Self::PlayPause | Self::Step | Self::StepBack | Self::NextPhase | Self::Restart | Self::Finish
        )
    }

    pub fn is_about_a_game(self) -> bool {
        use Command::{Continue, Discard, Explore, Forget, Keep, Leave, Resume, StartOver};
        matches!(self, Explore | Resume | Leave | StartOver | Continue(_) | Forget(_) | Discard | Keep)
    }

    /// Whether it is meant for what is being built, if anything is, and so must wait for that.
    pub fn needs_the_result(self) -> bool {
        self.is_transport()
            || matches!(
                self,
                Self::Download(_)
                    | Self::DownloadFrame(_)
                    | Self::CopyMoment
                    | Self::GoTo(_)
                    | Self::Explore
                    | Self::Resume
                    | Self::WatchSolver
                    | Self::FixEnds
                    | Self::Paint
                    | Self::EditWalls
                    | Self::PutToolDown
                    | Self::BlankShape
                    | Self::Average
            )
    }

    pub fn for_key(press: KeyPress, is_exploring: bool) -> Option<Self> {
        let key = press.meaning();
        // AltGr counts as Control with Alt. It and Option are how some layouts type a bracket.
        if press.meta || press.control && !press.alt {
            return match (&*key, press.shift) {
                ("z", false) => Some(Self::Undo),
                ("z", true) => Some(Self::Redo),
                ("y", false) if press.control => Some(Self::Redo),
                _ => None,
            };
        }
        if press.alt && !["[", "]"].contains(&press.key) {
            return None;
        }
        match (arrow(&key), is_exploring) {
            (Some(direction), _) if press.shift => return Some(Self::Pan(direction)),
            (Some(direction), true) => return Some(Self::Move(direction)),
            _ => {}
        }
        if is_exploring && let Some(direction) = around_s(&press.position().unwrap_or(key.clone())) {
            return Some(Self::Move(direction));
        }
        Some(match &*key {
            "+" | "=" => Self::ZoomIn,
            "-" => Self::ZoomOut,
            "0" => Self::Fit,
            "escape" => Self::Leave,
            _ if is_exploring => return None,
            " " => Self::PlayPause,
            "arrowright" => Self::Step,
            "arrowleft" => Self::StepBack,
            "p" => Self::NextPhase,
            "home" | "r" => Self::Restart,
            "end" | "f" => Self::Finish,
            "]" => Self::Faster,
            "[" => Self::Slower,
            "n" => Self::New,
            "s" => Self::ToggleSolution,
            "x" => Self::Explore,
            _ => return None,
        })
    }
}

impl KeyPress<'_> {
    /// What the key types, or if that is no ASCII character, what it would type in the American layout.
    fn meaning(&self) -> String {
        let is_foreign = !self.key.is_ascii() || self.key == "Dead";
        match self.position() {
            Some(american) if is_foreign => american,
            _ => self.key.to_ascii_lowercase(),
        }
    }

    fn position(&self) -> Option<String> {
        let symbol = match self.code {
            "BracketLeft" => "[",
            "BracketRight" => "]",
            code => code.strip_prefix("Key").or_else(|| code.strip_prefix("Digit"))?,
        };
        Some(symbol.to_ascii_lowercase())
    }
}

fn arrow(key: &str) -> Option<Vec2> {
    let direction = match key {
        "arrowup" => (0.0, -1.0),
        "arrowleft" => (-1.0, 0.0),
        "arrowdown" => (0.0, 1.0),
        "arrowright" => (1.0, 0.0),
        _ => return None,
    };
    Some(direction.into())
}

/// WASD and its corners make a shape under the hand, so they go by position in every layout.
fn around_s(position: &str) -> Option<Vec2> {
    let direction = match position {
        "w" => (0.0, -1.0),
        "a" => (-1.0, 0.0),
        "s" => (0.0, 1.0),
        "d" => (1.0, 0.0),
        "q" => (-1.0, -1.0),
        "e" => (1.0, -1.0),
        "z" => (-1.0, 1.0),
        "c" => (1.0, 1.0),
        _ => return None,
    };
    Some(direction.into())
}
