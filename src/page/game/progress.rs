//! What a player carries through a dungeon, and knows of it.

use super::sight;
use crate::model::dungeon::design::Place;
use crate::model::dungeon::{Dungeon, Floor};
use crate::model::grid::{Cell, Topology};
use crate::model::level::{DoorKind, Feature, KeyId, Level, Tile};
use crate::picture::draw::Sight;
use std::sync::Arc;

/// What the last move led to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum News {
    /// By the lock that this key opens, or else by the exit.
    Barred(Option<KeyId>),
    Took(KeyId),
    Unlocked(KeyId),
    FoundASecret,
    /// By a portcullis whose winch is on its far side.
    NeedsTheWinch,
    Raised,
}

/// What is known of one level.
pub(super) struct Visit {
    pub sight: Sight,
    /// The secret doors that have been found, and the portcullises that have been winched up.
    pub opened: Vec<Cell>,
}

pub(crate) struct DungeonProgress {
    dungeon: Arc<Dungeon>,
    /// The level that the player is on, from 0.
    pub depth: usize,
    pub(super) visits: Vec<Visit>,
    /// The key to the exit, and the others.
    pub has_key: bool,
    pub keys: Vec<KeyId>,
    pub news: Option<News>,
    /// An adventure's level without what is still hidden, or has been taken.
    known: Option<Level>,
    /// Counts the times that the picture has changed other than by sight.
    pub changes: u32,
}

impl DungeonProgress {
    pub(super) fn new(dungeon: Arc<Dungeon>, (depth, start): Place) -> Self {
        let visits = dungeon
            .floors
            .iter()
            .map(|floor| Visit { sight: sight::blind(&floor.level), opened: Vec::new() });
        let visits = visits.collect();
        let mut progress = Self {
            dungeon,
            depth,
            visits,
            has_key: false,
            keys: Vec::new(),
            news: None,
            known: None,
            changes: 0,
        };
        progress.refresh(start);
        progress.take_key(start);
        progress
    }

    /// Where the game is won.
    pub fn goal(&self) -> Option<Place> {
        self.dungeon.ends.map(|(_, goal)| goal)
    }

    /// On this level.
    pub fn has_a_way_out(&self) -> bool {
        self.truth().exit.is_some()
    }

    /// Whether a key opens a door on this level, or is from a dungeon in which it may be needed anywhere.
    pub fn is_of_use(&self, key: KeyId) -> bool {
        self.dungeon.design.is_some() || usize::from(key.depth) == self.depth
    }

    pub fn truth(&self) -> &Level {
        &self.dungeon.floors[self.depth].level
    }

    /// As far as the player may see it.
    pub fn level(&self) -> &Level {
        self.known.as_ref().unwrap_or(self.truth())
    }

    pub fn levels(&self) -> usize {
        self.visits.len()
    }

    pub fn sight(&self) -> &Sight {
        &self.visits[self.depth].sight
    }

    /// Whether the keys that [`level`](Self::level) has are still lying there.
    pub fn shows_keys(&self) -> bool {
        self.known.is_some() || !self.has_key
    }

    pub(super) fn refresh(&mut self, player: Cell) {
        self.changes += 1;
        let truth = self.truth();
        if !truth.is_adventure {
            return;
        }
        let mut known =
            truth.known(&self.visits[self.depth].opened, Some(player)).unwrap_or_else(|| truth.clone());
        known.features.retain(|_, feature| !matches!(feature, Feature::Key(key) if self.keys.contains(key)));
        if self.has_key {
            known.key = None;
        }
        self.known = Some(known);
    }

    pub(super) fn look(&mut self, from: Cell) {
        let level = self.known.as_ref().unwrap_or(&self.dungeon.floors[self.depth].level);
        sight::look(level, from, &mut self.visits[self.depth].sight);
    }

    fn is_hidden_door(&self, tile: Cell) -> bool {
        self.truth().feature(tile) == Some(Feature::Door(DoorKind::Secret)) && !self.level().is_passable(tile)
    }

    fn is_winched_down(&self, tile: Cell) -> bool {
        self.truth().winch_side(tile).is_some() && !self.visits[self.depth].opened.contains(&tile)
    }

    pub fn is_beside_a_secret(&self, tile: Cell) -> bool {
        (0..4).any(|side| self.is_hidden_door(self.truth().square.across(tile, side)))
    }

    /// Whether a walk to somewhere else may go over a tile.
    pub(super) fn can_be_crossed(&self, tile: Cell) -> bool {
        self.level().is_passable(tile)
            && !self.is_winched_down(tile)
            && !matches!(self.level().feature(tile), Some(Feature::StairsUp | Feature::StairsDown))
    }

