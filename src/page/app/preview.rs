//! A book on show: its cover, or a page or two. The engine holds the book, and draws them.

use super::lens::Lens;
use super::message::{Outbox, Ticket};
use super::{CameraMove, Display, Transport};
use crate::base::words::Language;
use crate::files::export::Format;
use crate::make::recipe::Recipe;
use crate::page::orders::{Contents, Order, Place, PuzzleSummary, RecipeLink};
use kurbo::{Point, Rect, Size, Vec2};
use std::ops::Range;

/// Paper, or someone's picture, in pixels.
pub(crate) struct Spread {
    /// Where it goes on the canvas.
    pub place: Rect,
    /// RGBA.
    pub pixels: Vec<u8>,
}

impl Spread {
    /// On whole pixels.
    pub(super) fn centred(page: Size, canvas: Size) -> Rect {
        Rect::from_origin_size(((canvas - page).to_vec2() / 2.0).round().to_point(), page)
    }
}

pub(crate) struct Preview {
    pub(super) recipe: Recipe,
    pub(super) contents: Contents,
    pub(super) language: Language,
    /// Whether a file has come that it may have lacked.
    pub(super) is_outdated: bool,
    /// The chosen one of those on show, and how many pages fit.
    place: Place,
    abreast: usize,
    /// The entry of the book's list that the tools act on.
    chosen: Option<u32>,
    /// The one that was chosen until the last edit took it away. It is chosen again if Undo brings it back.
    lost: Option<u32>,
    lens: Lens,
    /// The order for what is on show, and whether the lens has moved since.
    drawing: Option<Ticket>,
    has_moved: bool,
    /// Where that will go.
    on_canvas: Rect,
    /// Ready for the canvas to take.
    pub drawn: Option<Spread>,
}

impl Preview {
    pub(super) fn new(recipe: Recipe, contents: Contents, language: Language) -> Self {
        Self {
            recipe,
            contents,
            language,
            is_outdated: false,
            place: Place::Page(0),
            abreast: 1,
            chosen: None,
            lost: None,
            lens: Lens::over(Rect::ZERO),
            drawing: None,
            has_moved: false,
            on_canvas: Rect::ZERO,
            drawn: None,
        }
    }

    pub(super) fn place(&self) -> Place {
        self.place
    }

    /// From 0. The cover counts as the first.
    pub(super) fn page(&self) -> usize {
        if let Place::Page(page) = self.place { page } else { 0 }
    }

    pub(super) fn page_count(&self) -> usize {
        self.contents.pages.len()
    }

    /// Worksheets have none.
    pub(super) fn has_a_cover(&self) -> bool {
        self.recipe.request().class.is_none()
    }

    /// Any cover, and then each page.
    pub(super) fn places(&self) -> impl Iterator<Item = Place> {
        self.has_a_cover().then_some(Place::Cover).into_iter().chain((0..self.page_count()).map(Place::Page))
    }

    /// Those on show.
    pub(super) fn pages(&self) -> Range<usize> {
        let Place::Page(page) = self.place else { return 0..0 };
        if self.abreast == 1 {
            return page..page + 1;
        }
        // As a book lies open: the first page alone, and then each even page on the left of the next.
        let left = page.saturating_sub(1 - page % 2);
        left..self.page_count().min(if page == 0 { 1 } else { left + 2 })
    }

    /// Of the list's entries on the chosen page.
    pub(super) fn ids(&self) -> &[u32] {
        if let Place::Page(page) = self.place { &self.contents.pages[page].ids } else { &[] }
    }

    pub(super) fn chosen(&self) -> Option<u32> {
        self.chosen
    }

    /// With its number.
    pub(super) fn puzzle(&self, id: u32) -> Option<(usize, &PuzzleSummary)> {
        (1..).zip(&self.contents.puzzles).find(|(_, puzzle)| puzzle.id == id)
    }

    pub(super) fn is_drawing(&self) -> bool {
        self.drawing.is_some()
    }

    pub(super) fn is_zoomed(&self) -> bool {
        self.lens.is_zoomed()
    }

    /// A book that is being edited stays open at the same entry, wherever that has gone.
    pub(super) fn follow(&mut self, earlier: Self, display: &Display, outbox: &mut Outbox) {
        self.lens = earlier.lens;
        self.lost = earlier.chosen.filter(|&id| self.page_of(id).is_none());
        if let Some(id) = earlier.lost.filter(|&id| self.page_of(id).is_some()) {
            return self.choose(id, display, outbox);
        }
        let has_stayed = |page: usize| {
            self.contents
                .pages
                .get(page)
                .is_some_and(|page| earlier.chosen.is_none_or(|id| page.ids.contains(&id)))
        };
        match (earlier.place, earlier.chosen) {
            (Place::Page(page), Some(id)) if !has_stayed(page) && self.page_of(id).is_some() => {
                self.choose(id, display, outbox)
            }
            (place, chosen) => {
                self.chosen = chosen;
                self.turn_to(place, display, outbox);
            }
        }
    }

    fn page_of(&self, id: u32) -> Option<usize> {
        self.contents.pages.iter().position(|page| page.ids.contains(&id))
    }

    pub(super) fn choose(&mut self, id: u32, display: &Display, outbox: &mut Outbox) {
        if let Some(page) = self.page_of(id) {
            self.chosen = Some(id);
            self.turn_to(Place::Page(page), display, outbox);
        }
    }

