//! Every reader gives a result or a named error, and never panics. `./dev fuzz` runs these at length.

use super::*;
use crate::base::keyword::Keyword;
use crate::files::{export, open};
use crate::make::recipe::Name;
use crate::model::shape;
use crate::page::game::Game;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::sync::LazyLock;

/// So many seeded cases, or under `./dev fuzz` a like share of fresh ones.
pub(super) fn config_of(usual: u32) -> Config {
    match std::env::var("VOLUND_FUZZ_CASES") {
        Ok(cases) => Config {
            rng_seed: RngSeed::Random,
            ..seeded((cases.parse::<u64>().unwrap() * u64::from(usual) / 1500) as u32)
        },
        Err(_) => seeded(usual),
    }
}

pub(super) const VALUES: &[&str] = &[
    "",
    "0",
    "1",
    "2",
    "3",
    "4",
    "7",
    "9",
    "25",
    "100",
    "-1",
    "1000000",
    "4294967296",
    "1e3",
    "0,3",
    "3,3",
    "9,99999",
    "maze",
    "dungeon",
    "book",
    "compare",
    "hex",
    "triangle",
    "circle",
    "hex,dungeon",
    "across",
    "rounded",
    "fish",
    "star,egg",
    "ages-4-6",
    "mouse",
    "3x48",
    "80x80mm",
    "e\u{301}🐟",
    "wilson",
    "eller",
    "kruskal",
    "growing-tree",
    "recursive-division",
    "columns",
    "random",
    "none",
    "suggested",
    "centre",
    "longest",
    "start",
    "easy",
    "easy-medium",
    "a-star",
    "wall-follower",
    "dead-end-filling",
    "blocks",
    "players",
    "adventure",
    "ink",
    "blue",
    "crypt",
    "1: <a>",
    "night",
    "transparent",
    "#f0a",
    "6x9",
    "png",
    "Oi",
    "迷",
    "\u{301}",
    "<b>&",
    ".",
];

/// Samples with a few bytes changed, added or cut.
fn damaged(samples: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), select(&b"0189&=%#\",[]{}.xX \n\r\t\0"[..])];
    (select(samples), prop::collection::vec((any::<Index>(), byte, 0..7u8), 0..4)).prop_map(
        |(mut bytes, edits)| {
            for (place, byte, how) in edits {
                let at = place.index(bytes.len() + 1);
                match how {
                    0 => bytes.truncate(at),
                    1..4 => bytes.insert(at, byte),
                    _ => drop(bytes.splice(at..(at + 1).min(bytes.len()), (how > 4).then_some(byte))),
                }
            }
            bytes
        },
    )
}

fn files() -> Vec<Vec<u8>> {
    let export = |format| {
        let mut bytes = Vec::new();
        recipe("width=2&height=2&cell-size=4&seed=a b").export(format, &mut bytes).unwrap();
        bytes
    };
    let utf16 = "\u{feff}#é\r\n##".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let jpeg = b"\xff\xd8\xff\xe0\0\x04ab\xff\xc0\0\x08\x08\0\x02\0\x02\0\xff\xda\0\x02\xff\xd9".to_vec();
    [Format::Png, Format::Svg, Format::Json]
        .map(export)
        .into_iter()
        .chain([b"X..\n.X.\n".to_vec(), utf16, jpeg])
        .collect()
}

fn mazes() -> Vec<Vec<u8>> {
    let drawn = [
        "3 5\n#S###\n#..E#\n#####",
        "[[1,0,1],\n[1,0,1],\n[1,0,1]]",
        "type octile\nheight 2\nwidth 3\nmap\n.@.\n..T",
        "+--+--+\n|S    |\n+  +--+\n|   G |\n+--+--+",
        "┌─┬─╴\n│ ╵ ╷\n└───┘",
        " ___\n|_  |\n|___|",
        "int maze[3][3] = {{1, 0, 1}, /* a */\n{0, 0, 1},\n{1, 0, 1}};",
        "a;b\n\"#\";;\"#\"\n1;0;1\nS;0;E",
        "D53\n9EA\nC56\n\n0,0\n2,2\nEESS",
        "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0",
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="4000" height="8"><path d="M1 1h30v6H9M5 3v4" stroke="red"/></svg>"#,
    ];
    let own = [("weave=100", Format::Txt), ("shape=heart", Format::Txt), ("weave=100", Format::Json)];
    let own = own
        .map(|(settings, format)| text(&format!("width=6&height=5&seed=1&ends=across&{settings}"), format));
    let binary = [("width=16&height=16", Format::Maz), ("width=2&height=2&cell-size=4", Format::Zip)].map(
        |(size, format)| {
            let mut bytes = Vec::new();
            recipe(&format!("seed=1&{size}")).export(format, &mut bytes).map(|()| bytes).unwrap()
        },
    );
    drawn.map(Vec::from).into_iter().chain(own.map(Vec::from)).chain(binary).collect()
}

