//! The tools that a dungeon is drawn with. A press takes hold of something, and each tile that it is taken to makes an edit.

use super::{Mode, Viewer};
use crate::base::error::{Error, Result};
use crate::base::keyword::{Keyword, keywords};
use crate::base::words::Text;
use crate::model::dungeon::design::{Design, DrawnLevel, ThingKind};
use crate::model::grid::{Cell, Topology};
use crate::model::level::{Area, DoorKind, KeyId, Level, PartId, Prop, Room, RoomShape};
use crate::page::app::editor::{MapEdit, Run};
use kurbo::{Point, Rect};
use std::sync::Arc;

/// The side of a room that is made by a click.
const CLICKED_ROOM: u32 = 5;

keywords! {
    MapTool in "map-tools" {
        Select = "select", Room = "room", Dig = "dig", Fill = "fill", Door = "door", Key = "key", Stairs = "stairs",
        Prop = "prop", WayIn = "way-in",
    }
}

pub(crate) struct MapEditor {
    /// That of the dungeon on show, whether or not it has been edited yet.
    pub design: Arc<Design>,
    pub tool: MapTool,
    /// For each tool, which of its kinds it makes.
    pub kinds: [usize; 9],
    /// Where the arrow keys have led, since the pointer was last used.
    pub cursor: Option<Cell>,
    pub grip: Option<Grip>,
}

/// A press that has not been let go.
pub(crate) struct Grip {
    pub run: Run,
    /// The id of whatever it makes.
    pub fresh: PartId,
    /// Every tile that it has been on, from the first.
    path: Vec<Cell>,
    held: Held,
}

#[derive(Clone, Copy, PartialEq)]
enum Held {
    Nothing,
    /// As it was at the press, with the sides that follow the pointer.
    Room(Room, [bool; 4]),
    Thing(PartId),
    /// The tool itself.
    Tool,
}

impl MapEditor {
    /// The kind of thing that a tool makes, by the index of its choice.
    pub fn thing_kind(&self, tool: MapTool, kind: usize, depth: usize, fresh: PartId) -> Result<ThingKind> {
        let design = &self.design;
        let lacks_its_key = |key: &KeyId| design.find(ThingKind::Key(*key)).is_none();
        Ok(match (tool, kind) {
            (MapTool::Door, _) if DoorKind::ALL[kind] == DoorKind::Locked => {
                ThingKind::Lock(design.unused_key(depth)?)
            }
            (MapTool::Door, _) => ThingKind::Door(DoorKind::ALL[kind]),
            (MapTool::Key, _) => {
                let missing = design
                    .things()
                    .into_iter()
                    .filter_map(|(_, thing)| thing.kind.lock())
                    .find(lacks_its_key);
                ThingKind::Key(missing.map_or_else(|| design.unused_key(depth), Ok)?)
            }
            (MapTool::Stairs, 0) => ThingKind::StairsDown(fresh),
            (MapTool::Stairs, _) => ThingKind::StairsUp(fresh),
            (MapTool::WayIn, 0) => ThingKind::Entrance,
            (MapTool::WayIn, _) => ThingKind::Exit,
            _ => ThingKind::Prop(Prop::ALL[kind]),
        })
    }

    fn held_at(&self, level: &DrawnLevel, tile: Cell, chosen: Option<PartId>) -> Held {
        let (x, y) = level.ground.square.place(tile);
        let walled =
            chosen.and_then(|id| level.room(id)).filter(|room| room.area.with_walls().contains((x, y)));
        match (level.thing_at(tile), level.room_at(tile), walled) {
            _ if self.tool != MapTool::Select => Held::Tool,
            (Some(thing), ..) => Held::Thing(thing.id),
            (_, Some(room), _) => Held::Room(room, [true; 4]),
            (.., Some(room @ Room { area, .. })) => Held::Room(
                room,
                [y < area.y, x >= area.x + area.width, y >= area.y + area.height, x < area.x],
            ),
            _ => Held::Nothing,
        }
    }
}

impl Viewer {
    pub(in crate::page::app) fn start_drawing(&mut self) -> Result<()> {
        let mut kinds = [0; 9];
        kinds[MapTool::Door as usize] = DoorKind::Door as usize;
        let editor =
            MapEditor { design: self.design()?, tool: MapTool::Select, kinds, cursor: None, grip: None };
        self.stop_exploring();
        self.scrub(u64::MAX);
        self.mode = Mode::Draw(Box::new(editor));
        Ok(())
    }

