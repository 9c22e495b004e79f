//! The Dungeon tab while its map is being drawn: the tools under the picture, and what is chosen beside it.

use super::folds::{self, fold, group};
use super::form::{Form, select, text_input};
use super::node::{Node, element, hint, icon, node, row};
use super::notes::{self, map_button};
use crate::base::keyword::Keyword;
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::{Choice, Name};
use crate::model::dungeon::design::{Thing, ThingKind};
use crate::model::dungeon::notebook::NotePart;
use crate::model::level::{Area, DoorKind, KeyId, PartId, Prop, Room};
use crate::page::app::markup::{Control, MapControl};
use crate::page::app::viewer::{MapEditor, MapTool};
use crate::page::app::{MapCommand, Viewer};
use crate::picture::draw::dungeon::Symbol;

/// In the order of `RoomShape`.
const SHAPES: [Text; 5] =
    [Text::RoomRectangle, Text::RoomRound, Text::RoomCross, Text::RoomPillared, Text::RoomCave];

impl MapTool {
    /// The labels of the kinds that it can make.
    pub(in crate::page::app) fn kinds(self) -> Vec<Value> {
        match self {
            Self::Select | Self::Key => Vec::new(),
            Self::Room => SHAPES.iter().map(|&shape| shape.into()).collect(),
            Self::Dig | Self::Fill => {
                (1..=3u32).map(|count| Text::TilesWide.with("count", count).into()).collect()
            }
            Self::Door => DoorKind::ALL.iter().map(|&kind| Symbol::Door(kind).label()).collect(),
            Self::Stairs => vec![Symbol::StairsDown.label(), Symbol::StairsUp.label()],
            Self::Prop => Prop::ALL.iter().map(|&prop| Value::label(prop)).collect(),
            Self::WayIn => vec![Symbol::Entrance.label(), Symbol::Exit.label()],
        }
    }

    /// The tool that makes a thing of which there are several kinds, and which of those it is.
    pub(in crate::page::app) fn of(kind: ThingKind) -> Option<(Self, usize)> {
        Some(match kind {
            ThingKind::Door(kind) => (Self::Door, kind as usize),
            ThingKind::Lock(_) => (Self::Door, DoorKind::Locked as usize),
            ThingKind::StairsDown(_) => (Self::Stairs, 0),
            ThingKind::StairsUp(_) => (Self::Stairs, 1),
            ThingKind::Prop(prop) => (Self::Prop, prop as usize),
            ThingKind::Key(_) | ThingKind::Entrance | ThingKind::Exit | ThingKind::Start => return None,
        })
    }
}

fn kinds_of(tool: MapTool) -> Node {
    select((0u32..).zip(tool.kinds()).map(|(index, label)| Choice { value: index.to_string(), label }))
}

/// The tools, and what stands in the legend's place. A legend would grow as things are added, and shift the map.
pub(super) fn bars(form: &Form, editor: &MapEditor) -> [Node; 2] {
    let mut tools =
        element("div").class("tiles tools").with("role", "radiogroup").worded("aria-label", Text::Tools);
    for (key, &tool) in (1u32..).zip(MapTool::ALL) {
        let control = Control::Map(MapControl::Tool, PartId::DUNGEON);
        let tile =
            form.tile(control, Choice::of(tool), editor.tool.name(), icon(&format!("tool-{}", tool.name())));
        tools
            .children
            .push(tile.worded("title", Text::ToolAndKey.with("tool", Value::label(tool)).with("key", key)));
    }
    // It keeps its place for the tools that have no kinds, so that nothing moves.
    let kinds = kinds_of(editor.tool).worded("aria-label", Text::KindField).with_if(
        editor.tool.kinds().is_empty(),
        "disabled",
        "",
    );
    let kind = form.control(
        kinds,
        Control::Map(MapControl::ToolKind, PartId::DUNGEON),
        editor.kinds[editor.tool as usize].to_string(),
    );
    let history = form.app.tabs.editor();
    let undo = folds::undo_and_redo([history.can_undo(), history.can_redo()]);
    [
        element("div").id("tools").class("bar").holding([tools]),
        element("div").id("tool-kind").holding([kind, undo]),
    ]
}

/// What the tool in hand does.
pub(super) fn how_to(editor: &MapEditor) -> Text {
    match editor.tool {
        MapTool::Select => Text::HowToSelect,
        MapTool::Room => Text::HowToDrawARoom,
        MapTool::Dig => Text::HowToDig,
        MapTool::Fill => Text::HowToFill,
        MapTool::Door => Text::HowToPlaceADoor,
        MapTool::Key | MapTool::Stairs | MapTool::Prop => Text::HowToPlace,
        MapTool::WayIn => Text::HowToPlaceAWayIn,
    }
}

