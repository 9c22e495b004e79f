//! The shape of a word, on one line or several.

use super::fill::filled;
use super::{Drawing, Stencil};
use crate::base::case::lowercase;
use crate::base::error::{Error, Result};
use crate::base::font::{Glyph, Lettering, Typeface};
use crate::base::path::{Path, View};
use crate::base::words::Text;
use kurbo::{Point, Rect};

pub(crate) const PIXELS_PER_EM: f64 = 160.0;
/// Room for the inverted shape to run round the letters.
const BORDER: f64 = 12.0;
/// From one baseline to the next, in ems. It leaves room for a passage between a descender and the next line.
const LEADING: f64 = 1.2;
/// A line of up to this many ems fills a sheet well enough not to be broken.
const LONGEST_WHOLE: f64 = 4.2;
/// Width over height of the space that lines are broken to fill.
const ASPECT: f64 = 2.2;

/// Half way between a line's capitals and the descenders of the line above, in ems.
const GAP_ABOVE_BASELINE: f64 = 0.86;

/// A word in pixels.
pub(crate) struct SetWord {
    pub stencil: Stencil,
    /// Smooth, unlike the stencil.
    pub outline: Path,
    /// The middle of the space between each line and the next.
    pub gaps: Vec<f64>,
}

/// The lines that a word is set in.
pub(crate) struct Lines(Vec<Lettering>);

impl Lines {
    pub fn of(word: &str, wraps: bool, hyphenates: bool) -> Result<Self> {
        let whole = Lettering::of(word)?;
        if !wraps || whole.width() <= LONGEST_WHOLE {
            return Ok(Self(vec![whole]));
        }
        // So many ems a line would fill the space. A word that is much longer than that is broken.
        let even = (whole.width() * LEADING * ASPECT).sqrt();
        let words = whole.glyphs.split_inclusive(|glyph| [' ', '-'].contains(&glyph.character));
        let hyphen = Lettering::of("-")?.glyphs[0];
        let longest = if hyphenates { (even * 1.25).max(LONGEST_WHOLE) } else { f64::MAX };
        let parts = Vec::from_iter(words.flat_map(|word| broken(word, longest, hyphen)));
        let widest = parts.iter().map(|part| width(part)).fold(even * 1.1, f64::max);
        let mut lines: Vec<Lettering> = Vec::new();
        let mut was_broken = false;
        for part in parts {
            match lines.last_mut() {
                Some(line) if line.width() + width(&part) <= widest && !was_broken => {
                    line.glyphs.extend(&part)
                }
                _ => lines.push(part.clone().into()),
            }
            was_broken = part.last().is_some_and(|glyph| glyph.character == hyphen.character);
        }
        Ok(Self(lines))
    }

    /// The emoji, if that is all there is.
    pub fn lone_emoji(&self) -> Option<Glyph> {
        let [Lettering { glyphs, .. }] = &self.0[..] else { return None };
        let [glyph] = glyphs[..] else { return None };
        (glyph.typeface == Some(Typeface::Emoji)).then_some(glyph)
    }

    /// With `spacing` more ems after each letter.
    pub fn set(&self, spacing: f64) -> Result<SetWord> {
        let (mut letters, mut emoji) = (Path::default(), Vec::new());
        let spaced = |line: &Lettering| width(&line.glyphs) + spacing * line.glyphs.len() as f64;
        for (index, line) in self.0.iter().enumerate() {
            let indent = (spaced(&self.0[0]) - spaced(line)) / 2.0;
            let origin = Point::new(indent * PIXELS_PER_EM, index as f64 * LEADING * PIXELS_PER_EM);
            for (place, (glyph, start)) in (0..).zip(line.placed(origin, PIXELS_PER_EM)) {
                let start = start + (f64::from(place) * spacing * PIXELS_PER_EM, 0.0);
                match glyph.typeface {
                    Some(Typeface::Letters) => {
                        letters.0.extend(glyph.font.outline(glyph.id, start, PIXELS_PER_EM).0)
                    }
                    Some(Typeface::Emoji) => emoji.push(Inset::new(glyph, start)),
                    _ => {}
                }
            }
        }
        let ink = letters.bounds().into_iter().chain(emoji.iter().map(|inset| inset.bounds));
        let ink = ink.reduce(|all, part| all.union(part)).ok_or_else(|| Error::input(Text::NoLetter))?;
        let bounds = ink.inflate(BORDER, BORDER).expand();
        let mut outline = letters.clone();
        emoji.iter().for_each(|inset| outline.0.extend(&inset.outline.0));
        let outline = outline.mapped(|point| point - bounds.origin().to_vec2());
        let gap_above =
            |line: usize| (line as f64 * LEADING - GAP_ABOVE_BASELINE) * PIXELS_PER_EM - bounds.y0;
        let gaps = (1..self.0.len()).map(gap_above).collect();
        let letters = filled(&letters, bounds);
        if emoji.is_empty() {
            return Ok(SetWord { stencil: letters, outline, gaps });
        }
        let stencil = Stencil::new(letters.width, letters.height, false, |x, y| {
            let at = bounds.origin() + (f64::from(x), f64::from(y));
            letters.has(x, y) || emoji.iter().any(|inset| inset.silhouette.has_point(inset.to_own.point(at)))
        });
        Ok(SetWord { stencil, outline, gaps })
    }
}

/// An emoji among letters.
struct Inset {
    silhouette: Stencil,
    outline: Path,
    bounds: Rect,
    to_own: View,
}

impl Inset {
    fn new(glyph: Glyph, start: Point) -> Self {
        let drawing = Drawing::of_glyph(glyph);
        let room = Rect::new(0.05, -0.84, glyph.advance - 0.05, 0.12).scale_from_origin(PIXELS_PER_EM);
        let view = View::fitting(drawing.art.bounds(), room + start.to_vec2());
        Self {
            silhouette: drawing.silhouette(),
            outline: view.path(&drawing.art.body_outline),
            bounds: view.rect(drawing.art.bounds()),
            to_own: view.inverse(),
        }
    }
}

/// In ems, without a space at the end.
fn width(glyphs: &[Glyph]) -> f64 {
    let end = glyphs.iter().rposition(|glyph| glyph.character != ' ').map_or(0, |last| last + 1);
    glyphs[..end].iter().map(|glyph| glyph.advance).sum()
}

/// Breaks a word into even parts of at most about `longest` ems, each from the start of a syllable if one is near.
fn broken(word: &[Glyph], longest: f64, hyphen: Glyph) -> Vec<Vec<Glyph>> {
    let parts = (width(word) / longest).ceil();
    if parts < 2.0 || word.len() < 4 {
        return vec![word.into()];
    }
    let is_vowel = |place: usize| {
        let letter = lowercase(&word[place].character.to_string());
        letter.contains(|c| "aeiouyáéíóúýæöäüåøàèαεηιουωаеиоуыэюя".contains(c))
    };
    let awkwardness = |&place: &usize| {
        let start = match (is_vowel(place), is_vowel(place + 1)) {
            (false, true) => 0.0,
            (true, _) if !is_vowel(place - 1) => 0.9,
            _ => 2.0,
        };
        (((width(&word[..place]) - width(word) / parts).abs() + start) * 1000.0) as u32
    };
    let (first, rest) = word.split_at((2..word.len() - 1).min_by_key(awkwardness).unwrap_or(2));
    [vec![[first, &[hyphen]].concat()], broken(rest, longest * 1.15, hyphen)].concat()
}
