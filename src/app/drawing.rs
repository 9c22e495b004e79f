//! How a viewer appears on the canvas: its panes' frames, pictures and cues.

use super::exploring::Explorer;
use super::viewer::Pane;
use super::{Display, Viewer};
use crate::draw::{self, Picture, Surface, Theme};
use crate::grid::Cell;
use crate::job::Event;
use crate::recipe::{Preset, Style};
use crate::screen::cues::Cues;
use crate::screen::{PaneView, Viewport};
use crate::timeline::Changes;
use kurbo::{Point, Rect, Vec2};

impl Viewer {
    pub(super) fn refresh(&mut self, display: &Display) {
        self.stale = None;
        self.pan(display, Vec2::ZERO);
    }

    pub(super) fn viewport(&self, pane: usize, display: &Display) -> Viewport {
        let edge = |pane: usize| (display.size.width * pane as f64 / self.panes.len() as f64).floor();
        let frame = Rect::new(edge(pane), 0.0, edge(pane + 1), display.size.height);
        Viewport {
            frame,
            ratio: display.ratio,
            content: self.size(),
            snaps: self.world().map.maze.grid.square.is_some(),
        }
    }

    pub(super) fn pan(&mut self, display: &Display, by: Vec2) {
        self.camera.pan(&self.viewport(0, display), by);
    }

    pub(super) fn zoom(&mut self, display: &Display, anchor: Option<Point>, factor: f64) {
        let port = self.viewport(0, display);
        let in_first_pane = |at: Point| Point::new(at.x % port.frame.width().max(1.0), at.y);
        self.camera.zoom(&port, anchor.map_or(port.frame.center(), in_first_pane), factor);
    }

    /// The point of the first pane's picture, in cells, that is under a point of the canvas.
    pub(super) fn point_under(&self, display: &Display, at: Point) -> Point {
        self.camera.view(&self.viewport(0, display)).inverse().point(at)
    }

    pub(super) fn cell_under(&self, display: &Display, at: Point) -> Option<Cell> {
        self.world().map.maze.grid.cell_at(self.point_under(display, at))
    }

    pub(super) fn theme(&self, display: &Display) -> Theme {
        let style = &self.world().recipe.style;
        let follows_page = display.dark && style.has_default_colours();
        Theme::of(&Style { preset: if follows_page { Preset::Night } else { style.preset }, ..style.clone() })
    }

    pub fn pane_count(&self) -> usize {
        self.panes.len()
    }

    pub fn scene(&self, index: usize, display: &Display) -> PaneView<'_> {
        let (Pane { world, timeline }, port) = (&self.panes[index], self.viewport(index, display));
        let mut picture = Picture { theme: self.theme(display), job: timeline.job(), ..Picture::of(world) };
        picture.solution &= picture.job.is_none() && self.reveal.is_none();
        if let Some(job) = picture.job {
            (picture.board, picture.room_numbers) = (job.showing(), false);
        }
        if let Some(Explorer { game, .. }) = &self.explorer {
            (picture.player, picture.key) = (false, !game.has_key);
            picture.fog = game.sight.as_ref().filter(|_| game.fog && !game.is_won());
        }
        // Both panes take the first one's scale, though one may be a pixel wider.
        let view = self.camera.view(&self.viewport(0, display)).shifted(port.frame.origin().to_vec2());
        PaneView { frame: port.frame, view, picture }
    }

    /// For each pane, the areas to paint again, in cells. `None` is all of it. Nothing is given while rewinding.
    pub fn take_changes(&mut self) -> Option<Vec<Option<Vec<Rect>>>> {
        if self.panes.iter().any(|pane| pane.timeline.is_rewinding()) {
            return None;
        }
        let stale = self.stale.replace(Vec::new());
        let changes = self.panes.iter_mut().map(|Pane { world, timeline }| {
            let (Changes::Near(events), Some(stale)) = (timeline.take_changes(), &stale) else { return None };
            let lattice = world.board().lattice();
            // A step can change its neighbours too, which in a dungeon's maze are two tiles away.
            let reach = if world.map.level.is_some() { 3.0 } else { 2.3 };
            let around = |event: &Event| {
                Rect::from_points(lattice.centre(event.from), lattice.centre(event.to)).inflate(reach, reach)
            };
            Some(events.iter().map(around).chain(stale.iter().copied()).collect())
        });
        Some(changes.collect())
    }

    /// Draws what moves over a pane's scene.
    pub fn draw_cues(&self, index: usize, scene: &PaneView, display: &Display, surface: &mut dyn Surface) {
        let Pane { world, timeline } = &self.panes[index];
        if let Some((_, share)) = self.reveal.filter(|_| Picture::of(world).solution) {
            let cells = share * f64::from(world.solution_length().unwrap_or(0));
            let drawn = world.solution().take(cells as usize).collect();
            draw::stroke_route(&scene.picture, &[drawn], scene.view, surface);
        }
        let mut cues = Cues { pane: scene, surface, ratio: display.ratio };
        match &self.explorer {
            Some(explorer) => cues.player(&explorer.walked(), explorer.place(world.board().lattice())),
            None => cues.events(timeline.trail(), self.playback.progress(), !self.playback.is_hurried()),
        }
    }
}
