//! What a link says beside its recipe: the moment, the speed, the frame and the language. Also the view of examples.

use super::view::description;
use super::{App, Asset, Command, Effect};
use crate::error::Error;
use crate::export::Format;
use crate::keyword::Keyword;
use crate::recipe::{Affects, Kind, Name, Request, USUAL_SPEED};
use crate::words::{Language, Text};

/// The fragment of the view of examples.
const EXAMPLES: &str = "examples";

#[derive(Default)]
pub(super) struct Visit {
    pub is_embedded: bool,
    pub shows_examples: bool,
    /// The page's own address, without a fragment.
    pub home: String,
    /// The step that a link opened at, which stays in the address until the timeline moves.
    pub step: Option<u32>,
    /// Whether a link gave the speed, which then stays in the address.
    names_speed: bool,
    /// From a link or the menu. It stays in the address.
    chosen_language: Option<Language>,
    /// The last choice in the menu, or else the browser's.
    pub usual_language: Language,
}

impl Visit {
    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or(self.usual_language)
    }
}

fn with(link: &str, name: Name, value: Option<impl ToString>) -> String {
    value.map_or(link.into(), |value| format!("{link}&{}={}", name.name(), value.to_string()))
}

impl Request {
    pub(in crate::app) fn clear_visit(&mut self) {
        for &name in Name::ALL.iter().filter(|name| name.descriptor().affects == Affects::Visit) {
            self.clear(name);
        }
    }
}

impl App {
    /// Says whether the address is that of the examples.
    pub(super) fn browse(&mut self, link: &str) -> bool {
        self.visit.shows_examples = link.trim_start_matches('#') == EXAMPLES;
        if self.visit.shows_examples && self.tabs.is_blank() {
            self.open_link("");
        }
        if self.visit.shows_examples {
            self.outbox.push(Effect::ScrollToTop);
        }
        self.visit.shows_examples
    }

    pub(super) fn take_visit(&mut self, request: &Request) {
        (self.visit.step, self.visit.names_speed) = (request.step, request.speed.is_some());
        self.visit.is_embedded = request.embed();
        self.preferences.speed = request.speed.map_or(self.preferences.speed, |speed| speed as u8);
        self.visit.chosen_language = request.lang.or(self.visit.chosen_language);
        self.follow_language();
    }

    pub(super) fn choose_language(&mut self, language: Language) {
        self.visit.chosen_language = Some(language);
        self.outbox.push(Effect::Remember(language));
        self.follow_language();
    }

    /// The page goes on in the last language until the file of the next has come.
    pub(super) fn follow_language(&mut self) {
        let language = self.visit.language();
        self.outbox.need(Asset::Language(language));
        if language.is_at_hand() && language != Language::spoken() {
            language.speak();
            if self.recipe().kind() == Kind::Book {
                self.rebuild();
            }
        }
    }

    pub(super) fn hear_of_language(&mut self, language: Language) {
        if !language.is_at_hand() && language == self.visit.language() {
            (self.visit.chosen_language, self.visit.usual_language) = (None, Language::spoken());
            self.feedback.report(Error::failed(Text::LanguageMissing), None);
        }
        self.follow_language();
    }

    /// Where the timeline is, in events of the trace. The finished picture is one past the last.
    fn position(&self) -> Option<u32> {
        Some(self.content.viewer()?.leader().position().try_into().unwrap_or(u32::MAX))
    }

    fn own_speed(&self) -> Option<u32> {
        (self.preferences.speed != USUAL_SPEED).then_some(self.preferences.speed.into())
    }

    /// A book's words are part of it, so its link names their language even if the browser picked that.
    fn plain_link(&self) -> String {
        let language = self.visit.language();
        let is_named = self.visit.chosen_language.is_some()
            || self.recipe().kind() == Kind::Book && language != Language::English;
        with(self.tabs.editor().link(), Name::Lang, is_named.then(|| language.name()))
    }

    /// What the address is to hold.
    pub(super) fn visited_link(&mut self) -> String {
        let has_moved = |step: &mut u32| {
            self.content.viewer().is_none_or(|viewer| {
                viewer.is_playing() || viewer.leader().position() != viewer.leader().end().min((*step).into())
            })
        };
        if !self.builder.is_busy() {
            self.visit.step.take_if(has_moved);
        }
        let link = with(&self.plain_link(), Name::Step, self.visit.step);
        let link = with(&link, Name::Speed, self.visit.names_speed.then_some(self.preferences.speed));
        with(&link, Name::Embed, self.visit.is_embedded.then_some(1))
    }

    fn link_at(&self, step: Option<u32>) -> String {
        with(&with(&self.plain_link(), Name::Step, step), Name::Speed, self.own_speed())
    }

    /// It opens at the step on show if that is paused half way, and otherwise as its link does.
    pub(super) fn embed_code(&self) -> String {
        let is_paused = self.content.viewer().is_some_and(|viewer| !viewer.is_playing() && !viewer.is_done());
        let link = with(&self.link_at(self.position().filter(|_| is_paused)), Name::Embed, Some(1));
        let address = format!("{}#{link}", self.visit.home).replace('&', "&amp;").replace('"', "%22");
        let title = description(self.recipe());
        format!(
            r#"<iframe src="{address}" width="640" height="520" title="{title}" loading="lazy"></iframe>"#
        )
    }

    pub(super) fn share(&mut self, command: Command) {
        let text = match command {
            Command::CopyEmbed => self.embed_code(),
            Command::CopyMoment => format!("{}#{}", self.visit.home, self.link_at(self.position())),
            _ => format!("{}#{}", self.visit.home, self.plain_link()),
        };
        self.outbox.push(Effect::Copy(command, text));
    }

    /// The finished result, or with `is_frame` the moment on show.
    pub(super) fn download(&mut self, format: Format, is_frame: bool) {
        let step = self.position().filter(|_| is_frame);
        let speed = self.own_speed().filter(|_| format == Format::Gif);
        let mut recipe = self.recipe().clone();
        (recipe.request.step, recipe.request.speed) = (step, speed);
        self.downloads.start(&recipe, format, &mut self.outbox, self.now);
    }
}
