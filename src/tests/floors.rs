//! Mazes of several floors, against what their JSON says.

use super::organic::centres;
use super::*;
use crate::base::keyword::Keyword;
use crate::model::generate::Entry;
use crate::page::game::Game;
use std::collections::BTreeSet;

#[test]
fn the_solution_uses_every_floor_and_only_stairs_join_them() {
    let algorithms = Vec::from_iter(<&Entry>::ALL.iter().filter(|algorithm| !algorithm.needs_rows));
    let (shapes, rules) = (
        ["width=6&height=5", "width=2&height=3", "shape=heart&height=9"],
        ["across", "suggested", "corners", "centre", "longest"],
    );
    for case in 0..120 {
        let (floors, braid) = (2 + case % 8, case % 2 * 40);
        let link = format!(
            "seed={case}&floors={floors}&grid={}&{}&algorithm={}&ends={}&braid={braid}&solution=1",
            GRIDS[case % 5],
            shapes[case % 3],
            algorithms[case % algorithms.len()].name,
            rules[case / 5 % 5],
        );
        let maze = json(&link);
        let (graph, floor, centres) = (Graph::of(&maze), numbers(&maze["floor"]), centres(&maze));
        assert!(graph.is_spanning_tree() || braid > 0, "{link}");
        let each = floor.len() / floors;
        assert_eq!(floor, Vec::from_iter((0..each * floors).map(|cell| 1 + cell / each)), "{link}");
        let pairs = |field: &str| Vec::from_iter(maze[field].as_array().unwrap().iter().map(numbers));
        let between_floors =
            Vec::from_iter(pairs("passages").into_iter().filter(|pair| floor[pair[0]] != floor[pair[1]]));
        assert_eq!(between_floors, pairs("stairs"), "{link}");
        assert!(between_floors.iter().all(|pair| pair[1] == pair[0] + each), "{link}");
        assert_eq!(BTreeSet::from_iter(between_floors.concat()).len(), 2 * between_floors.len(), "{link}");

        let solution = numbers(&maze["solution"]);
        assert_eq!(BTreeSet::from_iter(solution.iter().map(|&cell| floor[cell])).len(), floors, "{link}");
        assert_eq!(
            graph.distances(solution[0])[solution[solution.len() - 1]],
            Some(solution.len() - 1),
            "{link}"
        );
        let apart = |a: usize, b: usize| floor[a] == floor[b] || centres[a].distance(centres[b]) > 1.9;
        assert!((0..each * floors).all(|a| (0..a).all(|b| apart(a, b))), "{link}: floors overlap");
    }
}

#[test]
fn long_floors_take_no_memory_for_the_space_between_them() {
    let bytes =
        |size: &str| allocation_counter::measure(|| _ = world(&format!("seed=1&floors=2&{size}"))).bytes_max;
    assert!(bytes("width=3000&height=1") < 2 * bytes("width=60&height=50"));
}

#[test]
fn wide_floors_lie_one_above_the_other() {
    let size = world("v=2&seed=1&floors=2&text=Maximilian").maze().lattice().size();
    assert!(size.width < 3.0 * size.height, "{size}");
}

#[test]
fn a_place_counts_rows_on_through_the_floors_and_the_centre_is_the_first_floor_s() {
    let link = "seed=1&floors=2&width=5&height=5";
    let maze = json(&format!("{link}&from=1,2&to=3,9"));
    assert_eq!([number(&maze["start"]), number(&maze["finish"])], [11, 48]);
    let world = world(&format!("{link}&distances=centre"));
    assert_eq!(world.maze().grid.number(world.markings.distances.as_ref().unwrap().origin), 12);
}

#[test]
fn every_solver_finds_its_way_up() {
    for grid in GRIDS {
        for solver in [
            "breadth-first",
            "depth-first",
            "dijkstra",
            "greedy",
            "a-star",
            "wall-follower",
            "dead-end-filling",
        ] {
            let link = format!("seed=1&floors=3&grid={grid}&width=7&height=5&solver={solver}");
            let is_optimal = ["breadth-first", "dijkstra", "a-star"].contains(&solver);
            let stats = stats(&format!("{link}&braid={}", if is_optimal { 50 } else { 0 }));
            assert_eq!(number(&stats["solver"]["cost"]) + 1, number(&stats["solution_length"]), "{link}");
        }
    }
}

#[test]
fn eight_keys_and_the_stairs_lead_anywhere() {
    let keys = Vec::from_iter((0..8).map(|eighth| crate::base::path::heading(f64::from(eighth) / 8.0)));
    for link in
        ["grid=organic&width=14&height=14&floors=2", "grid=hex&floors=4&width=6&height=6", "v=2&shape=camel"]
    {
        let world = world(&format!("seed=1&ends=across&braid=100&{link}"));
        let (maze, saved) = (world.maze(), Game::new(&world, false).unwrap());
        for cell in maze.grid.cells.iter().filter(|&cell| cell != world.markings.ends.unwrap().finish.cell) {
            let after = |press: &dyn Fn(&mut Game) -> bool| {
                let mut game = Game::resume(&world, &saved.save()).unwrap();
                game.history = crate::page::game::History::starting_at((0, cell));
                press(&mut game).then(|| game.at())
            };
            let reached = keys
                .iter()
                .map(|&key| after(&|game| game.step_by_key(key)))
                .chain([after(&Game::take_stairs)]);
            assert_eq!(
                BTreeSet::from_iter(reached.flatten()),
                BTreeSet::from_iter(maze.exits(cell)),
                "{link}: {cell}"
            );
        }
    }
}

#[test]
fn what_needs_one_floor_is_refused_by_name() {
    for (more, name) in [
        ("weave=50", "weave"),
        ("text=A&reveal=1", "reveal"),
        ("algorithm=sidewinder", "sidewinder"),
        ("moves=E", "moves"),
        ("width=400&height=400", "125,000"),
    ] {
        let refusal = Recipe::from_link(&format!("floors=2&{more}")).unwrap_err().to_string();
        assert!(refusal.contains(name) && refusal.contains("floors"), "{refusal}");
    }
    for (link, format) in [
        ("floors=2", Format::Txt),
        ("floors=2", Format::Tmj),
        ("floors=2", Format::Stl),
        ("floors=3&width=1&height=2", Format::Json),
    ] {
        assert!(
            recipe(link).export(format, &mut Vec::new()).unwrap_err().to_string().contains("floor"),
            "{link}"
        );
    }
}
