//! What a game master should know is wrong with a design. It advises, and refuses nothing.

use super::ways::{Passage, Reach, Ways};
use super::{DrawnLevel, Place, Thing, ThingKind};
use crate::base::bits::Bits;
use crate::model::grid::{Cell, Topology};
use crate::model::level::{DoorKind, KeyId, Room};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fault {
    NoEntrance,
    /// By their numbers.
    RoomsUnreached(Vec<u32>),
    FloorUnreached,
    ExitUnreached,
    KeyMissing(KeyId),
    KeyBehindItsLock(KeyId),
    KeyUnreached(KeyId),
    StairsToNowhere,
    DoorToNowhere,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub fault: Fault,
    pub depth: usize,
    /// Where to show it.
    pub tiles: Vec<Cell>,
}

impl Reach {
    pub(super) fn enters(&self, depth: usize, level: &DrawnLevel, room: &Room) -> bool {
        level.ground.cells_in(room.area).any(|tile| self.has((depth, tile)))
    }
}

impl Ways<'_> {
    /// `explored` is the start with all that can be reached from it, if there is one.
    pub(super) fn problems(&self, explored: Option<&(Place, Reach)>) -> Vec<Problem> {
        let (design, mut problems) = (self.design, Vec::new());
        if explored.is_none() {
            let (depth, tiles) = design
                .find(ThingKind::Entrance)
                .map_or((0, Vec::new()), |(depth, thing)| (depth, vec![thing.at]));
            problems.push(Problem { fault: Fault::NoEntrance, depth, tiles });
        }
        for (depth, thing) in design.things() {
            problems.extend(self.fault_of(depth, thing, explored).map(|fault| Problem {
                fault,
                depth,
                tiles: vec![thing.at],
            }));
        }
        // A cause comes before all that it puts out of reach.
        problems
            .sort_by_key(|problem| matches!(problem.fault, Fault::KeyUnreached(_) | Fault::ExitUnreached));
        let Some((start, reach)) = explored else { return problems };
        let unlocked = self.reach(*start, &|_| true);
        for (depth, level) in design.levels.iter().enumerate() {
            let rooms =
                Vec::from_iter(level.rooms.iter().copied().filter(|room| !reach.enters(depth, level, room)));
            if !rooms.is_empty() {
                let fault = Fault::RoomsUnreached(rooms.iter().map(|room| room.number).collect());
                problems.push(Problem {
                    fault,
                    depth,
                    tiles: rooms.iter().filter_map(|room| room.label).collect(),
                });
            }
            let tiles = stray_floor(level, &rooms, &|tile| unlocked.has((depth, tile)));
            if !tiles.is_empty() {
                problems.push(Problem { fault: Fault::FloorUnreached, depth, tiles });
            }
        }
        problems
    }

    fn fault_of(
        &self,
        depth: usize,
        Thing { at, kind, .. }: Thing,
        explored: Option<&(Place, Reach)>,
    ) -> Option<Fault> {
        let (design, floor) = (self.design, self.design.levels[depth].ground.floor_sides(at));
        if let Some(key) = kind.lock().filter(|&key| design.find(ThingKind::Key(key)).is_none()) {
            return Some(Fault::KeyMissing(key));
        }
        let unreached_from = explored.filter(|(_, reach)| !reach.has((depth, at))).map(|&(start, _)| start);
        match (kind, unreached_from) {
            (ThingKind::Key(key), Some(start)) => {
                let is_reached =
                    |may_pass: &dyn Fn(Passage) -> bool| self.reach(start, may_pass).has((depth, at));
                let is_behind_it =
                    is_reached(&|_| true) && !is_reached(&|passage| passage != Passage::Locked(key));
                Some(if is_behind_it { Fault::KeyBehindItsLock(key) } else { Fault::KeyUnreached(key) })
            }
            (ThingKind::Exit, Some(_)) => Some(Fault::ExitUnreached),
            // Those that go up from the top level lead out of the dungeon.
            (ThingKind::StairsUp(_), _) if depth == 0 => None,
            (ThingKind::StairsUp(_) | ThingKind::StairsDown(_), _) => {
                design.landing(depth, kind).is_none().then_some(Fault::StairsToNowhere)
            }
            // An archway may be a niche, or lead off the map.
            (ThingKind::Door(DoorKind::Open), _) => None,
            _ if kind.is_door() && floor.len() < 2 => {
                let level = &design.levels[depth];
                let leads_out = (0..4).any(|side| {
                    level.thing_at(level.across(at, side)).is_some_and(|thing| thing.kind.is_in_rock())
                });
                (!leads_out).then_some(Fault::DoorToNowhere)
            }
            _ => None,
        }
    }
}

/// A tile of each piece of floor that no key would bring into reach, and that belongs to none of some rooms.
fn stray_floor(level: &DrawnLevel, rooms: &[Room], is_reached: &dyn Fn(Cell) -> bool) -> Vec<Cell> {
    let mut left = Bits::new(level.ground.square.slots());
    level.ground.cells().for_each(|tile| left.insert_if(level.is_floor(tile) && !is_reached(tile), tile));
    // To step on stairs is to be elsewhere, so their tile may never be stood on.
    for thing in &level.things {
        left.remove_if(matches!(thing.kind, ThingKind::StairsUp(_) | ThingKind::StairsDown(_)), thing.at);
    }
    let mut pieces = Vec::new();
    while let Some(first) = left.next_from(0) {
        let piece = level.flood(first, &left);
        piece.iter().for_each(|tile| left.remove(tile));
        if !rooms.iter().any(|room| level.ground.cells_in(room.area).any(|tile| piece.has(tile))) {
            pieces.push(first);
        }
    }
    pieces
}
