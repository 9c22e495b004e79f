//! From an edit to the picture: change the recipe, build it, and show it or take it back.

use super::builder::{Built, Opening};
use super::editor::{Change, Edit, Outcome, Rejected, Show};
use super::links::{about_a_link, salvage};
use super::markup::{BookField, Control, Field, Target};
use super::tabs::{Tabs, without_fault};
use super::work::Cause;
use super::{App, Command, Content, GameCommand, Tab, Transport};
use crate::base::error::{Error, Result};

use crate::base::words::Text;
use crate::make::recipe::{Input, Kind, Name};
use crate::picture::book::WORDING;

impl App {
    pub(super) fn type_in(&mut self, control: Control, text: String) {
        if let Control::WorkName(id) = control {
            self.work.rename(id, &text, &mut self.outbox);
        }
        if let Control::Text(control) = control {
            self.set_in_text(control, &text);
        }
        let Control::Field(field) = control else {
            // It is no part of the recipe, and acts once it is entered.
            return self.typing.hold(control, text);
        };
        if self.typing.text_in(control).is_none() {
            self.finish_typing();
        }
        // A book's wording remakes nothing, so it can follow each key.
        let is_only_wording =
            matches!(field, Field::Book(BookField::Page(..))) || WORDING.contains(&field.option());
        let is_quick = self.recipe().kind() == Kind::Book && is_only_wording && field.option() != Name::Class;
        self.typing.type_in(field, text, is_quick, self.now);
        self.keep_typing();
        self.tick();
    }

