//! A recipe as text: names and values, before anything is checked. To and from links.

use super::names::{self, Affects, NAMES, Name};
use crate::error::{Error, Result, grouped, quoted};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Room for the largest mask, with every pixel at random.
const LONGEST_LINK: usize = 1_000_000;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',');
/// What a sentence or a chat program leaves after a link.
const TRAILING: &[char] =
    &['.', ',', ';', ':', '!', '?', ')', ']', '}', '>', '"', '\'', '`', '*', '…', '”', '’', '»', '。'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// In the order of [`NAMES`]. Empty where there is no value.
    values: Vec<String>,
    pub warnings: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { values: vec![String::new(); NAMES.len()], warnings: Vec::new() }
    }
}

impl Settings {
    pub fn get(&self, name: &str) -> Option<&str> {
        Some(self.values[names::index_of(name)?].as_str()).filter(|value| !value.is_empty())
    }

    /// An empty value clears the setting. An unknown name leaves a warning.
    pub fn set(&mut self, name: &str, value: &str) {
        let name = name.trim().to_ascii_lowercase().replace('_', "-");
        match names::index_of(&name) {
            Some(index) => value.trim().clone_into(&mut self.values[index]),
            None if self.warnings.len() < 5 => {
                let nearest = names::nearest(&name, NAMES.iter().map(|known| known.name)).unwrap_or_default();
                self.warnings.push(format!(
                    "Ignored the unknown name {}. The nearest is \"{nearest}\".",
                    quoted(&name)
                ));
            }
            None => {}
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, &value.to_string());
        self
    }

    pub fn entries(&self) -> impl Iterator<Item = (&'static Name, &str)> {
        NAMES
            .iter()
            .zip(&self.values)
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| (name, value.as_str()))
    }

    pub fn retain(&mut self, keep: impl Fn(&Name) -> bool) {
        NAMES
            .iter()
            .zip(&mut self.values)
            .filter(|(name, _)| !keep(name))
            .for_each(|(_, value)| value.clear());
    }

    /// Reads a whole address or its fragment, as it comes out of a mail or a chat.
    pub fn from_link(link: &str) -> Result<Self> {
        if link.len() > LONGEST_LINK {
            return Err(Error::input(format!(
                "The link is too long. The limit is {} characters.",
                grouped(LONGEST_LINK as u64)
            )));
        }
        let link = link.replace(['\r', '\n', '\u{feff}', '\u{200b}'], "").replace("&amp;", "&");
        let mut fragment =
            fragment_of(link.trim().trim_start_matches(['<', '(', '[', '"', '\'', '`', '“'])).to_owned();
        if !fragment.contains('=') {
            // The whole link was encoded once more, separators and all.
            fragment = fragment_of(&percent_decode_str(&fragment).decode_utf8_lossy()).to_owned();
        }
        let mut settings = Self::default();
        for (name, value) in form_urlencoded::parse(fragment.trim_end_matches(TRAILING).as_bytes()) {
            let is_switch = names::index_of(&name).is_some_and(|index| NAMES[index].value.is_empty());
            settings.set(&name, if is_switch && value.is_empty() { "1" } else { &value });
        }
        Ok(settings)
    }

    /// The fragment of a link, with the settings that affect no more than `affects`.
    pub fn link(&self, affects: Affects) -> String {
        let pair =
            |(name, value): (&Name, &str)| format!("{}={}", name.name, utf8_percent_encode(value, ESCAPED));
        let mut link = self
            .entries()
            .filter(|(name, _)| name.affects <= affects)
            .map(pair)
            .collect::<Vec<_>>()
            .join("&");
        // Punctuation at the very end would be taken for part of the sentence.
        if let Some(last) = link.chars().next_back().filter(char::is_ascii_punctuation) {
            link.pop();
            link += &format!("%{:02X}", u32::from(last));
        }
        link
    }
}

fn fragment_of(link: &str) -> &str {
    let is_address = |before: &str| before.contains("://") || !before.contains('=');
    let after =
        |mark: &str| link.split_once(mark).filter(|(before, _)| is_address(before)).map(|(_, after)| after);
    let encoded_mark = || after("%23").filter(|after| after.contains('='));
    after("#").or_else(encoded_mark).or_else(|| after("?")).unwrap_or(link)
}
