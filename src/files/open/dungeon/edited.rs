//! Our own JSON, which someone may have changed. It is compared with what its link writes, and each difference becomes
//! an edit. So the other levels, and all that the file does not list, stay as they were.

use super::listing::{ListedRoom, Listing, matched};
use super::redraw::{Editor, in_room};
use super::sketch::check_count;
use crate::base::error::Result;
use crate::base::words::Text;
use crate::base::work::{Pace, Pipe};
use crate::files::export::{self, Format};
use crate::files::open::Opened;
use crate::make::recipe::{Name, Recipe};
use crate::make::world::{World, without_facts};
use crate::model::dungeon::design::{Design, Facts, OwnDungeon};
use crate::model::dungeon::notebook::{NotePart, Notebook};
use crate::model::level::PartId;

/// The fields whose changes are kept. The solution is found anew.
pub(in crate::files::open) const FOLLOWED: [&str; 19] = [
    "width", "height", "tiles", "rooms", "doorways", "doors", "stairs", "keys", "props", "water", "rails",
    "player", "key", "exit", "entrance", "title", "hook", "note", "solution",
];

/// Those of a room, a door, stairs, a key or a prop.
pub(in crate::files::open) fn item_fields(list: &str) -> &'static [&'static str] {
    match list {
        "rooms" => &["id", "note", "x", "y", "width", "height", "shape", "name"],
        "doors" => &["id", "note", "at", "kind", "key"],
        "keys" => &["id", "note", "at", "name"],
        "stairs" => &["id", "note", "at", "to", "landing"],
        _ => &["id", "note", "at", "kind"],
    }
}

/// A file that has lost its link is taken for changes to an empty sheet.
pub(in crate::files::open) async fn follow(text: &str, link: Option<String>, pace: &Pace) -> Result<Opened> {
    let found: Listing = super::parse(text)?;
    let recipe = match &link {
        Some(link) => Recipe::from_link(link)?,
        None => {
            let design =
                Design::blank(PartId::DUNGEON.derived(&[0]), Design::SHORTEST_SIDE, Design::SHORTEST_SIDE)?;
            let own = OwnDungeon { design, notebook: Notebook::default() };
            Recipe::from_link("v=2&kind=dungeon&preset=adventure&seed=opened")?
                .changed(|request| request.adopt(own))?
        }
    };
    let (world, out) = (export::make(&recipe, Format::Json, pace).await?, Pipe::default());
    export::world(&world, Format::Json, &out, pace).await?;
    let written =
        super::parse::<Listing>(&String::from_utf8_lossy(&out.take()))?.completed(&Listing::default());
    let found = found.completed(&written);
    let (Some(document), false) = (world.document.dungeon(), found == written) else {
        return Ok(Opened { is_a_dungeon: true, ..Opened::of_link(link.unwrap_or(recipe.link())) });
    };
    let (mut notebook, mut design, is_redrawn) =
        (world.notebook_by_ids(), None, found.map() != written.map());
    let mut ids = Vec::from_iter(document.level().rooms_by_number().iter().map(|room| room.id));
    let rooms = [&written, &found].map(|listing| listing.rooms.as_deref().unwrap_or_default());
    let matches =
        if is_redrawn { match_rooms(rooms[0], rooms[1])? } else { (0..ids.len()).map(Some).collect() };
    if is_redrawn {
        let own = OwnDungeon::of(&document.dungeon, notebook)?;
        let mut editor = Editor::new(own.clone(), document.depth, found.tiles != written.tiles);
        ids = editor.follow(&written, &found, &matches)?;
        editor.own.follow_numbers(&own);
        (notebook, design) = (editor.own.notebook, Some(editor.own.design));
    }
    write_words(&world, (&written, &found), &matches, &ids, &mut notebook)?;
    if let Some(design) = &design {
        let added = ids.iter().zip(&matches).filter(|(_, matched)| matched.is_none()).map(|(&id, _)| id);
        drop_repeated_facts(design, document.depth, added, &mut notebook);
    }
    let edited = world.recipe.changed(|request| {
        (request.hook, request.notes) = (None, None);
        if found.title != written.title {
            request.title = None;
        }
        match design {
            Some(design) => request.adopt(OwnDungeon { design, notebook }),
            None => request.notebook = Some(notebook.into()),
        }
    })?;
    let understood = if is_redrawn { Text::MapChangesKept } else { Text::WordChangesKept };
    Ok(Opened { understood: Some(understood.into()), is_a_dungeon: true, ..Opened::of_link(edited.link()) })
}