    pub(super) fn finish_typing(&mut self) {
        if let Some(change) = self.typing.finish() {
            self.change(change);
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.change(Change::Edit(edit, None));
    }

    pub(super) fn change(&mut self, mut change: Change) {
        if let Change::Edit(Edit::Field(Field::Option(name), text), _) = &mut change
            && name.input() == Input::Number
        {
            *text = self.language().regrouped(text);
        }
        if let Change::Edit(Edit::Field(Field::Option(Name::Blurb), text), _) = &mut change {
            // A recipe has its paragraphs on one line.
            *text = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty())).join("|");
        }
        if let Change::Edit(edit, _) = &change {
            self.note_edit_of_book(edit);
        }
        self.start_waiting_downloads();
        (self.visit.step, self.visit.came_by_link, self.visit.ghost) = (None, false, None);
        let editor = self.tabs.editor_mut();
        if !editor.continues(&change) {
            self.address.begin_entry();
        }
        self.feedback.problem = None;
        let cause = match &change {
            Change::Edit(Edit::Shape { .. }, Some(_)) | Change::Amend(_) => Cause::Refined,
            Change::Edit(edit, run) => Cause::Edited(edit.clone(), *run),
            Change::Open(_) | Change::Undo | Change::Redo | Change::Abandon(_) => Cause::Retraced,
        };
        let Outcome { show, notice } = editor.change(change).unwrap_or_else(|rejected| {
            self.paging.next = None;
            self.show_rejection(Some(rejected));
            Outcome::default()
        });
        self.keep_work(cause);
        // A map that was paused comes back so, as after Undo or a mistyped size.
        let paused = self.tabs.bookmark().filter(|place| !place.is_playing && *place != Opening::FINISHED);
        self.build(if show == Show::Making {
            self.default_opening()
        } else {
            paused.unwrap_or(self.same_opening())
        });
        if let Some(notice) = notice {
            self.feedback.notify(notice, self.now);
        }
        match show {
            Show::Solver => self.then(Command::Transport(Transport::WatchSolver)),
            Show::Finished => self.then(Command::Transport(Transport::Finish)),
            Show::Same | Show::Making => {}
        }
    }

    fn show_rejection(&mut self, rejected: Option<Rejected>) {
        if let Some(Rejected { error, field }) = rejected {
            self.feedback.report(error, field.map(Target::from));
        }
    }

    pub(super) fn default_opening(&self) -> Opening {
        let is_still = self.preferences.display.reduced_motion && self.recipe().kind() != Kind::Book;
        // The making of an adventure shows all its secrets.
        let is_secret = self.recipe().map.adventure().is_some() && self.recipe().is_for_players();
        if is_still || is_secret || self.tabs.current.skips_the_making() {
            Opening::FINISHED
        } else {
            Opening::PLAYING
        }
    }

    /// A finished picture is followed by a finished one.
    fn same_opening(&self) -> Opening {
        match (self.builder.opening(), self.content.place()) {
            (Some(opening), _) => opening,
            (None, Some(Opening::FINISHED)) if self.tabs.is_on_show() => Opening::FINISHED,
            _ => self.default_opening(),
        }
    }

    pub(super) fn rebuild(&mut self) {
        self.build(self.same_opening());
    }

    pub(super) fn build(&mut self, opening: Opening) {
        let (recipe, is_for_a_game) = (self.tabs.editor().recipe(), self.tabs.current == Tab::Play);
        if let Some(built) =
            self.builder.start(recipe, &self.content, opening, is_for_a_game, &mut self.outbox, self.now)
        {
            self.arrive(built);
        }
    }

    pub(super) fn conclude(&mut self, outcome: Result<Built>) {
        match outcome {
            Ok(built) => self.arrive(built),
            Err(error) => self.fail(error),
        }
    }

    fn arrive(&mut self, built: Built) {
        self.tabs.replace_picture(self.content.recipe().zip(self.content.place()));
        let is_edited = self.tabs.editor().is_editing();
        let is_new_map = matches!(built, Built::Panes(..));
        if !matches!(built, Built::Look) {
            self.measures.forget();
            if self.tabs.current == Tab::Play {
                self.put_game_aside();
                self.then(Command::Game(GameCommand::Explore));
            }
        }
        let count_waiting =
            |content: &Content| content.viewer().map_or(0, |viewer| viewer.world().waiting().len());
        let waited = count_waiting(&self.content);
        self.content.take(
            built,
            self.tabs.editor().recipe(),
            self.preferences.display,
            &mut self.outbox,
            self.now,
        );
        self.turn_to_what_changed();
        if is_edited && count_waiting(&self.content) > waited && self.feedback.notice().is_none() {
            self.feedback.notify(Text::WordsNowWait, self.now);
        }
        self.tabs.editor_mut().succeed(if is_new_map { self.content.recipe() } else { None });
        if let Some(viewer) = self.content.viewer() {
            self.saves.show(viewer.world(), is_edited, &mut self.outbox);
        }

        self.keep_work(Cause::Refined);
        let waiting = self.builder.take_waiting();
        if self.tabs.editor_mut().retry() {
            self.rebuild();
        }
        self.commands.extend(waiting);
    }

    /// Takes back the change that a build failed for. With no such change, goes back to what is on show, or
    /// when there is nothing yet, on to what is left of the link.
    fn fail(&mut self, mut error: Error) {
        if self.visit.came_by_link && error.is_bad_input() {
            error = about_a_link(error, self.tabs.shown.is_some());
        }
        let (shown, opening) = (self.tabs.shown, self.same_opening());
        let waiting = self.builder.take_waiting();
        self.builder.cancel(&mut self.outbox);
        let is_on_show = self.tabs.is_on_show();
        let editor = self.tabs.editor_mut();
        let is_retry = editor.is_retrying();
        let guilty = if is_on_show { editor.suspect(&error) } else { editor.named_by(&error) };
        match (guilty, shown) {
            (Some(guilty), _) => {
                let rejected = editor.take_back(guilty, error);
                self.show_rejection(rejected);
            }
            (None, Some(shown)) => {
                self.tabs.return_to(shown);
                self.feedback.report(error, None);
            }
            (None, None) => {
                let rest = without_fault(self.recipe().request(), &error);
                self.feedback.report(error, None);
                let Some(choices) = rest.and_then(salvage) else { return };
                self.tabs = Tabs::new(Tab::suiting(choices.recipe.request()), choices);
            }
        }
        self.keep_work(Cause::Refused);
        self.build(opening);
        // A file would lack a value that has just been typed, and Explore would ask for the same ends again.
        for command in waiting {
            if is_retry || !matches!(command, Command::Download(_) | Command::Game(GameCommand::Explore)) {
                self.then(command);
            }
        }
    }

    pub(super) fn cancel_build(&mut self) {
        if !self.builder.is_busy() {
            return;
        }
        self.builder.cancel(&mut self.outbox);
        match self.tabs.shown {
            Some(shown) => {
                self.tabs.return_to(shown);
                // It may have been left in the middle of a build of its own.
                self.tabs.editor_mut().give_up();
                self.keep_work(Cause::Retraced);
            }
            None => _ = self.open_link(""),
        }
    }

    /// A file is of the recipe that it was asked for, which is about to change.
    pub(super) fn start_waiting_downloads(&mut self) {
        for format in self.builder.take_downloads() {
            self.download(format, false);
        }
    }
}