    pub(super) fn turn_to(&mut self, place: Place, display: &Display, outbox: &mut Outbox) {
        self.place = match place {
            Place::Cover if self.has_a_cover() => place,
            Place::Cover => Place::Page(0),
            Place::Page(page) => Place::Page(page.min(self.page_count() - 1)),
        };
        self.chosen = self.chosen.filter(|id| self.ids().contains(id)).or(self.ids().first().copied());
        self.redraw(display, outbox);
    }

    pub(super) fn turn(&mut self, command: Transport, display: &Display, outbox: &mut Outbox) {
        let place = match command {
            Transport::NextPage | Transport::Step if self.pages().end < self.page_count() => {
                Place::Page(self.pages().end)
            }
            Transport::PreviousPage | Transport::StepBack => {
                self.pages().start.checked_sub(1).map_or(Place::Cover, Place::Page)
            }
            Transport::Restart => Place::Page(0),
            Transport::Finish => Place::Page(self.page_count()),
            Transport::NextPage
            | Transport::Step
            | Transport::PlayPause
            | Transport::NextPhase
            | Transport::WatchSolver
            | Transport::GoTo(_) => return,
        };
        self.turn_to(place, display, outbox);
    }

    /// The place in what is on show, in points, that is under a place on the canvas.
    fn under(&self, at: Point, display: &Display) -> Point {
        let part = self.lens.part(display.room());
        part.origin() + (at - self.on_canvas.origin()) * part.width() / self.on_canvas.width()
    }

    /// Chooses the page that was pressed.
    pub(super) fn click(&mut self, at: Point, display: &Display, outbox: &mut Outbox) {
        let is_on_the_right = self.under(at, display).x > self.recipe.print.paper.size().width;
        if self.pages().len() == 2 {
            self.turn_to(Place::Page(self.pages().start + usize::from(is_on_the_right)), display, outbox);
        }
    }

    /// `still` is a place on the canvas that stays where it is.
    pub(super) fn zoom_and_pan(
        &mut self,
        still: Option<Point>,
        factor: f64,
        by: Vec2,
        display: &Display,
        outbox: &mut Outbox,
    ) {
        let before = self.lens.part(display.room());
        self.lens.zoom(still.map(|at| self.under(at, display)), factor, display.room());
        self.lens.pan(by, display.room());
        self.has_moved |= self.lens.part(display.room()) != before;
        // To cancel at each move of a finger would show nothing until it stops.
        if self.has_moved && !self.is_drawing() {
            self.redraw(display, outbox);
        }
    }

    pub(super) fn move_camera(&mut self, movement: CameraMove, display: &Display, outbox: &mut Outbox) {
        let (factor, by) = match movement {
            CameraMove::ZoomIn => (CameraMove::STEP, Vec2::ZERO),
            CameraMove::ZoomOut => (1.0 / CameraMove::STEP, Vec2::ZERO),
            CameraMove::Fit => (0.0, Vec2::ZERO),
            CameraMove::Pan(way) => (1.0, -way * CameraMove::STRIDE * display.ratio),
        };
        self.zoom_and_pan(None, factor, by, display, outbox);
    }

    pub(super) fn redraw(&mut self, display: &Display, outbox: &mut Outbox) {
        let (canvas, room, print) = (display.size, display.room(), &self.recipe.print);
        let paper = print.paper.size();
        self.abreast = if canvas.width > canvas.height * 1.5 * paper.aspect_ratio_width() { 2 } else { 1 };
        let (places, width) = match self.place {
            Place::Cover => (vec![Place::Cover], 2.0 * paper.width + print.stock.spine(self.page_count())),
            Place::Page(_) => {
                (self.pages().map(Place::Page).collect(), paper.width * self.pages().len() as f64)
            }
        };
        let whole = Size::new(width, paper.height).to_rect();
        if self.lens.whole != whole {
            self.lens = Lens::over(whole);
        }
        let part = self.lens.part(room);
        let size = (part.size() * (room.width / part.width()).min(room.height / part.height()))
            .floor()
            .max(Size::new(1.0, 1.0));
        self.stop_drawing(outbox);
        let order = Order::DrawPages {
            book: RecipeLink::of(&self.recipe, Format::Pdf, outbox.language),
            places,
            part: [part.x0, part.y0, part.x1, part.y1],
            width: size.width as u32,
            height: size.height as u32,
        };
        (self.drawing, self.has_moved, self.on_canvas) =
            (Some(outbox.order(order)), false, Spread::centred(size, canvas));
    }

    pub(super) fn stop_drawing(&mut self, outbox: &mut Outbox) {
        outbox.cancel(self.drawing.take());
    }

    /// Takes the end of an order, and says whether it was the one for these pages. Pages that failed have no pixels.
    pub(super) fn receive(
        &mut self,
        ticket: Ticket,
        pixels: Vec<u8>,
        display: &Display,
        outbox: &mut Outbox,
    ) -> bool {
        if self.drawing.take_if(|own| *own == ticket).is_none() {
            return false;
        }
        self.drawn = Some(Spread { place: self.on_canvas, pixels });
        if self.has_moved {
            self.redraw(display, outbox);
        }
        true
    }
}
