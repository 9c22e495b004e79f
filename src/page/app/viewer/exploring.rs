//! Explore: the game on the canvas, and the camera that follows the player.

use super::{Mode, Viewer};
use crate::model::grid::{Cell, Lattice};
use crate::page::game::{self, Game};
use crate::picture::screen::Camera;
use kurbo::{Point, Rect};

/// The least size of a cell while exploring, in CSS pixels.
const CLOSE_UP: f64 = 26.0;
/// Of a longer pause between two moves the clock counts only this much, in milliseconds.
const LONGEST_THOUGHT: f64 = 8000.0;

/// A game, and how the picture of the player lags behind it. Moves count at once, so none is ever dropped.
pub(crate) struct Explorer {
    pub game: Game,
    /// In steps.
    lag: f64,
    last_frame: f64,
    last_move: Option<f64>,
}

impl Explorer {
    pub fn is_moving(&self) -> bool {
        self.lag > 0.0
    }

    fn catch_up(&mut self, now: f64, at_once: bool) {
        let steps_a_second = (self.lag * 7.0).max(14.0);
        let caught_up = (now - std::mem::replace(&mut self.last_frame, now)) / 1000.0 * steps_a_second;
        self.lag = if at_once { 0.0 } else { (self.lag - caught_up).max(0.0) };
    }

    /// The index in the trail that the picture of the player is at, with a fraction.
    fn along(&self) -> f64 {
        ((self.game.trail.len() - 1) as f64 - self.lag).max(0.0)
    }

    pub fn walked(&self) -> Vec<Cell> {
        let reached = self.along() as usize;
        self.game
            .trail
            .range(reached.saturating_sub(if self.game.progress.is_some() { 8 } else { 60 })..=reached)
            .copied()
            .collect()
    }

    pub fn place(&self, lattice: &dyn Lattice) -> Point {
        let (along, trail) = (self.along(), &self.game.trail);
        lattice.way(trail[along as usize], trail[along.ceil() as usize]).at(along.fract())
    }
}

impl Viewer {
    pub(in crate::page::app) fn start_exploring(&mut self, game: Game, now: f64) {
        self.mode = Mode::Watch;
        self.scrub(u64::MAX);
        let start = self.world().board().lattice().centre(game.at());
        self.camera.close_in(&self.viewport(0), start, CLOSE_UP);
        self.mode = Mode::Explore(Box::new(Explorer { game, lag: 0.0, last_frame: now, last_move: None }));
        self.stale = None;
    }

    pub(in crate::page::app) fn stop_exploring(&mut self) {
        if self.game().is_some() {
            (self.mode, self.camera, self.stale) = (Mode::Watch, Camera::default(), None);
        }
    }

    /// Where the picture of the player is, in cells.
    pub(super) fn player(&self) -> Option<Point> {
        let Mode::Explore(explorer) = &self.mode else { return None };
        Some(explorer.place(self.world().board().lattice()))
    }

    pub(super) fn keep_player_in_view(&mut self) {
        if let Some(player) = self.player() {
            self.camera.follow(&self.viewport(0), player);
        }
    }

    /// Changes the game, and then its clock and its picture.
    pub(in crate::page::app) fn play(&mut self, now: f64, change: impl FnOnce(&mut Game)) {
        let Mode::Explore(explorer) = &mut self.mode else { return };
        let game = &mut explorer.game;
        let look = |game: &Game| (game.fog, game.progress.as_ref().map(|progress| progress.changes));
        let (steps, earlier_look, from) = (game.steps, look(game), game.at());
        change(game);
        if look(game) != earlier_look || game.is_won() {
            self.stale = None;
        }
        let moved = f64::from(game.steps - steps);
        if moved == 0.0 {
            return;
        }
        game.milliseconds += (now - explorer.last_move.replace(now).unwrap_or(now)).min(LONGEST_THOUGHT);
        if explorer.lag == 0.0 {
            explorer.last_frame = now;
        }
        explorer.lag += moved;
        if let Some(stale) = &mut self.stale
            && game.fog
        {
            let reach = (game::SIGHT_REACH + 2) as f64 + moved;
            let centre = self.panes[0].world.board().lattice().centre(from);
            stale.push(Rect::from_center_size(centre, (2.0 * reach, 2.0 * reach)));
        }
    }

    pub(super) fn follow_player(&mut self, now: f64) {
        if let Mode::Explore(explorer) = &mut self.mode
            && explorer.is_moving()
        {
            explorer.catch_up(now, self.display.reduced_motion);
            self.keep_player_in_view();
        }
    }
}
