//! Reads the blocks of a maze off a straight picture, by a ruling. Every block must agree with the pixels under it.

use super::grid::{Fit, Misfit};
use super::plane::{Plane, quantile};
use super::ruling::Ruling;
use crate::base::words::Text;
use crate::files::open::blocks::{Blocks, Position};
use crate::model::grid::{NORTH, Side, WEST};
use crate::model::maze::beside;
use std::ops::Range;

/// Walls that are thinner than this share of a passage are lines, and thicker ones are blocks.
pub(super) const THIN: f64 = 0.62;
/// The share of a wall at each end that is not looked at, since other walls meet it there.
const MARGIN: f64 = 0.14;
/// A block that is this many times as long as it is wide is no square.
pub(super) const OBLONG: f64 = 1.6;
/// Shares of a wall's ink. Between the two, a block is neither wall nor open.
const BLANK: f64 = 0.36;
const INKED: f64 = 0.52;
/// The least ink that can be told from clean paper, in percent, in passages at least this wide.
const FAINT: f64 = 12.0;
const CLEAR_OF_BLUR: f64 = 10.0;
/// With this much, there could be a wall under a mark.
const COVERED: f64 = 0.7;

pub(super) struct Reader<'a> {
    pub ink: &'a Plane<u8>,
    pub rulings: [Ruling; 2],
}

