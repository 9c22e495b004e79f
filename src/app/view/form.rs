//! The fields: those that are made from the options' descriptors, every field's value, and what they are called.

use super::{Elements, Node, Property, node, notes};
use crate::app::markup::{Control, Extra, Id, Target};
use crate::app::viewer::Mode;
use crate::app::{App, Content, Viewer};
use crate::draw::Theme;
use crate::generate::Entry;
use crate::grid::Tiling;
use crate::keyword::Keyword;
use crate::recipe::{Affects, Choice, Ground, Input, Kind, Name, Recipe, Row};
use crate::shape::Motif;
use crate::shape::library::Source;
use crate::solve::EndsChoice;
use crate::words::{Phrase, Setting, Text, Value, label};

/// A message in the page's words. `beside` is the control that it stands by.
pub(super) fn say(phrase: &Phrase, recipe: &Recipe, beside: Option<Target>) -> String {
    let is_cells = |setting| setting == Setting::from(Name::Ends) && beside == Some(Extra::EndCells.into());
    phrase.labelled(&|setting| {
        if is_cells(setting) { Text::CellNumbers.to_string() } else { recipe.label_in_message(setting) }
    })
}

pub(super) fn show(app: &App, elements: &mut Elements) {
    let recipe = app.recipe();
    for &row in Row::ALL {
        let mut names: Vec<_> =
            options_of(recipe).filter(|&name| row_of(name, recipe) == Some(row)).collect();
        names.sort_by_key(|name| (!name.descriptor().is_wide, !matches!(name.input(), Input::Choice(_))));
        elements.put(
            Target::Row(row),
            Property::Fields(names.into_iter().map(|name| field(name, recipe)).collect()),
        );
    }
    elements.put(Id::BookGrids, Property::Fields(Ground::all().map(grid_box).collect()));
    elements.put(Id::Shapes, Property::Fields(<&Motif>::ALL.iter().map(|motif| thumbnail(motif)).collect()));
    notes::show_fields(app, elements);
    elements.text(Id::HeightLabel, recipe.label(Name::Height));

    for name in options_of(recipe) {
        let (descriptor, is_generated) = (name.descriptor(), row_of(name, recipe).is_some());
        if is_generated {
            elements.flag(Target::Field(name), "hidden", !(descriptor.matters)(recipe));
        }
        match name.input() {
            Input::Choice(choices) if is_generated => elements.children(name, options(name, choices, recipe)),
            Input::Number | Input::Decimal | Input::Text | Input::Lines if is_generated => {
                let placeholder = descriptor.placeholder.map(|placeholder| placeholder(recipe).to_string());
                elements.attribute(name, "placeholder", placeholder.or(recipe.request.default_text(name)));
            }
            _ => {}
        }
    }
    let option_values = options_of(recipe)
        .filter(|&name| name.input() != Input::File && ![Name::Shape, Name::Hook].contains(&name))
        .map(|name| (Control::Option(name), value_of(name, recipe)));
    for (control, value) in option_values.chain(other_values(app)).chain(notes::show(app, elements)) {
        let refused = app.tabs.editor().refusals().iter().find(|refusal| refusal.control == control);
        let typed = app.typing.text_in(control).or(refused.map(|refusal| &*refusal.text));
        elements.put(control, Property::Value(typed.map_or(value, Into::into)));
    }
}

fn options_of(recipe: &Recipe) -> impl Iterator<Item = Name> {
    Name::ALL
        .iter()
        .copied()
        .filter(|name| name.is_for(recipe.kind()) && name.descriptor().affects != Affects::Visit)
}

fn row_of(name: Name, recipe: &Recipe) -> Option<Row> {
    name.descriptor().field(recipe.kind()).row
}

