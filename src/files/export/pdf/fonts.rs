//! The fonts of a PDF. Ours are embedded whole, and a chosen one only as far as it is used.

use crate::base::error::{Error, Result};
use crate::base::font::{Font, Glyph, Typeface};
use crate::base::words::Text;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use std::collections::BTreeMap;
use subsetter::GlyphRemapper;
use ttf_parser::{GlyphId, name_id};

/// The first is in every file.
const OURS: [Typeface; 3] = [Typeface::Letters, Typeface::Plain, Typeface::Signs];

#[derive(Default)]
struct Used {
    /// With the new numbers of its glyphs.
    chosen: Option<(&'static Font, GlyphRemapper)>,
    /// By its number in the file, each glyph's own and its character.
    glyphs: BTreeMap<u16, (GlyphId, char)>,
}

/// Ours, and then the chosen ones.
pub(super) struct Fonts {
    used: Vec<Used>,
    references: Vec<Ref>,
}

fn name_of(index: usize) -> String {
    char::from(b'F' + index as u8).into()
}

impl Fonts {
    /// The signs get their number only if they are used, so that a file without them is as earlier releases wrote it.
    pub fn new(next: &mut Ref) -> Self {
        Self { used: OURS.map(|_| Used::default()).into(), references: vec![next.bump(), next.bump()] }
    }

    /// The name of the font of some glyphs, and their codes. `None` for emoji, which are drawn.
    pub fn encode(&mut self, glyphs: impl Iterator<Item = Glyph>) -> Option<(String, Vec<u8>)> {
        let (mut index, mut codes) = (0, Vec::new());
        for glyph in glyphs {
            index = match glyph.typeface {
                Some(typeface) => OURS.iter().position(|&ours| ours == typeface)?,
                None => self.index_of(glyph.font),
            };
            let Used { chosen, glyphs } = &mut self.used[index];
            let code = chosen.as_mut().map_or(glyph.id.0, |(_, numbers)| numbers.remap(glyph.id.0));
            glyphs.insert(code, (glyph.id, glyph.character));
            codes.extend(code.to_be_bytes());
        }
        Some((name_of(index), codes))
    }

    fn index_of(&mut self, font: &'static Font) -> usize {
        let is_it = |used: &Used| used.chosen.as_ref().is_some_and(|(own, _)| std::ptr::eq(*own, font));
        self.used.iter().position(is_it).unwrap_or_else(|| {
            self.used.push(Used { chosen: Some((font, GlyphRemapper::new())), ..Used::default() });
            self.used.len() - 1
        })
    }

    pub fn in_use(&self) -> Vec<usize> {
        (0..self.used.len()).filter(|&index| index == 0 || !self.used[index].glyphs.is_empty()).collect()
    }

    pub fn references(&mut self, indices: &[usize], next: &mut Ref) -> Vec<(String, Ref)> {
        self.references
            .resize_with(self.references.len().max(indices[indices.len() - 1] + 1), || next.bump());
        indices.iter().map(|&index| (name_of(index), self.references[index])).collect()
    }

    pub fn embed(&self, next: &mut Ref, pdf: &mut Pdf) -> Result<()> {
        for index in self.in_use() {
            let Used { chosen, glyphs } = &self.used[index];
            let (font, name, file) = match chosen {
                Some((font, numbers)) => {
                    let subset = subsetter::subset(font.bytes, 0, numbers)
                        .map_err(|_| Error::input(Text::OwnFontDamaged))?;
                    (*font, subset_name(font, index), subset)
                }
                None => (OURS[index].font()?, OURS[index].name().into(), OURS[index].font()?.bytes.into()),
            };
            embed(font, Name(name.as_bytes()), &file, glyphs, self.references[index], next, pdf);
        }
        Ok(())
    }
}

/// Six capitals and a plus tell a reader that it is only a part of the font.
fn subset_name(font: &Font, index: usize) -> String {
    let name = font.face().names().into_iter().find(|name| name.name_id == name_id::POST_SCRIPT_NAME);
    let letters = name
        .map_or(&[][..], |name| name.name)
        .iter()
        .filter(|byte| byte.is_ascii_alphanumeric() || **byte == b'-');
    format!("VOLUN{}+{}", name_of(index), String::from_iter(letters.take(60).map(|&byte| char::from(byte))))
}

fn embed(
    font: &Font,
    name: Name,
    file: &[u8],
    glyphs: &BTreeMap<u16, (GlyphId, char)>,
    font_ref: Ref,
    next: &mut Ref,
    pdf: &mut Pdf,
) {
    let [cid, descriptor, file_ref, to_unicode] = [(); 4].map(|()| next.bump());
    let (face, is_true_type) = (font.face(), font.face().tables().glyf.is_some());
    let identity = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
    let thousandths = |units: i16| f32::from(units) * 1000.0 / f32::from(face.units_per_em());
    pdf.type0_font(font_ref)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(cid)
        .to_unicode(to_unicode);

    let mut cid = pdf.cid_font(cid);
    cid.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
    cid.base_font(name).system_info(identity).font_descriptor(descriptor);
    if is_true_type {
        cid.cid_to_gid_map_predefined(Name(b"Identity"));
    }
    let (mut widths, mut cmap) = (cid.widths(), UnicodeCmap::new(Name(b"Custom"), identity));
    for (&code, &(glyph, character)) in glyphs {
        widths.consecutive(code, [(font.advance(glyph) * 1000.0) as f32]);
        cmap.pair(code, character);
    }
    widths.finish();
    cid.finish();
    pdf.cmap(to_unicode, &cmap.finish());

    let bounds = face.global_bounding_box();
    let [x0, y0, x1, y1] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(x0, y0, x1, y1))
        .italic_angle(0.0)
        .ascent(thousandths(face.ascender()))
        .descent(thousandths(face.descender()))
        .cap_height(thousandths(face.capital_height().unwrap_or(face.ascender())))
        .stem_v(150.0)
        .pair(Name(if is_true_type { b"FontFile2" } else { b"FontFile3" }), file_ref);
    let packed = compress_to_vec_zlib(file, 4);
    let mut stream = pdf.stream(file_ref, &packed);
    stream.filter(Filter::FlateDecode);
    if is_true_type {
        stream.pair(Name(b"Length1"), file.len() as i32);
    } else {
        stream.pair(Name(b"Subtype"), Name(b"OpenType"));
    }
}
