//! Adding, moving, reshaping and removing rooms. A room takes its doors and contents along, and its corridors follow.

use super::corridors::Corridors;
use super::{Design, DrawnLevel, Thing, ThingKind};
use crate::base::error::{Error, Result};
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::model::dungeon::adventure::hollow;
use crate::model::grid::{Cell, Side, Topology};
use crate::model::level::{Area, Level, PartId, Room, RoomShape, Tile};

/// A tile of a room's wall that can be passed.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub at: Cell,
    pub outward: Side,
    /// Its door, or the entrance or the exit.
    pub thing: Option<Thing>,
    /// The corridor that it is to lead to, or 0.
    pub corridor: u32,
}

/// A room off the map, with all that goes with it.
pub(super) struct Lifted {
    pub room: Room,
    /// Row by row.
    floor: Vec<Tile>,
    contents: Vec<Thing>,
    pub openings: Vec<Opening>,
}

impl DrawnLevel {
    /// Whether a room may have these bounds, with `gap` tiles between it and any other.
    pub fn check_bounds(&self, id: PartId, area: Area, gap: u32) -> Result<()> {
        let (width, height) = self.ground.square.extent();
        let problem = if area.width.min(area.height) == 0 || area.width.max(area.height) > Level::LARGEST_ROOM
        {
            Text::RoomSides.with("most", Level::LARGEST_ROOM)
        } else if area.x.min(area.y) == 0
            || area.x >= width.saturating_sub(area.width)
            || area.y >= height.saturating_sub(area.height)
        {
            Text::AtTheEdge.into()
        } else if let Some(other) =
            self.rooms.iter().find(|other| other.id != id && other.area.is_near(area, gap))
        {
            Text::RoomInTheWay.with("number", other.number)
        } else {
            return Ok(());
        };
        Err(Error::input(problem))
    }

    pub fn check_new_room(&self, area: Area, gap: u32) -> Result<()> {
        if self.rooms.len() >= Design::MOST_ROOMS as usize {
            return Err(Error::input(Text::TooManyRooms.with("most", Design::MOST_ROOMS)));
        }
        self.check_bounds(PartId::DUNGEON, area, gap)
    }

    /// Corridors that it covers end at its walls, as openings.
    pub fn add_room(&mut self, id: PartId, area: Area, shape: RoomShape) -> Result<()> {
        self.check_new_room(area, 1)?;
        let room = Room { id, shape, ..Room::new(area) };
        let covered = self.make_way(area)?;
        self.lay(area, &floor_of(room));
        self.rooms.push(room);
        for opening in self.openings(area) {
            self.lead_in(room, opening);
        }
        self.settle(area, covered)
    }

    /// Its doors and contents go too. Its corridors stay, for another room to be drawn on.
    pub fn remove_room(&mut self, id: PartId) {
        let Some(room) = self.room(id) else { return };
        for opening in self.lift(room).openings {
            self.things.extend(opening.thing.filter(|thing| thing.kind.is_in_rock()));
        }
    }

    /// The rooms between its old number and its new one close up.
    #[cfg(any(test, feature = "page"))]
    pub fn renumber(&mut self, id: PartId, number: u32) -> Result<()> {
        let Some(room) = self.room(id) else { return Ok(()) };
        if !(1..=self.rooms.len()).contains(&(number as usize)) {
            return Err(Error::input(Text::NumberUpTo.with("most", self.rooms.len())));
        }
        self.rooms.retain(|other| other.id != id);
        self.rooms.insert(number as usize - 1, room);
        Ok(())
    }

