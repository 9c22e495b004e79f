//! The tabs, buttons and transport, which parts of the page show, and any problem beside its cause.

use super::form::say;
use super::{Elements, Property, node};
use crate::app::markup::{Extra, Id, State, Target};
use crate::app::viewer::Mode;
use crate::app::{App, Command, Content, Preview, Viewer};
use crate::export::{Format, workshop};
use crate::generate::{HUNT_AND_KILL, Scan};
use crate::grid::Tiling;
use crate::keyword::Keyword;
use crate::recipe::Kind;
use crate::solve::{EndsChoice, Solver};
use crate::timeline::steps_a_second;
use crate::words::Text;

pub(super) fn show_settings(app: &App, elements: &mut Elements) {
    let (recipe, editor) = (app.recipe(), app.tabs.editor());
    for &kind in Kind::ALL {
        let link = app
            .tabs
            .editor_of(kind)
            .map_or(format!("#kind={}", kind.name()), |editor| format!("#{}", editor.link()));
        elements.attribute(Target::Tab(kind), "href", Some(link));
        elements.attribute(
            Target::Tab(kind),
            "aria-current",
            (kind == recipe.kind() && !app.visit.shows_examples).then_some("page"),
        );
    }
    elements.flag(Target::Root, "data-embed", app.visit.is_embedded);
    elements.attribute(Target::Body, "data-kind", Some(recipe.kind().name()));
    let new = match recipe.kind() {
        Kind::Maze | Kind::Compare => Text::NewMaze,
        Kind::Dungeon => Text::NewDungeon,
        Kind::Book => Text::NewBook,
    };
    elements.text(Command::New, new);
    // These keep the focus when there is nothing more to undo, as a disabled button would not.
    elements.attribute(Command::Undo, "aria-disabled", (!editor.can_undo()).then_some("true"));
    elements.attribute(Command::Redo, "aria-disabled", (!editor.can_redo()).then_some("true"));
    let offered = Format::offered_for(recipe);
    for &format in Format::ALL {
        elements.flag(Command::Download(format), "hidden", !offered.contains(&format));
    }
    elements.flag(Target::Body, "data-adventure", recipe.adventure().is_some());
    elements
        .text(Id::Tabletop, recipe.tabletop_warning().map(|warning| warning.to_string()).unwrap_or_default());
    if let Some(viewer) = app.content.viewer() {
        let size = viewer.world().board().lattice().size();
        elements.flag(Id::Sheet, "data-wide", size.width > 1.2 * size.height);
        let verdict = super::story::verdict(viewer.world()).map(|verdict| verdict.to_string());
        elements.text(Id::Verdict, verdict.unwrap_or_default());
        elements.text(Id::Understood, app.files.understood(&recipe.request));
        elements.text(Id::RoomNeeded, workshop::room_needed(&viewer.world().recipe));
    }
    if let Content::Book(preview) = &app.content {
        show_puzzles(preview, elements);
        elements.text(Id::BookNotes, preview.contents.notes.join(" "));
    }
    show_problem(app, elements);
}

fn show_problem(app: &App, elements: &mut Elements) {
    let refusals = app.tabs.editor().refusals();
    let (error, beside) = match (&app.feedback.problem, refusals.last()) {
        (Some(problem), _) => (Some(&problem.error), problem.beside),
        (None, Some(refusal)) => (Some(&refusal.error), Some(refusal.control.into())),
        (None, None) => (None, None),
    };
    let text = error.map(|error| say(&error.phrase, app.recipe(), beside)).unwrap_or_default();
    elements.put(
        Target::Body,
        Property::Invalid(refusals.iter().map(|refusal| refusal.control.into()).collect()),
    );
    elements.put(Id::Problem, Property::Problem { text, beside });
}

fn show_puzzles(preview: &Preview, elements: &mut Elements) {
    let open = |index: usize| {
        let link = &preview.contents.puzzle_links[index];
        node("a", Text::OpenPuzzle.with("number", (index + 1).to_string())).with("href", format!("#{link}"))
    };
    elements.children(Id::Puzzles, preview.puzzles().map(open));
}

pub(super) fn show_progress(app: &App, elements: &mut Elements) {
    elements.put(
        Target::Body,
        Property::States(State::ALL.iter().copied().filter(|&state| holds(state, app)).collect()),
    );
    elements.attribute(Target::Main, "aria-busy", app.is_busy().then_some("true"));
    let progress = app.progress();
    elements.text(Id::Doing, progress.map(|progress| progress.doing.to_string()).unwrap_or_default());
    // A bar with no value keeps moving, where an empty one would look stuck.
    let percent = progress.map(|progress| (progress.share * 100.0) as u8).filter(|&percent| percent > 0);
    elements.attribute(Id::Progress, "value", percent);
    elements.text(Id::Notice, app.feedback.notice().map(|notice| notice.to_string()).unwrap_or_default());
    elements.attribute(
        Command::PlayPause,
        "aria-label",
        Some(if is_playing(app) { Text::Pause } else { Text::Play }),
    );
    if let Some(viewer) = app.content.viewer() {
        show_transport(viewer, app.preferences.speed, elements);
        elements.attribute(Id::Picture, "data-pointer", Some(cursor(app, viewer)));
    }
}

