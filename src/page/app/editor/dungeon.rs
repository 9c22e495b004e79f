//! The Dungeon tab's settings and typed words. No setting takes away what was typed: see `Notebook`.

use super::choices::{OwnSize, map_of};
use super::draft::Draft;
use super::map_edit::MapEdit;
use crate::base::error::Result;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::base::work::at_once;
use crate::make::recipe::{DungeonPreset, Name, Request, ShownTo};
use crate::make::world::World;
use crate::model::dungeon::notebook::{NotePart, Notebook, mentions};
use crate::model::job::Runner;
use crate::model::level::PartId;
use crate::page::app::markup::DungeonField;

/// Those that make a dungeon an adventure.
const NAMES: [Name; 13] = [
    Name::Plan,
    Name::Rooms,
    Name::Tone,
    Name::Party,
    Name::Tables,
    Name::Preset,
    Name::Levels,
    Name::CorridorWidth,
    Name::ShapedRooms,
    Name::Caves,
    Name::Secrets,
    Name::Locks,
    Name::Theme,
];

/// An adventure's settings, while the dungeon is a classic one.
#[derive(Clone, Default)]
pub(super) struct Remembered(Vec<(Name, String)>);

impl Remembered {
    pub fn switch(&mut self, is_on: bool, request: &mut Request) -> Result<()> {
        if is_on == request.is_adventure() {
            return Ok(());
        }
        if !is_on {
            self.0 = NAMES.iter().filter_map(|&name| Some((name, request.text(name)?))).collect();
        }
        NAMES.iter().for_each(|&name| request.clear(name));
        match (is_on, &self.0[..]) {
            (false, _) => Ok(()),
            (true, []) => request.set(Name::Preset, "adventure"),
            (true, settings) => settings.iter().try_for_each(|(name, text)| request.set(*name, text)),
        }
    }
}

impl Draft<'_> {
    /// The dungeon as it was before this edit. It is made here, since the one on show may be of a later edit.
    pub fn world(&self) -> Result<&World> {
        if let Some(world) = self.made.get() {
            return Ok(world);
        }
        let recipe = self.before.clone();
        let world = at_once(async |pace| World::make(&recipe, &mut Runner::unwatched(pace)).await)?;
        Ok(self.made.get_or_init(|| world))
    }

    /// With any words of an older link, which go by a room's number, moved into it.
    pub fn take_notebook(&mut self) -> Result<Notebook> {
        let has_older_words = self.request.notes.take().is_some() | self.request.hook.take().is_some();
        Ok(if has_older_words {
            self.world()?.notebook_by_ids()
        } else {
            Notebook::clone(&self.before.notes.notebook)
        })
    }

    pub fn put_notebook(&mut self, notebook: Notebook) {
        self.request.notebook = (!notebook.entries().is_empty()).then(|| notebook.into());
    }

    pub fn set_dungeon_field(&mut self, field: DungeonField, text: &str) -> Result<()> {
        let is_on = text == "1";
        match field {
            DungeonField::Adventure => {
                if !is_on {
                    self.drop_map()?;
                }
                self.adventure.switch(is_on, &mut self.request)?
            }
            DungeonField::ForPlayers => {
                self.request.view = Some(if is_on { ShownTo::Players } else { ShownTo::Master })
            }
            DungeonField::Title => self.set_option(Name::Title, text)?,
            DungeonField::Note(id, part) => {
                let mut notebook = self.take_notebook()?;
                notebook.write(id, part, text)?;
                self.put_notebook(notebook);
            }
            DungeonField::NoteOnMap(id, part) => self.edit_map(&MapEdit::Write(id, part, text.into()), id)?,
        }
        Ok(())
    }

    /// Acts on a setting that means something else once the map is the visitor's own, and says whether it was one.
    pub fn set_on_own_map(&mut self, name: Name, text: &str) -> Result<bool> {
        let Some(design) = self.request.design.clone() else { return Ok(false) };
        let mut asked = self.request.clone();
        asked.set(name, text)?;
        let edit = match name {
            Name::Width | Name::Height => MapEdit::Resize(asked.size()),
            Name::Levels => MapEdit::LevelCount(asked.levels() as usize),
            Name::Theme => MapEdit::Theme(asked.theme()),
            Name::Seed if !design.locked.is_empty() => MapEdit::RerollTheRest,
            Name::Seed | Name::Difficulty => return self.drop_map().map(|()| false),
            _ => {
                self.outcome.notice = self.before.is_only_for_rolls(name).then_some(Text::AppliesToRolls);
                return Ok(false);
            }
        };
        self.edit_map(&edit, PartId::fresh(&mut Rng::new(&format!("{}{text}", self.before.link()), 0)))?;
        Ok(true)
    }

    /// Goes back to what a seed gives, at the same size. All that was typed waits.
    fn drop_map(&mut self) -> Result<()> {
        let Some(design) = self.request.design.take() else { return Ok(()) };
        let ((width, height), mut notebook) = (design.size(), self.take_notebook()?);
        notebook.put_aside(
            PartId::DUNGEON,
            &[NotePart::Name, NotePart::Text],
            design.levels[0].id.derived(&[3]),
        );
        notebook.retain(&|entry| entry.is_typed);
        self.put_notebook(notebook);
        self.own_size = OwnSize { width: Some(width), height: Some(height) };
        (self.request.width, self.request.height) = (Some(width), Some(height));
        (self.request.preset, self.request.levels) =
            (Some(DungeonPreset::Adventure), Some(design.levels.len() as u32));
        self.outcome.notice = Some(Text::MapLeftBehind);
        Ok(())
    }

    /// Words stay with their rooms through a change of the map, and so does anyone whom they name.
    pub fn follow_dungeon(&mut self) -> Result<()> {
        let (request, before) = (&mut self.request, self.before);
        if request.level > Some(request.levels()) {
            (request.level, request.all_levels) = (None, Some(request.all_levels()));
        }
        let is_generated = request.design.is_none() && before.map.design.is_none();
        if !is_generated
            || !before.notes.are_written()
            || map_of(request).is_none_or(|map| map == before.map.result())
        {
            return Ok(());
        }
        let mut notebook = self.take_notebook()?;
        if self.request.theme != before.request().theme {
            for id in [PartId::VILLAIN, PartId::PRIZE] {
                let name = self.world()?.name_of(id);
                if notebook.entries().iter().any(|entry| mentions(&entry.text, &name)) {
                    notebook.set(id, NotePart::Name, &name, true);
                }
            }
        }
        self.put_notebook(notebook);
        Ok(())
    }
}
