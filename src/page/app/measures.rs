//! The statistics of the finished mazes, and their means over many seeds, worked out in the background.

use super::Viewer;
use crate::base::error::Result;
use crate::base::words::Text;
use crate::base::work::{Pace, Progress, Task};
use crate::make::recipe::{Kind, Recipe};
use crate::make::world::{Statistics, World};
use crate::model::job::Runner;

pub(super) const AVERAGED_SEEDS: u32 = 100;

/// The statistics of one pane's settings, for each of many seeds.
type Sample = Vec<Statistics>;

#[derive(Default)]
pub(super) struct Measures {
    /// A comparison has them regardless.
    pub are_wanted: bool,
    /// For each pane, as are the samples.
    pub statistics: Vec<Statistics>,
    pub samples: Vec<Sample>,
    measuring: Option<Task<Vec<Statistics>>>,
    averaging: Option<Task<Result<Vec<Sample>>>>,
}

impl Measures {
    pub fn forget(&mut self) {
        *self = Self { are_wanted: self.are_wanted, ..Self::default() };
    }

    pub fn average(&mut self, recipe: Recipe) {
        self.averaging = Some(Task::new(async move |pace| sample(&recipe, pace).await));
    }

    pub fn cancel(&mut self) {
        self.averaging = None;
    }

    pub fn progress(&self) -> Option<Progress> {
        self.averaging.as_ref().map(Task::progress)
    }

    /// Does one slice of measuring, and says whether there was any to do.
    pub fn measure(&mut self, viewer: &Viewer) -> bool {
        let is_wanted = self.are_wanted || viewer.recipe().kind() == Kind::Compare;
        if !is_wanted || !self.statistics.is_empty() {
            return false;
        }
        let task = self.measuring.get_or_insert_with(|| {
            let worlds: Vec<_> = viewer.panes().iter().map(|pane| pane.world.clone()).collect();
            Task::new(async move |pace| measure(&worlds, pace).await)
        });
        if let Some(statistics) = task.advance() {
            (self.statistics, self.measuring) = (statistics, None);
        }
        true
    }

    /// Does one slice of averaging, and gives the outcome after the last.
    pub fn work_on_average(&mut self) -> Option<Result<()>> {
        let samples = self.averaging.as_mut()?.advance()?;
        self.averaging = None;
        Some(samples.map(|samples| self.samples = samples))
    }
}

async fn measure(worlds: &[World], pace: &Pace) -> Vec<Statistics> {
    let mut statistics = Vec::new();
    for world in worlds {
        statistics.push(Statistics::of(world, true, pace).await);
    }
    statistics
}

async fn sample(recipe: &Recipe, pace: &Pace) -> Result<Vec<Sample>> {
    let mut samples = vec![Vec::new(); recipe.sides().len()];
    for variant in 0..AVERAGED_SEEDS {
        pace.report(Text::BusyAveraging, variant, AVERAGED_SEEDS);
        for (side, sample) in recipe.sides().iter().zip(&mut samples) {
            let (varied, quiet) = (side.changed(|request| request.variant = Some(variant))?, Pace::default());
            let world = World::make(&varied, &mut Runner::unwatched(&quiet)).await?;
            sample.push(Statistics::of(&world, true, &quiet).await);
        }
    }
    Ok(samples)
}
