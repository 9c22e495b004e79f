//! Turns the text of settings into values, and rewrites it in the one form that links use.

use super::Settings;
use crate::colour::Colour;
use crate::error::{Error, Result, either, grouped, quoted};
use crate::keyword::Keyword;
use std::ops::RangeInclusive;

pub(super) struct Reader(pub Settings);

impl Reader {
    /// Reads a value, lower-cased, with `parse`, which gives the value and its proper spelling.
    pub fn parsed<T>(
        &mut self,
        name: &'static str,
        allowed: impl FnOnce() -> String,
        parse: impl FnOnce(&str) -> Option<(T, String)>,
    ) -> Result<Option<T>> {
        let Some(text) = self.0.get(name) else { return Ok(None) };
        let (value, spelling) = parse(&text.to_ascii_lowercase())
            .ok_or_else(|| Error::of(name, format!("{name} must be {}, not {}.", allowed(), quoted(text))))?;
        self.0.set(name, &spelling);
        Ok(Some(value))
    }

    /// Leaves a default out of the link.
    fn or<T: PartialEq>(&mut self, name: &str, value: Option<T>, default: T) -> T {
        value.filter(|value| *value != default).unwrap_or_else(|| {
            self.0.set(name, "");
            default
        })
    }

    pub fn number(&mut self, name: &'static str, range: RangeInclusive<u32>) -> Result<Option<u32>> {
        let allowed =
            || format!("a whole number from {} to {}", grouped(*range.start()), grouped(*range.end()));
        self.parsed(name, allowed, |text| {
            whole_number(text).filter(|n| range.contains(n)).map(|n| (n, n.to_string()))
        })
    }

    pub fn number_or(&mut self, name: &'static str, range: RangeInclusive<u32>, default: u32) -> Result<u32> {
        let number = self.number(name, range)?;
        Ok(self.or(name, number, default))
    }

    pub fn keyword_or<K: Keyword + PartialEq>(&mut self, name: &'static str, default: K) -> Result<K> {
        let value = self.parsed(
            name,
            || either(&K::names()),
            |text| keyword::<K>(text).map(|k| (k, k.name().into())),
        )?;
        Ok(self.or(name, value, default))
    }

    pub fn keyword<K: Keyword + PartialEq + Default>(&mut self, name: &'static str) -> Result<K> {
        self.keyword_or(name, K::default())
    }

    pub fn switch(&mut self, name: &'static str, default: bool) -> Result<bool> {
        let value = self.parsed(
            name,
            || "1 or 0".into(),
            |text| match text {
                "1" | "true" | "yes" | "on" => Some((true, "1".into())),
                "0" | "false" | "no" | "off" => Some((false, "0".into())),
                _ => None,
            },
        )?;
        Ok(self.or(name, value, default))
    }

    /// Someone's own words, kept as typed.
    pub fn text(&self, name: &'static str, longest: usize) -> Result<Option<String>> {
        match self.0.get(name) {
            Some(text) if text.chars().count() > longest => {
                Err(Error::of(name, format!("{name} must be at most {longest} characters long.")))
            }
            text => Ok(text.map(str::to_owned)),
        }
    }

    pub fn colour(&mut self, name: &'static str, may_be_clear: bool) -> Result<Option<Colour>> {
        let allowed =
            || format!("a colour such as 1a2b3c{}", if may_be_clear { ", or transparent" } else { "" });
        self.parsed(name, allowed, |text| {
            let colour = Colour::parse(text).filter(|colour| may_be_clear || !colour.is_clear())?;
            Some((colour, if colour.is_clear() { "transparent".into() } else { colour.hex()[1..].into() }))
        })
    }
}

/// Takes spaces and underscores for hyphens.
pub(super) fn keyword<K: Keyword>(text: &str) -> Option<K> {
    K::named(&text.trim().replace([' ', '_'], "-").replace("a*", "a-star"))
}

/// Takes `10,000`, `10 000`, `30.0`, `25%` and `12px`, but not `1.000`, which has two meanings.
pub(super) fn whole_number(text: &str) -> Option<u32> {
    let text = text.trim().trim_end_matches('%').trim_end_matches("px").trim_end();
    let text = text.strip_suffix(".0").unwrap_or(text);
    let groups: Vec<&str> = text.split([',', '_', ' ', '\u{a0}', '\u{202f}']).collect();
    (!groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3))
        .then(|| groups.concat().parse().ok())?
}
