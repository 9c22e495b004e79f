//! What stands round a game: its buttons, the card that greets a win, and the question before one is thrown away.

use super::form::Form;
use super::game_report::time;
use super::node::{Node, button, element, hint, icon_button, node};
use crate::base::words::{Phrase, Text, Value};
use crate::model::grid::Tiling;
use crate::page::app::explorer::Explorer;
use crate::page::app::markup::PageControl;
use crate::page::app::{App, Command, GameCommand, Share};
use crate::page::game::{Game, Help, Round};

pub(super) fn stars_in_words(stars: u8) -> Phrase {
    Text::StarsOfThree.with("count", u32::from(stars))
}

pub(in crate::page::app) fn stars_as_text(stars: u8) -> String {
    "★".repeat(stars.into()) + &"☆".repeat((Game::MOST_STARS - stars).into())
}

pub(in crate::page::app) fn title(round: Round) -> Phrase {
    match round {
        Round::Level(number) => Text::LevelOfJourney.with("number", number).with("levels", Round::LEVELS),
        Round::Day(date) => Text::MazeOfADay.with("date", date.to_string()),
    }
}

/// What is pressed in the middle of a game comes first, and the rest is small.
pub(super) fn bar(form: &Form, explorer: &Explorer, zoom: Node) -> Node {
    let (app, game, command) = (form.app, &explorer.game, Command::Game);
    let is_won = game.is_won();
    let idle_if = |button: Node, is_idle: bool| button.with_if(is_idle, "aria-disabled", "true");
    let icon = |action, icon, label: Text| icon_button(command(action), icon, label).worded("title", label);
    let actions = [
        idle_if(button(command(GameCommand::Hint), Text::Hint), is_won),
        button(command(GameCommand::FirstPerson), Text::FirstPerson)
            .with("aria-pressed", explorer.look().is_some()),
        idle_if(button(command(GameCommand::TakeStairs), Text::TakeTheStairs), game.landing().is_none())
            .when(form.recipe.map.floors() > 1),
        button(command(GameCommand::MoreMazes), Text::MoreMazes),
    ];
    let look = explorer.look().map(|look| {
        let name = Text::LookOfWalls.with("look", Value::label(look));
        button(command(GameCommand::NextLook), Value::label(look))
            .worded("aria-label", name.clone())
            .worded("title", name)
    });
    let fog = if game.progress.is_some() { Text::Fog } else { Text::Dark };
    let has_sound = app.preferences.has_sound;
    let settings = [
        // A level's darkness is part of it.
        look.unwrap_or_else(|| {
            form.checkbox(fog, PageControl::Fog, game.fog).when(app.playing.round.is_none())
        }),
        idle_if(
            icon(GameCommand::Ride, if explorer.is_riding() { "pause" } else { "play" }, Text::RideAlong),
            is_won,
        )
        .with("aria-pressed", explorer.is_riding()),
        icon(GameCommand::Sound, if has_sound { "sound" } else { "silence" }, Text::Sound)
            .with("aria-pressed", has_sound),
        idle_if(icon(GameCommand::StartOver, "undo", Text::StartOver), is_won),
        icon(GameCommand::Leave, "close", Text::Leave),
    ];
    let status = [
        app.playing.round.map(|round| node("span", title(round)).id("round")).unwrap_or_default(),
        node("b", Text::StepCount.with("count", game.steps)).id("steps"),
    ];
    element("div").id("game").class("bar").holding([
        element("div").id("standing").holding(status),
        element("div").id("game-actions").holding(actions),
        element("div").id("game-settings").holding(settings),
        zoom.when(explorer.look().is_none()),
    ])
}

pub(super) fn bar_between_games(form: &Form) -> Node {
    let actions = [
        super::folds::play(form).class("primary"),
        button(Command::Game(GameCommand::MoreMazes), Text::MoreMazes),
    ];
    element("div").id("game").class("bar").holding([element("div").id("game-actions").holding(actions)])
}

