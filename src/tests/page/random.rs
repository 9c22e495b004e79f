//! A long seeded run of random actions, with the page's rules asserted all the way.

use super::*;
use crate::base::colour::Colour;
use crate::base::rng::Rng;
use crate::make::recipe::{Affects, Kind, Name};
use crate::page::app::markup::{Field, PageControl};
use crate::page::app::{File, WorkCommand};
use crate::picture::draw::Raster;
use crate::picture::inside::Renderer;
use kurbo::Rect;

fn any<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.index(items.len())].clone()
}

/// A control and a value for it, which may well be a wrong one.
fn random_setting(rng: &mut Rng) -> (Control, String) {
    let small: Vec<_> =
        fuzz::VALUES.iter().copied().filter(|value| !["1000000", "100"].contains(value)).collect();
    // The language is a choice of the visitor's, and no edit that Undo would take back.
    let controls = PageControl::ALL
        .iter()
        .filter(|&&control| control != PageControl::Language)
        .map(|control| control.name().into());
    let extras = Vec::from_iter(Field::FIXED.map(Field::name).into_iter().chain(controls));
    let extras = Vec::from_iter(extras.iter().map(String::as_str));
    // No field sets what a link says of the visit.
    let names = Vec::from_iter(
        Name::ALL[2..].iter().copied().filter(|name| name.descriptor().affects != Affects::Visit),
    );
    let (name, value) = match rng.below(4) {
        0 => (any(rng, &extras), any(rng, &["0", "1", "1", "40", "easy", "2,5", "3,9999"])),
        1 => (any(rng, &names).name(), any(rng, &small)),
        2 => (
            any(rng, &["grid", "algorithm", "ends", "solver", "text", "width", "solution"]),
            any(rng, &small),
        ),
        _ => any(
            rng,
            &[
                ("with-hex", "1"),
                ("with-dungeon", "1"),
                ("with-square", "0"),
                ("ends", "cells"),
                ("difficulty", ""),
                ("difficulty", "easy"),
                ("height", "8"),
                ("solver", "a-star"),
                ("algorithm", "prim"),
                ("invert", "1"),
                ("shape-heart", "1"),
                ("shape-heart", "0"),
                ("audience", ""),
                ("weave", "50"),
                ("text", ""),
            ],
        ),
    };
    (control(name), value.into())
}

fn random_message(rng: &mut Rng, pieces: &[u32]) -> Message {
    let at = Point::new(rng.below(360).into(), rng.below(280).into()) - (20.0, 20.0);
    let (control, value) = random_setting(rng);
    match rng.below(46) {
        0 => {
            let kind = any(
                rng,
                &[
                    "maze",
                    "maze",
                    "dungeon",
                    "dungeon&levels=2&locks=1",
                    "compare",
                    "book",
                    "x",
                    "maze&text=迷",
                    "maze&tab=print",
                    "maze&tab=solve",
                    "maze&tab=play",
                    "dungeon&tab=play",
                ],
            );
            Message::Open(format!("kind={kind}&width=11&height=9&count=2"))
        }
        1 => Message::Resize(Size::new(rng.below(400).into(), rng.below(300).into()), 1.0),
        2 => Message::Wheel(at, f64::from(rng.below(30) + 1) / 10.0),
        3 => Message::File(File { id: 0, name: "a.txt".into(), size: 9, chosen_in: None }),
        4..14 => {
            let contact =
                any(rng, &[Contact::Down, Contact::Move, Contact::Move, Contact::Up, Contact::Lost]);
            Message::Pointer(Pointer { contact, id: (rng.below(8) / 7) as i32, at, is_touch: rng.coin() })
        }
        14..22 => match any(rng, Command::BUTTONS).1 {
            Command::Average => Message::ShowStatistics(rng.coin()),
            command => Message::Do(command),
        },
        22 => {
            Message::Do(Command::Download(any(rng, &[Format::Svg, Format::Json, Format::Txt, Format::Pdf])))
        }
        23..26 => Message::Do(key(any(rng, &["w", "a", "s", "d", "q"]), true)),
        26..31 if matches!(control, Control::Field(field) if field.is_typed()) => {
            Message::Type(control, value)
        }
        26..38 => Message::Set(control, value),
        38 => Message::Blur,
        39 => Message::Open(
            any(rng, &["work", "examples", "tab=watch", "tab=play", "tab=print", "tab=solve"]).into(),
        ),
        40 if !pieces.is_empty() => Message::Do(Command::Work(any(rng, WorkCommand::ALL), any(rng, pieces))),
        41 if !pieces.is_empty() => Message::Type(Control::WorkName(any(rng, pieces)), value),
        _ => Message::Frame,
    }
}

