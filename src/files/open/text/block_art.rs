//! Mazes in blocks of characters, as contests, courses and programs write them.

use super::marks::{self, Symbols};
use super::rows::{Drawing, Rows};
use super::wall::{self, FLOORS};
use crate::base::error::{Error, Result};
use crate::base::text;
use crate::base::words::{Phrase, Text, Value};
use crate::files::open::Hints;
use crate::files::open::blocks::{Blocks, Mark, Position};

/// What people trace a way with, and what lies about on a Pac-Man board.
const TRACES: &str = "*+oxOG•";
/// In a Moving AI map: out of bounds, trees and water.
const BLOCKED: &str = "@OTW";

pub(super) fn read(mut drawing: Drawing, hints: &Hints) -> Result<Blocks> {
    if !drawing.has_fields {
        text::close_up(&mut drawing.rows);
    }
    let size = (drawing.width(), drawing.rows.len());
    Blocks::check_size(size.0, size.1)?;
    if size.0.min(size.1) < 2 {
        return Err(Error::input(Text::NoMazeFound));
    }
    if drawing.header.is_map {
        drawing.header.check(size)?;
        let is_blocked = |symbol: char| hints.wall.map_or(BLOCKED.contains(symbol), |wall| wall == symbol);
        let named = hints.wall.unwrap_or(if hints.swap { '.' } else { '@' });
        let mut blocks = blocks_of(&drawing, named, |symbol| is_blocked(symbol) != hints.swap)?;
        blocks.is_map = true;
        return check_lengths(&drawing, false).map(|()| blocks);
    }

    let mut counts = marks::count(&drawing.rows);
    let mut but_the_wall = counts.clone();
    but_the_wall.retain(|&symbol, _| Some(symbol) != hints.wall);
    let marks =
        Symbols::among(&drawing.rows, &but_the_wall, |symbol| FLOORS.contains(symbol) || symbol == '#')?;
    counts.retain(|&symbol, _| !marks.has(symbol));
    let commonest_but =
        |wall| counts.iter().filter(|(symbol, _)| **symbol != wall).max_by_key(|(_, count)| **count);
    let mut wall = match hints.wall {
        Some(wall) if !counts.contains_key(&wall) => {
            return Err(Error::input(Text::NoSuchWall.with("symbol", Value::symbol(wall))));
        }
        Some(wall) => wall,
        None => wall::choose(&drawing, &counts, &marks)?,
    };
    if hints.swap {
        wall = commonest_but(wall).map_or(wall, |(&floor, _)| floor);
    }
    let floor = commonest_but(wall).map(|(&symbol, _)| symbol);
    let crossings =
        if wall == '#' && floor != Some('-') { take_tunnels(&mut drawing.rows) } else { Vec::new() };
    let mut blocks = blocks_of(&drawing, wall, |symbol| symbol == wall)?;
    (blocks.start, blocks.goals) = marks.find(&drawing.rows);
    (blocks.crossings, blocks.is_vouched_for) = (crossings, drawing.is_vouched_for);

    let is_vouched_for = drawing.is_vouched_for || blocks.start.is_some();
    if !is_vouched_for && (counts.len() < 2 || size.0.min(size.1) < 3 || blocks.is_solid()) {
        return Err(Error::input(Text::NoMazeFound));
    }
    // Only what looks like a maze is worth a word on its faults.
    let looks_like_one = is_vouched_for || drawing.has_fields || blocks.has_outer_wall() || counts.len() == 2;
    let is_settled = |symbol: char| symbol == wall || Some(symbol) == floor || marks.has(symbol);
    let may_be_trimmed = !drawing.has_fields && counts.contains_key(&' ');
    let other_floors = other_floors(&drawing, wall, is_settled)
        .and_then(|remark| check_lengths(&drawing, may_be_trimmed).map(|()| remark))
        .map_err(|fault| if looks_like_one { fault } else { Error::input(Text::NoMazeFound) })?;
    blocks.remarks.extend(
        other_floors.into_iter().chain(doubtful_row(&drawing, &blocks, wall)).chain(drawing.remark()),
    );

    let blocks = halved(&blocks).unwrap_or(blocks);
    drawing.header.check((blocks.width as usize, size.1)).or_else(|_| drawing.header.check(size))?;
    Ok(blocks)
}

fn blocks_of(drawing: &Drawing, wall: char, is_wall: impl Fn(char) -> bool) -> Result<Blocks> {
    let size = (drawing.width() as u32, drawing.rows.len() as u32);
    Blocks::new(size, Text::InBlocksOf.with("symbol", Value::symbol(wall)), |x, y| {
        is_wall(drawing.rows[y as usize].get(x as usize).copied().unwrap_or(' '))
    })
}

