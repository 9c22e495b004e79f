//! The Dungeon tab's settings.

use super::files::{self, download};
use super::folds::{self, fold, group};
use super::form::{Form, checks, flag, select};
use super::map_editor;
use super::node::{Node, hint, row, slot};
use super::notes::{self, map_button};
use super::pictures::{set_of, thumbnail};
use crate::base::keyword::Keyword;
use crate::base::words::{Text, Value};
use crate::files::export::Format;
use crate::make::recipe::{Choice, DungeonPreset, Name};

use crate::page::app::MapCommand;
use crate::page::app::markup::{DungeonField, Field, PageControl, Region};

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
    let is_own = recipe.map.design.is_some();
    let corridors = [form.options(&[Name::Algorithm]), folds::character(form), folds::tuning(form)];
    let before = group([hint(Text::AboutSettingsOfOwnMap).when(is_own), form.options(&ADVENTURE)]).class("");
    let rooms = folds::rooms(form, before, if is_own { &[] } else { &[Name::Difficulty] }).holding(corridors);
    let style = [form.thumbnails(Name::Style), form.thumbnails(Name::Colours)];
    let style = fold("style", Text::Style, style).holding(folds::own_colours(form));
    let viewer = viewer.filter(|viewer| viewer.world().document.is_dungeon());
    if let Some((viewer, editor)) = viewer.and_then(|viewer| Some((viewer, viewer.map_editor()?))) {
        let mut panel = map_editor::panel(form, viewer, editor, level(form));
        panel.extend([rooms, style]);
        return panel;
    }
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
    let understood = form.app.files.understood(recipe.request());
    let first = [
        presets(form, is_adventure),
        folds::new_and_undo(form, Text::NewDungeon),
        checks(toggles),
        row([download(Format::Png, Text::DownloadPng).class("primary"), folds::play(form)]),
        folds::size_and_seed(form),
        row([map_button(MapCommand::Draw, 0, Text::EditTheMap), kit.when(is_adventure)]),
        hint(understood).id("understood").when(!understood.is_empty()),
        hint(Text::AboutPlayersView).when(recipe.is_for_players()),
        folds::warnings(form),
    ];
    let mut panel = vec![group(first)];
    if let Some(viewer) = viewer.filter(|_| !recipe.is_for_players()) {
        panel.extend([notes::check(viewer.world()).when(is_own), notes::waiting(viewer)]);
    }
    match viewer.filter(|viewer| viewer.shows_notes()) {
        Some(viewer) => panel.extend([
            notes::of(form, viewer),
            notes::names(form, viewer.world()),
            fold("rolls", Text::KeepAndReroll, [hint(Text::AboutLocking)])
                .holding(notes::rolls(form, viewer.world())),
        ]),
        None => panel.push(slot("div", Region::Lessons).class("group").when(!is_own)),
    }
    let open = form.file(Text::OpenADungeon, PageControl::OpenDungeon, "");
    let own = [
        row([map_button(MapCommand::Blank, 0, Text::StartFromAnEmptySheet)]),
        row([open]),
        hint(Text::AboutOpeningDungeons),
    ];
    let formats =
        [Format::Pdf, Format::Txt, Format::Json, Format::Trace, Format::Zip, Format::Uvtt, Format::Md];
    let tabletop = recipe.tabletop_warning().map(|warning| hint(warning).id("tabletop")).unwrap_or_default();
    let downloads = [files::picture_size(form), files::downloads(form, &formats), tabletop];
    panel.extend([
        rooms,
        style,
        fold("own", Text::DrawOrOpen, own),
        fold("files", Text::FilesAndPrinting, files::sheet(form)).holding(downloads),
        files::workshop(form),
        files::share(form),
        folds::carry(form, false),
    ]);
    panel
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
