//! Which symbol is the wall. Where the file does not show it, the reader asks.

use super::marks::{Counts, Symbols};
use super::rows::Drawing;
use crate::base::error::{Error, Result};
use crate::base::sets::Sets;
use crate::base::words::{Text, Value};
use crate::files::open::blocks::{Blocks, Position};

const WALLS: &str = "#%@█▓■⬛🧱XxWw*+";
pub(super) const FLOORS: &str = " ._·░⬜";

/// `counts` is without the marks.
pub(super) fn choose(drawing: &Drawing, counts: &Counts, marks: &Symbols) -> Result<char> {
    let mut by_count = Vec::from_iter(counts.keys().copied().filter(|&symbol| !FLOORS.contains(symbol)));
    by_count.sort_by_key(|symbol| usize::MAX - counts[symbol]);
    let has_floor = counts.len() > by_count.len();
    let is_a_wall = |symbol: &char| WALLS.contains(*symbol);
    let pair = match by_count[..] {
        _ if by_count.iter().take(2).any(|&symbol| symbol == '#') => return Ok('#'),
        [] if marks.start.is_some() => return Ok('#'),
        [wall] if has_floor => return Ok(wall),
        [wall, ..] if has_floor && is_a_wall(&wall) => return Ok(wall),
        [_] if marks.start.is_some() => return Ok('#'),
        // Beside a B, a W is more likely white than a wall.
        ['B', 'W'] | ['W', 'B'] => ['B', 'W'],
        [one, other] if is_a_wall(&one) != is_a_wall(&other) => {
            return Ok(if is_a_wall(&one) { one } else { other });
        }
        _ if counts.contains_key(&'0') && counts.contains_key(&'1') => ['1', '0'],
        [one, other] => [one, other],
        [wall, _, ..] if is_a_wall(&wall) => return Ok(wall),
        _ => return Err(Error::input(Text::NoMazeFound)),
    };
    if let Some(named) = named_in(&drawing.aside, pair) {
        return Ok(named);
    }
    let ends = marks.find(&drawing.rows);
    let ends = ends.0.zip(ends.1.first()).map(|(start, goal)| [start.at, goal.at]);
    let [one, other] = [Candidate::of(drawing, pair[0], ends)?, Candidate::of(drawing, pair[1], ends)?];
    let is_first = if pair == ['1', '0'] {
        let last = (drawing.width() as u32 - 1, drawing.rows.len() as u32 - 1);
        is_one_the_wall(&one, &other, ends.is_some(), ends.is_none_or(|ends| ends == [(0, 0), last]))
    } else {
        is_first_the_wall(&one, &other)
    };
    is_first.map(|is_first| pair[usize::from(!is_first)]).ok_or_else(|| {
        let [one, other] = pair.map(Value::symbol);
        Error::input(Text::WallUnknown.with("one", one).with("other", other).with("flag", "--wall"))
    })
}

/// By a comment such as `0 = path, 1 = wall`.
fn named_in(lines: &[String], pair: [char; 2]) -> Option<char> {
    let clauses =
        lines.iter().flat_map(|line| line.split([',', ';', '|']).flat_map(|part| part.split(" and ")));
    let mut naming = clauses.filter(|clause| clause.to_lowercase().contains("wall")).filter_map(|clause| {
        let has = |symbol: char| {
            clause.split([' ', '=', ':', '\'', '"', '(', ')', '.']).any(|word| word.chars().eq([symbol]))
        };
        (has(pair[0]) != has(pair[1])).then(|| pair[usize::from(has(pair[1]))])
    });
    naming.next()
}

/// What the maze would be like, if one symbol were the wall.
struct Candidate {
    has_outer_wall: bool,
    /// Between the marks, or else from the top left to the bottom right.
    leaves_a_way: bool,
    has_open_corners: bool,
    has_gaps: bool,
    pieces: usize,
    size: u32,
    /// The share of the blocks inside the border that are open.
    openness: f64,
}

impl Candidate {
    fn of(drawing: &Drawing, wall: char, ends: Option<[Position; 2]>) -> Result<Self> {
        let (width, height) = (drawing.width() as u32, drawing.rows.len() as u32);
        let is_wall = |x: u32, y: u32| drawing.rows[y as usize].get(x as usize) == Some(&wall);
        let blocks = Blocks::new((width, height), Text::InBlocks, is_wall)?;
        let (mut sets, index) = (Sets::new(width * height), |(x, y): Position| y * width + x);
        let open = || {
            (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).filter(|&place| !blocks.is_wall(place))
        };
        let mut pieces = open().count();
        for (x, y) in open() {
            let beside = [(x + 1, y), (x, y + 1)]
                .into_iter()
                .filter(|&(x, y)| x < width && y < height && !is_wall(x, y));
            pieces -= beside.filter(|&next| sets.join(index((x, y)), index(next))).count();
        }
        let corners = [(0, 0), (width - 1, height - 1)];
        let [from, to] = ends.unwrap_or(corners);
        let inside = (width.max(3) - 2) * (height.max(3) - 2);
        let is_inside = |&(x, y): &Position| (1..width - 1).contains(&x) && (1..height - 1).contains(&y);
        let has_corners = [(0, 0), (width - 1, 0), (0, height - 1), corners[1]]
            .iter()
            .filter(|&&at| blocks.is_wall(at))
            .count()
            > 2;
        Ok(Self {
            has_outer_wall: blocks.has_outer_wall() && has_corners,
            leaves_a_way: sets.root(index(from)) == sets.root(index(to)),
            has_open_corners: !corners.iter().any(|&corner| blocks.is_wall(corner)),
            has_gaps: blocks
                .border()
                .into_iter()
                .any(|place| !blocks.is_wall(place) && ![from, to].contains(&place)),
            pieces,
            size: width * height,
            openness: open().filter(is_inside).count() as f64 / f64::from(inside),
        })
    }
}

fn is_first_the_wall(first: &Candidate, second: &Candidate) -> Option<bool> {
    let by = |first: bool, second: bool| (first != second).then_some(first);
    by(first.has_outer_wall, second.has_outer_wall).or(by(first.leaves_a_way, second.leaves_a_way))
}

/// 1 is the wall by custom, but some courses have it the other way.
fn is_one_the_wall(one: &Candidate, zero: &Candidate, is_marked: bool, joins_corners: bool) -> Option<bool> {
    if one.has_outer_wall {
        return Some(true);
    }
    // A border of zeros is a wall round corridors, or else open ground round obstacles.
    if zero.has_outer_wall {
        return match zero.pieces {
            _ if zero.openness < 0.4 => Some(true),
            // Marks leave no use for other gaps, so those may be walls that reach the edge.
            1 if is_marked && zero.has_gaps => None,
            1 if zero.openness < 0.9 => Some(false),
            1 => (one.leaves_a_way && zero.has_gaps).then_some(true),
            2 | 3 if zero.size >= 49 => None,
            _ => Some(true),
        };
    }
    match (one.leaves_a_way, zero.leaves_a_way) {
        (true, _) => Some(true),
        (false, true) => joins_corners.then_some(false),
        (false, false) => (is_marked || one.has_open_corners).then_some(true),
    }
}
