//! A picture of a maze in the Solve tab, with its reading over it. The engine reads it and draws it.
//!
//! No link can hold the picture, so it lasts only as long as the page. A square maze that is found in it is opened too.

mod actions;

mod tools;

pub(crate) use tools::ReviewTool;

use super::lens::Lens;
use super::message::{Outbox, Ticket};
use super::preview::Spread;
use super::{Display, File};
use crate::base::colour::Colour;
use crate::base::error::{Error, Result};
use crate::base::path::View;
use crate::base::words::Text;
use crate::base::work::Progress;
use crate::files::open::Hints;
use crate::make::recipe::Request;
use crate::page::orders::{Findings, Order, Report, Viewport};
use crate::picture::draw::Raster;
use kurbo::{Rect, Size};
use tools::Drag;

pub(super) struct Review {
    file: File,
    /// The Solve tab's maze when the picture was last read. With any other, the picture is put away.
    beside: Request,
    has_opened_a_maze: bool,
    /// Whether it is on show, rather than the maze that was found in it.
    pub is_open: bool,
    pub shows_way: bool,
    pub shows_walls: bool,
    pub tool: ReviewTool,
    /// The end that the next tap places: the start (0) or the finish (1).
    pub next_end: usize,
    pub hints: Hints,
    /// What Undo and Redo bring back, the nearest last.
    past: Vec<Hints>,
    future: Vec<Hints>,
    /// Nothing, until it has first been read.
    pub outcome: Option<Result<Findings>>,
    lens: Lens,
    drag: Option<Drag>,
    drawn: Option<Drawn>,
    is_stale: bool,
    has_failed: bool,
    /// One order is out at a time, so that a drag gets as many pictures as the engine can draw.
    asked: Option<Asked>,
    answered: Option<(Hints, Viewport)>,
}

struct Drawn {
    raster: Raster,
    part: Rect,
    /// On the canvas.
    place: Rect,
}

struct Asked {
    ticket: Ticket,
    wanted: (Hints, Viewport),
    share: f64,
    began: f64,
}

impl Drawn {
    /// From the picture's pixels to the canvas's.
    fn view(&self) -> View {
        View::fitting(self.part, self.place)
    }
}

impl Review {
    pub fn of(file: File, (width, height): (u32, u32), beside: Request) -> Self {
        Self {
            file,
            beside,
            has_opened_a_maze: false,
            is_open: true,
            shows_way: true,
            shows_walls: true,
            tool: ReviewTool::Ends,
            next_end: 0,
            hints: Hints::default(),
            past: Vec::new(),
            future: Vec::new(),
            outcome: None,
            lens: Lens::over(Size::new(width.into(), height.into()).to_rect()),
            drag: None,
            drawn: None,
            is_stale: false,
            has_failed: false,
            asked: None,
            answered: None,
        }
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    pub fn has_maze(&self) -> bool {
        self.findings().is_some_and(|findings| findings.link.is_some())
    }

    /// Whether Undo, and Redo, have anything to bring back.
    pub fn can_retrace(&self) -> [bool; 2] {
        [!self.past.is_empty(), !self.future.is_empty()]
    }

    /// Whether the engine has answered for the latest corrections.
    fn is_read(&self) -> bool {
        self.answered.as_ref().is_some_and(|(hints, _)| *hints == self.hints)
    }

    fn correct(&mut self, change: impl FnOnce(&mut Hints)) {
        let before = self.hints.clone();
        change(&mut self.hints);
        if self.hints != before {
            self.past.push(before);
            self.future.clear();
        }
    }

    /// Moves of the slider with nothing between them are one correction.
    fn slide_threshold(&mut self, threshold: Option<u8>) {
        let differs_in_it_alone =
            |last: &mut Hints| *last == Hints { threshold: last.threshold, ..self.hints.clone() };
        if let Some(before) = self.past.pop_if(differs_in_it_alone) {
            self.hints = before;
        }
        self.correct(|hints| hints.threshold = threshold);
    }

    /// Takes back an end that is not on the floor. A crop may have left it so, which then stays.
    fn withdraw(&mut self, end: usize) {
        let place = self.hints.end_mut(end).take();
        if let Some(before) = self.past.pop_if(|last| *last.end_mut(end) != place) {
            self.hints = before;
        }
        self.next_end = end;
    }

    fn retrace(&mut self, is_redo: bool) {
        let (from, to) =
            if is_redo { (&mut self.future, &mut self.past) } else { (&mut self.past, &mut self.future) };
        if let Some(hints) = from.pop() {
            to.push(std::mem::replace(&mut self.hints, hints));
        }
    }

    fn ask(&mut self, display: &Display, outbox: &mut Outbox, now: f64) {
        let Rect { x0, y0, x1, y1 } = self.lens.part(display.room());
        let (shows_way, shows_walls) = (self.shows_way, self.shows_walls);
        let viewport =
            Viewport { part: [x0, y0, x1, y1], room: display.room().into(), shows_way, shows_walls };
        let wanted = (self.hints.clone(), viewport);
        if self.asked.is_none() && self.answered.as_ref() != Some(&wanted) && !display.size.is_zero_area() {
            let ticket =
                outbox.order(Order::Review { file: self.file.id, hints: self.hints.clone(), viewport });
            self.asked = Some(Asked { ticket, wanted, share: 0.0, began: now });
        }
    }

    /// How far the engine has come, and when it began.
    pub fn progress(&self) -> Option<(Progress, f64)> {
        self.asked
            .as_ref()
            .map(|asked| (Progress { doing: Text::BusyReading, share: asked.share }, asked.began))
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.ticket == ticket)
    }

    /// Gives a reading that is new, and is of the latest corrections.
    fn receive(&mut self, report: Report, pixels: Vec<u8>, display: &Display) -> Option<Result<Findings>> {
        if let Some(progress) = report.progress() {
            self.asked.as_mut()?.share = progress.share;
            return None;
        }
        let (hints, viewport) = self.asked.take()?.wanted;
        if hints != self.hints {
            return None;
        }
        // A failure of the engine's says nothing of the picture, so the next answer counts.
        let is_new = !self.is_read() || self.has_failed;
        self.has_failed = true;
        self.answered = Some((hints, viewport));
        let Report::Review { width, height, outcome } = report else {
            return report.checked().err().map(Err);
        };
        let mut raster = Raster::new(width, height, Colour::WHITE);
        if raster.pixels().len() * 4 != pixels.len() {
            return Some(Err(Error::failed(Text::EngineOutOfMemory)));
        }
        raster.pixels_mut().as_flattened_mut().copy_from_slice(&pixels);
        let [left, top, right, bottom] = viewport.part;
        let place = Spread::centred(raster.bounds().size(), display.size);
        self.drawn = Some(Drawn { raster, part: Rect::new(left, top, right, bottom), place });
        (self.is_stale, self.has_failed) = (true, false);
        is_new.then(|| outcome.map_err(Error::from))
    }

    /// The picture with whatever is being dragged over it, if that has changed since the last call.
    pub fn take_spread(&mut self) -> Option<Spread> {
        let drawn = self.drawn.as_ref().filter(|_| self.is_stale)?;
        let mut raster = drawn.raster.clone();
        self.draw_cues(View::fitting(drawn.part, raster.bounds()), &mut raster);
        self.is_stale = false;
        Some(Spread { place: drawn.place, pixels: raster.pixels().as_flattened().into() })
    }
}
