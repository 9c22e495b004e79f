//! Typed settings for a maze or a dungeon.

use super::{
    Algorithm, Audience, Difficulty, Dungeon, Ends, Grid, Maze, Party, Pick, Plan, Scan, Solver, Theme, Tone,
};
use crate::base::error::Error;
use crate::base::keyword::Keyword;
use crate::make::recipe::{Kind, Name, Recipe, Request, Settings};
use crate::model::shape::text_file;
use std::marker::PhantomData;

/// The settings of a [`Maze`] or a [`Dungeon`]. Nothing is checked until `build`, whose error names the setting.
#[derive(Debug)]
#[must_use]
pub struct Builder<T> {
    settings: Settings,
    /// What was wrong with a mask's rows, or with the link that it began from.
    refusal: Option<Error>,
    builds: PhantomData<T>,
}

impl<T> Clone for Builder<T> {
    fn clone(&self) -> Self {
        Self { settings: self.settings.clone(), refusal: self.refusal.clone(), builds: PhantomData }
    }
}

impl<T> Builder<T> {
    pub(super) fn of(kind: Kind) -> Self {
        Self { settings: Settings::default(), refusal: None, builds: PhantomData }
            .with(Name::Kind, kind.name())
    }

    pub(super) fn like(asked: &Request) -> Self {
        let settings = Settings::from_link(&asked.link_as_given());
        Self {
            refusal: settings.as_ref().err().cloned(),
            settings: settings.unwrap_or_default(),
            builds: PhantomData,
        }
    }

    fn with(self, name: Name, value: impl ToString) -> Self {
        self.set(name.name(), value)
    }

    /// 2 for the latest defaults, which the page uses. Without it, they are those of the first release.
    pub fn version(self, version: u32) -> Self {
        self.with(Name::Version, version)
    }

    /// In cells, or for a dungeon in tiles.
    pub fn size(self, width: u32, height: u32) -> Self {
        self.with(Name::Width, width).with(Name::Height, height)
    }

    /// Any text or number. Without one, each build gets a fresh seed.
    pub fn seed(self, seed: impl ToString) -> Self {
        self.with(Name::Seed, seed)
    }

    /// Another result from the same seed.
    pub fn variant(self, variant: u32) -> Self {
        self.with(Name::Variant, variant)
    }

    /// For a dungeon, that of its corridors.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        self.with(Name::Algorithm, algorithm.name())
    }

    /// For Hunt-and-Kill.
    pub fn scan(self, scan: Scan) -> Self {
        self.with(Name::Scan, scan.name())
    }

    /// Makes Hunt-and-Kill hunt after a walk of this many steps, and not only when it is stuck.
    pub fn walk_limit(self, steps: u32) -> Self {
        self.with(Name::WalkLimit, steps)
    }

    /// For the growing tree.
    pub fn pick(self, pick: Pick) -> Self {
        self.with(Name::Pick, pick.name())
    }

    /// Searches for a result of this grade.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        self.with(Name::Difficulty, difficulty.name())
    }

    /// Whether exports show the solution.
    pub fn solution(self, is_shown: bool) -> Self {
        self.with(Name::Solution, is_shown)
    }

    /// Any other setting, by its name in a link, such as `("cell-size", 16)`. An empty value takes a setting away.
    pub fn set(mut self, name: &str, value: impl ToString) -> Self {
        self.refusal.take_if(|refusal| refusal.setting() == Some(name));
        self.settings.set_named(name, &value.to_string());
        self
    }

    pub(super) fn set_all(self, settings: &[(&str, &str)]) -> Self {
        settings.iter().fold(self, |builder, (name, value)| builder.set(name, value))
    }

    fn recipe(&self) -> Result<Recipe, Error> {
        self.refusal.clone().map_or_else(|| Recipe::of_parsed(self.settings.clone().read().strictly()), Err)
    }
}

impl Builder<Maze> {
    /// Square, unless this is given.
    pub fn grid(self, grid: Grid) -> Self {
        self.with(Name::Grid, grid.name())
    }

    /// A maze has no start, finish or solution unless these are given, or another setting needs them.
    pub fn ends(self, ends: Ends) -> Self {
        match ends {
            Ends::Suggested => self.with(Name::Ends, "suggested"),
            Ends::Across => self.with(Name::Ends, "across"),
            Ends::Corners => self.with(Name::Ends, "corners"),
            Ends::Centre => self.with(Name::Ends, "centre"),
            Ends::Longest => self.with(Name::Ends, "longest"),
            Ends::Random => self.with(Name::Ends, "random"),
            Ends::Cells(start, finish) => self.with(Name::Ends, format!("{start},{finish}")),
        }
    }

