//! The table in a piece of C, Java, Python or JSON: a list of lists, or of strings.

use crate::base::error::{Error, Result};
use crate::base::table::{Alphabet, Row};
use crate::base::text;
use crate::base::words::Text;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Open,
    Close,
    /// It ends a statement, or a name.
    Stop,
    Word(&'a str),
    Quoted(&'a str),
}

/// No maze in a program has more rows, and each takes memory.
const MOST_LISTS: usize = 100_000;

/// Without its comments and commas. `is_in_comment` lasts from one line to the next.
fn tokens<'a>(mut line: &'a str, is_in_comment: &mut bool) -> impl Iterator<Item = Token<'a>> {
    std::iter::from_fn(move || {
        let is_space = |symbol: char| symbol.is_whitespace() || symbol == ',';
        line = line.trim_start_matches(".toCharArray()").trim_start_matches(is_space);
        while *is_in_comment || line.starts_with("/*") {
            *is_in_comment = true;
            line = line.split_once("*/")?.1.trim_start_matches(is_space);
            *is_in_comment = false;
        }
        if line.starts_with('#') || line.starts_with("//") {
            return None;
        }
        let first = line.chars().next()?;
        let rest = &line[first.len_utf8()..];
        let quoted =
            |closing: char| rest.split_once(closing).map(|(inside, rest)| (Token::Quoted(inside), rest));
        let token;
        (token, line) = match first {
            '[' | '{' | '(' => (Token::Open, rest),
            ']' | '}' | ')' => (Token::Close, rest),
            '=' | ';' | ':' => (Token::Stop, rest),
            '"' | '\'' => quoted(first)?,
            '“' => quoted('”')?,
            '‘' => quoted('’')?,
            _ => {
                let length =
                    rest.find(|symbol: char| symbol.is_whitespace() || "[]{}(),=;:".contains(symbol));
                let (word, rest) = line.split_at(first.len_utf8() + length.unwrap_or(rest.len()));
                (Token::Word(word), rest)
            }
        };
        Some(token)
    })
}

/// A list that holds no other.
#[derive(Default)]
struct List {
    /// Its items, line by line. A long string is a line of its own.
    rows: Vec<Row>,
    has_strings: bool,
    is_unreadable: bool,
    alphabet: Alphabet,
}

impl List {
    fn add(&mut self, line: usize, item: &str, is_quoted: bool) {
        if is_quoted && text::symbols(item).len() > 1 {
            self.has_strings = true;
            self.rows.push(Row { line, symbols: text::symbols(item.trim_end_matches("\\n")) });
        } else if !self.has_strings {
            let symbol = self.alphabet.symbol(item);
            self.is_unreadable |= symbol.is_none();
            match self.rows.last_mut() {
                Some(row) if row.line == line => row.symbols.extend(symbol),
                _ => self.rows.push(Row { line, symbols: Vec::from_iter(symbol) }),
            }
        }
    }
}

/// Lists that follow one another are the rows of a table. One on its own has its rows on its lines.
fn table_of(mut lists: Vec<List>) -> Option<Vec<Row>> {
    if lists.iter().any(|list| list.is_unreadable) {
        return None;
    }
    let joined = |list: List| Row {
        line: list.rows[0].line,
        symbols: list.rows.into_iter().flat_map(|row| row.symbols).collect(),
    };
    let rows = if lists.len() == 1 { lists.pop()?.rows } else { lists.into_iter().map(joined).collect() };
    (rows.len() > 1 && rows.iter().any(|row| row.symbols.len() > 2)).then_some(rows)
}

/// `None` if there is no such table.
pub(super) fn table(lines: &[&str]) -> Result<Option<Vec<Row>>> {
    let (mut tables, mut lists, mut open, mut depth) = (Vec::new(), Vec::new(), None::<List>, 0);
    // Rows that were copied without the brackets round them.
    let (mut bare, mut is_in_comment) = (List::default(), false);
    for (number, line) in lines.iter().enumerate() {
        if let [Token::Quoted(row)] = tokens(line, &mut is_in_comment.clone()).take(2).collect::<Vec<_>>()[..]
            && depth == 0
        {
            bare.add(number, row, true);
        }
        for token in tokens(line, &mut is_in_comment) {
            if lists.len() + tables.len() > MOST_LISTS {
                return Err(Error::input(Text::TooManyLists.with("most", MOST_LISTS)));
            }
            match (token, &mut open) {
                (Token::Open, _) => (open, depth) = (Some(List::default()), depth + 1),
                (Token::Word(item), Some(list)) => list.add(number, item, false),
                (Token::Quoted(item), Some(list)) => list.add(number, item, true),
                (Token::Close, Some(_)) => {
                    lists.extend(open.take().filter(|list| !list.rows.is_empty()));
                    depth -= 1;
                }
                (Token::Close | Token::Stop, None) => {
                    tables.extend(table_of(std::mem::take(&mut lists)));
                    depth = 0.max(depth - i32::from(token == Token::Close));
                }
                (Token::Stop, Some(_)) | (Token::Word(_) | Token::Quoted(_), None) => {}
            }
        }
    }
    tables.extend(table_of(lists));
    if depth > 0 && (open.is_some_and(|list| list.has_strings) || !tables.is_empty()) {
        return Err(Error::input(Text::ListUnclosed));
    }
    tables.extend(table_of(vec![bare]));
    let size = |rows: &Vec<Row>| rows.iter().map(|row| row.symbols.len()).sum::<usize>();
    tables.sort_by_key(size);
    match (tables.pop(), tables.last()) {
        (Some(largest), Some(next)) if 2 * size(next) > size(&largest) => {
            let [one, other] = [largest[0].line, next[0].line].map(|line| line + 1);
            Err(Error::input(Text::TwoTables.with("one", one.min(other)).with("other", one.max(other))))
        }
        (largest, _) => Ok(largest),
    }
}
