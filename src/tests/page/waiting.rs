//! Nothing is dropped while a build is under way, and nothing is lost by looking away.

use super::*;

const SLOW: &str = "seed=1&width=700&height=700";

#[test]
fn a_press_during_a_build_is_meant_for_its_result() {
    let cases: [(&[&str], &str, &str); 6] = [
        (&["finish"], "done", "490001"),
        (&["play"], "walk", "0"),
        (&["step", "step"], "walk", "2"),
        (&["step", "finish"], "done", "490001"),
        (&["finish", "step-back"], "hunt walk", "490000"),
        (&["explore"], "explore", "490001"),
    ];
    for (buttons, phases, position) in cases {
        let mut replacing = Visitor::at("seed=other");
        replacing.hurry(Message::Open(SLOW.into()));
        for mut visitor in [Visitor::arriving_at(SLOW), replacing] {
            visitor.settle(3);
            buttons.iter().for_each(|button| visitor.hurry(Message::Do(Command::named(button).unwrap())));
            visitor.settle(usize::MAX);
            visitor.wait(500.0);
            assert!(phases.contains(&visitor.shown("main")), "{buttons:?}");
            assert_eq!(
                visitor.app.content.viewer().unwrap().leader().position().to_string(),
                position,
                "{buttons:?}"
            );
        }
    }
}

#[test]
fn every_file_that_was_asked_for_arrives() {
    let mut visitor = Visitor::arriving_at(SLOW);
    visitor.hurry(Message::Do(Command::Download(Format::Txt)));
    visitor.hurry(Message::Do(Command::Download(Format::Stats)));
    visitor.settle(usize::MAX);
    assert!(visitor.downloads == [Format::Txt, Format::Stats].map(|format| text(SLOW, format).into_bytes()));
}

#[test]
fn cancelling_keeps_the_last_maze() {
    let mut visitor = Visitor::at("seed=1&width=3&height=3000");
    let before = visitor.address();
    visitor.hurry(Message::Set(control("width"), "3000".into()));
    visitor.settle(5);
    assert_ne!(visitor.address(), before);
    visitor.press("cancel");
    assert_eq!(visitor.address(), before);
    visitor.assert_shows_its_address();
}

#[test]
fn a_finished_picture_stays_finished_unless_there_is_something_new_to_watch() {
    let cases = [
        ("kind=dungeon", "loops", "30", "done"),
        ("kind=dungeon", "algorithm", "kruskal", "done"),
        ("kind=dungeon", "seed", "2", "done"),
        ("kind=maze", "width", "12", "done"),
        ("kind=maze", "grid", "hex", "done"),
        ("kind=maze", "algorithm", "prim", "grow"),
    ];
    for (link, name, value, phase) in cases {
        let mut visitor = Visitor::finished(link);
        visitor.set(name, value);
        assert_eq!(visitor.shown("main"), phase, "{name}");
        visitor.press("finish");
        visitor.press("new");
        assert_ne!(visitor.shown("main"), "done");
        visitor.set("height", "13");
        assert_ne!(visitor.shown("main"), "done");
    }
}

#[test]
fn each_tab_is_found_as_it_was_left() {
    let mut visitor = Visitor::at("kind=book&seed=1");
    (0..3).for_each(|_| visitor.press("next-page"));
    let page = visitor.shown("#narration");
    assert!(page.starts_with("Page 6 of 16"));
    let puzzle = json("kind=book&seed=1")["puzzles"][5]["link"].as_str().unwrap().to_owned();
    let puzzle = puzzle + "&tab=watch";
    visitor.go(&puzzle);
    visitor.set("position", "9");
    visitor.back();
    assert_eq!(visitor.shown("#narration"), page);
    visitor.go(&puzzle);
    visitor.wait(500.0);
    assert_eq!(visitor.field("position"), "9");
}

#[test]
fn only_a_new_map_gets_an_entry_in_the_history() {
    let mut visitor = Visitor::at("seed=1");
    visitor.set("solution", "1");
    visitor.set("text", "迷");
    assert_eq!(visitor.history.len(), 1);
    visitor.type_slowly("width", &["1", "12"]);
    visitor.set("difficulty", "easy");
    assert_eq!(visitor.history.len(), 3);
}

#[test]
fn a_tab_that_is_left_during_its_build_keeps_its_edits_and_its_download() {
    let mut visitor = Visitor::at("seed=1");
    for (name, value) in [("width", "600"), ("height", "500"), ("has-ends", "1")] {
        visitor.hurry(Message::Set(control(name), value.into()));
    }
    visitor.hurry(Message::Do(Command::Download(Format::Stats)));
    visitor.go("kind=dungeon&seed=1");
    let link = recipe("seed=1&width=600&height=500&ends=across").link();
    assert_eq!(
        attribute(&visitor.find("#tab-watch").unwrap(), "href").map(|link| unmarked(&link)),
        Some(format!("#{link}"))
    );
    assert_eq!(visitor.downloads, [text(&link, Format::Stats).into_bytes()]);
}

#[test]
fn the_brush_stays_in_its_own_tab() {
    let mut visitor = Visitor::at("seed=1&tab=print");
    visitor.set("brush", "1");
    visitor.go("kind=compare&seed=1");
    assert_eq!(visitor.shown("main"), "walk");
    visitor.back();
    assert_eq!(visitor.field("brush"), "0");
}

#[test]
fn new_ends_begin_a_search_that_was_under_way_again() {
    let mut visitor = Visitor::at("seed=oak&width=8&height=6&ends=centre&solver=breadth-first");
    visitor.set("position", "58");
    visitor.set("ends", "corners");
    assert_eq!([visitor.shown("main"), visitor.field("position")], ["search", "49"]);
}

#[test]
fn the_engine_reports_its_progress_and_can_be_cancelled() {
    for order in
        [Message::Do(Command::Download(Format::Json)), Message::Open("kind=book&count=500&seed=1".into())]
    {
        let mut visitor = Visitor::finished(SLOW);
        let address = visitor.address();
        visitor.hurry(order);
        visitor.now += 200.0;
        visitor.settle(20);
        assert!(
            ["Carving", "Making puzzles"].contains(&&*visitor.shown("#doing")),
            "{}",
            visitor.shown("#doing")
        );
        visitor.hurry(Message::Do(Command::Cancel));
        visitor.settle(0);
        assert!(visitor.tasks.is_empty() && visitor.downloads.is_empty() && visitor.address() == address);
    }
}

#[test]
fn a_file_is_of_the_maze_that_it_was_asked_for() {
    let mut visitor = Visitor::arriving_at(SLOW);
    visitor.hurry(Message::Do(Command::Download(Format::Stats)));
    visitor.press("new");
    assert_eq!(visitor.downloads, [text(SLOW, Format::Stats).into_bytes()]);
}

#[test]
fn cancelling_in_another_tab_leaves_no_field_ahead_of_the_picture() {
    let mut visitor = Visitor::at("seed=1");
    visitor.hurry(Message::Set(control("width"), "3000".into()));
    visitor.hurry(Message::Open("kind=dungeon&seed=1".into()));
    visitor.press("cancel");
    assert_eq!(visitor.field("width"), "30");
}
