//! Keeps the recipe in the address.

use super::{now, window};
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::Storage;

/// Safari throws after 100 changes in 30 seconds, so changes that come in a rush are merged.
const SPACING: f64 = 350.0;
/// This many may follow one another at once, and a visitor's ordinary clicks are never held back.
const BURST: f64 = 10.0;

#[derive(Default)]
struct Address {
    /// The link to write, and whether it is a new entry in the history.
    waiting: Option<(String, bool)>,
    /// When the changes so far would have ended had they been evenly spaced.
    paid_until: f64,
    has_unwritten: bool,
    /// The fragment as the page last saw or wrote it.
    known: Option<String>,
}

thread_local! {
    static ADDRESS: RefCell<Address> = RefCell::default();
}

pub(super) fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Holds the address as it was and then the link that it has yet to be given. It outlasts a reload of this tab alone.
const UNWRITTEN: &str = "volund.unwritten";

fn session_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// The fragment at the start, or what it was about to become when the page was reloaded.
pub(super) fn first_fragment() -> String {
    let unwritten = session_storage().and_then(|storage| {
        let unwritten = storage.get_item(UNWRITTEN).ok()?;
        storage.remove_item(UNWRITTEN).ok()?;
        Some(unwritten?.strip_prefix(&fragment())?.strip_prefix('\n')?.to_owned())
    });
    unwritten.unwrap_or_else(fragment)
}

/// Notes the link that the address lags behind: that of text which is being typed, or one that waits its turn.
pub(super) fn note_unwritten(typed: Option<String>) {
    ADDRESS.with_borrow_mut(|address| {
        let link = typed.or(address.waiting.clone().map(|(link, _)| link));
        let had_one = std::mem::replace(&mut address.has_unwritten, link.is_some());
        // If the storage refuses, My work says so.
        match link {
            Some(link) => {
                _ = session_storage()
                    .map(|storage| storage.set_item(UNWRITTEN, &format!("{}\n{link}", fragment())))
            }
            None if had_one => _ = session_storage().map(|storage| storage.remove_item(UNWRITTEN)),
            None => {}
        }
    });
}

/// All that comes before the fragment.
pub(super) fn home() -> String {
    window().location().href().unwrap_or_default().split('#').take(1).collect()
}

pub(super) fn set(link: String, is_new: bool) {
    let delay = ADDRESS.with_borrow_mut(|address| {
        let earlier = address.waiting.take();
        address.waiting = Some((link, is_new || earlier.as_ref().is_some_and(|earlier| earlier.1)));
        earlier.is_none().then(|| address.paid_until - BURST * SPACING - now())
    });
    match delay {
        Some(..=0.0) => write(),
        Some(delay) => _ = Timeout::new(delay as u32, write).forget(),
        None => {}
    }
}

/// Drops a change that is waiting, because the visitor has gone elsewhere in the history.
pub(super) fn forget() {
    ADDRESS.with_borrow_mut(|address| (address.waiting, address.known) = (None, None));
}

fn write() {
    ADDRESS.with_borrow_mut(|address| {
        let Some((link, is_new)) =
            address.waiting.take().filter(|(link, _)| fragment().get(1..) != Some(link))
        else {
            return;
        };
        // The visitor has gone elsewhere, and the page is about to hear of it.
        if address.known.as_ref().is_some_and(|known| *known != fragment()) {
            return;
        }
        address.paid_until = address.paid_until.max(now()) + SPACING;
        let (Ok(history), url) = (window().history(), format!("#{link}")) else { return };
        // If the browser refuses, Copy link still gives the right address.
        let _ = match is_new {
            true => history.push_state_with_url(&JsValue::NULL, "", Some(&url)),
            false => history.replace_state_with_url(&JsValue::NULL, "", Some(&url)),
        };
        address.known = Some(fragment());
    });
}
