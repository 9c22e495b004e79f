//! The page's state. Messages go in, and effects and a view come out; nothing here touches the browser.
//!
//! Each part has one owner. [`App`] only hands messages to them: `flow` takes an edit or a link to the
//! picture, `acting` answers buttons, keys and gestures, `playing` looks after a game, and `reports` hears the engine.

mod acting;
mod address;
mod asset;
mod builder;
mod command;
mod content;
mod downloads;
mod editor;
mod feedback;
mod files;
mod flow;
mod gestures;
pub(crate) mod markup;
mod measures;
mod message;
mod playing;
mod preview;
mod reports;
mod saves;
mod tabs;
pub(crate) mod view;
mod viewer;
mod visit;

pub(crate) use asset::Asset;
pub(crate) use command::{Command, KeyPress};
pub(crate) use content::Content;
pub(crate) use message::{Contact, Effect, File, Message, Occasion, Pointer, Ticket};
pub(crate) use preview::Preview;
pub(crate) use saves::Ledger;
pub(crate) use viewer::{Display, Pointed, Viewer};

use crate::draw::Theme;
use crate::error::Error;
use crate::export::Format;
use crate::orders::Wanted;
use crate::recipe::{Kind, Recipe, Request, USUAL_SPEED};
use crate::rng::Rng;
use crate::solve::EndsChoice;
use crate::words::Text;
use crate::work::Progress;
use address::{Address, AddressChange};
use builder::Builder;
use downloads::Downloads;
use editor::{Choices, Typing};
use feedback::Feedback;
use files::Files;
use gestures::Gestures;
use markup::{Id, Target};
use measures::Measures;
use message::Outbox;
use reports::Reading;
use saves::Saves;
use tabs::Tabs;
use visit::Visit;

/// Work that ends sooner than this, in milliseconds, shows no progress bar.
const PATIENCE: f64 = 150.0;

/// What outlasts any one maze, and is no part of a recipe.
struct Preferences {
    display: Display,
    speed: u8,
    /// Whether that fold is open.
    shows_machine: bool,
}

pub(crate) struct App {
    /// What the controls and the address say. It runs ahead of `content` during a build.
    tabs: Tabs,
    typing: Typing,
    address: Address,
    builder: Builder,
    pub content: Content,
    gestures: Gestures,
    downloads: Downloads,
    reading: Option<Reading>,
    files: Files,
    measures: Measures,
    saves: Saves,
    feedback: Feedback,
    visit: Visit,
    preferences: Preferences,
    outbox: Outbox,
    entropy: Rng,
    /// In milliseconds.
    now: f64,
}

impl App {
    /// It shows nothing until it is sent a link to open.
    pub fn new(entropy: u64) -> Self {
        Self {
            tabs: Tabs::new(Choices::of(Request::default()).expect("the defaults are valid")),
            typing: Typing::default(),
            address: Address::default(),
            builder: Builder::default(),
            content: Content::default(),
            gestures: Gestures::default(),
            downloads: Downloads::default(),
            reading: None,
            files: Files::default(),
            measures: Measures::default(),
            saves: Saves::default(),
            feedback: Feedback::default(),
            preferences: Preferences {
                display: Display::default(),
                speed: USUAL_SPEED,
                shows_machine: false,
            },
            outbox: Outbox::default(),
            visit: Visit::default(),
            entropy: Rng::from_number(entropy),
            now: 0.0,
        }
    }

    pub fn update(&mut self, now: f64, message: Message) {
        self.now = self.now.max(now);
        let display = self.preferences.display;
        match message {
            Message::Arrive { home, language } => {
                (self.visit.home, self.visit.usual_language) = (home, language)
            }
            Message::Open(link) => self.follow_address(&link),
            Message::Set(control, value) => self.set(control, value),
            Message::Type(control, text) => self.type_in(control, text),
            Message::Blur => self.finish_typing(),
            Message::Do(command) => {
                self.finish_typing();
                self.obey(command);
            }
            Message::ShowStatistics(are_wanted) => self.measures.are_wanted = are_wanted,
            Message::ShowMachine(is_shown) => self.preferences.shows_machine = is_shown,
            Message::PointAt(pointed) => {
                if let Some(viewer) = self.content.viewer_mut() {
                    viewer.pointed = pointed;
                }
            }
            Message::Frame => {
                if let Some(viewer) = self.content.viewer_mut() {
                    viewer.frame(self.now, self.preferences.speed);
                }
                self.tick();
            }
            Message::Tick => self.tick(),
            // It is hidden behind the examples.
            Message::Resize(size, _) if size.is_zero_area() => {}
            Message::Resize(size, ratio) => self.set_display(Display { size, ratio, ..display }),
            Message::Prefer { dark, reduced_motion } => {
                self.set_display(Display { dark, reduced_motion, ..display })
            }
            Message::Pointer(pointer) => self.point(pointer),
            Message::Wheel(at, factor) => {
                if let Some(viewer) = self.content.viewer_mut() {
                    viewer.zoom(Some(at), factor);
                }
            }
            Message::File(file) => self.take_file(file),
            Message::Report(ticket, report, pixels) => self.hear(ticket, report, pixels),
            Message::Decoded(pixels, file) => self.take_pixels(pixels, file),
            Message::Fetched(asset) => {
                self.outbox.awaited.retain(|&awaited| awaited != asset);
                match asset {
                    Asset::Language(language) => self.hear_of_language(language),
                    Asset::Font(_) | Asset::Data(_) => self.set_display(display),
                }
            }
            Message::Loaded(key, saved, occasion) => self.hear_of_game(key, saved, occasion),
            Message::Stored(keys) => self.saves.list(&keys),
            Message::Copied(Command::CopyEmbed, true) => self.feedback.notify(Text::EmbedCopied, self.now),
            Message::Copied(_, true) => self.feedback.notify(Text::LinkCopied, self.now),
            Message::Copied(button, false) => self.report(Error::failed(Text::CopyRefused), button),
            Message::Failed(error) => self.feedback.report(error, None),
        }
    }

