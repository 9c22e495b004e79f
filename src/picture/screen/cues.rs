//! The moving parts of a pane, drawn afresh over it in each frame.

use super::PaneView;
use crate::base::colour::Colour;
use crate::base::path::{Path, Segment};
use crate::model::grid::{Cell, Lattice};
use crate::model::job::{Board, Cue, Event, Mark};
use crate::model::workings::{MOST_SCANNED, Spot};
use crate::picture::draw::{Icon, Pen, Surface, outline};
use crate::picture::timeline::TRAIL;
use kurbo::{Point, Rect, Size, Vec2};

/// The share of a hunt that the sweep takes, before the pulse.
const SWEEP: f64 = 0.7;

pub(crate) struct Cues<'a, 'b> {
    pub pane: &'a PaneView<'b>,
    pub surface: &'a mut dyn Surface,
}

impl Cues<'_, '_> {
    /// The width of a passage on screen, but never too small to see.
    fn size(&self) -> f64 {
        (self.pane.picture.passage_width() * self.pane.view.scale).max(6.0 * self.pane.ratio)
    }

    fn centre(&self, cell: Cell) -> Point {
        self.pane.view.point(self.pane.picture.board.lattice().centre(cell))
    }

    fn way(&self, from: Cell, to: Cell) -> Segment {
        self.pane.view.segment(self.pane.picture.board.lattice().way(from, to))
    }

    fn disc(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.surface.fill(Path::default().circle(centre, radius), colour);
    }

    /// The latest events. `progress` is how far the last has played, and `sweeps` is off when that would flicker.
    pub fn events(&mut self, trail: &[Event], progress: f64, sweeps: bool) {
        let Some((&last, earlier)) = trail.split_last() else { return };
        let (theme, size) = (self.pane.picture.theme, self.size());
        let age = |index: usize| (earlier.len() - index) as f64 / TRAIL as f64;
        let walk_began =
            trail.iter().rposition(|event| event.step.cue != Cue::Head).map_or(0, |index| index + 1);
        let scan_began =
            earlier.iter().rposition(|event| event.step.cue != Cue::Glance).map_or(0, |index| index + 1);
        // Only the hunt that began this walk is marked, so that no earlier one can be taken for the one under way.
        let is_hunting = last.step.is_milestone || last.step.cue == Cue::Glance;
        let last_hunt =
            if is_hunting { None } else { earlier.iter().rposition(|event| event.step.is_milestone) };
        for (index, event) in earlier.iter().enumerate() {
            if Some(index) == last_hunt {
                self.found(*event, 1.0, 1.0 - age(index));
            } else if index >= walk_began {
                let pen = Pen::round(theme.walk.toward(theme.paper, 0.25 + 0.75 * age(index)), size * 0.42);
                let way = self.way(event.from, event.to);
                self.surface.stroke(Path::default().chain([way]), pen);
            } else if event.step.cue == Cue::Glance && index >= scan_began {
                self.light([event.to], 0.5 * (1.0 - age(index)));
            } else if event.step.cue == Cue::Rejection && age(index) < 0.2 {
                self.area(*event, 0.25);
            }
        }
        match last.step.cue {
            Cue::Head => {
                let way = self.way(last.from, last.to);
                let pen = Pen::round(theme.walk.toward(theme.paper, 0.25), size * 0.42);
                self.surface.stroke(Path::default().polyline([way.at(0.0), way.at(progress)]), pen);
                self.disc(way.at(progress), size * 0.4, theme.walk);
            }
            Cue::RowSweep | Cue::ColumnSweep if sweeps => self.hunt(last, progress),
            Cue::Area | Cue::Rejection => self.area(last, 1.0),
            Cue::Glance => {
                self.light([last.to], 0.8);
                self.ring(last.to, 0.0, theme.wall);
            }
            _ if last.step.is_milestone => self.found(last, progress, 1.0),
            _ => self.ring(last.to, progress, theme.walk),
        }
    }

