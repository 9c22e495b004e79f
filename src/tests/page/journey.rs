//! The journey, the maze of the day, stars, hints, rides and ghosts.

use super::games::moves;
use super::tracing::{Chart, KINDS};
use super::*;
use crate::page::app::GameCommand;
use crate::page::game::{Round, date};

impl Visitor {
    /// By the shortest way of the JSON.
    fn win(&mut self) {
        let link = self.address().split("&ghost=").next().unwrap().to_owned();
        if link.contains("kind=dungeon") {
            let levels = 1..=number(&json(&link)["levels"]);
            let of_level = |level| if level == 1 { link.clone() } else { format!("{link}&level={level}") };
            self.walk(&Vec::from_iter(levels.flat_map(|level| moves(&of_level(level)))));
        } else {
            self.trace_solution(&Chart::of(&link), || 0.0);
        }
        assert_eq!(self.shown("main"), "won", "{link}");
    }

    fn on_day(&mut self, year: i32, month: u8, day: u8) {
        self.send(Message::Today(date(year, month, day).unwrap()));
    }

    fn ride(&mut self) {
        self.press("ride");
        for _ in 0..5000 {
            if !self.app.content.viewer().unwrap().explorer().unwrap().is_riding() {
                return;
            }
            self.wait(500.0);
        }
        panic!("the ride does not end");
    }

    /// A new tab, with the same best results.
    fn returning(&self, link: &str) -> Self {
        let mut visitor = Self::at("");
        visitor.send(Message::Stored(self.settings.clone().into_iter().collect()));
        visitor.go(link);
        visitor
    }
}

#[test]
fn each_level_can_be_won_and_the_ways_grow_gently() {
    let mut visitor = Visitor::at("tab=play");
    // What a small phone leaves for the picture.
    visitor.send(Message::Resize(Size::new(374.0, 400.0), 1.0));
    let mut pinned = include_str!("../../../tests/golden/journey-2.txt").lines();
    let mut lengths = Vec::new();
    for number in 1..=Round::LEVELS {
        assert_eq!(
            [visitor.shown("#round"), visitor.shown("#problem")],
            [format!("Level {number} of 60"), "".into()]
        );
        assert_eq!(visitor.shown("#warnings"), "", "level {number}");
        let (game, pane) = (visitor.game(), visitor.app.content.viewer().unwrap().pane_view(0));
        let whole = pane.view.rect(pane.picture.board.lattice().size().to_rect());
        assert!(game.progress.is_some() || pane.frame.contains_rect(whole), "level {number}");
        assert_eq!(game.fog, Round::Level(number).is_dark() || game.progress.is_some());
        assert_eq!(Some(&*format!("{} {}", Round::Level(number).link(), game.fewest_steps())), pinned.next());
        lengths.push(game.fewest_steps());
        visitor.win();
        assert_eq!(attribute(&visitor.find("#stars").unwrap(), "aria-label").unwrap(), "3 of 3 stars");
        visitor.press("next-maze");
    }
    assert_eq!([visitor.shown("main"), visitor.shown("#round")], ["explore", ""]);
    assert!(visitor.shown("#journey").contains("180 of 180 stars"));
    let by_fives = Vec::from_iter(lengths.chunks(5).map(|five| five.iter().sum::<u32>()));
    assert!(lengths[0] <= 10 && by_fives.is_sorted(), "{by_fives:?}");
    for (level, length) in lengths.iter().enumerate().skip(1) {
        assert!(2 * length <= 3 * lengths[..level].iter().max().unwrap(), "level {}", level + 1);
    }
}

#[test]
fn the_journey_goes_on_where_it_was_left_and_keeps_the_best_of_each_level() {
    let mut visitor = Visitor::at("tab=play");
    let chart = Chart::of(&visitor.address());
    let play = |visitor: &mut Visitor, pause: f64, detours: usize| {
        let [first, second] = [0, 1].map(|step| chart.centres[chart.solution[step]]);
        (0..=detours).for_each(|_| visitor.drag(&[first, second, first]));
        visitor.wait(pause);
        visitor.win();
        visitor.shown("#verdict")
    };
    assert_eq!(play(&mut visitor, 5000.0, 0), "Brilliant!");
    visitor.press("explore");
    assert_eq!(
        play(&mut visitor, 2000.0, 9),
        "Well done! A shorter way earns more stars. That is your best time."
    );
    let returning = visitor.returning("tab=play");
    assert_eq!(returning.shown("#round"), "Level 2 of 60");
    let first = returning.find("[data-do=level-1]").unwrap();
    assert_eq!(attribute(&first, "aria-label").unwrap(), "Level 1, 3 of 3 stars, 0:02");
}

