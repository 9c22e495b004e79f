//! Answers the pointer, the keys, the buttons and the fields with which a dungeon is changed.

use super::editor::{Change, Edit, MapEdit};
use super::markup::{Control, DungeonField, Field, MapControl};
use super::viewer::MapTool;
use super::{App, Asset, Command, Effect, MapCommand, Viewer};
use crate::base::data::Data;
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::words::Text;
use crate::make::recipe::{MapSpec, Name, whole_number_in};
use crate::model::dungeon::design::{Scope, ThingKind};
use crate::model::grid::{Cell, Topology};
use crate::model::level::{Area, DoorKind, KeyId, Level, PartId, RoomShape};
use kurbo::Point;

impl App {
    fn edit_map(&mut self, edit: MapEdit) {
        let fresh = PartId::fresh(&mut self.entropy);
        self.edit(Edit::Map(edit, fresh));
    }

    /// Tiles of the picture mean nothing on a sheet or a level that is still on its way.
    fn current_viewer(&mut self) -> Option<&mut Viewer> {
        let sheet = |map: &MapSpec| (map.width, map.height, map.adventure().map_or(0, |spec| spec.depth));
        let wanted = sheet(&self.recipe().map);
        self.content.viewer_mut().filter(|viewer| sheet(&viewer.recipe().map) == wanted)
    }

    /// A press at `from`, unless it is held already, that has come to `to`.
    pub(super) fn draw_on_map(&mut self, from: Option<Point>, to: Point, is_a_click: bool) {
        let (run, fresh) = (self.gestures.run(), PartId::fresh(&mut self.entropy));
        let Some(viewer) = self.current_viewer() else { return };
        let (Some(first), Some(tile)) = (viewer.tile_near(from.unwrap_or(to)), viewer.tile_near(to)) else {
            return;
        };
        if viewer.map_editor().is_some_and(|editor| editor.grip.is_none()) {
            viewer.take_hold(first, run, fresh);
        }
        self.drag_on_map(tile, is_a_click);
    }

    /// A place that will not do leaves the map as it last was, with a word about why.
    fn drag_on_map(&mut self, tile: Cell, is_a_click: bool) {
        let Some(viewer) = self.current_viewer() else { return };
        let edit = viewer.drag_to(tile, is_a_click);
        let grip =
            viewer.map_editor().and_then(|editor| editor.grip.as_ref()).map(|grip| (grip.run, grip.fresh));
        match edit.zip(grip) {
            Some((Ok(edit), (run, fresh))) => self.change(Change::Edit(Edit::Map(edit, fresh), Some(run))),
            Some((Err(error), _)) => self.feedback.report(error, None),
            None => return,
        }
        self.feedback.make_brief(self.now);
    }

