//! The one error type.

use crate::base::words::{Phrase, Setting, Text};

/// Why a recipe could not be read, made or written. Its text is meant for people.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", phrase.in_english())]
pub struct Error {
    setting: Option<Setting>,
    pub(crate) phrase: Phrase,
    bad_input: bool,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Bad input that one setting can mend. The message has it as `{setting}`.
    pub(crate) fn of(setting: impl Into<Setting>, phrase: impl Into<Phrase>) -> Self {
        Self::input(phrase).about(setting)
    }

    pub(crate) fn input(phrase: impl Into<Phrase>) -> Self {
        Self { setting: None, phrase: phrase.into(), bad_input: true }
    }

    /// A read, a write or an allocation failed.
    pub(crate) fn failed(phrase: impl Into<Phrase>) -> Self {
        Self { bad_input: false, ..Self::input(phrase) }
    }

    /// A failure in the words of the system or library that met it.
    pub(crate) fn foreign(cause: impl ToString) -> Self {
        Self::failed(Text::Verbatim.with("text", cause.to_string()))
    }

    /// Names the setting that bad input came from, for code that does not know of recipes.
    pub(crate) fn about(self, setting: impl Into<Setting>) -> Self {
        if !self.bad_input {
            return self;
        }
        let setting = setting.into();
        Self { setting: Some(setting), phrase: self.phrase.with("setting", setting), ..self }
    }

    /// The same error, with its message set inside another.
    pub(crate) fn reworded(self, around: impl FnOnce(Phrase) -> Phrase) -> Self {
        Self { phrase: around(self.phrase), ..self }
    }

    /// Names the file that the problem was found in.
    pub(crate) fn in_file(self, name: &str) -> Self {
        self.reworded(|problem| Text::InFile.with("file", name).with("problem", problem))
    }

    /// The recipe name whose value is at fault, if there is one.
    pub fn setting(&self) -> Option<&str> {
        self.setting.map(|Setting(name)| name)
    }

    /// True when the input must change; false when a read, a write or an allocation failed.
    pub fn is_bad_input(&self) -> bool {
        self.bad_input
    }
}

impl From<std::io::Error> for Error {
    fn from(cause: std::io::Error) -> Self {
        Self::foreign(cause)
    }
}
