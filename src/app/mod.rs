//! The page's state. Messages go in and effects come out; nothing here touches the browser.

mod building;
mod chores;
mod drawing;
mod editing;
mod exploring;
mod files;
mod message;
mod painting;
mod playback;
mod pointer;
mod preview;
pub(crate) mod view;
mod viewer;

pub(crate) use message::{Command, Contact, Effect, Message, Pointer};
pub(crate) use preview::Preview;
pub(crate) use viewer::{Display, Viewer};

use crate::error::Error;
use crate::recipe::{Name, Recipe, Request};
use crate::rng::Rng;
use building::Build;
use chores::Chores;
use kurbo::Size;
use pointer::Pointers;

/// What fills the canvas.
pub(crate) enum Content {
    Nothing,
    Viewer(Box<Viewer>),
    Book(Preview),
}

pub(crate) struct App {
    /// What the controls and the address say. It runs ahead of `shown` while a build is under way.
    recipe: Recipe,
    shown: Option<Recipe>,
    pub show: Content,
    pub display: Display,
    /// The last recipe of each kind, for the tabs.
    kept: [Option<Recipe>; 4],
    /// Values that were typed but refused. They stay in their fields, and are tried again with the next change.
    drafts: Vec<(String, String)>,
    problem: Option<Error>,
    notice: Option<&'static str>,
    /// Whether the visitor chose the size, which a shape then leaves alone.
    size_is_chosen: bool,
    /// What `Start and finish` turns on.
    last_ends: String,
    speed: u8,
    fog: bool,
    wants_statistics: bool,
    build: Option<Build>,
    chores: Chores,
    pointers: Pointers,
    entropy: Rng,
    /// In milliseconds.
    now: f64,
    effects: Vec<Effect>,
}

fn given(recipe: &Recipe, name: &str) -> Option<String> {
    recipe.request.text(Name::named(name)?)
}

impl App {
    pub fn new(entropy: u64) -> Self {
        Self {
            recipe: Recipe::resolve(Request::default()).expect("the defaults are valid"),
            shown: None,
            show: Content::Nothing,
            display: Display {
                size: Size::new(800.0, 600.0),
                ratio: 1.0,
                dark: false,
                reduced_motion: false,
            },
            kept: Default::default(),
            drafts: Vec::new(),
            problem: None,
            notice: None,
            size_is_chosen: false,
            last_ends: "suggested".into(),
            speed: playback::USUAL_SPEED,
            fog: false,
            wants_statistics: false,
            build: None,
            chores: Chores::default(),
            pointers: Pointers::default(),
            entropy: Rng::from_number(entropy),
            now: 0.0,
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, now: f64, message: Message) {
        self.now = self.now.max(now);
        if matches!(message, Message::Open(_) | Message::Set(..) | Message::Do(_) | Message::File { .. }) {
            self.notice = None;
        }
        match message {
            Message::Open(link) => self.open(&link, false),
            Message::Set(name, value) => self.set(&name, &value),
            Message::Do(command) => self.obey(command),
            Message::Frame => self.in_viewer(|viewer, app| viewer.frame(app.now, app.speed, &app.display)),
            Message::Tick => {}
            Message::Resize(size, ratio) => self.set_display(Display { size, ratio, ..self.display }),
            Message::Prefer { dark, reduced_motion } => {
                self.set_display(Display { dark, reduced_motion, ..self.display })
            }
            Message::Pointer(pointer) => self.point(pointer),
            Message::Wheel(at, factor) => {
                self.in_viewer(|viewer, app| viewer.zoom(&app.display, Some(at), factor))
            }
            Message::File { name, size, bytes, may_reopen } => self.take_file(name, size, bytes, may_reopen),
            Message::Decoded(stencil) => self.take_stencil(stencil),
            Message::FontSettled => self.chores.awaits_font = false,
            Message::Loaded(saved) => self.resume(&saved),
            Message::Notice(notice) => self.notice = Some(notice),
            Message::Problem(problem) => self.problem = Some(Error::failed(problem)),
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::New => self.renew(),
            Command::Faster => self.speed = (self.speed + 10).min(playback::TOP_SPEED),
            Command::Slower => self.speed = self.speed.saturating_sub(10),
            Command::ToggleSolution => self.set("solution", if self.recipe.solution { "0" } else { "1" }),
            Command::Explore => self.explore(),
            Command::Leave => self.leave_game(),
            Command::Move(x, y) => self.play(|game| _ = game.step((x, y).into())),
            Command::CopyLink => self.effects.push(Effect::Copy(self.recipe.link())),
            Command::Download(format) => self.download(format),
            Command::Cancel => self.cancel(),
            Command::ClearShape => self.clear_shape(),
            Command::BlankShape => self.blank_shape(),
            Command::Average => self.average(),
            Command::HuntMore => self.edit(&[("vs-algorithm", "hunt-and-kill"), ("vs-walk-limit", "4")]),
            _ => match &mut self.show {
                Content::Viewer(viewer) => viewer.obey(command, self.now, &self.display),
                Content::Book(preview) => preview.obey(command, &self.display),
                Content::Nothing => {}
            },
        }
    }

    fn set_display(&mut self, display: Display) {
        self.display = display;
        match &mut self.show {
            Content::Viewer(viewer) => viewer.refresh(&display),
            Content::Book(preview) => preview.redraw(&display),
            Content::Nothing => {}
        }
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        if let Content::Viewer(viewer) = &self.show { Some(viewer) } else { None }
    }

    fn in_viewer(&mut self, change: impl FnOnce(&mut Viewer, &mut Self)) {
        let mut show = std::mem::replace(&mut self.show, Content::Nothing);
        if let Content::Viewer(viewer) = &mut show {
            change(viewer, self);
        }
        self.show = show;
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn is_exploring(&self) -> bool {
        self.viewer().is_some_and(|viewer| viewer.explorer.is_some())
    }

    /// Whether anything moves, so that another frame is wanted.
    pub fn is_animated(&self) -> bool {
        self.viewer().is_some_and(Viewer::is_animated)
    }
}
