//! A dungeon or a square maze as a map for the Tiled editor, in its JSON or its XML.

mod tileset;
mod tmj;
mod tmx;

pub(crate) use tileset::name as tileset_name;
pub(super) use tileset::write as write_tileset;
pub(super) use tmx::MARKER;

use super::{Format, txt};
use crate::base::keyword::Keyword;
use crate::base::work::{Pace, Pipe};
use crate::make::world::World;
use crate::model::grid::{Cell, Topology};
use crate::model::level::{Area, DoorKind, Feature, Level, Room, Tile};
use crate::picture::draw::Picture;
use crate::picture::draw::dungeon::{Symbol, symbol_at};
use serde::Serialize;
use tileset::Sprite;

/// What both forms hold. Lengths are in pixels, unless they count tiles.
struct Map {
    link: Option<String>,
    columns: u32,
    rows: u32,
    tile_size: u32,
    tileset: String,
    sprites: &'static [Sprite],
    /// The ids of the sprites, from 1, row by row. Zero is empty.
    terrain: Vec<u8>,
    groups: Vec<Group>,
}

struct Group {
    name: &'static str,
    is_visible: bool,
    objects: Vec<Object>,
}

#[derive(Serialize)]
struct Object {
    id: usize,
    name: String,
    r#type: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    gid: Option<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    point: bool,
    x: Pixels,
    y: Pixels,
    width: u32,
    height: u32,
    rotation: u32,
    visible: bool,
}

/// In halves, since the middle of a tile may fall between two pixels.
#[derive(Clone, Copy)]
struct Pixels(u64);

impl Serialize for Pixels {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(2) {
            serializer.serialize_u64(self.0 / 2)
        } else {
            serializer.serialize_f64(self.0 as f64 / 2.0)
        }
    }
}

pub(super) async fn write_map(world: &World, format: Format, out: &Pipe, pace: &Pace) {
    let map = match world.level_shown() {
        Some(level) => Map::of_dungeon(world, level, pace).await,
        None => Map::of_maze(world, pace).await,
    };
    if format == Format::Tmx { tmx::write(&map, out, pace).await } else { tmj::write(&map, out) }
}

impl Map {
    fn blank(world: &World, (columns, rows): (u32, u32)) -> Self {
        let recipe = &world.recipe;
        Self {
            link: recipe.stamp(),
            columns,
            rows,
            tile_size: recipe.style.cell_size,
            tileset: tileset::name(recipe),
            sprites: tileset::sprites(recipe),
            terrain: Vec::new(),
            groups: Vec::new(),
        }
    }

    async fn of_dungeon(world: &World, level: &Level, pace: &Pace) -> Self {
        let mut map = Self::blank(world, level.square.extent());
        for tile in level.cells() {
            let sprite = match level.tile(tile) {
                Tile::Nothing => None,
                Tile::Wall | Tile::Pillar => Some(Sprite::Wall),
                Tile::Grass | Tile::Room | Tile::Curved => Some(Sprite::Room),
                Tile::Corridor => Some(Sprite::Corridor),
                Tile::Doorway if level.faces_north(tile) => Some(Sprite::DoorAcross),
                Tile::Doorway => Some(Sprite::DoorDown),
            };
            map.terrain.push(sprite.map_or(0, |sprite| map.id_of(sprite)));
            pace.spend(1).await;
        }
        let picture = Picture::of(world);
        let key = if picture.key { level.key } else { None };
        let (mut actors, mut points) = (Vec::new(), Vec::new());
        let cast = [(level.player, Sprite::Player), (key, Sprite::Key), (level.exit, Sprite::Exit)];
        // Objects keep their ids when one is left out: the actors, the rooms, and then the points.
        for (id, &(tile, sprite)) in (1..).zip(&cast) {
            let Some((x, y)) = tile.map(|tile| level.square.place(tile)) else { continue };
            let area = map.area(id, sprite.name(), sprite.name(), Area { x, y, width: 1, height: 1 });
            actors.push(Object { gid: Some(map.id_of(sprite)), ..area });
            points.push(map.point(cast.len() + level.rooms.len() + id, sprite.name(), (x, y)));
        }
        let room = |room: &Room| {
            map.area(cast.len() + room.number as usize, &room.number.to_string(), "room", room.area)
        };
        let rooms = if picture.room_numbers {
            level.rooms_by_number().iter().map(room).collect()
        } else {
            Vec::new()
        };
        map.groups = vec![
            Group { name: "actors", is_visible: true, objects: actors },
            Group { name: "rooms", is_visible: false, objects: rooms },
            Group { name: "points", is_visible: true, objects: points },
        ];
        if level.is_adventure {
            map.add_features(&picture, level);
        }
        map
    }

