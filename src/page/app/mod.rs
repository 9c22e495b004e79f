//! The page's state. Messages go in, and effects and a view come out; nothing here touches the browser.
//!
//! Each part has one owner. [`App`] only hands messages to them: `flow` takes an edit to the
//! picture, `links` opens a link in its tab, `acting` answers buttons, keys and gestures, `mapping` those that change a
//! dungeon, `running` those of a master at the table, `page_tools` those that shape a book, `playing` looks after a game,
//! `winning` after its end, and `reports` takes the engine's answers.

mod acting;
mod address;
mod asset;
mod book_exchange;
mod builder;
mod command;
mod content;
mod downloads;
mod editor;
mod explorer;
mod feedback;
mod files;
mod flow;
mod game_options;
mod game_pointer;
mod gestures;
mod keys;
mod lens;
mod links;
mod mapping;
pub(crate) mod markup;
mod maze_text;
mod measures;
mod message;
mod outline;
mod page_thumbnails;
mod page_tools;
mod playing;
mod preview;
mod printing;
mod reports;
mod review;
mod running;
mod saves;
mod scores;
mod sheet;
mod sizes;
mod sound;
mod tab;
mod tabs;
pub(crate) mod view;
mod viewer;
mod visit;
mod winning;
mod work;

pub(crate) use asset::Asset;
pub(crate) use command::{
    CameraMove, Command, Editing, GameCommand, MapCommand, PageCommand, Share, TableCommand, Tool, Transport,
    WorkCommand,
};
pub(crate) use content::Content;
pub(crate) use keys::KeyPress;
pub(crate) use message::{Contact, Effect, File, Message, Occasion, Pointer, Ticket};
pub(crate) use preview::{Preview, Spread};
#[cfg(target_arch = "wasm32")]
pub(crate) use printing::Printable;
pub(crate) use review::ReviewTool;
pub(crate) use saves::LastSeenGame;
#[cfg(target_arch = "wasm32")]
pub(crate) use sound::Note;
pub(crate) use sound::Sound;
pub(crate) use tab::Tab;
pub(crate) use viewer::{Display, Pointed, Viewer};
#[cfg(test)]
pub(crate) use {running::TableTool, viewer::MapTool};

use crate::base::error::Error;
use crate::base::rng::Rng;
use crate::base::words::{Language, Text};
use crate::base::work::Progress;
use crate::make::recipe::{DEFAULT_SPEED, Recipe, Request};
use crate::page::app::markup::Region;
use crate::page::game::Rider;
use crate::picture::inside::Look;

use address::{Address, AddressChange};
use builder::Builder;
use downloads::Downloads;
use editor::{Choices, Typing};
use feedback::Feedback;
use files::Files;
use gestures::Gestures;
use markup::Target;
use measures::Measures;
use message::Outbox;
use reports::FileRead;
use saves::Saves;
use sheet::SheetPreview;
use sizes::Sizes;
use std::collections::VecDeque;
use tabs::Tabs;
use visit::{Listing, Visit};
use work::{Thumbnails, Work};

/// Work that ends sooner than this, in milliseconds, shows no progress bar.
const PATIENCE: f64 = 150.0;

/// What outlasts any one maze, and is no part of a recipe.
struct Preferences {
    display: Display,
    speed: u8,
    /// Whether that fold is open.
    shows_machine: bool,
    has_sound: bool,
    /// These two are unset until the visitor chooses, and then go by the map.
    look: Option<Look>,
    rider: Option<Rider>,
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
    reading: Option<FileRead>,
    files: Files,
    review: Option<review::Review>,
    maze_text: maze_text::MazeText,
    outline: Option<outline::Outline>,
    measures: Measures,
    paging: page_tools::Paging,
    sheet: SheetPreview,
    sizes: Sizes,
    work: Work,
    thumbnails: Thumbnails,
    saves: Saves,
    playing: playing::Playing,
    scores: scores::Scores,
    running: running::Running,
    feedback: Feedback,
    visit: Visit,
    preferences: Preferences,
    outbox: Outbox,
    /// Those that follow from the message in hand, in order.
    commands: VecDeque<Command>,
    entropy: Rng,
    /// In milliseconds.
    now: f64,
}

