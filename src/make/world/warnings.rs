//! What was asked for and could not be had, as far as that shows only once the result is made.

use super::build::MOST_FOR_A_CHILD;
use super::{Document, DungeonDocument, Form, MazeDocument, World};
use crate::base::words::{Phrase, Text, Value};
use crate::base::work::at_once;
use crate::make::recipe::{Name, Shape};
use crate::model::dungeon::Floor;
use crate::model::level::{DoorKind, Feature, RoomShape};
use crate::model::maze::trace::Trace;
use crate::model::solve::{Difficulty, EndsChoice};

/// With fewer, a maze is hardly a puzzle at any age.
const FEWEST_CHOICES: u32 = 2;

impl World {
    /// With all that the check finds in a dungeon of someone's own.
    pub fn warnings(&self) -> Vec<Phrase> {
        let mut warnings = self.unmet_wishes();
        if cfg!(data_only) {
            return warnings;
        }

        warnings.extend((!self.waiting().is_empty()).then(|| Text::WordsAreWaiting.into()));
        warnings.extend(self.problems().iter().map(|problem| self.tell_of(problem)));
        warnings
    }

    pub fn unmet_wishes(&self) -> Vec<Phrase> {
        let mut warnings = match &self.document {
            Document::Maze(document) => Vec::from_iter(
                [
                    self.recipe.map.trace().filter(|_| !cfg!(data_only)).and_then(Trace::complaint),
                    self.lost_shape(document),
                    self.too_many_cells(document),
                    self.too_few_choices(document),
                    self.chosen_ends(document),
                ]
                .into_iter()
                .flatten(),
            ),
            Document::Dungeon(document) if document.dungeon.design.is_some() => {
                return Vec::from_iter(self.lost_reference());
            }
            Document::Dungeon(document) => {
                let missing = [
                    self.missing_rooms(document),
                    self.missing_locks(document),
                    match self.recipe.map.adventure() {
                        Some(_) if cfg!(data_only) => Some(Text::NotesNotInCore.into()),
                        _ => self.missing_entries(document),
                    },
                ];
                missing.into_iter().flatten().collect()
            }
        };
        let idle =
            self.recipe.given().filter(|&name| self.recipe.has_use_for(name) && self.has_none_of(name));
        warnings.extend(idle.map(|name| Text::IdleAtThisSize.with("setting", name)));
        warnings
    }

    /// A solution between ends of our choosing must not pass for the file's own.
    fn chosen_ends(&self, document: &MazeDocument) -> Option<Phrase> {
        let (marks, ends) = (&self.recipe.marks, self.markings.ends?);
        let are_given =
            matches!(marks.ends, EndsChoice::Cells(..)) || marks.from.is_some() && marks.to.is_some();
        let [start, finish] =
            [ends.start, ends.finish].map(|end| self.place_of(end)).map(|(x, y)| format!("{x},{y}"));
        let warning = Text::EndsChosen.with("start", start).with("finish", finish);
        (matches!(document.form, Form::Opened { ends: None, .. }) && !are_given)
            .then(|| warning.with("from", Name::From).with("to", Name::To))
    }

    /// A child's maze is carved for its default ends, and may be too small to have any choices.
    fn too_few_choices(&self, document: &MazeDocument) -> Option<Phrase> {
        let (map, legs) = (&self.recipe.map, &self.markings.legs);
        if map.least_choices() == 0
            || legs.is_empty()
            || map.is_altered()
            || document.maze.grid.count > MOST_FOR_A_CHILD
        {
            return None;
        }
        let difficulty = at_once(async |pace| Difficulty::measure(&document.maze, legs, pace).await);
        (difficulty.choices < FEWEST_CHOICES).then(|| Text::FewChoices.into())
    }

    /// A mask can have a size of its own, and a long name or several floors of a drawing take many cells at any age.
    fn too_many_cells(&self, document: &MazeDocument) -> Option<Phrase> {
        let (spec, cells) = (self.recipe.map.maze()?, document.maze.grid.count);
        let suited = spec.sized_for.filter(|audience| audience.is_children())?.cells();
        let most = match spec.shape {
            _ if spec.reveal => return None,
            Some(Shape::Mask { .. } | Shape::Word { .. } | Shape::Motif(_)) => 4 * suited,
            // No portrait has so few, but an older child can follow one with a pencil.
            Some(Shape::Portrait(_)) => 40 * suited,
            None => return None,
        };
        (cells > most).then(|| Text::TooManyForTheAge.with("cells", cells).with("suited", suited))
    }

