//! Text files as editors and operating systems save them.

use crate::error::{Error, Result};
use crate::words::Text;
use std::collections::BTreeSet;
use unicode_segmentation::UnicodeSegmentation;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and else Latin-1. Line ends become `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    // Text with no mark gives itself away as UTF-16 by the zero half of its line ends and ASCII characters.
    let zeros_at =
        |parity: usize| bytes.iter().skip(parity).step_by(2).take(4096).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ if zeros_at(1) > 0 && zeros_at(0) == 0 => utf16(bytes, u16::from_le_bytes)?,
        _ if zeros_at(0) > 0 && zeros_at(1) == 0 => utf16(bytes, u16::from_be_bytes)?,
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(cause) if cause.error_len().is_none() && !bytes[..cause.valid_up_to()].is_ascii() => {
                return Err(cut_off());
            }
            Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
        },
    };
    // DOS ends a file with control-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.contains(|c: char| c.is_ascii_control() && !c.is_ascii_whitespace()) {
        return Err(Error::input(Text::NotReadable));
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n"))
}

/// Rich text is readable characters too, but not those that its author saw.
pub(crate) fn check_plain(text: &str) -> Result<()> {
    if text.trim_start().starts_with("{\\rtf") { Err(Error::input(Text::RtfRefused)) } else { Ok(()) }
}

/// The lines of a drawing, without blank ones above and below it, or the fence round it in Markdown.
pub(crate) fn drawing_lines(text: &str) -> Vec<&str> {
    let is_drawn = |line: &&str| !line.trim().is_empty() && !line.starts_with("```");
    let mut lines = Vec::from_iter(text.lines().skip_while(|line| !is_drawn(line)));
    lines.truncate(lines.iter().rposition(is_drawn).map_or(0, |last| last + 1));
    lines
}

/// Whether a line is in words, as a heading is. The letters that draw walls and mark ends make none.
pub(crate) fn is_caption(line: &str) -> bool {
    let is_word = |word: &str| {
        let letters = BTreeSet::from_iter(word.chars().take(40).flat_map(char::to_lowercase));
        let walls = word.matches(['x', 'X', 'w', 'W']).count();
        letters.len() >= 3
            && 2 * walls < word.len()
            && !["true", "false"].iter().any(|value| word.eq_ignore_ascii_case(value))
            && letters.iter().any(|&letter| !"sexgwoabtf".contains(letter))
    };
    line.split(|symbol: char| !symbol.is_alphabetic()).take(40).any(is_word)
}

/// Without the captions above and below it, and how many lines stood above.
pub(crate) fn between_captions<'a>(lines: &'a [&'a str]) -> (usize, &'a [&'a str]) {
    let is_drawn = |line: &&str| {
        !line.trim_matches([' ', '\t', ',', ';', '"', '\'', '-', '=']).is_empty() && !is_caption(line)
    };
    let (Some(first), Some(last)) = (lines.iter().position(is_drawn), lines.iter().rposition(is_drawn))
    else {
        return (0, lines);
    };
    // What looks like a rule is a row, if it is as wide as the drawing and in one of its symbols.
    let is_drawn_with = |symbol: char| lines[first..=last].iter().any(|line| line.contains(symbol));
    let (width, symbols) =
        (lines[first].trim().len(), ['-', '='].map(|symbol| (symbol, is_drawn_with(symbol))));
    let is_a_row = |line: &&&str| {
        line.trim().len() == width
            && symbols.iter().any(|&(symbol, is_used)| is_used && line.contains(symbol))
    };
    let top = first - lines[..first].iter().rev().take_while(is_a_row).count();
    (top, &lines[top..=last + lines[last + 1..].iter().take_while(is_a_row).count()])
}

/// One for each character as it is seen, so that an emoji or a letter with its accent counts once.
pub(crate) fn symbols(line: &str) -> Vec<char> {
    let first = |seen: &str| seen.chars().next().map(|symbol| if symbol == '\u{a0}' { ' ' } else { symbol });
    if line.is_ascii() { line.chars().collect() } else { line.graphemes(true).filter_map(first).collect() }
}

/// The rows of a spreadsheet with a symbol to a field, if the lines are that. An empty field is a space, and the odd
/// longer one is a question mark.
pub(crate) fn table(lines: &[&str]) -> Option<Vec<Vec<char>>> {
    let has_heading = lines.first().is_some_and(|line| is_caption(line));
    let lines = if has_heading { between_captions(lines).1 } else { lines };
    let is_used = |separator: &char| {
        2 * lines.iter().filter(|line| line.contains(*separator)).count() > lines.len()
            && lines.iter().any(|line| line.trim_matches(*separator).contains(*separator))
    };
    let in_full = lines.first()?.contains("e+0").then_some(' ');
    let separator = [',', ';', '\t'].into_iter().find(is_used).or(in_full)?;
    // A data frame numbers its columns, and perhaps its rows.
    let labels = lines[0].trim_start_matches(separator).split(separator);
    let is_labelled =
        labels.clone().count() > 3 && labels.enumerate().all(|(index, label)| label.parse() == Ok(index));
    let (label_columns, lines) =
        (usize::from(is_labelled && lines[0].starts_with(separator)), &lines[usize::from(is_labelled)..]);
    let symbol = |field: &str| {
        let field = field.trim().trim_matches(['"', '\'']);
        let digit = field
            .parse::<f64>()
            .ok()
            .filter(|number| number.fract() == 0.0)
            .and_then(|number| char::from_digit(number.abs() as u32, 10).filter(|_| number >= 0.0));
        match symbols(field)[..] {
            [] => ' ',
            [symbol] => symbol,
            _ if field.eq_ignore_ascii_case("true") => '1',
            _ if field.eq_ignore_ascii_case("false") => '0',
            _ => digit.unwrap_or('?'),
        }
    };
    let rows = Vec::from_iter(
        lines.iter().map(|line| Vec::from_iter(line.split(separator).skip(label_columns).map(symbol))),
    );
    let (longer, fields) = rows
        .iter()
        .flatten()
        .fold((0, 0), |(longer, all), &symbol| (longer + usize::from(symbol == '?'), all + 1));
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    (longer == 0 || is_even && 5 * longer < fields).then_some(rows)
}

/// Closes up rows that have a space after every symbol.
pub(crate) fn close_up(rows: &mut [Vec<char>]) {
    let is_spaced = |row: &Vec<char>| row.iter().skip(1).step_by(2).all(|&symbol| symbol == ' ');
    if rows.iter().all(is_spaced) && rows.iter().any(|row| row.len() >= 5) {
        rows.iter_mut().for_each(|row| *row = row.iter().copied().step_by(2).collect());
    }
}

fn cut_off() -> Error {
    Error::input(Text::CutCharacter)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, []) = bytes.as_chunks() else { return Err(cut_off()) };
    Ok(char::decode_utf16(pairs.iter().copied().map(unit)).map(|c| c.unwrap_or('\u{fffd}')).collect())
}
