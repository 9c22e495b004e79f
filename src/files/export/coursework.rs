//! The formats of courses and of micromouse: the walls of each cell as bits, and the solution as moves.

use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::base::work::{Pace, Pipe};
use crate::make::world::World;
use crate::model::grid::Cell;
use crate::model::solve::{Moves, Stride};

/// The side of a micromouse maze in `maz`, which has no header to give another.
pub(super) const MAZ_SIDE: u32 = 16;

/// North, east, south and west are 1, 2, 4 and 8. The outer wall is closed.
fn walls(world: &World, cell: Cell) -> u8 {
    let open = world.maze().open_sides(cell);
    (0..4).filter(|&side| !open.has(side)).map(|side| 1 << side).sum()
}

fn check_flat(world: &World) -> Result<()> {
    if world.maze().tunnels().next().is_some() { Err(Error::input(Text::BitsHoldNoTunnels)) } else { Ok(()) }
}

pub(super) async fn write_bits(world: &World, out: &Pipe, pace: &Pace) -> Result<()> {
    check_flat(world)?;
    let lattice = world.maze().lattice();
    for row in 0..lattice.extent().1 {
        for cell in lattice.row(row) {
            out.push([b"0123456789ABCDEF"[usize::from(walls(world, cell))]]);
            pace.spend(1).await;
        }
        out.push("\n");
    }
    Ok(())
}

/// A byte for each cell, row by row.
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(super) fn wall_bits(world: &World) -> Result<Vec<u8>> {
    check_flat(world)?;
    let lattice = world.maze().lattice();
    Ok((0..lattice.extent().1).flat_map(|row| lattice.row(row)).map(|cell| walls(world, cell)).collect())
}

/// Column by column from the bottom left, as `x`, `y` and the walls.
fn as_a_mouse_counts(world: &World) -> impl Iterator<Item = (u32, u32, u8)> {
    let (lattice, (width, height)) = (world.maze().lattice(), world.maze().lattice().extent());
    (0..width).flat_map(move |x| {
        (0..height).map(move |y| (x, y, walls(world, lattice.row(height - 1 - y).start + x)))
    })
}

pub(super) fn write_maz(world: &World, out: &Pipe) -> Result<()> {
    check_flat(world)?;
    out.push(Vec::from_iter(as_a_mouse_counts(world).map(|(.., walls)| walls)));
    Ok(())
}

pub(super) async fn write_num(world: &World, out: &Pipe, pace: &Pace) -> Result<()> {
    check_flat(world)?;
    for (x, y, walls) in as_a_mouse_counts(world) {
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
