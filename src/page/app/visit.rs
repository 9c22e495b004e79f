//! What a link says beside its recipe: the moment, the speed, the frame and the language. Also the listings.

use super::address;
use super::view::description;
use super::{App, Asset, Command, Effect, Share};
use crate::base::error::Error;
use crate::base::keyword::{Keyword, names};
use crate::base::words::{Language, Text};
use crate::files::export::Format;
use crate::make::recipe::{Affects, DEFAULT_SPEED, GHOST, INSIDE, Kind, Name, Request};

use crate::picture::inside::Look;

names! {
    /// What can stand in place of the picture and its settings, by its fragment.
    Listing { Examples = "examples", Work = "work" }
}

#[derive(Default)]
pub(super) struct Visit {
    pub is_embedded: bool,
    pub listing: Option<Listing>,
    /// Whether what is being built was asked for by a link, which a message must then say.
    pub came_by_link: bool,
    /// The page's own address, without a fragment.
    pub home: String,
    /// The step that a link opened at, which stays in the address until the timeline moves.
    pub step: Option<u32>,
    /// The visitor's own speed, while a link's is in force. That one then stays in the address.
    pub own_speed: Option<u8>,
    /// The look of the walls, while a game is seen from inside.
    pub inside: Option<Look>,
    /// A friend's game, as the link that challenges to a race holds it.
    pub ghost: Option<String>,
    /// From a link or the menu. It stays in the address.
    chosen_language: Option<Language>,
    /// The last choice in the menu, or else the browser's.
    pub default_language: Language,
}

impl Visit {
    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or(self.default_language)
    }
}

fn with(link: &str, name: Name, value: Option<impl ToString>) -> String {
    value.map_or(link.into(), |value| format!("{link}&{}={}", name.name(), value.to_string()))
}

impl Request {
    pub(in crate::page::app) fn clear_visit(&mut self) {
        for &name in Name::ALL.iter().filter(|name| name.descriptor().affects == Affects::Visit) {
            self.clear(name);
        }
    }
}

impl App {
    /// Says whether the address is that of a listing.
    pub(super) fn browse(&mut self, link: &str) -> bool {
        self.visit.listing = Listing::named(link.trim_start_matches('#'));
        if self.visit.listing.is_some() {
            if self.tabs.is_blank() {
                self.open_link("");
            }
            (self.feedback.problem, self.work.to_delete) = (None, None);
        }
        self.visit.listing.is_some()
    }

    pub(super) fn take_visit(&mut self, request: &Request) {
        (self.visit.step, self.visit.came_by_link) = (request.step, true);
        self.visit.is_embedded = request.embed();
        (self.visit.inside, self.visit.ghost) = (None, None);
        let own_speed = self.visit.own_speed.unwrap_or(self.preferences.speed);
        self.visit.own_speed = request.speed.and(Some(own_speed));
        self.preferences.speed = request.speed.map_or(own_speed, |speed| speed as u8);
        self.visit.chosen_language = request.lang.or(self.visit.chosen_language);
        self.follow_language();
    }

    pub(super) fn choose_language(&mut self, language: Language) {
        self.visit.chosen_language = Some(language);
        self.feedback.problem.take_if(|problem| problem.error.phrase.text == Text::LanguageMissing);
        self.outbox.push(Effect::Remember(language));
        self.follow_language();
    }

    /// The page goes on in the last language until the file of the next has come.
    pub(super) fn follow_language(&mut self) {
        let language = self.visit.language();
        self.outbox.need(Asset::Language(language));
        if language.is_at_hand() && language != self.language() {
            self.outbox.language = language;
            self.feedback.problem.take_if(|problem| problem.error.phrase.text == Text::LanguageMissing);
            if self.recipe().kind() == Kind::Book {
                self.rebuild();
            }
        }
    }

    pub(super) fn receive_language(&mut self, language: Language) {
        if !language.is_at_hand() && language == self.visit.language() {
            (self.visit.chosen_language, self.visit.default_language) = (None, self.language());
            self.feedback.report(Error::failed(Text::LanguageMissing), None);
        }
        self.follow_language();
    }

    /// Where the timeline is, in events of the trace. The finished picture is one past the last.
    fn position(&self) -> Option<u32> {
        Some(self.content.viewer()?.leader().position().try_into().unwrap_or(u32::MAX))
    }

