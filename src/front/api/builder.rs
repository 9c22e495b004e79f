//! Typed settings for a maze or a dungeon.

use super::{Dungeon, Maze};
use crate::base::error::Error;
use crate::base::keyword::Keyword;
use crate::make::recipe::{Kind, Name, Recipe, Settings};
use std::marker::PhantomData;

/// Declares a public enum whose variants stand for values in a recipe.
macro_rules! choices {
    ($(#[$doc:meta])* $type:ident { $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $type {
            /// Every choice that this release has.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its value in a link.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

choices! {
    /// The shape of a maze's cells.
    Grid {
        /// Four sides.
        Square = "square",
        /// Six sides, with a corner at the top.
        Hex = "hex",
        /// Three sides, pointing up and down by turns.
        Triangle = "triangle",
        /// Rings around one cell. The height counts them, and the width is ignored.
        Circle = "circle",
        /// Irregular cells that fill the rectangle or the shape, about as many as a square grid would have.
        Organic = "organic",
    }
}

choices! {
    /// How passages are carved. The last four need whole square rows: no other grid, no shape and no dungeon.
    Algorithm {
        /// Long winding passages. The default for a maze.
        HuntAndKill = "hunt-and-kill",
        /// The longest routes of all.
        Backtracker = "backtracker",
        /// Many short dead ends. The default for a dungeon.
        Prim = "prim",
        /// An even texture.
        Kruskal = "kruskal",
        /// Every maze is equally likely.
        Wilson = "wilson",
        /// The same, more slowly.
        AldousBroder = "aldous-broder",
        /// Between the backtracker and Prim.
        GrowingTree = "growing-tree",
        /// One row at a time.
        Eller = "eller",
        /// One long corridor along the top.
        Sidewinder = "sidewinder",
        /// Drifts toward the top left.
        BinaryTree = "binary-tree",
        /// Long straight walls.
        RecursiveDivision = "recursive-division",
    }
}

choices! {
    /// How much work a result is to be. It picks the size too, unless one is given.
    Difficulty {
        /// An effort under 250.
        Easy = "easy",
        /// Under 550.
        Medium = "medium",
        /// Under 1,100.
        Hard = "hard",
        /// Any more.
        Expert = "expert",
    }
}

choices! {
    /// Who a maze is for.
    Audience {
        /// A few wide cells, with a picture at each end.
        Ages4To6 = "ages-4-6",
        /// The same, with more cells.
        Ages7To10 = "ages-7-10",
        /// Larger, with some tunnels.
        Teens = "teens",
        /// The largest, with many.
        Adults = "adults",
    }
}

/// Where a maze starts and finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ends {
    /// The two cells on the outer wall that are furthest apart along the passages.
    Suggested,
    /// The cells nearest the top left and the bottom right.
    Corners,
    /// From the outer wall to the middle.
    Centre,
    /// The two cells of any kind that are furthest apart.
    Longest,
    /// These cells, the start first.
    Cells(u32, u32),
    /// From the top to the bottom, or the left to the right, by the longest way between two such cells.
    Across,
    /// Two different cells, by the seed.
    Random,
}

/// The settings of a [`Maze`] or a [`Dungeon`]. Nothing is checked until `build`, whose error names the setting.
#[derive(Debug)]
#[must_use]
pub struct Builder<T> {
    settings: Settings,
    builds: PhantomData<T>,
}

impl<T> Clone for Builder<T> {
    fn clone(&self) -> Self {
        Self { settings: self.settings.clone(), builds: PhantomData }
    }
}

impl<T> Builder<T> {
    pub(super) fn of(kind: Kind) -> Self {
        Self { settings: Settings::default(), builds: PhantomData }.with(Name::Kind, kind.name())
    }

    fn with(mut self, name: Name, value: impl ToString) -> Self {
        self.settings.set(name, &value.to_string());
        self
    }

    /// In cells, or for a dungeon in tiles.
    pub fn size(self, width: u32, height: u32) -> Self {
        self.with(Name::Width, width).with(Name::Height, height)
    }

    /// Any text or number. Without one, each build gets a fresh seed.
    pub fn seed(self, seed: impl ToString) -> Self {
        self.with(Name::Seed, seed)
    }

    /// For a dungeon, that of its corridors.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        self.with(Name::Algorithm, algorithm.name())
    }

    /// Searches for a result of this grade.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        self.with(Name::Difficulty, difficulty.name())
    }

    /// Whether exports show the solution.
    pub fn solution(self, is_shown: bool) -> Self {
        self.with(Name::Solution, is_shown)
    }

    /// Any other setting, by its name in a link, such as `("cell-size", 16)`.
    pub fn set(mut self, name: &str, value: impl ToString) -> Self {
        self.settings.set_named(name, &value.to_string());
        self
    }

    fn recipe(&self) -> Result<Recipe, Error> {
        Recipe::of_parsed(self.settings.clone().read().strictly())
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

    /// Up to ten, joined by stairs. This and the next four make an adventure too, unless they change nothing.
    pub fn levels(self, count: u32) -> Self {
        self.with(Name::Levels, count)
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

    /// Checks the settings, and builds the dungeon.
    pub fn build(&self) -> Result<Dungeon, Error> {
        Dungeon::new(&self.recipe()?)
    }
}
