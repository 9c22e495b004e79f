//! Opens a link in its tab, and carries a map from one tab to another.

use super::builder::Opening;
use super::editor::Choices;
use super::tabs::{Tabs, without_fault};
use super::work::Cause;
use super::{App, Command, Effect, GameCommand, Tab, Transport, Viewer, address};
use crate::base::error::Error;
use crate::base::keyword::Keyword;
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::{Audience, Kind, LATEST_VERSION, PageParams, Parsed, Request, Settings, is_marked};
use crate::model::solve::Solver;
use crate::picture::inside::Look;

impl App {
    /// The browser has moved: to the first link, a pasted one, a tab, or through its history.
    pub(super) fn follow_address(&mut self, link: &str) {
        // Half a value belongs to the entry that was left.
        self.typing.abandon();
        self.address.arrive();
        if !self.tabs.is_blank() && !self.visit.is_embedded {
            self.outbox.push(Effect::ScrollToTop);
        }
        if self.browse(link) {
            return;
        }
        let Some(tab) = address::kept_in(link) else {
            self.open_link(link);
            return;
        };
        let is_meant = |choices: &Choices| address::stands_for(link, &choices.link, tab);
        if let Some(choices) = self.tabs.choices_of(tab).filter(is_meant) {
            self.open(tab, choices);
        } else if let Some(link) = self.work.kept_as(link, tab) {
            self.open_link(&link);
        } else {
            self.open_link(&tab.link());
            self.feedback.report(Error::input(Text::NotInTheLink), None);
        }
    }

    /// A bad link leaves the maze on show alone. With none on show, it opens as much of itself as is valid.
    /// Says whether it opened.
    pub(super) fn open_link(&mut self, link: &str) -> bool {
        self.feedback.problem = None;
        let settings = Settings::from_link(link);
        let PageParams { tab, inside, ghost } =
            settings.as_ref().map(|settings| settings.page_params.clone()).unwrap_or_default();
        let is_of_a_game = inside.is_some() || ghost.is_some();
        let named_tab = tab.and_then(|tab| Tab::named(&tab)).or(is_of_a_game.then_some(Tab::Play));
        let has_damaged_name = settings.as_ref().is_ok_and(|settings| settings.has_damaged_name);
        let Parsed { mut request, refusals, warnings } = match settings {
            Ok(settings) => settings.read(),
            Err(error) => Parsed { request: Request::default(), refusals: vec![error], warnings: Vec::new() },
        };
        let is_unread = !warnings.is_empty() && request == Request::default();
        let visit = request.clone();
        request.clear_visit();
        let is_cut_off = warnings.iter().any(|warning| warning.text == Text::LinkCutOff);
        let warning = Phrase::joined(Text::Sentences, warnings).map(Error::input);
        let mut fault = refusals.into_iter().next();
        if fault.as_ref().is_some_and(|fault| fault.phrase.text == Text::NewerLink) {
            request = Request::default();
        } else if is_cut_off || is_unread || has_damaged_name {
            fault = warning.clone();
        }
        if let Some(tab) = named_tab
            && request == Request::default()
        {
            request = self.request_of(tab);
        }
        self.complete(&mut request);
        let fault = fault.or_else(|| Choices::of(request.clone()).err());
        let keeps_content = fault.is_some() && self.content.recipe().is_some();
        if let Some(problem) = fault.or(warning) {
            self.feedback.report(about_a_link(problem, keeps_content), None);
        }
        if keeps_content {
            return false;
        }
        self.take_visit(&visit);
        let Some(choices) = salvage(request) else { return false };
        // Our own links keep the settings that wait for their turn.
        if !is_marked(link)
            && named_tab.is_none()
            && let Some(idle) = Phrase::joined(Text::Sentences, choices.recipe.idle_warnings())
        {
            self.feedback.notify(choices.recipe.labelled(&idle), self.now);
        }
        let whole = Request {
            step: visit.step,
            speed: visit.speed,
            embed: visit.embed,
            ..choices.recipe.request().clone()
        };
        let named_tab = named_tab.filter(|tab| tab.holds(whole.kind()) && !visit.embed());
        if named_tab == Some(Tab::Play) {
            self.visit.ghost = ghost;
            self.visit.inside = inside.map(|name| self.look_named(&name));
        }
        self.open(named_tab.unwrap_or(Tab::suiting(&whole)), choices);
        if named_tab.is_none() && !visit.embed() && visit.step.is_none() {
            self.then(Command::Game(GameCommand::Resume));
        }
        true
    }

    fn look_named(&mut self, name: &str) -> Look {
        Look::named(name).unwrap_or_else(|| {
            let notice =
                Text::NoSuchLook.with("name", Value::quoted(name)).with("looks", Look::names().join(", "));
            self.feedback.notify(notice, self.now);
            Look::default()
        })
    }

