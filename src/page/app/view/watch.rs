//! The Watch tab's settings. Those of the first minute come first, and nothing stands between them.

use super::files::{self, download};
use super::folds::{self, fold, group};
use super::form::{Form, checks, text_input};
use super::header::compare_link;
use super::node::{Node, button, hint, node, row, slot};
use crate::base::words::{Phrase, Text};
use crate::files::export::Format;
use crate::make::recipe::Name;
use crate::model::solve::{EndsChoice, Solver};
use crate::page::app::markup::{Field, Id, MazeField, PageControl, Region};
use crate::page::app::{Command, Editing};

pub(super) fn panel(form: &Form) -> Vec<Node> {
    let recipe = form.recipe;
    let first = [
        folds::new_and_undo(form, Text::NewMaze),
        folds::ends_and_solution(form),
        row([download(Format::Png, Text::DownloadPng).class("primary"), folds::play(form)]),
        folds::size_and_seed(form),
        folds::warnings(form),
    ];
    let algorithm = row([form.option(Name::Algorithm), compare_link(form.app)]);
    let is_ours = recipe.map.trace().is_none();
    let has_lesson = recipe.map.has_a_making() || recipe.marks.solver != Solver::None;
    let remove_shape =
        button(Command::Edit(Editing::ClearShape), Text::RemoveShape).when(recipe.request().has_shape());
    let look = [
        form.thumbnails(Name::Grid).when(!recipe.map.is_opened()),
        folds::tuning(form).when(!recipe.map.is_opened()),
        form.thumbnails(Name::Colours),
        row([remove_shape]),
    ];
    let formats = [Format::Svg, Format::Pdf, Format::Txt, Format::Json, Format::Trace, Format::Zip];
    vec![
        group(first),
        group([
            algorithm.id("method").when(is_ours),
            folds::character(form).when(is_ours),
            slot("div", Region::Lessons),
        ])
        .when(has_lesson),
        folds::machine(form).when(is_ours || recipe.marks.solver != Solver::None),
        fold("look", Text::GridAndColours, look),
        ends_and_solvers(form),
        own_algorithm(form),
        files::share(form).holding([files::picture_size(form), files::downloads(form, &formats)]),
        folds::keys(),
        folds::carry(form, false),
    ]
}

fn own_algorithm(form: &Form) -> Node {
    const EXAMPLE: &str = r#"{"width":3,"height":2}
{"event":"start","cell":0}
{"event":"walk","from":0,"to":1}"#;
    let (trace, understood) = (form.recipe.map.trace(), form.app.files.understood(form.recipe.request()));
    // The first fault is told again here, where the eye is when a file has just been chosen.
    let understood = trace.filter(|_| !understood.is_empty()).and_then(|trace| {
        Phrase::joined(
            Text::Sentences,
            [Text::Verbatim.with("text", understood)].into_iter().chain(trace.complaint()),
        )
    });
    let parts = [
        hint(Text::AboutOwnAlgorithm),
        node("pre", EXAMPLE),
        row([form.file(Text::OpenATrace, PageControl::OpenMaze, "")]),
        understood.map(|words| hint(words).id("understood")).unwrap_or_default(),
    ];
    fold("own-algorithm", Text::YourOwnAlgorithm, parts)
}

pub(super) fn ends(form: &Form) -> Node {
    let has_cells = matches!(form.recipe.marks.ends, EndsChoice::Cells(..));
    let cells = form.labelled(
        Text::CellNumbers,
        text_input(),
        Field::Maze(MazeField::EndCells),
        form.recipe.wording(Name::Ends),
    );
    row([form.option(Name::Ends), cells.when(has_cells)])
}

pub(super) fn ends_and_solvers(form: &Form) -> Node {
    let (label, has_distances) = (form.recipe.label(Name::Distances), form.recipe.marks.distances.is_some());
    let parts = [
        form.options(&[Name::Solver, Name::Mud]),
        ends(form),
        hint(Text::HowToMoveEnds),
        checks([form.checkbox(label, Field::Maze(MazeField::HasDistances), has_distances)]),
        slot("div", Region::Figures),
    ];
    fold(Id::Insight.name(), Text::EndsAndSolvers, parts).with_if(form.app.measures.are_wanted, "open", "")
}