    /// A point for each mark that the terrain does not tell apart, named for its key if it has one.
    fn add_features(&mut self, picture: &Picture, level: &Level) {
        let (mut objects, first_id) = (Vec::new(), self.next_object_id());
        for tile in level.features.keys().copied().chain(level.entrance) {
            let kind = match symbol_at(picture, level, tile) {
                Some((Symbol::Entrance, _)) => "entrance",
                Some((Symbol::StairsUp, _)) => "stairs-up",
                Some((Symbol::StairsDown, _)) => "stairs-down",
                Some((Symbol::Door(kind), _)) if kind != DoorKind::Door => kind.name(),
                Some((Symbol::Key, _)) => "key",
                Some((Symbol::Prop(prop), _)) => prop.name(),
                _ => continue,
            };
            let mut point = self.point(first_id + objects.len(), kind, level.square.place(tile));
            if let Some(key) = level.feature(tile).and_then(Feature::key) {
                point.name = picture.world.map_or_else(|| key.name(), |world| world.key_name(key));
            }
            objects.push(point);
        }
        self.groups.push(Group { name: "features", is_visible: true, objects });
    }

    /// A tile for each character of the maze's text.
    async fn of_maze(world: &World, pace: &Pace) -> Self {
        let (grid, lattice) = (&world.maze().grid, world.maze().lattice());
        let mut map = if grid.blocks().is_some() {
            Self::of_blocks(world)
        } else {
            Self::of_thin_walls(world, pace).await
        };
        let point = |id, name, cell: Cell| {
            let (column, row) = lattice.place(cell);
            map.point(
                id,
                name,
                if grid.blocks().is_some() { (column, row) } else { (2 * column + 1, 2 * row + 1) },
            )
        };
        let ends = world
            .markings
            .ends
            .map(|ends| vec![point(1, "start", ends.start.cell), point(2, "finish", ends.finish.cell)]);
        map.groups = vec![Group { name: "points", is_visible: true, objects: ends.unwrap_or_default() }];
        map
    }

    fn of_blocks(world: &World) -> Self {
        let (grid, lattice) = (&world.maze().grid, world.maze().lattice());
        let map = Self::blank(world, lattice.extent());
        let [floor, wall] = [Sprite::MazeFloor, Sprite::MazeWall].map(|sprite| map.id_of(sprite));
        let tiles = (0..map.rows).flat_map(|row| lattice.row(row));
        Self { terrain: tiles.map(|tile| if grid.cells.has(tile) { floor } else { wall }).collect(), ..map }
    }

    async fn of_thin_walls(world: &World, pace: &Pace) -> Self {
        let (grid, lattice) = (&world.maze().grid, world.maze().lattice());
        let (width, height) = lattice.extent();
        let (mut map, text) = (Self::blank(world, (2 * width + 1, 2 * height + 1)), Pipe::default());
        txt::write(world, &text, pace).await;
        // A tile in an even row or column lies between cells, and is floor if it touches one.
        let beside = |tile: u32, cells: u32| tile.saturating_sub(1) / 2..(tile / 2 + 1).min(cells);
        let touches_a_cell = |x, y| {
            beside(y, height)
                .any(|row| beside(x, width).any(|column| grid.cells.has(lattice.row(row).start + column)))
        };
        for (y, line) in (0..map.rows).zip(text.take().split(|&byte| byte == b'\n')) {
            for (x, &character) in (0..).zip(line) {
                map.terrain.push(match character {
                    b'#' => map.id_of(Sprite::MazeWall),
                    txt::TUNNEL_ACROSS | txt::TUNNEL_DOWN => map.id_of(Sprite::Tunnel),
                    _ if touches_a_cell(x, y) => map.id_of(Sprite::MazeFloor),
                    _ => 0,
                });
            }
            pace.spend(map.columns).await;
        }
        map
    }

    fn id_of(&self, sprite: Sprite) -> u8 {
        self.sprites.iter().position(|&listed| listed == sprite).expect("the tileset has it") as u8 + 1
    }

    fn area(&self, id: usize, name: &str, r#type: &'static str, tiles: Area) -> Object {
        let [x, y] = [tiles.x, tiles.y].map(|tile| Pixels(2 * u64::from(tile) * u64::from(self.tile_size)));
        let [width, height] = [tiles.width, tiles.height].map(|count| count * self.tile_size);
        Object {
            id,
            name: name.into(),
            r#type,
            gid: None,
            point: false,
            x,
            y,
            width,
            height,
            rotation: 0,
            visible: true,
        }
    }

    /// Loaders disagree on which corner places a tile object. A point, in the middle of its tile, means the same to all.
    fn point(&self, id: usize, name: &'static str, (x, y): (u32, u32)) -> Object {
        let corner = self.area(id, name, name, Area { x, y, width: 0, height: 0 });
        let [x, y] = [corner.x, corner.y].map(|Pixels(halves)| Pixels(halves + u64::from(self.tile_size)));
        Object { point: true, x, y, ..corner }
    }

    fn next_object_id(&self) -> usize {
        self.groups.iter().flat_map(|group| &group.objects).map(|object| object.id).max().unwrap_or(0) + 1
    }
}
