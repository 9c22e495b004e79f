//! A game as it is kept in the browser's storage.

use super::history::{number_of, numbered};
use super::{Game, Help, History};
use crate::base::error::{Error, Result};
use crate::base::packing::{Packer, Unpacker};
use crate::base::words::Text;
use crate::make::world::World;
use crate::model::level::{DoorKind, Feature, KeyId};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    at: u32,
    steps: u32,
    milliseconds: u64,
    has_key: bool,
    fog: bool,
    /// The tiles seen, as runs: the first, and how many.
    seen: Vec<(u32, u32)>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    put_aside: bool,
    /// Each by its level and its place there, from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    keys: Vec<(u8, u8)>,
    /// The secret doors, and the portcullises that are up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    found: Vec<u32>,
    /// Packed. A game of the first releases has none, and its trail begins where it stands.
    #[serde(default)]
    moves: String,
    #[serde(default)]
    blind_steps: u32,
    #[serde(default)]
    help: Help,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    race: bool,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Game {
    pub fn save(&self) -> String {
        let number = |depth: usize, tile| number_of(&self.world, (depth, tile));
        let mut moves = Packer::default();
        self.history.pack(&self.world, &mut moves);
        let (mut seen, mut found) = (Vec::<(u32, u32)>::new(), Vec::new());
        for (depth, visit) in self.progress.iter().flat_map(|progress| progress.visits.iter().enumerate()) {
            for number in visit.sight.seen.iter().map(|tile| number(depth, tile)) {
                match seen.last_mut() {
                    Some((first, count)) if *first + *count == number => *count += 1,
                    _ => seen.push((number, 1)),
                }
            }
            found.extend(visit.opened.iter().map(|&tile| number(depth, tile)));
        }
        let saved = Saved {
            version: VERSION,
            at: number(self.world.document.depth(), self.at()),
            steps: self.steps,
            milliseconds: self.milliseconds as u64,
            has_key: self.progress.as_ref().is_some_and(|progress| progress.has_key),
            fog: self.fog,
            seen,
            put_aside: self.is_put_aside,
            keys: self
                .progress
                .iter()
                .flat_map(|progress| &progress.keys)
                .map(|key| (key.depth, key.index))
                .collect(),
            found,
            moves: moves.finish(),
            blind_steps: self.blind_steps,
            help: self.help,
            race: self.is_a_race,
        };
        serde_json::to_string(&saved).expect("it is plain data")
    }

    /// A game from a newer version is refused as a failure, and a damaged one as bad input.
    pub fn resume(world: &World, text: &str) -> Result<Self> {
        if serde_json::from_str(text).is_ok_and(|found: Versioned| found.version > VERSION) {
            return Err(Error::failed(Text::GameNewer));
        }
        Self::restore(world, text).ok_or_else(|| Error::input(Text::GameDamaged))
    }

    fn restore(world: &World, text: &str) -> Option<Self> {
        let saved: Saved =
            serde_json::from_str(text).ok().filter(|saved: &Saved| saved.version == VERSION)?;
        let (mut game, floors) = (Self::new(world, saved.fog)?, world.document.floors());
        let total = world.maze().grid.count * floors.len().max(1) as u32;
        let place = |number: u32| numbered(world, number);
        let (depth, at) = place(saved.at)?;
        (game.steps, game.milliseconds, game.is_put_aside) =
            (saved.steps, saved.milliseconds as f64, saved.put_aside);
        (game.world, game.blind_steps, game.help) = (world.on_level(depth), saved.blind_steps, saved.help);
        game.is_a_race = saved.race;
        let moves = Unpacker::open(&saved.moves).and_then(|mut moves| History::unpack(world, &mut moves));
        game.history =
            moves.filter(|moves| moves.last().to == (depth, at)).unwrap_or(History::starting_at((depth, at)));
        let Some(progress) = &mut game.progress else { return saved.seen.is_empty().then_some(game) };

        let mut end = 0;
        for (first, count) in saved.seen {
            end = first.checked_add(count).filter(|&next_end| first >= end && next_end <= total)?;
            (first..end)
                .filter_map(place)
                .for_each(|(depth, tile)| progress.visits[depth].sight.seen.insert(tile));
        }
        for number in saved.found {
            let can_be_opened = |&(depth, tile): &(usize, _)| {
                matches!(floors[depth].level.door_kind(tile), DoorKind::Secret | DoorKind::Portcullis)
            };
            let (depth, tile) = place(number).filter(can_be_opened)?;
            progress.visits[depth].opened.push(tile);
        }
        progress.keys = saved.keys.into_iter().map(|(depth, index)| KeyId { depth, index }).collect();
        for &key in &progress.keys {
            floors.iter().find_map(|floor| floor.level.find(Feature::Key(key)))?;
        }
        (progress.depth, progress.has_key) = (depth, saved.has_key);
        progress.refresh(at);
        progress.look(at);
        progress.level().tile(at).is_floor().then_some(game)
    }
}
