//! Searches variants of a recipe, and sizes too if they are left open, for one of a wanted difficulty.

use super::{Map, World, sized_for_shape};
use crate::error::{Error, Result, grouped};
use crate::grid::Tiling;
use crate::job::Runner;
use crate::keyword::Keyword;
use crate::recipe::{Kind, Recipe, Shape};
use crate::solve::{Difficulty, EndsChoice, Grade, Solver};
use crate::work::Pace;

const MOST_TRIES: u32 = 60;
/// After this many tries any result of the right grade will do.
const FUSSY_TRIES: u32 = 4;

#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub grades: (Grade, Grade),
    /// The effort that a free size is fitted to.
    pub effort: f64,
    /// Width over height, for a free size.
    pub aspect: f64,
}

impl Goal {
    pub fn of(grade: Grade) -> Self {
        let typical = grade.typical();
        Self { grades: (grade, grade), effort: f64::from(typical.start * typical.end).sqrt(), aspect: 1.5 }
    }
}

/// The world found has the recipe's own settings, but the suggested ends that it was measured with.
pub(crate) async fn search(recipe: &Recipe, goal: Goal, pace: &Pace) -> Result<(World, Difficulty)> {
    let is_free = recipe.given_size() == (None, None);
    let shaped = sized_for_shape(recipe)?;
    let mut cells = goal.effort * if recipe.kind == Kind::Dungeon { 2.5 } else { 1.0 };
    let (mut visits, mut effort) = (0, 0);
    for attempt in 0..MOST_TRIES {
        let size =
            if is_free { size_for(&shaped, cells, goal.aspect) } else { (shaped.width, shaped.height) };
        let varied = shaped.settings.clone().with("variant", recipe.variant + attempt);
        let candidate = Recipe::read(varied.with("width", size.0).with("height", size.1))?;
        let (world, difficulty) = measure(candidate, pace).await?;
        effort = difficulty.effort();
        let ratio = goal.effort / f64::from(effort);
        let is_close = !is_free || attempt >= FUSSY_TRIES || (0.87..1.15).contains(&ratio);
        if is_close && (goal.grades.0..=goal.grades.1).contains(&difficulty.grade()) {
            return Ok((world, difficulty));
        }
        cells = (cells * ratio.clamp(0.6, 1.8)).min(200_000.0);
        visits += world.recipe.cell_count();
        if visits > 2_000_000 {
            break;
        }
    }
    let (wanted, found) = (goal.grades.0.name(), Grade::of(effort).name());
    let remedy =
        if is_free { "Try another algorithm or shape" } else { "Leave width and height out, or change them" };
    let effort = grouped(effort);
    let message = format!(
        "difficulty {wanted} is out of reach: these settings give {found} (effort {effort}). {remedy}."
    );
    Err(Error::of("difficulty", message))
}

fn size_for(shaped: &Recipe, cells: f64, aspect: f64) -> (u32, u32) {
    if shaped.shape != Shape::None {
        let scale = (cells * 2.0 / shaped.cell_count() as f64).sqrt();
        let scaled = |side: u32| ((f64::from(side) * scale).round() as u32).max(8);
        return (scaled(shaped.width), scaled(shaped.height));
    }
    let (width, height) = shaped.tiling.size_for(cells, aspect);
    match shaped.kind {
        Kind::Dungeon => {
            let least = shaped.settings.get("room-min").map_or(11, |_| shaped.plan.room_min + 8);
            (width.max(least) | 1, height.max(least) | 1)
        }
        _ if shaped.tiling == Tiling::Circle => (height, height),
        _ => (width, height),
    }
}

/// Measures with the suggested ends, so that the choice of ends cannot change which maze is found.
async fn measure(recipe: Recipe, pace: &Pace) -> Result<(World, Difficulty)> {
    let mut runner = Runner::unwatched(pace);
    let map = Map::make(&recipe, &mut runner).await?;
    let ends = if recipe.kind == Kind::Dungeon { EndsChoice::None } else { EndsChoice::Suggested };
    let plain = Recipe { ends, solver: Solver::None, distances: None, ..recipe.clone() };
    let world = World { recipe, ..World::annotate(plain, map, &mut runner).await? };
    let difficulty = Difficulty::measure(&world.map.maze, &world.markings.legs, pace).await;
    Ok((world, difficulty))
}
