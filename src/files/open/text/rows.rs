//! Finds the rows of a maze in a text, with a symbol for each block, whatever parts them.

use super::header::Header;
use super::program;
use crate::base::error::{Error, Result};
use crate::base::table::{self, Alphabet, Row};
use crate::base::text;
use crate::base::words::{Phrase, Text};
use crate::files::open::blocks::Blocks;

pub(super) type Rows = Vec<Vec<char>>;

pub(super) struct Drawing {
    pub rows: Rows,
    /// The line of the file that each row stands on, from 1.
    pub lines: Vec<usize>,
    pub header: Header,
    /// Whether it has a size line or stands in a program, as a drawing of a shape does not.
    pub is_vouched_for: bool,
    /// Whether the symbols were set in fields. Only a plain drawing can have lost spaces at the ends of its lines.
    pub has_fields: bool,
    /// The lines that are no row, and have letters or digits.
    pub aside: Vec<String>,
}

impl Drawing {
    pub fn find(lines: &[&str]) -> Result<Self> {
        let listed = program::table(lines)?;
        let is_listed = listed.is_some();
        let (rows, header, has_fields) = match listed {
            Some(rows) => (rows, Header::default(), true),
            None => {
                let is_drawn = |line: &&str| !line.trim().is_empty() && !line.starts_with("```");
                let first = lines.iter().position(is_drawn).unwrap_or(0);
                let drawn = &lines[first..=lines.iter().rposition(is_drawn).unwrap_or(first)];
                let (above, drawn) =
                    if drawn[0].starts_with("type ") { (0, drawn) } else { text::between_captions(drawn) };
                let unnumbered = without_numbering(drawn);
                let (above, drawn) = unnumbered.as_deref().map_or((above, drawn), |rows| (above + 1, rows));
                let (header, body) = Header::of(drawn);
                let (above, body) = (first + above + body.start, &drawn[body]);
                let (mut rows, has_fields) = match table::read(body).or_else(|| spaced_fields(body)) {
                    Some(rows) => (without_empty_fields(rows, above)?, true),
                    None => (characters(body), false),
                };
                rows.iter_mut().for_each(|row| row.line += above);
                if !has_fields && unnumbered.is_none() {
                    rows = with_its_spaces(&rows, lines).unwrap_or(rows);
                }
                (rows, header, has_fields)
            }
        };
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
            return Err(Error::input(Text::NoMazeFound));
        };
        let aside = lines[..first.line].iter().chain(&lines[last.line + 1..]);
        let is_worded = |line: &&&str| line.contains(char::is_alphanumeric) && !line.starts_with("```");
        let aside = aside.filter(is_worded).filter(|line| !line.trim_end().ends_with(['[', '{', '(']));
        Ok(Self {
            aside: aside.map(|&line| line.to_owned()).collect(),
            lines: rows.iter().map(|row| row.line + 1).collect(),
            rows: rows.into_iter().map(|row| row.symbols).collect(),
            is_vouched_for: is_listed || header.vouches(),
            header,
            has_fields,
        })
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// They may hold what the reader cannot know of, such as where the ends are.
    pub fn remark(&self) -> Option<Phrase> {
        let count = self.aside.len().saturating_sub(usize::from(self.header.vouches()));
        (count > 0).then(|| Text::LinesLeftOut.with("count", count))
    }
}

/// The rows of a printout that numbers its columns and its rows, from 0 or from 1.
fn without_numbering<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let (top, rows) = lines.split_first()?;
    let columns = top.split_whitespace().map(|label| label.parse().ok()).collect::<Option<Vec<usize>>>()?;
    let first = *columns
        .first()
        .filter(|&&first| first < 2 && columns.iter().copied().eq(first..first + columns.len()))?;
    let unnumbered = |(number, row): (usize, &&'a str)| row.trim_start().strip_prefix(&format!("{number} "));
    (first..)
        .zip(rows)
        .map(unnumbered)
        .collect::<Option<Vec<_>>>()
        .filter(|rows| rows.len().min(columns.len()) > 2)
}

/// Numbers with any run of spaces between them.
fn spaced_fields(lines: &[&str]) -> Option<Vec<Row>> {
    let mut alphabet = Alphabet::default();
    let is_number = |field: &str| field.parse::<f64>().is_ok() && (field.len() < 4 || field.contains('.'));
    let row = |(line, fields): (usize, &&str)| {
        let fields = || fields.split_whitespace();
        if 2 * fields().filter(|field| is_number(field)).count() < fields().count() {
            return None;
        }
        Some(Row { line, symbols: fields().map(|field| alphabet.symbol(field)).collect::<Option<_>>()? })
    };
    let rows = lines
        .iter()
        .enumerate()
        .filter(|(_, line)| !line.trim().is_empty())
        .map(row)
        .collect::<Option<Vec<_>>>()?;
    // With one digit only, that is the wall and the spaces are the floor.
    let first = *rows.first()?.symbols.first()?;
    let has_another =
        rows.iter().flat_map(|row| &row.symbols).any(|&symbol| symbol != first && !symbol.is_alphabetic());
    (has_another && rows[0].symbols.len() > 1).then_some(rows)
}

