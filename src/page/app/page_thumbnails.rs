//! The thumbnails of a book's pages. The engine draws them one at a time, nearest first, and only those that have changed.

use super::Preview;
use super::message::{Effect, Outbox, Ticket};
use crate::files::export::Format;
use crate::page::orders::{Order, Place, RecipeLink, Report};
use rustc_hash::{FxHashMap, FxHashSet};

/// An entry of the list, and the first puzzle on its page if it has several pages. So an old picture moves with its page.
type Key = (u32, usize);

#[derive(Default)]
pub(super) struct PageThumbnails {
    /// With the fingerprint of the page as it was drawn. One that could not be drawn has no address.
    drawn: FxHashMap<Key, (u64, Option<String>)>,
    drawing: Option<(Ticket, Key, u64)>,
}

/// With its fingerprint. A blank page needs no picture.
fn key_of(preview: &Preview, place: Place) -> Option<(Key, u64)> {
    let Place::Page(page) = place else { return Some(((u32::MAX, 0), preview.contents.cover_fingerprint)) };
    let page = &preview.contents.pages[page];
    let id = *page.ids.first()?;
    let is_a_puzzle = !page.puzzles.is_empty() && preview.contents.puzzles[page.puzzles.start].id == id;
    Some(((id, if is_a_puzzle { 0 } else { page.puzzles.start }), page.fingerprint))
}

impl PageThumbnails {
    /// Its address, and whether that shows the page as it now is.
    pub fn of(&self, preview: &Preview, place: Place) -> Option<(&str, bool)> {
        let (key, fingerprint) = key_of(preview, place)?;
        let (drawn, address) = self.drawn.get(&key)?;
        Some((address.as_deref()?, *drawn == fingerprint))
    }

    pub fn draw_next(&mut self, preview: &Preview, outbox: &mut Outbox) {
        if self.drawing.is_some() {
            return;
        }
        let pages =
            Vec::from_iter(preview.places().filter_map(|place| Some((place, key_of(preview, place)?))));
        let keys = FxHashSet::from_iter(pages.iter().map(|(_, (key, _))| *key));
        for (_, (_, address)) in self.drawn.extract_if(|key, _| !keys.contains(key)) {
            address.into_iter().for_each(|address| outbox.push(Effect::Release(address)));
        }
        let due = pages.into_iter().filter(|(_, (key, fingerprint))| {
            self.drawn.get(key).is_none_or(|drawn| drawn.0 != *fingerprint)
        });
        let distance = |place: Place| {
            if let Place::Page(page) = place { page.abs_diff(preview.page()) } else { preview.page() }
        };
        if let Some((place, (key, fingerprint))) = due.min_by_key(|&(place, _)| distance(place)) {
            let order =
                Order::PageThumbnail(RecipeLink::of(&preview.recipe, Format::Pdf, outbox.language), place);
            self.drawing = Some((outbox.order(order), key, fingerprint));
        }
    }

    pub fn stop(&mut self, outbox: &mut Outbox) {
        outbox.cancel(self.drawing.take().map(|(ticket, ..)| ticket));
    }

    pub fn receive(&mut self, ticket: Ticket, report: &Report, outbox: &mut Outbox) {
        let Some((_, key, fingerprint)) = self.drawing.take_if(|(own, ..)| *own == ticket) else { return };
        let address = if let Report::Thumbnail(address) = report { Some(address.clone()) } else { None };
        if let Some((_, Some(old))) = self.drawn.insert(key, (fingerprint, address)) {
            outbox.push(Effect::Release(old));
        }
    }
}
