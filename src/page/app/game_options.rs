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
        self.go_inside(self.visit.inside.is_none().then_some(self.preferences.look.unwrap_or(suiting)));
        self.outbox.push(Effect::FocusPicture);
    }

    /// With no look, goes back above.
    pub(super) fn go_inside(&mut self, look: Option<Look>) {
        if self.visit.inside.is_some() && look.is_some() {
            self.preferences.look = look;
        }
        self.visit.inside = look;
        self.steer(|explorer| explorer.set_look(look));
    }

    /// Gives the game what its link asks for: the view from inside, and a ghost to race.
    pub(super) fn apply_link_to_game(&mut self) {
        let (Some(game), look) = (self.game(), self.visit.inside) else { return };
        let ghost = self.visit.ghost.as_ref().and_then(|text| Ghost::from_link(text, game));
        if ghost.is_none() && self.visit.ghost.take().is_some() {
            self.feedback.report(Error::input(Text::GhostDamaged), None);
        }
        self.steer(|explorer| {
            if let Some(ghost) = ghost.as_ref().filter(|_| explorer.game.steps == 0) {
                explorer.game.fog = ghost.was_in_the_dark;
            }
            explorer.ghost = ghost;
            explorer.set_look(look);
        });
        self.outbox.push(Effect::FocusPicture);
    }
}
