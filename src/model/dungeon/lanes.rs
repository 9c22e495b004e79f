//! The coarse grid that rooms and corridors line up on: blocks as wide as a corridor, with a wall's thickness between.
//!
//! With corridors one tile wide, a lane is a tile in an odd row and an odd column. Wider ones are first dug one tile
//! wide, through the middle of their lanes.

use crate::model::grid::{Cell, EAST, NORTH, SOUTH, Side, Square, Topology, WEST};
use crate::model::level::{Area, Level};

#[derive(Clone, Copy)]
pub(super) struct Lanes {
    pub square: Square,
    /// In tiles.
    pub breadth: u32,
}

impl Lanes {
    pub fn new(width: u32, height: u32, breadth: u32) -> Self {
        Self { square: Square::new((width - 1) / (breadth + 1), (height - 1) / (breadth + 1)), breadth }
    }

    /// From one lane to the next, in tiles.
    pub fn pitch(&self) -> u32 {
        self.breadth + 1
    }

    /// The column or row of tiles that runs through the middle of a column or row of lanes.
    pub fn thread(&self, index: u32) -> u32 {
        index * self.pitch() + self.breadth.div_ceil(2)
    }

    pub fn middle(&self, level: &Level, lane: Cell) -> Cell {
        let (x, y) = self.square.place(lane);
        level.cell(self.thread(x), self.thread(y))
    }

    /// The lane that a tile of a room or corridor is in, or else just before.
    pub fn holding(&self, (x, y): (u32, u32)) -> Cell {
        self.square.rows.cell((x - 1) / self.pitch(), (y - 1) / self.pitch())
    }

    /// The lane that a tile is the middle of.
    pub fn around(&self, level: &Level, tile: Cell) -> Option<Cell> {
        let (x, y) = level.square.place(tile);
        let lane = self.square.rows.checked_cell((x / self.pitch()).into(), (y / self.pitch()).into())?;
        (self.middle(level, lane) == tile).then_some(lane)
    }

    /// The tile on one side of a lane that a doorway would take.
    pub fn wall(&self, level: &Level, lane: Cell, side: Side) -> Cell {
        let (x, y) = self.square.place(lane);
        match side {
            NORTH => level.cell(self.thread(x), y * self.pitch()),
            EAST => level.cell((x + 1) * self.pitch(), self.thread(y)),
            SOUTH => level.cell(self.thread(x), (y + 1) * self.pitch()),
            _ => level.cell(x * self.pitch(), self.thread(y)),
        }
    }

    pub fn block(&self, lane: Cell) -> Area {
        let (x, y) = self.square.place(lane);
        Area { x: x * self.pitch() + 1, y: y * self.pitch() + 1, width: self.breadth, height: self.breadth }
    }

    /// All the tiles of the wall on one side of a lane.
    pub fn joint(&self, level: &Level, lane: Cell, side: Side) -> Area {
        let (block, (x, y)) = (self.block(lane), level.square.place(self.wall(level, lane, side)));
        if side.is_multiple_of(2) { Area { y, height: 1, ..block } } else { Area { x, width: 1, ..block } }
    }

    /// The tiles from the middle of one lane to that of another in line with it.
    pub fn line(&self, level: &Level, from: Cell, to: Cell) -> Area {
        level.spanning(self.middle(level, from), self.middle(level, to))
    }

    /// The columns and rows of lanes that a room takes.
    fn extent_of(&self, room: Area) -> Area {
        let Area { x, y, width, height } = room;
        let [x, y, width, height] = [x, y, width + 1, height + 1].map(|tiles| tiles / self.pitch());
        Area { x, y, width, height }
    }

    pub fn under(&self, room: Area) -> impl Iterator<Item = Cell> + use<> {
        let (Area { x, y, width, height }, rows) = (self.extent_of(room), self.square.rows);
        (y..y + height).flat_map(move |y| rows.cell(x, y)..rows.cell(x + width, y))
    }

    /// The lanes along a room's walls, each with the side that the wall is on.
    pub fn border(&self, room: Area) -> impl Iterator<Item = (Cell, Side)> + use<> {
        let (Area { x, y, width, height }, rows) = (self.extent_of(room), self.square.rows);
        let (right, bottom) = (x + width - 1, y + height - 1);
        let across = (x..=right).flat_map(move |x| [(rows.cell(x, y), NORTH), (rows.cell(x, bottom), SOUTH)]);
        across.chain((y..=bottom).flat_map(move |y| [(rows.cell(x, y), WEST), (rows.cell(right, y), EAST)]))
    }
}
