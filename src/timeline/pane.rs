//! A finished map with the timeline of its making, and the picture of the moment that this is at.

use super::{Changes, Survey, Timeline};
use crate::draw::Picture;
use crate::error::Result;
use crate::job::{Event, Runner};
use crate::recipe::Recipe;
use crate::work::{Pace, check_memory};
use crate::world::{self, Map, World};
use kurbo::Rect;

pub(crate) struct Pane {
    pub world: World,
    pub timeline: Timeline,
}

impl Pane {
    /// One for each side of a recipe, at its end.
    pub async fn all_of(recipe: &Recipe, pace: &Pace) -> Result<Vec<Self>> {
        let mut panes = Vec::new();
        for side in recipe.sides() {
            let side = world::settle(side, pace).await?;
            // Playback carves a second copy beside the finished one.
            check_memory(side.bytes_needed() * 2)?;
            let mut survey = Survey::default();
            let map = Map::make(&side, &mut Runner { pace, watcher: Some(&mut survey) }).await?;
            let map_chapters = survey.chapters.len();
            let world = World::annotate(side, map, &mut Runner { pace, watcher: Some(&mut survey) }).await?;
            panes.push(Self { world, timeline: Timeline::new(survey, map_chapters) });
        }
        Ok(panes)
    }

    /// The index of the longest timeline, which the others follow.
    pub fn leader(panes: &[Self]) -> usize {
        (0..panes.len()).rev().max_by_key(|&index| panes[index].timeline.len()).unwrap_or(0)
    }

    pub fn picture(&self) -> Picture<'_> {
        let (finished, markings) = (Picture::of(&self.world), &self.world.markings);
        match self.timeline.job() {
            Some(job) => Picture {
                job: Some(job),
                board: job.showing(),
                solution: false,
                room_numbers: false,
                ..finished
            },
            // A solver that got lost leaves its tracks, in place of a way found.
            None if markings.distances.is_none() => {
                Picture { job: markings.lost_solver.as_deref(), ..finished }
            }
            None => finished,
        }
    }

    /// What has changed since the last call, in cells. `None` is all of it.
    pub fn take_changes(&mut self) -> Option<Vec<Rect>> {
        let Changes::Near(events) = self.timeline.take_changes() else { return None };
        let lattice = self.world.board().lattice();
        // A step can change its neighbours too, which in a dungeon's maze are two tiles away.
        let reach = if self.world.map.level.is_some() { 3.0 } else { 2.3 };
        let around = |event: &Event| {
            Rect::from_points(lattice.centre(event.from), lattice.centre(event.to)).inflate(reach, reach)
        };
        Some(events.iter().map(around).collect())
    }
}
