//! From blocks to cells and passages, with the gaps in the outer wall.

use super::blocks::{Blocks, Position};
use crate::model::grid::{Cell, EAST, NORTH, SOUTH, Topology, WEST};
use crate::model::maze::{Drawn, End, Layout, beside};

/// A longer stretch without a border is an open side, and no way in.
const WIDEST_GAP: usize = 4;

impl Blocks {
    /// With a cell at every odd place. `None` unless that, drawn again, gives the very same blocks and marks.
    pub(super) fn on_lattice(&self) -> Option<Layout> {
        if self.is_map
            || self.width.min(self.height) < 3
            || self.width.is_multiple_of(2)
            || self.height.is_multiple_of(2)
        {
            return None;
        }
        let drawn = if self.is_line_art { Drawn::Lines } else { Drawn::Blocks };
        let mut layout = Layout::empty(self.width / 2, self.height / 2, drawn);
        let square = layout.square;
        for (x, y) in
            (1..self.height).step_by(2).flat_map(|y| (1..self.width).step_by(2).map(move |x| (x, y)))
        {
            if self.is_wall((x, y)) {
                return None;
            }
            if [(x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)]
                .into_iter()
                .all(|post| self.is_wall(post))
            {
                layout.cells.insert(square.rows.cell(x / 2, y / 2));
            }
        }
        let is_shaped = layout.cells.count() < (self.width / 2) * (self.height / 2);
        if is_shaped {
            self.trim_to_shape(&mut layout)?;
        }
        let mut gaps = Vec::new();
        for cell in layout.cells.iter() {
            let place = square.place(cell);
            for side in (0..4).filter(|&side| !self.is_wall(beside(place, side))) {
                if layout.cells.has(square.across(cell, side)) {
                    layout.passages.insert(square.edge(cell, side));
                } else {
                    gaps.push(End { cell, opening: Some(side) });
                }
            }
        }
        self.crossings.iter().for_each(|&(x, y)| layout.crossings.insert(square.rows.cell(x / 2, y / 2)));
        let has_its_marks =
            self.start.iter().chain(&self.goals).all(|mark| self.end_at(mark.at, &layout).is_some());
        gaps.sort_by_key(End::reading_order);
        layout.gaps = gaps;
        // Past that, the gaps of a shape are more likely the edge of open ground.
        let most_gaps = if is_shaped { 2 } else { Layout::MOST_GAPS };
        (has_its_marks && layout.gaps.len() <= most_gaps && (!is_shaped || self.are_all_drawn_by(&layout)))
            .then_some(layout)
    }

    /// A whole rectangle of cells accounts for every block, but a shape leaves some outside.
    fn are_all_drawn_by(&self, layout: &Layout) -> bool {
        let (width, height) = layout.square.extent();
        let is_a_cell =
            |x: u32, y: u32| x < width && y < height && layout.cells.has(layout.square.rows.cell(x, y));
        let touches_a_cell = |x: u32, y: u32| {
            [x / 2, x.wrapping_sub(1) / 2]
                .into_iter()
                .any(|x| [y / 2, y.wrapping_sub(1) / 2].into_iter().any(|y| is_a_cell(x, y)))
        };
        (0..self.height).all(|y| (0..self.width).all(|x| !self.is_wall((x, y)) || touches_a_cell(x, y)))
    }

    /// A notch in a shape's outline, or a narrow hole in it, has all the posts of a cell. Those are taken out.
    fn trim_to_shape(&self, layout: &mut Layout) -> Option<()> {
        let square = layout.square;
        let (mut unseen, mut pieces, mut next) = (layout.cells.clone(), Vec::new(), 0);
        self.crossings
            .iter()
            .try_for_each(|&(x, y)| unseen.has(square.rows.cell(x / 2, y / 2)).then_some(()))?;
        let crossings = rustc_hash::FxHashSet::from_iter(
            self.crossings.iter().map(|&(x, y)| square.rows.cell(x / 2, y / 2)),
        );
        while let Some(root) = unseen.next_from(next) {
            unseen.remove(root);
            let (mut piece, mut done) = (vec![root], 0);
            while let Some(&cell) = piece.get(done) {
                for side in square.sides_in(cell, &unseen).iter() {
                    let beyond = square.across(cell, side);
                    if !self.is_wall(beside(square.place(cell), side))
                        || crossings.contains(&cell)
                        || crossings.contains(&beyond)
                    {
                        unseen.remove(beyond);
                        piece.push(beyond);
                    }
                }
                done += 1;
            }
            pieces.push(piece);
            next = root;
        }
        let main = pieces.swap_remove((0..pieces.len()).max_by_key(|&index| pieces[index].len())?);
        // An open area inside an outer wall is a room. Only a shape has none.
        if main.len() < layout.cells.count() as usize * 2 / 3 || main.len() < 4 {
            return None;
        }
        pieces.into_iter().flatten().for_each(|cell| layout.cells.remove(cell));
        let leads_nowhere = |cell: Cell| {
            (0..4).all(|side| {
                layout.cells.has(square.across(cell, side)) || self.is_wall(beside(square.place(cell), side))
            })
        };
        let is_whole_border = self.border().into_iter().step_by(2).all(|post| self.is_wall(post));
        let is_by_the_edge = |cell: &Cell| (0..4).any(|side| !square.holds(square.across(*cell, side)));
        // In a whole rectangle, a missing post or a sealed cell is part of the maze, and no hole in a shape.
        let has_only_holes = || {
            self.start.is_none()
                && main.iter().filter(|cell| !is_by_the_edge(cell)).all(|&cell| leads_nowhere(cell))
        };
        (!is_whole_border || has_only_holes()).then_some(())
    }

    /// With a cell for every open block, and its gaps.
    pub(super) fn as_tiles(&self) -> (Layout, Vec<Vec<End>>) {
        let mut layout = Layout::empty(self.width, self.height, Drawn::Tiles);
        for y in 0..self.height {
            (0..self.width)
                .filter(|&x| !self.is_wall((x, y)))
                .for_each(|x| layout.cells.insert(layout.square.rows.cell(x, y)));
        }
        let mut border = self.border();
        let first_wall = border.iter().position(|&place| self.is_wall(place)).unwrap_or(0);
        border.rotate_left(first_wall);
        let mut gaps =
            Vec::from_iter(border.split(|&place| self.is_wall(place)).filter(|gap| !gap.is_empty()));
        if self.is_map || gaps.iter().any(|gap| gap.len() > WIDEST_GAP) {
            gaps.clear();
        }
        gaps.sort_by_key(|gap| gap[0].0.min(gap[0].1).min(1) * 2 + gap[0].1.min(1));
        let end = |&(x, y): &Position| {
            let sides = [(y == 0, NORTH), (y + 1 == self.height, SOUTH), (x == 0, WEST), (true, EAST)];
            End {
                cell: layout.square.rows.cell(x, y),
                opening: sides.into_iter().find_map(|(is_there, side)| is_there.then_some(side)),
            }
        };
        let gaps = gaps.into_iter().map(|gap| gap.iter().map(end).collect()).collect();
        (layout, gaps)
    }
}
