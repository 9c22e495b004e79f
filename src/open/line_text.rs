//! Mazes in line art: `+--+`, micromouse files, box drawing, and underscores with bars.

use super::blocks::{Blocks, Mark};
use super::marks;
use crate::error::{Error, Result};
use crate::text;
use crate::words::Text;

/// The box-drawing characters that have a stroke toward each side.
const RIGHT: &str = "─━═╌┄┌┏╔╒╓╭└┗╚╘╙╰├┣╠╞╟┬┳╦╤╥┴┻╩╧╨┼╋╬╪╫╶╺";
const LEFT: &str = "─━═╌┄┐┓╗╕╖╮┘┛╝╛╜╯┤┫╣╡╢┬┳╦╤╥┴┻╩╧╨┼╋╬╪╫╴╸";
const DOWN: &str = "│┃║╎┆┌┏╔╒╓╭┐┓╗╕╖╮├┣╠╞╟┤┫╣╡╢┬┳╦╤╥┼╋╬╪╫╷╻";

fn is_boxed(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol)
}

fn runs_across(symbol: char) -> bool {
    matches!(symbol, '-' | '–' | '—' | '=')
        || is_boxed(symbol) && (RIGHT.contains(symbol) || LEFT.contains(symbol))
}

fn runs_down(symbol: char) -> bool {
    symbol == '|' || is_boxed(symbol) && DOWN.contains(symbol)
}

pub(super) fn is_line_art(lines: &[&str]) -> bool {
    let has = |test: fn(char) -> bool| lines.iter().take(8).any(|line| line.contains(test));
    has(runs_down)
        && has(|symbol| runs_across(symbol) || symbol == '_')
        && !has(|symbol| matches!(symbol, '#' | '█'))
}

fn greatest_divisor(numbers: impl Iterator<Item = usize>) -> usize {
    fn of_two(a: usize, b: usize) -> usize {
        if b == 0 { a } else { of_two(b, a % b) }
    }
    numbers.fold(0, of_two)
}

pub(super) fn read(lines: &[&str]) -> Result<Blocks> {
    // A heading, or a size line, has no stroke.
    let is_drawn = |line: &&str| {
        line.chars()
            .filter(|&symbol| runs_across(symbol) || runs_down(symbol) || matches!(symbol, '_' | '+'))
            .count()
            >= 2
    };
    let first = lines.iter().position(is_drawn).unwrap_or(0);
    let lines = &lines[first..=lines.iter().rposition(is_drawn).unwrap_or(first)];
    Blocks::check_size(lines.iter().map(|line| line.len() / 8).max().unwrap_or(0), lines.len())?;
    let rows = Vec::from_iter(lines.iter().map(|line| text::symbols(line.trim_end())));
    let columns = || {
        rows.iter()
            .flat_map(|row| row.iter().enumerate().filter(|(_, symbol)| runs_down(**symbol)).map(|(x, _)| x))
    };
    let (left, right) = columns().min().zip(columns().max()).ok_or(Error::input(Text::NoMazeFound))?;
    let at = |x: usize, y: usize| rows.get(y).and_then(|row| row.get(left + x)).copied().unwrap_or(' ');
    let is_underscored = rows[0].contains(&'_');
    let is_post = |symbol: char| matches!(symbol, '+' | 'o');
    let levels = (0..rows.len()).filter(|&y| {
        is_underscored || is_post(at(0, y)) || rows[y].iter().any(|&symbol| runs_across(symbol))
    });
    let top_posts = (0..=right - left).filter(|&x| is_post(at(x, 0)));
    let (across, down) =
        (greatest_divisor(columns().map(|x| x - left).chain(top_posts)), greatest_divisor(levels));
    let has_boxes = rows[0].iter().any(|&symbol| is_boxed(symbol));
    if across == 0 || down == 0 {
        return Err(Error::input(Text::NoMazeFound));
    }
    if !has_boxes && (across < 2 || down < 2 && !is_underscored) || !(rows.len() - 1).is_multiple_of(down) {
        return Err(Error::input(Text::LinesUneven));
    }

    let (mut broken, size) = (0, (2 * ((right - left) / across) + 1, 2 * ((rows.len() - 1) / down) + 1));
    Blocks::check_size(size.0, size.1)?;
    let mut is_level_wall = |x: usize, y: usize| {
        let is_stroke = |&symbol: &char| runs_across(symbol) || matches!(symbol, '_' | '+');
        let strokes = (x + 1..x + across).map(|x| at(x, y)).filter(is_stroke).count();
        broken += u32::from(strokes > 0 && strokes < across - 1);
        if across == 1 { RIGHT.contains(at(x, y)) } else { strokes == across - 1 }
    };
    let mut blocks = Blocks::new((size.0 as u32, size.1 as u32), Text::InLines, |column, row| {
        let (x, y) = (column as usize / 2 * across, row as usize / 2 * down);
        match (column % 2, row % 2) {
            (0, 0) => true,
            (1, 0) => is_level_wall(x, y),
            (0, _) if down == 1 && has_boxes => runs_down(at(x, y)),
            (0, _) => runs_down(at(x, y + 1)),
            _ => false,
        }
    })?;
    blocks.is_line_art = true;
    if !blocks.has_outer_wall() {
        return Err(Error::input(Text::NoOuterWall));
    }
    blocks.remark = (broken > 0).then(|| Text::WallsBroken.with("count", broken));

    let mut counts = marks::count(&rows);
    counts.retain(|symbol, _| symbol.is_alphabetic() || *symbol == ' ');
    let (start, goals) = marks::find(&rows, &counts)?;
    let block = |offset: usize, pitch: usize, size: usize| {
        (2 * (offset / pitch) + usize::from(!offset.is_multiple_of(pitch))).min(size - 1) as u32
    };
    let placed = |Mark { symbol, at: (x, y) }| {
        let row = if is_underscored { (2 * y).max(1) - 1 } else { block(y as usize, down, size.1) };
        Mark { symbol, at: (block((x as usize).saturating_sub(left), across, size.0), row) }
    };
    (blocks.start, blocks.goals) = (start.map(placed), goals.into_iter().map(placed).collect());
    Ok(blocks)
}
