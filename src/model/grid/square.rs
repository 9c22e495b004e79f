//! Square cells. Each owns its east and south edges.

use super::rows::{Rows, laid_out_in_rows};
use super::sides::Bearing;
use super::{Cell, Geometry, Side, Sides, Topology};
use crate::base::bits::Bits;
use crate::base::path::Segment;
use crate::base::rng::Rng;
use kurbo::{Point, Rect, Size, Vec2};
use std::hint::select_unpredictable;
use std::ops::Range;

pub(crate) const NORTH: Side = 0;
pub(crate) const EAST: Side = 1;
pub(crate) const SOUTH: Side = 2;
pub(crate) const WEST: Side = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub rows: Rows,
    /// By side, what to add to a cell to reach its neighbour, and its edge.
    to_neighbour: [u32; 4],
    to_edge: [u32; 4],
}

impl Square {
    pub fn new(width: u32, height: u32) -> Self {
        let rows @ Rows { stride, slots, .. } = Rows::new(width, height);
        let left = 1u32.wrapping_neg();
        Self {
            rows,
            to_neighbour: [stride.wrapping_neg(), 1, stride, left],
            to_edge: [slots - stride, 0, slots, left],
        }
    }

    /// Whether a slot is a cell, and no spare one.
    pub fn holds(&self, slot: Cell) -> bool {
        let Rows { width, height, stride, .. } = self.rows;
        slot.checked_sub(self.rows.cell(0, 0))
            .is_some_and(|offset| offset % stride < width && offset / stride < height)
    }

    #[inline(always)]
    pub fn toward(&self, cell: Cell, bearing: Bearing) -> Cell {
        let distance = select_unpredictable(bearing.is_upright, self.rows.stride, 1);
        select_unpredictable(bearing.is_backward, cell - distance, cell + distance)
    }

    /// The eight cells around one.
    pub fn around(&self, cell: Cell) -> [Cell; 8] {
        let (above, below) = (cell - self.rows.stride, cell + self.rows.stride);
        [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1]
    }

    #[inline]
    pub fn bounds(&self, cell: Cell) -> Rect {
        let (column, row) = self.place(cell);
        Rect::from_origin_size((f64::from(column), f64::from(row)), (1.0, 1.0))
    }
}

impl Topology for Square {
    laid_out_in_rows!();

    fn planes(&self) -> u32 {
        2
    }

    #[inline(always)]
    fn side_count(&self, _: Cell) -> Side {
        4
    }

    #[inline(always)]
    fn across(&self, cell: Cell, side: Side) -> Cell {
        cell.wrapping_add(self.to_neighbour[usize::from(side) % 4])
    }

    #[inline(always)]
    fn edge(&self, cell: Cell, side: Side) -> u32 {
        cell.wrapping_add(self.to_edge[usize::from(side) % 4])
    }

    #[inline(always)]
    fn back(&self, _: Cell, side: Side) -> Side {
        side ^ 2
    }

    #[inline(always)]
    fn random_way(&self, cell: Cell, sides: Sides, rng: &mut Rng) -> (Cell, u32) {
        let bearing = sides.pick_of_four(rng);
        let next = self.toward(cell, bearing);
        (next, next.min(cell) + select_unpredictable(bearing.is_upright, self.rows.slots, 0))
    }

    #[inline(always)]
    fn sides_in(&self, cell: Cell, cells: &Bits) -> Sides {
        Sides::of_four(cells, [cell - self.rows.stride, cell + 1, cell + self.rows.stride, cell - 1])
    }

    #[inline(always)]
    fn sides_on(&self, cell: Cell, edges: &Bits) -> Sides {
        let south = cell + self.rows.slots;
        Sides::of_four(edges, [south - self.rows.stride, cell, south, cell - 1])
    }
}

impl Geometry for Square {
    fn size(&self) -> Size {
        Size::new(self.rows.width.into(), self.rows.height.into())
    }

    fn centre(&self, cell: Cell) -> Point {
        self.bounds(cell).center()
    }

    #[inline]
    fn wall(&self, cell: Cell, side: Side) -> Segment {
        let Rect { x0, y0, x1, y1 } = self.bounds(cell);
        let corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)];
        Segment::Line(corners[usize::from(side)].into(), corners[usize::from(side + 1) % 4].into())
    }

    #[inline]
    fn cell_at(&self, point: Point) -> Option<Cell> {
        (point.x >= 0.0 && point.y >= 0.0).then(|| self.rows.checked_cell(point.x as i64, point.y as i64))?
    }

    fn spans(&self, area: Rect) -> Vec<Range<Cell>> {
        self.rows.spans(area, Vec2::new(1.0, 1.0), 0.0)
    }

    fn clearance(&self) -> f64 {
        1.0
    }
}
