//! An adventure's notes beside its map, each a field that can be written over.

use super::folds::group;
use super::form::{Form, text_input};
use super::node::{Node, element, node};
use crate::base::words::Text;
use crate::make::recipe::{Name, NotePart};
use crate::page::app::Viewer;
use crate::page::app::markup::{DungeonField, Field};

/// Rooms are listed this many at a time.
const LISTED: u32 = 60;
/// About what a line of a note holds, for a browser that cannot fit a field to its text.
const LINE: usize = 42;

pub(super) fn of(form: &Form, viewer: &Viewer) -> Node {
    let world = viewer.world();
    let paragraph =
        |text: &str| element("textarea").with("rows", text.len() / LINE + 1).with("spellcheck", false);
    let entry = |number: u32| {
        let field = |input: Node, part: NotePart, label: Text| {
            let input = input.worded("aria-label", label.with("number", number));
            form.control(input, Field::Dungeon(DungeonField::Note(number, part)), world.note(number, part))
        };
        let name = field(text_input().with("spellcheck", false), NotePart::Name, Text::NameOfRoom);
        let note = field(paragraph(world.note(number, NotePart::Text)), NotePart::Text, Text::NoteOnRoom);
        let entry = element("li").with("data-room", number).with_if(
            viewer.chosen_room == Some(number),
            "aria-current",
            "true",
        );
        entry.holding([node("b", number.to_string()), name, note])
    };
    let count = world.level().map_or(0, |level| level.rooms.len() as u32);
    let first = (viewer.chosen_room.unwrap_or(1) - 1) / LISTED * LISTED + 1;
    let last = count.min(first + LISTED - 1);
    let more = node("li", Text::MoreRooms.with("first", first).with("last", last).with("count", count))
        .class("hint");
    // What was typed in them now would be filed under the level that is on its way.
    let rooms = element("ol").id("notes").with_if(form.app.builder.opening().is_some(), "inert", "");
    let title = text_input().worded("aria-label", Text::AdventureTitle);
    let hook = paragraph(world.hook()).worded("aria-label", form.recipe.label(Name::Hook));
    let fields = [
        form.control(title, Field::Dungeon(DungeonField::Title), world.title()),
        form.control(hook, Name::Hook, world.hook()),
        rooms.holding([more.when(count > LISTED)]).holding((first..=last).map(entry)),
    ];
    let heading = node("h2", Text::NotesHeading).holding([node("span", Text::WriteOverNotes).class("hint")]);
    group([heading, element("div").id("scroll").holding(fields)]).id("stock")
}
