//! Decides what the browser's address should hold, and which changes get an entry in its history.

use super::Tab;
use crate::base::keyword::Keyword;
use crate::make::recipe::{MapSpec, Recipe, Request, marked};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// Put this fragment in the address, as a new entry in the history or in place of the last.
pub(crate) struct AddressChange {
    pub link: String,
    pub is_new: bool,
}

#[derive(Default)]
pub(super) struct Address {
    link: String,
    maps: Vec<MapSpec>,
    tab: Tab,
    /// Whether the visitor has begun something since the last change, rather than gone on with it.
    is_fresh: bool,
    /// Whether the entry is that of a listing, which Back is to return to.
    is_of_listing: bool,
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

    pub fn leave_listing(&mut self) {
        self.is_of_listing = true;
    }

    pub fn continue_entry(&mut self) {
        self.is_fresh = false;
    }

    /// Only another map or tab is worth going back to.
    pub fn follow(&mut self, tab: Tab, recipe: &Recipe, link: &str) -> Option<AddressChange> {
        let is_fresh = std::mem::take(&mut self.is_fresh);
        if link == self.link || !self.has_arrived {
            return None;
        }
        let maps = recipe.maps();
        let is_elsewhere = (maps != self.maps || tab != self.tab) && !self.maps.is_empty();
        let is_new = std::mem::take(&mut self.is_of_listing) || is_fresh && is_elsewhere;
        (self.link, self.maps, self.tab) = (link.into(), maps, tab);
        Some(AddressChange { link: link.into(), is_new })
    }
}

/// Firefox holds an address of 1,048,576 characters, and the page's own comes first.
const LONGEST: usize = 1_000_000;
const KEPT: &str = "kept=";

pub(super) fn fits(link: &str) -> bool {
    link.len() <= LONGEST
}

/// What stands for a request's link in the address. It names its tab unless it would open there anyway, and one that
/// is too long leaves only that name and a hash.
pub(super) fn fragment(link: &str, request: &Request, tab: Tab) -> String {
    if !fits(link) {
        kept(link, tab)
    } else if Tab::suiting(request) == tab || link.ends_with(&tab.link()) {
        marked(link)
    } else {
        marked(&tab.marking(link))
    }
}

/// The hash is of its walls and shape alone, so the language and the step make no difference.
fn kept(link: &str, tab: Tab) -> String {
    let long_parts = Vec::from_iter(link.split('&').filter(|pair| pair.len() > LONGEST / 10));
    format!("{KEPT}{}.{:x}", tab.name(), FxBuildHasher.hash_one(long_parts))
}

/// The tab, if a fragment is of that second form.
pub(super) fn kept_in(fragment: &str) -> Option<Tab> {
    Tab::named(fragment.trim_start_matches('#').strip_prefix(KEPT)?.split('.').next()?)
}

pub(super) fn stands_for(fragment: &str, link: &str, tab: Tab) -> bool {
    !fits(link) && fragment.trim_start_matches('#') == kept(link, tab)
}
