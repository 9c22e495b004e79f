//! Equal things are equal, and a link that is cut or too long says so.

use super::*;
use crate::model::grid::Topology;
use crate::model::maze::{Drawn, Layout};

#[test]
fn notes_come_back_with_their_map_however_its_settings_are_spelt() {
    for (settings, name, away, back) in [
        ("", "room-max", "7", "11"),
        ("", "algorithm", "wilson", "prim"),
        ("&difficulty=easy", "difficulty", "hard", "easy"),
    ] {
        let mut visitor = Visitor::finished(&format!("kind=dungeon&preset=adventure&seed=oak{settings}"));
        visitor.set_of_room("note", 1, "Mine");
        visitor.set(name, away);
        visitor.press("finish");
        let is_in_a_room = text(&visitor.address(), Format::Md).contains("Mine");
        assert_ne!(is_in_a_room, visitor.shown("#waiting").contains("Mine"), "{name}");
        visitor.set(name, back);
        visitor.press("finish");
        assert_eq!(visitor.note(1), "Mine", "{name}");
        assert!(text(&visitor.address(), Format::Md).contains("Mine"));
    }
}

#[test]
fn any_list_or_box_put_back_gives_the_same_result() {
    for link in [
        "v=2&seed=1&width=9&height=7",
        "v=2&seed=1&audience=teens",
        "kind=dungeon&seed=1&width=31&height=21&preset=adventure",
        "kind=book&seed=1&audience=ages-4-6&count=3",
        "v=2&kind=book&seed=1&count=2",
    ] {
        let specs = |visitor: &Visitor| {
            let recipe = recipe(&visitor.address());
            let puzzles = recipe.book_spec().map(|_| {
                json(&visitor.address())["puzzles"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|puzzle| puzzle["difficulty"].clone())
                    .collect::<Vec<_>>()
            });
            (puzzles.is_none().then(|| (recipe.maps(), recipe.marks.clone())), puzzles, recipe.print)
        };
        let first = Visitor::at(link);
        let (expected, panel) = (specs(&first), first.find("#panel").unwrap());
        for node in panel.descendants().filter(|node| {
            node.tag == "select" || matches!(attribute(node, "type").as_deref(), Some("checkbox" | "radio"))
        }) {
            let (name, value) = (attribute(node, "name").unwrap(), node.value.clone().unwrap());
            // With nothing to hide, ticking Reveal picks a shape; a grade, a solver or a solution brings ends; and an audience brings its own.
            if name.starts_with("shape-")
                || [
                    "lang",
                    "brush",
                    "edit-walls",
                    "reveal",
                    "solver",
                    "solution",
                    "answer",
                    "audience",
                    "easiest",
                    "difficulty",
                ]
                .contains(&&*name)
            {
                continue;
            }
            if attribute(node, "value").as_ref() == Some(&value) {
                continue;
            }
            let others = node
                .children
                .iter()
                .filter_map(|option| attribute(option, "value"))
                .chain(attribute(node, "value"))
                .chain(["0", "1"].map(String::from));
            let mut visitor = Visitor::at(link);
            visitor.set(&name, &others.into_iter().find(|other| *other != value).unwrap());
            visitor.set(&name, &value);
            assert_eq!(specs(&visitor), expected, "{link}: {name}");
        }
    }
}

#[test]
fn a_saved_game_reopens_with_its_notes_colours_mud_and_view() {
    for link in [
        "kind=dungeon&preset=adventure&seed=oak&notes=1%3A+Mine&colours=night&view=players",
        "seed=oak&ends=corners&mud=20&colours=hedge&title=Mine",
    ] {
        let mut player = Visitor::finished(link);
        player.press("explore");
        ["w", "a", "s", "d"].iter().for_each(|way| player.send(Message::Do(key(way, true))));
        player.set("wall-colour", "#102030");
        let mut visitor = Visitor::at("seed=other");
        visitor.send(Message::Stored(
            player.storage.clone().into_iter().chain(player.settings.clone()).collect(),
        ));
        visitor.storage = player.storage.clone();
        visitor.press("continue-0");
        assert_eq!((visitor.address(), visitor.shown("#steps")), (player.address(), player.shown("#steps")));
    }
}

