//! A square maze that no seed gives, and its form in a link.

use super::trace::Trace;
use super::{End, Ends, Maze};
use crate::base::bits::Bits;
use crate::base::keyword::names;
use crate::base::work::Pace;
use crate::model::grid::{Cell, EAST, Grid, NORTH, SOUTH, Sides, Square, Tiling, Topology, WEST};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use std::sync::Arc;

names! {
    /// How its author drew it, by its letter in a link.
    Drawn {
        Lines = "l",
        /// With a block for each cell, wall and corner.
        Blocks = "b",
        /// In blocks that follow no such pattern, so that each open one is a cell.
        Tiles = "t",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub square: Square,
    pub drawn: Drawn,
    pub cells: Bits,
    /// Tiles have none here: every two that are neighbours are linked.
    pub passages: Bits,
    pub crossings: Bits,
    pub ends: Option<Ends>,
    /// The gaps in its outer wall that are no end, in reading order. Tiles have no such wall.
    pub gaps: Vec<End>,
    /// How it was made, if it came from someone's own algorithm.
    pub trace: Option<Arc<Trace>>,
}

/// In place of the letter of how it was drawn, when the data is the steps that made it.
const OF_A_TRACE: char = 's';
/// Four bytes for each end.
const HEAD: usize = 8;

impl Drawn {
    pub fn most_cells(self) -> u64 {
        if self == Self::Tiles { 16_000_000 } else { 4_200_000 }
    }

    fn planes(self) -> usize {
        if self == Self::Tiles { 1 } else { 4 }
    }
}

impl Layout {
    pub const MOST_GAPS: usize = 1000;
    pub const LONGEST_SIDE: u32 = 1_000_000;

    pub fn empty(width: u32, height: u32, drawn: Drawn) -> Self {
        let square = Square::new(width, height);
        let (none, passages) = (Bits::new(square.slots()), Bits::new(2 * square.slots()));
        Self {
            square,
            drawn,
            cells: none.clone(),
            passages,
            crossings: none,
            ends: None,
            gaps: Vec::new(),
            trace: None,
        }
    }

    pub fn of_trace(trace: Trace) -> Self {
        let (width, height) = trace.square.extent();
        let (cells, passages) = (Grid::new(Tiling::Square, width, height).cells, trace.passages.clone());
        Self { cells, passages, trace: Some(Arc::new(trace)), ..Self::empty(width, height, Drawn::Lines) }
    }

    /// It is taken to have loops until it has been counted.
    pub async fn maze(&self, pace: &Pace) -> Maze {
        let (width, height) = self.square.extent();
        let (whole, cells) = (Grid::new(Tiling::Square, width, height), self.cells.clone());
        let mut passages = self.passages.clone();
        if self.drawn == Drawn::Tiles {
            for cell in cells.iter() {
                self.square
                    .sides_in(cell, &cells)
                    .iter()
                    .for_each(|side| passages.insert(self.square.edge(cell, side)));
                pace.spend(1).await;
            }
        }
        let grid = match self.drawn {
            Drawn::Tiles => whole.among_blocks(cells),
            _ if cells == whole.cells => whole,
            _ => whole.cut_out(cells, pace).await,
        };
        let crossings = self.crossings.next_from(0).map(|_| self.crossings.clone());
        Maze { grid: Arc::new(grid), passages, crossings, has_loops: true }
    }

    /// Such as `30l20.DATA`. docs/formats.md describes it.
    pub fn encode(&self) -> String {
        let (square, (width, height)) = (self.square, self.square.extent());
        if let Some(trace) = &self.trace {
            return format!("{width}{OF_A_TRACE}{height}.{}", trace.encode());
        }
        let code =
            |end: End| 1 + 5 * square.number(end.cell) + end.opening.map_or(0, |side| u32::from(side) + 1);
        let ends = self.ends.map_or([0, 0], |ends| [code(ends.start), code(ends.finish)]);
        let mut bytes = ends.map(u32::to_le_bytes).concat();
        let planes =
            [(&self.cells, 0), (&self.passages, 0), (&self.passages, square.slots()), (&self.crossings, 0)];
        for (bits, offset) in planes.into_iter().take(self.drawn.planes()) {
            for row in (0..height).map(|row| square.row(row)) {
                let eight_from = |first: Cell| {
                    (bits.window(offset + first) & !(u64::MAX << (row.end - first).min(8))) as u8
                };
                bytes.extend(row.clone().step_by(8).map(eight_from));
            }
        }
        bytes.extend(self.gaps.iter().flat_map(|&gap| code(gap).to_le_bytes()));
        let data = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 6));
        format!("{width}{}{height}.{data}", self.drawn.name())
    }

    pub fn decode(text: &str) -> Option<Self> {
        let (size, data) = text.split_once('.')?;
        if let Some((width, height)) = size.split_once(OF_A_TRACE) {
            let (width, height): (u32, u32) = (width.parse().ok()?, height.parse().ok()?);
            let fits = (1..=Trace::MOST_CELLS).contains(&(u64::from(width) * u64::from(height)));
            return fits.then(|| Trace::decode(data, Square::new(width, height)))?.map(Self::of_trace);
        }
        let (drawn, (width, height)) =
            Drawn::ALL.iter().find_map(|&drawn| Some((drawn, size.split_once(drawn.name())?)))?;
        let (width, height): (u32, u32) = (width.parse().ok()?, height.parse().ok()?);
        if !(1..=drawn.most_cells()).contains(&(u64::from(width) * u64::from(height)))
            || width.max(height) > Self::LONGEST_SIDE
        {
            return None;
        }
        let row_length = width.div_ceil(8) as usize;
        let length = HEAD + drawn.planes() * row_length * height as usize;
        let packed = URL_SAFE_NO_PAD.decode(data).ok()?;
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(
            &packed,
            length + 4 * Self::MOST_GAPS + 1,
        )
        .ok()?;
        let (bytes, (gaps, [])) =
            bytes.split_at_checked(length).map(|(bytes, gaps)| (bytes, gaps.as_chunks()))?
        else {
            return None;
        };

        let mut layout = Self::empty(width, height, drawn);
        let square = layout.square;
        for (index, row) in (0..).zip(bytes[HEAD..].chunks(row_length)) {
            let (bits, offset) = match index / height {
                0 => (&mut layout.cells, 0),
                1 => (&mut layout.passages, 0),
                2 => (&mut layout.passages, square.slots()),
                _ => (&mut layout.crossings, 0),
            };
            let first = offset + square.row(index % height).start;
            for (column, &byte) in (0..).step_by(8).zip(row) {
                let columns = crate::base::bits::ones(byte.into()).map(|bit| column + bit);
                columns.filter(|&column| column < width).for_each(|column| bits.insert(first + column));
            }
        }
        let end = |code: &[u8; 4]| {
            let code = u32::from_le_bytes(*code).checked_sub(1).filter(|code| code / 5 < width * height)?;
            Some(End { cell: square.numbered(code / 5), opening: ((code % 5) as u8).checked_sub(1) })
        };
        let codes = bytes.as_chunks().0;
        layout.ends = end(&codes[0]).zip(end(&codes[1])).map(|(start, finish)| Ends { start, finish });
        layout.gaps = gaps.iter().map(end).collect::<Option<_>>()?;
        layout.is_sound().then_some(layout)
    }

    /// Whether every passage, tunnel and end has the cells that it needs.
    pub fn is_sound(&self) -> bool {
        let (square, cells) = (self.square, &self.cells);
        let joins_cells = |edge: u32| {
            let (cell, side) =
                if edge < square.slots() { (edge, EAST) } else { (edge - square.slots(), SOUTH) };
            cells.has(cell) && cells.has(square.across(cell, side))
        };
        let is_bridge = |cell: Cell| {
            let open = square.sides_on(cell, &self.passages);
            let is_straight = [1 << NORTH | 1 << SOUTH, 1 << EAST | 1 << WEST].map(Sides).contains(&open);
            is_straight
                && square.sides_in(cell, cells).len() == 4
                && square.sides_in(cell, &self.crossings).without(open).is_empty()
        };
        let is_placed = |end: &End| {
            cells.has(end.cell) && end.opening.is_none_or(|side| !cells.has(square.across(end.cell, side)))
        };
        cells.next_from(0).is_some()
            && self.passages.iter().all(joins_cells)
            && self.crossings.iter().all(is_bridge)
            && self.gaps.iter().all(|gap| gap.opening.is_some() && is_placed(gap))
            && self.ends.is_none_or(|ends| [ends.start, ends.finish].iter().all(is_placed))
    }
}