    fn ring(&mut self, cell: Cell, progress: f64, colour: Colour) {
        let (centre, size) = (self.centre(cell), self.size().max(10.0 * self.pane.ratio));
        // Among numbers it is thin and stays in its own cell, so that they can be read.
        let (growth, width) =
            if self.pane.picture.has_numbers(self.pane.view) { (0.1, 0.08) } else { (0.3, 0.14) };
        self.surface.stroke(
            Path::default().circle(centre, size * (0.45 + growth * progress)),
            Pen::round(colour, size * width),
        );
    }

    fn outlines(&self, cells: impl IntoIterator<Item = Cell>) -> Path {
        let mut path = Path::default();
        cells
            .into_iter()
            .for_each(|cell| outline(self.pane.picture.board.lattice(), cell, self.pane.view, &mut path));
        path
    }

    fn light(&mut self, cells: impl IntoIterator<Item = Cell>, strength: f64) {
        let path = self.outlines(cells);
        self.surface.fill(&path, self.pane.picture.theme.hunt.faded(strength));
    }

    /// The cells of an entry that is being pointed at.
    pub fn spot(&mut self, spot: Spot) {
        let (picture, half) = (self.pane.picture, self.pane.view.scale / 2.0);
        let (pen, mut path) = (Pen::round(picture.theme.solution, 3.0 * self.pane.ratio), Path::default());
        match (spot, picture.board, picture.job) {
            (Spot::Area(from, to), ..) => {
                _ = path.rect(Rect::from_points(self.centre(from), self.centre(to)).inflate(half, half))
            }
            (Spot::SetOf(member), Board::Maze(maze), Some(job))
                if matches!(job.mark(member), Mark::Set(_)) =>
            {
                let set = job.mark(member);
                let near = maze.grid.cells.within(
                    member.saturating_sub(MOST_SCANNED)
                        ..maze.lattice().slots().min(member + 2 * MOST_SCANNED),
                );
                let cells = self.outlines(near.filter(|&cell| job.mark(cell) == set));
                return self.surface.fill(&cells, pen.colour.faded(0.7));
            }
            (Spot::Cell(cell) | Spot::SetOf(cell), ..) => {
                _ = path.circle(self.centre(cell), (0.75 * self.size()).max(9.0 * self.pane.ratio))
            }
        }
        self.surface.fill(&path, pen.colour.faded(0.25));
        self.surface.stroke(&path, pen);
    }

    /// The cell that a hunt found, and its new link.
    fn found(&mut self, event: Event, progress: f64, strength: f64) {
        let (amber, size) = (self.pane.picture.theme.hunt.faded(strength), self.size());
        let way = self.way(event.from, event.to);
        self.surface.stroke(Path::default().chain([way]), Pen::round(amber, size * 0.42));
        self.disc(way.at(1.0), size * 0.4, amber);
        self.ring(event.to, progress + 1.0 - strength, amber);
    }

    fn area(&mut self, event: Event, strength: f64) {
        let (theme, half) = (self.pane.picture.theme, self.pane.view.scale / 2.0);
        let area = Rect::from_points(self.centre(event.from), self.centre(event.to)).inflate(half, half);
        let colour = if event.step.cue == Cue::Rejection { theme.solution } else { theme.walk };
        let mut path = Path::default();
        self.surface.fill(path.rect(area), colour.faded(0.22 * strength));
        if event.step.cue == Cue::Rejection {
            path.polyline([area.origin(), Point::new(area.x1, area.y1)]);
            path.polyline([Point::new(area.x0, area.y1), Point::new(area.x1, area.y0)]);
        }
        self.surface.stroke(&path, Pen::round(colour.faded(strength), 2.0 * self.pane.ratio));
    }

