//! The page's state, driven as a visitor would, with no browser.

mod adventure;
mod captions;
mod editing;
mod games;
mod keys;
mod machine;
mod markup;
mod opening;
mod playing;
mod printing;
mod random;
mod sharing;
mod waiting;

use super::*;
use crate::app::markup::{Control, Target};
use crate::app::view::{self, Extent, Node, Property};
use crate::app::{App, Command, Contact, Effect, KeyPress, Ledger, Message, Occasion, Pointer, Ticket};
use crate::engine::{Engine, Errand};
use crate::orders::{self, Report};
use kurbo::{Point, Size};
use std::collections::{BTreeMap, HashMap};

struct Visitor {
    app: App,
    now: f64,
    /// The browser's entries. The last is the address.
    history: Vec<String>,
    storage: HashMap<String, String>,
    ledger: Ledger,
    engine: Engine,
    /// The orders under way, each with the bytes that it has made.
    errands: Vec<(Ticket, Errand, Vec<u8>)>,
    /// The bytes of the latest file that was dropped.
    file: Vec<u8>,
    downloads: Vec<Vec<u8>>,
    clipboard: String,
}

fn control(name: &str) -> Control {
    Control::named(name).expect(name)
}

fn key(key: &str, is_exploring: bool) -> Command {
    Command::for_key(KeyPress { key, ..KeyPress::default() }, is_exploring).unwrap()
}

fn words_in(nodes: &[Node]) -> String {
    let words = nodes.iter().flat_map(|node| [node.text.clone(), words_in(&node.children)]);
    words.filter(|words| !words.is_empty()).collect::<Vec<_>>().join(" ")
}

impl Visitor {
    /// Before any work is done on the link.
    fn arriving_at(link: &str) -> Self {
        let (storage, history) = (HashMap::new(), vec![link.into()]);
        let mut visitor = Self {
            app: App::new(1),
            now: 0.0,
            history,
            storage,
            ledger: Ledger::default(),
            engine: Engine::default(),
            errands: vec![],
            file: vec![],
            downloads: vec![],
            clipboard: String::new(),
        };
        visitor.send(Message::Resize(Size::new(320.0, 240.0), 1.0));
        visitor.hurry(Message::Open(visitor.address()));
        visitor
    }

    fn at(link: &str) -> Self {
        let mut visitor = Self::arriving_at(link);
        visitor.settle(usize::MAX);
        visitor
    }

    fn finished(link: &str) -> Self {
        let mut visitor = Self::at(link);
        visitor.press("finish");
        visitor
    }

    /// Does not wait for the work that it starts.
    fn hurry(&mut self, message: Message) {
        self.app.update(self.now, message);
    }

    fn send(&mut self, message: Message) {
        self.hurry(message);
        self.settle(usize::MAX);
    }

    fn settle(&mut self, slices: usize) {
        (0..slices).take_while(|_| self.app.work() || self.serve()).count();
        self.hurry(Message::Tick);
        if let Some(change) = self.app.take_address() {
            self.history.truncate(self.history.len() - usize::from(!change.is_new));
            self.history.push(change.link);
        }
        self.perform_effects();
    }

