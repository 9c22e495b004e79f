//! Makes the edits that turn the level which we wrote into the one that was found in the file.

use super::listing::{ListedRoom, ListedThing, Listing, Spot, matched};
use super::sketch::check_count;
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::words::{Phrase, Text, Value};
use crate::model::dungeon::design::{Design, DrawnLevel, OwnDungeon, Thing, ThingKind};
use crate::model::dungeon::notebook::NotePart;
use crate::model::grid::Cell;
use crate::model::level::{DoorKind, KeyId, PartId, Prop, Room, RoomShape, Tile};
use std::collections::BTreeSet;

pub(super) fn in_room(error: Error, index: usize) -> Error {
    error.reworded(|problem| Text::InRoomNumber.with("number", index + 1).with("problem", problem))
}

fn at_spot(error: Error, field: &str, [x, y]: Spot) -> Error {
    error.reworded(|problem| {
        Text::InFieldAt.with("field", field).with("place", format!("[{x},{y}]")).with("problem", problem)
    })
}

fn unknown(given: &str, known: Vec<&str>) -> Error {
    Error::input(Text::UnknownKind.with("given", Value::quoted(given)).with("known", Phrase::either(known)))
}

/// What was written and what was found of something that has a field of its own, and may have a character in `tiles`.
fn one_of_a_kind(
    written: &Listing,
    found: &Listing,
    field: fn(&Listing) -> Option<Option<Spot>>,
    symbol: char,
) -> [Vec<ListedThing>; 2] {
    let is_marked_anew = field(found) == field(written) && found.marked(symbol) != written.marked(symbol);
    let now = if is_marked_anew { found.marked(symbol) } else { field(found).flatten() };
    [field(written).flatten(), now].map(|spot| Vec::from_iter(spot.map(ListedThing::at)))
}

pub(super) struct Editor {
    pub own: OwnDungeon,
    depth: usize,
    /// Whether `tiles` was changed. It then says where the floor is, and no corridor is dug to follow a room or a door.
    is_redug: bool,
    /// How many have been given out.
    ids: u32,
    /// By every name that they have, or have had.
    keys: Vec<(String, KeyId)>,
    /// What waits to be put down until the floor is as it will be, with the field that lists it.
    lifted: Vec<(&'static str, Spot, Thing)>,
}

impl Editor {
    pub fn new(own: OwnDungeon, depth: usize, is_redug: bool) -> Self {
        Self { own, depth, is_redug, ids: 0, keys: Vec::new(), lifted: Vec::new() }
    }

    fn level(&mut self) -> &mut DrawnLevel {
        &mut self.own.design.levels[self.depth]
    }

    fn fresh_id(&mut self) -> PartId {
        loop {
            self.ids += 1;
            let id = self.own.design.levels[self.depth].id.derived(&[2, self.ids]);
            if self.own.design.depth_of(id).is_none()
                && self.own.notebook.entries().iter().all(|entry| entry.id != id)
            {
                return id;
            }
        }
    }

    fn tile(&mut self, [x, y]: Spot) -> Result<Cell> {
        self.level()
            .ground
            .square
            .rows
            .checked_cell(x.into(), y.into())
            .ok_or(Error::input(Text::OffTheSheet))
    }

    /// Gives the ids of the rooms that were found.
    pub fn follow(
        &mut self,
        written: &Listing,
        found: &Listing,
        rooms: &[Option<usize>],
    ) -> Result<Vec<PartId>> {
        let old_size = self.own.design.size();
        let longest = found.tiles.iter().map(|row| row.chars().count()).max().unwrap_or(0) as u32;
        let rows = if found.tiles.len() == written.tiles.len() { found.height } else { None }
            .unwrap_or(found.tiles.len() as u32);
        let [width, height] =
            [found.width.unwrap_or(0).max(longest), rows].map(|side| side.max(Design::SHORTEST_SIDE));
        self.own.design.resize((0, 0), width.max(old_size.0), height.max(old_size.1))?;
        // A door that has moved must be in its new place before its room is, or the room would carry it off again.
        self.follow_tiles(written, found)?;
        self.follow_things(written, found)?;
        let ids = self.follow_rooms(found.rooms.as_deref().unwrap_or_default(), rooms)?;
        self.put_down()?;
        self.follow_player(written, found)?;
        self.put_down()?;
        self.own.design.pair_stairs();
        self.own.design.tidy();
        self.own.design.resize((0, 0), width, height)?;
        Ok(ids)
    }