    fn design(&self) -> Result<Arc<Design>> {
        let dungeon = &self.world().document.dungeon().ok_or(Error::input(Text::GettingReady))?.dungeon;
        dungeon.design.clone().map_or_else(|| Design::of(dungeon).map(Arc::new), Ok)
    }

    pub(super) fn keep_drawing(&mut self, mut editor: Box<MapEditor>) {
        let Ok(design) = self.design() else { return };
        if design.size() != editor.design.size() {
            (editor.cursor, editor.grip) = (None, None);
        }
        editor.design = design;
        self.mode = Mode::Draw(editor);
    }

    pub(in crate::page::app) fn map_editor(&self) -> Option<&MapEditor> {
        if let Mode::Draw(editor) = &self.mode { Some(editor) } else { None }
    }

    pub(in crate::page::app) fn map_editor_mut(&mut self) -> Option<&mut MapEditor> {
        if let Mode::Draw(editor) = &mut self.mode { Some(editor) } else { None }
    }

    /// The one that is being drawn on.
    pub(in crate::page::app) fn drawn_level(&self) -> Option<&DrawnLevel> {
        Some(&self.map_editor()?.design.levels[self.world().document.depth()])
    }

    /// The tile under a point of the canvas, or the nearest to it.
    pub(in crate::page::app) fn tile_near(&self, at: Point) -> Option<Cell> {
        let (square, point) = (self.world().level()?.square, self.point_under(at));
        Some(
            square.rows.cell(
                (point.x as u32).min(square.rows.width - 1),
                (point.y as u32).min(square.rows.height - 1),
            ),
        )
    }

    /// Whether a drag from there draws, rather than pans. A finger moves only what it has chosen first.
    pub(in crate::page::app) fn draws_from(&self, at: Point, is_touch: bool) -> bool {
        let (Some(editor), Some(level), Some(tile)) =
            (self.map_editor(), self.drawn_level(), self.cell_under(at))
        else {
            return false;
        };
        match editor.held_at(level, tile, self.chosen) {
            Held::Nothing => false,
            Held::Room(Room { id, .. }, _) | Held::Thing(id) => !is_touch || self.chosen == Some(id),
            Held::Tool => true,
        }
    }

    /// Chooses what is pressed, or what the press will make.
    pub(in crate::page::app) fn take_hold(&mut self, tile: Cell, run: Run, fresh: PartId) {
        let (Some(editor), Some(level)) = (self.map_editor(), self.drawn_level()) else { return };
        let door = level.thing_at(tile).filter(|thing| thing.kind.is_door() && editor.tool == MapTool::Door);
        let (held, is_a_brush) =
            (editor.held_at(level, tile, self.chosen), matches!(editor.tool, MapTool::Dig | MapTool::Fill));
        let fresh = door.map_or(fresh, |door| door.id);
        self.chosen = match held {
            Held::Room(Room { id, .. }, _) | Held::Thing(id) => Some(id),
            Held::Tool if !is_a_brush => Some(fresh),
            Held::Tool | Held::Nothing => None,
        };
        if let Some(editor) = self.map_editor_mut() {
            editor.grip = (held != Held::Nothing).then_some(Grip { run, fresh, path: vec![tile], held });
        }
    }

