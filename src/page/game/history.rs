//! Every move of a game, and the trail that they leave.

use crate::base::packing::{Packer, Unpacker};
use crate::make::world::World;
use crate::model::dungeon::design::Place;
use crate::model::grid::Cell;
use rustc_hash::FxHashMap;

/// The most steps that a saved game remembers, and that a link holds.
pub(crate) const MOST_KEPT: usize = 10_000;
/// Times are kept in hundredths of a second.
const TICK: f64 = 10.0;

#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub to: Place,
    /// By the game's clock.
    pub milliseconds: f64,
    /// Whether it went back along the trail.
    pub rubs_out: bool,
}

pub(crate) struct History {
    /// The first is to the place where it begins.
    moves: Vec<Move>,
    /// From there to the player, less whatever was walked back along.
    trail: Vec<Place>,
    /// For each place that has been left, where the player went from it the last time.
    left_for: FxHashMap<Place, Cell>,
}

/// A cell's number, which no release changes. Those of a lower level go on from the level above.
pub(super) fn number_of(world: &World, (depth, cell): Place) -> u32 {
    let grid = &world.maze().grid;
    depth as u32 * grid.count + grid.number(cell)
}

pub(super) fn numbered(world: &World, number: u32) -> Option<Place> {
    let grid = &world.maze().grid;
    let depth = (number / grid.count) as usize;
    (depth < world.document.floors().len().max(1)).then(|| (depth, grid.numbered(number % grid.count)))
}

fn is_one_step(world: &World, (depth, from): Place, to: Place) -> bool {
    let Some(document) = world.document.dungeon() else {
        return world.maze().exits(from).any(|next| next == to.1);
    };
    let mut tiles = document.dungeon.floors[depth].walkways.exits(from).map(|tile| (depth, tile));
    tiles.any(|tile| document.dungeon.landing(tile).unwrap_or(tile) == to)
}

impl History {
    pub fn starting_at(place: Place) -> Self {
        let first = Move { to: place, milliseconds: 0.0, rubs_out: false };
        Self { moves: vec![first], trail: vec![place], left_for: FxHashMap::default() }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn last(&self) -> Move {
        self.moves[self.moves.len() - 1]
    }

    pub fn trail(&self) -> &[Place] {
        &self.trail
    }

    /// Where a step back would lead.
    pub fn behind(&self) -> Option<Place> {
        self.trail.iter().rev().nth(1).copied()
    }

    pub fn left_for(&self, place: Place) -> Option<Cell> {
        self.left_for.get(&place).copied()
    }

    pub fn has_been_at(&self, place: Place) -> bool {
        self.left_for.contains_key(&place) || self.last().to == place
    }

    pub(super) fn push(&mut self, to: Place, milliseconds: f64) {
        let rubs_out = self.behind() == Some(to);
        self.left_for.insert(self.last().to, to.1);
        if rubs_out {
            self.trail.pop();
        } else {
            self.trail.push(to);
        }
        self.moves.push(Move { to, milliseconds, rubs_out });
    }

    /// Shares some time out among the latest moves, which were made at once.
    pub(super) fn delay(&mut self, count: usize, milliseconds: f64) {
        for (later, step) in self.moves.iter_mut().rev().take(count).enumerate() {
            step.milliseconds += milliseconds * (count - later) as f64 / count as f64;
        }
    }

    /// Each move is two differences from the one before, which pack far better than the values.
    pub(super) fn pack(&self, world: &World, packer: &mut Packer) {
        let (mut last_number, mut last_ticks) = (0u32, 0);
        for step in &self.moves[self.moves.len().saturating_sub(MOST_KEPT + 1)..] {
            let (number, ticks) = (number_of(world, step.to), (step.milliseconds / TICK) as u32);
            let stride = 2 * number.abs_diff(last_number) + u32::from(number < last_number);
            packer.put(&[stride, ticks.saturating_sub(last_ticks)]);
            (last_number, last_ticks) = (number, ticks);
        }
    }

    /// `None` unless each move is a step that can be taken in this world.
    pub(super) fn unpack(world: &World, unpacker: &mut Unpacker) -> Option<Self> {
        let (mut number, mut milliseconds) = (0u32, 0.0);
        let mut next = |unpacker: &mut Unpacker| {
            let stride = unpacker.number()?;
            number = if stride % 2 == 0 {
                number.checked_add(stride / 2)
            } else {
                number.checked_sub(stride / 2)
            }?;
            milliseconds += f64::from(unpacker.number()?) * TICK;
            Some((numbered(world, number)?, milliseconds))
        };
        let mut history = Self::starting_at(next(unpacker)?.0);
        while !unpacker.is_done() {
            let (to, milliseconds) = next(unpacker)?;
            if history.moves.len() > MOST_KEPT || !is_one_step(world, history.last().to, to) {
                return None;
            }
            history.push(to, milliseconds);
        }
        Some(history)
    }
}
