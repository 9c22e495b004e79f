//! Plain text.

use crate::base::bits::Bits;
use crate::base::keyword::Keyword;
use crate::base::words::Text;
use crate::base::work::{Pace, Pipe};
use crate::make::world::{Document, Form, World};
use crate::model::grid::{Cell, EAST, NORTH, SOUTH, Side, Square, Topology, WEST};
use crate::model::maze::{End, Ends, Maze};
use crate::picture::book::Book;

/// In place of a wall that a tunnel passes under.
pub(super) const TUNNEL_ACROSS: u8 = b'-';
pub(super) const TUNNEL_DOWN: u8 = b'|';

pub(super) async fn write(world: &World, out: &Pipe, pace: &Pace) {
    let square = world.maze().grid.square.expect("only square grids are offered as text");
    let route = world.markings.legs.first().filter(|_| world.recipe.style.solution).map(|leg| &leg.cells);
    let text = MazeText { world, maze: world.maze(), square, route, marked: ends_to_mark(world) };
    let (width, height) = square.extent();
    for row in 0..height {
        match &world.document {
            Document::Dungeon(document) => {
                let level = document.level();
                writeln!(out, "{}", square.row(row).map(|tile| level.symbol(tile)).collect::<String>())
            }
            Document::Maze(_) if world.maze().grid.blocks().is_some() => text.write_tiles(row, out),
            Document::Maze(_) => text.write_row(row, out, pace).await,
        }
        pace.report(Text::BusyWriting, row, height);
        pace.spend(width).await;
    }
}

/// Those of an opened maze, unless a reader would find them by its gaps.
fn ends_to_mark(world: &World) -> Option<Ends> {
    let Form::Opened { gaps, .. } = world.document.form() else { return None };
    world
        .markings
        .ends
        .filter(|ends| world.recipe.marks.keeps_as_drawn && **gaps != [ends.start, ends.finish])
}

/// `#` for walls and space for the rest, with `.` along the solution when it is shown.
struct MazeText<'a> {
    world: &'a World,
    maze: &'a Maze,
    square: Square,
    route: Option<&'a Bits>,
    /// These are written as `S` and `E`.
    marked: Option<Ends>,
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
                    EAST => {
                        let floor = self
                            .mark(End { cell, opening: None })
                            .unwrap_or(self.floor(self.is_on_route(cell)));
                        [floor, self.wall(cell, EAST)]
                    }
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
        self.maze.grid.cells.has(cell)
    }

    fn is_on_route(&self, cell: Cell) -> bool {
        self.route.is_some_and(|route| route.has(cell))
    }

    fn mark(&self, place: End) -> Option<u8> {
        let Ends { start, finish } = self.marked?;
        (place == start).then_some(b'S').or((place == finish).then_some(b'E'))
    }

    fn floor(&self, is_on_route: bool) -> u8 {
        if is_on_route { b'.' } else { b' ' }
    }

    fn wall(&self, cell: Cell, side: Side) -> u8 {
        let next = self.square.across(cell, side);
        if self.maze.passages.has(self.square.edge(cell, side)) {
            return self.floor(self.is_on_route(cell) && self.is_on_route(next));
        }
        if self.maze.is_crossing(cell) || self.maze.is_crossing(next) {
            return if side == EAST || side == WEST { TUNNEL_ACROSS } else { TUNNEL_DOWN };
        }
        let (gap, outside) = if self.is_used(cell) {
            (End { cell, opening: Some(side) }, next)
        } else {
            (End { cell: next, opening: Some(side ^ 2) }, cell)
        };
        if !self.is_used(outside) && self.world.gaps().any(|known| known == gap) {
            let is_an_end =
                self.world.markings.ends.is_some_and(|ends| [ends.start, ends.finish].contains(&gap));
            return self.mark(gap).unwrap_or(self.floor(is_an_end && self.world.recipe.style.solution));
        }
        if self.is_used(gap.cell) { b'#' } else { b' ' }
    }

    /// The corner at the east end of a cell's north or south wall.
    fn post(&self, cell: Cell, side: Side) -> u8 {
        let next = self.square.across(cell, side);
        if [cell, cell + 1, next, next + 1].into_iter().any(|cell| self.is_used(cell)) { b'#' } else { b' ' }
    }
}

/// A line for each puzzle: its number, grade and link.
pub(super) fn write_book(book: &Book, out: &Pipe) {
    for (number, puzzle) in (1..).zip(book.puzzles.iter()) {
        writeln!(out, "{number}\t{}\t{}", puzzle.difficulty.grade().name(), puzzle.world.recipe.link());
    }
}