/// It depends on the kind of recipe alone, so that no edit replaces the field that it was made in.
fn field(name: Name, recipe: &Recipe) -> Node {
    let text_field = || node("input", "").with("type", "text").with("autocomplete", "off");
    let (class, control) = match name.input() {
        Input::Choice(_) => ("", node("select", "")),
        Input::Number => ("", text_field().with("inputmode", "numeric")),
        Input::Decimal => ("", text_field().with("inputmode", "decimal")),
        Input::Text => ("", text_field()),
        Input::Lines => ("", node("textarea", "").with("rows", 3).with("spellcheck", false)),
        Input::Colour => ("", node("input", "").with("type", "color")),
        Input::Switch => ("check", node("input", "").with("type", "checkbox")),
        Input::File => ("file", node("input", "").with("type", "file")),
    };
    let class = if name.descriptor().is_wide { "wide" } else { class };
    let field =
        node("label", label(name.descriptor().field(recipe.kind()).label)).with("data-field", name.name());
    field.with("class", class).holding([control.with("name", name.name())])
}

fn grid_box(ground: Ground) -> Node {
    let words = match ground {
        Ground::Dungeon => Text::Dungeons.to_string(),
        Ground::Maze(Tiling::Circle) => Text::Circles.to_string(),
        Ground::Maze(tiling) => label(tiling.label()).into(),
    };
    let input = node("input", "").with("type", "checkbox").with("name", Control::BookGrid(ground).name());
    node("label", words).with("class", "check").holding([input])
}

/// A drawing is shown by its font, which the browser fetches only once the fold is opened.
fn thumbnail(motif: &'static Motif) -> Node {
    let picture = match motif.source {
        Source::Emoji(emoji) => node("span", format!("{emoji}\u{fe0e}")),
        Source::Outline(outline) => {
            let corners =
                outline().edges().into_iter().map(|(at, _)| format!("{} {}", at.x as i32, at.y as i32));
            let path = node("path", "").with("d", format!("M{}z", Vec::from_iter(corners).join(" ")));
            node("svg", "").with("viewBox", "-110 -110 220 220").holding([path])
        }
    };
    let input = node("input", "").with("type", "checkbox").with("name", Control::Motif(motif).name());
    node("label", "")
        .with("title", label(motif.label()))
        .holding([input.with("aria-label", label(motif.label())), picture.with("aria-hidden", true)])
}

/// A list's entries. One that cannot be combined with the other settings is disabled, and says why.
fn options(name: Name, mut choices: Vec<Choice>, recipe: &Recipe) -> Vec<Node> {
    let own_paper = recipe.style.paper.choice();
    if name == Name::Paper && !choices.contains(&own_paper) {
        choices.push(own_paper);
    }
    if let Some(label) = unset_choice(name, recipe) {
        choices.insert(0, Choice { value: String::new(), label: label.to_string() });
    }
    let option = |Choice { value, label: english }| match obstacle(name, &value, recipe) {
        Some(why) => {
            node("option", why.with("choice", label(&english))).with("value", value).with("disabled", "")
        }
        None => node("option", label(&english)).with("value", value),
    };
    choices.into_iter().map(option).collect()
}

/// What a list calls having no value, where that is not the same as any one of its entries.
fn unset_choice(name: Name, recipe: &Recipe) -> Option<Text> {
    let is_varied = [Name::Algorithm, Name::Walls, Name::Story].contains(&name);
    if is_varied && recipe.kind() == Kind::Book && recipe.request.audience.is_some() {
        return Some(Text::Mixed);
    }
    if name == Name::Audience {
        return Some(Text::NoAudience);
    }
    if name == Name::Algorithm && recipe.kind() == Kind::Book && recipe.request.has_dungeons() {
        return Some(Text::UsualAlgorithms);
    }
    recipe.request.default_text(name).is_none().then_some(Text::Any)
}

fn obstacle(name: Name, value: &str, recipe: &Recipe) -> Option<Phrase> {
    match name {
        Name::Algorithm | Name::VsAlgorithm => {
            recipe.request.obstacle_to(<&Entry>::named(value)?).and(Some(Text::NeedsPlainRows.into()))
        }
        Name::Grid if value != Tiling::Square.name() => {
            let side = recipe.sides().iter().find(|side| side.carving.algorithm.needs_rows)?;
            Some(Text::NotWith.with("algorithm", Value::label(side.carving.algorithm)))
        }
        _ => None,
    }
}

