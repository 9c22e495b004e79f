//! What comes back from the engine, and the files that it is asked to read.

use super::markup::Control;
use super::message::Ticket;
use super::{App, Content, File};
use crate::orders::{Order, Purpose, Report};
use crate::recipe::Name;

impl App {
    pub(super) fn take_file(&mut self, file: File) {
        if self.visit.is_embedded {
            return;
        }
        self.visit.shows_examples = false;
        self.finish_typing();
        self.outbox.cancel(self.reading.take().map(|(ticket, _)| ticket));
        let purpose = match file.chosen_in {
            None => Purpose::Either,
            Some(Control::Option(Name::Mask)) => Purpose::Shape,
            Some(_) => Purpose::Maze,
        };
        let ticket = self.outbox.order(Order::ReadFile { name: file.name.clone(), size: file.size, purpose });
        self.reading = Some((ticket, file));
    }

    /// Hands a report from the engine to whoever gave the order.
    pub(super) fn hear(&mut self, ticket: Ticket, report: Report, pixels: Vec<u8>) {
        if let Some(outcome) = self.builder.hear(ticket, &report) {
            return self.conclude(outcome);
        }
        if let Some((button, error)) = self.downloads.hear(ticket, &report) {
            return self.report(error, button);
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
}
