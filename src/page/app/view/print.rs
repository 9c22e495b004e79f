//! The Print tab's settings, in the order that a parent chooses: the age, the picture or name, and then the sheet.

use super::files::{self, download};
use super::folds::{self, fold, group};
use super::form::Form;
use super::node::{Node, button, row};
use super::watch;
use crate::base::words::Text;
use crate::files::export::Format;
use crate::make::recipe::Name;
use crate::page::app::{Command, Viewer};

pub(super) fn panel(form: &Form) -> Vec<Node> {
    let (is_carved, is_painting) =
        (!form.recipe.map.is_opened(), form.app.content.viewer().is_some_and(Viewer::is_painting));
    let first = [
        form.chips(Name::Audience).id("ages").when(is_carved),
        form.shapes(Text::OneShapeLegend).when(is_carved),
        row([form.option(Name::Word), form.option(Name::Mask)]).id("own-shape").when(is_carved),
        row([
            button(Command::Print, Text::PrintIt).class("primary"),
            download(Format::Pdf, Text::DownloadPdf),
        ]),
        folds::new_and_undo(form, Text::NewMaze),
        folds::warnings(form),
    ];
    let look = [
        folds::portrait(form).when(is_carved),
        form.thumbnails(Name::Grid).when(is_carved),
        form.thumbnails(Name::Walls),
        form.thumbnails(Name::Colours),
        form.stories(),
        form.thumbnails(Name::Pack).id("packs"),
        form.options(&[Name::Scene, Name::Ink, Name::Trail]),
    ];
    let size = [
        folds::size_and_seed(form),
        form.options(&[Name::Difficulty, Name::Algorithm]).when(is_carved),
        folds::tuning(form).when(is_carved),
        watch::ends(form),
    ];
    let picture =
        [files::picture_size(form), form.switches(&[Name::Solution]), files::downloads(form, &[Format::Png])];
    vec![
        group(first),
        group(look),
        fold("paper", Text::PaperAndHeading, files::sheet(form)),
        fold("shape", Text::ChangeTheShape, folds::shaping(form, Some(is_painting))).when(is_carved),
        fold("difficulty", Text::SizeAndDifficulty, size),
        fold("style", Text::OwnColoursAndPng, folds::own_colours(form)).holding(picture),
        files::workshop(form),
        folds::carry(form, true),
    ]
}