fn match_rooms(written: &[ListedRoom], found: &[ListedRoom]) -> Result<Vec<Option<usize>>> {
    check_count(written.len().max(found.len()))?;
    let has_its_id = |a: &ListedRoom, b: &ListedRoom| a.id.is_some() && a.id == b.id;
    let has_its_name = |a: &ListedRoom, b: &ListedRoom| {
        a.name.as_ref().is_some_and(|name| !name.is_empty()) && a.name == b.name
    };
    // A classic dungeon's rooms have no names, so one that has moved is known by its size.
    let is_like = |a: &ListedRoom, b: &ListedRoom| {
        let (was, now) = (a.area(), b.area());
        was.with_walls().contains((now.x, now.y))
            || (a.name == b.name && (was.width, was.height) == (now.width, now.height))
    };
    Ok(matched(
        written,
        found,
        &[&|a, b| a == b, &has_its_id, &|a, b| a.area() == b.area(), &has_its_name, &is_like],
    ))
}

/// A room that is new to the link comes with its whole note, of which the map now tells a part.
fn drop_repeated_facts(
    design: &Design,
    depth: usize,
    added: impl Iterator<Item = PartId>,
    notebook: &mut Notebook,
) {
    for room in added.filter_map(|id| design.levels[depth].room(id)) {
        let facts = Facts { design, notebook, depth }.of_room(&room, true);
        if notebook.is_typed(room.id, NotePart::Text) {
            notebook.set(
                room.id,
                NotePart::Text,
                &without_facts(notebook.text(room.id, NotePart::Text), &facts),
                true,
            );
        }
    }
}

/// `ids` are those of the rooms that were found.
fn write_words(
    world: &World,
    (written, found): (&Listing, &Listing),
    matches: &[Option<usize>],
    ids: &[PartId],
    notebook: &mut Notebook,
) -> Result<()> {
    let Some(document) = world.document.dungeon() else { return Ok(()) };
    let mut write = |id, part, was: Option<&String>, text: &Option<String>, facts: &[String]| match text {
        Some(text) if was.map_or("", String::as_str) != text => {
            notebook.write(id, part, &without_facts(text, facts))
        }
        _ => Ok(()),
    };
    write(PartId::DUNGEON, NotePart::Name, written.title.as_ref(), &found.title, &[])
        .map_err(|error| error.in_file(Name::Title.name()))?;
    write(PartId::DUNGEON, NotePart::Text, written.hook.as_ref(), &found.hook, &[])
        .map_err(|error| error.in_file(Name::Hook.name()))?;
    write(document.floor().id, NotePart::Text, written.note.as_ref(), &found.note, &world.level_facts())?;
    let old_rooms = document.level().rooms_by_number();
    for (index, room) in found.rooms.iter().flatten().enumerate() {
        let was = matches[index].and_then(|index| written.rooms.as_ref()?.get(index));
        let facts = matches[index].map(|index| world.facts(&old_rooms[index])).unwrap_or_default();
        write(ids[index], NotePart::Name, was.and_then(|was| was.name.as_ref()), &room.name, &[])
            .and(write(ids[index], NotePart::Text, was.and_then(|was| was.note.as_ref()), &room.note, &facts))
            .map_err(|error| in_room(error, index))?;
    }
    Ok(())
}
