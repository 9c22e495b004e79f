//! The page's state, driven as a visitor would, with no browser.

use super::*;
use crate::app::view::Property;
use crate::app::{App, Command, Contact, Effect, Message, Pointer};
use crate::colour::Colour;
use crate::draw::Raster;
use crate::recipe::Kind;
use crate::recipe::Name;
use crate::rng::Rng;
use crate::screen::Damage;
use kurbo::{Point, Rect, Size};
use std::collections::HashMap;

struct Visitor {
    app: App,
    now: f64,
    address: String,
    storage: HashMap<String, String>,
    download: Vec<u8>,
}

impl Visitor {
    fn at(link: &str) -> Self {
        let mut visitor = Self {
            app: App::new(1),
            now: 0.0,
            address: String::new(),
            storage: HashMap::new(),
            download: vec![],
        };
        visitor.send(Message::Resize(Size::new(320.0, 240.0), 1.0));
        visitor.send(Message::Open(link.into()));
        visitor
    }

    fn send(&mut self, message: Message) {
        self.app.update(self.now, message);
        self.settle(usize::MAX);
    }

    fn settle(&mut self, slices: usize) {
        (0..slices).take_while(|_| self.app.work()).count();
        for effect in self.app.take_effects() {
            match effect {
                Effect::Address { link, .. } => self.address = link,
                Effect::Store(key, Some(value)) => drop(self.storage.insert(key, value)),
                Effect::Store(key, None) => drop(self.storage.remove(&key)),
                Effect::Load(key) => self
                    .storage
                    .get(&key)
                    .cloned()
                    .into_iter()
                    .for_each(|saved| self.send(Message::Loaded(saved))),
                Effect::Part(bytes) => self.download.extend(bytes),
                _ => {}
            }
        }
    }

    fn set(&mut self, name: &str, value: &str) {
        self.send(Message::Set(name.into(), value.into()));
    }

    fn wait(&mut self, milliseconds: f64) {
        self.now += milliseconds;
        self.send(Message::Frame);
    }

    fn shown(&self, selector: &str) -> String {
        let first = self.app.view().0.into_iter().filter(|entry| entry.0 == selector).find_map(|entry| {
            match entry.1 {
                Property::Text(text)
                | Property::Value(text)
                | Property::Attribute("data-phase", Some(text)) => Some(text),
                _ => None,
            }
        });
        first.unwrap()
    }
}

#[test]
fn the_first_maze_hunts_soon_and_ends_in_about_twenty_seconds_at_any_refresh_rate() {
    for seed in 0..8 {
        let [slow, fast] = [30.0, 144.0].map(|hertz| {
            let (mut visitor, mut first_hunt) = (Visitor::at(&format!("seed={seed}")), f64::MAX);
            while visitor.shown("main") != "done" {
                visitor.wait(1000.0 / hertz);
                first_hunt =
                    if visitor.shown("main") == "hunt" { first_hunt.min(visitor.now) } else { first_hunt };
            }
            assert!(
                first_hunt < 4000.0 && (18_000.0..22_000.0).contains(&visitor.now),
                "{first_hunt} {}",
                visitor.now
            );
            visitor.now
        });
        assert!((slow - fast).abs() < 40.0);
    }
}

#[test]
fn the_slowest_speed_is_one_step_a_second() {
    let mut visitor = Visitor::at("seed=1&walk-limit=2");
    visitor.set("speed", "0");
    (0..105).for_each(|_| visitor.wait(100.0));
    assert_eq!(visitor.shown("[name=position]"), "11");
}

#[test]
fn next_phase_stops_where_the_trace_changes() {
    let trace = text("seed=1", Format::Trace);
    let hunts: Vec<bool> = trace.lines().map(|line| line.contains("hunt")).collect();
    let mut visitor = Visitor::at("seed=1");
    for position in (2..hunts.len()).filter(|&position| hunts[position - 1] != hunts[position - 2]) {
        visitor.send(Message::Do(Command::NextPhase));
        assert_eq!(visitor.shown("[name=position]"), position.to_string());
        assert_eq!(visitor.shown("main"), if hunts[position - 1] { "hunt" } else { "walk" });
    }
}

