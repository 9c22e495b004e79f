//! Paints the canvas. The still part of the picture is kept on a backdrop, and mended a tile at a time.

use super::canvas::Canvas;
use super::inside::InsidePainter;
use super::{dom, now};
use crate::base::colour::Colour;
use crate::base::path::surround;
use crate::page::app::markup::Id;
use crate::page::app::{App, Spread, Viewer};
use crate::picture::draw::Surface;
use crate::picture::screen::{Damage, PaneView};
use kurbo::{Rect, Size};

/// How long a frame paints while the old picture is still on show, in milliseconds, and the same once that has gone on
/// for longer than `PATIENCE`.
const TORN_BUDGETS: [f64; 2] = [10.0, 30.0];
const PATIENCE: f64 = 100.0;
/// A jump that changes more places than this makes a new picture.
const MOST_MENDS: usize = 16;

pub(super) struct Painter {
    canvas: Canvas,
    backdrop: Canvas,
    /// The next backdrop, because copying a canvas onto itself takes twice as long.
    spare: Canvas,
    inside: InsidePainter,
    /// For each pane.
    damage: Vec<Damage>,
    /// Since when the backdrop has been part old picture and part new. It is not shown so.
    torn_since: Option<f64>,
}

impl Painter {
    pub fn new() -> Self {
        let canvas = Canvas::of(dom::by_id(Id::Picture).into(), false);
        Self {
            canvas,
            backdrop: Canvas::offscreen(true),
            spare: Canvas::offscreen(true),
            inside: InsidePainter::new(),
            damage: Vec::new(),
            torn_since: None,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.damage.iter().all(Damage::is_empty)
    }

    pub fn is_torn(&self) -> bool {
        self.torn_since.is_some() && !self.is_complete()
    }

    fn show_pages(&mut self, Spread { place, pixels }: Spread, size: Size) {
        self.canvas.resize(size);
        if !pixels.is_empty() {
            self.canvas.rects(&[place.inflate(1.0, 1.0)], Colour::BLACK.faded(0.16));
            self.canvas.put(&pixels, place);
        }
    }

    /// Mends tiles until the deadline, but at least one.
    pub fn paint(&mut self, app: &mut App, deadline: f64) {
        let size = app.display().size;
        if size.is_zero_area() {
            return;
        }
        if app.shows_spread() {
            self.damage.clear();
            self.torn_since = Some(now());
            app.take_spread().into_iter().for_each(|pages| self.show_pages(pages, size));
            return;
        }
        if let Some(viewer) = app.content.viewer()
            && let Some(view) = viewer.inside_view()
        {
            self.damage.clear();
            if self.canvas.size() != size {
                self.canvas.resize(size);
            }
            self.inside.paint(&view, viewer.is_animated(), &self.canvas);
            return viewer.draw_over_the_inside(&mut self.canvas);
        }
        let changes = app.content.viewer_mut().and_then(Viewer::take_changes);
        let (Some(changes), Some(viewer)) = (changes, app.content.viewer()) else { return };
        let is_new = |areas: &Option<Vec<Rect>>| {
            areas.as_ref().is_none_or(|areas| areas.len() > MOST_MENDS && !viewer.is_playing())
        };
        if changes.iter().any(is_new) {
            self.torn_since.get_or_insert(now());
        }
        self.damage.resize_with(viewer.panes().len(), Damage::default);
        let panes: Vec<_> = (0..viewer.panes().len()).map(|index| viewer.pane_view(index)).collect();
        if !panes.iter().zip(&self.damage).all(|(pane, damage)| damage.is_at(pane.frame, pane.view)) {
            self.follow_camera(&panes, size);
        }
        for ((pane, damage), changes) in panes.iter().zip(&mut self.damage).zip(changes) {
            match changes {
                Some(areas) => {
                    areas.into_iter().for_each(|area| damage.add(pane.view.rect(area).inflate(2.0, 2.0)))
                }
                None => damage.add_all(),
            }
        }
        let hurry = |since: f64| now() + TORN_BUDGETS[usize::from(now() - since > PATIENCE)];
        self.mend(&panes, self.torn_since.map_or(deadline, hurry));
        if self.is_torn() {
            return;
        }
        self.torn_since = None;
        if self.canvas.size() != size {
            self.canvas.resize(size);
        }
        self.canvas.copy(&self.backdrop, size.to_rect(), size.to_rect());
        for (index, pane) in panes.iter().enumerate() {
            self.canvas.clipped(pane.frame, |canvas| viewer.draw_cues(index, pane, canvas));
        }
    }

    /// Moves the old pixels to where they now belong. After a zoom they stand in until their tiles are painted.
    fn follow_camera(&mut self, panes: &[PaneView], size: Size) {
        if self.spare.size() != size {
            self.spare.resize(size);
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
