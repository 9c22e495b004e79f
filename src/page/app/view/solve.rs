//! The Solve tab's settings: bring someone's maze, check it, and edit its walls.

use super::folds::{self, fold, group};
use super::form::{Form, checks, text_input};
use super::node::{Node, button, element, hint, node, row, slot};
use super::{files, review, story, watch};
use crate::base::words::Text;
use crate::files::export::Format;
use crate::make::recipe::Name;
use crate::model::solve::Solver;
use crate::page::app::markup::{PageControl, Region, ReviewControl, TextControl};
use crate::page::app::review::Review;
use crate::page::app::{Command, Viewer};

pub(super) fn panel(form: &Form) -> Vec<Node> {
    let rest = form.app.shown_review().map_or_else(|| of_maze(form), |shown| review::panel(form, shown));
    [ways_in(form)].into_iter().chain(rest).collect()
}

fn ways_in(form: &Form) -> Node {
    let mut camera = form.file(Text::TakeAPhoto, PageControl::Camera, "image/*").class("file touch-only");
    camera.children[0].attributes.push(("capture", "environment".into()));
    let brought = &form.app.maze_text;
    let text_box = element("textarea")
        .with("rows", 3)
        .with("wrap", "off")
        .with("spellcheck", false)
        .with("autocapitalize", "off")
        .with("autocorrect", "off")
        .worded("aria-label", Text::MazeBox)
        .worded("placeholder", Text::WhatOpens);
    let wall = text_input().with("autocapitalize", "off").with("spellcheck", false);
    let wall =
        form.labelled(Text::WallCharacter, wall, TextControl::Wall, String::from_iter(brought.hints.wall));
    let corrections = [wall, form.checkbox(Text::SwapWallAndFloor, TextControl::Swap, brought.hints.swap)];
    // With no maze behind the picture it is only disabled, so that a correction moves no control.
    let shows_picture = |review: &Review| {
        let mut label = form.checkbox(Text::ShowThePicture, ReviewControl::IsOpen, review.is_open);
        label.children[0].attributes.extend((!review.has_maze()).then(|| ("disabled", "".into())));
        label
    };
    group([
        row([form.file(Text::OpenAMaze, PageControl::OpenMaze, "").class("file primary"), camera]),
        checks(form.app.review_at_hand().map(shows_picture)),
        row([
            form.control(text_box, TextControl::Box, &*brought.text),
            button(Command::SolveText, Text::SolveTyped),
        ])
        .id("maze-text")
        .when(form.app.shown_review().is_none()),
        row(corrections)
            .id("text-corrections")
            .when(brought.was_read() && form.app.review_at_hand().is_none()),
    ])
}

fn of_maze(form: &Form) -> Vec<Node> {
    let viewer = form.app.content.viewer();
    let is_editing = viewer.is_some_and(Viewer::is_editing);
    let understood = form.app.files.understood(form.recipe.request());
    // All that comes and goes stands below the controls, so that none of them moves.
    let first = [
        folds::ends_and_solution(form),
        checks([
            form.checkbox(Text::EditWalls, PageControl::EditWalls, is_editing),
            form.option(Name::Check),
        ]),
        folds::new_and_undo(form, Text::NewMaze),
        folds::warnings(form),
    ];
    let findings = [
        node(
            "h2",
            if form.recipe.map.is_altered() || form.app.files.has_opened(form.recipe.request()) {
                Text::YourMaze
            } else {
                Text::AMazeToTry
            },
        ),
        hint(understood).id("understood").when(!understood.is_empty()),
        viewer
            .and_then(|viewer| story::verdict(viewer.world()))
            .map(|verdict| hint(verdict).id("verdict"))
            .unwrap_or_default(),
        hint(Text::HowToEditWalls).when(is_editing),
    ];
    let formats = [
        Format::Png,
        Format::Svg,
        Format::Pdf,
        Format::Txt,
        Format::Json,
        Format::Moves,
        Format::Bits,
        Format::Maz,
        Format::Num,
        Format::Zip,
    ];
    let moves = [
        form.options(&[Name::From, Name::To]),
        row([form.option(Name::Moves).class("wide")]),
        hint(if form.recipe.has_use_for(Name::Moves) { Text::AboutMoves } else { Text::AboutPlaces }),
    ];
    vec![
        group(first),
        group(findings),
        fold("moves", Text::PlacesAndMoves, moves),
        watch::ends_and_solvers(form),
        slot("div", Region::Lessons).class("group").when(form.recipe.marks.solver != Solver::None),
        fold("files", Text::Downloads, [files::downloads(form, &formats)]),
        folds::carry(form, true),
    ]
}