fn pictures() -> Vec<Vec<u8>> {
    use image::ImageFormat::*;
    let saved = |(link, format)| {
        let (mut png, mut file) = (Vec::new(), std::io::Cursor::new(Vec::new()));
        recipe(&format!("seed=1&ends=across&cell-size=10&{link}")).export(Format::Png, &mut png).unwrap();
        image::load_from_memory(&png).unwrap().into_rgb8().write_to(&mut file, format).unwrap();
        file.into_inner()
    };
    let (round, square) = ("grid=circle&height=3", "width=5&height=4");
    [(round, Bmp), (square, Bmp), (round, Jpeg), (square, Gif), (square, WebP)].map(saved).into()
}

fn hints() -> impl Strategy<Value = open::Hints> {
    use prop::option::weighted;
    let place = || (0..90u32, 0..90u32);
    let stroke = (any::<bool>(), 0..30u32, prop::collection::vec(place(), 1..4))
        .prop_map(|(is_wall, width, points)| open::Stroke { is_wall, width, points });
    let crop = weighted(0.3, [place(), place()]);
    (
        any::<bool>(),
        weighted(0.3, place()),
        weighted(0.3, place()),
        crop,
        weighted(0.3, 1..100u8),
        prop::collection::vec(stroke, 0..2),
    )
        .prop_map(|(swap, from, to, crop, threshold, strokes)| open::Hints {
            size: None,
            wall: None,
            swap,
            from,
            to,
            crop,
            threshold,
            strokes,
        })
}

fn open(bytes: Vec<u8>) -> crate::base::error::Result<open::Opened> {
    open::read_at_once(bytes, open::Hints::default())?.into_maze()
}

fn assert_is_a_sentence(error: &crate::Error) {
    assert!(error.is_bad_input() && error.to_string().ends_with('.'), "{error}");
}

fn links() -> Vec<Vec<u8>> {
    let mask = shape::text_file::from_text("## #\n####").unwrap().encode();
    [
        format!("http://a/#v=1&width=4&seed=%C3%B6+x&ends=1,2&mask={mask}"),
        "kind%3Ddungeon%26room-min%3D5".into(),
        format!("edits=AgED&{}", open(b"# ###\n#   #\n# # #\n#   #\n### #".into()).unwrap().link),
    ]
    .map(Vec::from)
    .into()
}

thread_local! {
    static DUNGEON: World = world("kind=dungeon&width=25&height=17&seed=1&levels=2&locks=1&secrets=50");
}
static SAVED: LazyLock<String> =
    LazyLock::new(|| DUNGEON.with(|world| Game::new(world, true).unwrap().save()));

/// A recipe that is accepted has a link that reads back the same, and if it is small, can be written.
fn exercise(read: crate::base::error::Result<Recipe>, format: Format) {
    let outcome = read.and_then(|recipe| {
        assert_eq!(super::recipe(&recipe.link()).link(), recipe.link());
        let is_small = recipe.map.cell_count() < 5000
            && recipe.request().count() < 13
            && recipe.map.dungeon().is_none_or(|plan| plan.room_attempts < 1000);
        if is_small && recipe.style.cell_size < 40 {
            recipe.export(format, &mut std::io::sink())
        } else {
            Ok(())
        }
    });
    if let Err(error) = outcome {
        assert_names_its_cause(&error);
    }
}

