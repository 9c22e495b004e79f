//! A game as it is played on the canvas: its clock, what steers it, and what moves between one step and the next.
//!
//! Moves count at once, so none is ever dropped. The picture of the hero follows them at its own pace.

mod above;
mod confetti;
mod first_person;
mod hero;
mod minimap;
mod surroundings;

use crate::model::grid::Cell;
use crate::page::game::{Game, Ghost, Help, Ride, Rider};
use crate::picture::inside::Look;
use first_person::FirstPerson;
use hero::Hero;
use kurbo::{Point, Vec2};

/// Of a longer pause between two moves the clock counts only this much, in milliseconds.
const LONGEST_THOUGHT: f64 = 8000.0;
/// How many steps a hint shows.
const HINT: usize = 6;
/// The least time between two steps of a gamepad or a solver, and the same with reduced motion, in milliseconds.
const PACE: f64 = 130.0;
const STILL_PACE: f64 = 400.0;

pub(crate) struct Explorer {
    pub game: Game,
    pub ghost: Option<Ghost>,
    hero: Hero,
    inside: Option<FirstPerson>,
    /// What the hero is to head for on this level.
    goal: Option<Cell>,
    hint: Vec<Cell>,
    ride: Option<Ride>,
    steps_ridden: usize,
    /// Set when a solver gives up, until the next move.
    pub is_lost: bool,
    /// Whether the player's last try at a step came to nothing.
    pub is_blocked: bool,
    /// Where a gamepad is being pushed.
    stick: Vec2,
    /// While a finger traces the way, the map holds still under it.
    pub is_traced: bool,
    /// Whether the camera has yet to catch up with the hero.
    pub wants_camera: bool,
    /// Whether the visitor has asked for reduced motion.
    reduced_motion: bool,
    now: f64,
    last_frame: f64,
    last_move: Option<f64>,
}

impl Explorer {
    pub fn new(game: Game, now: f64) -> Self {
        Self {
            hero: Hero::standing_at(game.centre(game.at())),
            goal: game.goal(),
            game,
            ghost: None,
            inside: None,
            hint: Vec::new(),
            ride: None,
            steps_ridden: 0,
            is_lost: false,
            is_blocked: false,
            stick: Vec2::ZERO,
            is_traced: false,
            wants_camera: false,
            reduced_motion: false,
            now,
            last_frame: now,
            last_move: None,
        }
    }

    /// To be called before anything else is done to it.
    pub fn set_time(&mut self, now: f64, reduced_motion: bool) {
        if !self.is_moving() {
            self.last_frame = now;
        }
        (self.now, self.reduced_motion) = (now, reduced_motion);
    }

    /// Where the picture of the hero is, in cells.
    pub fn place(&self) -> Point {
        self.hero.place
    }

    /// `None` from above.
    pub fn look(&self) -> Option<Look> {
        self.inside.as_ref().map(|inside| inside.look)
    }

    /// Which way is ahead, in turns from the top of the map.
    pub fn facing(&self) -> f64 {
        self.inside.as_ref().map_or(0.0, |inside| inside.facing)
    }

    pub fn goal(&self) -> Option<Cell> {
        self.goal
    }

    /// The floor that the goal is on, from 1, if that is not the player's.
    pub fn goals_floor(&self) -> Option<u32> {
        let graph = self.game.world().maze().grid.graph()?;
        let floor = graph.floor_of(self.goal?);
        (floor != graph.floor_of(self.game.at())).then_some(floor + 1)
    }

    /// From the player's cell, if it is on this floor.
    pub fn toward_the_goal(&self) -> Option<Vec2> {
        let goal = self.goal.filter(|_| self.goals_floor().is_none())?;
        Some(self.game.centre(goal) - self.game.centre(self.game.at()))
    }

    pub fn hinted(&self) -> Option<Cell> {
        self.hint.first().copied()
    }

    pub fn is_walking(&self) -> bool {
        !self.hero.has_arrived()
    }

    pub fn is_riding(&self) -> bool {
        self.ride.is_some()
    }

    /// Whether another frame is wanted.
    pub fn is_moving(&self) -> bool {
        let is_pushed = self.stick != Vec2::ZERO || self.inside.as_ref().is_some_and(FirstPerson::is_moving);
        let is_running =
            self.last_move.is_some_and(|then| self.now - then < LONGEST_THOUGHT) && !self.game.is_won();
        let is_raced =
            is_running && self.ghost.as_ref().is_some_and(|ghost| self.clock() < ghost.milliseconds());
        let is_followed = self.wants_camera && !self.is_traced;
        self.is_walking()
            || is_pushed
            || self.is_riding()
            || is_raced
            || is_followed
            || self.celebration().is_some()
    }

    /// The time that the game has taken so far, in milliseconds.
    pub fn clock(&self) -> f64 {
        self.game.milliseconds + if self.game.is_won() { 0.0 } else { self.pause() }
    }

    fn pause(&self) -> f64 {
        self.last_move.map_or(0.0, |then| (self.now - then).min(LONGEST_THOUGHT))
    }

    /// How far the celebration of a win has come, from 0 to 1, while there is one.
    fn celebration(&self) -> Option<f64> {
        let share = (self.now - self.last_move?) / confetti::MILLISECONDS;
        (self.game.is_won() && self.game.help != Help::Ride && !self.reduced_motion && share < 1.0)
            .then_some(share)
    }

