//! The fonts: bold letters for words and headings, plain ones for running text, the signs that those lack, and
//! the emoji that pictures are drawn from.

mod lettering;
mod ligatures;

pub(crate) use lettering::{Glyph, Lettering, composed, may_hold_emoji, typefaces_for, unprintable};

use crate::base::error::{Error, Result};
use crate::base::keyword::names;
use crate::base::path::{Element, Path};
use crate::base::words::Text;
use kurbo::Point;
use std::sync::OnceLock;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

names! {
/// By the name of its file in www/font.
Typeface { Letters = "NotoSans-Bold", Emoji = "NotoEmoji-Light", Plain = "NotoSans-Regular", Signs = "NotoSigns-Regular" }
}

static FONTS: [OnceLock<Font>; Typeface::ALL.len()] = [const { OnceLock::new() }; Typeface::ALL.len()];

pub(crate) struct Font {
    pub bytes: &'static [u8],
    face: Face<'static>,
}

impl Typeface {
    /// The command and the library carry the fonts. The page and the engine are given each when it is first needed.
    pub fn font(self) -> Result<&'static Font> {
        #[cfg(not(all(target_arch = "wasm32", any(feature = "page", feature = "engine"))))]
        self.install(match self {
            Self::Letters => include_bytes!("../../../www/font/NotoSans-Bold.ttf"),
            Self::Plain => include_bytes!("../../../www/font/NotoSans-Regular.ttf"),
            Self::Signs => include_bytes!("../../../www/font/NotoSigns-Regular.ttf"),
            Self::Emoji => include_bytes!("../../../www/font/NotoEmoji-Light.ttf"),
        })?;
        FONTS[self as usize].get().ok_or_else(|| Error::failed(Text::FontMissing))
    }

    pub fn install(self, bytes: &'static [u8]) -> Result<()> {
        if FONTS[self as usize].get().is_none() {
            let font =
                Font { bytes, face: Face::parse(bytes, 0).map_err(|_| Error::failed(Text::FontDamaged))? };
            FONTS[self as usize].get_or_init(|| font);
        }
        Ok(())
    }
}

impl Font {
    pub fn find(&self, character: char) -> Option<GlyphId> {
        self.face.glyph_index(character)
    }

    /// As a share of the font size.
    pub fn advance(&self, glyph: GlyphId) -> f64 {
        f64::from(self.face.glyph_hor_advance(glyph).unwrap_or(0)) / f64::from(self.face.units_per_em())
    }

    /// The outline of a glyph whose baseline starts at `origin`.
    pub fn outline(&self, glyph: GlyphId, origin: Point, size: f64) -> Path {
        let mut pen =
            Pen { path: Path::default(), origin, scale: size / f64::from(self.face.units_per_em()) };
        // All the fonts have TrueType outlines.
        self.face.tables().glyf.and_then(|outlines| outlines.outline(glyph, &mut pen));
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