/// A spreadsheet saves empty rows and columns that are no part of the maze.
fn without_empty_fields(mut rows: Vec<Row>, above: usize) -> Result<Vec<Row>> {
    let is_filled = |symbol: &char| *symbol != ' ';
    let is_empty = |row: &Row| !row.symbols.iter().any(is_filled);
    let left = rows.iter().filter_map(|row| row.symbols.iter().position(is_filled)).min().unwrap_or(0);
    let right = rows.iter().filter_map(|row| row.symbols.iter().rposition(is_filled)).max().unwrap_or(0);
    Blocks::check_size(right + 1 - left, rows.len())?;
    let mut symbols = Vec::new();
    for symbol in
        rows.iter().flat_map(|row| &row.symbols).filter(|symbol| is_filled(symbol) && !symbol.is_alphabetic())
    {
        if !symbols.contains(symbol) && symbols.len() < 2 {
            symbols.push(*symbol);
        }
    }
    let has_other_floor = symbols.len() == 2 && symbols.iter().any(|symbol| "0.".contains(*symbol));
    let last = rows.iter().rfind(|row| !is_empty(row)).map_or(0, |row| row.line);
    // Where a blank is the floor, an empty row could be a corridor.
    if let Some(row) =
        rows.iter().skip_while(|row| is_empty(row)).find(|row| is_empty(row) && row.line < last)
        && !has_other_floor
        && symbols.len() < 2
    {
        return Err(Error::input(Text::EmptyRow.with("line", above + row.line + 1)));
    }
    rows.retain(|row| !is_empty(row));
    for row in &mut rows {
        row.symbols.drain(..left);
        row.symbols.resize(right + 1 - left, ' ');
        if has_other_floor {
            // The row is then short, and is refused as that.
            row.symbols.retain(is_filled);
        }
    }
    Ok(rows)
}

/// Where spaces are the floor and no wall goes round them, those at the edges are floor too, if every line is filled
/// out with them to one length.
fn with_its_spaces(rows: &[Row], lines: &[&str]) -> Option<Vec<Row>> {
    let (first, last) = (rows.first()?, rows.last()?);
    let length = lines[first.line].chars().count();
    let is_as_long = |line: usize| lines[line].chars().count() == length;
    let width = rows.iter().map(|row| row.symbols.len()).max()?;
    let is_open = |row: &Row, x: usize| row.symbols.get(x).is_none_or(|&symbol| symbol == ' ');
    let along = [first, last].into_iter().flat_map(|row| (0..width).map(move |x| is_open(row, x)));
    let open = along
        .chain(rows.iter().flat_map(|row| [0, width.max(1) - 1].map(|x| is_open(row, x))))
        .filter(|&is_open| is_open);
    let is_in_lines =
        rows.iter().any(|row| row.symbols.iter().any(|&symbol| super::line_art::runs_down(symbol)));
    if is_in_lines || open.count() <= 2 || !(first.line..=last.line).all(is_as_long) {
        return None;
    }
    let is_floor = |&line: &usize| is_as_long(line) && lines[line].trim().is_empty();
    let (above, below) =
        ((0..first.line).rev().take_while(is_floor), (last.line + 1..lines.len()).take_while(is_floor));
    let all = above.last().unwrap_or(first.line)..=below.last().unwrap_or(last.line);
    Some(all.map(|line| Row { line, symbols: text::symbols(lines[line]) }).collect())
}

/// A symbol for each character, without the indent.
fn characters(lines: &[&str]) -> Vec<Row> {
    let is_double_spaced = lines.len() > 2 && lines.iter().skip(1).step_by(2).all(|line| line.is_empty());
    let numbered =
        Vec::from_iter(lines.iter().copied().enumerate().step_by(1 + usize::from(is_double_spaced)));
    let indent_of = |lines: &[(usize, &str)]| {
        lines
            .iter()
            .map(|(_, line)| line.len() - line.trim_start_matches([' ', '\t']).len())
            .min()
            .unwrap_or(0)
    };
    // Copied out of a program, the first line may have left its indent behind.
    let (indent, later_indent) = (indent_of(&numbered), indent_of(numbered.get(1..).unwrap_or_default()));
    let is_in_line = |(_, line): &(usize, &str)| {
        line.trim_end().len() + indent == lines[0].trim_end().len() + later_indent
    };
    let has_lost_it = numbered.len() > 2 && numbered[1..].iter().all(is_in_line);
    let indents =
        std::iter::once(indent).chain(std::iter::repeat(if has_lost_it { later_indent } else { indent }));
    let row = |(&(line, drawn), indent): (&(usize, &str), usize)| Row {
        line,
        symbols: text::symbols(drawn[indent..].trim_end()),
    };
    numbered.iter().zip(indents).map(row).collect()
}
