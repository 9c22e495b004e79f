//! Puts the fixed words of index.html into a language.

use super::document;
use crate::keyword::Keyword;
use crate::words::{Language, Part};
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};

const WORDED_ATTRIBUTES: [&str; 3] = ["aria-label", "placeholder", "title"];

/// A text node, or an attribute of an element.
struct Wording {
    node: Node,
    attribute: Option<&'static str>,
    english: String,
}

pub(super) struct Translator {
    wordings: Vec<Wording>,
    pub language: Language,
}

impl Translator {
    /// Must see the document before any view is applied.
    pub fn new() -> Self {
        let mut translator = Self { wordings: Vec::new(), language: Language::English };
        translator.gather(document().into());
        translator
    }

    fn gather(&mut self, node: Node) {
        std::iter::successors(node.first_child(), Node::next_sibling).for_each(|child| self.gather(child));
        match node.node_type() {
            Node::TEXT_NODE => {
                let english = node.node_value().filter(|text| !text.trim().is_empty());
                self.wordings.extend(english.map(|english| Wording { node, attribute: None, english }));
            }
            Node::ELEMENT_NODE => {
                for name in WORDED_ATTRIBUTES {
                    let english = node.unchecked_ref::<Element>().get_attribute(name);
                    self.wordings.extend(english.map(|english| Wording {
                        node: node.clone(),
                        attribute: Some(name),
                        english,
                    }));
                }
            }
            _ => {}
        }
    }

    pub fn put_into(&mut self, language: Language) {
        self.language = language;
        for Wording { node, attribute, english } in &self.wordings {
            let words = english.replacen(english.trim(), language.translate(Part::Page, english.trim()), 1);
            match attribute {
                Some(name) => _ = node.unchecked_ref::<Element>().set_attribute(name, &words),
                None => node.set_node_value(Some(&words)),
            }
        }
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("lang", language.name());
        }
    }
}
