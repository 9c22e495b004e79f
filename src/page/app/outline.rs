//! A picture that gives a maze its shape: tracing it again, and picking its parts by tapping them.

use super::editor::{Change, Edit, Run};
use super::gestures::Gesture;
use super::markup::{Control, PageControl};
use super::preview::Spread;
use super::{App, Command, File, Pointer, Tab, Tool, Transport};
use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::path::View;
use crate::make::recipe::{Mask, Name};
use crate::model::shape::{Pixels, Tracing};
use kurbo::{Point, Rect, Size};

pub(super) struct Outline {
    pixels: Pixels,
    keeps_colours: bool,
    /// Undo may bring back any of them.
    attempts: Vec<Attempt>,
    /// Its changes are one edit.
    run: Run,
    is_picking: bool,
    /// The mask and the canvas that the parts were last drawn for.
    drawn: Option<(Mask, Size)>,
}

/// One way of tracing the picture.
pub(super) struct Attempt {
    pub tracing: Tracing,
    pub is_filled: bool,

    mask: Mask,
}

impl Outline {
    /// A portrait takes the whole picture, and keeps the tracing for when it is a shape again. So does a photograph,
    /// which has no plain ground to be told from, until someone says how to trace it.
    fn trace(&mut self, mut tracing: Tracing, is_portrait: bool) -> Result<Mask> {
        let (mask, is_filled) = if is_portrait || tracing == Tracing::default() && self.pixels.is_photograph()
        {
            (Mask::from(self.pixels.as_portrait()), false)
        } else {
            let traced = self.pixels.trace(&tracing)?;
            // A tap that changes nothing is not made again with each later one.
            tracing.taps = traced.taps;
            let mask = if self.keeps_colours {
                self.pixels.painted(traced.stencil).into()
            } else {
                traced.stencil.into()
            };
            (mask, traced.is_filled)
        };
        self.attempts.retain(|attempt| (&attempt.tracing, &attempt.mask) != (&tracing, &mask));
        self.attempts.push(Attempt { tracing, is_filled, mask: mask.clone() });
        Ok(mask)
    }

    /// Its place on a canvas, and the way from that to its own pixels.
    fn placed(&self, canvas: Size) -> (Rect, View) {
        let whole = Size::new(self.pixels.width.into(), self.pixels.height.into()).to_rect();
        let place = Spread::centred(View::fitting(whole, canvas.to_rect()).rect(whole).size().ceil(), canvas);
        (place, View::fitting(whole, place).inverse())
    }

    fn pixel_at(&self, at: Point) -> (u32, u32) {
        ((at.x as u32).min(self.pixels.width - 1), (at.y as u32).min(self.pixels.height - 1))
    }

    fn spread(&self, mask: &Mask, canvas: Size) -> Spread {
        let ((place, view), mut pixels) = (self.placed(canvas), Vec::new());
        for y in place.y0 as i32..place.y1 as i32 {
            for x in place.x0 as i32..place.x1 as i32 {
                let (x, y) = self.pixel_at(view.point(Point::new(x.into(), y.into())));
                let colour =
                    Some(self.pixels.at((x, y))).filter(|colour| colour[3] >= 128).unwrap_or([255; 4]);
                let over = if mask.has(x, y) { Colour::READING } else { Colour::WHITE };
                pixels.extend(
                    [0, 1, 2]
                        .map(|channel| colour[channel].midpoint(over.0[channel]).midpoint(over.0[channel])),
                );
                pixels.push(255);
            }
        }
        Spread { place, pixels }
    }
}

impl App {
    /// The one that gave the maze its mask, if the picture is still at hand.
    pub(super) fn attempt(&self) -> Option<&Attempt> {
        let mask = self.recipe().request().mask.as_ref()?;
        self.outline.as_ref()?.attempts.iter().rfind(|attempt| attempt.mask == *mask)
    }

