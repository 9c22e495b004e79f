//! How the page's buttons, controls and reports act on a picture that is under review.

use super::{Review, ReviewTool};
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::words::Text;
use crate::files::export::Format;
use crate::files::open::Hints;
use crate::make::recipe::{self, Name};
use crate::page::app::builder::Opening;
use crate::page::app::editor::Choices;
use crate::page::app::files::is_same_maze;
use crate::page::app::markup::ReviewControl;
use crate::page::app::work::Cause;
use crate::page::app::{App, CameraMove, Command, Contact, Editing, Effect, File, Pointer, Tab};
use crate::page::orders::{Findings, Order, Report};
use kurbo::Point;

impl App {
    /// The picture that belongs to the Solve tab's maze, whether or not it is on show.
    pub(in crate::page::app) fn review_at_hand(&self) -> Option<&Review> {
        let is_at_hand = |review: &&Review| is_same_maze(&review.beside, self.recipe().request());
        self.review.as_ref().filter(|_| self.tabs.current == Tab::Solve).filter(is_at_hand)
    }

    pub(in crate::page::app) fn shown_review(&self) -> Option<&Review> {
        self.review_at_hand().filter(|review| review.is_open)
    }

    pub(in crate::page::app) fn shown_review_mut(&mut self) -> Option<&mut Review> {
        self.shown_review()?;
        self.review.as_mut()
    }

    pub(in crate::page::app) fn begin_review(&mut self, file: File, size: (u32, u32)) {
        self.close_review();
        if self.tabs.current != Tab::Solve {
            self.address.begin_entry();
            self.open_link(&Tab::Solve.link());
        }
        self.feedback.problem = None;
        self.maze_text.forget();
        self.outbox.effects.extend([Effect::ScrollToTop, Effect::RewindPanel]);
        self.review = Some(Review::of(file, size, self.recipe().request().clone()));
    }

    pub(in crate::page::app) fn close_review(&mut self) {
        self.outbox.cancel(self.review.take().and_then(|review| Some(review.asked?.ticket)));
    }

    /// Keeps the picture up with its corrections, its zoom and the canvas.
    pub(in crate::page::app) fn follow_review(&mut self) {
        let (is_shown, is_at_hand) = (self.shown_review().is_some(), self.review_at_hand().is_some());
        let Some(review) = &mut self.review else { return };
        // The canvas will need it again.
        review.is_stale |= !is_shown;
        // A correction still counts for the maze that is shown in the picture's place.
        if is_shown || is_at_hand && !review.is_read() {
            review.ask(&self.preferences.display, &mut self.outbox, self.now);
        } else {
            self.outbox.cancel(review.asked.take().map(|asked| asked.ticket));
        }
    }

    /// Takes back the corrections that have yet to be read, or the picture itself if it never was.
    pub(in crate::page::app) fn cancel_review(&mut self) {
        let Some(review) = self.review.as_mut().filter(|review| review.asked.is_some()) else { return };
        let Some((hints, _)) = review.answered.clone() else { return self.close_review() };
        review.correct(|latest| *latest = hints);
        self.outbox.cancel(review.asked.take().map(|asked| asked.ticket));
    }

    pub(in crate::page::app) fn receive_review(&mut self, report: Report, pixels: Vec<u8>) {
        let Some(review) = &mut self.review else { return };
        let Some(outcome) = review.receive(report, pixels, &self.preferences.display) else { return };
        let misplaced = outcome.as_ref().err().and_then(|error| {
            [Name::From, Name::To].iter().position(|name| error.setting() == Some(name.name()))
        });
        if let Err(error) = &outcome {
            self.feedback.report(error.clone(), None);
        }
        match misplaced {
            Some(end) => review.withdraw(end),
            None => self.take_reading(outcome),
        }
    }

    fn take_reading(&mut self, outcome: Result<Findings>) {
        let Some(mut review) = self.review.take() else { return };
        let link = outcome.as_ref().ok().and_then(|findings| {
            Some(format!("{}&check=1&solution={}", findings.link.as_ref()?, u8::from(findings.has_way)))
        });
        let choices = |link: &str| Choices::of(recipe::Recipe::from_link(link)?.request().clone());
        match link {
            // A corrected reading is the same piece of work.
            Some(link) if review.has_opened_a_maze => {
                if let Ok(choices) = choices(&link) {
                    self.tabs.open(Tab::Solve, choices);
                    self.keep_work(Cause::Refined);
                    self.build(Opening::FINISHED);
                }
            }
            Some(link) => {
                self.open_brought(&Tab::Solve.marking(&link), review.file.stem().into());
                review.has_opened_a_maze = true;
            }
            None => {
                review.is_open = true;
                self.files.understood = None;
            }
        }
        if let Ok(Findings { link: Some(_), understood, .. }) = &outcome {
            self.files.understood = Some((self.recipe().request().clone(), understood.clone()));
        }
        (review.beside, review.outcome) = (self.recipe().request().clone(), Some(outcome));
        self.review = Some(review);
    }

