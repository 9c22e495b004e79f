//! Starts, resumes, saves and ends a game. Only a win, or a yes from the visitor, throws one away.

use super::explorer::Explorer;
use super::markup::Region;
use super::saves::Question;
use super::scores::Score;
use super::{App, Command, Effect, GameCommand, Occasion, Sound, Tab, Viewer};
use crate::base::words::Text;
use crate::make::recipe::Kind;
use crate::page::game::{Game, Help, Round};

/// What is known of the game on show, beside the game itself.
#[derive(Default)]
pub(super) struct Playing {
    pub round: Option<Round>,
    /// Once it is won, the best result before this one.
    pub earlier_best: Option<Score>,
    /// When a button was last pressed over a game that had been won.
    pub left_a_win: Option<f64>,
}

impl App {
    /// `None` if there is no way to play it.
    pub(super) fn key_on_show(&self) -> Option<String> {
        let world = self.content.viewer()?.world();
        let has_a_way = world
            .document
            .dungeon()
            .map_or(!world.markings.legs.is_empty(), |document| document.dungeon.ends.is_some());
        has_a_way.then(|| self.saves.key_of(world))
    }

    pub(super) fn game(&self) -> Option<&Game> {
        self.content.viewer()?.game()
    }

    pub(super) fn perform_in_game(&mut self, command: GameCommand) {
        let is_won = self.game().is_some_and(Game::is_won);
        self.playing.left_a_win = is_won.then_some(self.now).or(self.playing.left_a_win);

        let (question, key) = (self.saves.question.take(), self.key_on_show());
        let is_playable = self.recipe().kind() != Kind::Compare;
        match command {
            GameCommand::Move(direction) => _ = self.steer(|explorer| explorer.press(direction)),
            GameCommand::Next | GameCommand::Confirm if is_won => self.next_maze(),
            GameCommand::TakeStairs | GameCommand::Confirm => self.play(|game| _ = game.take_stairs()),
            GameCommand::Hint if !is_won => self.show_hint(),
            GameCommand::FirstPerson => self.switch_view(),
            GameCommand::NextLook => self.next_look(),
            GameCommand::Sound => self.switch_sound(),
            GameCommand::Ride => {
                let rider = self.rider();
                self.steer(|explorer| explorer.start_or_stop_riding(rider));
            }
            GameCommand::Level(number) => {
                Round::level(number).into_iter().for_each(|level| self.open_round(level))
            }
            GameCommand::Today => self.open_round(Round::Day(self.scores.today)),
            GameCommand::MoreMazes => {
                self.outbox.push(Effect::ScrollTo(Region::Panel.into()));
                self.outbox.push(Effect::Focus(Command::Game(GameCommand::Today).into()));
            }

            GameCommand::Explore if is_playable && self.tabs.current != Tab::Play => self.carry_to_play(),
            GameCommand::Explore if is_playable => self.explore(key),
            GameCommand::Resume if is_playable && self.game().is_none() => {
                self.outbox.effects.extend(key.map(|key| Effect::Load(key, Occasion::Opened)))
            }
            GameCommand::Leave if question.is_some() => self.outbox.push(Effect::FocusPicture),
            // A round has no other use than to be played, and to show it whole would give a dark one away.
            GameCommand::Leave if self.playing.round.is_some() && self.tabs.before_play.is_none() => {
                self.then(Command::Game(GameCommand::MoreMazes))
            }
            GameCommand::Leave => self.leave_game(),
            GameCommand::StartOver => {
                if let Some(key) = key
                    && !is_won
                    && self.game().is_some_and(|game| game.steps > 0)
                {
                    self.ask(key, true)
                }
            }
            GameCommand::Continue(index) => self.continue_game(index, key),
            GameCommand::Forget(index) => {
                if let Some(offer) = self.saves.offers.get(index) {
                    self.ask(offer.key.clone(), false)
                }
            }
            GameCommand::Discard => {
                let Some(question) = question else { return };
                let starts_again = question.starts_again && key.as_ref() == Some(&question.key);
                self.saves.discard(question.key, &mut self.outbox);
                if starts_again {
                    self.begin_game();
                }
            }
            GameCommand::Keep => self.outbox.push(Effect::FocusPicture),
            GameCommand::Explore | GameCommand::Resume | GameCommand::Next | GameCommand::Hint => {}
        }
    }

    /// The map is left finished, for `Leave` to come back to.
    fn carry_to_play(&mut self) {
        self.content.viewer_mut().into_iter().for_each(|viewer| viewer.scrub(u64::MAX));
        self.carry(Tab::Play);
    }

