//! Walking and turning inside the passages. A key that is held moves freely, and one that is tapped takes a whole step or turn.

use super::Explorer;
use super::surroundings::Surroundings;
use crate::base::path::{heading, turns_of, unit};
use crate::model::grid::Cell;
use crate::page::game::Game;
use crate::picture::inside::Look;
use kurbo::{Point, Vec2};

/// In cells and turns a second.
const WALKING_SPEED: f64 = 2.3;
const TURNING_SPEED: f64 = 0.38;
/// How near the eye comes to the middle line of a wall. Twice this is less than the narrowest gap.
const ELBOW_ROOM: f64 = 0.19;
/// A free walk is taken in pieces of this length, too short to pass through a wall.
const STRIDE: f64 = 0.08;
/// A key that comes up sooner than this was tapped, in milliseconds.
const TAP: f64 = 200.0;
const FADE_SECONDS: f64 = 0.4;

/// A key that is down, with how things stood when it was pressed.
struct Press {
    direction: Vec2,
    began: f64,
    steps: u32,
    facing: f64,
}

pub(super) struct FirstPerson {
    pub look: Look,
    pub surroundings: Surroundings,
    /// In turns from the top of the map: where the player has turned to, and where the picture has come.
    pub facing: f64,
    pub heading: f64,
    /// From 0 to 1.
    pub light: f64,
    presses: Vec<Press>,
    /// How hard a finger or the mouse pushes ahead, from -1 to 1.
    drag: f64,
}

/// What a direction on the screen asks for. Q and E, which go diagonally from above, step sideways.
#[derive(Default)]
struct Push {
    /// To the right and ahead.
    walk: Vec2,
    turn: f64,
}

impl Push {
    fn of_key(direction: Vec2) -> Self {
        match (direction.x != 0.0, direction.y != 0.0) {
            (true, true) => Self { walk: Vec2::new(direction.x, 0.0), turn: 0.0 },
            _ => Self { walk: Vec2::new(0.0, -direction.y), turn: direction.x },
        }
    }
}

/// The same turn, by the shorter way round.
fn shortest(turns: f64) -> f64 {
    turns - turns.round()
}

fn bearings_of_ways(game: &Game) -> impl Iterator<Item = f64> {
    game.exits_on_the_floor(game.at()).map(|next| turns_of(game.centre(next) - game.centre(game.at())))
}

impl FirstPerson {
    pub fn is_moving(&self) -> bool {
        !self.presses.is_empty() || self.drag != 0.0 || self.heading != self.facing || self.light < 1.0
    }

    fn face(&mut self, turns: f64) {
        self.facing += shortest(turns - self.facing);
    }

    /// Faces the open way that takes the least turning.
    fn face_a_way(&mut self, game: &Game) {
        let nearest =
            bearings_of_ways(game).min_by_key(|way| (1000.0 * shortest(way - self.facing).abs()) as u32);
        self.face(nearest.unwrap_or(self.facing));
        self.heading = self.facing;
    }

    /// After stairs or a tunnel. One comes out of a tunnel facing as one went in.
    pub fn arrive(&mut self, game: &Game, reduced_motion: bool) {
        if game.world().maze().crossings.is_none() {
            self.face_a_way(game);
        }
        self.light = if reduced_motion { 1.0 } else { 0.0 };
    }

    /// To the next open way, or by a quarter if there is none before that. `sign` is 1 for right.
    fn turn_from(&mut self, facing: f64, sign: f64, game: &Game) {
        let turns = bearings_of_ways(game).map(|way| (sign * (way - facing)).rem_euclid(1.0));
        self.facing = facing + sign * turns.filter(|&turn| turn > 0.015).fold(0.25, f64::min);
    }

    /// `walk` is to the right and ahead.
    fn on_the_map(&self, walk: Vec2) -> Vec2 {
        heading(self.facing) * walk.y + heading(self.facing).turn_90() * walk.x
    }
}

impl Explorer {
    /// With no look, goes back above.
    pub fn set_look(&mut self, look: Option<Look>) {
        self.is_blocked = false;
        match (look, &mut self.inside) {
            (Some(look), Some(inside)) => inside.look = look,
            (Some(look), None) => {
                let facing = turns_of(self.hero.facing);
                let surroundings = Surroundings::default();
                let mut inside = FirstPerson {
                    look,
                    surroundings,
                    facing,
                    heading: facing,
                    light: 1.0,
                    presses: Vec::new(),
                    drag: 0.0,
                };
                inside.face_a_way(&self.game);
                (self.inside, self.wants_camera) = (Some(inside), false);
                self.hero.stop_at(self.game.centre(self.game.at()));
                self.gather_surroundings();
                self.face_the_hint();
            }
            (None, Some(inside)) => {
                self.hero.facing = heading(inside.facing);
                self.hero.stop_at(self.game.centre(self.game.at()));
                self.inside = None;
            }
            (None, None) => {}
        }
    }

    pub(super) fn face_the_hint(&mut self) {
        let toward = self
            .hinted()
            .filter(|&next| Some(next) != self.game.landing())
            .map(|next| self.game.centre(next));
        if let (Some(inside), Some(toward)) = (&mut self.inside, toward) {
            inside.face(turns_of(toward - self.game.centre(self.game.at())));
        }
    }

    pub(super) fn press_inside(&mut self, direction: Vec2) {
        let Some(inside) = &mut self.inside else { return };
        let press = Press { direction, began: self.now, steps: self.game.steps, facing: inside.facing };
        self.ride = None;
        if self.reduced_motion {
            self.complete(&press);
        } else if inside.presses.iter().all(|press| press.direction != direction) {
            inside.presses.push(press);
        }
    }

