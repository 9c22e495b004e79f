//! One maze or dungeon on show, or two side by side, with their timeline and camera.

mod brush;
mod drawing;
mod exploring;
mod map_editor;
mod wall_editor;

pub(crate) use map_editor::{MapEditor, MapTool};
pub(super) use wall_editor::WallChange;

use super::builder::{Marked, Opening};
use super::explorer::Explorer;
use super::{CameraMove, Transport};
use crate::make::recipe::Recipe;
use crate::make::world::World;
use crate::model::level::PartId;
use crate::page::table::Table;
use crate::picture::screen::Camera;
use crate::picture::timeline::{Detail, Pane, Playback, Timeline, steps_a_second};
use brush::Brush;

use kurbo::{Rect, Size};
use wall_editor::WallEditor;

/// How long the solution takes to draw itself, in milliseconds, and the longest that is drawn so.
const REVEAL: f64 = 700.0;
const LONGEST_REVEALED: u32 = 6000;
const REVEAL_OF_A_PICTURE: f64 = 2200.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Display {
    /// Of the canvas, in its own pixels.
    pub size: Size,
    pub ratio: f64,
    pub dark: bool,
    pub reduced_motion: bool,
}

impl Display {
    /// What is left of the canvas for paper or a picture, which keep clear of its rounded corners.
    pub fn room(&self) -> Size {
        const GAP: f64 = 10.0;
        (self.size - Size::new(GAP, GAP) * 2.0 * self.ratio).max(Size::new(1.0, 1.0))
    }
}

impl Default for Display {
    fn default() -> Self {
        Self { size: Size::new(800.0, 600.0), ratio: 1.0, dark: false, reduced_motion: false }
    }
}

/// What the canvas is being used for.
#[derive(Default)]
pub(crate) enum Mode {
    #[default]
    Watch,
    Paint(Box<Brush>),
    Edit(WallEditor),
    Draw(Box<MapEditor>),
    Explore(Box<Explorer>),
    Table(Table),
}

/// An entry of a store that is being pointed at. It goes by its place, so it is always the one that is under the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pointed {
    pub pane: usize,
    pub entry: usize,
}

impl Pointed {
    /// Its `data-entry`.
    pub fn name(self) -> String {
        format!("{}-{}", self.pane, self.entry)
    }

    pub fn named(name: &str) -> Option<Self> {
        let (pane, entry) = name.split_once('-')?;
        Some(Self { pane: pane.parse().ok()?, entry: entry.parse().ok()? })
    }
}

/// The solution drawing itself.
#[derive(Clone, Copy)]
struct Reveal {
    began: f64,
    share: f64,
}

pub(crate) struct Viewer {
    recipe: Recipe,
    panes: Vec<Pane>,
    mode: Mode,
    display: Display,
    camera: Camera,
    playback: Playback,
    /// While `Next phase` runs on: the phase that it is leaving.
    leaving: Option<&'static str>,
    reveal: Option<Reveal>,
    /// When it was last sent a frame.
    last_frame: f64,
    /// Parts of the picture, in cells, that changed for other reasons than the timeline. `None` is all of it.
    stale: Option<Vec<Rect>>,
    /// A dungeon's room or thing. It is framed, and its note is lit. It may be on no level that is on show.
    pub(super) chosen: Option<PartId>,
    pub(super) pointed: Option<Pointed>,
}

impl Viewer {
    pub(super) fn new(recipe: Recipe, panes: Vec<Pane>, display: Display) -> Self {
        Self {
            recipe,
            panes,
            mode: Mode::Watch,
            display,
            camera: Camera::default(),
            playback: Playback::default(),
            leaving: None,
            reveal: None,
            last_frame: 0.0,
            stale: None,
            chosen: None,
            pointed: None,
        }
    }

    /// Keeps what still suits this map of the viewer that it replaces: the camera, what is chosen, and the tool in hand.
    pub(super) fn inherit(&mut self, earlier: &mut Self) {
        // A new map opens fitted. Another level of the same one is not new, nor is one that is being painted or edited.
        let is_same = earlier.recipe.map.result() == self.recipe.map.result()
            || self.recipe.map.design.is_some()
            || matches!(earlier.mode, Mode::Paint(_) | Mode::Edit(_) | Mode::Draw(_));
        if is_same && earlier.size() == self.size() && earlier.game().is_none() {
            self.camera = earlier.camera;
        }
        self.chosen = earlier.chosen;
        match std::mem::take(&mut earlier.mode) {
            Mode::Draw(editor) => {
                self.keep_drawing(editor);
                self.paint_differences(earlier);
            }
            Mode::Paint(brush) => self.keep_painting(brush),
            Mode::Edit(editor) => self.keep_editing(editor),
            // Any other change of the dungeon takes it up from the storage, if it is still that dungeon's.
            Mode::Table(table) if earlier.recipe.map.result() == self.recipe.map.result() => {
                self.mode = Mode::Table(table)
            }
            Mode::Watch | Mode::Explore(_) | Mode::Table(_) => {}
        }
    }

