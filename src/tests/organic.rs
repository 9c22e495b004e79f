//! Organic cells, against the geometry that the JSON gives.

use super::*;
use crate::base::keyword::Keyword;
use crate::base::rng::Rng;
use crate::model::grid::Sides;
use crate::model::shape::Motif;
use kurbo::{Line, ParamCurveNearest, Point};

pub(super) fn centres(maze: &Value) -> Vec<Point> {
    let point = |cell: &Value| Point::new(cell[0].as_f64().unwrap(), cell[1].as_f64().unwrap());
    maze["cells"].as_array().unwrap().iter().map(point).collect()
}

fn walls(maze: &Value) -> Vec<Line> {
    let line = |wall: &Value| {
        let [x0, y0, x1, y1] = [0, 1, 2, 3].map(|index| wall[index].as_f64().unwrap());
        Line::new((x0, y0), (x1, y1))
    };
    maze["walls"].as_array().unwrap().iter().map(line).collect()
}

fn distance(point: Point, wall: &Line) -> f64 {
    wall.nearest(point, 1e-9).distance_sq.sqrt()
}

#[test]
fn a_rectangle_has_about_its_cells_evenly_spread_but_not_in_ranks() {
    for (seed, (width, height)) in [(30, 20), (12, 12), (9, 40), (60, 50)].into_iter().enumerate() {
        let maze = json(&format!("grid=organic&width={width}&height={height}&seed={seed}"));
        let centres = centres(&maze);
        assert!(
            (0.9..1.1).contains(&(centres.len() as f64 / f64::from(width * height))),
            "{}",
            centres.len()
        );
        let nearest = |at: Point| {
            centres.iter().map(|other| other.distance(at)).filter(|&d| d > 0.0).fold(9.0, f64::min)
        };
        assert!(centres.iter().all(|&at| (0.66..1.3).contains(&nearest(at))), "{width} x {height}");
        let squares = (0..width * height)
            .map(|index| Point::new(f64::from(index % width) + 0.5, f64::from(index / width) + 0.5));
        let misses = Vec::from_iter(squares.map(|at| nearest(at + (1e-6, 0.0))));
        assert!(misses.iter().all(|&miss| miss < 0.95), "a patch is bare");
        assert!(misses.iter().sum::<f64>() > 0.25 * misses.len() as f64, "it is a square grid");
    }
}

#[test]
fn no_passage_comes_near_a_wall_and_no_gap_is_narrow() {
    let shapes = [
        "width=24&height=18",
        "shape=octopus",
        "shape=castle&audience=ages-4-6",
        "text=Ragnheiður&audience=ages-4-6",
    ];
    for (seed, shape) in shapes.into_iter().enumerate() {
        let link = format!("v=2&grid=organic&seed={seed}&{shape}&braid=60&ends=none");
        let maze = json(&link);
        let (centres, walls) = (centres(&maze), walls(&maze));
        for pair in maze["passages"].as_array().unwrap().iter().map(numbers) {
            let (from, to) = (centres[pair[0]], centres[pair[1]]);
            let near = Vec::from_iter(walls.iter().filter(|wall| distance(from, wall) < 2.0));
            for at in (0..=10).map(|step| from.lerp(to, f64::from(step) / 10.0)) {
                let room = |side: f64| {
                    let on_this_side = near
                        .iter()
                        .flat_map(|wall| [wall.p0, wall.p1])
                        .filter(|end| side * (to - from).cross(*end - at) > 0.0);
                    on_this_side.map(|end| end.distance(at)).fold(1.0, f64::min)
                };
                assert!(near.iter().all(|wall| distance(at, wall) > 0.11), "{link}: {pair:?}");
                assert!(room(1.0) + room(-1.0) > 0.43, "{link}: {pair:?}");
            }
        }
    }
}

#[test]
fn cells_that_touch_are_parted_by_a_wall_unless_a_passage_joins_them() {
    let world = world("grid=organic&width=14&height=11&seed=1&algorithm=kruskal");
    let (maze, grid) = (json(&world.recipe.link()), &world.maze().grid);
    let (graph, walls) = (Graph::of(&maze), walls(&maze));
    let cell_at = |at: Point| grid.cell_at(at).map(|cell| grid.number(cell) as usize);
    let mut rng = Rng::new("1", 0);
    let mut coordinate = |length: u32| 0.1 + f64::from(rng.below(1000 * length - 200)) / 1000.0;
    for _ in 0..20_000 {
        let from = Point::new(coordinate(14), coordinate(11));
        let to = from + (0.02, 0.013);
        let [a, b] = [from, to].map(|at| cell_at(at).expect("the cells fill the rectangle"));
        // Round a junction, a step may pass through a third cell.
        if a != b
            && grid
                .graph()
                .unwrap()
                .plot(grid.numbered(a as u32))
                .border
                .iter()
                .all(|part| part.wall.at(0.0).distance(from) > 0.1)
        {
            assert_eq!(
                walls.iter().any(|wall| distance(from, wall) < 0.026),
                !graph.0[a].contains(&b),
                "{from}"
            );
        }
    }
}

