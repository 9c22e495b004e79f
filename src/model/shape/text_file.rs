//! The shape in a text file, one character a cell.

use super::Stencil;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::base::{table, text};

const TAB_STOP: usize = 8;
/// Of two symbols, these stand for nothing.
const BLANKS: &str = "0⬜░□◻◽⚪○🤍-_·o";

/// In a file of only `X` and `.`, X is outside, as in *Mazes for Programmers*. In any other, space and `.` are, or in
/// a full rectangle of two symbols, the blanker one.
pub(crate) fn from_text(text: &str) -> Result<Stencil> {
    if text.len() as u64 > 8 * Stencil::MOST_PIXELS {
        return Err(too_large());
    }
    text::check_plain(text)?;
    if is_svg(text) {
        return Err(Error::input(Text::DrawingAsShape));
    }
    let lines = text::drawing_lines(text);
    let (mut rows, is_table) = match table::read(&lines) {
        Some(rows) => (Vec::from_iter(rows.into_iter().map(|row| row.symbols)), true),
        // A tab takes up to eight columns, so a small file could fill the memory before it is measured.
        None if text.matches('\t').count() as u64 > Stencil::MOST_PIXELS / 2 => return Err(too_large()),
        None => (lines.iter().map(|line| columns(line.trim_end())).collect(), false),
    };
    let mut closed_up = rows.clone();
    text::close_up(&mut closed_up);
    let blank = blank_of_two(&closed_up);
    if blank.is_some() {
        rows = closed_up;
    }
    of_symbols(&rows, blank, is_table && !text.contains('.'))
}

/// The same for a program's rows, where nothing is guessed: the blank one is `0`.
pub(crate) fn from_rows(text: &str) -> Result<Stencil> {
    if text.len() as u64 > 8 * Stencil::MOST_PIXELS {
        return Err(too_large());
    }
    of_symbols(&Vec::from_iter(text.lines().map(|line| line.chars().collect())), Some('0'), false)
}

fn too_large() -> Error {
    Error::input(Text::ShapeTextTooLarge.with("limit", Stencil::MOST_PIXELS))
}

fn of_symbols(rows: &[Vec<char>], blank: Option<char>, is_x_a_cell: bool) -> Result<Stencil> {
    let (width, height) = (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
    if height as u64 * width as u64 > Stencil::MOST_PIXELS {
        return Err(too_large());
    }
    let x_is_outside = rows.iter().flatten().all(|c| matches!(c, 'X' | 'x' | '.')) && !is_x_a_cell;
    let is_inside =
        |&c: &char| if x_is_outside { c == '.' } else { c != '.' && !c.is_whitespace() && Some(c) != blank };
    let stencil = Stencil::new(width as u32, height as u32, true, |x, y| {
        rows[y as usize].get(x as usize).is_some_and(is_inside)
    });
    if !stencil.is_empty() {
        return Ok(stencil);
    }
    Err(Error::input(match (height, x_is_outside) {
        (0, _) => Text::FileEmpty,
        (_, true) => Text::NoDotCell,
        (_, false) => Text::NoTextCell,
    }))
}

pub(crate) fn is_svg(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<svg")
}

/// `None` unless the rows are a full rectangle of two symbols. One that is not known to be blank is told by the corners.
fn blank_of_two(rows: &[Vec<char>]) -> Option<char> {
    let (first, last) = (rows.first()?, rows.last()?);
    let one = *first.first()?;
    let other = *rows.iter().flatten().find(|&&symbol| symbol != one)?;
    let is_full =
        |row: &Vec<char>| row.len() == first.len() && row.iter().all(|symbol| [one, other].contains(symbol));
    if !rows.iter().all(is_full) || [one, other].iter().any(|&symbol| symbol == '.' || symbol.is_whitespace())
    {
        return None;
    }
    let corners = [one, first[first.len() - 1], last[0], last[last.len() - 1]];
    let by_corners = if corners.iter().filter(|&&symbol| symbol == one).count() >= 2 { one } else { other };
    Some(BLANKS.chars().find(|blank| [one, other].contains(blank)).unwrap_or(by_corners))
}

/// A line's characters, with tabs as the spaces that an editor shows.
fn columns(line: &str) -> Vec<char> {
    let mut columns = Vec::new();
    for symbol in text::symbols(line) {
        let width = if symbol == '\t' { TAB_STOP - columns.len() % TAB_STOP } else { 1 };
        columns.extend(std::iter::repeat_n(symbol, width));
    }
    columns
}
