//! What must hold of any dungeon, worked out from its JSON alone.

use super::*;
use std::collections::{BTreeMap, BTreeSet};

/// A level from 0, a column and a row.
type Spot = (usize, usize, usize);

pub(in crate::tests) struct Listed(pub Vec<Value>);

fn items<'a>(level: &'a Value, field: &str) -> &'a [Value] {
    level[field].as_array().unwrap()
}

fn spot(depth: usize, place: &Value) -> Option<Spot> {
    place.as_array().map(|place| (depth, number(&place[0]), number(&place[1])))
}

fn beside((depth, x, y): Spot) -> [Spot; 4] {
    [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)].map(|(x, y)| (depth, x, y))
}

impl Listed {
    pub fn of(link: &str) -> Self {
        let level = |level| json(&format!("{link}&level={level}&solution=1&view=master"));
        Self((1..=number(&level(1)["levels"])).map(level).collect())
    }

    pub fn is_floor(&self, (depth, x, y): Spot) -> bool {
        self.0[depth]["tiles"][y]
            .as_str()
            .and_then(|row| row.as_bytes().get(x))
            .is_some_and(|symbol| b".@k".contains(symbol))
    }

    fn all(&self, field: &str) -> Vec<(Spot, &Value)> {
        let on = |(depth, level)| {
            items(level, field).iter().map(move |item| (spot(depth, &item["at"]).unwrap(), item))
        };
        self.0.iter().enumerate().flat_map(on).collect()
    }

    fn single(&self, field: &str) -> Option<Spot> {
        self.0.iter().enumerate().find_map(|(depth, level)| spot(depth, &level[field]))
    }

    /// From 1.
    fn room_at(&self, at @ (depth, x, y): Spot) -> Option<usize> {
        let spans = |room: &Value, first: &str, length: &str, at| {
            (number(&room[first])..number(&room[first]) + number(&room[length])).contains(&at)
        };
        let index = items(&self.0[depth], "rooms")
            .iter()
            .position(|room| spans(room, "x", "width", x) && spans(room, "y", "height", y))?;
        self.is_floor(at).then_some(index + 1)
    }

    fn note(&self, depth: usize, room: Option<usize>) -> &str {
        room.map_or(&self.0[depth]["note"], |room| &self.0[depth]["rooms"][room - 1]["note"])
            .as_str()
            .unwrap()
    }

    /// By someone who takes every key and finds every secret door.
    fn reached(&self) -> Option<BTreeSet<Spot>> {
        let locks = BTreeMap::from_iter(
            self.all("doors").into_iter().filter_map(|(at, door)| Some((at, door["key"].as_str()?))),
        );
        let landing = |stairs: &Value| spot(number(&stairs["to"]).wrapping_sub(1), &stairs["landing"]);
        let stairs = BTreeMap::from_iter(
            self.all("stairs").into_iter().filter_map(|(at, stairs)| Some((at, landing(stairs)?))),
        );
        let (keys, mut reached, mut waiting) =
            (self.all("keys"), BTreeSet::new(), vec![self.single("player")?]);
        while !waiting.is_empty() {
            while let Some(at) = waiting.pop() {
                if reached.insert(at) {
                    let open = beside(at)
                        .into_iter()
                        .filter(|next| self.is_floor(*next) && !locks.contains_key(next));
                    waiting.extend(open.map(|next| stairs.get(&next).copied().unwrap_or(next)));
                }
            }
            let has_key =
                |name: &str| keys.iter().any(|(at, key)| key["name"] == name && reached.contains(at));
            let can_be_opened = |(at, name): &(&Spot, &&str)| {
                has_key(name) && beside(**at).iter().any(|near| reached.contains(near))
            };
            waiting.extend(
                locks.iter().filter(can_be_opened).map(|(&at, _)| at).filter(|at| !reached.contains(at)),
            );
        }
        Some(reached)
    }

    fn assert_facts_are_true(&self) {
        let keys = self.all("keys");
        for &(at, key) in &keys {
            assert!(
                self.note(at.0, self.room_at(at)).contains(key["name"].as_str().unwrap()),
                "{key} is not in its room's note"
            );
        }
        let mut told = BTreeMap::<_, usize>::new();
        for (at, door) in self.all("doors") {
            let inside = self.room_at(at);
            let rooms = (0..4).filter_map(|side| {
                Some((self.room_at(beside(at)[side])?, ["south", "west", "north", "east"][side]))
            });
            for (room, side) in rooms.filter(|&(room, _)| Some(room) != inside) {
                let lying = keys
                    .iter()
                    .find(|(_, key)| key["name"] == door["key"])
                    .map(|&(at, _)| (at.0, self.room_at(at)));
                let fact = match (door["kind"].as_str().unwrap(), door["key"].as_str(), lying) {
                    ("secret", ..) => format!("There is a secret door in the {side} wall."),
                    ("portcullis", ..) => format!("A portcullis bars the way {side}."),
                    (_, Some(key), Some((depth, Some(room)))) if depth == at.0 => {
                        format!("to the {side} is locked ({key}, room {room}).")
                    }
                    (_, Some(key), Some((depth, Some(room)))) => {
                        format!("({key}, room {room} on level {}).", depth + 1)
                    }
                    (_, Some(key), Some(_)) => format!("({key}, the corridor at"),
                    (_, Some(key), None) => format!("({key}, which is nowhere"),
                    _ => continue,
                };
                assert!(
                    self.note(at.0, Some(room)).contains(&fact),
                    "room {room} lacks \"{fact}\": {}",
                    self.note(at.0, Some(room))
                );
                *told.entry((at.0, room)).or_default() += 1;
            }
        }
        for (depth, level) in self.0.iter().enumerate() {
            for room in 1..=items(level, "rooms").len() {
                let note = self.note(depth, Some(room));
                let claims = [
                    "secret door in the",
                    "bars the way north",
                    "bars the way east",
                    "bars the way south",
                    "bars the way west",
                ];
                assert!(
                    claims.iter().map(|claim| note.matches(claim).count()).sum::<usize>()
                        <= told.get(&(depth, room)).copied().unwrap_or(0),
                    "{note}"
                );
                let has_stairs =
                    self.all("stairs").iter().any(|&(at, _)| at.0 == depth && self.room_at(at) == Some(room));
                assert_eq!(note.contains("Stairs go "), has_stairs, "{note}");
            }
        }
    }

