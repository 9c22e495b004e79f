//! The true sizes of the SVG, the solid and the cutting file, which the engine measures while their fold is open.

use super::message::{Outbox, Ticket};
use crate::files::export::Format;
use crate::make::recipe::Recipe;
use crate::page::orders::{MEASURED, Order, RecipeLink, Report};

#[derive(Default)]
pub(super) struct Sizes {
    pub are_wanted: bool,
    /// One for each of [`MEASURED`], in the page's words.
    sentences: Vec<String>,
    asked: Option<RecipeLink>,
    ticket: Option<Ticket>,
}

impl Sizes {
    pub fn follow(&mut self, recipe: &Recipe, outbox: &mut Outbox) {
        if !self.are_wanted {
            return;
        }
        // The link of a PDF names its language, so that another language is another order.
        let wanted = RecipeLink::of(recipe, Format::Pdf, outbox.language);
        if self.asked.as_ref() != Some(&wanted) {
            outbox.cancel(self.ticket.take());
            self.ticket = Some(outbox.order(Order::Measure(wanted.clone())));
            self.asked = Some(wanted);
        }
    }

    pub fn receive(&mut self, ticket: Ticket, report: &Report) {
        if self.ticket.take_if(|own| *own == ticket).is_some() {
            self.sentences =
                if let Report::Sizes(sentences) = report { sentences.clone() } else { Vec::new() };
        }
    }

    /// Empty until it is known.
    pub fn of(&self, format: Format) -> &str {
        let known =
            MEASURED.iter().zip(&self.sentences).find(|(own, _)| **own == format && self.ticket.is_none());
        known.map_or("", |(_, sentence)| sentence)
    }
}