    /// What a tab last had, or else what it begins with.
    fn request_of(&self, tab: Tab) -> Request {
        let first_link = tab.first_link().map_or_else(|| self.scores.first_round().link(), String::from);
        let first = || Settings::from_link(&first_link).expect("it is short").read().request;
        self.tabs.choices_of(tab).map_or_else(first, |choices| choices.recipe.request().clone())
    }

    /// A link with no seed promises no result, so it can have better choices than the first release's.
    pub(super) fn complete(&mut self, request: &mut Request) {
        if *request == (Request { kind: Some(Kind::Book), ..Request::default() }) {
            request.audience = Some(Audience::Ages7To10);
        }
        if request.seed.is_none() {
            request.seed = Some(self.entropy.readable_seed());
            request.version.get_or_insert(LATEST_VERSION);
        }
    }

    /// Takes the current map to another tab. The tab that it came from keeps it too.
    pub(super) fn carry(&mut self, tab: Tab) {
        let from = self.tabs.current;
        match Choices::of(tab.receiving(self.recipe())) {
            Ok(choices) if tab.holds(choices.recipe.kind()) => self.go_to(tab, choices),
            Ok(_) => return,
            Err(error) => return self.report(error, Command::Carry(tab)),
        }
        if let Some(open) = self.paging.open.as_mut().filter(|open| open.tab == from && tab != Tab::Book) {
            open.tab = tab;
        }
        if tab == Tab::Play {
            self.tabs.before_play = Some(from);
        } else if tab == Tab::Watch {
            self.then(Command::Transport(Transport::Restart));
        }
    }

    /// Changes tab for a button rather than a link.
    pub(super) fn go_to(&mut self, tab: Tab, choices: Choices) {
        self.feedback.problem = None;
        self.take_visit(&Request::default());
        self.visit.came_by_link = false;
        self.address.begin_entry();
        self.outbox.push(Effect::FocusPicture);
        self.open(tab, choices);
    }

    fn open(&mut self, tab: Tab, choices: Choices) {
        // What was typed stays in its tab, to be built on the way back.
        self.start_waiting_downloads();
        self.builder.cancel(&mut self.outbox);
        if tab != self.tabs.current {
            self.leave_tab(tab);
        }
        if self.tabs.is_blank() {
            self.tabs = Tabs::new(tab, choices);
        } else {
            self.tabs.open(tab, choices);
        }
        self.keep_work(Cause::Opened);
        let recipe = self.recipe();
        let shows_answer = recipe.style.solution
            && matches!(recipe.kind(), Kind::Maze | Kind::Dungeon)
            && recipe.marks.solver == Solver::None;
        // A frame in someone's page is there to be watched.
        let is_about_the_result = !self.visit.is_embedded
            && (shows_answer
                || recipe.notes.are_written()
                || recipe.map.is_altered() && recipe.map.trace().is_none());
        let opening = match self.tabs.bookmark() {
            Some(place) if !self.tabs.is_on_show() && !tab.skips_the_making() => place,
            _ if is_about_the_result => Opening::FINISHED,
            _ => self.default_opening(),
        };
        self.build(opening);
        if tab == Tab::Play {
            self.then(Command::Game(GameCommand::Explore));
        } else if let Some(step) = self.visit.step {
            self.then(Command::Transport(Transport::GoTo(step)));
        } else if opening == Opening::PLAYING && self.recipe().is_race() {
            self.then(Command::Transport(Transport::WatchSolver));
        } else if opening == Opening::FINISHED && (shows_answer || tab.skips_the_making()) {
            self.then(Command::Transport(Transport::Finish));
        }
    }

    /// Games and tools belong to their tabs.
    fn leave_tab(&mut self, next: Tab) {
        self.outbox.push(Effect::RewindPanel);
        self.tabs.before_play = None;
        if self.tabs.current == Tab::Book {
            let book = self.recipe().link();
            self.paging.open.take_if(|open| open.book != book);
        }
        if next != Tab::Play {
            self.put_game_aside();
        }
        self.content.viewer_mut().into_iter().for_each(Viewer::put_tool_down);
    }
}

/// As much of a request as is valid.
pub(super) fn salvage(mut request: Request) -> Option<Choices> {
    loop {
        match Choices::of(request.clone()) {
            Ok(choices) => return Some(choices),
            Err(error) => request = without_fault(&request, &error)?,
        }
    }
}

pub(super) fn about_a_link(error: Error, is_refused: bool) -> Error {
    let text = if is_refused { Text::LinkRefused } else { Text::LinkPartlyRead };
    error.reworded(|problem| text.with("problem", problem))
}
