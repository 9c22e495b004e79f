//! The games in the browser's storage, which other tabs share.

use super::message::{Effect, Outbox};
use crate::recipe::{Kind, Recipe};
use crate::words::{Phrase, Text, Value};
use crate::world::World;

const PREFIX: &str = "volund.game.";
/// The most that are offered.
const MOST_LISTED: usize = 20;

/// One game is kept for each map and pair of ends.
pub(super) fn storage_key(world: &World) -> String {
    let number = |cell| world.map.maze.grid.number(cell);
    let ends = world
        .markings
        .ends
        .map(|ends| format!("&ends={},{}", number(ends.start.cell), number(ends.finish.cell)));
    format!("{PREFIX}{}{}", world.recipe.request.map_link(), ends.unwrap_or_default())
}

pub(super) struct Offer {
    pub key: String,
    pub label: Phrase,
}

impl Offer {
    fn of(key: &str) -> Option<Self> {
        let recipe = Recipe::from_link(key.strip_prefix(PREFIX)?).ok()?;
        let text = match recipe.kind() {
            _ if recipe.adventure().is_some() => Text::SavedAdventure,
            Kind::Dungeon => Text::SavedDungeon,
            _ => Text::SavedMaze,
        };
        Some(Self {
            key: key.into(),
            label: text.with("seed", Value::quoted(&recipe.seed)).with("size", recipe.size_in_words()),
        })
    }

    pub fn link(&self) -> &str {
        &self.key[PREFIX.len()..]
    }
}

/// A game that is to be thrown away if the visitor says so.
pub(super) struct Question {
    pub key: String,
    pub starts_again: bool,
}

#[derive(Default)]
pub(super) struct Saves {
    /// The one that this tab last played comes first.
    pub offers: Vec<Offer>,
    pub question: Option<Question>,
}

impl Saves {
    pub fn list(&mut self, keys: &[String]) {
        self.offers = keys.iter().filter_map(|key| Offer::of(key)).take(MOST_LISTED).collect();
    }

    /// With no game, removes it. Another tab's later game is never written over.
    pub fn store(&mut self, key: String, game: Option<String>, outbox: &mut Outbox) {
        if game.is_none() || self.offers.first().is_none_or(|offer| offer.key != key) {
            self.offers.retain(|offer| offer.key != key);
            self.offers.splice(..0, game.as_ref().and_then(|_| Offer::of(&key)));
        }
        outbox.push(Effect::Store(key, game));
    }

    pub fn discard(&mut self, key: String, outbox: &mut Outbox) {
        self.offers.retain(|offer| offer.key != key);
        outbox.push(Effect::Discard(key));
    }
}

/// What this tab last read or wrote, by which it can tell that another has written since.
#[derive(Default)]
pub(crate) struct Ledger(Option<(String, String)>);

impl Ledger {
    pub fn note(&mut self, key: &str, game: &str) {
        self.0 = Some((key.into(), game.into()));
    }

    pub fn is_behind(&self, key: &str, stored: &str) -> bool {
        self.0.as_ref().is_none_or(|(own_key, own_game)| own_key != key || own_game != stored)
    }
}
