//! Ends, routes, statistics, solvers and difficulty, against brute force.

use super::*;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn ends_and_figures_match_brute_force(
        grid in 0..4usize, width in 2..12u32, height in 1..8u32, braid in prop::sample::select(&[0, 0, 40, 100][..]), seed: u16,
    ) {
        let link = format!("grid={}&width={width}&height={height}&braid={braid}&seed={seed}&solution=1", GRIDS[grid]);
        let (graph, cells) = (Graph::of(&json(&link)), world(&link).maze().grid.clone());
        let distances: Vec<Vec<usize>> = (0..graph.0.len()).map(|cell| graph.distances(cell).into_iter().flatten().collect()).collect();
        let all: Vec<usize> = (0..graph.0.len()).collect();
        let border: Vec<_> = all.iter().copied().filter(|&n| !cells.outer_sides(cells.numbered(n as u32)).is_empty()).collect();
        let widest = |among: &[usize]| among.iter().flat_map(|&a| among.iter().map(move |&b| (a, b))).map(|(a, b)| distances[a][b]).max();
        for ends in ["suggested", "longest", "corners", "centre"] {
            let maze = json(&format!("{link}&ends={ends}"));
            let (start, finish, route) = (number(&maze["start"]), number(&maze["finish"]), numbers(&maze["solution"]));
            prop_assert_eq!(&Graph::of(&maze).0, &graph.0);
            prop_assert_eq!((route[0], route[route.len() - 1], route.len()), (start, finish, distances[start][finish] + 1));
            prop_assert!(route.windows(2).all(|pair| graph.0[pair[0]].contains(&pair[1])));
            prop_assert!(ends == "longest" || border.contains(&start));
            match ends {
                "suggested" => prop_assert!(border.contains(&finish) && Some(route.len() - 1) == widest(&border)),
                "longest" => prop_assert_eq!(Some(route.len() - 1), widest(&all)),
                "centre" => prop_assert_eq!(Some(route.len() - 1), border.iter().map(|&cell| distances[cell][finish]).max()),
                _ => {}
            }
        }
        let stats = stats(&link);
        prop_assert_eq!(number(&stats["passages"]) * 2, graph.0.iter().map(Vec::len).sum::<usize>());
        prop_assert_eq!(number(&stats["dead_ends"]), graph.count_with(|ways| ways == 1));
        prop_assert_eq!(number(&stats["junctions"]), graph.count_with(|ways| ways > 2));
        prop_assert_eq!(Some(number(&stats["longest_path"]) - 1), widest(&all));
    }
}

#[test]
fn figures_of_a_large_maze_match_its_graph() {
    // Rows are counted 64 cells at a time, and in slices that end in the middle of one.
    for (grid, shape) in
        ["square", "hex", "triangle"].iter().flat_map(|grid| ["", "shape=heart"].map(|shape| (grid, shape)))
    {
        let link = format!("grid={grid}&width=197&height=170&braid=30&seed=1&{shape}");
        let (graph, stats) = (Graph::of(&json(&link)), stats(&link));
        assert_eq!(number(&stats["passages"]) * 2, graph.0.iter().map(Vec::len).sum::<usize>(), "{link}");
        assert_eq!(number(&stats["dead_ends"]), graph.count_with(|ways| ways == 1), "{link}");
        assert_eq!(number(&stats["junctions"]), graph.count_with(|ways| ways > 2), "{link}");
    }
}

#[test]
fn each_solver_does_what_its_lesson_says() {
    for (grid, seed) in GRIDS.iter().flat_map(|grid| (0..5).map(move |seed| (grid, seed))) {
        let link = format!("grid={grid}&width=12&height=7&seed={seed}&ends=corners&solution=1");
        let maze = json(&link);
        let (graph, route) = (Graph::of(&maze), numbers(&maze["solution"]));
        let cells = |solver: &str, event: &str| -> Vec<usize> {
            let trace = text(&format!("{link}&solver={solver}"), Format::Trace);
            let events = trace.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
            events
                .filter(|line| line["event"] == event)
                .map(|line| number(line.get("to").unwrap_or(&line["cell"])))
                .collect()
        };
        let (breadth, star, distances) =
            (cells("breadth-first", "search"), cells("a-star", "search"), graph.distances(route[0]));
        assert!(breadth.is_sorted_by_key(|&cell| distances[cell]) && breadth.last() == route.last());
        assert!(star.len() <= breadth.len() && route.iter().all(|cell| star.contains(cell)));
        let followed = [vec![route[0]], cells("wall-follower", "follow")].concat();
        assert!(
            followed.windows(2).all(|pair| graph.0[pair[0]].contains(&pair[1]))
                && followed.last() == route.last()
        );
        let mut covered = [cells("dead-end-filling", "fill"), route].concat();
        covered.sort_unstable();
        assert_eq!(covered, (0..graph.0.len()).collect::<Vec<_>>());
    }
}

