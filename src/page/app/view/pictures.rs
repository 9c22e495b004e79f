//! Choices that are made by picture. The build draws the thumbnails that www/thumbnails.txt lists.

use super::form::{Form, entries, flag, value_of};
use super::node::{Node, element, node};
use crate::base::colour::Colour;
use crate::base::keyword::Keyword;
use crate::base::words::Value;
use crate::make::recipe::{Choice, Input, Name};
use crate::model::shape::library::Source;
use crate::model::shape::{Motif, Story};
use crate::page::app::markup::{Control, Field};

pub(super) fn thumbnail(name: &str) -> Node {
    element("img").with("src", format!("thumbnails/{name}.png")).with("alt", "").with("loading", "lazy")
}

/// `class` says how they are laid out.
pub(super) fn set_of(legend: impl Into<Value>, class: &str, tiles: impl IntoIterator<Item = Node>) -> Node {
    element("fieldset")
        .class("row")
        .holding([node("legend", legend), element("div").class(class).holding(tiles)])
}

/// A drawing on its own colour. Its font is fetched only when one is first shown.
fn drawing(picture: Node, tint: Colour) -> Node {
    let ground = element("rect").with("width", 1).with("height", 1).with("fill", tint.hex());
    let ground =
        element("svg").with("viewBox", "0 0 1 1").with("preserveAspectRatio", "none").holding([ground]);
    element("span").class("drawing").with("aria-hidden", true).holding([ground, picture])
}

fn glyphs(emoji: impl IntoIterator<Item = char>) -> Node {
    node("span", String::from_iter(emoji.into_iter().flat_map(|emoji| [emoji, '\u{fe0e}'])))
}

impl Form<'_> {
    /// One of a set, of which `chosen` is in force.
    pub fn tile(
        &self,
        field: impl Into<Control>,
        Choice { value, label }: Choice,
        chosen: &str,
        picture: Node,
    ) -> Node {
        let input = self.control(element("input").with("type", "radio").with("value", value), field, chosen);
        element("label").holding([input, picture, node("span", label)])
    }

    fn tiles(&self, name: Name, class: &str, picture: impl Fn(&str) -> Node) -> Node {
        let (Input::Choice(choices), true) = (name.input(), self.recipe.has_use_for(name)) else {
            return Node::default();
        };
        let chosen = value_of(name, self.recipe);
        let tiles = entries(name, choices, self.recipe).map(|(choice, obstacle)| {
            let (picture, title) =
                (picture(&choice.value), obstacle.clone().map_or(choice.label.clone(), Value::from));
            let mut tile = self.tile(Field::Option(name), choice, &chosen, picture).worded("title", title);
            tile.children[0].attributes.extend(obstacle.map(|_| ("disabled", "".into())));
            tile
        });
        set_of(self.recipe.label(name), class, tiles)
    }

    /// By their words alone.
    pub fn chips(&self, name: Name) -> Node {
        self.tiles(name, "tiles chips", |_| Node::default())
    }

    pub fn thumbnails(&self, name: Name) -> Node {
        self.tiles(name, "tiles", |value| {
            thumbnail(&format!("{}-{value}", name.name())).when(!value.is_empty())
        })
    }

    pub fn stories(&self) -> Node {
        self.tiles(Name::Story, "tiles strip stories", |value| {
            match Story::named(value).and_then(Story::cast) {
                Some([(hero, tint), (goal, _)]) => drawing(glyphs([hero, goal]), tint),
                None => Node::default(),
            }
        })
    }

    /// A second press takes one away again, and a book may have many.
    pub fn shapes(&self, legend: impl Into<Value>) -> Node {
        let tile = |motif: &'static Motif| {
            let picture = match motif.source {
                Source::Emoji(emoji) => glyphs([emoji]),
                Source::Outline(outline) => {
                    let corners = outline()
                        .edges()
                        .into_iter()
                        .map(|(at, _)| format!("{} {}", at.x as i32, at.y as i32));
                    let path = element("path").with("d", format!("M{}z", Vec::from_iter(corners).join(" ")));
                    element("svg").class("outline").with("viewBox", "-110 -110 220 220").holding([path])
                }
            };
            let is_chosen =
                self.recipe.request().shape.as_ref().is_some_and(|chosen| chosen.contains(&motif));
            let input = element("input").with("type", "checkbox").worded("aria-label", Value::label(motif));
            let parts =
                [self.control(input, Field::Motif(motif), flag(is_chosen)), drawing(picture, motif.tint)];
            element("label").worded("title", Value::label(motif)).holding(parts)
        };
        let shapes = set_of(legend, "tiles strip", <&Motif>::ALL.iter().copied().map(tile)).id("shapes");
        shapes.when(self.recipe.has_use_for(Name::Shape))
    }
}
