//! The languages, each a Fluent file in www/lang. Whoever puts a message into words says in which.

use super::bundle::Bundle;
use super::{Label, Phrase, Setting, Value};
use crate::base::case::uncapitalised;
use crate::base::keyword::{Keyword, keywords};

use std::sync::OnceLock;

keywords! {
    Language in "languages" { English = "en", Icelandic = "is", Spanish = "es" }
}

struct Catalogue {
    bundle: Bundle,
    between_thousands: String,
    before_decimals: String,
    /// Shorter numbers are written without a mark between their thousands.
    fewest_digits_grouped: usize,
}

static CATALOGUES: [OnceLock<Option<Catalogue>>; Language::ALL.len()] =
    [const { OnceLock::new() }; Language::ALL.len()];

impl Catalogue {
    fn read(language: Language, file: &str) -> Option<Self> {
        let bundle = Bundle::read(language.name(), file)?;
        let mark = |name| bundle.format("numbers", Some(name), &[]);
        Some(Self {
            between_thousands: mark("between-thousands")?,
            before_decimals: mark("before-decimals")?,
            fewest_digits_grouped: mark("fewest-digits-grouped")?.parse().ok()?,
            bundle,
        })
    }

    fn grouped(&self, number: u64) -> String {
        let mut text = number.to_string();
        if text.len() >= self.fewest_digits_grouped {
            for place in (1..text.len()).rev().skip(2).step_by(3) {
                text.insert_str(place, &self.between_thousands);
            }
        }
        text
    }
}

pub(super) static ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

impl Language {
    /// By a tag such as `es-MX`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        Self::named(tag.split(['-', '_']).next()?)
    }

    /// The page is given all but English when they are first needed, and `volund/core` never is. The other programs carry them.
    fn carried_file(self) -> Option<&'static str> {
        match self {
            Self::English => Some(ENGLISH),
            _ if cfg!(all(target_arch = "wasm32", feature = "page", not(feature = "engine"))) => None,
            _ if cfg!(data_only) => None,
            Self::Icelandic => Some(include_str!("../../../www/lang/is.ftl")),
            Self::Spanish => Some(include_str!("../../../www/lang/es.ftl")),
        }
    }

    fn catalogue(self) -> Option<&'static Catalogue> {
        let kept = &CATALOGUES[self as usize];
        match self.carried_file() {
            Some(file) => kept.get_or_init(|| Catalogue::read(self, file)).as_ref(),
            None => kept.get()?.as_ref(),
        }
    }

    /// Some hosts answer for a missing file with a page, which is not taken.
    pub fn install(self, bytes: &[u8]) {
        if let Some(catalogue) = Catalogue::read(self, &String::from_utf8_lossy(bytes)) {
            CATALOGUES[self as usize].get_or_init(|| Some(catalogue));
        }
    }

    pub fn is_at_hand(self) -> bool {
        self.catalogue().is_some()
    }

    /// Its own words for a message or a label, if it has any.
    pub fn find(self, id: &str, attribute: Option<&str>, values: &[(&str, String)]) -> Option<String> {
        self.catalogue()?.bundle.format(id, attribute, values)
    }

    pub fn say(self, words: impl Into<Value>) -> String {
        self.render(&words.into())
    }

    fn render(self, value: &Value) -> String {
        let catalogue = || self.catalogue().or(Self::English.catalogue()).expect("English is carried");
        let look_up = |id, attribute, values: &[(&str, String)]| {
            self.find(id, attribute, values)
                .or_else(|| Self::English.find(id, attribute, values))
                .unwrap_or_default()
        };
        match value {
            Value::Verbatim(text) => text.clone(),
            Value::Number(number) => catalogue().grouped(*number),
            Value::Decimal(number) => number.replace('.', &catalogue().before_decimals),
            Value::Setting(Setting(name)) | Value::Keyword(Label { name, .. }) => (*name).into(),
            Value::Word(label) if self == Self::English => label.name.into(),
            Value::Word(label) => uncapitalised(&self.render(&Value::Label(*label))),
            Value::Label(Label { family, name }) => look_up(family, Some(name), &[]),
            Value::UpToComma(label) => self.render(label).split(',').take(1).collect(),
            Value::Phrase(Phrase { text, values }) => {
                let values = Vec::from_iter(values.iter().map(|(name, value)| (*name, self.render(value))));
                look_up(text.id(), None, &values)
            }
        }
    }

    /// A number as someone typed it who groups thousands as this language does, with commas for those marks.
    pub fn regrouped(self, typed: &str) -> String {
        let mark = self.catalogue().map_or(",", |catalogue| &catalogue.between_thousands);
        let groups = Vec::from_iter(typed.trim().split(mark));
        if groups[1..].iter().all(|group| group.len() == 3) { groups.join(",") } else { typed.into() }
    }
}
