//! What is remembered of an adventure while it cannot apply: its settings while it is off, and each map's own notes.

use crate::error::Result;
use crate::recipe::{Name, NoteEdits, NotePart, NotePlace, Request};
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

struct Writings {
    map: String,
    hook: Option<String>,
    notes: Option<NoteEdits>,
}

#[derive(Clone, Default)]
pub(super) struct Remembered {
    settings: Vec<(Name, String)>,
    writings: Vec<Rc<Writings>>,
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

    /// Notes on one map's rooms would be wrong for another's, so they wait for their own to come back.
    pub fn follow(&mut self, before: &Request, request: &mut Request) {
        if request.level > Some(request.levels()) {
            let all_levels = request.all_levels();
            (request.level, request.all_levels) = (None, Some(all_levels));
        }
        if self.writings.is_empty() && before.notes.is_none() && before.hook.is_none() {
            return;
        }
        let (left, map) = (before.map_link(), request.map_link());
        if left == map {
            return;
        }
        self.writings.retain(|writings| writings.map != left);
        if before.notes.is_some() || before.hook.is_some() {
            self.writings.push(Rc::new(Writings {
                map: left,
                hook: before.hook.clone(),
                notes: before.notes.clone(),
            }));
        }
        let own = self.writings.iter().find(|writings| writings.map == map);
        (request.hook, request.notes) =
            own.map(|own| (own.hook.clone(), own.notes.clone())).unwrap_or_default();
    }
}

pub(super) fn write_note(room: u32, part: NotePart, text: &str, request: &mut Request) -> Result<()> {
    let mut notes = request.notes.clone().unwrap_or_default();
    notes
        .set(NotePlace { level: request.level.unwrap_or(1), room, part }, text)
        .map_err(|error| error.about(Name::Notes))?;
    request.notes = (notes != NoteEdits::default()).then_some(notes);
    Ok(())
}