impl Reader<'_> {
    fn size(&self) -> Fit<Position> {
        let size = (self.rulings[0].count(), self.rulings[1].count());
        (size.0.min(size.1) >= 4).then_some(size).ok_or(Misfit::NoRuling)
    }

    /// Clear of the blur at its ends.
    fn heart(&self, axis: usize, band: u32, share: f64) -> Range<usize> {
        let breadth = self.rulings[axis].breadth(band);
        self.rulings[axis].pixels(band, 0.6 + share * breadth)
    }

    /// The share of the pixels in the heart of a block that have at least this much ink.
    fn cover(&self, (x, y): Position, share: f64, level: f64) -> f64 {
        let (columns, rows) = (self.heart(0, x, share), self.heart(1, y, share));
        let inked = |y: usize| columns.clone().filter(|&x| f64::from(self.ink[(x, y)]) >= level).count();
        rows.clone().map(inked).sum::<usize>() as f64 / (columns.len() * rows.len()) as f64
    }

    /// Whether a place is inked so well that a wall could lie under the ink.
    pub fn could_hide_a_wall(&self, (x, y): Position, is_line_art: bool) -> bool {
        if is_line_art {
            return (x + y) % 2 == 1 && self.along((x, y), 0.0).iter().all(|&ink| ink > 100.0 * COVERED);
        }
        // No mark lies on the corner between four cells.
        self.cover((x, y), 0.0, 100.0 * if x % 2 + y % 2 == 0 { BLANK } else { COVERED }) > 0.9
    }

    pub fn tiles(self) -> Fit<(Blocks, [Ruling; 2])> {
        let (mut unexplained, mut lettered) = (0, 0);
        let blocks = Blocks::new(self.size()?, Text::InBlocks, |x, y| {
            let (faint, strong) = (self.cover((x, y), 0.12, 42.0), self.cover((x, y), 0.12, 58.0));
            if faint > 0.05 && strong < 0.9 {
                // A letter or a dot leaves the corners of its tile bare.
                let [columns, rows] = [self.heart(0, x, 0.05), self.heart(1, y, 0.05)]
                    .map(|range| [range.start, range.end - 1]);
                let is_a_mark = rows[1] > rows[0] + 6
                    && faint < 0.6
                    && rows.iter().all(|&y| columns.iter().all(|&x| self.ink[(x, y)] < 42));
                *if is_a_mark { &mut lettered } else { &mut unexplained } += 1;
            }
            strong >= 0.9
        });
        let blocks = blocks.ok().filter(|blocks| unexplained == 0 && lettered <= 2 && !blocks.is_solid());
        Ok((blocks.ok_or(Misfit::NoRuling)?, self.rulings))
    }

    /// The ink at each pixel along the place for a wall. A thin line may lie across two pixels, which then add up.
    fn along(&self, (x, y): Position, margin: f64) -> Vec<f64> {
        let (axis, wall, cell) = if x % 2 == 0 { (0, x, y) } else { (1, y, x) };
        let (thickness, passage) = (self.rulings[axis].breadth(2), self.rulings[axis].breadth(1));
        let across = self.rulings[axis].pixels(wall, if passage > 3.0 { -0.4 - 0.1 * passage } else { 0.0 });
        let strongest = |place: usize| {
            let ink = |at: usize| f64::from(self.ink[if axis == 0 { (at, place) } else { (place, at) }]);
            let with_next =
                |at: usize| ink(at) + if thickness < 2.6 && at + 1 < across.end { ink(at + 1) } else { 0.0 };
            across.clone().map(with_next).fold(0.0, f64::max).min(130.0)
        };
        self.heart(1 - axis, cell, margin).map(strongest).collect()
    }

    /// The ink that all but this share of the place for a wall has.
    fn least_along(&self, at: Position, share: f64) -> f64 {
        quantile(self.along(at, MARGIN), share).unwrap_or(0.0)
    }

    /// A corner that no wall reaches, with walls that fade out near it, as they do under glare.
    fn faded_corner(&self, (width, height): Position, full: f64) -> Option<Position> {
        let arms = |(x, y): Position| {
            [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|at| self.least_along(at, 0.5))
        };
        let is_inner = |&(x, y): &Position| (2..width - 1).contains(&x) && (2..height - 1).contains(&y);
        let is_fading =
            |post: Position| arms(post).iter().any(|&ink| ink > 1.5 * FAINT && ink < INKED * full);
        let posts = (2..height - 1).step_by(2).flat_map(|y| (2..width - 1).step_by(2).map(move |x| (x, y)));
        posts.filter(|&post| arms(post).iter().all(|&ink| ink < FAINT)).find(|&(x, y)| {
            (0..9).map(|near| (x + near % 3 * 2 - 2, y + near / 3 * 2 - 2)).filter(is_inner).any(is_fading)
        })
    }

    /// A faint line is a wall too, unless such lines rule the whole sheet or run through its cells. A few of them need
    /// more ink to be told from the ripples of a JPEG.
    fn faintest_wall(&self, (width, height): Position, stride: usize, full: f64) -> Option<f64> {
        let places = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let doors = places().filter(|(x, y)| (x + y) % 2 == 1).step_by(stride);
        let unwalled = Vec::from_iter(doors.filter(|&at| self.least_along(at, 0.5) < COVERED * full));
        let bare = unwalled.iter().filter(|&&at| self.least_along(at, 0.6) < FAINT).count();
        let cells = Vec::from_iter(places().filter(|(x, y)| x % 2 + y % 2 == 2).step_by(stride));
        let soiled = cells.iter().filter(|&&at| self.cover(at, 0.2, FAINT) > 0.02).count();
        let faint = unwalled.iter().filter(|&&at| self.least_along(at, 0.15) > FAINT).count();
        let least = if 4 * faint > unwalled.len() { FAINT } else { 2.5 * FAINT };
        (4 * bare > unwalled.len() && 8 * soiled < cells.len()).then_some(least)
    }

    pub fn walls(self) -> Fit<(Blocks, [Ruling; 2])> {
        let size = self.size()?;
        let places = || (0..size.1).flat_map(|y| (0..size.0).map(move |x| (x, y)));
        let stride = (size.0 as usize * size.1 as usize / 4000) | 1;
        let middles =
            places().filter(|(x, y)| (x + y) % 2 == 1).step_by(stride).map(|at| self.least_along(at, 0.5));
        let full = quantile(middles.filter(|&ink| ink > 45.0), 0.5).ok_or(Misfit::NoRuling)?.min(110.0);
        let passage = self.rulings[0].breadth(1).min(self.rulings[1].breadth(1));
        let is_line_art = self.rulings[0].breadth(2) < THIN * passage;

        // Blocks are square, so a ruling that makes them oblong has cut them in two.
        if !is_line_art && self.rulings[0].breadth(1).max(self.rulings[1].breadth(1)) > OBLONG * passage {
            return Err(Misfit::NoRuling);
        }
        let faintest_wall =
            if passage >= CLEAR_OF_BLUR { self.faintest_wall(size, stride, full) } else { None };

        let (mut doubts, mut inked_cells) = (Vec::new(), 0);
        let is_wall = |x: u32, y: u32| match (x % 2, y % 2) {
            (1, 1) => {
                let cover = self.cover((x, y), 0.2, 0.5 * full.min(100.0));
                inked_cells += u32::from(cover > 0.04 && (cover < 0.9 || is_line_art));
                cover >= 0.9 && !is_line_art
            }
            (0, 0) if is_line_art => {
                let [columns, rows] = [self.rulings[0].pixels(x, -1.0), self.rulings[1].pixels(y, -1.0)];
                rows.into_iter().any(|y| columns.clone().any(|x| f64::from(self.ink[(x, y)]) > BLANK * full))
            }
            (0, 0) => self.cover((x, y), 0.2, 50.0) > 0.5,
            _ if faintest_wall.is_some_and(|least| self.least_along((x, y), 0.15) > least) => true,
            _ => verdict(&self.along((x, y), MARGIN), full).unwrap_or_else(|| {
                doubts.push((x, y));
                true
            }),
        };
        let form = if is_line_art { Text::InLines } else { Text::InBlocks };
        let mut blocks = Blocks::new(size, form, is_wall).or(Err(Misfit::NoRuling))?;
        blocks.is_line_art = is_line_art;
        let cells = size.0 * size.1 / 4;
        if is_no_maze(&blocks) || inked_cells > 2.max(cells / 3) || doubts.len() as u32 > cells / 2 {
            return Err(Misfit::NoRuling);
        }
        if faintest_wall.is_some()
            && inked_cells == 0
            && doubts.len() as u32 <= cells / 10
            && let Some(post) = self.faded_corner(size, full)
        {
            return Err(Misfit::Faded(post));
        }
        if let Some(&place) = doubts.first() {
            return Err(Misfit::InDoubt(place));
        }
        // A start and a finish may each have a mark in them that could not be lifted off.
        if inked_cells > 2 {
            return Err(Misfit::NoRuling);
        }
        if is_line_art && blocks.has_outer_wall() {
            // Where lines meet there is a corner, even if no wall reaches it.
            blocks = Blocks::in_lines(size, form, |x, y| x % 2 + y % 2 == 0 || blocks.is_wall((x, y)))
                .or(Err(Misfit::NoRuling))?;
        }
        let is_whole = blocks.has_outer_wall() || blocks.on_lattice().is_some();
        is_whole.then_some((blocks, self.rulings)).ok_or(Misfit::NoRuling)
    }
}

