//! Moving through a run in either direction.
//!
//! Jobs only go forward. To go back, the timeline takes the last snapshot before the target, or failing that
//! opens the job afresh, and replays. Snapshots are spaced to fit a fixed budget.

mod survey;

pub(crate) use survey::{Act, Histogram, Survey};

use crate::job::{Event, Job, Step};
use crate::work::{SLICE, check_memory};
use std::collections::BTreeMap;

/// The most memory that one timeline's snapshots take.
pub(crate) const BUDGET: u64 = 48_000_000;
/// How many of the latest events are kept, for the trail behind the head.
pub(crate) const TRAIL: usize = 16;
/// Past this many events, repainting everything is cheaper than tracking them.
const MOST_TRACKED: usize = 1024;

/// What has changed since the picture was last painted.
pub(crate) enum Changes {
    Near(Vec<Event>),
    Everything,
}

struct Cursor {
    act: usize,
    job: Box<dyn Job>,
    position: u64,
    trail: Vec<Event>,
}

pub(crate) struct Timeline {
    pub survey: Survey,
    /// How many acts made the map. Any others belong to its ends.
    map_acts: usize,
    /// `None` at the end, where the finished world is shown instead.
    cursor: Option<Cursor>,
    target: u64,
    snapshots: BTreeMap<u64, Box<dyn Job>>,
    changes: Changes,
    /// Replaying toward a target that lies behind what was last on show.
    rewinding: bool,
}

impl Timeline {
    /// Starts at the end.
    pub fn new(survey: Survey, map_acts: usize) -> Self {
        let (snapshots, changes) = (BTreeMap::new(), Changes::Everything);
        let mut timeline =
            Self { survey, map_acts, cursor: None, target: 0, snapshots, changes, rewinding: false };
        timeline.target = timeline.len();
        timeline
    }

    /// The steps in all. Position `n` is the state after `n` of them.
    pub fn len(&self) -> u64 {
        self.act_start(self.survey.acts.len())
    }

    pub fn map_len(&self) -> u64 {
        self.act_start(self.map_acts)
    }

    pub fn act_start(&self, act: usize) -> u64 {
        self.survey.acts[..act].iter().map(|act| act.steps).sum()
    }

    pub fn weight(&self) -> u64 {
        self.survey.acts.iter().map(|act| act.weight).sum()
    }

    /// Where it is, or is on its way to.
    pub fn position(&self) -> u64 {
        self.target
    }

    pub fn job(&self) -> Option<&dyn Job> {
        self.cursor.as_ref().map(|cursor| &*cursor.job)
    }

    /// The latest events, oldest first.
    pub fn trail(&self) -> &[Event] {
        self.cursor.as_ref().map_or(&[], |cursor| &cursor.trail)
    }

    /// The kind of step on show, or `None` at the end.
    pub fn step(&self) -> Option<&'static Step> {
        let cursor = self.cursor.as_ref()?;
        cursor.trail.last().map(|event| event.step).or(self.survey.acts[cursor.act].first_step)
    }

    /// How far along a seek that is under way has come.
    pub fn seek_progress(&self) -> Option<f64> {
        let cursor = self.cursor.as_ref().filter(|cursor| cursor.position < self.target)?;
        Some(cursor.position as f64 / self.target as f64)
    }

    pub fn is_rewinding(&self) -> bool {
        self.rewinding && self.seek_progress().is_some()
    }

    pub fn take_changes(&mut self) -> Changes {
        std::mem::replace(&mut self.changes, Changes::Near(Vec::new()))
    }

    /// Swaps the acts that follow the map, as when the ends or the solver change.
    pub fn replace_notes(&mut self, acts: Vec<Act>) {
        let (map_len, was_done) = (self.map_len(), self.cursor.is_none());
        self.survey.acts.truncate(self.map_acts);
        self.survey.acts.extend(acts);
        self.snapshots.retain(|&position, _| position < map_len);
        if was_done || self.target >= map_len {
            self.seek(u64::MAX);
        }
    }

    /// Sets out for a position, and does the first slice of the way. [`work`](Self::work) does the rest.
    pub fn seek(&mut self, target: u64) {
        let target = target.min(self.len());
        self.rewinding = target < self.target || self.is_rewinding();
        self.target = target;
        if target == self.len() {
            if self.cursor.take().is_some() {
                self.changes = Changes::Everything;
            }
            return;
        }
        let holds_target = |&act: &usize| self.act_start(act + 1) >= target.max(1);
        let act = (0..self.survey.acts.len()).find(holds_target).expect("the target is before the end");
        let start = self.act_start(act);
        // The last stretch is always replayed, to fill the trail.
        let snapshot =
            self.snapshots.range(start..=target.saturating_sub(TRAIL as u64).max(start)).next_back();
        let position = snapshot.map_or(start, |(&position, _)| position);
        if !self
            .cursor
            .as_ref()
            .is_some_and(|cursor| cursor.act == act && (position..=target).contains(&cursor.position))
        {
            self.cursor = None;
            let job = snapshot.map_or_else(|| (self.survey.acts[act].opener)(), |(_, job)| job.clone());
            self.cursor = Some(Cursor { act, job, position, trail: Vec::new() });
            self.changes = Changes::Everything;
        }
        self.work();
    }

    /// Does one slice of a seek, and says whether there was any to do.
    pub fn work(&mut self) -> bool {
        let spacing = self.snapshot_spacing();
        let Some(cursor) = self.cursor.as_mut().filter(|cursor| cursor.position < self.target) else {
            return false;
        };
        let left = self.target - cursor.position;
        let most = u64::from(SLICE / 4).min(spacing - cursor.position % spacing);
        if left > MOST_TRACKED as u64 {
            cursor.position += u64::from(cursor.job.advance(most.min(left - TRAIL as u64) as u32));
            cursor.trail.clear();
            self.changes = Changes::Everything;
        } else {
            let known = cursor.trail.len();
            cursor.position += u64::from(cursor.job.record(most.min(left) as u32, &mut cursor.trail));
            let fresh = &cursor.trail[known..];
            match &mut self.changes {
                Changes::Near(events)
                    if events.len() < MOST_TRACKED && !fresh.iter().any(|e| e.step.far_reaching) =>
                {
                    events.extend(fresh);
                }
                changes => *changes = Changes::Everything,
            }
            cursor.trail.drain(..cursor.trail.len().saturating_sub(TRAIL));
        }
        let act = &self.survey.acts[cursor.act];
        let act_end = self.survey.acts[..=cursor.act].iter().map(|act| act.steps).sum();
        let is_due = cursor.position % spacing == 0 && cursor.position < act_end;
        if is_due && !self.snapshots.contains_key(&cursor.position) && check_memory(act.bytes).is_ok() {
            self.snapshots.insert(cursor.position, cursor.job.clone());
        }
        true
    }

    /// The steps between snapshots, so that all of them together fit the budget.
    fn snapshot_spacing(&self) -> u64 {
        let largest = self.survey.acts.iter().map(|act| act.bytes).max().unwrap_or(0);
        (self.len() / (BUDGET / largest.max(1) + 1) + 1).max(SLICE.into())
    }

    #[cfg(test)]
    pub fn snapshot_bytes(&self) -> u64 {
        self.snapshots.len() as u64 * self.survey.acts.iter().map(|act| act.bytes).max().unwrap_or(0)
    }
}
