//! Paints the canvas. The still part of the picture is kept on a backdrop, and mended a tile at a time.

use super::canvas::Canvas;
use super::{document, now};
use crate::app::{App, Show, Studio};
use crate::colour::Colour;
use crate::draw::Surface;
use crate::screen::{Damage, uncovered};

/// How much of a frame may go on tiles, in milliseconds. The rest wait for the next frame.
const PAINT_BUDGET: f64 = 2.5;

pub(super) struct Stage {
    canvas: Canvas,
    backdrop: Canvas,
    /// For each pane.
    damage: Vec<Damage>,
}

impl Stage {
    pub fn new() -> Self {
        let canvas = Canvas::of(document().get_element_by_id("picture").expect("the picture's canvas"));
        Self { canvas, backdrop: Canvas::offscreen(), damage: Vec::new() }
    }

    /// Says whether the picture is complete.
    pub fn paint(&mut self, app: &mut App, began: f64) -> bool {
        let size = app.display.size;
        if size.is_zero_area() {
            return true;
        }
        if self.canvas.size() != size {
            // The old picture, stretched, stands in until its tiles are painted again.
            let old = std::mem::replace(&mut self.backdrop, Canvas::offscreen());
            self.backdrop.resize(size);
            self.backdrop.copy(&old, old.size().to_rect(), size.to_rect());
            self.canvas.resize(size);
        }
        let changes = match &mut app.show {
            Show::Nothing => None,
            Show::Studio(studio) => studio.take_changes(),
            Show::Book(preview) => {
                self.damage.clear();
                if let Some(spread) = preview.drawn.take() {
                    self.canvas.resize(size);
                    for (place, page) in spread {
                        self.canvas.rects(&[place.inflate(1.0, 1.0)], Colour::rgb(0).faded(0.16));
                        self.canvas.put(page, place.origin());
                    }
                }
                None
            }
        };
        let (Some(changes), Some(studio)) = (changes, app.studio()) else { return true };
        self.damage.resize_with(studio.pane_count(), Damage::default);
        for (pane, changes) in changes.into_iter().enumerate() {
            let (scene, damage) = (studio.scene(pane, &app.display), &mut self.damage[pane]);
            if let Some(moved) = damage.move_to(scene.frame, scene.view) {
                self.backdrop.clipped(scene.frame, |backdrop| {
                    backdrop.copy(backdrop, scene.frame, moved);
                    backdrop.rects(&uncovered(scene.frame, moved), scene.ground());
                });
            }
            match changes {
                Some(areas) => {
                    areas.into_iter().for_each(|area| damage.add(scene.view.rect(area).inflate(2.0, 2.0)))
                }
                None => damage.add_all(),
            }
        }
        self.mend(app, studio, began);
        self.canvas.copy(&self.backdrop, size.to_rect(), size.to_rect());
        for pane in 0..studio.pane_count() {
            let scene = studio.scene(pane, &app.display);
            self.canvas.clipped(scene.frame, |canvas| {
                studio.draw_cues(pane, &scene, &app.display, canvas);
                app.draw_brush(&scene, canvas);
            });
        }
        self.damage.iter().all(Damage::is_empty)
    }

    fn mend(&mut self, app: &App, studio: &Studio, began: f64) {
        let scenes: Vec<_> = (0..studio.pane_count()).map(|pane| studio.scene(pane, &app.display)).collect();
        while !self.damage.iter().all(Damage::is_empty) {
            for (scene, damage) in scenes.iter().zip(&mut self.damage) {
                if let Some(area) = damage.pop() {
                    self.backdrop.put(scene.paint(area), area.origin());
                }
            }
            if now() - began > PAINT_BUDGET {
                break;
            }
        }
    }
}
