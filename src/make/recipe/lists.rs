//! Someone's wording, and the lists of words, shapes and names that a book takes.

use super::Kind;
use super::forms::{Form, Input, Words, keyword, must_be};
use crate::base::case::lowercase;
use crate::base::error::{Error, Result};
use crate::base::font::composed;
use crate::base::keyword::Keyword;
use crate::base::words::{Phrase, Text, Value};
use crate::model::shape::Motif;

pub(super) const LONGEST_WORD: usize = 40;
const LONGEST_NAME: usize = 60;
const LONGEST_LIST: usize = 500;

/// Text that is set in a font, up to this many characters. Unlike a seed, it is the same however its accents were typed.
pub(super) struct Wording(pub usize);

impl Form<String> for Wording {
    fn read(&self, text: &str, kind: Kind) -> Result<String> {
        Words(self.0).read(&composed(text).replace(['\t', '\n', '\r'], " "), kind)
    }

    fn write(&self, text: &String) -> String {
        text.clone()
    }

    fn input(&self) -> Input {
        Input::Text
    }
}

fn items<'a>(text: &'a str, separators: &'a [char]) -> Result<Vec<&'a str>> {
    let items = Vec::from_iter(text.split(separators).map(str::trim).filter(|item| !item.is_empty()));
    if items.len() > LONGEST_LIST {
        return Err(Error::input(Text::ListTooLong.with("most", LONGEST_LIST)));
    }
    Ok(items)
}

const BETWEEN_WORDS: &[char] = &[',', ';', '\n', '\r', '\t', '，', '、'];

pub(super) struct WordList;

impl Form<Vec<String>> for WordList {
    fn read(&self, text: &str, kind: Kind) -> Result<Vec<String>> {
        let read = |word: &str| {
            let too_long = Text::WordTooLong.with("word", Value::quoted(word)).with("most", LONGEST_WORD);
            Wording(LONGEST_WORD).read(word, kind).map_err(|_| Error::input(too_long))
        };
        items(text, BETWEEN_WORDS)?.into_iter().map(read).collect()
    }

    fn write(&self, words: &Vec<String>) -> String {
        words.join(",")
    }

    fn input(&self) -> Input {
        Input::Lines
    }

    fn is_blank(&self, text: &str) -> bool {
        text.split(BETWEEN_WORDS).all(|word| word.trim().is_empty())
    }
}

/// One shape, or in a book several. `none` is the empty list, which keeps an audience's shapes out of a book.
pub(super) struct MotifList;

impl Form<Vec<&'static Motif>> for MotifList {
    fn read(&self, text: &str, kind: Kind) -> Result<Vec<&'static Motif>> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Vec::new());
        }
        let names = items(text, &[',', ';', ' '])?;
        if names.len() != 1 && kind != Kind::Book {
            return Err(must_be(Text::OneShape, text));
        }
        let motif = |name: &str| {
            let typed: String = lowercase(name).chars().take(LONGEST_WORD).collect();
            let nearest =
                || <&Motif>::names().into_iter().min_by_key(|known| strsim::osa_distance(&typed, known));
            keyword(name).ok_or_else(|| {
                let phrase = Text::NoSuchShape
                    .with("given", Value::quoted(name))
                    .with("nearest", nearest().unwrap_or_default());
                Error::input(phrase.with("names", Phrase::either(<&Motif>::names())))
            })
        };
        names.into_iter().map(motif).collect()
    }

    fn write(&self, motifs: &Vec<&'static Motif>) -> String {
        let names = Vec::from_iter(motifs.iter().map(|motif| motif.name()));
        if names.is_empty() { "none".into() } else { names.join(",") }
    }

    fn input(&self) -> Input {
        Input::Text
    }
}

/// A spreadsheet's rows come with tabs between their cells. Its names are under the headings that say so, or else are all but its numbers.
fn names_in_columns(rows: &[&str]) -> Vec<String> {
    const HEADINGS: &str =
        "name names surname student students pupil pupils nombre apellido apellidos alumno nafn nemandi";
    let is_a_heading = |cell: &str| {
        let last_word = cell.split_whitespace().last().unwrap_or_default().to_lowercase();
        HEADINGS.split(' ').any(|heading| heading == last_word)
    };
    let mut headed = rows
        .first()
        .map(|row| Vec::from_iter(row.split('\t').map(is_a_heading)))
        .filter(|row| row.contains(&true));
    // A blank heading over the rows' numbers has been trimmed away.
    let is_numbered = |row: &str| row.split_once('\t').is_some_and(|(first, _)| first.parse::<u32>().is_ok());
    if let Some(headed) = &mut headed
        && rows[1..].iter().all(|row| is_numbered(row) && row.split('\t').count() > headed.len())
    {
        headed.insert(0, false);
    }
    let name = |row: &&str| {
        let is_of_the_name = |&(column, cell): &(usize, &str)| match &headed {
            Some(headed) => headed.get(column) == Some(&true),
            None => !row.contains('\t') || cell.contains(char::is_alphabetic),
        };
        Vec::from_iter(row.split('\t').enumerate().filter(is_of_the_name).map(|(_, cell)| cell)).join(" ")
    };
    rows[usize::from(headed.is_some())..].iter().map(name).collect()
}

/// A class: a name on each line, as a register or a spreadsheet gives them, or on one line with commas between.
pub(super) struct NameList;

impl Form<Vec<String>> for NameList {
    fn read(&self, text: &str, kind: Kind) -> Result<Vec<String>> {
        const LINE_ENDS: &[char] = &['\n', '\r'];
        let read = |line: &str| {
            // A list may number or bullet its lines.
            let after_a_number =
                line.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']);
            let name = after_a_number.unwrap_or(line).trim_start_matches(['-', '*', '•']).trim();
            let name = Vec::from_iter(if name.is_empty() { line } else { name }.split_whitespace()).join(" ");
            let too_long = Text::WordTooLong.with("word", Value::quoted(&name)).with("most", LONGEST_NAME);
            Wording(LONGEST_NAME)
                .read(name.trim_matches([',', ';', '"']), kind)
                .map_err(|_| Error::input(too_long))
        };
        let lines = items(text, if text.contains(LINE_ENDS) { LINE_ENDS } else { BETWEEN_WORDS })?;
        let lines = if text.contains(LINE_ENDS) {
            names_in_columns(&lines)
        } else {
            lines.into_iter().map(Into::into).collect()
        };
        lines.iter().filter(|line| !self.is_blank(line)).map(|line| read(line)).collect()
    }

    fn write(&self, names: &Vec<String>) -> String {
        match &names[..] {
            // On a line by itself, it would be read as a list.
            [only] if only.contains(BETWEEN_WORDS) => format!("Name\n{only}"),
            _ => names.join("\n"),
        }
    }

    fn input(&self) -> Input {
        Input::Lines
    }

    fn is_blank(&self, text: &str) -> bool {
        WordList.is_blank(&text.replace('"', ""))
    }
}