/// One for the keys and the mouse, and one for a finger. The style sheet shows the one that suits the device.
pub(super) fn how_to_move(form: &Form, explorer: &Explorer) -> [Node; 2] {
    let (by_keys, by_touch) = match explorer.look() {
        Some(_) => (Text::HowToWalk.into(), Text::HowToWalkByTouch),
        None if form.recipe.map.tiling() == Tiling::Square => {
            (Text::HowToMove.into(), Text::HowToMoveByTouch)
        }
        None => (
            Text::Sentences.with("first", Text::HowToMove).with("second", Text::HowToMoveDiagonally),
            Text::HowToMoveByTouch,
        ),
    };
    [hint(by_keys).id("how-by-keys"), hint(by_touch).id("how-to-move")]
        .map(|hint| hint.when(!explorer.game.is_won()))
}

pub(super) fn win(app: &App, explorer: &Explorer) -> Node {
    let game = &explorer.game;
    let star = |place: u8| node("span", "★").with_if(place < game.stars(), "class", "earned");
    let stars =
        element("p").id("stars").with("role", "img").worded("aria-label", stars_in_words(game.stars()));
    let day =
        app.playing.round.filter(|&round| matches!(round, Round::Day(_)) && app.scores.of(round).is_some());
    let buttons = [
        button(Command::Game(GameCommand::Next), Text::NextMaze).class("primary"),
        button(Command::Game(GameCommand::Explore), Text::TryAgain),
        button(Command::Share(Share::Result), Text::CopyResult).when(day.is_some()),
        button(Command::Share(Share::Challenge), Text::ChallengeAFriend).when(game.can_be_raced()),
    ];
    element("div").id("win").holding([
        stars.holding((0..Game::MOST_STARS).map(star)).when(game.help != Help::Ride),
        node("p", verdict(app, explorer)).id("verdict"),
        element("div").class("row").holding(buttons),
    ])
}

/// What a win means: for a race, a streak, the journey and the best time.
pub(super) fn verdict(app: &App, explorer: &Explorer) -> Phrase {
    let game = &explorer.game;
    let praise = match (game.help, game.stars()) {
        (Help::Ride, _) => return Text::SolverArrived.into(),
        (_, Game::MOST_STARS) => Text::Perfect,
        (Help::Hint, _) if game.stars_for_the_steps() == Game::MOST_STARS => Text::WonWithAHint,
        _ => Text::WonTheLongWay,
    };
    let race = explorer.ghost.as_ref().map(|ghost| {
        let text =
            if game.milliseconds < ghost.milliseconds() { Text::BeatTheGhost } else { Text::LostToTheGhost };
        text.with("time", time(ghost.milliseconds()))
    });
    let of_round = match app.playing.round {
        Some(round @ Round::Day(day)) if app.scores.counts(round) => {
            Some(Text::Streak.with("count", app.scores.streak(day)))
        }
        Some(Round::Level(Round::LEVELS)) => Some(Text::JourneyEnded.into()),
        _ => None,
    };
    let best = app.playing.earlier_best.map(|best| f64::from(best.milliseconds)).map(|best| {
        if game.milliseconds < best {
            Text::NewBestTime.into()
        } else {
            Text::BestTime.with("time", time(best))
        }
    });
    let is_beaten = explorer.ghost.as_ref().is_some_and(|ghost| ghost.milliseconds() <= game.milliseconds);
    let parts = [(!is_beaten).then(|| praise.into()), race, of_round, best];
    Phrase::joined(Text::Sentences, parts.into_iter().flatten()).unwrap_or(praise.into())
}

pub(super) fn question() -> Node {
    let answers = [
        button(Command::Game(GameCommand::Discard), Text::Discard),
        button(Command::Game(GameCommand::Keep), Text::KeepIt).class("primary"),
    ];
    let dialog =
        element("div").id("question").with("role", "alertdialog").worded("aria-label", Text::DiscardQuestion);
    dialog.holding([node("span", Text::DiscardQuestion)]).holding(answers)
}