fn flag(is_on: bool) -> String {
    u8::from(is_on).to_string()
}

fn value_of(name: Name, recipe: &Recipe) -> String {
    let (request, theme) = (&recipe.request, Theme::of(&recipe.style));
    match name {
        Name::Width if recipe.kind() != Kind::Book => recipe.width.to_string(),
        Name::Height if recipe.kind() != Kind::Book => recipe.height.to_string(),
        Name::Level => {
            request.level.filter(|&level| level > 1).map(|level| level.to_string()).unwrap_or_default()
        }
        Name::Solver => request.solver_in_force().name().into(),
        Name::Ends => recipe.marks().ends.name().into(),
        Name::WallColour => theme.wall.hex(),
        Name::Background => theme.paper.hex(),
        Name::SolutionColour => theme.solution.hex(),
        Name::Transparent => flag(recipe.style.is_transparent),
        // An empty text field shows its default as a placeholder.
        _ if Control::Option(name).is_typed() || unset_choice(name, recipe).is_some() => {
            request.text(name).unwrap_or_default()
        }
        _ => request.text(name).or(request.default_text(name)).unwrap_or_default(),
    }
}

/// A size that the list does not offer.
fn own_paper(recipe: &Recipe) -> String {
    let paper = recipe.style.paper.choice();
    if matches!(Name::Paper.input(), Input::Choice(listed) if listed.contains(&paper)) {
        String::new()
    } else {
        paper.value
    }
}

fn other_values(app: &App) -> Vec<(Control, String)> {
    let (recipe, marks) = (app.recipe(), app.recipe().marks());
    let is_painting = app.content.viewer().is_some_and(|viewer| matches!(viewer.mode(), Mode::Paint(_)));
    let mut extras = vec![
        (Extra::HasEnds, flag(marks.ends != EndsChoice::None)),
        (Extra::EndCells, recipe.request.text(Name::Ends).unwrap_or_default()),
        (Extra::HasDistances, flag(marks.distances.is_some())),
        (Extra::ForPlayers, flag(recipe.is_for_players())),
        (Extra::Adventure, flag(recipe.adventure().is_some())),
        (Extra::Speed, app.preferences.speed.to_string()),
        (Extra::OwnPaper, own_paper(recipe)),
        (Extra::Language, app.visit.language().name().into()),
        (Extra::EmbedCode, app.embed_code()),
        (Extra::Fog, flag(app.content.viewer().and_then(Viewer::game).is_some_and(|game| game.fog))),
        (Extra::Paint, flag(is_painting)),
        (Extra::EditWalls, flag(app.content.viewer().is_some_and(Viewer::is_editing))),
    ];
    if let Some(attempt) = app.files.attempt(&recipe.request) {
        extras.extend([
            (Extra::Fill, flag(attempt.is_filled)),
            (Extra::Threshold, attempt.tracing.threshold.unwrap_or(20).to_string()),
        ]);
    }
    let has_motif = |motif| recipe.request.shape.iter().flatten().any(|&listed| listed == motif);
    let mut values =
        Vec::from_iter(<&Motif>::ALL.iter().map(|&motif| (Control::Motif(motif), flag(has_motif(motif)))));
    if let Content::Book(preview) = &app.content {
        extras.push((Extra::Page, (preview.page() + 1).to_string()));
    }
    if let Some(book) = recipe.book_plan() {
        extras.extend([
            (Extra::Easiest, book.grades.easiest.name().into()),
            (Extra::Hardest, book.grades.hardest.name().into()),
        ]);
        values.extend(
            Ground::all().map(|ground| (Control::BookGrid(ground), flag(book.grids.contains(&ground)))),
        );
    }
    values.extend(extras.into_iter().map(|(extra, value)| (Control::Extra(extra), value)));
    values
}
