//! What follows a win: its score, the next maze, and telling others.

use super::scores::Score;
use super::view::{stars_as_text, time};
use super::{App, Command, Editing, Tab, saves};
use crate::base::words::Text;
use crate::page::game::{Help, Round};

impl App {
    pub(super) fn score_the_win(&mut self) {
        let Some(viewer) = self.content.viewer() else { return };
        self.saves.store(viewer.world(), None, &mut self.outbox);
        if let Some(game) = viewer.game().filter(|game| game.help != Help::Ride) {
            let round = self.playing.round.filter(|&round| self.scores.counts(round));
            let name = round.map_or_else(|| saves::name_of(viewer.world()), |round| round.seed());
            let score = Score { stars: game.stars(), milliseconds: game.milliseconds as u32 };
            self.playing.earlier_best = self.scores.record(name, score, &mut self.outbox);
        }
    }

    /// A player who is inside stays so.
    pub(super) fn open_round(&mut self, round: Round) {
        let link = self.with_look(&Tab::Play.marking(&round.link()));
        self.address.begin_entry();
        self.open_link(&link);
    }

    /// The next level, or for a maze of one's own, another like it. Anything else leads to the journey.
    pub(super) fn next_maze(&mut self) {
        let map = &self.recipe().map;
        match self.playing.round {
            Some(Round::Level(number)) if number < Round::LEVELS => self.open_round(Round::Level(number + 1)),
            Some(Round::Day(_)) => self.open_round(self.scores.next_level()),
            _ if map.is_altered() || map.is_opened() => self.open_round(self.scores.next_level()),
            _ => self.then(Command::Edit(Editing::New)),
        }
    }

    /// Of the day's maze that has just been won, or else of today's. It gives nothing of the way away.
    pub(super) fn result_to_paste(&self) -> Option<String> {
        let day = match self.playing.round {
            Some(Round::Day(day)) if self.game().is_some_and(|game| game.is_won()) => day,
            _ => self.scores.today,
        };
        let score = self.scores.of(Round::Day(day))?;
        let result = Text::ResultToPaste
            .with("date", day.to_string())
            .with("stars", stars_as_text(score.stars))
            .with("time", time(score.milliseconds.into()))
            .with("streak", Text::Streak.with("count", self.scores.streak(day)));
        let link = Tab::Play.marking(&Round::Day(day).link());
        Some(format!("{}\n{}#{link}", self.language().say(result), self.visit.home))
    }
}
