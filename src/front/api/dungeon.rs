//! A finished dungeon, as data.

use super::{Builder, Difficulty, Door, DoorKind, Key, Prop, Room, Stairs, Steps, Tile};
use crate::base::error::Error;
use crate::base::work::at_once;
use crate::files::export::Format;
use crate::make::recipe::{Kind, Recipe, Request};
use crate::make::world::World;
use crate::model::dungeon::notebook::NotePart;
use crate::model::grid::{Cell, Topology};
use crate::model::level::{self, Feature, Level};
use crate::model::maze::{Drawn, Layout, Maze};
use crate::model::solve::{Distances, Route};
use std::io::Write;
use std::sync::{Arc, OnceLock};

/// One level of a finished dungeon. A clone shares its data.
///
/// Places are `(x, y)` in tiles from the top left.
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
pub struct Dungeon(pub(crate) World, Arc<OnceLock<Words>>, Arc<Request>);

/// They are put together from the map, and so only once they are asked for.
struct Words {
    title: String,
    hook: String,
    level_note: String,
    /// The name and the note of each, by number.
    rooms: Vec<[String; 2]>,
}

impl Dungeon {
    pub(crate) fn of(world: World, asked: &Recipe) -> Self {
        Self(world, Arc::default(), Arc::new(asked.request().clone()))
    }

    /// Starts from the defaults: 81 by 51 tiles, with corridors by Prim's algorithm.
    pub fn builder() -> Builder<Self> {
        Builder::of(Kind::Dungeon)
    }

