//! The words always match the picture.

use super::*;
use crate::base::keyword::Keyword;
use crate::model::generate::Entry;
use crate::page::app::Share;

/// For each phase, words of which a true caption has at least one.
const TELLTALES: &[(&str, &str)] = &[
    ("walk", "walking starting"),
    ("hunt", "hunting"),
    ("backtrack", "backtracking going"),
    ("grow", "growing frontier starting"),
    ("retire", "retiring leaves"),
    ("join", "join merge right"),
    ("keep", "keeping kept stays"),
    ("wander", "wandering passing starting begins"),
    ("erase", "eras"),
    ("carve", "carv starting"),
    ("drop", "dropping down below"),
    ("row", "down next"),
    ("run", "east"),
    ("close", "north"),
    ("north", "north"),
    ("west", "west"),
    ("across", "across"),
    ("down", "down"),
    ("braid", "loop"),
    ("search", "searching"),
    ("follow", "following lost"),
    ("fill", "filling"),
    ("rooms", "room"),
    ("corridors", "corridors dig"),
    ("doors", "door opened"),
    ("dead-ends", "dead floor"),
    ("walls", "clearing"),
    ("actors", "player door key"),
    ("straighten", "straighten"),
    ("ways", "entrance way stairs"),
    ("loops", "loop"),
    ("widen", "widening"),
    ("shapes", "shap"),
    ("caves", "cave"),
    ("gates", "archway portcullis"),
    ("secrets", "secret"),
    ("locks", "lock"),
    ("stock", "stock"),
    ("done", "finished solution shortest cheapest page yellow drag lost visited sheet ready perfect moves"),
    ("explore", "find riding circles ghost stairs"),
    ("won", "won reached"),
    ("loading", "ready"),
];

impl Visitor {
    pub(super) fn assert_caption_agrees_with_phase(&self) {
        let (phase, caption) = (self.shown("main"), self.shown("#narration").to_lowercase());
        if caption.starts_with("nothing has happened") {
            return assert_eq!(self.field("position"), "0");
        }
        let (_, telltales) = TELLTALES.iter().find(|(known, _)| *known == phase).expect(&phase);
        let agrees = telltales.split(' ').any(|word| caption.contains(word));
        assert!(agrees || caption.starts_with("replaying"), "{phase}: {caption}");
    }

    /// A place that the caption names must be one of those in the trace's event at this position.
    fn assert_caption_names_its_own_cell(&self, trace: &[Value], width: usize) -> bool {
        let caption = self.shown("#narration");
        let Some(place) = caption.split("row ").find(|rest| rest.starts_with(char::is_numeric)) else {
            return false;
        };
        let numbers: Vec<usize> =
            place.split(|c: char| !c.is_numeric()).filter_map(|digits| digits.parse().ok()).collect();
        let event = &trace[self.field("position").parse::<usize>().unwrap() - 1];
        let cell = (numbers[0] - 1) * width + numbers[1] - 1;
        assert!(["cell", "from", "to"].iter().any(|end| event[end] == cell), "{caption} at {event}");
        true
    }
}

