//! Books with a pack, a range of ages or a number of pages, worksheets, and trails.

use super::books::book;
use super::*;
use crate::base::keyword::Keyword;
use crate::base::words::Language;
use crate::make::recipe::Ink;
use crate::model::shape::Pack;
use crate::picture::book::{Book, PackFile, Sticker};
use std::collections::BTreeSet;

fn efforts(book: &Book) -> Vec<f64> {
    book.puzzles.iter().map(|puzzle| puzzle.difficulty.effort().into()).collect()
}

#[test]
fn a_pack_has_no_heading_twice_and_can_draw_all_that_it_names() {
    for &pack in Pack::ALL {
        let file = PackFile::of(pack);
        for &language in Language::ALL {
            let headings = BTreeSet::from_iter(file.tales.iter().map(|tale| tale.heading(language)));
            assert_eq!(headings.len(), Pack::SCENES as usize, "{pack:?} in {language:?}");
        }
        let cast = file.tales.iter().flat_map(|tale| [tale.hero, tale.goal]);
        let settings = file.tales.iter().map(|tale| file.setting_of(tale));
        let scenery = settings.flat_map(|setting| setting.in_the_sky.iter().chain(&setting.on_the_ground));
        for name in cast.chain(scenery.copied()) {
            for &ink in Ink::ALL {
                let sticker =
                    Sticker::of(pack, name, ink).unwrap_or_else(|_| panic!("{pack:?} lacks {name}"));
                assert!((0.15..7.0).contains(&sticker.aspect()), "{name} in {ink:?}");
            }
        }
    }
}

#[test]
fn fifty_pages_of_halloween_have_no_heading_twice_and_grow_steadily_harder() {
    let book = book("v=2&seed=1&pack=halloween&ages=4-8&pages=50&paper=8.5x11");
    assert_eq!(book.edition().unwrap().page_count(), 50);
    let headings = BTreeSet::from_iter((0..book.puzzles.len()).map(|index| book.heading_of(index).unwrap()));
    assert_eq!(headings.len(), book.puzzles.len());

    // The effort is measured again from each puzzle's own link.
    let effort = |puzzle: &crate::picture::book::Puzzle| {
        number(&stats(&puzzle.world.recipe.link())["difficulty"]["effort"]) as f64
    };
    let efforts = Vec::from_iter(book.puzzles.iter().map(effort));
    assert!(efforts.windows(2).all(|pair| pair[0] <= pair[1] && pair[1] < 1.3 * pair[0]), "{efforts:?}");
    assert!(efforts[efforts.len() - 1] > 4.0 * efforts[0], "{efforts:?}");
}

#[test]
fn older_readers_get_harder_books() {
    let middle = |ages: &str| efforts(&book(&format!("seed=1&ages={ages}&count=3")))[1];
    let middles = ["3", "4-6", "6-9", "9-12", "18-99"].map(middle);
    assert!(middles.windows(2).all(|pair| 1.25 * pair[0] < pair[1]), "{middles:?}");
}

#[test]
fn a_book_has_the_pages_that_were_asked_for() {
    for more in ["", "&per-page=2", "&per-page=6", "&blank-backs=1", "&author=A&how-to=1", "&ages=4&how-to=0"]
    {
        for pages in [8, 24, 25, 61] {
            let book = book(&format!("seed=1&width=6&height=6&pages={pages}{more}"));
            assert_eq!(book.edition().unwrap().page_count(), pages, "{more}");
        }
    }
}

#[test]
fn dense_answers_take_the_place_of_puzzles_and_add_no_page() {
    for more in
        ["audience=adults", "audience=adults&per-page=2", "ages=4-12&pack=space", "width=70&height=90"]
    {
        let book = book(&format!("v=2&seed=1&paper=6x9&pages=18&{more}"));
        assert_eq!(book.edition().unwrap().page_count(), 18, "{more}");
        assert!(book.puzzles.len() >= 7, "{more}");
    }
}

#[test]
fn an_adults_book_has_the_new_kinds_and_no_cycle() {
    let book = book("v=2&seed=1&audience=adults&count=30");
    let look = |world: &World| {
        let map = &world.recipe.map;
        (map.tiling(), map.floors() > 1, map.carving.tuning.weave > 0, map.shape().is_some())
    };
    let looks = Vec::from_iter(book.puzzles.iter().map(|puzzle| look(&puzzle.world)));
    assert!(looks.iter().any(|look| look.0.name() == "organic"));
    assert!(looks.iter().any(|look| look.1) && looks.iter().any(|look| look.2), "{looks:?}");
    for period in 1..=12 {
        let repeats = looks.iter().zip(&looks[period..]).filter(|(a, b)| a == b).count();
        assert!(2 * repeats < looks.len() - period, "every {period}: {looks:?}");
    }
}

