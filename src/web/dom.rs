//! Applies a view to the document, touching only what changed.

use super::document;
use crate::app::view::{Elements, Node, Property};
use rustc_hash::FxHashMap;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};

#[derive(Default)]
pub(super) struct Dom {
    /// By selector and kind of property.
    applied: FxHashMap<(String, &'static str), Property>,
    /// The field that the visitor is in the middle of typing in, which is left alone.
    pub typing: Option<Element>,
}

pub(super) fn all(selector: &str) -> impl Iterator<Item = Element> + use<> {
    let list = document().query_selector_all(selector).expect("a valid selector");
    (0..list.length()).filter_map(move |index| list.get(index)?.dyn_into().ok())
}

fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    let _ = value.map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value));
}

/// Has the start-up script show its message, which works even though this module no longer does.
pub(super) fn report_crash() {
    if let Ok(event) = web_sys::Event::new("volund-crash") {
        let _ = document().dispatch_event(&event);
    }
}

impl Dom {
    /// Has the next view set every field again, since the visitor has changed one behind our back.
    pub fn distrust_fields(&mut self) {
        self.applied.retain(|key, _| key.1 != "value");
    }

    pub fn apply(&mut self, page: Elements) {
        for (selector, property) in page.0 {
            let kind = match property {
                Property::Value(_) => "value",
                Property::Attribute(name, _) => name,
                Property::Text(_) | Property::Children(_) => "content",
                Property::States(_) | Property::Beside(_) => "place",
            };
            let key = (selector, kind);
            if self.applied.get(&key) != Some(&property) {
                all(&key.0).for_each(|element| self.set(&element, &property));
                // New options, or a new range, can change a field's value.
                if kind == "max"
                    || matches!(&property, Property::Children(nodes) if nodes.first().is_some_and(|node| node.tag == "option"))
                {
                    self.distrust_fields();
                }
                self.applied.insert(key, property);
            }
        }
    }

    fn set(&self, element: &Element, property: &Property) {
        match property {
            Property::Text(text) => element.set_text_content(Some(text)),
            Property::Attribute(name, value) => set_attribute(element, name, value.as_deref()),
            Property::Value(_) if self.typing.as_ref() == Some(element) => {}
            Property::Value(value) => set_value(element, value),
            Property::Children(nodes) => fill(element, "", nodes),
            Property::Beside(name) => place_beside(element, name.as_deref()),
            Property::States(states) => {
                for element in all("[data-when], [data-unless]") {
                    let has_any = |name| {
                        element
                            .get_attribute(name)
                            .map(|words| words.split(' ').any(|word| states.contains(&word)))
                    };
                    let is_hidden =
                        has_any("data-when") == Some(false) || has_any("data-unless") == Some(true);
                    set_attribute(&element, "hidden", is_hidden.then_some(""));
                }
            }
        }
    }
}

fn set_value(element: &Element, value: &str) {
    if let Some(select) = element.dyn_ref::<HtmlSelectElement>() {
        select.set_value(value);
        // A default is left out of the recipe, and is the first option.
        select.set_selected_index(select.selected_index().max(0));
    } else if let Some(input) = element.dyn_ref::<HtmlInputElement>() {
        match input.type_().as_str() {
            "checkbox" => input.set_checked(value == "1"),
            _ if input.value() != value => input.set_value(value),
            _ => {}
        }
    }
}

fn fill(parent: &Element, text: &str, nodes: &[Node]) {
    parent.set_text_content(Some(text));
    for node in nodes {
        let is_svg = ["svg", "path", "rect", "text"].contains(&node.tag);
        let namespace = if is_svg { "http://www.w3.org/2000/svg" } else { "http://www.w3.org/1999/xhtml" };
        let element = document().create_element_ns(Some(namespace), node.tag).expect("a valid tag");
        node.attributes.iter().for_each(|(name, value)| set_attribute(&element, name, Some(value)));
        fill(&element, &node.text, &node.children);
        let _ = parent.append_child(&element);
    }
}

/// Moves the problem under the row of the field that caused it, unfolding that, or else under the picture.
fn place_beside(problem: &Element, name: Option<&str>) {
    for field in all("[aria-invalid]") {
        ["aria-invalid", "aria-describedby"].iter().for_each(|name| set_attribute(&field, name, None));
    }
    let is_shown = |field: &Element| matches!(field.closest("[hidden]"), Ok(None));
    let field = name.and_then(|name| all(&format!("[name={name}]")).find(is_shown));
    let ancestor = |selector| field.as_ref()?.closest(selector).ok().flatten();
    if let Some(field) = &field {
        set_attribute(field, "aria-invalid", Some("true"));
        set_attribute(field, "aria-describedby", Some("problem"));
    }
    if let Some(fold) = ancestor("details") {
        set_attribute(&fold, "open", Some(""));
    }
    if let Some(neighbour) = ancestor(".row").or_else(|| all("#problem-home").next()) {
        let _ = neighbour.after_with_node_1(problem);
    }
}
