//! Zoom and pan.

use crate::base::path::View;
use kurbo::{Point, Rect, Size, Vec2};

/// The largest that a cell is shown, in CSS pixels.
const LARGEST_CELL: f64 = 120.0;
/// Round the content, in cells: enough for the arrows at its ends.
const MARGIN: f64 = 0.9;

/// A frame on the canvas, and what is shown in it.
#[derive(Clone, Copy)]
pub(crate) struct Viewport {
    pub frame: Rect,
    /// Canvas pixels to a CSS pixel.
    pub ratio: f64,
    /// In cells.
    pub content: Size,
    /// Square cells are kept to whole pixels, or their walls would be unevenly spaced.
    pub snaps: bool,
}

impl Viewport {
    fn fitting_scale(&self) -> f64 {
        let room = self.frame.size() - Size::new(12.0, 12.0) * self.ratio;
        let padded = self.content + Size::new(MARGIN, MARGIN) * 2.0;
        (room.width / padded.width).min(room.height / padded.height).clamp(1e-6, LARGEST_CELL * self.ratio)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    /// 1 fits everything in.
    zoom: f64,
    /// From the middle of the content to the middle of the frame, in cells.
    offset: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, offset: Vec2::ZERO }
    }
}

impl Camera {
    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    fn scale(&self, port: &Viewport) -> f64 {
        let scale = port.fitting_scale() * self.zoom;
        if port.snaps && scale >= 2.0 { (scale + 1e-6).floor() } else { scale }
    }

    pub fn view(&self, port: &Viewport) -> View {
        let scale = self.scale(port);
        let origin = port.frame.center().to_vec2() - (port.content.to_vec2() / 2.0 + self.offset) * scale;
        View { scale, origin: origin.round() }
    }

    /// Moves the picture by canvas pixels, but never further than to bring its edge in.
    pub fn pan(&mut self, port: &Viewport, by: Vec2) {
        let scale = self.scale(port);
        let slack = (port.content - port.frame.size() / scale).to_vec2() / 2.0
            + Vec2::splat(MARGIN + 6.0 * port.ratio / scale);
        let offset = self.offset - by / scale;
        let held = |offset: f64, slack: f64| offset.clamp(-slack.max(0.0), slack.max(0.0));
        self.offset = Vec2::new(held(offset.x, slack.x), held(offset.y, slack.y));
    }

    /// Zooms, keeping what is at `anchor` there.
    pub fn zoom(&mut self, port: &Viewport, anchor: Point, factor: f64) {
        let (before, from_middle) = (self.scale(port), anchor - port.frame.center());
        self.zoom = (self.zoom * factor).min(LARGEST_CELL * port.ratio / port.fitting_scale()).max(1.0);
        self.offset += from_middle / before - from_middle / self.scale(port);
        self.pan(port, Vec2::ZERO);
    }

    /// Fits everything in, unless cells would then be under `least` CSS pixels. It then centres on a point, with cells of `close`.
    pub fn close_in(&mut self, port: &Viewport, point: Point, least: f64, close: f64) {
        let fitted = port.fitting_scale() / port.ratio;
        self.zoom = if fitted < least { close / fitted } else { 1.0 };
        self.offset = point.to_vec2() - port.content.to_vec2() / 2.0;
        self.pan(port, Vec2::ZERO);
    }

    /// Pans a share of the way to bring a point into the middle part of the frame, and says whether the picture moved.
    pub fn follow(&mut self, port: &Viewport, point: Point, share: f64) -> bool {
        let (at, inner) = (
            self.view(port).point(point),
            port.frame.inflate(-0.35 * port.frame.width(), -0.35 * port.frame.height()),
        );
        let (whole, before) =
            (Point::new(at.x.clamp(inner.x0, inner.x1), at.y.clamp(inner.y0, inner.y1)) - at, self.offset);
        self.pan(port, whole * if whole.hypot() < 2.0 { 1.0 } else { share });
        whole.hypot() >= 2.0 && self.offset != before
    }
}
