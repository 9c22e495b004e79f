//! An adventure's words: the seeded ones, unless the recipe has others.

use super::World;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::make::recipe::{Name, NotePart, NotePlace};

impl World {
    /// Empty if there is none, as are the others.
    pub fn title(&self) -> &str {
        let seeded = self.document.dungeon().map(|document| &document.dungeon.title);
        self.recipe.notes.title.as_ref().or(seeded).map_or("", String::as_str)
    }

    /// The players are shown only a heading that was given to a classic dungeon.
    pub fn title_shown(&self) -> &str {
        if self.recipe.is_for_players() {
            self.recipe.print.title.as_deref().unwrap_or_default()
        } else {
            self.title()
        }
    }

    /// The title, with the level if there are several.
    pub fn heading(&self) -> String {
        let level = Text::LevelNumber.with("number", self.document.depth() + 1);
        match (self.title_shown(), self.document.floors().len()) {
            (title, ..=1) => title.into(),
            ("", _) => self.recipe.language.say(level),
            (title, _) => {
                self.recipe.language.say(Text::TitleAndLevel.with("title", title).with("level", level))
            }
        }
    }

    /// Those that a PDF or the notes hold.
    pub fn levels_wanted(&self) -> Vec<Self> {
        if !self.recipe.print.all_levels {
            return vec![self.clone()];
        }
        (0..self.document.floors().len().max(1)).map(|depth| self.on_level(depth)).collect()
    }

    pub fn hook(&self) -> &str {
        let seeded = self.document.dungeon().map(|document| &document.dungeon.hook);
        self.recipe.notes.hook.as_ref().or(seeded).map_or("", String::as_str)
    }

    pub fn note_place(&self, room: u32, part: NotePart) -> NotePlace {
        NotePlace { level: self.document.depth() as u32 + 1, room, part }
    }

    /// Of a room on this level, by its number.
    pub fn note(&self, room: u32, part: NotePart) -> &str {
        let own = self.recipe.notes.rooms.get(self.note_place(room, part));
        own.unwrap_or_else(|| self.seeded_note(room, part))
    }

    pub fn seeded_note(&self, room: u32, part: NotePart) -> &str {
        let note = self.document.dungeon().and_then(|document| document.floor().notes.get(room as usize - 1));
        note.map_or("", |note| if part == NotePart::Name { &note.name } else { &note.text })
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
