//! A finished dungeon, as data.

use super::{Builder, Steps};
use crate::error::Error;
use crate::export::Format;
use crate::grid::{Cell, Lattice};
use crate::level::{self, Level};
use crate::recipe::{Kind, Recipe};
use crate::world::World;
use std::io::Write;

/// A finished dungeon. A clone shares its data. Places are `(x, y)` in tiles from the top left.
///
/// ```
/// use volund::{Dungeon, Tile};
///
/// let dungeon = Dungeon::builder().size(41, 25).seed("crypt").loops(20).build()?;
/// let (x, y) = dungeon.player().expect("a dungeon of one level has its player");
/// assert_eq!(dungeon.tile(x, y), Tile::Room);
/// assert!(dungeon.rooms().any(|room| room.contains(x, y)));
/// assert_eq!(dungeon.doors().filter(|door| door.is_locked()).count(), 1);
/// assert!(dungeon.solution().all(|(x, y)| dungeon.tile(x, y).is_floor()));
/// # Ok::<(), volund::Error>(())
/// ```
#[derive(Clone)]
pub struct Dungeon(pub(crate) World);

/// What one square of a dungeon is.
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
pub struct Room(level::Room);

/// A doorway, or the locked way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    position: (u32, u32),
    is_locked: bool,
    is_horizontal: bool,
}

impl Dungeon {
    /// Starts from the defaults: 81 by 51 tiles, with corridors by Prim's algorithm.
    pub fn builder() -> Builder<Self> {
        Builder::of(Kind::Dungeon)
    }

    /// Builds the dungeon, in time linear in its tiles. The recipe must be of kind `dungeon`.
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        super::make(recipe, Kind::Dungeon).map(Self)
    }

    /// What gives this dungeon again, with any size that a difficulty picked.
    pub fn recipe(&self) -> &Recipe {
        &self.0.recipe
    }

    /// In tiles.
    pub fn width(&self) -> u32 {
        self.0.recipe.width
    }

    /// In tiles.
    pub fn height(&self) -> u32 {
        self.0.recipe.height
    }

    /// Off the map there is [`Tile::Nothing`].
    pub fn tile(&self, x: u32, y: u32) -> Tile {
        let level = self.level();
        let Some(cell) = level.square.rows.checked_cell(x.into(), y.into()) else { return Tile::Nothing };
        match level.tile(cell) {
            _ if level.exit == Some(cell) => Tile::Door,
            level::Tile::Nothing => Tile::Nothing,
            level::Tile::Wall | level::Tile::Pillar => Tile::Wall,
            level::Tile::Grass | level::Tile::Room | level::Tile::Curved => Tile::Room,
            level::Tile::Corridor => Tile::Corridor,
            level::Tile::Doorway => Tile::Door,
        }
    }

    /// From top to bottom, which is how a map numbers them from 1.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = Room> {
        self.level().rooms.iter().copied().map(Room)
    }

    /// The doorways row by row, and then the locked door.
    pub fn doors(&self) -> impl Iterator<Item = Door> {
        let level = self.level();
        level.doors().map(|cell| Door {
            position: self.place(cell),
            is_locked: level.exit == Some(cell),
            is_horizontal: level.faces_north(cell),
        })
    }

    /// Where the player starts.
    pub fn player(&self) -> Option<(u32, u32)> {
        self.level().player.map(|cell| self.place(cell))
    }

    /// Where the key to the way out lies.
    pub fn key(&self) -> Option<(u32, u32)> {
        self.level().key.map(|cell| self.place(cell))
    }

    /// The locked door that is the way out.
    pub fn exit(&self) -> Option<(u32, u32)> {
        self.level().exit.map(|cell| self.place(cell))
    }

    /// Every place on a shortest way from the player, by the key, to the exit.
    pub fn solution(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.solution().map(|cell| self.place(cell))
    }

    /// The steps of its six stages, whose cells are `y * width + x`. It is built again as they are read.
    pub fn steps(&self) -> Steps {
        Steps::of(self.0.recipe.clone())
    }

    /// Writes the same bytes as the command would.
    pub fn export(&self, format: Format, out: &mut dyn Write) -> Result<(), Error> {
        super::write(&self.0, format, out)
    }

    fn level(&self) -> &Level {
        self.0.map.level.as_deref().expect("a dungeon has a level")
    }

    fn place(&self, cell: Cell) -> (u32, u32) {
        self.level().square.place(cell)
    }
}

impl std::fmt::Debug for Dungeon {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Dungeon").field(&self.0.recipe.link()).finish()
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

    /// Whether a tile is part of its floor.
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
        self.is_locked
    }

    /// Whether it lies from left to right, and so is passed going up or down.
    pub fn is_horizontal(&self) -> bool {
        self.is_horizontal
    }
}
