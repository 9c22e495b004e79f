//! One bad field touches nothing else, no setting erases another, and every edit can be undone.

use super::*;

const MARKED: &str = "width=16&height=12&seed=oak&ends=35,100";

#[test]
fn a_refused_value_stays_in_its_field_and_is_tried_again() {
    let mut visitor = Visitor::at("seed=1&height=2000&width=3&algorithm=kruskal");
    let before = visitor.address();
    visitor.set("width", "9000");
    assert!(visitor.address() == before && visitor.shown("#problem").contains("15,000,000"));
    visitor.set("solution", "1");
    assert!(visitor.field("width") == "9000" && visitor.address().contains("width=3&"));
    visitor.set("height", "2");
    assert!(visitor.address().contains("width=9000&height=2&") && visitor.shown("#problem").is_empty());
}

#[test]
fn later_changes_hold_whether_a_value_was_refused_at_once_or_by_the_build() {
    for (name, bad) in
        [("text", "Mia 迷"), ("end-cells", "35,192"), ("end-cells", "corners"), ("width", "q"), ("dpi", "1")]
    {
        for waits_between in [true, false] {
            let link = format!("{MARKED}&tab=print");
            let (mut visitor, mut untroubled) = (Visitor::at(&link), Visitor::at(&link));
            let changes = [("solution", "1"), ("colours", "night"), ("seed", "elm")];
            for (name, value) in [(name, bad)].into_iter().chain(changes) {
                visitor.hurry(Message::Set(control(name), value.into()));
                visitor.settle(if waits_between { usize::MAX } else { 0 });
            }
            visitor.settle(usize::MAX);
            changes.iter().for_each(|(name, value)| untroubled.set(name, value));
            let mut expected = untroubled.fields();
            expected.insert(name.into(), bad.into());
            assert_eq!((visitor.address(), visitor.fields()), (untroubled.address(), expected));
            assert_eq!(visitor.problem_place(), format!("[name={name}]"));
            visitor.assert_shows_its_address();
        }
    }
}

#[test]
fn a_slip_that_is_taken_back_leaves_no_trace() {
    let slips: [&[&str]; 5] =
        [&["16q", "16"], &["q", ""], &["1", "", "q", "", "1", "16"], &["2", "2o", "2", ""], &["160", "16"]];
    for link in [MARKED, "width=16&height=9&seed=oak&difficulty=easy&ends=1,5"] {
        for texts in slips {
            let mut visitor = Visitor::at(link);
            let before = (visitor.address(), visitor.fields());
            visitor.type_slowly("width", texts);
            visitor.send(Message::Blur);
            assert_eq!((visitor.address(), visitor.fields()), before, "{texts:?}");
            assert_eq!(visitor.shown("#problem"), "");
        }
    }
}

#[test]
fn a_refused_number_takes_its_own_first_half_with_it() {
    let mut visitor = Visitor::at(MARKED);
    let before = visitor.address();
    visitor.type_slowly("width", &["2"]);
    assert!(visitor.address().contains("width=2&"));
    visitor.type_slowly("width", &["2o"]);
    assert_eq!([visitor.address(), visitor.field("width")], [&before, "2o"]);
    visitor.assert_shows_its_address();
    // A value that is typed over is no part of the one that replaces it.
    visitor.type_slowly("width", &["2", "25", "q"]);
    assert!(visitor.address().contains("width=25&"));
    visitor.type_slowly("text", &["M", "Mi", "Mia", "Mia迷"]);
    assert!(visitor.address().contains("text=Mia&"));
}

#[test]
fn a_mistyped_size_keeps_redo_and_the_paused_place() {
    let mut visitor = Visitor::at(MARKED);
    visitor.set("colours", "night");
    visitor.press("undo");
    visitor.set("position", "40");
    visitor.type_slowly("width", &["2", "2o"]);
    assert_eq!(
        [
            visitor.field("position"),
            attribute(&visitor.find("[data-do=play]").unwrap(), "aria-label").unwrap()
        ],
        ["40", "Play"]
    );
    visitor.press("redo");
    assert_eq!(visitor.field("colours"), "night");
}

#[test]
fn undo_is_the_field_s_own_while_words_are_written() {
    let undo = KeyPress { key: "z", control: true, ..KeyPress::default() };
    let mut visitor = Visitor::finished("kind=dungeon&seed=1&preset=adventure");
    visitor.type_slowly(&visitor.of_room("note", 1), &["A", "A b"]);
    assert_eq!(visitor.app.command_for(undo), None);
    visitor.send(Message::Blur);
    assert_eq!(visitor.app.command_for(undo), Command::named("undo"));
}