#[test]
fn playing_on_from_a_bare_link_keeps_the_notes_and_an_edit_removes_them() {
    let mut visitor = Visitor::finished("kind=dungeon&preset=adventure&seed=oak&hook=Mine");
    let walk = |visitor: &mut Visitor| {
        ["w", "a", "s", "d"].iter().for_each(|way| visitor.send(Message::Do(key(way, true))))
    };
    let has_hook =
        |visitor: &Visitor| visitor.settings.values().any(|settings| settings.contains("hook=Mine"));
    visitor.press("explore");
    walk(&mut visitor);
    visitor.go("seed=other");
    visitor.go("kind=dungeon&preset=adventure&seed=oak");
    walk(&mut visitor);
    visitor.set("colours", "night");
    assert!(has_hook(&visitor));
    visitor.go("kind=dungeon&preset=adventure&seed=oak&hook=Mine");
    visitor.set("hook", "");
    assert!(!has_hook(&visitor));
}

#[test]
fn a_saved_game_is_found_by_a_link_that_spells_its_map_otherwise() {
    let mut visitor = Visitor::finished("kind=dungeon&seed=oak&room-max=11&scan=columns");
    visitor.press("explore");
    ["w", "a", "s", "d"].iter().for_each(|way| visitor.send(Message::Do(key(way, true))));
    let steps = visitor.shown("#steps");
    visitor.go("seed=other");
    visitor.go("v=2&kind=dungeon&seed=oak&tab=play");
    assert!(steps != "0 steps" && visitor.shown("#steps") == steps && visitor.storage.len() == 1);
}

#[test]
fn a_link_of_the_page_that_is_cut_anywhere_says_so() {
    let mut visitor = Visitor::at("width=16&height=12&solution=1");
    let whole = visitor.history.last().unwrap().clone();
    assert!(whole.starts_with("v=2&"));
    assert_eq!(recipe(&whole).warnings().count(), 0);
    // The version alone is a link too.
    for length in "v=2&".len()..whole.len() {
        visitor.go(&whole[..length]);
        assert!(visitor.shown("#problem").contains("cut off"), "{}", &whole[..length]);
        assert_eq!(visitor.history.last(), Some(&whole));
    }
    visitor.go(&format!("{}&colours=night", whole.replace("width=16", "width=160")));
    assert_eq!(
        [visitor.shown("#problem"), visitor.field("width"), visitor.field("colours")],
        ["", "160", "night"]
    );
}

#[test]
fn a_released_link_keeps_its_version_until_something_new_is_made() {
    let mut visitor = Visitor::at("seed=oak&text=Hi&solution=1");
    assert!(visitor.address().starts_with("v=1&"));
    let fields = visitor.fields();
    visitor.press("new");
    visitor.set("seed", "oak");
    assert_eq!((&visitor.address()[..4], visitor.fields()), ("v=2&", fields));
}

#[test]
fn a_maze_too_large_for_an_address_says_so_and_stays_in_its_tab() {
    let (mut layout, mut rng) =
        (Layout::empty(2000, 2000, Drawn::Lines), crate::base::rng::Rng::from_number(1));
    let square = layout.square;
    for cell in (0..2000).flat_map(|row| square.row(row)) {
        layout.cells.insert(cell);
        (1..3)
            .filter(|&side| square.holds(square.across(cell, side)) && rng.coin())
            .for_each(|side| layout.passages.insert(square.edge(cell, side)));
    }
    let mut visitor = Visitor::at(&format!("seed=1&layout={}", layout.encode()));
    let address = visitor.address();
    assert!(address.len() < 100 && visitor.shown("#warnings").contains("too large for a link"));
    visitor.press("copy-link");
    assert!(visitor.clipboard.is_empty() && visitor.shown("#problem").contains("too large for a link"));
    visitor.go("kind=dungeon");
    visitor.back();
    assert_eq!(visitor.app.content.recipe().unwrap().map.width, 2000);
    assert!(Visitor::at(&address).shown("#problem").contains("Open its file again"));
}

#[test]
fn the_page_says_what_a_link_asked_for_and_did_not_get() {
    assert_eq!(
        Visitor::at("seed=1&algorithm=prim&scan=columns").shown("#notice"),
        "Scan has no effect without algorithm=hunt-and-kill."
    );
    let visitor = Visitor::finished("seed=1&shape=heart&reveal=1&ends=corners");
    assert!(
        visitor.shown("#warnings").contains("only between its own ends")
            && !visitor.shown("#narration").contains("picture")
    );
}
