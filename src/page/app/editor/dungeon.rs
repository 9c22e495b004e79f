//! The Dungeon tab's own edits, and what waits while it cannot apply: an adventure's settings, and each map's notes.

use super::choices::map_of;
use super::draft::Draft;
use crate::base::error::Result;
use crate::base::words::Text;
use crate::make::recipe::{MapSpec, Name, NoteEdits, NotePlace, Recipe, Request, ShownTo};
use crate::page::app::markup::DungeonField;
use std::rc::Rc;

/// Those that make a dungeon an adventure.
const NAMES: [Name; 8] = [
    Name::Preset,
    Name::Levels,
    Name::CorridorWidth,
    Name::ShapedRooms,
    Name::Caves,
    Name::Secrets,
    Name::Locks,
    Name::Theme,
];

struct OwnNotes {
    map: MapSpec,
    hook: Option<String>,
    notes: Option<NoteEdits>,
}

#[derive(Clone, Default)]
pub(super) struct Remembered {
    settings: Vec<(Name, String)>,
    notes: Vec<Rc<OwnNotes>>,
}

impl Remembered {
    pub fn switch(&mut self, is_on: bool, request: &mut Request) -> Result<()> {
        if is_on == request.is_adventure() {
            return Ok(());
        }
        if !is_on {
            self.settings = NAMES.iter().filter_map(|&name| Some((name, request.text(name)?))).collect();
        }
        NAMES.iter().for_each(|&name| request.clear(name));
        match (is_on, &self.settings[..]) {
            (false, _) => Ok(()),
            (true, []) => request.set(Name::Preset, "adventure"),
            (true, settings) => settings.iter().try_for_each(|(name, text)| request.set(*name, text)),
        }
    }

    /// The same with the notes that wait for its map, unless it has some.
    pub fn with_its_notes(&self, recipe: &Recipe) -> Recipe {
        let mut request = recipe.request().clone();
        if !recipe.notes.are_written() {
            self.bring_back(&recipe.map.result(), &mut request);
        }
        if request == *recipe.request() {
            recipe.clone()
        } else {
            Recipe::resolve(request).unwrap_or(recipe.clone())
        }
    }

    fn bring_back(&self, map: &MapSpec, request: &mut Request) {
        if let Some(own) = self.notes.iter().find(|own| own.map == *map) {
            (request.hook, request.notes) = (own.hook.clone(), own.notes.clone());
        }
    }
}

impl Draft<'_> {
    pub fn set_dungeon_field(&mut self, field: DungeonField, text: &str) -> Result<()> {
        let (request, is_on) = (&mut self.request, text == "1");
        match field {
            DungeonField::Adventure => self.adventure.switch(is_on, request)?,
            DungeonField::ForPlayers => {
                request.view = Some(if is_on { ShownTo::Players } else { ShownTo::Master })
            }
            DungeonField::Title => self.set_option(Name::Title, text)?,
            DungeonField::Note(..) if !request.is_adventure() => {}
            DungeonField::Note(room, part) => {
                let mut notes = self.before.notes.rooms.clone();
                let place = NotePlace { level: request.level.unwrap_or(1), room, part };
                notes.set(place, text).map_err(|error| error.about(Name::Notes))?;
                request.notes = (notes != NoteEdits::default()).then_some(notes);
            }
        }
        Ok(())
    }

    /// Notes on one map's rooms would be wrong for another's, so they wait for their own to come back.
    pub fn follow_dungeon(&mut self) {
        let (request, before, waiting) = (&mut self.request, self.before, &mut self.adventure);
        if request.level > Some(request.levels()) {
            (request.level, request.all_levels) = (None, Some(request.all_levels()));
        }
        let left = before.map.result();
        let Some(map) = map_of(request).filter(|map| *map != left) else { return };
        waiting.notes.retain(|own| own.map != left);
        if before.notes.are_written() {
            waiting.notes.push(Rc::new(OwnNotes {
                map: left,
                hook: request.hook.take(),
                notes: request.notes.take(),
            }));
        }
        waiting.bring_back(&map, request);
        if before.notes.are_written() && request.hook.is_none() && request.notes.is_none() {
            self.outcome.notice = Some(Text::NotesLeftBehind);
        }
    }
}
