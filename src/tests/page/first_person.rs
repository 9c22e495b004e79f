//! The game from inside: what is drawn agrees with the maze's walls, and no walk passes one.

use super::tracing::{Chart, KINDS};
use super::*;
use crate::base::path::{heading, turns_of};
use crate::base::rng::Rng;
use crate::page::app::GameCommand;
use crate::picture::inside::{InsideView, Look, Renderer, Thing, depths};
use kurbo::{Line, Vec2};

const AHEAD: Vec2 = Vec2::new(0.0, -1.0);
const RIGHT: Vec2 = Vec2::new(1.0, 0.0);

impl Visitor {
    fn inside(link: &str) -> Self {
        Self::in_game(&format!("v=2&{link}&inside=hedge"))
    }

    fn view(&self) -> InsideView<'_> {
        self.app.content.viewer().unwrap().inside_view().unwrap()
    }

    fn hold(&mut self, keys: &[Vec2], frames: u32) {
        keys.iter().for_each(|&key| self.hurry(Message::Do(Command::Game(GameCommand::Move(key)))));
        (0..frames).for_each(|_| self.wait(50.0));
        keys.iter().for_each(|&key| self.send(Message::Release(Some(key))));
    }

    pub(super) fn come_to_rest(&mut self) {
        for _ in 0..200 {
            if !self.app.content.viewer().unwrap().is_animated() {
                return;
            }
            self.wait(50.0);
        }
        panic!("the picture never rests");
    }

    /// Turns by dragging, and holds the key down until the eye is there or the player has left by a tunnel or stairs.
    fn walk_freely_to(&mut self, point: Point) {
        for _ in 0..60 {
            let (eye, facing) = (self.view().eye, self.view().heading);
            if eye.distance(point) < 0.1 || self.game().is_won() || self.view().light < 1.0 {
                break;
            }
            let viewer = self.app.content.viewer_mut().unwrap();
            viewer.steer(self.now, |explorer| explorer.drag(turns_of(point - eye) - facing, 1.0));
            self.wait(40.0);
        }
        self.app.content.viewer_mut().unwrap().steer(self.now, |explorer| explorer.lift());
        self.come_to_rest();
    }
}

/// The walls that the exports have, as short straight pieces.
fn walls_of(link: &str) -> Vec<Line> {
    let pieces = |wall: crate::base::path::Segment| {
        (0..8)
            .map(move |piece| Line::new(wall.at(f64::from(piece) / 8.0), wall.at(f64::from(piece + 1) / 8.0)))
    };
    world(link).walls().flat_map(pieces).collect()
}

fn distance_to(walls: &[Line], point: Point) -> f64 {
    use kurbo::ParamCurveNearest;
    walls.iter().map(|wall| wall.nearest(point, 1e-6).distance_sq.sqrt()).fold(f64::MAX, f64::min)
}

#[test]
fn each_column_ends_on_a_wall_and_sees_through_none() {
    let mut rng = Rng::from_number(1);
    for kind in KINDS {
        let link = format!("{kind}&seed=1");
        // With no ends, the outer wall has no gaps.
        let (walls, mut visitor) = (walls_of(&format!("v=2&{link}&ends=none")), Visitor::inside(&link));
        for _ in 0..8 {
            visitor.hold(&[AHEAD, RIGHT][..=rng.index(2)], 5 + rng.below(20));
            let view = visitor.view();
            for (toward, depth) in depths(&view, 24) {
                let hit = view.eye + toward * depth;
                assert!(distance_to(&walls, hit) < 0.095, "{link}: {hit:?}");
                let mut before = (0..40).map(|part| view.eye.lerp(hit, f64::from(part) / 40.0));
                assert!(before.all(|point| distance_to(&walls, point) > 0.05), "{link}: {hit:?}");
            }
        }
    }
}

#[test]
fn a_round_wall_has_no_cracks() {
    let mut visitor = Visitor::inside("grid=circle&height=4&seed=1&braid=50&ends=centre");
    visitor.press("ride");
    while !visitor.game().is_won() {
        visitor.wait(150.0);
        assert!(depths(&visitor.view(), 2000).iter().all(|(_, depth)| depth.is_finite()));
    }
}

#[test]
fn no_free_walk_passes_a_wall_or_leaves_its_cell() {
    let mut rng = Rng::from_number(2);
    let keys = [AHEAD, AHEAD, RIGHT, -RIGHT, -AHEAD, AHEAD + RIGHT];
    for kind in KINDS {
        let link = format!("{kind}&seed=2&ends=across");
        let (walls, mut visitor) = (walls_of(&format!("v=2&{link}")), Visitor::inside(&link));
        for _ in 0..150 {
            visitor.hold(&[keys[rng.index(keys.len())], keys[rng.index(keys.len())]], rng.below(14));
            visitor.come_to_rest();
            let (eye, game) = (visitor.view().eye, visitor.game());
            assert!(distance_to(&walls, eye) > 0.12, "{link}: {eye:?}");
            assert_eq!(game.world().maze().grid.cell_at(eye), Some(game.at()), "{link}");
        }
        assert!(visitor.game().steps > 10, "{link}");
        Chart::of(&format!("v=2&{link}")).assert_allows(&visitor.cells_walked(), &link);
    }
}

