//! PDF: vector pages, with real text in embedded fonts.

mod canvas;
mod fonts;
mod photos;

use crate::base::error::Result;
use crate::base::parallel;
use crate::base::words::Text;
use crate::base::work::{Pace, Pipe};
use crate::make::recipe::Recipe;
use crate::picture::book::{Book, Edition};
use crate::picture::draw::Sheet;
use fonts::Fonts;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, TextStr};
use photos::Photos;

/// A page's drawing is compressed in parts of about this many bytes, each a short piece of work.
const PART: usize = 1 << 16;

struct Writer {
    pdf: Pdf,
    next: Ref,
    tree: Ref,
    pages: Vec<Ref>,
    fonts: Fonts,
    photos: Photos,
}

/// The sheets of one maze or dungeon.
pub(super) async fn write(sheets: &[Sheet], recipe: &Recipe, out: &Pipe, pace: &Pace) -> Result<()> {
    let mut writer = Writer::new(recipe, recipe.print.title.as_deref().unwrap_or("Volund"));
    for batch in sheets.chunks(parallel::BATCH) {
        pace.report(Text::BusySettingPages, writer.pages.len() as u32, sheets.len() as u32);
        writer.add(batch, pace).await;
    }
    writer.finish(out, pace).await
}

/// Only a few of its pages are held at a time.
pub(super) async fn write_book(book: &Book, edition: &Edition, out: &Pipe, pace: &Pace) -> Result<()> {
    let (mut writer, count) = (Writer::new(&book.recipe, &book.title()), edition.page_count());
    for first in (0..count).step_by(parallel::BATCH) {
        pace.report(Text::BusySettingPages, first as u32, count as u32);
        let mut batch = Vec::new();
        for page in first..count.min(first + parallel::BATCH) {
            batch.push(book.sheet(edition, page, pace).await?);
            pace.rest().await;
        }
        writer.add(&batch, pace).await;
    }
    writer.finish(out, pace).await
}

pub(super) async fn write_cover(book: &Book, edition: &Edition, out: &Pipe, pace: &Pace) -> Result<()> {
    let mut writer = Writer::new(&book.recipe, &book.title());
    writer.add(&[book.cover(edition.page_count(), pace).await?], pace).await;
    writer.finish(out, pace).await
}

impl Writer {
    fn new(recipe: &Recipe, title: &str) -> Self {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let (tree, fonts) = (next.bump(), Fonts::new(&mut next));
        // This comes first, so that the recipe is found in the head of a file of any size.
        let mut about = pdf.document_info(next.bump());
        about.title(TextStr(title)).creator(TextStr("Volund"));
        if let Some(author) = &recipe.print.author {
            about.author(TextStr(author));
        }
        if let Some(link) = recipe.stamp() {
            about.subject(TextStr(&link));
        }
        drop(about);
        Self { pdf, next, tree, pages: Vec::new(), fonts, photos: Photos::default() }
    }

    async fn add(&mut self, sheets: &[Sheet], pace: &Pace) {
        let mut drawings = Vec::new();
        for sheet in sheets {
            let content = canvas::draw(sheet, &mut self.fonts, &mut self.photos).await;
            drawings.push((content, self.fonts.in_use(), self.photos.count()));
            pace.rest().await;
        }
        let parts = Vec::from_iter(drawings.iter().map(|(content, ..)| parts_of(content)));
        let mut packed = compress(&parts.concat(), pace).await.into_iter();
        for ((sheet, (_, fonts, photos)), parts) in sheets.iter().zip(&drawings).zip(&parts) {
            let fonts = self.fonts.references(fonts, &mut self.next);
            let photos = self.photos.references(*photos, &mut self.next);
            let mut streams = Vec::new();
            for part in packed.by_ref().take(parts.len()) {
                streams.push(self.next.bump());
                self.pdf.stream(streams[streams.len() - 1], &part).filter(Filter::FlateDecode);
            }
            self.pages.push(self.next.bump());
            let (mut page, bleed) =
                (self.pdf.page(self.pages[self.pages.len() - 1]), sheet.bleed.unwrap_or_default());
            let paper = sheet.size + bleed.size();
            let media = Rect::new(0.0, 0.0, paper.width as f32, paper.height as f32);
            page.parent(self.tree).media_box(media);
            if sheet.bleed.is_some() {
                let [x0, y0, x1, y1] = [bleed.x0, bleed.y1, paper.width - bleed.x1, paper.height - bleed.y0]
                    .map(|side| side as f32);
                page.bleed_box(media).trim_box(Rect::new(x0, y0, x1, y1));
            }
            let mut resources = page.contents_array(streams).resources();
            resources.fonts().pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
            if !photos.is_empty() {
                resources.x_objects().pairs(photos.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
            }
        }
    }

    async fn finish(mut self, out: &Pipe, pace: &Pace) -> Result<()> {
        self.pdf.pages(self.tree).count(self.pages.len() as i32).kids(self.pages);
        self.pdf.catalog(self.next.bump()).pages(self.tree);
        self.fonts.embed(&mut self.next, &mut self.pdf)?;
        self.photos.embed(&mut self.next, &mut self.pdf, pace).await?;
        out.push(self.pdf.finish());
        Ok(())
    }
}

/// Parts must break between operators, and each operator ends its line.
fn parts_of(mut content: &[u8]) -> Vec<&[u8]> {
    let mut parts = Vec::new();
    while !content.is_empty() {
        let line_end = content.iter().skip(PART).position(|&byte| byte == b'\n');
        let (part, rest) = content.split_at(line_end.map_or(content.len(), |at| PART + at + 1));
        parts.push(part);
        content = rest;
    }
    parts
}

async fn compress(parts: &[&[u8]], pace: &Pace) -> Vec<Vec<u8>> {
    let mut packed = Vec::new();
    for batch in parts.chunks(parallel::BATCH) {
        packed.extend(parallel::map(batch, |part| compress_to_vec_zlib(part, 4)));
        pace.rest().await;
    }
    packed
}
