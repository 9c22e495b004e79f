//! The one error type, and the wording that its messages share.

/// Why a recipe could not be read, made or written. Its text is meant for people.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    setting: Option<&'static str>,
    message: String,
    bad_input: bool,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Bad input that one setting can mend. The message should name that setting.
    pub(crate) fn of(setting: &'static str, message: impl Into<String>) -> Self {
        Self { setting: Some(setting), ..Self::input(message) }
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self { setting: None, message: message.into(), bad_input: true }
    }

    /// A read, a write or an allocation failed.
    pub(crate) fn failed(cause: impl ToString) -> Self {
        Self { setting: None, message: cause.to_string(), bad_input: false }
    }

    /// Names the file that the problem was found in.
    pub(crate) fn in_file(self, name: &str) -> Self {
        Self { message: format!("{name}: {}", self.message), ..self }
    }

    /// The recipe name whose value is at fault, if there is one.
    pub fn setting(&self) -> Option<&str> {
        self.setting
    }

    /// True when the input must change; false when a read, a write or an allocation failed.
    pub fn is_bad_input(&self) -> bool {
        self.bad_input
    }
}

impl From<std::io::Error> for Error {
    fn from(cause: std::io::Error) -> Self {
        Self::failed(cause)
    }
}

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: impl Into<u64>) -> String {
    let mut text = number.into().to_string();
    for comma in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(comma, ',');
    }
    text
}

/// Someone's text in quotes, cut short and free of control characters.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    let more = if text.chars().nth(40).is_some() { "…" } else { "" };
    format!("\"{shown}{more}\"")
}

/// `a, b or c`.
pub(crate) fn either(words: &[&str]) -> String {
    match words {
        [most @ .., last] if !most.is_empty() => format!("{} or {last}", most.join(", ")),
        _ => words.concat(),
    }
}
