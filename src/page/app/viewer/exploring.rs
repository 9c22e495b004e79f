//! A game on the viewer's canvas, and the camera that follows its hero.

use super::{Mode, Viewer};
use crate::page::app::explorer::Explorer;
use crate::page::game::{self, Game};
use crate::picture::draw::Surface;
use crate::picture::inside::InsideView;
use crate::picture::screen::Camera;
use kurbo::{Point, Rect};

/// A map is shown whole if its cells are then at least the first of these, in CSS pixels. Otherwise they are the second.
const SMALLEST_CELL: f64 = 17.0;
const CLOSE_UP: f64 = 28.0;
/// How long the camera would take to catch up if it did not slow down, in milliseconds.
const CAMERA_LAG: f64 = 110.0;
/// How near the hero a drag must begin to lead it: in cells, or in CSS pixels if that is more.
const GRAB: (f64, f64) = (1.4, 32.0);

impl Viewer {
    pub fn explorer(&self) -> Option<&Explorer> {
        if let Mode::Explore(explorer) = &self.mode { Some(explorer) } else { None }
    }

    pub fn game(&self) -> Option<&Game> {
        self.explorer().map(|explorer| &explorer.game)
    }

    pub fn is_inside(&self) -> bool {
        self.explorer().and_then(Explorer::look).is_some()
    }

    pub fn inside_view(&self) -> Option<InsideView<'_>> {
        self.explorer()?.inside_view(self.theme())
    }

    pub fn draw_over_the_inside(&self, surface: &mut dyn Surface) {
        if let Some(explorer) = self.explorer() {
            explorer.draw_over_the_inside(
                self.display.size.to_rect(),
                self.display.ratio,
                &self.theme(),
                surface,
            );
        }
    }

    pub(in crate::page::app) fn start_exploring(&mut self, game: Game, now: f64) {
        self.mode = Mode::Watch;
        self.scrub(u64::MAX);
        (self.mode, self.stale) = (Mode::Explore(Box::new(Explorer::new(game, now))), None);
        self.frame_the_game();
    }

    pub(in crate::page::app) fn stop_exploring(&mut self) {
        if self.game().is_some() {
            (self.mode, self.camera, self.stale) = (Mode::Watch, Camera::default(), None);
        }
    }

    /// Where the picture of the player is, in cells.
    pub(super) fn player(&self) -> Option<Point> {
        self.explorer().map(Explorer::place)
    }

    pub(super) fn frame_the_game(&mut self) {
        if let Some(player) = self.player() {
            self.camera.close_in(&self.viewport(0), player, SMALLEST_CELL, CLOSE_UP);
        }
    }

    pub(super) fn keep_player_in_view(&mut self) {
        if let Some(player) = self.player() {
            self.camera.follow(&self.viewport(0), player, 1.0);
        }
    }

    /// Whether a drag that begins at a point of the canvas steers the hero.
    pub(in crate::page::app) fn steers_from(&self, at: Point) -> bool {
        let view = self.camera.view(&self.viewport(0));
        let reach = (GRAB.0 * view.scale).max(GRAB.1 * self.display.ratio);
        let is_near = |game: &Game| view.point(game.centre(game.at())).distance(at) <= reach;
        self.is_inside()
            || self.game().is_some_and(|game| is_near(game) || game.follows_a_finger_to(self.point_under(at)))
    }

    /// Does something to the game, and notes what that changes of the map's picture.
    pub fn steer(&mut self, now: f64, change: impl FnOnce(&mut Explorer)) {
        let Mode::Explore(explorer) = &mut self.mode else { return };
        let picture = |game: &Game| (game.fog, game.changes(), game.progress.is_some() && game.is_won());
        let (steps, earlier_picture, from) =
            (explorer.game.steps, picture(&explorer.game), explorer.game.at());
        let was_inside = explorer.look().is_some();
        explorer.set_time(now, self.display.reduced_motion);
        change(explorer);
        let game = &explorer.game;
        if picture(game) != earlier_picture || was_inside {
            self.stale = None;
        }
        if let Some(stale) = &mut self.stale
            && game.fog
            && game.progress.is_some()
            && game.steps > steps
        {
            let reach = (game::SIGHT_REACH + 2) as f64 + f64::from(game.steps - steps);
            stale.push(Rect::from_center_size(game.centre(from), (2.0 * reach, 2.0 * reach)));
        }
        if was_inside && !self.is_inside() {
            self.keep_player_in_view();
        }
    }

    pub(super) fn follow_player(&mut self, milliseconds: f64) {
        // The first frame after a rest comes long after the last.
        let eased = milliseconds.clamp(4.0, 34.0) / CAMERA_LAG;
        let (port, share) = (self.viewport(0), if self.display.reduced_motion { 1.0 } else { eased });
        if let Mode::Explore(explorer) = &mut self.mode
            && explorer.wants_camera
            && !explorer.is_traced
        {
            let is_behind = self.camera.follow(&port, explorer.place(), share);
            explorer.wants_camera = is_behind || explorer.is_walking();
        }
    }
}