#[test]
fn every_grid_can_be_won_by_tapping_keys_and_by_walking_freely() {
    for (kind, is_tapped) in KINDS.iter().flat_map(|kind| [(kind, true), (kind, false)]) {
        let link = format!("{kind}&seed=3&ends=across");
        let (chart, mut visitor) = (Chart::of(&format!("v=2&{link}")), Visitor::inside(&link));
        for pair in chart.solution.windows(2) {
            let [from, to] = [0, 1].map(|end| Point::from(chart.centres[pair[end]]));
            if chart.is_stairs(pair[0], pair[1]) {
                visitor.walk(&["Enter"]);
            } else if is_tapped {
                let faces_it =
                    |visitor: &Visitor| heading(visitor.view().heading).dot((to - from).normalize()) > 0.99;
                for _ in 0..12 {
                    visitor.come_to_rest();
                    if !faces_it(&visitor) {
                        visitor.hold(&[RIGHT], 1);
                    }
                }
                visitor.hold(&[AHEAD], 1);
            } else {
                visitor.walk_freely_to(to);
            }
            visitor.come_to_rest();
        }
        assert_eq!(visitor.cells_walked(), chart.solution, "{link} {is_tapped}");
    }
}

#[test]
fn an_adventure_is_walked_through_its_doors_keys_and_stairs() {
    for seed in 0..3 {
        let mut visitor =
            Visitor::inside(&format!("kind=dungeon&seed={seed}&preset=adventure&levels=2&locks=2"));
        let mut has_seen_a_key = false;
        for _ in 0..2000 {
            let Some(&(_, next)) = visitor.game().way_on().first() else { break };
            has_seen_a_key |= visitor.view().things.iter().any(|placed| placed.thing == Thing::Key);
            visitor.walk_freely_to(visitor.game().centre(next));
        }
        assert!(visitor.game().is_won() && has_seen_a_key, "{seed}");
    }
}

#[test]
fn it_is_the_same_game_from_above_and_the_link_says_which() {
    let mut visitor = Visitor::in_game("v=2&width=9&height=1&seed=1&ends=0,8");
    visitor.walk(&["d", "d"]);
    visitor.press("first-person");
    visitor.hold(&[AHEAD], 0);
    (0..3).for_each(|_| visitor.press("next-look"));
    let chalk = visitor
        .view()
        .things
        .iter()
        .filter(|placed| placed.thing == Thing::Chalk)
        .map(|placed| placed.heading)
        .collect::<Vec<_>>();
    assert_eq!(chalk, [0.25; 3]);
    let again = visitor.again_at(visitor.history.last().unwrap());
    assert_eq!((again.view().look, again.shown("#steps")), (Look::Ice, "3 steps".into()));
    visitor.press("first-person");
    visitor.walk(&["d"]);
    assert!(visitor.shown("#steps") == "4 steps" && !visitor.address().contains("inside"));
    assert!(Visitor::at("seed=1&inside=cheese").shown("#notice").ends_with("hedge, stone, brick, ice."));
}

#[test]
fn with_reduced_motion_a_key_takes_a_whole_step_at_once() {
    let mut visitor = Visitor::inside("width=3&height=1&seed=1&ends=0,2");
    visitor.send(Message::Prefer { dark: false, reduced_motion: true });
    for x in [1.5, 2.5] {
        visitor.walk(&["w"]);
        visitor.wait(1.0);
        assert_eq!(visitor.view().eye, Point::new(x, 0.5));
        assert!(!visitor.app.content.viewer().unwrap().is_animated());
    }
}

#[test]
fn the_scene_does_not_grow_with_the_maze() {
    // With no inner walls in the way, it holds all that is within its radius.
    let cells = |side| {
        Visitor::inside(&format!("width={side}&height={side}&braid=100&seed=1&from=20,20&to=0,0"))
            .view()
            .scene
            .cells
            .len()
    };
    let (small, large) = (cells(40), cells(600));
    assert!(small > 300 && large < 540, "{small} {large}");
}

#[test]
fn every_look_fills_a_frame_of_any_shape() {
    let mut renderer = Renderer::default();
    for link in [
        "seed=1&story=dog&floors=2&width=3&height=3",
        "seed=1&weave=90",
        "kind=dungeon&seed=1&preset=adventure",
    ] {
        let mut visitor = Visitor::inside(link);
        visitor.press("hint");
        for (width, height) in [(160, 90), (1, 1), (3, 200), (200, 3)] {
            visitor.press("next-look");
            visitor.hold(&[AHEAD, RIGHT], 7);
            let pixels = renderer.render(&visitor.view(), width, height);
            assert!(pixels.len() == width * height && pixels.iter().all(|pixel| pixel[3] == 255));
            let colours = std::collections::BTreeSet::from_iter(pixels).len();
            assert!(width < 100 || height < 50 || colours > 1000, "{link}: {colours}");
        }
    }
}
