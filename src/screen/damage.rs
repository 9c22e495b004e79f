//! Which tiles of a scene must be painted again. They wait in turn, so a frame can stop when its time is up.

use crate::path::View;
use kurbo::{Rect, Vec2};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// The strips of `frame` on each side of `covered`. Some may be empty.
pub(crate) fn uncovered(frame: Rect, covered: Rect) -> [Rect; 4] {
    let Rect { x0, y0, x1, y1 } = covered;
    [Rect { x1: x0, ..frame }, Rect { x0: x1, ..frame }, Rect { y1: y0, ..frame }, Rect { y0: y1, ..frame }]
        .map(|strip| strip.intersect(frame))
}

/// Tiles are fixed to the picture rather than to the frame, so panning spoils none of them.
#[derive(Default)]
pub(crate) struct Damage {
    frame: Rect,
    view: Option<View>,
    queue: VecDeque<(i64, i64)>,
    queued: FxHashSet<(i64, i64)>,
}

impl Damage {
    /// Takes on a new view. If the old pixels are of use, gives the rectangle to copy the frame's to.
    pub fn move_to(&mut self, frame: Rect, view: View) -> Option<Rect> {
        let (old_frame, old_view) = (std::mem::replace(&mut self.frame, frame), self.view.replace(view));
        let Some(old_view) = old_view.filter(|_| old_frame == frame) else {
            self.restart();
            return None;
        };
        if old_view == view {
            return None;
        }
        if old_view.scale != view.scale {
            self.restart();
            return Some(view.rect(old_view.inverse().rect(frame)));
        }
        let kept = frame + (view.origin - old_view.origin);
        uncovered(frame, kept).into_iter().for_each(|strip| self.add(strip));
        Some(kept)
    }

    fn restart(&mut self) {
        self.queue.clear();
        self.queued.clear();
        self.add_all();
    }

    /// Small cells take longer to paint, so their tiles are smaller.
    fn tiling(&self) -> (f64, Vec2) {
        self.view
            .map_or((128.0, Vec2::ZERO), |view| (if view.scale < 6.0 { 64.0 } else { 128.0 }, view.origin))
    }

    pub fn add_all(&mut self) {
        self.add(self.frame);
    }

    pub fn add(&mut self, area: Rect) {
        let ((side, origin), area) = (self.tiling(), area.intersect(self.frame));
        if area.is_zero_area() {
            return;
        }
        let tiles = (area - origin).scale_from_origin(1.0 / side).expand();
        for row in tiles.y0 as i64..tiles.y1 as i64 {
            let fresh = (tiles.x0 as i64..tiles.x1 as i64).map(|column| (column, row));
            self.queue.extend(fresh.filter(|&tile| self.queued.insert(tile)));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// The next area to paint, within the frame.
    pub fn pop(&mut self) -> Option<Rect> {
        let (side, origin) = self.tiling();
        loop {
            let (column, row) = self.queue.pop_front()?;
            self.queued.remove(&(column, row));
            let tile =
                Rect::from_origin_size((column as f64 * side, row as f64 * side), (side, side)) + origin;
            if !tile.intersect(self.frame).is_zero_area() {
                return Some(tile.intersect(self.frame));
            }
        }
    }
}
