//! The one font: for shapes made from words, and for the text in a PDF.

use crate::error::{Error, Result};
use crate::path::{Element, Path};
use crate::words::{Text, Value};
use kurbo::Point;
use std::sync::OnceLock;
use ttf_parser::{GlyphId, OutlineBuilder, RawFace, Tag, cmap, glyf, head, hhea, hmtx, loca, maxp};

pub(crate) const NAME: &str = "NotoSans-Bold";

static FONT: OnceLock<Font> = OnceLock::new();

pub(crate) struct Font {
    pub bytes: &'static [u8],
    units_per_em: f64,
    characters: cmap::Table<'static>,
    advances: hmtx::Table<'static>,
    outlines: glyf::Table<'static>,
}

impl Font {
    /// The command and the library carry the font. The page and the engine are given it when it is first needed.
    pub fn get() -> Result<&'static Self> {
        #[cfg(not(all(target_arch = "wasm32", any(feature = "page", feature = "engine"))))]
        Self::install(include_bytes!("../www/font/NotoSans-Bold.ttf"))?;
        FONT.get().ok_or_else(|| Error::failed(Text::FontMissing))
    }

    pub fn install(bytes: &'static [u8]) -> Result<()> {
        if FONT.get().is_none() {
            let font = Self::parse(bytes).ok_or_else(|| Error::failed(Text::FontDamaged))?;
            FONT.get_or_init(|| font);
        }
        Ok(())
    }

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
        })
    }

    fn find(&self, character: char) -> Option<GlyphId> {
        let mut tables = self.characters.subtables.into_iter().filter(cmap::Subtable::is_unicode);
        tables.find_map(|table| table.glyph_index(character.into()))
    }

    /// Refuses text that has a character the font lacks.
    pub fn check(&self, text: &str) -> Result<()> {
        let Some(lacking) = text.chars().find(|&c| self.find(c).is_none()) else { return Ok(()) };
        let phrase = Text::GlyphMissing.with("character", Value::quoted(&lacking.to_string()));
        Err(Error::input(phrase.with("code", format!("{:04X}", u32::from(lacking)))))
    }

    pub fn glyph(&self, character: char) -> GlyphId {
        self.find(character).unwrap_or_default()
    }

    /// As a share of the font size.
    pub fn advance(&self, character: char) -> f64 {
        f64::from(self.advances.advance(self.glyph(character)).unwrap_or(0)) / self.units_per_em
    }

    pub fn width(&self, text: &str, size: f64) -> f64 {
        text.chars().map(|character| self.advance(character)).sum::<f64>() * size
    }

    /// The outlines of a line of text whose baseline starts at `origin`.
    pub fn outline(&self, text: &str, origin: Point, size: f64) -> Path {
        let mut pen = Pen { path: Path::default(), origin, scale: size / self.units_per_em };
        for character in text.chars() {
            self.outlines.outline(self.glyph(character), &mut pen);
            pen.origin.x += self.advance(character) * size;
        }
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
