//! Each link opens in the tab that suits it, each tab keeps its own maze, and a maze can be carried between them.

use super::*;

fn passages(visitor: &Visitor) -> Value {
    json(&visitor.address())["passages"].clone()
}

#[test]
fn a_released_link_opens_in_the_tab_that_suits_it_and_stays_there_on_a_reload() {
    for (link, tab) in [
        ("", "watch"),
        ("seed=1&algorithm=prim&solution=1", "watch"),
        ("seed=1&text=A&step=5", "watch"),
        ("seed=1&shape=fish&solver=a-star", "watch"),
        ("seed=1&audience=ages-4-6&embed=1", "watch"),
        ("seed=1&audience=ages-4-6", "print"),
        ("seed=1&text=A", "print"),
        ("seed=1&paper=letter", "print"),
        ("seed=1&edits=AQE", "solve"),
        ("seed=1&check=1&text=A", "solve"),
        ("kind=compare&seed=1&width=5&height=5", "compare"),
        ("kind=book&seed=1&count=1", "book"),
        ("kind=dungeon&seed=1", "dungeon"),
        ("kind=dungeon&seed=1&tab=print", "dungeon"),
        ("kind=dungeon&seed=1&tab=play", "play"),
    ] {
        let visitor = Visitor::at(link);
        assert_eq!([visitor.tab(), visitor.shown("#problem")], [tab, ""], "{link}");
        assert_eq!(Visitor::at(visitor.history.last().unwrap()).tab(), tab, "{link}");
    }
    assert_eq!(recipe("seed=1&tab=print").warnings().count(), 0);
}

#[test]
fn each_tab_begins_with_something_of_its_own_and_keeps_it() {
    let mut visitor = Visitor::at("");
    let visit = |visitor: &mut Visitor, tab: Tab| {
        visitor.click(&format!("#tab-{}", tab.name()));
        assert_eq!([visitor.tab(), visitor.shown("#problem")], [tab.name(), ""]);
        assert_eq!(visitor.shown("main") == "explore", tab == Tab::Play);
        visitor.address()
    };
    let first = Tab::SHOWN.map(|tab| visit(&mut visitor, tab));
    assert_eq!(Tab::SHOWN.map(|tab| visit(&mut visitor, tab)), first);
    assert!(visitor.work.is_empty() && visitor.storage.is_empty());
}

#[test]
fn a_maze_is_carried_from_any_tab_to_any_other_and_back_returns() {
    let buttons = [("watch", "to-watch"), ("play", "explore"), ("print", "to-print"), ("solve", "to-solve")];
    for (from, _) in buttons {
        for (to, button) in buttons.into_iter().filter(|&(to, _)| to != from) {
            let mut visitor = Visitor::at(&format!("v=2&seed=1&shape=fish&grid=hex&tab={from}"));
            let maze = passages(&visitor);
            assert!(visitor.find(&format!("[data-do={button}]")).is_some(), "{from} has no {button}");
            visitor.press(button);
            assert_eq!((visitor.tab(), passages(&visitor)), (to.into(), maze.clone()));
            assert_eq!(
                [visitor.shown("main") == "explore", visitor.shown("main") == "walk"],
                [to == "play", to == "watch"]
            );
            visitor.back();
            assert_eq!((visitor.tab(), passages(&visitor)), (from.into(), maze));
        }
    }
}

#[test]
fn a_comparison_gives_its_left_maze_and_a_book_takes_a_maze_s_look() {
    let mut visitor = Visitor::at("kind=compare&seed=1&width=9&height=8&algorithm=prim&colours=hedge");
    visitor.press("to-print");
    assert_eq!(passages(&visitor), json("seed=1&width=9&height=8&algorithm=prim")["passages"]);
    visitor.press("to-book");
    assert_eq!([visitor.tab(), visitor.field("colours"), visitor.shown("#problem")], ["book", "hedge", ""]);
}