    /// Builds the dungeon, in time linear in its tiles. The recipe must be of kind `dungeon`.
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        super::make(recipe, Kind::Dungeon).map(|world| Self::of(world, recipe))
    }

    /// Reads a file by its content: a dungeon of Volund's with any changes to its `json`, Watabou's JSON, or donjon's JSON
    /// or TSV. What cannot be reached in it is among the [warnings](Self::warnings).
    ///
    /// ```
    /// let dungeon = volund::Dungeon::open(br#"{"title": "A cell", "rects": [{"x": 0, "y": 0, "w": 4, "h": 3}]}"#)?;
    /// assert_eq!((dungeon.title(), dungeon.rooms().len()), ("A cell", 1));
    /// assert!(dungeon.warnings()[0].contains("no way in"));
    /// # Ok::<(), volund::Error>(())
    /// ```
    pub fn open(file: &[u8]) -> Result<Self, Error> {
        let opened = crate::files::open::read_at_once(file.to_vec(), Default::default())?.into_maze()?;
        Self::new(&opened.recipe()?)
    }

    /// What gives this dungeon again, with any size that a difficulty picked.
    pub fn recipe(&self) -> &Recipe {
        &self.0.recipe
    }

    /// The settings that it was built from, and its seed, to change some and keep the rest.
    pub fn to_builder(&self) -> Builder<Self> {
        Builder::like(&self.2)
    }

    /// In tiles.
    pub fn width(&self) -> u32 {
        self.0.recipe.map.width
    }

    /// In tiles.
    pub fn height(&self) -> u32 {
        self.0.recipe.map.height
    }

    /// Off the map there is [`Tile::Nothing`].
    pub fn tile(&self, x: u32, y: u32) -> Tile {
        let level = self.layout();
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

    /// Row by row, so that `(x, y)` is at `y * width + x`.
    pub fn tiles(&self) -> Vec<Tile> {
        (0..self.height()).flat_map(|y| (0..self.width()).map(move |x| self.tile(x, y))).collect()
    }

    /// In the order of their numbers: from top to bottom, or in an adventure, from the way in.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = Room> {
        self.layout().rooms_by_number().into_iter().map(Room)
    }

    /// Of a room on this level. Like the other words, it is empty unless this is an adventure or the recipe gives it.
    pub fn room_name(&self, room: Room) -> &str {
        self.words().rooms.get(room.number() as usize - 1).map_or("", |[name, _]| name)
    }

    /// Who is there, what is dangerous and what is worth taking.
    pub fn room_note(&self, room: Room) -> &str {
        self.words().rooms.get(room.number() as usize - 1).map_or("", |[_, note]| note)
    }

    /// What was written about this level as a whole, and what lies in its corridors. A plan's has its wandering encounters.
    pub fn level_note(&self) -> &str {
        &self.words().level_note
    }

    /// What the notes call a key. That is its [`name`](Key::name), unless a game master has given it another.
    pub fn key_label(&self, key: Key) -> String {
        self.0.key_name(key.id)
    }

    /// Of the whole adventure.
    pub fn title(&self) -> &str {
        &self.words().title
    }

    /// Why anyone would go in.
    pub fn hook(&self) -> &str {
        &self.words().hook
    }

    /// How many there are.
    pub fn levels(&self) -> u32 {
        self.0.document.floors().len() as u32
    }

    /// Which one this is, from 1.
    pub fn level(&self) -> u32 {
        self.0.document.depth() as u32 + 1
    }

    /// Another level of the same dungeon, at no cost: they were all built together.
    pub fn on_level(&self, level: u32) -> Option<Self> {
        let depth = level.checked_sub(1)? as usize;
        let recipe = self.0.recipe.changed(|request| request.level = Some(level)).ok()?;
        let asked = Request { level: Some(level), ..Request::clone(&self.2) };
        Some(Self(World { recipe, ..self.0.on_level(depth) }, Arc::default(), Arc::new(asked)))
    }

    /// Up and down, row by row.
    pub fn stairs(&self) -> impl Iterator<Item = Stairs> {
        self.layout().features.iter().filter_map(|(&cell, feature)| {
            let to = match feature {
                Feature::StairsUp => self.level() - 1,
                Feature::StairsDown => self.level() + 1,
                _ => return None,
            };
            Some(Stairs { position: self.place(cell), to })
        })
    }

    /// Those that lie on this level, row by row.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.layout().features.iter().filter_map(|(&cell, &feature)| match feature {
            Feature::Key(id) => Some(Key { position: self.place(cell), id }),
            _ => None,
        })
    }

    /// Row by row. A classic dungeon has none.
    pub fn props(&self) -> impl Iterator<Item = Prop> {
        self.layout().features.iter().filter_map(|(&cell, &feature)| match feature {
            Feature::Prop(kind) => Some(Prop { position: self.place(cell), kind }),
            _ => None,
        })
    }

    /// The gap in the outer wall that an adventure's first level is entered by. Its tile is [`Tile::Wall`].
    pub fn entrance(&self) -> Option<(u32, u32)> {
        self.layout().entrance.map(|cell| self.place(cell))
    }

    /// The doorways row by row, and then the locked door.
    pub fn doors(&self) -> impl Iterator<Item = Door> {
        let level = self.layout();
        level.doors().map(|cell| Door {
            position: self.place(cell),
            kind: DoorKind::of(level.door_kind(cell)),
            key: level.feature(cell).and_then(Feature::key),
            is_horizontal: level.faces_north(cell),
        })
    }

    /// Where the player starts, on the first level.
    pub fn player(&self) -> Option<(u32, u32)> {
        self.layout().player.map(|cell| self.place(cell))
    }

    /// Where the key to the way out lies, on the last level.
    pub fn key(&self) -> Option<(u32, u32)> {
        self.layout().key.map(|cell| self.place(cell))
    }

    /// The locked door that is the way out, on the last level.
    pub fn exit(&self) -> Option<(u32, u32)> {
        self.layout().exit.map(|cell| self.place(cell))
    }

    /// Every place on a shortest way through this level, by the keys that it needs and no secret door.
    pub fn solution(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.solution().map(|cell| self.place(cell))
    }

    /// A shortest way between two tiles of this level, with both of them, through any door and over no `shut` tile but the first.
    ///
    /// Empty if there is none, or if either tile is no floor.
    ///
    /// ```
    /// use volund::Dungeon;
    ///
    /// let dungeon = Dungeon::builder().seed("crypt").build()?;
    /// let (player, exit) = dungeon.player().zip(dungeon.exit()).expect("it has one level");
    /// assert_eq!(dungeon.path(player, exit, &[]).last(), Some(&exit));
    /// let locked: Vec<_> = dungeon.doors().filter(|door| door.is_locked()).map(|door| door.position()).collect();
    /// assert!(dungeon.path(player, exit, &locked).is_empty());
    /// # Ok::<(), volund::Error>(())
    /// ```
    pub fn path(&self, from: (u32, u32), to: (u32, u32), shut: &[(u32, u32)]) -> Vec<(u32, u32)> {
        let floor = self.floor(shut.iter().filter(|&&place| place != from));
        let [Some(from), Some(to)] = [from, to].map(|place| self.tile_on(&floor, place)) else {
            return Vec::new();
        };
        let route = at_once(async |pace| Route::find(&floor, from, to, pace).await);
        route.iter().flat_map(|route| route.in_order(&floor)).map(|cell| self.place(cell)).collect()
    }

    /// The steps of such a way from one tile to each, row by row. It is `u32::MAX` where there is none.
    pub fn distances(&self, from: (u32, u32), shut: &[(u32, u32)]) -> Vec<u32> {
        let floor = self.floor(shut.iter().filter(|&&place| place != from));
        let distances = self
            .tile_on(&floor, from)
            .map(|origin| at_once(async |pace| Distances::from(origin, &floor, pace).await));
        self.layout()
            .cells()
            .map(|cell| distances.as_ref().map_or(u32::MAX, |found| found.to(cell)))
            .collect()
    }

    /// How much work this level's solution is, by its length and its wrong turns. `None` without one.
    pub fn effort(&self) -> Option<u32> {
        super::effort(&self.0)
    }

    /// The grade of that effort.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.effort().map(super::grade)
    }

    /// The steps of this level's stages, whose cells are `y * width + x`. It is built again as they are read.
    pub fn steps(&self) -> Steps {
        Steps::of(self.0.recipe.clone())
    }

    /// What was asked for and is not in this dungeon, and what is wrong with an edited one, in sentences for people.
    pub fn warnings(&self) -> Vec<String> {
        super::warnings(&self.0)
    }

    /// Writes the same bytes as the command would.
    pub fn export(&self, format: Format, out: &mut dyn Write) -> Result<(), Error> {
        super::write(&self.0, format, out)
    }

    /// The same with some settings changed for this file, by their names in a link, such as `("view", "players")`.
    pub fn export_with(
        &self,
        format: Format,
        settings: &[(&str, &str)],
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        Builder::<Self>::like(self.recipe().request()).set_all(settings).build()?.export(format, out)
    }

    /// The tiles that can be walked on, as a maze.
    fn floor<'a>(&self, shut: impl Iterator<Item = &'a (u32, u32)>) -> Maze {
        let (level, mut layout) = (self.layout(), Layout::empty(self.width(), self.height(), Drawn::Tiles));
        level.cells().filter(|&cell| level.tile(cell).is_floor()).for_each(|cell| layout.cells.insert(cell));
        level.doors().for_each(|door| layout.cells.insert(door));
        let shut = shut.filter_map(|&(x, y)| level.square.rows.checked_cell(x.into(), y.into()));
        shut.for_each(|cell| layout.cells.remove(cell));
        at_once(async |pace| layout.maze(pace).await)
    }

    fn tile_on(&self, floor: &Maze, (x, y): (u32, u32)) -> Option<Cell> {
        self.layout().square.rows.checked_cell(x.into(), y.into()).filter(|&cell| floor.grid.cells.has(cell))
    }

    fn words(&self) -> &Words {
        self.1.get_or_init(|| {
            let notes = |room| [NotePart::Name, NotePart::Text].map(|part| self.0.note(room, part));
            let rooms = self.layout().rooms_by_number();
            Words {
                title: self.0.title(),
                hook: self.0.hook(),
                level_note: self.0.level_note(),
                rooms: rooms.iter().map(notes).collect(),
            }
        })
    }

    fn layout(&self) -> &Level {
        self.0.level().expect("a dungeon has a level")
    }

    fn place(&self, cell: Cell) -> (u32, u32) {
        self.layout().square.place(cell)
    }
}

impl std::fmt::Debug for Dungeon {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Dungeon").field(&self.0.recipe.link()).finish()
    }
}
