//! Rings around one centre cell. A ring has twice the cells of the last when they would grow too wide.
//!
//! A ring is a row, and starts at twelve o'clock. Sides run clockwise: the outward ones, the next cell in the
//! ring, inward, the previous cell. A cell owns its inward edge and the edge to the next cell.

use super::{Cell, Geometry, OUTSIDE, Side, Sides, Topology};
use crate::base::bits::Bits;
use crate::base::path::{Arc, Segment, heading, turns_of};
use crate::base::rng::Rng;
use kurbo::{Point, Rect, Size};
use std::ops::Range;

/// The radius that gives the centre cell about the area of the others.
const HUB: f64 = 0.6;

pub(crate) struct Circle {
    /// The first cell of each ring, and then the end of the last.
    starts: Vec<Cell>,
    /// For each run of `RUN` slots, the ring that it begins in.
    rings_by_run: Vec<u32>,
}

const RUN: u32 = 64;

/// A cell's neighbours and edges, by side. Those past its last side are outside.
struct Surroundings {
    cells: [Cell; 6],
    edges: [u32; 6],
}

/// The number of cells in each ring, from the centre outward.
pub(crate) fn ring_sizes() -> impl Iterator<Item = u64> {
    let outer = (1u64..).scan(6, |size: &mut u64, ring| {
        // Splits cells wider than 1.45 at mid-ring, in whole numbers so that no rounding can differ.
        *size <<= u32::from(6283 * (10 * ring + 1) > 14_500 * *size);
        Some(*size)
    });
    std::iter::once(1).chain(outer)
}

/// A cell as the ring it is in, its index there, and the size of that ring.
#[derive(Clone, Copy)]
struct Seat {
    ring: u32,
    index: u32,
    of: u32,
}

impl Seat {
    fn turns(self, share: f64) -> f64 {
        (f64::from(self.index) + share) / f64::from(self.of)
    }
}

impl Circle {
    pub fn new(rings: u32) -> Self {
        let ends = ring_sizes().take(rings as usize).scan(1, |end: &mut u32, size| {
            *end += size as u32;
            Some(*end)
        });
        let starts: Vec<Cell> = std::iter::once(1).chain(ends).collect();
        let ring_of = |run: u32| starts.partition_point(|&start| start <= run * RUN).saturating_sub(1) as u32;
        Self { rings_by_run: (0..=starts[rings as usize] / RUN).map(ring_of).collect(), starts }
    }

    fn rings(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    fn ring_size(&self, ring: u32) -> u32 {
        self.row(ring).len() as u32
    }

    #[inline(always)]
    fn seat(&self, cell: Cell) -> Seat {
        let mut ring = self.rings_by_run[(cell / RUN) as usize];
        while self.starts[ring as usize + 1] <= cell {
            ring += 1;
        }
        Seat { ring, index: cell - self.row(ring).start, of: self.ring_size(ring) }
    }

    #[inline(always)]
    fn outward_sides(&self, seat: Seat) -> Side {
        match seat.ring {
            ring if ring + 1 == self.rings() => 1,
            0 => 6,
            ring => 1 + Side::from(self.ring_size(ring + 1) > seat.of),
        }
    }

    #[inline(always)]
    fn surroundings(&self, cell: Cell) -> Surroundings {
        let seat @ Seat { ring, index, of } = self.seat(cell);
        let (outward, first) = (self.outward_sides(seat), cell - index);
        let above = if ring + 1 == self.rings() { OUTSIDE } else { first + of + index * u32::from(outward) };
        if ring == 0 {
            let cells = [0, 1, 2, 3, 4, 5].map(|side| if above == OUTSIDE { OUTSIDE } else { above + side });
            return Surroundings { cells, edges: cells };
        }
        let next = if index + 1 == of { first } else { cell + 1 };
        let previous = if index == 0 { first + of - 1 } else { cell - 1 };
        let inner = self.row(ring - 1);
        let below =
            inner.start + if ring == 1 { 0 } else { index >> u32::from(inner.end - inner.start < of) };
        let (to_next, to_previous) = (self.slots() + cell, self.slots() + previous);
        if outward == 1 {
            Surroundings {
                cells: [above, next, below, previous, OUTSIDE, OUTSIDE],
                edges: [above, to_next, cell, to_previous, OUTSIDE, OUTSIDE],
            }
        } else {
            Surroundings {
                cells: [above, above + 1, next, below, previous, OUTSIDE],
                edges: [above, above + 1, to_next, cell, to_previous, OUTSIDE],
            }
        }
    }

    fn middle(&self) -> Point {
        (self.size() / 2.0).to_vec2().to_point()
    }

    fn arc(&self, radius: f64, from: f64, to: f64) -> Segment {
        Segment::Arc(Arc { centre: self.middle(), radius, from, to })
    }

    /// This places the bridges of a word, so it cannot use the platform's arctangent.
    fn turns_to(&self, point: Point) -> f64 {
        turns_of(point - self.middle()).rem_euclid(1.0)
    }

    fn ring_at(&self, point: Point) -> u32 {
        (point.distance_squared(self.middle()).sqrt() + 1.0 - HUB) as u32
    }
}

fn mid_radius(ring: u32) -> f64 {
    if ring == 0 { 0.0 } else { f64::from(ring) + HUB - 0.5 }
}

impl Topology for Circle {
    fn slots(&self) -> u32 {
        self.starts[self.starts.len() - 1].next_multiple_of(64)
    }

    fn planes(&self) -> u32 {
        2
    }

