//! Keeps the recipe in the address.

use super::{now, window};
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use wasm_bindgen::JsValue;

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
}

thread_local! {
    static ADDRESS: RefCell<Address> = RefCell::default();
}

pub(super) fn fragment() -> String {
    window().location().hash().unwrap_or_default()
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
    ADDRESS.with_borrow_mut(|address| address.waiting = None);
}

fn write() {
    ADDRESS.with_borrow_mut(|address| {
        let Some((link, is_new)) =
            address.waiting.take().filter(|(link, _)| fragment().get(1..) != Some(link))
        else {
            return;
        };
        address.paid_until = address.paid_until.max(now()) + SPACING;
        let (Ok(history), url) = (window().history(), format!("#{link}")) else { return };
        // If the browser refuses, Copy link still gives the right address.
        let _ = match is_new {
            true => history.push_state_with_url(&JsValue::NULL, "", Some(&url)),
            false => history.replace_state_with_url(&JsValue::NULL, "", Some(&url)),
        };
    });
}