#[test]
fn a_double_tap_on_next_maze_takes_no_step_and_a_dark_level_stays_dark() {
    let mut visitor = Visitor::at("tab=play");
    visitor.win();
    visitor.press("next-maze");
    let chart = Chart::of(&visitor.address());
    for (pause, has_moved) in [(150.0, false), (400.0, true)] {
        visitor.wait(pause);
        visitor.drag(&[chart.centres[chart.solution[1]]]);
        assert_eq!(visitor.game().steps > 0, has_moved);
    }
    visitor.press("level-22");
    visitor.press("leave");
    assert!(visitor.game().is_in_the_dark());
}

#[test]
fn another_maze_with_a_levels_seed_is_not_that_level() {
    let mut visitor = Visitor::at("v=2&width=3&height=1&seed=level-60&tab=play");
    visitor.win();
    assert!(visitor.shown("#journey").contains(" 0 of 180 stars"));
}

#[test]
fn a_saved_game_is_named_for_its_level_only_if_it_is_that_level() {
    let mut visitor = Visitor::at("tab=play");
    visitor.walk(&["a"]);
    visitor.set("grid", "hex");
    visitor.press("hint");
    visitor.press("level-2");
    assert_eq!(visitor.shown("#saves"), "Maze \"level-1\", 4 × 4 × Level 1 of 60 ×");
}

#[test]
fn stars_go_by_the_guide() {
    // The shortest way is 40 steps, and each detour is two more.
    for (detours, is_dark, stars) in
        [(4, false, 3), (5, false, 2), (17, false, 2), (18, false, 1), (28, true, 3), (29, true, 2)]
    {
        let mut visitor = Visitor::in_game("width=41&height=1&seed=1&ends=0,40");
        visitor.set("fog", if is_dark { "1" } else { "0" });
        visitor.walk(&[["d", "a"].repeat(detours), vec!["d"; 40]].concat());
        assert_eq!(visitor.game().stars(), stars, "{detours}");
    }
}

#[test]
fn a_short_ride_counts_as_a_hint_and_a_reload_does_not_forget_one() {
    const LINK: &str = "width=20&height=1&seed=1&ends=0,19&tab=play";
    for (frames, stars) in [(0, 3), (3, 2), (12, 0)] {
        let mut visitor = Visitor::at(LINK);
        visitor.press("ride");
        (0..frames).for_each(|_| visitor.wait(500.0));
        visitor.walk(&["d"; 19]);
        assert_eq!(visitor.game().stars(), stars);
    }
    let mut visitor = Visitor::at(LINK);
    visitor.press("hint");
    let mut again = visitor.again_at(LINK);
    again.walk(&["d"; 19]);
    assert_eq!(again.shown("#verdict"), "Well done! Win with no hint for the third star.");
}

#[test]
fn a_ghost_must_walk_from_the_start_to_the_finish() {
    let is_raced = |strides: &[u32]| {
        let mut packer = crate::base::packing::Packer::default();
        packer.put(&[1, 0]);
        strides.iter().for_each(|&stride| packer.put(&[stride, 10]));
        let visitor = Visitor::at(&format!("width=4&height=1&seed=1&ends=0,3&ghost={}", packer.finish()));
        assert_eq!(visitor.shown("#narration").starts_with("Race"), visitor.shown("#problem").is_empty());
        visitor.shown("#problem").is_empty()
    };
    let dithering = |times: usize| [vec![0], [2, 3].repeat(times), vec![2, 2, 2]].concat();
    assert!(is_raced(&[0, 2, 2, 2]) && is_raced(&dithering(4998)));
    for faulty in
        [&[0, 4, 2][..], &[0, 2, 2], &[2, 2, 2], &[0, 2, 2, 2, 2, 3], &[0, 3], &[], &dithering(4999)]
    {
        assert!(!is_raced(faulty), "{:?}", &faulty[..faulty.len().min(6)]);
    }
    let pinned = Visitor::at(include_str!("../../../tests/golden/ghost-2.txt").trim());
    assert!(pinned.shown("#narration").contains("Its time is 0:07"));
}

#[test]
fn a_race_begins_at_the_start_and_then_outlasts_a_reload() {
    let link = include_str!("../../../tests/golden/ghost-2.txt").trim();
    let mut visitor = Visitor::in_game(link.split("&ghost").next().unwrap());
    visitor.walk(&["d"]);
    visitor.go(link);
    assert!(visitor.find("#question").is_some() && !visitor.shown("#narration").starts_with("Race"));
    visitor.press("discard");
    visitor.walk(&["d", "d"]);
    let again = visitor.again_at(link);
    assert!(again.find("#question").is_none() && again.shown("#narration").contains("The ghost's"));
    assert_eq!(again.shown("#steps"), "2 steps");
}

