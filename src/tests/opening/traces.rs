//! The traces of other people's algorithms.

use super::*;
use crate::base::keyword::Keyword;
use crate::model::generate::Entry;

const SIZE: &str = "{\"width\":3,\"height\":2}\n";

/// `walk 0 1` becomes a line of a trace.
fn trace(steps: &str) -> String {
    let line = |step: &str| match Vec::from_iter(step.split(' '))[..] {
        [event, cell] => format!("{{\"event\":\"{event}\",\"cell\":{cell}}}\n"),
        [event, from, to] => format!("{{\"event\":\"{event}\",\"from\":{from},\"to\":{to}}}\n"),
        _ => format!("{step}\n"),
    };
    steps.split(", ").map(line).fold(SIZE.into(), |all, line| all + &line)
}

#[test]
fn our_own_traces_are_legal_and_play_back_as_they_were() {
    for algorithm in <&Entry>::ALL.iter().map(|entry| entry.name).filter(|&name| name != "recursive-division")
    {
        for more in [
            "",
            "&braid=50",
            "&ends=corners&solver=wall-follower",
            "&braid=100&ends=centre&solver=wall-follower",
            "&ends=corners&solver=a-star",
        ] {
            let ours = format!("seed=1&width=9&height=7&algorithm={algorithm}{more}");
            let lines = text(&ours, Format::Trace);
            let opened = link_of(format!("{{\"width\":9,\"height\":7}}\n{lines}"));
            assert_eq!(check(&opened)["trace"]["first"], Value::Null, "{ours}");
            assert_eq!(passages(&json(&opened)), passages(&json(&ours)), "{ours}");
            assert_eq!(text(&opened, Format::Trace), lines, "{ours}");
        }
    }
    let divided = text("seed=1&algorithm=recursive-division", Format::Trace);
    assert!(refusal(format!("{SIZE}{divided}")).starts_with("line 2 has the event"));
}

#[test]
fn the_first_illegal_step_is_named_and_the_rest_are_played() {
    for (steps, fault, words) in [
        ("walk 2 3", "not-neighbours", "cells 2 and 3 are not neighbours"),
        ("walk 1 5", "not-neighbours", "cells 1 and 5"),
        ("wander 1 3", "not-neighbours", "cells 1 and 3"),
        ("walk 1 -2", "outside", "there is no cell -2"),
        ("backtrack 6", "outside", "from 0 to 5"),
        ("walk 1 0", "open-already", "between cells 1 and 0"),
        ("walk 2", "one-cell", "only cell 2"),
        ("hunt 2 5", "not-in-the-maze", "cell 2 is not in"),
        ("walk 2 1", "not-in-the-maze", "cell 2 is not in"),
        ("backtrack 1 5", "not-in-the-maze", "cell 5"),
        ("follow 1 2", "through-a-wall", "between cells 1 and 2"),
        ("wlak 1 2", "unknown-event", "not one of"),
        ("walk 1 2.5", "unreadable", "whole number"),
        ("{oops", "unreadable", "whole number"),
    ] {
        let opened = link_of(trace(&format!("start 0, walk 0 1, {steps}, walk 1 4, walk 9 9")));
        let first = serde_json::json!({"step": 3, "line": 4, "fault": fault});
        assert_eq!(check(&opened)["trace"], serde_json::json!({"steps": 5, "illegal": 2, "first": first}));
        let warning = world(&opened).warnings()[0].in_english();
        assert!(
            warning.starts_with("Step 3, on line 4, is not legal") && warning.contains(words),
            "{warning}"
        );
        assert!(passages(&json(&opened)).contains(&vec![1, 4]));
    }
}

#[test]
fn the_very_first_step_may_be_illegal() {
    let opened = link_of(trace("walk 0 2, walk 0 2, walk 0 1"));
    assert!(text(&format!("{opened}&step=1"), Format::Svg).starts_with("<svg"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_loop_is_found_where_a_plain_search_finds_it(order in Just(vec![[0, 1], [1, 2], [3, 4], [4, 5], [0, 3], [1, 4], [2, 5]]).prop_shuffle()) {
        let mut graph = Graph(vec![Vec::new(); 6]);
        let first = order.iter().position(|&[a, b]| {
            let are_joined = graph.distances(a)[b].is_some();
            graph.0[a].push(b);
            graph.0[b].push(a);
            are_joined
        });
        let steps = Vec::from_iter(order.iter().map(|[a, b]| format!("join {a} {b}")));
        let found = check(&link_of(trace(&steps.join(", "))));
        prop_assert_eq!(number(&found["trace"]["first"]["step"]), first.unwrap() + 1);
        prop_assert_eq!([&found["loops"], &found["trace"]["illegal"]].map(number), [2, 2]);
    }
}

#[test]
fn a_trace_as_programs_print_it_gives_the_clean_one() {
    let clean = trace("start 0, walk 0 1, walk 1 2, walk 2 5, walk 5 4, walk 4 3");
    let utf16 = Vec::from_iter(format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes));
    let texts = [
        clean.replace('\n', "\r\n\r\n"),
        clean.replace("2}", "2.0}").replace(":5", ":\"5\"") + "Done!",
        clean.replace('"', "'").replace(':', ": "),
        format!("[\n{}]", clean.replace('\n', ",\n")),
        format!("Enter a seed: \n```json\n{clean}```"),
        clean.replace("{\"event\":\"walk\",", "{\"depth\":[1],\"event\":\"walk\","),
        clean.replace("}\n{\"event\":\"start\"", ",\"event\":\"start\""),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(link_of(file.clone()), link_of(clean.clone()), "{}", String::from_utf8_lossy(&file));
    }
    assert_eq!(check(&link_of(clean.clone()))["perfect"], true);

    let bare = clean.replace(SIZE, "");
    assert!(refusal(bare.clone()).contains("how large its grid is"));
    let hinted = open::read_at_once(bare.into(), Hints { size: Some((3, 2)), ..Hints::default() });
    assert_eq!(hinted.unwrap().into_maze().unwrap().link, link_of(clean.clone()));
    assert!(refusal(clean.replace("\"width\":3", "\"width\":300000")).contains("100,000"));
    assert!(refusal(trace("walk [0,0] [0,1]")).contains("\"from\":[0,0]"));
    assert!(refusal(SIZE).contains("no step"));
}

#[test]
fn a_common_slip_and_lines_of_words_are_told_of() {
    let understood = |steps| read(trace(steps)).unwrap().understood.unwrap().in_english();
    assert!(understood("walk 0 2, walk 2 4, walk 4 5").contains("the other way round"));
    assert!(understood("walk 1 2, walk 2 3, walk 3 6").contains("counted from 1"));
    assert!(understood("walk 0 1, IndexError").ends_with("line 3: \"IndexError\"."));
    assert!(understood("walk 0 5").ends_with("Steps: 1."));
}
