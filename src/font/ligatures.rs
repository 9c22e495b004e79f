//! The emoji that are typed as several characters, such as flags and families.

use super::Font;
use ttf_parser::GlyphId;
use ttf_parser::gsub::SubstitutionSubtable;
use ttf_parser::opentype_layout::LookupSubtable;

const LIGATURE_LOOKUP: u16 = 4;

impl Font {
    /// The glyph for the longest start of `glyphs` that has one, and how many it stands for.
    pub(super) fn ligature(&self, glyphs: &[GlyphId]) -> Option<(GlyphId, usize)> {
        // The emoji font has them all in its first lookup. The parser reaches that only through a whole face.
        let lookup = follow(follow(self.substitutions, 8)?, 2)?;
        let SubstitutionSubtable::Ligature(table) =
            SubstitutionSubtable::parse(follow(lookup, 6)?, LIGATURE_LOOKUP)?
        else {
            return None;
        };
        let (&first, rest) = glyphs.split_first()?;
        let ligatures = table.ligature_sets.get(table.coverage.get(first)?)?.into_iter();
        let found = ligatures.map(|ligature| (ligature, usize::from(ligature.components.len())));
        found
            .filter(|(ligature, count)| ligature.components.into_iter().eq(rest.iter().copied().take(*count)))
            .map(|(ligature, count)| (ligature.glyph, count + 1))
            .max_by_key(|&(_, count)| count)
    }
}

/// What the offset at a place in a table points to.
fn follow(table: &[u8], place: usize) -> Option<&[u8]> {
    table.get(usize::from(u16::from_be_bytes(*table.get(place..)?.first_chunk()?))..)
}
