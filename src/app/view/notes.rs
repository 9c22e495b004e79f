//! An adventure's notes beside its map, each a field that can be written over.

use super::{Elements, Node, Property, node};
use crate::app::markup::{Control, Extra, Id, Target};
use crate::app::{App, Viewer};
use crate::recipe::{Name, NotePart};
use crate::words::Text;
use std::ops::RangeInclusive;

/// Rooms are listed this many at a time.
const LISTED: u32 = 60;
/// About what a line of a note holds, for a browser that cannot fit a field to its text.
const LINE: usize = 42;

fn listed(viewer: &Viewer) -> (RangeInclusive<u32>, u32) {
    let count = viewer.world().map.level.as_ref().map_or(0, |level| level.rooms.len() as u32);
    let first = (viewer.chosen_room.unwrap_or(1) - 1) / LISTED * LISTED + 1;
    (first..=count.min(first + LISTED - 1), count)
}

fn adventure(app: &App) -> Option<&Viewer> {
    app.content.viewer().filter(|viewer| viewer.recipe().adventure().is_some())
}

/// The fields, which must not depend on what is typed in them.
pub(super) fn show_fields(app: &App, elements: &mut Elements) {
    let Some(viewer) = adventure(app) else { return };
    let field = |tag, number: u32, part: NotePart, label: Text| {
        let field =
            node(tag, "").with("name", Control::Note(number, part).name()).with("maxlength", part.longest());
        field
            .with("autocomplete", "off")
            .with("spellcheck", false)
            .with("aria-label", label.with("number", number))
    };
    let entry = |number: u32| -> Node {
        let name = field("input", number, NotePart::Name, Text::NameOfRoom).with("type", "text");
        let parts = [node("b", number), name, field("textarea", number, NotePart::Text, Text::NoteOnRoom)];
        node("li", "").with("data-room", number).holding(parts)
    };
    let (numbers, count) = listed(viewer);
    let more =
        Text::MoreRooms.with("first", *numbers.start()).with("last", *numbers.end()).with("count", count);
    let more = (count > LISTED).then(|| node("li", more).with("class", "hint"));
    elements.put(Id::Notes, Property::Fields(more.into_iter().chain(numbers.map(entry)).collect()));
}

/// Sets what else follows from the notes, and gives the values of their fields.
pub(super) fn show(app: &App, elements: &mut Elements) -> Vec<(Control, String)> {
    let Some(viewer) = adventure(app) else { return Vec::new() };
    let (world, levels) = (viewer.world(), 1..=app.recipe().request.levels());
    let option = |level: u32| {
        node("option", level).with("value", if level > 1 { level.to_string() } else { String::new() })
    };
    elements.children(Name::Level, levels.map(option));
    // What was typed in them now would be filed under the level that is on its way.
    elements.flag(Id::Notes, "inert", app.builder.opening().is_some());

    let mut values = vec![(Control::Option(Name::Hook), world.hook().to_owned())];
    for number in listed(viewer).0 {
        elements.attribute(
            Target::Note(number),
            "aria-current",
            (viewer.chosen_room == Some(number)).then_some("true"),
        );
        values.extend(
            [NotePart::Name, NotePart::Text]
                .map(|part| (Control::Note(number, part), world.note(number, part).into())),
        );
    }
    for (control, text) in
        values.iter().filter(|(control, _)| !matches!(control, Control::Note(_, NotePart::Name)))
    {
        elements.attribute(*control, "rows", Some(text.len() / LINE + 1));
    }
    values.push((Control::Extra(Extra::OwnTitle), world.title().into()));
    values
}
