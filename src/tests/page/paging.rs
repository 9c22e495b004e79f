//! A book that is shaped page by page.

use super::*;
use crate::make::recipe::PageKind;
use crate::tests::own_files::{ARABIC, picture};

const BOOK: &str = "v=2&kind=book&seed=1&pack=halloween&ages=5-7&count=6&how-to=0&paper=8.5x11";

impl Visitor {
    /// As the address gives them to the command.
    fn puzzles(&self) -> Vec<Value> {
        json(&self.address())["puzzles"].as_array().unwrap().clone()
    }

    fn puzzle_links(&self) -> Vec<String> {
        self.puzzles().iter().map(|puzzle| puzzle["link"].as_str().unwrap().into()).collect()
    }

    /// After the title page, the first puzzle is on the second.
    fn use_on_puzzle(&mut self, index: usize, tool: &str) {
        self.press(&format!("page-show-{}", index + 2));
        self.press(&format!("page-{tool}-0"));
    }

    fn add_page(&mut self, kind: PageKind) {
        self.press(&format!("page-add-{}", kind as u32));
    }

    fn page_names(&self) -> Vec<String> {
        let strip = self.find("#strip").unwrap();
        let names = strip.descendants().filter_map(|node| attribute(node, "aria-label"));
        names.filter_map(|name| Some(name.split_once(": ")?.1.into())).collect()
    }
}

#[test]
fn a_tool_changes_its_page_alone_and_undo_takes_it_back() {
    let mut visitor = Visitor::at(BOOK);
    let (before, links) = (visitor.puzzles(), visitor.puzzle_links());
    let effort = |puzzle: &Value| number(&puzzle["difficulty"]["effort"]) as f64;
    for (tool, change) in [("reroll", 0.9..1.1), ("easier", 0.5..0.92), ("harder", 1.08..2.0)] {
        visitor.use_on_puzzle(4, tool);
        let after = visitor.puzzles();
        assert_eq!(Vec::from_iter((0..6).filter(|&index| after[index] != before[index])), [4], "{tool}");
        assert!(change.contains(&(effort(&after[4]) / effort(&before[4]))), "{tool}: {}", after[4]);
        visitor.assert_shows_its_address();
        visitor.press("undo");
        assert_eq!(visitor.puzzle_links(), links);
    }
    visitor.set("title", "Boo");
    visitor.set("author", "A. Ghost");
    assert_eq!(visitor.puzzle_links(), links);
}

#[test]
fn a_page_that_undo_brings_back_is_chosen_again() {
    let mut visitor = Visitor::at(BOOK);
    let mut links = visitor.puzzle_links();
    visitor.use_on_puzzle(2, "delete");
    visitor.press("undo");
    visitor.press("page-delete-0");
    links.remove(2);
    assert_eq!(visitor.puzzle_links(), links);
}

#[test]
fn pages_are_moved_copied_and_deleted() {
    let mut visitor = Visitor::at(BOOK);
    let links = visitor.puzzle_links();
    let in_order = |order: &[usize]| Vec::from_iter(order.iter().map(|&index| links[index].clone()));
    visitor.use_on_puzzle(0, "later");
    assert_eq!(visitor.puzzle_links(), in_order(&[1, 0, 2, 3, 4, 5]));
    visitor.set("move-to", "6");
    assert_eq!(visitor.puzzle_links(), in_order(&[1, 2, 3, 4, 0, 5]));
    visitor.use_on_puzzle(1, "delete");
    visitor.use_on_puzzle(0, "copy");
    assert_eq!(visitor.puzzle_links(), in_order(&[1, 1, 3, 4, 0, 5]));
    assert!(visitor.shown("#findings").contains("Page 3: Puzzle 2 is the same as an earlier one."));
    visitor.press("page-reroll-0");
    assert!(!visitor.shown("#findings").contains("the same"));
}

#[test]
fn a_locked_page_outlasts_a_new_book() {
    let mut visitor = Visitor::at(BOOK);
    let links = visitor.puzzle_links();
    visitor.use_on_puzzle(3, "lock");
    for tool in ["reroll", "delete"] {
        visitor.use_on_puzzle(3, tool);
        assert_eq!(visitor.puzzle_links(), links);
    }
    visitor.set("seed", "other");
    let after = visitor.puzzle_links();
    assert_eq!(Vec::from_iter((0..6).filter(|&index| after[index] == links[index])), [3]);
}

#[test]
fn fewer_puzzles_lose_no_page_that_was_added_or_written_on() {
    let mut visitor = Visitor::at(BOOK);
    visitor.use_on_puzzle(5, "copy");
    visitor.press("page-show-6");
    visitor.set("page-heading-14", "Mine");
    visitor.set("count", "2");
    let puzzles = visitor.puzzles();
    assert_eq!((puzzles.len(), &puzzles[2]["heading"]), (4, &"Mine".into()));
    assert!(!visitor.shown("#findings").contains("the same"));
}

