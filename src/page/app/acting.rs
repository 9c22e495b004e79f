//! Answers buttons, keys, controls and gestures, by handing each to the owner of what it acts on.

use super::editor::{Change, CompareEdit, Edit, MazeEdit};
use super::gestures::Gesture;
use super::markup::{Control, Field, MazeField, PageControl, Target};
use super::viewer::{Mode, WallChange};
use super::{
    App, Command, Contact, Content, Editing, Effect, GameCommand, Pointer, Tab, TableCommand, Tool,
    Transport, Viewer,
};
use crate::base::error::Error;
use crate::base::keyword::Keyword;
use crate::base::words::{Language, Text};
use crate::files::export::Format;
use crate::make::recipe::{Kind, Name};
use crate::model::grid::Cell;
use crate::model::solve::EndsChoice;
use crate::page::orders::Place;
use crate::picture::timeline::TOP_SPEED;
use kurbo::Point;

/// How far a key moves the speed.
const SPEED_STEP: u8 = 10;

fn switch(name: Name, is_on: bool) -> Edit {
    Edit::Field(Field::Option(name), u8::from(is_on).to_string())
}

impl App {
    pub(super) fn set(&mut self, control: Control, value: String) {
        // These act only once they are entered.
        let was_held = matches!(control, Control::Page(_) | Control::Review(_) | Control::Map(..));
        let was_typed = self.typing.text_in(control) == Some(&value) && !was_held;
        self.finish_typing();
        if was_typed || self.typing.was_abandoned(control, &value) {
            return;
        }
        match control {
            Control::Page(control) => self.set_on_page(control, &value),
            Control::Review(control) => self.set_in_review(control, &value),
            Control::Text(control) => self.set_in_text(control, &value),
            Control::Map(control, id) => self.set_on_map(control, id, &value),
            Control::WorkName(id) => self.work.rename(id, &value, &mut self.outbox),
            Control::Field(Field::Option(Name::Ends)) if value == EndsChoice::Cells(0, 0).name() => {
                self.then(Command::Tool(Tool::FixEnds))
            }
            Control::Field(Field::Option(Name::Portrait)) => self.make_portrait(value == "1"),
            Control::Field(field) => self.edit(Edit::Field(field, value)),
        }
    }

    fn set_on_page(&mut self, control: PageControl, value: &str) {
        let is_on = value == "1";
        match control {
            PageControl::Speed => {
                self.visit.own_speed = None;
                self.preferences.speed = value.parse().unwrap_or(self.preferences.speed).min(TOP_SPEED);
            }
            PageControl::Position => {
                if let (Some(viewer), Ok(position)) = (self.content.viewer_mut(), value.parse()) {
                    viewer.scrub(position);
                }
            }
            PageControl::Page => {
                if let Ok(page) = value.trim().parse::<usize>() {
                    self.turn_to(Place::Page(page.saturating_sub(1)));
                }
            }
            PageControl::MoveTo => self.move_page_to(value),
            PageControl::Language => self.choose_language(Language::of_tag(value).unwrap_or_default()),
            PageControl::Fog => self.play(|game| game.fog = is_on),

            PageControl::Rider => self.preferences.rider = Keyword::named(value),
            PageControl::Paint => self.then(Command::Tool(if is_on { Tool::Paint } else { Tool::PutDown })),
            PageControl::EditWalls => {
                self.then(Command::Tool(if is_on { Tool::EditWalls } else { Tool::PutDown }))
            }
            PageControl::Fill => self.trace_again(control, |tracing| tracing.fill = Some(is_on)),
            PageControl::Threshold => {
                self.trace_again(control, |tracing| tracing.threshold = value.parse().ok())
            }
            PageControl::PickParts => self.pick_parts(is_on),

            PageControl::TableTool => self.running.tool = Keyword::named(value).unwrap_or_default(),
            // These are only read, or give a file.
            PageControl::EmbedCode
            | PageControl::Reopen
            | PageControl::OpenMaze
            | PageControl::OpenDungeon
            | PageControl::Photograph
            | PageControl::Camera => {}
        }
    }

    /// Has a command follow what is being done now.
    pub(super) fn then(&mut self, command: Command) {
        self.commands.push_back(command);
    }

    pub(super) fn perform_commands(&mut self) {
        while let Some(command) = self.commands.pop_front() {
            self.perform(command);
        }
    }