    /// Moves, resizes or reshapes a room.
    pub fn change_room(&mut self, id: PartId, area: Area, shape: RoomShape) -> Result<()> {
        let Some(old) = self.room(id).filter(|old| (old.area, old.shape) != (area, shape)) else {
            return Ok(());
        };
        self.check_bounds(id, area, u32::from(area != old.area))?;
        let mut corridors = Corridors::of(self);
        let mut lifted = self.lift(old);
        let is_moved = (area.width, area.height) == (old.area.width, old.area.height);
        let square = self.ground.square;
        // A room that moves carries everything along. One that is resized leaves all where it is, if it can.
        let carried = |tile: Cell| {
            let (x, y) = square.place(tile);
            let (x, y) = if is_moved { (x + area.x - old.area.x, y + area.y - old.area.y) } else { (x, y) };
            (x.clamp(area.x, area.x + area.width - 1), y.clamp(area.y, area.y + area.height - 1))
        };
        let inside = |(x, y)| square.rows.cell(x, y);
        lifted.room =
            Room { area, shape, label: old.label.filter(|_| is_moved).map(carried).map(inside), ..old };
        if !is_moved || shape != old.shape {
            lifted.floor = floor_of(lifted.room);
        }
        lifted.contents.iter_mut().for_each(|thing| thing.at = inside(carried(thing.at)));
        for opening in &mut lifted.openings {
            opening.corridor = corridors.behind(self, *opening);
            let (x, y) = carried(self.across(opening.at, opening.outward ^ 2));
            let edge =
                [(x, area.y), (area.x + area.width - 1, y), (x, area.y + area.height - 1), (area.x, y)];
            opening.at = self.across(inside(edge[usize::from(opening.outward)]), opening.outward);
        }
        self.set_down(lifted, &mut corridors)?;
        corridors.mend(self);
        Ok(())
    }

    pub(super) fn openings(&self, area: Area) -> Vec<Opening> {
        let mut openings = Vec::new();
        for (outward, edge) in (0..).zip(area.edges()) {
            for inside in self.ground.cells_in(edge).filter(|&tile| self.is_floor(tile)) {
                let at = self.across(inside, outward);
                let thing = self.thing_at(at);
                if (self.is_floor(at) || thing.is_some()) && self.room_at(at).is_none() {
                    openings.push(Opening { at, outward, thing, corridor: 0 });
                }
            }
        }
        openings
    }

    /// Leaves rock in its place.
    pub(super) fn lift(&mut self, room: Room) -> Lifted {
        let (openings, square) = (self.openings(room.area), self.ground.square);
        let floor = self.ground.cells_in(room.area).map(|tile| self.ground.tile(tile)).collect();
        let contents = self.take_things(&|thing| room.area.contains(square.place(thing.at)));
        self.take_things(&|thing| openings.iter().any(|opening| opening.at == thing.at));
        self.ground.cover(room.area, Tile::Wall);
        openings.iter().for_each(|opening| self.ground.set(opening.at, Tile::Wall));
        self.rooms.retain(|other| other.id != room.id);
        Lifted { room, floor, contents, openings }
    }

    /// Walls it in, and tells `corridors` what that has cut and what its openings need.
    pub(super) fn set_down(&mut self, lifted: Lifted, corridors: &mut Corridors) -> Result<()> {
        let Lifted { room, floor, mut contents, openings } = lifted;
        contents.extend(self.make_way(room.area)?);
        for tile in self.ground.cells_in(room.area.with_walls()) {
            if self.is_floor(tile) && self.thing_at(tile).is_none() && self.room_at(tile).is_none() {
                self.ground.set(tile, Tile::Wall);
                corridors.cut(self, tile);
            }
        }
        self.lay(room.area, &floor);
        self.rooms.insert((room.number as usize - 1).min(self.rooms.len()), room);
        for opening in openings {
            let kind = opening.thing.map(|thing| thing.kind);
            if self.thing_at(opening.at).is_some() {
                // Two doors may come to share a tile, but a lock or the entrance is not to be lost so.
                if kind.is_some_and(|kind| !matches!(kind, ThingKind::Door(_))) {
                    return Err(Error::input(Text::NoSpaceForDoors));
                }
                continue;
            }
            if !kind.is_some_and(ThingKind::is_in_rock) {
                self.dig(opening.at)?;
                corridors.lead_from(self, opening);
            }
            self.things.extend(opening.thing.map(|thing| Thing { at: opening.at, ..thing }));
            self.lead_in(room, opening);
        }
        self.settle(room.area, contents)
    }

    fn take_things(&mut self, is_taken: &dyn Fn(&Thing) -> bool) -> Vec<Thing> {
        self.things.extract_if(.., |thing| is_taken(thing)).collect()
    }

    /// Takes all that stands in an area, and gives what a room there is to hold, which is all but the doors.
    fn make_way(&mut self, area: Area) -> Result<Vec<Thing>> {
        let square = self.ground.square;
        let mut covered = self.take_things(&|thing| area.contains(square.place(thing.at)));
        if covered.iter().any(|thing| thing.kind.is_in_rock()) {
            return Err(Error::input(Text::WouldCoverAWayIn));
        }
        covered.retain(|thing| !thing.kind.is_door());
        Ok(covered)
    }

