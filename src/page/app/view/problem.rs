//! A problem stands under the control that caused it, or else over the picture.

use super::node::{Node, element, icon_button};
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::Recipe;
use crate::page::app::markup::{Field, Id, MazeField, Target};
use crate::page::app::{App, Command};

/// Puts it into the panel if it can, and gives the banner over the picture.
pub(super) fn show(app: &App, panel: &mut Vec<Node>) -> Vec<Node> {
    let (error, beside) = match (&app.feedback.problem, app.tabs.editor().refusals().last()) {
        (Some(problem), _) => (Some(&problem.error), problem.beside),
        (None, Some(refusal)) => (Some(&refusal.error), Some(refusal.field.into())),
        (None, None) => (app.sheet.refusal.as_ref(), None),
    };
    let text = error.map(|error| in_page_words(&error.phrase, app.recipe(), beside).into());
    let problem = element("p").id(Id::Problem.name()).with("role", "alert").saying(text);
    if beside.is_some_and(|control| place(&problem, &control.selector(), panel)) {
        return Vec::new();
    }
    vec![problem, icon_button(Command::Dismiss, "close", Text::Dismiss).when(app.feedback.problem.is_some())]
}

fn in_page_words(phrase: &Phrase, recipe: &Recipe, beside: Option<Target>) -> Phrase {
    if beside == Some(Field::Maze(MazeField::EndCells).into()) {
        return phrase.labelled(&|_| Text::CellNumbers.into());
    }
    recipe.labelled(phrase)
}

/// After the row that holds a control, if any of these does.
fn place(problem: &Node, control: &str, nodes: &mut Vec<Node>) -> bool {
    let is_control = |node: &Node| node.selector().as_deref() == Some(control);
    let Some(index) = nodes.iter().position(|node| node.descendants().any(is_control)) else { return false };
    let is_row = |(name, value): &(&str, Value)| {
        *name == "class" && matches!(value, Value::Verbatim(class) if class.starts_with("row"))
    };
    if !nodes[index].attributes.iter().any(is_row) {
        return place(problem, control, &mut nodes[index].children);
    }
    describe(&mut nodes[index], control);
    nodes.insert(index + 1, problem.clone());
    true
}

fn describe(node: &mut Node, control: &str) {
    if node.selector().as_deref() == Some(control) {
        node.attributes.push(("aria-describedby", Id::Problem.name().into()));
    }
    node.children.iter_mut().for_each(|child| describe(child, control));
}
