//! A paperback's cover as one sheet: the back, the spine and the front, with bleed all round.

mod front;

use super::Book;
use super::front_matter::{paragraphs, strip};
use super::layout::{BLEED, Dress, fit};
use super::scene::{Card, PackFile, Scenery};
use super::typesetter::{Align, Block, SMALLEST_TEXT, Typesetter};
use crate::base::attachment::FileId;
use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::path::View;
use crate::base::photo::PlacedPhoto;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::make::recipe::{Ink, Request, Walls};
use crate::make::world::World;
use crate::model::grid::Tiling;
use crate::model::shape::Pack;
use crate::picture::draw::{Figure, Item, Label, Sheet, Theme};
use front::Front;
use kurbo::{Insets, Point, Rect, Size, Vec2};

/// How far words and pictures keep from a cut or a fold, which may stray.
const SAFE: f64 = 27.0;
/// How far the spine's words keep from each fold: a sixteenth of an inch, and a hair for rounding.
const SPINE_MARGIN: f64 = 4.6;
const BARCODE: Size = Size::new(144.0, 86.4);
const BARCODE_INSET: f64 = 18.0;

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

/// A cover or a title page while it is set.
struct Cover<'a> {
    page: &'a mut Typesetter,
    panel: Colour,
    pack: Option<Pack>,
    ink: Ink,
    /// A fortieth of the front's shorter side.
    unit: f64,
}

impl Book {
    pub async fn cover(&self, pages: usize, pace: &Pace) -> Result<Sheet> {
        let (trim, spine) = (self.recipe.print.paper.size(), self.recipe.print.stock.spine(pages));
        let (size, back) = (Size::new(2.0 * trim.width + spine, trim.height), trim.to_rect());
        let (whole, front) = (size.to_rect().inset(BLEED), back + Vec2::new(trim.width + spine, 0.0));
        let [ground, panel, words] = self.palette();
        let mut page = Typesetter { ink: words, ..Typesetter::for_book(size, &self.recipe) };
        page.sheet.bleed = Some(Insets::uniform(BLEED));
        let mut cover = Cover {
            page: &mut page,
            panel,
            pack: self.recipe.style.pack,
            ink: Ink::Colour,
            unit: trim.min_side() / 40.0,
        };
        let plan = Front::of(self, &cover, front.inset(-SAFE), true, pace).await?;
        if cover.pack.is_some() {
            // The back is all but covered, and nothing should peep out from under its panels.
            let taken =
                [plan.footprint(), vec![Rect { x1: front.x0, ..back.inflate(-SAFE, -BARCODE_INSET) }]]
                    .concat();
            self.set_scenery(&mut cover, whole, plan.feet, taken)?;
        } else {
            cover.page.panel(whole, 0.0, ground);
            cover.page.figure(self.texture(whole, ground, pace).await?);
        }
        if let Some(photo) = self.recipe.print.own.cover.and_then(FileId::photo) {
            cover
                .page
                .sheet
                .items
                .push(Item::Photo(PlacedPhoto::over(photo, Rect { x0: front.x0, ..whole })));
        }
        plan.set(&mut cover);
        self.set_back(&mut cover, back);
        self.set_spine(
            &mut cover,
            Rect::new(back.x1, back.y0, front.x0, back.y1).inflate(0.0, -SAFE),
            ground,
        );
        Ok(page.sheet)
    }

    /// The part of its cover that is the front.
    pub fn front_of(&self, cover: &Sheet) -> Rect {
        Rect { x0: cover.size.width - self.recipe.print.paper.size().width, ..cover.size.to_rect() }
    }

    /// A pack's title page is its cover's front, in the ink of the inside.
    pub(super) async fn set_title_in_a_scene(
        &self,
        page: &mut Typesetter,
        ground: Rect,
        body: Rect,
        pace: &Pace,
    ) -> Result<()> {
        let ([_, panel, words], style) = (self.palette(), &self.recipe.style);
        page.ink = words;
        let mut cover =
            Cover { page, panel, pack: style.pack, ink: style.ink, unit: body.size().min_side() / 37.0 };
        let plan = Front::of(self, &cover, body.inset(-0.5 * cover.unit), false, pace).await?;
        self.set_scenery(&mut cover, ground, plan.feet, plan.footprint())?;
        plan.set(&mut cover);
        Ok(())
    }

    fn set_scenery(&self, cover: &mut Cover, area: Rect, feet: f64, taken: Vec<Rect>) -> Result<()> {
        let Some(pack) = cover.pack else { return Ok(()) };
        let file = PackFile::of(pack);
        let scenery = Scenery {
            pack,
            setting: file.setting_of(file.tale(1)),
            ink: cover.ink,
            area,
            far_feet: area.y0 + 0.66 * area.height(),
            near_feet: feet,
            size: 0.2 * area.height(),
            taken,
            cast: Vec::new(),
            rng: Rng::new(&self.recipe.map.seed, 0),
        };
        scenery.set(cover.page)
    }

