//! What the page asks of the engine, and what it hears back. The two are separate modules, built together.

use crate::base::error::{Error, Result};
use crate::base::words::{Label, Language, Phrase, Setting, Text, Value};
use crate::base::work::Progress;
use crate::files::export::Format;
use crate::files::open::Hints;
use crate::make::recipe::{Affects, Fitted, Recipe, Request};
pub(crate) use crate::picture::book::Place;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::ops::Range;

pub(crate) const MEASURED: [Format; 3] = [Format::Svg, Format::Stl, Format::Cut];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Order {
    Export {
        recipe: RecipeLink,
        format: String,
    },
    MakeBook(RecipeLink),
    /// A book's cover, or some of its pages side by side.
    DrawPages {
        book: RecipeLink,
        places: Vec<Place>,
        /// The left, top, right and bottom of what is wanted, in points.
        part: [f64; 4],
        width: u32,
        height: u32,
    },
    PageThumbnail(RecipeLink, Place),
    /// With the pictures and fonts that its link names.
    SaveProject {
        file_name: String,
        name: String,
        link: String,
    },
    /// A page of one map's PDF, as large as fits in this many pixels.
    DrawSheet {
        recipe: RecipeLink,
        page: usize,
        width: u32,
        height: u32,
    },
    /// How large each of [`MEASURED`] makes a map.
    Measure(RecipeLink),
    Thumbnail(String),
    /// What the players have seen, by a table in its stored form.
    DrawTable {
        recipe: RecipeLink,
        table: String,
    },
    ReadFile(FileToRead),
    /// A picture of a maze, with its reading drawn over it.
    Review {
        file: u32,
        hints: Hints,
        viewport: Viewport,
    },
    /// The whole of that picture with the way on it, as a PNG.
    DrawWay {
        file: u32,
        name: String,
        hints: Hints,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FileToRead {
    pub id: u32,
    pub name: String,
    pub size: u64,
    pub purpose: Purpose,
    /// For a text.
    pub hints: Hints,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Viewport {
    /// Left, top, right and bottom, in the picture's pixels.
    pub part: [f64; 4],
    pub room: (f64, f64),
    pub shows_way: bool,
    pub shows_walls: bool,
}

/// What a file was given as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    Maze,
    Shape,
    /// A book's own.
    Picture,
    Font,
    /// It was dropped or pasted.
    Either,
}

/// A recipe on its way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecipeLink {
    pub link: String,
    /// No link says which sides were picked for the user, yet a refusal must not blame those on them.
    fitted: [bool; 2],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Report {
    /// Every other report is an order's last.
    Progress {
        doing: u16,
        permille: u16,
    },
    Failed(Failure),
    /// Its bytes come beside the report.
    File {
        name: String,
        /// What only the making of it has shown.
        warning: Option<String>,
    },
    /// A PNG for the players' window, as a data address.
    Table(String),
    Book(Contents),
    /// A book's own picture or font, by the name that a link gives it, and whether the browser has stored it.
    Attached(String, bool),
    /// Beside the report come the pixels, as RGBA.
    Pages,
    /// Its pixels come beside the report too.
    Sheet {
        width: u32,
        height: u32,
        pages: usize,
    },
    /// For each format its size, or why it cannot be had, in the page's words.
    Sizes(Vec<String>),
    /// A PNG comes beside the report, and the page's layer puts the address of that here.
    Thumbnail(String),
    Opened {
        link: String,
        name: Option<String>,
        understood: Option<String>,
        /// Changes to one of our files that were left out.
        dropped: Option<String>,
        is_a_dungeon: bool,
        is_a_trace: bool,
        /// Whether the browser took the pictures and font that came in it.
        are_files_stored: bool,
    },
    /// What came of someone's maze in text, which may be a refusal, with the text itself unless it is long.
    Text {
        text: Option<String>,
        outcome: Box<Report>,
    },
    /// A picture of a maze, of this size.
    Source((u32, u32)),
    /// Its pixels come beside the report, even if the picture was refused.
    Review {
        width: u32,
        height: u32,
        outcome: std::result::Result<Findings, Failure>,
    },
    /// As `mask` is written in a link.
    Shape(String),
    /// The browser has to decode it.
    Picture,
}

/// An error in the page's words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Failure {
    message: String,
    setting: Option<String>,
    is_bad_input: bool,
}

impl Failure {
    pub fn of(error: &Error, recipe: Option<&Recipe>, language: Language) -> Self {
        let phrase =
            recipe.map_or_else(|| in_page_words(&error.phrase), |recipe| recipe.labelled(&error.phrase));
        Self {
            message: language.say(phrase),
            setting: error.setting().map(Into::into),
            is_bad_input: error.is_bad_input(),
        }
    }
}

impl From<Failure> for Error {
    fn from(Failure { message, setting, is_bad_input }: Failure) -> Self {
        let phrase = Text::Verbatim.with("text", message);
        match setting.as_deref().and_then(crate::make::recipe::Name::named) {
            Some(name) => Self::of(name, phrase),
            None if is_bad_input => Self::input(phrase),
            None => Self::failed(phrase),
        }
    }
}

/// What a picture was read as. Places and lengths are in its pixels.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Findings {
    pub understood: String,
    /// Of its maze, if it has a square grid.
    pub link: Option<String>,
    pub ends: [Option<(f64, f64)>; 2],
    pub has_way: bool,
    pub is_in_doubt: bool,
    pub passage: f64,
    pub threshold: u8,
}