    /// Where a friend's ghost is, in cells, if it is on this level.
    fn ghost_place(&self) -> Option<Point> {
        let (from, to, share) = self.ghost.as_ref()?.at(self.clock());
        let (from_centre, to_centre) = (self.game.centre(from.1), self.game.centre(to.1));
        if self.game.gap_between(from, to).is_some() && !self.reduced_motion {
            return Some(from_centre.lerp(to_centre, share));
        }
        let (depth, centre) = if share < 1.0 { (from.0, from_centre) } else { (to.0, to_centre) };
        (depth == self.game.place().0).then_some(centre)
    }

    /// A change by the player, who thereby takes over from a solver.
    pub fn play(&mut self, change: impl FnOnce(&mut Game)) {
        (self.ride, self.is_lost, self.is_blocked) = (None, false, false);
        self.change(change);
    }

    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        let (known, changes) = (self.game.history.moves().len(), self.game.changes());
        change(&mut self.game);
        self.follow(known, changes != self.game.changes());
    }

    /// Brings the clock and the picture up to the moves after the first `known`.
    fn follow(&mut self, known: usize, has_map_changed: bool) {
        let steps = (self.game.history.moves().len() - known) as u32;
        if has_map_changed {
            self.goal = self.game.goal();
            self.hint.clear();
        }
        if steps > 0 {
            self.game.count_time(steps, self.pause());
            self.game.blind_steps += if self.game.fog || self.inside.is_some() { steps } else { 0 };
            (self.last_move, self.wants_camera) = (Some(self.now), self.inside.is_none());
            let has_jumped = self.hero.follow(&self.game, known, self.inside.is_some());
            if has_jumped && let Some(inside) = &mut self.inside {
                inside.arrive(&self.game, self.reduced_motion);
            }
            let passed = self.hint.iter().position(|&cell| cell == self.game.at());
            self.hint.drain(..passed.map_or(self.hint.len(), |passed| passed + 1));
        }
        if steps > 0 || has_map_changed {
            self.gather_surroundings();
        }
    }

    /// By a key that has gone down. Seen from inside, up is ahead.
    pub fn press(&mut self, direction: Vec2) {
        match self.inside {
            Some(_) => self.press_inside(direction),
            None => self.try_step(|game| game.step_by_key(direction)),
        }
    }

    fn try_step(&mut self, step: impl FnOnce(&mut Game) -> bool) {
        let mut is_taken = false;
        self.play(|game| is_taken = step(game));
        self.is_blocked = !is_taken;
    }

    pub fn push_stick(&mut self, stick: Vec2) {
        let was_at_rest = std::mem::replace(&mut self.stick, stick) == Vec2::ZERO;
        self.ride.take_if(|_| stick != Vec2::ZERO);
        if self.inside.is_none() && was_at_rest && stick != Vec2::ZERO {
            self.play(|game| _ = game.step(stick));
        }
    }

    /// Says whether there is a way to show.
    pub fn show_hint(&mut self) -> bool {
        self.is_blocked = false;
        let depth = self.game.place().0;
        let way = self.game.way_on().into_iter().take(HINT).take_while(|place| place.0 == depth);
        self.hint = way.map(|(_, cell)| cell).collect();
        if !self.hint.is_empty() {
            self.game.help = self.game.help.max(Help::Hint);
            self.gather_surroundings();
            self.face_the_hint();
        }
        !self.hint.is_empty()
    }

    pub fn start_or_stop_riding(&mut self, rider: Rider) {
        if self.ride.take().is_none() && !self.game.is_won() {
            (self.ride, self.is_lost) = (Some(Ride::new(rider, &self.game)), false);
        }
    }

    /// Moves all that moves with time.
    pub fn frame(&mut self) {
        let seconds = (self.now - std::mem::replace(&mut self.last_frame, self.now)) / 1000.0;
        self.step_by_itself();
        if self.inside.is_some() {
            self.move_inside(seconds);
        } else {
            self.hero.walk(if self.reduced_motion {
                f64::MAX
            } else {
                seconds * (3.5 * self.hero.legs_left()).max(8.0)
            });
        }
    }

    /// The next step of a solver, or from above, of a gamepad that is held.
    fn step_by_itself(&mut self) {
        let pace = if self.reduced_motion { STILL_PACE } else { PACE };
        if self.hero.legs_left() > 1.0 || self.last_move.is_some_and(|then| self.now - then < pace) {
            return;
        }
        if let Some(ride) = &mut self.ride {
            let next = ride.next(&self.game);
            if let Some(next) = next {
                self.change(|game| _ = game.go(next));
                self.steps_ridden += 1;
                // A ride that is stopped at once has told no more than a hint.
                let is_long = self.steps_ridden > HINT || self.game.is_won();
                self.game.help = self.game.help.max(if is_long { Help::Ride } else { Help::Hint });
            }
            self.is_lost = next.is_none();
            self.ride.take_if(|_| self.is_lost || self.game.is_won());
        } else if self.inside.is_none() && self.stick != Vec2::ZERO {
            let stick = self.stick;
            self.play(|game| _ = game.step(stick));
        }
    }
}