    fn perform(&mut self, command: Command) {
        if self.perform_in_review(command) {
            return;
        }
        let (kind, speed) = (self.recipe().kind(), self.preferences.speed);
        let needs_ends = matches!(command, Command::Download(Format::Pdf) | Command::Print)
            || command == Command::Game(GameCommand::Explore) && self.tabs.current == Tab::Play;
        if needs_ends && kind == Kind::Maze && self.recipe().marks.ends == EndsChoice::None {
            self.edit(Edit::Field(Field::Maze(MazeField::HasEnds), "1".into()));
        }
        // A book's pages can be turned while the next is made.
        let turns_pages =
            kind == Kind::Book && self.tabs.is_on_show() && matches!(command, Command::Transport(_));
        if command.needs_the_result() && !turns_pages && self.builder.defer(command) {
            return;
        }
        match command {
            Command::Edit(editing) => self.perform_edit(editing),
            Command::Transport(transport) => self.transport(transport),
            Command::Faster => self.preferences.speed = (speed + SPEED_STEP).min(TOP_SPEED),
            Command::Slower => self.preferences.speed = speed.saturating_sub(SPEED_STEP),
            Command::Camera(movement) => {
                self.content.move_camera(movement, &self.preferences.display, &mut self.outbox)
            }
            Command::Game(command) => self.perform_in_game(command),
            Command::Tool(tool) => self.use_tool(tool),
            Command::Share(what) => self.share(what),
            Command::Carry(tab) => self.carry(tab),
            Command::Map(action, number) => self.perform_on_map(action, number),
            Command::Table(action, number) => self.perform_at_table(action, number),
            Command::Page(action, number) => self.perform_on_page(action, number),
            Command::Work(action, id) => self.perform_on_work(action, id),
            Command::Print => match self.printable() {
                Ok(printable) => self.outbox.push(Effect::Print(printable.link)),
                Err(why) => self.report(Error::input(why), command),
            },
            Command::Download(format) | Command::DownloadFrame(format) => {
                self.feedback.problem = None;
                self.download(format, command != Command::Download(format));
                if !self.tabs.editor().refusals().is_empty() {
                    self.feedback.notify(Text::SavedWithoutRefused, self.now);
                }
            }
            Command::Average => {
                if kind == Kind::Compare {
                    self.measures.average(self.recipe().clone())
                }
            }
            Command::SolveText => self.solve_text(),
            // Only a picture under review has these.
            Command::ResetReading | Command::ClosePicture => {}
            Command::Dismiss => self.feedback.problem = None,
            Command::Cancel => self.cancel(),
        }
    }

    fn perform_edit(&mut self, editing: Editing) {
        match editing {
            Editing::New => {
                let seed = self.entropy.readable_seed();
                self.edit(Edit::NewSeed(seed));
            }
            Editing::Undo => self.change(Change::Undo),
            Editing::Redo => self.change(Change::Redo),
            Editing::ToggleSolution if self.recipe().kind() == Kind::Book => {}
            Editing::ToggleSolution => self.edit(switch(Name::Solution, !self.recipe().style.solution)),
            Editing::ClearShape => {
                self.then(Command::Tool(Tool::PutDown));
                self.edit(Edit::ClearShape);
            }
            Editing::HuntMore => self.edit(Edit::Compare(CompareEdit::HuntMore)),
            Editing::Race => self.edit(Edit::Compare(CompareEdit::Race)),
        }
    }

    fn transport(&mut self, transport: Transport) {
        // The maze under a sheet stays finished.
        if self.shows_sheet() && transport != Transport::Finish {
            return self.sheet.turn(transport);
        }
        // A solver's run is to end on the way that it found, unless it found none.
        let lacks_its_way =
            |viewer: &Viewer| !viewer.world().markings.is_solver_lost() && !viewer.recipe().style.solution;
        if transport == Transport::WatchSolver
            && self.recipe().kind() == Kind::Maze
            && self.content.viewer().is_some_and(lacks_its_way)
        {
            self.change(Change::Amend(switch(Name::Solution, true)));
        }
        self.content.transport(transport, &self.preferences.display, &mut self.outbox, self.now);
        if self.preview().is_some() {
            self.outbox.push(Effect::ScrollTo(Target::CurrentPage));
        }
    }

    fn cancel(&mut self) {
        self.cancel_build();
        self.downloads.cancel(&mut self.outbox);
        self.stop_reading();
        self.cancel_review();
        self.measures.cancel();
        if self.content.viewer().and_then(Viewer::seek_progress).is_some() {
            self.transport(Transport::Finish);
        }
        self.feedback.notify(Text::Cancelled, self.now);
    }

