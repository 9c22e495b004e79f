//! A line drawing that a maze can live in: its body, its ink, and the face that the cells keep clear of.

use super::fill::{filled, flooded, shrunk};
use super::{Room, Stencil, contour};
use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::font::{Glyph, Typeface};
use crate::base::path::{Path, View};

use kurbo::{Point, Rect, Vec2};
use std::sync::{Arc, Mutex, OnceLock};

/// A drawing's longer side, and the clear border round it, in its own pixels.
const SIDE: f64 = 250.0;
const BORDER: f64 = 3.0;
/// How thick the font's lines are, in those pixels.
const LINE: f64 = 4.5;

pub(crate) struct Art {
    /// The lines, to be filled. A plain shape has none, and its `body_outline` is stroked instead.
    pub ink: Path,
    /// It lies under the ink, which hides how rough it is.
    pub body_outline: Path,
    /// The colours of someone's own picture, each over those before it.
    pub coats: Vec<Coat>,
    pub body: Stencil,
    /// The body within its outline, which the cells of a computed grid leave whole.
    pub(super) inner: Stencil,
    /// The ink, or in someone's own picture the colours that stand out.
    pub(super) lines: Stencil,
    /// That of it which stands free inside the outline, such as an eye.
    pub(super) specks: Stencil,
}

pub(crate) struct Coat {
    pub colour: Colour,
    pub outline: Path,
    pub(super) pixels: Stencil,
}

/// A drawing in its colour, and where a maze may not go.
#[derive(Clone)]
pub(crate) struct Drawing {
    pub art: Arc<Art>,
    pub tint: Colour,
    /// In the drawing's pixels.
    pub(super) face: Vec<Rect>,
    /// What else organic cells leave to be seen.
    pub(super) details: Vec<Rect>,
    /// Every size that is tried asks for it again.
    pub(super) room: Arc<OnceLock<Room>>,
}

fn normalised(path: &Path) -> (Path, Rect) {
    let bounds = path.bounds().unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0));
    let scale = SIDE / bounds.size().max_side();
    let view = View { scale, origin: Vec2::splat(BORDER) - bounds.origin().to_vec2() * scale };
    (view.path(path), view.rect(bounds).inset(BORDER).with_origin(Point::ZERO).expand())
}

impl Art {
    /// How thick a line is in a drawing of this size, in its pixels.
    pub fn line(&self) -> f64 {
        LINE * self.bounds().size().max_side() / (SIDE + 2.0 * BORDER)
    }

    pub fn plain(outline: &Path) -> Self {
        let (body_outline, bounds) = normalised(outline);
        let body = filled(&body_outline, bounds);
        let (inner, specks) = (shrunk(&body, 3), Stencil::blank(body.width, body.height));
        Self {
            ink: Path::default(),
            body_outline,
            coats: Vec::new(),
            body,
            inner,
            lines: specks.clone(),
            specks,
        }
    }

    /// The last few are kept, since a book's search and the screen's tiles ask for the same again and again.
    pub fn of_glyph(glyph: Glyph) -> Arc<Self> {
        const KEPT: usize = 128;
        static MADE: Mutex<Vec<(u16, Arc<Art>)>> = Mutex::new(Vec::new());
        let mut made = MADE.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        if let Some((_, art)) = made.iter().find(|(id, _)| *id == glyph.id.0) {
            return art.clone();
        }
        if made.len() == KEPT {
            made.remove(0);
        }
        let art = Arc::new(Self::inked(&glyph.font.outline(glyph.id, Point::ZERO, SIDE)));
        made.push((glyph.id.0, art.clone()));
        art
    }

    pub fn of_emoji(character: char) -> Result<Arc<Self>> {
        let font = Typeface::Emoji.font()?;
        let id = font.find(character).unwrap_or_default();
        Ok(Self::of_glyph(Glyph::new(Typeface::Emoji, font, id, character)))
    }

    fn inked(lines: &Path) -> Self {
        let (ink, bounds) = normalised(lines);
        let inked = filled(&ink, bounds);
        let such_that = |test: &dyn Fn(u32, u32) -> bool| Stencil::such_that(inked.width, inked.height, test);
        let outside = flooded(&inked, [(0, 0)], |x, y| !inked.has(x, y));
        let outline = flooded(&inked, [(0, 0)], |x, y| inked.has(x, y) || outside.has(x, y));
        let body = such_that(&|x, y| !outside.has(x, y));
        let specks = such_that(&|x, y| inked.has(x, y) && !outline.has(x, y));
        let (body_outline, inner) = (contour::outline(&shrunk(&body, 2)), shrunk(&body, 6));

        Self { ink, body_outline, coats: Vec::new(), body, inner, lines: inked, specks }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.body.width.into(), self.body.height.into())
    }

    /// A box round each speck that is about as wide as it is high. Longer ones are creases, not eyes.
    fn eyes(&self) -> Vec<Rect> {
        let mut boxes: Vec<Rect> = Vec::new();
        for (x, y) in self.specks.pixels() {
            let pixel = Rect::from_origin_size((f64::from(x), f64::from(y)), (1.0, 1.0));
            let near = boxes.extract_if(.., |other| other.overlaps(pixel));
            let joined = near.fold(pixel, |all, other| all.union(other));
            boxes.push(joined);
        }
        boxes.retain(|speck| speck.size().max_side() < SIDE / 5.0 && speck.size().min_side() > 2.0 * LINE);
        boxes.iter().map(|eye| eye.inset(LINE)).collect()
    }
}

impl Drawing {
    /// The boxes are in hundredths of the longer side, from the top left.
    pub fn new(art: Arc<Art>, tint: Colour, face: &[[u8; 4]], details: &[[u8; 4]]) -> Self {
        let rect = |sides: &[u8; 4]| {
            let [x0, y0, x1, y1] = sides.map(|side| BORDER + f64::from(side) * SIDE / 100.0);
            Rect::new(x0, y0, x1, y1)
        };
        let [face, details] = [face, details].map(|boxes| boxes.iter().map(rect).collect());
        Self { art, tint, face, details, room: Arc::default() }
    }

    /// Any emoji, whose face has to be guessed.
    pub fn of_glyph(glyph: Glyph) -> Self {
        let art = Art::of_glyph(glyph);
        Self {
            face: art.eyes(),
            details: Vec::new(),
            room: Arc::default(),
            art,
            tint: super::library::YELLOW,
        }
    }

    pub(super) fn is_face(&self, at: Point) -> bool {
        self.face.iter().any(|part| part.contains(at))
    }

    /// The body less its eyes, for where no line is drawn: in a word, or by a solution.
    pub fn silhouette(&self) -> Stencil {
        let Art { body, specks, .. } = &*self.art;
        Stencil::new(body.width, body.height, false, |x, y| {
            body.has(x, y) && !(specks.has(x, y) && self.is_face(Point::new(x.into(), y.into())))
        })
    }

    /// The share of its bounds that cells may take.
    pub fn roominess(&self) -> f64 {
        let room = self.art.inner.pixels().filter(|&(x, y)| !self.is_face(Point::new(x.into(), y.into())));
        (room.count() as f64 / self.art.bounds().area()).max(0.05)
    }
}
