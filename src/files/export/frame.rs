//! One moment of the making or the solving, as the screen shows it. A comparison has both its mazes.

use super::layout::ImageLayout;
use super::{Format, png, svg};
use crate::base::error::Result;
use crate::base::font::Lettering;
use crate::base::path::View;
use crate::base::words::Text;
use crate::base::work::{Pace, Pipe};
use crate::make::recipe::Recipe;
use crate::model::job::Event;
use crate::picture::draw::{Label, Picture, Raster, Surface, Theme, Tones};
use crate::picture::screen::PaneView;
use crate::picture::screen::cues::Cues;
use crate::picture::timeline::Pane;
use kurbo::{Point, Rect, Size, Vec2};

/// The strip under each maze of a comparison, which has two lines of words, in pixels.
const CAPTION_HEIGHT: f64 = 44.0;

/// The panes of a recipe side by side.
pub(super) struct Frame {
    pub panes: Vec<Pane>,
    layouts: Vec<ImageLayout>,
}

impl Frame {
    pub async fn of(recipe: &Recipe, out: &Pipe, pace: &Pace) -> Result<Self> {
        let panes = Pane::all_of(recipe, pace).await?;
        out.warn(panes[0].world.warnings());
        Ok(Self { layouts: panes.iter().map(|pane| ImageLayout::of(&pane.world)).collect(), panes })
    }

    pub fn size(&self) -> Size {
        let Size { width, height } = self.layouts[0].size;
        if self.panes.len() > 1 {
            Size::new(2.0 * width, height + CAPTION_HEIGHT)
        } else {
            Size::new(width, height)
        }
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
        self.layouts[index].view.shifted(Vec2::new(self.layouts[0].size.width * index as f64, 0.0))
    }

    fn caption(&self, index: usize) -> impl Iterator<Item = Label> {
        let (pane, Size { width, height }) = (&self.panes[index], self.layouts[0].size);
        let lines = [(Some(pane.title()), 10.0, 16.0), (pane.score(), 29.0, 13.0)];
        lines.into_iter().filter_map(move |(words, y, size)| {
            let lettering = Lettering::of(&pane.world.recipe.language.say(words?)).ok()?;
            let size = (0.95 * width / lettering.width()).min(size);
            let middle = Point::new((index as f64 + 0.5) * width, height + y);
            Some(Label::centred(lettering, middle, Label::LEVEL, size, pane.picture(1.0).theme.wall))
        })
    }

    pub fn still(&self) -> Still<'_> {
        let picture = |index: usize| Picture {
            signs: Some(&self.layouts[index].signs),
            ..self.panes[index].picture(1.0)
        };
        Still {
            pictures: (0..self.panes.len()).map(|index| (picture(index), self.view(index))).collect(),
            trails: self.panes.iter().map(|pane| pane.timeline.trail()).collect(),
            captions: if self.panes.len() > 1 {
                self.caption(0).chain(self.caption(1)).collect()
            } else {
                Vec::new()
            },
        }
    }
}

/// What there is to draw of a frame, pane by pane.
pub(super) struct Still<'a> {
    pictures: Vec<(Picture<'a>, View)>,
    trails: Vec<&'a [Event]>,
    captions: Vec<Label>,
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
        for caption in &self.captions {
            surface.text(&caption.seen_in(View { scale: 1.0, origin: -corner }));
        }
    }
}

pub(super) async fn write(recipe: &Recipe, step: u32, format: Format, out: &Pipe, pace: &Pace) -> Result<()> {
    let mut frame = Frame::of(recipe, out, pace).await?;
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
