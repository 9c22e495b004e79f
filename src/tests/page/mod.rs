//! The page's state, driven as a visitor would, with no browser.

mod adventure;
mod captions;
mod editing;
mod first_person;
mod games;
mod gestures;
mod journey;
mod keeping;
mod keys;
mod machine;
mod mapping;
mod mapping_at_random;
mod markup;
mod opening;
mod paging;
mod photographs;
mod playing;
mod printing;
mod random;
mod running;
mod sharing;
mod solving;
mod tabs;
mod tracing;
mod waiting;
mod work;

use super::*;
use crate::base::keyword::Keyword;
use crate::base::words::Language;
use crate::front::engine::{Engine, OrderTask};
use crate::page::app::markup::{Control, Region, Target};
use crate::page::app::view::{self, Extent, Node};
use crate::page::app::{
    App, Command, Contact, Effect, KeyPress, LastSeenGame, Message, Occasion, Pointer, Tab, Ticket,
};
use crate::page::orders::{self, Report};
use kurbo::{Point, Size};
use std::collections::{BTreeMap, HashMap};

struct Visitor {
    app: App,
    now: f64,
    /// The browser's entries. The last is the address.
    history: Vec<String>,
    /// The games in the storage, and the settings beside them.
    storage: HashMap<String, String>,
    settings: HashMap<String, String>,
    /// My work, and whether the storage takes any more of it.
    work: BTreeMap<String, String>,
    is_full: bool,
    last_seen: LastSeenGame,
    engine: Engine,
    /// The orders under way, each with the bytes that it has made.
    tasks: Vec<(Ticket, OrderTask, Vec<u8>)>,
    /// The bytes of each file that was dropped, by its id.
    files: Vec<Vec<u8>>,
    downloads: Vec<Vec<u8>>,
    clipboard: String,
    /// All that the players' window has been sent.
    players: Vec<String>,
}

fn control(name: &str) -> Control {
    Control::named(name).expect(name)
}

fn key(key: &str, is_exploring: bool) -> Command {
    Command::for_key(KeyPress { key, ..KeyPress::default() }, is_exploring).unwrap()
}

fn unmarked(link: &str) -> String {
    let tabs = Tab::ALL.iter().map(|tab| tab.link());
    let marks = tabs.chain(["begin=1", "end=1"].map(String::from));
    marks.fold(link.into(), |link: String, mark| {
        link.replace(&format!("&{mark}"), "").replace(&format!("&amp;{mark}"), "")
    })
}

fn english(words: impl Into<crate::base::words::Value>) -> String {
    Language::English.say(words)
}

fn words_in(nodes: &[Node]) -> String {
    words_of(nodes, Language::English)
}

fn words_of(nodes: &[Node], language: Language) -> String {
    let words =
        nodes.iter().flat_map(Node::descendants).filter_map(|node| Some(language.say(node.text.clone()?)));
    words.filter(|words| !words.is_empty()).collect::<Vec<_>>().join(" ")
}

