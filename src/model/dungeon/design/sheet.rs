//! The sheet that a design is drawn on: its size, and digging and filling its tiles.

use super::{Design, DrawnLevel, ThingKind};
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::model::dungeon::adventure::AdventureTheme;
use crate::model::grid::{Cell, Topology};
use crate::model::level::{Area, KeyId, Level, PartId, RoomShape, Tile};

impl Design {
    /// As for a dungeon that is generated.
    pub const SHORTEST_SIDE: u32 = 7;
    pub fn blank(id: PartId, width: u32, height: u32) -> Result<Self> {
        Self::check_size(width, height, 1)?;
        let levels = vec![DrawnLevel::solid(id, width, height)];
        Ok(Self { theme: AdventureTheme::BySeed, levels, locked: Vec::new() })
    }

    pub fn check_size(width: u32, height: u32, levels: u32) -> Result<()> {
        let tiles = (u64::from(width) * u64::from(height)).saturating_mul(levels.into());
        let problem = if width.min(height) < Self::SHORTEST_SIDE {
            Text::SheetTooNarrow.with("least", Self::SHORTEST_SIDE)
        } else if !(1..=KeyId::MOST_LEVELS).contains(&levels) {
            Text::LevelCount.with("most", KeyId::MOST_LEVELS)
        } else if tiles > Self::MOST_TILES {
            Text::TooManyTilesToDraw.with("tiles", tiles).with("most", Self::MOST_TILES)
        } else {
            return Ok(());
        };
        Err(Error::input(problem))
    }

    /// Gives every level another size, with all that is drawn shifted right and down.
    pub fn resize(&mut self, (right, down): (u32, u32), width: u32, height: u32) -> Result<()> {
        Self::check_size(width, height, self.levels.len() as u32)?;
        for level in &mut self.levels {
            let (old, mut new) = (&level.ground, DrawnLevel::solid(level.id, width, height));
            new.ground.is_natural = old.is_natural;
            let rows = new.ground.square.rows;
            let shifted = |tile: Cell| {
                let (x, y) = old.square.place(tile);
                rows.checked_cell((x + right).into(), (y + down).into())
            };
            let cuts = || Error::input(Text::SheetWouldCut);
            for tile in old.cells().filter(|&tile| old.tile(tile) != Tile::Wall) {
                new.ground
                    .set(shifted(tile).filter(|&tile| new.is_inner(tile)).ok_or_else(cuts)?, old.tile(tile));
            }
            for mut room in level.rooms.iter().copied() {
                room.area = Area { x: room.area.x + right, y: room.area.y + down, ..room.area };
                room.label = room.label.and_then(shifted);
                new.check_bounds(room.id, room.area, 0).map_err(|_| cuts())?;
                new.rooms.push(room);
            }
            for mut thing in level.things.iter().copied() {
                thing.at = shifted(thing.at).ok_or_else(cuts)?;
                new.things.push(thing);
            }
            *level = new;
        }
        Ok(())
    }

    /// Mends what an edit may have left: numbers, and things that have lost their ground or that there is one of already.
    pub fn tidy(&mut self) {
        let mut single = Vec::from_iter(self.find(ThingKind::Entrance).map(|_| ThingKind::Start));
        for level in &mut self.levels {
            for thing in std::mem::take(&mut level.things) {
                if level.has_ground_for(thing) && !single.contains(&thing.kind) {
                    if thing.kind.is_in_rock() || matches!(thing.kind, ThingKind::Start | ThingKind::Key(_)) {
                        single.push(thing.kind);
                    }
                    level.things.push(thing);
                }
            }
            level.number_rooms();
        }
        let locked = std::mem::take(&mut self.locked);
        self.locked = locked.into_iter().filter(|&id| self.depth_of(id).is_some()).collect();
    }
}

impl DrawnLevel {
    pub fn solid(id: PartId, width: u32, height: u32) -> Self {
        Self { id, ground: Level::solid(width, height), rooms: Vec::new(), things: Vec::new() }
    }

    /// Within a room's bounds it becomes that room's floor. The entrance and the exit are left standing.
    pub fn dig(&mut self, tile: Cell) -> Result<()> {
        if !self.is_inner(tile) {
            return Err(Error::input(Text::AtTheEdge));
        }
        if !self.is_floor(tile) && self.thing_at(tile).is_none() {
            let is_in_a_room = self.room_at(tile).is_some_and(|room| room.shape != RoomShape::Round);
            self.ground.set(tile, if is_in_a_room { Tile::Room } else { Tile::Corridor });
        }
        Ok(())
    }

    /// What stands on it is left for [`Design::tidy`] to drop. A round room that loses some floor is a cave, whose
    /// wall follows its tiles.
    pub fn fill(&mut self, tile: Cell) {
        let (place, was) = (self.ground.square.place(tile), self.ground.tile(tile));
        self.ground.set(tile, Tile::Wall);
        for room in &mut self.rooms {
            if room.shape == RoomShape::Round && was == Tile::Room && room.area.contains(place) {
                room.shape = RoomShape::Cave;
            }
        }
    }
}
