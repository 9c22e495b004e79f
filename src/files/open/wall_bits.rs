//! Mazes that list the walls of each cell: `bits`, and micromouse's `maz` and `num`.

use super::blocks::{Blocks, Mark, Position};
use crate::base::error::{Error, Result};
use crate::base::words::{Text, Value};
use crate::make::recipe::Name;
use crate::model::grid::{EAST, NORTH, SOUTH, WEST};
use crate::model::maze::beside;
use crate::model::solve::Moves;
use std::collections::BTreeMap;

/// Row by row from the top left, with a bit for each side.
struct Walls(Vec<Vec<u8>>);

impl Walls {
    fn size(&self) -> Position {
        (self.0[0].len() as u32, self.0.len() as u32)
    }

    fn has(&self, (x, y): Position, side: u8) -> bool {
        self.0[y as usize].get(x as usize).is_some_and(|bits| bits >> side & 1 == 1)
    }

    /// This is what tells such a file from any other table of digits.
    fn is_walled_in(&self) -> bool {
        let (width, last) = (self.size().0, self.size().1 - 1);
        let ends = (0..width).flat_map(|x| [self.has((x, 0), NORTH), self.has((x, last), SOUTH)]);
        let sides = (0..=last).flat_map(|y| [self.has((0, y), WEST), self.has((width - 1, y), EAST)]);
        let gaps = ends.chain(sides).filter(|&has_wall| !has_wall).count() as u32;
        gaps <= 2.max((width + last) / 4) && width > 1 && last > 0
    }

    /// Each inner wall is given twice, and the two must agree.
    fn blocks(&self, form: Text) -> Result<Blocks> {
        let (width, height) = self.size();
        Blocks::check_size(2 * width as usize + 1, 2 * height as usize + 1)?;
        let mut blocks = Blocks::in_lines((2 * width + 1, 2 * height + 1), form, |x, y| {
            let cell = ((x / 2).min(width - 1), (y / 2).min(height - 1));
            x % 2 + y % 2 == 0 || (0..4).any(|side| beside(cell, side) == (x, y) && self.has(cell, side))
        })?;
        let differs =
            |&cell: &Position| (0..4).any(|side| blocks.is_wall(beside(cell, side)) != self.has(cell, side));
        match (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).find(differs) {
            Some((x, y)) => Err(Error::input(Text::WallsDisagree.with("column", x + 1).with("row", y + 1))),
            // Walls that agree are no chance, even if most cells lie outside a shape and are sealed.
            None => {
                blocks.is_vouched_for = (1..width).any(|x| (0..height).any(|y| !self.has((x, y), WEST)));
                Ok(blocks)
            }
        }
    }

    fn for_a_mouse(&self, form: Text) -> Result<Blocks> {
        let mut blocks = self.blocks(form)?;
        blocks.run_to_the_centre();
        Ok(blocks)
    }
}

/// `None` unless it is a byte a cell, column by column from the bottom left.
pub(super) fn from_maz(bytes: &[u8]) -> Result<Option<Blocks>> {
    let side = bytes.len().isqrt();
    if ![256, 1024].contains(&bytes.len()) || bytes.iter().any(|&byte| byte > 15) {
        return Ok(None);
    }
    let walls = Walls((0..side).rev().map(|y| (0..side).map(|x| bytes[x * side + y]).collect()).collect());
    walls.is_walled_in().then(|| walls.for_a_mouse(Text::AsMaz)).transpose()
}

/// `None` if it is neither `num` nor `bits`. `body` is without the captions.
pub(super) fn from_text(body: &[&str], whole: &[&str]) -> Result<Option<Blocks>> {
    match from_num(body)? {
        Some(blocks) => Ok(Some(blocks)),
        // Hex digits and moves can pass for words.
        None => from_bits(&whole[whole.iter().position(|line| hex_row(line).is_some()).unwrap_or(0)..]),
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty())
}

