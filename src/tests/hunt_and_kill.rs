//! The textbook's Hunt-and-Kill, rescan and all, against ours, event for event.

use super::*;
use crate::base::rng::Rng;
use crate::model::grid::Grid;
use proptest::prelude::*;

/// `neighbours` are clockwise, and `order` is the order of a scan, or `None` to hunt at random.
fn textbook(neighbours: &[Vec<usize>], order: Option<Vec<usize>>, limit: usize, seed: &str) -> String {
    let mut rng = Rng::new(seed, 0).split();
    let mut visited = vec![false; neighbours.len()];
    let mut cell = rng.index(neighbours.len());
    let mut trace = format!("{{\"event\":\"start\",\"cell\":{cell}}}\n");
    let mut walked = 0;
    loop {
        visited[cell] = true;
        let around = |cell: usize, state| {
            neighbours[cell].iter().copied().filter(|&n| visited[n] == state).collect::<Vec<_>>()
        };
        let is_candidate = |&cell: &usize| !visited[cell] && !around(cell, true).is_empty();
        let ways = around(cell, false);
        let (event, from, to) = if !ways.is_empty() && (limit == 0 || walked < limit) {
            walked += 1;
            ("walk", cell, ways[rng.roll() % ways.len()])
        } else {
            walked = 0;
            let found = match &order {
                Some(order) => order.iter().copied().find(is_candidate),
                None => {
                    let all: Vec<_> = (0..neighbours.len()).filter(is_candidate).collect();
                    (!all.is_empty()).then(|| all[rng.index(all.len())])
                }
            };
            let Some(found) = found else { return trace };
            let links = around(found, true);
            ("hunt", links[rng.roll() % links.len()], found)
        };
        trace += &format!("{{\"event\":\"{event}\",\"from\":{from},\"to\":{to}}}\n");
        cell = to;
    }
}

fn order(scan: &str, places: &[(u32, u32)]) -> Option<Vec<usize>> {
    let mut order: Vec<_> = (0..places.len()).collect();
    order.sort_by_key(|&cell| if scan == "rows" { (places[cell].1, places[cell].0) } else { places[cell] });
    (scan != "random").then_some(order)
}

fn scans() -> impl Strategy<Value = &'static str> {
    prop::sample::select(&["rows", "columns", "random"][..])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn agrees_on_plain_grids(width in 1..75i32, height in 1..14i32, scan in scans(), limit in 0..5usize, seed: u16) {
        let places: Vec<_> = (0..width * height).map(|cell| ((cell % width) as u32, (cell / width) as u32)).collect();
        let around = |&(x, y): &(u32, u32)| {
            let steps = [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(dx, dy)| (x as i32 + dx, y as i32 + dy));
            let inside = steps.into_iter().filter(|(x, y)| (0..width).contains(x) && (0..height).contains(y));
            inside.map(|(x, y)| (y * width + x) as usize).collect()
        };
        let expected = textbook(&places.iter().map(around).collect::<Vec<_>>(), order(scan, &places), limit, &seed.to_string());
        let link = format!("width={width}&height={height}&scan={scan}&walk-limit={limit}&seed={seed}");
        prop_assert_eq!(text(&link, Format::Trace), expected);
    }

    #[test]
    fn agrees_on_every_grid_and_shape(grid in 0..4usize, word in "[SUW8@]{0,2}", scan in scans(), limit in 0..3usize, seed: u16) {
        let link = format!("width=26&height=13&grid={}&text={word}&scan={scan}&walk-limit={limit}&seed={seed}", GRIDS[grid]);
        let grid: &Grid = &world(&link).maze().grid.clone();
        let lattice = &grid.lattice;
        let around = |cell| lattice.sides_in(cell, &grid.cells).iter().map(|side| grid.number(lattice.across(cell, side)) as usize).collect();
        let places: Vec<_> = grid.cells.iter().map(|cell| lattice.place(cell)).collect();
        let expected = textbook(&grid.cells.iter().map(around).collect::<Vec<_>>(), order(scan, &places), limit, &seed.to_string());
        prop_assert_eq!(text(&link, Format::Trace), expected);
    }
}
