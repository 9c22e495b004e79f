//! What comes back from the engine, and the files that it is asked to read.

use super::markup::Control;
use super::message::Ticket;
use super::{App, Content, File};
use crate::orders::{Order, Purpose, Report};
use crate::recipe::Name;
use crate::words::Text;
use crate::work::Progress;

/// A file that the engine is looking at.
pub(super) struct Reading {
    ticket: Ticket,
    file: File,
    share: f64,
    began: f64,
}

impl Reading {
    /// How far it has come, and when it began.
    pub fn progress(&self) -> (Progress, f64) {
        (Progress { doing: Text::BusyReading, share: self.share }, self.began)
    }
}

impl App {
    pub(super) fn take_file(&mut self, file: File) {
        if self.visit.is_embedded {
            return;
        }
        self.visit.shows_examples = false;
        self.finish_typing();
        self.stop_reading();
        let purpose = match file.chosen_in {
            None => Purpose::Either,
            Some(Control::Option(Name::Mask)) => Purpose::Shape,
            Some(_) => Purpose::Maze,
        };
        let ticket = self.outbox.order(Order::ReadFile { name: file.name.clone(), size: file.size, purpose });
        self.reading = Some(Reading { ticket, file, share: 0.0, began: self.now });
    }

    pub(super) fn stop_reading(&mut self) {
        self.outbox.cancel(self.reading.take().map(|reading| reading.ticket));
    }

    /// Hands a report from the engine to whoever gave the order.
    pub(super) fn hear(&mut self, ticket: Ticket, report: Report, pixels: Vec<u8>) {
        if let Some(outcome) = self.builder.hear(ticket, &report) {
            return self.conclude(outcome);
        }
        if let Some((button, error)) = self.downloads.hear(ticket, &report) {
            return self.report(error, button);
        }
        if let Some(progress) = report.progress() {
            if let Some(reading) = self.reading.as_mut().filter(|reading| reading.ticket == ticket) {
                reading.share = progress.share;
            }
            return;
        }
        if let Some(reading) = self.reading.take_if(|reading| reading.ticket == ticket) {
            self.take_findings(report, reading.file);
        } else if let Content::Book(preview) = &mut self.content
            && preview.hear(ticket, pixels)
            && let Err(error) = report.checked()
        {
            self.feedback.report(error, None);
        }
    }
}
