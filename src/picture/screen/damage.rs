//! Which tiles of a pane must be painted again. They wait in turn, so a frame can stop when its time is up.

use crate::base::path::{View, surround};
use kurbo::{Rect, Vec2};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// Tiles are fixed to the picture rather than to the frame, so panning spoils none of them.
#[derive(Default)]
pub(crate) struct Damage {
    frame: Rect,
    view: Option<View>,
    queue: VecDeque<(i64, i64)>,
    /// The spoilt part of each queued tile, measured from the picture's origin.
    queued: FxHashMap<(i64, i64), Rect>,
}

impl Damage {
    pub fn is_at(&self, frame: Rect, view: View) -> bool {
        (self.frame, self.view) == (frame, Some(view))
    }

    /// Takes on a view. Gives the old frame, and where its pixels belong now, unless there were none.
    pub fn move_to(&mut self, frame: Rect, view: View) -> Option<(Rect, Rect)> {
        let old_frame = std::mem::replace(&mut self.frame, frame);
        let Some(old_view) = self.view.replace(view) else {
            self.restart();
            return None;
        };
        if old_view.scale != view.scale {
            self.restart();
            return Some((old_frame, view.rect(old_view.inverse().rect(old_frame))));
        }
        let kept = old_frame + (view.origin - old_view.origin);
        surround(kept, frame).into_iter().for_each(|strip| self.add(strip));
        Some((old_frame, kept))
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
        let area = (area - origin).expand();
        let tiles = area.scale_from_origin(1.0 / side).expand();
        for row in tiles.y0 as i64..tiles.y1 as i64 {
            for column in tiles.x0 as i64..tiles.x1 as i64 {
                let part = Rect::from_origin_size((column as f64 * side, row as f64 * side), (side, side))
                    .intersect(area);
                let spoilt = self.queued.entry((column, row)).or_insert_with(|| {
                    self.queue.push_back((column, row));
                    part
                });
                *spoilt = spoilt.union(part);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// The next area to paint, within the frame.
    pub fn pop(&mut self) -> Option<Rect> {
        loop {
            let spoilt = self.queued.remove(&self.queue.pop_front()?)?;
            let area = (spoilt + self.tiling().1).intersect(self.frame);
            if !area.is_zero_area() {
                return Some(area);
            }
        }
    }
}
