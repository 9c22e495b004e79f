//! All that goes into the page's state, and all that comes out of it.

use super::markup::{Control, Target};
use super::{Asset, Command, Pointed, Sound};
use crate::base::error::{Error, Result};
use crate::base::words::Language;
use crate::model::shape::Pixels;
use crate::page::orders::{Order, Report};
use kurbo::{Point, Size, Vec2};
use time::Date;

#[derive(Clone, Debug)]
pub(crate) enum Message {
    /// The page's own address, without a fragment, and the language that the visitor usually reads.
    Arrive {
        home: String,
        language: Language,
    },
    /// The address, at the start and after Back or a pasted link.
    Open(String),
    /// A control's new value.
    Set(Control, String),
    /// A value on its way: text after a keystroke, or a colour while it is dragged.
    Type(Control, String),
    /// The field that was being typed in has lost the focus.
    Blur,
    Do(Command),
    ShowStatistics(bool),
    ShowMachine(bool),
    ShowWorkshop(bool),
    /// The entry of a store that the pointer or the focus is on.
    PointAt(Option<Pointed>),
    /// Time to move whatever is animated.
    Frame,
    /// Time has passed, and nothing else.
    Tick,
    /// The canvas in its own pixels, and how many of them make a CSS pixel.
    Resize(Size, f64),
    Prefer {
        dark: bool,
        reduced_motion: bool,
    },
    Pointer(Pointer),
    Wheel(Point, f64),
    /// A key that moves the player has come up. With no direction, any or all of them may have.
    Release(Option<Vec2>),
    /// Where a gamepad is pushed, up to a length of about one.
    Stick(Vec2),
    /// The date where the visitor is, at the start and whenever it has changed.
    Today(Date),
    File(File),
    /// From the engine, with the pixels of any pages.
    Report(Ticket, Report, Vec<u8>),
    /// The answer to [`Effect::Decode`].
    Decoded(Result<Pixels>, File),
    /// The answer to [`Effect::Fetch`], whether or not the file came.
    Fetched(Asset),
    /// What the storage holds under a key.
    Loaded(String, Option<String>, Occasion),
    /// Every key in the storage, with what it holds.
    Stored(Vec<(String, String)>),
    /// The answer to [`Effect::KeepWork`], if the storage would not take it.
    WorkRefused(u32),
    /// The answer to [`Effect::Copy`].
    Copied(Command, bool),
    /// The browser refused some other effect.
    Failed(Error),
}

/// Why a saved game was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// Its map has just been opened.
    Opened,
    Asked,
    /// A move could not be stored, because another tab had gone on with the game.
    Overtaken,
}

/// Ties the engine's reports to an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(pub u32);

/// A file that was dropped or chosen. The browser keeps its bytes, by its id.
#[derive(Clone, Debug)]
pub(crate) struct File {
    pub id: u32,
    pub name: String,
    pub size: u64,

    /// `None` if it was dropped or pasted on the page.
    pub chosen_in: Option<Control>,
}

impl File {
    pub fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contact {
    Down,
    Move,
    Up,
    /// Cancelled, or gone from the canvas.
    Lost,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointer {
    pub contact: Contact,
    pub id: i32,
    /// In the canvas's pixels.
    pub at: Point,
    pub is_touch: bool,
}

#[derive(Debug)]
pub(crate) enum Effect {
    /// By the button that asked.
    Copy(Command, String),
    /// For the engine. The browser saves any file that comes of it.
    Order(Ticket, Order, Language),
    Cancel(Ticket),
    Fetch(Asset),
    /// Have the browser decode a picture.
    Decode(File),
    /// Have the browser make a file of the text in the Solve tab's box, under this name.
    OfferText(String, String),
    Load(String, Occasion),
    /// Store a game under a key, or with none, remove it, unless another tab has stored one since.
    Store(String, Option<String>),
    /// Store or remove something, whatever is there.
    Keep(String, Option<String>),
    /// Store a piece of work, by its id and key.
    KeepWork(u32, String, String),
    /// Save text as a file of this name.
    Save(String, String),
    /// Let go of a thumbnail, by its address.
    Release(String),
    /// Remove all but these of the pictures and fonts that the browser has stored.
    KeepOnlyFiles(Vec<String>),
    /// With the link that is to be printed.
    Print(String),
    Sound(Sound),
    OpenPlayersWindow,
    /// Stop answering the players' window, which another tab may take over.
    LeavePlayers,
    /// For the next visit.
    Remember(Language),
    /// Once the page shows it.
    Focus(Target),
    /// Bring the picture into view, and give it the keys.
    FocusPicture,
    ScrollTo(Target),
    ScrollToTop,
    /// Scroll the settings back to their top.
    RewindPanel,
}

/// The effects that wait for the browser.
#[derive(Default)]
pub(super) struct Outbox {
    pub effects: Vec<Effect>,
    pub awaited: Vec<Asset>,
    /// The one that the page is in, and that the engine answers in.
    pub language: Language,
    tickets: u32,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn order(&mut self, order: Order) -> Ticket {
        self.tickets += 1;
        self.push(Effect::Order(Ticket(self.tickets), order, self.language));
        Ticket(self.tickets)
    }

    pub fn cancel(&mut self, ticket: Option<Ticket>) {
        self.effects.extend(ticket.map(Effect::Cancel));
    }

    pub fn need(&mut self, asset: Asset) {
        if !self.awaited.contains(&asset) && !asset.is_at_hand() {
            self.awaited.push(asset);
            self.push(Effect::Fetch(asset));
        }
    }
}
