//! The settings of a comparison, which stands within the Watch tab.

use super::files;
use super::folds::{self, fold, group};
use super::form::Form;
use super::header::tab_link;
use super::node::{Node, button, hint, row, slot};
use crate::base::words::Text;
use crate::make::recipe::Name;
use crate::page::app::markup::Region;
use crate::page::app::{Command, Editing, Tab};

pub(super) fn panel(form: &Form) -> Vec<Node> {
    let (is_race, rival) = (form.recipe.is_race(), form.recipe.sides()[1].map.carving.algorithm);
    let experiments = [
        button(Command::Average, Text::AverageSeeds).class("primary"),
        button(Command::Edit(Editing::HuntMore), Text::HuntMoreOften),
        button(Command::Edit(Editing::Race), Text::RaceTwoSolvers),
    ];
    let first = [
        folds::new_and_undo(form, Text::NewMaze),
        row([form.option(Name::Algorithm), form.option(Name::VsAlgorithm)]),
        form.options(&[Name::Solver, Name::VsSolver, Name::Mud]).id("race"),
        folds::size_and_seed(form),
        row([form.option(Name::Solution), tab_link(form.app, Tab::Watch, Text::WatchOneMaze)]),
        row(experiments).when(!is_race),
        folds::warnings(form),
    ];
    let look = [
        form.thumbnails(Name::Grid),
        folds::character(form),
        folds::tuning(form),
        hint(rival.character).when(!is_race),
        form.options(&[Name::VsScan, Name::VsPick, Name::VsWalkLimit, Name::VsBraid]),
        form.thumbnails(Name::Walls),
        form.thumbnails(Name::Colours),
    ];
    vec![
        group(first),
        slot("div", Region::Lessons).class("group"),
        folds::machine(form),
        fold("look", Text::GridAndColours, look).holding(folds::own_colours(form)),
        files::share(form),
        folds::keys(),
        folds::carry(form, false),
    ]
}
