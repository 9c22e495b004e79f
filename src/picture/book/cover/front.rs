//! The front of a cover, in each of its layouts. It is planned first, so that the scenery can keep clear of it.

use super::Cover;
use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::path::Path;
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::make::recipe::{Ages, CoverLayout, OwnFiles};
use crate::make::world::World;
use crate::picture::book::Book;
use crate::picture::book::front_matter::strip;
use crate::picture::book::layout::Dress;
use crate::picture::book::scene::{Actor, outline_colour, star};
use crate::picture::book::typesetter::{Align, Block};
use kurbo::{Point, Rect, Size, Vec2};

const BADGE: Colour = Colour::rgb(0xffd93b);

/// Some lines, and the room that they take.
struct Words {
    blocks: Vec<Block>,
    frame: Rect,
}

#[derive(Default)]
pub(super) struct Front {
    /// In large letters on a picture, with the colours of their faces and outlines.
    title: Option<(Words, [Colour; 2])>,
    plaques: Vec<Words>,
    mazes: Vec<(World, Rect, Dress)>,
    is_round: bool,
    /// Each with whether it faces right.
    cast: Vec<(Actor, Rect, bool)>,
    badge: Option<([String; 2], Rect)>,
    /// The height at which the cast stands.
    pub feet: f64,
}

impl Front {
    /// A title page has the usual layout, and no badge.
    pub async fn of(
        book: &Book,
        cover: &Cover<'_>,
        face: Rect,
        is_outside: bool,
        pace: &Pace,
    ) -> Result<Self> {
        let layout = if is_outside { book.recipe.print.cover_layout } else { CoverLayout::Round };
        let mut front = Self { feet: face.y1, ..Self::default() };
        if layout == CoverLayout::Bare {
            return Ok(front);
        }
        let room = front.place_words(book, cover, face, is_outside && book.recipe.print.own.cover.is_some());
        front.feet = room.y1;
        front.place_mazes(book, layout, room, cover.pack.is_some(), pace).await?;
        if layout != CoverLayout::Title || book.recipe.print.own.cover.is_none() {
            front.place_cast(book, cover, layout, room)?;
        }
        let ages = book
            .spec
            .ages
            .or(book.spec.audience.map(Ages::of))
            .filter(|ages| is_outside && !ages.is_for_adults());
        let side = 0.24 * face.size().min_side();
        let frame = Rect::from_origin_size((room.x1 - side, room.y0 - 0.5 * cover.unit), (side, side));
        front.badge = ages.map(|ages| ([book.say(Text::AgesOnABadge), ages.in_figures()], frame));
        Ok(front)
    }

    /// Gives the room that is left.
    fn place_words(&mut self, book: &Book, cover: &Cover, face: Rect, is_on_a_photo: bool) -> Rect {
        let (unit, page) = (cover.unit, &*cover.page);
        let block = |font, text: &str, share: f64, size: f64| {
            Block::in_font(
                font,
                text,
                Size::new(face.width() - 3.0 * unit, share * face.height()),
                size * unit,
            )
        };
        let subtitle = block(page.font, &book.subtitle(), 0.09, 1.6);
        let author = book.recipe.print.author.as_ref().map(|author| block(page.font, author, 0.06, 1.7));
        let mut plaque = |blocks: Vec<Block>, top: Option<f64>, hugs: bool| {
            let width = if hugs { blocks[0].width() + 3.0 * unit } else { face.width() };
            let size = Size::new(width, cover.plaque_height(&blocks));
            let frame = Rect::from_origin_size(
                (face.center().x - width / 2.0, top.unwrap_or(face.y1 - size.height)),
                size,
            );
            self.plaques.push(Words { blocks, frame });
            frame
        };
        let (top, foot) = if cover.pack.is_some() || is_on_a_photo {
            let title = block(page.display, &book.title(), 0.35, 7.0).tightened();
            let frame = Rect::from_center_size(
                (face.center().x, face.y0 + title.height() / 2.0),
                (title.width(), title.height()),
            );
            let fill = cover.pack.map(|pack| pack.colours()).map_or(Colour::WHITE, |colours| {
                if colours.pattern.is_dark() { colours.border } else { colours.pattern }
            });
            self.title = Some((Words { blocks: vec![title], frame }, [fill, outline_colour(&book.recipe)]));
            (
                plaque(vec![subtitle], Some(frame.y1 + 0.6 * unit), true),
                author.map(|author| plaque(vec![author], None, true)),
            )
        } else {
            let title = block(page.display, &book.title(), 0.22, 4.6);
            let (head, foot) = match author {
                Some(author) => (vec![title, subtitle], author),
                None => (vec![title], subtitle),
            };
            (plaque(head, Some(face.y0), false), Some(plaque(vec![foot], None, false)))
        };
        Rect { y0: top.y1 + unit, y1: foot.map_or(face.y1, |foot| foot.y0 - unit), ..face }
    }

