//! Makes gestures of the mouse and of fingers on the canvas: clicks, drags, swipes and pinches.

use super::editor::Run;
use super::viewer::{Mode, Viewer};
use super::{Contact, Display, Pointer};
use kurbo::{Point, Vec2};

/// How far a press may stray and still be a click, in CSS pixels.
const SLOP: f64 = 7.0;
/// Two fingers that come down within this many milliseconds are a pinch, even beside the hero.
const TOGETHER: f64 = 150.0;

/// Places are in the canvas's pixels.
pub(super) enum Gesture {
    Click(Point),
    Pan(Vec2),
    Pinch {
        centre: Point,
        factor: f64,
        shift: Vec2,
    },
    Swipe(Vec2),
    /// A stroke begins where there is no `from`.
    Stroke {
        from: Option<Point>,
        to: Point,
    },
    /// A second finger has shown that this stroke was the beginning of a pinch.
    Interrupt(Run),
    /// Of the start (0) or the finish (1).
    DragMark {
        end: usize,
        to: Point,
    },
}

/// What the press has turned out to be so far.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Hold {
    /// A click, unless it moves.
    #[default]
    Press,
    Pan,
    Swipe,
    Stroke,
    /// A stroke that leads the hero. It has the canvas to itself, whatever other fingers rest on that.
    Steer,
    Mark(usize),
}

/// What is on the canvas decides what a press is.
pub(super) trait Touchable {
    /// How many of the canvas's pixels make a CSS pixel.
    fn ratio(&self) -> f64;

    fn on_press(&self, is_touch: bool) -> Hold;

    /// For a press that has begun to move.
    fn on_drag(&self, origin: Point, is_touch: bool) -> Hold;
}

/// For a canvas that has nothing to draw on or to pick up.
impl Touchable for Display {
    fn ratio(&self) -> f64 {
        self.ratio
    }

    fn on_press(&self, _: bool) -> Hold {
        Hold::Press
    }

    fn on_drag(&self, _: Point, _: bool) -> Hold {
        Hold::Pan
    }
}

impl Touchable for Viewer {
    fn ratio(&self) -> f64 {
        self.display().ratio
    }

    fn on_press(&self, is_touch: bool) -> Hold {
        match self.mode() {
            // A finger paints only once it moves or lifts, since another may be on its way.
            Mode::Paint(_) if !is_touch => Hold::Stroke,
            Mode::Watch
            | Mode::Paint(_)
            | Mode::Edit(_)
            | Mode::Draw(_)
            | Mode::Explore(_)
            | Mode::Table(_) => Hold::Press,
        }
    }

    fn on_drag(&self, origin: Point, is_touch: bool) -> Hold {
        match self.mark_under(origin) {
            _ if self.steers_from(origin) => Hold::Steer,
            _ if self.is_painting() || self.draws_from(origin, is_touch) => Hold::Stroke,
            Some(end) => Hold::Mark(end),
            // A finger that swipes means to scroll, so it changes walls by tapping alone.
            None if self.is_editing() && !is_touch => Hold::Stroke,
            None if self.game().is_some() && (is_touch || !self.is_zoomed()) => Hold::Swipe,
            None => Hold::Pan,
        }
    }
}

#[derive(Clone, Copy)]
struct Touch {
    id: i32,
    at: Point,
}

#[derive(Default)]
pub(super) struct Gestures {
    down: Vec<Touch>,
    origin: Point,
    hold: Hold,
    /// When the last finger came down.
    pressed_at: f64,
    presses: u32,
    pub hover: Option<Point>,
}

impl Gestures {
    /// All that is done before the pointer lifts is one edit.
    pub fn run(&self) -> Run {
        Run::Drag(self.presses)
    }

    pub fn is_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// Where the press began.
    pub fn origin(&self) -> Point {
        self.origin
    }

    /// For a control that is dragged.
    pub fn fresh_run(&mut self) -> Run {
        self.presses += 1;
        self.run()
    }

    pub fn track(
        &mut self,
        Pointer { contact, id, at, is_touch }: Pointer,
        viewer: &dyn Touchable,
        now: f64,
    ) -> Option<Gesture> {
        self.hover = (contact != Contact::Lost || is_touch).then_some(at);
        if contact == Contact::Down {
            return self.press(Touch { id, at }, is_touch, viewer, now);
        }
        let index = self.down.iter().position(|touch| touch.id == id)?;
        if contact != Contact::Move {
            self.down.remove(index);
            return match (contact, self.hold) {
                (Contact::Up, Hold::Press) => Some(Gesture::Click(at)),
                (Contact::Up, Hold::Swipe) => Some(Gesture::Swipe(at - self.origin)),
                _ => None,
            };
        }
        let from = std::mem::replace(&mut self.down[index].at, at);
        match self.down.len() {
            1 => self.drag(from, at, is_touch, viewer),
            2 => {
                let still = self.down[1 - index].at;
                let factor = still.distance(at).max(1.0) / still.distance(from).max(1.0);
                Some(Gesture::Pinch { centre: still.midpoint(from), factor, shift: (at - from) / 2.0 })
            }
            _ => None,
        }
    }

    fn press(&mut self, touch: Touch, is_touch: bool, viewer: &dyn Touchable, now: f64) -> Option<Gesture> {
        self.down.retain(|other| other.id != touch.id);
        if self.hold == Hold::Steer && self.is_down() {
            return None;
        }
        let others_rest = now - std::mem::replace(&mut self.pressed_at, now) > TOGETHER;
        if others_rest && viewer.on_drag(touch.at, is_touch) == Hold::Steer {
            self.down.clear();
        }
        self.down.push(touch);
        let interrupted =
            (self.down.len() == 2 && self.hold == Hold::Stroke).then(|| Gesture::Interrupt(self.run()));
        self.presses += 1;
        self.origin = touch.at;
        self.hold = if self.down.len() > 1 { Hold::Pan } else { viewer.on_press(is_touch) };
        (self.hold == Hold::Stroke).then_some(Gesture::Stroke { from: None, to: touch.at }).or(interrupted)
    }

    fn drag(
        &mut self,
        mut from: Point,
        to: Point,
        is_touch: bool,
        viewer: &dyn Touchable,
    ) -> Option<Gesture> {
        if self.hold == Hold::Press && self.origin.distance(to) > SLOP * viewer.ratio() {
            from = self.origin;
            self.hold = viewer.on_drag(self.origin, is_touch);
        }
        match self.hold {
            Hold::Pan => Some(Gesture::Pan(to - from)),
            Hold::Stroke | Hold::Steer => Some(Gesture::Stroke { from: Some(from), to }),
            Hold::Mark(end) => Some(Gesture::DragMark { end, to }),
            Hold::Press | Hold::Swipe => None,
        }
    }
}