    pub(super) fn take_pixels(&mut self, pixels: Result<Pixels>, file: File) {
        let run = self.gestures.fresh_run();
        let outline = pixels.map(|pixels| Outline {
            pixels,
            keeps_colours: self.recipe().request().keeps_colours(),
            attempts: Vec::new(),
            run,
            is_picking: false,
            drawn: None,
        });
        let is_portrait = file.chosen_in == Some(PageControl::Photograph.into())
            || outline.as_ref().is_ok_and(|outline| outline.pixels.is_photograph());
        match outline.and_then(|mut outline| Ok((outline.trace(Tracing::default(), is_portrait)?, outline))) {
            Ok((mask, outline)) => {
                self.outline = Some(outline);
                self.take_shape(mask, is_portrait, file.chosen_in);
            }
            Err(error) => self.refuse_file(error.in_file(&file.name), file.chosen_in),
        }
    }

    pub(super) fn trace_again(&mut self, control: impl Into<Control>, change: impl FnOnce(&mut Tracing)) {
        let mut tracing = self.attempt().map(|attempt| attempt.tracing.clone()).unwrap_or_default();
        change(&mut tracing);
        self.trace_as(control.into(), tracing, false);
    }

    /// With the picture at hand it is read afresh. Otherwise the mask serves as it is.
    pub(super) fn make_portrait(&mut self, is_on: bool) {
        if let Some(attempt) = self.attempt() {
            let (tracing, run) = (attempt.tracing.clone(), self.gestures.fresh_run());
            self.outline.iter_mut().for_each(|outline| (outline.run, outline.is_picking) = (run, false));
            self.trace_as(Name::Portrait.into(), tracing, is_on);
        } else if let Some(mask) = self.recipe().request().mask.clone() {
            self.edit(Edit::Shape { mask, is_portrait: is_on });
        }
    }

    fn trace_as(&mut self, control: Control, tracing: Tracing, is_portrait: bool) {
        let Some(outline) = &mut self.outline else { return };
        match outline.trace(tracing, is_portrait) {
            Ok(mask) => {
                let change = Change::Edit(Edit::Shape { mask, is_portrait }, Some(outline.run));
                self.change(change);
                self.then(Command::Transport(Transport::Finish));
            }
            Err(error) => self.report(error, control),
        }
    }

    pub(super) fn pick_parts(&mut self, is_on: bool) {
        self.then(Command::Tool(Tool::PutDown));
        self.outline.iter_mut().for_each(|outline| outline.is_picking = is_on);
    }

    /// Whether the canvas shows the picture, with the shape tinted on it.
    pub(super) fn shows_parts(&self) -> bool {
        self.outline.as_ref().is_some_and(|outline| outline.is_picking)
    }

    /// Puts the picture away once the tab, the shape or the tool is another.
    pub(super) fn follow_parts(&mut self) {
        let is_painting = self.content.viewer().is_some_and(super::Viewer::is_painting);
        if self.shows_parts() && (self.tabs.current != Tab::Print || self.attempt().is_none() || is_painting)
        {
            self.outline.iter_mut().for_each(|outline| outline.is_picking = false);
        }
        self.outline
            .iter_mut()
            .filter(|outline| !outline.is_picking)
            .for_each(|outline| outline.drawn = None);
    }

    pub(super) fn take_parts(&mut self) -> Option<Spread> {
        let wanted = (self.attempt()?.mask.clone(), self.preferences.display.size);
        let outline = self.outline.as_mut().filter(|outline| outline.drawn.as_ref() != Some(&wanted))?;
        let spread = outline.spread(&wanted.0, wanted.1);
        outline.drawn = Some(wanted);
        Some(spread)
    }

    pub(super) fn point_at_part(&mut self, pointer: Pointer) {
        let Some(outline) = &mut self.outline else { return };
        let (place, view) = outline.placed(self.preferences.display.size);
        if let Some(Gesture::Click(at)) = self.gestures.track(pointer, &self.preferences.display, self.now)
            && place.contains(at)
        {
            // Undo takes back one tap.
            outline.run = self.gestures.fresh_run();
            let tap = outline.pixel_at(view.point(at));
            self.trace_again(PageControl::PickParts, |tracing| tracing.taps.push(tap));
        }
    }
}
