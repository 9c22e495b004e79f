//! Messages as data: an id from the catalogue and the values that fill it, put into words only at the edge.
//!
//! Logic may compare ids, never wording. The command calls a setting by its name, and the page by its label.

mod catalogue;
mod language;

pub(crate) use catalogue::Text;
pub(crate) use language::{Language, Part};

use crate::keyword::Keyword;
use std::fmt;

/// A recipe name, or `format`, as a message mentions it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setting(pub &'static str);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(u64),
    /// The same in every language, such as a file's name.
    Verbatim(String),
    Setting(Setting),
    Keyword {
        name: &'static str,
        label: &'static str,
    },
    /// What the page calls a keyword, wherever the message is shown.
    Label(&'static str),
    /// A keyword in the middle of a sentence: its name, or in another language its label.
    Word {
        name: &'static str,
        label: &'static str,
    },
    /// With a point.
    Decimal(String),
    Phrase(Phrase),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub text: Text,
    values: Vec<(&'static str, Value)>,
}

/// Gives the label that a setting has in the page.
pub(crate) type Labels<'a> = &'a dyn Fn(Setting) -> String;

impl Text {
    pub fn with(self, placeholder: &'static str, value: impl Into<Value>) -> Phrase {
        Phrase::from(self).with(placeholder, value)
    }
}

impl Phrase {
    pub fn with(mut self, placeholder: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((placeholder, value.into()));
        self
    }

    /// The same values in another text.
    pub fn reworded(self, text: Text) -> Self {
        Self { text, ..self }
    }

    /// The setting that it is about.
    pub fn setting(&self) -> Option<Setting> {
        self.values.iter().find_map(|(name, value)| match value {
            Value::Setting(setting) if *name == "setting" => Some(*setting),
            _ => None,
        })
    }

    /// `a, b or c`.
    pub fn either<V: Into<Value>>(choices: impl IntoIterator<Item = V>) -> Self {
        let mut choices: Vec<Value> = choices.into_iter().map(Into::into).collect();
        let last = choices.pop().expect("a list has a last choice");
        match Self::joined(Text::Comma, choices) {
            Some(others) => Text::Or.with("first", others).with("second", last),
            None => Text::Verbatim.with("text", last),
        }
    }

    /// Parts strung together by a text that has a `first` and a `second`.
    pub fn joined<V: Into<Value>>(joint: Text, parts: impl IntoIterator<Item = V>) -> Option<Self> {
        let parts = parts.into_iter().map(|part| Text::Verbatim.with("text", part));
        parts.reduce(|first, second| joint.with("first", first).with("second", second))
    }

    /// The words for the page, where settings and keywords go by their labels.
    pub fn labelled(&self, labels: Labels) -> String {
        self.render(Some(labels))
    }

    /// For what is part of a result, which no language may change.
    pub fn in_english(&self) -> String {
        let spoken = Language::spoken();
        Language::English.speak();
        let words = self.to_string();
        spoken.speak();
        words
    }

    fn render(&self, labels: Option<Labels>) -> String {
        let (mut words, mut template) =
            (String::new(), Language::spoken().translate(Part::Messages, self.text.english()));
        while let Some((before, rest)) = template.split_once('{') {
            let (placeholder, after) = rest.split_once('}').expect("the catalogue closes its braces");
            words += before;
            words += &self.fill(placeholder, labels);
            template = after;
        }
        words + template
    }

    fn fill(&self, placeholder: &str, labels: Option<Labels>) -> String {
        let (name, forms) = placeholder.split_once('|').unwrap_or((placeholder, ""));
        let Some((_, value)) = self.values.iter().rfind(|(known, _)| *known == name) else {
            debug_assert!(false, "{:?} lacks a value for {name}", self.text);
            return String::new();
        };
        if let Some((singular, plural)) = forms.split_once('|') {
            return if matches!(*value, Value::Number(number) if Language::spoken().is_singular(number)) {
                singular
            } else {
                plural
            }
            .into();
        }
        match (value, labels) {
            (Value::Number(number), _) => grouped(*number),
            (Value::Verbatim(text), _) => text.clone(),
            (Value::Decimal(number), _) => number.replace('.', Language::spoken().decimal_mark()),
            (Value::Word { name, .. }, _) if Language::spoken() == Language::English => (*name).into(),
            (Value::Word { label: english, .. }, _) => uncapitalised(label(english)),
            (Value::Phrase(phrase), _) => phrase.render(labels),
            (Value::Setting(setting), Some(label_of)) => label_of(*setting),
            (Value::Label(english), _) | (Value::Keyword { label: english, .. }, Some(_)) => {
                label(english).into()
            }
            (Value::Setting(Setting(name)) | Value::Keyword { name, .. }, None) => (*name).into(),
        }
    }
}

/// The words for the command and the library.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(None))
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Phrase::from(*self).fmt(f)
    }
}

impl From<Text> for Phrase {
    fn from(text: Text) -> Self {
        Self { text, values: Vec::new() }
    }
}

impl Value {
    pub fn keyword(keyword: impl Keyword) -> Self {
        Self::Keyword { name: keyword.name(), label: keyword.label() }
    }

    pub fn label(keyword: impl Keyword) -> Self {
        Self::Label(keyword.label())
    }

    pub fn word(keyword: impl Keyword) -> Self {
        Self::Word { name: keyword.name(), label: keyword.label() }
    }

    pub fn symbol(symbol: char) -> Self {
        Self::quoted(&symbol.to_string())
    }

    /// Someone's text in quotes, cut short and free of control characters.
    pub fn quoted(text: &str) -> Self {
        let shown: String =
            text.chars().take(40).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
        let more = if text.chars().nth(40).is_some() { "…" } else { "" };
        Self::Verbatim(format!("\"{shown}{more}\""))
    }
}

macro_rules! values_from {
    ($($type:ty => $variant:ident),*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
values_from!(u32 => Number, u64 => Number, &str => Verbatim, String => Verbatim, Setting => Setting, Text => Phrase, Phrase => Phrase);

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Number(count as u64)
    }
}

/// The label of an option or a keyword, in the language that is spoken.
pub(crate) fn label(english: &str) -> &str {
    Language::spoken().translate(Part::Labels, english)
}

/// Full case folding would add its tables to the page, and in Latin-1 a capital is just 32 before its small letter.
fn uncapitalised(word: &str) -> String {
    let small = |letter: char| {
        if matches!(letter, 'A'..='Z' | 'À'..='Þ') { char::from(letter as u8 + 32) } else { letter }
    };
    word.chars().take(1).map(small).chain(word.chars().skip(1)).collect()
}

/// `1234567` as `1,234,567`, or as the language that is spoken has it.
pub(crate) fn grouped(number: impl Into<u64>) -> String {
    let (mut text, language) = (number.into().to_string(), Language::spoken());
    if text.len() >= language.fewest_grouped_digits() {
        for place in (1..text.len()).rev().skip(2).step_by(3) {
            text.insert_str(place, language.group_mark());
        }
    }
    text
}
