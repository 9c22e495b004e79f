//! Paints the canvas. The still part of the picture is kept on a backdrop, and mended a tile at a time.

use super::canvas::Canvas;
use super::{dom, now};
use crate::app::markup::Id;
use crate::app::{App, Content};
use crate::colour::Colour;
use crate::draw::Surface;
use crate::path::surround;
use crate::screen::{Damage, PaneView};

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
        let canvas = Canvas::of(dom::by_id(Id::Picture).into(), false);
        Self { canvas, backdrop: Canvas::offscreen(true), spare: Canvas::offscreen(true), damage: Vec::new() }
    }

    pub fn is_complete(&self) -> bool {
        self.damage.iter().all(Damage::is_empty)
    }

    /// Mends tiles until the deadline, but at least one.
    pub fn paint(&mut self, app: &mut App, deadline: f64) {
        let size = app.display().size;
        if size.is_zero_area() {
            return;
        }
        if self.canvas.size() != size {
            self.canvas.resize(size);
        }
        let changes = match &mut app.content {
            Content::Nothing => None,
            Content::Maps(viewer) => viewer.take_changes(),
            Content::Book(preview) => {
                self.damage.clear();
                if let Some(spread) = preview.drawn.take() {
                    self.canvas.resize(size);
                    for (&place, page) in
                        spread.places.iter().zip(spread.pixels.chunks(spread.places[0].area() as usize * 4))
                    {
                        self.canvas.rects(&[place.inflate(1.0, 1.0)], Colour::rgb(0).faded(0.16));
                        self.canvas.put(page, place);
                    }
                }
                None
            }
        };
        let (Some(changes), Some(viewer)) = (changes, app.content.viewer()) else { return };
        self.damage.resize_with(viewer.panes().len(), Damage::default);
        let panes: Vec<_> = (0..viewer.panes().len()).map(|index| viewer.pane_view(index)).collect();
        if !panes.iter().zip(&self.damage).all(|(pane, damage)| damage.is_at(pane.frame, pane.view)) {
            self.follow_camera(&panes);
        }
        for ((pane, damage), changes) in panes.iter().zip(&mut self.damage).zip(changes) {
            match changes {
                Some(areas) => {
                    areas.into_iter().for_each(|area| damage.add(pane.view.rect(area).inflate(2.0, 2.0)))
                }
                None => damage.add_all(),
            }
        }
        self.mend(&panes, deadline);
        self.canvas.copy(&self.backdrop, size.to_rect(), size.to_rect());
        for (index, pane) in panes.iter().enumerate() {
            self.canvas.clipped(pane.frame, |canvas| viewer.draw_cues(index, pane, canvas));
        }
    }

    /// Moves the old pixels to where they now belong. After a zoom they stand in until their tiles are painted.
    fn follow_camera(&mut self, panes: &[PaneView]) {
        if self.spare.size() != self.canvas.size() {
            self.spare.resize(self.canvas.size());
        }
        for (pane, damage) in panes.iter().zip(&mut self.damage) {
            let (from, to) = damage.move_to(pane.frame, pane.view).unwrap_or_default();
            self.spare.clipped(pane.frame, |spare| {
                spare.copy(&self.backdrop, from, to);
                spare.rects(&surround(to, pane.frame), pane.ground());
            });
        }
        std::mem::swap(&mut self.backdrop, &mut self.spare);
    }

    fn mend(&mut self, panes: &[PaneView], deadline: f64) {
        while !self.is_complete() {
            for (pane, damage) in panes.iter().zip(&mut self.damage) {
                if let Some(area) = damage.pop() {
                    self.backdrop.put(pane.paint(area).pixels().as_flattened(), area);
                }
            }
            if now() > deadline {
                break;
            }
        }
    }
}