/// While a map is being built, the transport is already that map's.
fn is_playing(app: &App) -> bool {
    let is_shown_playing = app.content.viewer().is_some_and(Viewer::is_playing);
    app.builder.opening().map_or(is_shown_playing, |opening| opening.is_playing)
}

fn holds(state: State, app: &App) -> bool {
    let (recipe, viewer) = (app.recipe(), app.content.viewer());
    let game = viewer.and_then(Viewer::game);
    match state {
        State::Maze => recipe.kind() == Kind::Maze,
        State::Dungeon => recipe.kind() == Kind::Dungeon,
        State::Compare => recipe.kind() == Kind::Compare,
        State::Book => recipe.kind() == Kind::Book,
        State::Rooms => recipe.request.has_dungeons(),
        State::Adventure => recipe.adventure().is_some(),
        State::Levels => recipe.request.levels() > 1,
        State::Stocked => viewer.is_some_and(Viewer::shows_notes),
        State::Players => recipe.is_for_players(),
        State::Saved => !app.saves.offers.is_empty(),
        State::Asking => app.saves.question.is_some(),
        State::Hunting => recipe.carving.algorithm == HUNT_AND_KILL && !recipe.carving.tuning.slow_hunt,
        State::Scanning => recipe
            .sides()
            .iter()
            .any(|side| side.carving.algorithm == HUNT_AND_KILL && side.carving.tuning.scan != Scan::Random),
        State::Solving => viewer.is_some_and(|viewer| viewer.leader().is_solving()),
        State::Race => recipe.request.is_race(),
        State::Square => recipe.tiling() == Tiling::Square,
        State::Circle => recipe.tiling() == Tiling::Circle,
        State::Shaped => recipe.request.has_shape(),
        State::Worded => recipe.request.word.is_some() || recipe.request.words.is_some(),
        State::Legible => {
            recipe.request.difficulty.is_some() && recipe.request.has_shape() && recipe.request.wrap()
        }
        State::Braided => recipe.carving.braid > 0,
        State::OwnEnds => matches!(recipe.marks().ends, EndsChoice::Cells(..)),
        State::Painting => viewer.is_some_and(|viewer| matches!(viewer.mode(), Mode::Paint(_))),
        State::Altered => recipe.request.is_altered(),
        State::Given => recipe.request.is_altered() && recipe.marks().solver == Solver::None,
        State::Opened => recipe.request.layout.is_some(),
        State::Stepless => recipe.request.layout.is_some() && recipe.marks().solver == Solver::None,
        State::Editing => viewer.is_some_and(Viewer::is_editing),
        State::Masked => recipe.request.mask.is_some(),
        State::Traced => app.files.attempt(&recipe.request).is_some(),
        State::Playing => is_playing(app),
        State::Exploring => game.is_some(),
        State::Won => game.is_some_and(|game| game.is_won()),
        State::Examples => app.visit.shows_examples,
        State::Busy => app.progress().is_some(),
        State::Warned => app.feedback.problem.as_ref().is_some_and(|problem| problem.beside.is_none()),
    }
}

fn show_transport(viewer: &Viewer, speed: u8, elements: &mut Elements) {
    let timeline = viewer.leader();
    elements.attribute(Extra::Position, "max", Some(timeline.end()));
    elements.put(Extra::Position, Property::Value(timeline.position().to_string()));
    let counted =
        |text: Text| text.with("step", timeline.position().min(timeline.len())).with("steps", timeline.len());
    elements.text(Id::Place, counted(Text::Place));
    // A screen reader would speak every change to a focused slider's text.
    let place = match (viewer.is_playing(), viewer.is_done()) {
        (true, _) => Text::Playing,
        (_, true) => Text::AfterAllSteps,
        _ => Text::StepOfSteps,
    };
    elements.attribute(Extra::Position, "aria-valuetext", Some(counted(place)));
    let pace = Text::StepsASecond.with("count", steps_a_second(speed, timeline).round() as u64);
    elements.attribute(Extra::Speed, "aria-valuetext", Some(&pace));
    elements.attribute(Extra::Speed, "title", Some(pace));
}

/// What a press on the picture would do, which layout.css turns into a cursor and a rule for scrolling.
fn cursor(app: &App, viewer: &Viewer) -> &'static str {
    match viewer.mode() {
        Mode::Paint(_) | Mode::Edit(_) => "paint",
        Mode::Explore(_) => "hold",
        Mode::Watch if app.gestures.hover.is_some_and(|at| viewer.mark_under(at).is_some()) => "mark",
        Mode::Watch if viewer.is_zoomed() => "pan",
        Mode::Watch if viewer.world().markings.ends.is_some() => "hold",
        Mode::Watch if viewer.is_done() => "click",
        Mode::Watch => "watch",
    }
}
