//! Mazes in blocks of characters, as contests, courses and programs write them.

use super::blocks::{Blocks, Mark, Place};
use super::header::Header;
use super::marks::{self, Counts};
use super::rows::{Rows, split};
use crate::error::{Error, Result};
use crate::sets::Sets;
use crate::text;
use crate::words::{Text, Value};

const WALLS: &str = "#%@█▓■XxW*+";
const FLOORS: &str = " ._·░";
/// What people trace a way with, and what lies about on a Pac-Man board.
const TRACES: &str = "*+oxOG•";
/// In a Moving AI map: out of bounds, trees and water.
const BLOCKED: &str = "@OTW";

pub(super) fn read(lines: &[&str], wall: Option<char>) -> Result<Blocks> {
    let is_a_program =
        lines[0].starts_with("type ") || lines.iter().take(2).any(|line| line.contains(['[', '{']));
    let (above, lines) = if is_a_program { (0, lines) } else { text::between_captions(lines) };
    let header = Header::of(lines);
    let (above, lines) = (above + header.lines, &lines[header.lines..]);
    // A character takes at most this much with what parts it from the next.
    Blocks::check_size(lines.iter().map(|line| line.len() / 8).max().unwrap_or(0), lines.len())?;
    let mut rows = split(lines);
    let size = (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
    Blocks::check_size(size.0, size.1)?;
    if size.0.min(size.1) < 2 {
        return Err(Error::input(Text::NoMazeFound));
    }
    header.check(size)?;
    let counts = marks::count(&rows);
    let (start, goals) = if header.is_map { (None, Vec::new()) } else { marks::find(&rows, &counts)? };
    let is_marked = |symbol: &char| start.iter().chain(&goals).any(|mark| mark.symbol == *symbol);
    let others = Counts::from_iter(
        counts.iter().map(|(&symbol, &count)| (symbol, count)).filter(|(symbol, _)| !is_marked(symbol)),
    );
    let wall = match wall {
        Some(wall) if !others.contains_key(&wall) => {
            return Err(Error::input(Text::NoSuchWall.with("symbol", Value::symbol(wall))));
        }
        Some(wall) => wall,
        None if header.is_map => '@',
        None => guess_wall(&rows, &others, start, goals.first().copied())?,
    };
    let floor = others
        .iter()
        .filter(|(symbol, _)| **symbol != wall)
        .max_by_key(|(_, count)| **count)
        .map(|(&symbol, _)| symbol);
    let crossings = if wall == '#' && floor != Some('-') { take_tunnels(&mut rows) } else { Vec::new() };
    let is_wall = |symbol: char| symbol == wall || header.is_map && BLOCKED.contains(symbol);
    let symbols_checked = if header.is_map {
        Ok(())
    } else {
        let is_known = |symbol: char| {
            is_wall(symbol)
                || is_marked(&symbol)
                || Some(symbol) == floor
                || FLOORS.contains(symbol)
                || TRACES.contains(symbol)
                || symbol.is_ascii_digit() && wall.is_ascii_digit()
        };
        check_symbols(&rows, above, is_known)
    };

    let form = Text::InBlocksOf.with("symbol", Value::symbol(wall));
    let mut blocks = Blocks::new((size.0 as u32, size.1 as u32), form, |x, y| {
        rows[y as usize].get(x as usize).is_some_and(|&symbol| is_wall(symbol))
    })?;
    (blocks.start, blocks.goals, blocks.crossings, blocks.is_map) = (start, goals, crossings, header.is_map);
    let is_vouched_for = header.lines > 0 || blocks.start.is_some();
    if !is_vouched_for && (others.len() < 2 || size.0.min(size.1) < 3 || blocks.is_solid()) {
        return Err(Error::input(Text::NoMazeFound));
    }
    symbols_checked.map_err(|error| {
        if is_vouched_for || blocks.has_outer_wall() { error } else { Error::input(Text::NoMazeFound) }
    })?;
    // An editor may have trimmed spaces, but nothing else.
    let is_short = |row: &Vec<char>| row.is_empty() || row.len() < size.0 && !others.contains_key(&' ');
    if let Some(index) = rows.iter().position(is_short) {
        let phrase = Text::RowTooShort
            .with("line", above + index + 1)
            .with("length", rows[index].len())
            .with("width", size.0);
        return Err(Error::input(
            if is_vouched_for || rows[0].iter().filter(|&&symbol| symbol != wall).count() < 2 {
                phrase
            } else {
                Text::NoMazeFound.into()
            },
        ));
    }
    let is_walled_in =
        rows[0].len() == size.0 && rows.iter().filter(|row| row.len() == size.0).count() * 4 > 3 * rows.len();
    let lacks_a_block = |row: &Vec<char>| row.len() + 1 == size.0 && row.last() == Some(&wall);
    if let Some(index) = rows.iter().position(lacks_a_block).filter(|_| is_walled_in && !blocks.is_shaped()) {
        blocks.remark = Some(Text::RowMayBeShort.with("line", above + index + 1));
    }
    Ok(halved(&blocks).unwrap_or(blocks))
}

fn guess_wall(rows: &Rows, counts: &Counts, start: Option<Mark>, goal: Option<Mark>) -> Result<char> {
    let mut by_count = Vec::from_iter(counts.keys().copied().filter(|&symbol| !FLOORS.contains(symbol)));
    by_count.sort_by_key(|symbol| usize::MAX - counts[symbol]);
    if let Some(&wall) = by_count
        .iter()
        .take(2)
        .find(|&&symbol| WALLS.contains(symbol) && (symbol == '#' || symbol == by_count[0]))
    {
        return Ok(wall);
    }
    let has_floor = counts.len() > by_count.len();
    let (one, other) = match by_count[..] {
        [] if start.is_some() => return Ok('#'),
        [wall] if has_floor => return Ok(wall),
        _ if counts.contains_key(&'0') && counts.contains_key(&'1') => ('1', '0'),
        [one, other] => (one, other),
        _ => return Err(Error::input(Text::NoMazeFound)),
    };
    // Either could be the wall. The outer wall tells, or else the only one that leaves a way through.
    let ends = rows.iter().flat_map(|row| row.first().into_iter().chain(row.last()));
    let border = Vec::from_iter(rows[0].iter().chain(&rows[rows.len() - 1]).chain(ends));
    let surrounds =
        |symbol: char| 4 * border.iter().filter(|&&&found| found == symbol).count() > 3 * border.len();
    let is_closed = |symbol: char| {
        surrounds(symbol) && (symbol != '0' || border.iter().filter(|&&&found| found != symbol).count() <= 2)
    };
    let far_corner = (rows[rows.len() - 1].len().saturating_sub(1) as u32, rows.len() as u32 - 1);
    let leaves_a_way = |wall: char| {
        are_joined(rows, wall, start.map_or((0, 0), |mark| mark.at), goal.map_or(far_corner, |mark| mark.at))
    };
    let by_custom = (one == '1' && start.is_some()).then_some(one);
    // Where both leave one, the first is the usual wall.
    let found = [one, other]
        .into_iter()
        .find(|&symbol| is_closed(symbol))
        .or_else(|| [one, other].into_iter().find(|&symbol| leaves_a_way(symbol)));
    found.or(by_custom).ok_or_else(|| {
        Error::input(Text::WallUnknown.with("one", Value::symbol(one)).with("other", Value::symbol(other)))
    })
}

fn are_joined(rows: &Rows, wall: char, from: Place, to: Place) -> bool {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0) as u32;
    let is_open = |(x, y): Place| {
        rows.get(y as usize).and_then(|row| row.get(x as usize)).is_some_and(|&symbol| symbol != wall)
    };
    let (mut sets, index) = (Sets::new(width * rows.len() as u32), |(x, y): Place| y * width + x);
    for (x, y) in
        (0..rows.len() as u32).flat_map(|y| (0..width).map(move |x| (x, y))).filter(|&place| is_open(place))
    {
        for next in [(x + 1, y), (x, y + 1)].into_iter().filter(|&next| is_open(next)) {
            sets.join(index((x, y)), index(next));
        }
    }
    sets.root(index(from)) == sets.root(index(to))
}