    fn follow_tiles(&mut self, written: &Listing, found: &Listing) -> Result<()> {
        let (width, height) = self.own.design.size();
        for y in 0..height {
            let row = |listing: &Listing| {
                let row = listing.tiles.get(y as usize).map_or("", String::as_str);
                Vec::from_iter(row.chars().chain(std::iter::repeat(' ')).take(width as usize))
            };
            for (x, (_, symbol)) in
                (0..).zip(row(written).into_iter().zip(row(found))).filter(|(_, (was, now))| was != now)
            {
                let tile = self.tile([x, y])?;
                let outcome = match symbol {
                    '#' | ' ' | '+' => {
                        self.level().fill(tile);
                        Ok(())
                    }
                    '.' | '@' | 'k' => {
                        self.level().things.retain(|thing| thing.at != tile || !thing.kind.is_in_rock());
                        self.level().dig(tile)
                    }
                    _ => Err(unknown(&symbol.to_string(), vec!["#", ".", "@", "k", "+"])),
                };
                outcome.map_err(|error| at_spot(error, "tiles", [x, y]))?;
            }
        }
        Ok(())
    }

    fn follow_rooms(&mut self, found: &[ListedRoom], matches: &[Option<usize>]) -> Result<Vec<PartId>> {
        let (old, is_redug, mut ids) = (self.level().rooms.clone(), self.is_redug, Vec::new());
        for (_, room) in old.iter().enumerate().filter(|(index, _)| !matches.contains(&Some(*index))) {
            if is_redug {
                self.level().rooms.retain(|other| other.id != room.id)
            } else {
                self.level().remove_room(room.id)
            }
        }
        if is_redug {
            let has_moved = |room: &Room| {
                found.iter().zip(matches).any(|(listed, index)| {
                    index.is_some_and(|index| old[index].id == room.id) && listed.area() != room.area
                })
            };
            self.level().rooms.retain(|room| !has_moved(room));
        }
        for (index, (listed, matched)) in found.iter().zip(matches).enumerate() {
            let id = matched.map_or_else(|| self.fresh_id(), |index| old[index].id);
            self.follow_room(id, listed, matched.map(|index| old[index].shape))
                .map_err(|error| in_room(error, index))?;
            ids.push(id);
        }
        self.level().rooms.sort_by_key(|room| ids.iter().position(|&id| id == room.id));
        Ok(ids)
    }

    fn follow_room(&mut self, id: PartId, listed: &ListedRoom, old_shape: Option<RoomShape>) -> Result<()> {
        let named = |name: &String| {
            RoomShape::named(name)
                .ok_or_else(|| unknown(name, RoomShape::ALL.iter().map(|shape| shape.name()).collect()))
        };
        let shape =
            listed.shape.as_ref().map(named).transpose()?.or(old_shape).unwrap_or(RoomShape::Rectangle);
        let (area, level) = (listed.area(), self.level());
        if level.room(id).is_some() {
            return level.change_room(id, area, shape);
        }
        level.check_new_room(area, 0)?;
        let has_floor = level.ground.cells_in(area).any(|tile| level.is_floor(tile));
        if !self.is_redug || !has_floor {
            return self.level().add_room(id, area, shape);
        }
        // Its tiles are as they were drawn, which a true circle would not follow.
        let shape = if shape == RoomShape::Round { RoomShape::Cave } else { shape };
        self.level().ground.replace(area, Tile::Corridor, Tile::Room);
        self.level().rooms.push(Room { id, shape, ..Room::new(area) });
        Ok(())
    }