    fn perform_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Store(key, _)
                    if self.storage.get(&key).is_some_and(|game| self.ledger.is_behind(&key, game)) =>
                {
                    self.load(key, Occasion::Overtaken)
                }
                Effect::Store(key, Some(game)) => {
                    self.ledger.note(&key, &game);
                    self.storage.insert(key, game);
                }
                Effect::Store(key, None) | Effect::Discard(key) => drop(self.storage.remove(&key)),
                Effect::Load(key, occasion) => self.load(key, occasion),
                Effect::Order(ticket, order) => {
                    let order = orders::decode(&orders::encode(&order)).unwrap();
                    self.errands.push((ticket, self.engine.begin(order, self.file.clone()), Vec::new()));
                }
                Effect::Copy(_, text) => self.clipboard = text,
                Effect::Cancel(ticket) => self.errands.retain(|errand| errand.0 != ticket),
                _ => {}
            }
        }
    }

    fn load(&mut self, key: String, occasion: Occasion) {
        let game = self.storage.get(&key).cloned();
        game.iter().for_each(|game| self.ledger.note(&key, game));
        self.hurry(Message::Loaded(key, game, occasion));
        self.perform_effects();
    }

    /// Does one slice of the engine's work, and says whether there was any.
    fn serve(&mut self) -> bool {
        self.perform_effects();
        let Some((ticket, errand, bytes)) = self.errands.first_mut() else { return false };
        let (ticket, report): (_, Report) =
            (*ticket, orders::decode(&orders::encode(&errand.advance())).unwrap());
        bytes.extend(errand.take_bytes());
        let bytes = if report.progress().is_some() { Vec::new() } else { self.errands.remove(0).2 };
        if matches!(report, Report::File { .. }) {
            self.downloads.push(bytes.clone());
        }
        self.hurry(Message::Report(ticket, report, bytes));
        true
    }

    fn address(&self) -> String {
        self.history.last().unwrap().clone()
    }

    fn go(&mut self, link: &str) {
        self.history.push(link.into());
        self.send(Message::Open(link.into()));
    }

    fn back(&mut self) {
        self.history.pop();
        self.send(Message::Open(self.address()));
    }

    fn set(&mut self, name: &str, value: &str) {
        self.send(Message::Set(control(name), value.into()));
    }

    /// The field's text after each keystroke, with time for every one to apply.
    fn type_slowly(&mut self, name: &str, texts: &[&str]) {
        for text in texts {
            self.send(Message::Type(control(name), text.to_string()));
            self.wait(900.0);
        }
    }

    fn press(&mut self, button: &str) {
        self.send(Message::Do(Command::named(button).expect(button)));
    }

    fn wait(&mut self, milliseconds: f64) {
        self.now += milliseconds;
        self.send(Message::Frame);
    }

    /// Through places in the picture, in cells.
    fn drag(&mut self, places: &[(f64, f64)]) {
        let view = self.app.content.viewer().unwrap().pane_view(0).view;
        let contacts = std::iter::once(Contact::Down).chain(std::iter::repeat(Contact::Move));
        for (contact, &place) in contacts.zip(places).chain([(Contact::Up, places.last().unwrap())]) {
            self.send(Message::Pointer(Pointer {
                contact,
                id: 1,
                at: view.point(place.into()),
                is_touch: false,
            }));
        }
    }

    fn properties(&self, selector: &str) -> Vec<Property> {
        // These are read in every frame, and the whole view costs far more.
        let extent = match selector {
            "main" | "#narration" => Extent::Story,
            "[name=position]" | "#workings" => Extent::Progress,
            _ => Extent::Everything,
        };
        let all = view::of(&self.app, extent).0.into_iter();
        all.filter(|(target, _)| target.selector() == selector).map(|(_, property)| property).collect()
    }

    /// An element's words, a field's value, or the phase.
    fn shown(&self, selector: &str) -> String {
        let properties = self.properties(selector);
        let text = properties.iter().rev().find_map(|property| match property {
            Property::Text(text) | Property::Value(text) | Property::Problem { text, .. } => {
                Some(text.clone())
            }
            Property::Attribute("data-phase", text) => text.clone(),
            Property::Children(nodes) => Some(words_in(nodes)),
            _ => None,
        });
        text.expect(selector)
    }

    fn field(&self, name: &str) -> String {
        self.shown(&format!("[name={name}]"))
    }

    /// Every setting's field, by its name.
    fn fields(&self) -> BTreeMap<String, String> {
        let value = |(target, property)| match (target, property) {
            (Target::Control(control), Property::Value(value)) => Some((control.name(), value)),
            _ => None,
        };
        let values = view::of(&self.app, Extent::Everything).0.into_iter().filter_map(value);
        values
            .filter(|(name, _)| {
                !["position", "speed", "fog", "paint", "edit-walls", "embed-code", "lang"].contains(&&**name)
            })
            .collect()
    }

    /// The selector of the control that the problem stands by, or nothing if it is over the picture.
    fn problem_place(&self) -> String {
        let [Property::Problem { beside, .. }] = &self.properties("#problem")[..] else { unreachable!() };
        beside.map(Target::selector).unwrap_or_default()
    }

    /// What the files would hold is what the address describes. They are of the finished result, whatever moment it names.
    fn assert_shows_its_address(&mut self) {
        self.press("json");
        let address = self.address();
        let is_moment = |pair: &str| ["step=", "speed=", "embed="].iter().any(|name| pair.starts_with(name));
        let link = Vec::from_iter(address.split('&').filter(|pair| !is_moment(pair))).join("&");
        assert_eq!(String::from_utf8(self.downloads.pop().unwrap()).unwrap(), text(&link, Format::Json));
    }
}
