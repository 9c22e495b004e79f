//! The values that a builder takes.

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

choices! {
    /// The order in which Hunt-and-Kill hunts.
    Scan {
        /// Row by row. The default.
        Rows = "rows",
        /// Column by column.
        Columns = "columns",
        /// Any cell beside the maze.
        Random = "random",
    }
}

choices! {
    /// The cell that the growing tree grows from.
    Pick {
        /// The newest or any, by turns of chance. The default.
        Mix = "mix",
        /// As the backtracker does.
        Newest = "newest",
        /// Long straight passages.
        Oldest = "oldest",
        /// As Prim's algorithm does.
        Random = "random",
    }
}

choices! {
    /// A solver whose steps follow those of the carving.
    Solver {
        /// The nearest cells first.
        BreadthFirst = "breadth-first",
        /// One way to its end, and then the next.
        DepthFirst = "depth-first",
        /// The cheapest cells first.
        Dijkstra = "dijkstra",
        /// The cells that look nearest the finish first.
        Greedy = "greedy",
        /// By the cost so far and a guess at the rest.
        AStar = "a-star",
        /// With one hand on the wall.
        WallFollower = "wall-follower",
        /// Until only the way is left.
        DeadEndFilling = "dead-end-filling",
    }
}

choices! {
    /// How an adventure's rooms are laid out.
    Plan {
        /// At random, with a maze between them.
        Scatter = "scatter",
        /// Built, along a main way.
        Halls = "halls",
        /// Natural caves.
        Caverns = "caverns",
        /// Galleries, with rails.
        Mine = "mine",
    }
}

choices! {
    /// What an adventure's notes are about.
    Theme {
        /// One of the others, by the seed.
        Any = "any",
        /// Tombs and the dead.
        Crypt = "crypt",
        /// Diggings.
        Mine = "mine",
        /// Shrines and their cult.
        Temple = "temple",
        /// A stronghold.
        Fortress = "fortress",
        /// Experiments.
        Laboratory = "laboratory",
    }
}

choices! {
    /// The voice of an adventure's notes.
    Tone {
        /// Dry and playful. The default.
        Wry = "wry",
        /// Dark and plain.
        Grim = "grim",
    }
}

choices! {
    /// Who an adventure's foes and traps are meant for.
    Party {
        /// The default.
        Average = "average",
        /// Less danger.
        Weak = "weak",
        /// More danger.
        Strong = "strong",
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
