//! From an edit or a link to the picture: change the recipe, build it, and show it or take it back.

use super::builder::{Built, Opening};
use super::editor::{Change, Choices, Edit, Rejected};
use super::markup::{Control, Extra, Target};
use super::tabs::{Tabs, without_fault};
use super::{App, Command, Effect};
use crate::error::{Error, Result};
use crate::generate::Tuning;
use crate::recipe::{Affects, Audience, Kind, Name, Reading, Recipe, Request, Settings};
use crate::solve::Solver;
use crate::words::{Phrase, Text};

impl App {
    pub(super) fn type_in(&mut self, control: Control, text: String) {
        if control == Control::Extra(Extra::Page) {
            // It is no part of the recipe, and turns the page once it is entered.
            return self.typing.hold(control, text);
        }
        if self.typing.text_in(control).is_none() {
            self.finish_typing();
        }
        self.typing.type_in(control, text, self.now);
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

    pub(super) fn change(&mut self, change: Change) {
        self.start_waiting_downloads();
        self.visit.step = None;
        let (before, editor) = (self.recipe().clone(), self.tabs.editor_mut());
        if !editor.continues(&change) {
            self.address.begin_entry();
        }
        let edit = if let Change::Edit(edit, _) = &change { Some(edit.clone()) } else { None };
        self.feedback.problem = None;
        let rejected = editor.change(change);
        self.show_rejection(rejected);

        let after = self.recipe().clone();
        let is_to_be_watched =
            matches!(edit, Some(Edit::NewSeed(_))) || is_carved_differently(&before, &after);
        self.build(if is_to_be_watched { self.usual_opening() } else { self.same_opening() });
        let Some(edit) = edit else { return };
        if before.grade().is_some() && after.grade().is_none() && !edit.touches(Name::Difficulty) {
            self.feedback.notify(Text::DifficultyDropped, self.now);
        }

        if has_writings(&before)
            && !has_writings(&after)
            && !edit.touches(Name::Notes)
            && !edit.touches(Name::Hook)
        {
            self.feedback.notify(Text::NotesLeftBehind, self.now);
        }
        if before.request.is_altered() && !after.request.is_altered() && !edit.touches(Name::Edits) {
            self.feedback.notify(Text::WallsLeftBehind, self.now);
        }
        let (marks, earlier) = (after.marks(), before.marks());
        let has_new_solver =
            edit.touches(Name::Solver) && marks.solver != earlier.solver && marks.solver != Solver::None;
        if has_new_solver
            || after.request.is_race()
                && after.request.link(Affects::Marks) != before.request.link(Affects::Marks)
        {
            self.obey(Command::WatchSolver);
        } else if after.kind() != Kind::Book && after.solution && !before.solution
            || marks.distances.is_some() && earlier.distances.is_none()
            || marks.check && !earlier.check
        {
            // These are drawn on the finished map.
            self.obey(Command::Finish);
        }
    }

    fn show_rejection(&mut self, rejected: Option<Rejected>) {
        if let Some(Rejected { error, control }) = rejected {
            self.feedback.report(error, control.map(Target::from));
        }
    }

    fn usual_opening(&self) -> Opening {
        let is_still = self.preferences.display.reduced_motion && self.recipe().kind() != Kind::Book;
        // The making of an adventure shows all its secrets.
        let is_secret = self.recipe().adventure().is_some() && self.recipe().is_for_players();
        if is_still || is_secret { Opening::FINISHED } else { Opening::PLAYING }
    }

    /// A finished picture is followed by a finished one.
    fn same_opening(&self) -> Opening {
        match (self.builder.opening(), self.content.place()) {
            (Some(opening), _) => opening,
            (None, Some(Opening::FINISHED)) if self.shown_kind() == Some(self.recipe().kind()) => {
                Opening::FINISHED
            }
            _ => self.usual_opening(),
        }
    }

    fn shown_kind(&self) -> Option<Kind> {
        self.content.recipe().map(Recipe::kind)
    }

    pub(super) fn rebuild(&mut self) {
        self.build(self.same_opening());
    }

    fn build(&mut self, opening: Opening) {
        let recipe = self.tabs.editor().recipe();
        if let Some(built) = self.builder.start(recipe, &self.content, opening, &mut self.outbox, self.now) {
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
        if let (Some(shown), Some(place)) = (self.content.recipe(), self.content.place()) {
            self.tabs.leave(shown, place);
        }
        let is_new_map = matches!(built, Built::Panes(..));
        if !matches!(built, Built::Look) {
            self.measures.forget();
        }
        self.content.take(
            built,
            self.tabs.editor().recipe(),
            self.preferences.display,
            &mut self.outbox,
            self.now,
        );
        self.tabs.editor_mut().succeed(if is_new_map { self.content.recipe() } else { None });
        let waiting = self.builder.take_waiting();
        if self.tabs.editor_mut().retry() {
            self.rebuild();
        }
        for command in waiting {
            self.obey(command);
        }
    }

    /// Takes back the change that a build failed for. With no such change, goes back to what is on show, or
    /// when there is nothing yet, on to what is left of the link.
    fn fail(&mut self, error: Error) {
        let (shown, opening) = (self.shown_kind(), self.same_opening());
        let waiting = self.builder.take_waiting();
        self.builder.cancel(&mut self.outbox);
        let is_on_show = shown == Some(self.recipe().kind());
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
                let rest = without_fault(&self.recipe().request, &error);
                self.feedback.report(error, None);
                let Some(choices) = rest.and_then(salvage) else { return };
                self.tabs = Tabs::new(choices);
            }
        }
        self.build(opening);
        // A file would lack a value that has just been typed, and Explore would ask for the same ends again.
        for command in waiting {
            if is_retry || !matches!(command, Command::Download(_) | Command::Explore) {
                self.obey(command);
            }
        }
    }