#[test]
fn there_and_back_gives_the_same_recipe() {
    let book = "kind=book&count=3&seed=1&grid=square,hex";
    let trips = [
        (MARKED, "has-ends", "0", "1"),
        ("seed=1&solver=a-star&distances=start&solution=1", "has-ends", "0", "1"),
        (MARKED, "width", "20", "16"),
        (MARKED, "grid", "hex", "square"),
        (MARKED, "difficulty", "easy", ""),
        (MARKED, "text", "A", ""),
        ("seed=1&ends=suggested", "difficulty", "easy", ""),
        ("seed=1&ends=corners", "ends", "none", "corners"),
        ("seed=1&background=102030", "transparent", "1", "0"),
        ("seed=1&background=transparent", "colours", "hedge", "classic"),
        ("seed=1&scan=random&walk-limit=3", "algorithm", "prim", "hunt-and-kill"),
        ("kind=dungeon&seed=1&width=31&height=21", "difficulty", "easy", ""),
        (book, "with-square", "0", "1"),
    ];
    for (link, name, there, back) in trips {
        let mut visitor = Visitor::at(link);
        let before = visitor.address();
        visitor.set(name, there);
        assert_ne!(visitor.address(), before, "{name}");
        visitor.set(name, back);
        assert_eq!(visitor.address(), before, "{name}");
    }
}

#[test]
fn what_a_setting_turned_on_stays_on_without_it() {
    let mut visitor = Visitor::at("seed=1");
    visitor.set("difficulty", "easy");
    visitor.set("difficulty", "");
    assert_eq!(visitor.field("has-ends"), "1");

    let mut visitor = Visitor::at("seed=1&background=transparent&tab=print");
    visitor.set("background", "#102030");
    assert_eq!([visitor.field("background"), visitor.field("transparent")], ["#102030", "1"]);

    let mut visitor = Visitor::at(MARKED);
    visitor.set("has-ends", "0");
    visitor.set("solution", "1");
    assert_eq!(visitor.field("end-cells"), "35,100");
}

#[test]
fn the_grade_that_was_just_chosen_wins() {
    let mut visitor = Visitor::at("kind=book&count=1&seed=1");
    let grades = |visitor: &Visitor| [visitor.field("easiest"), visitor.field("hardest")];
    visitor.set("easiest", "expert");
    assert_eq!(grades(&visitor), ["expert", "expert"]);
    visitor.set("hardest", "medium");
    assert_eq!(grades(&visitor), ["medium", "medium"]);
}

fn cell_count(visitor: &Visitor) -> usize {
    json(&visitor.address())["cells"].as_array().unwrap().len()
}

#[test]
fn a_stroke_keeps_invert_and_is_one_edit() {
    let mut visitor = Visitor::at("seed=1&width=24&height=16&text=I&invert=1");
    let (before, cells) = (visitor.address(), cell_count(&visitor));
    visitor.set("brush", "1");
    visitor.drag(&[(0.5, 0.5), (1.5, 0.5), (2.5, 0.5)]);
    assert_eq!(
        (visitor.field("invert"), cell_count(&visitor), visitor.history.len()),
        ("1".into(), cells - 3, 2)
    );
    visitor.press("undo");
    assert_eq!([visitor.address(), visitor.field("brush")], [&before, "1"]);
    visitor.drag(&[(23.5, 15.5)]);
    assert_eq!(cell_count(&visitor), cells - 1);
}

#[test]
fn a_word_picks_its_size_unless_one_was_typed() {
    let natural = Visitor::at("seed=1&text=Alexander&wrap=1").address();
    let mut painted = Visitor::at("seed=1");
    painted.set("brush", "1");
    painted.drag(&[(0.5, 0.5)]);
    let reloaded =
        [&painted.address(), &Visitor::at("seed=1&text=A").address()].map(|link| Visitor::at(link));
    for mut visitor in reloaded.into_iter().chain([painted]) {
        visitor.set("text", "Alexander");
        assert_eq!(visitor.address(), natural);
    }
    let mut typed = Visitor::at("seed=1&text=A&width=40&height=17");
    typed.set("text", "B");
    assert!(typed.address().contains("width=40&height=17"));
}

