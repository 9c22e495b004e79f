//! What lies over the picture and the bars under it: the transport, a game's buttons, or a book's pages.

use super::form::{Form, text_input};
use super::node::{Node, button, element, icon_button, node, slot};
use super::{View, book_pages, figures, game};
use crate::base::words::Text;
use crate::base::work::Progress;
use crate::make::recipe::Kind;
use crate::model::solve::Solver;
use crate::page::app::markup::{Id, PageControl, Region, Target};
use crate::page::app::viewer::{MapTool, Mode};
use crate::page::app::{App, CameraMove, Command, PageCommand, Tab, Transport, Viewer};
use crate::picture::timeline::{TOP_SPEED, steps_a_second};

pub(super) fn show(app: &App, view: &mut View) {
    let (form, viewer) = (Form::of(app), app.content.viewer());
    view.set(Target::Main, "aria-busy", app.is_busy().then_some("true"));
    view.set(
        Id::Picture,
        "data-pointer",
        viewer
            .map(|viewer| cursor(app, viewer))
            .or(app.preview().filter(|preview| preview.is_zoomed()).map(|_| "pan")),
    );
    view.fill(
        Region::Notice,
        app.feedback.notice().map(|notice| node("p", notice).id("notice").with("aria-hidden", true)),
    );
    let explorer = viewer.and_then(Viewer::explorer);
    let win = explorer.filter(|explorer| explorer.game.is_won()).map(|explorer| game::win(app, explorer));
    let question = game::question().when(app.saves.question.is_some());
    view.fill(
        Region::Overlays,
        [win.unwrap_or_default(), question, app.progress().map(busy).unwrap_or_default()],
    );
    // Where the making is not on show, only a solver gives something to watch.
    let has_steps = form.recipe.map.has_a_making() && !app.tabs.current.skips_the_making()
        || form.recipe.marks.solver != Solver::None;
    let has_steps = has_steps && viewer.is_none_or(Viewer::has_timeline);
    let bars = match explorer {
        _ if form.recipe.kind() == Kind::Book => vec![pages(&form)],
        _ if app.shows_sheet() => vec![sheets(app)],
        _ if app.shown_review().is_some() => vec![key(super::review::legend())],
        _ if app.shows_parts() => Vec::new(),
        _ if app.is_at_the_table() => vec![key(super::table::tools(&form))],
        Some(explorer) => vec![game::bar(&form, explorer, zoom())],
        None if app.tabs.current == Tab::Play => vec![game::bar_between_games(&form)],
        None => {
            match viewer.and_then(Viewer::map_editor).map(|editor| super::map_editor::bars(&form, editor)) {
                Some([tools, beside_zoom]) => vec![tools, key(beside_zoom)],
                None => vec![
                    transport(app).when(has_steps),
                    key(slot("ul", Region::Legend).worded("aria-label", Text::Legend)),
                ],
            }
        }
    };
    view.fill(Region::Bars, bars);
    view.fill(Region::Sliders, sliders(&form));
    view.fill(Region::Strip, book_pages::thumbnails(app));
}

fn busy(progress: Progress) -> Node {
    let percent = (progress.share * 100.0) as u8;
    // A bar with no value keeps moving, where an empty one would look stuck.
    let bar = element("progress").id("progress").with("max", 100).with_if(
        percent > 0,
        "value",
        &percent.to_string(),
    );
    element("div").id("busy").holding([
        node("label", progress.doing).id("doing").with("for", "progress"),
        bar,
        button(Command::Cancel, Text::Cancel),
    ])
}

fn transport(app: &App) -> Node {
    // While a map is being built, the transport is already that map's.
    let is_shown_playing = app.content.viewer().is_some_and(Viewer::is_playing);
    let is_playing = app.builder.opening().map_or(is_shown_playing, |opening| opening.is_playing);
    let (icon, play) = if is_playing { ("pause", Text::Pause) } else { ("play", Text::Play) };
    let control = |command, icon, label: Text, tip: Text| {
        icon_button(Command::Transport(command), icon, label).worded("title", tip)
    };
    let buttons = [
        control(Transport::Restart, "restart", Text::Restart, Text::RestartTip),
        control(Transport::StepBack, "back", Text::StepBack, Text::StepBackTip),
        control(Transport::PlayPause, icon, play, Text::PlayTip).class("icon primary"),
        control(Transport::Step, "forward", Text::OneStep, Text::StepTip),
        control(Transport::NextPhase, "next-phase", Text::NextPhase, Text::NextPhaseTip),
        control(Transport::Finish, "finish", Text::FinishRun, Text::FinishTip),
    ];
    element("div").id("transport").class("bar").holding([
        element("div").class("buttons").holding(buttons),
        slot("div", Region::Sliders).class("sliders"),
    ])
}