    fn assert_check_is_true(&self, warnings: &str) {
        let Some(reached) = self.reached() else {
            return assert!(warnings.contains("no way in"), "{warnings}");
        };
        let entered = BTreeSet::from_iter(reached.iter().filter_map(|&at| Some((at.0, self.room_at(at)?))));
        for (depth, level) in self.0.iter().enumerate() {
            let missed = Vec::from_iter(
                (1..=items(level, "rooms").len()).filter(|&room| !entered.contains(&(depth, room))),
            );
            let on_level = if self.0.len() > 1 { format!("Level {}: ", depth + 1) } else { String::new() };
            let list = Vec::from_iter(missed.iter().take(12).map(usize::to_string)).join(", ");
            let claim = format!("{on_level}Room{} {list}", if missed.len() == 1 { "" } else { "s" });
            assert_eq!(
                warnings.contains(if missed.is_empty() { claim.trim_end_matches("s ") } else { &claim }),
                !missed.is_empty(),
                "{claim}: {warnings}"
            );
        }
        for (at, key) in self.all("keys") {
            let name = key["name"].as_str().unwrap();
            let is_told = ["lies behind", "cannot be"]
                .iter()
                .any(|claim| warnings.contains(&format!("The {name} {claim}")));
            assert_eq!(is_told, !reached.contains(&at), "{name}: {warnings}");
        }
        let loose = self
            .all("stairs")
            .iter()
            .filter(|(_, stairs)| stairs["landing"].is_null() && stairs["to"] != 0)
            .count();
        assert_eq!(warnings.matches("The stairs at").count(), loose, "{warnings}");
        if let Some(exit) = self.single("exit") {
            let can_leave = self.single("key").is_some_and(|key| reached.contains(&key))
                && beside(exit).iter().any(|near| reached.contains(near));
            assert_eq!(
                self.0[exit.0]["solution"].as_array().and_then(|way| spot(exit.0, way.last()?)) == Some(exit),
                can_leave
            );
        }
    }

    fn assert_exports_agree(&self, link: &str) {
        let notes = text(&format!("{link}&all-levels=1"), Format::Md).replace('\\', "");
        for (depth, level) in self.0.iter().enumerate() {
            let link = format!("{link}&level={}&view=master&cell-size=4", depth + 1);
            assert_eq!(json!(Vec::from_iter(text(&link, Format::Txt).lines())), level["tiles"]);
            for line in items(level, "rooms").iter().flat_map(|room| room["note"].as_str().unwrap().lines()) {
                assert!(notes.contains(line), "{line}");
            }
            let tabletop: Value = serde_json::from_str(&text(&link, Format::Uvtt)).unwrap();
            let tile = |portal: &Value| {
                json!(["x", "y"].map(|axis| portal["position"][axis].as_f64().unwrap() as u32))
            };
            let doors = items(level, "doors")
                .iter()
                .filter(|door| door["kind"] != "open")
                .map(|door| door["at"].clone());
            let doors = Vec::from_iter(doors.chain([level["exit"].clone()]).filter(|at| !at.is_null()));
            assert_eq!(Vec::from_iter(items(&tabletop, "portals").iter().map(tile)), doors);
            let (tiled, library): (Value, _) = (
                serde_json::from_str(&text(&link, Format::Tmj)).unwrap(),
                crate::Dungeon::new(&recipe(&link)).unwrap(),
            );
            for (index, sprite) in items(&tiled["layers"][0], "data").iter().enumerate() {
                let at @ (_, x, y) =
                    (depth, index % number(&level["width"]), index / number(&level["width"]));
                assert_eq!(*sprite == 0, level["tiles"][y].as_str().unwrap().as_bytes()[x] == b' ');
                assert_eq!(
                    library.tile(x as u32, y as u32).is_floor(),
                    self.is_floor(at) || self.single("exit") == Some(at)
                );
                assert!(
                    !self.is_floor(at)
                        || beside(at)
                            .iter()
                            .all(|&(_, x, y)| level["tiles"][y].as_str().unwrap().as_bytes()[x] != b' ')
                );
            }
            for (room, listed) in library.rooms().zip(items(level, "rooms")) {
                assert_eq!(library.room_note(room), listed["note"]);
            }
            assert!(
                level["solution"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .all(|at| self.is_floor(spot(depth, at).unwrap()) || *at == level["exit"])
            );
            assert!(number(&stats(&link)["rooms"]) == items(level, "rooms").len());
        }
    }
}

pub(in crate::tests) fn assert_true(link: &str) {
    let listed = Listed::of(link);
    listed.assert_facts_are_true();
    listed.assert_check_is_true(&warnings(link).join("\n"));
    listed.assert_exports_agree(link);
}