    /// The same moment of the same maze, in a timeline whose hunts take more steps or fewer.
    pub(super) fn place_as_in(&self, earlier: &Self) -> Option<Opening> {
        let (own, other) = (self.recipe.map.carving.tuning, earlier.recipe.map.carving.tuning);
        if own.slow_hunt == other.slow_hunt || earlier.recipe.map.result() != self.recipe.map.result() {
            return None;
        }
        let (from, to, place) = (earlier.leader(), self.leader(), earlier.place());
        if place.position > from.chapter_start(1) {
            let position = (place.position - from.chapter_start(1)).saturating_add(to.chapter_start(1));
            return Some(Opening { position, ..place });
        }
        let hunts = from.survey.milestones.partition_point(|&hunt| hunt <= place.position);
        let last_hunt = |timeline: &Timeline| {
            hunts.checked_sub(1).and_then(|last| timeline.survey.milestones.get(last)).map_or(0, |&hunt| hunt)
        };
        let before_next = to.survey.milestones.get(hunts).map_or(u64::MAX, |hunt| hunt - 1);
        Some(Opening {
            position: (last_hunt(to) + place.position - last_hunt(from)).min(before_next),
            ..place
        })
    }

    pub(super) fn open(&mut self, Opening { position, is_playing }: Opening, now: f64) {
        match (&self.mode, is_playing) {
            (Mode::Paint(_) | Mode::Edit(_) | Mode::Draw(_) | Mode::Table(_), _) => {}
            (_, true) => self.play_from(position, now),
            (_, false) => self.scrub(position),
        }
    }