#[test]
fn a_wall_follower_that_cannot_arrive_gives_up() {
    let is_lost = |seed| {
        text(&format!("braid=100&ends=centre&solver=wall-follower&seed={seed}"), Format::Trace)
            .contains("lost")
    };
    assert!((0..10).any(is_lost));
}

#[test]
fn effort_follows_the_documented_formula() {
    for seed in 0..10 {
        let link = format!("width=40&height=30&solution=1&seed={seed}");
        let maze = json(&link);
        let (graph, route) = (Graph::of(&maze), numbers(&maze["solution"]));
        let cut = Graph(
            graph
                .0
                .iter()
                .map(|ways| ways.iter().copied().filter(|cell| !route.contains(cell)).collect())
                .collect(),
        );
        let depth = |&turn: &usize| (1 + cut.distances(turn).into_iter().flatten().max().unwrap()).min(25);
        let wrong_turns: usize = route.iter().flat_map(|&cell| &cut.0[cell]).map(depth).sum();
        let decisions = route.iter().filter(|&&cell| !cut.0[cell].is_empty()).count();
        assert_eq!(
            number(&stats(&link)["difficulty"]["effort"]),
            120 + route.len() + 3 * decisions + wrong_turns
        );
    }
}

#[test]
fn a_chosen_difficulty_is_met_and_its_link_gives_the_same_maze() {
    for settings in
        ["grid=square", "grid=circle", "algorithm=prim", "grid=hex&braid=50", "text=A", "kind=dungeon"]
    {
        for grade in ["easy", "medium", "hard", "expert"] {
            let link = format!("{settings}&difficulty={grade}&seed=1");
            assert_eq!(stats(&link)["difficulty"]["grade"], grade, "{link}");
            let made = json(&link);
            assert_eq!(json(made["link"].as_str().unwrap()), made);
        }
    }
}

#[test]
fn a_books_puzzles_differ_and_rise_in_difficulty() {
    let book =
        json("kind=book&count=60&difficulty=easy-expert&grid=square,hex,triangle,circle,dungeon&seed=1");
    let puzzles = book["puzzles"].as_array().unwrap();
    assert!(
        puzzles.len() == 60 && puzzles.is_sorted_by_key(|puzzle| number(&puzzle["difficulty"]["effort"]))
    );
    assert_eq!([&puzzles[0]["difficulty"]["grade"], &puzzles[59]["difficulty"]["grade"]], ["easy", "expert"]);
    assert!(
        puzzles
            .iter()
            .all(|puzzle| stats(puzzle["link"].as_str().unwrap())["difficulty"] == puzzle["difficulty"])
    );

    // A 2 x 2 grid has four mazes.
    let tiny = json("kind=book&count=4&width=2&height=2&seed=1");
    let drawn = |puzzle: &Value| json(puzzle["link"].as_str().unwrap())["passages"].to_string();
    assert_eq!(
        tiny["puzzles"].as_array().unwrap().iter().map(drawn).collect::<std::collections::HashSet<_>>().len(),
        4
    );
    let refusal = recipe("kind=book&count=5&width=2&height=2&seed=1")
        .export(Format::Json, &mut Vec::new())
        .unwrap_err();
    assert_eq!(refusal.setting(), Some("count"));
}

#[test]
fn random_ends_are_two_different_cells_and_every_pair_is_as_likely() {
    let mut counts = [[0.0_f64; 4]; 4];
    for seed in 0..1200 {
        let maze = json(&format!("width=2&height=2&ends=random&seed={seed}"));
        counts[number(&maze["start"])][number(&maze["finish"])] += 1.0;
    }
    let pairs = (0..4).flat_map(|start| (0..4).map(move |finish| (start, finish)));
    let (same, different): (Vec<_>, Vec<_>) = pairs.partition(|(start, finish)| start == finish);
    let chi_squared: f64 = different.iter().map(|&(a, b)| (counts[a][b] - 100.0).powi(2) / 100.0).sum();
    // With 11 degrees of freedom, chance passes 31.3 once in a thousand times.
    assert!(same.iter().all(|&(a, b)| counts[a][b] == 0.0) && chi_squared < 31.3, "{counts:?}");

    for link in ["grid=organic&floors=2", "v=2&shape=fish", "weave=80&mud=20", "width=1&height=1"] {
        let [with, without] =
            ["ends=random&solution=1", "ends=none"].map(|ends| json(&format!("seed=1&{link}&{ends}")));
        let solution = numbers(&with["solution"]);
        assert_eq!(
            [solution[0], solution[solution.len() - 1]],
            [number(&with["start"]), number(&with["finish"])]
        );
        assert_eq!(with["passages"], without["passages"]);
    }
}