    fn speed_to_share(&self) -> Option<u32> {
        (self.preferences.speed != DEFAULT_SPEED).then_some(self.preferences.speed.into())
    }

    /// A book's words are part of it, so its link names their language even if the browser picked that.
    pub(super) fn with_language(&self, link: &str) -> String {
        let language = self.visit.language();
        let is_named = self.visit.chosen_language.is_some()
            || self.recipe().kind() == Kind::Book && language != Language::English;
        with(link, Name::Lang, is_named.then(|| language.name()))
    }

    pub(super) fn with_look(&self, link: &str) -> String {
        self.visit.inside.map_or(link.into(), |look| format!("{link}&{INSIDE}={}", look.name()))
    }

    fn with_ghost(link: &str, ghost: Option<&String>) -> String {
        ghost.map_or(link.into(), |ghost| format!("{link}&{GHOST}={ghost}"))
    }

    fn plain_link(&self) -> String {
        self.with_language(self.tabs.editor().link())
    }

    /// What a link to the current recipe is in the address.
    pub(super) fn fragment(&self, link: &str) -> String {
        address::fragment(link, self.recipe().request(), self.tabs.current)
    }

    /// Where the manual comes back to.
    pub(super) fn way_back(&self) -> String {
        self.fragment(&self.plain_link())
    }

    /// What the address will be once the text that is being typed has applied, so that a reload need not lose that.
    pub fn typed_address(&self) -> Option<String> {
        let (choices, ..) = self.typed_choices()?;
        Some(address::fragment(
            &self.with_language(&choices.link),
            choices.recipe.request(),
            self.tabs.current,
        ))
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
        let link = with(&link, Name::Speed, self.visit.own_speed.and(Some(self.preferences.speed)));
        let link = Self::with_ghost(&self.with_look(&link), self.visit.ghost.as_ref());
        with(&link, Name::Embed, self.visit.is_embedded.then_some(1))
    }

    fn link_at(&self, step: Option<u32>) -> String {
        with(&with(&self.plain_link(), Name::Step, step), Name::Speed, self.speed_to_share())
    }

    /// It opens at the step on show if that is paused half way, and otherwise as its link does.
    pub(super) fn embed_code(&self) -> String {
        let is_paused = self.content.viewer().is_some_and(|viewer| !viewer.is_playing() && !viewer.is_done());
        let link = with(&self.link_at(if is_paused { self.position() } else { None }), Name::Embed, Some(1));
        let address = self.whole_address(&link).replace('&', "&amp;").replace('"', "%22");
        let title = self.language().say(description(self.recipe()));
        format!(
            r#"<iframe src="{address}" width="640" height="520" title="{title}" loading="lazy"></iframe>"#
        )
    }

    fn whole_address(&self, link: &str) -> String {
        format!("{}#{}", self.visit.home, self.fragment(link))
    }

    pub(super) fn fits_a_link(&self) -> bool {
        address::fits(self.tabs.editor().link())
    }

    pub(super) fn share(&mut self, what: Share) {
        if !self.fits_a_link() {
            return self.report(Error::input(Text::TooLargeForALink), Command::Share(what));
        }
        let text = match what {
            Share::Embed => self.embed_code(),
            Share::Moment => self.whole_address(&self.link_at(self.position())),
            Share::Link => self.whole_address(&self.with_look(&self.plain_link())),
            Share::Challenge => {
                let ghost =
                    self.game().filter(|game| game.can_be_raced()).map(|game| game.ghost_for_a_link());
                self.whole_address(&Self::with_ghost(&self.with_look(&self.plain_link()), ghost.as_ref()))
            }
            Share::Result => self.result_to_paste().unwrap_or_default(),
        };
        self.outbox.push(Effect::Copy(Command::Share(what), text));
    }

    /// The finished result, or with `is_frame` the moment on show.
    pub(super) fn download(&mut self, format: Format, is_frame: bool) {
        if format == Format::Project {
            return self.save_project();
        }
        let step = if is_frame { self.position() } else { None };
        let speed = if format == Format::Gif { self.speed_to_share() } else { None };
        let recipe = self
            .recipe()
            .changed(|request| (request.step, request.speed) = (step, speed))
            .expect("any recipe has its moments");
        self.downloads.start(&recipe, format, &mut self.outbox, self.now);
    }
}
