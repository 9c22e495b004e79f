//! Mazes in line art: `+--+`, micromouse files, box drawing, and underscores with bars.

use super::marks::{self, Symbols};
use super::rows::{Drawing, Rows};
use crate::base::error::{Error, Result};
use crate::base::words::{Text, Value};
use crate::files::open::blocks::{Blocks, Mark, Position};

/// The box-drawing characters that have a stroke toward each side.
const RIGHT: &str = "─━═╌┄┌┏╔╒╓╭└┗╚╘╙╰├┣╠╞╟┬┳╦╤╥┴┻╩╧╨┼╋╬╪╫╶╺";
const LEFT: &str = "─━═╌┄┐┓╗╕╖╮┘┛╝╛╜╯┤┫╣╡╢┬┳╦╤╥┴┻╩╧╨┼╋╬╪╫╴╸";
const DOWN: &str = "│┃║╎┆┌┏╔╒╓╭┐┓╗╕╖╮├┣╠╞╟┤┫╣╡╢┬┳╦╤╥┼╋╬╪╫╷╻";
const UP: &str = "│┃║╎┆└┗╚╘╙╰┘┛╝╛╜╯├┣╠╞╟┤┫╣╡╢┴┻╩╧╨┼╋╬╪╫╵╹";
/// What may lie in a doorway, where someone has traced the way.
const TRACES: &str = " .*·•ox<>^v←↑→↓";

fn is_boxed(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol)
}

fn runs_across(symbol: char) -> bool {
    matches!(symbol, '-' | '–' | '—' | '=' | '_')
        || is_boxed(symbol) && (RIGHT.contains(symbol) || LEFT.contains(symbol))
}

pub(super) fn runs_down(symbol: char) -> bool {
    symbol == '|' || is_boxed(symbol) && DOWN.contains(symbol)
}

fn is_stroke(symbol: char) -> bool {
    runs_across(symbol) || runs_down(symbol) || is_boxed(symbol) || symbol == '+'
}

pub(super) fn is_line_art(rows: &Rows) -> bool {
    let has = |test: fn(char) -> bool| rows.iter().take(8).flatten().any(|&symbol| test(symbol));
    has(runs_down) && has(runs_across) && !has(|symbol| matches!(symbol, '#' | '█'))
}

fn greatest_divisor(numbers: impl Iterator<Item = usize>) -> usize {
    fn of_two(a: usize, b: usize) -> usize {
        if b == 0 { a } else { of_two(b, a % b) }
    }
    numbers.fold(0, of_two)
}

/// The characters of the drawing, and how far apart its walls are.
struct Art<'a> {
    rows: &'a [Vec<char>],
    left: usize,
    across: usize,
    down: usize,
    /// Whether the wall under a cell is in the cell's own character.
    is_underscored: bool,
}

impl Art<'_> {
    fn at(&self, x: usize, y: usize) -> char {
        self.rows.get(y).and_then(|row| row.get(self.left + x)).copied().unwrap_or(' ')
    }

    fn has_wall(&self, (column, row): Position) -> bool {
        let (x, y) = (column as usize / 2 * self.across, row as usize / 2 * self.down);
        match (column % 2, row % 2) {
            (0, 0) => true,
            (1, 0) if self.across == 1 => RIGHT.contains(self.at(x, y)) && LEFT.contains(self.at(x + 1, y)),
            (1, 0) => runs_across(self.at(x + self.across / 2, y)),
            (0, _) if self.down == 1 && !self.is_underscored => {
                DOWN.contains(self.at(x, y)) && UP.contains(self.at(x, y + 1))
            }
            (0, _) => runs_down(self.at(x, y + 1)),
            _ => false,
        }
    }

    /// The block that a character lies in.
    fn block(&self, x: usize, y: usize) -> Position {
        let along = |offset: usize, pitch: usize| {
            (2 * (offset / pitch) + usize::from(!offset.is_multiple_of(pitch))) as u32
        };
        let is_over_the_wall = self.is_underscored && y > 0 && !runs_across(self.at(x, y));
        (along(x, self.across), along(y, self.down) - u32::from(is_over_the_wall))
    }

    /// With a block for each character. `None` if walls and floor share characters, or a symbol could be either.
    fn literally(&self, width: usize, marks: &Symbols) -> Option<Blocks> {
        let is_wall = |x: usize, y: usize| {
            is_stroke(self.at(x, y)) || self.at(x, y) == 'o' && y.is_multiple_of(self.down)
        };
        let is_known =
            |x: usize, y: usize| is_wall(x, y) || TRACES.contains(self.at(x, y)) || marks.has(self.at(x, y));
        // A line that is out of step with the others at its end has lost or gained a character.
        let is_whole =
            |y: usize| self.rows[y].len() == self.left + width && (0..width).all(|x| is_known(x, y));
        if self.down < 2 || !(0..self.rows.len()).all(is_whole) {
            return None;
        }
        Blocks::new((width as u32, self.rows.len() as u32), Text::InLines, |x, y| {
            is_wall(x as usize, y as usize)
        })
        .ok()
    }

    /// The first character that the blocks, drawn again, would not have.
    fn unexplained(&self, blocks: &Blocks, marks: &Symbols) -> Option<(usize, usize)> {
        let width = blocks.width as usize / 2 * self.across;
        let differs = |&(x, y): &(usize, usize)| {
            let (symbol, (column, row)) = (self.at(x, y), self.block(x, y));
            let is_blank = TRACES.contains(symbol) || marks.has(symbol);
            match (column % 2, row % 2, blocks.is_wall((column, row))) {
                (0, 0, _) => false,
                (1, 1, _) => is_stroke(symbol) || self.is_underscored && blocks.is_wall((column, row + 1)),
                (_, _, false) => !is_blank,
                (1, 0, true) => !runs_across(symbol) && symbol != '+',
                (_, _, true) => !runs_down(symbol),
            }
        };
        (0..self.rows.len()).flat_map(|y| (0..=width).map(move |x| (x, y))).find(differs)
    }
}