    fn extent(&self) -> (u32, u32) {
        (self.ring_size(self.rings() - 1), self.rings())
    }

    #[inline]
    fn row(&self, ring: u32) -> Range<Cell> {
        self.starts[ring as usize]..self.starts[ring as usize + 1]
    }

    fn place(&self, cell: Cell) -> (u32, u32) {
        let seat = self.seat(cell);
        (seat.index, seat.ring)
    }

    fn number(&self, cell: Cell) -> u32 {
        cell - 1
    }

    fn numbered(&self, number: u32) -> Cell {
        number + 1
    }

    #[inline]
    fn side_count(&self, cell: Cell) -> Side {
        let seat = self.seat(cell);
        self.outward_sides(seat) + if seat.ring == 0 { 0 } else { 3 }
    }

    #[inline]
    fn across(&self, cell: Cell, side: Side) -> Cell {
        self.surroundings(cell).cells[usize::from(side)]
    }

    #[inline]
    fn edge(&self, cell: Cell, side: Side) -> u32 {
        self.surroundings(cell).edges[usize::from(side)]
    }

    fn back(&self, cell: Cell, side: Side) -> Side {
        let around_next = self.surroundings(self.across(cell, side)).cells;
        around_next.iter().position(|&neighbour| neighbour == cell).unwrap_or(0) as Side
    }

    fn random_way(&self, cell: Cell, sides: Sides, rng: &mut Rng) -> (Cell, u32) {
        let (Surroundings { cells, edges }, side) = (self.surroundings(cell), usize::from(sides.pick(rng)));
        (cells[side], edges[side])
    }

    fn sides_in(&self, cell: Cell, cells: &Bits) -> Sides {
        Sides::of_six(cells, self.surroundings(cell).cells)
    }

    #[inline]
    fn sides_on(&self, cell: Cell, edges: &Bits) -> Sides {
        Sides::of_six(edges, self.surroundings(cell).edges)
    }

    fn fewest_steps(&self, a: Cell, b: Cell) -> u32 {
        // No two neighbours' centres are further apart than this.
        (self.centre(a).distance_squared(self.centre(b)).sqrt() / 1.5) as u32
    }
}

impl Geometry for Circle {
    fn size(&self) -> Size {
        let diameter = 2.0 * (f64::from(self.rings() - 1) + HUB);
        Size::new(diameter, diameter)
    }

    fn centre(&self, cell: Cell) -> Point {
        let seat = self.seat(cell);
        self.middle() + heading(seat.turns(0.5)) * mid_radius(seat.ring)
    }

    fn wall(&self, cell: Cell, side: Side) -> Segment {
        let seat = self.seat(cell);
        let outward = self.outward_sides(seat);
        let outer = f64::from(seat.ring) + HUB;
        let corner = |radius: f64, share: f64| self.middle() + heading(seat.turns(share)) * radius;
        let part = |side: Side| seat.turns(f64::from(side) / f64::from(outward));
        match side.checked_sub(outward) {
            None => self.arc(outer, part(side), part(side + 1)),
            Some(0) => Segment::Line(corner(outer, 1.0), corner(outer - 1.0, 1.0)),
            Some(1) => self.arc(outer - 1.0, seat.turns(1.0), seat.turns(0.0)),
            Some(_) => Segment::Line(corner(outer - 1.0, 0.0), corner(outer, 0.0)),
        }
    }

    fn way(&self, from: Cell, to: Cell) -> Segment {
        let (a, b) = (self.seat(from), self.seat(to));
        if a.ring != b.ring {
            return Segment::Line(self.centre(from), self.centre(to));
        }
        let swing = b.turns(0.5) - a.turns(0.5);
        self.arc(mid_radius(a.ring), a.turns(0.5), a.turns(0.5) + swing - swing.round())
    }

    fn cell_at(&self, point: Point) -> Option<Cell> {
        let ring = Some(self.ring_at(point)).filter(|&ring| ring < self.rings())?;
        let size = self.ring_size(ring);
        Some(self.row(ring).start + (self.turns_to(point) * f64::from(size)) as u32 % size)
    }

    fn spans(&self, area: Rect) -> Vec<Range<Cell>> {
        let middle = self.middle();
        let nearest = Point::new(middle.x.clamp(area.x0, area.x1), middle.y.clamp(area.y0, area.y1));
        let corners = [(area.x0, area.y0), (area.x1, area.y0), (area.x1, area.y1), (area.x0, area.y1)];
        let last = corners.iter().fold(0, |last, &corner| self.ring_at(corner.into()).max(last));
        let bearing = self.turns_to(area.center());
        let (low, high) = corners.iter().fold((bearing, bearing), |(low, high), &corner| {
            let swing = self.turns_to(corner.into()) - bearing;
            let turns = bearing + swing - swing.round();
            (low.min(turns), high.max(turns))
        });
        let mut spans = Vec::new();
        for ring in self.ring_at(nearest)..last.saturating_add(1).min(self.rings()) {
            let (row, size) = (self.row(ring), f64::from(self.ring_size(ring)));
            let (first, end) = ((low * size - 0.5).floor(), (high * size + 0.5).ceil());
            let [from, to] = [first, end].map(|index| row.start + index.rem_euclid(size) as u32);
            if nearest == middle || end - first >= size {
                spans.push(row);
            } else if from < to {
                spans.push(from..to);
            } else {
                spans.extend([row.start..to, from..row.end]);
            }
        }
        spans
    }

    fn clearance(&self) -> f64 {
        0.8
    }
}
