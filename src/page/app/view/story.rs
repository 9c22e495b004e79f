//! The words under the picture. They are made afresh for each frame, from what that frame shows.

use super::node::{element, node};
use super::{View, game, game_report, legend, lesson};
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::{Kind, Micrometres, Recipe};
use crate::make::world::{Form, World};
use crate::model::dungeon::notebook::NotePart;
use crate::model::grid::{Cell, Tiling};
use crate::model::job::Board;
use crate::model::level::{Feature, Tile};
use crate::page::app::markup::{Id, Region, Target};
use crate::page::app::running::TableTool;
use crate::page::app::{App, Content, Preview, Tab, Viewer};
use crate::page::orders::Place;
use crate::picture::draw::dungeon::symbol_at;
use crate::picture::draw::{Icon, Picture};
use crate::picture::timeline::{Detail, Pane};

pub(super) fn show(app: &App, view: &mut View) {
    let viewer = app.content.viewer();
    view.set(Target::Main, "data-phase", Some(if app.shows_spread() { "done" } else { phase(&app.content) }));
    let of_recipe = || description(app.content.recipe().unwrap_or(app.recipe()));
    let label = app.shown_review().map_or_else(of_recipe, |_| Text::PictureOfReview.into());
    view.set(Id::Picture, "aria-label", Some(label));
    // A screen reader hands the arrow keys to an application, and keeps them for itself over a picture.
    let explorer = viewer.and_then(Viewer::explorer);
    view.set(Id::Picture, "role", Some(if explorer.is_some() { "application" } else { "img" }));
    view.set(Id::Picture, "aria-describedby", explorer.map(|_| "how-by-keys"));
    let tile = viewer
        .filter(|viewer| !viewer.is_inside())
        .zip(app.gestures.hover)
        .and_then(|(viewer, at)| tile_name(viewer, viewer.cell_under(at)?));
    let tile = element("span").id("tile").saying(tile.map(Into::into));
    let spoken =
        element("p").id("spoken").with("role", "status").saying(app.feedback.spoken().map(Into::into));
    let [by_keys, by_touch] =
        explorer.map(|explorer| game::how_to_move(&super::Form::of(app), explorer)).unwrap_or_default();
    let tile = tile.when(app.recipe().kind() == Kind::Dungeon);
    view.fill(Region::Story, [node("p", caption(app)).id("narration"), tile, by_keys, by_touch, spoken]);
    if let Some(viewer) = viewer {
        lesson::show(viewer, view);
        legend::show(viewer, !app.tabs.current.skips_the_making(), view);
    }
}

fn phase(content: &Content) -> &'static str {
    match content {
        Content::Nothing => "loading",
        Content::Book(_) => "done",
        Content::Maps(viewer) => match viewer.game() {
            Some(game) if game.is_won() => "won",
            Some(_) => "explore",
            None => viewer.leader().step().map_or("done", |step| step.phase),
        },
    }
}

pub(in crate::page::app) fn description(recipe: &Recipe) -> Phrase {
    let text = match recipe.kind() {
        Kind::Maze if recipe.map.is_opened() => Text::PictureOfOpened,
        Kind::Maze => Text::PictureOfMaze,
        Kind::Dungeon if recipe.map.is_opened() => Text::PictureOfOwnDungeon,
        Kind::Dungeon => Text::PictureOfDungeon,
        Kind::Compare => Text::PictureOfComparison,
        Kind::Book => Text::PictureOfBook,
    };
    text.with("algorithm", Value::label(recipe.map.carving.algorithm))
        .with("size", recipe.map.size_in_words())
}

/// What a screen reader hears.
pub(in crate::page::app) fn spoken(app: &App) -> Phrase {
    match app.content.viewer().and_then(Viewer::explorer) {
        Some(explorer) => game_report::spoken(app, explorer, caption(app)),
        None => caption(app),
    }
}

fn caption(app: &App) -> Phrase {
    if let Some(review) = app.shown_review() {
        return super::review::caption(review).into();
    }
    match &app.content {
        Content::Nothing => Text::GettingReady.into(),
        Content::Maps(_) if app.shows_parts() => Text::HowToPickParts.into(),
        Content::Book(preview) => pages(preview),
        Content::Maps(_) if app.shows_sheet() && app.sheet.pages == 0 => Text::GettingReady.into(),
        Content::Maps(viewer) if app.shows_sheet() && is_cramped(viewer.world()) => Text::WordCramped.into(),
        Content::Maps(viewer) if app.shows_sheet() => {
            let sheet = Text::SheetOnShow.with("paper", viewer.recipe().print.paper.choice().label);
            sheet.with("page", app.sheet.page + 1).with("pages", app.sheet.pages)
        }
        Content::Maps(viewer) => match viewer.explorer() {
            Some(explorer) => game_report::report(explorer, viewer.recipe().style.story),
            None if viewer.table().is_some() => match app.running.tool {
                TableTool::Reveal => Text::HowToReveal.into(),
                TableTool::Move => Text::HowToMoveParty.into(),
                TableTool::Read => Text::HowToReadNotes.into(),
            },
            None if viewer.is_done() && app.tabs.current == Tab::Play && app.key_on_show().is_some() => {
                Text::ReadyToPlay.into()
            }
            None if viewer.is_done() => summary(viewer),
            None if viewer.seek_progress().is_some() => Text::Replaying.into(),
            None if viewer.leader().position() == 0 && !viewer.is_playing() => Text::NotBegun.into(),
            None => narration(viewer, app.preferences.speed),
        },
    }
}

