//! What every tab has round its settings: the sentence about Volund, the tabs, and the links at the foot.

use super::form::{Form, select};
use super::node::{Node, element, hint, icon, node};
use crate::base::keyword::Keyword;
use crate::base::words::{Language, Text, Value};
use crate::make::recipe::{Choice, Recipe};
use crate::page::app::markup::PageControl;
use crate::page::app::visit::Listing;
use crate::page::app::{App, Tab, address};

pub(super) fn intro(app: &App) -> [Node; 2] {
    let count = app.work.pieces().len();
    // The link keeps its name as the count changes.
    let badge = node("b", count).with("aria-hidden", true).when(count > 0);
    [
        node("p", Text::Tagline).id("tagline"),
        listing_link(app, Listing::Work, Text::MyWork).id("my-work").holding([badge]),
    ]
}

pub(super) fn tabs(app: &App) -> [Node; 6] {
    Tab::SHOWN.map(|tab| {
        let is_current = tab == app.tabs.current.shown_as() && app.visit.listing.is_none();
        let parts = [icon(&format!("tab-{}", tab.name())), node("span", Value::label(tab))];
        let link = tab_link(app, tab, "").id(&format!("tab-{}", tab.name()));
        link.with_if(is_current, "aria-current", "page").holding(parts)
    })
}

/// It holds the tab's recipe, so that it also opens that in a new window.
pub(super) fn tab_link(app: &App, tab: Tab, label: impl Into<Value>) -> Node {
    let link = match app.tabs.editor_of(tab) {
        Some(editor) => address::fragment(&tab.marking(editor.link()), editor.recipe().request(), tab),
        None => tab.link(),
    };
    node("a", label).with("href", format!("#{link}"))
}

/// The maze on show goes on the left, unless there is a comparison of its seed to go back to.
pub(super) fn compare_link(app: &App) -> Node {
    let recipe = app.recipe();
    let is_known =
        app.tabs.editor_of(Tab::Compare).is_some_and(|editor| editor.recipe().map.seed == recipe.map.seed);
    match Recipe::resolve(Tab::Compare.receiving(recipe)) {
        Ok(pair) if !is_known => node("a", Text::CompareTwo)
            .with("href", format!("#{}", address::fragment(&pair.link(), pair.request(), Tab::Compare))),
        _ => tab_link(app, Tab::Compare, Text::CompareTwo),
    }
}

fn listing_link(app: &App, listing: Listing, label: Text) -> Node {
    let link = node("a", label).with("href", format!("#{}", listing.name()));
    link.with_if(app.visit.listing == Some(listing), "aria-current", "page")
}

/// The fragment tells the manual where to come back to, and no server sees it.
pub(super) fn manual_link(app: &App, page: &str, label: Text) -> Node {
    let link = node("a", label).with("href", format!("manual/{page}.html#from={}", app.way_back()));
    // A picture under review would not outlast the visit.
    link.with_if(app.review.is_some(), "target", "_blank")
}

pub(super) fn footer(form: &Form) -> [Node; 2] {
    let app = form.app;
    let choice =
        |&language: &Language| Choice { value: language.name().into(), label: Value::label(language) };
    let mut languages = select(Language::ALL.iter().map(choice)).worded("aria-label", Text::LanguageMenu);
    for (option, language) in languages.children.iter_mut().zip(Language::ALL) {
        option.attributes.push(("lang", language.name().into()));
    }
    let links = [
        listing_link(app, Listing::Examples, Text::Examples),
        manual_link(app, app.tabs.current.shown_as().name(), Text::Manual),
        form.control(languages, PageControl::Language, app.visit.language().name()),
    ];
    [
        element("nav").id("more").worded("aria-label", Text::HelpAndLanguage).holding(links),
        hint(Text::ItIsYours).id("yours"),
    ]
}
