//! The Book tab's settings.

use super::book_pages;
use super::files::{self, download};
use super::folds::{self, fold, group};
use super::form::{Form, checks, select};
use super::node::{Node, element, hint, node, row};
use crate::base::keyword::Keyword;
use crate::base::words::{Text, Value};
use crate::files::export::Format;
use crate::make::recipe::{Choice, FILE_OPTIONS, Name, PuzzleGrid, Trail};
use crate::model::grid::Tiling;
use crate::model::solve::Grade;
use crate::page::app::markup::{BookField, Field};
use crate::page::app::{Command, PageCommand};

pub(super) fn panel(form: &Form) -> Vec<Node> {
    let Some(book) = form.recipe.book_spec() else { return Vec::new() };
    let grade = |label: Text, field: BookField, grade: Grade| {
        form.labelled(
            label,
            select(Grade::ALL.iter().copied().map(Choice::of)),
            Field::Book(field),
            grade.name(),
        )
    };
    let grades = [
        grade(Text::Easiest, BookField::Easiest, book.grades.easiest),
        grade(Text::Hardest, BookField::Hardest, book.grades.hardest),
        form.option(Name::Seed).class("seed"),
    ];
    let grid = |grid: PuzzleGrid| {
        form.checkbox(grid_label(grid), Field::Book(BookField::Grid(grid)), book.grids.contains(&grid))
    };
    let grids = [
        node("legend", form.recipe.label(Name::Grid)),
        element("div").class("checks").id("book-grids").holding(PuzzleGrid::all().map(grid)),
    ];
    let request = form.recipe.request();
    let is_a_book = request.class.is_none();
    let first = [
        form.thumbnails(Name::Pack).id("packs"),
        form.chips(Name::Audience).id("ages"),
        row([
            form.option(Name::Ages),
            form.option(Name::Pages).when(is_a_book),
            form.option(Name::Count).when(is_a_book),
            form.option(Name::Paper),
        ])
        .class("row fields")
        .id("extent"),
        form.options(&[Name::Title]),
        row([
            download(Format::Pdf, Text::DownloadPdf).class("primary"),
            download(Format::Cover, Text::DownloadCover).when(is_a_book),
        ]),
        book_pages::findings(form.app),
        folds::new_and_undo(form, Text::NewBook),
        folds::warnings(form),
    ];
    let own = |name: Name| {
        let place = FILE_OPTIONS.iter().position(|&other| other == name).unwrap_or(0) as u32;
        let accepts = if name == Name::Font { "" } else { book_pages::PICTURE_FILES };
        let remove = request.has(name).then_some(Command::Page(PageCommand::RemoveFile, place));
        book_pages::file(form, form.recipe.label(name), Field::Option(name), accepts, remove)
            .when(form.recipe.has_use_for(name))
    };
    let cover = [
        form.thumbnails(Name::CoverLayout).id("cover-layouts"),
        form.options(&[Name::Subtitle, Name::Author, Name::Blurb, Name::Stock]),
        row([own(Name::CoverPicture), download(Format::Png, Text::DownloadFront)]),
    ];
    let own_files = [
        row([Name::Hero, Name::Goal, Name::Backdrop, Name::Font].map(own)),
        form.options(&[Name::Heading]),
        hint(Text::AboutOwnFiles),
    ];
    let spells_names = request.trail.as_ref().is_some_and(Trail::is_each_name);
    let worksheets = [
        form.options(&[Name::Class]),
        checks([form
            .checkbox(Text::SpellEachName, Field::Book(BookField::SpellsNames), spells_names)
            .when(!is_a_book)]),
        form.options(&[Name::Trail]).when(!spells_names),
    ];
    let shapes = [
        form.shapes(Text::ManyShapesLegend),
        form.options(&[Name::Words]),
        row([form.option(Name::Word), form.option(Name::Mask)]),
        folds::portrait(form),
    ];
    let style = [form.thumbnails(Name::Walls), form.thumbnails(Name::Colours), form.stories()];
    let carving = [form.options(&[Name::Width, Name::Height, Name::Algorithm]), folds::tuning(form)];
    let imprint = [
        row([form.option(Name::Ink), form.option(Name::PerPage).when(is_a_book)]).class("row fields"),
        form.options(&[Name::Copyright]),
        form.own_paper(),
        form.switches(&[Name::Bleed, Name::Fit, Name::HowTo, Name::BlankBacks]),
    ];
    vec![
        group(first),
        book_pages::this_page(form),
        fold("cover", Text::Cover, cover).when(is_a_book),
        fold("imprint", Text::Imprint, imprint),
        fold("own-files", Text::OwnPicturesAndFont, own_files),
        fold("worksheets", Text::Worksheets, worksheets),
        fold(
            "grids",
            Text::DifficultyAndGrids,
            [row(grades), element("fieldset").class("row").holding(grids)],
        ),
        fold("shape", Text::PicturesAndWords, shapes)
            .holding(folds::shaping(form, None))
            .when(form.recipe.has_use_for(Name::Shape)),
        fold("style", Text::Style, style).holding(folds::own_colours(form)),
        fold("difficulty", Text::SizeAndAlgorithm, carving),
        folds::rooms(form, Node::default(), &[]).when(form.recipe.has_use_for(Name::Loops)),
        fold(
            "files",
            Text::Downloads,
            [
                files::picture_size(form),
                row([form.option(Name::Files), download(Format::Zip, Text::DownloadZip)]),
            ],
        ),
        folds::carry(form, false),
    ]
}

fn grid_label(grid: PuzzleGrid) -> Value {
    match grid {
        PuzzleGrid::Dungeon => Text::Dungeons.into(),
        PuzzleGrid::Maze(Tiling::Circle) => Text::Circles.into(),
        PuzzleGrid::Maze(tiling) => Value::label(tiling),
    }
}