#[test]
fn compare_two_puts_the_maze_on_the_left() {
    let mut visitor = Visitor::at("seed=1&algorithm=wilson");
    let maze = passages(&visitor);
    visitor.go(&attribute(&visitor.find("#method").unwrap().children[1], "href").unwrap()[1..]);
    assert_eq!((visitor.tab(), passages(&visitor)), ("compare".into(), maze));
}

#[test]
fn leaving_a_game_goes_back_to_the_tab_that_it_came_from() {
    let mut visitor = Visitor::at("kind=dungeon&seed=1");
    visitor.press("explore");
    assert_eq!([visitor.tab(), visitor.shown("main")], ["play", "explore"]);
    visitor.press("leave");
    assert_eq!([visitor.tab(), visitor.shown("main")], ["dungeon", "done"]);
}

#[test]
fn the_preview_has_the_pages_of_the_pdf_or_says_why_there_is_none() {
    let mut visitor = Visitor::at("v=2&seed=1&audience=ages-7-10");
    let first = visitor.app.take_spread().unwrap();
    assert!((first.place.height() / first.place.width() - 297.0 / 210.0).abs() < 0.02);
    visitor.set("answer", "1");
    visitor.press("next-page");
    assert_eq!(visitor.shown("#narration"), "Sheet 2 of 2, as it prints on A4.");
    assert!(
        visitor.app.take_spread().unwrap().pixels != first.pixels
            && visitor.app.printable().unwrap().as_sheets
    );
    visitor.set("width", "500");
    assert!(
        visitor.shown("#problem").starts_with("Width is too great to print") && !visitor.app.shows_paper()
    );
    visitor.press("undo");
    assert!(visitor.shown("#problem").is_empty() && visitor.app.shows_paper());
}

#[test]
fn each_file_says_its_true_size() {
    // Eleven cells of 10 mm, walls of 2.5 mm, and round a solid a rim of 1 mm.
    let mut visitor = Visitor::at("seed=1&width=11&height=5&wall-width=8&tab=print");
    visitor.send(Message::ShowWorkshop(true));
    let sizes = |visitor: &Visitor| {
        ["svg", "stl", "cut"]
            .map(|format| visitor.shown(&format!("#size-of-{format}")).replace("It measures ", ""))
    };
    assert_eq!(sizes(&visitor), ["110.1 x 59.3 mm.", "114.5 x 54.5 x 8 mm.", "112.5 x 52.5 mm."]);
    visitor.set("size-mm", "200");
    assert!(sizes(&visitor).iter().all(|size| size.starts_with("200 x ")));
    visitor.set("size-mm", "5");
    assert!(sizes(&visitor)[2].starts_with("Longer side must be at least 12"));
}

#[test]
fn an_example_s_speed_does_not_stick_to_the_next_maze() {
    let mut visitor = Visitor::at("seed=1");
    visitor.set("speed", "70");
    visitor.go("seed=2&speed=20");
    visitor.go("seed=3&speed=35");
    assert_eq!(visitor.field("speed"), "35");
    visitor.go("seed=4");
    assert_eq!(visitor.field("speed"), "70");
}

#[test]
fn an_embed_plays_with_its_solution_and_leaves_the_wheel_alone() {
    let visitor = Visitor::at("seed=1&solution=1&embed=1");
    assert_eq!(visitor.shown("main"), "walk");
    assert!(!visitor.app.zooms_by_wheel(false) && visitor.app.zooms_by_wheel(true));
}

#[test]
fn a_finished_race_is_run_again_without_its_carving() {
    for button in ["play", "restart"] {
        let mut visitor = Visitor::finished("kind=compare&seed=1&width=9&height=9&vs-solver=greedy");
        visitor.press(button);
        assert_eq!(visitor.shown("main"), "search");
    }
}

#[test]
fn pale_walls_get_a_dark_ground_in_the_dark_theme() {
    let mut visitor = Visitor::at("seed=1&wall-colour=ffffff");
    visitor.send(Message::Prefer { dark: true, reduced_motion: false });
    assert!(visitor.app.content.viewer().unwrap().pane_view(0).ground().is_dark());
}
