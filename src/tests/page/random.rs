//! A long seeded run of random actions, with the page's rules asserted all the way.

use super::*;
use crate::app::File;
use crate::app::markup::Extra;
use crate::colour::Colour;
use crate::draw::Raster;
use crate::recipe::{Kind, Name};
use crate::rng::Rng;
use kurbo::Rect;

fn any<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.index(items.len())].clone()
}

/// A control and a value for it, which may well be a wrong one.
fn random_setting(rng: &mut Rng) -> (Control, String) {
    let small: Vec<_> =
        fuzz::VALUES.iter().copied().filter(|value| !["1000000", "100"].contains(value)).collect();
    // The language is a choice of the visitor's, and no edit that Undo would take back.
    let extras = Vec::from_iter(Extra::ALL.iter().copied().filter(|&extra| extra != Extra::Language));
    let names = Vec::from_iter(Name::ALL[2..].iter().copied().filter(|&name| name != Name::Lang));
    let (name, value) = match rng.below(4) {
        0 => (any(rng, &extras).name(), any(rng, &["0", "1", "1", "40", "easy", "2,5", "3,9999"])),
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

fn random_message(rng: &mut Rng) -> Message {
    let at = Point::new(rng.below(360).into(), rng.below(280).into()) - (20.0, 20.0);
    let (control, value) = random_setting(rng);
    match rng.below(44) {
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
                ],
            );
            Message::Open(format!("kind={kind}&width=11&height=9&count=2"))
        }
        1 => Message::Resize(Size::new(rng.below(400).into(), rng.below(300).into()), 1.0),
        2 => Message::Wheel(at, f64::from(rng.below(30) + 1) / 10.0),
        3 => Message::File(File { name: "a.txt".into(), size: 9, chosen_in: None }),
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
        26..31 if control.is_typed() => Message::Type(control, value),
        26..38 => Message::Set(control, value),
        38 => Message::Blur,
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
    let (seed, actions) = long_run.unwrap_or((1, 20_000));
    println!("seed {seed}");
    let (mut rng, mut visitor) = (Rng::from_number(seed), Visitor::at("width=11&height=9"));
    let mut checked = Checked::default();
    for action in 0..actions {
        visitor.now += f64::from(rng.below(200));
        visitor.file = b"## #\n####"[..rng.index(10)].into();
        visitor.hurry(random_message(&mut rng));
        // Often the next action interrupts work that is under way.
        visitor.settle(rng.index(4));
        visitor.assert_caption_agrees_with_phase();
        if let Some(viewer) = visitor.app.content.viewer() {
            let pane = viewer.pane_view(0);
            pane.paint(Rect::new(100.0, 100.0, 132.0, 132.0));
            viewer.draw_cues(0, &pane, &mut Raster::new(8, 8, Colour::WHITE));
        }
        if action % 20 == 0 {
            visitor.send(Message::Blur);
            check_an_edit(&mut visitor, &mut rng, &mut checked);
            visitor.assert_shows_its_address();
            visitor.downloads.clear();
            assert_eq!(
                recipe(&visitor.address()).kind() == Kind::Book,
                visitor.app.content.viewer().is_none()
            );
        }
    }
    assert!(checked.refusals.min(checked.undos) > actions / 200, "{checked:?}");
}
