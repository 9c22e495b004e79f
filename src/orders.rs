//! What the page asks of the engine, and what it hears back. The two are separate modules, built together.

use crate::error::{Error, Result};
use crate::export::Format;
use crate::recipe::{Affects, Fitted, Recipe, Request};
use crate::words::{Language, Text};
use crate::work::Progress;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Order {
    Export {
        recipe: Wanted,
        format: String,
    },
    MakeBook(Wanted),
    DrawPages {
        book: Wanted,
        pages: Range<usize>,
        width: u32,
        height: u32,
    },
    /// Its bytes come beside the order: all of them, or the head of a file that is past the limit.
    ReadFile {
        name: String,
        size: u64,
        purpose: Purpose,
    },
}

/// What a file was given as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    Maze,
    Shape,
    /// It was dropped or pasted.
    Either,
}

/// A recipe on its way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wanted {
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
    /// In the page's words.
    Failed {
        message: String,
        setting: Option<String>,
        is_bad_input: bool,
    },
    /// Its bytes come beside the report.
    File {
        name: String,
    },
    Book(Contents),
    /// Beside the report come the pixels of each page, as RGBA.
    Pages,
    Opened {
        link: String,
        understood: Option<String>,
    },
    /// As `mask` is written in a link.
    Shape(String),
    /// The browser has to decode it.
    Picture,
}

/// What the page needs to know of a book.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Contents {
    /// The indices of the puzzles or answers on each page.
    pub pages: Vec<Range<usize>>,
    pub puzzle_links: Vec<String>,
    /// For its maker, in the page's words.
    pub notes: Vec<String>,
}

impl Wanted {
    /// A file that has words has them in the page's language.
    pub fn of(recipe: &Recipe, format: Format) -> Self {
        let lang = format.has_words(recipe).then(Language::spoken);
        Self {
            link: Request { lang, ..recipe.request.clone() }.link(Affects::Visit),
            fitted: [recipe.request.fitted.width, recipe.request.fitted.height],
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

    pub fn of_error(error: &Error, recipe: Option<&Recipe>) -> Self {
        let message = recipe.map_or_else(|| error.to_string(), |recipe| recipe.labelled(&error.phrase));
        Self::Failed { message, setting: error.setting().map(Into::into), is_bad_input: error.is_bad_input() }
    }

    pub fn progress(&self) -> Option<Progress> {
        let Self::Progress { doing, permille } = *self else { return None };
        Some(Progress { doing: *Text::ALL.get(usize::from(doing))?, share: f64::from(permille) / 1000.0 })
    }

    /// The report, unless it is of a failure.
    pub fn checked(self) -> Result<Self> {
        let Self::Failed { message, setting, is_bad_input } = self else { return Ok(self) };
        let phrase = Text::Verbatim.with("text", message);
        Err(match setting.as_deref().and_then(crate::recipe::Name::named) {
            Some(name) => Error::of(name, phrase),
            None if is_bad_input => Error::input(phrase),
            None => Error::failed(phrase),
        })
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("orders and reports are plain data")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
