//! Playback, the game, and the picture that follows them.

use super::*;
use crate::base::colour::Colour;
use crate::page::app::{GameCommand, Transport};
use crate::picture::draw::Raster;
use crate::picture::screen::Damage;

#[test]
fn the_first_maze_hunts_soon_and_ends_in_about_twenty_seconds_at_any_refresh_rate() {
    for seed in 0..8 {
        let [slow, fast] = [30.0, 144.0].map(|hertz| {
            let (mut visitor, mut first_hunt) = (Visitor::at(&format!("seed={seed}")), f64::MAX);
            while visitor.shown("main") != "done" {
                visitor.wait(1000.0 / hertz);
                first_hunt =
                    if visitor.shown("main") == "hunt" { first_hunt.min(visitor.now) } else { first_hunt };
            }
            assert!(
                first_hunt < 4000.0 && (18_000.0..22_000.0).contains(&visitor.now),
                "{first_hunt} {}",
                visitor.now
            );
            visitor.now
        });
        assert!((slow - fast).abs() < 40.0);
    }
}

#[test]
fn the_slowest_speed_is_one_step_a_second() {
    let mut visitor = Visitor::at("seed=1&walk-limit=2");
    visitor.set("speed", "0");
    (0..105).for_each(|_| visitor.wait(100.0));
    assert_eq!(visitor.shown("[name=position]"), "11");
}

#[test]
fn next_phase_stops_where_the_trace_changes() {
    let trace = text("seed=1", Format::Trace);
    let hunts: Vec<bool> = trace.lines().map(|line| line.contains("hunt")).collect();
    let mut visitor = Visitor::at("seed=1");
    for position in (2..hunts.len()).filter(|&position| hunts[position - 1] != hunts[position - 2]) {
        visitor.send(Message::Do(Command::Transport(Transport::NextPhase)));
        assert_eq!(visitor.shown("[name=position]"), position.to_string());
        assert_eq!(visitor.shown("main"), if hunts[position - 1] { "hunt" } else { "walk" });
    }
}

#[test]
fn every_grid_can_be_won_with_eight_keys() {
    for grid in GRIDS {
        let link = format!("grid={grid}&height=12&seed=1&solution=1");
        let (maze, mut visitor) = (json(&link), Visitor::at(&link));
        visitor.send(Message::Do(Command::Game(GameCommand::Explore)));
        let centre = |cell: usize| {
            Point::new(maze["cells"][cell][0].as_f64().unwrap(), maze["cells"][cell][1].as_f64().unwrap())
        };
        let route = numbers(&maze["solution"]);
        for pair in route.windows(2) {
            let eighths = ((centre(pair[1]) - centre(pair[0])).angle() / std::f64::consts::FRAC_PI_4)
                .round()
                .rem_euclid(8.0);
            let letter = ["d", "c", "s", "z", "a", "q", "w", "e"][eighths as usize];
            visitor.send(Message::Do(key(letter, true)));
        }
        assert!(
            visitor.shown("#narration").starts_with(&format!("You won in {} steps", route.len() - 1)),
            "{grid}"
        );
    }
}

#[test]
fn the_saved_game_of_version_1_still_resumes() {
    let fixture: Value = serde_json::from_str(include_str!("../../../tests/golden/saved-game.json")).unwrap();
    let field = |name: &str| fixture[name].as_str().unwrap().to_owned();
    let mut visitor = Visitor::at("seed=elsewhere");
    visitor.storage.insert(field("key"), field("value"));
    visitor.send(Message::Open(field("link")));
    assert_eq!(
        [visitor.shown("main"), visitor.shown("#steps"), visitor.shown("[name=fog]")],
        ["explore", &field("steps"), "1"]
    );
    field("keys_to_win").chars().for_each(|letter| visitor.send(Message::Do(key(&letter.to_string(), true))));
    assert_eq!(visitor.shown("#narration"), field("report"));
}

/// Paints only what the state says has changed, and compares with painting everything.
#[test]
fn mending_the_picture_equals_repainting_it() {
    let links = [
        "scan=rows",
        "algorithm=prim&grid=hex",
        "algorithm=kruskal",
        "algorithm=wilson",
        "algorithm=eller",
        "algorithm=sidewinder",
        "algorithm=backtracker&braid=50&solver=wall-follower",
        "kind=dungeon&width=21&height=15",
        "kind=dungeon&width=31&height=23&preset=adventure&levels=1&caves=30",
        "kind=dungeon&width=21&height=15&algorithm=wilson",
    ];
    for link in links {
        let mut visitor = Visitor::at(&format!("width=12&height=8&{link}&seed=1"));
        visitor.send(Message::Resize(Size::new(500.0, 400.0), 1.0));
        let (mut damage, mut mended) = (Damage::default(), Raster::new(500, 400, Colour::WHITE));
        while visitor.shown("main") != "done" {
            visitor.wait(400.0);
            let viewer = visitor.app.content.viewer_mut().unwrap();
            let changes = viewer.take_changes().unwrap().remove(0);
            let pane = viewer.pane_view(0);
            damage.move_to(pane.frame, pane.view);
            changes
                .map_or(vec![pane.frame], |areas| areas.iter().map(|&area| pane.view.rect(area)).collect())
                .into_iter()
                .for_each(|area| damage.add(area));
            while let Some(area) = damage.pop() {
                for (y, row) in
                    (area.y0 as usize..).zip(pane.paint(area).pixels().chunks(area.width() as usize))
                {
                    mended.pixels_mut()[y * 500 + area.x0 as usize..][..row.len()].copy_from_slice(row);
                }
            }
            let whole = pane.paint(pane.frame);
            assert!(
                mended.pixels().iter().zip(whole.pixels()).all(|(a, b)| a[1].abs_diff(b[1]) < 4),
                "{link}"
            );
        }
    }
}

#[test]
fn the_start_can_be_seen_at_any_size_of_cell() {
    for width in [10, 40, 60, 90, 140, 400] {
        let visitor = Visitor::finished(&format!("seed=1&width={width}&height=20&ends=suggested"));
        let pane = visitor.app.content.viewer().unwrap().pane_view(0);
        let green = pane
            .paint(pane.frame)
            .pixels()
            .iter()
            .filter(|&&pixel| pixel == pane.picture.theme.start.0)
            .count();
        assert!(green >= 10, "{green} pixels at a width of {width}");
    }
}
