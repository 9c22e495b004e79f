//! Links and values: what is accepted, and what a refusal says.

use super::*;
use crate::base::keyword::Keyword;
use crate::base::words::Text;
use crate::make::recipe::Name;
use crate::model::generate::Entry;

#[test]
fn any_seed_survives_its_link() {
    for seed in [
        "0",
        "-5",
        "völundarhús",
        &"9".repeat(30),
        "a&b=c#d%20+e",
        "<b>'\"",
        "end.",
        "迷 路",
        &"é".repeat(256),
    ] {
        let made = Recipe::from_settings([("seed", seed)]).unwrap();
        assert_eq!(recipe(&format!("https://example.org/?a=b#{}", made.link())).seed(), seed);
    }
}

#[test]
fn links_survive_chat_programs_and_typing() {
    let link = "v=1&kind=maze&width=1000&height=9&seed=old%20oak&algorithm=hunt-and-kill&ends=3,4&solution=1";
    let encoded = link.replace('%', "%25").replace('=', "%3D").replace('&', "%26");
    let forms = [
        format!("https://example.org/volund/#{link}."),
        format!("(<https://example.org/#{link}>),"),
        format!("  #{link}!\r\n"),
        format!("https://example.org/%23{link}"),
        format!("https://example.org/#{encoded}"),
        format!("https%3A%2F%2Fexample.org%2F%23{encoded}"),
        link.replace('&', "&amp;").replace(',', "%2C"),
        link.replace("&seed", "\n&seed").replace("%20", "+"),
        " WIDTH = 1,000 &Height=09&seed= old oak &Algorithm=Hunt and Kill&ends=3, 4&solution".into(),
    ];
    for form in forms {
        assert_eq!(recipe(&form).link(), recipe(link).link(), "{form}");
    }
}

#[test]
fn a_refusal_names_the_setting_and_what_is_allowed() {
    let refusals = [
        ("width=0", "width", "1 to 1,000,000"),
        ("height=1.000", "height", "whole number"),
        ("width=99999999999999999999", "width", "1,000,000"),
        ("width=10001&height=10000", "width", "100,000,000"),
        ("width=5000&height=5000&algorithm=kruskal", "height", "15,000,000"),
        ("width=2001&algorithm=wilson", "width", "2,000"),
        ("grid=circle&height=1000000", "height", "16,000,000"),
        ("scan=spiral", "scan", "rows, columns or random"),
        ("grid=hex&algorithm=eller", "algorithm", "hex"),
        ("kind=dungeon&algorithm=sidewinder", "algorithm", "dungeon"),
        ("kind=dungeon&width=6", "width", "from 7"),
        ("kind=dungeon&room-min=9&room-max=5", "room-min", "room-max"),
        ("kind=dungeon&room-min=4&room-max=4", "room-min", "odd"),
        ("kind=dungeon&width=9&room-min=9", "room-min", "at most 7"),
        ("kind=book&per-page=3", "per-page", "1, 2, 4 or 6"),
        ("cell-size=4&wall-width=4", "wall-width", "cell-size"),
        ("mask=30x20.eJxj", "mask", "cut off"),
        ("v=3&width=whatever", "v", "newer version"),
    ];
    for (link, setting, allowed) in refusals {
        let error = Recipe::from_link(link).unwrap_err();
        assert!(
            error.is_bad_input() && error.setting() == Some(setting) && error.to_string().contains(allowed),
            "{link}: {error}"
        );
    }
}

#[test]
fn what_cannot_be_written_is_refused_before_any_byte() {
    let refusals = [
        ("ends=0,600", Format::Json, "0 to 599"),
        ("grid=hex", Format::Txt, "hex"),
        ("width=9000&height=9000&cell-size=50", Format::Png, "4,000,000,000"),
        ("width=9000&height=9000", Format::Json, "25,000,000"),
        ("width=400&height=400", Format::Pdf, "165 x 240 fits"),
        ("title=Maze 迷", Format::Pdf, "\"迷\" (U+8FF7)"),
        ("width=3&height=3&difficulty=expert", Format::Svg, "out of reach"),
    ];
    for (link, format, words) in refusals {
        let mut bytes = Vec::new();
        let error = recipe(link).export(format, &mut bytes).unwrap_err();
        assert!(bytes.is_empty() && error.to_string().contains(words), "{link}: {error}");
    }
}