impl App {
    /// It shows nothing until it is sent a link to open.
    pub fn new(entropy: u64) -> Self {
        Self {
            tabs: Tabs::new(Tab::Watch, Choices::of(Request::default()).expect("the defaults are valid")),
            typing: Typing::default(),
            address: Address::default(),
            builder: Builder::default(),
            content: Content::default(),
            gestures: Gestures::default(),
            downloads: Downloads::default(),
            reading: None,
            files: Files::default(),
            review: None,
            maze_text: maze_text::MazeText::default(),
            outline: None,
            measures: Measures::default(),
            paging: page_tools::Paging::default(),
            sheet: SheetPreview::default(),
            sizes: Sizes::default(),
            work: Work::default(),
            thumbnails: Thumbnails::default(),
            saves: Saves::default(),
            playing: playing::Playing::default(),
            scores: scores::Scores::default(),
            running: running::Running::default(),
            feedback: Feedback::default(),
            preferences: Preferences {
                display: Display::default(),
                speed: DEFAULT_SPEED,
                shows_machine: false,
                has_sound: false,
                look: None,
                rider: None,
            },
            outbox: Outbox::default(),
            commands: VecDeque::new(),
            visit: Visit::default(),
            entropy: Rng::from_number(entropy),
            now: 0.0,
        }
    }

