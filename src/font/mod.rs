//! The fonts: bold letters for words and headings, plain ones for running text, and the emoji that pictures are drawn from.

mod lettering;
mod ligatures;

pub(crate) use lettering::{Glyph, Lettering, composed, may_hold_emoji, respelt};

use crate::error::{Error, Result};
use crate::keyword::names;
use crate::path::{Element, Path};
use crate::words::Text;
use kurbo::Point;
use std::sync::OnceLock;
use ttf_parser::{GlyphId, OutlineBuilder, RawFace, Tag, cmap, glyf, head, hhea, hmtx, loca, maxp};

names! {
/// By the name of its file in www/font.
Typeface { Letters = "NotoSans-Bold", Emoji = "NotoEmoji-Light", Plain = "NotoSans-Regular" }
}

static FONTS: [OnceLock<Font>; 3] = [const { OnceLock::new() }; 3];

pub(crate) struct Font {
    pub bytes: &'static [u8],
    units_per_em: f64,
    characters: cmap::Table<'static>,
    advances: hmtx::Table<'static>,
    outlines: glyf::Table<'static>,
    substitutions: &'static [u8],
}

impl Typeface {
    /// The command and the library carry the fonts. The page and the engine are given each when it is first needed.
    pub fn font(self) -> Result<&'static Font> {
        #[cfg(not(all(target_arch = "wasm32", any(feature = "page", feature = "engine"))))]
        self.install(match self {
            Self::Letters => include_bytes!("../../www/font/NotoSans-Bold.ttf"),
            Self::Plain => include_bytes!("../../www/font/NotoSans-Regular.ttf"),
            Self::Emoji => include_bytes!("../../www/font/NotoEmoji-Light.ttf"),
        })?;
        FONTS[self as usize].get().ok_or_else(|| Error::failed(Text::FontMissing))
    }

    pub fn install(self, bytes: &'static [u8]) -> Result<()> {
        if FONTS[self as usize].get().is_none() {
            let font = Font::parse(bytes).ok_or_else(|| Error::failed(Text::FontDamaged))?;
            FONTS[self as usize].get_or_init(|| font);
        }
        Ok(())
    }
}

impl Font {
    /// Table by table, because the readers of all the others would add to the page's first load.
    fn parse(bytes: &'static [u8]) -> Option<Self> {
        let face = RawFace::parse(bytes, 0).ok()?;
        let table = |name| face.table(Tag::from_bytes(name));
        let (header, count) =
            (head::Table::parse(table(b"head")?)?, maxp::Table::parse(table(b"maxp")?)?.number_of_glyphs);
        let metric_count = hhea::Table::parse(table(b"hhea")?)?.number_of_metrics;
        let places = loca::Table::parse(count, header.index_to_location_format, table(b"loca")?)?;
        Some(Self {
            bytes,
            units_per_em: header.units_per_em.into(),
            characters: cmap::Table::parse(table(b"cmap")?)?,
            advances: hmtx::Table::parse(metric_count, count, table(b"hmtx")?)?,
            outlines: glyf::Table::parse(places, table(b"glyf")?)?,
            substitutions: table(b"GSUB").unwrap_or_default(),
        })
    }

    pub fn find(&self, character: char) -> Option<GlyphId> {
        let mut tables = self.characters.subtables.into_iter().filter(cmap::Subtable::is_unicode);
        tables.find_map(|table| table.glyph_index(character.into()))
    }

    /// As a share of the font size.
    pub fn advance(&self, glyph: GlyphId) -> f64 {
        f64::from(self.advances.advance(glyph).unwrap_or(0)) / self.units_per_em
    }

    /// The outline of a glyph whose baseline starts at `origin`.
    pub fn outline(&self, glyph: GlyphId, origin: Point, size: f64) -> Path {
        let mut pen = Pen { path: Path::default(), origin, scale: size / self.units_per_em };
        self.outlines.outline(glyph, &mut pen);
        pen.path
    }
}

struct Pen {
    path: Path,
    origin: Point,
    scale: f64,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Point {
        Point::new(self.origin.x + f64::from(x) * self.scale, self.origin.y - f64::from(y) * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.0.push(Element::Move(self.at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.0.push(Element::Line(self.at(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.0.push(Element::Curve(self.at(x1, y1), self.at(x, y)));
    }

    /// TrueType outlines have no cubic curves.
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
