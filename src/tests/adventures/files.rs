//! What the players' files leave out, and what a tabletop's walls keep in.

use super::*;
use kurbo::{Line, Point};

fn bytes(link: &str, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    recipe(link).export(format, &mut bytes).unwrap();
    bytes
}

#[test]
fn the_players_files_hold_no_recipe_seed_or_note() {
    for kind in ["preset=adventure&notes=1:Xyzzy&hook=Xyzzy", "loops=5"] {
        let link =
            format!("kind=dungeon&seed=Xyzzy&width=41&height=31&cell-size=8&solution=1&view=players&{kind}");
        for format in
            [Format::Png, Format::Svg, Format::Pdf, Format::Tmj, Format::Tmx, Format::Zip, Format::Uvtt]
        {
            let (players, master) = (bytes(&link, format), bytes(&format!("{link}&view=master"), format));
            let tells = |file: &[u8]| file.windows(5).any(|part| part == b"Xyzzy" || part == b"seed=");
            assert!(tells(&master) && !tells(&players), "{format:?}");
        }
        assert_eq!(json(&link)["doors"], json(&format!("{link}&view=master"))["doors"]);
    }
}

/// If what lay behind the secret doors had never been dug, the players' map would be just the same.
#[test]
fn the_players_map_is_what_can_be_seen_without_finding_a_secret() {
    for seed in 0..8 {
        let settings = format!("preset=adventure&seed={seed}&secrets=50&levels=1");
        let (level, map) = (
            levels(&settings).remove(0),
            text(&format!("kind=dungeon&view=players&{settings}"), Format::Tmj),
        );
        let secrets = level.doors_of("secret");
        let seen = level.reach(|place| secrets.contains(&place));
        assert!(seen.len() + secrets.len() < level.floor.len());
        let map: Value = serde_json::from_str(&map).unwrap();
        for ((x, y), tile) in level.places().zip(numbers(&map["layers"][0]["data"])) {
            let is_near = (-1..=1).any(|dy| (-1..=1).any(|dx| seen.contains(&(x + dx, y + dy))));
            assert_eq!(
                tile.min(2),
                usize::from(is_near) + usize::from(seen.contains(&(x, y))),
                "{x},{y} of seed {seed}"
            );
        }
        let layers = map["layers"].to_string();
        assert!(["secret", "locked", "key", "\"room\""].iter().all(|word| !layers.contains(word)));
    }
}

#[test]
fn a_tabletop_has_a_wall_between_floor_and_rock_and_nowhere_else() {
    for settings in [
        "seed=1",
        "seed=2&style=ink",
        "seed=3&preset=adventure",
        "seed=4&preset=adventure&caves=70&level=2&view=players",
        "seed=5&preset=adventure&style=stone",
    ] {
        let link = format!("kind=dungeon&cell-size=2&{settings}");
        let (level, file) =
            (Level::new(json(&link)), serde_json::from_str::<Value>(&text(&link, Format::Uvtt)).unwrap());
        let point = |point: &Value| Point::new(point["x"].as_f64().unwrap(), point["y"].as_f64().unwrap());
        let lines = Vec::from_iter(
            file["line_of_sight"]
                .as_array()
                .unwrap()
                .iter()
                .map(|line| Vec::from_iter(line.as_array().unwrap().iter().map(point))),
        );
        let walls = Vec::from_iter(
            lines.iter().flat_map(|line| line.windows(2)).map(|ends| Line::new(ends[0], ends[1])),
        );
        assert!(
            lines.iter().all(|line| line.first() == line.last())
                && walls.len() > 10 * lines.len() / 2
                && walls.len() < 2000
        );

        let is_open = |place: Place| {
            level.floor.contains(&place)
                || [level.actor("entrance"), level.actor("exit")].contains(&Some(place))
        };
        // Corners lie on whole thousandths, and a ray must not pass exactly through one.
        let middle = |(x, y): Place| Point::new(f64::from(x) + 0.5013, f64::from(y) + 0.5027);
        for (from, to) in level.floor.iter().flat_map(|&from| around(from).map(|to| (from, to))) {
            let (a, b) = (middle(from), middle(to));
            let parts = |line: Line, p: Point, q: Point| {
                (line.p1 - line.p0).cross(p - line.p0) * (line.p1 - line.p0).cross(q - line.p0) < 0.0
            };
            let is_barred =
                walls.iter().any(|&wall| parts(wall, a, b) && parts(Line::new(a, b), wall.p0, wall.p1));
            assert_eq!(is_barred, !is_open(to), "{from:?} to {to:?} in {settings}");
        }
        let tile = |thing: &Value| (point(&thing["position"]).x as i32, point(&thing["position"]).y as i32);
        let portals = HashSet::from_iter(file["portals"].as_array().unwrap().iter().map(tile));
        let doors = level.doors.iter().filter(|(_, door)| door.0 != "open").map(|(&at, _)| at);
        assert_eq!(portals, doors.chain(level.actor("exit")).collect::<HashSet<_>>());
        let lit = HashSet::<_>::from_iter(
            file["lights"].as_array().unwrap().iter().map(|light| level.room_at(tile(light)).unwrap()),
        );
        assert_eq!(lit.len(), level.list("rooms").len());
    }
}

#[test]
fn a_tabletop_gets_100_pixels_a_square_where_that_fits() {
    let squares =
        ["", "width=163", "width=164", "height=819", "height=820", "cell-size=19"].map(|settings| {
            let recipe = recipe(&format!("kind=dungeon&{settings}"));
            (recipe.tabletop_square(), recipe.tabletop_warning().is_some())
        });
    assert_eq!(squares, [(100, false), (100, false), (99, false), (20, false), (19, true), (19, true)]);
}

/// The formula of docs/algorithms.md, worked from the JSON and the statistics alone.
#[test]
fn the_effort_of_a_dungeon_is_as_the_manual_says() {
    for settings in ["seed=1", "seed=2&width=20&height=12&loops=50", "seed=3&preset=adventure&level=2"] {
        let link = format!("kind=dungeon&solution=1&{settings}");
        let (level, found) = (Level::new(json(&link)), stats(&link)["difficulty"].clone());
        let cells = number(&level.json["width"]) * number(&level.json["height"]);
        let effort = cells / 10
            + level.list("solution").len()
            + 3 * number(&found["decisions"])
            + number(&found["wrong_turn_depth"]);
        assert_eq!(number(&found["effort"]), effort);
    }
}
