//! What the check says of small maps, and what the players are shown of them.

use super::*;

/// `>` is the entrance, `L` a lock and `b` its key, `S` a secret door, `D` a door, and `v` stairs down.
fn drawn(rows: &[&str], rooms: &[[u32; 4]]) -> String {
    let all = |symbol: char| {
        let on_row =
            move |(y, row): (usize, &&str)| Vec::from_iter(row.match_indices(symbol).map(|(x, _)| [x, y]));
        Vec::from_iter(rows.iter().enumerate().flat_map(on_row))
    };
    let doors = [('L', "locked"), ('S', "secret"), ('D', "door")].into_iter().flat_map(|(symbol, kind)| {
        all(symbol)
            .into_iter()
            .map(move |at| json!({"at": at, "kind": kind, "key": (symbol == 'L').then_some("bone key")}))
    });
    opened(json!({
        "tiles": Vec::from_iter(rows.iter().map(|row| row.replace(['L', 'b', 'S', 'D', 'v'], ".").replace('>', "#"))),
        "rooms": Vec::from_iter(rooms.iter().map(|[x, y, width, height]| json!({"x": x, "y": y, "width": width, "height": height}))),
        "doors": Vec::from_iter(doors),
        "keys": Vec::from_iter(all('b').iter().map(|at| json!({"at": at, "name": "bone key"}))),
        "stairs": Vec::from_iter(all('v').iter().map(|at| json!({"at": at, "to": 2}))),
        "entrance": all('>').first(),
    }))
}

/// Two rooms, with this row through them.
fn two_rooms(row: &str) -> String {
    drawn(&["###########", "#...###...#", row, "#...###...#", "###########"], &[[1, 1, 3, 3], [7, 1, 3, 3]])
}

#[test]
fn it_names_each_kind_of_fault_and_nothing_in_a_sound_map() {
    for (row, expected) in [
        (">.b.L.D...#", &[][..]),
        ("#.b.L.D...#", &["There is no way in. Place an entrance in an outer wall."]),
        (">...L.D.b.#", &["The bone key lies behind its own lock.", "Room 2 cannot be reached."]),
        (
            ">...L##.b.#",
            &[
                "The door at row 3, column 5 leads nowhere.",
                "The bone key cannot be reached.",
                "Room 2 cannot be reached.",
            ],
        ),
        (
            ">...L.D...#",
            &[
                "The lock at row 3, column 5 needs the bone key, which is nowhere on the map.",
                "Room 2 cannot be reached.",
            ],
        ),
        (">...D.D.v.#", &["The stairs at row 3, column 9 lead nowhere."]),
        (">...#.#...#", &["Room 2 cannot be reached.", "The corridor at row 3, column 6 cannot be reached."]),
    ] {
        assert_eq!(warnings(&two_rooms(row)), expected, "{row}");
        oracle::assert_true(&two_rooms(row));
    }
}

#[test]
fn the_way_through_fetches_a_key_and_takes_a_secret_door_only_if_it_must() {
    let steps = |link: &str| number(&stats(link)["solution_length"]) - 1;
    let with_a_long_way =
        |side: &'static str| drawn(&["#########", ">..S...v#", side, "#.......#", "#########"], &[]);
    assert_eq!([steps(&with_a_long_way("#.#####.#")), steps(&with_a_long_way("#.#######"))], [10, 6]);
    assert_eq!(steps(&drawn(&["#########", ">..L...v#", "#.#######", "#b#######", "#########"], &[])), 10);
}

#[test]
fn the_players_see_nothing_that_only_a_secret_door_leads_to() {
    let floor = |row: &str| {
        let tiled: Value =
            serde_json::from_str(&text(&format!("{}&view=players", two_rooms(row)), Format::Tmj)).unwrap();
        // The middles of the two rooms.
        [2, 8].map(|x| tiled["layers"][0]["data"][2 * 11 + x] != 0)
    };
    assert_eq!(floor(">...S.D...#"), [true, false]);
    assert_eq!(floor("#...S.D...#"), [true, false], "with no entrance, the first room stands for it");
    assert_eq!(floor(">...S##...#"), [true, true], "a room that nothing leads to is no secret");
}
