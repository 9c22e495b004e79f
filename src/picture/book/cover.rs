//! A paperback's cover as one sheet: the back, the spine and the front, with bleed all round.

use super::Book;
use super::front::{paragraphs, strip};
use super::layout::{Dress, fit};
use super::typesetter::{Align, BLACK, Block, SMALLEST_TEXT, Typesetter, lettering};
use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::path::View;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::make::recipe::{Request, Walls};
use crate::make::world::World;
use crate::picture::draw::{Figure, Label, Sheet, Theme};
use kurbo::{Rect, Size, Vec2};

const BLEED: f64 = 9.0;
/// How far words and pictures keep from a cut or a fold, which may stray.
const SAFE: f64 = 27.0;
const BARCODE: Size = Size::new(144.0, 86.4);
const BARCODE_INSET: f64 = 18.0;
const FEWEST_FOR_SPINE_TEXT: usize = 80;

/// A ground, the panels on it, and the words on those.
type Palette = [u32; 3];
const FOR_CHILDREN: [Palette; 4] = [
    [0xffd23f, 0xd9364f, 0xffffff],
    [0x5cc8f2, 0x1d4fa3, 0xffffff],
    [0x8fd65c, 0x7a35a8, 0xffffff],
    [0xff9d4d, 0x14607a, 0xffffff],
];
const FOR_OTHERS: [Palette; 4] = [
    [0x12355b, 0xf4c542, 0x10202f],
    [0x0f4c47, 0xf5ead0, 0x0c2b28],
    [0x5a1a33, 0xf6d9a8, 0x2e0d1a],
    [0x22252e, 0x6fd6c4, 0x14161c],
];

struct Cover {
    page: Typesetter,
    panel: Colour,
    /// A fortieth of the front's shorter side.
    unit: f64,
}

impl Book {
    pub async fn cover(&self, pages: usize, pace: &Pace) -> Result<Sheet> {
        let (trim, spine) = (self.recipe.print.paper.size(), self.recipe.print.stock.spine(pages));
        let size = Size::new(2.0 * (trim.width + BLEED) + spine, trim.height + 2.0 * BLEED);
        let back = Rect::from_origin_size((BLEED, BLEED), trim);
        let front = back + Vec2::new(trim.width + spine, 0.0);
        let [ground, panel, words] = self.palette();
        let mut cover = Cover {
            page: Typesetter { ink: words, ..Typesetter::new(size, self.recipe.language) },
            panel,
            unit: trim.min_side() / 40.0,
        };
        cover.page.panel(size.to_rect(), 0.0, ground);
        cover.page.figure(self.texture(size, ground, pace).await?);
        self.set_front(&mut cover, front.inset(-SAFE), pace).await?;
        self.set_back(&mut cover, back);
        if pages >= FEWEST_FOR_SPINE_TEXT {
            self.set_spine(
                &mut cover,
                Rect::new(back.x1, back.y0, front.x0, back.y1).inflate(0.0, -SAFE),
                ground,
            );
        }
        Ok(cover.page.sheet)
    }

    fn palette(&self) -> [Colour; 3] {
        if !self.recipe.style.has_default_colours() {
            let Theme { paper, wall, .. } = Theme::of(&self.recipe.style);
            return [paper, wall, paper];
        }
        let palettes = if self.is_for_children() { FOR_CHILDREN } else { FOR_OTHERS };
        palettes[Rng::new(&self.recipe.map.seed, 0).index(palettes.len())].map(Colour::rgb)
    }

    /// A maze in a shade of the ground that runs off every edge, so that no stray cut or fold shows.
    async fn texture(&self, sheet: Size, ground: Colour, pace: &Pace) -> Result<Figure> {
        let scale = sheet.height / if self.is_for_children() { 16.0 } else { 34.0 };
        let request = Request {
            width: Some((sheet.width / scale) as u32 + 3),
            height: Some((sheet.height / scale) as u32 + 3),
            walls: Some(Walls::Lines),
            wall_width: Some(7),
            background: Some(ground),
            wall_colour: Some(ground.toward(Colour::WHITE, if ground.is_dark() { 0.12 } else { 0.35 })),
            ..Request::default()
        };
        let figure = fit(&self.sample(request, pace).await?, sheet.to_rect(), Dress::Nothing);
        Ok(Figure { view: View { scale, origin: Vec2::splat(-scale / 2.0) }, ..figure })
    }

