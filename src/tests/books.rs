//! Books for an audience, their lists, and what is refused before they are made.

use super::*;
use crate::base::keyword::Keyword;
use crate::base::words::Text;
use crate::base::work::Progress;
use crate::make::recipe::{Audience, Name};
use crate::model::shape::Story;
use crate::picture::book::Book;

pub(super) fn book(link: &str) -> Book {
    let recipe = recipe(&format!("kind=book&{link}"));
    finish(async move |pace| Book::make(&recipe, recipe.book_spec().unwrap(), pace).await).unwrap()
}

pub(super) fn findings(link: &str) -> String {
    let book = book(&format!("seed=1&{link}"));
    let findings = finish(async move |pace| book.findings(&book.edition().unwrap(), pace).await).unwrap();
    Vec::from_iter(findings.iter().map(|finding| finding.phrase.in_english())).join(" ")
}

fn asked(book: &Book, name: Name) -> Vec<String> {
    book.puzzles.iter().map(|puzzle| puzzle.world.recipe.request().text(name).unwrap_or_default()).collect()
}

#[test]
fn an_audience_varies_its_pages_and_makes_them_harder() {
    let mut middle_efforts = Vec::new();
    for audience in Audience::ALL {
        let book = book(&format!("seed=1&audience={}", audience.name()));
        let look = |world: &World| {
            let recipe = &world.recipe;
            (
                recipe.map.tiling(),
                recipe.style.walls,
                recipe.map.carving.tuning.weave > 0,
                recipe.request().shape.clone(),
            )
        };
        for pair in book.puzzles.windows(2) {
            assert_ne!(look(&pair[0].world), look(&pair[1].world), "{audience:?}");
        }
        let mut stories = Vec::from_iter(book.puzzles.iter().map(|puzzle| puzzle.world.recipe.style.story));
        stories.sort();
        stories.dedup();
        assert_eq!(stories.len(), if audience.is_children() { 24 } else { 1 });
        assert_eq!(stories.contains(&Story::None), !audience.is_children());

        let effort = |third: &[crate::picture::book::Puzzle]| {
            third.iter().map(|puzzle| puzzle.difficulty.effort()).sum::<u32>()
        };
        let thirds = Vec::from_iter(book.puzzles.chunks(8).map(effort));
        assert!(thirds.is_sorted(), "{audience:?}: {thirds:?}");
        middle_efforts.push(thirds[1]);
        for puzzle in book.puzzles.iter() {
            let again = world(&puzzle.world.recipe.link());
            assert_eq!(
                (&again.maze().passages, again.markings.ends),
                (&puzzle.world.maze().passages, puzzle.world.markings.ends)
            );
        }
    }
    assert!(middle_efforts.is_sorted());
}

#[test]
fn an_adult_puzzle_has_more_wrong_turns_than_others_of_its_size() {
    let (mut chosen, mut others) = (0, 0);
    for puzzle in book("seed=2&audience=adults&count=7").puzzles.iter() {
        chosen += 4 * puzzle.difficulty.wrong_turns as usize;
        for variant in 1000..1004 {
            others += number(
                &stats(&format!("{}&variant={variant}", puzzle.world.recipe.link()))["difficulty"]["wrong_turn_depth"],
            );
        }
    }
    println!("{chosen} against {others}");
    assert!(chosen as f64 > 1.1 * others as f64, "{chosen} against {others}");
}

#[test]
fn any_name_overrides_an_audience_and_stays_in_the_link() {
    let plain = book(
        "seed=1&audience=adults&count=8&grid=square&walls=lines&weave=0&algorithm=hunt-and-kill&width=9&height=7",
    );
    for puzzle in book(&plain.recipe.link()).puzzles.iter() {
        let link = puzzle.world.recipe.link();
        assert!(
            link.contains("width=9&height=7")
                && !["grid", "walls", "weave", "algorithm", "shape"].iter().any(|name| link.contains(name)),
            "{link}"
        );
    }
    assert_eq!(asked(&book("seed=1&audience=ages-4-6&count=5&shape=none"), Name::Shape), [""; 5]);
    assert_eq!(recipe("audience=ages-4-6&width=20&walls=lines").map.size_in_words().in_english(), "20 × 6");
}

#[test]
fn a_list_gives_one_puzzle_for_each_entry_in_its_order() {
    let listed = book("seed=1&words=Zoe, Alexander;Al&shape=star, fish");
    assert_eq!(asked(&listed, Name::Word), ["Zoe", "Alexander", "Al", "", ""]);
    assert_eq!(asked(&listed, Name::Shape), ["", "", "", "star", "fish"]);
    assert_eq!(asked(&book("seed=1&shape=star,egg&count=3&reveal=1"), Name::Shape), ["star", "egg", "star"]);
    assert_eq!(asked(&book("seed=1&text=a,b&count=2"), Name::Word), ["a,b"; 2]);
}

#[test]
fn a_maker_is_told_what_may_spoil_the_book() {
    assert_eq!(findings("audience=ages-4-6&paper=8.5x11"), "");
    for (link, words) in [
        ("words=A,B,C&count=2", "leaves out the rest of the 3"),
        ("audience=ages-4-6&words=Al,Jean-François", "Puzzle 2 has cells of about"),
        ("paper=a3", "takes paper from"),
        ("grid=circle&paper=6x9&per-page=4", "hold fewer puzzles"),
    ] {
        assert!(findings(link).contains(words), "{link}: {}", findings(link));
    }
}

