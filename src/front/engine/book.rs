//! What the page shows of a book: its contents, its pages, and their thumbnails.

use super::previews::as_png;
use crate::base::colour::Colour;
use crate::base::error::{Error, Result};
use crate::base::words::{Language, Text};
use crate::base::work::{Pace, Pipe};
use crate::page::orders::{Contents, PageSummary, Place, PuzzleSummary, Report};
use crate::picture::book::{Book, Edition};
use crate::picture::draw::{Raster, Sheet, Surface};
use kurbo::{Rect, Size, Vec2};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// The longer side of a page's thumbnail, which is about twice the size that it is shown at.
const THUMBNAIL: f64 = 220.0;

pub(super) struct SetBook {
    pub book: Book,
    pub edition: Edition,
}

impl SetBook {
    pub async fn contents(&self, language: Language, pace: &Pace) -> Result<Report> {
        let Self { book, edition } = self;
        let links = Vec::from_iter(book.puzzles.iter().map(|puzzle| puzzle.world.recipe.link()));
        let whole = FxBuildHasher.hash_one((book.recipe.link(), book.recipe.missing_attachments()));
        let page = |page: usize| PageSummary {
            ids: edition.ids_on(page, book),
            puzzles: edition.puzzles_on(page),
            fingerprint: book.fingerprint(edition, page, &links, whole),
        };
        let pages = (0..edition.page_count()).map(page).collect();
        let puzzle = |(index, link): (usize, String)| {
            let (recipe, effort) =
                (&book.puzzles[index].world.recipe, book.puzzles[index].difficulty.effort());
            let (scene, can_be_rolled) =
                (recipe.style.pack.map(|_| recipe.style.scene), !recipe.map.is_altered());
            PuzzleSummary {
                id: book.listed(index).id,
                link,
                heading: book.heading_of(index),
                effort,
                scene,
                can_be_rolled,
                can_be_easier: book.puzzles[index].can_be_easier(),
            }
        };
        let puzzles = links.into_iter().enumerate().map(puzzle).collect();
        let findings = book.findings(edition, pace).await?.into_iter();
        let findings = findings
            .map(|finding| (finding.place, language.say(book.recipe.labelled(&finding.phrase))))
            .collect();
        Ok(Report::Book(Contents { pages, puzzles, cover_fingerprint: whole, findings }))
    }

    async fn sheet(&self, place: Place, pace: &Pace) -> Result<Sheet> {
        match place {
            Place::Cover => self.book.cover(self.edition.page_count(), pace).await,
            Place::Page(page) if page < self.edition.page_count() => {
                self.book.sheet(&self.edition, page, pace).await
            }
            Place::Page(_) => Err(Error::failed(Text::EngineFault)),
        }
    }

    /// Each is drawn apart, so that none bleeds onto its neighbour.
    pub async fn draw(
        &self,
        places: &[Place],
        part: Rect,
        size: Size,
        out: &Pipe,
        pace: &Pace,
    ) -> Result<Report> {
        let (mut spread, scale) =
            (Raster::new(size.width as u32, size.height as u32, Colour::WHITE), size.width / part.width());
        let mut left = 0.0;
        for &place in places {
            let sheet = self.sheet(place, pace).await?;
            let [from, to] = [left, left + sheet.size.width]
                .map(|x| ((x - part.x0) * scale).round().clamp(0.0, size.width));
            if from < to {
                let shown = Rect::new(from / scale, 0.0, to / scale, part.height())
                    + Vec2::new(part.x0 - left, part.y0);
                spread.paste(
                    &sheet.raster(shown, Size::new(to - from, size.height), pace).await,
                    from as usize,
                    0,
                );
            }
            if left > 0.0 && from > 0.0 {
                spread.rects(&[Rect::new(from, 0.0, from + 1.0, size.height)], Colour::BLACK.faded(0.25));
            }
            left += sheet.size.width;
        }
        out.push(spread.pixels().as_flattened());
        Ok(Report::Pages)
    }

    pub async fn thumbnail(&self, place: Place, out: &Pipe, pace: &Pace) -> Result<Report> {
        let sheet = self.sheet(place, pace).await?;
        let part = self.book.front_of(&sheet);
        out.push(as_png(
            &sheet.raster(part, (part.size() * THUMBNAIL / part.size().max_side()).round(), pace).await,
        )?);
        Ok(Report::Thumbnail(String::new()))
    }
}
