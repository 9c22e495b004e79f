//! How a viewer appears on the canvas: its panes' frames, pictures and cues.

use super::{Display, MapTool, Mode, Viewer};
use crate::make::recipe::{Kind, Preset, Style};
use crate::model::grid::{Cell, Geometry};
use crate::model::job::Board;
use crate::model::level::{Level, Room};
use crate::model::solve::EndsChoice;
use crate::picture::draw::{self, Picture, Surface, Theme};
use crate::picture::screen::cues::Cues;
use crate::picture::screen::{PaneView, Viewport};
use crate::picture::timeline::Pane;
use kurbo::{Point, Rect, Vec2};

/// How near a mark a press must be to pick it up, in CSS pixels.
const GRAB: f64 = 14.0;

impl Viewer {
    pub(in crate::page::app) fn display(&self) -> &Display {
        &self.display
    }

    pub(in crate::page::app) fn is_zoomed(&self) -> bool {
        self.camera.is_zoomed()
    }

    pub(in crate::page::app) fn set_display(&mut self, display: Display) {
        if std::mem::replace(&mut self.display, display).size != display.size {
            self.frame_the_game();
        }
        self.stale = None;
        self.pan(Vec2::ZERO);
        self.keep_player_in_view();
    }

    pub(super) fn viewport(&self, pane: usize) -> Viewport {
        let edge = |pane: usize| (self.display.size.width * pane as f64 / self.panes.len() as f64).floor();
        let frame = Rect::new(edge(pane), 0.0, edge(pane + 1), self.display.size.height);
        Viewport {
            frame,
            ratio: self.display.ratio,
            content: self.size(),
            snaps: self.world().maze().grid.square.is_some(),
        }
    }

    pub(in crate::page::app) fn pan(&mut self, by: Vec2) {
        self.camera.pan(&self.viewport(0), by);
    }

    pub(in crate::page::app) fn zoom(&mut self, anchor: Option<Point>, factor: f64) {
        let port = self.viewport(0);
        let in_first_pane = |at: Point| Point::new(at.x % port.frame.width().max(1.0), at.y);
        let player = self.player().map(|player| self.camera.view(&port).point(player));
        self.camera.zoom(&port, player.or(anchor.map(in_first_pane)).unwrap_or(port.frame.center()), factor);
        self.keep_player_in_view();
    }

    /// The point of the first pane's picture, in cells, that is under a point of the canvas.
    pub(in crate::page::app) fn point_under(&self, at: Point) -> Point {
        self.camera.view(&self.viewport(0)).inverse().point(at)
    }

    pub(in crate::page::app) fn cell_under(&self, at: Point) -> Option<Cell> {
        self.world().maze().grid.cell_at(self.point_under(at))
    }

    /// Whether an adventure's notes stand beside it.
    pub(in crate::page::app) fn shows_notes(&self) -> bool {
        self.recipe.map.adventure().is_some()
            && !self.recipe.is_for_players()
            && self.is_done()
            && self.game().is_none()
    }

    /// The room whose floor a tile is.
    pub(in crate::page::app) fn room_at(&self, tile: Cell) -> Option<Room> {
        self.world().level().filter(|level| level.tile(tile).is_floor())?.room_at(tile).copied()
    }

    pub(in crate::page::app) fn chosen_room(&self) -> Option<Room> {
        self.world().level()?.rooms.iter().copied().find(|room| Some(room.id) == self.chosen)
    }

    /// What is chosen, locked and at fault in a dungeon, and while it is drawn, its sheet and the keys' cursor.
    fn draw_dungeon_cues(&self, level: &Level, cues: &mut Cues) {
        let (world, tile) = (self.world(), |tile: Cell| level.square.bounds(tile));
        if let Some(editor) = self.map_editor() {
            cues.sheet(level.square.size());
            let thing = self.drawn_level().zip(self.chosen).and_then(|(level, id)| level.thing(id));
            thing.into_iter().for_each(|thing| cues.frame(tile(thing.at)));
            editor.cursor.into_iter().for_each(|cursor| cues.cursor(tile(cursor)));
        }
        let locked = world.recipe.map.design.as_ref().map_or(&[][..], |design| &design.locked);
        level
            .rooms
            .iter()
            .filter(|room| locked.contains(&room.id))
            .for_each(|room| cues.padlock(room.area.bounds()));
        if let Some(room) = self.chosen_room() {
            cues.frame(room.area.bounds());
            if self.map_editor().is_some_and(|editor| editor.tool == MapTool::Select) {
                cues.handles(room.area.bounds());
            }
        }
        for problem in world.problems().iter().filter(|problem| problem.depth == world.document.depth()) {
            problem.tiles.iter().for_each(|&at| cues.fault(tile(at)));
        }
    }

    /// The start and the finish, where they can be dragged.
    fn ends(&self) -> Option<[Cell; 2]> {
        let ends = self.world().markings.ends?;
        (self.recipe.kind() == Kind::Maze && self.game().is_none())
            .then_some([ends.start.cell, ends.finish.cell])
    }

