//! Starts, resumes, saves and ends a game. Only a win, or a yes from the visitor, throws one away.

use super::saves::{Question, storage_key};
use super::{App, Command, Effect, Occasion};
use crate::game::Game;
use crate::words::Text;

impl App {
    /// `None` if there is no way to play it.
    fn key_on_show(&self) -> Option<String> {
        let world = self.content.viewer()?.world();
        (!world.markings.legs.is_empty()).then(|| storage_key(world))
    }

    fn game(&self) -> Option<&Game> {
        self.content.viewer()?.game()
    }

    pub(super) fn obey_in_game(&mut self, command: Command) {
        let question = self.saves.question.take();
        match (command, self.key_on_show()) {
            (Command::Explore, _) if self.game().is_some_and(|game| !game.is_won()) => {
                self.outbox.push(Effect::FocusPicture)
            }
            (Command::Explore, Some(key)) => self.outbox.push(Effect::Load(key, Occasion::Asked)),
            (Command::Resume, Some(key)) if self.game().is_none() => {
                self.outbox.push(Effect::Load(key, Occasion::Opened))
            }
            (Command::Leave, _) if question.is_none() => self.leave_game(),
            (Command::StartOver, Some(key)) if self.game().is_some_and(|game| game.steps > 0) => {
                self.ask(key, true)
            }
            (Command::Continue(index), key) => self.continue_game(index, key),
            (Command::Forget(index), _) if index < self.saves.offers.len() => {
                self.ask(self.saves.offers[index].key.clone(), false)
            }
            (Command::Discard, key) => {
                let Some(question) = question else { return };
                let starts_again = question.starts_again && key.as_ref() == Some(&question.key);
                self.saves.discard(question.key, &mut self.outbox);
                if starts_again {
                    self.begin_game();
                }
            }
            (Command::Keep, _) => self.outbox.push(Effect::FocusPicture),
            _ => {}
        }
    }

    fn ask(&mut self, key: String, starts_again: bool) {
        self.saves.question = Some(Question { key, starts_again });
        self.outbox.push(Effect::FocusQuestion);
    }

    fn continue_game(&mut self, index: usize, key_on_show: Option<String>) {
        let Some(offer) = self.saves.offers.get(index) else { return };
        if key_on_show.as_ref() != Some(&offer.key) || self.builder.is_busy() {
            let link = offer.link().to_owned();
            self.address.begin_entry();
            self.open_link(&link);
        }
        self.obey(Command::Explore);
    }

    /// Takes what the storage holds for the map on show.
    pub(super) fn hear_of_game(&mut self, key: String, saved: Option<String>, occasion: Occasion) {
        let is_playing = self.game().is_some_and(|game| !game.is_won());
        let is_wanted = if occasion == Occasion::Overtaken { self.game().is_some() } else { !is_playing };
        let Some(viewer) =
            self.content.viewer().filter(|viewer| is_wanted && storage_key(viewer.world()) == key)
        else {
            return;
        };
        match saved.map(|saved| Game::resume(viewer.world(), &saved)) {
            Some(Ok(game)) if game.is_put_aside && occasion == Occasion::Opened => {}
            Some(Ok(mut game)) => {
                if game.steps > 0 || occasion == Occasion::Overtaken {
                    let notice =
                        if occasion == Occasion::Overtaken { Text::GameOvertaken } else { Text::GameResumed };
                    self.feedback.notify(notice, self.now);
                }
                game.is_put_aside = false;
                self.enter(game);
                if occasion == Occasion::Asked {
                    self.play(|_| ());
                }
            }
            Some(Err(error)) => {
                if error.is_bad_input() {
                    self.saves.discard(key, &mut self.outbox);
                    if occasion == Occasion::Asked {
                        self.begin_game();
                    }
                } else if occasion == Occasion::Asked {
                    self.ask(key, true);
                }
                self.feedback.report(error, None);
            }
            None if occasion == Occasion::Asked => self.begin_game(),
            None => {}
        }
    }

    /// A dungeon starts in fog.
    fn begin_game(&mut self) {
        let game = self
            .content
            .viewer()
            .and_then(|viewer| Game::new(viewer.world(), viewer.world().map.level.is_some()));
        if let Some(game) = game {
            self.enter(game);
            self.play(|_| ());
        }
    }

    fn enter(&mut self, game: Game) {
        if let Some(viewer) = self.content.viewer_mut() {
            viewer.start_exploring(game, self.now);
            self.outbox.push(Effect::FocusPicture);
        }
    }

    fn leave_game(&mut self) {
        let Some(game) = self.game() else { return };
        if game.steps > 0 && !game.is_won() {
            self.feedback.notify(Text::GameKept, self.now);
        }
        self.play(|game| game.is_put_aside = true);
        if let Some(viewer) = self.content.viewer_mut() {
            viewer.stop_exploring();
        }
        self.outbox.push(Effect::FocusPicture);
    }

    /// Changes the game, if there is one, and then its saved copy.
    pub(super) fn play(&mut self, change: impl FnOnce(&mut Game)) {
        let Some(viewer) = self.content.viewer_mut() else { return };
        let was_won = viewer.game().is_some_and(Game::is_won);
        viewer.play(self.now, change);
        if let Some(game) = viewer.game().filter(|_| !was_won) {
            let is_over = game.is_won() || game.is_put_aside && game.steps == 0;
            self.saves.store(storage_key(viewer.world()), (!is_over).then(|| game.save()), &mut self.outbox);
        }
    }
}