/// A refusal names a setting and mentions it, or else is one of the few that are about a whole link or file.
fn assert_names_its_cause(error: &crate::Error) {
    let message = error.to_string();
    let mentions =
        |name: &str| message.split(|c: char| !(c.is_alphanumeric() || c == '-')).any(|word| word == name);
    let is_named = match error.setting() {
        Some(name) => mentions(name) && (name == "format" || Name::named(name).is_some()),
        None => ["the file is", "the text has no cell", "this is neither text nor"]
            .iter()
            .any(|cause| message.starts_with(cause)),
    };
    assert!(error.is_bad_input() && is_named && message.ends_with('.'), "{message}");
}

proptest! {
    #![proptest_config(config_of(1500))]

    #[test]
    fn values(kind in "maze|dungeon|book|compare", pairs in prop::collection::vec((0..Name::ALL.len(), select(VALUES)), 0..40), format in select(Format::ALL)) {
        // Values that are refused are dropped one by one, so that odd combinations of the rest are reached.
        let mut kept = vec![("kind", &*kind), ("seed", "1"), ("width", "9"), ("height", "7"), ("count", "2"), ("cell-size", "6")];
        for (name, value) in pairs {
            kept.push((Name::ALL[name].name(), value));
            if Recipe::from_settings(kept.clone()).is_err() {
                kept.pop();
            }
        }
        exercise(Recipe::from_settings(kept), format);
    }

    #[test]
    fn link(bytes in damaged(links())) {
        exercise(Recipe::from_link(&String::from_utf8_lossy(&bytes)), Format::Stats);
    }

    #[test]
    fn file(bytes in damaged(files())) {
        if let Ok(Some(link)) = export::reopen::link_in(&bytes) {
            exercise(Recipe::from_link(&link), Format::Stats);
        }
        if shape::picture::is_picture(&bytes) == Ok(false) {
            let stencil = crate::base::text::decode(&bytes).and_then(|text| shape::text_file::from_text(&text));
            exercise(stencil.and_then(|stencil| Recipe::from_link(&format!("seed=1&mask={}", stencil.encode()))), Format::Stats);
        }
    }

    #[test]
    fn maze_file(bytes in damaged(mazes())) {
        match open(bytes) {
            Ok(opened) => exercise(Recipe::from_link(&format!("{}&check=1&solution=1", opened.link)), Format::Stats),
            Err(error) => assert_is_a_sentence(&error),
        }
    }

    #[test]
    fn maze_picture(scale in 1..7u32, specks in prop::collection::vec((0..60u32, 0..60u32, 1..12u32, any::<u8>()), 0..6), size in (1..60u32, 1..60u32)) {
        let rows = ["# #######", "#   #   #", "### # # #", "#     # #", "####### #"].map(str::as_bytes);
        let picture = image::GrayImage::from_fn(size.0, size.1, |x, y| {
            let speck = specks.iter().find(|speck| x.abs_diff(speck.0) < speck.2 && y.abs_diff(speck.1) < 2);
            let is_wall = rows.get((y / scale) as usize).and_then(|row| row.get((x / scale) as usize)) == Some(&b'#');
            image::Luma([speck.map_or(if is_wall { 0 } else { 255 }, |speck| speck.3)])
        });
        let mut file = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
        match open(file.into_inner()) {
            Ok(opened) => exercise(Recipe::from_link(&opened.link), Format::Check),
            Err(error) => assert_is_a_sentence(&error),
        }
    }

    #[test]
    fn damaged_picture(bytes in damaged(pictures()), hints in hints()) {
        match open::read_at_once(bytes, hints) {
            Ok(open::Found::Picture(reading, source)) => assert!(reading.over(&source).unwrap().starts_with(b"\x89PNG")),
            Ok(open::Found::Maze(opened)) => exercise(opened.recipe(), Format::Check),
            Err(error) => assert_is_a_sentence(&error),
        }
    }

    #[test]
    fn saved_game(bytes in damaged(vec![SAVED.clone().into()])) {
        DUNGEON.with(|world| match Game::resume(world, &String::from_utf8_lossy(&bytes)) {
            Ok(mut game) => {
                game.run((1.0, 0.0).into());
                assert!(game.is_won() || Game::resume(world, &game.save()).unwrap().save() == game.save());
            }
            Err(error) => assert!(error.to_string().contains("saved game")),
        });
    }
}
