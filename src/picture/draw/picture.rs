//! What there is to draw, and in which order.

use super::paths::{self, Breadth};
use super::{
    Icon, Sign, Signage, Surface, Theme, annotations, art, dungeon, maze, route, stairs, trail, winding,
};
use crate::base::bits::Bits;
use crate::base::colour::Colour;
use crate::base::path::View;
use crate::base::sorting::sort_by_number;
use crate::base::words::Text;
use crate::base::work::{Pace, SLICE};
use crate::make::recipe::{Ink, MapStyle, Style, Walls};
use crate::make::world::World;
use crate::model::grid::{Cell, Side, Square, Tiling};
use crate::model::job::{Board, Job, Mark};
use crate::model::level::Level;
use crate::model::maze::Ends;
use crate::model::shape::{Backdrop, library};
use crate::model::workings::Figures;
use kurbo::Rect;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Art,
    Floor,
    Walls,
    Paths,
    Bridges,
    Mud,
    Solution,
    Marks,
}

impl Layer {
    pub const ALL: [Self; 8] = [
        Self::Art,
        Self::Floor,
        Self::Walls,
        Self::Paths,
        Self::Bridges,
        Self::Mud,
        Self::Solution,
        Self::Marks,
    ];

    /// Of its group in an SVG. A drawn map lays its floor over its walls, as a maze does its paths.
    pub fn name(self, style: MapStyle) -> &'static str {
        let names = match style {
            MapStyle::Stone => ["art", "floor", "walls", "paths", "bridges", "mud", "solution", "marks"],
            MapStyle::Ink | MapStyle::Blue => {
                ["art", "rock", "walls", "floor", "grid", "mud", "solution", "marks"]
            }
        };
        names[self as usize]
    }
}

/// The colours that a picture has beside its background.
#[derive(Clone, Copy)]
pub(crate) enum Tones {
    /// One ink, in whole pixels.
    Two(Colour),
    /// One ink, and any mix of it with the background.
    Blended(Colour),
    Many,
}

/// What a player has seen of a dungeon.
#[derive(Clone)]
pub(crate) struct Sight {
    pub seen: Bits,
    pub in_view: Bits,
}

#[derive(Clone, Copy)]
pub(crate) struct Picture<'a> {
    pub board: Board<'a>,
    /// The job on show, whose working state colours the cells.
    pub job: Option<&'a dyn Job>,
    /// The source of ends, solution and distances, once there are any to show.
    pub world: Option<&'a World>,
    pub theme: Theme,
    pub style: &'a Style,
    pub solution: bool,
    pub distances: bool,
    pub room_numbers: bool,
    pub player: bool,
    pub key: bool,
    /// Whether a locked door is told from a plain one.
    pub locks: bool,
    pub fog: Option<&'a Sight>,
    /// What stands outside the ends. With none given, that is an arrow in the cell beyond each.
    pub signs: Option<&'a [Sign]>,
    /// In cells.
    pub thickest_wall: f64,
    pub is_printed: bool,
    /// If cells are to show their numbers where there is room, the surface's units to a pixel as the eye sees it.
    pub numbered: Option<f64>,
}

/// The cells being drawn, and where they go.
pub(super) struct Window<'a> {
    pub spans: &'a [Range<Cell>],
    pub view: View,
    /// Whether what belongs to no cell is to be drawn with these.
    pub is_first: bool,
}

