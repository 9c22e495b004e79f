//! A maze's start and finish.

use crate::model::grid::{Cell, NORTH, Side, WEST};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct End {
    pub cell: Cell,
    /// The gap in the outer wall, for a cell that touches it.
    pub opening: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ends {
    pub start: End,
    pub finish: End,
}

impl End {
    /// Of two gaps, the start is the one at the top or the left, or else the earlier.
    pub fn reading_order(&self) -> u64 {
        let is_late = ![Some(NORTH), Some(WEST)].contains(&self.opening);
        u64::from(is_late) << 40
            | u64::from(self.cell) << 8
            | self.opening.map_or(0, |side| 1 + u64::from(side))
    }
}

/// The block on one side of a cell, where cells and walls take turns as blocks.
pub(crate) fn beside((column, row): (u32, u32), side: Side) -> (u32, u32) {
    let (x, y) = (2 * column + 1, 2 * row + 1);
    [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)][usize::from(side)]
}
