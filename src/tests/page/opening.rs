//! Dropping a maze on the page, and editing its walls.

use super::*;

#[test]
fn a_dropped_maze_is_checked_solved_and_played_and_a_blob_is_a_shape() {
    let mut visitor = Visitor::at("seed=1");
    visitor.drop_file("a.txt", "#######\nS     #\n# # ###\n#   # #\n### ###\n# #   E\n#######");
    assert!(visitor.shown("#understood").starts_with("Read as 3 × 3 cells"));
    assert_eq!(
        visitor.shown("#narration"),
        "Not perfect: 3 pieces, 1 loop. The shortest way takes 10 steps of one block."
    );
    visitor.assert_shows_its_address();
    let opened = visitor.address();
    visitor.set("solver", "a-star");
    assert_eq!(visitor.shown("main"), "search");
    visitor.press("explore");
    assert_eq!(visitor.shown("main"), "explore");
    visitor.press("leave");

    visitor.go(&opened);
    visitor.press("new");
    assert!(!visitor.address().contains("layout") && visitor.shown("#notice").contains("Undo"));
    visitor.press("undo");
    assert_eq!(visitor.address(), opened);
    visitor.click("#tab-watch");
    visitor.drop_file("a.txt", ".###.\n##.##\n.###.");
    assert_eq!(number(&stats(&visitor.address())["cells"]), 10);
    visitor.drop_file("a.txt", "#####\n#S.S#\n#.#E#\n#####");
    assert!(visitor.shown("#problem").contains("2 starts"));
}

#[test]
fn a_click_or_a_stroke_changes_walls_with_the_check_live_and_one_undo() {
    let mut visitor = Visitor::finished("seed=1&width=6&height=4&ends=corners&tab=solve");
    visitor.set("edit-walls", "1");
    let perfect = visitor.address();
    let has_passage = |visitor: &Visitor, pair: [usize; 2]| {
        Graph::of(&json(&visitor.address())).0[pair[0]].contains(&pair[1])
    };
    let was_open = has_passage(&visitor, [7, 8]);
    visitor.drag(&[(1.9, 1.5)]);
    assert_ne!(has_passage(&visitor, [7, 8]), was_open);
    assert!(visitor.shown("#verdict").starts_with(if was_open {
        "Not perfect: 2 pieces, 0"
    } else {
        "Not perfect: 1 piece, 1 loop"
    }));
    visitor.press("undo");
    assert_eq!(visitor.address(), perfect);

    visitor.drag(&[(1.5, 1.5), (3.5, 1.5), (5.5, 1.5)]);
    assert!((7..11).all(|cell| has_passage(&visitor, [cell, cell + 1]) != was_open));
    visitor.assert_shows_its_address();
    visitor.press("undo");
    assert_eq!((visitor.address(), visitor.field("edit-walls")), (perfect, "1".into()));
}

#[test]
fn in_a_maze_of_blocks_a_click_adds_or_removes_one() {
    let mut visitor = Visitor::at("seed=1");
    visitor.drop_file("a.txt", "S.#.\n..#.\n.##E");
    visitor.press("explore");
    assert_eq!(
        [visitor.shown("main"), visitor.shown("#notice")],
        ["done", "There is no way from the start to the finish."]
    );
    visitor.click("#tab-solve");
    visitor.set("edit-walls", "1");
    visitor.drag(&[(2.5, 1.5)]);
    visitor.drag(&[(0.5, 0.5)]);
    assert_eq!(text(&visitor.address(), Format::Txt), "S.#.\n....\n.##E\n");
}

#[test]
fn an_opened_maze_has_no_hunt_to_slow() {
    let mut visitor = Visitor::at("seed=1");
    visitor.drop_file("a.txt", "S.#.\n....\n.##E");
    visitor.go(&format!("{}&slow-hunt=1", visitor.address()));
    visitor.set("slow-hunt", "0");
    visitor.assert_shows_its_address();
}

#[test]
fn a_file_that_is_slow_to_read_says_so_and_can_be_cancelled() {
    let mut visitor = Visitor::at("seed=1");
    let before = visitor.address();
    let file = visitor.file("a.txt", "S.#.\n....\n.##E", None);
    visitor.hurry(file);
    visitor.now += 200.0;
    visitor.settle(0);
    assert_eq!(visitor.shown("#doing"), "Reading the file");
    visitor.press("cancel");
    assert_eq!(visitor.address(), before);
}

#[test]
fn a_dropped_trace_is_played_in_watch_and_its_illegal_step_is_named() {
    let mut visitor = Visitor::at("seed=1&width=2&height=2");
    let walks = [(0, 1), (1, 3), (3, 2), (2, 0)]
        .map(|(from, to)| format!("{{\"event\":\"walk\",\"from\":{from},\"to\":{to}}}\n"));
    visitor.drop_file("mine.jsonl", walks.concat());
    assert_eq!((visitor.tab(), visitor.shown("main")), ("watch".into(), "walk".into()));
    assert!(visitor.shown("#warnings").starts_with("Step 4, on line 4, is not legal"));
    visitor.assert_shows_its_address();
    let opened = visitor.address();
    visitor.go(&format!("{}&step=4", unmarked(&opened).replace("&tab=watch", "")));
    visitor.press("finish");
    assert!(visitor.find("#perfect").is_none());
    assert!(
        visitor
            .shown("#narration")
            .starts_with("Steps that are not legal: 1. The first is step 4. Not perfect: 1 piece, 1 loop.")
    );
    visitor.press("new");
    assert!(!visitor.address().contains("layout"));
}
