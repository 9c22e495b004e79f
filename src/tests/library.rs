//! The library's accessors, against the files that the same recipe gives.

use super::*;

use crate::{Algorithm, Audience, Difficulty, DoorKind, Dungeon, Ends, Grid, Maze, Tile};
use serde_json::json;
use std::collections::{BTreeMap, VecDeque};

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

/// The steps from one place to each that can be reached, by a plain search.
fn steps_from<P: Copy + Ord>(from: P, next: impl Fn(P) -> Vec<P>) -> BTreeMap<P, u32> {
    let (mut steps, mut queue) = (BTreeMap::from([(from, 0)]), VecDeque::from([from]));
    while let Some(place) = queue.pop_front() {
        for other in next(place) {
            if !steps.contains_key(&other) {
                steps.insert(other, steps[&place] + 1);
                queue.push_back(other);
            }
        }
    }
    steps
}

#[test]
fn a_path_between_any_two_cells_is_a_shortest_one() {
    let kinds = [
        "braid=60",
        "grid=hex",
        "grid=circle&braid=30",
        "grid=organic",
        "weave=80",
        "floors=2",
        "shape=heart",
    ];
    let walled_off = Maze::open(b"#######\n#S  # #\n# # # #\n#  E# #\n#######").unwrap();
    let made = kinds.map(|more| Maze::new(&recipe(&format!("seed=1&width=8&height=7&{more}"))).unwrap());
    for maze in made.into_iter().chain([walled_off]) {
        for from in (0..maze.cell_count()).step_by(7) {
            let (steps, distances) =
                (steps_from(from, |cell| maze.neighbours(cell).collect()), maze.distances(from));
            for to in 0..maze.cell_count() {
                let (path, expected) = (maze.path(from, to), steps.get(&to).copied().unwrap_or(u32::MAX));
                assert_eq!(
                    (distances[to as usize], (path.len() as u32).wrapping_sub(1)),
                    (expected, expected),
                    "{maze:?}"
                );
                assert!(path.is_empty() || (path[0], path[path.len() - 1]) == (from, to));
                assert!(path.windows(2).all(|pair| maze.neighbours(pair[0]).any(|cell| cell == pair[1])));
            }
        }
        assert!(maze.path(0, maze.cell_count()).is_empty() && maze.distances(maze.cell_count()).is_empty());
    }
    let muddy = Maze::new(&recipe("seed=1&braid=100&mud=40&ends=corners")).unwrap();
    assert_eq!((muddy.path(0, 599), muddy.path(5, 5)), (muddy.solution().collect(), vec![5]));
}

