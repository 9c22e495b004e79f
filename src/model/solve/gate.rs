//! The way from a gap in the outer wall to the open, which in a drawing leads out through its body.

use crate::base::path::unit;
use crate::model::grid::{Cell, Grid, Side};
use crate::model::shape::Backdrop;
use kurbo::{Point, Vec2};

/// Less than any cell is wide.
const STRIDE: f64 = 0.2;

#[derive(Clone, Copy)]
pub(crate) struct Gate {
    pub cell: Cell,
    /// The middle of the gap, and its width.
    pub gap: Point,
    pub width: f64,
    /// Of length one.
    pub outward: Vec2,
    /// Where the drawing ends, or else the gap.
    pub outside: Point,
    /// Whether a straight line leads from the gap to the open, past every cell and any face.
    pub is_clear: bool,
}

impl Gate {
    pub fn at(grid: &Grid, backdrop: Option<&Backdrop>, cell: Cell, side: Side) -> Self {
        let wall = grid.lattice.wall(cell, side);
        let (gap, along) = (wall.at(0.5), wall.at(1.0) - wall.at(0.0));
        let outward = unit(gap - grid.lattice.centre(cell));
        let mut gate =
            Self { cell, gap, width: along.hypot2().sqrt(), outward, outside: gap, is_clear: true };
        let bounds = grid.lattice.size().to_rect();
        let points = (1..).map(|step| gap + outward * (STRIDE * f64::from(step)));
        for point in points.take_while(|&point| bounds.contains(point) && !grid.is_whole()) {
            let sides = [-0.4, 0.0, 0.4].map(|share| point + along * share);
            let backdrop = backdrop.filter(|backdrop| !backdrop.is_inverted);
            if grid.cell_at(point).is_some()
                || backdrop.is_some_and(|art| sides.iter().any(|&at| art.is_face(at)))
            {
                return Self { outside: gap, is_clear: false, ..gate };
            }
            if backdrop.is_some_and(|art| sides.iter().any(|&at| art.covers(at))) {
                gate.outside = point + outward * STRIDE;
            }
        }
        gate
    }

    pub fn length(&self) -> f64 {
        (self.outside - self.gap).dot(self.outward)
    }
}