fn check_symbols(rows: &Rows, lines_above: usize, is_known: impl Fn(char) -> bool) -> Result<()> {
    let Some(strange) = marks::count(rows).into_keys().find(|&symbol| !is_known(symbol)) else {
        return Ok(());
    };
    let line = lines_above + 1 + rows.iter().position(|row| row.contains(&strange)).unwrap_or(0);
    Err(Error::input(Text::StrangeSymbol.with("symbol", Value::symbol(strange)).with("line", line)))
}

/// In our own text, a tunnel has a `-` or a `|` for each of the two walls that it passes under.
fn take_tunnels(rows: &mut Rows) -> Vec<Place> {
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
    let is_in_pairs =
        |y| (0..wide.width).step_by(2).all(|x| wide.is_wall((x, y)) == wide.is_wall((x + 1, y)));
    if wide.is_map || wide.width % 4 != 2 || wide.width < 10 || !(0..wide.height).all(is_in_pairs) {
        return None;
    }
    let mut blocks =
        Blocks::new((wide.width / 2, wide.height), wide.form.clone(), |x, y| wide.is_wall((2 * x, y)))
            .ok()?;
    let halve = |&mark: &Mark| Mark { at: (mark.at.0 / 2, mark.at.1), ..mark };
    (blocks.start, blocks.goals) = (wide.start.as_ref().map(halve), wide.goals.iter().map(halve).collect());
    Some(blocks)
}