#[test]
fn a_worksheet_stays_with_its_child_when_the_class_changes() {
    let mut visitor = Visitor::at("v=2&kind=book&seed=1&class=Anna,Ben,Cy");
    visitor.set("page-heading-10", "For Anna");
    visitor.set("class", "Aaron\nAnna\nCy\nDi");
    let book = crate::tests::books::book(&visitor.address());
    let sheets =
        Vec::from_iter((0..book.puzzles.len()).map(|at| (book.pupil(at).unwrap(), book.own_heading(at))));
    let sheets = Vec::from_iter(sheets.iter().map(|(pupil, heading)| (*pupil, heading.as_deref())));
    assert_eq!(sheets, [("Aaron", None), ("Anna", Some("For Anna")), ("Cy", None), ("Di", None)]);
}

#[test]
fn a_missing_picture_that_is_chosen_again_is_missed_no_more() {
    let hero = picture(65, image::ImageFormat::Png);
    let mut visitor = Visitor::at(&format!("{BOOK}&hero={}", crate::base::attachment::FileId::of(&hero)));
    assert!(visitor.shown("#findings").contains("are not here"));
    let file = visitor.file("mine.png", hero, Some(control("hero")));
    visitor.send(file);
    assert!(!visitor.shown("#findings").contains("are not here"));
}

#[test]
fn the_answers_make_room_for_pages_that_are_added_and_take_up_that_of_one_deleted() {
    let mut visitor = Visitor::at(&BOOK.replace("count=6", "pages=36"));
    visitor.use_on_puzzle(0, "delete");
    assert_eq!(visitor.page_names().len(), 36);
    for kind in [PageKind::BelongsTo, PageKind::Certificate, PageKind::Puzzle] {
        visitor.add_page(kind);
        assert_eq!(visitor.page_names().len(), 36);
    }
}

#[test]
fn words_keep_their_signs_and_their_paragraphs() {
    let mut visitor = Visitor::at(BOOK);
    visitor.add_page(PageKind::Text);
    assert!(visitor.shown("#findings").contains("no words"));
    visitor.set("page-words-10000", "Review us ★★★");
    assert!(!visitor.shown("#findings").contains("no words") && visitor.shown("#problem").is_empty());
    visitor.set("blurb", "Dive in!\r\n\r\n• Easy");
    assert_eq!(recipe(&visitor.address()).print.blurb.unwrap(), "Dive in!|• Easy");
    assert_eq!(visitor.field("blurb"), "Dive in!\n• Easy");
}

#[test]
fn a_page_is_opened_changed_and_put_back() {
    let mut visitor = Visitor::at(BOOK);
    let mut links = visitor.puzzle_links();
    visitor.use_on_puzzle(1, "open");
    assert_eq!(visitor.tab(), "print");
    visitor.set("algorithm", "kruskal");
    let changed = json(&visitor.address());
    visitor.click("#tab-book");
    visitor.click("#tab-print");
    assert!(visitor.find("#put-back").is_some());
    visitor.press("page-put-back-0");
    assert_eq!(visitor.tab(), "book");
    let mut after = visitor.puzzle_links();
    assert_eq!(json(&after.remove(1))["passages"], changed["passages"]);
    links.remove(1);
    assert_eq!(after, links);
}

#[test]
fn a_maze_or_a_dungeon_of_another_tab_joins_the_book() {
    let mut visitor = Visitor::at(BOOK);
    for (count, link) in [(7, "v=2&seed=5&grid=hex&width=8&height=8"), (8, "v=2&kind=dungeon&seed=5")] {
        visitor.go(link);
        visitor.press("finish");
        visitor.press("page-bring-0");
        let links = visitor.puzzle_links();
        assert_eq!(links.len(), count);
        for field in ["passages", "tiles"] {
            assert_eq!(json(&links[count - 1])[field], json(link)[field]);
        }
    }
}

#[test]
fn other_kinds_of_page_take_their_usual_places() {
    let mut visitor = Visitor::at(&BOOK.replace("count=6", "count=2"));
    visitor.press("page-show-2");
    for kind in [PageKind::Text, PageKind::Picture, PageKind::Certificate, PageKind::BelongsTo] {
        visitor.add_page(kind);
    }
    let names = "Title page, Belongs to, Puzzle 1, Text, Picture, Puzzle 2, Certificate, Answers";
    assert_eq!(visitor.page_names().join(", "), names);
    assert!(visitor.shown("#findings").contains("Page 5: No picture has been chosen"));
    visitor.press("page-show-4");
    visitor.set("page-words-10000", &"Line\n".repeat(200));
    assert!(visitor.shown("#findings").contains("Page 4: The text runs past"));
}

#[test]
fn a_project_file_holds_the_books_own_files() {
    let mut visitor = Visitor::at(BOOK);
    let hero = picture(64, image::ImageFormat::Png);
    for (field, bytes) in [("hero", &hero[..]), ("font", ARABIC)] {
        let file = visitor.file("mine", bytes, Some(control(field)));
        visitor.send(file);
    }
    visitor.press("project");
    let project = String::from_utf8(visitor.downloads.pop().unwrap()).unwrap();
    let project = crate::files::project::Project::read(&project).unwrap().unwrap();
    assert_eq!(Vec::from_iter(project.own_files().map(Result::unwrap)), [&hero[..], ARABIC]);
    assert_eq!(unmarked(&project.link), visitor.address());

    let (address, file) = (visitor.address(), visitor.file("cut.png", &hero[..60], Some(control("goal"))));
    visitor.send(file);
    assert!(visitor.shown("#problem").contains("cut.png"), "{}", visitor.shown("#problem"));
    assert_eq!(visitor.address(), address);
}
