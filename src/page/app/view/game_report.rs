//! What is said of a game under the picture, and what a screen reader hears beside that.

use super::game::{stars_in_words, verdict};
use crate::base::path::turns_of;
use crate::base::words::{Phrase, Text, Value};
use crate::model::grid::Cell;
use crate::model::level::{DoorKind, Feature, Tile};
use crate::model::shape::Story;
use crate::page::app::App;
use crate::page::app::explorer::Explorer;
use crate::page::game::{DungeonProgress, Game, Help, News};

/// The eight points of the compass, from above and from inside.
const POINTS: [[Text; 8]; 2] = [
    [
        Text::WayUp,
        Text::WayUpRight,
        Text::WayRight,
        Text::WayDownRight,
        Text::WayDown,
        Text::WayDownLeft,
        Text::WayLeft,
        Text::WayUpLeft,
    ],
    [
        Text::WayAhead,
        Text::WayAheadRight,
        Text::WayRight,
        Text::WayBehindRight,
        Text::WayBehind,
        Text::WayBehindLeft,
        Text::WayLeft,
        Text::WayAheadLeft,
    ],
];

pub(in crate::page::app) fn time(milliseconds: f64) -> String {
    let seconds = (milliseconds / 1000.0) as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn report(explorer: &Explorer, story: Story) -> Phrase {
    let game = &explorer.game;
    if game.is_won() {
        let text = if game.help == Help::Ride { Text::RideEnded } else { Text::GameWon };
        return text
            .with("count", game.steps)
            .with("time", time(game.milliseconds))
            .with("fewest", game.fewest_steps());
    }
    if explorer.is_riding() || explorer.is_lost {
        return if explorer.is_lost { Text::RiderLost } else { Text::Riding }.into();
    }
    if let Some((letter, floor)) = game.stairs_here() {
        return Text::OnStairs.with("letter", letter).with("floor", floor);
    }
    let race = explorer.ghost.as_ref().map(|ghost| {
        let text = if game.steps == 0 { Text::RaceTheGhost } else { Text::Racing };
        text.with("time", time(ghost.milliseconds())).with("own", time(explorer.clock()))
    });
    let Some(progress) = &game.progress else {
        let task = if story == Story::None {
            Text::FindTheStar.into()
        } else {
            Text::FullStop.with("text", Value::label(story))
        };
        return race.unwrap_or(task);
    };
    let seeks_a_key =
        explorer.goal().is_some_and(|goal| matches!(progress.truth().feature(goal), Some(Feature::Key(_))));
    let task = if seeks_a_key { Text::FindAKey } else { task(progress) };
    let mut report = match progress.news {
        Some(News::Barred(None)) => Text::DoorIsLocked.into(),
        Some(News::Barred(Some(key))) => Text::NeedsKey.with("key", game.key_name(key)),
        Some(News::Took(key)) => Text::TookKey.with("key", game.key_name(key)),
        Some(News::Unlocked(key)) => {
            Text::Sentences.with("first", Text::UsedKey.with("key", game.key_name(key))).with("second", task)
        }
        Some(News::FoundASecret) => Text::FoundSecret.into(),
        Some(News::NeedsTheWinch) => Text::NeedsTheWinch.into(),
        Some(News::Raised) => Text::PortcullisRaised.into(),
        None if progress.is_beside_a_secret(game.at()) => Text::FeelADraught.into(),
        None => race.unwrap_or_else(|| with_keys(task, game, progress)),
    };
    if progress.levels() > 1 {
        report = Text::OnLevel
            .with("number", progress.depth + 1)
            .with("levels", progress.levels())
            .with("report", report);
    }
    report
}

fn task(progress: &DungeonProgress) -> Text {
    match (progress.level().is_adventure, progress.has_key) {
        _ if progress.goal().is_none_or(|(depth, _)| depth != progress.depth) => Text::FindTheStairs,
        _ if !progress.has_a_way_out() => Text::FindTheFarEnd,
        (true, true) => Text::FindTheWayOut,
        (true, false) => Text::FindTheGreatKey,
        (false, true) => Text::FindTheDoor,
        (false, false) => Text::FindTheKey,
    }
}

fn with_keys(task: Text, game: &Game, progress: &DungeonProgress) -> Phrase {
    let keys = progress.keys.iter().filter(|&&key| progress.is_of_use(key)).map(|&key| game.key_name(key));
    Phrase::joined(Text::Comma, keys)
        .map_or(task.into(), |keys| Text::Carrying.with("report", task).with("keys", keys))
}

/// The report, and all else that the picture shows: the ways that are open, a hint, and where the goal lies.
pub(super) fn spoken(app: &App, explorer: &Explorer, report: Phrase) -> Phrase {
    let game = &explorer.game;
    let mut parts = Vec::new();
    if game.is_won() {
        parts.extend([
            report.clone(),
            Text::FullStop.with("text", stars_in_words(game.stars())),
            verdict(app, explorer),
        ]);
    } else if !explorer.is_riding() {
        let (points, ways) = (POINTS[usize::from(explorer.look().is_some())], game.ways(explorer.facing()));
        let hinted = ways.iter().find(|way| Some(way.0) == explorer.hinted()).map(|way| points[way.1]);
        parts.extend(explorer.is_blocked.then(|| Text::Blocked.into()));
        let by_stairs = explorer.hinted().map(|_| Text::WayByStairs);
        parts.extend(hinted.or(by_stairs).map(|way| Text::HintIs.with("way", way)));
        let open = ways.iter().filter_map(|&(next, point)| way_in_words(game, next, points[point]));
        parts.extend(Phrase::joined(Text::Comma, open).map(|ways| Text::WaysOpen.with("ways", ways)));
        // The task is told once, and after that only what is new.
        let has_news = game
            .progress
            .as_ref()
            .is_some_and(|progress| progress.news.is_some() || progress.is_beside_a_secret(game.at()));
        if game.steps == 0 || has_news || game.landing().is_some() || explorer.is_lost {
            parts.push(report.clone());
        }
        parts.extend(explorer.goals_floor().map(|floor| Text::GoalOnFloor.with("floor", floor)));
        if let Some(toward) = explorer.toward_the_goal() {
            let point = (8.0 * (turns_of(toward) - explorer.facing())).round().rem_euclid(8.0) as usize;
            parts
                .push(Text::GoalLies.with("way", points[point]).with("count", toward.hypot().round() as u32));
        }
        // The count makes each line differ from the last, or it would not be read out.
        parts.push(Text::FullStop.with("text", Text::StepCount.with("count", game.steps)));
    }
    Phrase::joined(Text::Sentences, parts).unwrap_or(report)
}

/// `None` for a secret door.
fn way_in_words(game: &Game, next: Cell, point: Text) -> Option<Phrase> {
    let level = game.progress.as_ref().map(DungeonProgress::level);
    let feature = level.and_then(|level| level.feature(next));
    match game.progress.as_ref().and_then(|progress| progress.barrier(game.place(), next)) {
        Some(DoorKind::Secret) => None,
        Some(_) => Some(Text::WayLocked.with("way", point)),
        None if matches!(feature, Some(Feature::StairsUp | Feature::StairsDown)) => {
            Some(Text::WayStairs.with("way", point))
        }
        None if game.history.has_been_at((game.place().0, next)) => Some(Text::WayWalked.with("way", point)),
        None if level.is_some_and(|level| level.tile(next) == Tile::Doorway) => {
            Some(Text::WayDoor.with("way", point))
        }
        None => Some(point.into()),
    }
}
