//! A dungeon level: tiles, rooms and actors.

use crate::grid::{Cell, Lattice, Side, Sides, Square};
use kurbo::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Nothing,
    Wall,
    /// A room before its floor is laid.
    Grass,
    Room,
    Corridor,
    Doorway,
}

impl Tile {
    pub const ALL: [Self; 6] =
        [Self::Nothing, Self::Wall, Self::Grass, Self::Room, Self::Corridor, Self::Doorway];

    #[inline]
    pub fn is_floor(self) -> bool {
        !matches!(self, Self::Nothing | Self::Wall)
    }
}

/// A room's floor, in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Room {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Room {
    pub fn bounds(&self) -> Rect {
        Rect::new(self.x.into(), self.y.into(), (self.x + self.width).into(), (self.y + self.height).into())
    }
}

#[derive(Clone)]
pub(crate) struct Level {
    pub square: Square,
    tiles: Box<[Tile]>,
    /// Top to bottom once all are placed, which is how they are numbered.
    pub rooms: Vec<Room>,
    pub player: Option<Cell>,
    pub key: Option<Cell>,
    /// The locked door, which is set in a wall tile.
    pub exit: Option<Cell>,
}

impl Level {
    /// The longest side that a room may have.
    pub const LARGEST_ROOM: u32 = 255;

    pub fn solid(width: u32, height: u32) -> Self {
        let square = Square::new(width, height);
        let tiles = vec![Tile::Nothing; square.slots() as usize].into();
        let mut level = Self { square, tiles, rooms: Vec::new(), player: None, key: None, exit: None };
        level.cover(Room { x: 0, y: 0, width, height }, Tile::Wall);
        level
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell as usize]
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell as usize] = tile;
    }

    pub fn cell(&self, x: u32, y: u32) -> Cell {
        self.square.rows.cell(x, y)
    }

    pub fn cover(&mut self, area: Room, tile: Tile) {
        for y in area.y..area.y + area.height {
            let first = self.cell(area.x, y) as usize;
            self.tiles[first..first + area.width as usize].fill(tile);
        }
    }

    /// The top left and bottom right tiles of an area.
    pub fn corners(&self, area: Room) -> (Cell, Cell) {
        (self.cell(area.x, area.y), self.cell(area.x + area.width - 1, area.y + area.height - 1))
    }

    pub fn beside(&self, cell: Cell, side: Side) -> Tile {
        self.tile(self.square.across(cell, side))
    }

    #[inline]
    pub fn floor_sides(&self, cell: Cell) -> Sides {
        Sides::such_that(4, |side| self.beside(cell, side).is_floor())
    }

    /// Whether a doorway or the locked door is passed going north or south.
    pub fn faces_north(&self, door: Cell) -> bool {
        self.floor_sides(door).iter().any(|side| side % 2 == 0)
    }

    /// Every tile, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let rows = self.square.rows;
        (0..rows.height).flat_map(move |y| rows.row(y))
    }

    /// The doorways row by row, and then the locked door.
    pub fn doors(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&tile| self.tile(tile) == Tile::Doorway).chain(self.exit)
    }

    /// The rooms whose first row is from `top` to `bottom`, each with its number.
    pub fn rooms_in_rows(&self, top: u32, bottom: u32) -> impl Iterator<Item = (usize, &Room)> {
        let first = self.rooms.partition_point(|room| room.y < top);
        (first + 1..).zip(&self.rooms[first..]).take_while(move |(_, room)| room.y <= bottom)
    }

    /// The tile's character in `txt` and `json`.
    pub fn symbol(&self, cell: Cell) -> char {
        match self.tile(cell) {
            _ if self.player == Some(cell) => '@',
            _ if self.key == Some(cell) => 'k',
            _ if self.exit == Some(cell) => '+',
            Tile::Nothing => ' ',
            Tile::Wall => '#',
            _ => '.',
        }
    }

    pub fn bytes(&self) -> u64 {
        (self.tiles.len() + size_of_val(&self.rooms[..])) as u64
    }
}