    /// Puts the start at a column and a row, from 0.
    pub fn from(self, column: u32, row: u32) -> Self {
        self.with(Name::From, format!("{column},{row}"))
    }

    /// The same for the finish.
    pub fn to(self, column: u32, row: u32) -> Self {
        self.with(Name::To, format!("{column},{row}"))
    }

    /// Repeats the grid on up to nine floors, with stairs between each and the next. The size is that of one.
    pub fn floors(self, floors: u32) -> Self {
        self.with(Name::Floors, floors)
    }

    /// Opens this percentage of the dead ends into loops.
    pub fn braid(self, percent: u32) -> Self {
        self.with(Name::Braid, percent)
    }

    /// Makes this percentage of the cells cost 5 to enter, where the others cost 1. The solution is then the cheapest way.
    pub fn mud(self, percent: u32) -> Self {
        self.with(Name::Mud, percent)
    }

    /// Gives the maze the shape of a word.
    pub fn text(self, word: &str) -> Self {
        self.with(Name::Word, word)
    }

    /// Breaks a long word into lines, and sizes it to be read.
    pub fn wrap(self, wraps: bool) -> Self {
        self.with(Name::Wrap, wraps)
    }

    /// Lets the walk tunnel under a straight passage, this percentage of the times that it can.
    ///
    /// It needs a square grid, and Hunt-and-Kill or the backtracker.
    pub fn weave(self, percent: u32) -> Self {
        self.with(Name::Weave, percent)
    }

    /// Fits the maze into a drawing from the library, such as `"fish"`.
    pub fn shape(self, name: &str) -> Self {
        self.with(Name::Shape, name)
    }

    /// Gives the maze a shape from rows of text, with a character for each cell. A space, `.` or `0` is outside it,
    /// but in rows of only `X` and `.` it is the `X`. Parts that do not touch are joined by bridges.
    ///
    /// ```
    /// let ring = volund::Maze::builder().mask(["####", "#..#", "####"]).build()?;
    /// assert_eq!((ring.width(), ring.height(), ring.cell_count()), (4, 3, 10));
    /// # Ok::<(), volund::Error>(())
    /// ```
    pub fn mask(self, rows: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let text: String = rows.into_iter().map(|row| format!("{}\n", row.as_ref())).collect();
        match text_file::from_rows(&text) {
            Ok(stencil) => self.with(Name::Mask, stencil.encode()),
            Err(error) => Self { refusal: Some(error.about(Name::Mask).in_file(Name::Mask.name())), ..self },
        }
    }

    /// Fills what is outside the word, the shape or the mask.
    pub fn invert(self, inverts: bool) -> Self {
        self.with(Name::Invert, inverts)
    }

    /// Leaves out the empty margin of a mask.
    pub fn crop(self, crops: bool) -> Self {
        self.with(Name::Crop, crops)
    }

    /// Lets the greys of a picture set how dense the walls are. The picture is a link's `mask`, given by [`set`](Self::set).
    pub fn portrait(self, is_portrait: bool) -> Self {
        self.with(Name::Portrait, is_portrait)
    }

    /// Makes a plain rectangle, whose solution draws the word or the shape.
    ///
    /// ```
    /// let maze = volund::Maze::builder().seed("oak").shape("heart").reveal(true).build()?;
    /// let solution: Vec<u32> = maze.solution().collect();
    /// assert!(maze.picture().count() > 1000);
    /// assert!(maze.picture().all(|cell| solution.contains(&cell)));
    /// # Ok::<(), volund::Error>(())
    /// ```
    pub fn reveal(self, is_hidden: bool) -> Self {
        self.with(Name::Reveal, is_hidden)
    }

    /// Takes the size and style that suit someone, for whatever is not set otherwise.
    pub fn audience(self, audience: Audience) -> Self {
        self.with(Name::Audience, audience.name())
    }

    /// Lays a word, a count such as `1-20` or a list such as `2,4,6` along the solution.
    pub fn trail(self, signs: &str) -> Self {
        self.with(Name::Trail, signs)
    }