#[test]
fn a_class_gets_equally_hard_sheets_and_one_of_answers() {
    let names = Vec::from_iter((b'A'..=b'Z').map(|letter| format!("{}nna", letter as char)));
    let book = book(&format!("v=2&seed=1&ages=7&class={}&trail={{name}}", names.join("%0D%0A")));
    assert_eq!(book.edition().unwrap().page_count(), names.len() + 1);
    let efforts = efforts(&book);
    assert!(efforts.iter().all(|effort| (effort / efforts[0] - 1.0).abs() <= 0.05), "{efforts:?}");
    for (index, name) in names.iter().enumerate() {
        assert_eq!(book.pupil(index), Some(&**name));
        assert_eq!(read_along(&json(&book.puzzles[index].world.recipe.link())).0.concat(), *name);
    }
}

#[test]
fn a_class_list_keeps_its_names_and_nothing_else() {
    let recipe = recipe("kind=book&class=1.+Anna%0A2)Ben%0A3%09Cy%09Lee%0A•+Di%0A%0A3A+Eve%0ASmith,+Flo%0A");
    assert_eq!(recipe.book_spec().unwrap().class(), ["Anna", "Ben", "Cy Lee", "Di", "3A Eve", "Smith, Flo"]);
    for pasted in [
        "First+name%09Last+name%09Grade%0AAl%09Wu%092B%0ABo%09Li%092B",
        "Al%09Wu%092%0ABo%09Li%092",
        "Name%0AAl+Wu%0ABo+Li",
    ] {
        let recipe = super::recipe(&format!("kind=book&class={pasted}"));
        assert_eq!(recipe.book_spec().unwrap().class(), ["Al Wu", "Bo Li"]);
    }
}

/// The signs that are passed on the shortest way, which is found afresh, and how many lie off it.
fn read_along(maze: &Value) -> (Vec<String>, usize) {
    let graph = Graph::of(maze);
    let [from_start, from_finish] = ["start", "finish"].map(|end| graph.distances(number(&maze[end])));
    let length = from_start[number(&maze["finish"])].unwrap();
    let signs = maze["trail"].as_array().unwrap();
    let cell = |sign: &Value| number(&sign["cell"]);
    assert_eq!(BTreeSet::from_iter(signs.iter().map(cell)).len(), signs.len());
    let is_on_the_way =
        |sign: &&Value| from_start[cell(sign)].unwrap() + from_finish[cell(sign)].unwrap() == length;
    let mut passed = Vec::from_iter(signs.iter().filter(is_on_the_way));
    passed.sort_by_key(|sign| from_start[cell(sign)]);
    let decoys = signs.len() - passed.len();
    (passed.iter().map(|sign| sign["text"].as_str().unwrap().into()).collect(), decoys)
}

#[test]
fn a_trail_lies_in_order_along_the_way_with_decoys_off_it() {
    let trails = [("Þóra", "Þ ó r a"), ("1-6", "1 2 3 4 5 6"), ("5-2", "5 4 3 2"), ("2, 4, 6", "2 4 6")];
    let kinds = GRIDS.map(|grid| format!("grid={grid}"));
    for more in kinds.iter().map(String::as_str).chain(["weave=60", "floors=2", "shape=heart"]) {
        for (seed, (typed, signs)) in trails.into_iter().enumerate() {
            let plain = format!("v=2&seed={seed}&width=14&height=9&ends=across&{more}");
            let maze = json(&format!("{plain}&trail={typed}"));
            let (passed, decoys) = read_along(&maze);
            assert_eq!(passed.join(" "), signs, "{plain}");
            assert!(decoys >= passed.len(), "{plain}");
            assert_eq!(maze["passages"], json(&plain)["passages"]);
        }
    }
}

#[test]
fn a_trail_that_does_not_fit_is_refused() {
    let refusal = recipe("seed=1&width=3&height=3&trail=1-50").export(Format::Json, &mut Vec::new());
    assert!(refusal.unwrap_err().to_string().contains("has 50 signs"));
    assert_eq!(Recipe::from_link("trail=1-500").unwrap_err().setting(), Some("trail"));
}
