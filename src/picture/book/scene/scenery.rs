//! All that lies behind a scene's maze and its cast: sky, ground, and the things that stand about.

use super::pack_file::{Landscape, Terrain};
use super::sticker::{Sticker, bare_name};
use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::path::{Element, Path};
use crate::base::rng::Rng;
use crate::make::recipe::Ink;
use crate::model::shape::Pack;
use crate::picture::book::typesetter::Typesetter;
use crate::picture::draw::Pen;
use kurbo::{Point, Rect};

/// The bands of a sky, which are too many to be told apart.
const BANDS: u32 = 32;
/// How many places are tried for each thing.
const TRIES: u32 = 60;

pub(in crate::picture::book) struct Scenery<'a> {
    pub pack: Pack,
    pub setting: &'a Landscape,
    pub ink: Ink,
    pub area: Rect,
    /// The heights at which the hero and the goal stand.
    pub far_feet: f64,
    pub near_feet: f64,
    /// The height of the hero.
    pub size: f64,
    /// What nothing may lie over or under.
    pub taken: Vec<Rect>,
    /// The cast, whom a child must not find twice.
    pub cast: Vec<&'a str>,
    pub rng: Rng,
}

impl Scenery<'_> {
    pub fn set(mut self, page: &mut Typesetter) -> Result<()> {
        let ([sky, far, near], terrain, area, size) =
            (self.setting.colours, self.setting.terrain, self.area, self.size);
        let (horizon, shore) = (self.far_feet - 0.36 * size, self.near_feet - 0.42 * size);
        match terrain {
            Terrain::Land | Terrain::Road => {
                self.wash(
                    page,
                    Rect { y1: horizon + 0.2 * size, ..area },
                    sky,
                    sky.toward(if sky.is_dark() { far } else { Colour::WHITE }, 0.55),
                );
                self.specks(
                    page,
                    Rect { y1: horizon, ..area },
                    sky.is_dark().then_some(Colour::rgb(0xfff3c4)),
                );
                self.rise(page, horizon - 0.16 * size, 0.13 * size, 1.6 * size, far.toward(sky, 0.45));
                self.rise(page, horizon, 0.06 * size, 2.2 * size, far);
                self.specks(
                    page,
                    Rect { y0: horizon + 0.1 * size, ..area },
                    Some(far.toward(Colour::WHITE, 0.3)),
                );
            }
            Terrain::Sea => {
                let surface = area.y0 + 0.3 * size;
                self.wash(page, area, sky, sky);
                self.rise(page, surface, 0.05 * size, 0.4 * size, far.toward(Colour::WHITE, 0.35));
                self.wash(
                    page,
                    Rect { y0: surface + 0.06 * size, ..area },
                    far.toward(Colour::WHITE, 0.35),
                    far.toward(self.pack.colours().ink, 0.15),
                );
                self.specks(
                    page,
                    Rect { y0: surface + 0.1 * size, ..area },
                    Some(far.toward(Colour::WHITE, 0.65)),
                );
            }
            Terrain::Space => {
                self.wash(page, area, sky, far);
                self.specks(page, area, Some(Colour::rgb(0xfff3c4)));
            }
        }
        self.rise(page, shore, 0.07 * size, 1.9 * size, near);
        self.specks(
            page,
            Rect { y0: shore + 0.1 * size, ..area },
            Some(near.toward(self.pack.colours().ink, 0.14)),
        );
        if terrain == Terrain::Road {
            self.road(page, self.far_feet);
            self.road(page, self.near_feet);
        }
        if self.ink == Ink::Black && page.sheet.size.to_rect().inset(-1.0).contains_rect(area) {
            page.stroke(Path::default().rect(area), Pen::round(Colour::BLACK, 1.2));
        }
        self.furnish(page, if matches!(terrain, Terrain::Sea | Terrain::Space) { shore } else { horizon })
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.rng.below(1000)) / 1000.0
    }

    /// Each band runs on under the next, so that no seam can show between two.
    fn wash(&self, page: &mut Typesetter, area: Rect, top: Colour, bottom: Colour) {
        let bands = if top == bottom { 1 } else { BANDS };
        for share in
            (0..bands).filter(|_| self.ink == Ink::Colour).map(|band| f64::from(band) / f64::from(bands))
        {
            let y0 = area.y0 + share * area.height();
            let y1 = area.y1.min(y0 + 2.0 * area.height() / f64::from(bands));
            page.shape(Path::default().rect(Rect { y0, y1, ..area }), top.toward(bottom, share));
        }
    }

    /// Hills or waves across the whole area, filled down to its foot.
    fn rise(&mut self, page: &mut Typesetter, level: f64, height: f64, length: f64, colour: Colour) {
        let (area, first_sign) = (self.area, if self.rng.coin() { 1.0 } else { -1.0 });
        let humps = (area.width() / length).round().max(2.0);
        let mut line = Path(vec![Element::Move(Point::new(area.x0, level))]);
        for hump in 0..humps as u32 {
            let x = |along: f64| area.x0 + area.width() * (f64::from(hump) + along) / humps;
            let lift =
                2.0 * height * self.between(0.6, 1.0) * if hump % 2 == 0 { first_sign } else { -first_sign };
            line.0.push(Element::Curve(Point::new(x(0.5), level + lift), Point::new(x(1.0), level)));
        }
        let foot = [(area.x1, area.y1), (area.x0, area.y1)].map(|corner| Element::Line(corner.into()));
        page.shape(
            Path([&line.0[..], &foot].concat()).close(),
            if self.ink == Ink::Black { Colour::WHITE } else { colour },
        );
        if self.ink == Ink::Black {
            page.stroke(&line, Pen::round(Colour::BLACK, 1.2));
        }
    }

    /// Stars, bubbles or pebbles.
    fn specks(&mut self, page: &mut Typesetter, area: Rect, colour: Option<Colour>) {
        let (Some(colour), Ink::Colour) = (colour, self.ink) else { return };
        let (area, mut specks) = (area.inset(-0.04 * self.size), Path::default());
        for _ in 0..(4.0 * area.width() * area.height().max(0.0) / (self.size * self.size)) as u32 {
            let centre = Point::new(self.between(area.x0, area.x1), self.between(area.y0, area.y1));
            specks.circle(centre, self.size * self.between(0.007, 0.022));
        }
        page.shape(&specks, colour);
    }

    fn road(&mut self, page: &mut Typesetter, feet: f64) {
        let road =
            Rect { y0: feet - 0.17 * self.size, y1: self.area.y1.min(feet + 0.06 * self.size), ..self.area };
        let mut dashes = Path::default();
        for dash in 0..(road.width() / (0.3 * self.size)) as u32 {
            let x = road.x0 + 0.3 * self.size * (f64::from(dash) + 0.5);
            dashes.rect(Rect::from_center_size((x, road.center().y), (0.15 * self.size, 0.016 * self.size)));
        }
        let is_black = self.ink == Ink::Black;
        page.shape(Path::default().rect(road), if is_black { Colour::WHITE } else { Colour::rgb(0x7d8794) });
        page.shape(&dashes, if is_black { Colour::BLACK } else { Colour::WHITE });
        if is_black {
            page.stroke(Path::default().rect(road), Pen::round(Colour::BLACK, 1.2));
        }
        // A thing may stand behind it, but not on it.
        self.taken.push(Rect { y0: road.y0 + 0.02 * self.size, ..road });
    }

    /// `horizon` parts the things that float from those that stand.
    fn furnish(&mut self, page: &mut Typesetter, horizon: f64) -> Result<()> {
        let (setting, area, size) = (self.setting, self.area, self.size);
        let rounds = (area.width() / (3.2 * size)).round().max(1.0) as usize;
        let standing = setting.on_the_ground.repeat(rounds).into_iter().map(|name| (name, true));
        let mut wanted = Vec::from_iter(standing.chain(setting.in_the_sky.iter().map(|&name| (name, false))));
        wanted.retain(|(name, _)| self.cast.iter().all(|member| bare_name(member) != bare_name(name)));
        let mut placed = Vec::new();
        while let Some((name, stands)) = self.rng.take(&mut wanted) {
            let sticker = Sticker::of(self.pack, name, self.ink)?;
            for _ in 0..TRIES {
                let height = size * self.between(0.3, if stands { 0.54 } else { 0.46 })
                    / sticker.aspect().max(1.0).sqrt();
                let (top, bottom) = if stands {
                    (horizon + 0.08 * size, area.y1)
                } else {
                    (area.y0 + height, horizon - 0.2 * size)
                };
                let (x, feet) = (self.between(area.x0, area.x1), self.between(top, bottom));
                let frame = Rect::new(x, feet - height, x + height * sticker.aspect(), feet);
                let is_free = self.taken.iter().all(|other| !other.overlaps(frame));
                if is_free && area.inset(-0.04 * size).contains_rect(frame) {
                    self.taken.push(frame.inset(0.05 * size));
                    placed.push((sticker, frame));
                    break;
                }
            }
        }
        placed.iter().for_each(|(sticker, frame)| sticker.set(page, *frame, false, 0.0));
        Ok(())
    }
}