impl Window<'_> {
    pub fn holds(&self, cell: Cell) -> bool {
        self.spans
            .get(self.spans.partition_point(|span| span.end <= cell))
            .is_some_and(|span| span.start <= cell)
    }

    pub fn meets(&self, cells: Range<Cell>) -> bool {
        let first = self.spans.partition_point(|span| span.end <= cells.start);
        self.spans.get(first).is_some_and(|span| span.start < cells.end && !span.is_empty())
    }

    /// Whether no span runs on from one row into the next, as those of a band do.
    pub fn is_in_rows(&self, square: &Square) -> bool {
        self.spans.iter().all(|span| square.holds(span.start) && span.len() as u32 <= square.rows.width)
    }

    pub fn members(&self, of: &Bits) -> impl Iterator<Item = Cell> {
        self.spans.iter().flat_map(|span| of.within(span.clone()))
    }

    /// Fills square cells, a run of one colour at a time.
    pub fn fill_squares(
        &self,
        square: &Square,
        cells: impl Iterator<Item = Cell>,
        colour_of: impl Fn(Cell) -> Option<Colour>,
        surface: &mut dyn Surface,
    ) {
        let mut runs: Vec<(Colour, Cell, Cell)> = Vec::new();
        for cell in cells {
            match (colour_of(cell), runs.last_mut()) {
                (Some(colour), Some(run)) if run.0 == colour && run.2 + 1 == cell => run.2 = cell,
                (Some(colour), _) => runs.push((colour, cell, cell)),
                (None, _) => {}
            }
        }
        sort_by_number(&mut runs, |run| u32::from_be_bytes(run.0.0).into());
        for alike in runs.chunk_by(|a, b| a.0 == b.0) {
            let rect = |&(_, first, last): &(_, Cell, Cell)| {
                self.view.rect(square.bounds(first).union(square.bounds(last)))
            };
            surface.rects(&alike.iter().map(rect).collect::<Vec<_>>(), alike[0].0);
        }
    }
}

impl<'a> Picture<'a> {
    /// A finished world, as its recipe asks.
    pub fn of(world: &'a World) -> Self {
        let style = &world.recipe.style;
        let secrets = !world.recipe.is_for_players();
        Self {
            board: world.level_shown().map_or(world.board(), Board::Level),
            job: None,
            world: Some(world),
            theme: Theme::of(style),
            style,
            solution: world.recipe.style.solution && secrets,
            distances: true,
            room_numbers: secrets,
            player: true,
            key: secrets,
            locks: secrets,
            fog: None,
            signs: None,
            thickest_wall: f64::MAX,
            is_printed: false,
            numbered: None,
        }
    }

    /// The signs for a file of this picture, which a wide margin gives room for.
    pub fn signs_in_margin(&self) -> Vec<Sign> {
        let margin = f64::from(self.style.margin) / f64::from(self.style.cell_size);
        let signs = |world| Signage::in_margin(margin, self.wall_width(), world).signs(world, &self.theme);
        self.world.map(signs).unwrap_or_default()
    }

    pub fn ends(&self) -> Option<Ends> {
        self.world?.markings.ends
    }

    pub fn has_gap(&self, cell: Cell, side: Side) -> bool {
        self.world.is_some_and(|world| world.has_gap(cell, side))
    }