    fn lay(&mut self, area: Area, floor: &[Tile]) {
        self.ground.cells_in(area).zip(floor).for_each(|(cell, &tile)| self.ground.set(cell, tile));
    }

    /// Digs from an opening toward the middle, where the room's shape does not reach its wall.
    fn lead_in(&mut self, room: Room, opening: Opening) {
        let (mut x, mut y) = self.ground.square.place(self.across(opening.at, opening.outward ^ 2));
        let (middle, is_upright) = (room.area.middle(), opening.outward.is_multiple_of(2));
        let mut way = Vec::new();
        while !self.is_floor(self.ground.cell(x, y)) {
            way.push(self.ground.cell(x, y));
            if (x, y) == middle {
                break;
            }
            let (at, aim) = if y != middle.1 && (is_upright || x == middle.0) {
                (&mut y, middle.1)
            } else {
                (&mut x, middle.0)
            };
            *at = if *at < aim { *at + 1 } else { *at - 1 };
        }
        way.into_iter().for_each(|tile| _ = self.dig(tile));
    }

    /// Puts each thing on the nearest free floor. Props give way if there is too little.
    fn settle(&mut self, area: Area, things: Vec<Thing>) -> Result<()> {
        for are_props in [false, true] {
            for &thing in things.iter().filter(|thing| matches!(thing.kind, ThingKind::Prop(_)) == are_props)
            {
                match self.free_tile(area, thing.at) {
                    Some(at) => self.things.push(Thing { at, ..thing }),
                    None if are_props => {}
                    None => return Err(Error::input(Text::NoSpaceForContents)),
                }
            }
        }
        Ok(())
    }

    /// The floor in an area that is nearest to a tile, and has nothing on it.
    pub(super) fn free_tile(&self, area: Area, near: Cell) -> Option<Cell> {
        let mut nearest = None;
        for tile in self.ground.cells_in(area).filter(|&tile| self.is_floor(tile)) {
            let distance = self.ground.square.fewest_steps(tile, near);
            if nearest.is_none_or(|(least, _)| distance < least) && self.thing_at(tile).is_none() {
                nearest = Some((distance, tile));
            }
        }
        nearest.map(|(_, tile)| tile)
    }

    /// Drops those that have no floor left, and finds each number a free tile.
    pub(super) fn number_rooms(&mut self) {
        for room in std::mem::take(&mut self.rooms) {
            if self.ground.cells_in(room.area).any(|tile| self.is_floor(tile)) {
                let middle = self.ground.middle_of(room.area);
                let is_clear = |&tile: &Cell| {
                    room.area.contains(self.ground.square.place(tile))
                        && self.is_floor(tile)
                        && self.thing_at(tile).is_none()
                };
                let label = room
                    .label
                    .filter(is_clear)
                    .or_else(|| self.free_tile(room.area, middle))
                    .unwrap_or(middle);
                self.rooms.push(Room { number: self.rooms.len() as u32 + 1, label: Some(label), ..room });
            }
        }
    }
}

/// Row by row. A cave's depends on its id alone, so it keeps its character as it is resized.
fn floor_of(Room { id, area, shape, .. }: Room) -> Vec<Tile> {
    let is_a_cave = shape == RoomShape::Cave && area.width.min(area.height) > 3;
    let cave = is_a_cave.then(|| {
        let sketch = hollow(area, &mut Rng::from_number(id.0.into()));
        let middle = sketch.cell(area.width / 2, area.height / 2);
        (sketch.flood([middle], |tile| tile == middle || sketch.tile(tile).is_floor()), sketch)
    });
    let mut floor = Vec::new();
    for y in 0..area.height {
        for x in 0..area.width {
            floor.push(match (shape.tile_at(area, (area.x + x, area.y + y)), &cave) {
                (_, Some((inside, sketch))) if !inside.has(sketch.cell(x, y)) => Tile::Wall,
                (Tile::Curved, _) => Tile::Room,
                (tile, _) => tile,
            });
        }
    }
    floor
}

impl Lifted {
    #[cfg(any(test, feature = "page"))]
    pub fn holds(&self, id: PartId) -> bool {
        self.contents
            .iter()
            .chain(self.openings.iter().flat_map(|opening| &opening.thing))
            .any(|thing| thing.id == id)
    }
}
