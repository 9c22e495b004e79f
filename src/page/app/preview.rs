//! A book on show, a page or two at a time. The engine holds the book, and draws the pages.

use super::message::{Outbox, Ticket};
use super::{Display, Transport};
use crate::base::words::Language;
use crate::files::export::Format;
use crate::make::recipe::Recipe;
use crate::page::orders::{Contents, Order, RecipeLink};
use kurbo::{Rect, Size, Vec2};
use std::ops::Range;

/// Pages in pixels.
pub(crate) struct Spread {
    /// Where each goes on the canvas.
    pub places: Vec<Rect>,
    /// RGBA, one page after another.
    pub pixels: Vec<u8>,
}

impl Spread {
    /// The place of a single page, on whole pixels.
    pub(super) fn centred(page: kurbo::Size, canvas: kurbo::Size) -> Rect {
        Rect::from_origin_size(((canvas - page).to_vec2() / 2.0).round().to_point(), page)
    }
}

pub(crate) struct Preview {
    pub(super) recipe: Recipe,
    pub(super) contents: Contents,
    pub(super) language: Language,
    /// A page that is on show, from 0, and how many fit.
    page: usize,
    abreast: usize,
    /// The order for the pages on show, and where they will go.
    drawing: Option<(Ticket, Vec<Rect>)>,
    /// Ready for the canvas to take.
    pub drawn: Option<Spread>,
}

impl Preview {
    pub(super) fn new(recipe: Recipe, contents: Contents, language: Language) -> Self {
        Self { recipe, contents, language, page: 0, abreast: 1, drawing: None, drawn: None }
    }

    pub(super) fn page(&self) -> usize {
        self.page
    }

    pub(super) fn page_count(&self) -> usize {
        self.contents.pages.len()
    }

    pub(super) fn pages(&self) -> Range<usize> {
        if self.abreast == 1 {
            return self.page..self.page + 1;
        }
        // As a book lies open: the first page alone, and then each even page on the left of the next.
        let left = self.page.saturating_sub(1 - self.page % 2);
        left..self.page_count().min(if self.page == 0 { 1 } else { left + 2 })
    }

    /// The indices of the puzzles on show, in order.
    pub(super) fn puzzles(&self) -> impl Iterator<Item = usize> {
        let is_shown =
            |index: &usize| self.contents.pages[self.pages()].iter().any(|page| page.contains(index));
        (0..self.contents.puzzle_links.len()).filter(is_shown)
    }

    pub(super) fn is_drawing(&self) -> bool {
        self.drawing.is_some()
    }

    pub(super) fn turn_to(&mut self, page: usize, display: &Display, outbox: &mut Outbox) {
        self.page = page.min(self.page_count() - 1);
        self.redraw(display, outbox);
    }

    pub(super) fn turn(&mut self, command: Transport, display: &Display, outbox: &mut Outbox) {
        let page = match command {
            Transport::NextPage | Transport::Step if self.pages().end < self.page_count() => self.pages().end,
            Transport::PreviousPage | Transport::StepBack => self.pages().start.saturating_sub(1),
            Transport::Restart => 0,
            Transport::Finish => self.page_count(),
            Transport::NextPage
            | Transport::Step
            | Transport::PlayPause
            | Transport::NextPhase
            | Transport::WatchSolver
            | Transport::GoTo(_) => return,
        };
        self.turn_to(page, display, outbox);
    }

    pub(super) fn redraw(&mut self, display: &Display, outbox: &mut Outbox) {
        let (canvas, paper, gap) = (display.size, self.recipe.print.paper.size(), 16.0 * display.ratio);
        self.abreast = if canvas.width > canvas.height * 1.5 * paper.aspect_ratio_width() { 2 } else { 1 };
        let widest = (canvas.width - 2.0 * gap) / self.abreast as f64;
        let width = widest.min((canvas.height - 2.0 * gap) * paper.aspect_ratio_width()).max(1.0).floor();
        let (size, pages) = (Size::new(width, (width / paper.aspect_ratio_width()).ceil()), self.pages());
        let place = |page: usize| {
            // The two meet at the spine, which is a hairline.
            let left = match (self.abreast, page % 2) {
                (1, _) => -width / 2.0,
                (_, 0) => 1.0,
                _ => -width,
            };
            size.to_rect() + Vec2::new(canvas.width / 2.0 + left, (canvas.height - size.height) / 2.0).round()
        };
        let places = pages.clone().map(place).collect();
        self.stop_drawing(outbox);
        let order = Order::DrawPages {
            book: RecipeLink::of(&self.recipe, Format::Pdf, outbox.language),
            pages,
            width: width as u32,
            height: size.height as u32,
        };
        self.drawing = Some((outbox.order(order), places));
    }

    pub(super) fn stop_drawing(&mut self, outbox: &mut Outbox) {
        outbox.cancel(self.drawing.take().map(|(ticket, _)| ticket));
    }

    /// Takes the end of an order, and says whether it was the one for these pages. Pages that failed have no pixels.
    pub(super) fn receive(&mut self, ticket: Ticket, pixels: Vec<u8>) -> bool {
        let Some((_, places)) = self.drawing.take_if(|(own, _)| *own == ticket) else { return false };
        self.drawn = Some(Spread { places, pixels });
        true
    }
}
