//! Stage 3: doorways, until every room and piece of corridor is joined to the rest.
//!
//! A doorway is the wall tile between two lanes, so two can never share a side.

use super::corridors::Regions;
use super::lanes::Lanes;
use super::script::{Change, Script};
use crate::base::bits::Bits;
use crate::base::rng::{Rng, Share};
use crate::base::sets::Sets;
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::model::grid::{Cell, Side, Topology};
use crate::model::job::{Cue, Runner, Step};
use crate::model::level::{Area, Level, Tile};
use rustc_hash::FxHashSet;

pub(super) const OPEN: Step = Step::new("door", Text::Doors, Text::DoorsOpenLesson)
    .in_phase("doors")
    .saying(Text::DoorsOpenAt)
    .doing(Text::DoorsOpenDoing)
    .shown(Cue::Pulse, 24);
const CONNECT: Step = OPEN.saying(Text::DoorsConnectAt);
const LOOP: Step = OPEN.saying(Text::DoorsLoopAt);

/// A wall tile that could be a doorway.
#[derive(Clone, Copy)]
struct Spot {
    tile: Cell,
    /// The lanes on its two sides.
    between: [Cell; 2],
    connection: Connection,
}

/// What a doorway would join, and through which wall. Two spots that agree in both are as good as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Connection {
    regions: [u32; 2],
    wall: Wall,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Wall {
    Row(u32),
    Column(u32),
}

fn spots_around(room: Area, level: &Level, lanes: Lanes, regions: &Regions) -> Vec<Spot> {
    let spot = |(lane, side): (Cell, Side)| {
        let between = [lane, lanes.square.across(lane, side)];
        let (inside, outside) = (regions.at(between[0])?, regions.at(between[1])?);
        let tile = lanes.wall(level, lane, side);
        let (x, y) = level.square.place(tile);
        let wall = if side % 2 == 0 { Wall::Row(y) } else { Wall::Column(x) };
        let regions = [inside.min(outside), inside.max(outside)];
        Some(Spot { tile, between, connection: Connection { regions, wall } })
    };
    lanes.border(room).filter_map(spot).collect()
}

struct Planner<'a> {
    level: &'a Level,
    lanes: Lanes,
    joined: Sets,
    taken: Bits,
    /// Tiles where a doorway would spoil the shape that a room is to have.
    awkward: &'a [Cell],
    connections: FxHashSet<Connection>,
    script: Script,
}

impl Planner<'_> {
    /// Whether another doorway is round the corner or beyond the next post, or the place is awkward.
    fn is_poor(&self, Spot { tile, .. }: Spot) -> bool {
        let stride = self.level.square.rows.stride;
        [2, stride - 1, stride + 1, 2 * stride]
            .iter()
            .any(|gap| self.taken.has(tile - gap) || self.taken.has(tile + gap))
            || self.awkward.binary_search(&tile).is_ok()
    }

    /// Reserves a spot, unless its wall already has a doorway between the same regions.
    fn reserve(&mut self, spot: Spot) -> bool {
        let is_new = self.connections.insert(spot.connection);
        if is_new {
            self.taken.insert(spot.tile);
        }
        is_new
    }

    fn open(&mut self, Spot { tile, between: [one, other], .. }: Spot, step: &'static Step) {
        self.script.change(Change::Dig(self.lanes.line(self.level, one, other)));
        self.script.change(Change::Set(tile, Tile::Doorway));
        self.script.show(step.at(tile));
    }

    /// Opens a spot if that joins two parts.
    fn join(&mut self, spot: Spot, step: &'static Step) -> bool {
        let [one, other] = spot.connection.regions;
        let joins = self.joined.join(one, other) && self.reserve(spot);
        if joins {
            self.open(spot, step);
        }
        joins
    }

    /// Opens a share of the spots that could take a spare doorway.
    async fn add_loops(&mut self, spots: &[Spot], percent: u32, rng: &mut Rng, pace: &Pace) {
        let mut spare = Vec::new();
        for &spot in spots {
            if !self.is_poor(spot) && self.reserve(spot) {
                spare.push(spot);
            }
            pace.spend(2).await;
        }
        let mut share = Share::new(percent, spare.len() as u32);
        for spot in spare {
            if share.picks(rng) {
                self.open(spot, &LOOP);
            }
        }
    }
}

pub(super) async fn open(
    level: Level,
    lanes: Lanes,
    regions: Regions,
    awkward: &[Cell],
    loops: u32,
    mut rng: Rng,
    runner: &mut Runner<'_>,
) -> Level {
    let pace = runner.pace;
    let mut planner = Planner {
        level: &level,
        lanes,
        awkward,
        joined: Sets::new(regions.count + 1),
        taken: Bits::new(level.square.slots()),
        connections: FxHashSet::default(),
        script: Script::default(),
    };
    let mut untried = Vec::new();
    for room in &level.rooms {
        let mut spots = spots_around(room.area, &level, lanes, &regions);
        untried.extend(&spots);
        pace.spend(2 * spots.len() as u32).await;
        while let Some(spot) = rng.take(&mut spots) {
            if !planner.is_poor(spot) && planner.join(spot, &OPEN) {
                break;
            }
        }
    }
    let mut tried = Vec::with_capacity(untried.len());
    while let Some(spot) = rng.take(&mut untried) {
        if planner.is_poor(spot) || !planner.join(spot, &CONNECT) {
            tried.push(spot);
        }
        pace.spend(2).await;
    }
    // Connection comes before looks, so a poor spot will do where there was no other.
    for &spot in &tried {
        planner.join(spot, &CONNECT);
        pace.spend(1).await;
    }
    if loops > 0 {
        planner.add_loops(&tried, loops, &mut rng, pace).await;
    }
    planner.script.play(Text::BusyOpeningDoors, level, runner).await
}