#[derive(Default, Debug)]
struct Checked {
    refusals: u32,
    undos: u32,
}

/// One more edit, on a page at rest: either it is refused and changes nothing else, or it can be undone and redone.
fn check_an_edit(visitor: &mut Visitor, rng: &mut Rng, checked: &mut Checked) {
    let (control, value) = random_setting(rng);
    let (address, mut fields) = (visitor.address(), visitor.fields());
    visitor.press("dismiss");
    let earlier_problem = (visitor.shown("#problem"), visitor.problem_place());
    visitor.send(Message::Set(control, value.clone()));
    let problem = (visitor.shown("#problem"), visitor.problem_place());
    if problem != earlier_problem && problem.1 == Target::Control(control).selector() {
        let mut now = visitor.fields();
        for fields in [&mut fields, &mut now] {
            fields.remove(&control.name());
        }
        assert_eq!((visitor.address(), now), (address, fields), "{control:?} = {value}");
        checked.refusals += 1;
    } else if visitor.address() != address {
        let edited = visitor.address();
        visitor.press("undo");
        assert_eq!(visitor.address(), address, "undoing {control:?} = {value}");
        visitor.press("redo");
        assert_eq!(visitor.address(), edited, "redoing {control:?} = {value}");
        checked.undos += 1;
    }
}

#[test]
fn fuzz_random_actions_keep_the_rules_of_the_page() {
    let long_run = std::env::var("VOLUND_FUZZ_CASES")
        .ok()
        .map(|cases| (getrandom::u64().unwrap(), cases.parse().unwrap()));
    let (seed, actions): (u64, u32) = long_run.unwrap_or((1, 20_000));
    // Four visits side by side, so that no core waits for this test.
    std::thread::scope(|scope| {
        for visit in 0..4 {
            scope.spawn(move || act_at_random(seed.wrapping_add(visit), actions / 4));
        }
    });
}

fn act_at_random(seed: u64, actions: u32) {
    println!("seed {seed}");
    let (mut rng, mut visitor) = (Rng::from_number(seed), Visitor::at("width=11&height=9"));
    let (mut checked, mut renderer) = (Checked::default(), Renderer::default());
    for action in 0..actions {
        visitor.now += f64::from(rng.below(200));
        visitor.files = vec![b"## #\n####"[..rng.index(10)].into()];
        visitor.is_full = rng.below(30) == 0;
        let pieces =
            Vec::from_iter(visitor.work.keys().map(|key| key.rsplit('.').next().unwrap().parse().unwrap()));
        visitor.hurry(random_message(&mut rng, &pieces));
        // Often the next action interrupts work that is under way.
        visitor.settle(rng.index(4));
        visitor.assert_caption_agrees_with_phase();
        if let Some(viewer) = visitor.app.content.viewer() {
            let pane = viewer.pane_view(0);
            pane.paint(Rect::new(100.0, 100.0, 132.0, 132.0));
            viewer.draw_cues(0, &pane, &mut Raster::new(8, 8, Colour::WHITE));
            viewer.draw_over_the_inside(&mut Raster::new(8, 8, Colour::WHITE));
            viewer.inside_view().inspect(|view| assert_eq!(renderer.render(view, 12, 8).len(), 96));
        }
        if action % 20 == 0 {
            visitor.send(Message::Blur);
            if !visitor.shown("#gallery").is_empty() {
                visitor.click("#tab-watch");
            }
            visitor.is_full = false;
            check_an_edit(&mut visitor, &mut rng, &mut checked);
            visitor.assert_shows_its_address();
            visitor.downloads.clear();
            assert_eq!(
                recipe(&visitor.address()).kind() == Kind::Book,
                visitor.app.content.viewer().is_none()
            );
        }
    }
    for piece in visitor.work.values() {
        let link = serde_json::from_str::<Value>(piece).unwrap()["link"].as_str().unwrap().to_owned();
        assert!(Recipe::from_link(&link).is_ok(), "{link}");
    }
    assert!(visitor.work.len() > 10);
    assert!(checked.refusals.min(checked.undos) > actions / 200, "{checked:?}");
}
