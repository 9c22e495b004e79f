//! A result that the package has made, and the fields that JavaScript gets at once.

use super::lists::{plain, point};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::base::work::at_once;
use crate::front::api::{Dungeon, Maze};
use crate::make::recipe::{Kind, Recipe};
use crate::make::world::World;
use crate::model::job::Runner;
#[cfg(feature = "engine")]
use crate::picture::book::{Book, Puzzle};
use serde_json::json;
use wasm_bindgen::JsValue;

#[derive(Clone)]
pub(super) enum Made {
    Maze(Maze),
    Dungeon(Dungeon),
    #[cfg(feature = "engine")]
    Book(std::rc::Rc<Book>),
}

impl Made {
    /// Of a comparison, its first maze.
    pub fn of(recipe: &Recipe) -> Result<Self> {
        let recipe = &recipe.sides()[0];
        at_once(async |pace| {
            #[cfg(feature = "engine")]
            if let Some(spec) = recipe.book_spec() {
                return Ok(Self::Book(Book::make(recipe, spec, pace).await?.into()));
            }
            let world = World::make(recipe, &mut Runner::unwatched(pace)).await?;
            Ok(if recipe.kind() == Kind::Dungeon {
                Self::Dungeon(Dungeon::of(world, recipe))
            } else {
                Self::Maze(Maze::of(world, recipe))
            })
        })
    }

    pub fn recipe(&self) -> &Recipe {
        match self {
            Self::Maze(maze) => maze.recipe(),
            Self::Dungeon(dungeon) => dungeon.recipe(),
            #[cfg(feature = "engine")]
            Self::Book(book) => &book.recipe,
        }
    }

    pub fn maze(&self) -> &Maze {
        let Self::Maze(maze) = self else { unreachable!("the package asks this only of a maze") };
        maze
    }

    /// A measure of the memory that it takes. A book counts as more than any map.
    pub fn cells(&self) -> u64 {
        if self.recipe().kind() == Kind::Book { u64::MAX } else { self.recipe().map.cell_count() }
    }

    /// The fields that take little room.
    pub fn summary(&self, link: &str, asked: &Recipe) -> JsValue {
        let mut summary = match self {
            Self::Maze(maze) => {
                let (width, height) = maze.bounds();
                json!({
                    "grid": maze.grid().name(), "width": maze.width(), "height": maze.height(),
                    "cellCount": maze.cell_count(), "bounds": {"width": width, "height": height},
                    "floors": maze.floors(), "start": maze.start(), "finish": maze.finish(),
                })
            }
            Self::Dungeon(dungeon) => json!({
                "width": dungeon.width(), "height": dungeon.height(),
                "player": dungeon.player().map(point), "key": dungeon.key().map(point), "exit": dungeon.exit().map(point),
                "entrance": dungeon.entrance().map(point),
                "level": dungeon.level(),
                "levels": dungeon.levels(),
                "title": dungeon.title(),
                "hook": dungeon.hook(),
                "levelNote": dungeon.level_note(),
            }),
            #[cfg(feature = "engine")]
            Self::Book(book) => {
                let puzzle = |puzzle: &Puzzle| json!({"link": puzzle.world.recipe.link(), "difficulty": puzzle.difficulty.grade().name()});
                json!({"puzzles": Vec::from_iter(book.puzzles.iter().map(puzzle))})
            }
        };
        let recipe = self.recipe();
        summary["kind"] = recipe.kind().name().into();
        summary["link"] = link.into();
        summary["asked"] = asked.sides()[0].request().link_as_given().into();
        summary["seed"] = recipe.seed().into();
        let of_result = match self {
            Self::Maze(Maze { 0: world, .. }) | Self::Dungeon(Dungeon { 0: world, .. }) => world.warnings(),
            #[cfg(feature = "engine")]
            Self::Book(_) => Vec::new(),
        };
        let of_result = of_result.into_iter().map(|warning| asked.language.say(warning));
        summary["warnings"] = asked.warnings().map(String::from).chain(of_result).collect();
        plain(&summary)
    }
}