    fn palette(&self) -> [Colour; 3] {
        if let Some(colours) = self.recipe.style.pack.map(Pack::colours) {
            return [colours.ink, colours.ink, Colour::WHITE];
        }
        if !self.recipe.style.has_default_colours() {
            let Theme { paper, wall, .. } = Theme::of(&self.recipe.style);
            return [paper, wall, paper];
        }
        let palettes = if self.is_for_children() { FOR_CHILDREN } else { FOR_OTHERS };
        palettes[Rng::new(&self.recipe.map.seed, 0).index(palettes.len())].map(Colour::rgb)
    }

    /// A maze in a shade of the ground that runs off every edge, so that no stray cut or fold shows.
    async fn texture(&self, whole: Rect, ground: Colour, pace: &Pace) -> Result<Figure> {
        let scale = whole.height() / if self.is_for_children() { 16.0 } else { 34.0 };
        let request = Request {
            width: Some((whole.width() / scale) as u32 + 3),
            height: Some((whole.height() / scale) as u32 + 3),
            walls: Some(Walls::Lines),
            wall_width: Some(7),
            background: Some(ground),
            wall_colour: Some(ground.toward(Colour::WHITE, if ground.is_dark() { 0.12 } else { 0.35 })),
            ..Request::default()
        };
        let figure = fit(&self.sample(request, pace).await?, whole, Dress::Nothing);
        Ok(Figure {
            view: View { scale, origin: whole.origin().to_vec2() - Vec2::splat(scale / 2.0) },
            ..figure
        })
    }

    /// A few puzzles from the middle of the book, which are typical of it. Neighbours differ.
    fn samples(&self, most: usize) -> impl Iterator<Item = &World> {
        let mut worlds = Vec::from_iter(self.puzzles.iter().map(|puzzle| &puzzle.world));
        // Several floors would be too small to make out.
        if worlds.iter().any(|world| world.recipe.map.floors() == 1) {
            worlds.retain(|world| world.recipe.map.floors() == 1);
        }
        let before = worlds.len().saturating_sub(most) / 3;
        worlds.into_iter().skip(before).take(most)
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
        let top = cover.plaque(
            vec![Block::in_font(cover.page.font, &paragraphs(&blurb), room, 1.35 * unit)],
            face,
            face.y0,
        );

        let room = Rect { y0: top + unit, y1: barcode.y0 - unit, ..face };
        let samples = Vec::from_iter(self.samples(if room.height() > 0.6 * room.width() { 4 } else { 2 }));
        let (columns, rows) = (samples.len().min(2) as f64, samples.len().div_ceil(2) as f64);
        let side = ((room.width() + unit) / columns).min((room.height() + unit) / rows);
        let corner = room.center() - Vec2::new(side * columns - unit, side * rows - unit) / 2.0;
        for (index, world) in samples.into_iter().enumerate().filter(|_| side > 5.0 * unit) {
            let place = corner + Vec2::new((index % 2) as f64, (index / 2) as f64) * side;
            cover.card(
                world,
                Rect::from_origin_size(place, (side - unit, side - unit)),
                Dress::Nothing,
                false,
            );
        }
    }

    /// It reads downward. If even the smallest text would come too near a fold, the spine is left bare.
    fn set_spine(&self, cover: &mut Cover, spine: Rect, ground: Colour) {
        let (title, author) = (self.title(), self.recipe.print.author.as_ref());
        let with_author = author.map(|author| format!("{title}   ·   {author}"));
        for words in with_author.into_iter().chain([title]) {
            let lettering = cover.page.display_lettering(&words);
            let Some(ink) = lettering
                .outline(|_| true, Point::ZERO, 100.0)
                .bounds()
                .map(|ink| ink.scale_from_origin(0.01))
            else {
                return;
            };
            let size = ((spine.width() - 2.0 * SPINE_MARGIN) / ink.height())
                .min(spine.height() / ink.width())
                .min(24.0);
            if size >= SMALLEST_TEXT {
                let (heading, colour) =
                    (Vec2::new(0.0, 1.0), if ground.is_dark() { Colour::WHITE } else { Colour::BLACK });
                let origin =
                    spine.center() - (heading * ink.center().x + heading.turn_90() * ink.center().y) * size;
                cover.page.panel(spine.inflate(0.0, SAFE + BLEED), 0.0, ground);
                return cover.page.sheet.label(Label { lettering, origin, heading, size, colour });
            }
        }
    }
}

impl Cover<'_> {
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

    fn card(&mut self, world: &World, frame: Rect, dress: Dress, may_be_round: bool) {
        let border = frame.size().min_side() / 30.0;
        let is_round = may_be_round && world.recipe.map.tiling() == Tiling::Circle && self.pack.is_some();
        if self.pack.is_some() {
            Card { bounds: frame, is_round, border }.set(self.page, self.pack, self.ink);
        } else {
            self.page.panel(frame, 1.2 * self.unit, Theme::of(&world.recipe.style).paper);
        }
        self.page.figure(fit(world, frame.inset(-1.8 * border), dress));
    }
}
