//! What the page's elements should show, as plain data. The browser layer applies whatever has changed.

mod controls;
mod figures;
mod story;

use super::App;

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
    /// The words that `data-when` and `data-unless` test, to show or hide their elements.
    States(Vec<&'static str>),
    /// Moves the element beside the field with this name, or home if there is none.
    Beside(Option<String>),
}

/// Properties, each for the elements that a CSS selector picks.
#[derive(Default)]
pub(crate) struct Elements(pub Vec<(String, Property)>);

impl Elements {
    fn put(&mut self, selector: &str, property: Property) {
        self.0.push((selector.into(), property));
    }

    fn text(&mut self, selector: &str, text: impl ToString) {
        self.put(selector, Property::Text(text.to_string()));
    }

    fn attribute(&mut self, selector: &str, name: &'static str, value: Option<impl ToString>) {
        self.put(selector, Property::Attribute(name, value.map(|value| value.to_string())));
    }

    fn children(&mut self, selector: &str, children: impl IntoIterator<Item = Node>) {
        self.put(selector, Property::Children(children.into_iter().collect()));
    }
}

impl App {
    pub fn view(&self) -> Elements {
        let mut page = Elements::default();
        self.view_controls(&mut page);
        self.view_story(&mut page);
        self.view_figures(&mut page);
        page
    }
}
