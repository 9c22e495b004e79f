//! Mazes whose solution draws a picture.

use super::*;
use crate::model::shape::Stencil;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn cells_in(list: &Value) -> BTreeSet<usize> {
    numbers(list).into_iter().collect()
}

proptest! {
    #![proptest_config(seeded(120))]
    #[test]
    fn any_picture_at_any_size_gives_a_perfect_rectangle_that_is_crossed_through_it(
        width in 8usize..40, height in 8usize..40, seed in 0..1000, noise in proptest::collection::vec(any::<bool>(), 36),
    ) {
        let mask = Stencil::new(6, 6, true, |x, y| noise[(6 * y + x) as usize] || (1..4).contains(&x)).encode();
        let maze = json(&format!("width={width}&height={height}&seed={seed}&mask={mask}&reveal=1&solution=1"));
        let (graph, solution) = (Graph::of(&maze), numbers(&maze["solution"]));
        prop_assert!(graph.0.len() == width * height && graph.is_spanning_tree());
        prop_assert_eq!([solution[0] % width, solution[solution.len() - 1] % width], [0, width - 1]);
        prop_assert!(cells_in(&maze["picture"]).is_subset(&cells_in(&maze["solution"])));
    }
}

#[test]
fn the_picture_is_the_mask_with_each_pixel_doubled() {
    let rows = ["###..###", "###..###", "########", "########", "###..###", "###..###"];
    let mask = Stencil::new(8, 6, true, |x, y| rows[y as usize].as_bytes()[x as usize] == b'#');
    for seed in 0..20 {
        let maze = json(&format!("seed={seed}&mask={}&reveal=1", mask.encode()));
        assert_eq!([&maze["width"], &maze["height"]], [24, 20]);
        let is_inked = |&cell: &usize| {
            mask.has((cell as u32 % 24 / 2).wrapping_sub(2), (cell as u32 / 24 / 2).wrapping_sub(2))
        };
        assert_eq!(cells_in(&maze["picture"]), (0..24 * 20).filter(is_inked).collect(), "{seed}");
    }
}

#[test]
fn a_word_loses_no_letter() {
    for (text, seed) in
        ["Love", "Charlotte", "Mia 7"].iter().flat_map(|text| (0..8).map(move |seed| (text, seed)))
    {
        let drawn =
            |seed| numbers(&json(&format!("seed={seed}&text={text}&reveal=1"))["picture"]).len() as f64;
        assert!((drawn(seed) / drawn(seed + 1) - 1.0).abs() < 0.01, "{text} {seed}");
    }
}

#[test]
fn the_picture_has_the_texture_of_its_ground() {
    for shape in ["shape=heart", "text=HELLO", "shape=rabbit"] {
        // Straight cells, dead ends and all cells, in the ground and in the picture.
        let mut counts = [[0.0; 3]; 2];
        for seed in 0..8 {
            let maze = json(&format!("seed={seed}&{shape}&reveal=1"));
            let picture = cells_in(&maze["picture"]);
            for (cell, ways) in Graph::of(&maze).0.iter().enumerate() {
                let count = &mut counts[usize::from(picture.contains(&cell))];
                count[0] += f64::from(u8::from(ways.len() == 2 && ways[0] + ways[1] == 2 * cell));
                count[1] += f64::from(u8::from(ways.len() == 1));
                count[2] += 1.0;
            }
        }
        let [ground, picture] = counts.map(|[straight, dead_ends, all]| (straight / all, dead_ends / all));
        println!("{shape}: {ground:?} {picture:?}");
        assert!(
            (ground.0 - picture.0).abs() < 0.08 && ground.1 - picture.1 < 0.06,
            "{shape}: {ground:?} {picture:?}"
        );
    }
}

#[test]
fn what_would_spoil_the_picture_is_refused() {
    for (link, setting) in [
        ("", "reveal"),
        ("text=A&grid=hex", "reveal"),
        ("text=A&braid=5", "braid"),
        ("text=A&width=7", "width"),
    ] {
        assert_eq!(Recipe::from_link(&format!("reveal=1&{link}")).unwrap_err().setting(), Some(setting));
    }
}
