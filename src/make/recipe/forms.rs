//! The common forms that a value takes: how it is read from what people type, and how a link writes it.

use super::Kind;
use crate::base::colour::Colour;
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::words::{Phrase, Text, Value};

/// The kind of control that suits a value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Choice(Vec<Choice>),
    Number,
    Decimal,
    Text,
    /// Text in which a line break means something.
    Lines,
    Colour,
    Switch,
    File,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub value: String,
    pub label: Value,
}

impl Choice {
    pub fn of(keyword: impl Keyword) -> Self {
        Self { value: keyword.name().into(), label: Value::label(keyword) }
    }
}

impl Input {
    pub fn among<K: Keyword>() -> Self {
        Self::Choice(K::ALL.iter().copied().map(Choice::of).collect())
    }
}

pub(super) trait Form<T> {
    /// `text` is trimmed, and not empty.
    fn read(&self, text: &str, kind: Kind) -> Result<T>;

    fn write(&self, value: &T) -> String;

    fn input(&self) -> Input;

    /// Whether the text asks for no value at all.
    fn is_blank(&self, text: &str) -> bool {
        text.is_empty()
    }
}

/// Leaves `value` as it is if the text is refused.
pub(super) fn read<T>(form: &dyn Form<T>, text: &str, kind: Kind, value: &mut Option<T>) -> Result<()> {
    let text = text.trim();
    *value = if form.is_blank(text) { None } else { Some(form.read(text, kind)?) };
    Ok(())
}

pub(super) fn must_be(allowed: impl Into<Value>, text: &str) -> Error {
    Error::input(Text::MustBe.with("allowed", allowed).with("given", Value::quoted(text)))
}

/// A whole number, from the first to the second.
pub(super) struct Number(pub u32, pub u32);

impl Form<u32> for Number {
    fn read(&self, text: &str, _: Kind) -> Result<u32> {
        let Self(least, most) = *self;
        whole_number(text)
            .filter(|number| (least..=most).contains(number))
            .ok_or_else(|| must_be(Text::AWholeNumber.with("least", least).with("most", most), text))
    }

    fn write(&self, number: &u32) -> String {
        number.to_string()
    }

    fn input(&self) -> Input {
        Input::Number
    }
}

/// One of a few numbers.
pub(super) struct Among(pub &'static [u32]);

impl Form<u32> for Among {
    fn read(&self, text: &str, _: Kind) -> Result<u32> {
        whole_number(text)
            .filter(|number| self.0.contains(number))
            .ok_or_else(|| must_be(Phrase::either(self.0.iter().copied()), text))
    }

    fn write(&self, number: &u32) -> String {
        number.to_string()
    }

    fn input(&self) -> Input {
        let choice = |number: &u32| Choice { value: number.to_string(), label: (*number).into() };
        Input::Choice(self.0.iter().map(choice).collect())
    }
}

/// Any of a type's keywords.
pub(super) struct OneOf;

impl<K: Keyword> Form<K> for OneOf {
    fn read(&self, text: &str, _: Kind) -> Result<K> {
        keyword(text).ok_or_else(|| must_be(Phrase::either(K::names()), text))
    }

    fn write(&self, keyword: &K) -> String {
        keyword.name().into()
    }

    fn input(&self) -> Input {
        Input::among::<K>()
    }
}

pub(super) struct Switch;

impl Form<bool> for Switch {
    fn read(&self, text: &str, _: Kind) -> Result<bool> {
        match &*text.to_ascii_lowercase() {
            "1" | "true" | "yes" | "on" => Ok(true),
            "0" | "false" | "no" | "off" => Ok(false),
            _ => Err(must_be(Phrase::either(["1", "0"]), text)),
        }
    }

    fn write(&self, is_on: &bool) -> String {
        u8::from(*is_on).to_string()
    }

    fn input(&self) -> Input {
        Input::Switch
    }
}

/// Someone's own words, kept as typed, up to this many characters.
pub(super) struct Words(pub usize);

impl Form<String> for Words {
    fn read(&self, text: &str, _: Kind) -> Result<String> {
        if text.chars().count() > self.0 {
            return Err(Error::input(Text::TooLong.with("most", self.0)));
        }
        Ok(text.into())
    }

    fn write(&self, words: &String) -> String {
        words.clone()
    }

    fn input(&self) -> Input {
        Input::Text
    }
}

pub(super) enum ColourForm {
    Opaque,
    OrClear,
}

impl Form<Colour> for ColourForm {
    fn read(&self, text: &str, _: Kind) -> Result<Colour> {
        match (Colour::parse(&text.to_ascii_lowercase()), self) {
            (Some(colour), Self::OrClear) => Ok(colour),
            (Some(colour), Self::Opaque) if !colour.is_clear() => Ok(colour),
            (_, Self::Opaque) => Err(must_be(Text::AColour, text)),
            (None, Self::OrClear) => Err(must_be(Text::AColourOrClear, text)),
        }
    }

    fn write(&self, colour: &Colour) -> String {
        if colour.is_clear() { "transparent".into() } else { colour.hex()[1..].into() }
    }

    fn input(&self) -> Input {
        Input::Colour
    }
}

/// Takes spaces and underscores for hyphens.
pub(super) fn keyword<K: Keyword>(text: &str) -> Option<K> {
    K::named(
        &text
            .trim()
            .to_ascii_lowercase()
            .replace([' ', '_'], "-")
            .replace("a*", "a-star")
            .replace("astar", "a-star"),
    )
}

/// From 1, for a field of the page that is no option.
#[cfg(any(test, feature = "page"))]
pub(crate) fn whole_number_in(text: &str, most: u32) -> Result<u32> {
    whole_number(text)
        .filter(|number| (1..=most).contains(number))
        .ok_or_else(|| Error::input(Text::NumberUpTo.with("most", most)))
}

/// Takes `10,000`, `10 000`, `30.0`, `25%` and `12px`.
pub(super) fn whole_number(text: &str) -> Option<u32> {
    let text = text.to_ascii_lowercase();
    let text = text.trim().trim_end_matches('%').trim_end_matches("px").trim_end();
    let text = text.strip_suffix(".0").unwrap_or(text);
    let is_mark = |mark: char| ",_ \u{a0}\u{202f}".contains(mark);
    let groups: Vec<&str> = text.split(is_mark).collect();
    if groups[0].is_empty() || groups[1..].iter().any(|group| group.len() != 3) {
        return None;
    }
    groups.concat().parse().ok()
}
