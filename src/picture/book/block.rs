//! Breaks text into lines.

use super::typesetter::{SMALLEST_TEXT, lettering};
use crate::base::font::{ChosenFont, Glyph, Lettering, Typeface, is_right_to_left};
use kurbo::Size;
use unicode_segmentation::UnicodeSegmentation;

/// Spaces at which no line breaks.
const INDENT: &str = "\u{a0}\u{a0}\u{a0}\u{a0}";
/// From one baseline to the next, as a share of the size.
const LEADING: f64 = 1.3;
const TIGHT_LEADING: f64 = 1.2;

/// Text broken into lines.
#[derive(Clone)]
pub(super) struct Block {
    pub lines: Vec<Lettering>,
    pub size: f64,
    pub leading: f64,
    pub is_right_to_left: bool,
}

impl Block {
    /// Shrinks the text until it fits the room with no word broken.
    pub fn new(text: &str, room: Size, mut size: f64) -> Self {
        let paragraphs = Vec::from_iter(text.split('\n').map(|paragraph| lettering(paragraph.trim())));
        let words =
            paragraphs.iter().flat_map(|paragraph| paragraph.glyphs.split(|glyph| glyph.character == ' '));
        let longest_word = words.map(|word| Lettering::from(word.to_vec()).width()).fold(0.0, f64::max);
        size = size.min((room.width / longest_word).max(size / 2.5)).max(SMALLEST_TEXT);
        loop {
            let lines =
                Vec::from_iter(paragraphs.iter().map(|paragraph| wrap(&paragraph.glyphs, room.width / size)));
            let block = Self {
                lines: lines.join(&Lettering::default()),
                size,
                leading: LEADING,
                is_right_to_left: false,
            };
            if block.height() <= room.height || size == SMALLEST_TEXT {
                return block;
            }
            size = (size * 0.93).max(SMALLEST_TEXT);
        }
    }

    /// The same in a chosen font, if there is one.
    pub fn in_font(font: Option<ChosenFont>, text: &str, room: Size, size: f64) -> Self {
        match font {
            Some(font) => Self::as_typed(font, &text.replace('\n', "\n\n"), room, size),
            None => Self::new(text, room, size),
        }
    }

    /// With no blank line but those that were typed. Lines break wherever their script allows.
    pub fn as_typed(font: ChosenFont, text: &str, room: Size, mut size: f64) -> Self {
        let paragraphs = Vec::from_iter(
            text.split('\n').map(str::trim).map(|paragraph| (paragraph, pieces(font, paragraph))),
        );
        let widest =
            paragraphs.iter().flat_map(|(_, pieces)| pieces).map(|piece| piece.width).fold(0.0, f64::max);
        size = size.min((room.width / widest).max(size / 2.5)).max(SMALLEST_TEXT);
        loop {
            let broken = Vec::from_iter(
                paragraphs
                    .iter()
                    .map(|(paragraph, pieces)| (paragraph, fill(font, pieces, room.width / size))),
            );
            let count: usize = broken.iter().map(|(_, lines)| lines.len()).sum();
            if count as f64 * size * LEADING <= room.height || size == SMALLEST_TEXT {
                let set = |(paragraph, lines): (&&str, Vec<String>)| {
                    let is_reversed = is_right_to_left(paragraph);
                    lines.into_iter().map(move |line| font.set(line.trim_end(), is_reversed))
                };
                let lines = broken.into_iter().flat_map(set).collect();
                return Self { lines, size, leading: LEADING, is_right_to_left: is_right_to_left(text) };
            }
            size = (size * 0.95).max(SMALLEST_TEXT);
        }
    }

    /// For large letters, which need less room between their lines.
    pub fn tightened(self) -> Self {
        Self { leading: 1.12, ..self }
    }

    pub fn width(&self) -> f64 {
        self.lines.iter().map(Lettering::width).fold(0.0, f64::max) * self.size
    }

