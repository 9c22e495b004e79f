//! The emoji that are typed as several characters, such as flags and families.

use super::Font;
use ttf_parser::GlyphId;
use ttf_parser::gsub::SubstitutionSubtable;

impl Font {
    /// The glyph for the longest start of `glyphs` that has one, and how many it stands for.
    pub(super) fn ligature(&self, glyphs: &[GlyphId]) -> Option<(GlyphId, usize)> {
        // The emoji font has them all in its first lookup.
        let lookup = self.face.tables().gsub?.lookups.get(0)?;
        let SubstitutionSubtable::Ligature(table) = lookup.subtables.get(0)? else {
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