#[test]
fn an_unknown_name_gets_a_warning_with_the_nearest() {
    let misspelt = recipe("widht=5&seed=1");
    assert_eq!(misspelt.link(), recipe("seed=1").link());
    assert!(
        misspelt.warnings().any(|warning| warning.contains("\"widht\"") && warning.contains("\"width\""))
    );
}

#[test]
fn every_option_is_checked_in_every_kind_that_has_it() {
    use Name::*;
    let takes_any_text =
        [Kind, Seed, Word, Words, Title, Subtitle, Author, Copyright, Blurb, Hook, Class, Trail, Heading];
    for &name in Name::ALL.iter().filter(|name| !takes_any_text.contains(name)) {
        for kind in name.descriptor().kinds {
            let link = format!("kind={}&{}=banana", kind.name(), name.name());
            assert_eq!(Recipe::from_link(&link).expect_err(&link).setting(), Some(name.name()));
        }
    }
}

#[test]
fn a_cell_that_is_not_there_is_refused_before_any_carving() {
    let link = "seed=1&width=200&height=200&text=ii";
    let last = number(&stats(link)["cells"]) - 1;
    assert_eq!(number(&json(&format!("{link}&ends=0,{last}"))["finish"]), last);
    for (name, value) in [("ends", format!("0,{}", last + 1)), ("distances", format!("{}", last + 1))] {
        let writing =
            crate::files::export::of_recipe(recipe(&format!("{link}&{name}={value}")), Format::Stats);
        let outcome =
            writing.drain(&mut Vec::new(), |progress| assert_ne!(progress.doing, Text::BusyCarving));
        assert_eq!(outcome.unwrap().unwrap_err().setting(), Some(name));
    }
}

#[test]
fn a_book_refuses_what_its_puzzles_would() {
    for settings in [
        "grid=circle&height=600",
        "grid=circle&height=501&algorithm=wilson",
        "grid=triangle&width=1",
        "grid=hex,dungeon&width=5",
        "grid=dungeon&width=9000",
        "grid=dungeon&room-min=9&room-max=5",
        "width=500&height=500&count=201",
    ] {
        assert!(Recipe::from_link(&format!("kind=book&count=2&{settings}")).is_err(), "{settings}");
    }
    let long_word = recipe("kind=book&count=1&text=Alexander&height=400");
    assert!(long_word.export(Format::Json, &mut Vec::new()).unwrap_err().to_string().contains("250,000"));
}

#[test]
fn a_puzzle_in_a_book_is_carved_by_the_algorithm_that_was_named() {
    for algorithm in <&Entry>::ALL.iter().filter(|entry| !entry.needs_rows) {
        let book = recipe(&format!("kind=book&seed=1&count=2&grid=dungeon,hex&algorithm={}", algorithm.name));
        for puzzle in json(&book.link())["puzzles"].as_array().unwrap() {
            assert_eq!(recipe(puzzle["link"].as_str().unwrap()).map.carving.algorithm, *algorithm);
        }
    }
}

#[test]
fn a_value_that_equals_its_default_outlives_a_change_of_that_default() {
    let graded = recipe("seed=1&ends=suggested&difficulty=easy");
    assert!(!graded.link().contains("ends"));
    assert!(graded.changed(|request| request.difficulty = None).unwrap().link().contains("ends=suggested"));
}

#[test]
fn a_size_that_was_picked_for_the_user_is_not_blamed_on_them() {
    let refusal = |link| recipe(link).export(Format::Pdf, &mut Vec::new()).unwrap_err().to_string();
    for picked in
        ["seed=1&text=Alexander Hamilton&wrap=0", "seed=1&kind=book&grid=circle&paper=3x3&difficulty=expert"]
    {
        assert!(refusal(picked).starts_with("The size that was picked, "), "{}", refusal(picked));
    }
    assert!(refusal("seed=1&text=Alexander&width=400").starts_with("width is too great"));
}

