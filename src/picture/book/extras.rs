//! The pages that hold no puzzle or answer: which is set by what, and those that a maker adds.

use super::Book;
use super::front_matter::{set_copyright, strip};
use super::layout::{Dress, fit};
use super::scene;
use super::typesetter::{Align, Block, PALE, Typesetter};
use crate::base::attachment::FileId;
use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::font::{ChosenFont, Typeface};
use crate::base::path::Path;
use crate::base::photo::PlacedPhoto;
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::make::recipe::{ListedPage, PageKind};
use crate::make::world::World;
use crate::picture::draw::{Figure, Item, Pen};
use kurbo::{Point, Rect};

impl Book {
    pub(super) async fn set_listed(
        &self,
        page: &mut Typesetter,
        listed: &ListedPage,
        (ground, body): (Rect, Rect),
        first_answer: usize,
        pace: &Pace,
    ) -> Result<()> {
        let is_in_a_scene = matches!(
            listed.kind,
            PageKind::HowTo | PageKind::Text | PageKind::BelongsTo | PageKind::Certificate
        );
        let inside = match self.recipe.style.pack {
            Some(_) if is_in_a_scene => scene::set_notice(page, &self.recipe, listed.id, ground, body)?,
            None if matches!(listed.kind, PageKind::BelongsTo | PageKind::Certificate) => {
                plain_border(page, body)
            }
            _ => body,
        };
        match listed.kind {
            PageKind::Title if self.recipe.style.pack.is_some() => {
                self.set_title_in_a_scene(page, ground, body, pace).await?
            }
            PageKind::Title => self.set_title(page, body, first_answer, pace).await?,
            PageKind::Copyright => set_copyright(page, body, &self.copyright().unwrap_or_default()),
            PageKind::HowTo => self.set_how_to(page, inside, first_answer, pace).await?,
            PageKind::Text => set_text(page, listed, inside)?,
            PageKind::Picture => set_picture(page, listed, body),
            PageKind::BelongsTo => self.set_belongs_to(page, listed, inside, &self.emblem(pace).await?),
            PageKind::Certificate => self.set_certificate(page, listed, inside, &self.emblem(pace).await?),
            PageKind::Blank | PageKind::Puzzle | PageKind::Answers => {}
        }
        Ok(())
    }

    fn set_belongs_to(&self, page: &mut Typesetter, listed: &ListedPage, frame: Rect, emblem: &World) {
        let (unit, part) = (frame.size().min_side() / 40.0, |from: f64, to: f64| share_of(frame, from, to));
        let heading = listed.heading.clone().unwrap_or_else(|| self.say(Text::BelongsTo));
        page.display_block(&heading, part(0.06, 0.26), 4.0 * unit);
        writing_line(page, listed.text.as_deref(), part(0.28, 0.42), 4.0 * unit);
        page.figure(fit(emblem, part(0.5, 0.96), Dress::Arrows));
    }

    fn set_certificate(&self, page: &mut Typesetter, listed: &ListedPage, frame: Rect, emblem: &World) {
        let (unit, part) = (frame.size().min_side() / 40.0, |from: f64, to: f64| share_of(frame, from, to));
        page.display_block(
            &listed.heading.clone().unwrap_or_else(|| self.say(Text::Certificate)),
            part(0.03, 0.19),
            5.0 * unit,
        );
        page.block(Text::AwardedTo, part(0.21, 0.27), Align::Centre, 1.6 * unit);
        writing_line(page, None, part(0.27, 0.38), unit);
        let reason = listed.text.clone().unwrap_or_else(|| self.say(Text::AwardedFor));
        page.block(reason, part(0.41, 0.54), Align::Centre, 1.6 * unit);
        page.figure(Figure { solution: true, ..fit(emblem, part(0.55, 0.84), Dress::Nothing) });
        let foot = part(0.84, 0.93);
        for (label, half) in [
            (Text::DateLine, Rect { x1: foot.center().x - unit, ..foot }),
            (Text::SignedLine, Rect { x0: foot.center().x + unit, ..foot }),
        ] {
            writing_line(page, None, half, unit);
            page.line(
                label,
                Point::new(half.center().x, half.y1 + 1.6 * unit),
                Align::Centre,
                (1.1 * unit).max(7.0),
            );
        }
    }
}

/// From one share of its height to another.
fn share_of(frame: Rect, from: f64, to: f64) -> Rect {
    strip(frame, frame.y0 + from * frame.height(), (to - from) * frame.height())
}

/// Gives the room inside it.
fn plain_border(page: &mut Typesetter, body: Rect) -> Rect {
    let unit = body.size().min_side() / 40.0;
    page.stroke(
        Path::default().rounded_rect(body.inset(-0.3 * unit), 2.0 * unit),
        Pen::round(PALE, 0.6 * unit),
    );
    page.stroke(
        Path::default().rounded_rect(body.inset(-1.2 * unit), 1.3 * unit),
        Pen::round(Colour::BLACK, 1.0),
    );
    body.inset(-3.5 * unit)
}

/// A line at the foot of a frame, to be written on unless it has its words.
fn writing_line(page: &mut Typesetter, words: Option<&str>, frame: Rect, size: f64) {
    let line = frame.inflate(-0.06 * frame.width(), 0.0);
    page.panel(Rect { y0: line.y1 - 1.0, ..line }, 0.0, Colour::BLACK);
    let words = words.unwrap_or_default().replace('\n', " ");
    page.line_within(
        &words,
        Point::new(line.center().x, line.y1 - 0.3 * size),
        Align::Centre,
        size,
        line.width(),
    );
}

fn set_text(page: &mut Typesetter, listed: &ListedPage, mut frame: Rect) -> Result<()> {
    let unit = frame.size().min_side() / 40.0;
    if let Some(heading) = &listed.heading {
        frame.y0 = page.display_block(heading, share_of(frame, 0.02, 0.16), 2.8 * unit) + unit;
    }
    let text = listed.text.as_deref().unwrap_or_default();
    let font = page.font.unwrap_or(ChosenFont(Typeface::Plain.font()?));
    let block = Block::as_typed(font, text, frame.size(), (1.25 * unit).max(10.0));
    // A few words, such as a dedication, stand in the middle.
    if block.height() < frame.height() / 6.0 {
        page.set_block(block, share_of(frame, 0.3, 1.0), Align::Centre);
    } else {
        page.sheet.has_overflowed |= page.set_block(block, frame, Align::Left) > frame.y1 + 1.0;
    }
    Ok(())
}

fn set_picture(page: &mut Typesetter, listed: &ListedPage, mut frame: Rect) {
    if let Some(heading) = &listed.heading {
        let unit = frame.size().min_side() / 40.0;
        frame.y0 = page.display_block(heading, share_of(frame, 0.0, 0.12), 2.8 * unit) + unit;
    }
    match listed.picture.and_then(FileId::photo) {
        Some(photo) => page.sheet.items.push(Item::Photo(PlacedPhoto::within(photo, frame))),
        // It may be left so, for a child to draw in.
        None => page.stroke(Path::default().rounded_rect(frame.inset(-2.0), 12.0), Pen::round(PALE, 3.0)),
    }
}
