//! The fields of the settings, each with its label and its value.

use super::node::{Node, element, node, row};
use crate::base::keyword::Keyword;
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::{Choice, Input, Kind, Name, Recipe, Walls};
use crate::model::generate::Entry;
use crate::model::grid::Tiling;

use crate::model::solve::EndsChoice;
use crate::page::app::App;
use crate::page::app::markup::{Control, Field};
use crate::picture::draw::Theme;

/// Their fields take a whole line.
const WIDE: [Name; 11] = [
    Name::Class,
    Name::Heading,
    Name::Tables,
    Name::Algorithm,
    Name::VsAlgorithm,
    Name::Words,
    Name::Title,
    Name::Subtitle,
    Name::Author,
    Name::Copyright,
    Name::Blurb,
];

pub(super) struct Form<'a> {
    pub app: &'a App,
    pub recipe: &'a Recipe,
}

pub(super) fn flag(is_on: bool) -> String {
    u8::from(is_on).to_string()
}

pub(super) fn text_input() -> Node {
    element("input").with("type", "text").with("autocomplete", "off")
}

pub(super) fn select(choices: impl IntoIterator<Item = Choice>) -> Node {
    element("select")
        .holding(choices.into_iter().map(|choice| node("option", choice.label).with("value", choice.value)))
}

pub(super) fn checks(boxes: impl IntoIterator<Item = Node>) -> Node {
    element("div").class("row checks").around(boxes)
}

impl<'a> Form<'a> {
    pub fn of(app: &'a App) -> Self {
        Self { app, recipe: app.recipe() }
    }

    /// Names an input and gives it a value, unless the visitor has text of their own in it.
    pub fn control(&self, input: Node, control: impl Into<Control>, value: impl Into<String>) -> Node {
        let control = control.into();
        let refused =
            self.app.tabs.editor().refusals().iter().find(|refusal| Control::Field(refusal.field) == control);
        let typed = self.app.typing.text_in(control).or(refused.map(|refusal| &*refusal.text));
        let mut input = input.with("name", control.name()).with_if(refused.is_some(), "aria-invalid", "true");
        input.value = Some(typed.map_or(value.into(), Into::into));
        input
    }

    pub fn labelled(
        &self,
        label: impl Into<Value>,
        input: Node,
        control: impl Into<Control>,
        value: impl Into<String>,
    ) -> Node {
        node("label", label).holding([self.control(input, control, value)])
    }

    pub fn checkbox(&self, label: impl Into<Value>, control: impl Into<Control>, is_on: bool) -> Node {
        self.labelled(label, element("input").with("type", "checkbox"), control, flag(is_on)).class("check")
    }

    pub fn file(&self, label: impl Into<Value>, control: impl Into<Control>, accepts: &str) -> Node {
        let input = element("input").with("type", "file").with("name", control.into().name());
        node("label", label).class("file").holding([input.with_if(!accepts.is_empty(), "accept", accepts)])
    }

    /// A row of the fields of those options that the recipe has a use for.
    pub fn options(&self, names: &[Name]) -> Node {
        element("div").class("row fields").around(names.iter().map(|&name| self.option(name)))
    }

    pub fn switches(&self, names: &[Name]) -> Node {
        checks(names.iter().map(|&name| self.option(name)))
    }

    /// It is made from the option's descriptor, and left out if the recipe has no use for it.
    pub fn option(&self, name: Name) -> Node {
        let recipe = self.recipe;
        if !recipe.has_use_for(name) {
            return Node::default();
        }
        let (label, value) = (recipe.label(name), value_of(name, recipe));
        let hinted = |input: Node| match placeholder(name, recipe) {
            Some(placeholder) => input.worded("placeholder", placeholder),
            None => input,
        };
        let input = match name.input() {
            Input::Switch => return self.checkbox(label, name, value == "1"),
            Input::File => return self.file(label, name, "image/*,.txt,.csv,.tsv,text/plain"),
            Input::Choice(choices) => {
                element("select").holding(entries(name, choices, recipe).map(list_entry))
            }
            Input::Number => hinted(text_input().with("inputmode", "numeric")),
            Input::Decimal => hinted(text_input().with("inputmode", "decimal")),
            Input::Text if name == Name::Seed => {
                text_input().with("autocapitalize", "off").with("spellcheck", false)
            }
            Input::Text if name == Name::Blurb => {
                let paragraphs = hinted(element("textarea").with("rows", 4));
                return self.labelled(label, paragraphs, name, value.replace('|', "\n")).class("wide");
            }
            Input::Text => hinted(text_input()),
            Input::Lines => hinted(element("textarea").with("rows", 3).with("spellcheck", false)),
            Input::Colour => element("input").with("type", "color"),
        };
        self.labelled(label, input, name, value).with_if(WIDE.contains(&name), "class", "wide")
    }

