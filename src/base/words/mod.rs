//! Messages as data: an id from www/lang/en.ftl and the values that fill it, put into words only at the edge.
//!
//! Logic may compare ids, never wording. The command calls a setting by its name, and the page by its label.

#[cfg_attr(data_only, path = "host_bundle.rs")]
mod bundle;
mod language;

pub(crate) use language::Language;

use crate::base::keyword::Keyword;
use std::sync::LazyLock;

macro_rules! texts {
    ($($variant:ident,)*) => {
        /// The id of a message.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Text {
            $($variant),*
        }

        impl Text {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/texts.rs"));

impl Text {
    /// It is found in the English file as build.rs finds it, so that the page's module need not carry each id twice.
    pub fn id(self) -> &'static str {
        static IDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
            let lines = language::ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
            lines.filter_map(|line| Some(line.split_once(" = ")?.0)).collect()
        });
        IDS[self as usize]
    }
}

impl std::fmt::Debug for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.id())
    }
}

/// Where the label of an option or a keyword is: a message, and one of its attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub family: &'static str,
    pub name: &'static str,
}

impl Label {
    fn of<K: Keyword>(keyword: K) -> Self {
        Self { family: K::LABELS, name: keyword.name() }
    }

    pub fn exists(self) -> bool {
        Language::English.find(self.family, Some(self.name), &[]).is_some()
    }
}

/// A recipe name, or `format`, as a message mentions it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setting(pub &'static str);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(u64),
    /// The same in every language, such as a file's name.
    Verbatim(String),
    Setting(Setting),
    /// Its name for the command, and its label for the page.
    Keyword(Label),
    /// What the page calls a keyword, wherever the message is shown.
    Label(Label),
    /// A keyword in the middle of a sentence: its name, or in another language its label.
    Word(Label),
    /// With a point.
    Decimal(String),
    /// A label in the middle of a sentence, which a unit after a comma would break.
    UpToComma(Box<Value>),
    Phrase(Phrase),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub text: Text,
    values: Vec<(&'static str, Value)>,
}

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

    /// The same for the page, where settings and keywords go by their labels.
    pub fn labelled(&self, label_of: &dyn Fn(Setting) -> Value) -> Self {
        let labelled = |value: &Value| match value {
            Value::Setting(setting) => Value::UpToComma(Box::new(label_of(*setting))),
            Value::Keyword(label) => Value::Label(*label),
            Value::Phrase(phrase) => phrase.labelled(label_of).into(),
            other => other.clone(),
        };
        Self {
            text: self.text,
            values: self.values.iter().map(|(name, value)| (*name, labelled(value))).collect(),
        }
    }

    /// For what is part of a result, which no language may change.
    pub fn in_english(&self) -> String {
        Language::English.say(self.clone())
    }
}

impl From<Text> for Phrase {
    fn from(text: Text) -> Self {
        Self { text, values: Vec::new() }
    }
}

impl Value {
    pub fn keyword(keyword: impl Keyword) -> Self {
        Self::Keyword(Label::of(keyword))
    }

    pub fn label(keyword: impl Keyword) -> Self {
        Self::Label(Label::of(keyword))
    }

    pub fn word(keyword: impl Keyword) -> Self {
        Self::Word(Label::of(keyword))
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