fn from_num(lines: &[&str]) -> Result<Option<Blocks>> {
    let mut cells = BTreeMap::new();
    for line in lines.iter().filter(|line| fields(line).next().is_some()) {
        let numbers = fields(line).take(7).map(|field| field.parse::<u16>().ok()).collect::<Option<Vec<_>>>();
        let Some(&[x, y, north @ 0..2, east @ 0..2, south @ 0..2, west @ 0..2]) = numbers.as_deref() else {
            return Ok(None);
        };
        let walls = (north | east << 1 | south << 2 | west << 3) as u8;
        // A table of six columns repeats its first two, and a list of cells never does.
        match cells.insert((x, y), walls) {
            Some(_) if cells.len() < 9 => return Ok(None),
            Some(earlier) if earlier != walls => {
                return Err(Error::input(Text::CellTwice.with("cell", format!("{x} {y}"))));
            }
            _ => {}
        }
    }
    let (right, top) = cells.keys().fold((0, 0), |(right, top), &(x, y)| (x.max(right), y.max(top)));
    let row = |y| (0..=right).map(|x| cells.get(&(x, y)).copied().ok_or((x, y))).collect();
    match (0..=top).rev().map(row).collect::<std::result::Result<_, _>>().map(Walls) {
        Ok(walls) if walls.is_walled_in() || cells.len() >= 9 => walls.for_a_mouse(Text::AsNum).map(Some),
        Err((x, y)) if cells.len() >= 9 => {
            Err(Error::input(Text::CellMissing.with("cell", format!("{x} {y}"))))
        }
        _ => Ok(None),
    }
}

/// Close together, or in fields, where the numbers may be decimal.
fn hex_row(line: &str) -> Option<Vec<u8>> {
    let digit = |symbol: char| symbol.to_digit(16).map(|digit| digit as u8);
    let field = |field: &str| {
        if field.len() == 1 {
            digit(field.chars().next()?)
        } else {
            field.parse().ok().filter(|&bits| bits < 16)
        }
    };
    let row: Vec<u8> = match fields(line).count() {
        1 => line.trim().chars().map(digit).collect::<Option<_>>()?,
        _ => fields(line).map(field).collect::<Option<_>>()?,
    };
    (!row.is_empty()).then_some(row)
}

/// After an empty line, coursework adds the start, the finish and the moves.
fn from_bits(lines: &[&str]) -> Result<Option<Blocks>> {
    let is_a_place = |line: &str| line.matches(',').count() == 1 && lines[0].matches(',').count() != 1;
    let rows = lines.iter().take_while(|line| !is_a_place(line)).map_while(|line| hex_row(line));
    let walls = Walls(rows.collect());
    if walls.0.is_empty() || !walls.is_walled_in() {
        return Ok(None);
    }
    let (width, height) = walls.size();
    if let Some(index) = walls.0.iter().position(|row| row.len() != width as usize) {
        return Err(Error::input(
            Text::RowTooShort
                .with("line", index + 1)
                .with("length", walls.0[index].len())
                .with("width", width),
        ));
    }
    let mut blocks = walls.blocks(Text::AsBits)?;
    let mut rest = lines[height as usize..].iter().map(|line| line.trim()).filter(|line| !line.is_empty());
    let mut end = || {
        let Some(line) = rest.next() else { return Ok(None) };
        let number =
            |text: &str, bound: u32| text.trim().parse::<u32>().ok().filter(|&number| number < bound);
        let cell = line
            .trim_matches(['(', ')'])
            .split_once(',')
            .and_then(|(x, y)| number(x, width).zip(number(y, height)));
        let mark = cell.map(|(x, y)| Mark { name: format!("{x},{y}").into(), at: (2 * x + 1, 2 * y + 1) });
        mark.map(Some).ok_or_else(|| Error::input(Text::NoCellOfIt.with("given", Value::quoted(line))))
    };
    (blocks.start, blocks.goals) = (end()?, Vec::from_iter(end()?));
    let moves = String::from_iter(rest);
    blocks.moves = (!moves.is_empty())
        .then(|| Moves::read(&moves))
        .transpose()
        .map_err(|error| error.about(Name::Moves))?;
    Ok(Some(blocks))
}