    pub(super) fn place(&self) -> Opening {
        if self.is_done() {
            Opening::FINISHED
        } else {
            Opening { position: self.leader().position(), is_playing: self.is_playing() }
        }
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn panes(&self) -> &[Pane] {
        &self.panes
    }

    pub fn world(&self) -> &World {
        &self.panes[0].world
    }

    pub(super) fn mode(&self) -> &Mode {
        &self.mode
    }

    pub(super) fn table(&self) -> Option<&Table> {
        if let Mode::Table(table) = &self.mode { Some(table) } else { None }
    }

    pub(super) fn table_mut(&mut self) -> Option<&mut Table> {
        if let Mode::Table(table) = &mut self.mode { Some(table) } else { None }
    }

    pub(super) fn start_running(&mut self, table: Table) {
        self.scrub(u64::MAX);
        let (depth, tile) = table.party;
        self.chosen = self.world().document.floors()[depth].level.room_at(tile).map(|room| room.id);
        self.mode = Mode::Table(table);
    }

    /// Whether the making may be shown. It would give the players every secret.
    pub(super) fn has_timeline(&self) -> bool {
        self.table().is_none() && !(self.recipe.is_for_players() && self.recipe.map.adventure().is_some())
    }

    fn size(&self) -> Size {
        self.world().board().lattice().size()
    }

    fn leader_index(&self) -> usize {
        Pane::leader(&self.panes)
    }

    /// The longest timeline, which the others follow.
    pub fn leader(&self) -> &Timeline {
        &self.panes[self.leader_index()].timeline
    }

    pub fn is_done(&self) -> bool {
        self.leader().job().is_none()
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_playing
    }

    /// Whether anything moves, so that another frame is wanted.
    pub fn is_animated(&self) -> bool {
        let is_walking = self.explorer().is_some_and(Explorer::is_moving);
        self.is_playing() || self.playback.progress() < 1.0 || self.reveal.is_some() || is_walking
    }

    /// How much of a pane's steps there is time to read.
    pub(super) fn detail(&self, pane: &Pane, speed: u8) -> Detail {
        self.playback.detail(&pane.timeline, steps_a_second(speed, self.leader()))
    }

    /// How far a jump along the timeline has come, while the visitor waits for it.
    pub(super) fn seek_progress(&self) -> Option<f64> {
        if self.is_playing() {
            None
        } else {
            self.panes.iter().find_map(|pane| pane.timeline.seek_progress())
        }
    }

    fn seek(&mut self, position: u64) {
        for pane in &mut self.panes {
            pane.timeline.seek(position);
        }
    }

    /// Stops everything that moves, at a position. A game needs the finished map, and keeps it.
    pub(super) fn scrub(&mut self, position: u64) {
        if self.game().is_some() {
            return;
        }
        self.playback.stop();
        self.leaving = None;
        self.end_reveal();
        self.seek(if self.has_timeline() { position } else { u64::MAX });
    }

    fn play_from(&mut self, position: u64, now: f64) {
        self.scrub(position);
        if !self.is_done() {
            self.playback.play(now);
        }
    }

    fn finish(&mut self, now: f64) {
        if !self.is_done() {
            self.scrub(u64::MAX);
            self.begin_reveal(now);
        }
    }

    fn begin_reveal(&mut self, now: f64) {
        let is_short =
            |pane: &Pane| pane.world.solution_length().is_some_and(|length| length <= LONGEST_REVEALED);
        if self.recipe.style.solution
            && self.is_done()
            && self.panes.iter().all(is_short)
            && !self.display.reduced_motion
        {
            self.reveal = Some(Reveal { began: now, share: 0.0 });
        }
    }

    fn end_reveal(&mut self) {
        if self.reveal.take().is_some() {
            self.stale = None;
        }
    }

    pub(super) fn move_camera(&mut self, command: CameraMove) {
        match command {
            CameraMove::ZoomIn => self.zoom(None, CameraMove::STEP),
            CameraMove::ZoomOut => self.zoom(None, 1.0 / CameraMove::STEP),
            CameraMove::Fit => self.camera = Camera::default(),
            CameraMove::Pan(direction) => self.pan(direction * -CameraMove::STRIDE * self.display.ratio),
        }
    }

    pub(super) fn put_tool_down(&mut self) {
        if self.game().is_none() {
            self.mode = Mode::Watch;
        }
    }

    pub(super) fn transport(&mut self, command: Transport, now: f64) {
        if self.game().is_some() || self.map_editor().is_some() || !self.has_timeline() {
            return;
        }
        let (position, is_still) = (self.leader().position(), self.display.reduced_motion);
        // A race is between solvers, so it begins once its maze is carved.
        let beginning = if self.recipe.is_race() { self.leader().map_len() + 1 } else { 0 };
        match command {
            Transport::PlayPause if self.is_playing() => self.scrub(position),
            Transport::PlayPause => self.play_from(if self.is_done() { beginning } else { position }, now),
            Transport::Restart if self.is_playing() || self.is_done() && !is_still => {
                self.play_from(beginning, now)
            }
            Transport::Restart => self.scrub(beginning),
            Transport::WatchSolver if !is_still => self.play_from(self.leader().map_len() + 1, now),
            Transport::Finish | Transport::WatchSolver => self.finish(now),
            Transport::GoTo(step) => self.scrub(step.into()),
            Transport::StepBack => self.scrub(position.saturating_sub(1)),
            Transport::Step | Transport::NextPhase => {
                let phase = self.leader().step().map(|step| step.phase);
                self.scrub(position + 1);
                if command == Transport::NextPhase {
                    self.leaving = phase;
                }
                if !is_still {
                    self.playback.show_step(now, &self.panes[self.leader_index()].timeline);
                }
            }
            Transport::NextPage | Transport::PreviousPage => {}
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

    pub(super) fn frame(&mut self, now: f64, speed: u8) {
        let (leader, was_playing) = (self.leader_index(), self.is_playing());
        self.playback.frame(now, speed, &mut self.panes[leader].timeline);
        if was_playing {
            let position = self.leader().position();
            for pane in self.panes.iter_mut().filter(|pane| pane.timeline.position() != position) {
                pane.timeline.seek(position);
            }
            self.begin_reveal(now);
        }
        let lasts = if self.world().reveals_picture() { REVEAL_OF_A_PICTURE } else { REVEAL };
        if let Some(reveal) = &mut self.reveal {
            reveal.share = (now - reveal.began) / lasts;
            if reveal.share >= 1.0 {
                self.end_reveal();
            }
        }
        let last_frame = std::mem::replace(&mut self.last_frame, now);
        self.follow_player(now - last_frame);
    }

    /// Takes on a recipe that differs only in its look.
    pub(super) fn restyle(&mut self, recipe: &Recipe, now: f64) {
        let earlier = std::mem::replace(&mut self.recipe, recipe.clone());
        for (pane, side) in self.panes.iter_mut().zip(recipe.sides()) {
            pane.world.recipe = side.clone();
        }
        if earlier != *recipe {
            (self.stale, self.reveal) = (None, None);
            if !earlier.style.solution {
                self.begin_reveal(now);
            }
        }
        if !self.has_timeline() {
            self.scrub(u64::MAX);
        }
        // A stroke that was refused must not stay on the brush.
        match std::mem::take(&mut self.mode) {
            Mode::Paint(brush) => self.keep_painting(brush),
            other => self.mode = other,
        }
    }

    pub(super) fn remark(&mut self, recipe: &Recipe, marked: Vec<Marked>, now: f64) {
        if self.game().is_some() && marked[0].world.markings.ends != self.world().markings.ends {
            self.stop_exploring();
        }
        let was_solving = !self.is_done() && self.leader().position() > self.leader().map_len();
        for (pane, Marked { world, solving }) in self.panes.iter_mut().zip(marked) {
            pane.world.markings = world.markings;
            pane.timeline.replace_solving(solving);
        }
        if was_solving {
            self.seek(self.leader().map_len() + 1);
        }
        self.restyle(recipe, now);
    }
}