    pub(super) fn perform_on_map(&mut self, command: MapCommand, number: u32) {
        let (id, Some(viewer)) = (PartId(number), self.content.viewer_mut()) else { return };
        let Some(level_id) = viewer.world().document.dungeon().map(|document| document.floor().id) else {
            return;
        };
        let edit = match command {
            MapCommand::Draw | MapCommand::Blank => {
                if let (Err(error), MapCommand::Draw) = (viewer.start_drawing(), command) {
                    return self.report(error, Command::Map(command, number));
                }
                // A classic dungeon has not needed the lines that are rolled.
                Data::ALL.iter().for_each(|&data| self.outbox.need(Asset::Data(data)));
                self.outbox.push(Effect::FocusPicture);
                if self.recipe().is_for_players() {
                    self.edit(Edit::Field(Field::Dungeon(DungeonField::ForPlayers), "0".into()));
                }
                if command == MapCommand::Draw {
                    return;
                }
                self.then(Command::Map(MapCommand::Tool, MapTool::Room as u32));
                MapEdit::Blank
            }
            MapCommand::Done => {
                viewer.put_tool_down();
                return self.outbox.push(Effect::Focus(Command::Map(MapCommand::Draw, 0).into()));
            }
            MapCommand::Tool => {
                if let Some((editor, &tool)) = viewer.map_editor_mut().zip(MapTool::ALL.get(number as usize))
                {
                    (editor.tool, editor.grip) = (tool, None);
                }
                return;
            }
            MapCommand::Cursor | MapCommand::Press | MapCommand::Escape => {
                return self.draw_by_key(command, number);
            }
            MapCommand::Choose => return viewer.chosen = Some(id).filter(|&id| viewer.chosen != Some(id)),
            MapCommand::ShowProblem => return self.show_problem(number as usize),
            MapCommand::Remove => {
                let Some(chosen) = viewer.chosen else { return };
                self.outbox.push(Effect::FocusPicture);
                MapEdit::Remove(chosen)
            }
            MapCommand::RemoveLevel => MapEdit::Remove(level_id),
            MapCommand::AddLevel => MapEdit::AddLevel,
            MapCommand::RerollNote => MapEdit::Restock(id, Scope::Note),
            MapCommand::RerollContents => MapEdit::Restock(id, Scope::Contents),
            MapCommand::RerollLevel => MapEdit::RerollLevel,
            MapCommand::RerollTheRest => MapEdit::RerollTheRest,
            MapCommand::Grow => MapEdit::Grow((number % 4) as u8),
            MapCommand::PlaceWords => match viewer.chosen_room() {
                Some(room) => MapEdit::PlaceWords(id, room.id),
                None => {
                    return self.report(Error::input(Text::ChooseARoomFirst), Command::Map(command, number));
                }
            },
            MapCommand::DiscardWords => MapEdit::DiscardWords(vec![id]),
            MapCommand::DiscardAllWords => {
                MapEdit::DiscardWords(viewer.world().waiting().iter().map(|entry| entry.id).collect())
            }
        };
        self.edit_map(edit);
        self.feedback.place_beside(Command::Map(command, number).into());
    }

    /// The arrows move a cursor. Enter takes hold of what is under it, or uses the tool there, and Enter again lets go.
    fn draw_by_key(&mut self, command: MapCommand, side: u32) {
        let (run, fresh) = (self.gestures.fresh_run(), PartId::fresh(&mut self.entropy));
        let Some(viewer) = self.current_viewer() else { return };
        let (Some(editor), Some(level)) = (viewer.map_editor(), viewer.drawn_level()) else { return };
        let (ground, held) = (&level.ground, editor.grip.as_ref().map(|grip| grip.run));
        let chosen =
            viewer.chosen.and_then(|id| level.thing(id).map(|thing| thing.at).or(level.room(id)?.label));
        let first =
            chosen.unwrap_or(ground.cell(ground.square.rows.width / 2, ground.square.rows.height / 2));
        let onward = editor
            .cursor
            .map(|cursor| ground.square.across(cursor, side as u8))
            .filter(|&tile| ground.has(tile));
        let cursor = onward.filter(|_| command == MapCommand::Cursor).or(editor.cursor).unwrap_or(first);
        let places_at_once =
            !matches!(editor.tool, MapTool::Select | MapTool::Room | MapTool::Dig | MapTool::Fill);
        viewer.look_at(cursor);
        match (command, held) {
            (MapCommand::Press, None) => viewer.take_hold(cursor, run, fresh),
            (MapCommand::Escape, None) if viewer.chosen.take().is_none() => {
                self.then(Command::Map(MapCommand::Done, 0))
            }
            (MapCommand::Escape, Some(run)) => self.change(Change::Abandon(run)),
            _ => {}
        }
        self.gestures.hover = None;
        let lets_go = command == MapCommand::Escape || command == MapCommand::Press && held.is_some();
        if !lets_go {
            self.drag_on_map(cursor, false);
        }
        if let Some(editor) = self.content.viewer_mut().and_then(Viewer::map_editor_mut) {
            editor.cursor = Some(cursor);
            editor.grip.take_if(|_| lets_go || places_at_once);
        }
    }

    /// Goes to its level, and chooses what is at fault.
    fn show_problem(&mut self, index: usize) {
        let Some(viewer) = self.content.viewer_mut() else { return };
        let (Some(problem), Some(design)) =
            (viewer.world().problems().get(index).cloned(), viewer.recipe().map.design.clone())
        else {
            return;
        };
        if let Some(&tile) = problem.tiles.first() {
            let level = &design.levels[problem.depth];
            viewer.chosen =
                level.thing_at(tile).map(|thing| thing.id).or(level.room_at(tile).map(|room| room.id));
            viewer.look_at(tile);
            viewer.map_editor_mut().into_iter().for_each(|editor| editor.cursor = Some(tile));
        }
        if problem.depth != viewer.world().document.depth() {
            self.edit(Edit::Field(Field::Option(Name::Level), (problem.depth + 1).to_string()));
        }
        self.outbox.push(Effect::FocusPicture);
    }

