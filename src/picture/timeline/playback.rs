//! The clock that moves timelines. It runs on elapsed time, so the screen's refresh rate does not matter.

use super::{Chapter, Timeline};
use crate::make::recipe::DEFAULT_SPEED;

pub(crate) const TOP_SPEED: u8 = 100;
/// How long a whole run takes at the default speed, and at the top one, in seconds.
const DEFAULT_RUN: f64 = 19.0;
const QUICKEST_RUN: f64 = 0.3;
/// Each chapter after the first adds this many seconds to the default run, up to a number of them.
const FURTHER_CHAPTER: f64 = 2.5;
const MOST_FURTHER: usize = 7;
/// How long a single step by hand takes to play, for each unit of its dwell, in milliseconds.
const BY_HAND: f64 = 70.0;
/// Past this many steps in a frame, they are taken in bulk at their mean dwell.
const MOST_SINGLY: f64 = 500.0;

/// The least time in which the eye takes in a step's place, and the name of a phase, in milliseconds.
const TIME_FOR_A_PLACE: f64 = 500.0;
const TIME_FOR_A_PHASE: f64 = 100.0;

/// How much a caption can say and still be read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    /// This step, with its place.
    Step,
    Phase,
    /// What the phases do together.
    Overall,
}

#[derive(Default)]
pub(crate) struct Playback {
    pub is_playing: bool,
    /// When the step on show began, and how long it takes, in milliseconds.
    began: f64,
    lasts: f64,
    now: f64,
}

/// Units of dwell a second. The slowest speed is one, and the others go by the length of the run.
fn rate(speed: u8, timeline: &Timeline) -> f64 {
    let seconds = DEFAULT_RUN
        + FURTHER_CHAPTER * timeline.survey.chapters.len().saturating_sub(1).min(MOST_FURTHER) as f64;
    let default = (timeline.weight() as f64 / seconds).max(8.0);
    match f64::from(speed) / f64::from(DEFAULT_SPEED) {
        slow @ ..1.0 => default.powf(slow),
        fast => default * (seconds / QUICKEST_RUN).powf(fast - 1.0),
    }
}

/// How many steps a second a speed comes to, on average.
pub(crate) fn steps_a_second(speed: u8, timeline: &Timeline) -> f64 {
    (rate(speed, timeline) * timeline.len() as f64 / timeline.weight().max(1) as f64).max(1.0)
}

fn dwell(timeline: &Timeline) -> f64 {
    // A newcomer gets a longer look at the first few hunts.
    let is_early =
        timeline.survey.milestones.iter().take(3).any(|&milestone| milestone == timeline.position());
    timeline.trail().last().map_or(0.0, |event| f64::from(event.step.dwell))
        * if is_early { 3.0 } else { 1.0 }
}

impl Playback {
    pub fn play(&mut self, now: f64) {
        *self = Self { is_playing: true, began: now, lasts: 0.0, now };
    }

    /// Stops, with the step on show played out.
    pub fn stop(&mut self) {
        (self.is_playing, self.lasts) = (false, 0.0);
    }

    /// Stops, and plays the step on show once.
    pub fn show_step(&mut self, now: f64, timeline: &Timeline) {
        let dwell = timeline.step().map_or(0, |step| step.dwell.min(12));
        *self = Self { is_playing: false, began: now, lasts: BY_HAND * f64::from(dwell), now };
    }

    /// How far the step on show has played, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.lasts > 0.0 { ((self.now - self.began) / self.lasts).clamp(0.0, 1.0) } else { 1.0 }
    }

    /// Whether steps pass too quickly for a sweep to be anything but a flicker.
    pub fn is_hurried(&self) -> bool {
        self.is_playing && self.lasts < 60.0
    }

    pub fn detail(&self, timeline: &Timeline, steps_a_second: f64) -> Detail {
        let phase_lasts =
            |chapter: &Chapter| chapter.steps as f64 / chapter.turns as f64 / steps_a_second * 1000.0;
        match timeline.chapter() {
            _ if !self.is_playing || self.lasts >= TIME_FOR_A_PLACE => Detail::Step,
            Some(chapter) if chapter.turns > 0 && phase_lasts(chapter) < TIME_FOR_A_PHASE => Detail::Overall,
            _ => Detail::Phase,
        }
    }

    pub fn frame(&mut self, now: f64, speed: u8, timeline: &mut Timeline) {
        // After a spell in a hidden tab, go on from where it was.
        self.began += (now - self.now - 1000.0).max(0.0);
        self.now = now;
        if !self.is_playing {
            return;
        }
        let rate = rate(speed, timeline);
        let due = (now - self.began) / 1000.0 * steps_a_second(speed, timeline);
        if due > MOST_SINGLY || timeline.seek_progress().is_some() {
            timeline.seek(timeline.position() + due as u64);
            (self.began, self.lasts) = (now, 0.0);
        } else {
            // No step lasts much over a second, however long its dwell.
            let lasts = |timeline: &Timeline| (dwell(timeline) / rate).min(1.0) * 1000.0;
            self.lasts = lasts(timeline);
            while now - self.began >= self.lasts && timeline.job().is_some() {
                self.began += self.lasts;
                timeline.seek(timeline.position() + 1);
                self.lasts = lasts(timeline);
            }
        }
        if timeline.job().is_none() {
            self.stop();
        }
    }
}
