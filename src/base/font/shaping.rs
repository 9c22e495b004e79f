//! Text in a font that was chosen: joined, kerned, and put in reading order as its script requires.

use super::{Font, Glyph, Lettering, Typeface};
use crate::base::error::Result;
use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use kurbo::Vec2;
use ttf_parser::GlyphId;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// Someone's own font, or a pack's. What it lacks is taken from ours.
#[derive(Clone, Copy)]
pub(crate) struct ChosenFont(pub &'static Font);

/// A stretch of one direction and one script, which the font either has or lacks.
struct ScriptRun {
    text: String,
    script: Script,
    is_in_font: bool,
}

/// By its first letter.
pub(crate) fn is_right_to_left(paragraph: &str) -> bool {
    unicode_bidi::get_base_direction(paragraph) == unicode_bidi::Direction::Rtl
}

/// Those that only steer the direction or the joining, and that no font needs to draw.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl ChosenFont {
    fn has(self, grapheme: &str) -> bool {
        grapheme.chars().all(|character| is_invisible(character) || self.0.find(character).is_some())
    }

    /// Refuses text with a character that no font has.
    pub fn check(self, text: &str) -> Result<()> {
        for grapheme in text.graphemes(true).filter(|grapheme| !self.has(grapheme)) {
            Lettering::of(grapheme)?;
        }
        Ok(())
    }

    /// One line of a paragraph that reads in the given direction.
    pub fn set(self, line: &str, is_right_to_left: bool) -> Lettering {
        let mut lettering = Lettering::default();
        if line.is_empty() {
            return lettering;
        }
        let bidi =
            ParagraphBidiInfo::new(line, Some(if is_right_to_left { Level::rtl() } else { Level::ltr() }));
        let (levels, runs) = bidi.visual_runs(0..line.len());
        for run in runs {
            let (is_reversed, mut pieces) = (levels[run.start].is_rtl(), self.pieces(&line[run]));
            if is_reversed {
                pieces.reverse();
            }
            for ScriptRun { text, is_in_font, .. } in pieces {
                if is_in_font && self.shape(&text, is_reversed, &mut lettering).is_some() {
                    continue;
                }
                let mut glyphs = Lettering::printed(Typeface::Letters, &text).glyphs;
                if is_reversed {
                    glyphs.reverse();
                }
                lettering.glyphs.extend(glyphs);
            }
        }
        lettering
    }

    fn pieces(self, run: &str) -> Vec<ScriptRun> {
        let is_shared = |script: Script| matches!(script, Script::Common | Script::Inherited);
        let mut pieces: Vec<ScriptRun> = Vec::new();
        for grapheme in run.graphemes(true) {
            let script = grapheme.chars().next().map_or(Script::Common, |first| first.script());
            let is_in_font = self.has(grapheme);
            match pieces.last_mut() {
                Some(last)
                    if last.is_in_font == is_in_font
                        && (is_shared(script) || is_shared(last.script) || last.script == script) =>
                {
                    last.text += grapheme;
                    last.script = if is_shared(script) { last.script } else { script };
                }
                _ => pieces.push(ScriptRun { text: grapheme.into(), script, is_in_font }),
            }
        }
        pieces
    }

    fn shape(self, text: &str, is_reversed: bool, lettering: &mut Lettering) -> Option<()> {
        let shaper = self.0.shaper.get_or_init(|| harfrust::Font::new(self.0.bytes, 0)).as_ref()?;
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_reversed { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(shaper), &mut buffer, ShapeOptions::default()).ok()?;
        let ems = |units: i32| f64::from(units) / f64::from(self.0.face.units_per_em());
        let (infos, mut positions) = (buffer.glyph_infos(), buffer.glyph_positions().iter());
        for cluster in infos.chunk_by(|a, b| a.cluster == b.cluster) {
            let start = cluster[0].cluster as usize;
            let end = infos.iter().map(|info| info.cluster as usize).filter(|&other| other > start).min();
            let (spelling, first) = (&text[start..end.unwrap_or(text.len())], lettering.glyphs.len());
            for (info, position) in cluster.iter().zip(&mut positions) {
                lettering.glyphs.push(Glyph {
                    typeface: None,
                    font: self.0,
                    id: GlyphId(info.glyph_id as u16),
                    character: spelling.chars().next().unwrap_or(' '),
                    advance: ems(position.x_advance),
                    offset: Vec2::new(ems(position.x_offset), -ems(position.y_offset)),
                });
            }
            if cluster.len() > 1 || spelling.chars().count() > 1 {
                lettering.clusters.push((first..lettering.glyphs.len(), spelling.into()));
            }
        }
        Some(())
    }
}