/// These are the counts that release 1.1 prints, and a cover's spine goes by them.
#[test]
fn a_released_book_keeps_its_number_of_pages() {
    for (link, pages) in [
        ("audience=adults", 32),
        ("audience=teens&paper=6x9&count=60", 80),
        ("audience=ages-7-10&paper=6x9", 32),
    ] {
        assert_eq!(book(&format!("seed=a&{link}")).edition().unwrap().page_count(), pages, "{link}");
    }
}

#[test]
fn a_size_that_we_pick_always_prints() {
    for paper in ["6x9", "a5", "4x6", "11x8.5"] {
        for (more, per_page) in
            ["grid=circle", "grid=hex,dungeon&fit=1", "audience=ages-4-6", "audience=adults"]
                .iter()
                .zip([4, 6, 2, 4])
        {
            let link = format!("kind=book&seed=1&count=8&paper={paper}&per-page={per_page}&{more}");
            recipe(&link)
                .export(Format::Pdf, &mut Vec::new())
                .unwrap_or_else(|error| panic!("{link}: {error}"));
        }
    }
    for word in ["Alexander", "Maximilian Alexander", &"W".repeat(40)] {
        recipe(&format!("seed=1&text={word}")).export(Format::Pdf, &mut Vec::new()).unwrap();
    }
}

#[test]
fn a_zip_of_pictures_that_are_too_large_is_refused_at_its_first_puzzle() {
    let slices_before_refusal = |count: u32| {
        let link = format!("kind=book&seed=1&width=300&height=300&cell-size=1000&files=png&count={count}");
        let mut writing = crate::files::export::of_recipe(recipe(&link), Format::Zip);
        let mut slices = (0..).filter_map(|slice| Some((slice, writing.advance().1?)));
        let (slice, outcome) = slices.next().unwrap();
        assert_eq!(outcome.unwrap_err().setting(), Some("cell-size"));
        slice
    };
    assert!(slices_before_refusal(200) <= 2 * slices_before_refusal(1));
}

#[test]
fn a_zip_shows_progress_within_a_large_picture() {
    let link = "kind=book&seed=1&count=1&width=4&height=30&cell-size=400&files=png";
    let mut shares = Vec::new();
    let watch = |progress: Progress| {
        shares.extend((progress.doing == Text::BusyDrawingPuzzles).then_some(progress.share))
    };
    crate::files::export::of_recipe(recipe(link), Format::Zip)
        .drain(&mut Vec::new(), watch)
        .unwrap()
        .unwrap();
    assert!(shares.is_sorted() && shares.iter().any(|&share| share > 0.0 && share < 0.5), "{shares:?}");
}

#[test]
fn a_book_that_cannot_print_is_refused_in_its_first_slice_of_work() {
    for (link, setting) in [
        ("count=200&width=500&height=500", "width"),
        ("count=2000&author=迷", "author"),
        ("words=a,迷", "words"),
    ] {
        for format in [Format::Pdf, Format::Cover] {
            let (_, outcome) =
                crate::files::export::of_recipe(recipe(&format!("kind=book&seed=1&{link}")), format)
                    .advance();
            assert_eq!(outcome.unwrap().unwrap_err().setting(), Some(setting));
        }
    }
}

#[test]
fn paper_is_read_as_people_write_it() {
    let sizes = [
        ("7x10", "7x10", (504.0, 720.0)),
        ("7 × 10 in", "7x10", (504.0, 720.0)),
        ("8,5\" x 8,5\"", "8.5x8.5", (612.0, 612.0)),
        ("6.125in x 9.25in", "6.125x9.25", (441.0, 666.0)),
        ("127x254mm", "127x254mm", (360.0, 720.0)),
        ("12.7 x 25.4 CM", "127x254mm", (360.0, 720.0)),
    ];
    for (typed, written, points) in sizes {
        let read = Recipe::from_settings([("paper", typed)]).unwrap();
        assert_eq!(
            (read.request().text(Name::Paper).unwrap(), read.print.paper.size()),
            (written.into(), points.into())
        );
    }
    for typed in ["210x297", "2x9", "7x", "x", "7x10x2", "7x10ft", "7mmx10cm", "4294968x5cm"] {
        assert_eq!(
            Recipe::from_settings([("paper", typed)]).unwrap_err().setting(),
            Some("paper"),
            "{typed}"
        );
    }
}

#[test]
fn no_word_is_spent_on_a_dungeon() {
    let book = book("seed=1&grid=square,dungeon&words=Al,Bo,Cy");
    let words = book.puzzles.iter().map(|puzzle| puzzle.world.recipe.request().word.as_deref());
    assert_eq!(Vec::from_iter(words), [Some("Al"), None, Some("Bo"), None, Some("Cy")]);
}

#[test]
fn every_word_is_held_to_the_limit_and_a_size_that_was_picked_prints() {
    let refusal = recipe("kind=book&seed=1&words=A,WWWWWWWW&height=300&wrap=0&fit=0")
        .export(Format::Json, &mut Vec::new())
        .unwrap_err();
    assert!(refusal.to_string().contains("250,000"), "{refusal}");
    for (seed, word) in [(5, "Charlotte Anne"), (6, "Charlotte Anne"), (1, "Maximiliana Wolfeschlegel")] {
        let link = format!("kind=book&seed={seed}&words={word}&audience=adults&paper=4x6");
        recipe(&link).export(Format::Pdf, &mut Vec::new()).unwrap_or_else(|error| panic!("{link}: {error}"));
    }
}