    pub(in crate::page::app) fn end_numbers(&self) -> Option<[u32; 2]> {
        let ends = self.world().markings.ends?;
        Some([ends.start.cell, ends.finish.cell].map(|cell| self.world().maze().grid.number(cell)))
    }

    /// The start (0) or the finish (1), if one is near a point of the canvas.
    pub(in crate::page::app) fn mark_under(&self, at: Point) -> Option<usize> {
        let (view, lattice) = (self.camera.view(&self.viewport(0)), self.world().board().lattice());
        let distances = self.ends()?.map(|cell| view.point(lattice.centre(cell)).distance(at));
        let nearest = usize::from(distances[1] < distances[0]);
        (distances[nearest] <= (GRAB * self.display.ratio).max(view.scale / 2.0)).then_some(nearest)
    }

    /// The ends with one of them moved to a point of the canvas, if that is another free cell.
    pub(in crate::page::app) fn ends_with(&self, end: usize, at: Point) -> Option<EndsChoice> {
        let (mut ends, cell) = (self.ends()?, self.cell_under(at)?);
        if ends.contains(&cell) {
            return None;
        }
        ends[end] = cell;
        let [start, finish] = ends.map(|cell| self.world().maze().grid.number(cell));
        Some(EndsChoice::Cells(start, finish))
    }

    pub(in crate::page::app) fn theme(&self) -> Theme {
        let style = &self.world().recipe.style;
        // Pale walls with no background of their own were meant for a dark one.
        let has_pale_walls = style.wall_colour.is_some_and(|wall| !wall.is_dark());
        let is_on_dark = if has_pale_walls {
            style.background.is_none()
                && style.preset == Preset::Classic
                && (self.display.dark || style.is_transparent)
        } else {
            self.display.dark && style.has_default_colours()
        };
        Theme::of(&Style { preset: if is_on_dark { Preset::Night } else { style.preset }, ..style.clone() })
    }

    pub fn pane_view(&self, index: usize) -> PaneView<'_> {
        let port = self.viewport(index);
        let mut picture = Picture { theme: self.theme(), ..self.panes[index].picture(self.display.ratio) };
        picture.solution &= self.reveal.is_none();
        if let Some(game) = self.game() {
            picture.job = None;
            (picture.player, picture.solution, picture.distances) = (false, false, false);
            if let Some(progress) = &game.progress {
                (picture.board, picture.key, picture.locks) =
                    (Board::Level(progress.level()), progress.shows_keys(), true);
                picture.fog = (game.fog && !game.is_won()).then(|| progress.sight());
                // A gap in the numbers would tell of a hidden room.
                picture.room_numbers &= !progress.level().is_adventure;
            }
        }
        // Both panes take the first one's scale, though one may be a pixel wider.
        let view = self.camera.view(&self.viewport(0)).shifted(port.frame.origin().to_vec2());
        PaneView { frame: port.frame, view, ratio: self.display.ratio, picture }
    }

    /// For each pane, the areas to paint again, in cells. `None` is all of it. Nothing is given while rewinding.
    pub fn take_changes(&mut self) -> Option<Vec<Option<Vec<Rect>>>> {
        if self.panes.iter().any(|pane| pane.timeline.is_rewinding()) {
            return None;
        }
        let stale = self.stale.replace(Vec::new());
        let with_stale = |pane: &mut Pane| Some([pane.take_changes()?, stale.clone()?].concat());
        Some(self.panes.iter_mut().map(with_stale).collect())
    }

    /// Draws what moves over a pane's still picture.
    pub fn draw_cues(&self, index: usize, pane: &PaneView, surface: &mut dyn Surface) {
        let Pane { world, timeline, .. } = &self.panes[index];
        if let Some(reveal) = self.reveal
            && Picture::of(world).solution
            && self.game().is_none()
        {
            let cells = reveal.share * f64::from(world.solution_length().unwrap_or(0));
            let drawn = world.solution().take(cells as usize).collect();
            draw::stroke_route(&pane.picture, &[drawn], pane.view, surface);
        }
        let mut cues = Cues { pane, surface };
        if let Some(level) = world.level().filter(|_| self.shows_notes() || self.map_editor().is_some()) {
            self.draw_dungeon_cues(level, &mut cues);
        }
        if let Some(pointed) = self.pointed.filter(|pointed| pointed.pane == index) {
            let store = self.panes[index].workings().and_then(|workings| workings.store);
            store
                .iter()
                .filter_map(|store| store.entries.get(pointed.entry))
                .for_each(|entry| cues.spot(entry.spot));
        }
        match &self.mode {
            Mode::Explore(explorer) => explorer.draw_from_above(pane, cues.surface),
            Mode::Table(table) => {
                let (depth, Some(level)) = (world.document.depth(), world.level()) else { return };
                cues.veil(
                    level
                        .cells()
                        .filter(|&tile| level.is_passable(tile) && !table.shows(level, (depth, tile))),
                );
                if table.party.0 == depth {
                    cues.party(level.square.centre(table.party.1));
                }
            }
            Mode::Paint(brush) if self.is_done() => cues.guide(brush.lattice(), brush.outside()),
            _ => cues.events(timeline.trail(), self.playback.progress(), !self.playback.is_hurried()),
        }
    }
}