#[test]
fn a_day_counts_for_its_own_date_and_a_missed_one_ends_the_streak() {
    let mut visitor = Visitor::in_game("seed=1");
    let mut links = Vec::new();
    for (year, month, day) in [(2027, 12, 30), (2027, 12, 31), (2028, 1, 1)] {
        visitor.on_day(year, month, day);
        visitor.press("today");
        links.push(visitor.address());
        if day == 1 {
            visitor.on_day(2028, 1, 2);
        }
        visitor.win();
    }
    assert_eq!(visitor.shown("#verdict"), "Brilliant! Days in a row: 3.");
    visitor.press("copy-result");
    let (result, link) = visitor.clipboard.split_once("\n#").unwrap();
    assert_eq!(result, "Volund's maze of 2028-01-01, my best: ★★★ in 0:00. Days in a row: 3.");
    assert_eq!(Visitor::at(&format!("{link}&tab=play")).address(), links[2]);
    assert!(visitor.shown("#today").contains("same maze today. Days in a row: 3."));

    let mut returning = visitor.returning("seed=1");
    returning.on_day(2028, 1, 2);
    returning.click("#tab-play");
    assert_eq!(returning.shown("#round"), "Maze of 2028-01-02");

    visitor.on_day(2028, 1, 4);
    assert!(!visitor.shown("#today").contains("in a row"));
    // Two days late is too late, and one day is not.
    visitor.go(&Tab::Play.marking(&Round::Day(date(2028, 1, 2).unwrap()).link()));
    visitor.win();
    for day in [4, 3] {
        visitor.go(&Tab::Play.marking(&Round::Day(date(2028, 1, day).unwrap()).link()));
        visitor.win();
    }
    assert!(visitor.shown("#today").contains("Days in a row: 2."));
}

#[test]
fn the_days_of_a_week_keep_their_mazes() {
    let pinned = include_str!("../../../tests/golden/journey-2.txt").lines().skip(Round::LEVELS);
    let of_day = |day| {
        let link = Round::Day(date(2027, 1, day).unwrap()).link();
        format!("{link} {}", Chart::of(&link).solution.len() - 1)
    };
    assert_eq!(Vec::from_iter((1..=7).map(of_day)), Vec::from_iter(pinned));
}

#[test]
fn hints_lead_from_anywhere_to_the_finish_and_cost_a_star() {
    let dungeons =
        (0..4).map(|seed| format!("kind=dungeon&seed={seed}&preset=adventure&levels=2&locks=2&secrets=40"));
    for link in KINDS.iter().map(|kind| format!("{kind}&seed=1&ends=across")).chain(dungeons) {
        let mut visitor = Visitor::in_game(&format!("v=2&{link}"));
        visitor.walk(&["s", "d", "w", "w", "a", "s", "s", "d"]);
        for _ in 0..2000 {
            visitor.press("hint");
            // This is all that someone who cannot see the picture has to go by.
            let spoken = visitor.shown("#spoken");
            let Some(hint) = spoken.strip_prefix("Hint: ") else { break };
            let ways = [
                "up and left",
                "up and right",
                "down and left",
                "down and right",
                "up",
                "down",
                "left",
                "right",
                "take",
            ];
            let way = ways.iter().position(|way| hint.starts_with(way)).unwrap();
            visitor.walk(&[["q", "e", "z", "c", "w", "s", "a", "d", "Enter"][way]]);
        }
        assert_eq!((visitor.shown("main"), visitor.game().stars()), ("won".into(), 2), "{link}");
    }
}

#[test]
fn a_screen_reader_hears_the_open_ways() {
    let mut visitor = Visitor::in_game("width=3&height=1&seed=1&ends=0,2");
    visitor.walk(&["d"]);
    let rest = "The goal is";
    assert_eq!(
        visitor.shown("#spoken"),
        format!("Open: right, left (been there). {rest} right, at a distance of 1. 1 step.")
    );
    visitor.walk(&["w"]);
    assert!(visitor.shown("#spoken").starts_with("Blocked. Open: right"));
    visitor.press("first-person");
    assert_eq!(
        visitor.shown("#spoken"),
        format!("Open: ahead, behind (been there). {rest} ahead, at a distance of 1. 1 step.")
    );
}

