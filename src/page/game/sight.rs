//! What a player can see from a tile.

use crate::base::bits::Bits;
use crate::model::grid::{Cell, Topology};
use crate::model::level::{DoorKind, Level, Tile};
use crate::picture::draw::Sight;

/// How far the player sees, in tiles.
pub(crate) const REACH: i64 = 9;

pub(super) fn blind(level: &Level) -> Sight {
    let none = Bits::new(level.square.slots());
    Sight { seen: none.clone(), in_view: none }
}

/// Sees each floor tile in reach with nothing but floor on the line to it, and the walls around those.
///
/// The player has moved one tile at most since the last look on this level.
pub(super) fn look(level: &Level, from: Cell, sight: &mut Sight) {
    let (x, y) = level.square.place(from);
    let tile = |dx: i64, dy: i64| level.square.rows.checked_cell(i64::from(x) + dx, i64::from(y) + dy);
    let is_floor = |dx, dy| tile(dx, dy).is_some_and(|tile| level.tile(tile).is_floor());
    // A classic dungeon's doors hide nothing.
    let is_shut = |tile: Cell| {
        level.is_adventure
            && level.tile(tile) == Tile::Doorway
            && !matches!(level.door_kind(tile), DoorKind::Open | DoorKind::Portcullis)
    };
    let is_clear_at = |dx, dy| is_floor(dx, dy) && !tile(dx, dy).is_some_and(is_shut);
    let within = |reach: i64| (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| (dx, dy)));
    within(REACH + 2).filter_map(|(dx, dy)| tile(dx, dy)).for_each(|tile| sight.in_view.remove(tile));
    for (dx, dy) in within(REACH).filter(|(dx, dy)| dx * dx + dy * dy <= REACH * (REACH + 1)) {
        let length = dx.abs().max(dy.abs());
        let along = |offset: i64, step: i64| (2 * offset * step + length * offset.signum()) / (2 * length);
        let is_clear =
            is_floor(dx, dy) && (1..length).all(|step| is_clear_at(along(dx, step), along(dy, step)));
        if !is_clear {
            continue;
        }
        let Some(floor) = tile(dx, dy) else { continue };
        let walls = level.square.around(floor).into_iter().filter(|&tile| !level.tile(tile).is_floor());
        for seen in walls.chain([floor]) {
            sight.seen.insert(seen);
            sight.in_view.insert(seen);
        }
    }
}
