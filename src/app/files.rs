//! What becomes of a file that has been read: a maze to open, or a shape to fill.

use super::editor::{Change, Choices, Edit, Run};
use super::markup::{Control, Extra, Target};
use super::{App, Command, Effect, File};
use crate::error::{Error, Result};
use crate::orders::Report;
use crate::recipe::{Mask, Name, Request};
use crate::shape::{Pixels, Stencil, Tracing};
use crate::words::Text;

/// What the page knows of the latest files, and no link holds.
#[derive(Default)]
pub(super) struct Files {
    /// What was understood, with the maze that it is about.
    understood: Option<(Request, String)>,
    picture: Option<Picture>,
}

struct Picture {
    pixels: Pixels,
    /// Undo may bring back any of them.
    attempts: Vec<Attempt>,
    /// Its changes are one edit.
    run: Run,
}

/// One way of tracing a picture.
pub(super) struct Attempt {
    pub tracing: Tracing,
    pub is_filled: bool,
    mask: Mask,
}

impl Picture {
    fn trace(&mut self, tracing: Tracing) -> Result<Mask> {
        let traced = self.pixels.trace(tracing)?;
        let mask = Mask::from(traced.stencil);
        self.attempts.retain(|attempt| attempt.tracing != tracing);
        self.attempts.push(Attempt { tracing, is_filled: traced.is_filled, mask: mask.clone() });
        Ok(mask)
    }
}

impl Files {
    /// The one that gave a request its mask, if the picture is still at hand.
    pub fn attempt(&self, request: &Request) -> Option<&Attempt> {
        self.picture.as_ref()?.attempts.iter().rfind(|attempt| request.mask.as_ref() == Some(&attempt.mask))
    }

    pub fn understood(&self, request: &Request) -> &str {
        let is_about = |opened: &Request| {
            (&opened.layout, &opened.edits, &opened.seed) == (&request.layout, &request.edits, &request.seed)
        };
        self.understood.as_ref().filter(|(opened, _)| is_about(opened)).map_or("", |(_, words)| words)
    }
}

impl App {
    pub(super) fn take_findings(&mut self, report: Report, file: File) {
        match report.checked() {
            Ok(Report::Opened { link, understood }) => {
                self.address.begin_entry();
                self.open_link(&if understood.is_some() { link + "&check=1" } else { link });
                self.files.understood = understood.map(|words| (self.recipe().request.clone(), words));
            }
            Ok(Report::Shape(mask)) => match Stencil::decode(&mask) {
                Some(stencil) => self.take_shape(stencil.into(), file.chosen_in),
                None => self.refuse_file(Error::input(Text::MaskDamaged), file.chosen_in),
            },
            Ok(_) => self.outbox.push(Effect::Decode(file)),
            Err(error) => self.refuse_file(error, file.chosen_in),
        }
    }

    fn refuse_file(&mut self, error: Error, chosen_in: Option<Control>) {
        self.feedback.report(error, chosen_in.map(Target::from));
    }

    pub(super) fn take_pixels(&mut self, pixels: Result<Pixels>, file: File) {
        let picture =
            pixels.map(|pixels| Picture { pixels, attempts: Vec::new(), run: self.gestures.fresh_run() });
        match picture.and_then(|mut picture| Ok((picture.trace(Tracing::default())?, picture))) {
            Ok((mask, picture)) => {
                self.files.picture = Some(picture);
                self.take_shape(mask, file.chosen_in);
            }
            Err(error) => self.refuse_file(error.in_file(&file.name), file.chosen_in),
        }
    }

    pub(super) fn trace_again(&mut self, control: Extra, value: &str) {
        let last =
            self.files.attempt(&self.recipe().request).map(|attempt| attempt.tracing).unwrap_or_default();
        let Some(picture) = &mut self.files.picture else { return };
        let tracing = match control {
            Extra::Fill => Tracing { fill: Some(value == "1"), ..last },
            _ => Tracing { threshold: value.parse().ok(), ..last },
        };
        match picture.trace(tracing) {
            Ok(mask) => {
                let change = Change::Edit(Edit::Shape(mask), Some(picture.run));
                self.change(change);
                self.obey(Command::Finish);
            }
            Err(error) => self.report(error, control),
        }
    }

    fn take_shape(&mut self, mask: Mask, chosen_in: Option<Control>) {
        let is_full = mask.is_full() || !mask.by_cell && mask.cropped().is_full();
        if Name::Mask.is_for(self.recipe().kind()) {
            self.obey(Command::PutToolDown);
            self.edit(Edit::Shape(mask));
        } else {
            let (crop, seed) = ((!mask.by_cell).then_some(true), Some(self.entropy.readable_seed()));
            match Choices::of(Request { mask: Some(mask), crop, seed, ..Request::default() }) {
                Ok(choices) => {
                    self.feedback.problem = None;
                    self.visit.step = None;
                    self.address.begin_entry();
                    self.open(choices);
                }
                Err(error) => return self.refuse_file(error, chosen_in),
            }
        }
        if is_full && !self.recipe().request.invert() {
            self.refuse_file(Error::input(Text::MaskRemovesNothing), chosen_in);
        } else if chosen_in.is_none() {
            self.feedback.notify(Text::TakenAsShape, self.now);
        }
    }
}