fn attribute(node: &Node, name: &str) -> Option<String> {
    node.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| english(value.clone()))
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
            settings: HashMap::new(),
            work: BTreeMap::new(),
            is_full: false,
            last_seen: LastSeenGame::default(),
            engine: Engine::default(),
            tasks: vec![],
            files: vec![],
            downloads: vec![],
            clipboard: String::new(),
            players: Vec::new(),
        };
        visitor.send(Message::Resize(Size::new(320.0, 240.0), 1.0));
        visitor.hurry(Message::Open(link.into()));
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
                    if self.storage.get(&key).is_some_and(|game| self.last_seen.is_behind(&key, game)) =>
                {
                    self.load(key, Occasion::Overtaken)
                }
                Effect::Store(key, Some(game)) => {
                    self.last_seen.note(&key, &game);
                    self.storage.insert(key, game);
                }
                Effect::Keep(key, Some(value)) => drop(self.settings.insert(key, value)),
                Effect::KeepWork(id, ..) if self.is_full => self.hurry(Message::WorkRefused(id)),
                Effect::KeepWork(_, key, piece) => drop(self.work.insert(key, piece)),
                Effect::Keep(key, None) if self.work.remove(&key).is_some() => {}
                Effect::Save(_, text) => self.downloads.push(text.into()),
                Effect::Keep(key, None) if self.settings.remove(&key).is_some() => {}
                Effect::Store(key, None) | Effect::Keep(key, None) => drop(self.storage.remove(&key)),
                Effect::Load(key, occasion) => self.load(key, occasion),
                Effect::Order(ticket, order, language) => {
                    let bytes = order.file().map(|id| self.files[id as usize].clone()).unwrap_or_default();
                    let order = orders::decode(&orders::encode(&order)).unwrap();
                    self.tasks.push((ticket, self.engine.begin(order, bytes, language), Vec::new()));
                }
                Effect::OfferText(name, text) => {
                    let file = self.file(&name, text, Some(control("maze-text")));
                    self.hurry(file);
                    self.perform_effects();
                }
                Effect::Copy(_, text) => self.clipboard = unmarked(&text),
                Effect::Cancel(ticket) => self.tasks.retain(|task| task.0 != ticket),
                _ => {}
            }
        }
    }

    fn load(&mut self, key: String, occasion: Occasion) {
        let game = self.storage.get(&key).cloned();
        game.iter().for_each(|game| self.last_seen.note(&key, game));
        self.hurry(Message::Loaded(key, game, occasion));
        self.perform_effects();
    }

    /// Does one slice of the engine's work, and says whether there was any.
    fn serve(&mut self) -> bool {
        self.perform_effects();
        let Some((ticket, task, bytes)) = self.tasks.first_mut() else { return false };
        let (ticket, report): (_, Report) =
            (*ticket, orders::decode(&orders::encode(&task.advance())).unwrap());
        bytes.extend(task.take_bytes());
        let bytes = if report.progress().is_some() { Vec::new() } else { self.tasks.remove(0).2 };
        if let Report::Table(picture) = &report {
            self.players.push(picture.clone());
        }
        if matches!(report, Report::File { .. }) {
            self.downloads.push(bytes.clone());
        }
        self.hurry(Message::Report(ticket, report, bytes));
        true
    }

    /// Without the marks round it.
    fn address(&self) -> String {
        unmarked(self.history.last().unwrap())
    }

    fn tab(&self) -> String {
        let attributes = view::of(&self.app, Extent::Everything).attributes;
        english(attributes.into_iter().find(|(_, name, _)| *name == "data-tab").unwrap().2.unwrap())
    }

    /// Follows a link of the page.
    fn click(&mut self, selector: &str) {
        self.go(&attribute(&self.find(selector).expect(selector), "href").unwrap()[1..]);
    }

    fn file(&mut self, name: &str, bytes: impl Into<Vec<u8>>, chosen_in: Option<Control>) -> Message {
        let (id, bytes) = (self.files.len() as u32, bytes.into());
        let file = crate::page::app::File { id, name: name.into(), size: bytes.len() as u64, chosen_in };
        self.files.push(bytes);
        Message::File(file)
    }

    fn drop_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        let file = self.file(name, bytes, None);
        self.send(file);
    }

    fn go(&mut self, link: &str) {
        self.history.push(link.into());
        self.send(Message::Open(link.into()));
    }

    fn back(&mut self) {
        self.history.pop();
        self.send(Message::Open(self.history.last().unwrap().clone()));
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

    /// Each region as an element of its own.
    fn page(&self, extent: Extent) -> Vec<Node> {
        let region = |(region, children): (Region, _)| {
            let mut node = Node::default();
            (node.tag, node.attributes, node.children) =
                ("div", vec![("id", region.name().into())], children);
            node
        };
        view::of(&self.app, extent).regions.into_iter().rev().map(region).collect()
    }

    fn find(&self, selector: &str) -> Option<Node> {
        // These are read in every frame, and the whole view costs far more.
        let extent = match selector {
            "#narration" => Extent::Story,
            "[name=position]" | "#workings" => Extent::Progress,
            _ => Extent::Everything,
        };
        self.page(extent)
            .iter()
            .flat_map(Node::descendants)
            .find(|node| node.selector().as_deref() == Some(selector))
            .cloned()
    }

    /// An element's words, a field's value, or the phase. Nothing, of what is not on show.
    fn shown(&self, selector: &str) -> String {
        if selector == "main" {
            let attributes = view::of(&self.app, Extent::Story).attributes;
            return english(
                attributes.into_iter().find(|(_, name, _)| *name == "data-phase").unwrap().2.unwrap(),
            );
        }
        self.find(selector)
            .map(|node| node.value.clone().unwrap_or_else(|| words_of(&[node], self.app.language())))
            .unwrap_or_default()
    }

    fn field(&self, name: &str) -> String {
        self.find(&format!("[name={name}]"))
            .and_then(|node| node.value.clone())
            .unwrap_or_else(|| panic!("{name} is not on show"))
    }

    /// The name of a field or a button that goes by a room's id.
    fn of_room(&self, prefix: &str, number: usize) -> String {
        let rooms = self.app.content.viewer().unwrap().world().level().unwrap().rooms_by_number();
        format!("{prefix}-{}", rooms[number - 1].id.0)
    }

    fn note(&self, number: usize) -> String {
        self.field(&self.of_room("note", number))
    }

    fn set_of_room(&mut self, prefix: &str, number: usize, value: &str) {
        self.set(&self.of_room(prefix, number), value);
    }

    /// Every setting's field, by its name.
    fn fields(&self) -> BTreeMap<String, String> {
        let page = self.page(Extent::Everything);
        let values = page
            .iter()
            .flat_map(Node::descendants)
            .filter_map(|node| attribute(node, "name").zip(node.value.clone()));
        values
            .filter(|(name, _)| {
                !["position", "speed", "fog", "brush", "edit-walls", "slow-hunt", "embed-code", "lang"]
                    .contains(&&**name)
            })
            .collect()
    }

    /// The selector of the control that the problem stands by, or nothing if it is over the picture.
    fn problem_place(&self) -> String {
        let page = self.page(Extent::Everything);
        let control = page
            .iter()
            .flat_map(Node::descendants)
            .find(|node| attribute(node, "aria-describedby").is_some());
        control.and_then(Node::selector).unwrap_or_default()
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
