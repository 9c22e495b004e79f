//! The page's tabs: which recipes each is for, how it begins, and what it makes of a maze that is carried to it.

use crate::base::keyword::{Keyword, keywords};
use crate::make::recipe::{Audience, Kind, Name, Recipe, Request, TAB};
use crate::model::generate::{BACKTRACKER, HUNT_AND_KILL};
use crate::model::solve::EndsChoice;

keywords! {
    Tab in "tabs" {
        Watch = "watch",
        Play = "play",
        Print = "print",
        Solve = "solve",
        Book = "book",
        Dungeon = "dungeon",
        Compare = "compare",
    }
}

impl Tab {
    pub const SHOWN: [Self; 6] =
        [Self::Watch, Self::Play, Self::Print, Self::Solve, Self::Book, Self::Dungeon];

    /// Compare keeps a recipe of its own, but stands within Watch.
    pub fn shown_as(self) -> Self {
        if self == Self::Compare { Self::Watch } else { self }
    }

    /// For a link that names no tab, or one that cannot hold it.
    pub fn suiting(request: &Request) -> Self {
        const WATCHED: [Name; 5] = [Name::Step, Name::Speed, Name::Embed, Name::Solver, Name::SlowHunt];
        const SOLVED: [Name; 3] = [Name::Layout, Name::Edits, Name::Check];
        const PRINTED: [Name; 15] = [
            Name::Pack,
            Name::Trail,
            Name::Audience,
            Name::Word,
            Name::Shape,
            Name::Mask,
            Name::Story,
            Name::Title,
            Name::Paper,
            Name::Orientation,
            Name::Answer,
            Name::CellMm,
            Name::SizeMm,
            Name::HeightMm,
            Name::KerfMm,
        ];
        // A link leaves out what equals its default, and must suit the same tab as its request.
        let is_given = |&name: &Name| {
            request.has(name)
                && request.default_text(name).is_none_or(|default| request.text(name) != Some(default))
        };
        match request.kind() {
            Kind::Book => Self::Book,
            Kind::Dungeon => Self::Dungeon,
            Kind::Compare => Self::Compare,
            Kind::Maze if request.layout.as_ref().is_some_and(|layout| layout.trace.is_some()) => Self::Watch,
            Kind::Maze if WATCHED.iter().any(is_given) => Self::Watch,
            Kind::Maze if SOLVED.iter().any(is_given) => Self::Solve,
            Kind::Maze if PRINTED.iter().any(is_given) => Self::Print,
            Kind::Maze => Self::Watch,
        }
    }

    pub fn holds(self, kind: Kind) -> bool {
        match self {
            Self::Watch | Self::Print | Self::Solve => kind == Kind::Maze,
            Self::Play => matches!(kind, Kind::Maze | Kind::Dungeon),
            Self::Book => kind == Kind::Book,
            Self::Dungeon => kind == Kind::Dungeon,
            Self::Compare => kind == Kind::Compare,
        }
    }

    /// Whether it is about the finished map, and does not replay the making.
    pub fn skips_the_making(self) -> bool {
        matches!(self, Self::Play | Self::Print | Self::Solve)
    }

    /// What it shows first, with a fresh seed. Play goes on with the journey instead.
    pub fn first_link(self) -> Option<&'static str> {
        Some(match self {
            Self::Watch => "kind=maze",
            Self::Play => return None,
            Self::Print => "audience=ages-7-10",
            Self::Solve => "width=16&height=11&braid=20&ends=across&check=1",
            Self::Book => "kind=book&audience=ages-7-10",
            Self::Dungeon => "kind=dungeon",
            Self::Compare => "kind=compare",
        })
    }

    /// A link that opens here.
    pub fn marking(self, link: &str) -> String {
        format!("{link}&{}", self.link())
    }

    /// It goes to what the tab last had, or else to its first link.
    pub fn link(self) -> String {
        format!("{TAB}={}", self.name())
    }

    /// A map from another tab, with what this one needs and without what only that one had a use for.
    pub fn receiving(self, recipe: &Recipe) -> Request {
        let mut request = recipe.sides()[0].request().clone();
        if self == Self::Book {
            request = request.upgraded().as_kind(Kind::Book);
            for name in [Name::Width, Name::Height, Name::Ends, Name::Solution, Name::Difficulty] {
                request.clear(name);
            }
            request.fitted = Default::default();
            request.audience.get_or_insert(Audience::Ages7To10);
        } else if self == Self::Compare {
            request = Request {
                width: Some(recipe.map.width),
                height: Some(recipe.map.height),
                ends: None,
                ..request.as_kind(Kind::Compare)
            };
            request.vs_algorithm = (request.algorithm() == BACKTRACKER).then_some(HUNT_AND_KILL);
        } else if request.kind() == Kind::Maze {
            request.ends = Some(match request.ends_in_force() {
                EndsChoice::None if self != Self::Watch => EndsChoice::Across,
                ends => ends,
            });
            request.check = (self == Self::Solve).then_some(true);
            if self == Self::Print {
                (request.solver, request.slow_hunt) = (None, None);
            }
        }
        request
    }
}
