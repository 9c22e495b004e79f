//! One maze or dungeon on show, or two side by side, with their timeline and camera.

use super::Command;
use super::exploring::Explorer;
use super::playback::Playback;
use crate::job::Event;
use crate::recipe::Recipe;
use crate::screen::Camera;
use crate::timeline::{Chapter, Timeline};
use crate::world::World;
use kurbo::{Rect, Size, Vec2};

/// How long the solution takes to draw itself, in milliseconds, and the longest that is drawn so.
const REVEAL: f64 = 700.0;
const LONGEST_REVEALED: u32 = 6000;
/// While playing, a line of narration stays at least this long, so that it can be read or heard.
const NARRATION: f64 = 1500.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Display {
    /// Of the canvas, in its own pixels.
    pub size: Size,
    pub ratio: f64,
    pub dark: bool,
    pub reduced_motion: bool,
}

pub(crate) struct Pane {
    pub world: World,
    pub timeline: Timeline,
}

pub(crate) struct Viewer {
    pub(super) panes: Vec<Pane>,
    pub(super) camera: Camera,
    pub(super) playback: Playback,
    pub(super) explorer: Option<Explorer>,
    /// While `Next phase` runs on: the line of the lesson that it is leaving.
    leaving: Option<&'static str>,
    /// While the solution draws itself: when it began, and how far it is.
    pub(super) reveal: Option<(f64, f64)>,
    /// While playing: the event being narrated, and since when.
    narrated: Option<(Event, f64)>,
    /// Parts of the picture, in cells, that changed for other reasons than the timeline. `None` is all of it.
    pub(super) stale: Option<Vec<Rect>>,
}

impl Viewer {
    pub(super) fn new(panes: Vec<Pane>, camera: Camera) -> Self {
        let playback = Playback::default();
        Self {
            panes,
            camera,
            playback,
            explorer: None,
            leaving: None,
            reveal: None,
            narrated: None,
            stale: None,
        }
    }

    pub fn world(&self) -> &World {
        &self.panes[0].world
    }

    pub(super) fn size(&self) -> Size {
        self.world().board().lattice().size()
    }

    fn leader_index(&self) -> usize {
        (0..self.panes.len()).rev().max_by_key(|&index| self.panes[index].timeline.len()).unwrap_or(0)
    }

    /// The longest timeline, which the others follow.
    pub(super) fn leader(&self) -> &Timeline {
        &self.panes[self.leader_index()].timeline
    }

    pub(super) fn is_done(&self) -> bool {
        self.leader().job().is_none()
    }

    pub(super) fn is_animated(&self) -> bool {
        let is_playing = self.playback.is_playing || self.playback.progress() < 1.0;
        is_playing || self.reveal.is_some() || self.explorer.as_ref().is_some_and(Explorer::is_moving)
    }

    pub(super) fn seek_progress(&self) -> Option<f64> {
        self.panes.iter().find_map(|pane| pane.timeline.seek_progress()).filter(|_| !self.playback.is_playing)
    }

    /// The event that the narration tells of.
    pub(super) fn narrated(&self) -> Option<Event> {
        let held = self.narrated.filter(|_| self.playback.is_playing).map(|narrated| narrated.0);
        held.or(self.leader().trail().last().copied())
    }

    fn seek(&mut self, position: u64) {
        self.panes.iter_mut().for_each(|pane| pane.timeline.seek(position));
    }

    /// Stops everything that moves, at a position.
    pub(super) fn scrub(&mut self, position: u64) {
        if self.explorer.is_none() {
            self.playback.stop();
            self.stale = self.stale.take().filter(|_| self.reveal.is_none());
            (self.leaving, self.reveal, self.narrated) = (None, None, None);
            self.seek(position);
        }
    }

    pub(super) fn play_from(&mut self, position: u64, now: f64) {
        self.scrub(position);
        if !self.is_done() {
            self.playback.play(now);
        }
    }

    pub(super) fn finish(&mut self, now: f64, display: &Display) {
        if !self.is_done() {
            self.scrub(u64::MAX);
            self.begin_reveal(now, display);
        }
    }

    fn begin_reveal(&mut self, now: f64, display: &Display) {
        let is_short =
            |pane: &Pane| pane.world.solution_length().is_some_and(|length| length <= LONGEST_REVEALED);
        let draws_itself = self.world().recipe.solution && self.is_done() && self.panes.iter().all(is_short);
        self.reveal = (draws_itself && !display.reduced_motion).then_some((now, 0.0));
    }

