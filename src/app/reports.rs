//! What comes back from the engine, and the files that it is asked to read.

use super::editor::{Choices, Edit};
use super::markup::{Control, Target};
use super::message::Ticket;
use super::{App, Command, Content, Effect, File};
use crate::error::{Error, Result};
use crate::orders::{Order, Report};
use crate::recipe::{Name, Request};
use crate::shape::Stencil;
use crate::words::Text;

impl App {
    pub(super) fn take_file(&mut self, file: File) {
        self.finish_typing();
        self.outbox.cancel(self.reading.take().map(|(ticket, _)| ticket));
        let is_meant_as_shape = file.chosen_in == Some(Control::Option(Name::Mask));
        let ticket = self.outbox.order(Order::ReadFile {
            name: file.name.clone(),
            size: file.size,
            is_meant_as_shape,
        });
        self.reading = Some((ticket, file));
    }

    /// Hands a report from the engine to whoever gave the order.
    pub(super) fn hear(&mut self, ticket: Ticket, report: Report, pixels: Vec<u8>) {
        if let Some(outcome) = self.builder.hear(ticket, &report) {
            return self.conclude(outcome);
        }
        if let Some((format, error)) = self.downloads.hear(ticket, &report) {
            return self.report(error, Command::Download(format));
        }
        if report.progress().is_some() {
            return;
        }
        if let Some((_, file)) = self.reading.take_if(|(own, _)| *own == ticket) {
            self.take_findings(report, file);
        } else if let Content::Book(preview) = &mut self.content
            && preview.hear(ticket, pixels)
            && let Err(error) = report.checked()
        {
            self.feedback.report(error, None);
        }
    }

    fn take_findings(&mut self, report: Report, file: File) {
        match report.checked() {
            Ok(Report::Link(link)) => {
                self.address.begin_entry();
                self.open_link(&link);
            }
            Ok(Report::Shape(mask)) => {
                self.take_shape(Stencil::decode(&mask).ok_or(Error::input(Text::MaskDamaged)), file.chosen_in)
            }
            Ok(_) => self.outbox.push(Effect::Decode(file)),
            Err(error) => self.take_shape(Err(error), file.chosen_in),
        }
    }

    pub(super) fn take_shape(&mut self, stencil: Result<Stencil>, chosen_in: Option<Control>) {
        let mask = match stencil {
            Ok(stencil) => stencil.into(),
            Err(error) => return self.feedback.report(error, chosen_in.map(Target::from)),
        };
        if Name::Mask.is_for(self.recipe().kind()) {
            self.obey(Command::StopPainting);
            return self.edit(Edit::Shape(mask));
        }
        let request =
            Request { mask: Some(mask), seed: Some(self.entropy.readable_seed()), ..Request::default() };
        match Choices::of(request) {
            Ok(choices) => {
                self.feedback.problem = None;
                self.address.begin_entry();
                self.open(choices);
            }
            Err(error) => self.feedback.report(error, chosen_in.map(Target::from)),
        }
    }
}