    /// Whether a key lies there that the way through picks up, and the player lacks.
    pub(super) fn has_needed_key_at(&self, (depth, tile): Place) -> bool {
        let Floor { level, way_on, .. } = &self.dungeon.floors[depth];
        let is_lacking = match level.feature(tile) {
            Some(Feature::Key(key)) => !self.keys.contains(&key),
            _ => level.key == Some(tile) && !self.has_key,
        };
        is_lacking && way_on.iter().any(|leg| leg.cells.has(tile))
    }

    /// The door that keeps the player from stepping from one tile into the next, if one does. A secret one has yet to be found.
    pub fn barrier(&self, (depth, from): Place, tile: Cell) -> Option<DoorKind> {
        let (level, is_opened) =
            (&self.dungeon.floors[depth].level, self.visits[depth].opened.contains(&tile));
        let winch = level.winch_side(tile).map(|side| level.square.across(tile, side));
        match level.feature(tile) {
            Some(Feature::Door(DoorKind::Secret)) if !is_opened => Some(DoorKind::Secret),
            _ if level.exit == Some(tile) && !self.has_key => Some(DoorKind::Locked),
            Some(Feature::Lock(key)) if !self.keys.contains(&key) => Some(DoorKind::Locked),
            _ if !is_opened && winch.is_some_and(|winch| winch != from) => Some(DoorKind::Portcullis),
            _ => None,
        }
    }

    /// Each tile that the player could step into from a place, with the place that the step would end at.
    pub(super) fn steps_from(&self, from: Place, with_secrets: bool) -> Vec<(Cell, Place)> {
        let is_open = |&tile: &Cell| {
            self.barrier(from, tile).is_none_or(|door| with_secrets && door == DoorKind::Secret)
        };
        let end = |tile: Cell| self.dungeon.landing((from.0, tile)).unwrap_or((from.0, tile));
        self.dungeon.floors[from.0]
            .walkways
            .exits(from.1)
            .filter(is_open)
            .map(|tile| (tile, end(tile)))
            .collect()
    }

    /// The next tile along a wide corridor, as long as nothing about it changes.
    pub(super) fn straight_on(&self, behind: Cell, at: Cell) -> Option<Cell> {
        let (level, next) = (self.known.as_ref()?, (2 * at).checked_sub(behind)?);
        let is_alike = level.floor_sides(at) == level.floor_sides(behind) && !self.is_beside_a_secret(at);
        (is_alike && level.tile(at) == Tile::Corridor && level.tile(next) == Tile::Corridor).then_some(next)
    }

    /// Does what a move into a tile does, and gives the tile that the player is then on, unless the move failed.
    pub(super) fn enter(&mut self, from: Cell, tile: Cell) -> Option<Cell> {
        self.news = match (self.barrier((self.depth, from), tile), self.level().feature(tile)) {
            (Some(DoorKind::Secret), _) => Some(News::FoundASecret),
            (Some(DoorKind::Portcullis), _) => Some(News::NeedsTheWinch),
            (Some(_), feature) => Some(News::Barred(feature.and_then(Feature::key))),
            (None, _) if self.is_winched_down(tile) => Some(News::Raised),
            (None, Some(Feature::Lock(key))) => Some(News::Unlocked(key)),
            (None, Some(Feature::Key(key))) => Some(News::Took(key)),
            (
                None,
                Some(Feature::Door(_) | Feature::StairsUp | Feature::StairsDown | Feature::Prop(_)) | None,
            ) => None,
        };
        match (self.news, self.dungeon.landing((self.depth, tile))) {
            (Some(News::Barred(_) | News::NeedsTheWinch), _) => None,
            (Some(News::Raised), _) => {
                self.visits[self.depth].opened.push(tile);
                Some(tile)
            }
            (Some(News::FoundASecret), _) => {
                self.visits[self.depth].opened.push(tile);
                self.refresh(from);
                None
            }
            (_, Some((depth, landing))) => {
                self.depth = depth;
                self.refresh(landing);
                Some(landing)
            }
            (_, None) => {
                self.take_key(tile);
                Some(tile)
            }
        }
    }

    fn take_key(&mut self, tile: Cell) {
        match self.level().feature(tile) {
            Some(Feature::Key(key)) => self.keys.push(key),
            _ if self.level().key == Some(tile) && !self.has_key => self.has_key = true,
            _ => return,
        }
        self.refresh(tile);
    }
}
