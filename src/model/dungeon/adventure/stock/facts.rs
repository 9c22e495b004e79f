//! The part of a room's note that is read off the map: its keys, doors and stairs.

use super::decks::Decks;
use super::{Note, Survey};
use crate::base::words::{Phrase, Text};
use crate::model::grid::Cell;
use crate::model::level::{DoorKind, Feature, KeyId, Level};

pub(in crate::model::dungeon) const SIDES: [Text; 4] =
    [Text::FactNorth, Text::FactEast, Text::FactSouth, Text::FactWest];

pub(super) struct Facts<'a> {
    pub level: &'a Level,
    pub survey: &'a Survey<'a>,
    /// By room.
    pub numbers: &'a [u32],
}

impl Facts<'_> {
    pub fn add_to(&self, note: &mut Note, room: usize, decks: &mut Decks) {
        self.add_keys(room, decks, note);
        self.add_doors(room, decks, note);
        self.add_ways(room, &mut note.facts);
    }

    fn add_keys(&self, room: usize, decks: &mut Decks, note: &mut Note) {
        let Survey { network, locks, depth, .. } = *self.survey;
        let mut add = |key: KeyId, tile: Option<Cell>, purpose: Phrase| {
            let hiding_place = decks.draw(&["key"]).replace("{key}", &key.name());
            note.details.extend(tile.map(|tile| (tile, hiding_place.clone())));
            note.facts.extend([hiding_place, purpose.in_english()]);
        };
        for (index, lock) in (0..).zip(&locks.list).filter(|(_, lock)| lock.key_room == room) {
            let before = network.across(lock.gap.lane, lock.gap.side);
            let purpose = match (network.room(lock.gap.lane), network.room(before)) {
                (Some(behind), _) => Text::FactOpensRoom.with("room", self.numbers[behind]),
                (None, Some(before)) => {
                    let side = SIDES[usize::from(lock.gap.side ^ 2)];
                    Text::FactOpensDoor.with("side", side).with("room", self.numbers[before])
                }
                (None, None) => Text::FactOpensPassage.with("room", self.first_behind(lock.gap.lane)),
            };
            let key = KeyId { depth: depth as u8, index };
            add(key, self.level.find(Feature::Key(key)), purpose);
        }
        if locks.last_key_room == Some(room) {
            add(KeyId::GREAT, self.level.key, Text::FactOpensExit.into());
        }
    }

    /// The number of the nearest room behind the lock that a lane is just behind.
    fn first_behind(&self, lane: Cell) -> u32 {
        let Survey { tree, locks, .. } = *self.survey;
        let rooms =
            (0..self.numbers.len()).filter(|&room| locks.zone(tree.thresholds[room]) >= locks.zone(lane));
        rooms.map(|room| self.numbers[room]).min().expect("a lock guards a room")
    }

    fn add_doors(&self, room: usize, decks: &mut Decks, note: &mut Note) {
        let Survey { network, locks, .. } = *self.survey;
        for gap in network.doorways(room) {
            let side = SIDES[usize::from(gap.side)];
            let fact = match self.level.feature(network.tile(self.level, gap)) {
                Some(Feature::Lock(key)) => {
                    let room = self.numbers[locks.list[usize::from(key.index)].key_room];
                    Text::FactLocked
                        .with("side", side)
                        .with("key", key.name())
                        .with("room", room)
                        .in_english()
                }
                Some(Feature::Door(DoorKind::Secret)) => {
                    let tell = decks.draw(&["secret"]);
                    note.details.push((network.tile(self.level, gap), tell.into()));
                    Text::FactSecret.with("side", side).with("tell", tell).in_english()
                }
                Some(Feature::Door(DoorKind::Portcullis)) => {
                    Text::FactPortcullis.with("side", side).in_english()
                }
                _ => continue,
            };
            if !note.facts.contains(&fact) {
                note.facts.push(fact);
            }
        }
    }

    fn add_ways(&self, room: usize, facts: &mut Vec<String>) {
        let Survey { locks, ways, depth, .. } = *self.survey;
        if room == ways.first_room && depth > 0 {
            facts.push(Text::FactStairsUp.with("level", depth).in_english());
        }
        if room != ways.last_room {
            return;
        }
        let fact = match (self.level.exit, locks.last_key_room) {
            (Some(exit), Some(key_room)) => {
                let side = self.level.floor_sides(exit).iter().next().expect("the exit is in a wall") ^ 2;
                let text = if ways.leaves_from_a_room { Text::FactExit } else { Text::FactExitElsewhere };
                text.with("side", SIDES[usize::from(side)]).with("room", self.numbers[key_room])
            }
            _ => Text::FactStairsDown.with("level", depth + 2),
        };
        facts.push(fact.in_english());
    }
}
