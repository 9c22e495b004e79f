//! Puzzle books, and the single printed sheet.

mod battle_map;
mod cover;
mod dungeon;
mod fitting;
mod front;
mod layout;
mod pages;
mod paging;
pub(crate) mod single;
mod typesetter;

use fitting::Brief;
use layout::Division;
pub(crate) use paging::{Edition, check};
pub(crate) use typesetter::{SMALLEST_TEXT, WORDING, check_wording};

use crate::error::{Error, Result};
use crate::job::Runner;
use crate::keyword::Keyword;
use crate::recipe::{BookPlan, Grades, Name, Recipe};
use crate::solve::{Difficulty, EndsChoice, Grade};
use crate::words::Text;
use crate::work::Pace;
use crate::world::{self, Goal, World};
use rustc_hash::FxHashSet;

pub(crate) struct Puzzle {
    pub world: World,
    pub difficulty: Difficulty,
}

pub(crate) struct Book {
    pub recipe: Recipe,
    pub plan: BookPlan,
    /// Easiest first, unless a list or an audience gives the order.
    pub puzzles: Vec<Puzzle>,
}

impl Book {
    pub async fn make(recipe: &Recipe, plan: &BookPlan, pace: &Pace) -> Result<Self> {
        Self::make_checked(recipe, plan, |_| Ok(()), pace).await
    }

    /// Stops at the first puzzle whose recipe `check` refuses.
    pub async fn make_checked(
        recipe: &Recipe,
        plan: &BookPlan,
        check: fn(&Recipe) -> Result<()>,
        pace: &Pace,
    ) -> Result<Self> {
        if recipe.request.width.is_some() != recipe.request.height.is_some() {
            // A shape gives the other side, and only now is its outline at hand.
            recipe.check_puzzles(plan, |puzzle| world::sized_for_shape(&puzzle))?;
        }
        let count = plan.count;
        let (mut puzzles, mut seen) = (Vec::new(), FxHashSet::default());
        for index in 0..count {
            pace.report(Text::BusyMakingPuzzles, index, count);
            let mut attempt = 0;
            loop {
                let puzzle =
                    Puzzle::make(recipe, plan, index, attempt, puzzles.last(), &Pace::default()).await?;
                check(&puzzle.world.recipe)?;
                let maze = &puzzle.world.map.maze;
                if seen.insert((maze.lattice().extent(), maze.passages.clone())) {
                    puzzles.push(puzzle);
                    break;
                }
                attempt += 1;
                if attempt == 1000 {
                    return Err(Error::of(Name::Count, Text::NoMorePuzzles.with("most", index)));
                }
                pace.spend(512).await;
            }
            pace.rest().await;
        }
        if recipe.request.audience.is_none() && recipe.request.listed_shapes() < 2 {
            puzzles.sort_by_cached_key(|puzzle| puzzle.difficulty.effort());
        }
        Ok(Self { recipe: recipe.clone(), plan: plan.clone(), puzzles })
    }
}

impl Puzzle {
    async fn make(
        book: &Recipe,
        plan: &BookPlan,
        index: u32,
        attempt: u32,
        before: Option<&Self>,
        pace: &Pace,
    ) -> Result<Self> {
        let puzzle = book.puzzle(plan, index)?;
        let recipe = puzzle.changed(|request| request.variant = Some(attempt * 100))?;
        if book.request.fit() && recipe.dungeon_plan().is_none() {
            return Brief::new(book, plan, &recipe, index, before).find(&puzzle, attempt * 100, pace).await;
        }
        let (world, difficulty) = world::search(&recipe, goal(plan, index), pace).await?;
        if matches!(recipe.marks().ends, EndsChoice::None | EndsChoice::Suggested) {
            return Ok(Self { world, difficulty });
        }
        let world = World::annotate(world.recipe, world.map, &mut Runner::unwatched(pace)).await?;
        Ok(Self { difficulty: Difficulty::measure(&world.map.maze, &world.markings.legs, pace).await, world })
    }
}

/// Spreads the puzzles evenly over the grades, and over the efforts within each.
fn goal(plan: &BookPlan, index: u32) -> Goal {
    let grades @ Grades { easiest, hardest } = plan.grades;
    let along =
        (f64::from(index) + 0.5) / f64::from(plan.count) * f64::from(hardest as u8 - easiest as u8 + 1);
    let efforts = Grade::ALL[easiest as usize + along as usize].typical();
    let effort = f64::from(efforts.start) + f64::from(efforts.end - efforts.start) * along.fract();
    // Width over height of a puzzle that roughly fills its slot on any upright paper.
    let Division { columns, rows } = Division::upright(plan.per_page);
    let aspect = 0.76 * f64::from(rows) / f64::from(columns);
    Goal { grades, effort, aspect }
}
