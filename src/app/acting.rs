//! Answers buttons, keys, controls and gestures, by handing each to the owner of what it acts on.

use super::editor::{Change, Edit};
use super::gestures::Gesture;
use super::markup::{Control, Extra, Target};
use super::viewer::{Chiselled, Mode};
use super::{App, Command, Contact, Content, Effect, Pointer};
use crate::export::Format;
use crate::grid::Cell;
use crate::keyword::Keyword;
use crate::recipe::{Kind, Name, Request};
use crate::solve::EndsChoice;
use crate::timeline::TOP_SPEED;
use crate::words::{Language, Text};
use kurbo::Point;

/// How far a key moves the speed.
const SPEED_STEP: u8 = 10;

fn switch(name: Name, is_on: bool) -> Edit {
    Edit::Field(Control::Option(name), u8::from(is_on).to_string())
}

impl App {
    pub(super) fn set(&mut self, control: Control, value: String) {
        let was_typed =
            self.typing.text_in(control) == Some(&value) && control != Control::Extra(Extra::Page);
        self.finish_typing();
        let is_on = value == "1";
        match control {
            _ if was_typed || self.typing.was_abandoned(control, &value) => {}
            Control::Extra(Extra::Speed) => {
                self.preferences.speed = value.parse().unwrap_or(self.preferences.speed).min(TOP_SPEED);
            }
            Control::Extra(Extra::Position) => {
                if let (Some(viewer), Ok(position)) = (self.content.viewer_mut(), value.parse()) {
                    viewer.scrub(position);
                }
            }
            Control::Extra(Extra::Page) => {
                if let (Content::Book(preview), Ok(page)) = (&mut self.content, value.trim().parse::<usize>())
                {
                    preview.turn_to(page.saturating_sub(1), &self.preferences.display, &mut self.outbox);
                }
            }
            Control::Extra(Extra::EmbedCode) => {}
            Control::Extra(Extra::Language) => {
                self.choose_language(Language::of_tag(&value).unwrap_or_default())
            }
            Control::Extra(Extra::Fog) => self.play(|game| game.fog = is_on),
            Control::Extra(Extra::Paint) => {
                self.obey(if is_on { Command::Paint } else { Command::PutToolDown })
            }
            Control::Extra(Extra::EditWalls) => {
                self.obey(if is_on { Command::EditWalls } else { Command::PutToolDown })
            }
            Control::Extra(extra @ (Extra::Fill | Extra::Threshold)) => self.trace_again(extra, &value),
            Control::Option(Name::Ends) if value == EndsChoice::Cells(0, 0).name() => {
                self.obey(Command::FixEnds)
            }
            _ => self.edit(Edit::Field(control, value)),
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        let (kind, speed) = (self.recipe().kind(), self.preferences.speed);
        let needs_ends = matches!(command, Command::Explore | Command::Download(Format::Pdf));
        if needs_ends && kind == Kind::Maze && self.recipe().marks().ends == EndsChoice::None {
            self.edit(Edit::Field(Control::Extra(Extra::HasEnds), "1".into()));
        }
        // A book's pages can be turned while the next is made.
        let turns_pages = kind == Kind::Book && command.is_transport();
        if command.needs_the_result() && !turns_pages && self.builder.defer(command) {
            return;
        }
        match command {
            Command::New => {
                let seed = self.entropy.readable_seed();
                self.edit(Edit::NewSeed(seed));
            }
            Command::Undo | Command::Redo => {
                self.change(if command == Command::Undo { Change::Undo } else { Change::Redo });
                self.obey(Command::Resume);
            }
            Command::ToggleSolution if kind != Kind::Book => {
                self.edit(switch(Name::Solution, !self.recipe().solution))
            }
            Command::ClearShape => {
                self.obey(Command::PutToolDown);
                self.edit(Edit::ClearShape);
            }
            Command::HuntMore if kind == Kind::Compare => self.edit(Edit::HuntMore),
            Command::Race if kind == Kind::Compare => self.edit(Edit::Race),
            Command::Faster => self.preferences.speed = (speed + SPEED_STEP).min(TOP_SPEED),
            Command::Slower => self.preferences.speed = speed.saturating_sub(SPEED_STEP),
            Command::Move(direction) => self.play(|game| _ = game.step(direction)),
            Command::Explore | Command::Resume if kind == Kind::Compare => {}
            Command::Explore
                if self.content.viewer().is_some_and(|viewer| viewer.world().markings.legs.is_empty()) =>
            {
                self.feedback.notify(Text::NoWayThrough, self.now)
            }
            _ if command.is_about_a_game() => self.obey_in_game(command),
            Command::CopyLink | Command::CopyMoment | Command::CopyEmbed => self.share(command),
            Command::Download(format) | Command::DownloadFrame(format) => {
                self.feedback.problem = None;
                self.download(format, command != Command::Download(format));
                if !self.tabs.editor().refusals().is_empty() {
                    self.feedback.notify(Text::SavedWithoutRefused, self.now);
                }
            }
            Command::Average if kind == Kind::Compare => self.measures.average(self.recipe().clone()),
            Command::Dismiss => self.feedback.problem = None,
            Command::Cancel => {
                self.cancel_build();
                self.downloads.cancel(&mut self.outbox);
                self.stop_reading();
                self.measures.cancel();
                self.content.obey(command, &self.preferences.display, &mut self.outbox, self.now);
                self.feedback.notify(Text::Cancelled, self.now);
            }
            _ if matches!(kind, Kind::Maze | Kind::Dungeon) && self.act_on_map(command) => {}
            _ => self.content.obey(command, &self.preferences.display, &mut self.outbox, self.now),
        }
    }

    /// Carries out a command that needs the one map on show, and says whether it was such a command.
    fn act_on_map(&mut self, command: Command) -> bool {
        let Some(viewer) = self.content.viewer_mut() else { return false };
        let world = viewer.world().clone();
        let is_maze = world.recipe.kind() == Kind::Maze;
        match command {
            Command::WatchSolver => {
                // The run is to end on the way that the solver found, unless it found none.
                if !world.markings.is_solver_lost() && !world.recipe.solution {
                    self.change(Change::Amend(switch(Name::Solution, true)));
                }
                self.content.obey(command, &self.preferences.display, &mut self.outbox, self.now);
            }
            Command::FixEnds if is_maze => {
                let [start, finish] = viewer.end_numbers().unwrap_or([0, world.map.maze.grid.count - 1]);
                self.edit(Edit::Ends(EndsChoice::Cells(start, finish)));
            }
            Command::Paint if is_maze => match viewer.start_painting() {
                Ok(()) => self.feedback.problem = None,
                Err(error) => self.report(error, Extra::Paint),
            },
            Command::EditWalls if is_maze => match viewer.start_editing() {
                Ok(()) => self.edit(switch(Name::Check, true)),
                Err(error) => self.report(error, Extra::EditWalls),
            },
            Command::BlankShape => {
                if let Some(mask) = viewer.paint_one_cell() {
                    self.edit(Edit::Paint(mask));
                }
            }
            _ => return false,
        }
        true
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        if pointer.contact == Contact::Down {
            self.finish_typing();
        }
        // Cells of the picture mean nothing to a map that is still being built, but for the one being painted.
        let is_outdated = self.builder.opening().is_some();
        let Some(viewer) = self.content.viewer_mut() else { return };
        if pointer.contact == Contact::Down {
            viewer.lift_chisel();
        }
        let edit = match self.gestures.track(pointer, viewer) {
            None => None,
            Some(Gesture::Click(at)) if viewer.is_editing() => return self.chisel(None, at),
            Some(Gesture::Stroke { from, to }) if viewer.is_editing() => return self.chisel(from, to),
            Some(Gesture::Click(_) | Gesture::DragMark { .. }) if is_outdated => None,
            Some(Gesture::Click(at)) => return self.click(at),
            Some(Gesture::Swipe(toward)) => return self.play(|game| _ = game.run(toward)),
            Some(Gesture::Pan(by)) => return viewer.pan(by),
            Some(Gesture::Pinch { centre, factor, shift }) => {
                viewer.zoom(Some(centre), factor);
                return viewer.pan(shift);
            }
            Some(Gesture::Stroke { from, to }) => viewer.paint(from, to).map(Edit::Paint),
            Some(Gesture::DragMark { end, to }) => viewer.ends_with(end, to).map(Edit::Ends),
        };
        if let Some(edit) = edit
            && self.recipe().kind() == Kind::Maze
        {
            self.change(Change::Edit(edit, Some(self.gestures.run())));
        }
    }

    fn chisel(&mut self, from: Option<Point>, to: Point) {
        let (request, Some(viewer)) = (&self.tabs.editor().recipe().request, self.content.viewer_mut())
        else {
            return;
        };
        // Another maze may be on its way, whose walls are not those on show.
        let unedited =
            |request: &Request| Request { edits: None, layout: None, ..request.clone() }.map_link();
        let is_on_show = unedited(request) == unedited(&viewer.recipe().request)
            && request.size() == viewer.recipe().request.size();
        let edit = match viewer.chisel(from, to, request).filter(|_| is_on_show) {
            Some(Chiselled::Walls(edits)) => Edit::Walls(edits),
            Some(Chiselled::Blocks(layout)) => Edit::Blocks(layout.into()),
            None => return,
        };
        self.change(Change::Edit(edit, Some(self.gestures.run())));
    }

    /// Brings its note into view.
    fn choose_room(&mut self, tile: Cell) {
        let Some(viewer) = self.content.viewer_mut() else { return };
        viewer.chosen_room = viewer.room_at(tile);
        self.outbox.effects.extend(viewer.chosen_room.map(|room| Effect::ScrollTo(Target::Note(room))));
    }

    fn click(&mut self, at: Point) {
        let Some(viewer) = self.content.viewer() else { return };
        let (world, cell) = (viewer.world(), viewer.cell_under(at));
        match (viewer.mode(), cell) {
            (Mode::Explore(explorer), _) => {
                let toward = viewer.point_under(at) - world.board().lattice().centre(explorer.game.at());
                let tile = if world.map.level.is_some() { cell } else { None };
                self.play(|game| {
                    if !tile.is_some_and(|tile| game.walk_to(tile)) {
                        game.run(toward);
                    }
                });
            }
            (_, Some(cell)) if self.recipe().marks().distances.is_some() => {
                self.edit(Edit::MeasureFrom(world.map.maze.grid.number(cell)));
            }
            (_, Some(tile)) if viewer.shows_notes() && viewer.room_at(tile).is_some() => {
                self.choose_room(tile)
            }
            _ if viewer.is_done() => self.obey(Command::ToggleSolution),
            _ => {}
        }
    }
}