    /// By a key that has come up. With no direction, all are let go.
    pub fn release(&mut self, direction: Option<Vec2>) {
        let Some(inside) = &mut self.inside else { return };
        let Some(direction) = direction else { return inside.presses.clear() };
        let press = inside.presses.extract_if(.., |press| press.direction == direction).next();
        // While the player walks on, a touch of another key only steers.
        if let Some(press) = press.filter(|press| self.now - press.began < TAP)
            && (inside.presses.is_empty() || Push::of_key(direction).turn == 0.0)
        {
            self.complete(&press);
        }
    }

    /// The pointer has lifted.
    pub fn lift(&mut self) {
        self.is_traced = false;
        if let Some(inside) = &mut self.inside {
            inside.drag = 0.0;
        }
    }

    /// As a key that is tapped.
    pub fn tap(&mut self, direction: Vec2) {
        self.press_inside(direction);
        self.release(Some(direction));
    }

    /// By a finger or the mouse: how far to turn, and how hard to push ahead from now on.
    pub fn drag(&mut self, turns: f64, ahead: f64) {
        let Some(inside) = &mut self.inside else { return };
        (inside.facing, inside.heading, inside.drag) = (inside.facing + turns, inside.heading + turns, ahead);
        self.ride = None;
    }

    /// Makes a whole step or turn of what a tapped key began.
    fn complete(&mut self, press: &Press) {
        let (Some(inside), push) = (&mut self.inside, Push::of_key(press.direction)) else { return };
        self.is_blocked = false;
        if push.turn != 0.0 {
            return inside.turn_from(press.facing, push.turn, &self.game);
        }
        let (toward, from) = (inside.on_the_map(push.walk), self.game.place());
        if self.game.steps == press.steps {
            self.try_step(|game| game.step(toward));
        }
        let centre = self.game.centre(self.game.at());
        if self.hero.has_arrived() {
            self.hero.head_for(centre);
        }
        if push.walk.y > 0.0
            && self.game.gap_between(from, self.game.place()).is_some()
            && let Some(inside) = &mut self.inside
        {
            inside.face(turns_of(centre - self.game.centre(from.1)));
        }
    }

    pub(super) fn move_inside(&mut self, seconds: f64) {
        let Some(inside) = &mut self.inside else { return };
        let mut push = Push { walk: Vec2::new(0.0, inside.drag - self.stick.y), turn: self.stick.x };
        for key in inside.presses.iter().map(|press| Push::of_key(press.direction)) {
            push = Push { walk: push.walk + key.walk, turn: push.turn + key.turn };
        }
        // After a slow frame the player is not flung far.
        let pushed = seconds.min(0.1);
        let turn = push.turn * TURNING_SPEED * pushed;
        (inside.facing, inside.heading) = (inside.facing + turn, inside.heading + turn);
        if let (Some(ahead), Some(_)) = (self.hero.heading().filter(|ahead| ahead.hypot() > 0.01), &self.ride)
        {
            inside.face(turns_of(ahead));
        }
        let left = inside.facing - inside.heading;
        let turn = seconds * (0.25 + 7.0 * left.abs());
        inside.heading = if self.reduced_motion || turn >= left.abs() {
            inside.facing
        } else {
            inside.heading + turn * left.signum()
        };
        inside.light = (inside.light + seconds / FADE_SECONDS).min(1.0);

        let walk = inside.on_the_map(push.walk / push.walk.hypot().max(1.0)) * WALKING_SPEED * pushed;
        if self.hero.has_arrived() && !self.game.is_won() {
            let strides = (walk.hypot() / STRIDE).ceil();
            (0..strides as u32).for_each(|_| self.stride(walk / strides));
        } else {
            // It slows down for a sharp turn, so that the player sees where they are going.
            let speed = (1.6 * self.hero.legs_left()).max(WALKING_SPEED) * (1.0 - 3.0 * left.abs()).max(0.15);
            self.hero.walk(if self.reduced_motion { f64::MAX } else { seconds * speed });
        }
    }

    /// Slides along any wall in the way. A door or a tunnel that is walked straight at is tried.
    fn stride(&mut self, by: Vec2) {
        let Some(inside) = &self.inside else { return };
        let (mut to, mut tried) = (self.hero.place + by, None);
        for wall in &inside.surroundings.scene.walls {
            let nearest = wall.nearest_to(to);
            if nearest.distance_squared(to) < ELBOW_ROOM * ELBOW_ROOM {
                tried = tried.or(wall.leads_to.filter(|_| unit(nearest - to).dot(unit(by)) > 0.7));
                to = nearest + unit(to - nearest) * ELBOW_ROOM;
            }
        }
        if let Some(next) =
            tried.filter(|&next| self.game.exits_on_the_floor(self.game.at()).any(|exit| exit == next))
        {
            self.play(|game| _ = game.go(next));
        } else if let Some(cell) = self.game.world().maze().grid.cell_at(to) {
            self.cross_into(cell, to);
        }
    }

    /// The game has the last word on whether a cell can be entered. In a room, that may be round a corner.
    fn cross_into(&mut self, cell: Cell, to: Point) {
        let (game, depth) = (&self.game, self.game.place().0);
        let leads_there = |next: Cell| game.exits_on_the_floor(next).any(|beyond| beyond == cell);
        if cell != game.at() {
            let by_way_of =
                game.exits_on_the_floor(game.at()).find(|&next| leads_there(next) && !leads_there(game.at()));
            self.play(|game| _ = by_way_of.is_none_or(|corner| game.go(corner)) && game.go(cell));
        }
        if self.game.place() == (depth, cell) && !self.game.is_won() {
            self.hero.stop_at(to);
        }
    }
}
