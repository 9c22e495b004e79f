//! Makes the document agree with a view, and keeps every element that it can, with the focus and the pointer on it.

use super::document;
use crate::base::keyword::Keyword;
use crate::base::words::{Language, Text, Value};
use crate::page::app::markup::{Id, Region, Target};
use crate::page::app::view::{Node, View};
use rustc_hash::FxHashMap;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, HtmlElement, HtmlInputElement, HtmlSelectElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

/// What was last applied, so that what has not changed costs no call to the browser.
#[derive(Default)]
pub(super) struct Dom {
    language: Language,
    /// With its element, since the region round it may have replaced that.
    regions: [Option<(Element, Vec<Node>)>; Region::ALL.len()],
    attributes: FxHashMap<(String, &'static str), Option<Value>>,
    problem: Option<String>,
}

pub(super) fn find(target: impl Into<Target>) -> Option<Element> {
    document().query_selector(&target.into().selector()).expect("a valid selector")
}

pub(super) fn by_id(id: Id) -> HtmlElement {
    find(id).expect("index.html has it").unchecked_into()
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

/// A text area has all that the page uses of an input.
pub(super) fn as_input(element: &Element) -> Option<&HtmlInputElement> {
    element.matches("input, textarea").unwrap_or(false).then(|| element.unchecked_ref())
}

impl Dom {
    /// Has the next view set every field again, since the visitor has changed one behind our back.
    pub fn distrust_fields(&mut self) {
        self.regions = Default::default();
    }

    pub fn apply(&mut self, view: View, language: Language) {
        if self.language != language {
            *self = Self { language, ..Self::default() };
            document().set_title(&language.say(Text::SiteTitle));
            find(Target::Root).inspect(|root| set_attribute(root, "lang", Some(language.name())));
        }
        for (region, nodes) in view.regions {
            let Some(element) = find(region) else { continue };
            let next = Some((element, nodes));
            if let Some((element, nodes)) = &next
                && self.regions[region as usize] != next
            {
                self.mend_children(element, nodes);
                if matches!(region, Region::Panel | Region::Banner | Region::Gallery) {
                    self.reveal_problem();
                }
                self.regions[region as usize] = next;
            }
        }
        for (target, name, value) in view.attributes {
            if self.attributes.insert((target.selector(), name), value.clone()).as_ref() != Some(&value) {
                let value = value.map(|value| language.say(value));
                find(target).inspect(|element| set_attribute(element, name, value.as_deref()));
            }
        }
    }

    /// A new problem is brought into view, out of its fold.
    fn reveal_problem(&mut self) {
        let Some(problem) = find(Id::Problem) else { return };
        let text = problem.text_content();
        if text != self.problem && text.as_deref() != Some("") {
            problem.closest("details").ok().flatten().inspect(|fold| set_attribute(fold, "open", Some("")));
            bring_into_view(&problem);
            // If both cannot be seen, the field matters more.
            document().query_selector("[aria-describedby=problem]").ok().flatten().inspect(bring_into_view);
        }
        self.problem = text;
    }

    fn mend_children(&self, parent: &Element, nodes: &[Node]) {
        let mut spare = Vec::from_iter(std::iter::successors(
            parent.first_element_child(),
            Element::next_element_sibling,
        ));
        let mut claim = |node: &Node, suits: &dyn Fn(&Element) -> bool| {
            let index =
                spare.iter().position(|element| element.local_name() == node.tag && suits(element))?;
            Some(spare.remove(index))
        };
        // Those that can be told apart choose first, and the others take what is left.
        let keys = Vec::from_iter(nodes.iter().map(Key::of));
        let mut kept = Vec::from_iter(
            nodes
                .iter()
                .zip(&keys)
                .map(|(node, key)| key.as_ref().and_then(|key| claim(node, &|element| key.fits(element)))),
        );
        for ((node, key), kept) in nodes.iter().zip(&keys).zip(&mut kept) {
            if key.is_none() {
                *kept = claim(node, &|element| !element.has_attribute("id"));
            }
        }
        spare.iter().for_each(Element::remove);
        let mut next = parent.first_element_child();
        for (node, kept) in nodes.iter().zip(kept) {
            let element = kept.unwrap_or_else(|| create(node));
            self.mend(&element, node);
            if next.as_ref() == Some(&element) {
                next = element.next_element_sibling();
            } else {
                let _ = parent.insert_before(&element, next.as_deref());
            }
        }
    }

    fn mend(&self, element: &Element, node: &Node) {
        // Whether a fold is open is for the visitor to say.
        let is_ours = |name: &str| name != "open";
        for name in element.get_attribute_names().into_iter().filter_map(|name| name.as_string()) {
            if is_ours(&name) && node.attributes.iter().all(|(own, _)| *own != name) {
                set_attribute(element, &name, None);
            }
        }
        for (name, value) in node.attributes.iter().filter(|(name, _)| is_ours(name)) {
            set_attribute(element, name, Some(&self.language.say(value.clone())));
        }
        if Region::named(&element.id()).is_some() {
            return;
        }
        set_text(element, &node.text.clone().map(|text| self.language.say(text)).unwrap_or_default());
        self.mend_children(element, &node.children);
        if let Some(value) = &node.value {
            set_value(element, value);
        }
    }
}

/// The selector by which a node's element is known: its own, or that of some of what it holds.
enum Key {
    Own(String),
    Holds(String),
}

impl Key {
    fn of(node: &Node) -> Option<Self> {
        let held = || {
            let selectors = Vec::from_iter(node.descendants().filter_map(Node::selector).take(4));
            (!selectors.is_empty()).then(|| Self::Holds(selectors.join(",")))
        };
        node.selector().map(Self::Own).or_else(held)
    }

    fn fits(&self, element: &Element) -> bool {
        match self {
            Self::Own(selector) => element.matches(selector) == Ok(true),
            Self::Holds(selector) => matches!(element.query_selector(selector), Ok(Some(_))),
        }
    }
}

fn create(node: &Node) -> Element {
    let is_svg = ["svg", "path", "rect", "text", "use"].contains(&node.tag);
    let namespace = if is_svg { "http://www.w3.org/2000/svg" } else { "http://www.w3.org/1999/xhtml" };
    let element = document().create_element_ns(Some(namespace), node.tag).expect("a valid tag");
    if node.attributes.iter().any(|(name, _)| *name == "open") {
        set_attribute(&element, "open", Some(""));
    }
    element
}

fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        let _ =
            value.map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value));
    }
}

/// A live region is read out whenever it is set, even to the same words.
fn set_text(element: &Element, text: &str) {
    match element.first_child().filter(|child| child.node_type() == web_sys::Node::TEXT_NODE) {
        Some(words) if text.is_empty() => _ = element.remove_child(&words),
        Some(words) if words.node_value().as_deref() != Some(text) => words.set_node_value(Some(text)),
        None if !text.is_empty() => _ = element.prepend_with_str_1(text),
        Some(_) | None => {}
    }
}

fn set_value(element: &Element, value: &str) {
    if let Some(select) = element.dyn_ref::<HtmlSelectElement>() {
        select.set_value(value);
    } else if let Some(input) = as_input(element) {
        match input.type_().as_str() {
            "checkbox" => input.set_checked(value == "1"),
            "radio" => input.set_checked(input.value() == value),
            // Setting even the same text would move the caret.
            _ if input.value() != value => input.set_value(value),
            _ => {}
        }
    }
}