    fn follow_things(&mut self, written: &Listing, found: &Listing) -> Result<()> {
        for (_, thing) in self.own.design.things() {
            let key = if let ThingKind::Key(key) = thing.kind { Some(key) } else { thing.kind.lock() };
            self.keys.extend(key.map(|key| (self.own.design.key_name(key, &self.own.notebook), key)));
        }
        let list = |things: &Option<Vec<ListedThing>>| things.clone().unwrap_or_default();
        // `doorways` lists the same doors by their places alone, so a change there counts too.
        let [was, now] = [written, found].map(|listing| listing.doorways.clone().unwrap_or_default());
        check_count(now.len().max(list(&found.doors).len()))?;
        let mut doors = list(&found.doors);
        doors.retain(|door| now.contains(&door.at) || !was.contains(&door.at));
        let added = now.iter().filter(|at| !was.contains(at) && doors.iter().all(|door| door.at != **at));
        doors.extend(Vec::from_iter(added.copied().map(ListedThing::at)));
        let single = |field: fn(&Listing) -> Option<Option<Spot>>, symbol| {
            one_of_a_kind(written, found, field, symbol)
        };
        for (field, [was, now]) in [
            ("keys", [list(&written.keys), list(&found.keys)]),
            ("stairs", [list(&written.stairs), list(&found.stairs)]),
            ("props", [written.props(), found.props()]),
            ("key", single(|listing| listing.key, 'k')),
            ("exit", single(|listing| listing.exit, '+')),
            ("entrance", single(|listing| listing.entrance, '\0')),
            ("doors", [list(&written.doors), doors]),
        ] {
            self.follow_list(field, &was, &now)?;
        }
        Ok(())
    }

    fn put_down(&mut self) -> Result<()> {
        for (field, spot, thing) in std::mem::take(&mut self.lifted) {
            self.level().put(thing).map_err(|error| at_spot(error, field, spot))?;
        }
        Ok(())
    }

    /// Where there is an entrance, the player's place follows from that, or from the stairs.
    fn follow_player(&mut self, written: &Listing, found: &Listing) -> Result<()> {
        let [was, now] = one_of_a_kind(written, found, |listing| listing.player, '@');
        if was == now {
            return Ok(());
        }
        if self.own.design.find(ThingKind::Entrance).is_none() {
            for level in &mut self.own.design.levels {
                level.things.retain(|thing| thing.kind != ThingKind::Start);
            }
            return self.follow_list("player", &[], &now);
        }
        match now.first() {
            Some(player) if written.entrance == found.entrance && written.stairs == found.stairs => {
                Err(at_spot(Error::input(Text::PlayerFollowsTheWayIn), "player", player.at))
            }
            _ => Ok(()),
        }
    }

    fn follow_list(
        &mut self,
        field: &'static str,
        written: &[ListedThing],
        found: &[ListedThing],
    ) -> Result<()> {
        check_count(found.len())?;
        let mut names = BTreeSet::new();
        if let Some(twin) =
            found.iter().find(|key| field == "keys" && key.name.is_some() && !names.insert(&key.name))
        {
            return Err(at_spot(Error::input(Text::KeyNameIsTaken), field, twin.at));
        }
        let has_its_id = |a: &ListedThing, b: &ListedThing| a.id.is_some() && a.id == b.id;
        let is_alike = |a: &ListedThing, b: &ListedThing| {
            (&a.kind, &a.key, &a.name, a.to) == (&b.kind, &b.key, &b.name, b.to)
        };
        let matches =
            matched(written, found, &[&|a, b| a == b, &has_its_id, &|a, b| a.at == b.at, &is_alike]);
        let mut things = Vec::new();
        for listed in written {
            let tile = self.tile(listed.at)?;
            things.push(self.level().thing_at(tile));
        }
        for (_, thing) in things.iter().enumerate().filter(|(index, _)| !matches.contains(&Some(*index))) {
            thing.iter().for_each(|thing| self.level().remove_thing(thing.id));
        }
        for (listed, matched) in found
            .iter()
            .zip(matches)
            .filter(|(listed, matched)| matched.is_none_or(|index| written[index] != **listed))
        {
            let old = matched.and_then(|index| Some((things[index]?, &written[index])));
            self.follow_thing(field, listed, old).map_err(|error| at_spot(error, field, listed.at))?;
        }
        Ok(())
    }