pub(super) fn panel(form: &Form, viewer: &Viewer, editor: &MapEditor, level_menu: Node) -> Vec<Node> {
    let (world, level) = (viewer.world(), &editor.design.levels[viewer.world().document.depth()]);
    let first = [
        row([
            map_button(MapCommand::Done, 0, Text::DoneEditing).class("primary"),
            level_menu,
            form.option(Name::Solution),
        ])
        .class("row checks"),
        folds::warnings(form),
    ];
    let chosen =
        match (viewer.chosen.and_then(|id| level.room(id)), viewer.chosen.and_then(|id| level.thing(id))) {
            (Some(room), _) => of_room(form, viewer, room),
            (_, Some(thing)) => of_thing(form, viewer, editor, thing),
            _ => vec![
                node("h2", Text::NothingChosen),
                hint(Text::HowToDrawByKeys),
                notes::of_level(form, world),
            ],
        };
    let mut grow = row([node("span", Text::GrowTheSheet)]).id("grow");
    for (side, (sign, label)) in
        (0..).zip([("↑", Text::GrowUp), ("→", Text::GrowRight), ("↓", Text::GrowDown), ("←", Text::GrowLeft)])
    {
        grow.children
            .push(map_button(MapCommand::Grow, side, sign).class("icon").worded("aria-label", label));
    }
    let levels = [
        row([
            map_button(MapCommand::AddLevel, 0, Text::AddALevel),
            map_button(MapCommand::RemoveLevel, 0, Text::RemoveThisLevel)
                .when(editor.design.levels.len() > 1),
        ]),
        grow,
        row([form.option(Name::Width), form.option(Name::Height)]).class("row fields"),
        row([map_button(MapCommand::Blank, 0, Text::StartFromAnEmptySheet)]),
    ];
    vec![
        group(first),
        group(chosen).id("chosen"),
        notes::check(world),
        notes::waiting(viewer),
        fold("levels", Text::LevelsAndSheet, notes::rolls(form, world)).holding(levels).with("open", ""),
    ]
}

fn heading(title: impl Into<Value>) -> Node {
    row([node("h2", title), map_button(MapCommand::Remove, 0, Text::DeleteChosen)]).class("row heading")
}

fn of_room(form: &Form, viewer: &Viewer, room: Room) -> Vec<Node> {
    let (Area { x, y, width, height }, mut fields) = (room.area, element("div").class("row fields"));
    for (label, control, number) in [
        (Text::ColumnField, MapControl::Column, x + 1),
        (Text::RowField, MapControl::Row, y + 1),
        (Text::RoomWidth, MapControl::Width, width),
        (Text::RoomHeight, MapControl::Height, height),
        (Text::NumberField, MapControl::Number, room.number),
    ] {
        let input = text_input().with("inputmode", "numeric");
        fields.children.push(form.labelled(label, input, Control::Map(control, room.id), number.to_string()));
    }
    let shape = form.labelled(
        Text::ShapeField,
        kinds_of(MapTool::Room),
        Control::Map(MapControl::Shape, room.id),
        (room.shape as u32).to_string(),
    );
    let words = element("div").class("words").holding(form.words_of_room(viewer.world(), &room));
    vec![
        heading(Text::RoomNumber.with("number", room.number)),
        fields.holding([shape]),
        words,
        form.rolls_of_room(&room),
    ]
}

fn of_thing(form: &Form, viewer: &Viewer, editor: &MapEditor, Thing { id, kind, .. }: Thing) -> Vec<Node> {
    let (world, mut fields) = (viewer.world(), Vec::new());
    let title = match (kind, MapTool::of(kind)) {
        (_, Some((tool, index))) => {
            fields.push(form.labelled(
                Text::KindField,
                kinds_of(tool),
                Control::Map(MapControl::Kind, id),
                index.to_string(),
            ));
            Value::label(tool)
        }
        (ThingKind::Key(key), _) => {
            fields.push(
                form.labelled(
                    Text::NameField,
                    text_input(),
                    Control::Map(MapControl::Name, id),
                    world.key_name(key),
                )
                .class("wide"),
            );
            Symbol::Key.label()
        }
        (ThingKind::Entrance, _) => Symbol::Entrance.label(),
        (ThingKind::Exit, _) => Symbol::Exit.label(),
        _ => Text::KeyPlayer.into(),
    };
    if let ThingKind::Lock(_) | ThingKind::Door(DoorKind::Locked) = kind {
        let choice = |value: &str, label: Value| Choice { value: value.into(), label };
        let mut keys = vec![choice("", Text::NoKey.into()), choice("new", Text::ANewKey.into())];
        let lying = editor
            .design
            .things()
            .into_iter()
            .filter_map(|(_, thing)| if let ThingKind::Key(key) = thing.kind { Some(key) } else { None });
        for key in lying.chain(kind.lock()).filter(|&key| key != KeyId::GREAT) {
            let key = choice(&key.number().to_string(), world.key_name(key).into());
            keys.extend(Some(key).filter(|key| !keys.contains(key)));
        }
        let chosen = kind.lock().map(|key| key.number().to_string()).unwrap_or_default();
        fields.push(form.labelled(Text::OpenedBy, select(keys), Control::Map(MapControl::Key, id), chosen));
    }
    let note = form.words(
        id,
        NotePart::Text,
        Phrase::from(Text::NoteOnThing),
        &world.note_on_thing(id, &editor.design),
    );
    vec![heading(title), row(fields).class("row fields"), element("div").class("words").holding(note)]
}