#[test]
fn a_refused_value_stays_in_its_field_and_is_tried_again() {
    let mut visitor = Visitor::at("seed=1&height=2000&width=3&algorithm=kruskal");
    let before = visitor.address.clone();
    visitor.set("width", "9000");
    assert!(visitor.address == before && visitor.shown("#problem").contains("15,000,000"));
    visitor.set("solution", "1");
    assert!(visitor.shown("[name=width]") == "9000" && visitor.address.contains("width=3&"));
    visitor.set("height", "2");
    assert!(visitor.address.contains("width=9000&height=2&") && visitor.shown("#problem").is_empty());
}

#[test]
fn cancelling_keeps_the_last_maze() {
    let mut visitor = Visitor::at("seed=1&width=3&height=3000");
    let before = visitor.address.clone();
    visitor.app.update(0.0, Message::Set("width".into(), "3000".into()));
    visitor.settle(5);
    assert_ne!(visitor.address, before);
    visitor.send(Message::Do(Command::Cancel));
    assert_eq!(
        (&visitor.address, visitor.app.viewer().unwrap().world().recipe.link()),
        (&before, before.clone())
    );
}

#[test]
fn every_grid_can_be_won_with_eight_keys() {
    for grid in GRIDS {
        let link = format!("grid={grid}&height=12&seed=1&solution=1");
        let (maze, mut visitor) = (json(&link), Visitor::at(&link));
        visitor.send(Message::Do(Command::Explore));
        let centre = |cell: usize| {
            Point::new(maze["cells"][cell][0].as_f64().unwrap(), maze["cells"][cell][1].as_f64().unwrap())
        };
        let route = numbers(&maze["solution"]);
        for pair in route.windows(2) {
            let eighths = ((centre(pair[1]) - centre(pair[0])).angle() / std::f64::consts::FRAC_PI_4)
                .round()
                .rem_euclid(8.0);
            let key = ["d", "c", "s", "z", "a", "q", "w", "e"][eighths as usize];
            visitor.send(Message::Do(Command::for_key(key, false, true).unwrap()));
        }
        assert!(
            visitor.shown("#narration").starts_with(&format!("You won in {} steps", route.len() - 1)),
            "{grid}"
        );
    }
}

#[test]
fn the_saved_game_of_version_1_still_resumes() {
    let fixture: Value = serde_json::from_str(include_str!("../../tests/golden/saved-game.json")).unwrap();
    let field = |name: &str| fixture[name].as_str().unwrap().to_owned();
    let mut visitor = Visitor::at("seed=elsewhere");
    visitor.storage.insert(field("key"), field("value"));
    visitor.send(Message::Open(field("link")));
    assert_eq!(
        [visitor.shown("main"), visitor.shown("#steps"), visitor.shown("[name=fog]")],
        ["explore", &field("steps"), "1"]
    );
    field("keys_to_win")
        .chars()
        .for_each(|key| visitor.send(Message::Do(Command::for_key(&key.to_string(), false, true).unwrap())));
    assert_eq!(visitor.shown("#narration"), field("report"));
}

/// Paints only what the state says has changed, and compares with painting everything.
#[test]
fn mending_the_picture_equals_repainting_it() {
    let links = [
        "scan=rows",
        "algorithm=prim&grid=hex",
        "algorithm=kruskal",
        "algorithm=wilson",
        "algorithm=eller",
        "algorithm=sidewinder",
        "algorithm=backtracker&braid=50&solver=wall-follower",
        "kind=dungeon&width=21&height=15",
        "kind=dungeon&width=21&height=15&algorithm=wilson",
    ];
    for link in links {
        let mut visitor = Visitor::at(&format!("width=12&height=8&{link}&seed=1"));
        visitor.send(Message::Resize(Size::new(500.0, 400.0), 1.0));
        let (mut damage, mut mended) = (Damage::default(), Raster::new(500, 400, Colour::WHITE));
        while visitor.shown("main") != "done" {
            visitor.wait(400.0);
            let display = visitor.app.display;
            let crate::app::Content::Viewer(viewer) = &mut visitor.app.show else { unreachable!() };
            let changes = viewer.take_changes().unwrap().remove(0);
            let scene = viewer.scene(0, &display);
            damage.move_to(scene.frame, scene.view);
            changes
                .map_or(vec![scene.frame], |areas| areas.iter().map(|&area| scene.view.rect(area)).collect())
                .into_iter()
                .for_each(|area| damage.add(area));
            while let Some(area) = damage.pop() {
                for (y, row) in
                    (area.y0 as usize..).zip(scene.paint(area).pixels().chunks(area.width() as usize))
                {
                    mended.pixels_mut()[y * 500 + area.x0 as usize..][..row.len()].copy_from_slice(row);
                }
            }
            let whole = scene.paint(scene.frame);
            assert!(
                mended.pixels().iter().zip(whole.pixels()).all(|(a, b)| a[1].abs_diff(b[1]) < 4),
                "{link}"
            );
        }
    }
}

