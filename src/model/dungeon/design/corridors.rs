//! Keeps corridors whole while rooms and doors move: whatever one joined before an edit, it joins after it.

use super::DrawnLevel;
use super::rooms::Opening;
use crate::base::bits::Bits;
use crate::model::grid::{Cell, Side, Topology};
use crate::model::level::Tile;

/// The widest dead end that is filled in.
const WIDEST: usize = 3;

/// A corridor is all the floor outside the rooms that can be walked without passing a door. Each has a number, from 1.
pub(super) struct Corridors {
    /// By tile, the corridor that it is or was part of, or 0.
    numbers: Vec<u32>,
    count: u32,
    /// Those that may be in pieces.
    broken: Vec<u32>,
    /// The tiles where one may now lead nowhere.
    loose_ends: Vec<Cell>,
}

impl Corridors {
    pub fn of(level: &DrawnLevel) -> Self {
        let numbers = vec![0; level.ground.square.slots() as usize];
        let mut corridors = Self { numbers, count: 0, broken: Vec::new(), loose_ends: Vec::new() };
        let open = open_corridor(level);
        for tile in open.iter() {
            if corridors.numbers[tile as usize] == 0 {
                let number = corridors.begin();
                level.flood(tile, &open).iter().for_each(|tile| corridors.numbers[tile as usize] = number);
            }
        }
        corridors
    }

    fn begin(&mut self) -> u32 {
        self.count += 1;
        self.count
    }

    fn mark_broken(&mut self, corridor: u32) {
        if corridor != 0 && !self.broken.contains(&corridor) {
            self.broken.push(corridor);
        }
    }

    /// The corridor that an opening led to before it was walled up. One that led straight into a room becomes its own.
    pub fn behind(&mut self, level: &mut DrawnLevel, opening: Opening) -> u32 {
        let outside = level.across(opening.at, opening.outward);
        self.loose_ends.extend(level.ground.square.around(opening.at));
        self.mark_broken(self.numbers[opening.at as usize]);
        if level.is_floor(outside) && self.numbers[outside as usize] == 0 && level.is_inner(opening.at) {
            level.ground.set(opening.at, Tile::Corridor);
            self.numbers[opening.at as usize] = self.begin();
            return self.count;
        }
        self.numbers[outside as usize].max(self.numbers[opening.at as usize])
    }

    /// A tile has been filled.
    pub fn cut(&mut self, level: &DrawnLevel, tile: Cell) {
        self.mark_broken(self.numbers[tile as usize]);
        self.loose_ends.extend(level.ground.square.around(tile));
    }

    /// Digs the first tile outside an opening, as a piece of its corridor.
    pub fn lead_from(&mut self, level: &mut DrawnLevel, opening: Opening) {
        let outside = level.across(opening.at, opening.outward);
        if opening.corridor != 0 && level.room_at(outside).is_none() && level.dig(outside).is_ok() {
            self.numbers[outside as usize] = opening.corridor;
            self.mark_broken(opening.corridor);
        }
    }

    /// Makes one of several, or with none given, picks the nearest to a tile.
    #[cfg(any(test, feature = "page"))]
    pub fn merge(&mut self, level: &DrawnLevel, corridors: &[u32], near: Cell) -> u32 {
        let distance = |&tile: &Cell| level.ground.square.fewest_steps(tile, near);
        let nearest =
            || open_corridor(level).iter().min_by_key(distance).map_or(0, |tile| self.numbers[tile as usize]);
        let merged = corridors.iter().copied().max().filter(|&number| number != 0).unwrap_or_else(nearest);
        for number in self.numbers.iter_mut().filter(|number| **number != 0 && corridors.contains(number)) {
            *number = merged;
        }
        self.mark_broken(merged);
        merged
    }

    /// Joins the pieces of each broken corridor, and then fills what leads nowhere.
    pub fn mend(mut self, level: &mut DrawnLevel) {
        let mut may_be_dug = Bits::new(level.ground.square.slots());
        level.ground.cells().filter(|&tile| level.is_inner(tile)).for_each(|tile| may_be_dug.insert(tile));
        level.things.iter().for_each(|thing| {
            may_be_dug.remove_if(thing.kind.is_door() || thing.kind.is_in_rock(), thing.at)
        });
        for room in &level.rooms {
            level.ground.cells_in(room.area.with_walls()).for_each(|tile| may_be_dug.remove(tile));
        }
        for corridor in std::mem::take(&mut self.broken) {
            self.join(level, corridor, &may_be_dug);
        }
        while let Some(tile) = self.loose_ends.pop() {
            for filled in (0..4).find_map(|side| dead_end(level, tile, side)).unwrap_or_default() {
                level.ground.set(filled, Tile::Wall);
                self.loose_ends.extend(level.ground.square.around(filled));
            }
        }
    }

