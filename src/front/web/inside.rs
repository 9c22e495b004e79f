//! Puts the view from inside on the canvas, in as many pixels as the device has time for.

use super::canvas::Canvas;
use super::now;
use crate::picture::inside::{InsideView, Renderer};
use kurbo::Size;

/// The most and the fewest pixels of a frame. On a larger canvas they are stretched.
const MOST_PIXELS: f64 = 1280.0 * 800.0;
const FEWEST_PIXELS: f64 = 400.0 * 300.0;
/// A frame is slow if it takes more than the first of these, and quick if less than the second, in milliseconds.
const SLOW: f64 = 14.0;
const QUICK: f64 = 7.0;
/// After this many slow or quick frames in a row, the pixels change by this factor.
const RUN: i32 = 8;
const FACTOR: f64 = 1.5;

pub(super) struct InsidePainter {
    renderer: Renderer,
    unstretched: Canvas,
    /// For a frame that is followed by another. One that stays on show has the most.
    pixels: f64,
    /// Counts slow frames up, and quick ones down.
    run: i32,
}

impl InsidePainter {
    pub fn new() -> Self {
        Self {
            renderer: Renderer::default(),
            unstretched: Canvas::offscreen(true),
            pixels: MOST_PIXELS,
            run: 0,
        }
    }

    pub fn paint(&mut self, view: &InsideView, is_moving: bool, canvas: &Canvas) {
        let (began, whole) = (now(), canvas.size());
        let pixels = if is_moving { self.pixels } else { MOST_PIXELS };
        let size = (whole * (pixels / whole.area()).sqrt().min(1.0)).round().max(Size::new(1.0, 1.0));
        let frame = self.renderer.render(view, size.width as usize, size.height as usize).as_flattened();
        if size == whole {
            canvas.put(frame, size.to_rect());
        } else {
            if self.unstretched.size() != size {
                self.unstretched.resize(size);
            }
            self.unstretched.put(frame, size.to_rect());
            canvas.copy(&self.unstretched, size.to_rect(), whole.to_rect());
        }
        if is_moving {
            self.adapt(now() - began, size.area());
        }
    }

    fn adapt(&mut self, milliseconds: f64, pixels: f64) {
        self.run = match milliseconds {
            SLOW.. => self.run.max(0) + 1,
            ..QUICK => self.run.min(0) - 1,
            _ => 0,
        };
        if self.run.abs() == RUN {
            let wanted = if self.run > 0 { pixels / FACTOR } else { self.pixels * FACTOR };
            (self.pixels, self.run) = (wanted.clamp(FEWEST_PIXELS, MOST_PIXELS), 0);
        }
    }
}