    /// A size that the list of papers does not offer.
    pub fn own_paper(&self) -> Node {
        let paper = self.recipe.print.paper.choice();
        let is_listed = matches!(Name::Paper.input(), Input::Choice(listed) if listed.contains(&paper));
        let input = text_input().worded("placeholder", Text::PaperExamples);
        row([self.labelled(
            Text::OtherPaperSize,
            input,
            Field::OwnPaper,
            if is_listed { String::new() } else { paper.value },
        )])
    }
}

/// What an empty text field shows.
fn placeholder(name: Name, recipe: &Recipe) -> Option<Value> {
    match name.descriptor().placeholder {
        Some(placeholder) => Some(placeholder(recipe).into()),
        None => recipe.request().default_text(name).map(Value::from),
    }
}

/// The choices of an option, each with why it cannot be combined with the other settings, if it cannot.
pub(super) fn entries(
    name: Name,
    mut choices: Vec<Choice>,
    recipe: &Recipe,
) -> impl Iterator<Item = (Choice, Option<Phrase>)> {
    let own_paper = recipe.print.paper.choice();
    if name == Name::Paper && !choices.contains(&own_paper) {
        choices.push(own_paper);
    }
    if name == Name::Ends {
        choices.push(Choice::of(EndsChoice::Cells(0, 0)));
    }
    if let Some(label) = unset_choice(name, recipe) {
        choices.insert(0, Choice { value: String::new(), label: label.into() });
    }
    choices.into_iter().map(move |choice| {
        let obstacle =
            obstacle(name, &choice.value, recipe).map(|why| why.with("choice", choice.label.clone()));
        (choice, obstacle)
    })
}

fn list_entry((Choice { value, label }, obstacle): (Choice, Option<Phrase>)) -> Node {
    let is_disabled = obstacle.is_some();
    node("option", obstacle.map_or(label, Value::from)).with("value", value).with_if(
        is_disabled,
        "disabled",
        "",
    )
}

/// What a list calls having no value, where that is not the same as any one of its entries.
fn unset_choice(name: Name, recipe: &Recipe) -> Option<Text> {
    let is_varied = [Name::Algorithm, Name::Walls, Name::Story].contains(&name);
    if is_varied && recipe.kind() == Kind::Book && recipe.request().readers().is_some() {
        return Some(Text::Mixed);
    }
    if name == Name::Plan {
        return Some(Text::PlanByTheme);
    }
    if name == Name::Pack {
        return Some(Text::NoPack);
    }
    if name == Name::Audience
        && recipe.request().ages_in_force().is_some()
        && recipe.request().audience.is_none()
    {
        return Some(Text::OwnAges);
    }
    if name == Name::Audience {
        return Some(Text::NoAudience);
    }
    if name == Name::Algorithm && recipe.kind() == Kind::Book && recipe.request().has_dungeons() {
        return Some(Text::DefaultAlgorithms);
    }
    recipe.request().default_text(name).is_none().then_some(Text::Any)
}

fn obstacle(name: Name, value: &str, recipe: &Recipe) -> Option<Phrase> {
    match name {
        Name::Algorithm | Name::VsAlgorithm => {
            recipe.request().obstacle_to(<&Entry>::named(value)?).and(Some(Text::NeedsPlainRows.into()))
        }
        Name::Grid | Name::Walls if recipe.request().is_portrait() => {
            (![Tiling::Organic.name(), Walls::Lines.name()].contains(&value))
                .then(|| Text::NotInAPortrait.into())
        }
        Name::Grid if value != Tiling::Square.name() => {
            let side = recipe.sides().iter().find(|side| side.map.carving.algorithm.needs_rows)?;
            Some(Text::NotWith.with("algorithm", Value::label(side.map.carving.algorithm)))
        }
        _ => None,
    }
}

pub(super) fn value_of(name: Name, recipe: &Recipe) -> String {
    let (request, theme) = (recipe.request(), Theme::of(&recipe.style));
    match name {
        Name::Width if recipe.kind() != Kind::Book => recipe.map.width.to_string(),
        Name::Height if recipe.kind() != Kind::Book => recipe.map.height.to_string(),
        Name::Solver => request.solver_in_force().name().into(),
        Name::Ends => recipe.marks.ends.name().into(),
        Name::WallColour => theme.wall.hex(),
        Name::Background => theme.paper.hex(),
        Name::SolutionColour => theme.solution.hex(),
        Name::Transparent => flag(recipe.style.is_transparent),
        // An empty text field shows its default as a placeholder.
        _ if Field::Option(name).is_typed() || unset_choice(name, recipe).is_some() => {
            request.text(name).unwrap_or_default()
        }
        _ => request.text(name).or(request.default_text(name)).unwrap_or_default(),
    }
}
