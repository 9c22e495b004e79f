//! Round, cross-shaped and pillared rooms. Each is picked before the doors, which then keep to where it meets its walls.

use super::super::lanes::Lanes;
use super::super::script::{Change, Script};
use super::AdventureSpec;
use crate::base::rng::{Rng, Share};
use crate::base::sorting::sort_by_number;
use crate::base::words::Text;
use crate::model::grid::{Cell, Side, Topology};
use crate::model::job::{Cue, Runner, Step};
use crate::model::level::{Area, Level, Room, RoomShape};

pub(super) const SHAPE: Step = Step::new("shape", Text::Shapes, Text::ShapesLesson)
    .in_phase("shapes")
    .saying(Text::ShapesRoundAt)
    .doing(Text::ShapesDoing)
    .shown(Cue::Area, 40);
const CROSS: Step = SHAPE.saying(Text::ShapesCrossAt);
const PILLARS: Step = SHAPE.saying(Text::ShapesPillarsAt);

/// Whether a doorway in this tile of a room's wall would open on its floor.
fn admits(shape: RoomShape, area: Area, level: &Level, (wall, side): (Cell, Side)) -> bool {
    shape.tile_at(area, level.square.place(level.square.across(wall, side ^ 2))).is_floor()
}

fn walls_of(area: Area, level: &Level, lanes: Lanes) -> impl Iterator<Item = (Cell, Side)> {
    lanes.border(area).map(move |(lane, side)| (lanes.wall(level, lane, side), side))
}

/// The shape that each room is to have. The shapes take turns, as far as they fit.
pub(super) fn intend(level: &Level, lanes: Lanes, spec: AdventureSpec, mut rng: Rng) -> Vec<RoomShape> {
    let mut caves = Share::new(spec.caves, level.rooms.len() as u32);
    let mut counts =
        [RoomShape::Round, RoomShape::Cross, RoomShape::Pillared].map(|shape| (shape, rng.below(2)));
    let shape_of = |room: &Room| {
        let area @ Area { width, height, .. } = room.area;
        if caves.picks(&mut rng) {
            return RoomShape::Cave;
        }
        let fits = |shape: RoomShape| {
            let is_large_enough = if shape == RoomShape::Round {
                width == height && width >= 5
            } else {
                width.min(height) >= 7
            };
            let has_way_in = |side| {
                walls_of(area, level, lanes).any(|wall| wall.1 == side && admits(shape, area, level, wall))
            };
            is_large_enough && (0..4).all(has_way_in)
        };
        if rng.below(100) >= spec.shaped_rooms {
            return RoomShape::Rectangle;
        }
        // A small room can only be round, so that shape would soon outnumber the others.
        let most = 2 + counts.iter().map(|(_, count)| count).sum::<u32>() * 2 / 5;
        let rarest = counts
            .iter_mut()
            .filter(|(shape, count)| *count < most && fits(*shape))
            .min_by_key(|(_, count)| *count);
        rarest.map_or(RoomShape::Rectangle, |(shape, count)| {
            *count += 1;
            *shape
        })
    };
    level.rooms.iter().map(shape_of).collect()
}

/// In order, the tiles where a doorway would spoil a shape.
pub(super) fn awkward_walls(level: &Level, lanes: Lanes, intended: &[RoomShape]) -> Vec<Cell> {
    let mut awkward = Vec::new();
    for (room, &shape) in level.rooms.iter().zip(intended) {
        // A cave reaches any doorway, but one in a corner would give it a square side.
        let like = if shape == RoomShape::Cave && room.area.width.min(room.area.height) >= 7 {
            RoomShape::Cross
        } else {
            shape
        };
        let walls = walls_of(room.area, level, lanes).filter(|&wall| !admits(like, room.area, level, wall));
        awkward.extend(walls.map(|(tile, _)| tile));
    }
    sort_by_number(&mut awkward, |&tile| tile.into());
    awkward
}

/// The tiles of a room that lie just inside a doorway, the entrance or the exit.
pub(super) fn thresholds(level: &Level, area: Area, exit: Option<Cell>) -> Vec<Cell> {
    let is_open = |tile: Cell| level.is_passable(tile) || exit == Some(tile);
    let inside = |(side, edge): (Side, Area)| {
        level.cells_in(edge).filter(move |&tile| is_open(level.square.across(tile, side)))
    };
    (0..).zip(area.edges()).flat_map(inside).collect()
}

/// A room stays a rectangle if it had to take a doorway that its shape would not reach.
pub(super) async fn cut(
    level: Level,
    intended: &[RoomShape],
    exit: Option<Cell>,
    runner: &mut Runner<'_>,
) -> Level {
    let mut script = Script::default();
    for (index, (room, &shape)) in level.rooms.iter().zip(intended).enumerate() {
        let step = match shape {
            RoomShape::Round => &SHAPE,
            RoomShape::Cross => &CROSS,
            RoomShape::Pillared => &PILLARS,
            RoomShape::Rectangle | RoomShape::Cave => continue,
        };
        let tile = |cell: Cell| shape.tile_at(room.area, level.square.place(cell));
        if thresholds(&level, room.area, exit).into_iter().all(|cell| tile(cell).is_floor()) {
            script.redraw(&level, room.area, tile);
            script.change(Change::Room(index, Room { shape, ..*room }));
            let (from, to) = level.corners(room.area);
            script.show(step.between(from, to));
        }
        runner.pace.spend(2 * room.area.width * room.area.height).await;
    }
    script.play(Text::BusyShaping, level, runner).await
}
