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
fn a_note_goes_into_the_link_and_keeps_the_facts_of_its_room() {
    let mut visitor = Visitor::finished(LINK);
    let rooms = json(LINK)["rooms"].as_array().unwrap().clone();
    let number =
        1 + rooms.iter().position(|room| room["note"].as_str().unwrap().contains("That key opens")).unwrap();
    let seeded = rooms[number - 1]["note"].as_str().unwrap();
    let facts = seeded.strip_prefix(&visitor.note(number)).unwrap().trim().to_owned();
    visitor.type_slowly(&visitor.of_room("note", number), &["A", "A\n", "A\nb"]);
    assert_eq!(json(&visitor.address())["rooms"][number - 1]["note"], format!("A\nb\n{facts}"));
    assert!(visitor.shown(&format!("[data-room=\"{number}\"]")).contains(&facts));
    visitor.set("level", "2");
    visitor.set_of_room("name", 3, "Mine");
    assert_eq!(json(&visitor.address())["rooms"][2]["name"], "Mine");
    assert!(recipe(&visitor.address()).print.all_levels && visitor.address().len() < 200);
    visitor.assert_shows_its_address();
}

#[test]
fn typed_words_stay_with_their_room_through_every_setting_that_leaves_it_there() {
    let mut visitor = Visitor::finished(LINK);
    let bounds = |link: &str, index: usize| {
        ["x", "y", "width", "height"].map(|key| json(link)["rooms"][index][key].clone())
    };
    visitor.set_of_room("note", 3, "A troll");
    for (name, value) in [
        ("theme", "mine"),
        ("secrets", "60"),
        ("levels", "4"),
        ("levels", "1"),
        ("locks", "5"),
        ("caves", "80"),
    ] {
        visitor.set(name, value);
        let (address, rooms) =
            (visitor.address(), json(&visitor.address())["rooms"].as_array().unwrap().clone());
        let index =
            rooms.iter().position(|room| room["note"].as_str().unwrap().starts_with("A troll")).expect(name);
        assert_eq!((bounds(&address, index), visitor.find("#waiting")), (bounds(LINK, 2), None));
    }
}

#[test]
fn words_whose_room_has_gone_wait_until_it_is_back_or_they_are_placed_or_discarded() {
    let mut visitor = Visitor::finished(LINK);
    let (troll, bat) = (visitor.of_room("words", 3), visitor.of_room("words", 4));
    visitor.set_of_room("note", 3, "A troll");
    visitor.set_of_room("note", 4, "A bat");
    visitor.set("seed", "2");
    assert!(visitor.shown("#waiting").contains("A troll") && visitor.shown("#notice").contains("kept"));
    visitor.set("seed", "1");
    assert_eq!((visitor.note(3), visitor.find("#waiting")), ("A troll".into(), None));
    visitor.set("seed", "2");
    visitor.press(&format!("map-place-{troll}"));
    assert!(visitor.shown("#problem").contains("select a room"));
    visitor.set_of_room("note", 5, "Damp");
    visitor.press(&visitor.of_room("map-choose", 5));
    visitor.press(&format!("map-place-{troll}"));
    assert_eq!(visitor.note(5), "Damp\nA troll");
    visitor.press(&format!("map-discard-{bat}"));
    assert_eq!(visitor.find("#waiting"), None);
    visitor.press("undo");
    assert!(visitor.shown("#waiting").contains("A bat"));
}

#[test]
fn the_notes_of_a_released_link_follow_their_rooms_and_tell_no_fact_twice() {
    let seeded = json(LINK)["rooms"].as_array().unwrap().clone();
    let index =
        seeded.iter().position(|room| room["note"].as_str().unwrap().contains("Stairs go down")).unwrap();
    let link = format!("{LINK}&hook=Go&notes={}:A+pit.+Stairs+go+down+to+level+2%2E", index + 1);
    let mut visitor = Visitor::finished(&link);
    assert_eq!((visitor.note(index + 1), visitor.address()), ("A pit.".into(), recipe(&link).link()));
    visitor.set("theme", "temple");
    let after = json(&visitor.address());
    let note = after["rooms"][index]["note"].as_str().unwrap();
    assert!(
        note.starts_with("A pit.\n") && note.matches("Stairs go down").count() == 1 && after["hook"] == "Go",
        "{note}"
    );
}

