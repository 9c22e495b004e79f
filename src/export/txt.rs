//! Plain text.

use crate::book::Book;
use crate::grid::{Cell, EAST, Lattice, NORTH, SOUTH, Side, Square, WEST};
use crate::keyword::Keyword;
use crate::words::Text;
use crate::work::{Pace, Pipe};
use crate::world::World;

/// In place of a wall that a tunnel passes under.
pub(super) const TUNNEL_ACROSS: u8 = b'-';
pub(super) const TUNNEL_DOWN: u8 = b'|';

pub(super) async fn write(world: &World, out: &Pipe, pace: &Pace) {
    let square = world.map.maze.grid.square.expect("only square grids are offered as text");
    let (width, height) = square.extent();
    for row in 0..height {
        match &world.map.level {
            Some(level) => {
                writeln!(out, "{}", square.row(row).map(|tile| level.symbol(tile)).collect::<String>())
            }
            None if world.map.maze.grid.blocks().is_some() => {
                MazeText { world, square }.write_tiles(row, out)
            }
            None => MazeText { world, square }.write_row(row, out, pace).await,
        }
        pace.report(Text::BusyWriting, row, height);
        pace.spend(width).await;
    }
}

/// `#` for walls and space for the rest, with `.` along the solution when it is shown.
struct MazeText<'a> {
    world: &'a World,
    square: Square,
}

impl MazeText<'_> {
    /// The row's own line and the line of walls below it, and above it too for the first.
    async fn write_row(&self, row: u32, out: &Pipe, pace: &Pace) {
        let cells = self.square.row(row);
        let sides: &[Side] = if row == 0 { &[NORTH, EAST, SOUTH] } else { &[EAST, SOUTH] };
        for &side in sides {
            let mut line = vec![if side == EAST {
                self.wall(cells.start, WEST)
            } else {
                self.post(cells.start - 1, side)
            }];
            for cell in cells.clone() {
                line.extend(match side {
                    EAST => [self.floor(self.is_on_route(cell)), self.wall(cell, EAST)],
                    _ => [self.wall(cell, side), self.post(cell, side)],
                });
                if cell % 4096 == 0 {
                    pace.spend(4096).await;
                }
            }
            line.push(b'\n');
            out.push(line);
        }
    }

    /// A maze that came in blocks keeps its one character a cell. Its border may be open, so no cell is a space.
    fn write_tiles(&self, row: u32, out: &Pipe) {
        let symbol = |cell| match self.world.markings.ends {
            _ if !self.is_used(cell) => b'#',
            Some(ends) if ends.start.cell == cell => b'S',
            Some(ends) if ends.finish.cell == cell => b'E',
            _ if self.is_on_route(cell) => b'*',
            _ => b'.',
        };
        out.push(Vec::from_iter(self.square.row(row).map(symbol).chain([b'\n'])));
    }

    fn is_used(&self, cell: Cell) -> bool {
        self.world.map.maze.grid.cells.has(cell)
    }

    fn is_on_route(&self, cell: Cell) -> bool {
        self.world.recipe.solution && self.world.markings.legs.iter().any(|leg| leg.cells.has(cell))
    }

    fn floor(&self, is_on_route: bool) -> u8 {
        if is_on_route { b'.' } else { b' ' }
    }

    fn wall(&self, cell: Cell, side: Side) -> u8 {
        let next = self.square.across(cell, side);
        if self.world.map.maze.passages.has(self.square.edge(cell, side)) {
            return self.floor(self.is_on_route(cell) && self.is_on_route(next));
        }
        if self.world.map.maze.is_crossing(cell) || self.world.map.maze.is_crossing(next) {
            return if side == EAST || side == WEST { TUNNEL_ACROSS } else { TUNNEL_DOWN };
        }
        if self
            .world
            .markings
            .ends
            .is_some_and(|ends| ends.is_opening(cell, side) || ends.is_opening(next, side ^ 2))
        {
            return self.floor(self.world.recipe.solution);
        }
        if self.is_used(cell) || self.is_used(next) { b'#' } else { b' ' }
    }

    /// The corner at the east end of a cell's north or south wall.
    fn post(&self, cell: Cell, side: Side) -> u8 {
        let next = self.square.across(cell, side);
        if [cell, cell + 1, next, next + 1].into_iter().any(|cell| self.is_used(cell)) { b'#' } else { b' ' }
    }
}

/// A line for each puzzle: its number, grade and link.
pub(super) fn write_book(book: &Book, out: &Pipe) {
    for (number, puzzle) in (1..).zip(&book.puzzles) {
        writeln!(out, "{number}\t{}\t{}", puzzle.difficulty.grade().name(), puzzle.world.recipe.link());
    }
}
