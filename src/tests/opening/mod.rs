//! Opening other people's mazes and our own, checking them, and editing their walls.

mod coursework;
mod pictures;
mod scenes;
mod texts;
mod traces;
mod trials;

use super::*;
use crate::files::open::{self, Found, Hints, Opened};
use crate::model::maze::{Edits, Layout};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeSet;

fn read(bytes: impl Into<Vec<u8>>) -> crate::base::error::Result<Opened> {
    open::read_at_once(bytes.into(), Hints::default())?.into_maze()
}

fn link_of(bytes: impl Into<Vec<u8>>) -> String {
    read(bytes).unwrap_or_else(|error| panic!("{error}")).link
}

fn refusal(bytes: impl Into<Vec<u8>>) -> String {
    read(bytes).err().expect("a refusal").to_string()
}

fn check(link: &str) -> Value {
    serde_json::from_str(&text(link, Format::Check)).unwrap()
}

fn bytes(link: &str, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    recipe(link).export(format, &mut bytes).unwrap();
    bytes
}

fn passages(maze: &Value) -> BTreeSet<Vec<usize>> {
    maze["passages"].as_array().unwrap().iter().map(numbers).collect()
}

/// A maze with these of its inner walls changed, counted round and round.
fn edited(link: &str, picks: &[usize]) -> String {
    let (maze, mut edits) = (world(link).document.walkways().clone(), Edits::default());
    let walls = BTreeSet::from_iter(
        maze.grid
            .cells
            .iter()
            .flat_map(|cell| (0..6).map(move |side| (cell, side)))
            .filter_map(|(cell, side)| Edits::wall(&maze, cell, side)),
    );
    picks.iter().for_each(|pick| edits.toggle(*walls.iter().nth(pick % walls.len()).unwrap()));
    format!("{link}&edits={}", edits.encode())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_check_agrees_with_a_plain_search(grid in select(&GRIDS[..]), seed in 0..999, picks in prop::collection::vec(0..999usize, 1..14), solver in "a-star|wall-follower|dead-end-filling") {
        let plain = format!("grid={grid}&width=7&height=4&seed={seed}&ends=across&solution=1&check=1&solver={solver}");
        let link = edited(&plain, &picks);
        let (maze, found, shown) = (json(&link), check(&link), world(&link));
        let (graph, all) = (Graph::of(&maze), passages(&maze));
        let pieces = BTreeSet::from_iter((0..graph.0.len()).map(|cell| graph.distances(cell).iter().position(Option::is_some))).len();
        let from_start = graph.distances(number(&maze["start"]));
        prop_assert_eq!([number(&found["pieces"]), number(&found["loops"])], [pieces, all.len() + pieces - graph.0.len()]);
        prop_assert_eq!(found["perfect"].as_bool(), Some(graph.is_spanning_tree()));
        prop_assert_eq!(found["steps"].as_u64().map(|steps| steps as usize), from_start[number(&maze["finish"])]);
        prop_assert_eq!(&maze["start"], &json(&plain)["start"]);

        let marks = shown.markings.check.as_ref().unwrap();
        for (cell, distance) in from_start.iter().enumerate() {
            let is_on_a_loop = graph.0[cell].iter().any(|&next| {
                let mut cut = Graph(graph.0.clone());
                cut.0[cell].retain(|&other| other != next);
                cut.distances(cell)[next].is_some()
            });
            let slot = shown.maze().grid.numbered(cell as u32);
            prop_assert_eq!([marks.mainland.has(slot), marks.on_loops.has(slot)], [distance.is_some(), is_on_a_loop]);
        }
        prop_assert!(text(&link, Format::Trace).lines().count() >= graph.0.len() - 1 && number(&stats(&link)["passages"]) == all.len());
    }

    #[test]
    fn json_opens_by_its_passages(grid in select(&GRIDS[..]), seed in 0..999, picks in prop::collection::vec(0..999usize, 1..9), has_link: bool) {
        let plain = format!("grid={grid}&width=6&height=4&seed={seed}&ends=corners");
        let (mut file, changed) = (json(&plain), json(&edited(&plain, &picks)));
        (file["passages"], file["finish"]) = (changed["passages"].clone(), 3.into());
        if !has_link && grid == "square" {
            file.as_object_mut().unwrap().remove("link");
        }
        let opened = json(&link_of(serde_json::to_string_pretty(&file).unwrap()));
        prop_assert_eq!((passages(&opened), number(&opened["finish"])), (passages(&changed), 3));
    }
}

