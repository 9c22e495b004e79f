//! The best results on this device, and what follows from them: the next level, and the streak of days.

use super::message::{Effect, Outbox};
use crate::page::game::{Game, Round};
use serde::{Deserialize, Serialize};
use time::Date;

/// Each result has a key of its own, so that two tabs never write over one another's.
const PREFIX: &str = "volund.best.";
/// A maze with a longer link, which holds walls or a picture, has no result kept.
const LONGEST_NAME: usize = 300;

/// Of mazes that are no level and no day's, since they share the storage with My work.
const MOST_OTHERS: usize = 200;

/// The most stars and the least time, which may be of different games.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Score {
    pub stars: u8,
    pub milliseconds: u32,
}

pub(super) struct Scores {
    /// By a round's seed, or any other map's link.
    best: Vec<(String, Score)>,
    /// Where the visitor is.
    pub today: Date,
}

impl Default for Scores {
    fn default() -> Self {
        Self { best: Vec::new(), today: Date::MIN }
    }
}

impl Scores {
    pub fn list(&mut self, stored: &[(String, String)]) {
        let read = |(key, text): &(String, String)| {
            let name = key.strip_prefix(PREFIX)?.into();
            Some((
                name,
                serde_json::from_str(text).ok().filter(|score: &Score| score.stars <= Game::MOST_STARS)?,
            ))
        };
        self.best = stored.iter().filter_map(read).collect();
    }

    fn named(&self, name: &str) -> Option<Score> {
        self.best.iter().find(|(own, _)| own == name).map(|&(_, score)| score)
    }

    pub fn of(&self, round: Round) -> Option<Score> {
        self.named(&round.seed())
    }

    /// A day's maze counts from the day before to the day after, since midnight comes at a different time to each player.
    pub fn counts(&self, round: Round) -> bool {
        match round {
            Round::Level(_) => true,
            Round::Day(date) => (date.to_julian_day() - self.today.to_julian_day()).abs() <= 1,
        }
    }

    /// Keeps whatever is better than before, and gives what was the best until now.
    pub fn record(&mut self, name: String, score: Score, outbox: &mut Outbox) -> Option<Score> {
        let earlier = self.named(&name);
        let best = earlier.map_or(score, |earlier| Score {
            stars: earlier.stars.max(score.stars),
            milliseconds: earlier.milliseconds.min(score.milliseconds),
        });
        if name.len() <= LONGEST_NAME {
            outbox.push(Effect::Keep(format!("{PREFIX}{name}"), serde_json::to_string(&best).ok()));
            self.best.retain(|(own, _)| *own != name);
            let is_another = |(name, _): &(String, Score)| name.contains('=');
            if self.best.iter().filter(|entry| is_another(entry)).count() >= MOST_OTHERS
                && let Some((dropped, _)) = self.best.extract_if(.., |entry| is_another(entry)).next()
            {
                outbox.push(Effect::Keep(format!("{PREFIX}{dropped}"), None));
            }
            self.best.push((name, best));
        }
        earlier
    }

    /// What the Play tab begins with: the day's maze for someone with a streak to keep, and otherwise the next level.
    pub fn first_round(&self) -> Round {
        let today = Round::Day(self.today);
        if self.of(today).is_none() && self.streak(self.today) > 0 { today } else { self.next_level() }
    }

    /// The one after the furthest that has been won, and after the last, the first that has not.
    pub fn next_level(&self) -> Round {
        let is_won = |number: usize| self.of(Round::Level(number)).is_some();
        let furthest = (1..=Round::LEVELS).rfind(|&number| is_won(number)).unwrap_or(0);
        let first_left = || Round::Level((1..=Round::LEVELS).find(|&number| !is_won(number)).unwrap_or(1));
        Round::level(furthest + 1).unwrap_or_else(first_left)
    }

    /// The days in a row that have been won, up to a day. One that is not won yet breaks none.
    pub fn streak(&self, day: Date) -> usize {
        let is_won = |date: &Date| self.of(Round::Day(*date)).is_some();
        let last = if is_won(&day) { Some(day) } else { day.previous_day() };
        std::iter::successors(last, |date| date.previous_day()).take_while(is_won).count()
    }
}
