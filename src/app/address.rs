//! Decides what the browser's address should hold, and which changes get an entry in its history.

use crate::recipe::{Affects, Recipe};

/// Put this fragment in the address, as a new entry in the history or in place of the last.
pub(crate) struct AddressChange {
    pub link: String,
    pub is_new: bool,
}

#[derive(Default)]
pub(super) struct Address {
    link: String,
    map: String,
    /// Whether the visitor has begun something since the last change, rather than gone on with it.
    is_fresh: bool,
    /// Until the first link has been read, the address is the visitor's.
    has_arrived: bool,
}

impl Address {
    /// The browser has moved to an entry of its own, which is to be written over.
    pub fn arrive(&mut self) {
        *self = Self { has_arrived: true, ..Self::default() };
    }

    pub fn begin_entry(&mut self) {
        self.is_fresh = true;
    }

    /// Only another map is worth going back to.
    pub fn follow(&mut self, recipe: &Recipe, link: &str) -> Option<AddressChange> {
        let is_fresh = std::mem::take(&mut self.is_fresh);
        if link == self.link || !self.has_arrived {
            return None;
        }
        let map = recipe.request.link(Affects::Map);
        let is_new = is_fresh && map != self.map && !self.map.is_empty();
        (self.link, self.map) = (link.into(), map);
        Some(AddressChange { link: link.into(), is_new })
    }
}