pub(super) fn read(mut drawing: Drawing) -> Result<Blocks> {
    // A mark or an arrow may stand above or below a gap.
    let is_drawn =
        |row: &Vec<char>| row.iter().filter(|&&symbol| is_stroke(symbol) || symbol == 'o').count() >= 2;
    let first = drawing.rows.iter().position(is_drawn).unwrap_or(0);
    drawing.rows.truncate(1 + drawing.rows.iter().rposition(is_drawn).unwrap_or(first));
    let (rows, lines) = (&drawing.rows[first..], &drawing.lines[first..]);
    let columns = || rows.iter().flat_map(|row| (0..row.len()).filter(|&x| runs_down(row[x])));
    let (left, right) = columns().min().zip(columns().max()).ok_or(Error::input(Text::NoMazeFound))?;
    let mut art = Art { rows, left, across: 1, down: 1, is_underscored: rows[0].contains(&'_') };

    // The posts tell the spacing where there are any, since a bar between them is no wall.
    let is_post = |symbol: char| matches!(symbol, '+' | 'o');
    let is_level = |&y: &usize| {
        art.is_underscored || is_post(art.at(0, y)) || rows[y].iter().any(|&symbol| runs_across(symbol))
    };
    let by_posts = greatest_divisor(
        (0..=right - left).filter(|&x| is_post(art.at(x, 0))).chain(columns().map(|x| x - left)),
    );
    let top_posts = Vec::from_iter((0..=right - left).filter(|&x| is_post(art.at(x, 0))));
    let has_a_post_for_each = top_posts.len() > 3
        && top_posts.windows(2).all(|pair| pair[1] - pair[0] == top_posts[1] - top_posts[0]);
    (art.across, art.down) = (
        if has_a_post_for_each { top_posts[1] - top_posts[0] } else { by_posts },
        greatest_divisor((0..rows.len()).filter(is_level)),
    );
    if art.across == 0 || art.down == 0 {
        return Err(Error::input(Text::NoMazeFound));
    }
    let is_cramped = art.across < 2 || art.down < 2 && !art.is_underscored;
    let is_whole = (rows.len() - 1).is_multiple_of(art.down) && (right - left).is_multiple_of(art.across);
    if !is_whole || is_cramped && !rows[0].iter().any(|&symbol| is_boxed(symbol)) {
        return Err(Error::input(Text::LinesUneven));
    }
    let size = (2 * ((right - left) / art.across) + 1, 2 * ((rows.len() - 1) / art.down) + 1);
    Blocks::check_size(size.0, size.1)?;
    let mut blocks =
        Blocks::in_lines((size.0 as u32, size.1 as u32), Text::InLines, |x, y| art.has_wall((x, y)))?;
    if !blocks.has_outer_wall() {
        return Err(Error::input(Text::NoOuterWall));
    }

    let mut counts = marks::count(rows);
    counts.retain(|&symbol, _| !is_stroke(symbol) && !symbol.is_ascii_digit() && symbol != '.');
    let marks = Symbols::among(rows, &counts, |symbol| TRACES.contains(symbol))?;
    let stray = art.unexplained(&blocks, &marks);
    if let Some((x, y)) = stray {
        let place = |text: Text| {
            text.with("line", lines[y])
                .with("column", left + x + 1)
                .with("symbol", Value::symbol(art.at(x, y)))
        };
        blocks =
            art.literally(right - left + 1, &marks).ok_or_else(|| Error::input(place(Text::StrayStroke)))?;
        blocks.remarks.push(place(Text::ReadLiterally));
    }
    let placed = |mark: Mark| {
        let (x, y) = ((mark.at.0 as usize).saturating_sub(left), mark.at.1 as usize);
        let (column, row) = if stray.is_some() { (x as u32, y as u32) } else { art.block(x, y) };
        Mark { at: (column.min(blocks.width - 1), row), ..mark }
    };
    let (start, goals) = marks.find(rows);
    (blocks.start, blocks.goals) = (start.map(placed), goals.into_iter().map(placed).collect());
    blocks.remarks.extend(drawing.remark());
    if blocks.is_line_art && (art.at(0, 0) == 'o' || blocks.has_a_contest_goal()) {
        blocks.run_to_the_centre();
    }
    Ok(blocks)
}
