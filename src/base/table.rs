//! Spreadsheets that have one symbol to a field.

use super::text;
use rustc_hash::FxHashMap;

/// A table with more different words than this is no drawing.
const MOST_WORDS: usize = 8;

pub(crate) struct Row {
    /// The index of the line that it stands on.
    pub line: usize,
    pub symbols: Vec<char>,
}

/// Gives each field a symbol, so that different fields have different ones.
#[derive(Default)]
pub(crate) struct Alphabet {
    words: FxHashMap<char, String>,
    /// The ASCII symbols that have stood for themselves.
    plain: u128,
}

impl Alphabet {
    /// An empty field is a space, `1.0` and `true` are `1`, and any other word goes by its first character.
    pub fn symbol(&mut self, field: &str) -> Option<char> {
        let field = field.trim();
        let digit = || match &*field.to_ascii_lowercase() {
            "true" => Some('1'),
            "false" => Some('0'),
            number => {
                let number =
                    number.parse::<f64>().ok().filter(|number| *number >= 0.0 && number.fract() == 0.0)?;
                char::from_digit(number as u32, 10)
            }
        };
        let first = field.chars().next().unwrap_or(' ');
        let plain = if field.len() < 2 || text::symbols(field).len() == 1 { Some(first) } else { digit() };
        if let Some(symbol) = plain {
            self.plain |= 1u128.checked_shl(symbol.into()).unwrap_or(0);
            return (!self.words.contains_key(&symbol)).then_some(symbol);
        }
        let is_taken = self.plain.checked_shr(first.into()).is_some_and(|bits| bits & 1 == 1);
        let is_its_own = self.words.entry(first).or_insert_with(|| field.into()) == field;
        (is_its_own && !is_taken && self.words.len() <= MOST_WORDS).then_some(first)
    }
}

/// The lines of a Markdown table without their outer bars, and with its rule left blank.
fn of_markdown<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let bars = lines[0].matches('|').count();
    let unframed = |line: &&'a str| {
        let inner =
            line.trim().strip_prefix('|')?.strip_suffix('|').filter(|_| line.matches('|').count() == bars)?;
        Some(if inner.contains("--") && inner.chars().all(|symbol| "-:| ".contains(symbol)) {
            ""
        } else {
            inner
        })
    };
    let has_fields = lines.iter().any(|line| line.contains(['#', '0', '1', 'X']));
    lines.iter().map(unframed).collect::<Option<_>>().filter(|_| has_fields && bars > 3)
}

/// `None` unless the lines are such a table. Its headings, and a data frame's labels, are left out.
pub(crate) fn read(lines: &[&str]) -> Option<Vec<Row>> {
    let (above, lines) =
        if text::is_caption(lines.first()?) { text::between_captions(lines) } else { (0, lines) };
    let is_used = |separator: &char| {
        let filled = || lines.iter().filter(|line| !line.trim().is_empty());
        2 * filled().filter(|line| line.contains(*separator)).count() > filled().count()
            && lines.iter().any(|line| line.trim_matches(*separator).contains(*separator))
    };
    let unframed = of_markdown(lines);
    let lines = unframed.as_deref().unwrap_or(lines);
    let separator = unframed.as_ref().map(|_| '|').or_else(|| [',', ';', '\t'].into_iter().find(is_used))?;
    let labels = lines[0].trim_start_matches(separator).split(separator);
    let is_its_number = |(index, label): (usize, &str)| label.trim().parse() == Ok(index);
    let is_its_letter = |(letter, label): (char, &str)| label.trim().chars().eq([letter]);
    let is_labelled = labels.clone().count() > 3
        && (labels.clone().enumerate().all(is_its_number) || ('A'..).zip(labels).all(is_its_letter));
    let label_columns = usize::from(is_labelled && lines[0].starts_with(separator));

    let numbers = (above..).zip(lines).filter(|(_, line)| !line.is_empty()).map(|(number, _)| number);
    let (body, mut alphabet) = (lines.join("\n"), Alphabet::default());
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(body.as_bytes());
    let row = |(record, line): (csv::Result<csv::StringRecord>, usize)| {
        let symbols = record
            .ok()?
            .iter()
            .skip(label_columns)
            .map(|field| alphabet.symbol(field))
            .collect::<Option<_>>()?;
        Some(Row { line, symbols })
    };
    reader.records().zip(numbers).skip(usize::from(is_labelled)).map(row).collect()
}