    pub(super) fn set_on_map(&mut self, control: MapControl, id: PartId, value: &str) {
        match self.edit_for(control, id, value) {
            Ok(Some(edit)) => self.edit_map(edit),
            Ok(None) => {}
            Err(error) => self.feedback.report(error, None),
        }
        self.feedback.place_beside(Control::Map(control, id).into());
    }

    /// `None` if the control is of the tools, or of a part that is gone.
    fn edit_for(&mut self, control: MapControl, id: PartId, value: &str) -> Result<Option<MapEdit>> {
        let (fresh, index) = (PartId::fresh(&mut self.entropy), value.parse::<usize>().unwrap_or(0));
        let Some(viewer) = self.content.viewer_mut() else { return Ok(None) };
        let room =
            viewer.world().level().and_then(|level| level.rooms.iter().copied().find(|room| room.id == id));
        let (depth, thing) =
            (viewer.world().document.depth(), viewer.drawn_level().and_then(|level| level.thing(id)));
        let number = |most: u32| whole_number_in(value, most);
        let resized = |change: &dyn Fn(Area, u32) -> Area, most: u32| {
            let number = number(most)?;
            Ok(room.map(|room| MapEdit::ChangeRoom(id, change(room.area, number), room.shape)))
        };
        let (width, height) = viewer.world().maze().lattice().extent();
        let room_count = viewer.world().level().map_or(0, |level| level.rooms.len() as u32);
        Ok(match (control, viewer.map_editor_mut()) {
            (MapControl::Lock, _) => Some(MapEdit::Lock(id, value == "1")),
            (MapControl::Name, _) => Some(MapEdit::Rename(id, value.into())),
            (MapControl::NewName, _) => {
                Some(MapEdit::AddName(value.into())).filter(|_| !value.trim().is_empty())
            }
            (MapControl::Number, _) => Some(MapEdit::Renumber(id, number(room_count)?)),
            (MapControl::Column, _) => return resized(&|area, column| Area { x: column - 1, ..area }, width),
            (MapControl::Row, _) => return resized(&|area, row| Area { y: row - 1, ..area }, height),
            (MapControl::Width, _) => {
                return resized(&|area, width| Area { width, ..area }, Level::LARGEST_ROOM);
            }
            (MapControl::Height, _) => {
                return resized(&|area, height| Area { height, ..area }, Level::LARGEST_ROOM);
            }
            (MapControl::Shape, _) => room
                .zip(RoomShape::ALL.get(index))
                .map(|(room, &shape)| MapEdit::ChangeRoom(id, room.area, shape)),
            (MapControl::Tool, Some(editor)) => {
                (editor.tool, editor.grip) = (MapTool::named(value).unwrap_or_default(), None);
                None
            }
            (MapControl::ToolKind, Some(editor)) => {
                editor.kinds[editor.tool as usize] = index.min(editor.tool.kinds().len().saturating_sub(1));
                None
            }
            (MapControl::Kind, Some(editor)) => {
                let tool = thing
                    .and_then(|thing| MapTool::of(thing.kind))
                    .map(|(tool, _)| tool)
                    .filter(|tool| index < tool.kinds().len());
                tool.map(|tool| editor.thing_kind(tool, index, depth, fresh))
                    .transpose()?
                    .map(|kind| MapEdit::ChangeKind(id, kind))
            }
            (MapControl::Key, Some(editor)) => {
                let key = match value.parse().ok().and_then(KeyId::numbered) {
                    None if !value.is_empty() => Some(editor.design.unused_key(depth)?),
                    key => key,
                };
                Some(MapEdit::ChangeKind(id, key.map_or(ThingKind::Door(DoorKind::Locked), ThingKind::Lock)))
            }
            (MapControl::Tool | MapControl::ToolKind | MapControl::Kind | MapControl::Key, None) => None,
        })
    }
}
