//! What a first run at full speed learns for the timeline: its chapters, their lengths and their milestones.

use crate::model::job::{Board, Event, Opener, Step, Watcher};

/// Beyond this many, milestones are counted but not placed.
const MOST_PLACED: usize = 100_000;

/// One job of a run: carving, braiding, a dungeon stage or a solver.
#[derive(Clone)]
pub(crate) struct Chapter {
    pub opener: Opener,
    pub bytes: u64,
    pub steps: u64,
    /// The sum of its steps' dwells.
    pub weight: u64,
    pub first_step: Option<&'static Step>,
    /// How often the phase changes within it.
    pub turns: u64,
}

/// How many stretches between milestones had 0 steps, 1, 2 to 3, 4 to 7 and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Histogram(pub [u64; 9]);

impl Histogram {
    pub fn add(&mut self, length: u64) {
        self.0[((u64::BITS - length.leading_zeros()) as usize).min(self.0.len() - 1)] += 1;
    }
}

#[derive(Clone, Default)]
pub(crate) struct Survey {
    pub chapters: Vec<Chapter>,
    /// The position just after each, in the first chapter.
    pub milestones: Vec<u64>,
    pub milestone_count: u64,
    /// Without the stretch after the last milestone.
    stretches: Histogram,
    last_milestone: u64,
    last_step: Option<&'static Step>,
}

impl Survey {
    pub fn has_placed_all(&self) -> bool {
        self.milestone_count == self.milestones.len() as u64
    }

    /// The milestones and the stretches between them, up to a position. The start counts as a first milestone.
    pub fn up_to(&self, position: u64) -> (u64, Histogram) {
        let end = self.chapters.first().map_or(0, |chapter| chapter.steps);
        if position >= end || !self.has_placed_all() {
            let mut all = self.stretches;
            all.add(end - self.last_milestone.max(1).min(end));
            return (self.milestone_count, all);
        }
        let passed = &self.milestones[..self.milestones.partition_point(|&milestone| milestone <= position)];
        let mut so_far = Histogram::default();
        passed.iter().fold(1, |last, &milestone| {
            so_far.add(milestone.saturating_sub(last + 1));
            milestone
        });
        (passed.len() as u64, so_far)
    }
}

impl Watcher for Survey {
    fn begin(&mut self, opener: Opener, bytes: u64) {
        self.chapters.push(Chapter { opener, bytes, steps: 0, weight: 0, first_step: None, turns: 0 });
    }

    fn see(&mut self, _: Board, events: &[Event]) {
        let Some(chapter) = self.chapters.last_mut() else { return };
        chapter.first_step = chapter.first_step.or(events.first().map(|event| event.step));
        for (position, event) in (chapter.steps + 1..).zip(events) {
            chapter.weight += u64::from(event.step.dwell);
            if let Some(last) = self.last_step.replace(event.step)
                && position > 1
            {
                // Most steps are the same as the last, and then no names need be compared.
                chapter.turns += u64::from(!std::ptr::eq(last, event.step) && last.phase != event.step.phase);
            }
            if event.step.is_milestone {
                // The first step of someone's trace may be illegal, which makes it a milestone.
                self.stretches.add(position.saturating_sub(self.last_milestone.max(1) + 1));
                self.last_milestone = position;
                self.milestone_count += 1;
                if self.milestones.len() < MOST_PLACED {
                    self.milestones.push(position);
                }
            }
        }
        chapter.steps += events.len() as u64;
    }
}
