//! Mazes in text. First the rows are told from all that stands round them, and then every symbol is given a meaning.

mod block_art;
mod header;
mod line_art;
mod marks;
mod program;
mod rows;
mod wall;

use super::blocks::Blocks;
use super::{Hints, wall_bits};
use crate::base::error::{Error, Result};
use crate::base::text;
use crate::base::words::Text;
use rows::Drawing;

pub(super) fn read(file: &str, hints: &Hints) -> Result<Blocks> {
    let lines = Vec::from_iter(file.lines());
    // A block takes at most this many bytes, with what parts it from the next.
    Blocks::check_size(lines.iter().map(|line| line.len() / 32).max().unwrap_or(0), lines.len())?;
    let drawn = text::drawing_lines(file);
    if drawn.is_empty() {
        return Err(Error::input(Text::FileEmpty));
    }
    let unswapped = |blocks: Blocks| blocks.unswapped(hints.swap);
    if hints.wall.is_none()
        && let Some(blocks) = wall_bits::from_text(text::between_captions(&drawn).1, &drawn)?
    {
        return Ok(unswapped(blocks));
    }
    let drawing = Drawing::find(&lines)?;
    if hints.wall.is_none() && line_art::is_line_art(&drawing.rows) {
        line_art::read(drawing).map(unswapped)
    } else {
        block_art::read(drawing, hints)
    }
}
