//! One of a pack's drawings, in colour or as line art.

use super::PackFile;
use crate::base::colour::Colour;
use crate::base::error::{Error, Result};
use crate::base::font::{ChosenFont, Lettering};
use crate::base::path::{Element, Path, View};
use crate::base::words::Text;
use crate::make::recipe::Ink;
use crate::model::shape::{Art, Pack};
use crate::picture::book::typesetter::Typesetter;
use crate::picture::draw::Pen;
use kurbo::{BezPath, PathEl, Point, Rect};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

pub(crate) struct Sticker {
    /// From the bottom up.
    pub layers: Vec<(Colour, Path)>,
    bounds: Rect,
    /// Whether its white shapes have yet to be given their lines.
    needs_lines: bool,
    /// Nearly all face left. One with letters on it, or that faces right, is never turned round.
    can_be_mirrored: bool,
}

/// The drawing's own name, without what is done to it.
pub(super) fn bare_name(name: &str) -> &str {
    name.trim_start_matches('=').split('~').next().unwrap_or(name)
}

impl Sticker {
    /// By an emoji, or the name of a drawing in the pack's file. `~120` after it turns its hue, and `=` before it keeps it from being mirrored.
    pub fn of(pack: Pack, name: &'static str, ink: Ink) -> Result<Arc<Self>> {
        type Key = (Pack, &'static str, Ink);
        static MADE: Mutex<BTreeMap<Key, Arc<Sticker>>> = Mutex::new(BTreeMap::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sticker) = made.get(&(pack, name, ink)) {
            return Ok(sticker.clone());
        }
        let (bare, turn) =
            (bare_name(name), name.split_once('~').and_then(|(_, degrees)| degrees.parse().ok()));
        let mut layers = if bare.is_ascii() { own_drawing(pack, bare) } else { emoji(pack, bare, ink)? };
        for (colour, _) in &mut layers {
            *colour = match ink {
                Ink::Black if colour.lightness() < 60 => Colour::BLACK,
                Ink::Black => Colour::WHITE,
                Ink::Colour => colour.turned(turn.unwrap_or(0)),
            };
        }
        let bounds = layers.iter().filter_map(|(_, path)| path.bounds()).reduce(|all, part| all.union(part));
        let sticker = Self {
            bounds: bounds.ok_or(Error::failed(Text::FontDamaged))?,
            layers,
            needs_lines: bare.is_ascii() && ink == Ink::Black,
            can_be_mirrored: !name.starts_with('='),
        };
        Ok(made.entry((pack, name, ink)).or_insert(Arc::new(sticker)).clone())
    }

    /// Its width over its height.
    pub fn aspect(&self) -> f64 {
        self.bounds.width() / self.bounds.height()
    }

    /// As large as fits a frame. `edge` is the width of a white edge round it, which lifts it off any ground.
    pub(in crate::picture::book) fn set(
        &self,
        page: &mut Typesetter,
        frame: Rect,
        faces_right: bool,
        edge: f64,
    ) {
        let view = View::fitting(self.bounds, frame);
        let place = |path: &Path| {
            path.mapped(|point| match view.point(point) {
                at if faces_right && self.can_be_mirrored => Point::new(2.0 * frame.center().x - at.x, at.y),
                at => at,
            })
        };
        let layers = Vec::from_iter(self.layers.iter().map(|(colour, path)| (*colour, place(path))));
        if edge > 0.0 {
            let all = Path(layers.iter().flat_map(|(_, path)| path.0.clone()).collect());
            page.stroke(&all, Pen::round(Colour::WHITE, 2.0 * edge));
        }
        for (colour, path) in &layers {
            page.shape(path, *colour);
            if self.needs_lines && *colour == Colour::WHITE {
                page.stroke(path, Pen::round(Colour::BLACK, frame.size().max_side() / 75.0));
            }
        }
    }
}

fn emoji(pack: Pack, text: &str, ink: Ink) -> Result<Vec<(Colour, Path)>> {
    if ink == Ink::Black {
        // The second character asks for the emoji, where a font of letters has the sign too.
        let glyph = Lettering::of(&format!("{text}\u{fe0f}"))?.glyphs[0];
        let art = Art::of_glyph(glyph);
        return Ok(vec![(Colour::WHITE, art.body_outline.clone()), (Colour::BLACK, art.ink.clone())]);
    }
    let font = pack.typefaces()[0].font()?;
    Ok(ChosenFont(font)
        .set(text, false)
        .glyphs
        .iter()
        .flat_map(|glyph| font.colour_layers(glyph.id))
        .collect())
}

fn own_drawing(pack: Pack, name: &str) -> Vec<(Colour, Path)> {
    let shapes = PackFile::of(pack).shapes.iter().filter(|shape| shape.0 == name);
    shapes.map(|&(_, colour, text)| (colour, path_of(&BezPath::from_svg(text).unwrap_or_default()))).collect()
}

fn path_of(curves: &BezPath) -> Path {
    let mut path = Path::default();
    for element in curves.iter() {
        match element {
            PathEl::MoveTo(to) => path.0.push(Element::Move(to)),
            PathEl::LineTo(to) => path.0.push(Element::Line(to)),
            PathEl::QuadTo(by, to) => path.0.push(Element::Curve(by, to)),
            PathEl::CurveTo(first, second, to) => _ = path.cubic(first, second, to),
            PathEl::ClosePath => _ = path.close(),
        }
    }
    path
}