    pub(in crate::page::app) fn set_in_review(&mut self, control: ReviewControl, value: &str) {
        let (Some(review), is_on) = (&mut self.review, value == "1") else { return };
        self.feedback.problem = None;
        match control {
            ReviewControl::IsOpen => review.is_open = is_on || !review.has_maze(),
            ReviewControl::ShowsWay => review.shows_way = is_on,
            ReviewControl::ShowsWalls => review.shows_walls = is_on,
            ReviewControl::Tool => review.tool = ReviewTool::named(value).unwrap_or(review.tool),
            ReviewControl::Swap => review.correct(|hints| hints.swap = is_on),
            ReviewControl::Threshold => review.slide_threshold(value.parse().ok()),
            ReviewControl::Start | ReviewControl::Finish => {
                let end = usize::from(control == ReviewControl::Finish);
                match Some(value).filter(|text| !text.trim().is_empty()).map(recipe::place).transpose() {
                    Ok(place) => review.correct(|hints| *hints.end_mut(end) = place),
                    Err(error) => self.report(error.about([Name::From, Name::To][end]), control),
                }
            }
        }
    }

    /// Says whether the command was for the picture, and not for the maze under it.
    pub(in crate::page::app) fn perform_in_review(&mut self, command: Command) -> bool {
        let display = self.preferences.display;
        let Some(review) = self.shown_review_mut() else { return false };
        match command {
            Command::Edit(Editing::Undo) => review.retrace(false),
            Command::Edit(Editing::Redo) => review.retrace(true),
            Command::Edit(Editing::ToggleSolution) => review.shows_way ^= true,
            Command::ResetReading => {
                review.correct(|hints| *hints = Hints::default());
                review.next_end = 0;
                review.lens.fit(review.lens.whole, display.room());
            }
            Command::ClosePicture => self.close_review(),
            Command::Camera(CameraMove::ZoomIn) => review.lens.zoom(None, CameraMove::STEP, display.room()),
            Command::Camera(CameraMove::ZoomOut) => {
                review.lens.zoom(None, 1.0 / CameraMove::STEP, display.room())
            }
            Command::Camera(CameraMove::Fit) => review.lens.fit(review.lens.whole, display.room()),
            Command::Camera(CameraMove::Pan(toward)) => {
                review.lens.pan(toward * -CameraMove::STRIDE * display.ratio, display.room())
            }
            Command::Download(Format::Png) if review.findings().is_some_and(|findings| findings.has_way) => {
                let (file, name) = (review.file.id, review.file.stem().into());
                let order = Order::DrawWay { file, name, hints: review.hints.clone() };
                self.downloads.order(order, command, &mut self.outbox, self.now);
            }
            Command::Download(Format::Png) => {
                self.report(Error::input(Text::NoWayToDraw), command);
                return true;
            }
            Command::Tool(_) if review.has_maze() => {
                review.is_open = false;
                self.outbox.effects.extend([Effect::FocusPicture, Effect::RewindPanel]);
                return false;
            }
            Command::Transport(_) | Command::Game(_) | Command::Edit(_) => return !review.has_maze(),
            _ => return false,
        }
        self.feedback.problem = None;
        true
    }

    pub(in crate::page::app) fn point_in_review(&mut self, pointer: Pointer) {
        let (Some(review), display) = (&mut self.review, self.preferences.display) else { return };
        if let Some(gesture) = self.gestures.track(pointer, &(&*review, display), self.now) {
            review.follow(gesture, &display);
        }
        if pointer.contact != Contact::Move && review.drag.is_some() {
            if pointer.contact == Contact::Up {
                self.feedback.problem = None;
                review.end_drag(&display);
            } else {
                (review.drag, review.is_stale) = (None, true);
            }
        }
    }

    pub(in crate::page::app) fn zoom_review(&mut self, at: Point, factor: f64) {
        if let Some(review) = &mut self.review {
            review.lens.zoom(review.under(at), factor, self.preferences.display.room());
        }
    }
}
