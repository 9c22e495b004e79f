//! In place of author.rs in `volund/core`, which has no room for the words. The furniture follows from those.

use super::AdventureSpec;
use super::furnishing::Furnisher;
use super::narrator::NarratorSpec;
use super::stock::{Note, Role, Survey};
use crate::base::error::Result;
use crate::base::rng::Rng;
use crate::model::dungeon::Premise;
use crate::model::job::Runner;
use crate::model::level::Level;

pub(super) struct Author;

impl Author {
    pub fn new(_: Option<&NarratorSpec>, _: AdventureSpec, _: Rng) -> Result<Self> {
        Ok(Self)
    }

    pub async fn stock_plan(
        &mut self,
        level: Level,
        _: &[Role],
        _: (u32, u32),
        _: &mut Runner<'_>,
    ) -> (Level, Vec<Note>) {
        (level, Vec::new())
    }

    pub async fn stock_scatter(
        &mut self,
        mut level: Level,
        survey: &Survey<'_>,
        _: &mut Furnisher,
        _: u32,
        _: &mut Runner<'_>,
    ) -> (Level, Vec<Note>) {
        survey.number_rooms(&mut level);
        (level, Vec::new())
    }

    pub fn level_note(&mut self, _: u32) -> String {
        String::new()
    }

    pub fn into_premise(self) -> Premise {
        Premise::default()
    }
}