fn sliders(form: &Form) -> [Node; 3] {
    let range = |most: u64| element("input").with("type", "range").with("min", 0).with("max", most);
    let (viewer, speed) = (form.app.content.viewer(), form.app.preferences.speed);
    let (at, steps, end) = viewer
        .map(Viewer::leader)
        .map_or((0, 0, 1), |timeline| (timeline.position(), timeline.len(), timeline.end()));
    let counted = |text: Text| text.with("step", at.min(steps)).with("steps", steps);
    // A screen reader would speak every change to a focused slider's text.
    let place = match viewer {
        Some(viewer) if viewer.is_playing() => Text::Playing,
        Some(viewer) if viewer.is_done() => Text::AfterAllSteps,
        _ => Text::StepOfSteps,
    };
    let position = range(end).worded("aria-label", Text::Timeline).worded("aria-valuetext", counted(place));
    let pace = Text::StepsASecond
        .with("count", viewer.map_or(0, |viewer| steps_a_second(speed, viewer.leader()).round() as u64));
    let pace = range(TOP_SPEED.into()).worded("aria-valuetext", pace.clone()).worded("title", pace);
    [
        element("div").id("timeline").holding([
            viewer.map(figures::marks).unwrap_or_default(),
            form.control(position, PageControl::Position, at.to_string()),
        ]),
        node("span", counted(Text::Place)).id("place").with("aria-hidden", true),
        form.labelled(Text::Speed, pace, PageControl::Speed, speed.to_string()).id("speed"),
    ]
}

fn key(legend: Node) -> Node {
    element("div").id("key").holding([legend, zoom()])
}

fn zoom() -> Node {
    let control = |command, icon, label: Text, tip: Text| {
        icon_button(Command::Camera(command), icon, label).worded("title", tip)
    };
    let zoom = [
        control(CameraMove::ZoomOut, "minus", Text::ZoomOut, Text::ZoomOutTip),
        control(CameraMove::ZoomIn, "plus", Text::ZoomIn, Text::ZoomInTip),
        control(CameraMove::Fit, "fit", Text::FitToWindow, Text::FitTip),
    ];
    element("div").id("zoom").holding(zoom)
}

fn pages(form: &Form) -> Node {
    let app = form.app;
    let input = text_input().with("inputmode", "numeric").with("enterkeyhint", "go");
    let page = app.preview().map_or(1, |preview| preview.page() + 1).to_string();
    let turning = element("div").id("pages").holding(page_turners()).holding([
        form.labelled(Text::PageNumber, input, PageControl::Page, page).id("page"),
        button(Command::Page(PageCommand::ShowAll, 0), Text::AllPages)
            .with("aria-pressed", app.paging.shows_all),
        zoom(),
    ]);
    element("div").id("book-bars").holding([turning, book_pages::strip(), book_pages::tools(app)])
}

fn page_turners() -> [Node; 2] {
    [
        icon_button(Command::Transport(Transport::PreviousPage), "back", Text::PreviousPages),
        icon_button(Command::Transport(Transport::NextPage), "forward", Text::NextPages),
    ]
}

/// There is a second one for the answer.
fn sheets(app: &App) -> Node {
    element("div").id("sheets").holding(page_turners()).when(app.sheet.pages > 1)
}

/// What a press on the picture would do, which layout.css turns into a cursor and a rule for scrolling.
fn cursor(app: &App, viewer: &Viewer) -> &'static str {
    if let Some(review) = app.shown_review() {
        return review.cursor();
    }
    match viewer.mode() {
        _ if app.shows_sheet() => "watch",
        _ if app.shows_parts() => "click",
        Mode::Edit(_) if !viewer.is_zoomed() => "edit",
        Mode::Draw(editor) if editor.tool == MapTool::Select => {
            if app.gestures.hover.is_some_and(|at| viewer.draws_from(at, false)) { "mark" } else { "hold" }
        }
        Mode::Paint(_) | Mode::Edit(_) | Mode::Draw(_) => "paint",
        Mode::Explore(_) if app.gestures.hover.is_some_and(|at| viewer.steers_from(at)) => "pan",
        Mode::Explore(_) => "hold",
        Mode::Table(_) if viewer.is_zoomed() => "pan",
        Mode::Table(_) => "click",
        Mode::Watch if app.gestures.hover.is_some_and(|at| viewer.mark_under(at).is_some()) => "mark",
        Mode::Watch if viewer.is_zoomed() => "pan",
        Mode::Watch if viewer.world().markings.ends.is_some() && !app.visit.is_embedded => "hold",
        Mode::Watch if viewer.is_done() => "click",
        Mode::Watch => "watch",
    }
}
