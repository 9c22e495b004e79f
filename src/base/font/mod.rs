//! The fonts: bold letters for words and headings, plain ones for running text, the signs that those lack, and
//! the emoji that pictures are drawn from. Each pack has two more, and a book may bring its own.

mod colour_glyph;
mod lettering;
mod ligatures;
mod shaping;

pub(crate) use shaping::{ChosenFont, is_right_to_left};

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
Typeface {
    Letters = "NotoSans-Bold", Emoji = "NotoEmoji-Light", Plain = "NotoSans-Regular", Signs = "NotoSigns-Regular",
    OceanArt = "packs/ocean", SpaceArt = "packs/space", FarmArt = "packs/farm", DinosaursArt = "packs/dinosaurs",
    HalloweenArt = "packs/halloween", WinterArt = "packs/winter", VehiclesArt = "packs/vehicles", FairyTaleArt = "packs/fairy-tale",
    Baloo = "packs/Baloo2", Titan = "packs/TitanOne", Grandstander = "packs/Grandstander", Bangers = "packs/Bangers",
    Creepster = "packs/Creepster", Fredoka = "packs/Fredoka", Lilita = "packs/LilitaOne", Bubblegum = "packs/BubblegumSans",
}
}

static FONTS: [OnceLock<Font>; Typeface::ALL.len()] = [const { OnceLock::new() }; Typeface::ALL.len()];

pub(crate) struct Font {
    pub bytes: &'static [u8],
    face: Face<'static>,
    shaper: OnceLock<Option<harfrust::Font>>,
}

impl Typeface {
    /// The command and the library carry the fonts. The page and the engine are given each when it is first needed.
    pub fn font(self) -> Result<&'static Font> {
        #[cfg(not(all(target_arch = "wasm32", any(feature = "page", feature = "core"))))]
        self.install(match self {
            Self::Letters => include_bytes!("../../../www/font/NotoSans-Bold.ttf"),
            Self::Plain => include_bytes!("../../../www/font/NotoSans-Regular.ttf"),
            Self::Signs => include_bytes!("../../../www/font/NotoSigns-Regular.ttf"),
            Self::Emoji => include_bytes!("../../../www/font/NotoEmoji-Light.ttf"),
            Self::OceanArt => include_bytes!("../../../www/font/packs/ocean.ttf"),
            Self::SpaceArt => include_bytes!("../../../www/font/packs/space.ttf"),
            Self::FarmArt => include_bytes!("../../../www/font/packs/farm.ttf"),
            Self::DinosaursArt => include_bytes!("../../../www/font/packs/dinosaurs.ttf"),
            Self::HalloweenArt => include_bytes!("../../../www/font/packs/halloween.ttf"),
            Self::WinterArt => include_bytes!("../../../www/font/packs/winter.ttf"),
            Self::VehiclesArt => include_bytes!("../../../www/font/packs/vehicles.ttf"),
            Self::FairyTaleArt => include_bytes!("../../../www/font/packs/fairy-tale.ttf"),
            Self::Baloo => include_bytes!("../../../www/font/packs/Baloo2.ttf"),
            Self::Titan => include_bytes!("../../../www/font/packs/TitanOne.ttf"),
            Self::Grandstander => include_bytes!("../../../www/font/packs/Grandstander.ttf"),
            Self::Bangers => include_bytes!("../../../www/font/packs/Bangers.ttf"),
            Self::Creepster => include_bytes!("../../../www/font/packs/Creepster.ttf"),
            Self::Fredoka => include_bytes!("../../../www/font/packs/Fredoka.ttf"),
            Self::Lilita => include_bytes!("../../../www/font/packs/LilitaOne.ttf"),
            Self::Bubblegum => include_bytes!("../../../www/font/packs/BubblegumSans.ttf"),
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
    pub fn parse(bytes: &'static [u8]) -> Option<Self> {
        Some(Self { bytes, face: Face::parse(bytes, 0).ok()?, shaper: OnceLock::new() })
    }

    pub fn face(&self) -> &Face<'static> {
        &self.face
    }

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
        let tables = self.face.tables();
        tables.glyf.and_then(|outlines| outlines.outline(glyph, &mut pen));
        // Only someone's own font has outlines of the other kind, and the page's module never holds one.
        #[cfg(any(feature = "cli", feature = "engine"))]
        tables.cff.and_then(|outlines| outlines.outline(glyph, &mut pen).ok());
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

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic(self.at(x1, y1), self.at(x2, y2), self.at(x, y));
    }

    fn close(&mut self) {
        self.path.close();
    }
}