    /// Gives Hunt-and-Kill a step for each cell that a hunt passes over. The maze is the same.
    pub fn slow_hunt(self, is_slow: bool) -> Self {
        self.with(Name::SlowHunt, is_slow)
    }

    /// Adds a solver's steps to those of the carving.
    pub fn solver(self, solver: Solver) -> Self {
        self.with(Name::Solver, solver.name())
    }

    /// Checks the settings, and carves the maze.
    pub fn build(&self) -> Result<Maze, Error> {
        Maze::new(&self.recipe()?)
    }
}

impl Builder<Dungeon> {
    /// The shortest and the longest side of a room, in tiles. Rooms have odd sides.
    pub fn room_sides(self, least: u32, most: u32) -> Self {
        self.with(Name::RoomMin, least).with(Name::RoomMax, most)
    }

    /// How many rooms are tried. Unless it is given, it grows with the map.
    pub fn room_attempts(self, count: u32) -> Self {
        self.with(Name::RoomAttempts, count)
    }

    /// Opens this percentage of the spare doorways. In an adventure, it gives that share of the rooms another way.
    pub fn loops(self, percent: u32) -> Self {
        self.with(Name::Loops, percent)
    }

    /// Keeps this percentage of the dead ends.
    pub fn dead_ends(self, percent: u32) -> Self {
        self.with(Name::DeadEnds, percent)
    }

    /// Two stocked levels with a way in, wide corridors, loops, shaped rooms, caves, secrets and locks. Any other setting
    /// overrides its part of that.
    ///
    /// ```
    /// let top = volund::Dungeon::builder().adventure().levels(3).seed("oak").build()?;
    /// let down = top.stairs().find(|stairs| stairs.to() == 2).expect("the first level leads down");
    /// let below = top.on_level(2).expect("there are three");
    /// assert!(below.stairs().any(|up| up.to() == 1 && up.position() == down.position()));
    /// assert!(below.rooms().all(|room| !below.room_note(room).is_empty()));
    /// # Ok::<(), volund::Error>(())
    /// ```
    pub fn adventure(self) -> Self {
        self.with(Name::Preset, "adventure")
    }

    /// Up to ten, joined by stairs. This and all that follow make an adventure too, unless they change nothing.
    pub fn levels(self, count: u32) -> Self {
        self.with(Name::Levels, count)
    }

    /// The one that the result shows, from 1.
    pub fn level(self, level: u32) -> Self {
        self.with(Name::Level, level)
    }

    /// Makes this percentage of the large enough rooms round, cross-shaped or pillared.
    pub fn shaped_rooms(self, percent: u32) -> Self {
        self.with(Name::ShapedRooms, percent)
    }

    /// From 1 to 3 tiles.
    pub fn corridor_width(self, tiles: u32) -> Self {
        self.with(Name::CorridorWidth, tiles)
    }

    /// Makes this percentage of the rooms caves.
    pub fn caves(self, percent: u32) -> Self {
        self.with(Name::Caves, percent)
    }

    /// Hides this percentage of the doors, as far as the way out needs none of them.
    pub fn secrets(self, percent: u32) -> Self {
        self.with(Name::Secrets, percent)
    }

    /// Makes an adventure with this many rooms on each level, from 5 to 200. Its size follows, unless that is given.
    pub fn room_count(self, count: u32) -> Self {
        self.with(Name::Rooms, count)
    }

    /// Locks up to twenty doors on each level, and places their keys.
    pub fn locks(self, count: u32) -> Self {
        self.with(Name::Locks, count)
    }

    /// With version 2 or a count of rooms, the theme picks it unless it is given.
    pub fn plan(self, plan: Plan) -> Self {
        self.with(Name::Plan, plan.name())
    }

    /// By the seed, unless it is given.
    pub fn theme(self, theme: Theme) -> Self {
        self.with(Name::Theme, theme.name())
    }

    /// It changes no map.
    pub fn tone(self, tone: Tone) -> Self {
        self.with(Name::Tone, tone.name())
    }

    /// It changes no map.
    pub fn party(self, party: Party) -> Self {
        self.with(Name::Party, party.name())
    }

    /// Your own entries for the notes: a heading such as `Foes:` or `Rumours:`, and then one on each line.
    pub fn tables(self, lines: &str) -> Self {
        self.with(Name::Tables, lines)
    }

    /// Checks the settings, and builds the dungeon.
    pub fn build(&self) -> Result<Dungeon, Error> {
        Dungeon::new(&self.recipe()?)
    }
}
