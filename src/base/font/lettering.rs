//! A line of someone's text as glyphs: letters from one font, and emoji from another.

use super::{Font, Typeface};
use crate::base::error::{Error, Result};
use crate::base::path::Path;
use crate::base::words::{Text, Value};
use kurbo::{Point, Vec2};
use std::ops::Range;
use ttf_parser::GlyphId;

const AS_TEXT: char = '\u{fe0e}';
const AS_EMOJI: char = '\u{fe0f}';
const JOINER: char = '\u{200d}';
const KEYCAP: char = '\u{20e3}';
/// Every font's first glyph stands for what it lacks.
const BOX: GlyphId = GlyphId(0);
/// No emoji is typed as more characters than this.
const LONGEST_EMOJI: usize = 12;

#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    /// `None` if it was shaped in a font that was chosen.
    pub typeface: Option<Typeface>,
    pub font: &'static Font,
    pub id: GlyphId,
    /// The first of those that it stands for.
    pub character: char,
    /// How far it moves the pen, and where it stands from the pen, as shares of the font size.
    pub advance: f64,
    pub offset: Vec2,
}

/// Its glyphs run from left to right, whichever way it reads.
#[derive(Clone, Default)]
pub(crate) struct Lettering {
    pub glyphs: Vec<Glyph>,
    /// The text of each run of glyphs that is not simply one character as one glyph.
    pub clusters: Vec<(Range<usize>, String)>,
}

impl From<Vec<Glyph>> for Lettering {
    fn from(glyphs: Vec<Glyph>) -> Self {
        Self { glyphs, clusters: Vec::new() }
    }
}

/// Joins accents to their letters. In wasm, the host's own tables do it.
pub(crate) fn composed(text: &str) -> String {
    #[cfg(all(target_arch = "wasm32", any(feature = "page", feature = "core")))]
    return js_sys::JsString::from(text).normalize("NFC").into();
    #[cfg(not(all(target_arch = "wasm32", any(feature = "page", feature = "core"))))]
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// The fonts that a dungeon's words may need beside the letters.
pub(crate) fn typefaces_for(text: &str) -> &'static [Typeface] {
    match may_hold_emoji(text) {
        true => &[Typeface::Signs, Typeface::Emoji],
        false if text.chars().any(|character| character > '\u{17f}') => &[Typeface::Signs],
        false => &[],
    }
}

/// The first character of a text that would be printed as a box.
pub(crate) fn unprintable(text: &str) -> Option<char> {
    if typefaces_for(text).is_empty() {
        return None;
    }
    let glyphs = Lettering::printed(Typeface::Plain, &text.replace('\n', " ")).glyphs;
    glyphs.iter().find(|glyph| glyph.id == BOX).map(|glyph| glyph.character)
}

/// Tells without either font. Past the common punctuation, the letters' font has only a few signs.
pub(crate) fn may_hold_emoji(text: &str) -> bool {
    text.chars().any(|character| character > '\u{2027}' || character == '®')
}

impl Glyph {
    pub fn new(typeface: Typeface, font: &'static Font, id: GlyphId, character: char) -> Self {
        Self { typeface: Some(typeface), font, id, character, advance: font.advance(id), offset: Vec2::ZERO }
    }
}

impl Lettering {
    /// Refuses text that has a character which both fonts lack.
    pub fn of(text: &str) -> Result<Self> {
        Self::set_in(Typeface::Letters, text, &|character| Err(lacking(character)))
    }

    /// Takes what those lack from the signs, and else sets a box. It is empty if a font is not at hand.
    pub fn printed(typeface: Typeface, text: &str) -> Self {
        let sign = |character| {
            let font = Typeface::Signs.font()?;
            Ok(Glyph::new(Typeface::Signs, font, font.find(character).unwrap_or(BOX), character))
        };
        Self::set_in(typeface, text, &sign).unwrap_or_default()
    }

    fn set_in(typeface: Typeface, text: &str, otherwise: &dyn Fn(char) -> Result<Glyph>) -> Result<Self> {
        let letters = typeface.font()?;
        let (characters, mut glyphs) = (Vec::from_iter(text.chars()), Vec::new());
        let mut rest = &characters[..];
        while let [character, after @ ..] = rest {
            let is_emoji = matches!(after.first(), Some(&(AS_EMOJI | KEYCAP)));
            let letter = |id| Glyph::new(typeface, letters, id, *character);
            let mut length = 1;
            match letters.find(*character).map(letter) {
                _ if [AS_TEXT, AS_EMOJI, JOINER].contains(character) => {}
                Some(letter) if !is_emoji => glyphs.push(letter),
                letter => {
                    let emoji = if may_hold_emoji(text) { emoji_at(rest)? } else { None };
                    let glyph;
                    (glyph, length) = match emoji.or(letter.map(|letter| (letter, 1))) {
                        Some(found) => found,
                        None => (otherwise(*character)?, 1),
                    };
                    glyphs.push(glyph);
                }
            }
            rest = &rest[length..];
        }
        Ok(glyphs.into())
    }

    /// As a share of the font size.
    pub fn width(&self) -> f64 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    /// Each glyph with the start of its baseline.
    pub fn placed(&self, mut origin: Point, size: f64) -> impl Iterator<Item = (Glyph, Point)> {
        self.glyphs.iter().map(move |&glyph| {
            let start = origin + glyph.offset * size;
            origin.x += glyph.advance * size;
            (glyph, start)
        })
    }

    /// The outlines of the glyphs that are wanted.
    pub fn outline(&self, is_wanted: fn(&Glyph) -> bool, origin: Point, size: f64) -> Path {
        let glyphs = self.placed(origin, size).filter(|(glyph, _)| is_wanted(glyph));
        Path(glyphs.flat_map(|(glyph, start)| glyph.font.outline(glyph.id, start, size).0).collect())
    }
}

/// The emoji that some characters begin with, and how many of them it takes.
fn emoji_at(characters: &[char]) -> Result<Option<(Glyph, usize)>> {
    let font = Typeface::Emoji.font()?;
    let parts =
        characters.iter().zip(1..).filter(|(character, _)| **character != AS_EMOJI).take(LONGEST_EMOJI);
    let (ids, ends): (Vec<_>, Vec<_>) =
        parts.map_while(|(&character, end)| Some((font.find(character)?, end))).unzip();
    let found = font.ligature(&ids).or(ids.first().map(|&id| (id, 1)));
    Ok(found.map(|(id, count)| (Glyph::new(Typeface::Emoji, font, id, characters[0]), ends[count - 1])))
}

fn lacking(character: char) -> Error {
    let phrase = Text::GlyphMissing.with("character", Value::symbol(character));
    Error::input(phrase.with("code", format!("{:04X}", u32::from(character))))
}
