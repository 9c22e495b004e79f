//! The pieces of work in the browser's storage, which other tabs of the browser share. Each has a key of its own.

use crate::base::sorting::sort_by_number;
use crate::files::project::LONGEST_NAME;
use crate::page::app::message::{Effect, Outbox};
use serde::{Deserialize, Serialize};

const PREFIX: &str = "volund.work.";
const VERSION: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::page::app) struct Piece {
    version: u32,
    pub name: String,
    /// If not, the name follows the work.
    pub is_named: bool,
    /// A line under its name.
    pub detail: String,
    /// Greater is later.
    changed: u64,
    /// With its tab.
    pub link: String,
    #[serde(skip)]
    pub id: u32,
    /// Whether the storage refused it, so that it lasts only as long as this page.
    #[serde(skip)]
    pub is_unsaved: bool,
}

impl Piece {
    pub fn new(id: u32, link: String) -> Self {
        Self {
            version: VERSION,
            name: String::new(),
            is_named: false,
            detail: String::new(),
            changed: 0,
            link,
            id,
            is_unsaved: false,
        }
    }

    pub fn give_name(&mut self, name: &str, is_named: bool) {
        (self.name, self.is_named) = (name.trim().chars().take(LONGEST_NAME).collect(), is_named);
    }

    /// One from a later release is left alone, and not listed.
    fn read(key: &str, text: &str) -> Option<Self> {
        let id = key.strip_prefix(PREFIX)?.parse().ok()?;
        Some(Self { id, ..serde_json::from_str(text).ok()? }).filter(|piece| piece.version == VERSION)
    }
}

#[derive(Default)]
pub(in crate::page::app) struct Store {
    /// The latest first.
    pub pieces: Vec<Piece>,
}

impl Store {
    /// Takes what the storage holds, and gives the ids of the pieces that another tab has changed or deleted.
    pub fn list(&mut self, stored: &[(String, String)]) -> Vec<u32> {
        let (unsaved, before): (Vec<_>, Vec<_>) = self.pieces.drain(..).partition(|piece| piece.is_unsaved);
        let saved = stored.iter().filter_map(|(key, text)| Piece::read(key, text));
        self.pieces.extend(saved.filter(|piece| unsaved.iter().all(|other| other.id != piece.id)));
        self.pieces.extend(unsaved);
        sort_by_number(&mut self.pieces, |piece| piece.id.into());
        sort_by_number(&mut self.pieces, |piece| u64::MAX - piece.changed);
        let is_overtaken = |piece: &&Piece| self.get(piece.id).is_none_or(|now| now.link != piece.link);
        before.iter().filter(is_overtaken).map(|piece| piece.id).collect()
    }

    pub fn get(&self, id: u32) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == id)
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut Piece> {
        self.pieces.iter_mut().find(|piece| piece.id == id)
    }

    /// Stores a piece as the latest.
    pub fn put(&mut self, mut piece: Piece, outbox: &mut Outbox) {
        piece.changed = self.pieces.first().map_or(0, |latest| latest.changed.saturating_add(1));
        let id = piece.id;
        self.pieces.retain(|other| other.id != id);
        self.pieces.insert(0, piece);
        self.write(id, outbox);
    }

    /// Stores a piece again where it stands in the list.
    pub fn write(&mut self, id: u32, outbox: &mut Outbox) {
        let Some(piece) = self.get_mut(id) else { return };
        piece.is_unsaved = false;
        let text = serde_json::to_string(piece).expect("it is plain data");
        outbox.push(Effect::KeepWork(id, format!("{PREFIX}{id}"), text));
    }

    /// The room that this makes may be enough for those that were refused.
    pub fn delete(&mut self, id: u32, outbox: &mut Outbox) {
        self.pieces.retain(|piece| piece.id != id);
        outbox.push(Effect::Keep(format!("{PREFIX}{id}"), None));
        for id in Vec::from_iter(self.pieces.iter().filter(|piece| piece.is_unsaved).map(|piece| piece.id)) {
            self.write(id, outbox);
        }
    }
}