    async fn set_front(&self, cover: &mut Cover, face: Rect, pace: &Pace) -> Result<()> {
        let (print, unit, height) = (&self.recipe.print, cover.unit, face.height());
        let inner = face.inflate(-1.5 * unit, 0.0);
        let block = |text: &str, share: f64, size: f64| {
            Block::new(text, Size::new(inner.width(), share * height), size * unit)
        };
        let (title, subtitle) = (block(&self.title(), 0.22, 4.6), block(&self.subtitle(), 0.09, 1.6));
        let (heading, foot) = match &print.author {
            Some(author) => (vec![title, subtitle], vec![block(author, 0.06, 1.7)]),
            None => (vec![title], vec![subtitle]),
        };
        let top = cover.plaque(heading, face, face.y0);
        let bottom = face.y1 - cover.plaque_height(&foot);
        cover.plaque(foot, face, bottom);

        let room = Rect { y0: top + unit, y1: bottom - unit, ..face };
        let drawn =
            self.puzzles.iter().map(|puzzle| &puzzle.world).find(|world| world.document.backdrop().is_some());
        let emblem = self.emblem(pace).await?;
        let side = room.size().min_side();
        let hero = if self.is_for_children() { drawn.unwrap_or(&emblem) } else { &emblem };
        cover.card(hero, Rect::from_center_size(room.center(), (side, side)), self.dress_of_emblem());
        Ok(())
    }

    fn set_back(&self, cover: &mut Cover, back: Rect) {
        let (face, unit) = (back.inset(-SAFE), cover.unit);
        let barcode = Rect::from_origin_size(
            (back.x1 - BARCODE_INSET - BARCODE.width, back.y1 - BARCODE_INSET - BARCODE.height),
            BARCODE,
        );
        cover.page.panel(barcode, 0.0, Colour::WHITE);
        let default = if self.is_for_children() { Text::BlurbForChildren } else { Text::Blurb };
        let blurb = self
            .recipe
            .print
            .blurb
            .clone()
            .unwrap_or_else(|| self.say(default.with("summary", self.summary())));
        let room = Size::new(face.width() - 3.0 * unit, 0.3 * face.height());
        let top = cover.plaque(vec![Block::new(&paragraphs(&blurb), room, 1.35 * unit)], face, face.y0);

        let room = Rect { y0: top + unit, y1: barcode.y0 - unit, ..face };
        let count = self.puzzles.len().min(if room.height() > 0.6 * room.width() { 4 } else { 2 });
        let (columns, rows) = (count.min(2) as f64, count.div_ceil(2) as f64);
        let side = ((room.width() + unit) / columns).min((room.height() + unit) / rows);
        let corner = room.center() - Vec2::new(side * columns - unit, side * rows - unit) / 2.0;
        if side <= 5.0 * unit {
            return;
        }
        for index in 0..count {
            // Neighbours differ, and those from the middle of the book are typical of it.
            let world = &self.puzzles[(self.puzzles.len() - count) / 3 + index].world;
            let place = corner + Vec2::new((index % 2) as f64, (index / 2) as f64) * side;
            cover.card(world, Rect::from_origin_size(place, (side - unit, side - unit)), Dress::Nothing);
        }
    }

    /// It reads downward, and keeps a sixteenth of an inch from each fold as far as the smallest text can.
    fn set_spine(&self, cover: &mut Cover, spine: Rect, ground: Colour) {
        let parts = [Some(self.title()), self.recipe.print.author.clone()];
        let mut lettering = lettering(&Vec::from_iter(parts.into_iter().flatten()).join("   ·   "));
        let size = (spine.width() - 9.0).min(24.0).min(spine.height() / lettering.width()).max(SMALLEST_TEXT);
        while lettering.width() * size > spine.height() {
            lettering.0.pop();
        }
        let ink = if ground.is_dark() { Colour::WHITE } else { BLACK };
        cover.page.panel(spine.inflate(0.0, SAFE + BLEED), 0.0, ground);
        cover.page.sheet.label(Label::centred(lettering, spine.center(), Vec2::new(0.0, 1.0), size, ink));
    }
}

impl Cover {
    fn plaque_height(&self, blocks: &[Block]) -> f64 {
        blocks.iter().map(Block::height).sum::<f64>() + 1.6 * self.unit
    }

    /// Sets text on a panel as wide as a face, and gives where that ends.
    fn plaque(&mut self, blocks: Vec<Block>, face: Rect, top: f64) -> f64 {
        let plaque = strip(face, top, self.plaque_height(&blocks));
        self.page.panel(plaque, 1.2 * self.unit, self.panel);
        let mut top = top + 0.8 * self.unit;
        for block in blocks {
            top = self.page.set_block(block, strip(face, top, 0.0), Align::Centre);
        }
        plaque.y1
    }

    fn card(&mut self, world: &World, frame: Rect, dress: Dress) {
        self.page.panel(frame, 1.2 * self.unit, Theme::of(&world.recipe.style).paper);
        self.page.figure(fit(world, frame.inset(-self.unit), dress));
    }
}
