//! What the page's elements should show, as plain data. The browser layer applies whatever has changed.

mod controls;
mod figures;
mod form;
mod game;
mod legend;
mod lesson;
mod machine;
mod notes;
mod story;
mod swatch;

pub(super) use story::{caption, description};

use super::App;
use super::markup::{State, Target};

/// An element to create. Text is only ever set as text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Node {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub text: String,
    pub children: Vec<Node>,
}

fn node(tag: &'static str, text: impl ToString) -> Node {
    Node { tag, text: text.to_string(), ..Node::default() }
}

impl Node {
    fn with(mut self, attribute: &'static str, value: impl ToString) -> Self {
        self.attributes.push((attribute, value.to_string()));
        self
    }

    fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Property {
    Text(String),
    /// A field's value. A checkbox is ticked by `1`.
    Value(String),
    Attribute(&'static str, Option<String>),
    Children(Vec<Node>),
    /// Children that are fields, and so need all their own properties again.
    Fields(Vec<Node>),
    /// Shows and hides elements by their `data-when` and `data-unless`.
    States(Vec<State>),
    /// Sets the text, moves the element beside a control or else over the picture, and brings it into view.
    Problem {
        text: String,
        beside: Option<Target>,
    },
    /// Marks these fields as holding a refused value, and no others.
    Invalid(Vec<Target>),
}

/// Properties, in the order that they are to be applied.
#[derive(Default)]
pub(crate) struct Elements(pub Vec<(Target, Property)>);

impl Elements {
    fn put(&mut self, target: impl Into<Target>, property: Property) {
        self.0.push((target.into(), property));
    }

    fn text(&mut self, target: impl Into<Target>, text: impl ToString) {
        self.put(target, Property::Text(text.to_string()));
    }

    fn attribute(&mut self, target: impl Into<Target>, name: &'static str, value: Option<impl ToString>) {
        self.put(target, Property::Attribute(name, value.map(|value| value.to_string())));
    }

    /// An attribute such as `hidden`, which is there or not.
    fn flag(&mut self, target: impl Into<Target>, name: &'static str, is_set: bool) {
        self.attribute(target, name, is_set.then_some(""));
    }

    fn children(&mut self, target: impl Into<Target>, children: impl IntoIterator<Item = Node>) {
        self.put(target, Property::Children(children.into_iter().collect()));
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

pub(crate) fn of(app: &App, extent: Extent) -> Elements {
    let mut elements = Elements::default();
    story::show(app, &mut elements);
    if extent >= Extent::Progress {
        controls::show_progress(app, &mut elements);
        figures::show(app, &mut elements);
        if let Some(viewer) = app.content.viewer().filter(|_| app.preferences.shows_machine) {
            machine::show(viewer, &mut elements);
        }
    }
    if extent >= Extent::Everything {
        form::show(app, &mut elements);
        controls::show_settings(app, &mut elements);
        game::show_saves(app, &mut elements);
    }
    elements
}