fn pages(preview: &Preview) -> Phrase {
    if preview.place() == Place::Cover {
        let millimetres = preview.recipe.print.stock.spine(preview.page_count()) * 25.4 / 72.0;
        return Text::CoverOnShow
            .with("pages", preview.page_count())
            .with("spine", Micrometres((millimetres * 10.0).round() as u32 * 100));
    }
    let pages = preview.pages();
    let text = if pages.len() > 1 { Text::TwoPages } else { Text::OnePage };
    let shown = super::book_pages::caption(preview)
        .unwrap_or_else(|| text.with("first", pages.start + 1).with("last", pages.end));
    shown.with("pages", preview.page_count()).with("count", preview.contents.puzzles.len())
}

fn narration(viewer: &Viewer, speed: u8) -> Phrase {
    let tell = |pane: &Pane| step_of(pane, viewer.detail(pane, speed));
    let [left, right] = viewer.panes() else { return tell(&viewer.panes()[0]) };
    let side =
        |text: Text, pane: &Pane| text.with("algorithm", lesson::subject(pane)).with("caption", tell(pane));
    Text::Lines.with("first", side(Text::OnTheLeft, left)).with("second", side(Text::OnTheRight, right))
}

fn step_of(Pane { world, timeline, .. }: &Pane, detail: Detail) -> Phrase {
    let Some(step) = timeline.step() else { return Text::SideFinished.into() };
    let place = |cell: Cell| {
        let (column, row) = world.board().lattice().place(cell);
        let text =
            if world.recipe.map.tiling() == Tiling::Circle { Text::RingAndCell } else { Text::RowAndColumn };
        text.with("row", row + 1).with("column", column + 1)
    };
    let why_illegal = world.recipe.map.trace().filter(|_| !timeline.is_solving()).and_then(|trace| {
        trace.why_illegal(*trace.steps.get((timeline.position() as usize).checked_sub(1)?)?)
    });
    if let Some(why) = why_illegal {
        return Text::NotLegalBecause.with("why", why);
    }
    let phrase = match (detail, timeline.trail().last()) {
        (Detail::Step, Some(event)) => {
            step.narration.with("from", place(event.from)).with("to", place(event.to))
        }
        (Detail::Overall, _) if world.recipe.map.trace().is_none() => {
            world.recipe.map.carving.algorithm.overall.into()
        }
        _ => step.doing.into(),
    };
    lesson::with_settings(phrase, &world.recipe)
}

fn summary(viewer: &Viewer) -> Phrase {
    let world = viewer.world();
    let route = if Picture::of(world).solution { world.solution_length() } else { None };
    if viewer.panes().len() > 1 {
        return comparison_summary(viewer.panes());
    }
    if let Some(editor) = viewer.map_editor() {
        let Some(cursor) = editor.cursor else { return super::map_editor::how_to(editor).into() };
        let (column, row) = world.maze().lattice().place(cursor);
        let place = Text::RowAndColumn.with("row", row + 1).with("column", column + 1);
        let text = if editor.grip.is_some() { Text::CursorHolding } else { Text::CursorOn };
        return text
            .with("place", place)
            .with("what", tile_name(viewer, cursor).unwrap_or(Text::KeyWall.into()));
    }
    if viewer.is_painting() {
        return Text::HowToPaint.into();
    }
    if let Some(verdict) = world.verdict_on_moves() {
        return verdict;
    }
    if world.markings.distances.is_none()
        && !world.markings.is_solver_lost()
        && let Some(verdict) = verdict(world)
    {
        return verdict;
    }
    if world.markings.ends.is_some() && world.markings.legs.is_empty() {
        return Text::NoWayThrough.into();
    }
    if world.markings.is_solver_lost() {
        return if route.is_some() { Text::LostBesideSolution } else { Text::Lost }.into();
    }
    if let Some(result) = solver_result(&viewer.panes()[0]) {
        return result;
    }
    match (world.level(), route) {
        (Some(level), Some(cells)) if level.is_adventure => Text::WayOnLength.with("count", cells - 1),
        (Some(_), Some(cells)) => Text::WayOutLength.with("count", cells - 1),
        (Some(_), None) if Picture::of(world).solution => Text::NoWayOnThisLevel.into(),
        (Some(_), None) if world.recipe.style.solution => Text::HiddenFromPlayers.into(),
        (Some(level), None) if viewer.shows_notes() => {
            Text::AdventureFinished.with("count", level.rooms.len())
        }
        (Some(level), None) if level.is_adventure => Text::PlayersMap.into(),
        (Some(level), None) => Text::DungeonFinished.with("count", level.rooms.len()),
        _ if world.markings.distances.is_some() => Text::DistanceKey.into(),
        (None, None) if is_cramped(world) => Text::WordCramped.into(),
        (None, None) if world.reveals_picture() => Text::PictureHidden.into(),
        (None, Some(cells)) if world.markings.mud.cells().is_some() => {
            Text::CheapestWay.with("count", cells).with("cost", world.solution_cost().unwrap_or(0))
        }
        (None, Some(cells)) => Text::SolutionLength.with("count", cells),
        (None, None) if world.recipe.map.is_altered() => {
            Text::MazeAltered.with("count", world.maze().grid.count)
        }
        (None, None) => Text::MazeFinished.with("count", world.maze().grid.count),
    }
}

