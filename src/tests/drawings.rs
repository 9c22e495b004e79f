//! The library of shapes, emoji and accents, and the signs that stand round a maze.

use super::*;
use crate::base::font::Lettering;
use crate::base::keyword::Keyword;
use crate::model::shape::{Motif, Story};
use crate::picture::draw::{Picture, Sign, Signage};
use kurbo::{BezPath, Shape};

#[test]
fn every_shape_holds_a_perfect_maze_even_for_the_youngest() {
    let names = <&Motif>::names();
    assert!(
        names.len() >= 40
            && ["heart", "star", "triangle", "hexagon"].iter().all(|plain| names.contains(plain))
    );
    for name in names {
        for more in ["audience=ages-4-6", "difficulty=easy&grid=hex&ends=across"] {
            let link = format!("seed=1&shape={name}&{more}");
            let (graph, world) = (Graph::of(&json(&link)), world(&link));
            assert!(graph.0.len() >= 15 && graph.is_spanning_tree(), "{link}: {}", graph.0.len());
            let (backdrop, grid) = (world.document.backdrop().unwrap(), &world.maze().grid);
            let centres = grid.cells.iter().map(|cell| grid.lattice.centre(cell));
            assert!(centres.into_iter().all(|at| backdrop.covers(at) && !backdrop.is_face(at)), "{link}");
        }
    }
}

#[test]
fn every_story_has_both_its_pictures() {
    let font_lacks = crate::model::shape::Art::of_emoji('a').unwrap().ink.0.len();
    for story in &Story::ALL[1..] {
        let lines = story.drawings().unwrap().map(|drawing| drawing.art.ink.0.len());
        assert!(lines.iter().all(|&count| count > 20 && count != font_lacks), "{story:?}");
    }
}

#[test]
fn an_emoji_is_one_glyph_however_many_characters_it_takes() {
    for emoji in ["🐟", "❤", "❤\u{fe0f}", "👍🏽", "🇮🇸", "👨\u{200d}👩\u{200d}👧", "1\u{fe0f}\u{20e3}"]
    {
        assert_eq!(Lettering::of(&format!("a{emoji}b")).unwrap().glyphs.len(), 3, "{emoji}");
        let cells = |text: &str| Graph::of(&json(&format!("seed=1&height=30&text={text}"))).0.len();
        assert!(cells(&format!("a{emoji}b")) > cells("a b"), "{emoji}");
    }
}

#[test]
fn accents_are_composed_in_wording_but_not_in_a_seed() {
    let link = |name: &str, text: &str| recipe(&format!("kind=book&seed=1&{name}={text}")).link();
    for name in ["text", "words", "title", "subtitle", "author"] {
        assert_eq!(link(name, "Zoe\u{308} A\u{301}"), link(name, "Zoë Á"));
    }
    assert_ne!(link("seed", "e\u{301}"), link("seed", "é"));
}

#[test]
fn a_wrapped_word_stays_large_enough_to_read_at_any_grade() {
    let least = json("seed=1&text=Charlotte&wrap=1&difficulty=easy");
    assert!(number(&least["height"]) >= 28 && number(&least["width"]) < 2 * number(&least["height"]));
    assert_eq!(json(least["link"].as_str().unwrap()), least);
}

#[test]
fn no_arrow_or_label_covers_a_wall() {
    let shapes = ["", "&text=SE", "&shape=star", "&text=W&invert=1", "&wall-width=12"];
    for (grid, shape) in GRIDS.iter().flat_map(|grid| shapes.map(|shape| (grid, shape))) {
        for (ends, margin) in
            [("across", 1.0), ("suggested", 1.0), ("across", 6.0), ("corners", 6.0), ("centre", 6.0)]
        {
            let link = format!("seed={ends}&grid={grid}&ends={ends}{shape}");
            let world = world(&link);
            let picture = Picture::of(&world);
            let signs =
                Signage::in_margin(margin, picture.wall_width(), &world).signs(&world, &picture.theme);
            let arrows = signs.iter().filter(|sign| matches!(sign, Sign::Arrow(..))).count();
            assert!(arrows == 2 || ends != "across", "{link}");
            for sign in signs {
                let outline = match &sign {
                    Sign::Arrow(corners, _) => {
                        let mut path = BezPath::new();
                        path.move_to(corners[0]);
                        corners.iter().chain(&corners[..1]).for_each(|&corner| path.line_to(corner));
                        path
                    }
                    other => other.bounds().to_path(0.1),
                };
                for wall in world.walls() {
                    let aside = crate::base::path::unit(wall.at(1.0) - wall.at(0.0)).turn_90()
                        * picture.wall_width()
                        * 0.45;
                    let mut points = (0..=10)
                        .map(|step| wall.at(f64::from(step) / 10.0))
                        .flat_map(|at| [at - aside, at, at + aside]);
                    assert!(!points.any(|point| outline.contains(point)), "{link} in {margin}: {wall:?}");
                }
            }
        }
    }
}

#[test]
fn a_dungeon_that_is_drawn_in_bands_has_its_legend_once() {
    let added = |side: u32| {
        let length = |more| {
            text(&format!("kind=dungeon&seed=a&width={side}&height={side}&title=Hello{more}"), Format::Svg)
                .len()
        };
        (length("&legend=1") - length("")) as f64
    };
    assert!((0.7..1.4).contains(&(added(151) / added(101))));
}
