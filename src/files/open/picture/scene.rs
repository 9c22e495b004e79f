//! The maze that one level of ink shows, and the search for its square grid.

use super::grid::{Grid, Misfit};
use super::plane::{Mask, Plane};
use super::regions::Regions;
use super::sheet::Sheet;
use super::straighten::Perspective;
use super::subject::Subject;
use super::{HALF, NARROWEST};

pub(super) struct Scene {
    pub level: u8,
    pub subject: Subject,
    /// Without letters, dots and specks.
    pub strength: Plane<u8>,
}

impl Scene {
    pub fn of(sheet: &Sheet, level: u8) -> Option<Self> {
        let ink = sheet.strength.map(|strength| strength >= level);
        let regions = Regions::of(&ink);
        let subject = Subject::find(&ink, &regions)?;
        // What stands free and is smaller than a passage blocks nothing, unless it is as large as a block of wall.
        let largest = if subject.thickness < subject.passage / 2.0 {
            0.85 * subject.passage
        } else {
            0.4 * subject.thickness
        };
        let is_a_speck =
            |label: usize| regions.all[label].is_set && regions.all[label].bounds.longer_side() < largest;
        let specks: Mask =
            if subject.passage < NARROWEST { ink.map(|_| false) } else { regions.mask(is_a_speck) };
        let strength =
            sheet.strength.zip(&specks, |strength, is_a_speck| if is_a_speck { 0 } else { strength });
        Some(Self { level, subject, strength })
    }

    /// Upright, or else straightened. With `is_exact`, this level alone says what is wall.
    pub fn grid(&self, sheet: &Sheet, is_exact: bool) -> Result<Grid, Misfit> {
        let (bounds, whole) = (self.subject.bounds, sheet.strength.area());
        let exact;
        let strength = if is_exact {
            exact = self.strength.map(|strength| if strength >= self.level { 100 } else { 0 });
            &exact
        } else {
            &self.strength
        };
        let in_blocks = |area| Grid::in_blocks(strength, area, self.level);
        let all_ink = strength.bounds_of(|strength| strength > HALF).unwrap_or(bounds);
        // Across a wide room, a piece of the outer wall may be too far off to have been taken with the rest.
        let has_more_wall = all_ink != bounds && all_ink.overlap(bounds.grown(1)) != bounds.grown(1);
        if has_more_wall && let Some(grid) = in_blocks(all_ink).filter(|grid| grid.blocks.has_outer_wall()) {
            return Ok(grid);
        }
        // Blocks that run off the edge of the picture have no outer wall, if a mark or other blocks lie beyond them.
        let may_run_off =
            whole.shares_an_edge(all_ink) && self.subject.thickness > 0.3 * self.subject.passage;
        let has_more = all_ink != bounds || sheet.spots.iter().any(|spot| !bounds.holds(spot.at));
        if may_run_off
            && has_more
            && let Some(grid) = in_blocks(whole)
        {
            return Ok(grid);
        }
        let read = |perspective: Perspective| {
            let mut grid = Grid::read(strength, perspective, self.level)?;
            // Among blocks, what passed for a speck may be one of them.
            if !grid.blocks.is_line_art
                && !is_exact
                && let Ok(with_specks) = Grid::read(&sheet.strength, perspective, self.level)
            {
                grid = with_specks;
            }
            let is_whole =
                grid.blocks.has_outer_wall() || grid.blocks.on_lattice().is_some() || bounds == whole;
            // Finer cells would be the outlines of passages, or the halves of hexagons.
            let is_too_fine = grid.blocks.is_line_art
                && (grid.passage() < 0.7 * self.subject.passage || grid.blocks.is_mostly_open());
            (is_whole && !is_too_fine).then_some(grid).ok_or(Misfit::NoRuling)
        };
        read(Perspective::upright(bounds)).or_else(|upright| {
            if may_run_off
                && !has_more
                && let Some(grid) = in_blocks(whole)
            {
                return Ok(grid);
            }
            let slanted = Perspective::of_outer_wall(&self.subject.walls, bounds).ok_or(upright)?;
            read(slanted).map_err(|slanted| slanted.max(upright))
        })
    }
}
