//! Finds each key, prop and number a tile of its own, away from the others.

use super::ways_in::Ways;
use crate::base::bits::Bits;
use crate::base::rng::Rng;
use crate::model::grid::{Cell, Topology};
use crate::model::level::{Area, Level, Tile};

/// How far from the middle of a room a place is looked for, which bounds the work in a huge one.
const REACH: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wish {
    Middle,
    ByAWall,
    Anywhere,
}

pub(super) struct Furnisher {
    taken: Bits,
    /// The tiles next to those.
    crowded: Bits,
    rng: Rng,
}

impl Furnisher {
    pub fn new(level: &Level, ways: &Ways, rng: Rng) -> Self {
        let none = Bits::new(level.square.slots());
        let mut furnisher = Self { taken: none.clone(), crowded: none, rng };
        for tile in level.features.keys().copied().chain(ways.player) {
            furnisher.take(level, tile);
        }
        furnisher
    }

    fn take(&mut self, level: &Level, tile: Cell) {
        self.taken.insert(tile);
        level.square.around(tile).into_iter().for_each(|near| self.crowded.insert(near));
    }

    /// Every room has nine tiles, and is asked for fewer.
    pub fn place(&mut self, level: &Level, room: Area, wish: Wish) -> Cell {
        let (x, y) = room.middle();
        let (reach, luck) = (if wish == Wish::Middle { 2 } else { REACH }, self.rng.below(u32::MAX));
        let corner = |x: u32, y: u32| {
            level.cell(x.clamp(room.x, room.x + room.width - 1), y.clamp(room.y, room.y + room.height - 1))
        };
        let near = level
            .spanning(corner(x.saturating_sub(reach), y.saturating_sub(reach)), corner(x + reach, y + reach));
        let flaws = |&tile: &Cell| {
            let (at, floor) = (level.square.place(tile), level.floor_sides(tile).len());
            let is_in_the_way = (0..4).any(|side| level.beside(tile, side) == Tile::Doorway);
            // A smooth wall may cut through the tiles along it, and a number may spill out of its own.
            let is_cut = floor < 4 && (level.tile(tile) == Tile::Curved || wish == Wish::Middle);
            let unwished = match wish {
                // A number is wide, so it goes above or below what is in the middle.
                Wish::Middle => 2 * at.0.abs_diff(x).pow(2) + at.1.abs_diff(y).pow(2),
                Wish::ByAWall => u32::from(floor == 4),
                Wish::Anywhere => 0,
            };
            (is_in_the_way, is_cut, self.crowded.has(tile), unwished, (tile ^ luck).wrapping_mul(0x9e37_79b9))
        };
        let free = level.cells_in(near).filter(|&tile| level.tile(tile).is_floor() && !self.taken.has(tile));
        let tile = free.min_by_key(flaws).expect("a room has a free tile");
        self.take(level, tile);
        tile
    }
}
