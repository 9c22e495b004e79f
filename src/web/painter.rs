//! Paints the canvas. The still part of the picture is kept on a backdrop, and mended a tile at a time.

use super::canvas::Canvas;
use super::{document, now};
use crate::app::{App, Content};
use crate::colour::Colour;
use crate::draw::Surface;
use crate::screen::{Damage, PaneView, uncovered};

pub(super) struct Painter {
    canvas: Canvas,
    backdrop: Canvas,
    /// The next backdrop, because copying a canvas onto itself takes twice as long.
    spare: Canvas,
    /// For each pane.
    damage: Vec<Damage>,
}

impl Painter {
    pub fn new() -> Self {
        let canvas =
            Canvas::of(document().get_element_by_id("picture").expect("the picture's canvas"), false);
        Self { canvas, backdrop: Canvas::offscreen(true), spare: Canvas::offscreen(true), damage: Vec::new() }
    }

    pub fn is_complete(&self) -> bool {
        self.damage.iter().all(Damage::is_empty)
    }

    /// Mends tiles until the deadline, but at least one.
    pub fn paint(&mut self, app: &mut App, deadline: f64) {
        let size = app.display.size;
        if size.is_zero_area() {
            return;
        }
        if self.canvas.size() != size {
            self.canvas.resize(size);
        }
        let changes = match &mut app.show {
            Content::Nothing => None,
            Content::Viewer(viewer) => viewer.take_changes(),
            Content::Book(preview) => {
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
        let (Some(changes), Some(viewer)) = (changes, app.viewer()) else { return };
        self.damage.resize_with(viewer.pane_count(), Damage::default);
        let scenes: Vec<_> = (0..viewer.pane_count()).map(|pane| viewer.scene(pane, &app.display)).collect();
        if !scenes.iter().zip(&self.damage).all(|(scene, damage)| damage.is_at(scene.frame, scene.view)) {
            self.follow_camera(&scenes);
        }
        for ((scene, damage), changes) in scenes.iter().zip(&mut self.damage).zip(changes) {
            match changes {
                Some(areas) => {
                    areas.into_iter().for_each(|area| damage.add(scene.view.rect(area).inflate(2.0, 2.0)))
                }
                None => damage.add_all(),
            }
        }
        self.mend(&scenes, deadline);
        self.canvas.copy(&self.backdrop, size.to_rect(), size.to_rect());
        for (pane, scene) in scenes.iter().enumerate() {
            self.canvas.clipped(scene.frame, |canvas| {
                viewer.draw_cues(pane, scene, &app.display, canvas);
                app.draw_brush(scene, canvas);
            });
        }
    }

    /// Moves the old pixels to where they now belong. After a zoom they stand in until their tiles are painted.
    fn follow_camera(&mut self, scenes: &[PaneView]) {
        if self.spare.size() != self.canvas.size() {
            self.spare.resize(self.canvas.size());
        }
        for (scene, damage) in scenes.iter().zip(&mut self.damage) {
            let (from, to) = damage.move_to(scene.frame, scene.view).unwrap_or_default();
            self.spare.clipped(scene.frame, |spare| {
                spare.copy(&self.backdrop, from, to);
                spare.rects(&uncovered(scene.frame, to), scene.ground());
            });
        }
        std::mem::swap(&mut self.backdrop, &mut self.spare);
    }

    fn mend(&mut self, scenes: &[PaneView], deadline: f64) {
        while !self.is_complete() {
            for (scene, damage) in scenes.iter().zip(&mut self.damage) {
                if let Some(area) = damage.pop() {
                    self.backdrop.put(scene.paint(area), area.origin());
                }
            }
            if now() > deadline {
                break;
            }
        }
    }
}
