//! The languages. English is in the code, and each other one is a file in www/lang that gives a line for each English one.
//!
//! Words are rendered in the language that the thread is speaking. That is English until the page or the command says
//! otherwise, and for the time that a file is being made it is the language of its recipe.

use crate::keyword::{Keyword, keywords, names};
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::pin::pin;
use std::sync::OnceLock;

keywords! {
    /// Each is labelled in itself.
    Language { English("en", "English"), Icelandic("is", "Íslenska"), Spanish("es", "Español") }
}

names! {
    /// A part of a language's file, by its heading. The same English may be put differently in each.
    Part {
        Numbers = "[numbers]",
        /// The catalogue.
        Messages = "[messages]",
        /// Of options and keywords.
        Labels = "[labels]",
        /// The fixed words of index.html and failure.js.
        Page = "[page]",
    }
}

/// For each part, the translations by their English.
pub(crate) struct Phrasebook([FxHashMap<&'static str, &'static str>; Part::ALL.len()]);

static PHRASEBOOKS: [OnceLock<Phrasebook>; Language::ALL.len()] =
    [const { OnceLock::new() }; Language::ALL.len()];

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

impl Phrasebook {
    /// A line of English begins at the margin, and its translation follows on an indented one.
    fn read(file: &'static str) -> Self {
        let (mut book, mut part, mut english) = (Self(Default::default()), Part::Numbers, "");
        for line in file.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty()) {
            match Part::named(line) {
                Some(next) => part = next,
                None if line.starts_with([' ', '\t']) => {
                    _ = book.0[part as usize].insert(english, line.trim())
                }
                None => english = line.trim_end(),
            }
        }
        book
    }

    pub fn part(&self, part: Part) -> &FxHashMap<&'static str, &'static str> {
        &self.0[part as usize]
    }
}

impl Language {
    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    pub fn speak(self) {
        SPOKEN.set(self);
    }

    /// Speaks this language during each slice of some work, and the earlier one between them.
    pub async fn during<T>(self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        std::future::poll_fn(|context| {
            let earlier = SPOKEN.replace(self);
            let state = work.as_mut().poll(context);
            earlier.speak();
            state
        })
        .await
    }

    /// By a tag such as `es-MX`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        Self::named(tag.split(['-', '_']).next()?)
    }

    /// The page is given a file when it is first needed, and every other program carries them.
    pub fn phrasebook(self) -> Option<&'static Phrasebook> {
        #[cfg(not(all(target_arch = "wasm32", feature = "page", not(feature = "engine"))))]
        match self {
            Self::English => {}
            Self::Icelandic => self.read(include_str!("../../www/lang/is.txt")),
            Self::Spanish => self.read(include_str!("../../www/lang/es.txt")),
        }
        PHRASEBOOKS[self as usize].get()
    }

    fn read(self, file: &'static str) {
        PHRASEBOOKS[self as usize].get_or_init(|| Phrasebook::read(file));
    }

    /// Some hosts answer for a missing file with a page, so only what begins with a comment is taken.
    pub fn install(self, bytes: &'static [u8]) {
        if let Ok(file) = std::str::from_utf8(bytes)
            && file.starts_with('#')
        {
            self.read(file);
        }
    }

    pub fn is_at_hand(self) -> bool {
        self == Self::English || self.phrasebook().is_some()
    }

    fn find(self, part: Part, english: &str) -> Option<&'static str> {
        self.phrasebook()?.part(part).get(english).copied()
    }

    /// What it has no line for stays as it is.
    pub fn translate(self, part: Part, english: &str) -> &str {
        self.find(part, english).unwrap_or(english)
    }

    pub fn is_singular(self, number: u64) -> bool {
        match self.find(Part::Numbers, "singular") {
            Some("1, 21, 31 and so on, but not 11") => number % 10 == 1 && number % 100 != 11,
            _ => number == 1,
        }
    }

    pub fn group_mark(self) -> &'static str {
        self.find(Part::Numbers, "between thousands").unwrap_or(",")
    }

    pub fn decimal_mark(self) -> &'static str {
        self.find(Part::Numbers, "before decimals").unwrap_or(".")
    }

    /// Shorter numbers are written without a mark between their thousands.
    pub fn fewest_grouped_digits(self) -> usize {
        self.find(Part::Numbers, "fewest digits that are grouped")
            .and_then(|digits| digits.parse().ok())
            .unwrap_or(4)
    }
}
