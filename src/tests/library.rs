//! The library's accessors, against the files that the same recipe gives.

use super::*;

use crate::{Algorithm, Audience, Difficulty, Dungeon, Ends, Grid, Maze, Tile};
use serde_json::json;

#[test]
fn a_builder_gives_the_recipe_of_its_link() {
    let maze =
        Maze::builder().size(20, 9).seed(7).algorithm(Algorithm::Wilson).grid(Grid::Hex).braid(10).text("A");
    let maze = maze.ends(Ends::Cells(1, 2)).solution(true).set("cell-size", 8).build().unwrap();
    let link =
        "width=20&height=9&seed=7&algorithm=wilson&grid=hex&braid=10&text=A&ends=1,2&solution&cell-size=8";
    assert_eq!(*maze.recipe(), recipe(link));
    let dungeon =
        Dungeon::builder().seed(1).room_sides(3, 7).loops(5).dead_ends(6).difficulty(Difficulty::Easy);
    let link = "kind=dungeon&seed=1&room-min=3&room-max=7&loops=5&dead-ends=6&difficulty=easy";
    assert_eq!(dungeon.build().unwrap().recipe().link(), json(link)["link"]);
}

#[test]
fn tunnels_and_pictures_are_those_of_the_json() {
    let woven = Maze::builder()
        .seed(1)
        .audience(Audience::Teens)
        .weave(70)
        .shape("egg")
        .ends(Ends::Across)
        .build()
        .unwrap();
    let file = json("seed=1&audience=teens&weave=70&shape=egg");
    assert!(woven.tunnels().count() > 10);
    assert_eq!(
        json!([Vec::from_iter(woven.tunnels()), woven.start()]),
        json!([file["tunnels"], file["start"]])
    );
    let hidden = Maze::builder().seed(1).text("A").reveal(true).build().unwrap();
    assert_eq!(json!(Vec::from_iter(hidden.picture())), json("seed=1&text=A&reveal=1")["picture"]);
}

#[test]
fn a_builder_refuses_what_a_link_would_only_ignore() {
    let refusal = |name: &str| Maze::builder().set(name, 500).build().unwrap_err();
    assert_eq!([refusal("braid").setting(), refusal("loops").setting()], [Some("braid"), Some("loops")]);
    assert!(refusal("widht").to_string().contains("\"widht\""));
}

#[test]
fn a_maze_agrees_with_its_json_and_its_trace() {
    for &grid in Grid::ALL {
        for word in ["", "B"] {
            let maze = Maze::builder()
                .size(18, 11)
                .grid(grid)
                .seed(1)
                .braid(20)
                .text(word)
                .solution(true)
                .build()
                .unwrap();
            // It is shared with another thread.
            let link = std::thread::scope(|scope| scope.spawn(|| maze.recipe().link()).join().unwrap());
            let (file, graph) = (json(&link), Graph::of(&json(&link)));
            assert_eq!(
                json!([maze.start(), maze.finish(), maze.grid().name()]),
                json!([file["start"], file["finish"], file["grid"]])
            );
            let mut sides = 0;
            for cell in 0..maze.cell_count() {
                let (x, y) = maze.centre(cell).unwrap();
                assert!((x - file["cells"][cell as usize][0].as_f64().unwrap()).abs() < 0.001);
                assert_eq!(maze.cell_at(x, y), Some(cell));
                let mut neighbours = Vec::from_iter(maze.neighbours(cell).map(|next| next as usize));
                neighbours.sort();
                assert_eq!(
                    neighbours,
                    Vec::from_iter(std::collections::BTreeSet::from_iter(graph.0[cell as usize].clone()))
                );
                sides += neighbours.len();
            }
            assert_eq!(sides, 2 * maze.passages().count());
            assert_eq!(
                (
                    maze.centre(maze.cell_count()),
                    maze.neighbours(u32::MAX).count(),
                    maze.cell_at(f64::NAN, 1e30)
                ),
                (None, 0, None)
            );
            let steps = maze.steps().map(|step| json!([step.event(), step.to()]));
            let trace = text(&link, Format::Trace);
            let events = trace.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
            assert!(
                steps
                    .eq(events
                        .map(|event| json!([event["event"], event.get("to").unwrap_or(&event["cell"])])))
            );
        }
    }
}

#[test]
fn the_walls_of_a_square_maze_are_those_of_its_text() {
    let maze = Maze::builder().size(9, 7).seed(1).braid(30).ends(Ends::Suggested).build().unwrap();
    let mut from_walls = Vec::from_iter(
        maze.walls()
            .map(|wall| ((wall.from().1 + wall.to().1) as usize, (wall.from().0 + wall.to().0) as usize)),
    );
    from_walls.sort();
    let text = text(&maze.recipe().link(), Format::Txt);
    let blocks =
        text.lines().enumerate().flat_map(|(y, line)| line.match_indices('#').map(move |(x, _)| (y, x)));
    assert_eq!(from_walls, Vec::from_iter(blocks.filter(|(y, x)| (x + y) % 2 == 1)));
    assert_eq!(
        (maze.width(), maze.height(), maze.bounds(), maze.position(10)),
        (9, 7, (9.0, 7.0), Some((1, 1)))
    );
}

#[test]
fn a_dungeon_agrees_with_its_json() {
    let dungeon = Dungeon::builder().size(40, 27).seed(1).loops(30).solution(true).build().unwrap();
    let file = json(&dungeon.recipe().link());
    for (y, row) in (0..).zip(file["tiles"].as_array().unwrap()) {
        for (x, symbol) in (0..).zip(row.as_str().unwrap().chars()) {
            let tile = dungeon.tile(x, y);
            assert_eq!((tile == Tile::Wall, tile == Tile::Nothing), (symbol == '#', symbol == ' '));
            assert_eq!(tile == Tile::Room, dungeon.rooms().any(|room| room.contains(x, y)));
        }
    }
    let doorways =
        Vec::from_iter(dungeon.doors().filter(|door| !door.is_locked()).map(|door| door.position()));
    let ours = json!([
        dungeon.player(),
        dungeon.key(),
        dungeon.exit(),
        doorways,
        Vec::from_iter(dungeon.solution())
    ]);
    assert_eq!(ours, json!([file["player"], file["key"], file["exit"], file["doorways"], file["solution"]]));
    for door in dungeon.doors() {
        let (x, y) = door.position();
        assert_eq!(
            door.is_horizontal(),
            dungeon.tile(x, y + 1).is_floor() || dungeon.tile(x, y.wrapping_sub(1)).is_floor()
        );
    }
    assert_eq!(dungeon.steps().count(), text(&dungeon.recipe().link(), Format::Trace).lines().count());
}