fn random_message(rng: &mut Rng) -> Message {
    let mut any = |words: &[&str]| words[rng.index(words.len())].to_owned();
    let buttons = "new play step step-back next-phase restart finish zoom-in zoom-out fit explore leave cancel clear-shape \
        blank-shape hunt-more next-page previous-page svg json txt pdf";
    let fields = [
        "speed",
        "position",
        "statistics",
        "fog",
        "paint",
        "has-ends",
        "has-distances",
        "with-hex",
        "with-dungeon",
        "end-cells",
        "hardest",
    ];
    let small: Vec<_> =
        super::fuzz::VALUES.iter().copied().filter(|value| !["1000000", "100"].contains(value)).collect();
    let choices = [
        Message::Do(Command::named(&any(&buttons.split_whitespace().collect::<Vec<_>>())).unwrap()),
        Message::Do(Command::for_key(&any(&["w", "a", "s", "d", "q"]), false, true).unwrap()),
        Message::Set(any(&fields), any(&["0", "1", "1", "40", "easy", "2,5"])),
        Message::Set(
            any(&Name::ALL.iter().skip(2).map(|known| known.name()).collect::<Vec<_>>()),
            any(&small),
        ),
        Message::Set(any(&["grid", "algorithm", "ends", "solver", "text", "width", "solution"]), any(&small)),
        Message::Frame,
    ];
    let at = Point::new(rng.below(360).into(), rng.below(280).into()) - (20.0, 20.0);
    match rng.below(40) {
        0 => Message::Open(format!(
            "kind={}&width=11&height=9&count=2",
            ["maze", "maze", "dungeon", "compare", "book", "x"][rng.index(6)]
        )),
        1 => Message::Resize(Size::new(rng.below(400).into(), rng.below(300).into()), 1.0),
        2 => Message::Wheel(at, f64::from(rng.below(30) + 1) / 10.0),
        3 => Message::File {
            name: "a.txt".into(),
            size: 9,
            bytes: b"## #\n####"[..rng.index(10)].into(),
            may_reopen: true,
        },
        4..14 => {
            let contact =
                [Contact::Down, Contact::Move, Contact::Move, Contact::Up, Contact::Lost][rng.index(5)];
            Message::Pointer(Pointer { contact, id: (rng.below(8) / 7) as i32, at, is_touch: rng.coin() })
        }
        _ => choices[rng.index(choices.len())].clone(),
    }
}

#[test]
fn fuzz_random_actions_leave_the_maze_that_the_link_describes() {
    let long_run = std::env::var("VOLUND_FUZZ_CASES")
        .ok()
        .map(|cases| (getrandom::u64().unwrap(), cases.parse().unwrap()));
    let (seed, actions) = long_run.unwrap_or((1, 20_000));
    println!("seed {seed}");
    let (mut rng, mut visitor) = (Rng::from_number(seed), Visitor::at("width=11&height=9"));
    for action in 0..actions {
        visitor.now += f64::from(rng.below(200));
        visitor.app.update(visitor.now, random_message(&mut rng));
        // Often the next action interrupts work that is under way.
        visitor.settle(rng.index(4));
        visitor.app.view();
        if let Some(viewer) = visitor.app.viewer() {
            let (scene, mut overlay) =
                (viewer.scene(0, &visitor.app.display), Raster::new(8, 8, Colour::WHITE));
            scene.paint(Rect::new(100.0, 100.0, 132.0, 132.0));
            viewer.draw_cues(0, &scene, &visitor.app.display, &mut overlay);
        }
        if action % 50 == 0 {
            visitor.settle(usize::MAX);
            visitor.download.clear();
            visitor.send(Message::Do(Command::Download(Format::Json)));
            assert_eq!(
                String::from_utf8_lossy(&visitor.download),
                text(&visitor.address, Format::Json),
                "action {action}"
            );
            assert_eq!(recipe(&visitor.address).kind() == Kind::Book, visitor.app.viewer().is_none());
        }
    }
}