#[test]
fn a_link_that_is_cut_off_says_so() {
    let is_cut = |link: &str| recipe(link).warnings().any(|warning| warning.contains("cut off"));
    let whole = "v=1&kind=maze&width=12&height=8&seed=%C3%B6%20%E8%BF%B7";
    for end in
        ["&", "&hei", "&height", "&height=", "&seed=", "%", "%C", "%C3", "%B6%2", "%E8", "%E8%BF", "%BF%B"]
    {
        let cut = &whole[..whole.find(end).unwrap() + end.len()];
        assert!(is_cut(cut) && recipe(cut).warnings().count() == 1, "{cut}");
    }
    for link in [
        whole,
        "",
        "seed=100%",
        "seed=1&braid=50%",
        "seed=1&solution",
        "seed=1&",
        "seed=&width=4",
        "seed=1&junk",
    ] {
        assert!(!is_cut(link), "{link}");
    }
}

#[test]
fn a_transparent_picture_keeps_the_walls_that_suit_its_background() {
    let drawing = |link: &str| text(link, Format::Svg).lines().skip(2).map(String::from).collect::<Vec<_>>();
    let solid = drawing("seed=1&background=102030");
    assert!(solid[0].contains(r##"fill="#102030""##));
    assert_eq!(drawing("seed=1&background=102030&transparent=1"), solid[1..]);
    assert_eq!(drawing("seed=1&transparent=1"), drawing("seed=1&background=transparent"));
}

#[test]
fn every_name_value_and_format_is_pinned_by_a_release() {
    use crate::base::keyword::Keyword;
    let golden = [
        include_str!("../../tests/golden/digests.txt"),
        include_str!("../../tests/golden/digests-1.1.txt"),
        include_str!("../../tests/golden/digests-2.txt"),
        include_str!("../../tests/golden/links.txt"),
    ]
    .concat();
    let pairs = Vec::from_iter(golden.split(['&', ' ', '\n', '#']).filter_map(|pair| pair.split_once('=')));
    let mut unpinned = Vec::new();
    for &name in Name::ALL {
        let values = match name.input() {
            crate::make::recipe::Input::Choice(choices) if !name.name().starts_with("vs-") => {
                choices.into_iter().map(|choice| choice.value).collect()
            }
            _ if name == Name::Shape => {
                <&crate::model::shape::Motif>::names().into_iter().map(String::from).collect()
            }
            _ => vec![String::new()],
        };
        let is_pinned = |value: &String| {
            pairs.iter().any(|pair| pair.0 == name.name() && (value.is_empty() || pair.1 == value))
        };
        unpinned.extend(
            values
                .into_iter()
                .filter(|value| !is_pinned(value))
                .map(|value| format!("{}={value}", name.name())),
        );
    }
    unpinned.extend(
        Format::names()
            .into_iter()
            .filter(|format| !golden.contains(&format!(" {format}:")))
            .map(String::from),
    );
    assert_eq!(unpinned, [""; 0]);
}

#[test]
fn a_switch_needs_no_value_however_it_is_spelt() {
    assert_eq!(recipe("seed=1&Solution&slow_hunt").link(), recipe("seed=1&solution=1&slow-hunt=1").link());
}

#[test]
fn a_class_and_an_age_are_read_as_they_were_meant() {
    let class = |text| {
        let given = Recipe::from_settings([("kind", "book"), ("class", text)]).unwrap();
        recipe(&given.link()).request().class.clone().unwrap()
    };
    assert_eq!(class("\tName\n1\tAnna\n2\tBo"), ["Anna", "Bo"]);
    assert_eq!(class("Name\nSmith, John"), ["Smith, John"]);
    assert_eq!(recipe("kind=book&ages=12+&seed=1"), recipe("kind=book&ages=12%2B&seed=1"));
}
