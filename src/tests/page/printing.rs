//! What the page chooses for someone who is going to print.

use super::*;

#[test]
fn the_toggle_the_click_the_pdf_and_a_new_book_cross_the_maze() {
    let acts: [&dyn Fn(&mut Visitor); 4] = [
        &|visitor| visitor.set("has-ends", "1"),
        &|visitor| visitor.drag(&[(1.5, 1.5)]),
        &|visitor| visitor.press("pdf"),
        &|visitor| visitor.go("kind=book"),
    ];
    for act in acts {
        let mut visitor = Visitor::finished("seed=1");
        act(&mut visitor);
        assert!(visitor.address().contains("ends=across"), "{}", visitor.address());
    }
    assert!(Visitor::at("seed=1&solution=1").address().contains("ends=suggested"));
    assert_eq!(Visitor::at("kind=book&seed=1").address(), recipe("kind=book&seed=1").link());
}

#[test]
fn the_browser_prints_ends_and_keeps_pale_walls_on_their_ground() {
    let printed =
        recipe(&Visitor::at("seed=1&colours=blueprint&transparent=1").app.printable().unwrap().link);
    assert!(printed.link().contains("ends=across") && !printed.style.is_transparent);
}

#[test]
fn a_long_name_downloads_as_a_pdf() {
    let mut visitor = Visitor::at("seed=1");
    visitor.set("text", "Alexander");
    visitor.set("answer", "1");
    visitor.press("pdf");
    let mut expected = Vec::new();
    recipe(&visitor.address()).export(Format::Pdf, &mut expected).unwrap();
    assert_eq!(visitor.downloads, [expected]);
    assert_eq!(visitor.field("solution"), "0");
}

#[test]
fn a_word_at_a_size_too_small_for_it_says_so() {
    assert!(
        Visitor::finished("seed=1&text=Alexander&width=30&height=8")
            .shown("#narration")
            .contains("needs more cells")
    );
    assert!(
        !Visitor::finished("seed=1&text=Alexander&wrap=1&difficulty=easy")
            .shown("#narration")
            .contains("needs more")
    );
}

#[test]
fn a_maze_has_one_shape_at_a_time_and_a_book_a_list() {
    for (link, listed) in [("seed=1&text=A", "shape=star"), ("seed=1&kind=book", "shape=fish,star")] {
        let mut visitor = Visitor::at(link);
        ["shape-fish", "shape-star"].iter().for_each(|name| visitor.set(name, "1"));
        assert!(visitor.address().contains(listed) && !visitor.address().contains("text="));
        visitor.assert_shows_its_address();
    }
    let mut visitor = Visitor::at("seed=1");
    visitor.set("reveal", "1");
    assert!(visitor.address().contains("shape=heart&reveal=1"));
    visitor.set("shape-heart", "0");
    assert_eq!(visitor.address(), recipe("seed=1&ends=across").link());
}

#[test]
fn the_preview_lies_open_as_a_book_does_and_jumps_to_a_page() {
    let mut visitor = Visitor::at("kind=book&seed=1");
    assert!(visitor.shown("#narration").starts_with("Page 1 of"));

    assert!(visitor.shown("#findings").contains("too thin"));
    for (page, shown) in [("9", "Page 9 of 16 has puzzle 8"), ("15", "Pages 14 and 15"), ("0", "Page 1 of")] {
        visitor.type_slowly("page", &[page]);
        visitor.set("page", page);
        assert!(visitor.shown("#narration").starts_with(shown), "{}", visitor.shown("#narration"));
    }
}

#[test]
fn a_grade_that_was_pushed_along_comes_back() {
    let mut visitor = Visitor::at("v=2&kind=book&seed=1&count=1&difficulty=hard-expert");
    let first = visitor.address();
    visitor.set("hardest", "easy");
    assert_eq!(visitor.field("easiest"), "easy");
    visitor.set("hardest", "expert");
    assert_eq!(visitor.address(), first);
}
