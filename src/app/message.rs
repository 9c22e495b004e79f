//! All that goes into the page's state, and all that comes out of it.

use crate::error::Result;
use crate::export::Format;
use crate::shape::Stencil;
use kurbo::{Point, Size};

#[derive(Clone, Debug)]
pub(crate) enum Message {
    /// The address, at the start and after Back or a pasted link.
    Open(String),
    /// A control's name and new value.
    Set(String, String),
    Do(Command),
    /// Time to move whatever is animated.
    Frame,
    /// Time has passed, and nothing else.
    Tick,
    /// The canvas in its own pixels, and how many of them make a CSS pixel.
    Resize(Size, f64),
    Prefer {
        dark: bool,
        reduced_motion: bool,
    },
    Pointer(Pointer),
    Wheel(Point, f64),
    /// A dropped or chosen file, or only its head if `size` is past the limit.
    File {
        name: String,
        size: u64,
        bytes: Vec<u8>,
        may_reopen: bool,
    },
    /// The answer to [`Effect::Decode`].
    Decoded(Result<Stencil>),
    /// The answer to [`Effect::FetchFont`], whether or not the font came.
    FontSettled,
    /// The answer to [`Effect::Load`], if anything was stored.
    Loaded(String),
    Notice(&'static str),
    Problem(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    New,
    PlayPause,
    Step,
    StepBack,
    NextPhase,
    Restart,
    Finish,
    Faster,
    Slower,
    ToggleSolution,
    ZoomIn,
    ZoomOut,
    Fit,
    /// By a direction, as is `Move`.
    Pan(f64, f64),
    Move(f64, f64),
    Explore,
    Leave,
    CopyLink,
    Download(Format),
    Cancel,
    ClearShape,
    BlankShape,
    Average,
    HuntMore,
    TurnPage(bool),
}

impl Command {
    /// By a button's `data-do`.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "new" => Self::New,
            "play" => Self::PlayPause,
            "step" => Self::Step,
            "step-back" => Self::StepBack,
            "next-phase" => Self::NextPhase,
            "restart" => Self::Restart,
            "finish" => Self::Finish,
            "zoom-in" => Self::ZoomIn,
            "zoom-out" => Self::ZoomOut,
            "fit" => Self::Fit,
            "explore" => Self::Explore,
            "leave" => Self::Leave,
            "copy-link" => Self::CopyLink,
            "cancel" => Self::Cancel,
            "clear-shape" => Self::ClearShape,
            "blank-shape" => Self::BlankShape,
            "average" => Self::Average,
            "hunt-more" => Self::HuntMore,
            "next-page" => Self::TurnPage(true),
            "previous-page" => Self::TurnPage(false),
            format => Self::Download(format.parse().ok()?),
        })
    }

    /// By a `KeyboardEvent.key`.
    pub fn for_key(key: &str, shift: bool, exploring: bool) -> Option<Self> {
        let key = key.to_ascii_lowercase();
        let direction = match key.as_str() {
            "arrowup" | "w" => Some((0.0, -1.0)),
            "arrowleft" | "a" => Some((-1.0, 0.0)),
            "arrowdown" | "s" => Some((0.0, 1.0)),
            "arrowright" | "d" => Some((1.0, 0.0)),
            "q" => Some((-1.0, -1.0)),
            "e" => Some((1.0, -1.0)),
            "z" => Some((-1.0, 1.0)),
            "c" => Some((1.0, 1.0)),
            _ => None,
        };
        Some(match (key.as_str(), direction) {
            (_, Some((x, y))) if shift && key.starts_with("arrow") => Self::Pan(x, y),
            (_, Some((x, y))) if exploring => Self::Move(x, y),
            ("+" | "=", _) => Self::ZoomIn,
            ("-", _) => Self::ZoomOut,
            ("0", _) => Self::Fit,
            ("escape", _) => Self::Leave,
            _ if exploring => return None,
            (" ", _) => Self::PlayPause,
            ("arrowright", _) => Self::Step,
            ("arrowleft", _) => Self::StepBack,
            ("p", _) => Self::NextPhase,
            ("home" | "r", _) => Self::Restart,
            ("end" | "f", _) => Self::Finish,
            ("]", _) => Self::Faster,
            ("[", _) => Self::Slower,
            ("n", _) => Self::New,
            ("s", _) => Self::ToggleSolution,
            ("x", _) => Self::Explore,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contact {
    Down,
    Move,
    Up,
    /// Cancelled, or gone from the canvas.
    Lost,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointer {
    pub contact: Contact,
    pub id: i32,
    /// In the canvas's pixels.
    pub at: Point,
    pub is_touch: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Effect {
    /// Put this fragment in the address, as a new entry in the history or in place of the last.
    Address {
        link: String,
        is_new: bool,
    },
    Copy(String),
    /// The next part of a download.
    Part(Vec<u8>),
    /// Save the parts under this name, or with none, throw them away.
    Download(Option<String>),
    FetchFont,
    /// Have the browser decode a picture.
    Decode {
        name: String,
        bytes: Vec<u8>,
    },
    Load(String),
    /// Store a value under a key, or with none, remove it.
    Store(String, Option<String>),
    FocusPicture,
}
