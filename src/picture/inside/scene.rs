//! The walls round a cell, on any grid, as straight upright faces.

use super::Material;
use crate::base::path::{Segment, unit};
use crate::model::grid::{Cell, Side};
use crate::model::maze::Maze;
use kurbo::{Point, Vec2};
use rustc_hash::FxHashSet;
use std::f64::consts::TAU;

/// How far the scene reaches from its cell.
const RADIUS: f64 = 13.0;
/// Each of the two cells beside a wall has half of it, and this is the thickness of that half.
const HALF_WALL: f64 = 0.07;
/// The share of that thickness which is left flat where an end is rounded off.
const BEVEL: f64 = 0.41;
/// The longest straight piece of a round wall.
const CHORD: f64 = 0.25;

/// The middle line of a piece of wall, which no one can walk through.
pub(crate) struct Wall {
    pub from: Point,
    pub to: Point,
    /// Where it is a door or the mouth of a tunnel, the cell that it leads to.
    pub leads_to: Option<Cell>,
}

/// It is seen only from the side on which `from` is to the left.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub from: Point,
    pub to: Point,
    pub material: Material,
    /// How far along its texture its two ends are.
    pub along: (f64, f64),
}

#[derive(Default)]
pub(crate) struct Scene {
    /// Those that can be walked to within the radius, the nearest first.
    pub cells: Vec<Cell>,
    pub walls: Vec<Wall>,
    pub(super) faces: Vec<Face>,
    /// Those that slide open for whoever comes near.
    pub(super) doors: Vec<Face>,
}

/// A cell's border, clockwise, with the side that each part is of. A part of no side is never open.
pub(crate) fn border(maze: &Maze, cell: Cell) -> Vec<(Segment, Option<Side>)> {
    let lattice = maze.lattice();
    match lattice.as_graph() {
        Some(graph) => graph.plot(cell).border.iter().map(|stretch| (stretch.wall, stretch.side)).collect(),
        None => (0..lattice.side_count(cell)).map(|side| (lattice.wall(cell, side), Some(side))).collect(),
    }
}

impl Wall {
    pub fn nearest_to(&self, point: Point) -> Point {
        let along = self.to - self.from;
        self.from + along * ((point - self.from).dot(along) / along.hypot2().max(1e-12)).clamp(0.0, 1.0)
    }
}

impl Scene {
    /// `shut_by` gives what stands on a side of a cell in place of a plain wall or an open passage, if anything does.
    pub fn around(maze: &Maze, first: Cell, shut_by: &dyn Fn(Cell, Side) -> Option<Material>) -> Self {
        let (lattice, mut scene) = (maze.lattice(), Self { cells: vec![first], ..Self::default() });
        let (middle, mut reached, mut done) = (lattice.centre(first), FxHashSet::from_iter([first]), 0);
        while let Some(&cell) = scene.cells.get(done) {
            done += 1;
            let (open, mouths) = (maze.open_sides(cell), maze.mouths(cell));
            for (segment, side) in border(maze, cell) {
                let next = side.filter(|&side| open.has(side)).map(|side| maze.beyond(cell, side));
                let special = side
                    .and_then(|side| shut_by(cell, side).or(mouths.has(side).then_some(Material::Tunnel)));
                match (special, next) {
                    (None, Some(next)) => {
                        if lattice.centre(next).distance(middle) < RADIUS && reached.insert(next) {
                            scene.cells.push(next);
                        }
                    }
                    _ => scene.add_wall(segment, special.unwrap_or(Material::Wall), next),
                }
            }
        }
        scene
    }

    /// Across the middle of a tile. `through` is the way that it is passed.
    pub fn add_door(&mut self, middle: Point, through: Vec2, material: Material) {
        let half = through.turn_90() / 2.0;
        self.doors.push(Face { from: middle - half, to: middle + half, material, along: (0.0, 1.0) });
    }

    fn add_wall(&mut self, segment: Segment, material: Material, leads_to: Option<Cell>) {
        // The texture goes by the place, so that it runs on from one piece of wall to the next.
        let (start, length, pieces) = match segment {
            Segment::Line(from, to) => (from.to_vec2().dot(unit(to - from)), from.distance(to), 1),
            Segment::Arc(arc) => {
                let round = arc.radius * TAU * (arc.to - arc.from).signum();
                let length = round * (arc.to - arc.from);
                (round * arc.from, length, (length / CHORD).ceil().max(1.0) as u32)
            }
        };
        // A door has its whole texture, once.
        let (start, length) = if material == Material::Wall { (start, length) } else { (0.0, 1.0) };
        for piece in 0..pieces {
            let shares = [piece, piece + 1].map(|end| f64::from(end) / f64::from(pieces));
            let ([from, to], along) =
                (shares.map(|share| segment.at(share)), shares.map(|share| start + share * length));
            // Each end goes by the wall's own direction there, so that the pieces of a round one meet without a crack.
            let [first, last] =
                shares.map(|share| unit(segment.at(share + 1e-3) - segment.at(share - 1e-3)) * HALF_WALL);
            self.walls.push(Wall { from, to, leads_to });
            self.faces.push(Face {
                from: from + first.turn_90(),
                to: to + last.turn_90(),
                material,
                along: along.into(),
            });
            if piece == 0 {
                let (ahead, inward) = (first, first.turn_90());
                let cap = [-ahead, inward * BEVEL - ahead, inward - ahead * BEVEL, inward];
                self.add_cap(cap.map(|offset| from + offset), along[0] - 1.65 * HALF_WALL);
            }
            if piece + 1 == pieces {
                let (ahead, inward) = (last, last.turn_90());
                let cap = [inward, inward + ahead * BEVEL, inward * BEVEL + ahead, ahead];
                self.add_cap(cap.map(|offset| to + offset), along[1]);
            }
        }
    }

    fn add_cap(&mut self, corners: [Point; 4], mut along: f64) {
        for pair in corners.windows(2) {
            let end = along + pair[0].distance(pair[1]);
            self.faces.push(Face {
                from: pair[0],
                to: pair[1],
                material: Material::Wall,
                along: (along, end),
            });
            along = end;
        }
    }
}
