//! An adventure in the page: its switch, its levels and its notes.

use super::*;

const LINK: &str = "kind=dungeon&seed=1&preset=adventure";

#[test]
fn it_is_one_click_away_and_keeps_its_settings_while_it_is_off() {
    let mut visitor = Visitor::finished("kind=dungeon&seed=1");
    let classic = visitor.address();
    visitor.set("adventure", "1");
    assert_eq!(visitor.address(), recipe(LINK).link());
    visitor.set("levels", "4");
    visitor.set("level", "4");
    visitor.set("adventure", "0");
    assert_eq!((visitor.address(), visitor.shown("#problem")), (classic, String::new()));
    visitor.set("adventure", "1");
    assert_eq!(visitor.address(), recipe(&format!("{LINK}&levels=4")).link());
}

#[test]
fn every_stage_in_the_lesson_is_on_the_timeline_and_no_other() {
    for settings in [
        "preset=adventure",
        "preset=adventure&levels=3&level=2",
        "preset=adventure&level=2&loops=0",
        "locks=1",
    ] {
        let mut visitor = Visitor::at(&format!("kind=dungeon&seed=1&{settings}"));
        let lines = &visitor.find("#lesson").unwrap().children;
        for line in lines {
            visitor.assert_caption_agrees_with_phase();
            let step = visitor.app.content.viewer().unwrap().leader().step().unwrap();
            assert_eq!(Some(step.title.into()), line.children[0].text, "{settings}");
            visitor.press("next-phase");
        }
        assert_eq!(visitor.shown("main"), "done");
    }
}

#[test]
fn a_note_goes_into_the_link_and_stays_with_its_own_map() {
    let mut visitor = Visitor::finished(LINK);
    let seeded = visitor.field("note-3");
    assert_eq!(seeded, json(LINK)["rooms"][2]["note"]);
    visitor.type_slowly("note-3", &["A", "A ", "A b"]);
    visitor.set("level", "2");
    visitor.set("name-3", "Mine");
    assert_eq!(json(&visitor.address())["rooms"][2]["name"], "Mine");
    assert!(recipe(&visitor.address()).print.all_levels && visitor.field("note-3") != "A b");

    visitor.set("level", "");
    visitor.set("seed", "2");
    assert!(!visitor.address().contains("notes") && visitor.shown("#notice").starts_with("Your notes stay"));
    visitor.set("seed", "1");
    assert_eq!(visitor.field("note-3"), "A b");
    visitor.assert_shows_its_address();
    visitor.set("note-3", " ");
    assert_eq!(visitor.field("note-3"), seeded);
}

#[test]
fn a_click_on_a_room_lights_its_note_even_in_a_huge_dungeon() {
    let link = format!("{LINK}&width=200&height=150");
    let (mut visitor, room) = (Visitor::finished(&link), json(&link)["rooms"][99].clone());
    let middle = |at: &str, length: &str| (number(&room[at]) + number(&room[length]) / 2) as f64 + 0.5;
    visitor.drag(&[(middle("x", "width"), middle("y", "height"))]);
    assert_eq!([visitor.field("note-100"), visitor.field("solution")], [room["note"].as_str().unwrap(), "0"]);
    assert_eq!(attribute(&visitor.find("[data-room=\"100\"]").unwrap(), "aria-current"), Some("true".into()));
}

#[test]
fn text_that_was_typed_for_one_map_never_lands_on_another() {
    let mut visitor = Visitor::finished(&format!("{LINK}&notes=4:Mine"));
    visitor.press("new");
    visitor.press("finish");
    visitor.type_slowly("note-4", &["Other"]);
    visitor.back();
    visitor.set("note-4", "Other");
    assert_eq!([visitor.shown("main"), visitor.field("note-4")], ["done", "Mine"]);
}

#[test]
fn the_players_are_not_shown_its_making_or_its_title() {
    let link = format!("{LINK}&view=players&title=The+Duke+Did+It");
    assert_eq!(Visitor::at(&link).shown("main"), "done");
    let mut pdf = Vec::new();
    recipe(&link).export(Format::Pdf, &mut pdf).unwrap();
    assert!(!String::from_utf8_lossy(&pdf).contains("Duke"));
    assert_eq!(text(&link, Format::Svg), text(&format!("{LINK}&view=players"), Format::Svg));
    assert_eq!(json(&link)["title"], "The Duke Did It");
}

#[test]
fn the_signs_of_a_stat_block_do_not_stop_a_download() {
    let mut visitor = Visitor::finished(LINK);
    visitor.set("note-4", "STR −1 → ≥ 12 ★ ✓");
    visitor.press("pdf");
    assert_eq!((visitor.downloads.len(), visitor.shown("#problem")), (1, String::new()));
}

#[test]
fn a_note_that_is_too_long_stays_in_its_field_and_says_so() {
    let mut visitor = Visitor::finished(LINK);
    visitor.set("note-1", &"a".repeat(3000));
    assert!(visitor.field("note-1").len() == 3000 && visitor.shown("#problem").contains("at most 2,000"));
    assert_eq!(attribute(&visitor.find("[name=note-1]").unwrap(), "maxlength"), None);
}
