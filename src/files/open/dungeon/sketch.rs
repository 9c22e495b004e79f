//! A level as another tool's file lists it, in that tool's own coordinates.

use crate::base::error::{Error, Result};
use crate::base::words::{Phrase, Text};
use crate::files::open::Opened;
use crate::make::recipe::Recipe;
use crate::model::dungeon::design::{Design, OwnDungeon, Thing, ThingKind};
use crate::model::dungeon::notebook::{NotePart, Notebook};
use crate::model::level::{Area, PartId, Room, RoomShape, Tile};
use serde::Deserialize;

/// A column and a row.
pub(super) type Spot = (i32, i32);

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Block {
    pub x: i32,
    pub y: i32,
    pub w: u16,
    pub h: u16,
}

pub(super) struct SketchedRoom {
    pub bounds: Block,
    pub is_round: bool,
    pub name: String,
    pub note: String,
}

#[derive(Default)]
pub(super) struct Sketch {
    /// The tool's name, which also stands for a seed in the names of files.
    pub source: &'static str,
    pub title: String,
    pub hook: String,
    pub level_note: String,
    /// The file's own sheet, if it has one. Ours is larger only if the floor reaches its edge.
    pub sheet: Option<Block>,
    pub floor: Vec<Block>,
    /// By number.
    pub rooms: Vec<SketchedRoom>,
    /// Each with its note.
    pub things: Vec<(Spot, ThingKind, String)>,
    /// What the file has and the map cannot show.
    pub left_out: Vec<Phrase>,
}

impl Block {
    pub fn tile((x, y): Spot) -> Self {
        Self { x, y, w: 1, h: 1 }
    }

    pub fn contains(self, (x, y): Spot) -> bool {
        let (right, down) = (i64::from(x) - i64::from(self.x), i64::from(y) - i64::from(self.y));
        (0..self.w.into()).contains(&right) && (0..self.h.into()).contains(&down)
    }

    /// Left, top, right and bottom, a margin further out.
    fn edges(self, margin: i64) -> [i64; 4] {
        let (x, y) = (i64::from(self.x), i64::from(self.y));
        [x - margin, y - margin, x + i64::from(self.w) + margin, y + i64::from(self.h) + margin]
    }
}

impl Sketch {
    pub fn open(self) -> Result<Opened> {
        let edges =
            self.floor.iter().map(|block| block.edges(1)).chain(self.sheet.map(|sheet| sheet.edges(0)));
        let whole = edges.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
        let [left, top, right, bottom] =
            whole.filter(|_| !self.floor.is_empty()).ok_or(Error::input(Text::DungeonHasNoFloor))?;
        let [width, height] = [right - left, bottom - top]
            .map(|side| side.clamp(Design::SHORTEST_SIDE.into(), u32::MAX.into()) as u32);
        let level_id = PartId::DUNGEON.derived(&[0]);
        let mut own =
            OwnDungeon { design: Design::blank(level_id, width, height)?, notebook: Notebook::default() };
        let area = |block: Block| {
            let [x, y, ..] = block.edges(0);
            Some(Area {
                x: (x - left).try_into().ok()?,
                y: (y - top).try_into().ok()?,
                width: block.w.into(),
                height: block.h.into(),
            })
        };
        let (level, notebook) = (&mut own.design.levels[0], &mut own.notebook);
        self.floor
            .iter()
            .filter_map(|&block| area(block))
            .for_each(|area| level.ground.cover(area, Tile::Corridor));
        let mut write = |id, part, text: &str| {
            if text.trim().is_empty() { Ok(()) } else { notebook.write(id, part, text) }
        };
        for (number, room) in (1..).zip(&self.rooms) {
            let (id, in_room) =
                (level_id.derived(&[0, number]), |error| super::redraw::in_room(error, number as usize - 1));
            let area = area(room.bounds).ok_or(Error::input(Text::AtTheEdge)).map_err(in_room)?;
            level.check_new_room(area, 0).map_err(in_room)?;
            let shape = if room.is_round { RoomShape::Round } else { RoomShape::Rectangle };
            level.ground.replace(area, Tile::Corridor, Tile::Room);
            level.rooms.push(Room { id, number, ..Room::new(area) });
            level.change_room(id, area, shape).map_err(in_room)?;
            write(id, NotePart::Name, &room.name)
                .and(write(id, NotePart::Text, &room.note))
                .map_err(in_room)?;
        }
        let mut misplaced = 0usize;
        for (number, ((x, y), kind, note)) in (1..).zip(&self.things) {
            let (id, at) = (
                level_id.derived(&[1, number]),
                level.ground.square.rows.checked_cell(i64::from(*x) - left, i64::from(*y) - top),
            );
            // The words of one that has no place wait, as do those of anything else that is not on the map.
            misplaced += usize::from(at.is_none_or(|at| level.put(Thing { id, at, kind: *kind }).is_err()));
            write(id, NotePart::Text, note)?;
        }
        // A title that is too long stands whole at the head of the hook.
        let title = String::from_iter(self.title.chars().take(Notebook::LONGEST_NAME));
        let hook = if title == self.title { self.hook } else { format!("{}\n{}", self.title, self.hook) };
        write(PartId::DUNGEON, NotePart::Name, &title)?;
        write(PartId::DUNGEON, NotePart::Text, &hook)?;
        write(level_id, NotePart::Text, &self.level_note)?;
        own.design.tidy();
        let doors = own.design.levels[0].things.iter().filter(|thing| thing.kind.is_door()).count();
        let read = Text::ReadAsDungeon
            .with("source", self.source)
            .with("rooms", own.design.levels[0].rooms.len())
            .with("doors", doors);
        let sentences = [read]
            .into_iter()
            .chain(self.left_out)
            .chain((misplaced > 0).then(|| Text::ThingsMisplaced.with("count", misplaced)));
        let recipe = Recipe::from_link(&format!(
            "v=2&kind=dungeon&preset=adventure&seed={}",
            self.source.to_lowercase()
        ))?
        .changed(|request| request.adopt(own))?;
        Ok(Opened {
            understood: Phrase::joined(Text::Sentences, sentences),
            is_a_dungeon: true,
            ..Opened::of_link(recipe.link())
        })
    }
}

/// Refuses a list that is longer than a level could hold, before any work is spent on it.
pub(super) fn check_count(count: usize) -> Result<()> {
    if count > Design::MOST_THINGS as usize {
        return Err(Error::input(Text::TooManyThings.with("most", Design::MOST_THINGS)));
    }
    Ok(())
}
