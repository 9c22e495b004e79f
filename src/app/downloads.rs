//! The files that the engine is making.

use super::Command;
use super::message::{Outbox, Ticket};
use crate::error::Error;
use crate::export::Format;
use crate::keyword::Keyword;
use crate::orders::{Order, Report, Wanted};
use crate::recipe::Recipe;
use crate::work::Progress;

struct Download {
    ticket: Ticket,
    wanted: Wanted,
    button: Command,
    progress: Progress,
    began: f64,
}

#[derive(Default)]
pub(super) struct Downloads(Vec<Download>);

impl Downloads {
    /// A second press for a file that is on its way does nothing.
    pub fn start(&mut self, recipe: &Recipe, format: Format, outbox: &mut Outbox, now: f64) {
        let wanted = Wanted::of(recipe, format);
        let button = if recipe.request.step.is_some() {
            Command::DownloadFrame(format)
        } else {
            Command::Download(format)
        };
        if !self.0.iter().any(|download| download.wanted == wanted && download.button == button) {
            let ticket = outbox.order(Order::Export { recipe: wanted.clone(), format: format.name().into() });
            self.0.push(Download { ticket, wanted, button, progress: Progress::default(), began: now });
        }
    }

    pub fn cancel(&mut self, outbox: &mut Outbox) {
        for download in self.0.drain(..) {
            outbox.cancel(Some(download.ticket));
        }
    }

    /// How far the first has come, and when it began.
    pub fn progress(&self) -> Option<(Progress, f64)> {
        self.0.first().map(|download| (download.progress, download.began))
    }

    /// Takes a report if it is for one of these, and gives the button and the cause if the file was refused.
    pub fn hear(&mut self, ticket: Ticket, report: &Report) -> Option<(Command, Error)> {
        let index = self.0.iter().position(|download| download.ticket == ticket)?;
        if let Some(progress) = report.progress() {
            self.0[index].progress = progress;
            return None;
        }
        Some(self.0.remove(index).button).zip(report.clone().checked().err())
    }
}
