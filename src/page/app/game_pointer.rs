//! What a finger, a pen or the mouse does in a game, from above and from inside.

use super::explorer::Explorer;
use super::gestures::Gesture;
use super::{App, Command, Contact, GameCommand, Pointer};
use crate::base::words::Text;
use kurbo::{Point, Vec2};

/// A tap this soon after a win's card has gone was meant for its button, in milliseconds.
const DOUBLE_TAP: f64 = 450.0;
/// From inside, a drag across the whole picture turns this far.
const TURNS_ACROSS: f64 = 0.55;
/// A drag walks once it has gone the first of these up or down, and at full speed from the second, in CSS pixels.
const PUSH: (f64, f64) = (22.0, 70.0);
/// A tap in this share of the picture at either side turns, and one in this share at the bottom steps back.
const EDGE: f64 = 0.27;
const FOOT: f64 = 0.14;

impl App {
    pub(super) fn point_in_game(&mut self, pointer: Pointer) {
        let Some(viewer) = self.content.viewer_mut() else { return };
        match self.gestures.track(pointer, viewer, self.now) {
            Some(Gesture::Click(_))
                if self.playing.left_a_win.is_some_and(|then| self.now - then < DOUBLE_TAP) => {}
            Some(Gesture::Click(at)) if viewer.is_inside() => self.tap_inside(at),
            Some(Gesture::Stroke { from, to }) if viewer.is_inside() => {
                self.drag_inside(from.unwrap_or(to), to)
            }
            Some(_) if viewer.is_inside() => _ = self.steer(Explorer::lift),
            Some(Gesture::Click(at)) => self.tap_from_above(at),
            Some(Gesture::Stroke { from, to }) => {
                let [from, to] = [from.unwrap_or(to), to].map(|at| viewer.point_under(at));
                self.steer(|explorer| {
                    explorer.is_traced = true;
                    explorer.play(|game| game.trace(from, to));
                });
            }
            Some(Gesture::Swipe(toward)) => {
                let has_moved = self.steer(|explorer| explorer.play(|game| game.run(toward)));
                if !has_moved && self.game().is_some_and(|game| !game.is_won()) {
                    self.feedback.notify(Text::BeginOnTheHero, self.now);
                }
            }
            Some(Gesture::Pan(by)) => viewer.pan(by),
            Some(Gesture::Pinch { centre, factor, shift }) => {
                viewer.zoom(Some(centre), factor);
                viewer.pan(shift);
            }
            Some(Gesture::Interrupt(_) | Gesture::DragMark { .. }) | None => {}
        }
        if matches!(pointer.contact, Contact::Up | Contact::Lost) && !self.gestures.is_down() {
            self.steer(Explorer::lift);
        }
    }

    fn tap_from_above(&mut self, at: Point) {
        let Some((viewer, game)) = self.content.viewer().zip(self.game()) else { return };
        let (cell, toward) = (viewer.cell_under(at), viewer.point_under(at) - game.centre(game.at()));
        if game.landing().is_some_and(|landing| cell == Some(landing) || cell == Some(game.at())) {
            return self.then(Command::Game(GameCommand::TakeStairs));
        }
        // A finger that is put down on the hero is about to lead it.
        if cell != Some(game.at()) {
            self.play(|game| {
                if !cell.is_some_and(|tile| game.progress.is_some() && game.walk_to(tile)) {
                    game.run(toward);
                }
            });
        }
    }

    fn tap_inside(&mut self, at: Point) {
        let size = self.preferences.display.size;
        let direction = match (at.x / size.width, at.y / size.height) {
            (across, _) if across < EDGE => Vec2::new(-1.0, 0.0),
            (across, _) if across > 1.0 - EDGE => Vec2::new(1.0, 0.0),
            (_, down) => Vec2::new(0.0, if down > 1.0 - FOOT { 1.0 } else { -1.0 }),
        };
        self.steer(|explorer| explorer.tap(direction));
    }

    fn drag_inside(&mut self, from: Point, to: Point) {
        let display = self.preferences.display;
        let up = (self.gestures.origin().y - to.y) / display.ratio;
        let ahead = up.signum() * ((up.abs() - PUSH.0) / (PUSH.1 - PUSH.0)).clamp(0.0, 1.0);
        self.steer(|explorer| explorer.drag(TURNS_ACROSS * (to.x - from.x) / display.size.width, ahead));
    }
}
