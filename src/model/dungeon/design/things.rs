//! Placing, moving and changing doors, keys, stairs, props, the entrance and the exit.

use super::corridors::Corridors;
use super::rooms::Opening;
use super::{Design, DrawnLevel, Thing, ThingKind};
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::model::grid::{Cell, Topology};
use crate::model::level::{KeyId, PartId, Tile};

impl DrawnLevel {
    /// A door is cut through rock. The entrance and the exit go to the wall beside the tile, if that is floor.
    pub fn place(&mut self, mut thing: Thing) -> Result<()> {
        if thing.kind.is_in_rock() {
            let suits = |&tile: &Cell| {
                self.ground.tile(tile) == Tile::Wall && self.ground.floor_sides(tile).len() == 1
            };
            let beside = (0..4).map(|side| self.across(thing.at, side)).filter(|_| self.is_floor(thing.at));
            thing.at = beside.chain([thing.at]).find(suits).ok_or(Error::input(Text::NeedsAnOuterWall))?;
        } else if thing.kind.is_door() && self.thing_at(thing.at).is_none() {
            if self.ground.floor_sides(thing.at).len() == 4 {
                return Err(Error::input(Text::DoorNeedsAWall));
            }
            self.dig(thing.at)?;
        }
        self.put(thing)
    }

    /// On just its tile, if that is free and of the right kind.
    pub fn put(&mut self, thing: Thing) -> Result<()> {
        let problem = if self.things.len() >= Design::MOST_THINGS as usize {
            Text::TooManyThings.with("most", Design::MOST_THINGS)
        } else if self.thing_at(thing.at).is_some() {
            Text::TileIsTaken.into()
        } else if !self.has_ground_for(thing) {
            if thing.kind.is_in_rock() { Text::NeedsAnOuterWall } else { Text::NeedsFloor }.into()
        } else {
            self.things.push(thing);
            return Ok(());
        };
        Err(Error::input(problem))
    }

    pub(super) fn has_ground_for(&self, thing: Thing) -> bool {
        if thing.kind.is_in_rock() {
            self.ground.tile(thing.at) == Tile::Wall
        } else {
            self.is_floor(thing.at)
        }
    }

    /// A door leaves an opening.
    pub fn remove_thing(&mut self, id: PartId) {
        self.things.retain(|thing| thing.id != id);
    }

    /// A door that goes from one place in a room's wall to another is walled up behind, and its corridor follows it.
    pub fn move_thing(&mut self, id: PartId, to: Cell) -> Result<()> {
        let Some(thing) = self.thing(id).filter(|thing| thing.at != to) else { return Ok(()) };
        let is_cut = thing.kind.is_door() && !self.is_floor(to);
        let (mut corridors, old) = (Corridors::of(self), self.opening_at(thing.at));
        self.remove_thing(id);
        self.place(Thing { at: to, ..thing })?;
        if let (Some(old), true) = (old, is_cut) {
            let new = self.opening_at(to).ok_or(Error::input(Text::DoorNeedsAWall))?;
            self.ground.set(old.at, Tile::Wall);
            // One that opens on floor already needs no way dug to it, unless that is what it led to before.
            let leads_to_a_room = self.room_at(self.across(new.at, new.outward)).is_some();
            if self.room_at(self.across(old.at, old.outward)).is_none() {
                let corridor = corridors.behind(self, old);
                corridors
                    .lead_from(self, Opening { corridor: if leads_to_a_room { 0 } else { corridor }, ..new });
                corridors.mend(self);
            }
        }
        Ok(())
    }

    fn opening_at(&self, tile: Cell) -> Option<Opening> {
        let place = self.ground.square.place(tile);
        let near = self.rooms.iter().filter(|room| room.area.with_walls().contains(place));
        near.flat_map(|room| self.openings(room.area)).find(|opening| opening.at == tile)
    }
}

impl Design {
    /// The first that no key or lock has, from a level's own onward.
    pub fn unused_key(&self, depth: usize) -> Result<KeyId> {
        let (things, count) = (self.things(), KeyId::GREAT.number());
        let is_used = |key: KeyId| {
            things
                .iter()
                .any(|(_, thing)| thing.kind == ThingKind::Key(key) || thing.kind == ThingKind::Lock(key))
        };
        let first = depth as u32 * KeyId::MOST_ON_A_LEVEL;
        let mut keys = (first..first + count).filter_map(|number| KeyId::numbered(number % count));
        keys.find(|&key| !is_used(key)).ok_or_else(|| Error::input(Text::TooManyKeys.with("most", count)))
    }

    /// The stairs of a level that lead up, or else down, to nowhere.
    pub fn loose_stairs(&self, depth: usize, lead_up: bool) -> Vec<Thing> {
        let mut stairs = self.levels.get(depth).map(|level| level.things.clone()).unwrap_or_default();
        stairs.retain(|thing| {
            let is_such = if lead_up {
                matches!(thing.kind, ThingKind::StairsUp(_))
            } else {
                matches!(thing.kind, ThingKind::StairsDown(_))
            };
            is_such && self.landing(depth, thing.kind).is_none()
        });
        stairs
    }

    /// Makes flights of the loose stairs that face each other between two levels.
    pub fn pair_stairs(&mut self) {
        for depth in 1..self.levels.len() {
            for (down, up) in
                self.loose_stairs(depth - 1, false).into_iter().zip(self.loose_stairs(depth, true))
            {
                let flight = down.id.derived(&[up.id.0]);
                self.levels[depth - 1].set_kind(down.id, ThingKind::StairsDown(flight));
                self.levels[depth].set_kind(up.id, ThingKind::StairsUp(flight));
            }
        }
    }
}

impl DrawnLevel {
    pub fn set_kind(&mut self, id: PartId, kind: ThingKind) {
        self.things.iter_mut().filter(|thing| thing.id == id).for_each(|thing| thing.kind = kind);
    }
}