#[test]
fn a_path_in_a_dungeon_passes_only_the_doors_that_it_may() {
    for link in
        ["seed=1&loops=30", "seed=2&v=2&preset=adventure&secrets=30", "seed=3&preset=adventure&level=2"]
    {
        let dungeon = Dungeon::new(&recipe(&format!("kind=dungeon&{link}"))).unwrap();
        let from = dungeon.solution().next().unwrap();
        let closed =
            dungeon.doors().filter(|door| [DoorKind::Locked, DoorKind::Secret].contains(&door.kind()));
        let closed = Vec::from_iter(closed.map(|door| door.position()).chain([from, (9999, 0)]));
        for shut in [&[][..], &closed] {
            let is_open = |&(x, y): &(u32, u32)| dungeon.tile(x, y).is_floor() && !shut.contains(&(x, y));
            let around =
                |(x, y): (u32, u32)| [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
            let steps = steps_from(from, |place| around(place).into_iter().filter(is_open).collect());
            for (index, distance) in (0..).zip(dungeon.distances(from, shut)) {
                let to = (index % dungeon.width(), index / dungeon.width());
                assert_eq!(distance, steps.get(&to).copied().unwrap_or(u32::MAX), "{link} {to:?}");
                if index % 37 == 0 {
                    let path = dungeon.path(from, to, shut);
                    assert_eq!((path.len() as u32).wrapping_sub(1), distance);
                    assert!(
                        path.windows(2).all(|pair| around(pair[0]).contains(&pair[1]) && is_open(&pair[1]))
                    );
                }
            }
        }
    }
}

fn text_of(write: impl Fn(&mut Vec<u8>) -> Result<(), crate::Error>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn the_tiles_of_a_maze_are_its_text_and_agree_with_its_wall_bits() {
    for more in ["ends=corners", "braid=50", "shape=heart&ends=across"] {
        let maze = Maze::new(&recipe(&format!("seed=1&width=14&height=11&{more}"))).unwrap();
        let (tiles, bits) = (maze.tiles().unwrap(), maze.wall_bits().unwrap());
        let symbols: String = tiles.iter().map(|&tile| if tile == Tile::Wall { '#' } else { ' ' }).collect();
        assert_eq!(symbols, text_of(|out| maze.export(Format::Txt, out)).replace('\n', ""));
        for cell in 0..maze.cell_count() {
            let (x, y) = maze.position(cell).unwrap();
            let bit = |other| match maze.position(other).unwrap() {
                (_, row) if row != y => {
                    if row < y {
                        1
                    } else {
                        4
                    }
                }
                (column, _) => {
                    if column > x {
                        2
                    } else {
                        8
                    }
                }
            };
            assert_eq!(bits[(y * 14 + x) as usize], 15 - maze.neighbours(cell).map(bit).sum::<u8>());
        }
    }
    for more in ["grid=hex", "floors=2", "weave=100"] {
        let maze = Maze::new(&recipe(&format!("seed=1&{more}"))).unwrap();
        assert!(maze.wall_bits().is_err() && maze.tiles().is_err(), "{more}");
    }
}

#[test]
fn props_and_difficulty_are_those_of_the_files() {
    let dungeon =
        Dungeon::builder().version(2).seed(1).room_count(9).plan(crate::Plan::Halls).build().unwrap();
    let furniture = dungeon.props().filter(|prop| !["water", "rails"].contains(&prop.kind()));
    let furniture = Vec::from_iter(furniture.map(|prop| json!({"at": prop.position(), "kind": prop.kind()})));
    assert!(furniture.len() > 5);
    assert_eq!(json!(furniture), json(&dungeon.recipe().link())["props"]);

    let maze = Maze::builder().seed(1).difficulty(Difficulty::Hard).build().unwrap();
    let stats: serde_json::Value =
        serde_json::from_str(&text_of(|out| maze.export(Format::Stats, out))).unwrap();
    assert_eq!(
        (maze.difficulty(), json!(maze.effort())),
        (Some(Difficulty::Hard), stats["difficulty"]["effort"].clone())
    );
    assert_eq!(Maze::builder().build().unwrap().difficulty(), None);
}

#[test]
fn a_result_is_changed_in_one_setting_and_keeps_the_rest() {
    let maze = Maze::builder().mask(["  ####", "######", "###"]).braid(100).build().unwrap();
    let link = format!("{}&cell-size=7&solution=1", maze.recipe().link());
    assert_eq!(
        text_of(|out| maze.export_with(Format::Svg, &[("cell-size", "7"), ("solution", "1")], out)),
        text_of(|out| recipe(&link).export(Format::Svg, out))
    );
    let perfect = maze.to_builder().set("braid", "").build().unwrap();
    assert_eq!((perfect.cell_count(), perfect.loops(), perfect.position(0)), (13, 0, Some((2, 0))));
    assert!(maze.export_with(Format::Svg, &[("cell-sise", "7")], &mut Vec::new()).is_err());
    let other = maze.to_builder().mask(["#o#X#", "#0.0#", "#####"]).build().unwrap();
    assert_eq!((other.width(), other.cell_count()), (5, 12));
    let easy = Maze::builder().build().unwrap().to_builder().difficulty(Difficulty::Easy).build().unwrap();
    assert_eq!(
        easy.to_builder().difficulty(Difficulty::Hard).build().unwrap().difficulty(),
        Some(Difficulty::Hard)
    );
    assert!(Maze::builder().mask([" . "]).set("mask", "").build().is_ok());
    assert_eq!(Maze::builder().mask([" . "]).build().unwrap_err().setting(), Some("mask"));
}
