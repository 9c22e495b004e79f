//! The walls that one choice of ink gives, read off its ruling and then checked against the picture.

use super::ink::Ink;
use super::ruling::Ruling;
use crate::error::Result;
use crate::open::blocks::{Blocks, Place};
use crate::words::Text;

/// The share of the ink that may lie off the walls, as letters and a traced way do.
const MOST_STRAY: f64 = 0.3;
/// Among blocks, with any ink that is missing from them.
const MOST_STRAY_AMONG_BLOCKS: f64 = 0.08;

pub(super) struct Reading {
    pub blocks: Blocks,
    /// Whether its walls keep to a lattice, and its outer wall has few gaps. Almost anything passes for less.
    pub is_plain: bool,
    pub is_confirmed: bool,
    /// A wall that is half drawn.
    pub doubt: Option<Place>,
}

impl Reading {
    /// `None` if it is no maze.
    pub fn of(ink: &Ink) -> Result<Option<Self>> {
        let by_ruling = Ruling::both(ink).map_or(Ok(None), |rulings| Self::along(ink, rulings))?;
        match Ruling::by_outer_wall(ink) {
            Some(rulings) if by_ruling.is_none() => Self::along(ink, rulings),
            _ => Ok(by_ruling),
        }
    }

    fn along(ink: &Ink, [across, down]: [Ruling; 2]) -> Result<Option<Self>> {
        let (size, is_line_art) = ((across.blocks(), down.blocks()), across.is_thin() || down.is_thin());
        let is_lattice = !across.is_tiled() && !down.is_tiled();
        if size.0.min(size.1) < 3 || is_line_art && !is_lattice {
            return Ok(None);
        }
        let (mut doubts, mut inked_cells) = (Vec::new(), 0);
        let (columns, rows) = (across.centres(), down.centres());
        let is_inked = |x: u32, y: u32| ink.has(columns[x as usize], rows[y as usize]);
        let mut blocks =
            Blocks::new(size, if is_line_art { Text::InLines } else { Text::InBlocks }, |x, y| {
                let found = match (x % 2, y % 2) {
                    // Ink in a cell is a mark, unless the cell is a solid block.
                    (1, 1) if is_lattice => {
                        let is_solid = !is_line_art
                            && [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
                                .into_iter()
                                .all(|(x, y)| is_inked(x, y));
                        inked_cells += u32::from(is_inked(x, y) && !is_solid);
                        Some(is_solid)
                    }
                    _ if !is_line_art => Some(is_inked(x, y)),
                    (0, 0) => Some(across.breadth(x).any(|x| down.breadth(y).any(|y| ink.has(x, y)))),
                    (0, _) => verdict(down.along(y).map(|y| across.breadth(x).any(|x| ink.has(x, y)))),
                    _ => verdict(across.along(x).map(|x| down.breadth(y).any(|y| ink.has(x, y)))),
                };
                doubts.extend(found.is_none().then_some((x, y)));
                found.unwrap_or(true)
            })?;
        blocks.is_line_art = is_line_art;
        // In blocks or in small cells, a traced way could not be told from the walls.
        let is_marked_lightly = inked_cells
            <= 2 + if is_line_art && across.along(1)[0] + 8 <= across.along(1)[4] {
                size.0 * size.1 / 8
            } else {
                0
            };
        if !is_marked_lightly
            || doubts.len() > 3 + (size.0 * size.1) as usize / 100
            || !blocks.has_ways()
            || stray_share(ink, &blocks, [across, down])
                > if is_line_art { MOST_STRAY } else { MOST_STRAY_AMONG_BLOCKS }
        {
            return Ok(None);
        }
        let is_shaped = is_lattice && !blocks.has_outer_wall() && blocks.is_shaped();
        // A ruling that is twice too fine has many corners that no wall reaches.
        if is_line_art && !is_shaped && blocks.raise_posts() > 1 + size.0 * size.1 / 20 {
            return Ok(None);
        }
        let gaps = blocks.border().into_iter().filter(|&place| !blocks.is_wall(place)).count();
        let is_plain = is_shaped || is_lattice && gaps <= 4;
        Ok((is_shaped || blocks.has_outer_wall()).then(|| Self {
            blocks,
            is_plain,
            is_confirmed: false,
            doubt: doubts.first().copied(),
        }))
    }
}

/// From five places along a wall. A pen that has traced the way crosses only the middle of a gap.
fn verdict(inked: [bool; 5]) -> Option<bool> {
    match inked {
        [false, .., false] => Some(false),
        _ => (inked.iter().filter(|&&is_inked| is_inked).count() >= 4).then_some(true),
    }
}

fn stray_share(ink: &Ink, blocks: &Blocks, [across, down]: [Ruling; 2]) -> f64 {
    // An odd stride does not keep step with the walls.
    let stride = (ink.width * ink.height / 100_000) | 1;
    let (mut stray, mut all) = (0, 1);
    for (x, y) in
        (0..ink.width * ink.height).step_by(stride).map(|pixel| (pixel % ink.width, pixel / ink.width))
    {
        let mut near = across.blocks_near(x).flat_map(|x| down.blocks_near(y).map(move |y| (x, y)));
        let is_checked = ink.has(x, y) || !blocks.is_line_art;
        stray += u32::from(is_checked && near.all(|place| blocks.is_wall(place) != ink.has(x, y)));
        all += u32::from(ink.has(x, y));
    }
    f64::from(stray) / f64::from(all)
}
