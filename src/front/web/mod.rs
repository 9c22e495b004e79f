//! The browser. Listeners only send messages; one loop owns the state, and sleeps when nothing moves.

mod address;
mod canvas;
mod dom;
mod effects;
mod engine;
mod files;
mod gamepad;
mod inside;
mod keyboard;
mod listeners;
mod painter;
mod speaker;

use crate::base::words::Language;
use crate::page::app::view::{self, Extent};
use crate::page::app::{App, Contact, Message, Pointer, Viewer};
use dom::Dom;
use effects::EffectRunner;
use gloo_timers::callback::Timeout;
use painter::Painter;
use std::cell::RefCell;
use std::collections::VecDeque;
use time::Date;
use wasm_bindgen::prelude::*;
use web_sys::{Document, MessageChannel, Window};

/// How long one task works before the browser gets its turn, in milliseconds.
const WORK_BUDGET: f64 = 8.0;
/// How much of a frame may go on tiles. The rest wait for the next frame.
const PAINT_BUDGET: f64 = 2.0;
/// The same while nothing moves, so that a slow device soon has the whole picture.
const STILL_BUDGET: f64 = 10.0;
/// The longest that counters and sliders lag behind a picture that is hard to keep up with. The caption never does.
const FIGURES_PAUSE: f64 = 80.0;

struct Session {
    app: App,
    dom: Dom,
    painter: Painter,
    effects: EffectRunner,
    /// Unlike frames and timers, its messages keep their pace in a hidden tab.
    channel: MessageChannel,
    on_frame: Closure<dyn FnMut()>,
    awaits_work: bool,
    awaits_frame: bool,
    /// Wakes the page when a typed value or a notice is due.
    alarm: Option<Timeout>,
    figures_shown: f64,
    /// Whether messages have been read since the whole view was applied.
    has_news: bool,
    /// The date that the page was last told of.
    today: Option<Date>,
}

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
    /// Messages wait here when a listener fires while the page is busy, as on a change of focus.
    static INBOX: RefCell<VecDeque<Message>> = const { RefCell::new(VecDeque::new()) };
}

fn window() -> Window {
    web_sys::window().expect("a window")
}

fn document() -> Document {
    window().document().expect("a document")
}

fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Where the visitor is.
fn today() -> Option<Date> {
    let now = js_sys::Date::new_0();
    crate::page::game::date(now.get_full_year() as i32, now.get_month() as u8 + 1, now.get_date() as u8)
}

/// Does nothing if the page is already in use further up the stack.
fn with_session<T>(action: impl FnOnce(&mut Session) -> T) -> Option<T> {
    SESSION.with(|session| session.try_borrow_mut().ok()?.as_mut().map(action))
}

fn language() -> Language {
    with_session(|session| session.app.language()).unwrap_or_default()
}

fn send(message: Message) {
    // These come in floods, and the next frame is soon enough for them.
    let can_wait =
        matches!(message, Message::Wheel(..) | Message::Pointer(Pointer { contact: Contact::Move, .. }));
    INBOX.with_borrow_mut(|inbox| inbox.push_back(message));
    with_session(if can_wait { Session::request_frame } else { Session::respond });
}

/// Starts the page.
pub fn run() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        dom::report_crash();
    }));
    let channel = MessageChannel::new().expect("a message channel");
    let on_work = Closure::<dyn FnMut()>::new(|| {
        with_session(|session| {
            session.awaits_work = false;
            session.work();
        });
    });
    channel.port1().set_onmessage(Some(on_work.into_js_value().unchecked_ref()));
    // These wait in the inbox until there is a session, so that the first view is made only once.
    send(Message::Arrive { home: address::home(), language: effects::default_language() });
    engine::attach();
    listeners::attach();
    effects::list_storage();
    SESSION.set(Some(Session {
        app: App::new(getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)),
        dom: Dom::default(),
        painter: Painter::new(),
        effects: EffectRunner::default(),
        channel,
        on_frame: Closure::new(|| _ = with_session(Session::frame)),
        awaits_work: false,
        awaits_frame: false,
        alarm: None,
        figures_shown: 0.0,
        has_news: false,
        today: None,
    }));
    send(Message::Open(address::first_fragment()));
}

impl Session {
    fn read_inbox(&mut self) {
        loop {
            for effect in self.app.take_effects() {
                self.effects.perform(effect);
                self.has_news = true;
            }
            let Some(message) = INBOX.with_borrow_mut(VecDeque::pop_front) else { return };
            self.app.update(now(), message);
            self.has_news = true;
        }
    }

    fn respond(&mut self) {
        if let Some(today) = today().filter(|&today| self.today.replace(today) != Some(today)) {
            self.app.update(now(), Message::Today(today));
        }
        self.read_inbox();
        if self.awaits_work {
            self.show();
        } else {
            // Small work is done at once, so that it never shows as pending.
            self.work();
        }
    }

    fn work(&mut self) {
        let deadline = now() + WORK_BUDGET;
        while !self.awaits_work && self.app.work() {
            self.read_inbox();
            if now() > deadline {
                self.request_work();
            }
        }
        self.show();
    }

    fn request_work(&mut self) {
        if !std::mem::replace(&mut self.awaits_work, true) {
            self.channel.port2().post_message(&JsValue::NULL).expect("an open channel");
        }
    }

    fn show(&mut self) {
        self.app.update(now(), Message::Tick);
        self.apply_view(Extent::Everything);
        self.request_frame();
    }

    fn apply_view(&mut self, extent: Extent) {
        self.dom.apply(view::of(&self.app, extent), self.app.language());
        if extent == Extent::Everything {
            self.has_news = false;
            self.effects.catch_up();
            if let Some(change) = self.app.take_address() {
                address::set(change.link, change.is_new);
            }
            address::note_unwritten(self.app.typed_address());
            let wake = || send(Message::Tick);
            self.alarm =
                self.app.next_tick().map(|due| Timeout::new((due - now()).max(0.0) as u32 + 1, wake));
        }
    }

    fn is_animated(&self) -> bool {
        self.app.content.viewer().is_some_and(Viewer::is_animated)
    }

    fn request_frame(&mut self) {
        if !std::mem::replace(&mut self.awaits_frame, true) {
            window()
                .request_animation_frame(self.on_frame.as_ref().unchecked_ref())
                .expect("animation frames");
        }
    }

    fn frame(&mut self) {
        let began = now();
        self.awaits_frame = false;
        let is_still = !self.is_animated() && INBOX.with_borrow(VecDeque::is_empty);
        self.read_inbox();
        // The picture stands still until all of it can be shown.
        if !self.painter.is_torn() {
            self.app.update(began, Message::Frame);
            // A step that was taken in the frame has to be saved.
            self.read_inbox();
        }
        if self.has_news {
            self.app.update(began, Message::Tick);
        }
        if self.app.work() {
            self.request_work();
        }
        // New figures cost the browser a layout, so while tiles are waiting the two take turns.
        let is_turn_of_figures = began - self.figures_shown > FIGURES_PAUSE;
        let budget = if is_turn_of_figures && !self.painter.is_complete() { 0.0 } else { PAINT_BUDGET };
        self.painter.paint(&mut self.app, began + if is_still { STILL_BUDGET } else { budget });
        if is_turn_of_figures || self.painter.is_complete() {
            self.apply_view(if self.has_news { Extent::Everything } else { Extent::Progress });
            self.figures_shown = began;
        } else {
            self.apply_view(Extent::Story);
        }
        if !self.painter.is_complete() || self.is_animated() {
            self.request_frame();
        }
    }
}
