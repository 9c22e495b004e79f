//! What the page should show, as plain data. The browser's layer makes the document agree with it.
//!
//! Each tab's settings are listed in the file of its name, from the parts in `form`, `pictures`, `folds` and `files`.

mod book;
mod book_pages;
mod compare;
mod dungeon;
mod figures;
mod files;
mod folds;
mod form;
mod gallery;
mod game;
mod game_report;
mod header;
mod legend;
mod lesson;
mod machine;
mod map_editor;
mod node;
mod notes;
mod pictures;
mod play;
mod print;
mod problem;
mod review;
mod solve;
mod stage;
mod story;
mod swatch;
mod table;
mod watch;
mod work;

pub(super) use game::{stars_as_text, title};
pub(super) use game_report::time;
pub(crate) use node::Node;
pub(super) use story::{description, spoken};

use super::markup::{Id, Region, Target};
use super::visit::Listing;
use super::{App, Tab};
use crate::base::keyword::Keyword;
use crate::base::words::{Text, Value};

use form::Form;

#[derive(Default)]
pub(crate) struct View {
    /// The children of each, in the order that they are to be applied.
    pub regions: Vec<(Region, Vec<Node>)>,
    /// Of the elements that index.html has.
    pub attributes: Vec<(Target, &'static str, Option<Value>)>,
}

impl View {
    fn fill(&mut self, region: Region, children: impl IntoIterator<Item = Node>) {
        self.regions.push((region, std::mem::take(&mut Node::default().holding(children).children)));
    }

    fn set(&mut self, target: impl Into<Target>, name: &'static str, value: Option<impl Into<Value>>) {
        self.attributes.push((target.into(), name, value.map(Into::into)));
    }

    /// An attribute that is there or not.
    fn flag(&mut self, target: impl Into<Target>, name: &'static str, is_set: bool) {
        self.set(target, name, is_set.then_some(""));
    }
}

/// How much of the view to make. Each includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Extent {
    /// The words that must agree with the picture in every frame.
    Story,
    /// All that changes with time alone.
    Progress,
    Everything,
}

pub(crate) fn of(app: &App, extent: Extent) -> View {
    let mut view = View::default();
    if extent >= Extent::Everything {
        show_settings(app, &mut view);
    }
    if extent >= Extent::Progress {
        stage::show(app, &mut view);
        figures::show(app, &mut view);
        if app.preferences.shows_machine
            && let Some(viewer) = app.content.viewer()
        {
            machine::show(viewer, &mut view);
        }
    }
    story::show(app, &mut view);
    view
}

fn show_settings(app: &App, view: &mut View) {
    let (recipe, form) = (app.recipe(), Form::of(app));
    view.fill(Region::Intro, header::intro(app));
    view.fill(Region::Tabs, header::tabs(app));
    let tab = app.tabs.current;
    let mut panel = match tab {
        Tab::Watch => watch::panel(&form),
        Tab::Compare => compare::panel(&form),
        Tab::Play => play::panel(&form),
        Tab::Print => print::panel(&form),
        Tab::Solve => solve::panel(&form),
        Tab::Book => book::panel(&form),
        Tab::Dungeon => dungeon::panel(&form),
    };
    panel.insert(0, book_pages::put_back(app));
    panel.push(gallery::of_tab(tab));
    panel.extend(header::footer(&form));
    let mut listing = match app.visit.listing {
        Some(Listing::Examples) => gallery::listing(app),
        Some(Listing::Work) => work::listing(&form),
        None => Vec::new(),
    };
    let banner = if listing.is_empty() {
        problem::show(app, &mut panel)
    } else {
        // A listing hides the picture, and the banner with it.
        let mut banner = problem::show(app, &mut listing);
        listing.splice(2..2, banner.drain(..).take(1));
        banner
    };
    view.fill(Region::Panel, panel);
    view.fill(Region::Banner, banner);
    view.fill(Region::Gallery, listing);
    view.set(Target::Body, "data-tab", Some(tab.name()));
    view.flag(Target::Root, "data-embed", app.visit.is_embedded);
    view.set(Target::Body, "data-kind", Some(recipe.kind().name()));
    view.flag(Target::Body, "data-adventure", recipe.map.adventure().is_some());
    view.flag(
        Target::Body,
        "data-drawing",
        app.content.viewer().is_some_and(|viewer| viewer.map_editor().is_some()),
    );
    view.flag(Target::Body, "data-listing", app.visit.listing.is_some());
    view.flag(Target::Body, "data-paper", app.shows_paper());
    view.flag(Target::Body, "data-all-pages", app.paging.shows_all && app.preview().is_some());
    view.flag(Target::Body, "data-review", app.shown_review().is_some());
    view.set(Region::Tabs, "aria-label", Some(Text::Modes));
    view.set(Id::Stage, "aria-label", Some(Text::PictureAndPlayback));
    view.set(Region::Panel, "aria-label", Some(Text::Settings));
    view.set(
        Region::Gallery,
        "aria-label",
        Some(if app.visit.listing == Some(Listing::Work) { Text::MyWork } else { Text::Examples }),
    );
    let size = app.content.viewer().map(|viewer| viewer.world().board().lattice().size());
    let is_wide = if app.shows_sheet() {
        app.sheet.is_wide
    } else {
        size.is_some_and(|size| size.width > 1.2 * size.height)
    };
    view.flag(Id::Sheet, "data-wide", is_wide);
}
