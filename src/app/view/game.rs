//! What is said of a game, and the list of saved ones.

use super::{Elements, node};
use crate::app::App;
use crate::app::markup::Id;
use crate::app::saves::Offer;
use crate::game::{Delve, Game, News};
use crate::words::{Phrase, Text};

#[inline(never)]
pub(super) fn report(game: &Game, has_story: bool) -> Phrase {
    if game.is_won() {
        let seconds = (game.milliseconds / 1000.0) as u64;
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        return Text::GameWon
            .with("count", game.steps)
            .with("time", time)
            .with("fewest", game.fewest_steps());
    }
    let Some(delve) = &game.delve else {
        return if has_story { Text::FindTheFinish } else { Text::FindTheStar }.into();
    };
    let mut report = match delve.news {
        Some(News::Barred(None)) => Text::DoorIsLocked.into(),
        Some(News::Barred(Some(key))) => Text::NeedsKey.with("key", key.name()),
        Some(News::Took(key)) => Text::TookKey.with("key", key.name()),
        Some(News::Unlocked(key)) => {
            Text::Sentences.with("first", Text::UsedKey.with("key", key.name())).with("second", task(delve))
        }
        Some(News::FoundASecret) => Text::FoundSecret.into(),
        None if delve.is_beside_a_secret(game.at()) => Text::FeelADraught.into(),
        None => with_keys(task(delve), delve),
    };
    if delve.levels() > 1 {
        report = Text::OnLevel
            .with("number", delve.depth + 1)
            .with("levels", delve.levels())
            .with("report", report);
    }
    report
}

fn task(delve: &Delve) -> Text {
    match (delve.level().is_adventure, delve.has_key) {
        _ if delve.depth + 1 < delve.levels() => Text::FindTheStairs,
        (true, true) => Text::FindTheWayOut,
        (true, false) => Text::FindTheGreatKey,
        (false, true) => Text::FindTheDoor,
        (false, false) => Text::FindTheKey,
    }
}

/// Only those of this level, since no key opens a lock on another.
fn with_keys(task: Text, delve: &Delve) -> Phrase {
    let keys = delve.keys.iter().filter(|key| usize::from(key.depth) == delve.depth).map(|key| key.name());
    Phrase::joined(Text::Comma, keys)
        .map_or(task.into(), |keys| Text::Carrying.with("report", task).with("keys", keys))
}

pub(super) fn show_saves(app: &App, elements: &mut Elements) {
    let entry = |(index, Offer { label, .. }): (usize, &Offer)| {
        let button = |text: String, action: &str, name: Text| {
            node("button", text)
                .with("data-do", format!("{action}-{index}"))
                .with("aria-label", name.with("game", label.clone()))
        };
        let forget = button("×".into(), "forget", Text::DiscardGame).with("class", "icon");
        node("li", "").holding([button(label.to_string(), "continue", Text::ResumeGame), forget])
    };
    elements.children(Id::Saves, app.saves.offers.iter().enumerate().map(entry));
}
