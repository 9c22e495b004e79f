//! What holds for every algorithm: spanning trees, textures and uniformity.

use super::*;
use crate::base::keyword::Keyword;
use crate::model::generate::Entry;
use std::collections::HashMap;

#[test]
fn every_algorithm_spans_every_grid_or_is_refused_by_name() {
    let sizes =
        ["width=1&height=1", "width=1&height=2", "width=9&height=1", "width=2&height=9", "width=63&height=3"];
    let shapes = ["width=40&height=14&text=Oi!", "width=30&height=12&text=B&invert=1"];
    for algorithm in <&Entry>::ALL {
        for (grid, shape) in
            GRIDS.iter().flat_map(|grid| sizes.iter().chain(&shapes).map(move |shape| (grid, shape)))
        {
            for (seed, pick) in ["mix", "newest", "oldest", "random"].iter().enumerate() {
                let link =
                    format!("algorithm={}&grid={grid}&{shape}&pick={pick}&seed={seed}", algorithm.name);
                if algorithm.needs_rows && (*grid != "square" || shapes.contains(shape)) {
                    assert!(
                        Recipe::from_link(&link).unwrap_err().to_string().contains(algorithm.name),
                        "{link}"
                    );
                } else {
                    assert!(Graph::of(&json(&link)).is_spanning_tree(), "{link}");
                }
            }
        }
        assert!(
            Graph::of(&json(&format!("algorithm={}&width=1&height=70&seed=1", algorithm.name)))
                .is_spanning_tree()
        );
    }
}

#[test]
fn a_million_cells_are_all_carved() {
    for more in ["width=1000&height=1000", "width=250000&height=4", "width=4&height=250000&scan=columns"] {
        assert_eq!(stats(&format!("{more}&seed=1&ends=corners"))["passages"], 999_999);
    }
}

/// Percent of cells on a 100 x 100 grid, as the mean and spread of 200 mazes from textbook implementations.
#[test]
fn textures_match_the_textbook() {
    const MAZES: usize = 40;
    let textures = [
        ("scan=rows", (9.40, 0.17), (4.9, 0.7)),
        ("scan=random", (11.14, 0.19), (6.3, 0.9)),
        ("walk-limit=4", (16.40, 0.23), (2.5, 0.1)),
        ("algorithm=backtracker", (10.04, 0.17), (18.6, 6.4)),
        ("algorithm=growing-tree&pick=newest", (10.04, 0.17), (18.6, 6.4)),
        ("algorithm=prim", (35.64, 0.31), (2.3, 0.2)),
        ("algorithm=kruskal", (30.55, 0.26), (4.1, 0.8)),
        ("algorithm=wilson", (29.31, 0.27), (4.5, 0.8)),
        ("algorithm=aldous-broder", (29.31, 0.27), (4.5, 0.8)),
    ];
    for (settings, dead_ends, solution) in textures {
        let all: Vec<_> = (0..MAZES)
            .map(|seed| stats(&format!("width=100&height=100&ends=corners&seed={seed}&{settings}")))
            .collect();
        for (field, (expected, spread), rounding) in
            [("dead_ends", dead_ends, 0.005), ("solution_length", solution, 0.05)]
        {
            let mean =
                all.iter().map(|stats| number(&stats[field])).sum::<usize>() as f64 / MAZES as f64 / 100.0;
            let error = spread * (1.0 / MAZES as f64 + 1.0 / 200.0).sqrt();
            assert!(
                (mean - expected).abs() < 3.5 * error + rounding,
                "{settings}: {field} is {mean}, not {expected}"
            );
        }
    }
}

#[test]
fn wilson_and_aldous_broder_are_uniform_and_prim_is_not() {
    let chi_squared = |algorithm: &str| {
        let mut counts = HashMap::new();
        for seed in 0..192 * 60 {
            let maze = world(&format!("width=3&height=3&algorithm={algorithm}&seed={seed}"))
                .document
                .walkways()
                .clone();
            *counts.entry(maze.passages.clone()).or_insert(0.0) += 1.0;
        }
        assert!(counts.len() <= 192);
        counts.values().map(|count: &f64| (count - 60.0).powi(2) / 60.0).sum::<f64>()
            + (192 - counts.len()) as f64 * 60.0
    };
    // With 191 degrees of freedom, a fair draw passes 257 once in a thousand.
    assert!(chi_squared("wilson") < 257.0);
    assert!(chi_squared("aldous-broder") < 257.0);
    assert!(chi_squared("prim") > 500.0);
}

#[test]
fn braiding_only_adds_passages_and_removes_its_share_of_dead_ends() {
    for (grid, percent) in [("square", 30), ("square", 100), ("hex", 50), ("circle", 100)] {
        let [plain, braided] = [0, percent]
            .map(|braid| Graph::of(&json(&format!("algorithm=prim&grid={grid}&braid={braid}&seed=1"))));
        assert!(
            plain
                .0
                .iter()
                .zip(&braided.0)
                .all(|(before, after)| before.iter().all(|cell| after.contains(cell)))
        );
        let [before, after] = [plain, braided].map(|graph| graph.count_with(|ways| ways == 1));
        assert!(after.abs_diff(before * (100 - percent) / 100) <= 1, "{grid}: {before} to {after}");
    }
}

#[test]
fn text_shows_the_same_walls_as_json() {
    let link = "width=9&height=6&seed=1&braid=40";
    let (graph, text) = (Graph::of(&json(link)), text(link, Format::Txt));
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    assert_eq!((rows.len(), rows[0].len()), (13, 19));
    for (y, x) in (0..13).flat_map(|y| (0..19).map(move |x| (y, x))) {
        let is_inside = (1..12).contains(&y) && (1..18).contains(&x);
        let linked = || graph.0[(y - 1) / 2 * 9 + (x - 1) / 2].contains(&(y / 2 * 9 + x / 2));
        let is_open = is_inside && (x % 2 + y % 2 == 2 || x % 2 + y % 2 == 1 && linked());
        assert_eq!(rows[y][x], if is_open { b' ' } else { b'#' }, "{x},{y}");
    }
}
