//! Stage 3: doorways, until every room and piece of corridor is joined to the rest.
//!
//! A doorway is the wall tile between two maze cells, so two can never share a side.

use super::corridors::Regions;
use super::script;
use crate::bits::Bits;
use crate::grid::{Cell, Lattice};
use crate::job::{Cue, Event, Runner, Step};
use crate::level::{Level, Room, Tile};
use crate::rng::{Rng, Share};
use crate::sets::Sets;
use crate::words::Text;
use crate::work::Pace;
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

fn spots_around(room: Room, level: &Level, regions: &Regions) -> Vec<Spot> {
    let (right, bottom) = (room.x + room.width - 1, room.y + room.height - 1);
    let across = (room.x..=right).step_by(2).flat_map(|x| [(x, room.y, 0, -1), (x, bottom, 0, 1)]);
    let down = (room.y..=bottom).step_by(2).flat_map(|y| [(room.x, y, -1, 0), (right, y, 1, 0)]);
    let spot = |(x, y, dx, dy): (u32, u32, i64, i64)| {
        let (x, y) = (i64::from(x), i64::from(y));
        let (inside, outside) = (regions.at(x, y)?, regions.at(x + 2 * dx, y + 2 * dy)?);
        let (x, y) = ((x + dx) as u32, (y + dy) as u32);
        let wall = if dx == 0 { Wall::Row(y) } else { Wall::Column(x) };
        let regions = [inside.min(outside), inside.max(outside)];
        Some(Spot { tile: level.cell(x, y), connection: Connection { regions, wall } })
    };
    across.chain(down).filter_map(spot).collect()
}

struct Planner {
    stride: u32,
    joined: Sets,
    taken: Bits,
    connections: FxHashSet<Connection>,
    events: Vec<Event>,
}

impl Planner {
    /// Whether another doorway is round the corner, or beyond the next post.
    fn is_crowded(&self, Spot { tile, .. }: Spot) -> bool {
        let stride = self.stride;
        [2, stride - 1, stride + 1, 2 * stride]
            .iter()
            .any(|gap| self.taken.has(tile - gap) || self.taken.has(tile + gap))
    }

    /// Reserves a spot, unless its wall already has a doorway between the same regions.
    fn reserve(&mut self, spot: Spot) -> bool {
        let is_new = self.connections.insert(spot.connection);
        if is_new {
            self.taken.insert(spot.tile);
        }
        is_new
    }

    /// Opens a spot if that joins two parts.
    fn join(&mut self, spot: Spot, step: &'static Step) -> bool {
        let [one, other] = spot.connection.regions;
        let joins = self.joined.join(one, other) && self.reserve(spot);
        self.events.extend(joins.then(|| step.at(spot.tile)));
        joins
    }

    /// Opens a share of the spots that could take a spare doorway.
    async fn add_loops(&mut self, spots: &[Spot], percent: u32, rng: &mut Rng, pace: &Pace) {
        let mut spare = Vec::new();
        for &spot in spots {
            if !self.is_crowded(spot) && self.reserve(spot) {
                spare.push(spot.tile);
            }
            pace.spend(2).await;
        }
        let mut share = Share::new(percent, spare.len() as u32);
        for tile in spare {
            if share.picks(rng) {
                self.events.push(LOOP.at(tile));
            }
        }
    }
}

pub(super) async fn open(
    level: Level,
    regions: Regions,
    loops: u32,
    mut rng: Rng,
    runner: &mut Runner<'_>,
) -> Level {
    let pace = runner.pace;
    let mut planner = Planner {
        stride: level.square.rows.stride,
        joined: Sets::new(regions.count + 1),
        taken: Bits::new(level.square.slots()),
        connections: FxHashSet::default(),
        events: Vec::new(),
    };
    let mut untried = Vec::new();
    for &room in &level.rooms {
        let mut spots = spots_around(room, &level, &regions);
        untried.extend(&spots);
        pace.spend(2 * spots.len() as u32).await;
        while let Some(spot) = rng.take(&mut spots) {
            if !planner.is_crowded(spot) && planner.join(spot, &OPEN) {
                break;
            }
        }
    }
    let mut tried = Vec::with_capacity(untried.len());
    while let Some(spot) = rng.take(&mut untried) {
        if planner.is_crowded(spot) || !planner.join(spot, &CONNECT) {
            tried.push(spot);
        }
        pace.spend(2).await;
    }
    // Connection comes before looks, so a crowded spot will do where there was no other.
    for &spot in &tried {
        planner.join(spot, &CONNECT);
        pace.spend(1).await;
    }
    if loops > 0 {
        planner.add_loops(&tried, loops, &mut rng, pace).await;
    }
    script::play(
        Text::BusyOpeningDoors,
        level,
        planner.events,
        |level, event| level.set(event.to, Tile::Doorway),
        runner,
    )
    .await
}
