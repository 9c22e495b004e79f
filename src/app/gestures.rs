//! Makes gestures of the mouse and of fingers on the canvas: clicks, drags, swipes and pinches.

use super::editor::Run;
use super::viewer::{Mode, Viewer};
use super::{Contact, Pointer};
use kurbo::{Point, Vec2};

/// How far a press may stray and still be a click, in CSS pixels.
const SLOP: f64 = 7.0;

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
    /// Of the start (0) or the finish (1).
    DragMark {
        end: usize,
        to: Point,
    },
}

/// What the press has turned out to be so far.
#[derive(Clone, Copy, Default, PartialEq)]
enum Hold {
    /// A click, unless it moves.
    #[default]
    Press,
    Pan,
    Swipe,
    Stroke,
    Mark(usize),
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
    presses: u32,
    pub hover: Option<Point>,
}

impl Gestures {
    /// All that is done before the pointer lifts is one edit.
    pub fn run(&self) -> Run {
        Run::Drag(self.presses)
    }

    /// For a control that is dragged.
    pub fn fresh_run(&mut self) -> Run {
        self.presses += 1;
        self.run()
    }

    pub fn track(
        &mut self,
        Pointer { contact, id, at, is_touch }: Pointer,
        viewer: &Viewer,
    ) -> Option<Gesture> {
        self.hover = (contact != Contact::Lost || is_touch).then_some(at);
        if contact == Contact::Down {
            return self.press(Touch { id, at }, viewer);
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

    fn press(&mut self, touch: Touch, viewer: &Viewer) -> Option<Gesture> {
        self.down.retain(|other| other.id != touch.id);
        self.down.push(touch);
        self.presses += 1;
        self.origin = touch.at;
        self.hold = match viewer.mode() {
            _ if self.down.len() > 1 => Hold::Pan,
            Mode::Paint(_) => Hold::Stroke,
            Mode::Watch | Mode::Edit(_) | Mode::Explore(_) => Hold::Press,
        };
        (self.hold == Hold::Stroke).then_some(Gesture::Stroke { from: None, to: touch.at })
    }

    fn drag(&mut self, mut from: Point, to: Point, is_touch: bool, viewer: &Viewer) -> Option<Gesture> {
        if self.hold == Hold::Press && self.origin.distance(to) > SLOP * viewer.display().ratio {
            from = self.origin;
            self.hold = match viewer.mark_under(self.origin) {
                Some(end) => Hold::Mark(end),
                None if viewer.is_editing() => Hold::Stroke,
                None if is_touch && viewer.game().is_some() => Hold::Swipe,
                None => Hold::Pan,
            };
        }
        match self.hold {
            Hold::Pan => Some(Gesture::Pan(to - from)),
            Hold::Stroke => Some(Gesture::Stroke { from: Some(from), to }),
            Hold::Mark(end) => Some(Gesture::DragMark { end, to }),
            Hold::Press | Hold::Swipe => None,
        }
    }
}
