//! Every reader gives a result or a named error, and never panics. `./dev fuzz` runs these at length.

use super::*;
use crate::game::Game;
use crate::keyword::Keyword;
use crate::recipe::Name;
use crate::{export, shape};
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
    ];
    let own = [("weave=100", Format::Txt), ("shape=heart", Format::Txt), ("weave=100", Format::Json)];
    let own = own
        .map(|(settings, format)| text(&format!("width=6&height=5&seed=1&ends=across&{settings}"), format));
    drawn.map(Vec::from).into_iter().chain(own.map(Vec::from)).collect()
}

fn links() -> Vec<Vec<u8>> {
    let mask = shape::text_file::from_text("## #\n####").unwrap().encode();
    [
        format!("http://a/#v=1&width=4&seed=%C3%B6+x&ends=1,2&mask={mask}"),
        "kind%3Ddungeon%26room-min%3D5".into(),
        format!(
            "edits=AgED&{}",
            finish(async |pace| crate::open::read(b"# ###\n#   #\n# # #\n#   #\n### #", None, pace).await)
                .unwrap()
                .link
        ),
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
fn exercise(read: crate::error::Result<Recipe>, format: Format) {
    let outcome = read.and_then(|recipe| {
        assert_eq!(super::recipe(&recipe.link()).link(), recipe.link());
        let is_small = recipe.cell_count() < 5000
            && recipe.request.count() < 13
            && recipe.dungeon_plan().is_none_or(|plan| plan.room_attempts < 1000);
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
            let stencil = crate::text::decode(&bytes).and_then(|text| shape::text_file::from_text(&text));
            exercise(stencil.and_then(|stencil| Recipe::from_link(&format!("seed=1&mask={}", stencil.encode()))), Format::Stats);
        }
    }

    #[test]
    fn maze_file(bytes in damaged(mazes())) {
        match finish(async move |pace| crate::open::read(&bytes, None, pace).await) {
            Ok(opened) => exercise(Recipe::from_link(&format!("{}&check=1&solution=1", opened.link)), Format::Stats),
            Err(error) => assert!(error.is_bad_input() && error.to_string().ends_with('.'), "{error}"),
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
        match finish(async move |pace| crate::open::read(file.get_ref(), None, pace).await) {
            Ok(opened) => exercise(Recipe::from_link(&opened.link), Format::Check),
            Err(error) => assert_names_its_cause(&error),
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