    pub fn update(&mut self, now: f64, message: Message) {
        self.now = self.now.max(now);
        let display = self.preferences.display;
        let is_only_time = matches!(message, Message::Frame | Message::Tick) && self.typing.due().is_none();
        match message {
            Message::Arrive { home, language } => {
                (self.visit.home, self.visit.default_language) = (home, language)
            }
            Message::Open(link) => self.follow_address(&link),
            Message::Set(control, value) => self.set(control, value),
            Message::Type(control, text) => self.type_in(control, text),
            Message::Blur => self.finish_typing(),
            // A key that comes up ends no typing, and answers no question.
            Message::Release(direction) => _ = self.steer(|explorer| explorer.release(direction)),
            Message::Do(command) => {
                self.finish_typing();
                self.then(command);
            }
            Message::ShowStatistics(are_wanted) => self.measures.are_wanted = are_wanted,
            Message::ShowMachine(is_shown) => self.preferences.shows_machine = is_shown,
            Message::ShowWorkshop(are_wanted) => self.sizes.are_wanted = are_wanted,
            Message::PointAt(pointed) => {
                if let Some(viewer) = self.content.viewer_mut() {
                    viewer.pointed = pointed;
                }
            }
            Message::Frame => {
                self.steer(explorer::Explorer::frame);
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
            Message::Stick(stick) => _ = self.steer(|explorer| explorer.push_stick(stick)),
            Message::Today(date) => self.scores.today = date,

            Message::Wheel(at, factor) if self.shown_review().is_some() => self.zoom_review(at, factor),
            Message::Wheel(at, factor) => match &mut self.content {
                Content::Nothing => {}
                Content::Maps(viewer) => viewer.zoom(Some(at), factor),
                Content::Book(preview) => {
                    preview.zoom_and_pan(Some(at), factor, kurbo::Vec2::ZERO, &display, &mut self.outbox)
                }
            },
            Message::File(file) => self.take_file(file),
            Message::Report(ticket, report, pixels) => self.receive(ticket, report, pixels),
            Message::Decoded(pixels, file) => self.take_pixels(pixels, file),
            Message::Fetched(asset) => {
                self.outbox.awaited.retain(|&awaited| awaited != asset);
                match asset {
                    Asset::Language(language) => self.receive_language(language),
                    Asset::Font(_) | Asset::Data(_) => self.set_display(display),
                }
            }
            Message::Loaded(key, saved, occasion) => self.receive_game(key, saved, occasion),
            Message::Stored(keys) => {
                self.saves.list(&keys);
                self.scores.list(&keys);
                self.preferences.has_sound = keys.iter().any(|(key, _)| key == game_options::SOUND_KEY);
                self.work.list(&keys);
                self.running.list(&keys);
            }
            Message::WorkRefused(id) => self.note_unsaved(id),
            Message::Copied(Command::Share(Share::Embed), true) => {
                self.feedback.notify(Text::EmbedCopied, self.now)
            }
            Message::Copied(Command::Share(Share::Result), true) => {
                self.feedback.notify(Text::ResultCopied, self.now)
            }
            Message::Copied(Command::Share(Share::Challenge), true) => {
                self.feedback.notify(Text::ChallengeCopied, self.now)
            }
            Message::Copied(_, true) => self.feedback.notify(Text::LinkCopied, self.now),
            Message::Copied(button, false) => self.report(Error::failed(Text::CopyRefused), button),
            Message::Failed(error) => self.feedback.report(error, None),
        }
        self.perform_commands();
        if !is_only_time {
            self.order_previews();
        }
    }

    /// Asks the engine for whatever it draws or measures of what is on show.
    fn order_previews(&mut self) {
        self.follow_parts();
        self.follow_sheet();
        self.follow_review();
        self.follow_table();
        self.follow_thumbnails();
        if let (Some(viewer), Some(Tab::Print | Tab::Dungeon)) = (self.content.viewer(), self.tabs.shown) {
            self.sizes.follow(viewer.recipe(), &mut self.outbox);
        }
        if self.visit.listing == Some(Listing::Work) {
            self.thumbnails.draw_next(self.work.pieces(), &mut self.outbox);
        }
    }

    /// Whether the canvas is for pages of paper, rather than for a map.
    pub fn shows_paper(&self) -> bool {
        self.shows_sheet() || matches!(self.content, Content::Book(_))
    }

    /// Whether the canvas shows ready-made pixels: paper, or a picture of the visitor's.
    pub fn shows_spread(&self) -> bool {
        self.shows_paper() || self.shown_review().is_some() || self.shows_parts()
    }

    /// Those pixels, if they have changed since the last call.
    pub fn take_spread(&mut self) -> Option<Spread> {
        if let Some(review) = self.shown_review_mut() {
            return review.take_spread();
        }
        if self.shows_parts() {
            return self.take_parts();
        }
        match &mut self.content {
            Content::Book(preview) => preview.drawn.take(),
            Content::Nothing | Content::Maps(_) => self.sheet.drawn.take(),
        }
    }

    /// In someone else's page the wheel scrolls that, as it does over paper.
    pub fn zooms_by_wheel(&self, is_pinch: bool) -> bool {
        if self.preview().is_some() {
            return is_pinch;
        }
        // A game has more mazes under it to scroll to.
        let scrolls = self.visit.is_embedded || self.game().is_some();
        !self.shows_paper() && !self.shows_parts() && (is_pinch || !scrolls)
    }

    fn tick(&mut self) {
        if let Some(change) = self.typing.take_due(self.now) {
            self.change(change);
        }
        let is_playing = self.content.viewer().is_some_and(Viewer::is_playing);
        self.feedback.follow(view::spoken(self), is_playing, self.now);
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
                self.perform_commands();
                self.order_previews();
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
            Some(Ok(())) => self.outbox.push(Effect::ScrollTo(Region::Comparison.into())),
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
        [
            self.builder.progress(),
            self.downloads.progress(),
            self.reading.as_ref().map(FileRead::progress),
            self.review.as_ref().and_then(review::Review::progress),
        ]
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
        if self.visit.listing.is_some() {
            return None;
        }
        let link = self.visited_link();
        let link = self.fragment(&link);
        self.address.follow(self.tabs.current, self.tabs.editor().recipe(), &link)
    }

    /// When a [`Message::Tick`] is next needed, even if nothing else happens.
    pub fn next_tick(&self) -> Option<f64> {
        // Work elsewhere may say nothing until it is done, yet its bar must appear.
        let patience_ends = self.awaited().map(|(_, began)| began + PATIENCE).find(|&end| end >= self.now);
        [self.typing.due(), self.feedback.notice_ends(), patience_ends].into_iter().flatten().reduce(f64::min)
    }

    pub fn has_work_at_risk(&self) -> bool {
        let is_corrected = |review: &review::Review| !review.has_maze() && !review.hints.strokes.is_empty();
        self.work.is_at_risk(self.tabs.current) || self.review.as_ref().is_some_and(is_corrected)
    }

    pub fn language(&self) -> Language {
        self.outbox.language
    }

    pub fn display(&self) -> Display {
        self.preferences.display
    }

    /// Whether what is on show is about to change.
    fn is_busy(&self) -> bool {
        self.builder.is_busy()
            || self.reading.is_some()
            || self.sheet.is_drawing()
            || self.review.as_ref().is_some_and(|review| review.progress().is_some())
            || matches!(&self.content, Content::Book(preview) if preview.is_drawing())
    }
}
