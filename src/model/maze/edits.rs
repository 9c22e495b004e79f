//! The walls of a maze that have been opened or closed by hand, and their form in a link.

use super::Maze;
use crate::model::grid::{Cell, Side};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// In rising order, eight times the number of a wall's earlier cell, plus its side. Painted cells use the same list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Edits(Vec<u32>);

impl Edits {
    pub const MOST: usize = 500_000;

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// `None` for a wall that must stay as it is: an outer one, or one of a crossing.
    pub fn wall(maze: &Maze, cell: Cell, side: Side) -> Option<u32> {
        let (lattice, grid) = (maze.lattice(), &maze.grid);
        let next = (side < lattice.side_count(cell)).then(|| lattice.across(cell, side))?;
        if !grid.cells.has(next) || maze.is_crossing(cell) || maze.is_crossing(next) {
            return None;
        }
        let (cell, side) = if next > cell { (cell, side) } else { (next, lattice.back(cell, side)) };
        Some(8 * grid.number(cell) + u32::from(side))
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.0.iter().copied()
    }

    pub fn has(&self, wall: u32) -> bool {
        self.0.binary_search(&wall).is_ok()
    }

    pub fn toggle(&mut self, wall: u32) {
        match self.0.binary_search(&wall) {
            Ok(index) => _ = self.0.remove(index),
            Err(index) => self.0.insert(index, wall),
        }
    }

    /// `None` if they were made for some other maze.
    pub fn applied_to(&self, carved: &Maze) -> Option<Maze> {
        let mut maze = Maze { has_loops: true, ..carved.clone() };
        for &wall in &self.0 {
            let (cell, side) =
                ((wall / 8 < maze.grid.count).then(|| maze.grid.numbered(wall / 8))?, (wall % 8) as Side);
            Self::wall(carved, cell, side).filter(|&own| own == wall)?;
            maze.passages.toggle(carved.lattice().edge(cell, side));
        }
        Some(maze)
    }

    /// Their count, and the gap before each, in base64url of LEB128, which is postcard's form for a list. The count shows up a link that was cut off.
    pub fn encode(&self) -> String {
        let before = std::iter::once(0).chain(self.0.iter().map(|wall| wall + 1));
        let gaps = self.0.iter().zip(before).map(|(wall, before)| wall - before);
        URL_SAFE_NO_PAD.encode(postcard::to_allocvec(&Vec::from_iter(gaps)).unwrap_or_default())
    }

    pub fn decode(text: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
        let (gaps, rest) = postcard::take_from_bytes::<Vec<u32>>(&bytes).ok()?;
        let (mut walls, mut next) = (Vec::new(), 0u32);
        for gap in gaps {
            next = next.checked_add(gap)?.checked_add(1)?;
            walls.push(next - 1);
        }
        (rest.is_empty() && walls.len() <= Self::MOST).then_some(Self(walls))
    }
}