#[test]
fn a_passage_that_no_maze_can_have_is_named() {
    let mut file = json("grid=hex&width=4&height=4&seed=1");
    file["passages"][0] = serde_json::json!([0, 15]);
    assert!(refusal(file.to_string()).contains("cell 0 to cell 15"));
}

#[test]
fn an_export_reopens_after_another_program_has_saved_it() {
    let link = recipe("width=3&height=2&seed=a %26 b").link();
    assert_eq!(link_of(bytes(&link, Format::Pdf)), link);
    assert_eq!(link_of(text(&link, Format::Json).replace('=', "\\u003d").replace('&', "\\u0026")), link);
    for kind in 0..3 {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 1, 1);
        let mut international = png::text_metadata::ITXtChunk::new("Volund", &*link);
        international.compressed = kind == 2;
        if kind == 0 {
            encoder.add_ztxt_chunk("Volund".into(), link.clone()).unwrap();
        }
        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(&[0]).unwrap();
        if kind > 0 {
            writer.write_text_chunk(&international).unwrap();
        }
        writer.finish().unwrap();
        assert_eq!(link_of(file), link);
    }
}

#[test]
fn an_opened_maze_has_every_format_and_a_short_link() {
    let link = link_of(text("seed=1&ends=across", Format::Txt));
    assert!(link.len() < 350, "{link}");
    let in_pieces = link_of("S.#..\n..#..\n###..\n....E");
    for settings in [
        "solution=1&solver=wall-follower&distances=start",
        "walls=rounded&check=1&answer=1",
        "ends=longest&story=mouse",
        "ends=centre&walls=blocks",
    ] {
        for link in [&link, &in_pieces]
            .map(|link| format!("{settings}&cell-size=6&{}", link.replace("&ends=across", "")))
        {
            Format::offered_for(&recipe(&link))
                .into_iter()
                .filter(|&format| ![Format::Trace, Format::Maz, Format::Moves].contains(&format))
                .for_each(|format| assert!(!bytes(&link, format).is_empty()));
        }
    }
    assert_eq!(Recipe::from_link(&format!("{link}&braid=5")).unwrap_err().setting(), Some("braid"));
}

#[test]
fn our_zips_reopen_and_an_edit_to_any_export_is_reported() {
    for link in ["width=4&height=3&seed=1", "kind=book&count=2&seed=1"] {
        assert_eq!(link_of(bytes(link, Format::Zip)), recipe(link).link());
    }
    let (maze, dungeon) = ("width=4&height=3&seed=1", "kind=dungeon&width=21&height=15&seed=1");
    let edits = [
        (maze, Format::Svg, "</svg>", "<path d=\"M0 0h9\"/></svg>"),
        (maze, Format::Tmx, "1,", "2,"),
        (dungeon, Format::Json, "\"levels\":1", "\"levels\":2"),
        (dungeon, Format::Tmj, "\"data\":[", "\"data\":[1,"),
    ];
    for (link, format, old, new) in edits {
        let file = text(link, format);
        assert_eq!(read(&*file).unwrap().dropped, None, "{format:?}");
        assert!(read(file.replacen(old, new, 1)).unwrap().dropped.is_some(), "{format:?}");
    }
}

#[test]
fn ends_that_are_chosen_after_edits_are_never_sealed_in() {
    for seed in 0..40 {
        let link =
            edited(&format!("width=5&height=4&seed={seed}"), &[seed, seed + 1, 3 * seed, 7 * seed + 2]);
        let edits = link.rsplit_once("edits=").unwrap().1;
        assert!(check(&format!("{link}&ends=across&ends-after={edits}"))["steps"].is_u64(), "{link}");
    }
}

#[test]
fn the_colours_of_the_check_are_not_printed() {
    let pages = |link: &str| {
        let file = bytes(link, Format::Pdf);
        let find = |word: &[u8]| file.windows(word.len()).position(|found| found == word).unwrap();
        file[find(b"endobj")..find(b"\nxref\n")].to_vec()
    };
    assert!(
        pages("seed=1&braid=50&ends=across&footer=0&check=1")
            == pages("seed=1&braid=50&ends=across&footer=0")
    );
}

