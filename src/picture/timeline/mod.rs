//! Moving through a run in either direction.
//!
//! Jobs only go forward. To go back, the timeline takes the last snapshot before the target, or failing that
//! opens the job afresh, and replays. Snapshots are spaced to fit a fixed budget.

mod heading;
mod pane;
mod playback;
mod survey;

pub(crate) use pane::Pane;
pub(crate) use playback::{Playback, TOP_SPEED, steps_a_second};
#[cfg(any(test, feature = "page"))]
pub(crate) use {playback::Detail, survey::Histogram};

pub(crate) use survey::{Chapter, Survey};

use crate::base::work::{SLICE, check_memory};
use crate::model::job::{Event, Job, Step};
use rustc_hash::FxHashMap;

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
    chapter: usize,
    job: Box<dyn Job>,
    position: u64,
    trail: Vec<Event>,
}

pub(crate) struct Timeline {
    pub survey: Survey,
    /// How many chapters made the map. Any others belong to its ends.
    map_chapters: usize,
    /// `None` at the end, where the finished world is shown instead.
    cursor: Option<Cursor>,
    target: u64,
    snapshots: FxHashMap<u64, Box<dyn Job>>,
    changes: Changes,
    /// Replaying toward a target that lies behind what was last on show.
    rewinding: bool,
}

impl Timeline {
    /// Starts at the end.
    pub fn new(survey: Survey, map_chapters: usize) -> Self {
        let (snapshots, changes) = (FxHashMap::default(), Changes::Everything);
        let mut timeline =
            Self { survey, map_chapters, cursor: None, target: 0, snapshots, changes, rewinding: false };
        timeline.target = timeline.end();
        timeline
    }

    /// The steps in all. Position `n` is the state after `n` of them.
    pub fn len(&self) -> u64 {
        self.chapter_start(self.survey.chapters.len())
    }

    /// The position of the finished result. It comes after the last step, which is shown like any other.
    pub fn end(&self) -> u64 {
        match self.len() {
            0 => 0,
            steps => steps + 1,
        }
    }

    /// The chapter on show, or `None` at the end.
    pub fn chapter(&self) -> Option<&Chapter> {
        self.cursor.as_ref().map(|cursor| &self.survey.chapters[cursor.chapter])
    }

    /// The index of the chapter on show. At the end, that is the last.
    pub fn chapter_index(&self) -> usize {
        self.cursor.as_ref().map_or(self.survey.chapters.len().saturating_sub(1), |cursor| cursor.chapter)
    }

    /// Whether the chapter on show, or at the end the last, is a solver's.
    pub fn is_solving(&self) -> bool {
        self.len() > 0 && self.chapter_index() >= self.map_chapters
    }

    /// The steps that the job on show has taken.
    pub fn steps_into_chapter(&self) -> u64 {
        self.cursor.as_ref().map_or(self.len(), |cursor| cursor.position)
            - self.chapter_start(self.chapter_index())
    }

    pub fn map_len(&self) -> u64 {
        self.chapter_start(self.map_chapters)
    }

    pub fn chapter_start(&self, chapter: usize) -> u64 {
        self.survey.chapters.iter().take(chapter).map(|chapter| chapter.steps).sum()
    }

    pub fn weight(&self) -> u64 {
        self.survey.chapters.iter().map(|chapter| chapter.weight).sum()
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
        self.trail().last().map(|event| event.step).or(self.chapter()?.first_step)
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

    /// Swaps the chapters that follow the map, as when the ends or the solver change.
    pub fn replace_solving(&mut self, chapters: Vec<Chapter>) {
        let (map_len, was_done) = (self.map_len(), self.cursor.is_none());
        self.survey.chapters.truncate(self.map_chapters);
        self.survey.chapters.extend(chapters);
        self.snapshots.retain(|&position, _| position < map_len);
        if was_done || self.target > map_len {
            self.seek(u64::MAX);
        }
    }

    /// Sets out for a position, and does the first slice of the way. [`work`](Self::work) does the rest.
    pub fn seek(&mut self, target: u64) {
        let target = target.min(self.end());
        self.rewinding = target < self.target || self.is_rewinding();
        self.target = target;
        if target == self.end() {
            if self.cursor.take().is_some() {
                self.changes = Changes::Everything;
            }
            return;
        }
        let holds_target = |&chapter: &usize| self.chapter_start(chapter + 1) >= target.max(1);
        let chapter =
            (0..self.survey.chapters.len()).find(holds_target).expect("the target is before the end");
        let start = self.chapter_start(chapter);
        // The last stretch is always replayed, to fill the trail.
        let snapshot = self
            .snapshots
            .iter()
            .filter(|(position, _)| {
                (start..=target.saturating_sub(TRAIL as u64).max(start)).contains(position)
            })
            .max_by_key(|(position, _)| **position);
        let position = snapshot.map_or(start, |(&position, _)| position);
        if !self
            .cursor
            .as_ref()
            .is_some_and(|cursor| cursor.chapter == chapter && (position..=target).contains(&cursor.position))
        {
            self.cursor = None;
            let job =
                snapshot.map_or_else(|| (self.survey.chapters[chapter].opener)(), |(_, job)| job.clone());
            self.cursor = Some(Cursor { chapter, job, position, trail: Vec::new() });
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
        if cursor.job.prepare() {
            return true;
        }
        let left = self.target - cursor.position;
        let most = u64::from(SLICE / 4).min(spacing - cursor.position % spacing);
        if left > MOST_TRACKED as u64 {
            cursor.position += u64::from(cursor.job.skip(most.min(left - TRAIL as u64) as u32));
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
        let chapter = &self.survey.chapters[cursor.chapter];
        let chapter_end = self.survey.chapters[..=cursor.chapter].iter().map(|chapter| chapter.steps).sum();
        let is_due = cursor.position % spacing == 0 && cursor.position < chapter_end;
        if is_due && !self.snapshots.contains_key(&cursor.position) && check_memory(chapter.bytes).is_ok() {
            self.snapshots.insert(cursor.position, cursor.job.clone());
        }
        true
    }

    /// The steps between snapshots, so that all of them together fit the budget.
    fn snapshot_spacing(&self) -> u64 {
        let largest = self.survey.chapters.iter().map(|chapter| chapter.bytes).max().unwrap_or(0);
        (self.len() / (BUDGET / largest.max(1) + 1) + 1).max(SLICE.into())
    }
}