    /// The scan passes over whole lines down to that of the found cell, then along it, and ends in a pulse.
    fn hunt(&mut self, event: Event, progress: f64) {
        let (picture, view) = (&self.pane.picture, self.pane.view);
        let (lattice, theme, by_rows) =
            (picture.board.lattice(), picture.theme, event.step.cue == Cue::RowSweep);
        let (columns, rows) = lattice.extent();
        let (column, row) = lattice.place(event.to);
        let (found_line, found_place, line_length) =
            if by_rows { (row, column, columns) } else { (column, row, rows) };
        let band = |line: u32, places: u32, path: &mut Path| {
            let places = if by_rows { places.min(lattice.row(line).len() as u32) } else { places };
            let stride = (places / 120 + 1) as usize;
            let cells = (0..places).step_by(stride).chain([places - 1]).filter_map(|place| {
                let (column, row) = if by_rows { (place, line) } else { (line, place) };
                lattice.row(row).nth(column as usize)
            });
            // A canvas draws nothing for a line of no length, as a band of one cell would be.
            let nudges = [Vec2::new(-0.1, 0.0)].into_iter().chain(std::iter::repeat(Vec2::ZERO));
            path.polyline(cells.zip(nudges).map(|(cell, nudge)| view.point(lattice.centre(cell)) + nudge));
        };
        let swept = (progress / SWEEP).min(1.0);
        let lines_share = if found_line == 0 { 0.0 } else { 0.6 };
        let line = if swept < lines_share {
            (swept / lines_share * f64::from(found_line)) as u32
        } else {
            found_line
        };
        let along = ((swept - lines_share) / (1.0 - lines_share) * f64::from(found_place)) as u32;

        if swept < 1.0 && !self.pane.is_overview() {
            self.hide(event.to);
        }
        for behind in (0..4.min(line + 1)).rev() {
            let places = if behind == 0 && line == found_line { along + 1 } else { line_length };
            let mut path = Path::default();
            band(line - behind, places, &mut path);
            let amber = theme.hunt.faded([0.55, 0.22, 0.12, 0.05][behind as usize]);
            self.surface.stroke(
                &path,
                Pen::round(amber, (view.scale * picture.passage_width()).max(2.0 * self.pane.ratio)),
            );
        }
        if swept >= 1.0 {
            self.found(event, (progress - SWEEP) / (1.0 - SWEEP), 1.0);
        }
    }

    /// Draws a cell that is carved already as unvisited, walls and all, for as long as the scan has not found it.
    fn hide(&mut self, hidden: Cell) {
        let PaneView { picture, view, .. } = self.pane;
        let (Board::Maze(maze), Some(job), theme) = (picture.board, picture.job, picture.theme) else {
            return;
        };
        let lattice = maze.lattice();
        if picture.breadth().is_some() || maze.grid.graph().is_some() {
            let mut cover = Path::default();
            outline(lattice, hidden, *view, &mut cover);
            return self.surface.fill(&cover, theme.mark(Mark::Unvisited).unwrap_or(theme.paper));
        }
        let is_unvisited =
            |cell: Cell| cell == hidden || maze.grid.cells.has(cell) && job.mark(cell) == Mark::Unvisited;
        let width = (picture.wall_width() * view.scale).round().max(1.0);
        let pen = Pen { colour: theme.wall, width, square: maze.grid.square.is_some() };
        // A line of odd width is sharp only down the middle of its pixels, which is where the picture has it.
        let wall_view = view.shifted(Vec2::splat(if pen.square { width % 2.0 / 2.0 } else { 0.0 }));
        let (mut cover, mut untouched, mut built) = (Path::default(), Path::default(), Path::default());
        outline(lattice, hidden, *view, &mut cover);
        // The cover takes the corners off its neighbours' walls, so those are drawn again too.
        let around = (0..lattice.side_count(hidden)).map(|side| lattice.across(hidden, side));
        for cell in around.chain([hidden]).filter(|&cell| is_unvisited(cell)) {
            for side in 0..lattice.side_count(cell) {
                let wall = wall_view.segment(lattice.wall(cell, side));
                let is_gap = picture.has_gap(cell, side);
                if !is_unvisited(lattice.across(cell, side)) && !is_gap {
                    built.chain([wall]);
                } else if cell == hidden {
                    untouched.chain([wall]);
                }
            }
        }
        let grey = theme.mark(Mark::Unvisited).unwrap_or(theme.paper);

        self.surface.fill(&cover, grey);
        self.surface.stroke(
            &untouched,
            Pen { colour: grey, width: pen.width + if pen.square { 0.0 } else { 1.0 }, ..pen },
        );
        self.surface.stroke(&untouched, Pen { colour: theme.shade(0.19), width: pen.width.min(2.0), ..pen });
        self.surface.stroke(&built, pen);
    }