    fn follow_thing(
        &mut self,
        field: &'static str,
        listed: &ListedThing,
        old: Option<(Thing, &ListedThing)>,
    ) -> Result<()> {
        let (id, at) = (old.map_or_else(|| self.fresh_id(), |(thing, _)| thing.id), self.tile(listed.at)?);
        let kind = self.kind_of(field, listed, id, old.map(|(thing, _)| thing.kind))?;
        let was = old.map(|(_, was)| was);
        if listed.key.is_some() && kind.lock().is_none() && was.is_none_or(|was| was.key != listed.key) {
            return Err(Error::input(Text::KeyNeedsALock));
        }
        let is_too_far = listed.to.is_some_and(|to| to.abs_diff(self.depth as u32 + 1) != 1);
        // A file with no link may be of any level, and opens as a dungeon of one.
        let has_other_levels = self.own.design.levels.len() > 1;
        if is_too_far && was.map_or(has_other_levels, |was| was.to != listed.to) {
            return Err(Error::input(Text::StairsSkipALevel));
        }
        if matches!(kind, ThingKind::Key(_)) || kind.is_in_rock() {
            self.own
                .design
                .levels
                .iter_mut()
                .for_each(|level| level.things.retain(|thing| thing.kind != kind || thing.id == id));
        }
        if let (ThingKind::Key(key), Some(name)) = (kind, &listed.name) {
            let was = self.own.design.key_name(key, &self.own.notebook);
            if was != *name {
                self.own.notebook.rename(&was, name);
                self.own.notebook.write(id, NotePart::Name, name)?;
            }
        }
        if !kind.is_door() {
            self.level().remove_thing(id);
            self.lifted.push((field, listed.at, Thing { id, at, kind }));
        } else if old.is_some() && !self.is_redug {
            self.level().set_kind(id, kind);
            self.level().move_thing(id, at)?;
        } else {
            self.level().remove_thing(id);
            if self.level().thing_at(at).is_none() {
                self.level().dig(at)?;
            }
            self.level().put(Thing { id, at, kind })?;
        }
        match &listed.note {
            Some(note) if was.and_then(|was| was.note.as_ref()) != Some(note) => {
                self.own.notebook.write(id, NotePart::Text, note)
            }
            _ => Ok(()),
        }
    }

    fn kind_of(
        &mut self,
        field: &str,
        listed: &ListedThing,
        id: PartId,
        old: Option<ThingKind>,
    ) -> Result<ThingKind> {
        let name = listed.kind.as_deref();
        Ok(match (field, old) {
            ("doors", _) => {
                let name = name.unwrap_or(if listed.key.is_some() { "locked" } else { "door" });
                let kind = DoorKind::named(name)
                    .ok_or_else(|| unknown(name, DoorKind::ALL.iter().map(|kind| kind.name()).collect()))?;
                match listed.key.as_ref().filter(|_| kind == DoorKind::Locked) {
                    Some(key) => ThingKind::Lock(self.key_named(key, None)?),
                    None => ThingKind::Door(kind),
                }
            }
            ("keys", Some(ThingKind::Key(key))) => {
                ThingKind::Key(self.key_named(listed.name.as_deref().unwrap_or_default(), Some(key))?)
            }
            ("keys", _) => ThingKind::Key(self.key_named(listed.name.as_deref().unwrap_or_default(), None)?),
            ("stairs", _) => match (listed.to.is_some_and(|to| to as usize <= self.depth), old) {
                (true, Some(kind @ ThingKind::StairsUp(_)))
                | (false, Some(kind @ ThingKind::StairsDown(_))) => kind,
                (true, _) => ThingKind::StairsUp(id),
                (false, _) => ThingKind::StairsDown(id),
            },
            ("props", _) => ThingKind::Prop(
                Prop::named(name.unwrap_or_default())
                    .ok_or_else(|| unknown(name.unwrap_or_default(), Prop::names()))?,
            ),
            ("key", _) => ThingKind::Key(KeyId::GREAT),
            ("exit", _) => ThingKind::Exit,
            ("entrance", _) => ThingKind::Entrance,
            _ => ThingKind::Start,
        })
    }

    /// A name that no key has is given to `renamed`, or else to a new key.
    fn key_named(&mut self, name: &str, renamed: Option<KeyId>) -> Result<KeyId> {
        if let Some(&(_, key)) = self.keys.iter().find(|(known, key)| known == name && *key != KeyId::GREAT) {
            return Ok(key);
        }
        let is_free = |key: &KeyId| self.keys.iter().all(|(_, used)| used != key);
        let free = Vec::from_iter((0..KeyId::GREAT.number()).filter_map(KeyId::numbered).filter(is_free));
        // The last are the least likely to be asked for later by their own names.
        let new = free.iter().find(|key| key.name() == name).or(free.last()).copied();
        let key =
            renamed.or(new).ok_or(Error::input(Text::TooManyKeys.with("most", KeyId::GREAT.number())))?;
        self.keys.push((name.into(), key));
        Ok(key)
    }
}
