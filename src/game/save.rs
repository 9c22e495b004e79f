//! A game as it is kept in the browser's storage. Cells go by their numbers, which no release changes.
//!
//! The JSON goes through serde-json-core, because serde_json would be in the first load for this alone.

use super::Game;
use crate::error::{Error, Result};
use crate::recipe::Affects;
use crate::words::Text;
use crate::world::World;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    at: u32,
    steps: u32,
    milliseconds: u64,
    has_key: bool,
    fog: bool,
    /// The tiles seen, as runs: the first, and how many.
    seen: Vec<(u32, u32)>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// One game is kept for each map and pair of ends.
pub(crate) fn storage_key(world: &World) -> String {
    let number = |cell| world.map.maze.grid.number(cell);
    let ends = world
        .markings
        .ends
        .map(|ends| format!("&ends={},{}", number(ends.start.cell), number(ends.finish.cell)));
    format!("volund.game.{}{}", world.recipe.request.link(Affects::Map), ends.unwrap_or_default())
}

impl Game {
    pub fn save(&self) -> String {
        let grid = &self.world.map.maze.grid;
        let mut seen: Vec<(u32, u32)> = Vec::new();
        for number in self.sight.iter().flat_map(|sight| sight.seen.iter()).map(|tile| grid.number(tile)) {
            match seen.last_mut() {
                Some((first, count)) if *first + *count == number => *count += 1,
                _ => seen.push((number, 1)),
            }
        }
        let Self { steps, has_key, fog, milliseconds, .. } = *self;
        let at = grid.number(self.at());
        let saved =
            Saved { version: VERSION, at, steps, milliseconds: milliseconds as u64, has_key, fog, seen };
        // No number has more than twenty characters.
        let mut text = vec![0; 256 + 32 * saved.seen.len()];
        let length = serde_json_core::to_slice(&saved, &mut text).expect("there is room for every number");
        String::from_utf8_lossy(&text[..length]).into_owned()
    }

    /// A game from a newer version is refused as a failure, and a damaged one as bad input.
    pub fn resume(world: &World, text: &str) -> Result<Self> {
        if serde_json_core::from_str(text).is_ok_and(|(found, _): (Versioned, _)| found.version > VERSION) {
            return Err(Error::failed(Text::GameNewer));
        }
        Self::restore(world, text).ok_or_else(|| Error::input(Text::GameDamaged))
    }

    fn restore(world: &World, text: &str) -> Option<Self> {
        let Saved { version: VERSION, at, steps, milliseconds, has_key, fog, seen } =
            serde_json_core::from_str(text).ok()?.0
        else {
            return None;
        };
        let (fresh, grid) = (Self::new(world, fog)?, &world.map.maze.grid);
        let at = (at < grid.count).then(|| grid.numbered(at))?;
        let mut sight = world.map.level.as_deref().map(super::sight::blind);
        let mut end = 0;
        for (first, count) in seen {
            end = first.checked_add(count).filter(|&next_end| first >= end && next_end <= grid.count)?;
            let sight = sight.as_mut()?;
            (first..end).for_each(|number| sight.seen.insert(grid.numbered(number)));
        }
        let mut game =
            Self { trail: [at].into(), steps, milliseconds: milliseconds as f64, has_key, sight, ..fresh };
        game.look();
        world.map.level.as_ref().is_none_or(|level| level.tile(at).is_floor()).then_some(game)
    }
}
