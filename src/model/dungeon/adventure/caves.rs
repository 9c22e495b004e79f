//! Caves: a room worn down to a lumpy hollow, with a winding way to each of its doorways.

use super::super::script::{Change, Script};
use super::shapes::thresholds;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::model::grid::{Cell, Square, Topology};
use crate::model::job::{Cue, Runner, Step};
use crate::model::level::{Area, Level, Room, RoomShape, Tile};

pub(super) const ERODE: Step = Step::new("cave", Text::Caves, Text::CavesLesson)
    .in_phase("caves")
    .saying(Text::CavesAt)
    .doing(Text::CavesDoing)
    .shown(Cue::Area, 60);

pub(super) async fn erode(
    level: Level,
    intended: &[RoomShape],
    exit: Option<Cell>,
    mut rng: Rng,
    runner: &mut Runner<'_>,
) -> Level {
    let mut script = Script::default();
    for (index, room) in
        level.rooms.iter().enumerate().filter(|&(index, _)| intended[index] == RoomShape::Cave)
    {
        let (area, mut sketch) = (room.area, hollow(room.area, &mut rng));
        let (square, middle) = (sketch.square, sketch.cell(area.width / 2, area.height / 2));
        let sketched = |cell: Cell| {
            let (x, y) = level.square.place(cell);
            square.rows.cell(x - area.x, y - area.y)
        };
        square.around(middle).into_iter().chain([middle]).for_each(|tile| sketch.set(tile, Tile::Curved));
        for threshold in thresholds(&level, area, exit) {
            wind(&mut sketch, sketched(threshold), middle, &mut rng);
        }
        let cave = sketch.flood([middle], |tile| sketch.tile(tile).is_floor());
        script.redraw(&level, area, |cell| if cave.has(sketched(cell)) { Tile::Curved } else { Tile::Wall });
        script.change(Change::Room(index, Room { shape: RoomShape::Cave, ..*room }));
        let (from, to) = level.corners(area);
        script.show(ERODE.between(from, to));
        runner.pace.spend(8 * area.width * area.height).await;
    }
    script.play(Text::BusyShaping, level, runner).await
}

/// An oval on a map of its own, whose edge is pushed in and out by smooth noise.
pub(in crate::model::dungeon) fn hollow(Area { width, height, .. }: Area, rng: &mut Rng) -> Level {
    let lump = f64::from(width.min(height) / 4).max(2.0);
    let knots = Square::new((f64::from(width) / lump) as u32 + 2, (f64::from(height) / lump) as u32 + 2);
    let heights = Vec::from_iter((0..knots.slots()).map(|_| f64::from(rng.below(1000)) / 1000.0));
    let noise = |x: f64, y: f64| {
        let at = |right: u32, down: u32| heights[knots.rows.cell(x as u32 + right, y as u32 + down) as usize];
        let along = |down: u32| at(0, down) * (1.0 - x.fract()) + at(1, down) * x.fract();
        along(0) * (1.0 - y.fract()) + along(1) * y.fract()
    };
    let mut sketch = Level::solid(width, height);
    for tile in sketch.cells() {
        let (x, y) = sketch.square.place(tile);
        let [across, down] =
            [(x, width), (y, height)].map(|(at, length)| f64::from(2 * at + 1) / f64::from(length) - 1.0);
        if across * across + down * down < 0.2 + 0.98 * noise(f64::from(x) / lump, f64::from(y) / lump) {
            sketch.set(tile, Tile::Curved);
        }
    }
    sketch
}

/// Digs from one tile to another, never away from it.
fn wind(sketch: &mut Level, from: Cell, to: Cell, rng: &mut Rng) {
    let (mut at, goal) = (sketch.square.place(from), sketch.square.place(to));
    sketch.set(from, Tile::Curved);
    while at != goal {
        let (across, down) = (at.0.abs_diff(goal.0), at.1.abs_diff(goal.1));
        let (moved, aim) =
            if rng.below(across + down) < across { (&mut at.0, goal.0) } else { (&mut at.1, goal.1) };
        *moved = if *moved < aim { *moved + 1 } else { *moved - 1 };
        sketch.set(sketch.cell(at.0, at.1), Tile::Curved);
    }
}
