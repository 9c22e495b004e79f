//! Applies a view to the document, touching only what changed.

use super::document;
use super::translation::Translator;
use crate::app::markup::{Id, State, Target};
use crate::app::view::{Elements, Node, Property};
use crate::words::Language;
use rustc_hash::FxHashMap;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, HtmlElement, HtmlInputElement, HtmlSelectElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

/// The part of an element that a property sets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Aspect {
    Value,
    Attribute(&'static str),
    Content,
    Fields,
    States,
    Invalid,
}

pub(super) struct Dom {
    translator: Translator,
    /// By selector.
    applied: FxHashMap<(String, Aspect), Property>,
}

fn matching(selector: &str) -> impl Iterator<Item = Element> + use<> {
    let list = document().query_selector_all(selector).expect("a valid selector");
    (0..list.length()).filter_map(move |index| list.get(index)?.dyn_into().ok())
}

pub(super) fn all(target: impl Into<Target>) -> impl Iterator<Item = Element> {
    matching(&target.into().selector())
}

pub(super) fn by_id(id: Id) -> HtmlElement {
    document().get_element_by_id(id.name()).expect("the markup has every id").unchecked_into()
}

fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    let _ = value.map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value));
}

/// Scrolls no further than it must.
pub(super) fn bring_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Has the start-up script show its message, which works even though this module no longer does.
pub(super) fn report_crash() {
    if let Ok(event) = web_sys::Event::new("volund-crash") {
        let _ = document().dispatch_event(&event);
    }
}

impl Dom {
    pub fn new() -> Self {
        Self { translator: Translator::new(), applied: FxHashMap::default() }
    }

    /// Has the next view set every field again, since the visitor has changed one behind our back.
    pub fn distrust_fields(&mut self) {
        self.applied.retain(|&(_, aspect), _| aspect != Aspect::Value);
    }

    pub fn apply(&mut self, elements: Elements) {
        if self.translator.language != Language::spoken() {
            self.translator.put_into(Language::spoken());
            // That has also put back the words that a view had replaced.
            self.applied.clear();
        }
        for (target, property) in elements.0 {
            let aspect = match property {
                Property::Value(_) => Aspect::Value,
                Property::Attribute(name, _) => Aspect::Attribute(name),
                Property::Text(_) | Property::Children(_) | Property::Problem { .. } => Aspect::Content,
                Property::Fields(_) => Aspect::Fields,
                Property::States(_) => Aspect::States,
                Property::Invalid(_) => Aspect::Invalid,
            };
            let key = (target.selector(), aspect);
            if self.applied.get(&key) == Some(&property) {
                continue;
            }
            match (self.applied.get(&key), &property) {
                (Some(Property::Children(old)), Property::Children(new)) => {
                    matching(&key.0).for_each(|element| mend(&element, old, new))
                }
                _ => matching(&key.0).for_each(|element| set(&element, &property)),
            }
            match (target, aspect) {
                (_, Aspect::Fields) => self.applied.retain(|&(_, aspect), _| aspect == Aspect::Fields),
                // New options, or a new range, can change a field's value.
                (Target::Control(_), Aspect::Content | Aspect::Attribute("max")) => self.distrust_fields(),
                _ => {}
            }
            self.applied.insert(key, property);
        }
    }
}

fn set(element: &Element, property: &Property) {
    match property {
        Property::Text(text) => set_text(element, text),
        Property::Attribute(name, value) => set_attribute(element, name, value.as_deref()),
        Property::Value(value) => set_value(element, value),
        Property::Children(nodes) | Property::Fields(nodes) => fill(element, "", nodes),
        Property::Problem { text, beside } => show_problem(element, text, *beside),
        Property::Invalid(fields) => {
            matching("[aria-invalid]").for_each(|field| set_attribute(&field, "aria-invalid", None));
            fields
                .iter()
                .flat_map(|&field| all(field))
                .for_each(|field| set_attribute(&field, "aria-invalid", Some("true")));
        }
        Property::States(states) => {
            for element in matching("[data-when], [data-unless]") {
                let holds = |word: &str| State::named(word).is_some_and(|state| states.contains(&state));
                let has_any = |name| element.get_attribute(name).map(|words| words.split(' ').any(holds));
                let is_hidden = has_any("data-when") == Some(false) || has_any("data-unless") == Some(true);
                set_attribute(&element, "hidden", is_hidden.then_some(""));
            }
        }
    }
}

