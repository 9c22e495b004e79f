//! A dungeon's words. A note is someone's prose, or else the seed's, and then the facts that are read off the map.

use super::World;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::make::recipe::{Name, NotePlace};
use crate::model::dungeon::Premise;
use crate::model::dungeon::adventure::Note;
use crate::model::dungeon::design::Facts;
use crate::model::dungeon::notebook::{NotePart, Notebook};
use crate::model::level::{KeyId, PartId, Room};

impl World {
    fn notebook(&self) -> &Notebook {
        &self.recipe.notes.notebook
    }

    /// The notebook's entry, or else what `seeded` gives, under the names that the notebook has.
    fn written_or<'a>(
        &'a self,
        id: PartId,
        part: NotePart,
        seeded: &dyn Fn(&'a Premise) -> &'a str,
    ) -> String {
        match (self.notebook().get(id, part), self.document.dungeon()) {
            (Some(entry), _) => entry.text.clone(),
            (None, Some(document)) => {
                let premise = &document.dungeon.premise;
                premise.under_names(seeded(premise), self.notebook())
            }
            (None, None) => String::new(),
        }
    }

    /// Empty if there is none, as are the others.
    pub fn title(&self) -> String {
        let given = self.recipe.notes.title.clone();
        given.unwrap_or_else(|| self.written_or(PartId::DUNGEON, NotePart::Name, &|premise| &premise.title))
    }

    /// The players are shown only a heading that was given to a classic dungeon.
    pub fn title_shown(&self) -> String {
        if self.recipe.is_for_players() {
            self.recipe.print.title.clone().unwrap_or_default()
        } else {
            self.title()
        }
    }

    /// The title, with the level if there are several.
    pub fn heading(&self) -> String {
        let (title, level) =
            (self.title_shown(), Text::LevelNumber.with("number", self.document.depth() + 1));
        match self.document.floors().len() {
            ..=1 => title,
            _ if title.is_empty() => self.recipe.language.say(level),
            _ => self.recipe.language.say(Text::TitleAndLevel.with("title", title).with("level", level)),
        }
    }

    /// Those that a PDF or the notes hold.
    pub fn levels_wanted(&self) -> Vec<Self> {
        if !self.recipe.print.all_levels {
            return vec![self.clone()];
        }
        (0..self.document.floors().len().max(1)).map(|depth| self.on_level(depth)).collect()
    }

    pub fn hook(&self) -> String {
        let given = self.recipe.notes.hook.clone();
        given.unwrap_or_else(|| self.written_or(PartId::DUNGEON, NotePart::Text, &|premise| &premise.hook))
    }

    /// Of the villain or the prize.
    #[cfg(any(test, feature = "page"))]
    pub fn name_of(&self, id: PartId) -> String {
        self.written_or(id, NotePart::Name, &|premise| premise.name_of(id))
    }

    pub fn key_name(&self, key: KeyId) -> String {
        self.recipe
            .map
            .design
            .as_ref()
            .map_or_else(|| key.name(), |design| design.key_name(key, self.notebook()))
    }

    fn seeded_note(&self, room: &Room) -> Option<&Note> {
        self.document.dungeon()?.floor().notes.get(room.number as usize - 1)
    }

    fn given_by_number(&self, room: &Room, part: NotePart) -> Option<&str> {
        self.recipe.notes.rooms.get(NotePlace {
            level: self.document.depth() as u32 + 1,
            room: room.number,
            part,
        })
    }

    /// The name of a room on this level, or its note without the facts.
    pub fn prose(&self, room: &Room, part: NotePart) -> String {
        let seeded = self
            .seeded_note(room)
            .map_or("", |note| if part == NotePart::Name { &note.name } else { &note.prose });
        match self.given_by_number(room, part) {
            Some(given) if part == NotePart::Text => without_facts(given, &self.facts(room)),
            Some(given) => given.into(),
            None => self.written_or(room.id, part, &|_| seeded),
        }
    }

    /// What is written of a door, a key or a prop on this level. `design` is this dungeon's, or what it would become.
    #[cfg(any(test, feature = "page"))]
    pub fn note_on_thing(&self, id: PartId, design: &crate::model::dungeon::design::Design) -> String {
        let at = design.levels[self.document.depth()].thing(id).map(|thing| thing.at);
        let mut details =
            self.document.floors()[self.document.depth()].notes.iter().flat_map(|note| &note.details);
        let seeded = details.rfind(|(tile, _)| Some(*tile) == at).map_or("", |(_, detail)| detail);
        self.written_or(id, NotePart::Text, &|_| seeded)
    }

