//! An element as plain data. The view hides one by leaving it out.

use crate::base::words::Value;
use crate::page::app::Command;
use crate::page::app::markup::Region;

/// It is handed on by value at every step of its making, so its parts are kept apart from it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Node(Box<Parts>);

/// Text is only ever set as text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Parts {
    /// Empty for a node that is left out.
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, Value)>,
    /// It comes before the children.
    pub text: Option<Value>,
    pub children: Vec<Node>,
    /// Of a field. A checkbox is ticked by `1`.
    pub value: Option<String>,
}

impl std::ops::Deref for Node {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl std::ops::DerefMut for Node {
    fn deref_mut(&mut self) -> &mut Parts {
        &mut self.0
    }
}

pub(super) fn element(tag: &'static str) -> Node {
    Node(Box::new(Parts { tag, ..Parts::default() }))
}

pub(super) fn node(tag: &'static str, text: impl Into<Value>) -> Node {
    element(tag).saying(Some(text.into()))
}

pub(super) fn hint(text: impl Into<Value>) -> Node {
    node("p", text).class("hint")
}

/// Controls side by side.
pub(super) fn row(controls: impl IntoIterator<Item = Node>) -> Node {
    element("div").class("row").around(controls)
}

pub(super) fn button(command: Command, label: impl Into<Value>) -> Node {
    node("button", label).with("data-do", command.name())
}

/// index.html has a symbol for each.
pub(super) fn icon(name: &str) -> Node {
    element("svg").with("aria-hidden", true).holding([element("use").with("href", format!("#icon-{name}"))])
}

pub(super) fn icon_button(command: Command, name: &str, label: impl Into<Value>) -> Node {
    button(command, "").class("icon").worded("aria-label", label).holding([icon(name)])
}

/// The place of a region that has its own view.
pub(super) fn slot(tag: &'static str, region: Region) -> Node {
    element(tag).id(region.name())
}

impl Node {
    pub(super) fn saying(mut self, text: Option<Value>) -> Self {
        self.text = text;
        self
    }

    pub(super) fn with(self, attribute: &'static str, value: impl ToString) -> Self {
        self.worded(attribute, value.to_string())
    }

    /// The same for an attribute that people read or hear.
    pub(super) fn worded(mut self, attribute: &'static str, words: impl Into<Value>) -> Self {
        self.attributes.retain(|(other, _)| *other != attribute);
        self.attributes.push((attribute, words.into()));
        self
    }

    pub(super) fn with_if(self, is_set: bool, attribute: &'static str, value: &str) -> Self {
        if is_set { self.with(attribute, value) } else { self }
    }

    pub(super) fn id(self, id: &str) -> Self {
        self.with("id", id)
    }

    pub(super) fn class(self, class: &str) -> Self {
        self.with("class", class)
    }

    pub(super) fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        for child in children {
            self.hold(child);
        }
        self
    }

    /// One copy of it serves every kind of list, which keeps the page's module small.
    #[inline(never)]
    fn hold(&mut self, child: Self) {
        if !child.tag.is_empty() {
            self.children.push(child);
        }
    }

    /// The same for a node that is left out if it would hold nothing.
    pub(super) fn around(self, children: impl IntoIterator<Item = Self>) -> Self {
        let node = self.holding(children);
        if node.children.is_empty() { Self::default() } else { node }
    }

    pub(super) fn when(self, is_shown: bool) -> Self {
        if is_shown { self } else { Self::default() }
    }

    /// A selector that tells it from every other element, if it has one.
    pub fn selector(&self) -> Option<String> {
        self.attributes.iter().find_map(|attribute| match attribute {
            ("id", Value::Verbatim(id)) => Some(format!("#{id}")),
            (name @ ("name" | "data-do"), Value::Verbatim(value)) => Some(format!("[{name}={value}]")),
            ("data-room", Value::Verbatim(room)) => Some(format!("[data-room=\"{room}\"]")),
            _ => None,
        })
    }

    /// Itself and all that it holds.
    pub fn descendants(&self) -> Box<dyn Iterator<Item = &Self> + '_> {
        Box::new(std::iter::once(self).chain(self.children.iter().flat_map(Self::descendants)))
    }
}
