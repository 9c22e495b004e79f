//! Puzzle books, and the single printed sheet.

mod layout;
mod pages;

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use pages::BookPage;
pub(crate) use pages::single_sheets;

use crate::error::{Error, Result, grouped};
use crate::job::Runner;
use crate::keyword::Keyword;
use crate::recipe::{Kind, Recipe};
use crate::solve::{Difficulty, EndsChoice, Grade};
use crate::words::Text;
use crate::work::Pace;
use crate::world::{self, Goal, World};
use rustc_hash::FxHashSet;

/// The cells of all puzzles together, which a book keeps in memory.
const MOST_CELLS: u64 = 50_000_000;

pub(crate) struct Puzzle {
    pub world: World,
    pub difficulty: Difficulty,
}

pub(crate) struct Book {
    pub recipe: Recipe,
    /// Easiest first.
    pub puzzles: Vec<Puzzle>,
}

impl Book {
    pub async fn make(recipe: &Recipe, pace: &Pace) -> Result<Self> {
        let count = recipe.book.count;
        if u64::from(count) * recipe.cell_count() > MOST_CELLS {
            let most = grouped(MOST_CELLS / recipe.cell_count());
            return Err(Error::of(
                "count",
                format!("count must be at most {most} at this width and height."),
            ));
        }
        let (mut puzzles, mut seen) = (Vec::new(), FxHashSet::default());
        for index in 0..count {
            pace.report(Text::BusyMakingPuzzles, index, count);
            let mut attempt = 0;
            loop {
                let puzzle = Puzzle::make(recipe, index, attempt, &Pace::default()).await?;
                let maze = &puzzle.world.map.maze;
                if seen.insert((maze.lattice().extent(), maze.passages.clone())) {
                    puzzles.push(puzzle);
                    break;
                }
                attempt += 1;
                if attempt == 1000 {
                    let message = format!(
                        "count must be at most {index}: these settings give no more different puzzles."
                    );
                    return Err(Error::of("count", message));
                }
                pace.spend(512).await;
            }
            pace.rest().await;
        }
        puzzles.sort_by_cached_key(|puzzle| puzzle.difficulty.effort());
        Ok(Self { recipe: recipe.clone(), puzzles })
    }
}

impl Puzzle {
    async fn make(book: &Recipe, index: u32, attempt: u32, pace: &Pace) -> Result<Self> {
        let grid = book.book.grids[index as usize % book.book.grids.len()];
        let seed: String = book.seed.chars().take(250).collect();
        let mut settings = book.settings_as(if grid.is_some() { Kind::Maze } else { Kind::Dungeon });
        settings.retain(|name| !["difficulty", "paper", "title", "solution", "grid"].contains(&name.name));
        if let Some(grid) = grid {
            let ends = book.settings.get("ends").unwrap_or("suggested");
            settings = settings.with("grid", grid.name()).with("ends", ends);
        }
        let recipe = Recipe::read(
            settings.with("seed", format!("{seed}-{}", index + 1)).with("variant", attempt * 100),
        )?;
        let (world, difficulty) = world::search(&recipe, goal(book, index), pace).await?;
        if matches!(recipe.ends, EndsChoice::None | EndsChoice::Suggested) {
            return Ok(Self { world, difficulty });
        }
        let world = World::annotate(world.recipe, world.map, &mut Runner::unwatched(pace)).await?;
        Ok(Self { difficulty: Difficulty::measure(&world.map.maze, &world.markings.legs, pace).await, world })
    }
}

/// Spreads the puzzles evenly over the grades, and over the efforts within each.
fn goal(book: &Recipe, index: u32) -> Goal {
    let is_free = book.given_size() == (None, None);
    let grades = book.difficulty.unwrap_or((Grade::Easy, if is_free { Grade::Hard } else { Grade::Expert }));
    let along = (f64::from(index) + 0.5) / f64::from(book.book.count)
        * f64::from(grades.1 as u8 - grades.0 as u8 + 1);
    let efforts = Grade::ALL[grades.0 as usize + along as usize].typical();
    let effort = f64::from(efforts.start) + f64::from(efforts.end - efforts.start) * along.fract();
    let aspect = layout::slot_aspect(book.book.per_page);
    Goal { grades, effort, aspect }
}
