//! The Dungeon tab's settings.

use super::files::{self, download};
use super::folds::{self, fold, group};
use super::form::{Form, checks, flag, select};
use super::node::{Node, hint, row, slot};
use super::notes;
use super::pictures::{set_of, thumbnail};
use crate::base::keyword::Keyword;
use crate::base::words::{Text, Value};
use crate::files::export::Format;
use crate::make::recipe::{Choice, DungeonPreset, Name};

use crate::page::app::markup::{DungeonField, Field, Region};

const ADVENTURE: [Name; 7] = [
    Name::CorridorWidth,
    Name::Theme,
    Name::Levels,
    Name::ShapedRooms,
    Name::Caves,
    Name::Secrets,
    Name::Locks,
];

pub(super) fn panel(form: &Form) -> Vec<Node> {
    let (recipe, viewer) = (form.recipe, form.app.content.viewer());
    let is_adventure = recipe.map.adventure().is_some();
    let toggles = [
        form.option(Name::Solution),
        form.checkbox(
            recipe.label(Name::View),
            Field::Dungeon(DungeonField::ForPlayers),
            recipe.is_for_players(),
        ),
        level(form),
    ];
    let kit = download(Format::Kit, Text::DownloadGameKit).worded("title", Text::AboutKit);
    let first = [
        presets(form, is_adventure),
        folds::new_and_undo(form, Text::NewDungeon),
        checks(toggles),
        row([download(Format::Png, Text::DownloadPng).class("primary"), folds::play(form)]),
        folds::size_and_seed(form),
        row([kit]).when(is_adventure),
        hint(Text::AboutPlayersView).when(recipe.is_for_players()),
        folds::warnings(form),
    ];
    let notes_or_lesson = match viewer {
        Some(viewer) if viewer.shows_notes() => notes::of(form, viewer),
        _ => slot("div", Region::Lessons).class("group"),
    };
    let formats =
        [Format::Pdf, Format::Txt, Format::Json, Format::Trace, Format::Zip, Format::Uvtt, Format::Md];
    let tabletop = recipe.tabletop_warning().map(|warning| hint(warning).id("tabletop")).unwrap_or_default();
    let downloads = [files::picture_size(form), files::downloads(form, &formats), tabletop];
    let corridors = [form.options(&[Name::Algorithm]), folds::character(form), folds::tuning(form)];
    let style = [form.thumbnails(Name::Style), form.thumbnails(Name::Colours)];
    vec![
        group(first),
        notes_or_lesson,
        folds::rooms(form, form.options(&ADVENTURE), &[Name::Difficulty]).holding(corridors),
        fold("style", Text::Style, style).holding(folds::own_colours(form)),
        fold("files", Text::FilesAndPrinting, files::sheet(form)).holding(downloads),
        files::workshop(form),
        files::share(form),
        folds::carry(form, false),
    ]
}

fn presets(form: &Form, is_adventure: bool) -> Node {
    let tile = |&preset: &DungeonPreset| {
        let choice = Choice { value: flag(preset == DungeonPreset::Adventure), label: Value::label(preset) };
        let picture = thumbnail(&format!("preset-{}", preset.name()));
        form.tile(Field::Dungeon(DungeonField::Adventure), choice, &flag(is_adventure), picture)
    };
    set_of(Text::KindOfDungeon, "tiles", DungeonPreset::ALL.iter().map(tile)).id("presets")
}

fn level(form: &Form) -> Node {
    let map = &form.recipe.map;
    // The first level is the one that a link shows when it names none.
    let value = |level: u32| if level > 1 { level.to_string() } else { String::new() };
    let levels = select((1..=map.levels()).map(|level| Choice { value: value(level), label: level.into() }));
    let shown = value(map.adventure().map_or(1, |adventure| adventure.depth + 1));
    form.labelled(form.recipe.label(Name::Level), levels, Name::Level, shown)
        .class("check")
        .id("level")
        .when(map.levels() > 1)
}
