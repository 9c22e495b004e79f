//! A finger leads the hero along the passages, and never through a wall. The oracle is the maze's JSON.

use super::*;
use crate::base::rng::Rng;
use std::collections::BTreeSet;

pub(super) const KINDS: [&str; 9] = [
    "width=9&height=7&braid=20",
    "grid=hex&width=8&height=8",
    "grid=triangle&width=13&height=8",
    "grid=circle&height=5",
    "grid=organic&width=9&height=8",
    "width=9&height=8&weave=90",
    "shape=fish&width=14&height=11",
    "grid=hex&shape=heart&width=11&height=11",
    "grid=circle&height=3&floors=2",
];

/// A maze as its JSON has it.
pub(super) struct Chart {
    pub centres: Vec<(f64, f64)>,
    pub solution: Vec<usize>,
    passages: BTreeSet<Vec<usize>>,
    stairs: BTreeSet<Vec<usize>>,
}

impl Chart {
    pub fn of(link: &str) -> Self {
        let maze = json(&format!("{link}&solution=1"));
        let list = |name: &str| maze[name].as_array().cloned().unwrap_or_default();
        let both_ways =
            |name| list(name).iter().map(numbers).flat_map(|pair| [vec![pair[1], pair[0]], pair]).collect();
        Self {
            centres: list("cells")
                .iter()
                .map(|at| (at[0].as_f64().unwrap(), at[1].as_f64().unwrap()))
                .collect(),
            solution: numbers(&maze["solution"]),
            passages: both_ways("passages"),
            stairs: both_ways("stairs"),
        }
    }

    pub fn is_stairs(&self, from: usize, to: usize) -> bool {
        self.stairs.contains(&vec![from, to])
    }

    pub fn assert_allows(&self, cells: &[usize], link: &str) {
        assert!(cells.windows(2).all(|pair| self.passages.contains(pair)), "{link}: {cells:?}");
    }
}

impl Visitor {
    pub(super) fn in_game(link: &str) -> Self {
        let mut visitor = Self::at(&format!("{link}&tab=play"));
        visitor.send(Message::Resize(Size::new(760.0, 760.0), 1.0));
        visitor
    }

    /// The number of each cell that the player has been in, in order.
    pub(super) fn cells_walked(&self) -> Vec<usize> {
        let grid = &self.game().world().maze().grid;
        self.game().history.moves().iter().map(|step| grid.number(step.to.1) as usize).collect()
    }

    /// Lifts the finger to take stairs.
    pub(super) fn trace_solution(&mut self, chart: &Chart, mut shake: impl FnMut() -> f64) {
        for floor in chart.solution.chunk_by(|&from, &to| !chart.is_stairs(from, to)) {
            let line = floor.iter().map(|&cell| chart.centres[cell]).map(|(x, y)| (x + shake(), y + shake()));
            if floor.len() > 1 {
                self.drag(&Vec::from_iter(line));
            }
            self.press("take-stairs");
        }
    }
}

#[test]
fn one_stroke_of_a_shaking_hand_wins_on_every_grid() {
    let mut rng = Rng::from_number(1);
    for (kind, seed) in KINDS.iter().flat_map(|kind| (0..6).map(move |seed| (kind, seed))) {
        let link = format!("v=2&{kind}&seed={seed}&ends=across");
        let (chart, mut visitor) = (Chart::of(&link), Visitor::in_game(&link));
        visitor.trace_solution(&chart, || f64::from(rng.below(41)) / 100.0 - 0.2);
        assert_eq!((visitor.shown("main"), visitor.game().stars()), ("won".into(), 3), "{link}");
    }
}

#[test]
fn a_stroke_that_cuts_every_corner_is_followed() {
    for seed in 0..10 {
        let link = format!("v=2&width=10&height=10&seed={seed}&ends=corners");
        let (chart, mut visitor) = (Chart::of(&link), Visitor::in_game(&link));
        let cells = chart.solution.iter().step_by(2).chain(chart.solution.last());
        visitor.drag(&Vec::from_iter(cells.map(|&cell| chart.centres[cell])));
        assert_eq!(visitor.cells_walked(), chart.solution, "{link}");
    }
}

#[test]
fn no_scribble_passes_a_wall() {
    let mut rng = Rng::from_number(2);
    for kind in KINDS {
        let link = format!("v=2&{kind}&seed=1&ends=across");
        let (chart, mut visitor) = (Chart::of(&link), Visitor::in_game(&link));
        for _ in 0..150 {
            let (x, y) = chart.centres[*visitor.cells_walked().last().unwrap()];
            let mut near = |at: f64| at + f64::from(rng.below(600)) / 100.0 - 3.0;
            visitor.drag(&[(x, y), (near(x), near(y)), (near(x), near(y))]);
        }
        assert!(visitor.game().steps > 20, "{link}");
        chart.assert_allows(&visitor.cells_walked(), &link);
    }
}