    /// Round an area, in cells.
    pub fn frame(&mut self, area: Rect) {
        self.outline(area.inset(0.4), self.pane.picture.theme.hunt, 3.0);
    }

    /// The squares that a dungeon is drawn on.
    pub fn sheet(&mut self, size: Size) {
        let (PaneView { view, ratio, picture, .. }, mut lines) = (self.pane, Path::default());
        if view.scale >= 7.0 * ratio {
            for x in (1..size.width as u32).map(f64::from) {
                lines.polyline([view.point((x, 0.0).into()), view.point((x, size.height).into())]);
            }
            for y in (1..size.height as u32).map(f64::from) {
                lines.polyline([view.point((0.0, y).into()), view.point((size.width, y).into())]);
            }
        }
        self.surface.stroke(&lines, Pen::round(picture.theme.walk.faded(0.1), 1.0));
        self.outline(size.to_rect(), picture.theme.walk.faded(0.5), 1.0);
    }

    fn outline(&mut self, area: Rect, colour: Colour, width: f64) {
        self.surface.stroke(
            Path::default().rect(self.pane.view.rect(area)),
            Pen::round(colour, width * self.pane.ratio),
        );
    }

    pub fn cursor(&mut self, tile: Rect) {
        self.outline(tile, self.pane.picture.theme.walk, 3.0);
    }

    /// On the walls of a room, which can be dragged.
    pub fn handles(&mut self, room: Rect) {
        let Rect { x0, y0, x1, y1 } = self.pane.view.rect(room.inset(0.4));
        for index in (0..9).filter(|&index| index != 4) {
            let at = Point::new([x0, x0.midpoint(x1), x1][index % 3], [y0, y0.midpoint(y1), y1][index / 3]);
            let radius = (self.pane.view.scale / 2.0).clamp(3.0 * self.pane.ratio, 6.0 * self.pane.ratio);
            self.disc(at, radius, self.pane.picture.theme.hunt);
            self.disc(at, radius / 2.0, self.pane.picture.theme.paper);
        }
    }

    /// At the top right corner of a room.
    pub fn padlock(&mut self, room: Rect) {
        let (theme, unit) = (self.pane.picture.theme, self.pane.ratio);
        let at = self.pane.view.point(Point::new(room.x1, room.y0));
        self.disc(at, 10.0 * unit, theme.walk);
        self.surface.stroke(
            Path::default().circle(at - Vec2::new(0.0, 2.0 * unit), 3.0 * unit),
            Pen::round(theme.paper, 1.5 * unit),
        );
        self.surface.fill(
            Path::default().rect(Rect::new(-4.5, -1.5, 4.5, 5.0).scale_from_origin(unit) + at.to_vec2()),
            theme.paper,
        );
    }

    /// A ring round a tile that the check has something to say of.
    pub fn fault(&mut self, tile: Rect) {
        let (PaneView { view, ratio, picture, .. }, mut ring) = (self.pane, Path::default());
        ring.circle(view.point(tile.center()), (1.1 * view.scale).max(9.0 * ratio));
        self.surface.fill(&ring, picture.theme.solution.faded(0.18));
        self.surface.stroke(&ring, Pen::round(picture.theme.solution, 2.5 * ratio));
    }

    /// Where a game master's players are.
    pub fn party(&mut self, at: Point) {
        let (theme, size, at) = (self.pane.picture.theme, self.size(), self.pane.view.point(at));
        Icon::Player.draw(at, (size * 0.95).max(12.0 * self.pane.ratio), &theme, self.surface);
    }

    /// Over the tiles that the players have not seen.
    pub fn veil(&mut self, tiles: impl Iterator<Item = Cell>) {
        let path = self.outlines(tiles);
        self.surface.fill(&path, Colour::rgb(0x10182a).faded(0.45));
    }

    /// The outlines of cells, as a guide for painting.
    pub fn guide(&mut self, lattice: &dyn Lattice, cells: impl Iterator<Item = Cell>) {
        let mut path = Path::default();
        cells.for_each(|cell| outline(lattice, cell, self.pane.view, &mut path));
        self.surface.stroke(&path, Pen::round(self.pane.picture.theme.walk.faded(0.3), 1.0));
    }
}
