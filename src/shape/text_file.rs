//! The shape in a text file, one character a cell.

use super::Stencil;
use crate::error::{Error, Result};
use crate::words::Text;

const TAB_STOP: usize = 8;

/// In a file of only `X` and `.`, X is outside, as in *Mazes for Programmers*. In any other, space and `.` are.
pub(crate) fn from_text(text: &str) -> Result<Stencil> {
    let too_large = || Error::input(Text::ShapeTextTooLarge.with("limit", Stencil::MOST_PIXELS));
    if text.len() as u64 > 8 * Stencil::MOST_PIXELS {
        return Err(too_large());
    }
    let lines = text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty());
    let (height, width) =
        lines.clone().fold((0, 0), |(rows, most), line| (rows + 1, columns(line).count().max(most)));
    if height as u64 * width as u64 > Stencil::MOST_PIXELS {
        return Err(too_large());
    }
    let x_is_outside = lines.clone().flat_map(str::chars).all(|c| matches!(c, 'X' | 'x' | '.'));
    let is_inside = |c: char| if x_is_outside { c == '.' } else { c != '.' && !c.is_whitespace() };
    let mut cells =
        lines.flat_map(|line| columns(line).map(is_inside).chain(std::iter::repeat(false)).take(width));
    let stencil = Stencil::new(width as u32, height, true, |_, _| cells.next().unwrap_or(false));
    if !stencil.is_empty() {
        return Ok(stencil);
    }
    Err(Error::input(match (height, x_is_outside) {
        (0, _) => Text::FileEmpty,
        (_, true) => Text::NoDotCell,
        (_, false) => Text::NoTextCell,
    }))
}

/// A line's characters, with tabs as the spaces that an editor shows.
fn columns(line: &str) -> impl Iterator<Item = char> {
    let mut column = 0;
    line.chars().flat_map(move |character| {
        let width = if character == '\t' { TAB_STOP - column % TAB_STOP } else { 1 };
        column += width;
        std::iter::repeat_n(character, width)
    })
}
