//! The rows and folds that more than one tab has.

use super::form::{Form, checks};
use super::node::{Node, button, element, hint, icon_button, node, row, slot};
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::{Kind, MazeSpec, Name};
use crate::model::solve::EndsChoice;
use crate::page::app::markup::{Field, Id, MazeField, PageControl, Region};
use crate::page::app::{Command, Editing, GameCommand, PageCommand, Share, Tab, Tool};

pub(super) fn group(parts: impl IntoIterator<Item = Node>) -> Node {
    element("div").class("group").around(parts)
}

/// Its id keeps it open from one view to the next.
pub(super) fn fold(id: &str, title: Text, parts: impl IntoIterator<Item = Node>) -> Node {
    element("details").id(id).holding([node("summary", title)]).holding(parts)
}

pub(super) fn size_and_seed(form: &Form) -> Node {
    row([
        form.option(Name::Width),
        form.option(Name::Height),
        form.option(Name::Seed).class("seed").when(form.recipe.map.design.is_none()),
    ])
    .id("size")
}

pub(super) fn undo_and_redo([can_undo, can_redo]: [bool; 2]) -> Node {
    // These keep the focus when there is nothing more to undo, as a disabled button would not.
    let undo = icon_button(Command::Edit(Editing::Undo), "undo", Text::Undo)
        .worded("title", Text::UndoTip)
        .with_if(!can_undo, "aria-disabled", "true");
    let redo = icon_button(Command::Edit(Editing::Redo), "redo", Text::Redo)
        .worded("title", Text::RedoTip)
        .with_if(!can_redo, "aria-disabled", "true");
    element("div").class("buttons").holding([undo, redo])
}

pub(super) fn new_and_undo(form: &Form, new: Text) -> Node {
    let editor = form.app.tabs.editor();
    row([
        button(Command::Edit(Editing::New), new),
        button(Command::Share(Share::Link), Text::CopyLink),
        undo_and_redo([editor.can_undo(), editor.can_redo()]),
    ])
}

fn is_unsaved(form: &Form) -> bool {
    form.app.work.open_in(form.app.tabs.current).is_some_and(|piece| piece.is_unsaved)
}

/// Its button then stands by the warning, and not at the foot.
fn needs_its_file(form: &Form) -> bool {
    is_unsaved(form) || !form.app.fits_a_link()
}

/// What was asked for and is not in the result or its link.
pub(super) fn warnings(form: &Form) -> Node {
    let mut warnings = form
        .app
        .content
        .viewer()
        .map(|viewer| {
            let world = viewer.world();
            [world.unmet_wishes(), world.unprintable(true)].concat()
        })
        .unwrap_or_default();

    warnings.extend((!form.app.fits_a_link()).then(|| Text::TooLargeForALink.into()));
    warnings.extend(is_unsaved(form).then(|| Text::WorkUnsaved.into()));
    let warnings = Phrase::joined(Text::Sentences, warnings).map(|warnings| form.recipe.labelled(&warnings));
    let save = row([super::files::save_project()]).when(needs_its_file(form));
    element("div").id("warnings").around(warnings.map(hint).into_iter().chain([save]))
}

pub(super) fn ends_and_solution(form: &Form) -> Node {
    let has_ends = form.recipe.marks.ends != EndsChoice::None;
    checks([
        form.checkbox(Text::StartAndFinish, Field::Maze(MazeField::HasEnds), has_ends),
        form.option(Name::Solution),
    ])
}

pub(super) fn play(form: &Form) -> Node {
    let label = if form.recipe.kind() == Kind::Dungeon { Text::PlayThisDungeon } else { Text::PlayThisMaze };
    button(Command::Game(GameCommand::Explore), label)
}

/// The buttons that take the map to the other tabs, or to a file. Play has its own, where that is not among the first.
pub(super) fn carry(form: &Form, has_play: bool) -> Node {
    let (recipe, here) = (form.recipe, form.app.tabs.current);
    let kind = recipe.sides()[0].kind();
    let to = |(tab, label): (Tab, Text)| {
        let is_offered =
            tab.holds(kind) || tab == Tab::Book && kind == Kind::Maze && !recipe.map.is_altered();
        button(Command::Carry(tab), label).when(is_offered && tab != here)
    };
    let tabs = [
        (Tab::Print, Text::PrintThisMaze),
        (Tab::Watch, Text::WatchThisMaze),
        (Tab::Solve, Text::CheckThisMaze),
        (Tab::Book, Text::MakeABookLikeIt),
        (Tab::Dungeon, Text::OpenThisDungeon),
    ];
    let buttons = [play(form).when(has_play)]
        .into_iter()
        .chain(tabs.map(to))
        .chain([button(Command::Page(PageCommand::Bring, 0), Text::AddToBook).when(here != Tab::Book)])
        .chain([super::files::save_project().when(!needs_its_file(form))]);
    let heading = if here == Tab::Compare { Text::TakeTheLeftMaze } else { Text::TakeItFurther };
    group([node("h2", heading), row(buttons).id("carry")])
}