    /// The whole edit that the grip makes if it is let go on a tile.
    pub(in crate::page::app) fn drag_to(&mut self, tile: Cell, is_a_click: bool) -> Option<Result<MapEdit>> {
        let (depth, ground) = (self.world().document.depth(), self.world().level()?.square);
        let path = &mut self.map_editor_mut()?.grip.as_mut()?.path;
        let (from, to) = (ground.place(path[0]), ground.place(tile));
        while let Some((x, y)) = path.last().map(|&last| ground.place(last)).filter(|&last| last != to) {
            let toward = |at: u32, aim: u32| if at < aim { at + 1 } else { at - 1 };
            let is_across = x.abs_diff(to.0) >= y.abs_diff(to.1);
            path.push(if is_across {
                ground.rows.cell(toward(x, to.0), y)
            } else {
                ground.rows.cell(x, toward(y, to.1))
            });
        }
        let (editor, level) = (self.map_editor()?, self.world().level()?);
        let (grip, kind) = (editor.grip.as_ref()?, editor.kinds[editor.tool as usize]);
        Some(Ok(match (grip.held, editor.tool) {
            (Held::Room(room, sides), _) => {
                MapEdit::ChangeRoom(room.id, dragged(room.area, sides, from, to), room.shape)
            }
            (Held::Thing(id), _) => MapEdit::Move(id, tile),
            (_, MapTool::Room) => {
                let [x, y] = [to.0, to.1].map(|at| at.saturating_sub(CLICKED_ROOM / 2).max(1));
                let clicked = Area { x, y, width: CLICKED_ROOM, height: CLICKED_ROOM };
                MapEdit::AddRoom(
                    if is_a_click { clicked } else { level.spanning(grip.path[0], tile) },
                    RoomShape::ALL[kind],
                )
            }
            (_, MapTool::Dig) => MapEdit::Dig(brushed(level, &grip.path, kind as u32 + 1)),
            (_, MapTool::Fill) => MapEdit::Fill(brushed(level, &grip.path, kind as u32 + 1)),
            (_, tool) => {
                return Some(
                    editor.thing_kind(tool, kind, depth, grip.fresh).map(|kind| MapEdit::Place(tile, kind)),
                );
            }
        }))
    }

    /// Brings it into view.
    pub(in crate::page::app) fn look_at(&mut self, tile: Cell) {
        self.camera.follow(&self.viewport(0), self.world().board().lattice().centre(tile), 1.0);
    }

    /// Has only those parts of the picture painted again in which it differs from an earlier one's.
    pub(super) fn paint_differences(&mut self, earlier: &Self) {
        let (Some(old), Some(new), Some(waiting)) =
            (earlier.world().level(), self.world().level(), &earlier.stale)
        else {
            return;
        };
        let is_alike = earlier.recipe.style == self.recipe.style
            && !self.recipe.style.solution
            && !self.recipe.is_for_players();
        if !is_alike
            || !earlier.is_done()
            || earlier.size() != self.size()
            || old.is_adventure != new.is_adventure
        {
            return;
        }
        let look = |level: &Level, tile: Cell| {
            let actors =
                [level.player, level.key, level.exit, level.entrance].map(|actor| actor == Some(tile));
            (level.tile(tile), level.is_enclosed(tile), level.feature(tile), actors)
        };
        let mut changed: Option<Rect> = None;
        let mut add = |area: Rect| changed = Some(changed.map_or(area, |changed| changed.union(area)));
        for tile in new.cells().filter(|&tile| look(old, tile) != look(new, tile)) {
            add(new.square.bounds(tile));
        }
        for (one, other) in [(old, new), (new, old)] {
            one.rooms
                .iter()
                .filter(|room| !other.rooms.contains(room))
                .for_each(|room| add(room.area.bounds()));
        }
        // Hatching, numbers and the arrow at the entrance reach beyond their tiles.
        self.stale =
            Some(waiting.iter().copied().chain(changed.map(|area| area.inflate(3.0, 3.0))).collect());
        self.panes[0].take_changes();
    }
}

/// With each side that is held moved as far as the pointer has. It keeps to the sheet's top and left, and to a tile's size.
fn dragged(area: Area, [top, right, bottom, left]: [bool; 4], from: (u32, u32), to: (u32, u32)) -> Area {
    let along = |first: u32, length: u32, [near, far]: [bool; 2], from: u32, to: u32| {
        let shifted = |at: u32| (at + to).saturating_sub(from).max(1);
        match (near, far) {
            (true, true) => (shifted(first), length),
            (true, false) => {
                let moved = shifted(first).min(first + length - 1);
                (moved, first + length - moved)
            }
            (false, true) => (first, shifted(length)),
            (false, false) => (first, length),
        }
    };
    let ((x, width), (y, height)) = (
        along(area.x, area.width, [left, right], from.0, to.0),
        along(area.y, area.height, [top, bottom], from.1, to.1),
    );
    Area { x, y, width, height }
}

/// The tiles under a square brush.
fn brushed(level: &Level, path: &[Cell], width: u32) -> Vec<Cell> {
    let mut tiles = Vec::new();
    for (x, y) in path.iter().map(|&tile| level.square.place(tile)) {
        let offset = |index: u32| i64::from(index) - i64::from((width - 1) / 2);
        for index in 0..width * width {
            tiles.extend(
                level
                    .square
                    .rows
                    .checked_cell(i64::from(x) + offset(index % width), i64::from(y) + offset(index / width)),
            );
        }
    }
    tiles
}
