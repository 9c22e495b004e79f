//! Who writes an adventure's notes and furnishes its rooms: the narrator, or the stocker of the short notes.

use super::AdventureSpec;
use super::furnishing::Furnisher;
use super::narrator::{Narrator, NarratorSpec};
use super::stock::{Note, Role, Stocker, Survey};
use crate::base::error::Result;
use crate::base::rng::Rng;
use crate::model::dungeon::Premise;
use crate::model::job::Runner;
use crate::model::level::Level;

pub(super) enum Author {
    Stocker(Box<Stocker>),
    Narrator(Box<Narrator>),
}

impl Author {
    pub fn new(narrator: Option<&NarratorSpec>, spec: AdventureSpec, rng: Rng) -> Result<Self> {
        Ok(match narrator {
            Some(narrator) => Self::Narrator(Box::new(Narrator::new(narrator, rng)?)),
            None => Self::Stocker(Box::new(Stocker::new(spec.theme, spec.levels, rng)?)),
        })
    }

    pub async fn stock_plan(
        &mut self,
        level: Level,
        roles: &[Role],
        (depth, levels): (u32, u32),
        runner: &mut Runner<'_>,
    ) -> (Level, Vec<Note>) {
        let Self::Narrator(narrator) = self else { unreachable!("a plan has a narrator") };
        narrator.stock(level, roles, (depth, levels), runner).await
    }

    pub async fn stock_scatter(
        &mut self,
        mut level: Level,
        survey: &Survey<'_>,
        furnisher: &mut Furnisher,
        levels: u32,
        runner: &mut Runner<'_>,
    ) -> (Level, Vec<Note>) {
        if let Self::Stocker(stocker) = self {
            return stocker.stock(level, survey, furnisher, runner).await;
        }
        let roles = survey.number_rooms(&mut level);
        self.stock_plan(level, &roles, (survey.depth, levels), runner).await
    }

    pub fn level_note(&mut self, depth: u32) -> String {
        if let Self::Narrator(narrator) = self { narrator.level_note(depth) } else { String::new() }
    }

    pub fn into_premise(self) -> Premise {
        match self {
            Self::Narrator(narrator) => narrator.premise,
            Self::Stocker(stocker) => stocker.premise,
        }
    }
}
