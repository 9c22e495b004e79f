//! The formats of courses and of micromouse: the walls of each cell as bits, and the solution as moves.

use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::base::work::{Pace, Pipe};
use crate::make::world::World;
use crate::model::grid::Topology;
use crate::model::solve::{Moves, Stride};

/// The side of a micromouse maze in `maz`, which has no header to give another.
pub(super) const MAZ_SIDE: u32 = 16;

pub(super) async fn write_bits(world: &World, out: &Pipe, pace: &Pace) -> Result<()> {
    let square = world.document.flat_square()?;
    for row in 0..square.extent().1 {
        for cell in square.row(row) {
            out.push([b"0123456789ABCDEF"[usize::from(world.document.wall_bits_of(square, cell))]]);
            pace.spend(1).await;
        }
        out.push("\n");
    }
    Ok(())
}

/// Column by column from the bottom left, as `x`, `y` and the walls.
fn as_a_mouse_counts(world: &World) -> Result<impl Iterator<Item = (u32, u32, u8)>> {
    let square = world.document.flat_square()?;
    let (width, height) = square.extent();
    let walls = move |x, y| world.document.wall_bits_of(square, square.row(height - 1 - y).start + x);
    Ok((0..width).flat_map(move |x| (0..height).map(move |y| (x, y, walls(x, y)))))
}

pub(super) fn write_maz(world: &World, out: &Pipe) -> Result<()> {
    out.push(Vec::from_iter(as_a_mouse_counts(world)?.map(|(.., walls)| walls)));
    Ok(())
}

pub(super) async fn write_num(world: &World, out: &Pipe, pace: &Pace) -> Result<()> {
    for (x, y, walls) in as_a_mouse_counts(world)? {
        let [north, east, south, west] = [0, 1, 2, 3].map(|side| walls >> side & 1);
        writeln!(out, "{x} {y} {north} {east} {south} {west}");
        pace.spend(8).await;
    }
    Ok(())
}

/// As many letters as the check counts steps.
pub(super) async fn write_moves(world: &World, out: &Pipe, pace: &Pace) -> Result<()> {
    let ends = world.markings.ends.ok_or(Error::input(Text::MovesNeedEnds))?;
    if world.markings.legs.is_empty() {
        return Err(Error::input(Text::NoWayThrough));
    }
    let (maze, is_in_blocks) = (world.maze(), world.stride() == Stride::Block);
    let write = |side: Option<u8>| side.into_iter().for_each(|side| write!(out, "{}", Moves::letter(side)));
    if is_in_blocks {
        write(ends.start.opening.map(|side| side ^ 2));
    }
    for (cell, next) in world.solution().zip(world.solution().skip(1)) {
        let side = maze.open_sides(cell).iter().find(|&side| maze.beyond(cell, side) == next);
        (0..=u8::from(is_in_blocks)).for_each(|_| write(side));
        pace.spend(4).await;
    }
    if is_in_blocks {
        write(ends.finish.opening);
    }
    out.push("\n");
    Ok(())
}