    fn use_tool(&mut self, tool: Tool) {
        let is_maze = self.recipe().kind() == Kind::Maze;
        let (Some(viewer), true) = (self.content.viewer_mut(), is_maze) else { return };
        match tool {
            Tool::PutDown => viewer.put_tool_down(),
            Tool::FixEnds => {
                let [start, finish] =
                    viewer.end_numbers().unwrap_or([0, viewer.world().maze().grid.count - 1]);
                self.edit(Edit::Maze(MazeEdit::Ends(EndsChoice::Cells(start, finish))));
            }
            Tool::Paint => match viewer.start_painting() {
                Ok(()) => self.feedback.problem = None,
                Err(error) => self.report(error, PageControl::Paint),
            },
            Tool::EditWalls => match viewer.start_editing() {
                Ok(()) => self.edit(switch(Name::Check, true)),
                Err(error) => self.report(error, PageControl::EditWalls),
            },
            Tool::BlankShape => {
                if let Some(mask) = viewer.paint_one_cell() {
                    self.edit(Edit::Maze(MazeEdit::Blank(mask)));
                }
            }
        }
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        if pointer.contact == Contact::Down {
            self.finish_typing();
        }
        if self.shown_review().is_some() {
            return self.point_in_review(pointer);
        }
        if self.shows_parts() {
            return self.point_at_part(pointer);
        }
        if self.shows_sheet() {
            return;
        }
        if let Content::Book(preview) = &mut self.content {
            let (display, outbox) = (&self.preferences.display, &mut self.outbox);
            return match self.gestures.track(pointer, display, self.now) {
                Some(Gesture::Click(at)) => preview.click(at, display, outbox),
                Some(Gesture::Pan(by)) => preview.zoom_and_pan(None, 1.0, by, display, outbox),
                Some(Gesture::Pinch { centre, factor, shift }) => {
                    preview.zoom_and_pan(Some(centre), factor, shift, display, outbox)
                }
                _ => {}
            };
        }
        if self.game().is_some() {
            return self.point_in_game(pointer);
        }
        // Cells of the picture mean nothing to a map that is still being built, but for the one being painted.
        let is_outdated = self.builder.opening().is_some();
        let Some(viewer) = self.content.viewer_mut() else { return };
        if pointer.contact == Contact::Down {
            viewer.end_stroke();
        }
        let edit = match self.gestures.track(pointer, viewer, self.now) {
            None | Some(Gesture::Swipe(_)) => None,
            Some(Gesture::Click(at)) if viewer.is_painting() => viewer.paint(None, at),
            Some(Gesture::Interrupt(run)) => return self.change(Change::Abandon(run)),
            Some(Gesture::Click(at)) if viewer.map_editor().is_some() => {
                return self.draw_on_map(None, at, true);
            }
            Some(Gesture::Stroke { from, to }) if viewer.map_editor().is_some() => {
                return self.draw_on_map(from, to, false);
            }
            Some(Gesture::Click(at)) if viewer.is_editing() => return self.edit_walls(None, at),
            Some(Gesture::Stroke { from, to }) if viewer.is_editing() => return self.edit_walls(from, to),
            Some(Gesture::Click(_) | Gesture::DragMark { .. }) if is_outdated => None,
            Some(Gesture::Click(at)) => return self.click(at),

            Some(Gesture::Pan(by)) => return viewer.pan(by),
            Some(Gesture::Pinch { centre, factor, shift }) => {
                viewer.zoom(Some(centre), factor);
                return viewer.pan(shift);
            }
            Some(Gesture::Stroke { from, to }) => viewer.paint(from, to),
            Some(Gesture::DragMark { end, to }) => viewer.ends_with(end, to).map(MazeEdit::Ends),
        };
        if let Some(edit) = edit
            && self.recipe().kind() == Kind::Maze
        {
            self.change(Change::Edit(Edit::Maze(edit), Some(self.gestures.run())));
        }
    }

    fn edit_walls(&mut self, from: Option<Point>, to: Point) {
        let (recipe, Some(viewer)) = (self.tabs.editor().recipe(), self.content.viewer_mut()) else {
            return;
        };
        // Another maze may be on its way, whose walls are not those on show.
        if recipe.map.unedited() != viewer.recipe().map.unedited() {
            return;
        }
        let edit = match viewer.edit_walls(from, to, recipe.request()) {
            Some(WallChange::Walls(edits)) => MazeEdit::Walls(edits),
            Some(WallChange::Blocks(layout)) => MazeEdit::Blocks(layout.into()),
            None => return,
        };
        self.change(Change::Edit(Edit::Maze(edit), Some(self.gestures.run())));
    }

    /// Brings its note into view.
    fn choose_room(&mut self, tile: Cell) {
        let Some(viewer) = self.content.viewer_mut() else { return };
        let room = viewer.room_at(tile);
        viewer.chosen = room.map(|room| room.id);
        self.outbox.effects.extend(room.map(|room| Effect::ScrollTo(Target::Note(room.number))));
    }

    fn click(&mut self, at: Point) {
        let Some(viewer) = self.content.viewer() else { return };
        let (world, cell) = (viewer.world(), viewer.cell_under(at));
        match (viewer.mode(), cell) {
            (Mode::Table(_), tile) => {
                self.commands.extend(tile.map(|tile| Command::Table(TableCommand::Press, tile)))
            }
            _ if self.tabs.current == Tab::Play => self.then(Command::Game(GameCommand::Explore)),
            (_, Some(cell)) if self.recipe().marks.distances.is_some() => {
                self.edit(Edit::Maze(MazeEdit::MeasureFrom(world.maze().grid.number(cell))));
            }
            (_, Some(tile)) if viewer.shows_notes() && viewer.room_at(tile).is_some() => {
                self.choose_room(tile)
            }
            _ if viewer.is_done() => self.then(Command::Edit(Editing::ToggleSolution)),
            _ => {}
        }
    }
}
