//! The Print tab's preview. The engine draws it from the very pages that a PDF and the printer get.

use super::message::{Outbox, Ticket};
use super::preview::Spread;

use super::{App, Display, Tab, Transport, Viewer};
use crate::base::error::Error;

use crate::files::export::Format;

use crate::page::orders::{Order, RecipeLink, Report};

use kurbo::Size;

#[derive(Default)]
pub(super) struct SheetPreview {
    /// From 0.
    pub page: usize,
    pub pages: usize,
    pub is_wide: bool,
    /// Why there is no sheet, in which case the maze itself is shown.
    pub refusal: Option<Error>,
    /// Ready for the canvas to take.
    pub drawn: Option<Spread>,
    /// The last order's recipe, page and canvas.
    asked: Option<(RecipeLink, usize, Size)>,
    ticket: Option<Ticket>,
}

impl SheetPreview {
    fn ask(&mut self, recipe: RecipeLink, display: &Display, outbox: &mut Outbox) {
        let wanted = Some((recipe.clone(), self.page, display.size));
        if self.asked != wanted {
            let room = display.room();
            let order = Order::DrawSheet {
                recipe,
                page: self.page,
                width: room.width as u32,
                height: room.height as u32,
            };
            outbox.cancel(self.ticket.take());
            (self.asked, self.ticket) = (wanted, Some(outbox.order(order)));
        }
    }

    pub fn is_drawing(&self) -> bool {
        self.ticket.is_some()
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket == Some(ticket)
    }

    pub fn receive(&mut self, report: Report, pixels: Vec<u8>, display: &Display) {
        (self.ticket, self.refusal) = (None, report.clone().checked().err());
        if let Report::Sheet { width, height, pages } = report {
            let place = Spread::centred(Size::new(width.into(), height.into()), display.size);
            self.drawn = Some(Spread { place, pixels });
            (self.page, self.pages, self.is_wide) = (self.page.min(pages - 1), pages, width > height);
        }
    }

    pub fn turn(&mut self, command: Transport) {
        match command {
            Transport::NextPage | Transport::Step => self.page = (self.page + 1).min(self.pages.max(1) - 1),
            Transport::PreviousPage | Transport::StepBack => self.page = self.page.saturating_sub(1),
            Transport::Restart => self.page = 0,
            Transport::PlayPause
            | Transport::NextPhase
            | Transport::Finish
            | Transport::WatchSolver
            | Transport::GoTo(_) => {}
        }
    }
}

impl App {
    fn wants_sheet(&self) -> bool {
        self.tabs.shown == Some(Tab::Print)
            && !self.content.viewer().is_some_and(Viewer::is_painting)
            && !self.shows_parts()
    }

    pub fn shows_sheet(&self) -> bool {
        self.wants_sheet() && self.sheet.refusal.is_none()
    }

    /// Keeps the preview up with the maze that has been built.
    pub(super) fn follow_sheet(&mut self) {
        match self.content.recipe() {
            Some(recipe) if self.wants_sheet() => {
                let recipe = RecipeLink::of(&recipe.with_ends(), Format::Pdf, self.language());
                self.sheet.ask(recipe, &self.preferences.display, &mut self.outbox);
            }
            _ => self.outbox.cancel(std::mem::take(&mut self.sheet).ticket),
        }
    }
}
