//! One moment of the making or the solving, as the screen shows it. A comparison has both its mazes.

use super::plate::Plate;
use super::{Format, png, svg};
use crate::draw::{Picture, Raster, Surface, Theme, Tones};
use crate::error::Result;
use crate::job::Event;
use crate::path::View;
use crate::recipe::Recipe;
use crate::screen::PaneView;
use crate::screen::cues::Cues;
use crate::timeline::Pane;
use crate::words::Text;
use crate::work::{Pace, Pipe};
use kurbo::{Rect, Size, Vec2};

/// The panes of a recipe side by side.
pub(super) struct Frame {
    pub panes: Vec<Pane>,
    plates: Vec<Plate>,
}

impl Frame {
    pub async fn of(recipe: &Recipe, pace: &Pace) -> Result<Self> {
        let panes = Pane::all_of(recipe, pace).await?;
        Ok(Self { plates: panes.iter().map(|pane| Plate::of(&pane.world)).collect(), panes })
    }

    pub fn size(&self) -> Size {
        Size::new(self.plates[0].size.width * self.plates.len() as f64, self.plates[0].size.height)
    }

    pub async fn seek(&mut self, position: u64, pace: &Pace) {
        for Pane { timeline, .. } in &mut self.panes {
            timeline.seek(position);
            while timeline.work() {
                pace.rest().await;
            }
        }
    }

    pub fn view(&self, index: usize) -> View {
        self.plates[index].view.shifted(Vec2::new(self.plates[0].size.width * index as f64, 0.0))
    }

    pub fn still(&self) -> Still<'_> {
        let picture = |index: usize| Picture {
            signs: Some(&self.plates[index].signs),
            ..self.panes[index].picture(1.0)
        };
        Still {
            pictures: (0..self.panes.len()).map(|index| (picture(index), self.view(index))).collect(),
            trails: self.panes.iter().map(|pane| pane.timeline.trail()).collect(),
        }
    }
}

/// What there is to draw of a frame, pane by pane.
pub(super) struct Still<'a> {
    pictures: Vec<(Picture<'a>, View)>,
    trails: Vec<&'a [Event]>,
}

impl Still<'_> {
    pub fn theme(&self) -> Theme {
        self.pictures[0].0.theme
    }

    /// On a tile whose top left is at `corner`.
    pub fn draw_maps(&self, tile: &mut Raster, corner: Vec2) {
        for (picture, view) in &self.pictures {
            picture.draw_area(tile.bounds(), view.shifted(-corner), tile);
        }
    }

    /// `progress` and `sweeps` are as for [`Cues::events`].
    pub fn draw_cues(&self, surface: &mut dyn Surface, corner: Vec2, progress: f64, sweeps: bool) {
        for (&(picture, view), trail) in self.pictures.iter().zip(&self.trails) {
            let pane = PaneView { frame: Rect::ZERO, view: view.shifted(-corner), ratio: 1.0, picture };
            Cues { pane: &pane, surface }.events(trail, progress, sweeps);
        }
    }
}

pub(super) async fn write(recipe: &Recipe, step: u32, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    let mut frame = Frame::of(recipe, pace).await?;
    pace.report(Text::BusyReplaying, 0, 1);
    frame.seek(step.into(), pace).await;
    let still = frame.still();
    if format == Format::Svg {
        svg::write_pictures(&still.pictures, frame.size(), recipe, out, pace).await;
        svg::write_group("cues", out, |surface| still.draw_cues(surface, Vec2::ZERO, 1.0, true));
        svg::close(out);
        return Ok(());
    }
    let draw = |tile: &mut Raster, corner: Vec2| {
        still.draw_maps(tile, corner);
        still.draw_cues(tile, corner, 1.0, true);
    };
    let drawing = png::Drawing {
        size: frame.size(),
        scale: frame.view(0).scale,
        background: still.theme().background,
        tones: Tones::Many,
        draw: &draw,
    };
    png::write_drawing(&drawing, recipe, out, pace).await
}