#[test]
fn every_side_of_a_cell_is_as_likely_as_another() {
    let world = world("grid=organic&width=40&height=40&seed=1&floors=2");
    let (lattice, mut rng) = (world.maze().lattice(), Rng::new("1", 0));
    for sides in [7, 8] {
        let mut counts = vec![0.0; sides];
        (0..1000 * sides)
            .for_each(|_| counts[usize::from(lattice.pick(Sides((1 << sides) - 1), &mut rng))] += 1.0);
        // With seven degrees of freedom, a fair draw passes 24.3 once in a thousand.
        assert!(
            counts.iter().map(|count: &f64| (count - 1000.0).powi(2) / 1000.0).sum::<f64>() < 24.3,
            "{counts:?}"
        );
    }
}

#[test]
fn the_maze_fills_every_shape_at_every_age_and_keeps_inside_it() {
    for (index, name) in <&Motif>::names().into_iter().enumerate() {
        for audience in ["ages-4-6", ["ages-7-10", "teens"][index % 2]] {
            let link = format!("v=2&seed={index}&shape={name}&audience={audience}");
            let world = world(&link);
            let (backdrop, grid) = (world.document.backdrop().unwrap(), &world.maze().grid);
            assert!(grid.cells.iter().all(|cell| backdrop.covers(grid.lattice.centre(cell))), "{link}");
            let bounds = backdrop.bounds();
            let points = (0..3600).map(|n| {
                bounds.origin()
                    + (bounds.width() * f64::from(n % 60) / 60.0, bounds.height() * f64::from(n / 60) / 60.0)
            });
            let body = Vec::from_iter(points.filter(|&at| backdrop.covers(at) && !backdrop.is_face(at)));
            let filled = body.iter().filter(|&&at| grid.cell_at(at).is_some()).count();
            assert!(100 * filled > 40 * body.len(), "{link}: {filled} of {}", body.len());
            // The castle's towers are joined only by necks, which take smaller cells than any other drawing needs.
            let most = if name == "castle" { 150 } else { 100 };
            assert!(audience != "ages-4-6" || (30..most).contains(&grid.count), "{link}: {}", grid.count);
            // No channel is cut through the drawing to reach the open.
            let line = backdrop.drawing.art.line() * backdrop.views[0].scale;
            assert!(
                world
                    .gates()
                    .iter()
                    .all(|gate| gate.is_some_and(|gate| gate.is_clear && gate.length() < 2.0 * line + 0.6)),
                "{link}"
            );
        }
    }
}

#[test]
fn the_way_through_a_name_passes_all_its_letters() {
    for (seed, name) in ["Jo", "Émilie", "Maximiliane", "Anne-Marie Þóra", "Zoë🐟"].into_iter().enumerate()
    {
        for audience in ["ages-4-6", "ages-7-10", "adults"] {
            let link = format!("v=2&seed={seed}&text={name}&audience={audience}");
            let world = world(&link);
            let (grid, outline) = (&world.maze().grid, &world.document.letters().unwrap().outline);
            let corners = Vec::from_iter(outline.edges().into_iter().map(|(from, _)| from));
            let is_near_a_cell = |at: &&Point| {
                grid.cells.iter().any(|cell| grid.lattice.centre(cell).distance_squared(**at) < 2.0)
            };
            assert!(
                100 * corners.iter().step_by(7).filter(is_near_a_cell).count() > 94 * (corners.len() / 7),
                "{link}"
            );
            let (bounds, ends) = (outline.bounds().unwrap(), world.markings.ends.unwrap());
            let [start, finish] = [ends.start, ends.finish]
                .map(|end| (grid.lattice.centre(end.cell).x - bounds.x0) / bounds.width());
            assert!(start < 0.4 && finish > 0.6, "{link}: {start} to {finish}");
        }
    }
}

#[test]
fn only_the_latest_version_makes_shapes_organic_and_only_where_nothing_needs_squares() {
    let grid = |link: &str| recipe(&format!("seed=1&{link}")).map.tiling().name();
    for link in ["v=2&shape=fish", "v=2&text=Al", "v=2&shape=fish&audience=adults", "grid=organic&shape=fish"]
    {
        assert_eq!(grid(link), "organic", "{link}");
    }
    for link in
        ["shape=fish", "v=2", "v=2&shape=fish&reveal=1", "v=2&text=Al&weave=50", "v=2&text=Al&grid=square"]
    {
        assert_eq!(grid(link), "square", "{link}");
    }
    let first_shaped_puzzle = |version: u32| {
        let book = json(&format!("v={version}&kind=book&seed=1&count=7&audience=ages-4-6"));
        let mut links =
            book["puzzles"].as_array().unwrap().iter().filter_map(|puzzle| puzzle["link"].as_str());
        grid(links.find(|link| link.contains("shape=")).unwrap())
    };
    assert_eq!([1, 2].map(first_shaped_puzzle), ["square", "organic"]);
}

#[test]
fn what_needs_squares_is_refused_by_name() {
    for (link, names) in [
        ("grid=organic&weave=50", ["weave", "grid"]),
        ("grid=organic&text=A&reveal=1", ["reveal", "grid"]),
        ("grid=organic&algorithm=eller", ["eller", "organic"]),
        ("grid=organic&width=501&height=500", ["width", "250,000"]),
    ] {
        let refusal = Recipe::from_link(link).unwrap_err().to_string();
        assert!(names.iter().all(|name| refusal.contains(name)), "{refusal}");
    }
    assert!(
        recipe("grid=organic")
            .export(Format::Txt, &mut Vec::new())
            .unwrap_err()
            .to_string()
            .contains("organic")
    );
}
