//! A picture from so far away that its walls cannot be told apart.
//!
//! Each pixel takes the tone of one cell under it. No wall is drawn, and the cell is picked with a jitter,
//! so there is no regular pattern to beat against the pixels.

use crate::base::colour::Colour;
use crate::base::path::{Path, View};
use crate::model::grid::{Cell, Lattice, Topology, specialised};
use crate::model::job::Board;
use crate::model::level::Tile;
use crate::picture::draw::{Icon, Picture, Raster, Surface};
use kurbo::{Point, Rect, Vec2};

/// Even a maze four cells wide and a million long shows as a strip of this many pixels.
const THINNEST: f64 = 4.0;
const MARK_SIZE: f64 = 16.0;

pub(super) fn paint(picture: &Picture, view: View, tile: &mut Raster) {
    let theme = &picture.theme;
    match picture.board {
        Board::Maze(maze) => {
            // Near enough, the count of a cell's walls gives the maze a faint grain.
            let grain = if view.scale > 0.5 { 0.035 } else { 0.0 };
            let tones = [0.0, 1.0, 2.0, 3.0, 4.0].map(|ways| theme.shade(0.36 + grain * (2.0 - ways)));
            specialised!(maze.grid, |lattice| sample(lattice, view, tile, |cell| {
                let ways =
                    || if grain > 0.0 { lattice.sides_on(cell, &maze.passages).len() as usize } else { 2 };
                maze.grid
                    .cells
                    .has(cell)
                    .then(|| picture.cell_colour(cell).unwrap_or_else(|| tones[ways().min(4)]))
            }));
        }
        Board::Level(level) => {
            let colours = Tile::ALL.map(|tile| theme.tile(tile));
            let is_seen = |tile| picture.fog.is_none_or(|fog| fog.seen.has(tile));
            sample(&level.square, view, tile, |tile| {
                if is_seen(tile) { colours[level.tile(tile) as usize] } else { None }
            });
        }
    }
    solution(picture, view, tile);
}

fn sample<L: Lattice + ?Sized>(
    lattice: &L,
    view: View,
    tile: &mut Raster,
    colour_of: impl Fn(Cell) -> Option<Colour>,
) {
    let size = lattice.size();
    let exact = view.rect(size.to_rect());
    let shown = exact
        .inflate((THINNEST - exact.width()).max(0.0) / 2.0, (THINNEST - exact.height()).max(0.0) / 2.0)
        .round();
    let per_pixel = Vec2::new(size.width / shown.width(), size.height / shown.height());
    let (area, width) = (shown.intersect(tile.bounds()), tile.width() as usize);
    if area.is_zero_area() {
        return;
    }
    let pixels = tile.pixels_mut();
    for y in area.y0 as usize..area.y1 as usize {
        for x in area.x0 as usize..area.x1 as usize {
            let from_corner = Vec2::new(x as f64 - shown.x0, y as f64 - shown.y0);
            let hash = (from_corner.x as u32).wrapping_mul(0x9e37_79b9)
                ^ (from_corner.y as u32).wrapping_mul(0x85eb_ca6b);
            let hash = (hash ^ hash >> 15).wrapping_mul(0x2c1b_3c6d);
            let at = from_corner + Vec2::new(f64::from(hash >> 24), f64::from(hash >> 16 & 255)) / 256.0;
            if let Some(colour) =
                lattice.cell_at(Point::new(at.x * per_pixel.x, at.y * per_pixel.y)).and_then(&colour_of)
            {
                pixels[y * width + x] = colour.0;
            }
        }
    }
}

/// Plots every cell of the route, which sampling would mostly miss.
fn solution(picture: &Picture, view: View, tile: &mut Raster) {
    let Some(world) = picture.solved() else { return };
    let lattice = picture.board.lattice();
    let mut dots: Vec<Rect> = Vec::new();
    for span in lattice.spans(view.inverse().rect(tile.bounds().inflate(2.0, 2.0))) {
        for cell in world.markings.legs.iter().flat_map(|leg| leg.cells.within(span.clone())) {
            let dot = Rect::from_center_size(view.point(lattice.centre(cell)).round(), (2.0, 2.0));
            if dots.last() != Some(&dot) {
                dots.push(dot);
            }
        }
    }
    tile.rects(&dots, picture.theme.solution);
}

pub(super) fn marks(picture: &Picture, view: View, ratio: f64, tile: &mut Raster) {
    let size = MARK_SIZE * ratio;
    let marks = match (picture.board, picture.world.and_then(|world| world.markings.ends)) {
        (Board::Level(level), _) if picture.fog.is_none() => picture.actors(level),
        (_, Some(ends)) => vec![(ends.finish.cell, Icon::Finish), (ends.start.cell, Icon::Start)],
        _ => Vec::new(),
    };
    for (cell, icon) in marks {
        let centre = view.point(picture.board.lattice().centre(cell));
        if tile.bounds().inflate(size, size).contains(centre) {
            tile.fill(Path::default().circle(centre, size * 0.6), picture.theme.paper);
            icon.draw(centre, size, &picture.theme, tile);
        }
    }
}
