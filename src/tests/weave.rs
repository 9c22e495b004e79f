//! Mazes whose passages cross.

use super::*;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn pairs(list: &Value) -> BTreeSet<(usize, usize)> {
    serde_json::from_value(list.clone()).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn a_tunnel_goes_under_one_straight_passage_of_a_perfect_maze(
        width in 1usize..20, height in 1usize..20, seed in 0..1000, weave in 1..=100,
        method in proptest::sample::select(vec!["algorithm=backtracker", "scan=rows", "scan=columns", "scan=random", "walk-limit=3"]),
    ) {
        let link = format!("width={width}&height={height}&seed={seed}&weave={weave}&{method}");
        let maze = json(&link);
        let (graph, passages, tunnels) = (Graph::of(&maze), pairs(&maze["passages"]), pairs(&maze["tunnels"]));
        prop_assert!(graph.is_spanning_tree());
        let touch = |&(a, b): &(usize, usize)| (a % width).abs_diff(b % width) + (a / width).abs_diff(b / width) == 1;
        prop_assert_eq!(&tunnels, &passages.iter().copied().filter(|pair| !touch(pair)).collect());
        for &(a, b) in &tunnels {
            let (above, crosswise) = ((a + b) / 2, if a / width == b / width { width } else { 1 });
            prop_assert_eq!(b - a, 2 * width / crosswise);
            let ways = BTreeSet::from_iter(graph.0[above].iter().copied());
            prop_assert_eq!(ways, BTreeSet::from([above - crosswise, above + crosswise]));
        }

        let events = text(&link, Format::Trace);
        let events = events.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let opened = events.filter(|event| !["start", "backtrack"].contains(&event["event"].as_str().unwrap()));
        let ends = |event: Value| (number(&event["from"]), number(&event["to"]));
        prop_assert_eq!(passages, opened.map(ends).map(|(a, b)| (a.min(b), a.max(b))).collect());
        prop_assert_eq!(text(&link, Format::Txt).matches(['-', '|']).count(), 2 * tunnels.len());
        prop_assert_eq!(number(&stats(&link)["dead_ends"]), graph.count_with(|ways| ways == 1));
    }
}

#[test]
fn a_greater_chance_gives_more_tunnels() {
    for algorithm in ["hunt-and-kill", "backtracker"] {
        let tunnels = |weave| {
            pairs(&json(&format!("width=60&height=60&seed=1&algorithm={algorithm}&weave={weave}"))["tunnels"])
                .len()
        };
        assert!(
            0 < tunnels(10) && 2 * tunnels(10) < tunnels(50) && tunnels(50) < tunnels(100),
            "{algorithm}"
        );
    }
}

#[test]
fn every_solver_finds_its_way_through_tunnels() {
    for solver in ["breadth-first", "a-star", "wall-follower", "dead-end-filling"] {
        let link = format!("width=12&height=12&seed=2&weave=100&ends=corners&solution=1&solver={solver}");
        let trace = text(&link, Format::Trace);
        let last: Value = serde_json::from_str(trace.lines().last().unwrap()).unwrap();
        match solver {
            "dead-end-filling" => {
                assert_eq!(trace.matches("fill").count(), 144 - numbers(&json(&link)["solution"]).len())
            }
            _ => assert!(last["cell"] == 143 || last["to"] == 143, "{solver}: {last}"),
        }
    }
}

#[test]
fn what_cannot_weave_says_why() {
    for (link, words) in [("grid=hex", "grid is square"), ("algorithm=prim", "hunt-and-kill or backtracker")]
    {
        let error = Recipe::from_link(&format!("weave=50&{link}")).unwrap_err();
        assert!(error.setting() == Some("weave") && error.to_string().contains(words), "{error}");
    }
    let flat = recipe("weave=50").export(Format::Stl, &mut Vec::new()).unwrap_err();
    assert!(flat.to_string().contains("cannot hold tunnels"));
}
