//! A game is kept until it is won or discarded, and an adventure can be played to its end.

use super::*;
use crate::model::job::Board;
use crate::page::app::CameraMove;

const DUNGEON: &str = "kind=dungeon&seed=1&width=31&height=21";

/// The keys that take the shortest way through one level.
pub(super) fn moves(link: &str) -> Vec<&'static str> {
    let route = json(&format!("{link}&solution=1"))["solution"]
        .as_array()
        .unwrap()
        .iter()
        .map(numbers)
        .collect::<Vec<_>>();
    route.windows(2).map(|pair| toward(&pair[0], &pair[1])).collect()
}

fn toward(from: &[usize], to: &[usize]) -> &'static str {
    match (to[0] as isize - from[0] as isize, to[1] as isize - from[1] as isize) {
        (1, 0) => "d",
        (-1, 0) => "a",
        (0, 1) => "s",
        _ => "w",
    }
}

impl Visitor {
    pub(super) fn walk(&mut self, letters: &[&str]) {
        letters.iter().for_each(|letter| self.send(Message::Do(key(letter, true))));
    }

    fn playing(link: &str, steps: usize) -> Self {
        let mut visitor = Self::at(link);
        visitor.press("explore");
        visitor.walk(&moves(link)[..steps]);
        visitor
    }

    /// A new tab, with the same storage.
    pub(super) fn again_at(&self, link: &str) -> Self {
        let mut visitor = Self::arriving_at(link);
        visitor.storage = self.storage.clone();
        visitor.send(Message::Stored(self.storage.clone().into_iter().collect()));
        visitor
    }

    pub(super) fn game(&self) -> &crate::page::game::Game {
        self.app.content.viewer().unwrap().game().unwrap()
    }

    fn sees_the_player(&self) -> bool {
        let pane = self.app.content.viewer().unwrap().pane_view(0);
        pane.frame.contains(pane.view.point(pane.picture.board.lattice().centre(self.game().at())))
    }
}

#[test]
fn nothing_but_a_yes_discards_a_game() {
    let mut visitor = Visitor::playing(DUNGEON, 5);
    let detours: [&dyn Fn(&mut Visitor); 5] = [
        &|_| {},
        &|visitor| visitor.walk(&["Escape"]),
        &|visitor| ["2", "1"].into_iter().for_each(|seed| visitor.set("seed", seed)),
        &|visitor| ["start-over", "keep", "discard"].into_iter().for_each(|button| visitor.press(button)),
        &|visitor| {
            ["leave", "forget-0", "leave", "discard"].into_iter().for_each(|button| visitor.press(button))
        },
    ];
    for detour in detours {
        detour(&mut visitor);
        visitor.press("explore");
        assert_eq!([visitor.shown("main"), visitor.shown("#steps")], ["explore", "5 steps"]);
    }
    visitor.press("start-over");
    visitor.press("discard");
    assert_eq!([visitor.shown("main"), visitor.shown("#steps")], ["explore", "0 steps"]);
    visitor.press("leave");
    assert!(visitor.storage.is_empty());
}

#[test]
fn a_game_that_was_left_is_offered_and_one_that_was_not_goes_on() {
    let mut visitor = Visitor::playing(DUNGEON, 5);
    assert_eq!(visitor.again_at(DUNGEON).shown("#steps"), "5 steps");
    visitor.press("leave");
    assert_eq!(visitor.again_at(DUNGEON).shown("main"), "rooms");
    let mut returning = visitor.again_at("");
    returning.click("#tab-play");
    assert_eq!(returning.shown("#saves"), "Dungeon \"1\", 31 × 21 ×");
    returning.press("continue-0");
    assert_eq!([returning.shown("#steps"), returning.address()], ["5 steps".into(), recipe(DUNGEON).link()]);
}

#[test]
fn a_key_in_an_older_tab_catches_up_instead_of_writing_over() {
    let (mut older, moves) = (Visitor::playing(DUNGEON, 2), moves(DUNGEON));
    let mut newer = older.again_at(DUNGEON);
    newer.walk(&moves[2..9]);
    older.storage = newer.storage.clone();
    older.walk(&moves[2..3]);
    assert_eq!((older.shown("#steps"), &older.storage), ("9 steps".into(), &newer.storage));
    older.walk(&moves[9..]);
    assert_eq!((older.shown("main"), older.storage.len()), ("won".into(), 0));
}

