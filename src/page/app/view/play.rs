//! What the Play tab has under its game: the journey, the maze of the day, a maze of one's own, and the saved games.

use super::folds::{self, group};
use super::form::{Form, select};
use super::game::{stars_as_text, stars_in_words};
use super::game_report::time;
use super::node::{Node, button, element, hint, node, row};
use crate::base::keyword::Keyword;
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::{Choice, Kind, Name};
use crate::page::app::markup::PageControl;
use crate::page::app::saves::Offer;
use crate::page::app::scores::Score;
use crate::page::app::{App, Command, GameCommand, Share};
use crate::page::game::{Game, Rider, Round};

/// The most saved games that are offered.
const MOST_LISTED: usize = 20;

pub(super) fn panel(form: &Form) -> Vec<Node> {
    let (app, is_dungeon) = (form.app, form.recipe.kind() == Kind::Dungeon);
    let is_carved = !form.recipe.map.is_opened();
    let riders = select(Rider::ALL.iter().copied().map(Choice::of));
    let rider = form.labelled(Text::RideWith, riders, PageControl::Rider, app.rider().name());
    let own = [
        node("h2", Text::OwnGame),
        folds::new_and_undo(form, if is_dungeon { Text::NewDungeon } else { Text::NewMaze }),
        form.chips(Name::Difficulty).when(is_carved),
        form.thumbnails(Name::Grid).when(is_carved),
        element("div")
            .class("row fields")
            .around([form.option(Name::Floors).when(is_carved), rider.when(!is_dungeon)]),
        folds::warnings(form),
    ];
    vec![maze_of_the_day(app), journey(app), group(own).id("own-game"), saves(app), folds::carry(form, false)]
}

fn result(score: Score) -> Phrase {
    Text::Comma.with("first", stars_in_words(score.stars)).with("second", time(score.milliseconds.into()))
}

fn journey(app: &App) -> Node {
    let scores = Vec::from_iter((1..=Round::LEVELS).map(|number| app.scores.of(Round::Level(number))));
    let next = app.scores.next_level();
    let level = |(number, score): (usize, &Option<Score>)| {
        let name = Text::LevelNumber.with("number", number);
        let name =
            score.map_or(name.clone(), |score| Text::Comma.with("first", name).with("second", result(score)));
        let stars = score.map(|score| node("span", stars_as_text(score.stars))).unwrap_or_default();
        button(Command::Game(GameCommand::Level(number)), number)
            .worded("aria-label", name.clone())
            .worded("title", name)
            .with_if(Round::Level(number) == next, "class", "primary")
            .with_if(Some(Round::Level(number)) == app.playing.round, "aria-current", "true")
            .holding([stars])
    };
    let stars = scores.iter().flatten().map(|score| usize::from(score.stars)).sum::<usize>();
    let total =
        Text::StarsInAll.with("count", stars).with("most", Round::LEVELS * usize::from(Game::MOST_STARS));
    let levels = element("div").id("level-list").holding((1..).zip(&scores).map(level));
    group([node("h2", Text::Journey), hint(total), levels]).id("journey")
}

fn maze_of_the_day(app: &App) -> Node {
    let (today, scores) = (app.scores.today, &app.scores);
    let (score, streak) = (scores.of(Round::Day(today)), scores.streak(today));
    let standing =
        [
            Some(score.map_or(Text::AboutTheDaysMaze.into(), |score| {
                Text::TodaysResult.with("result", result(score))
            })),
            (streak > 0).then(|| Text::Streak.with("count", streak)),
        ];
    // The card of a win has the same button.
    let is_won = app.game().is_some_and(Game::is_won) && matches!(app.playing.round, Some(Round::Day(_)));
    let buttons = [
        button(Command::Game(GameCommand::Today), Text::PlayTheDaysMaze),
        button(Command::Share(Share::Result), Text::CopyResult).when(score.is_some() && !is_won),
    ];
    let standing =
        Phrase::joined(Text::Sentences, standing.into_iter().flatten()).map(hint).unwrap_or_default();
    group([node("h2", Text::MazeOfTheDay), standing, row(buttons)]).id("today")
}

fn saves(app: &App) -> Node {
    let entry = |(index, Offer { label, .. }): (usize, &Offer)| {
        let button = |command: GameCommand, text: Value, name: Text| {
            button(Command::Game(command), text).worded("aria-label", name.with("game", label.clone()))
        };
        let forget = button(GameCommand::Forget(index), "×".into(), Text::DiscardGame).class("icon");
        element("li")
            .holding([button(GameCommand::Continue(index), label.clone().into(), Text::ResumeGame), forget])
    };
    let playing = app
        .content
        .viewer()
        .filter(|viewer| viewer.game().is_some())
        .map(|viewer| app.saves.key_of(viewer.world()));
    let others =
        app.saves.offers.iter().enumerate().filter(|(_, offer)| Some(&offer.key) != playing.as_ref());
    let list = element("ul").id("saves").holding(others.take(MOST_LISTED).map(entry));
    let has_any = !list.children.is_empty();
    group([node("h2", Text::SavedGames), list]).when(has_any)
}