    pub fn backdrop(&self) -> Option<&'a Backdrop> {
        self.world?.document.backdrop()
    }

    /// `None` unless it is a maze that is drawn as paths.
    pub fn breadth(&self) -> Option<Breadth> {
        let Board::Maze(maze) = self.board else { return None };
        let walls = if self.style.walls == Walls::Blocks { 0.2 } else { self.wall_width() };
        Breadth::of(maze, self.style.walls, walls)
    }

    pub fn is_organic(&self) -> bool {
        matches!(self.board, Board::Maze(maze) if maze.grid.tiling == Tiling::Organic)
    }

    /// How far from a cell its walls or its room's number can be drawn or changed, in cells.
    pub fn reach(&self) -> f64 {
        match self.board {
            Board::Level(_) => 2.5,
            Board::Maze(_) if self.is_organic() => winding::REACH,
            Board::Maze(_) => 1.0,
        }
    }

    pub(super) fn has_letters(&self) -> bool {
        self.world.is_some_and(|world| world.document.letters().is_some())
    }

    /// Its colours are then white, so what lies between its paths has to be a grey.
    pub(super) fn is_in_black(&self) -> bool {
        self.is_printed && self.style.ink == Ink::Black
    }

    /// The colour between paths, and of a word's letters.
    pub fn ground(&self) -> Colour {
        match (self.backdrop(), self.style.tint()) {
            _ if self.is_in_black() => self.theme.shade(0.13).in_grey(),
            (Some(backdrop), _) if !backdrop.is_inverted => {
                art::tint(art::pale(backdrop.drawing.tint), &self.theme)
            }
            (_, Some(tint)) => art::tint(tint, &self.theme),
            _ if self.has_letters() => art::tint(library::BLUE, &self.theme),
            _ => self.theme.shade(0.13),
        }
    }

    /// The world whose solution is to be drawn, if any is.
    pub fn solved(&self) -> Option<&'a World> {
        if self.solution { self.world } else { None }
    }

    /// The locked door, the key and the player, as far as they are placed and shown.
    pub fn actors(&self, level: &Level) -> Vec<(Cell, Icon)> {
        let mut actors = Vec::from_iter(level.exit.map(|tile| (tile, Icon::LockedDoor)));
        if self.key {
            actors.extend(level.key.map(|tile| (tile, Icon::Key)));
        }
        // In an adventure, the way in shows where the player begins.
        let has_a_way_in =
            || level.entrance.is_some() || level.player.is_some_and(|tile| level.feature(tile).is_some());
        if self.player && !has_a_way_in() {
            actors.extend(level.player.map(|tile| (tile, Icon::Player)));
        }
        actors
    }

    pub(super) fn mark(&self, cell: Cell) -> Mark {
        self.job.map_or(Mark::Plain, |job| job.mark(cell))
    }

    /// The numbers in a cell: those of the job on show, or else of the distance map.
    pub(super) fn figures(&self, cell: Cell) -> Option<Figures> {
        if let Some(job) = self.job {
            return job.figures(cell);
        }
        let distances = self.world?.markings.distances.as_ref()?;
        (self.distances && distances.reaches(cell)).then(|| Figures::One(distances.to(cell)))
    }

    pub fn has_numbers(&self, view: View) -> bool {
        self.numbered
            .is_some_and(|ratio| self.passage_width() * view.scale >= annotations::WITH_A_NUMBER * ratio)
    }

    pub fn has_mud(&self) -> bool {
        self.world.is_some_and(|world| world.markings.mud.cells().is_some())
    }

    /// The colour of a maze cell, if it is not the background's.
    pub fn cell_colour(&self, cell: Cell) -> Option<Colour> {
        match (self.job, self.world.and_then(|world| world.markings.distances.as_ref())) {
            (Some(job), _) => self.theme.mark(job.mark(cell)),
            (None, _) if !self.distances => None,
            (None, Some(distances)) if distances.reaches(cell) => {
                Some(self.theme.heat(distances.to(cell), distances.greatest))
            }
            // The check is for the maker of a puzzle, and would give it away.
            (None, _) if self.is_printed => None,
            (None, _) => {
                let check = self.world?.markings.check.as_ref()?;
                let on_a_loop = || check.on_loops.has(cell).then(|| self.theme.on_a_loop());
                if check.mainland.has(cell) { on_a_loop() } else { Some(self.theme.walled_off()) }
            }
        }
    }

    /// The thickness of a wall, in cells.
    pub fn wall_width(&self) -> f64 {
        let width = self.style.wall_thickness(self.board.lattice().clearance());
        if self.style.walls == Walls::Blocks { width } else { width.min(self.thickest_wall) }
    }

    /// How far the outer wall, or what is drawn along it, reaches beyond the cells.
    pub fn overhang(&self) -> f64 {
        match self.breadth() {
            _ if self.has_letters() && !self.is_organic() => 0.8,
            // The arrows of the entrance and the exit.
            _ if matches!(self.board, Board::Level(level) if level.is_adventure) => 1.0,
            Some(_) => paths::VERGE,
            None => self.wall_width() / 2.0 + if self.style.tint().is_some() { paths::VERGE } else { 0.0 },
        }
    }

    /// The room between the walls of a passage, in cells.
    pub fn passage_width(&self) -> f64 {
        if let Some(breadth) = self.breadth() {
            return breadth.floor;
        }
        let walls = if matches!(self.board, Board::Maze(_)) { self.wall_width() } else { 0.0 };
        (self.board.lattice().clearance() - walls).max(0.2)
    }

    pub fn tones(&self) -> Tones {
        let is_bare =
            self.world.is_none_or(|world| world.markings.ends.is_none() && !world.markings.colours_cells());
        let is_tinted = self.backdrop().is_some() || self.has_letters() || self.style.tint().is_some();
        match self.board {
            Board::Maze(maze) if maze.grid.floors().is_some() => Tones::Many,
            Board::Maze(maze) if is_bare && !is_tinted && self.job.is_none() && !self.has_mud() => {
                if maze.grid.square.is_some() && self.breadth().is_none() {
                    Tones::Two(self.theme.wall)
                } else {
                    Tones::Blended(self.theme.wall)
                }
            }
            _ => Tones::Many,
        }
    }

    /// Draws all that shows in `area` of the surface.
    pub fn draw_area(&self, area: Rect, view: View, surface: &mut dyn Surface) {
        let reach = self.reach();
        let spans = self.board.lattice().spans(view.inverse().rect(area).inflate(reach, reach));
        for layer in Layer::ALL {
            self.draw(layer, &Window { spans: &spans, view, is_first: true }, surface);
        }
    }

    /// Draws one whole layer, a band of cells at a time.
    pub async fn draw_layer(&self, layer: Layer, view: View, surface: &mut dyn Surface, pace: &Pace) {
        let is_for_paths = matches!(layer, Layer::Paths | Layer::Bridges);
        let slots = match layer {
            Layer::Art => 1,
            Layer::Mud if !self.has_mud() => 0,
            _ if is_for_paths && self.breadth().is_none() && self.theme.map_style == MapStyle::Stone => 0,
            _ => self.board.lattice().slots(),
        };
        // Organic walls bend toward one another, which they could not do across two bands.
        let length = if self.is_organic() { slots.max(1) } else { SLICE };
        for first in (0..slots).step_by(length as usize) {
            let band = first..slots.min(first + length);
            self.draw(
                layer,
                &Window { spans: std::slice::from_ref(&band), view, is_first: first == 0 },
                surface,
            );
            pace.report(Text::BusyDrawing, first, slots);
            pace.spend(band.len() as u32 * 4).await;
        }
    }

    fn draw(&self, layer: Layer, window: &Window, surface: &mut dyn Surface) {
        if let (Board::Maze(maze), Some(breadth)) = (self.board, self.breadth()) {
            match layer {
                Layer::Floor => return paths::ground(self, maze, window, surface),
                Layer::Walls => return paths::edges(self, maze, breadth, window, surface),
                Layer::Paths => return paths::floors(self, maze, breadth, window, surface),
                Layer::Bridges => return paths::bridges(self, maze, breadth, window, surface),
                Layer::Art | Layer::Mud | Layer::Solution | Layer::Marks => {}
            }
        }
        match (layer, self.board) {
            (Layer::Art, _) => {
                art::letters(self, window.view, surface);
                art::backdrop(self, window.view, surface);
            }
            (Layer::Solution, _) => route::draw(self, window, surface),
            (_, Board::Level(level)) => dungeon::draw(self, level, layer, window, surface),
            (Layer::Paths | Layer::Bridges, _) => {}
            (Layer::Floor, Board::Maze(maze)) => maze::floor(self, maze, window, surface),
            (Layer::Walls, Board::Maze(maze)) => maze::walls(self, maze, window, surface),
            (Layer::Mud, Board::Maze(maze)) => annotations::mud(self, maze, window, surface),
            (Layer::Marks, Board::Maze(maze)) => {
                stairs::draw(self, maze, window, surface);
                maze::ends(self, maze, window, surface);
                annotations::attempt(self, window, surface);
                trail::draw(self, maze, window, surface);
                annotations::numbers(self, maze, window, surface);
            }
        }
    }
}