fn trace(link: &str) -> Vec<Value> {
    text(link, Format::Trace).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn links() -> Vec<String> {
    let others = [
        "scan=random&walk-limit=3",
        "weave=90&solver=wall-follower",
        "text=I&reveal=1&tab=watch",
        "braid=60&solver=a-star",
        "slow-hunt=1&scan=columns",
        "braid=90&mud=30&solver=greedy",
        "solver=wall-follower",
        "solver=dead-end-filling",
        "kind=dungeon&loops=50",
        "kind=dungeon&algorithm=wilson",
        "kind=dungeon&locks=2&levels=2&caves=30&secrets=50&loops=90",
    ];
    let algorithms = <&Entry>::ALL.iter().map(|entry| format!("algorithm={}", entry.name));
    algorithms
        .chain(others.map(String::from))
        .map(|link| format!("{link}&width=15&height=11&seed=1"))
        .collect()
}

#[test]
fn the_caption_is_true_in_every_frame_at_any_speed() {
    for link in links() {
        let (trace, mut places_named) = (trace(&link), 0);
        for speed in ["0", "30", "50", "70", "100"] {
            let mut visitor = Visitor::at(&link);
            visitor.set("speed", speed);
            for _ in 0..250 {
                visitor.wait(if speed == "50" { 110.0 } else { 17.0 });
                visitor.assert_caption_agrees_with_phase();
                places_named += u32::from(visitor.assert_caption_names_its_own_cell(&trace, 15));
            }
        }
        assert!(places_named >= 250, "{link}");
    }
}

#[test]
fn the_first_maze_never_calls_a_hunt_a_walk() {
    for seed in 0..6 {
        let mut visitor = Visitor::at(&format!("seed={seed}"));
        while visitor.shown("main") != "done" {
            let caption = visitor.shown("#narration").to_lowercase();
            assert_eq!(caption.contains("hunt"), visitor.shown("main") == "hunt", "{caption}");
            assert!(!(caption.contains("hunt") && caption.contains("walk")), "{caption}");
            visitor.wait(33.0);
        }
    }
}

#[test]
fn every_step_is_shown_and_the_last_one_too() {
    for link in links() {
        let (trace, mut visitor) = (trace(&link), Visitor::at(&link));
        visitor.set("position", &trace.len().saturating_sub(300).to_string());
        for _ in 0..trace.len().min(300) {
            visitor.press("step");
            assert!(
                visitor.assert_caption_names_its_own_cell(&trace, 15),
                "{link}: {}",
                visitor.shown("#narration")
            );
            visitor.assert_caption_agrees_with_phase();
        }
        assert_ne!(visitor.shown("main"), "done");
        visitor.press("step");
        assert_eq!(visitor.shown("main"), "done");
    }
}

#[test]
fn a_solver_that_got_lost_says_so_and_shows_no_solution() {
    let mut visitor = Visitor::finished("width=10&height=8&seed=oak&braid=100&ends=centre");
    visitor.set("solver", "wall-follower");
    visitor.press("finish");
    assert!(visitor.shown("#narration").contains("got lost") && visitor.field("solution") == "0");
    assert!(visitor.app.content.viewer().unwrap().pane_view(0).picture.job.is_some());
    visitor.press("step-back");
    assert!(visitor.shown("#narration").starts_with("Lost"));
    visitor.set("solver", "a-star");
    assert_eq!([visitor.shown("main"), visitor.field("solution")], ["search", "1"]);
}

#[test]
fn the_lesson_and_legend_follow_the_settings() {
    let cases = [
        ("scan=rows", "row by row for the first", "at most"),
        ("scan=columns", "column by column", "row"),
        ("scan=random", "at random any unvisited", "first"),
        ("grid=circle", "ring by ring", "row"),
        ("walk-limit=4", "at most 4 steps", "until there is none"),
        ("algorithm=growing-tree&pick=oldest", "Pick the oldest", "newest"),
        ("braid=30", "Open 30% of the dead ends", "{"),
        ("kind=dungeon", "by Prim", "loops"),
        ("kind=dungeon&algorithm=kruskal", "by Kruskal", "rontier"),
        ("kind=dungeon&algorithm=backtracker&loops=5", "for loops", "Prim"),
        ("kind=dungeon&dead-ends=100", "Every dead end is kept", "Fill floor"),
        ("kind=dungeon&view=players&solution=1", "Floor", "Solution"),
    ];
    for (link, said, unsaid) in cases {
        let visitor = Visitor::at(link);
        let words = visitor.shown("#lesson") + &visitor.shown("#legend");
        assert!(words.contains(said) && !words.contains(unsaid), "{link}: {words}");
    }
}

#[test]
fn a_notice_is_brief_and_leaves_the_caption_alone() {
    let mut visitor = Visitor::finished("width=2&height=1&seed=1&ends=corners");
    visitor.press("explore");
    visitor.send(Message::Copied(Command::Share(Share::Link), true));
    assert_eq!([visitor.shown("#notice"), visitor.shown("#spoken")], ["Link copied."; 2]);
    visitor.now += 100.0;
    visitor.send(Message::Do(key("d", true)));
    assert!(
        visitor.shown("#narration").starts_with("You won") && visitor.shown("#spoken").starts_with("You won")
    );
    visitor.now = visitor.app.next_tick().unwrap();
    visitor.send(Message::Tick);
    assert_eq!((visitor.shown("#notice"), visitor.app.next_tick()), (String::new(), None));
}

#[test]
fn a_comparison_names_both_sides_and_keeps_running_counts_out_of_its_table() {
    let mut visitor =
        Visitor::at("kind=compare&width=12&height=9&seed=1&algorithm=prim&vs-algorithm=hunt-and-kill");
    visitor.set("position", "40");
    let caption = visitor.shown("#narration");
    assert!(
        caption.starts_with("Left, Prim: Picked") && caption.contains("\nRight, Hunt-and-Kill: "),
        "{caption}"
    );
    let hunts = text("width=12&height=9&seed=1", Format::Trace).matches("hunt").count();
    let ticks =
        |id| visitor.find(id).and_then(|path| attribute(&path, "d")).unwrap_or_default().matches('M').count();
    assert_eq!([ticks("#hunt-marks"), ticks("#hunt-marks-vs")], [0, hunts]);
    let midway = visitor.shown("#comparison");
    assert_eq!(visitor.shown("#captions").matches("So far").count(), 2);
    visitor.press("finish");
    assert_eq!(visitor.shown("#comparison"), midway);
    let dead_ends = &stats("width=12&height=9&seed=1&algorithm=prim")["dead_ends"];
    assert!(
        midway.contains(&format!("Dead ends {dead_ends} (")) && midway.ends_with(&format!("Hunts – {hunts}")),
        "{midway}"
    );
}

#[test]
fn a_book_holds_the_grades_that_its_controls_show() {
    for link in [
        "count=6",
        "count=3&width=50&height=50",
        "count=3&width=5&height=5",
        "count=4&difficulty=medium-expert",
    ] {
        let visitor = Visitor::at(&format!("kind=book&seed=1&{link}"));
        let rank = |grade: &str| {
            ["easy", "medium", "hard", "expert"].iter().position(|known| *known == grade).unwrap()
        };
        let shown = rank(&visitor.field("easiest"))..=rank(&visitor.field("hardest"));
        for puzzle in json(&visitor.address())["puzzles"].as_array().unwrap() {
            assert!(shown.contains(&rank(puzzle["difficulty"]["grade"].as_str().unwrap())), "{link}");
        }
    }
}

#[test]
fn a_book_with_dungeons_shows_an_algorithm_only_if_all_its_puzzles_have_it() {
    let mut visitor = Visitor::at("kind=book&seed=1&count=2&grid=square,dungeon");
    assert_eq!(visitor.field("algorithm"), "");
    visitor.set("algorithm", "hunt-and-kill");
    assert!(
        visitor.field("algorithm") == "hunt-and-kill"
            && visitor.address().contains("algorithm=hunt-and-kill")
    );
}
