//! What comes back from the engine, and the files that it is asked to read.

use super::markup::{Control, Field, PageControl, TextControl};
use super::message::Ticket;
use super::{App, Content, File, Tab};
use crate::base::words::Text;
use crate::base::work::Progress;
use crate::files::open::Hints;
use crate::make::recipe::Name;
use crate::page::orders::{FileToRead, Order, Purpose, Report};

/// A file that the engine is looking at.
pub(super) struct FileRead {
    ticket: Ticket,
    file: File,
    hints: Hints,
    share: f64,
    began: f64,
}

impl FileRead {
    /// How far it has come, and when it began.
    pub fn progress(&self) -> (Progress, f64) {
        (Progress { doing: Text::BusyReading, share: self.share }, self.began)
    }
}

impl App {
    pub(super) fn take_file(&mut self, mut file: File) {
        let is_a_font = [".ttf", ".otf"].iter().any(|end| file.name.to_ascii_lowercase().ends_with(end));
        if is_a_font && file.chosen_in.is_none() && self.tabs.current == Tab::Book {
            file.chosen_in = Some(Name::Font.into());
        }
        // A text that is mended in the box is still the same maze.
        let is_typed = file.chosen_in == Some(TextControl::Box.into());
        let hints = if is_typed { self.maze_text.hints.clone() } else { Hints::default() };
        // A trace that states no size is taken to be for the grid that is being watched.
        let map = &self.recipe().map;
        let size = (self.tabs.current == Tab::Watch).then_some((map.width, map.height));
        self.read_file(file, Hints { size, ..hints });
    }

    pub(super) fn read_file(&mut self, file: File, hints: Hints) {
        if self.visit.is_embedded {
            return;
        }
        self.visit.listing = None;
        self.finish_typing();
        self.stop_reading();
        let purpose = match file.chosen_in {
            None if self.tabs.current != Tab::Solve => Purpose::Either,
            Some(Control::Field(Field::Option(Name::Mask)) | Control::Page(PageControl::Photograph)) => {
                Purpose::Shape
            }
            Some(Control::Field(Field::Option(Name::Font))) => Purpose::Font,
            Some(Control::Field(_)) => Purpose::Picture,
            _ => Purpose::Maze,
        };
        let order = FileToRead {
            id: file.id,
            name: file.name.clone(),
            size: file.size,
            purpose,
            hints: hints.clone(),
        };
        let ticket = self.outbox.order(Order::ReadFile(order));
        self.reading = Some(FileRead { ticket, file, hints, share: 0.0, began: self.now });
    }

    pub(super) fn stop_reading(&mut self) {
        self.outbox.cancel(self.reading.take().map(|reading| reading.ticket));
    }

    /// Hands a report from the engine to whoever gave the order.
    pub(super) fn receive(&mut self, ticket: Ticket, report: Report, pixels: Vec<u8>) {
        if let Some(outcome) = self.builder.receive(ticket, &report) {
            return self.conclude(outcome);
        }
        if let Some((button, error)) = self.downloads.receive(ticket, &report) {
            return self.report(error, button);
        }
        if self.review.as_ref().is_some_and(|review| review.awaits(ticket)) {
            return self.receive_review(report, pixels);
        }
        if let Some(progress) = report.progress() {
            if let Some(reading) = self.reading.as_mut().filter(|reading| reading.ticket == ticket) {
                reading.share = progress.share;
            }
            return;
        }
        if self.running.awaits(ticket)
            && let Err(error) = report.clone().checked()
        {
            self.feedback.report(error, None);
        }
        self.thumbnails.receive(ticket, &report);
        self.sizes.receive(ticket, &report);
        self.paging.thumbnails.receive(ticket, &report, &mut self.outbox);
        if let Some(reading) = self.reading.take_if(|reading| reading.ticket == ticket) {
            self.take_findings(report, reading.file, reading.hints);
        } else if self.sheet.awaits(ticket) {
            self.sheet.receive(report, pixels, &self.preferences.display);
        } else if let Content::Book(preview) = &mut self.content
            && preview.receive(ticket, pixels, &self.preferences.display, &mut self.outbox)
            && let Err(error) = report.checked()
        {
            self.feedback.report(error, None);
        }
    }
}