/// A wall is inked all along. A doorway is bare, but for a line that someone drew through its middle.
fn verdict(along: &[f64], full: f64) -> Option<bool> {
    let count = |is_it: &dyn Fn(f64) -> bool| along.iter().filter(|&&ink| is_it(ink / full)).count();
    let (bare, inked) = (count(&|share| share < BLANK), count(&|share| share > INKED));
    let has_bare_ends = along.len() > 3 && along[0].max(along[along.len() - 1]) < BLANK * full;
    // A few pixels are too noisy to be judged one by one.
    let mean = (along.len() <= 5).then(|| along.iter().sum::<f64>() / along.len() as f64 / full);
    if bare == 0 && 4 * inked >= 3 * along.len() || !has_bare_ends && mean > Some(COVERED) {
        return Some(true);
    }
    let is_bare = inked == 0 && 4 * bare >= 3 * along.len() || mean.is_some_and(|mean| mean < BLANK);
    (is_bare || has_bare_ends && 2 * bare >= along.len()).then_some(false)
}

/// The lines of squared paper would seal cell after cell, and a ruling that is twice too fine has no wall on every other
/// line.
fn is_no_maze(blocks: &Blocks) -> bool {
    let (width, height) = (blocks.width / 2, blocks.height / 2);
    let cells = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let has_wall = |cell: Position, side: Side| blocks.is_wall(beside(cell, side));
    let sealed = cells().filter(|&cell| (0..4).all(|side| has_wall(cell, side))).count() as u32;
    blocks.is_line_art && sealed > 2.max(width * height / 8)
        || width > 3 && !cells().any(|cell| cell.0 % 2 == 1 && has_wall(cell, WEST))
        || height > 3 && !cells().any(|cell| cell.1 % 2 == 1 && has_wall(cell, NORTH))
}
