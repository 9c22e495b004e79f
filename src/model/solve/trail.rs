//! Letters or numbers that lie in order along the solution, with decoys off it.

use crate::base::bits::Bits;
use crate::base::rng::Rng;
use crate::base::work::Pace;
use crate::model::grid::Cell;
use crate::model::maze::Maze;
use std::collections::VecDeque;

/// There are never more decoys than this for each true sign.
const DECOYS_TO_A_SIGN: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct TrailSign {
    pub cell: Cell,
    pub text: String,
    pub is_decoy: bool,
}

/// A crossing and stairs have marks of their own.
fn has_room(maze: &Maze, cell: Cell) -> bool {
    maze.landing(cell).is_none() && !maze.is_crossing(cell)
}

/// The steps of a solution that can take a sign.
pub(crate) fn room_along(maze: &Maze, solution: &[Cell]) -> Vec<usize> {
    let between_the_ends = 1..solution.len().saturating_sub(1);
    between_the_ends.filter(|&step| has_room(maze, solution[step])).collect()
}

/// The true signs in order, and then the decoys. If the way is too short, gives how many it has room for.
pub(crate) async fn lay(
    texts: &[String],
    maze: &Maze,
    solution: &[Cell],
    mut rng: Rng,
    pace: &Pace,
) -> Result<Vec<TrailSign>, usize> {
    let steps = room_along(maze, solution);
    if steps.len() < texts.len() {
        return Err(steps.len());
    }
    let spaced = |index: usize| (2 * index as u64 + 1) * steps.len() as u64 / (2 * texts.len() as u64);
    let taken = Vec::from_iter((0..texts.len()).map(|index| steps[spaced(index) as usize]));
    let true_sign = |(&step, text): (&usize, &String)| TrailSign {
        cell: solution[step],
        text: text.clone(),
        is_decoy: false,
    };
    let mut signs = Vec::from_iter(taken.iter().zip(texts).map(true_sign));

    let mut places = wrong_ways(maze, solution, pace).await;
    // They lie about as thick as the true ones, so that only reading tells which is which.
    let wanted = (places.len() as u64 * texts.len() as u64).div_ceil(steps.len() as u64) as usize;
    let pool = decoys_for(texts);
    for _ in 0..wanted.clamp(texts.len(), DECOYS_TO_A_SIGN * texts.len()) {
        let Some((cell, fork)) = rng.take(&mut places) else { break };
        // The sign that is due next would lure a careful reader down the wrong way.
        let due = texts.get(taken.partition_point(|&step| step <= fork));
        let mut others = Vec::from_iter(pool.iter().filter(|&text| Some(text) != due));
        signs.extend(rng.take(&mut others).map(|text| TrailSign {
            cell,
            text: text.clone(),
            is_decoy: true,
        }));
    }
    Ok(signs)
}

/// Each cell off the solution that has room for a sign, with the step at which its way leaves the solution.
async fn wrong_ways(maze: &Maze, solution: &[Cell], pace: &Pace) -> Vec<(Cell, usize)> {
    let (mut seen, mut places) = (Bits::new(maze.lattice().slots()), Vec::new());
    solution.iter().for_each(|&cell| seen.insert(cell));
    let mut flood = VecDeque::from_iter(solution.iter().copied().zip(0..));
    while let Some((cell, fork)) = flood.pop_front() {
        for next in maze.exits(cell) {
            if !seen.has(next) {
                seen.insert(next);
                flood.push_back((next, fork));
                places.extend(has_room(maze, next).then_some((next, fork)));
            }
        }
        pace.spend(1).await;
    }
    places
}

/// The trail's own signs, and others of their kind.
fn decoys_for(texts: &[String]) -> Vec<String> {
    let mut pool = texts.to_vec();
    for text in texts {
        if let Ok(number) = text.parse::<u32>() {
            pool.push(number.saturating_add(1).to_string());
        }
    }
    for (first, last) in [('A', 'Z'), ('a', 'z')] {
        let is_of_this_case = |text: &&String| text.chars().all(|letter| (first..=last).contains(&letter));
        if 2 * texts.iter().filter(is_of_this_case).count() >= texts.len() {
            pool.extend((first..=last).map(String::from));
        }
    }
    pool
}