    /// Plain text at a size that does not give way. Each of its lines is a paragraph, and all but the first are indented.
    pub fn running(text: &str, width: f64, size: f64) -> Self {
        let mut lines = Vec::new();
        for paragraph in text.split('\n').filter(|line| !line.trim().is_empty() || text.is_empty()) {
            let indented = format!("{}{paragraph}", if lines.is_empty() { "" } else { INDENT });
            lines.extend(wrap(&Lettering::printed(Typeface::Plain, &indented).glyphs, width / size));
        }
        Self { lines, size, leading: LEADING, is_right_to_left: false }
    }

    /// A bold name that its text runs on from, set close. A line to read aloud runs on into the next too.
    pub fn entry(name: &str, text: &str, width: f64, size: f64) -> Self {
        let mut glyphs = lettering(&format!("{name} ")).glyphs;
        let mut lines = Vec::new();
        for paragraph in text.split('\n').filter(|line| !line.trim().is_empty() || text.is_empty()) {
            glyphs.extend(Lettering::printed(Typeface::Plain, paragraph).glyphs);
            lines.extend(wrap(&std::mem::take(&mut glyphs), width / size));
        }
        Self { lines, size, leading: TIGHT_LEADING, is_right_to_left: false }
    }

    pub fn line_height(&self) -> f64 {
        self.size * self.leading
    }

    /// Takes off the lines that do not fit in a height, if there are any.
    pub fn overflow(&mut self, height: f64) -> Option<Self> {
        let fitting = (height / self.line_height()).max(1.0) as usize;
        (fitting < self.lines.len()).then(|| Self { lines: self.lines.split_off(fitting), ..*self })
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.line_height()
    }
}

/// Breaks at spaces, and inside a word only when it is longer than a line.
fn wrap(glyphs: &[Glyph], ems: f64) -> Vec<Lettering> {
    let (mut lines, mut line) = (Vec::new(), Lettering::default());
    for &glyph in glyphs {
        line.glyphs.push(glyph);
        if glyph.character != ' ' && line.glyphs.len() > 1 && line.width() > ems + 1e-6 {
            let space = line.glyphs.iter().rposition(|glyph| glyph.character == ' ');
            let rest = line.glyphs.split_off(space.map_or(line.glyphs.len() - 1, |space| space + 1));
            line.glyphs.truncate(space.unwrap_or(line.glyphs.len()));
            lines.push(std::mem::replace(&mut line, rest.into()));
        }
    }
    lines.push(line);
    lines
}

/// Text with no place to break in it. Its widths are in ems, with and without the space that ends it.
struct Unbroken<'a> {
    text: &'a str,
    advance: f64,
    width: f64,
}

impl<'a> Unbroken<'a> {
    fn of(font: ChosenFont, text: &'a str) -> Self {
        let width = |text: &str| font.set(text, is_right_to_left(text)).width();
        Self { text, advance: width(text), width: width(text.trim_end()) }
    }
}

fn pieces(font: ChosenFont, paragraph: &str) -> Vec<Unbroken<'_>> {
    let mut start = 0;
    let ends = unicode_linebreak::linebreaks(paragraph).map(|(end, _)| end);
    ends.map(|end| Unbroken::of(font, &paragraph[std::mem::replace(&mut start, end)..end])).collect()
}

/// Fills lines of so many ems. A piece is broken only when it is longer than a line.
fn fill(font: ChosenFont, pieces: &[Unbroken], ems: f64) -> Vec<String> {
    let (mut lines, mut used) = (vec![String::new()], 0.0);
    let mut add = |piece: &Unbroken| {
        match lines.last_mut() {
            Some(line) if used == 0.0 || used + piece.width <= ems + 1e-6 => *line += piece.text,
            _ => {
                lines.push(piece.text.into());
                used = 0.0;
            }
        }
        used += piece.advance;
    };
    for piece in pieces {
        if piece.width > ems + 1e-6 {
            piece.text.graphemes(true).for_each(|letter| add(&Unbroken::of(font, letter)));
        } else {
            add(piece);
        }
    }
    lines
}