/// What the page needs to know of a book.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Contents {
    pub pages: Vec<PageSummary>,
    pub puzzles: Vec<PuzzleSummary>,
    pub cover_fingerprint: u64,
    /// What its maker should know before printing it, in the page's words.
    pub findings: Vec<(Option<Place>, String)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PageSummary {
    /// Of the entries of the book's list that are on it.
    pub ids: Vec<u32>,
    /// The indices of the puzzles or answers on it.
    pub puzzles: Range<usize>,
    /// It changes when the page's picture does.
    pub fingerprint: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PuzzleSummary {
    pub id: u32,
    pub link: String,
    pub heading: Option<String>,
    pub effort: u32,
    /// Which of its pack's stories it has.
    pub scene: Option<u32>,
    /// Whether a seed gave its walls, so that another can.
    pub can_be_rolled: bool,
    pub can_be_easier: bool,
}

impl Order {
    /// The visitor's file whose bytes come beside it: all of them, or the head of one that is past the limit.
    pub fn file(&self) -> Option<u32> {
        match *self {
            Self::ReadFile(FileToRead { id: file, .. })
            | Self::Review { file, .. }
            | Self::DrawWay { file, .. } => Some(file),
            Self::Export { .. }
            | Self::MakeBook(_)
            | Self::DrawPages { .. }
            | Self::PageThumbnail(..)
            | Self::SaveProject { .. }
            | Self::DrawSheet { .. }
            | Self::DrawTable { .. }
            | Self::Measure(_)
            | Self::Thumbnail(_) => None,
        }
    }
}

/// With the labels that a maze's settings have, for a message that has no recipe.
pub(crate) fn in_page_words(phrase: &Phrase) -> Phrase {
    phrase.labelled(&|Setting(name)| Value::Label(Label { family: "options", name }))
}

impl RecipeLink {
    /// A file that has words has them in the page's language.
    pub fn of(recipe: &Recipe, format: Format, language: Language) -> Self {
        let lang = format.has_words(recipe).then_some(language);
        Self {
            link: Request { lang, ..recipe.request().clone() }.link(Affects::Visit),
            fitted: [recipe.request().fitted.width, recipe.request().fitted.height],
        }
    }

    pub fn recipe(&self) -> Result<Recipe> {
        let [width, height] = self.fitted;
        Recipe::from_link(&self.link)?.changed(|request| request.fitted = Fitted { width, height })
    }
}

impl Report {
    pub fn of_progress(Progress { doing, share }: Progress) -> Self {
        Self::Progress { doing: doing as u16, permille: (share * 1000.0) as u16 }
    }

    pub fn of_error(error: &Error, recipe: Option<&Recipe>, language: Language) -> Self {
        Self::Failed(Failure::of(error, recipe, language))
    }

    pub fn progress(&self) -> Option<Progress> {
        let Self::Progress { doing, permille } = *self else { return None };
        Some(Progress { doing: *Text::ALL.get(usize::from(doing))?, share: f64::from(permille) / 1000.0 })
    }

    /// The report, unless it is of a failure.
    pub fn checked(self) -> Result<Self> {
        if let Self::Failed(failure) = self { Err(failure.into()) } else { Ok(self) }
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("orders and reports are plain data")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
