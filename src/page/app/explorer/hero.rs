//! The picture of the player, which walks smoothly along the moves that have been made.

use crate::base::path::unit;
use crate::page::game::Game;
use kurbo::{Point, Vec2};
use std::collections::VecDeque;

/// Half a step: to the gap between two cells, or on to the middle of the second.
struct Leg {
    to: Point,
    lengthens_the_trail: bool,
}

pub(super) struct Hero {
    /// In cells.
    pub place: Point,
    /// Of length one. Its `x` is that of the last move that was not straight up or down.
    pub facing: Vec2,
    legs: VecDeque<Leg>,
}

impl Hero {
    pub fn standing_at(place: Point) -> Self {
        Self { place, facing: Vec2::new(1.0, 0.0), legs: VecDeque::new() }
    }

    pub fn has_arrived(&self) -> bool {
        self.legs.is_empty()
    }

    pub fn legs_left(&self) -> f64 {
        self.legs.len() as f64
    }

    /// How many cells at the end of the trail it has yet to reach.
    pub fn lag(&self) -> usize {
        self.legs.iter().filter(|leg| leg.lengthens_the_trail).count()
    }

    /// Where it is walking to, from where it is.
    pub fn heading(&self) -> Option<Vec2> {
        self.legs.front().map(|leg| leg.to - self.place)
    }

    pub fn head_for(&mut self, to: Point) {
        self.legs.push_back(Leg { to, lengthens_the_trail: false });
    }

    pub fn stop_at(&mut self, place: Point) {
        self.legs.clear();
        self.place = place;
    }

    /// Sets out along the moves after the first `known`. It jumps over stairs, and if asked over tunnels, and says whether it did.
    pub fn follow(&mut self, game: &Game, known: usize, skips_tunnels: bool) -> bool {
        let mut has_jumped = false;
        for pair in game.history.moves()[known - 1..].windows(2) {
            let (from, to) = (pair[0].to, pair[1].to);
            match game.gap_between(from, to) {
                Some(gap) if !(skips_tunnels && game.world().maze().is_tunnel(from.1, to.1)) => {
                    self.legs.push_back(Leg { to: gap, lengthens_the_trail: !pair[1].rubs_out });
                    self.head_for(game.centre(to.1));
                }
                _ => {
                    self.stop_at(game.centre(to.1));
                    has_jumped = true;
                }
            }
        }
        has_jumped
    }

    pub fn walk(&mut self, mut distance: f64) {
        while let Some(ahead) = self.heading() {
            let length = ahead.hypot();
            if length > 1e-6 {
                let x =
                    if ahead.x.abs() > 0.05 * length { unit(ahead).x } else { 0.01 * self.facing.x.signum() };
                self.facing = Vec2::new(x, unit(ahead).y);
            }
            if length > distance {
                self.place += unit(ahead) * distance;
                return;
            }
            self.place = self.legs.pop_front().map_or(self.place, |leg| leg.to);
            distance -= length;
        }
    }
}