/// Names the further symbols that are taken as floor, and refuses any that might be something else.
fn other_floors(drawing: &Drawing, wall: char, is_settled: impl Fn(char) -> bool) -> Result<Option<Phrase>> {
    let others =
        Vec::from_iter(marks::count(&drawing.rows).into_keys().filter(|&symbol| !is_settled(symbol)));
    let is_floor = |symbol: char| {
        FLOORS.contains(symbol) || TRACES.contains(symbol) || symbol.is_ascii_digit() && wall.is_ascii_digit()
    };
    if let Some(&strange) = others.iter().find(|&&symbol| !is_floor(symbol)) {
        let line = drawing.lines[drawing.rows.iter().position(|row| row.contains(&strange)).unwrap_or(0)];
        return Err(Error::input(
            Text::StrangeSymbol.with("symbol", Value::symbol(strange)).with("line", line),
        ));
    }
    let named = Vec::from_iter(others.into_iter().filter(|&symbol| symbol != ' ').map(Value::symbol));
    Ok((!named.is_empty()).then(|| Text::AlsoFloor.with("symbols", Phrase::either(named))))
}

/// An editor may have trimmed spaces, but nothing else.
fn check_lengths(drawing: &Drawing, may_be_trimmed: bool) -> Result<()> {
    let width = drawing.width();
    let is_short = |row: &Vec<char>| row.is_empty() || row.len() < width && !may_be_trimmed;
    let Some(index) = drawing.rows.iter().position(is_short) else { return Ok(()) };
    let (line, length) = (drawing.lines[index], drawing.rows[index].len());
    Err(Error::input(match length {
        0 => Text::EmptyRow.with("line", line),
        _ => Text::RowTooShort.with("line", line).with("length", length).with("width", width),
    }))
}

/// A row that is one short has a gap at its end, or else it has lost a character.
fn doubtful_row(drawing: &Drawing, blocks: &Blocks, wall: char) -> Option<Phrase> {
    let (rows, width) = (&drawing.rows, drawing.width());
    let is_walled_in =
        rows[0].len() == width && rows.iter().filter(|row| row.len() == width).count() * 4 > 3 * rows.len();
    let index = rows.iter().position(|row| row.len() + 1 == width && row.last() == Some(&wall))?;
    (is_walled_in && blocks.on_lattice().is_none())
        .then(|| Text::RowMayBeShort.with("line", drawing.lines[index]))
}

/// In our own text, a tunnel has a `-` or a `|` for each of the two walls that it passes under.
fn take_tunnels(rows: &mut Rows) -> Vec<Position> {
    let mut crossings = Vec::new();
    for y in 0..rows.len() {
        for x in 0..rows[y].len() {
            let (dx, dy) = match rows[y][x] {
                '-' if x % 2 == 0 && y % 2 == 1 => (1, 0),
                '|' if x % 2 == 1 && y % 2 == 0 => (0, 1),
                _ => continue,
            };
            if rows.get(y + 2 * dy).and_then(|row| row.get(x + 2 * dx)) == Some(&rows[y][x]) {
                (rows[y][x], rows[y + 2 * dy][x + 2 * dx]) = ('#', '#');
                crossings.push(((x + dx) as u32, (y + dy) as u32));
            }
        }
    }
    crossings
}

/// Blocks are often two characters wide, so that they look square.
fn halved(wide: &Blocks) -> Option<Blocks> {
    let places = || (0..wide.height).flat_map(|y| (0..wide.width).step_by(2).map(move |x| (x, y)));
    let is_in_pairs = wide.width.is_multiple_of(2)
        && places().all(|(x, y)| wide.is_wall((x, y)) == wide.is_wall((x + 1, y)));
    // With few edges the pairs may be chance, and with rows in pairs too, the blocks are square already.
    let edges = places().filter(|&(x, y)| x > 0 && wide.is_wall((x, y)) != wide.is_wall((x - 1, y))).count();
    let has_thin_rows = places().any(|(x, y)| wide.is_wall((x, y)) != wide.is_wall((x, y ^ 1)));
    if !is_in_pairs || wide.width < 10 || edges < 12 && !wide.has_outer_wall() || !has_thin_rows {
        return None;
    }
    let size = (wide.width / 2, wide.height);
    let mut blocks = Blocks::new(size, wide.form.clone(), |x, y| wide.is_wall((2 * x, y))).ok()?;
    let halve = |mark: &Mark| Mark { at: (mark.at.0 / 2, mark.at.1), ..mark.clone() };
    (blocks.start, blocks.goals) = (wide.start.as_ref().map(halve), wide.goals.iter().map(halve).collect());
    blocks.is_vouched_for = wide.is_vouched_for;
    blocks.remarks = [&[Text::TwoCharactersWide.into()], &wide.remarks[..]].concat();
    Some(blocks)
}