/// A live region is read out whenever it is set, even to the same words.
fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// A text area has all that the page uses of an input.
pub(super) fn as_input(element: &Element) -> Option<&HtmlInputElement> {
    element.matches("input, textarea").unwrap_or(false).then(|| element.unchecked_ref())
}

fn set_value(element: &Element, value: &str) {
    if let Some(select) = element.dyn_ref::<HtmlSelectElement>() {
        select.set_value(value);
    } else if let Some(input) = as_input(element) {
        match input.type_().as_str() {
            "checkbox" => input.set_checked(value == "1"),
            // Setting even the same text would move the caret.
            _ if input.value() != value => input.set_value(value),
            _ => {}
        }
    }
}

fn create(node: &Node) -> Element {
    let is_svg = ["svg", "path", "rect", "text"].contains(&node.tag);
    let namespace = if is_svg { "http://www.w3.org/2000/svg" } else { "http://www.w3.org/1999/xhtml" };
    let element = document().create_element_ns(Some(namespace), node.tag).expect("a valid tag");
    node.attributes.iter().for_each(|(name, value)| set_attribute(&element, name, Some(value)));
    fill(&element, &node.text, &node.children);
    element
}

fn fill(parent: &Element, text: &str, nodes: &[Node]) {
    parent.set_text_content(Some(text));
    nodes.iter().for_each(|node| _ = parent.append_child(&create(node)));
}

/// Keeps each child that it can, and so the pointer and the focus that are on it.
fn mend(parent: &Element, old: &[Node], new: &[Node]) {
    let children =
        Vec::from_iter(std::iter::successors(parent.first_element_child(), Element::next_element_sibling));
    for ((element, old), new) in children.iter().zip(old).zip(new).filter(|((_, old), new)| old != new) {
        if old.tag != new.tag {
            let _ = element.replace_with_with_node_1(&create(new));
            continue;
        }
        for (name, _) in old.attributes.iter().filter(|attribute| !new.attributes.contains(attribute)) {
            set_attribute(element, name, None);
        }
        for (name, value) in new.attributes.iter().filter(|attribute| !old.attributes.contains(attribute)) {
            set_attribute(element, name, Some(value));
        }
        if old.text == new.text {
            mend(element, &old.children, &new.children)
        } else {
            fill(element, &new.text, &new.children)
        }
    }
    children.iter().skip(new.len()).for_each(Element::remove);
    new.iter().skip(children.len()).for_each(|node| _ = parent.append_child(&create(node)));
}

/// Puts the problem under the row of the control that caused it, unfolding that, or else over the picture.
fn show_problem(problem: &Element, text: &str, beside: Option<Target>) {
    matching("[aria-describedby]").for_each(|control| set_attribute(&control, "aria-describedby", None));
    let is_shown = |control: &Element| matches!(control.closest("[hidden]"), Ok(None));
    let control = beside.and_then(|target| all(target).find(is_shown));
    let ancestor = |selector| control.as_ref()?.closest(selector).ok().flatten();
    if let Some(control) = &control {
        set_attribute(control, "aria-describedby", Some(Id::Problem.name()));
    }
    if let Some(fold) = ancestor("details") {
        set_attribute(&fold, "open", Some(""));
    }
    let neighbour = ancestor(".row").unwrap_or_else(|| by_id(Id::ProblemHome).into());
    if neighbour.next_element_sibling().as_ref() != Some(problem) {
        let _ = neighbour.after_with_node_1(problem);
    }
    let is_news = problem.text_content().as_deref() != Some(text);
    set_text(problem, text);
    if is_news && !text.is_empty() {
        bring_into_view(problem);
    }
}