    fn join(&mut self, level: &mut DrawnLevel, corridor: u32, may_be_dug: &Bits) {
        loop {
            let open = open_corridor(level);
            let is_its_own = |tile: Cell| self.numbers[tile as usize] == corridor && open.has(tile);
            let Some(first) = open.iter().find(|&tile| is_its_own(tile)) else { return };
            let piece = level.flood(first, &open);
            let is_wanted = |tile: Cell| is_its_own(tile) && !piece.has(tile);
            if !open.iter().any(is_wanted) {
                return;
            }
            // A way that touches another corridor might get round a lock, so that is the last resort.
            let is_foreign = |tile: Cell| level.is_floor(tile) && !is_its_own(tile) && !piece.has(tile);
            let keeps_apart = |tile: Cell| {
                may_be_dug.has(tile)
                    && !is_foreign(tile)
                    && !(0..4).any(|side| is_foreign(level.across(tile, side)))
            };
            let way = shortest_way(level, &piece, &is_wanted, &keeps_apart)
                .or_else(|| shortest_way(level, &piece, &is_wanted, &|tile| may_be_dug.has(tile)));
            match way {
                Some(way) => {
                    for tile in way {
                        level.ground.set(tile, Tile::Corridor);
                        self.numbers[tile as usize] = corridor;
                    }
                }
                // The check will tell of whatever this leaves out of reach.
                None => piece.iter().for_each(|tile| self.numbers[tile as usize] = 0),
            }
        }
    }
}

impl DrawnLevel {
    /// The tiles of a set that can be reached from one of them.
    pub(super) fn flood(&self, from: Cell, among: &Bits) -> Bits {
        self.ground.flood([from], |tile| among.has(tile))
    }
}

/// The corridors' tiles, without their doors.
fn open_corridor(level: &DrawnLevel) -> Bits {
    let mut open = Bits::new(level.ground.square.slots());
    level.ground.cells().for_each(|tile| open.insert_if(level.is_corridor(tile), tile));
    level.things.iter().for_each(|thing| open.remove_if(thing.kind.is_door(), thing.at));
    for room in &level.rooms {
        level.ground.cells_in(room.area).for_each(|tile| open.remove(tile));
    }
    open
}

/// The tiles between a piece and the nearest that is wanted, with few bends.
fn shortest_way(
    level: &DrawnLevel,
    from: &Bits,
    is_wanted: &dyn Fn(Cell) -> bool,
    is_open: &dyn Fn(Cell) -> bool,
) -> Option<Vec<Cell>> {
    let (mut steps, mut queue) =
        (vec![u32::MAX; level.ground.square.slots() as usize], Vec::from_iter(from.iter()));
    queue.iter().for_each(|&tile| steps[tile as usize] = 0);
    let mut next = 0;
    while !is_wanted(*queue.get(next)?) {
        for side in 0..4 {
            let onward = level.across(queue[next], side);
            if steps[onward as usize] == u32::MAX && (is_wanted(onward) || is_open(onward)) {
                steps[onward as usize] = steps[queue[next] as usize] + 1;
                queue.push(onward);
            }
        }
        next += 1;
    }
    let (mut way, mut at, mut heading) = (Vec::new(), queue[next], 0);
    while steps[at as usize] > 1 {
        let is_nearer = |&side: &Side| steps[level.across(at, side) as usize] < steps[at as usize];
        heading = [heading, 0, 1, 2, 3].into_iter().find(is_nearer)?;
        at = level.across(at, heading);
        way.push(at);
    }
    Some(way)
}

/// The row of corridor through a tile, if it has only rock at both ends and on one side, and nothing stands in it.
fn dead_end(level: &DrawnLevel, tile: Cell, side: Side) -> Option<Vec<Cell>> {
    if !level.is_corridor(tile) || level.room_at(tile).is_some() {
        return None;
    }
    let is_rock = |tile: Cell| !level.is_floor(tile) && level.thing_at(tile).is_none();
    let mut row = vec![tile];
    for along in [(side + 1) % 4, (side + 3) % 4] {
        let mut next = level.across(tile, along);
        while !is_rock(next) {
            if !level.is_corridor(next) || row.len() == WIDEST {
                return None;
            }
            row.push(next);
            next = level.across(next, along);
        }
    }
    let is_bare = |&tile: &Cell| level.thing_at(tile).is_none() && is_rock(level.across(tile, side));
    // Two ways that leave it apart are joined by it, and a door needs the tile before it.
    let ahead =
        Vec::from_iter(row.iter().map(|&tile| level.across(tile, side ^ 2)).filter(|&tile| !is_rock(tile)));
    let is_a_link =
        matches!(ahead[..], [a, b] if a.abs_diff(b) == 2 * tile.abs_diff(level.across(tile, (side + 1) % 4)));
    let has_a_use = is_a_link || ahead.iter().any(|&tile| level.thing_at(tile).is_some());
    (row.iter().all(is_bare) && !has_a_use).then_some(row)
}
