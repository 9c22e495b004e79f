//! A square maze as a byte for each cell or tile, which is how games and coursework hold one.

use super::{Document, World};
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::model::grid::{Cell, EAST, NORTH, SOUTH, Square, Topology, WEST};
use crate::model::maze::beside;

impl Document {
    /// The grid of a maze that a table can hold.
    pub fn flat_square(&self) -> Result<Square> {
        let maze = self.walkways();
        let square = maze.grid.square.ok_or_else(|| Error::input(Text::ArraysNeedSquares))?;
        if maze.tunnels().next().is_some() { Err(Error::input(Text::BitsHoldNoTunnels)) } else { Ok(square) }
    }

    /// North, east, south and west are 1, 2, 4 and 8. The outer wall is closed.
    #[inline]
    pub fn wall_bits_of(&self, square: Square, cell: Cell) -> u8 {
        !square.sides_on(cell, &self.walkways().passages).0 as u8 & 0b1111
    }

    /// Row by row. The walls of 64 cells are read at once.
    pub fn wall_bits(&self) -> Result<Vec<u8>> {
        let square = self.flat_square()?;
        let ((width, height), passages) = (square.extent(), &self.walkways().passages);
        let mut bits = vec![0; width as usize * height as usize];
        for (row, line) in (0..).zip(bits.chunks_mut(width as usize)) {
            let mut first = square.row(row).start;
            for run in line.chunks_mut(64) {
                let [mut north, mut east, mut south, mut west] = [
                    !passages.window(square.edge(first, NORTH)),
                    !passages.window(square.edge(first, EAST)),
                    !passages.window(square.edge(first, SOUTH)),
                    !passages.window(square.edge(first, WEST)),
                ];
                for cell in run {
                    *cell = (north & 1 | (east & 1) << 1 | (south & 1) << 2 | (west & 1) << 3) as u8;
                    (north, east, south, west) = (north >> 1, east >> 1, south >> 1, west >> 1);
                }
                first += 64;
            }
        }
        Ok(bits)
    }
}

impl World {
    /// A tile for each cell, wall and corner, row by row. The gaps in the outer wall are open.
    pub fn maze_tiles<T: Copy>(&self, [nothing, wall, floor]: [T; 3]) -> Result<Vec<T>> {
        let (square, maze) = (self.document.flat_square()?, self.maze());
        let (width, height) = square.extent();
        let columns = 2 * width as usize + 1;
        let mut tiles = vec![nothing; columns * (2 * height as usize + 1)];
        let mut lay = |(x, y): (u32, u32), tile: T| tiles[y as usize * columns + x as usize] = tile;
        for cell in maze.grid.cells.iter() {
            let (column, row) = square.place(cell);
            (0..9).for_each(|index| lay((2 * column + index % 3, 2 * row + index / 3), wall));
            lay((2 * column + 1, 2 * row + 1), floor);
            maze.open_sides(cell).iter().for_each(|side| lay(beside((column, row), side), floor));
        }
        for gap in self.gaps() {
            gap.opening.into_iter().for_each(|side| lay(beside(square.place(gap.cell), side), floor));
        }
        Ok(tiles)
    }
}