    fn lost_shape(&self, document: &MazeDocument) -> Option<Phrase> {
        match document.form {
            Form::Word { is_cramped: true, .. } => Some(Text::WordCramped.into()),
            Form::Hidden { is_cramped: true, .. } => {
                Some(Text::PictureCramped.with("width", Name::Width).with("height", Name::Height))
            }
            Form::Hidden { .. } if !self.reveals_picture() => Some(
                Text::PictureNeedsItsEnds
                    .with("setting", Name::Ends)
                    .with("ends", Value::keyword(EndsChoice::Across)),
            ),
            Form::Portrait(_)
            | Form::Plain
            | Form::Word { .. }
            | Form::Drawn(_)
            | Form::Hidden { .. }
            | Form::Opened { .. } => None,
        }
    }

    /// Of the level that has the fewest.
    fn missing_rooms(&self, document: &DungeonDocument) -> Option<Phrase> {
        let wanted = self.recipe.map.adventure()?.rooms? as usize;
        let (found, level) =
            document.dungeon.floors.iter().map(|floor| floor.level.rooms.len()).zip(1u32..).min()?;
        self.shortfall(Name::Rooms, wanted, found, level)
    }

    fn shortfall(&self, name: Name, wanted: usize, found: usize, level: u32) -> Option<Phrase> {
        let warning = Text::FewerThanWanted
            .with("setting", name)
            .with("wanted", wanted)
            .with("found", found)
            .with("level", level);
        (found < wanted && self.recipe.is_given(name)).then_some(warning)
    }

    /// The same for locks.
    fn missing_locks(&self, document: &DungeonDocument) -> Option<Phrase> {
        let wanted = self.recipe.map.adventure()?.locks as usize;
        let locks = |floor: &Floor| {
            floor.level.features.values().filter(|feature| matches!(feature, Feature::Lock(_))).count()
        };
        let (found, level) = document.dungeon.floors.iter().map(locks).zip(1u32..).min()?;
        self.shortfall(Name::Locks, wanted, found, level)
    }

    /// Those of a master's own tables that found no room.
    fn missing_entries(&self, document: &DungeonDocument) -> Option<Phrase> {
        let tables = &self.recipe.map.narrator.as_ref()?.tables;
        let floors = document.dungeon.floors.iter();
        let notes =
            floors.flat_map(|floor| floor.notes.iter().map(|note| &*note.prose).chain([&*floor.note]));
        let left_out = tables.left_out_of(&Vec::from_iter(notes).join("\n"));
        let warning = Text::EntriesLeftOut.with("setting", Name::Tables).with("count", left_out.len());
        Some(warning.with("entry", Value::quoted(left_out.first()?)))
    }

    /// Whether an option asks for a share of something, and got none at all.
    fn has_none_of(&self, name: Name) -> bool {
        let (levels, adventure) =
            (|| self.document.floors().iter().map(|floor| &floor.level), self.recipe.map.adventure());
        let has_room = |shapes: &[RoomShape]| {
            levels().flat_map(|level| &level.rooms).any(|room| shapes.contains(&room.shape))
        };
        match (name, adventure) {
            (Name::Weave, _) => {
                self.recipe.map.carving.tuning.weave > 0 && self.maze().tunnels().next().is_none()
            }
            (Name::Caves, Some(spec)) => spec.caves > 0 && !has_room(&[RoomShape::Cave]),
            (Name::ShapedRooms, Some(spec)) => {
                spec.shaped_rooms > 0 && !has_room(&[RoomShape::Round, RoomShape::Cross, RoomShape::Pillared])
            }
            (Name::Secrets, Some(spec)) => {
                spec.secrets > 0
                    && levels().all(|level| level.find(Feature::Door(DoorKind::Secret)).is_none())
            }
            _ => false,
        }
    }
}
