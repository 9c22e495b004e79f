//! What a tap or a drag on the picture does: place an end, crop, or paint a wall in or out.

use super::Review;
use crate::base::colour::Colour;
use crate::base::keyword::keywords;
use crate::base::path::{Path, View};
use crate::files::open::Stroke;
use crate::page::app::Display;
use crate::page::app::gestures::{Gesture, Hold, Touchable};
use crate::picture::draw::{Pen, Surface};
use kurbo::{Point, Rect};

keywords! {
    ReviewTool in "review-tools" { Ends = "ends", Crop = "crop", AddWall = "add-wall", RemoveWall = "remove-wall" }
}

const CUE: Colour = Colour::READING;
/// How near a mark a drag must begin to take it, and the least side of a crop, in CSS pixels.
const REACH: f64 = 18.0;

/// It becomes a correction when the pointer lifts. Places are in the picture's pixels.
pub(super) enum Drag {
    Line(Vec<Point>),
    End(usize, Point),
}

impl Touchable for (&Review, Display) {
    fn ratio(&self) -> f64 {
        self.1.ratio
    }

    fn on_press(&self, _: bool) -> Hold {
        Hold::Press
    }

    fn on_drag(&self, origin: Point, _: bool) -> Hold {
        let (review, display) = self;
        if review.tool != ReviewTool::Ends {
            return Hold::Stroke;
        }
        let distance = |end: usize| {
            Some(review.drawn.as_ref()?.view().point(review.findings()?.ends[end]?.into()).distance(origin))
        };
        let is_near = |&end: &usize| distance(end).is_some_and(|distance| distance < REACH * display.ratio);
        (0..2).find(is_near).map_or(Hold::Pan, Hold::Mark)
    }
}

impl Review {
    /// Which layout.css turns into a cursor and a rule for scrolling.
    pub fn cursor(&self) -> &'static str {
        match self.tool {
            ReviewTool::Ends if self.lens.is_zoomed() => "pan",
            ReviewTool::Ends => "click",
            ReviewTool::Crop | ReviewTool::AddWall | ReviewTool::RemoveWall => "paint",
        }
    }

    pub(super) fn under(&self, at: Point) -> Option<Point> {
        Some(self.drawn.as_ref()?.view().inverse().point(at))
    }

    fn pixel(&self, at: Point) -> (u32, u32) {
        let Rect { x1, y1, .. } = self.lens.whole;
        (at.x.min(x1 - 1.0) as u32, at.y.min(y1 - 1.0) as u32)
    }

    pub(super) fn follow(&mut self, gesture: Gesture, display: &Display) -> Option<()> {
        match gesture {
            Gesture::Click(at) => {
                let at = self.under(at).filter(|&at| self.lens.whole.contains(at))?;
                let is_an_end = self.tool == ReviewTool::Ends;
                self.drag = Some(if is_an_end { Drag::End(self.next_end, at) } else { Drag::Line(vec![at]) });
                self.next_end ^= usize::from(is_an_end);
            }
            Gesture::DragMark { end, to } => self.drag = Some(Drag::End(end, self.under(to)?)),
            Gesture::Stroke { from, to } => {
                let (from, to) = (self.under(from.unwrap_or(to))?, self.under(to)?);
                match &mut self.drag {
                    Some(Drag::Line(points)) => points.push(to),
                    drag => *drag = Some(Drag::Line(vec![from, to])),
                }
            }
            Gesture::Interrupt(_) => self.drag = None,
            Gesture::Pan(by) | Gesture::Swipe(by) => self.lens.pan(by, display.room()),
            Gesture::Pinch { centre, factor, shift } => {
                self.lens.zoom(self.under(centre), factor, display.room());
                self.lens.pan(shift, display.room());
            }
        }
        self.is_stale = true;
        Some(())
    }

    pub(super) fn end_drag(&mut self, display: &Display) {
        match self.drag.take() {
            None => {}
            Some(Drag::End(end, at)) => {
                let place = self.pixel(at);
                self.correct(|hints| *hints.end_mut(end) = Some(place));
            }
            Some(Drag::Line(points)) if self.tool == ReviewTool::Crop => {
                let part = Rect::from_points(points[0], points[points.len() - 1]).intersect(self.lens.whole);
                let scale = self.drawn.as_ref().map_or(0.0, |drawn| drawn.view().scale);
                if part.size().min_side() * scale > REACH * display.ratio {
                    let Rect { x0, y0, x1, y1 } = part.expand();
                    self.correct(|hints| hints.crop = Some([(x0 as u32, y0 as u32), (x1 as u32, y1 as u32)]));
                    self.lens.fit(part.inflate(part.width() / 20.0, part.height() / 20.0), display.room());
                }
            }
            Some(Drag::Line(points)) => {
                let stroke = self.stroke_through(&points);
                self.correct(|hints| hints.strokes.push(stroke));
            }
        }
    }

    /// A new wall is thinner than a passage, and a new gap is nearly as wide as one.
    fn stroke_through(&self, points: &[Point]) -> Stroke {
        let guess = || self.lens.whole.size().max_side() / 40.0;
        let (passage, is_wall) = (
            self.findings().map_or_else(guess, |findings| findings.passage),
            self.tool == ReviewTool::AddWall,
        );
        let width = (passage * if is_wall { 0.25 } else { 0.8 }).ceil() as u32;
        let mut points = Vec::from_iter(points.iter().map(|&at| self.pixel(at)));
        points.dedup();
        Stroke { is_wall, width, points }
    }

    /// What the reading does not show yet, or cannot, since the picture was refused.
    pub(super) fn draw_cues(&self, view: View, surface: &mut dyn Surface) {
        let point = |(x, y): (u32, u32)| view.point(Point::new(x.into(), y.into()));
        let (mut frame, mut strokes) = (self.hints.crop.map(|corners| corners.map(point)), Vec::new());
        if self.findings().is_none() {
            strokes.clone_from(&self.hints.strokes);
        }
        match &self.drag {
            None => {}
            Some(Drag::End(_, at)) => surface.fill(Path::default().circle(view.point(*at), 8.0), CUE),
            Some(Drag::Line(points)) if self.tool == ReviewTool::Crop => {
                frame = Some([points[0], points[points.len() - 1]].map(|at| view.point(at)))
            }
            Some(Drag::Line(points)) => strokes.push(self.stroke_through(points)),
        }
        for Stroke { is_wall, width, points } in strokes {
            let pen = Pen::round(if is_wall { CUE } else { Colour::WHITE }, f64::from(width) * view.scale);
            surface.stroke(Path::default().polyline(points.into_iter().map(point)), pen);
        }
        if let Some([one, other]) = frame {
            surface.stroke(Path::default().rect(Rect::from_points(one, other)), Pen::round(CUE, 2.0));
        }
    }
}