#[test]
fn undo_and_redo_pass_through_every_kind_of_edit() {
    let mut visitor = Visitor::at(MARKED);
    let edits: [&dyn Fn(&mut Visitor); 9] = [
        &|visitor| visitor.drag(&[(3.5, 2.5), (5.5, 2.5), (7.5, 2.5)]),
        &|visitor| visitor.type_slowly("seed", &["a", "as", "ash"]),
        &|visitor| visitor.type_slowly("background", &["#101010", "#ffeecc"]),
        &|visitor| visitor.press("new"),
        &|visitor| visitor.set("difficulty", "medium"),
        &|visitor| visitor.set("solver", "a-star"),
        &|visitor| visitor.go("seed=pasted&grid=hex"),
        &|visitor| visitor.set("text", "A"),
        &|visitor| visitor.press("clear-shape"),
    ];
    let mut states = vec![(visitor.address(), visitor.fields())];
    for edit in edits {
        edit(&mut visitor);
        visitor.send(Message::Blur);
        assert_ne!(visitor.address(), states.last().unwrap().0);
        states.push((visitor.address(), visitor.fields()));
    }
    let undone = states.iter().rev().skip(1).map(|state| ("undo", state));
    for (button, state) in undone.chain(states[1..].iter().map(|state| ("redo", state))) {
        visitor.press(button);
        assert_eq!(&(visitor.address(), visitor.fields()), state);
        visitor.assert_shows_its_address();
    }
}

#[test]
fn undo_first_takes_back_text_that_was_just_refused() {
    let mut visitor = Visitor::at(MARKED);
    visitor.set("seed", "elm");
    visitor.set("width", "q");
    visitor.press("undo");
    assert_eq!([visitor.field("width"), visitor.field("seed"), visitor.shown("#problem")], ["16", "elm", ""]);
}

#[test]
fn a_message_stands_by_the_control_that_was_used_and_calls_fields_by_their_labels() {
    let cases = [
        ("kind=dungeon", "room-min", "2", "Smallest room must be a whole number from 3"),
        ("kind=dungeon&room-min=9", "room-max", "5", "Smallest room must not be more than Largest room."),
        ("grid=circle", "height", "0", "Rings must be"),
        ("cell-size=4&tab=print", "wall-width", "9", "Thickness must be less than Cell size, which is 4."),
        ("width=2001&height=1", "algorithm", "wilson", "Width must be at most 2,000 for Wilson."),
        (
            "algorithm=eller&tab=print",
            "text",
            "A",
            "Algorithm cannot be Eller, which needs whole square rows",
        ),
        (
            "algorithm=eller&tab=print",
            "brush",
            "1",
            "Algorithm cannot be Eller, which needs whole square rows",
        ),
        (MARKED, "end-cells", "35,192", "Cell numbers must be from 0 to 191"),
        ("kind=book&count=1", "width", "x", "Cells across must be"),
        ("kind=book&count=1", "with-square", "0", "Grids must keep at least one"),
    ];
    for (link, name, value, words) in cases {
        let mut visitor = Visitor::at(link);
        visitor.set(name, value);
        assert!(visitor.shown("#problem").starts_with(words), "{}", visitor.shown("#problem"));
        assert_eq!(visitor.problem_place(), format!("[name={name}]"));
    }
    let mut visitor = Visitor::at("seed=1&text=Alexander Hamilton");
    visitor.press("pdf");
    assert!(
        visitor.shown("#problem").starts_with("The size that was picked")
            && visitor.problem_place() == "[data-do=pdf]"
    );
}

#[test]
fn a_bad_or_cut_link_leaves_the_maze_and_says_why_over_the_picture() {
    let links = [
        ("v=1&kind=maze&width=30&hei", "cut off"),
        ("v=1&kind=maze&width=30&height=20&seed=", "cut off"),
        ("v=1&kind=maze&width=30&height=20&seed=v%C3", "cut off"),
        ("seed=oak&scan=colum", "Scan must be rows, columns or random"),
        ("seed=1&text=迷", "Name or word has"),
        ("kind=book&title=迷", "fonts lack"),
        ("v=3", "newer version"),
        ("nonsense", "unknown name"),
        ("width=5&height=5&sed=elm", "The nearest is \"seed\""),
    ];
    for (link, words) in links {
        let mut visitor = Visitor::finished(MARKED);
        let before = (visitor.address(), visitor.fields());
        visitor.go(link);
        assert_eq!((visitor.address(), visitor.fields()), before, "{link}");
        for mut visitor in [visitor, Visitor::at(link)] {
            assert!(
                visitor.shown("#problem").contains(words)
                    && visitor.shown("#problem").contains("link")
                    && visitor.problem_place().is_empty(),
                "{link}"
            );
            visitor.assert_shows_its_address();
        }
    }
}
