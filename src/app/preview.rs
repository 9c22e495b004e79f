//! A book on show, a page or two at a time.

use super::{Command, Display};
use crate::book::{Book, BookPage};
use crate::colour::Colour;
use crate::draw::Raster;
use crate::font::Font;
use crate::path::View;
use crate::work::Task;
use kurbo::{Rect, Vec2};
use std::ops::Range;
use std::rc::Rc;

/// Pages in pixels, each with its place on the canvas.
pub(crate) type Spread = Vec<(Rect, Raster)>;

pub(crate) struct Preview {
    pub(super) book: Rc<Book>,
    sheets: Rc<[BookPage]>,
    /// The first page on show, from 0, and how many fit.
    page: usize,
    abreast: usize,
    drawing: Option<Task<Spread>>,
    /// Ready for the canvas to take.
    pub drawn: Option<Spread>,
}

impl Preview {
    pub(super) fn new(book: Book, sheets: Vec<BookPage>) -> Self {
        Self { book: Rc::new(book), sheets: sheets.into(), page: 0, abreast: 1, drawing: None, drawn: None }
    }

    pub(super) fn page_count(&self) -> usize {
        self.sheets.len()
    }

    pub(super) fn pages(&self) -> Range<usize> {
        self.page..self.page_count().min(self.page + self.abreast)
    }

    /// The indices of the puzzles on show.
    pub(super) fn puzzles(&self) -> impl Iterator<Item = usize> {
        let mut puzzles =
            Vec::from_iter(self.sheets[self.pages()].iter().flat_map(|sheet| sheet.puzzles.clone()));
        puzzles.sort();
        puzzles.dedup();
        puzzles.into_iter()
    }

    pub(super) fn turn_to(&mut self, page: usize, display: &Display) {
        self.page = page.min(self.page_count() - 1);
        self.redraw(display);
    }

    pub(super) fn obey(&mut self, command: Command, display: &Display) {
        let page = match command {
            Command::NextPage | Command::Step if self.pages().end < self.page_count() => self.pages().end,
            Command::PreviousPage | Command::StepBack => self.page.saturating_sub(self.abreast),
            Command::Restart => 0,
            Command::Finish => self.page_count().saturating_sub(self.abreast),
            _ => return,
        };
        self.turn_to(page, display);
    }

    pub(super) fn redraw(&mut self, display: &Display) {
        let (canvas, paper, gap) = (display.size, self.sheets[0].sheet.size, 16.0 * display.ratio);
        self.abreast = if canvas.width > canvas.height * 1.15 { 2 } else { 1 };
        let abreast = self.abreast as f64;
        let scale = ((canvas.width - gap) / abreast - gap)
            .min((canvas.height - 2.0 * gap) * paper.width / paper.height)
            .max(1.0)
            / paper.width;
        let (size, pages, sheets) = ((paper * scale).ceil(), self.pages(), self.sheets.clone());
        let left = (canvas.width - (size.width + gap) * pages.len() as f64 + gap) / 2.0;
        self.drawing = Some(Task::new(async move |pace| {
            let mut spread = Vec::new();
            for (place, BookPage { sheet, .. }) in (0..).zip(&sheets[pages]) {
                let mut raster = Raster::new(size.width as u32, size.height as u32, Colour::WHITE);
                if let Ok(font) = Font::get() {
                    sheet.draw(View { scale, origin: Vec2::ZERO }, font, &mut raster, pace).await;
                }
                let corner = Vec2::new(
                    left + f64::from(place) * (size.width + gap),
                    (canvas.height - size.height) / 2.0,
                );
                spread.push((size.to_rect() + corner.round(), raster));
                pace.rest().await;
            }
            spread
        }));
    }

    pub(super) fn work(&mut self) -> bool {
        let Some(task) = &mut self.drawing else { return false };
        if let Some(spread) = task.advance() {
            (self.drawn, self.drawing) = (Some(spread), None);
        }
        true
    }
}
