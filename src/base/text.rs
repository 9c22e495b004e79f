//! Text files as editors and operating systems save them.

use crate::base::error::{Error, Result};
use crate::base::words::Text;
use std::collections::BTreeSet;
use unicode_segmentation::UnicodeSegmentation;

/// Reads UTF-8, or UTF-16 by its mark. A byte of any other encoding becomes U+FFFD, and line ends become `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // With no mark, UTF-16 has a zero beside each plain character, and any other would be misread.
    let zeros = text.trim_end_matches('\0').matches('\0').count();
    let is_garbled = zeros > 0 && 2 * (zeros + 2) < text.chars().count() && text.contains('\u{fffd}');
    // These show as nothing in an editor: padding, a second mark, and the end of a file in DOS.
    let text = text.replace(['\0', '\u{feff}', '\u{1a}'], "");
    if is_garbled || text.contains(|c: char| c.is_ascii_control() && !c.is_ascii_whitespace()) {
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

const ENDS: [&str; 5] = ["start", "end", "finish", "goal", "exit"];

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
    // A row of a table is still one with a word or two in it.
    let fields = || line.split([',', ';', '\t']).take(40).map(str::trim);
    let (blocks, words): (Vec<_>, Vec<_>) =
        fields().filter(|field| !field.is_empty()).partition(|field| field.len() == 1);
    let is_an_end = |word: &&str| ENDS.iter().any(|end| word.eq_ignore_ascii_case(end));
    let is_a_row = fields().count() > 2
        && (words.iter().all(is_an_end) || words.len() <= 2 && blocks.len() > words.len());
    !is_a_row && line.split(|symbol: char| !symbol.is_alphabetic()).take(40).any(is_word)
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
    // What looks like a rule or a word is a row, if it is as wide as the drawing and in its symbols but for the marks.
    let width = lines[first].trim().len();
    let used =
        BTreeSet::from_iter(lines[first..=last].iter().take(50).flat_map(|line| line.chars().take(500)));
    let is_a_row = |line: &&&str| {
        let strange = line.trim().chars().filter(|symbol| !used.contains(symbol)).count();
        line.trim().len() == width && strange <= 2 && 2 * strange < width
    };
    let top = first - lines[..first].iter().rev().take_while(is_a_row).count();
    (top, &lines[top..=last + lines[last + 1..].iter().take_while(is_a_row).count()])
}

/// One for each character as it is seen, so that an emoji or a letter with its accent counts once.
pub(crate) fn symbols(line: &str) -> Vec<char> {
    let first = |seen: &str| seen.chars().next().map(|symbol| if symbol == '\u{a0}' { ' ' } else { symbol });
    if line.is_ascii() { line.chars().collect() } else { line.graphemes(true).filter_map(first).collect() }
}

/// Closes up rows that have a space after every symbol.
pub(crate) fn close_up(rows: &mut [Vec<char>]) {
    let is_spaced = |row: &Vec<char>| row.iter().skip(1).step_by(2).all(|&symbol| symbol == ' ');
    if rows.iter().all(is_spaced) && rows.iter().any(|row| row.len() >= 5) {
        rows.iter_mut().for_each(|row| *row = row.iter().copied().step_by(2).collect());
    }
}
