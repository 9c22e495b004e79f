//! Explore: starting, moving, saving and resuming a game.

use super::{App, Effect};
use crate::game::{self, Game};
use crate::grid::{Cell, Lattice};
use crate::recipe::Kind;
use crate::screen::Camera;
use crate::solve::EndsChoice;
use kurbo::{Point, Rect};

/// The least size of a cell while exploring, in CSS pixels.
const CLOSE_UP: f64 = 26.0;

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

    pub fn catch_up(&mut self, now: f64, at_once: bool) {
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
            .range(reached.saturating_sub(if self.game.sight.is_some() { 8 } else { 60 })..=reached)
            .copied()
            .collect()
    }

    pub fn place(&self, lattice: &dyn Lattice) -> Point {
        let (along, trail) = (self.along(), &self.game.trail);
        lattice.way(trail[along as usize], trail[along.ceil() as usize]).at(along.fract())
    }
}

impl App {
    pub(super) fn explore(&mut self) {
        if self.recipe.kind() == Kind::Maze && self.recipe.marks().ends == EndsChoice::None {
            self.set("has-ends", "1");
        }
        if let Some(build) = &mut self.build {
            build.intent.explore = true;
        } else if let Some(viewer) = self.viewer().filter(|viewer| viewer.panes.len() == 1)
            && let Some(game) = Game::new(viewer.world(), self.fog)
        {
            self.enter(game);
            self.play(|_| ());
        }
    }

    pub(super) fn resume(&mut self, saved: &str) {
        let Some(world) = self.viewer().map(|viewer| viewer.world().clone()) else { return };
        match Game::resume(&world, saved) {
            Ok(game) => self.enter(game),
            Err(error) => {
                self.effects
                    .extend(error.is_bad_input().then(|| Effect::Store(game::storage_key(&world), None)));
                self.problem = Some(error);
            }
        }
    }

    fn enter(&mut self, game: Game) {
        self.fog = game.fog;
        self.pointers.brush = None;
        self.effects.push(Effect::FocusPicture);
        self.in_viewer(|viewer, app| {
            viewer.scrub(u64::MAX);
            let (port, start) =
                (viewer.viewport(0, &app.display), viewer.world().board().lattice().centre(game.at()));
            viewer.camera.close_in(&port, start, CLOSE_UP);
            viewer.explorer = Some(Explorer { game, lag: 0.0, last_frame: app.now, last_move: None });
            viewer.stale = None;
        });
    }

    pub(super) fn leave_game(&mut self) {
        self.in_viewer(|viewer, app| {
            if viewer.explorer.take().is_some() {
                (viewer.camera, viewer.stale) = (Camera::default(), None);
                app.effects
                    .extend([Effect::Store(game::storage_key(viewer.world()), None), Effect::FocusPicture]);
            }
        });
    }

    pub(super) fn set_fog(&mut self, fog: bool) {
        self.fog = fog;
        self.play(|game| game.fog = fog);
        self.in_viewer(|viewer, _| viewer.stale = None);
    }

    /// Changes the game, and then its clock, its picture and its saved copy.
    pub(super) fn play(&mut self, change: impl FnOnce(&mut Game)) {
        self.in_viewer(|viewer, app| {
            let (world, Some(explorer)) = (&viewer.panes[0].world, &mut viewer.explorer) else { return };
            let game = &mut explorer.game;
            let (steps, had_key, from) = (game.steps, game.has_key, game.at());
            change(game);
            let moved = game.steps - steps;
            if moved > 0 {
                game.milliseconds += app.now - explorer.last_move.replace(app.now).unwrap_or(app.now);
                explorer.last_frame = if explorer.lag > 0.0 { explorer.last_frame } else { app.now };
                explorer.lag += f64::from(moved);
                let (lattice, reach) =
                    (world.board().lattice(), (game::SIGHT_REACH + 2) as f64 + f64::from(moved));
                let seen = Rect::from_center_size(lattice.centre(from), (2.0 * reach, 2.0 * reach));
                match &mut viewer.stale {
                    stale if game.has_key != had_key || game.is_won() => *stale = None,
                    Some(stale) if game.fog => stale.push(seen),
                    _ => {}
                }
            }
            app.effects.push(Effect::Store(game::storage_key(world), (!game.is_won()).then(|| game.save())));
        });
    }
}
