//! The games in the browser's storage, which other tabs share.

use super::message::{Effect, Outbox};
use crate::base::words::Phrase;
use crate::make::recipe::{Affects, Recipe};
use crate::make::world::World;
use crate::model::solve::EndsChoice;
use crate::page::game::Round;

const PREFIX: &str = "volund.game.";
/// Beside each game, under the same name, are the settings of its link that leave its map alone.
const SETTINGS_PREFIX: &str = "volund.settings.";

fn end_numbers(world: &World) -> Option<(u32, u32)> {
    let number = |cell| world.maze().grid.number(cell);
    world.markings.ends.map(|ends| (number(ends.start.cell), number(ends.finish.cell)))
}

/// The link of a map and its ends.
pub(super) fn name_of(world: &World) -> String {
    let ends = end_numbers(world).map(|(start, finish)| format!("&ends={start},{finish}"));
    world.recipe.request().map_link() + &ends.unwrap_or_default()
}

/// The pairs of some settings whose names the others lack.
fn lacking_from<'a>(settings: &'a str, others: &'a str) -> impl Iterator<Item = &'a str> {
    let name = |pair: &'a str| pair.split('=').next();
    settings
        .split_terminator('&')
        .filter(move |&pair| others.split('&').all(|other| name(other) != name(pair)))
}

fn settings_key(key: &str) -> String {
    key.replacen(PREFIX, SETTINGS_PREFIX, 1)
}

pub(super) struct Offer {
    pub key: String,
    pub label: Phrase,
    recipe: Recipe,
    settings: String,
}

impl Offer {
    fn of(key: &str, settings: &str) -> Option<Self> {
        let recipe = Recipe::from_link(key.strip_prefix(PREFIX)?).ok()?;
        Some(Self {
            key: key.into(),
            label: Round::with_map_of(&recipe)
                .map_or_else(|| super::work::name_for(&recipe), super::view::title),
            recipe,
            settings: settings.into(),
        })
    }

    /// Its settings come last, and so override the numbers of its ends with the rule that gave them.
    pub fn link(&self) -> String {
        format!("{}&{}", &self.key[PREFIX.len()..], self.settings).trim_end_matches('&').into()
    }

    fn is_of(&self, world: &World) -> bool {
        let ends =
            end_numbers(world).map_or(EndsChoice::None, |(start, finish)| EndsChoice::Cells(start, finish));
        self.recipe.map.result() == world.recipe.map.result() && self.recipe.marks.ends == ends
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
    settings_on_show: String,
}

impl Saves {
    pub fn list(&mut self, stored: &[(String, String)]) {
        let settings = |key: &str| {
            stored.iter().find(|(other, _)| *other == settings_key(key)).map_or("", |(_, settings)| settings)
        };
        self.offers = stored.iter().filter_map(|(key, _)| Offer::of(key, settings(key))).collect();
    }

    /// One game is kept for each map and pair of ends, however its link was spelt.
    pub fn key_of(&self, world: &World) -> String {
        let fresh = || format!("{PREFIX}{}", name_of(world));
        self.offers.iter().find(|offer| offer.is_of(world)).map_or_else(fresh, |offer| offer.key.clone())
    }

    /// Notes the settings of the map that has come on show. Those of an edit are kept with its game.
    pub fn show(&mut self, world: &World, is_edited: bool, outbox: &mut Outbox) {
        let settings =
            world.recipe.request().link_of(|affects| matches!(affects, Affects::Marks | Affects::Look));
        let before = std::mem::replace(&mut self.settings_on_show, settings);
        if is_edited {
            self.keep_settings(world, &before, outbox);
        }
    }

    pub fn has_more_than_is_on_show(&self, offer: &Offer) -> bool {
        lacking_from(&offer.settings, &self.settings_on_show).next().is_some()
    }

    /// A kept setting goes only when it was on show `before` and is no longer, so a bare link wipes no notes.
    fn keep_settings(&mut self, world: &World, before: &str, outbox: &mut Outbox) {
        let Some(offer) = self.offers.iter_mut().find(|offer| offer.is_of(world)) else { return };
        let seen = format!("{before}&{}", self.settings_on_show);
        let pairs = lacking_from(&offer.settings, &seen).chain(self.settings_on_show.split_terminator('&'));
        let settings = Vec::from_iter(pairs).join("&");
        if settings != offer.settings {
            outbox.push(Effect::Keep(settings_key(&offer.key), Some(settings.clone())));
            offer.settings = settings;
        }
    }

    /// With no game, removes it. Another tab's later game is never written over.
    pub fn store(&mut self, world: &World, game: Option<String>, outbox: &mut Outbox) {
        let key = self.key_of(world);
        let offer = self.offers.extract_if(.., |offer| offer.key == key).next();
        if game.is_some() {
            self.offers.splice(..0, offer.or_else(|| Offer::of(&key, "")));
            self.keep_settings(world, "", outbox);
        } else {
            outbox.push(Effect::Keep(settings_key(&key), None));
        }
        outbox.push(Effect::Store(key, game));
    }

    pub fn discard(&mut self, key: String, outbox: &mut Outbox) {
        self.offers.retain(|offer| offer.key != key);
        outbox.effects.extend([settings_key(&key), key].map(|key| Effect::Keep(key, None)));
    }
}

/// What this tab last read or wrote, by which it can tell that another has written since.
#[derive(Default)]
pub(crate) struct LastSeenGame(Option<(String, String)>);

impl LastSeenGame {
    pub fn note(&mut self, key: &str, game: &str) {
        self.0 = Some((key.into(), game.into()));
    }

    pub fn is_behind(&self, key: &str, stored: &str) -> bool {
        self.0.as_ref().is_none_or(|(own_key, own_game)| own_key != key || own_game != stored)
    }
}
