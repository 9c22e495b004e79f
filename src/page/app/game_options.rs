//! What a player may add to a game: sound, a hint, a solver to ride with, the view from inside, and a ghost.

use super::{App, Effect, Sound};
use crate::base::error::Error;
use crate::base::keyword::Keyword;
use crate::base::words::Text;
use crate::model::solve::Solver;
use crate::page::game::{Ghost, Rider};
use crate::picture::inside::Look;

/// It is in the storage while the sound is on.
pub(super) const SOUND_KEY: &str = "volund.sound";

impl App {
    /// The one that was chosen, or else the recipe's solver if that walks.
    pub(super) fn rider(&self) -> Rider {
        self.preferences.rider.unwrap_or(match self.recipe().marks.solver {
            Solver::WallFollower => Rider::WallFollower,
            Solver::DepthFirst => Rider::DepthFirst,
            _ => Rider::Shortest,
        })
    }

    pub(super) fn switch_sound(&mut self) {
        self.preferences.has_sound ^= true;
        self.outbox.push(Effect::Keep(SOUND_KEY.into(), self.preferences.has_sound.then(|| "1".into())));
        self.outbox.effects.extend(self.preferences.has_sound.then_some(Effect::Sound(Sound::Key)));
    }

    pub(super) fn show_hint(&mut self) {
        let mut is_found = true;
        self.steer(|explorer| is_found = explorer.show_hint());
        self.outbox.push(Effect::FocusPicture);
        if !is_found {
            self.feedback.notify(Text::NoHint, self.now);
        }
    }

    pub(super) fn switch_view(&mut self) {
        let Some(game) = self.game() else { return };
        let suiting = if game.progress.is_some() { Look::Stone } else { Look::Hedge };
        self.set_view(self.visit.inside.is_none().then_some(self.preferences.look.unwrap_or(suiting)));
        self.outbox.push(Effect::FocusPicture);
    }

    pub(super) fn next_look(&mut self) {
        if let Some(look) = self.visit.inside {
            self.preferences.look = Some(Look::ALL[(look as usize + 1) % Look::ALL.len()]);
            self.set_view(self.preferences.look);
        }
    }

    /// With no look, goes back above.
    fn set_view(&mut self, look: Option<Look>) {
        self.visit.inside = look;
        self.steer(|explorer| explorer.set_look(look));
    }

    /// Gives the game what its link asks for: the view from inside, and a ghost to race.
    pub(super) fn apply_link_to_game(&mut self) {
        let (Some(game), look) = (self.game(), self.visit.inside) else { return };
        let mut ghost = self.visit.ghost.as_ref().and_then(|text| Ghost::from_link(text, game));
        // A race begins at the start, so a saved game that was no race stands in its way.
        let is_in_the_way = game.steps > 0 && !game.is_a_race;
        self.outbox.push(Effect::FocusPicture);
        if ghost.is_none() && self.visit.ghost.take().is_some() {
            self.feedback.report(Error::input(Text::GhostDamaged), None);
        } else if ghost.take_if(|_| is_in_the_way).is_some()
            && let Some(key) = self.key_on_show()
        {
            self.feedback.notify(Text::DiscardToRace, self.now);
            self.ask(key, true);
        }
        self.steer(|explorer| {
            if let Some(ghost) = ghost.as_ref().filter(|_| explorer.game.steps == 0) {
                (explorer.game.fog, explorer.game.is_a_race) = (ghost.was_in_the_dark, true);
            }
            explorer.ghost = ghost;
            explorer.set_look(look);
        });
    }
}