    pub(super) fn obey(&mut self, command: Command, now: f64, display: &Display) {
        let position = self.leader().position();
        match command {
            Command::ZoomIn => self.zoom(display, None, 1.6),
            Command::ZoomOut => self.zoom(display, None, 1.0 / 1.6),
            Command::Fit => self.camera = Camera::default(),
            Command::Pan(x, y) => self.pan(display, Vec2::new(x, y) * -80.0 * display.ratio),
            _ if self.explorer.is_some() => {}
            Command::PlayPause if self.playback.is_playing => self.scrub(position),
            Command::PlayPause => self.play_from(if self.is_done() { 0 } else { position }, now),
            Command::Restart if self.playback.is_playing || self.is_done() && !display.reduced_motion => {
                self.play_from(0, now)
            }
            Command::Restart => self.scrub(0),
            Command::Finish => self.finish(now, display),
            Command::StepBack => self.scrub(position.saturating_sub(1)),
            Command::Step | Command::NextPhase => {
                let leaving = self.leader().step().map(|step| step.phase);
                self.scrub(position + 1);
                if command == Command::NextPhase {
                    self.leaving = leaving;
                }
                if !display.reduced_motion {
                    self.playback.show_step(now, &self.panes[self.leader_index()].timeline);
                }
            }
            _ => {}
        }
    }

    /// One slice of a seek or of `Next phase`.
    pub(super) fn work(&mut self, now: f64) -> bool {
        if self.panes.iter_mut().any(|pane| pane.timeline.work()) {
            return true;
        }
        let Some(leaving) = self.leaving else { return false };
        for _ in 0..2000 {
            if self.leader().step().is_none_or(|step| step.phase != leaving) {
                self.leaving = None;
                if self.playback.progress() < 1.0 {
                    self.playback.show_step(now, &self.panes[self.leader_index()].timeline);
                }
                break;
            }
            self.seek(self.leader().position() + 1);
        }
        true
    }

    pub(super) fn frame(&mut self, now: f64, speed: u8, display: &Display) {
        let (leader, was_playing) = (self.leader_index(), self.playback.is_playing);
        self.playback.frame(now, speed, &mut self.panes[leader].timeline);
        if was_playing {
            let position = self.leader().position();
            self.panes
                .iter_mut()
                .filter(|pane| pane.timeline.position() != position)
                .for_each(|pane| pane.timeline.seek(position));
            self.narrate(now);
            self.begin_reveal(now, display);
        }
        if let Some((began, _)) = self.reveal {
            self.reveal = Some((began, (now - began) / REVEAL)).filter(|reveal| reveal.1 < 1.0);
            self.stale = self.stale.take().filter(|_| self.reveal.is_some());
        }
        let port = self.viewport(0, display);
        if let Some(explorer) = self.explorer.as_mut().filter(|explorer| explorer.is_moving()) {
            explorer.catch_up(now, display.reduced_motion);
            self.camera.follow(&port, explorer.place(self.panes[0].world.board().lattice()));
        }
    }

    fn narrate(&mut self, now: f64) {
        let latest = self.leader().trail().last().copied();
        let is_news = |event: &Event| {
            self.narrated.is_none_or(|(told, since)| {
                told.step.is_start || told.step.title != event.step.title && now - since > NARRATION
            })
        };
        if let Some(event) = latest.filter(is_news) {
            self.narrated = Some((event, now));
        }
    }

    /// Takes on recipes that differ only in their look.
    pub(super) fn restyle(&mut self, sides: Vec<Recipe>, now: f64, display: &Display) {
        let had_solution = self.world().recipe.solution;
        self.panes.iter_mut().zip(sides).for_each(|(pane, recipe)| pane.world.recipe = recipe);
        (self.stale, self.reveal) = (None, None);
        if !had_solution {
            self.begin_reveal(now, display);
        }
    }

    pub(super) fn annotate(&mut self, markings: Vec<(World, Vec<Chapter>)>, now: f64, display: &Display) {
        let sides = markings.iter().map(|(world, _)| world.recipe.clone()).collect();
        self.explorer =
            self.explorer.take().filter(|_| markings[0].0.markings.ends == self.world().markings.ends);
        for (pane, (world, chapters)) in self.panes.iter_mut().zip(markings) {
            pane.world.markings = world.markings;
            pane.timeline.replace_solving(chapters);
        }
        self.restyle(sides, now, display);
    }
}