    fn tick(&mut self) {
        if let Some(change) = self.typing.take_due(self.now) {
            self.change(change);
        }
        let is_playing = self.content.viewer().is_some_and(Viewer::is_playing);
        self.feedback.follow(view::caption(self), is_playing, self.now);
    }

    fn set_display(&mut self, display: Display) {
        self.preferences.display = display;
        self.content.set_display(display, &mut self.outbox);
    }

    fn report(&mut self, error: Error, beside: impl Into<Target>) {
        self.feedback.report(error, Some(beside.into()));
    }

    /// Does one slice of the most pressing work, about a millisecond of it, and says whether there was any.
    pub fn work(&mut self) -> bool {
        if self.builder.can_work(&self.outbox) {
            if let Some(outcome) = self.builder.work() {
                self.conclude(outcome);
            }
            return true;
        }
        if self.content.viewer_mut().is_some_and(|viewer| viewer.work(self.now)) {
            return true;
        }
        if self.content.viewer().is_some_and(|viewer| self.measures.measure(viewer)) {
            return true;
        }
        match self.measures.work_on_average() {
            Some(Ok(())) => self.outbox.push(Effect::ScrollTo(Id::Comparison.into())),
            Some(Err(error)) => self.report(error, Command::Average),
            None => return self.measures.progress().is_some(),
        }
        true
    }

    fn recipe(&self) -> &Recipe {
        self.tabs.editor().recipe()
    }

    /// All that the visitor is waiting for, and when each began.
    fn awaited(&self) -> impl Iterator<Item = (Progress, f64)> {
        [self.builder.progress(), self.downloads.progress(), self.reading.as_ref().map(Reading::progress)]
            .into_iter()
            .flatten()
    }

    /// The work that the visitor is waiting for, once it has taken long enough to mention.
    fn progress(&self) -> Option<Progress> {
        let slow =
            self.awaited().find(|&(_, began)| self.now - began > PATIENCE).map(|(progress, _)| progress);
        let replay = self.content.viewer().and_then(Viewer::seek_progress);
        slow.or(replay.map(|share| Progress { doing: Text::BusyReplaying, share }))
            .or(self.measures.progress())
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.outbox.effects)
    }

    /// Asked for after a spell of work, so that a value which the build refuses at once never enters the history.
    pub fn take_address(&mut self) -> Option<AddressChange> {
        if self.visit.shows_examples {
            return None;
        }
        let link = self.visited_link();
        self.address.follow(self.tabs.editor().recipe(), &link)
    }

    /// When a [`Message::Tick`] is next needed, even if nothing else happens.
    pub fn next_tick(&self) -> Option<f64> {
        // Work elsewhere may say nothing until it is done, yet its bar must appear.
        let patience_ends = self.awaited().map(|(_, began)| began + PATIENCE).find(|&end| end >= self.now);
        [self.typing.due(), self.feedback.notice_ends(), patience_ends].into_iter().flatten().reduce(f64::min)
    }

    /// The command for a key, unless the key is the browser's.
    pub fn command_for(&self, press: KeyPress) -> Option<Command> {
        let command = Command::for_key(press, self.content.viewer().and_then(Viewer::game).is_some())?;
        let leaves_the_frame = self.visit.is_embedded
            && matches!(command, Command::New | Command::Explore | Command::Undo | Command::Redo);
        (!self.visit.shows_examples && !leaves_the_frame).then_some(command)
    }

    pub fn display(&self) -> Display {
        self.preferences.display
    }

    /// The link whose picture the browser's Print is to show, or a sentence that says why there is none.
    pub fn printable(&self) -> Result<String, Text> {
        const MOST_CELLS: u64 = 250_000;
        let recipe = self.content.viewer().ok_or(Text::PrintThePdf)?.recipe();
        if recipe.cell_count() > MOST_CELLS {
            return Err(Text::TooLargeToPrint);
        }
        let on_paper = recipe.changed(|request| {
            if request.kind() == Kind::Maze && request.ends_in_force() == EndsChoice::None {
                request.ends = Some(EndsChoice::Across);
            }
            // Pale walls need their ground.
            if recipe.style.is_transparent {
                (request.background, request.transparent) =
                    (Some(Theme::for_print(&recipe.style).paper), None);
            }
        });
        Ok(Wanted::of(on_paper.as_ref().unwrap_or(recipe), Format::Svg).link)
    }

    /// Whether what is on show is about to change.
    fn is_busy(&self) -> bool {
        self.builder.is_busy()
            || self.reading.is_some()
            || matches!(&self.content, Content::Book(preview) if preview.is_drawing())
    }
}
