//! Rolling the words and props of a design's rooms again. What a person typed is kept, in its place or in waiting.

use super::facts::Bearing;
use super::{OwnDungeon, Thing, ThingKind};
use crate::base::error::Result;
use crate::base::rng::Rng;
use crate::model::dungeon::Premise;
use crate::model::dungeon::adventure::{AdventureTheme, Role, Stocker};
use crate::model::dungeon::notebook::{NotePart, mentions};
use crate::model::level::{DoorKind, PartId, Room};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scope {
    /// Who is there and what can be had. The room keeps its name and props.
    Note,
    /// Those too.
    Contents,
}

impl OwnDungeon {
    /// It was asked for by name, so even typed words make way, and wait.
    pub fn restock(&mut self, id: PartId, scope: Scope, rng: &mut Rng) -> Result<()> {
        let Some(depth) = self.design.depth_of(id) else { return Ok(()) };
        let Some(room) = self.design.levels[depth].room(id) else { return Ok(()) };
        let (mut stocker, waiting) = (self.stocker(rng)?, PartId::fresh(rng));
        let parts: &[_] =
            if scope == Scope::Note { &[NotePart::Text] } else { &[NotePart::Name, NotePart::Text] };
        self.notebook.put_aside(id, parts, waiting);
        self.stock(depth, room, scope, &mut stocker, rng);
        Ok(())
    }

    /// Rolls the title, the hook, and every room that is neither locked nor written over.
    pub fn change_theme(&mut self, theme: AdventureTheme, rng: &mut Rng) -> Result<()> {
        self.design.theme = theme;
        let (mut stocker, before) = (self.stocker(rng)?, self.notebook.clone());
        self.design.theme = stocker.premise.theme;
        let mut rooms = Vec::new();
        for (depth, level) in self.design.levels.iter().enumerate() {
            let is_free = |room: &&Room| {
                !self.design.is_locked(depth, room) && !before.is_typed(room.id, NotePart::Text)
            };
            rooms.extend(level.rooms.iter().filter(is_free).map(|&room| (depth, room)));
        }
        // Someone who is named in words that stay must stay too.
        let stays = |id: PartId| id.is_on_a_map() && rooms.iter().all(|(_, room)| room.id != id);
        for id in [PartId::VILLAIN, PartId::PRIZE] {
            let name = before.text(id, NotePart::Name);
            if !before
                .entries()
                .iter()
                .any(|entry| (entry.is_typed || stays(entry.id)) && mentions(&entry.text, name))
            {
                self.notebook.rename(name, stocker.premise.name_of(id));
                self.notebook.offer(id, NotePart::Name, stocker.premise.name_of(id));
            }
        }
        let Premise { title, hook, .. } = &stocker.premise;
        for (part, text) in [(NotePart::Name, title), (NotePart::Text, hook)] {
            self.notebook.offer(PartId::DUNGEON, part, &stocker.premise.under_names(text, &self.notebook));
        }
        for (depth, room) in rooms {
            self.stock(depth, room, Scope::Contents, &mut stocker, rng);
        }
        self.notebook.check_length()
    }

    /// One that deals no line which the dungeon has already.
    pub(super) fn stocker(&mut self, rng: &mut Rng) -> Result<Stocker> {
        let mut stocker = Stocker::new(self.design.theme, self.design.levels.len() as u32, rng.split())?;
        self.design.theme = stocker.premise.theme;
        stocker.avoid(
            &Vec::from_iter(self.notebook.entries().iter().map(|entry| entry.text.clone())).join("\n"),
        );
        Ok(stocker)
    }

    fn names_the_villain(&self, room: &Room) -> bool {
        mentions(
            self.notebook.text(room.id, NotePart::Text),
            self.notebook.text(PartId::VILLAIN, NotePart::Name),
        )
    }

    /// A typed note may name the villain in passing, so it counts only where the way out is.
    fn is_a_lair(&self, depth: usize, room: &Room) -> bool {
        self.names_the_villain(room)
            && (!self.notebook.is_typed(room.id, NotePart::Text)
                || self.ways_from(depth, room).contains(&ThingKind::Exit))
    }

    pub(super) fn lairs(&self) -> Vec<(usize, Room)> {
        let mut lairs = Vec::new();
        for (depth, level) in self.design.levels.iter().enumerate() {
            lairs.extend(
                level.rooms.iter().filter(|room| self.is_a_lair(depth, room)).map(|&room| (depth, room)),
            );
        }
        lairs
    }

    /// What stands in a room's walls.
    fn ways_from(&self, depth: usize, room: &Room) -> Vec<ThingKind> {
        let level = &self.design.levels[depth];
        let is_in_a_wall = |thing: &&Thing| matches!(level.bearing(room, **thing), Some(Bearing::Toward(_)));
        level.things.iter().filter(is_in_a_wall).map(|thing| thing.kind).collect()
    }

    pub(super) fn stock(
        &mut self,
        depth: usize,
        room: Room,
        scope: Scope,
        stocker: &mut Stocker,
        rng: &mut Rng,
    ) {
        let (role, levels) = (self.role_of(depth, &room), self.design.levels.len());
        let count = self.design.levels[depth].rooms.len();
        let tier = 3 * (depth * count + room.number as usize - 1) / (levels * count);
        let name = self.notebook.text(room.id, NotePart::Name);
        let (name, prop, sight) = match scope {
            Scope::Note => (String::from(name), None, stocker.sight_in(name)),
            Scope::Contents => {
                let (name, prop, sight) = stocker.describe(room, role);
                (name.into(), prop, sight)
            }
        };
        let prose = format!("{sight} {}", stocker.contents(role, tier).join(" "));
        self.notebook.offer(room.id, NotePart::Name, &name);
        self.notebook.offer(
            room.id,
            NotePart::Text,
            &stocker.premise.under_names(prose.trim(), &self.notebook),
        );
        for id in [PartId::VILLAIN, PartId::PRIZE] {
            if role == Role::Lair && self.notebook.get(id, NotePart::Name).is_none() {
                self.notebook.offer(id, NotePart::Name, stocker.premise.name_of(id));
            }
        }
        if scope == Scope::Contents {
            let level = &mut self.design.levels[depth];
            for thing in level.things.clone() {
                let is_spare = matches!(thing.kind, ThingKind::Prop(_))
                    && !self.notebook.is_typed(thing.id, NotePart::Text);
                if is_spare && level.bearing(&room, thing).is_some() {
                    level.remove_thing(thing.id);
                }
            }
            if let Some((prop, at)) = prop.zip(level.free_tile(room.area, level.ground.middle_of(room.area)))
            {
                let _ = level.place(Thing { id: PartId::fresh(rng), at, kind: ThingKind::Prop(prop) });
            }
        }
    }

    fn role_of(&self, depth: usize, room: &Room) -> Role {
        let doors = self.ways_from(depth, room);
        let could_be_the_lair = doors.contains(&ThingKind::Exit) || self.names_the_villain(room);
        match doors[..] {
            _ if could_be_the_lair && self.lairs().iter().all(|(_, lair)| lair.id == room.id) => Role::Lair,
            _ if doors.contains(&ThingKind::Entrance) => Role::Entrance,
            [ThingKind::Lock(_) | ThingKind::Door(DoorKind::Locked)] => Role::Vault,
            [ThingKind::Door(DoorKind::Secret)] => Role::Hidden,
            [_] => Role::DeadEnd,
            _ => Role::Ordinary,
        }
    }
}