    fn explore(&mut self, key: Option<String>) {
        match key {
            _ if self.game().is_some_and(|game| !game.is_won()) => self.apply_link_to_game(),
            Some(key) => self.outbox.push(Effect::Load(key, Occasion::Asked)),
            None if self.content.viewer().is_some() => self.feedback.notify(Text::NoWayThrough, self.now),
            None => {}
        }
    }

    pub(super) fn ask(&mut self, key: String, starts_again: bool) {
        self.saves.question = Some(Question { key, starts_again });
        self.outbox.push(Effect::Focus(Command::Game(GameCommand::Keep).into()));
    }

    fn continue_game(&mut self, index: usize, key_on_show: Option<String>) {
        let Some(offer) = self.saves.offers.get(index) else { return };
        if key_on_show.as_ref() != Some(&offer.key)
            || self.builder.is_busy()
            || self.saves.has_more_than_is_on_show(offer)
        {
            let link = Tab::Play.marking(&offer.link());
            self.address.begin_entry();
            self.open_link(&link);
        }
        self.then(Command::Game(GameCommand::Explore));
    }

    /// Takes what the storage holds for the map on show.
    pub(super) fn receive_game(&mut self, key: String, saved: Option<String>, occasion: Occasion) {
        let is_playing = self.game().is_some_and(|game| !game.is_won());
        let is_wanted = if occasion == Occasion::Overtaken { self.game().is_some() } else { !is_playing };
        let Some(viewer) =
            self.content.viewer().filter(|viewer| is_wanted && self.saves.key_of(viewer.world()) == key)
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
                if self.tabs.current != Tab::Play {
                    // The link stood for the game, so Back has no map without it to return to.
                    self.carry(Tab::Play);
                    self.address.continue_entry();
                }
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

    /// A dungeon starts in fog, and another try at a maze in the dark is in the dark again.
    fn begin_game(&mut self) {
        let is_dark =
            Round::of(self.recipe()).map_or(self.game().is_some_and(Game::is_in_the_dark), Round::is_dark);
        let game = self
            .content
            .viewer()
            .and_then(|viewer| Game::new(viewer.world(), is_dark || viewer.world().document.is_dungeon()));
        if let Some(game) = game {
            self.enter(game);
            self.play(|_| ());
        }
    }

    fn enter(&mut self, game: Game) {
        if let Some(viewer) = self.content.viewer_mut() {
            viewer.start_exploring(game, self.now);
            (self.playing.round, self.playing.earlier_best) = (Round::of(self.recipe()), None);
            self.apply_link_to_game();
        }
    }

    fn leave_game(&mut self) {
        let Some(game) = self.game() else { return };
        if game.steps > 0 && !game.is_won() {
            self.feedback.notify(Text::GameKept, self.now);
        }
        self.put_game_aside();
        (self.visit.inside, self.visit.ghost) = (None, None);
        self.outbox.push(Effect::FocusPicture);
        if let Some(tab) = self.tabs.before_play
            && let Some(choices) = self.tabs.choices_of(tab)
        {
            self.go_to(tab, choices);
        }
    }

    pub(super) fn put_game_aside(&mut self) {
        self.play(|game| game.is_put_aside = true);
        self.content.viewer_mut().into_iter().for_each(Viewer::stop_exploring);
        self.playing.round = None;
    }

    /// Changes the game, if there is one, and then its saved copy.
    pub(super) fn play(&mut self, change: impl FnOnce(&mut Game)) {
        if !self.steer(|explorer| explorer.play(change)) {
            self.save_game();
        }
    }

    /// The same for what often changes nothing, such as a frame. Says whether the game has moved on, and so was saved.
    pub(super) fn steer(&mut self, change: impl FnOnce(&mut Explorer)) -> bool {
        let state = |game: &Game| (game.steps, game.changes(), game.help);
        let Some((before, had_keys)) = self.game().map(|game| (state(game), game.key_count())) else {
            return false;
        };
        if let Some(viewer) = self.content.viewer_mut() {
            viewer.steer(self.now, change);
        }
        let Some(game) = self.game().filter(|game| state(game) != before) else { return false };
        let sound =
            (self.preferences.has_sound && game.steps > before.0).then(|| Sound::of_step(game, had_keys));
        if game.is_won() {
            self.score_the_win();
        } else {
            self.save_game();
        }
        self.outbox.effects.extend(sound.map(Effect::Sound));
        true
    }

    /// One that has been won is no longer in the storage, where another tab may have begun the next.
    fn save_game(&mut self) {
        let Some(viewer) = self.content.viewer() else { return };
        if let Some(game) = viewer.game().filter(|game| !game.is_won()) {
            self.saves.store(
                viewer.world(),
                (game.steps > 0 || game.help != Help::None).then(|| game.save()),
                &mut self.outbox,
            );
        }
    }
}
