//! The words of a dungeon that its seed does not give, each filed under the part that it is about.
//!
//! An entry outlives its part. If it was typed, it then waits until the part comes back or it is placed elsewhere.

use crate::base::error::{Error, Result};
use crate::base::font::composed;
use crate::base::packing::{Packer, Unpacker};
use crate::base::words::Text;
use crate::model::level::PartId;

/// Of the form in a link.
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NotePart {
    Name,
    Text,
}

impl NotePart {
    fn longest(self) -> usize {
        if self == Self::Name { Notebook::LONGEST_NAME } else { Notebook::LONGEST_NOTE }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub id: PartId,
    pub part: NotePart,
    /// Each line is a paragraph.
    pub text: String,
    /// Whether a person wrote it. No roll of the dice writes over that.
    pub is_typed: bool,
}

/// In the order of ids and parts.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notebook(Vec<Entry>);

impl Notebook {
    /// In characters.
    pub const LONGEST_NAME: usize = 100;
    pub const LONGEST_NOTE: usize = 20_000;
    pub const LONGEST: usize = 1_000_000;

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    fn find(&self, id: PartId, part: NotePart) -> std::result::Result<usize, usize> {
        self.0.binary_search_by_key(&(id, part), |entry| (entry.id, entry.part))
    }

    pub fn get(&self, id: PartId, part: NotePart) -> Option<&Entry> {
        Some(&self.0[self.find(id, part).ok()?])
    }

    /// Empty if there is none.
    pub fn text(&self, id: PartId, part: NotePart) -> &str {
        self.get(id, part).map_or("", |entry| &entry.text)
    }

    pub fn is_typed(&self, id: PartId, part: NotePart) -> bool {
        self.get(id, part).is_some_and(|entry| entry.is_typed)
    }

    pub fn set(&mut self, id: PartId, part: NotePart, text: &str, is_typed: bool) {
        let entry = Entry { id, part, text: text.into(), is_typed };
        match self.find(id, part) {
            Ok(index) => self.0[index] = entry,
            Err(index) => self.0.insert(index, entry),
        }
    }

    /// Takes words that were rolled, unless there are typed ones in their place.
    pub fn offer(&mut self, id: PartId, part: NotePart, text: &str) {
        if !self.is_typed(id, part) && (!text.is_empty() || self.get(id, part).is_some()) {
            // A long name that someone gave may make a rolled title too long to keep.
            self.set(id, part, &String::from_iter(text.chars().take(part.longest())), false);
        }
    }

    /// Takes someone's text, with its accents joined and one form of line break.
    pub fn write(&mut self, id: PartId, part: NotePart, text: &str) -> Result<()> {
        let mut tidy = String::new();
        for character in composed(text.trim()).replace("\r\n", "\n").chars() {
            tidy.push(match character {
                '\n' | '\r' if part == NotePart::Text => '\n',
                _ if character.is_control() => ' ',
                _ => character,
            });
        }
        self.set(id, part, &tidy, true);
        self.check_length()
    }

    pub fn check_length(&self) -> Result<()> {
        let mut total = 0;
        for Entry { part, text, .. } in &self.0 {
            let length = text.chars().count();
            let most = part.longest();
            total += length + 1;
            if length > most {
                return Err(Error::input(Text::WordsTooLong.with("most", most)));
            } else if total > Self::LONGEST {
                return Err(Error::input(Text::NotebookFull.with("most", Self::LONGEST)));
            }
        }
        Ok(())
    }

    pub fn retain(&mut self, is_kept: &dyn Fn(&Entry) -> bool) {
        self.0.retain(is_kept);
    }

    /// Moves what was typed for a part to an id that nothing has, where it waits.
    #[cfg(any(test, feature = "page"))]
    pub fn put_aside(&mut self, id: PartId, parts: &[NotePart], mut unused: PartId) {
        while self.0.iter().any(|entry| entry.id == unused) {
            unused = unused.derived(&[0]);
        }
        for &part in parts {
            if let Some(typed) = self.get(id, part).filter(|entry| entry.is_typed).cloned() {
                self.set(unused, part, &typed.text, true);
                self.set(id, part, &typed.text, false);
            }
        }
    }

    /// Gives words that wait to a room. They take the place of rolled ones, and follow typed ones.
    #[cfg(any(test, feature = "page"))]
    pub fn place(&mut self, waiting: PartId, room: PartId) -> Result<()> {
        for entry in self.0.clone().into_iter().filter(|entry| entry.id == waiting && entry.is_typed) {
            let has_its_own = |part| self.is_typed(room, part) && !self.text(room, part).is_empty();
            let part = if has_its_own(entry.part) { NotePart::Text } else { entry.part };
            let before = if has_its_own(part) { self.text(room, part) } else { "" };
            self.write(room, part, &format!("{before}\n{}", entry.text))?;
        }
        self.retain(&|entry| entry.id != waiting);
        Ok(())
    }

    /// The names beside the villain's and the prize's.
    #[cfg(any(test, feature = "page"))]
    pub fn added_names(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(|entry| entry.id > PartId::PRIZE && !entry.id.is_on_a_map())
    }

    #[cfg(any(test, feature = "page"))]
    pub fn add_name(&mut self, name: &str) -> Result<()> {
        let mut ids = (PartId::PRIZE.0 + 1..PartId::FIRST_ON_A_MAP).map(PartId);
        let too_many = Error::input(Text::TooManyNames.with("most", self.added_names().count()));
        self.write(
            ids.find(|&id| self.get(id, NotePart::Name).is_none()).ok_or(too_many)?,
            NotePart::Name,
            name,
        )
    }

    /// In every entry.
    pub fn rename(&mut self, old: &str, new: &str) {
        for entry in &mut self.0 {
            entry.text = renamed(&entry.text, old, new);
        }
    }

    /// docs/formats.md describes it.
    pub fn encode(&self) -> String {
        let mut packer = Packer::default();
        packer.put(&[VERSION]);
        for entry in &self.0 {
            packer.put(&[entry.id.0, entry.part as u32, entry.is_typed.into()]);
            packer.put_text(&entry.text);
        }
        packer.finish()
    }

    pub fn decode(text: &str) -> Option<Self> {
        let (mut numbers, mut notebook) = (Unpacker::open(text)?, Self::default());
        numbers.number().filter(|&version| version == VERSION)?;
        while !numbers.is_done() {
            let (id, part) = (PartId(numbers.number()?), numbers.one_of(&[NotePart::Name, NotePart::Text])?);
            if notebook.find(id, part) != Err(notebook.0.len()) {
                return None;
            }
            let is_typed = numbers.one_of(&[false, true])?;
            notebook.set(id, part, &numbers.text()?, is_typed);
        }
        notebook.check_length().ok().map(|()| notebook)
    }
}

/// Where a name stands in a text, other than inside a longer word.
fn mentions_at<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = usize> + 'a {
    // Chinese and Japanese have no spaces between words.
    let is_in_a_word =
        |next: Option<char>| next.is_some_and(|next| next.is_alphanumeric() && next < '\u{2e80}');
    text.match_indices(name).map(|(at, _)| at).filter(move |&at| {
        !name.is_empty()
            && !is_in_a_word(text[..at].chars().next_back())
            && !is_in_a_word(text[at + name.len()..].chars().next())
    })
}

pub(crate) fn mentions(text: &str, name: &str) -> bool {
    mentions_at(text, name).next().is_some()
}

pub(crate) fn renamed(text: &str, old: &str, new: &str) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for at in mentions_at(text, old) {
        result.push_str(&text[copied..at]);
        result.push_str(new);
        copied = at + old.len();
    }
    result + &text[copied..]
}