fn is_cramped(world: &World) -> bool {
    matches!(world.document.form(), Form::Word { is_cramped: true, .. })
}

fn comparison_summary(panes: &[Pane]) -> Phrase {
    let has_no_way = |pane: &&Pane| {
        pane.world.markings.solved.as_ref().is_some_and(|solved| solved.outcome.cost.is_none())
    };
    match panes.iter().find(has_no_way) {
        _ if !panes[0].is_racing => Text::BothFinished.into(),
        Some(pane) => Text::RaceWithoutAWay.with("algorithm", pane.title()),
        None => Text::RaceFinished.into(),
    }
}

/// Of a solver whose tracks are on show.
fn solver_result(pane: &Pane) -> Option<Phrase> {
    let world = &pane.world;
    if !pane.ends_with_tracks() {
        return None;
    }
    let outcome = world.markings.solved.as_ref()?.outcome;
    let phrase = match outcome.cost.zip(world.solution_cost()) {
        Some((cost, least)) if cost > least => Text::SolverFinished.with("cost", cost).with("least", least),
        Some((cost, _)) => Text::SolverFoundTheBest.with("cost", cost),
        None => Text::LoopsAreLeft.into(),
    };
    Some(phrase.with("algorithm", Value::label(world.recipe.marks.solver)).with("count", outcome.visited))
}

/// What the check has found, if it is on.
pub(super) fn verdict(world: &World) -> Option<Phrase> {
    let census = world.markings.check.as_ref()?.census;
    let soundness = if census.is_perfect() { Text::CheckPerfect } else { Text::CheckImperfect };
    let way = match world.moves() {
        Some(moves) if world.moves_in_blocks() => Text::ShortestInBlocks.with("count", moves),
        Some(moves) => Text::ShortestInCells.with("count", moves),
        None if world.markings.ends.is_some() => Text::NoWayThrough.into(),
        None => Text::ChooseEnds.into(),
    };
    let of_steps = world.recipe.map.trace().map(|trace| match trace.first_fault() {
        Some((first, ..)) => Text::StepsIllegal.with("count", trace.faults()).with("first", first),
        None => Text::StepsLegal.into(),
    });
    let soundness = soundness.with("pieces", census.pieces).with("loops", census.loops);
    let way = (of_steps.is_none() || world.markings.ends.is_some()).then_some(way);
    Phrase::joined(Text::Sentences, [of_steps, Some(soundness), way].into_iter().flatten())
}

/// Of what the picture shows there, and no more.
fn tile_name(viewer: &Viewer, tile: Cell) -> Option<Phrase> {
    let picture = viewer.pane_view(0).picture;
    let (Board::Level(level), true) = (picture.board, viewer.is_done()) else { return None };
    let actor = picture.actors(level).into_iter().find(|&(at, _)| at == tile).map(|(_, icon)| icon);
    let symbol = if level.is_adventure { symbol_at(&picture, level, tile) } else { None };
    let name = match (level.tile(tile), symbol) {
        _ if picture.fog.is_some_and(|fog| !fog.seen.has(tile)) => Text::Unexplored,
        _ if viewer.game().is_some_and(|game| game.at() == tile) || actor == Some(Icon::Player) => {
            Text::KeyPlayer
        }
        (_, Some((symbol, _))) => {
            let key = if picture.locks { level.feature(tile).and_then(Feature::key) } else { None };
            let label = Text::Verbatim.with("text", symbol.label());
            return Some(key.map_or(label.clone(), |key| {
                Text::Comma.with("first", label).with("second", viewer.world().key_name(key))
            }));
        }
        _ if actor == Some(Icon::LockedDoor) => Text::KeyLockedDoor,
        _ if actor == Some(Icon::Key) => Text::KeyKey,
        (Tile::Nothing, _) => Text::KeyNothing,
        (Tile::Wall | Tile::Pillar, _) => Text::KeyWall,
        (Tile::Corridor, _) => Text::KeyCorridor,
        (Tile::Doorway, _) => Text::KeyDoorway,
        _ if !picture.room_numbers => Text::KeyRoom,
        _ => {
            let room = level.room_at(tile)?;
            let (number, name) = (room.number, viewer.world().prose(room, NotePart::Name));
            return Some(
                if name.is_empty() { Text::RoomNumber } else { Text::NumberAndName }
                    .with("number", number)
                    .with("name", name),
            );
        }
    };
    Some(name.into())
}