#[test]
fn a_finger_that_crosses_a_wall_leaves_the_hero_behind() {
    for seed in 0..20 {
        let link = format!("v=2&width=4&height=4&seed={seed}&ends=0,15");
        let (chart, mut visitor) = (Chart::of(&link), Visitor::in_game(&link));
        for walled_off in [1, 4].into_iter().filter(|&cell| !chart.passages.contains(&vec![0, cell])) {
            visitor.drag(&[chart.centres[0], chart.centres[walled_off]]);
        }
        assert_eq!(visitor.cells_walked(), [0], "{link}");
    }
}

#[test]
fn a_stroke_may_begin_a_few_cells_ahead_and_beside_a_resting_thumb() {
    let mut visitor = Visitor::in_game("v=2&width=12&height=1&seed=1&ends=0,11");
    let view = visitor.app.content.viewer().unwrap().pane_view(0).view;
    let touches =
        [(Contact::Down, 7, 9.5), (Contact::Down, 1, 3.5), (Contact::Move, 1, 5.5), (Contact::Down, 8, 11.5)];
    for (contact, id, x) in
        touches.into_iter().chain([(Contact::Move, 7, 10.5), (Contact::Up, 8, 11.5), (Contact::Move, 1, 7.5)])
    {
        visitor.send(Message::Pointer(Pointer {
            contact,
            id,
            at: view.point((x, 0.5).into()),
            is_touch: true,
        }));
        visitor.wait(200.0);
    }
    assert_eq!((visitor.game().steps, visitor.app.content.viewer().unwrap().pane_view(0).view), (7, view));
}

#[test]
fn a_pinch_zooms_even_if_its_second_finger_lands_on_the_hero() {
    let mut visitor = Visitor::in_game("v=2&width=12&height=1&seed=1&ends=0,11");
    let view = visitor.app.content.viewer().unwrap().pane_view(0).view;
    for (contact, id, x) in [(Contact::Down, 1, 6.5), (Contact::Down, 2, 0.5), (Contact::Move, 1, 10.5)] {
        let at = view.point((x, 0.5).into());
        visitor.send(Message::Pointer(Pointer { contact, id, at, is_touch: true }));
    }
    assert!(visitor.app.content.viewer().unwrap().pane_view(0).view.scale > view.scale);
    assert_eq!(visitor.game().steps, 0);
}

#[test]
fn going_back_rubs_the_trail_out_and_the_rest_outlasts_a_reload() {
    let link = "v=2&width=40&height=40&seed=1&algorithm=backtracker&ends=longest";
    let (chart, mut visitor) = (Chart::of(link), Visitor::in_game(link));
    let way = &chart.solution[..600];
    let there_and_back = way.iter().chain(way[500..].iter().rev());
    visitor.drag(&Vec::from_iter(there_and_back.map(|&cell| chart.centres[cell])));
    for visitor in [&visitor.again_at(link), &visitor] {
        let grid = &visitor.game().world().maze().grid;
        let trail = visitor.game().history.trail().iter().map(|place| grid.number(place.1) as usize);
        assert_eq!((Vec::from_iter(trail), visitor.game().steps), (way[..=500].into(), 599 + 99));
    }
}

#[test]
fn the_picture_comes_to_rest_after_every_step() {
    let mut rng = Rng::from_number(3);
    for (kind, reduced_motion) in KINDS.iter().flat_map(|kind| [(kind, true), (kind, false)]) {
        let mut visitor = Visitor::at(&format!("v=2&{kind}&seed=1&tab=play"));
        visitor.send(Message::Prefer { dark: false, reduced_motion });
        for _ in 0..80 {
            visitor.walk(&[["q", "w", "e", "a", "s", "d", "z", "c"][rng.index(8)]]);
            visitor.come_to_rest();
        }
    }
}

#[test]
fn a_gamepad_walks_on_for_as_long_as_it_is_pushed() {
    let mut visitor = Visitor::in_game("v=2&width=12&height=1&seed=1&ends=0,11");
    visitor.send(Message::Stick((0.9, 0.3).into()));
    (0..30).for_each(|_| visitor.wait(16.0));
    visitor.send(Message::Stick(kurbo::Vec2::ZERO));
    let steps = visitor.game().steps;
    (0..60).for_each(|_| visitor.wait(16.0));
    assert!((3..6).contains(&steps) && visitor.game().steps == steps, "{steps}");
    assert!(!visitor.app.content.viewer().unwrap().is_animated());
}