#[test]
fn a_name_changes_in_every_note_and_outlasts_the_theme() {
    let mut visitor = Visitor::finished(LINK);
    let old = visitor.field("map-name-1");
    visitor.set_of_room("note", 2, &format!("{old}'s boots, and {old}ish graffiti."));
    let before = text(&visitor.address(), Format::Md);
    visitor.set("map-name-1", "Zed");
    let words = |md: &str| md.split("---").next().unwrap().to_owned();
    assert!(before.matches(&old).count() >= 4);
    assert_eq!(
        words(&text(&visitor.address(), Format::Md)),
        words(&before).replace(&old, "Zed").replace("Zedish", &format!("{old}ish"))
    );
    visitor.set("theme", "laboratory");
    assert!(json(&visitor.address())["hook"].as_str().unwrap().contains("Zed"));
    visitor.set("map-new-name-0", "graffiti");
    visitor.set("map-name-3", "runes");
    assert!(visitor.note(2).ends_with("ish runes."));
}

#[test]
fn a_click_on_a_room_lights_its_note_even_in_a_huge_dungeon() {
    let link = format!("{LINK}&width=200&height=150");
    let (mut visitor, room) = (Visitor::finished(&link), json(&link)["rooms"][99].clone());
    let middle = |at: &str, length: &str| (number(&room[at]) + number(&room[length]) / 2) as f64 + 0.5;
    visitor.drag(&[(middle("x", "width"), middle("y", "height"))]);
    assert_eq!(
        [visitor.field(&visitor.of_room("name", 100)), visitor.field("solution")],
        [room["name"].as_str().unwrap(), "0"]
    );
    assert_eq!(attribute(&visitor.find("[data-room=\"100\"]").unwrap(), "aria-current"), Some("true".into()));
}

#[test]
fn text_that_was_typed_for_one_map_never_lands_on_another() {
    let mut visitor = Visitor::finished(&format!("{LINK}&notes=4:Mine"));
    visitor.press("new");
    visitor.press("finish");
    let field = visitor.of_room("note", 4);
    visitor.type_slowly(&field, &["Other"]);
    visitor.back();
    visitor.set(&field, "Other");
    assert_eq!([visitor.shown("main"), visitor.note(4)], ["done", "Mine"]);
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
    visitor.set_of_room("note", 4, "STR −1 → ≥ 12 ★ ✓ 5′ 6″ ⅓");
    visitor.press("pdf");
    visitor.press("kit");
    assert_eq!(
        (visitor.downloads.len(), visitor.shown("#problem"), visitor.shown("#warnings")),
        (2, String::new(), String::new())
    );
}

#[test]
fn a_script_that_the_fonts_lack_is_named_with_its_place_and_stops_nothing() {
    let mut visitor = Visitor::finished(LINK);
    visitor.type_slowly(&visitor.of_room("note", 4), &["A 龍"]);
    assert!(visitor.shown("[data-room=\"4\"]").contains("\"龍\" will print as a box"));
    assert!(visitor.shown("#warnings").contains("room 4 of level 1"));
    visitor.press("pdf");
    assert_eq!((visitor.downloads.len(), visitor.shown("#problem")), (1, String::new()));
}

#[test]
fn a_note_that_is_too_long_stays_in_its_field_and_says_so() {
    let mut visitor = Visitor::finished(LINK);
    let field = visitor.of_room("note", 1);
    visitor.set(&field, &"a".repeat(20_001));
    assert!(visitor.note(1).len() == 20_001 && visitor.shown("#problem").contains("at most 20,000"));
    assert_eq!(attribute(&visitor.find(&format!("[name={field}]")).unwrap(), "maxlength"), None);
}
