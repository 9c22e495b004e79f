//! Runs of random edits to a dungeon, after each of which all that it says of itself must be true.

use super::*;
use crate::base::rng::Rng;
use crate::page::app::MapTool;
use crate::tests::designs::oracle;
use kurbo::Rect;

const STARTS: [&str; 4] = [
    "v=2&kind=dungeon&preset=adventure&width=33&height=25",
    "v=2&kind=dungeon&preset=adventure&width=41&height=21&levels=3&corridor-width=1&locks=3&secrets=30",
    "kind=dungeon&width=27&height=21",
    "kind=dungeon&preset=adventure&width=25&height=25&levels=1&caves=50&hook=Typed-0&style=stone",
];

/// Presses a button, sets a field or uses a tool. Gives any words that it typed.
fn act(visitor: &mut Visitor, rng: &mut Rng, turn: usize) -> Option<String> {
    let level = json(&visitor.address());
    let anywhere = |rng: &mut Rng| (rng.index(number(&level["width"])), rng.index(number(&level["height"])));
    let items = ["doors", "keys", "stairs", "props"]
        .into_iter()
        .flat_map(|field| level[field].as_array().unwrap().clone());
    let things = Vec::from_iter(items.map(|item| (number(&item["at"][0]), number(&item["at"][1]))));
    let from =
        if rng.below(3) == 0 && !things.is_empty() { things[rng.index(things.len())] } else { anywhere(rng) };
    let near = |rng: &mut Rng| {
        ((from.0 + rng.index(9)).saturating_sub(4), (from.1 + rng.index(9)).saturating_sub(4))
    };
    let page = visitor.page(Extent::Everything);
    let named = |name: &str, prefixes: &[&str]| {
        let names = page.iter().flat_map(Node::descendants).filter_map(|node| attribute(node, name));
        Vec::from_iter(names.filter(|name| prefixes.iter().any(|prefix| name.starts_with(prefix))))
    };
    match rng.below(20) {
        0..6 => visitor.draw("select", 0, &[from, near(rng), near(rng)]),
        6..12 => {
            let path = [from, near(rng), near(rng)];
            visitor.draw(MapTool::ALL[rng.index(9)].name(), rng.index(5), &path[..1 + rng.index(3)])
        }
        12..15 => {
            let mut buttons = named("data-do", &["map-"]);
            buttons.retain(|name| {
                !name.contains("done")
                    && !name.contains("discard")
                    && (!name.contains("blank") || rng.below(4) == 0)
            });
            visitor.press(&rng.take(&mut buttons)?);
        }
        15..17 => {
            let mut fields = named(
                "name",
                &["map-kind", "map-key", "map-shape", "map-lock", "map-width", "map-row", "map-number"],
            );
            visitor.set(&rng.take(&mut fields)?, &rng.below(6).to_string());
        }
        17 => {
            let (name, value) =
                [("level", "2"), ("level", ""), ("theme", "mine"), ("levels", "2"), ("height", "27")]
                    [rng.index(5)];
            visitor.set(name, value);
        }
        _ => {
            let field = rng.take(&mut named("name", &["label-", "detail-"]))?;
            let words = format!("{} Typed-{turn}", visitor.field(&field));
            visitor.set(&field, &words);
            return Some(format!("Typed-{turn}"));
        }
    }
    None
}

fn pixels(visitor: &Visitor) -> Vec<[u8; 4]> {
    let pane = visitor.app.content.viewer().unwrap().pane_view(0);
    pane.paint(pane.frame).pixels().to_vec()
}

/// The page paints only the areas that it is told of, so no pixel may have changed outside them.
fn assert_repaints_all_that_changed(visitor: &mut Visitor, before: &[[u8; 4]]) {
    let viewer = visitor.app.content.viewer_mut().unwrap();
    let Some(Some(areas)) = viewer.take_changes().unwrap().pop() else { return };
    let pane = viewer.pane_view(0);
    let (areas, width): (Vec<Rect>, _) =
        (areas.into_iter().map(|area| pane.view.rect(area)).collect(), pane.frame.width() as usize);
    for (index, _) in pixels(visitor).iter().zip(before).enumerate().filter(|(_, (now, was))| now != was) {
        assert!(
            areas
                .iter()
                .any(|area| area.contains(Point::new((index % width) as f64, (index / width) as f64))),
            "{index} {areas:?}"
        );
    }
}

fn run(seed: u64) {
    let (mut rng, mut typed) = (Rng::from_number(seed), Vec::new());
    let mut visitor = Visitor::drawing(&format!("{}&seed={seed}", STARTS[seed as usize % STARTS.len()]));
    visitor.send(Message::Resize(Size::new(420.0, 320.0), 1.0));
    let mut states = vec![visitor.address()];
    for turn in 1..=30 {
        visitor.app.content.viewer_mut().unwrap().take_changes();
        let before = pixels(&visitor);
        typed.extend(act(&mut visitor, &mut rng, turn).filter(|_| visitor.shown("#problem").is_empty()));
        assert_repaints_all_that_changed(&mut visitor, &before);
        let link = visitor.address();
        let notebook = recipe(&link).notes.notebook.clone();
        for words in &typed {
            assert!(
                notebook.entries().iter().any(|entry| entry.is_typed && entry.text.contains(words)),
                "{seed}: {words} was lost"
            );
        }
        if states.last() != Some(&link) {
            if link.contains("&map=") && turn % 3 == 0 {
                oracle::assert_true(&link);
            }
            states.push(link);
        }
    }
    visitor.press("project");
    let mut other = Visitor::at("seed=1");
    other.drop_file("mine.volund", visitor.downloads.pop().unwrap());
    assert_eq!(other.address(), visitor.address());
    other.press("explore");
    if other.shown("main") == "explore" {
        other.walk_the_solution();
    }
    assert_eq!(
        other.shown("main") == "won",
        world(&visitor.address()).document.dungeon().unwrap().dungeon.ends.is_some()
    );
    // Undo takes back a refused value first.
    for state in states.iter().rev().skip(1) {
        let last = visitor.address();
        (0..2)
            .take_while(|_| {
                visitor.address() == last && {
                    visitor.press("undo");
                    true
                }
            })
            .count();
        assert_eq!(&visitor.address(), state, "{seed}");
    }
}

#[test]
fn fuzz_the_exports_the_facts_and_the_check_stay_true_and_undo_restores_each_state() {
    // `./dev fuzz` asks for many more cases than this takes.
    let runs = std::env::var("VOLUND_FUZZ_CASES").map_or(24, |cases| cases.parse::<u64>().unwrap() / 500);
    (0..runs).for_each(run);
}
