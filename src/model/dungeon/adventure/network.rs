//! A level's rooms and corridors as lanes and the links between them, which is where its later stages are planned.

use super::super::lanes::Lanes;
use super::super::script::{Change, Script};
use crate::base::bits::Bits;
use crate::base::work::Pace;
use crate::model::grid::{Cell, EAST, SOUTH, Side, Sides, Topology};
use crate::model::level::{Area, Level, Tile};

const FREE: u32 = 0;
const CORRIDOR: u32 = 1;
const FIRST_ROOM: u32 = 2;

/// The wall on one side of a lane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Gap {
    pub lane: Cell,
    pub side: Side,
}

pub(super) struct Network {
    pub lanes: Lanes,
    /// In the level's order.
    pub rooms: Vec<Area>,
    /// What each lane is part of.
    uses: Vec<u32>,
    /// By edge. All the lanes of a room are linked.
    links: Bits,
    /// In order, the tiles where a doorway would spoil the shape of a room.
    awkward: Vec<Cell>,
}

impl Network {
    pub async fn of(level: &Level, lanes: Lanes, awkward: Vec<Cell>, pace: &Pace) -> Self {
        let square = lanes.square;
        let (mut uses, mut links) = (vec![FREE; square.slots() as usize], Bits::new(2 * square.slots()));
        for row in 0..square.rows.height {
            for lane in square.row(row).filter(|&lane| level.tile(lanes.middle(level, lane)).is_floor()) {
                uses[lane as usize] = CORRIDOR;
                for side in [EAST, SOUTH] {
                    if level.tile(lanes.wall(level, lane, side)).is_floor() {
                        links.insert(square.edge(lane, side));
                    }
                }
            }
            pace.spend(2 * square.rows.width).await;
        }
        let rooms = Vec::from_iter(level.rooms.iter().map(|room| room.area));
        for (label, &room) in (FIRST_ROOM..).zip(&rooms) {
            lanes.under(room).for_each(|lane| uses[lane as usize] = label);
            pace.spend(16).await;
        }
        Self { lanes, rooms, uses, links, awkward }
    }

    pub fn slots(&self) -> u32 {
        self.lanes.square.slots()
    }

    pub fn is_on_map(&self, lane: Cell) -> bool {
        let ((x, y), (columns, rows)) = (self.lanes.square.place(lane), self.lanes.square.extent());
        x < columns && y < rows
    }

    /// So are the lanes just off the map.
    pub fn is_free(&self, lane: Cell) -> bool {
        self.uses[lane as usize] == FREE
    }

    pub fn is_corridor(&self, lane: Cell) -> bool {
        self.uses[lane as usize] == CORRIDOR
    }

    pub fn room(&self, lane: Cell) -> Option<usize> {
        self.uses[lane as usize].checked_sub(FIRST_ROOM).map(|index| index as usize)
    }

    pub fn across(&self, lane: Cell, side: Side) -> Cell {
        self.lanes.square.across(lane, side)
    }

    pub fn edge(&self, Gap { lane, side }: Gap) -> u32 {
        self.lanes.square.edge(lane, side)
    }

    /// Between two lanes that touch.
    pub fn gap(&self, lane: Cell, next: Cell) -> Gap {
        Gap { lane, side: (0..4).find(|&side| self.across(lane, side) == next).expect("they touch") }
    }

    pub fn ways(&self, lane: Cell) -> Sides {
        self.lanes.square.sides_on(lane, &self.links)
    }

    pub fn tile(&self, level: &Level, Gap { lane, side }: Gap) -> Cell {
        self.lanes.wall(level, lane, side)
    }

    pub fn suits_a_doorway(&self, level: &Level, gap: Gap) -> bool {
        self.awkward.binary_search(&self.tile(level, gap)).is_err()
    }

    pub fn walls(&self, room: usize) -> impl Iterator<Item = Gap> + use<> {
        self.lanes.border(self.rooms[room]).map(|(lane, side)| Gap { lane, side })
    }

    pub fn doorways(&self, room: usize) -> impl Iterator<Item = Gap> {
        self.walls(room).filter(|gap| self.ways(gap.lane).has(gap.side))
    }

    /// The lanes in a straight line from a gap to the edge of the map.
    pub fn ray(&self, Gap { lane, side }: Gap) -> impl Iterator<Item = Cell> {
        let next = move |&lane: &Cell| Some(self.across(lane, side)).filter(|&next| self.is_on_map(next));
        std::iter::successors(next(&lane), next)
    }

    /// The lanes from a gap's own, through the gap and along the corridor, to a room, a junction or a dead end.
    pub fn follow(&self, Gap { lane, mut side }: Gap) -> Vec<Cell> {
        let mut path = vec![lane];
        loop {
            let next = self.across(path[path.len() - 1], side);
            path.push(next);
            if !self.is_corridor(next) || self.ways(next).len() != 2 {
                return path;
            }
            side = self.ways(next).after(side ^ 2);
        }
    }

    /// Digs a corridor along a path, with a doorway where it meets a room.
    pub fn dig(&mut self, path: &[Cell], level: &Level, script: &mut Script) {
        for pair in path.windows(2) {
            let gap = self.gap(pair[0], pair[1]);
            self.links.insert(self.edge(gap));
            script.change(Change::Dig(self.lanes.line(level, pair[0], pair[1])));
            if pair.iter().any(|&lane| self.room(lane).is_some()) {
                script.change(Change::Set(self.tile(level, gap), Tile::Doorway));
            }
        }
        for &lane in path {
            self.uses[lane as usize] = self.uses[lane as usize].max(CORRIDOR);
        }
    }

    /// Fills in a path, which must then be replaced: its two ends stay in use.
    pub fn fill(&mut self, path: &[Cell], level: &Level, script: &mut Script) {
        for pair in path.windows(2) {
            let gap = self.gap(pair[0], pair[1]);
            self.links.remove(self.edge(gap));
            script.change(Change::Fill(self.lanes.line(level, pair[0], pair[1])));
            script.change(Change::Set(self.tile(level, gap), Tile::Wall));
        }
        path[1..path.len() - 1].iter().for_each(|&lane| self.uses[lane as usize] = FREE);
    }

    /// Sets a doorway in a gap of a level whose corridors have their full width, narrowing the way to one tile.
    pub fn narrow(&self, gap: Gap, level: &Level, script: &mut Script) -> Cell {
        script.change(Change::Fill(self.lanes.joint(level, gap.lane, gap.side)));
        script.change(Change::Set(self.tile(level, gap), Tile::Doorway));
        self.tile(level, gap)
    }
}
