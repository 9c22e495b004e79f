//! Wall bits, the micromouse formats, moves, and ends that are given as places.

use super::*;

const ROOMS: &str = "# #####\n#   # #\n# ### #\n#     #\n##### #";

/// North, east, south and west.
const STEPS: [(char, isize, isize); 4] = [('N', 0, -1), ('E', 1, 0), ('S', 0, 1), ('W', -1, 0)];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn wall_bits_are_those_of_the_passages_and_read_back(width in 2..12usize, height in 2..12usize, seed in 0..999, braid in 0..100) {
        let link = format!("width={width}&height={height}&seed={seed}&braid={braid}");
        let graph = Graph::of(&json(&link));
        let digit = |cell: usize| {
            let is_open = |&(_, dx, dy): &(char, isize, isize)| graph.0[cell].contains(&cell.wrapping_add_signed(dx + dy * width as isize));
            let walls = STEPS.iter().zip([1, 2, 4, 8]).filter(|(step, _)| !is_open(step)).map(|(_, bit)| bit).sum();
            char::from_digit(walls, 16).unwrap().to_ascii_uppercase()
        };
        let bits = text(&link, Format::Bits);
        prop_assert_eq!(bits.replace('\n', ""), String::from_iter((0..width * height).map(digit)));
        // A few rows of digits alone could as well be blocks.
        let files = [Some(text(&link, Format::Num)), (width * height > 8).then_some(bits)];
        for file in files.into_iter().flatten() {
            prop_assert_eq!(passages(&json(&link_of(file))), passages(&json(&link)));
        }
    }

    #[test]
    fn moves_are_judged_as_a_plain_walk_judges_them(seed in 0..999, slip in 0..40usize, letter in select(&STEPS[..])) {
        let link = format!("width=6&height=5&seed={seed}&braid=30&ends=corners");
        let (maze, solution) = (json(&link), text(&link, Format::Moves));
        let mut moves = Vec::from_iter(solution.trim().chars());
        prop_assert_eq!(moves.len(), number(&check(&link)["steps"]));
        moves.get_mut(slip).into_iter().for_each(|own| *own = letter.0);

        let (graph, mut at, mut made) = (Graph::of(&maze), number(&maze["start"]), 0);
        for &(_, dx, dy) in moves.iter().flat_map(|own| STEPS.iter().find(|step| step.0 == *own)) {
            let Some(&next) = graph.0[at].iter().find(|&&next| next == at.wrapping_add_signed(dx + 6 * dy)) else { break };
            (at, made) = (next, made + 1);
        }
        let found = &check(&format!("{link}&moves={}", String::from_iter(&moves)))["moves"];
        prop_assert_eq!((number(&found["made"]), numbers(&found["at"])), (made, vec![at % 6, at / 6]));
        prop_assert_eq!(found["solves"].as_bool(), Some(made == moves.len() && at == number(&maze["finish"])));
    }

    #[test]
    fn the_text_of_an_opened_maze_keeps_its_ends(from in (0..3u32, 0..2u32), to in (0..3u32, 0..2u32)) {
        prop_assume!(from != to);
        let [from, to] = [from, to].map(|(x, y)| format!("{},{}", 2 * x + 1, 2 * y + 1));
        let link = format!("{}&from={from}&to={to}", link_of(ROOMS));
        let (own, again) = (json(&link), json(&link_of(text(&link, Format::Txt))));
        prop_assert_eq!([&again["start"], &again["finish"]], [&own["start"], &own["finish"]]);
    }
}

#[test]
fn a_micromouse_runs_from_the_bottom_left_to_the_centre() {
    let link = "width=16&height=16&seed=1";
    let (maz, graph) = (bytes(link, Format::Maz), Graph::of(&json(link)));
    assert_eq!((maz.len(), maz[0] & 12, maz[15] & 9, maz[255] & 3), (256, 12, 9, 3));
    let to_the_centre = [119, 120, 135, 136].map(|cell| graph.distances(240)[cell].unwrap());
    for file in [maz, bytes(link, Format::Num)] {
        assert_eq!(number(&check(&link_of(file))["steps"]), *to_the_centre.iter().min().unwrap());
    }
}

#[test]
fn ends_of_our_choosing_cut_no_gap_and_are_named() {
    let sealed = "#####\n#   #\n### #\n#   #\n#####";
    let link = format!("{}&solution=1", link_of(sealed));
    assert_eq!(text(&link, Format::Txt).replace(['S', 'E', '.'], " ").trim_end(), sealed);
    assert_eq!(world(&link).warnings()[0].text, crate::base::words::Text::EndsChosen);
}

#[test]
fn the_bits_of_a_shape_reopen() {
    let link = "shape=heart&width=9&height=7&seed=1";
    assert_eq!(text(&link_of(text(link, Format::Bits)), Format::Bits), text(link, Format::Bits));
}