#[test]
fn a_game_hides_the_solution_and_a_dungeon_starts_in_fog() {
    for link in [DUNGEON, "seed=1&distances=start"] {
        let mut visitor = Visitor::at(&format!("{link}&solution=1"));
        visitor.press("explore");
        let picture = visitor.app.content.viewer().unwrap().pane_view(0).picture;
        assert!(picture.solved().is_none() && picture.cell_colour(visitor.game().at()).is_none());
        assert_eq!(picture.fog.is_some(), link == DUNGEON);
        visitor.press("leave");
        assert!(visitor.app.content.viewer().unwrap().pane_view(0).picture.solution);
    }
}

#[test]
fn the_player_stays_in_view_and_a_new_map_opens_fitted() {
    let mut visitor = Visitor::playing("kind=dungeon&seed=3", 3);
    visitor.wait(2000.0);
    let changes = [
        Message::Do(Command::Camera(CameraMove::Fit)),
        Message::Wheel(Point::new(2.0, 2.0), 30.0),
        Message::Resize(Size::new(150.0, 700.0), 1.0),
    ];
    for change in changes.into_iter().chain(
        [
            Command::Camera(CameraMove::ZoomOut),
            Command::Camera(CameraMove::ZoomIn),
            Command::Camera(CameraMove::ZoomIn),
        ]
        .map(Message::Do),
    ) {
        visitor.send(change);
        assert!(visitor.sees_the_player());
    }
    let scale = |visitor: &Visitor| visitor.app.content.viewer().unwrap().pane_view(0).view.scale;
    visitor.press("leave");
    let fitted = scale(&visitor);
    visitor.press("zoom-in");
    visitor.press("new");
    assert_eq!(scale(&visitor), fitted);
}

#[test]
fn the_clock_stops_while_no_one_plays() {
    let (mut visitor, moves) = (Visitor::playing(DUNGEON, 1), moves(DUNGEON));
    for (pause, letter) in [2000.0, 3_600_000.0, 1000.0].into_iter().zip(&moves[1..]) {
        visitor.wait(pause);
        visitor.walk(&[letter]);
    }
    assert_eq!(visitor.game().milliseconds, 11_000.0);
}

#[test]
fn an_adventure_is_won_by_its_stairs_and_keys_across_any_reload() {
    for seed in 0..4 {
        let link = format!("kind=dungeon&seed={seed}&preset=adventure&levels=3&width=45&height=33&locks=3");
        let moves = Vec::from_iter((1..=3).flat_map(|level| moves(&format!("{link}&level={level}"))));
        let mut visitor = Visitor::at(&format!("{link}&level=2"));
        visitor.press("explore");
        for stretch in moves.chunks(60) {
            visitor.walk(&stretch[..1]);
            visitor = visitor.again_at(&link);
            visitor.walk(&stretch[1..]);
        }
        assert_eq!(
            visitor.shown("#narration"),
            format!("You won in {0} steps and 0:00. The shortest way takes {0}.", moves.len())
        );
    }
}

#[test]
fn a_lock_needs_its_key_and_a_secret_door_must_be_found() {
    let link = "kind=dungeon&seed=1&locks=1&secrets=60&corridor-width=2&width=45&height=33";
    let (dungeon, mut visitor) = (json(link), Visitor::playing(link, 0));
    visitor.set("fog", "0");
    let click = |visitor: &mut Visitor, place: &Value| {
        visitor.drag(&[(number(&place[0]) as f64 + 0.5, number(&place[1]) as f64 + 0.5)])
    };
    let doors = |kind: &'static str| {
        dungeon["doors"].as_array().unwrap().iter().filter(move |door| door["kind"] == kind)
    };
    let lock = doors("locked").next().unwrap();
    click(&mut visitor, &lock["at"]);
    assert_eq!(visitor.shown("#narration"), "The door is locked. Find the brass key.");
    click(&mut visitor, &dungeon["keys"][0]["at"]);
    click(&mut visitor, &lock["at"]);
    assert!(visitor.shown("#narration").starts_with("The brass key turns"));

    let is_shown = |visitor: &Visitor, place: &Value| {
        let Board::Level(level) = visitor.app.content.viewer().unwrap().pane_view(0).picture.board else {
            unreachable!()
        };
        level.is_passable(level.cell(number(&place[0]) as u32, number(&place[1]) as u32))
    };
    assert!(doors("secret").all(|door| !is_shown(&visitor, &door["at"])));
    let is_found = |door: &&Value| {
        click(&mut visitor, &door["at"]);
        visitor.shown("#narration") == "You find a secret door!"
    };
    let found = doors("secret").find(is_found).unwrap();
    assert!(is_shown(&visitor.again_at(link), &found["at"]));
}