    pub(super) fn cancel_build(&mut self) {
        if !self.builder.is_busy() {
            return;
        }
        self.builder.cancel(&mut self.outbox);
        match self.shown_kind() {
            Some(shown) => {
                self.tabs.return_to(shown);
                // It may have been left in the middle of a build of its own.
                self.tabs.editor_mut().give_up();
            }
            None => self.open_link(""),
        }
    }

    /// The browser has moved: to the first link, a pasted one, a tab, or through its history.
    pub(super) fn follow_address(&mut self, link: &str) {
        // Half a value belongs to the entry that was left.
        self.typing.abandon();
        self.address.arrive();
        if !self.browse(link) {
            self.open_link(link);
        }
    }

    /// A bad link leaves the maze on show alone. With none on show, it opens as much of itself as is valid.
    pub(super) fn open_link(&mut self, link: &str) {
        self.feedback.problem = None;
        let Reading { mut request, refusals, warnings } = match Settings::from_link(link) {
            Ok(settings) => settings.read(),
            Err(error) => {
                Reading { request: Request::default(), refusals: vec![error], warnings: Vec::new() }
            }
        };
        let is_unread = !warnings.is_empty() && request == Request::default();
        let visit = request.clone();
        request.clear_visit();
        let is_cut_off = warnings.iter().any(|warning| warning.text == Text::LinkCutOff);
        let warning = Phrase::joined(Text::Sentences, warnings).map(Error::input);
        let mut fault = refusals.into_iter().next();
        if fault.as_ref().is_some_and(|fault| fault.phrase.text == Text::NewerLink) {
            request = Request::default();
        } else if is_cut_off || is_unread {
            fault = warning.clone();
        }
        if request == (Request { kind: Some(Kind::Book), ..Request::default() }) {
            // A link with no seed promises no result, so a new book can start from better choices than the defaults.
            request.audience = Some(Audience::Ages7To10);
        }
        request.seed.get_or_insert_with(|| self.entropy.readable_seed());
        let fault = fault.or_else(|| Choices::of(request.clone()).err());
        let keeps_content = fault.is_some() && self.content.recipe().is_some();
        if let Some(problem) = fault.or(warning) {
            self.feedback.report(problem, None);
        }
        if keeps_content {
            return;
        }
        self.take_visit(&visit);
        if let Some(choices) = salvage(request) {
            self.open(choices);
        }
    }

    /// A file is of the recipe that it was asked for, which is about to change.
    fn start_waiting_downloads(&mut self) {
        for format in self.builder.take_downloads() {
            self.download(format, false);
        }
    }

    pub(super) fn open(&mut self, choices: Choices) {
        // What was typed stays in its tab, to be built on the way back.
        self.start_waiting_downloads();
        self.builder.cancel(&mut self.outbox);
        if choices.recipe.kind() != self.recipe().kind() {
            self.outbox.push(Effect::RewindPanel);
        }
        if self.tabs.is_blank() {
            self.tabs = Tabs::new(choices);
        } else {
            self.tabs.open(choices);
        }
        let recipe = self.recipe();
        let shows_answer = recipe.solution
            && matches!(recipe.kind(), Kind::Maze | Kind::Dungeon)
            && recipe.marks().solver == Solver::None;
        let is_another_tab = self.shown_kind() != Some(recipe.kind());
        let opening = match self.tabs.bookmark() {
            Some(place) if is_another_tab => place,
            _ if shows_answer || has_writings(recipe) || recipe.request.is_altered() => Opening::FINISHED,
            _ => self.usual_opening(),
        };
        self.build(opening);
        if let Some(step) = self.visit.step {
            return self.obey(Command::GoTo(step));
        }
        if opening == Opening::PLAYING && self.recipe().request.is_race() {
            self.obey(Command::WatchSolver);
        }
        if opening == Opening::FINISHED && shows_answer {
            self.obey(Command::Finish);
        }
        if !self.visit.is_embedded {
            self.obey(Command::Resume);
        }
    }
}

/// As much of a request as is valid.
fn salvage(mut request: Request) -> Option<Choices> {
    loop {
        match Choices::of(request.clone()) {
            Ok(choices) => return Some(choices),
            Err(error) => request = without_fault(&request, &error)?,
        }
    }
}

/// Whether a maze now has another algorithm or tuning. Those are chosen in order to be watched.
fn is_carved_differently(before: &Recipe, after: &Recipe) -> bool {
    let method = |side: &Recipe| (side.carving.algorithm, Tuning { slow_hunt: false, ..side.carving.tuning });
    if before.request.reveal() != after.request.reveal() || before.request.audience != after.request.audience
    {
        return false;
    }
    after.kind() != Kind::Dungeon && !before.sides().iter().map(method).eq(after.sides().iter().map(method))
}

fn has_writings(recipe: &Recipe) -> bool {
    recipe.request.notes.is_some() || recipe.request.hook.is_some()
}