#[test]
fn a_link_that_is_cut_off_is_never_another_maze() {
    let layout = recipe(&link_of(text("width=5&height=4&seed=1", Format::Txt)))
        .request()
        .layout
        .clone()
        .unwrap()
        .encode();
    let edits = recipe(&edited("seed=1", &[1, 200, 700])).request().edits.clone().unwrap().encode();
    assert!((0..layout.len()).all(|length| Layout::decode(&layout[..length]).is_none()));
    assert!((0..edits.len()).all(|length| Edits::decode(&edits[..length]).is_none()));
}

#[test]
fn colours_go_by_their_names_in_css() {
    for (name, hex) in [
        ("grey", "808080"),
        ("Orange", "ffa500"),
        ("rebeccapurple", "663399"),
        ("green", "008000"),
        ("dark+blue", "00008b"),
    ] {
        assert!(
            recipe(&format!("wall-colour={name}")).link().contains(&format!("wall-colour={hex}")),
            "{name}"
        );
    }
}

#[test]
fn a_pdf_reopens_from_its_head_whatever_its_words() {
    let link = "kind=book&count=4&seed=1&author=A /Subject (v=1) B&title=/Subject (Maths)";
    let file = bytes(link, Format::Pdf);
    for part in [&file[..], &file[..1000]] {
        assert_eq!(link_of(part), recipe(link).link());
    }
}

#[test]
fn an_edit_of_a_graded_maze_changes_only_its_own_walls() {
    for seed in 0..12 {
        let link = world(&format!("difficulty=easy&seed={seed}")).recipe.link();
        let picks = [3, 20, 41, 62, 83, 104];
        let (before, after) = (passages(&json(&link)), passages(&json(&edited(&link, &picks))));
        assert!(before.symmetric_difference(&after).count() <= picks.len(), "{link}");
    }
}

#[test]
fn an_opened_maze_keeps_its_tunnels_or_is_refused() {
    let woven = "seed=a&width=8&height=8&weave=100&algorithm=backtracker";
    let opened = link_of(text(woven, Format::Txt));
    let terrain = |link: &str| {
        serde_json::from_str::<Value>(&text(link, Format::Tmj)).unwrap()["layers"][0]["data"].clone()
    };
    assert_eq!(terrain(&opened), terrain(woven));
    assert!(recipe(&opened).export(Format::Stl, &mut Vec::new()).is_err());
}

#[test]
fn a_zip_opens_as_the_one_file_in_it_that_was_edited() {
    use std::io::Write;
    let (link, mut zip) = ("seed=1&width=4&height=4", zip::ZipWriter::new(std::io::Cursor::new(Vec::new())));
    let mut edited = json(link);
    edited["passages"].as_array_mut().unwrap().pop();
    for (name, file) in [("a.svg", text(link, Format::Svg)), ("b.json", edited.to_string())] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(file.as_bytes()).unwrap();
    }
    assert_eq!(passages(&json(&link_of(zip.finish().unwrap().into_inner()))), passages(&edited));
}

#[test]
fn a_field_that_a_thing_does_not_have_is_reported_and_stairs_lead_only_to_the_next_level() {
    let own = json("kind=dungeon&seed=1&preset=adventure&levels=3");
    let mut named = own.clone();
    named["doors"][0]["name"] = "Gate".into();
    assert!(read(named.to_string()).unwrap().dropped.unwrap().in_english().contains("\"name\""));
    let (mut far, room) = (own.clone(), &own["rooms"][0]);
    let middle =
        [("x", "width"), ("y", "height")].map(|(at, size)| number(&room[at]) + number(&room[size]) / 2);
    far["stairs"].as_array_mut().unwrap().push(serde_json::json!({"at": middle, "to": 3}));
    assert!(refusal(far.to_string()).contains("level"));
}

#[test]
fn a_key_with_signs_of_xml_in_its_name_stays_text_in_a_tiled_map() {
    let file = text("kind=dungeon&seed=1&preset=adventure", Format::Json);
    let name = serde_json::from_str::<Value>(&file).unwrap()["keys"][0]["name"].to_string();
    let map = text(&link_of(file.replace(&name, "\"Tom & <Jo>\"")), Format::Tmx);
    assert!(map.contains("name=\"Tom &amp; &lt;Jo>\""));
}
