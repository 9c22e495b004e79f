//! The pictures of My work. The engine draws them one at a time, and only while they are on show.

use super::{Piece, hash};
use crate::page::app::message::{Outbox, Ticket};
use crate::page::orders::{Order, Report};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub(in crate::page::app) struct Thumbnails {
    /// By the hash of a link. One that could not be drawn has no address.
    addresses: FxHashMap<u64, Option<String>>,
    drawing: Option<(Ticket, u64)>,
}

impl Thumbnails {
    pub fn of(&self, piece: &Piece) -> Option<&str> {
        self.addresses.get(&hash(&piece.link))?.as_deref()
    }

    pub fn draw_next(&mut self, pieces: &[Piece], outbox: &mut Outbox) {
        let is_lacking = |piece: &&Piece| !self.addresses.contains_key(&hash(&piece.link));
        if self.drawing.is_none()
            && let Some(Piece { link, .. }) = pieces.iter().find(is_lacking)
        {
            self.drawing = Some((outbox.order(Order::Thumbnail(link.clone())), hash(link)));
        }
    }

    pub fn receive(&mut self, ticket: Ticket, report: &Report) {
        if let Some((_, link)) = self.drawing.take_if(|(own, _)| *own == ticket) {
            self.addresses.insert(
                link,
                if let Report::Thumbnail(address) = report { Some(address.clone()) } else { None },
            );
        }
    }
}