pub(super) fn machine(form: &Form) -> Node {
    let is_solving = form.app.content.viewer().is_some_and(|viewer| viewer.leader().is_solving());
    let parts = [slot("div", Region::Workings), form.switches(&[Name::SlowHunt]).when(!is_solving)];
    fold(Id::Machine.name(), Text::InsideTheAlgorithm, parts).with_if(
        form.app.preferences.shows_machine,
        "open",
        "",
    )
}

pub(super) fn tuning(form: &Form) -> Node {
    form.options(&[Name::Floors, Name::Scan, Name::Pick, Name::WalkLimit, Name::Weave, Name::Braid])
}

pub(super) fn character(form: &Form) -> Node {
    hint(form.recipe.map.carving.algorithm.character).id("character")
}

pub(super) fn rooms(form: &Form, before: Node, first: &[Name]) -> Node {
    let names =
        [first, &[Name::RoomAttempts, Name::RoomMin, Name::RoomMax, Name::Loops, Name::DeadEnds]].concat();
    fold("rooms", Text::RoomsAndCorridors, [before, form.options(&names)])
}

pub(super) fn portrait(form: &Form) -> Node {
    let photograph = form.file(Text::PortraitFromAPhoto, PageControl::Photograph, "image/*");
    row([photograph, form.option(Name::Portrait)])
        .id("portrait-row")
        .when(form.recipe.has_use_for(Name::Mask))
}

/// What can be done with a word or a shape. `is_painting` is `None` where there is no painting by hand.
pub(super) fn shaping(form: &Form, is_painting: Option<bool>) -> [Node; 3] {
    let request = form.recipe.request();
    let mut boxes =
        Vec::from_iter(is_painting.map(|is_on| form.checkbox(Text::PaintByHand, PageControl::Paint, is_on)));
    boxes.extend([Name::Reveal, Name::Wrap, Name::Invert].map(|name| form.option(name)));
    // A drawing never has a margin.
    boxes.push(form.option(Name::Crop).when(!form.recipe.map.maze().is_some_and(MazeSpec::draws_its_mask)));
    if let Some(attempt) = form.app.attempt().filter(|_| !request.is_portrait()) {
        let slider = element("input").with("type", "range").with("min", 1).with("max", 99);
        let threshold = attempt.tracing.threshold.unwrap_or(20).to_string();
        let picks_parts = form.checkbox(Text::PickParts, PageControl::PickParts, form.app.shows_parts());
        boxes.push(picks_parts.when(is_painting.is_some()));
        boxes.push(form.checkbox(Text::FillOutline, PageControl::Fill, attempt.is_filled));
        boxes.push(form.labelled(Text::Threshold, slider, PageControl::Threshold, threshold).id("threshold"));
    }
    let is_painting = is_painting == Some(true);
    let buttons = [
        button(Command::Tool(Tool::BlankShape), Text::StartFromOneCell).when(is_painting),
        button(Command::Edit(Editing::ClearShape), Text::RemoveShape).when(request.has_shape()),
        button(Command::Edit(Editing::Undo), Text::TakeBack).class("narrow-only").when(is_painting),
    ];
    let stays_legible = request.difficulty.is_some() && request.has_shape() && request.wrap();
    [checks(boxes), row(buttons), hint(Text::ShapeStaysLegible).when(stays_legible)]
}

pub(super) fn own_colours(form: &Form) -> [Node; 2] {
    [
        form.options(&[Name::WallColour, Name::Background, Name::SolutionColour, Name::WallWidth]),
        form.switches(&[Name::Transparent, Name::Legend]),
    ]
}

pub(super) fn keys() -> Node {
    let signs = |signs: &str| Vec::from_iter(signs.split(' ').map(Value::from));
    let keys = [
        (vec![Text::KeySpace.into()], Text::PlayOrPause),
        (signs("← →"), Text::OneStep),
        (signs("P"), Text::NextPhase),
        (vec![Text::KeyHome.into(), Text::KeyEnd.into()], Text::RestartOrFinish),
        (signs("[ ]"), Text::SlowerOrFaster),
        (signs("N S"), Text::NewOrSolution),
        (vec![Text::KeyControl.into(), "Z".into()], Text::UndoOrRedo),
        (vec!["X".into(), Text::KeyEscape.into()], Text::ExploreOrLeave),
        (signs("+ − 0"), Text::ZoomOrFit),
        (vec![Text::KeyShift.into(), "←↑↓→".into()], Text::Pan),
    ];
    let entry = |(keys, action): (Vec<Value>, Text)| {
        [element("dt").holding(keys.into_iter().map(|key| node("kbd", key))), node("dd", action)]
    };
    fold("keys", Text::Keyboard, [element("dl").holding(keys.into_iter().flat_map(entry))])
}