#[test]
fn each_solver_carries_the_player_to_the_finish_and_earns_nothing() {
    for (kind, rider) in KINDS[1..]
        .iter()
        .flat_map(|kind| ["shortest", "wall-follower", "depth-first"].map(|rider| (kind, rider)))
    {
        let link = format!("v=2&{kind}&seed=1&ends=across");
        let (chart, mut visitor) = (Chart::of(&link), Visitor::in_game(&format!("{link}&inside=hedge")));
        visitor.set("rider", rider);
        visitor.ride();
        chart.assert_allows(&visitor.cells_walked(), &link);
        assert!(visitor.game().is_won() && visitor.settings.is_empty(), "{link} {rider}");
        assert!(rider != "shortest" || visitor.cells_walked() == chart.solution, "{link}");
    }
    let mut visitor = Visitor::in_game("v=2&kind=dungeon&seed=3&preset=adventure&levels=3&locks=2");
    visitor.ride();
    assert!(visitor.game().is_won());
}

#[test]
fn a_wall_follower_that_circles_gives_up() {
    let is_lost = |seed: &u32| {
        let mut visitor = Visitor::in_game(&format!(
            "seed={seed}&width=7&height=7&braid=100&ends=centre&solver=wall-follower"
        ));
        visitor.ride();
        visitor.shown("#narration").contains("in circles")
    };
    assert!((0..10).any(|seed| is_lost(&seed)));
}

#[test]
fn a_ghost_repeats_the_game_that_its_link_came_from() {
    for link in [
        "v=2&width=6&height=6&floors=2&seed=1&ends=across",
        "v=2&kind=dungeon&seed=1&preset=adventure&levels=2",
    ] {
        let mut first = Visitor::in_game(link);
        first.walk(&["w", "s", "a", "d"]);
        first.wait(3000.0);
        while !first.game().is_won() {
            let next = first.game().way_on()[0].1;
            first.now += 100.0;
            first
                .app
                .content
                .viewer_mut()
                .unwrap()
                .steer(first.now, |explorer| explorer.play(|game| _ = game.go(next)));
        }
        first.press("challenge");
        let friend = Visitor::at(&first.clipboard[1..]);
        let ghost = friend.app.content.viewer().unwrap().explorer().unwrap().ghost.as_ref().unwrap();
        assert_eq!(ghost.milliseconds(), first.game().milliseconds);
        for step in first.game().history.moves().iter().filter(|step| step.milliseconds > 0.0) {
            assert_eq!(ghost.at(step.milliseconds).1, step.to);
        }
        assert!(friend.address().contains("&ghost=") && friend.game().steps == 0);

        for damaged in
            [first.clipboard.replace("seed=1", "seed=2"), first.clipboard.replace("ghost=e", "ghost=f")]
        {
            let other = Visitor::at(&damaged[1..]);
            assert!(
                other.shown("#problem").starts_with("The ghost in this link")
                    && other.shown("main") == "explore"
            );
        }
    }
}

#[test]
fn a_race_is_judged_by_the_clock_and_the_ghost_rests_when_the_player_does() {
    let race = |link: &str, pause: f64| {
        let mut visitor = Visitor::in_game(link);
        visitor.walk(&["d"]);
        (0..4).for_each(|_| visitor.wait(pause / 4.0));
        let is_animated = visitor.app.content.viewer().unwrap().is_animated();
        visitor.walk(&["d"]);
        (visitor, is_animated)
    };
    let (mut first, _) = race("width=3&height=1&seed=1&ends=0,2", 4000.0);
    first.press("challenge");
    let [(quick, is_raced), (slow, is_still_raced)] =
        [3000.0, 60_000.0].map(|pause| race(&first.clipboard[1..], pause));
    assert_eq!(quick.shown("#verdict"), "Brilliant! You beat the ghost's 0:04!");
    assert_eq!(slow.shown("#verdict"), "The ghost got there first, in 0:04.");
    assert!(is_raced && !is_still_raced);
}

#[test]
fn there_is_no_sound_until_it_is_asked_for() {
    let mut visitor = Visitor::in_game("width=4&height=1&seed=1&ends=0,3");
    let notes_of_a_step = |visitor: &mut Visitor| {
        visitor.hurry(Message::Do(Command::Game(GameCommand::Move((1.0, 0.0).into()))));
        let sounds = visitor.app.take_effects().into_iter();
        let notes = sounds
            .flat_map(|effect| if let Effect::Sound(sound) = effect { sound.notes() } else { Vec::new() });
        notes
            .filter(|note| note.hertz > 20.0 && note.loudness > 0.0 && note.begins + note.lasts < 2.0)
            .count()
    };
    assert_eq!(notes_of_a_step(&mut visitor), 0);
    visitor.press("sound");
    assert_eq!([notes_of_a_step(&mut visitor), notes_of_a_step(&mut visitor)], [1, 7]);
}
