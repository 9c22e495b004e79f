//! Which part of a picture, or of a book's pages, is on the canvas.

use crate::base::path::View;
use kurbo::{Point, Rect, Size, Vec2};

const MOST_ZOOM: f64 = 40.0;

/// Places are in the picture's pixels, or in points.
pub(super) struct Lens {
    pub whole: Rect,
    /// At 1, the whole picture fits.
    zoom: f64,
    centre: Point,
}

impl Lens {
    pub fn over(whole: Rect) -> Self {
        Self { whole, zoom: 1.0, centre: whole.center() }
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    fn scale(&self, room: Size) -> f64 {
        View::fitting(self.whole, room.to_rect()).scale * self.zoom
    }

    pub fn part(&self, room: Size) -> Rect {
        let size = (room / self.scale(room)).min(self.whole.size());
        let furthest = self.whole.size() - size;
        let corner = self.centre - size.to_vec2() / 2.0;
        Rect::from_origin_size(
            (corner.x.clamp(0.0, furthest.width), corner.y.clamp(0.0, furthest.height)),
            size,
        )
    }

    /// The place `still` stays where it is on the canvas.
    pub fn zoom(&mut self, still: Option<Point>, factor: f64, room: Size) {
        let (centre, zoom) = (self.part(room).center(), (self.zoom * factor).clamp(1.0, MOST_ZOOM));
        self.centre = still.unwrap_or(centre).lerp(centre, self.zoom / zoom);
        self.zoom = zoom;
    }

    /// By so many of the canvas's pixels.
    pub fn pan(&mut self, by: Vec2, room: Size) {
        self.centre = self.part(room).center() - by / self.scale(room);
    }

    pub fn fit(&mut self, part: Rect, room: Size) {
        let zoom =
            View::fitting(part, room.to_rect()).scale / View::fitting(self.whole, room.to_rect()).scale;
        (self.zoom, self.centre) = (zoom.clamp(1.0, MOST_ZOOM), part.center());
    }
}
