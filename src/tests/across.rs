//! Ends on opposite sides, against a search of every pair.

use super::*;
use proptest::prelude::*;

fn centres(maze: &Value) -> Vec<(f64, f64)> {
    serde_json::from_value(maze["cells"].clone()).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn no_opposite_pair_is_further_apart(
        width in 1usize..14, height in 1usize..14, seed in 0..1000, is_hex: bool,
        more in proptest::sample::select(vec!["", "&braid=40", "&algorithm=prim", "&weave=80", "&weave=50&braid=100"]),
    ) {
        let grid = if is_hex && !more.contains("weave") { "hex" } else { "square" };
        let maze = json(&format!("width={width}&height={height}&seed={seed}&grid={grid}&ends=across&solution=1{more}"));
        let (graph, cells) = (Graph::of(&maze), width * height);
        let are_opposite = |a: usize, b: usize| a < width && b >= cells - width || a.is_multiple_of(width) && b % width == width - 1;
        let furthest_from = |a: usize| (0..cells).filter(|&b| are_opposite(a, b)).filter_map(|b| graph.distances(a)[b]).max();
        let (start, finish) = (number(&maze["start"]), number(&maze["finish"]));
        prop_assert!(are_opposite(start, finish));
        prop_assert_eq!(graph.distances(start)[finish], (0..cells).filter_map(furthest_from).max());
        prop_assert_eq!(graph.distances(start)[finish], Some(numbers(&maze["solution"]).len() - 1));
    }
}

#[test]
fn on_any_grid_or_shape_the_ends_lie_far_apart_and_have_a_clear_way_out() {
    for shape in ["", "&shape=heart", "&shape=fish", "&shape=rocket", "&text=O"] {
        for (grid, seed) in GRIDS.iter().flat_map(|grid| (0..3).map(move |seed| (grid, seed))) {
            let link = format!("grid={grid}&seed={seed}&ends=across{shape}");
            let maze = json(&link);
            let cells = centres(&maze);
            let [start, finish] = ["start", "finish"].map(|end| cells[number(&maze[end])]);
            let span = |axis: fn(&(f64, f64)) -> f64| {
                cells.iter().map(axis).fold(f64::MIN, f64::max)
                    - cells.iter().map(axis).fold(f64::MAX, f64::min)
            };
            let crossed =
                ((finish.0 - start.0) / span(|at| at.0)).max((finish.1 - start.1) / span(|at| at.1));
            assert!(crossed >= 0.45, "{link}: {crossed}");
            assert!(world(&link).gates().iter().all(|gate| gate.is_some_and(|gate| gate.is_clear)), "{link}");
        }
    }
}

#[test]
fn a_wrapped_word_is_crossed_along_every_line() {
    for (grid, seed) in ["square", "hex"].iter().flat_map(|grid| (0..4).map(move |seed| (grid, seed))) {
        let maze = json(&format!(
            "text=Happy Birthday Maximilian&wrap=1&grid={grid}&seed={seed}&ends=across&solution=1"
        ));
        let (cells, width) = (centres(&maze), number(&maze["width"]) as f64);
        let mut sides = Vec::from_iter(
            numbers(&maze["solution"]).iter().map(|&cell| (3.0 * cells[cell].0 / width) as u8),
        );
        sides.retain(|&third| third != 1);
        sides.dedup();
        assert_eq!(sides, [0, 2, 0, 2, 0, 2], "{grid} {seed}");
    }
}

#[test]
fn a_word_runs_from_its_first_letter_to_its_last() {
    for (text, lines) in [
        ("text=HOW", 1.0),
        ("text=HOW&wrap=1", 1.0),
        ("text=HOW HOW HOW&wrap=1", 3.0),
        ("text=HOWWOW&wrap=1", 2.0),
    ] {
        for seed in 0..6 {
            let maze = json(&format!("{text}&seed={seed}&ends=across"));
            let [start, finish] = ["start", "finish"].map(|end| centres(&maze)[number(&maze[end])]);
            let [width, height] = ["width", "height"].map(|side| number(&maze[side]) as f64);
            assert!(start.0 < width / 3.0 && start.1 < height / lines, "{text} starts at {start:?}");
            assert!(
                finish.0 > width * 2.0 / 3.0 && finish.1 > height - height / lines,
                "{text} ends at {finish:?}"
            );
        }
    }
}
