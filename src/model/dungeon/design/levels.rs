//! The edits that reach across a whole design: levels, stairs between them, and keys to be hidden.

use super::ways::Ways;
use super::{Design, DrawnLevel, Thing, ThingKind};
use crate::base::error::Result;
use crate::base::rng::Rng;
use crate::model::level::{KeyId, PartId, Room};

impl Design {
    /// An empty one, at the bottom.
    pub fn add_level(&mut self, id: PartId) -> Result<()> {
        let (width, height) = self.size();
        Self::check_size(width, height, self.levels.len() as u32 + 1)?;
        self.levels.push(DrawnLevel::solid(id, width, height));
        Ok(())
    }

    /// Stairs that led to it from above and below now lead to one another.
    pub fn remove_level(&mut self, depth: usize) -> Result<()> {
        let (width, height) = self.size();
        Self::check_size(width, height, self.levels.len() as u32 - 1)?;
        self.levels.remove(depth);
        self.pair_stairs();
        Ok(())
    }

    /// Places a thing with what it needs: the other end of stairs if there is floor for that, and the key to a lock.
    pub fn place(&mut self, depth: usize, thing: Thing, rng: &mut Rng) -> Result<()> {
        // There is only one of each of these, so the new one is the old one moved.
        let old = self.find(thing.kind).filter(|_| thing.kind.is_in_rock());
        let thing = Thing { id: old.map_or(thing.id, |(_, old)| old.id), ..thing };
        self.levels.iter_mut().for_each(|level| level.remove_thing(thing.id));
        self.levels[depth].place(thing)?;
        self.complete(depth, thing, rng);
        Ok(())
    }

    /// The same for one that is there, and is to be of another kind.
    pub fn change_kind(&mut self, depth: usize, id: PartId, kind: ThingKind, rng: &mut Rng) {
        self.levels[depth].set_kind(id, kind);
        if let Some(thing) = self.levels[depth].thing(id) {
            self.complete(depth, thing, rng);
        }
    }

    fn complete(&mut self, depth: usize, thing: Thing, rng: &mut Rng) {
        self.pair_stairs();
        if self.levels[depth].thing(thing.id) == Some(thing)
            && self.landing(depth, thing.kind).is_none()
            && let Some((depth, kind)) = thing.kind.other_end(depth)
            && let Some(level) = self.levels.get_mut(depth)
        {
            let _ = level.place(Thing { id: PartId::fresh(rng), at: thing.at, kind });
        }
        if let Some(key) = thing.kind.lock() {
            self.hide_key(key, depth, rng);
        }
    }

    pub fn is_locked(&self, depth: usize, room: &Room) -> bool {
        self.locked.contains(&room.id) || self.locked.contains(&self.levels[depth].id)
    }

    /// Unless it lies somewhere already, puts a key in a room that can be reached without it, near its lock's level.
    pub(super) fn hide_key(&mut self, key: KeyId, near: usize, rng: &mut Rng) {
        if self.find(ThingKind::Key(key)).is_some() {
            return;
        }
        let reach = self.start().map(|start| Ways::of(self).explore(start, false, &mut |_| ()));
        let is_out_of_reach = |depth: usize, room: &Room| {
            reach.as_ref().is_some_and(|reach| room.label.is_none_or(|tile| !reach.has((depth, tile))))
        };
        let design = self.clone();
        let flaws = |depth: usize, room: &Room| {
            let level = &design.levels[depth];
            let has_its_lock = level
                .things
                .iter()
                .any(|&thing| thing.kind.lock() == Some(key) && level.bearing(room, thing).is_some());
            100 * usize::from(is_out_of_reach(depth, room))
                + 2 * depth.abs_diff(near)
                + usize::from(has_its_lock)
        };
        self.put_in_a_room(ThingKind::Key(key), &flaws, rng);
    }

    /// In one of those with the fewest flaws, by chance. A locked room is a flaw too.
    pub(super) fn put_in_a_room(
        &mut self,
        kind: ThingKind,
        flaws: &dyn Fn(usize, &Room) -> usize,
        rng: &mut Rng,
    ) {
        let mut best = None;
        for (depth, level) in self.levels.iter().enumerate() {
            for room in &level.rooms {
                let rank =
                    (flaws(depth, room) + 30 * usize::from(self.is_locked(depth, room)), rng.below(1000));
                let near = level
                    .ground
                    .cell(room.area.x + rng.below(room.area.width), room.area.y + room.area.height / 3);
                if best.is_none_or(|(least, _)| rank < least) {
                    best = level.free_tile(room.area, near).map(|at| (rank, (depth, at))).or(best);
                }
            }
        }
        if let Some((_, (depth, at))) = best {
            let _ = self.levels[depth].place(Thing { id: PartId::fresh(rng), at, kind });
        }
    }
}
