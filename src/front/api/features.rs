//! The parts of a dungeon.

use crate::base::keyword::Keyword;
use crate::model::level::{self, KeyId};

/// What one square of a dungeon is. As a number, it is the JavaScript package's tile code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Beyond the walls.
    Nothing,
    /// Rock that touches a floor.
    Wall,
    /// The floor of a room.
    Room,
    /// The floor of a corridor.
    Corridor,
    /// Any door, locked or not.
    Door,
}

/// The floor of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room(pub(super) level::Room);

/// A doorway, or the locked way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub(super) position: (u32, u32),
    pub(super) kind: DoorKind,
    pub(crate) key: Option<KeyId>,
    pub(super) is_horizontal: bool,
}

/// What stands in a doorway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DoorKind {
    /// Nothing: it is an archway.
    Open,
    /// One that anyone can open.
    Door,
    /// It looks like wall. The way out needs none.
    Secret,
    /// It needs its key.
    Locked,
    /// It can be seen through, and lifted.
    Portcullis,
}

/// The key to a locked door. In a generated dungeon, that is on the same level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub(super) position: (u32, u32),
    pub(super) id: KeyId,
}

/// Stairs to another level. In a generated dungeon, that has stairs back in the same place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stairs {
    pub(super) position: (u32, u32),
    pub(super) to: u32,
}

/// Furniture, or a tile of water or rails. It blocks no way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prop {
    pub(super) position: (u32, u32),
    pub(super) kind: level::Prop,
}

impl Prop {
    /// Its tile.
    pub fn position(&self) -> (u32, u32) {
        self.position
    }

    /// Such as `chest`, `altar`, `water` or `rails`.
    pub fn kind(&self) -> &'static str {
        self.kind.name()
    }
}

impl Tile {
    /// Whether it can be walked on, given any key that it needs.
    pub fn is_floor(self) -> bool {
        !matches!(self, Self::Nothing | Self::Wall)
    }
}

impl Room {
    /// Its top left tile.
    pub fn position(&self) -> (u32, u32) {
        (self.0.area.x, self.0.area.y)
    }

    /// Its width and height, in tiles.
    pub fn size(&self) -> (u32, u32) {
        (self.0.area.width, self.0.area.height)
    }

    /// Its number on the map, from 1.
    pub fn number(&self) -> u32 {
        self.0.number
    }

    /// `rectangle`, `round`, `cross`, `pillared` or `cave`.
    pub fn shape(&self) -> &'static str {
        self.0.shape.name()
    }

    /// Whether a tile is within its bounds. A rectangle's are all floor.
    pub fn contains(&self, x: u32, y: u32) -> bool {
        self.0.area.bounds().contains((f64::from(x), f64::from(y)))
    }
}

impl Door {
    /// Its tile.
    pub fn position(&self) -> (u32, u32) {
        self.position
    }

    /// Whether it needs a key.
    pub fn is_locked(&self) -> bool {
        self.kind == DoorKind::Locked
    }

    /// The way out is locked.
    pub fn kind(&self) -> DoorKind {
        self.kind
    }

    /// The name of the [`Key`] that opens it. The way out has none, since it takes [`Dungeon::key`](crate::Dungeon::key).
    pub fn key(&self) -> Option<String> {
        self.key.map(KeyId::name)
    }

    /// Whether it lies from left to right, and so is passed going up or down.
    pub fn is_horizontal(&self) -> bool {
        self.is_horizontal
    }
}

impl DoorKind {
    pub(super) fn of(kind: level::DoorKind) -> Self {
        match kind {
            level::DoorKind::Open => Self::Open,
            level::DoorKind::Door => Self::Door,
            level::DoorKind::Secret => Self::Secret,
            level::DoorKind::Locked => Self::Locked,
            level::DoorKind::Portcullis => Self::Portcullis,
        }
    }

    /// As `json` has it.
    pub fn name(self) -> &'static str {
        let mut kinds = level::DoorKind::ALL.iter().copied();
        kinds.find(|&kind| Self::of(kind) == self).expect("each has its counterpart").name()
    }
}

impl Key {
    /// Its tile.
    pub fn position(&self) -> (u32, u32) {
        self.position
    }

    /// Such as `brass key`. No two in a dungeon are the same.
    pub fn name(&self) -> String {
        self.id.name()
    }
}

impl Stairs {
    /// Their tile.
    pub fn position(&self) -> (u32, u32) {
        self.position
    }

    /// The level that they lead to, from 1. In an edited or opened dungeon there may be no such level.
    pub fn to(&self) -> u32 {
        self.to
    }
}
