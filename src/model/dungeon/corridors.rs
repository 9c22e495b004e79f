//! Stage 2: a maze in all the space around the rooms.
//!
//! The maze has one cell for each lane. Its events are replayed onto the tiles.

use super::lanes::Lanes;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::model::generate::{Entry, Setup, Tuning};
use crate::model::grid::{Cell, Grid, Pieces, Tiling, Topology};
use crate::model::job::{Board, Cue, Event, Job, Mark, Runner, Step};
use crate::model::level::{Level, Tile};
use std::sync::Arc;

pub(super) const DIG: Step = Step::new("corridor", Text::Corridors, Text::CorridorsDigLesson)
    .in_phase("corridors")
    .saying(Text::CorridorsDigAt)
    .doing(Text::CorridorsDigDoing)
    .shown(Cue::Pulse, 2);
/// A step that digs nothing, such as the backtracker's way back.
const SEEK: Step = DIG.variant("seek").saying(Text::CorridorsSeekAt).shown(Cue::Pulse, 1);
const RETHINK: Step = SEEK.far_reaching();

/// Which room or piece of corridor each maze cell is in.
pub(super) struct Regions {
    /// Corridors count from 1, and the rooms follow in order. Zero is off the map.
    labels: Vec<u32>,
    pub count: u32,
}

impl Regions {
    /// The region of a lane, which may be one step off the map.
    pub fn at(&self, lane: Cell) -> Option<u32> {
        Some(self.labels[lane as usize]).filter(|&label| label > 0)
    }
}

pub(super) async fn dig(
    mut level: Level,
    lanes: Lanes,
    algorithm: &'static Entry,
    tuning: Tuning,
    mut rng: Rng,
    runner: &mut Runner<'_>,
) -> (Level, Regions) {
    let (columns, rows) = lanes.square.extent();
    let grid = Grid::new(Tiling::Square, columns, rows);
    let mut free = grid.cells.clone();
    for room in level.rooms.iter().map(|room| room.area) {
        lanes.under(room).for_each(|cell| free.remove(cell));
        runner.pace.spend(room.width * room.height / 8).await;
    }
    let Pieces { list: mut pieces, mut labels } = Pieces::find(&lanes.square, &free, runner.pace).await;
    // Each piece starts at a random cell: the nth of its own that this pass meets.
    let mut countdowns: Vec<u32> = pieces.iter().map(|piece| rng.below(piece.size)).collect();
    for cell in free.iter() {
        let piece = labels[cell as usize] as usize - 1;
        if countdowns[piece] == 0 {
            pieces[piece].root = cell;
        }
        countdowns[piece] = countdowns[piece].wrapping_sub(1);
        runner.pace.spend(1).await;
    }
    let mut count = pieces.len() as u32;
    for room in level.rooms.iter().map(|room| room.area) {
        count += 1;
        lanes.under(room).for_each(|cell| labels[cell as usize] = count);
        runner.pace.spend(room.width * room.height / 8).await;
    }

    for piece in pieces.iter().filter(|piece| piece.size == 1) {
        // An algorithm with no starting step would never mention a lone cell.
        level.set(lanes.middle(&level, piece.root), Tile::Corridor);
    }
    let bytes = level.bytes() + u64::from(grid.count) * (algorithm.bits_per_cell + 3) / 8;
    let setup = Setup { grid: Arc::new(grid.restricted(free)), pieces, rng, tuning, planned: None };
    let corridors = Corridors { level, lanes, carver: (algorithm.start)(&setup), events: Vec::new() };
    (runner.run_from(Text::BusyDiggingCorridors, bytes, corridors).await.level, Regions { labels, count })
}

#[derive(Clone)]
struct Corridors {
    level: Level,
    lanes: Lanes,
    carver: Box<dyn Job>,
    events: Vec<Event>,
}

impl Job for Corridors {
    fn prepare(&mut self) -> bool {
        self.carver.prepare()
    }

    fn step(&mut self) -> Option<Event> {
        self.events.clear();
        self.carver.record(1, &mut self.events);
        let (event, Board::Maze(maze)) = (self.events.first()?, self.carver.board()) else { return None };
        let [from, to] = [event.from, event.to].map(|cell| self.lanes.middle(&self.level, cell));
        let line = self.level.spanning(from, to);
        let is_linked = maze.exits(event.from).any(|exit| exit == event.to);

        if !(is_linked || event.step.is_start) || self.level.tile(self.level.middle_of(line)).is_floor() {
            let step = if event.step.far_reaching { &RETHINK } else { &SEEK };
            return Some(step.between(from, to));
        }
        self.level.cover(line, Tile::Corridor);
        Some(DIG.between(from, to))
    }

    fn board(&self) -> Board<'_> {
        Board::Level(&self.level)
    }

    fn mark(&self, tile: Cell) -> Mark {
        match self.lanes.around(&self.level, tile).map(|lane| self.carver.mark(lane)) {
            // Sets change colour far from any event, and tell little in a dungeon.
            Some(mark @ (Mark::Frontier | Mark::Active)) => mark,
            _ => Mark::Plain,
        }
    }

    fn share_done(&self) -> f64 {
        self.carver.share_done()
    }
}