    async fn place_mazes(
        &mut self,
        book: &Book,
        layout: CoverLayout,
        room: Rect,
        has_cast: bool,
        pace: &Pace,
    ) -> Result<()> {
        // By its side, and how far across and down the spare room it lies.
        let square = |share: f64, across: f64, down: f64| {
            let side = share * room.size().min_side();
            Rect::from_origin_size(
                room.origin() + ((room.width() - side) * across, (room.height() - side) * down),
                (side, side),
            )
        };
        match layout {
            CoverLayout::Round => {
                let (frame, dress) = if has_cast {
                    (square(0.88, 0.5, 0.1), Dress::Nothing)
                } else {
                    (square(1.0, 0.5, 0.5), book.dress_of_emblem())
                };
                self.mazes.push((book.emblem(pace).await?, frame, dress));
                self.is_round = true;
            }
            CoverLayout::Samples => {
                let frames = if has_cast {
                    vec![square(0.52, 0.0, 0.0), square(0.52, 1.0, 0.42), square(0.52, 0.42, 0.9)]
                } else {
                    let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(Vec2::from);
                    corners
                        .map(|corner| square(0.485, 0.5, 0.5) + corner * 0.2575 * room.size().min_side())
                        .into()
                };
                self.mazes.extend(
                    book.samples(frames.len())
                        .zip(frames)
                        .map(|(world, frame)| (world.clone(), frame, Dress::Nothing)),
                );
            }
            CoverLayout::Poster => {
                // Beside a large hero, a second drawing would be one too many.
                let is_shaped = |world: &&World| world.document.backdrop().is_some();
                let shown =
                    book.samples(12).find(|world| is_shaped(world) != has_cast).or(book.samples(1).next());
                let frame = if has_cast { square(0.72, 0.85, 0.12) } else { square(1.0, 0.5, 0.5) };
                self.mazes.extend(shown.map(|world| (world.clone(), frame, Dress::Nothing)));
            }
            CoverLayout::Title | CoverLayout::Bare => {}
        }
        Ok(())
    }

    fn place_cast(&mut self, book: &Book, cover: &Cover, layout: CoverLayout, room: Rect) -> Result<()> {
        // Each is the hero or the goal of one of the first stories, with its size, and how far across and down it stands.
        let parts: &[(u32, usize, f64, f64, f64)] = match layout {
            CoverLayout::Round => &[
                (3, 0, 0.24, 0.0, 0.0),
                (2, 0, 0.24, 1.0, 0.48),
                (1, 0, 0.42, 0.0, 1.0),
                (1, 1, 0.34, 1.0, 1.0),
            ],
            CoverLayout::Samples => &[(1, 0, 0.38, 0.0, 1.0), (1, 1, 0.34, 1.0, 1.0)],
            CoverLayout::Poster => &[(1, 0, 0.58, 0.0, 1.0), (1, 1, 0.3, 1.0, 1.0)],
            _ => &[
                (3, 0, 0.34, 0.0, 0.1),
                (2, 0, 0.4, 0.0, 1.0),
                (1, 1, 0.36, 1.0, 1.0),
                (1, 0, 0.6, 0.5, 0.6),
            ],
        };
        for &(scene, role, share, across, down) in parts {
            let own = if scene == 1 { book.recipe.print.own } else { OwnFiles::default() };
            let Some(actor) = Actor::hero_and_goal(&book.recipe, scene, own, cover.ink)?[role].take() else {
                continue;
            };
            let side = share * room.size().min_side();
            let size = Size::new(side * actor.aspect().min(1.0), side / actor.aspect().max(1.0))
                * actor.aspect().clamp(1.0, 1.25);
            let corner = room.origin()
                + Vec2::new((room.width() - size.width) * across, (room.height() - size.height) * down);
            self.cast.push((actor, Rect::from_origin_size(corner, size), across < 0.5));
        }
        Ok(())
    }

    pub fn footprint(&self) -> Vec<Rect> {
        let words = self.title.iter().map(|(words, _)| words).chain(&self.plaques).map(|words| words.frame);
        let pictures = self.mazes.iter().map(|maze| maze.1).chain(self.cast.iter().map(|actor| actor.1));
        words.chain(pictures).chain(self.badge.iter().map(|badge| badge.1)).collect()
    }

    pub fn set(self, cover: &mut Cover) {
        self.mazes.iter().for_each(|(world, frame, dress)| cover.card(world, *frame, *dress, self.is_round));
        self.cast.iter().for_each(|(actor, frame, faces_right)| actor.set(cover.page, *frame, *faces_right));
        for Words { blocks, frame } in self.plaques {
            cover.plaque(blocks, frame, frame.y0);
        }
        if let Some((Words { blocks, frame }, [fill, outline])) = self.title {
            blocks.into_iter().for_each(|block| cover.page.set_outlined(block, frame, fill, outline));
        }
        self.badge.iter().for_each(|(words, frame)| set_badge(cover, words, *frame));
    }
}

fn set_badge(cover: &mut Cover, [word, ages]: &[String; 2], frame: Rect) {
    let (page, radius) = (&mut *cover.page, frame.width() / 2.0);
    let burst = |radius: f64| {
        Path::default()
            .polyline(star(16, 0.86).map(|corner| frame.center() + corner * radius))
            .close()
            .clone()
    };
    page.shape(&burst(radius), Colour::WHITE);
    page.shape(&burst(0.93 * radius), BADGE);
    let ink = std::mem::replace(&mut page.ink, Colour::rgb(0x22203a));
    page.line_within(
        word,
        Point::new(frame.center().x, frame.center().y - 0.24 * radius),
        Align::Centre,
        0.34 * radius,
        radius,
    );
    page.display_block(
        ages,
        strip(frame.inflate(-0.34 * radius, 0.0), frame.center().y - 0.24 * radius, 0.85 * radius),
        0.64 * radius,
    );
    page.ink = ink;
}