    fn facts_of_design(&self) -> Option<Facts<'_>> {
        Some(Facts {
            design: self.recipe.map.design.as_ref().filter(|_| !cfg!(data_only))?,
            notebook: self.notebook(),
            depth: self.document.depth(),
        })
    }

    /// In sentences.
    pub fn facts(&self, room: &Room) -> Vec<String> {
        match self.facts_of_design().zip(self.document.dungeon()) {
            Some((facts, document)) => {
                facts.of_room(room, document.dungeon.behind_secrets.contains(&room.id))
            }
            None => self.seeded_note(room).map(|note| note.facts.clone()).unwrap_or_default(),
        }
    }

    /// Of what lies in no room.
    pub fn level_facts(&self) -> Vec<String> {
        self.facts_of_design().map(|facts| facts.of_corridors()).unwrap_or_default()
    }

    /// The name, or the whole note with a line for each paragraph. The facts run on from prose that was rolled.
    pub fn note(&self, room: &Room, part: NotePart) -> String {
        let (prose, given) = (self.prose(room, part), self.given_by_number(room, part));
        let joint = match (part, given) {
            (NotePart::Name, _) => return prose,
            (_, Some(whole)) if !self.recipe.notes.rooms_keep_facts => return whole.into(),
            _ if given.is_some() || self.notebook().is_typed(room.id, part) => "\n",
            _ => " ",
        };
        [prose, in_paragraphs(&self.facts(room))].join(joint).trim().into()
    }

    /// The note on the level as a whole, without its facts.
    pub fn level_prose(&self) -> String {
        let Some(floor) = self.document.dungeon().map(|document| document.floor()) else {
            return String::new();
        };
        self.written_or(floor.id, NotePart::Text, &|_| &floor.note)
    }

    pub fn level_note(&self) -> String {
        format!("{}\n{}", self.level_prose(), self.level_facts().join("\n")).trim().into()
    }

    /// The notebook with the hook, and the notes that go by a room's number, written into it.
    pub fn notebook_by_ids(&self) -> Notebook {
        let mut notebook = self.notebook().clone();
        self.recipe
            .notes
            .hook
            .iter()
            .for_each(|hook| notebook.set(PartId::DUNGEON, NotePart::Text, hook, true));
        for &(NotePlace { level, room, part }, _) in self.recipe.notes.rooms.iter() {
            let world = self.on_level(level as usize - 1);
            for room in
                world.level().iter().flat_map(|level| &level.rooms).filter(|other| other.number == room)
            {
                notebook.set(room.id, part, &world.prose(room, part), true);
            }
        }
        notebook
    }

    /// Refuses a note for a room that there is not, which would otherwise be lost without a word.
    pub(super) fn check_notes(&self) -> Result<()> {
        for &(NotePlace { level, room, .. }, _) in self.recipe.notes.rooms.iter() {
            if self
                .document
                .floors()
                .get(level as usize - 1)
                .is_none_or(|floor| room as usize > floor.level.rooms.len())
            {
                return Err(Error::of(Name::Notes, Text::NoSuchRoom.with("room", room).with("level", level)));
            }
        }
        Ok(())
    }
}

/// Short facts run on, and one that carries a long note of its own has a paragraph.
pub(crate) fn in_paragraphs(facts: &[String]) -> String {
    const LONGEST_RUN_ON: usize = 200;
    facts.join(if facts.iter().any(|fact| fact.len() > LONGEST_RUN_ON) { "\n" } else { " " })
}

/// Someone who writes over a whole note may keep its facts, which must not then be told twice, or outlive the map.
pub(crate) fn without_facts(note: &str, facts: &[String]) -> String {
    let rest = without_sentence(note, &in_paragraphs(facts));
    facts.iter().fold(rest, |rest, fact| without_sentence(&rest, fact)).trim().into()
}

/// The same words inside a longer sentence are the writer's own, and stay.
fn without_sentence(text: &str, sentence: &str) -> String {
    let is_closed = |words: &str| !words.ends_with(|last: char| last.is_alphanumeric() || last == ',');
    for (at, _) in text.match_indices(sentence).filter(|_| !sentence.is_empty()) {
        let (before, after) = (text[..at].trim_end_matches(' '), &text[at + sentence.len()..]);
        let ends_there =
            after.is_empty() || after.starts_with('\n') || (is_closed(sentence) && after.starts_with(' '));
        if is_closed(before) && ends_there {
            return format!("{before}{after}");
        }
    }
    text.into()
}
