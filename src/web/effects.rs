//! Carries out what the page's state asks of the browser.

use super::{document, dom, engine, files, send, window};
use crate::app::markup::Id;
use crate::app::{Command, Effect, Ledger, Message, Occasion};
use crate::error::Error;
use crate::keyword::Keyword;
use crate::words::{Language, Text};
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlAnchorElement, HtmlElement, Response, Storage, Url};

#[derive(Default)]
pub(super) struct Outlets {
    storage_has_failed: bool,
    ledger: Ledger,
    /// What has to wait until the page shows it.
    pending: Option<Effect>,
}

fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

fn stored(key: &str) -> Option<String> {
    storage().and_then(|storage| storage.get_item(key)).ok()?
}

const LANGUAGE_KEY: &str = "volund.lang";

/// The last choice in the menu, or else the first of the browser's languages that we have.
pub(super) fn usual_language() -> Language {
    let navigator = window().navigator();
    let tags =
        navigator.languages().into_iter().filter_map(|tag| tag.as_string()).chain(navigator.language());
    stored(LANGUAGE_KEY).into_iter().chain(tags).find_map(|tag| Language::of_tag(&tag)).unwrap_or_default()
}

pub(super) fn list_storage() {
    let Ok(storage) = storage() else { return };
    send(Message::Stored(
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect(),
    ));
}

impl Outlets {
    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Copy(button, text) => spawn_local(copy(button, text)),
            Effect::ScrollToTop => window().scroll_to_with_x_and_y(0.0, 0.0),
            Effect::Order(ticket, order) => engine::order(ticket, &order),
            Effect::Cancel(ticket) => engine::cancel(ticket),
            Effect::Fetch(asset) => spawn_local(async move {
                if let Ok(bytes) = fetch(&asset.path()).await {
                    asset.install(bytes.leak());
                }
                send(Message::Fetched(asset));
            }),
            Effect::Decode(file) => spawn_local(files::decode(file)),
            Effect::Load(key, occasion) => self.load(key, occasion),
            Effect::Store(key, _) if stored(&key).is_some_and(|game| self.ledger.is_behind(&key, &game)) => {
                self.load(key, Occasion::Overtaken)
            }
            Effect::Store(key, None) | Effect::Discard(key) => {
                _ = storage().and_then(|storage| storage.remove_item(&key))
            }
            Effect::Store(key, Some(game)) => self.store(&key, &game),
            Effect::FocusPicture => {
                let _ = dom::by_id(Id::Picture).focus();
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Effect::Remember(language) => {
                _ = storage().and_then(|storage| storage.set_item(LANGUAGE_KEY, language.name()))
            }
            Effect::RewindPanel => dom::by_id(Id::Panel).scroll_to_with_x_and_y(0.0, 0.0),
            Effect::ScrollTo(_) | Effect::FocusQuestion => self.pending = Some(effect),
        }
    }

    /// To be called once the view has been applied.
    pub fn catch_up(&mut self) {
        match self.pending.take() {
            Some(Effect::ScrollTo(target)) => {
                dom::all(target).for_each(|element| dom::bring_into_view(&element))
            }
            Some(_) => {
                dom::all(Command::Keep).for_each(|button| _ = button.unchecked_into::<HtmlElement>().focus())
            }
            None => {}
        }
    }

    fn load(&mut self, key: String, occasion: Occasion) {
        let game = stored(&key);
        game.iter().for_each(|game| self.ledger.note(&key, game));
        send(Message::Loaded(key, game, occasion));
    }

    fn store(&mut self, key: &str, game: &str) {
        let has_failed = storage().and_then(|storage| storage.set_item(key, game)).is_err();
        if !has_failed {
            self.ledger.note(key, game);
        } else if !self.storage_has_failed {
            send(Message::Failed(Error::failed(Text::StorageRefused)));
        }
        self.storage_has_failed = has_failed;
    }
}

/// The same bytes, with the media type that a file of this name has.
pub(super) fn typed(bytes: &Blob, name: &str) -> Result<Blob, JsValue> {
    let media_type = match name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase().as_str() {
        "png" => "image/png",
        "gif" => "image/gif",
        "svg" => "image/svg+xml",
        "pdf" => "application/pdf",
        _ => "application/octet-stream",
    };
    bytes.slice_with_f64_and_f64_and_content_type(0.0, bytes.size(), media_type)
}

pub(super) fn save(name: &str, bytes: &Blob) -> Result<(), JsValue> {
    let file = typed(bytes, name)?;
    let url = Url::create_object_url_with_blob(&file)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}

async fn copy(button: Command, text: String) {
    // The clipboard is missing on a page that is not served securely.
    let clipboard = window().navigator().clipboard();
    let is_copied = !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&text)).await.is_ok();
    send(Message::Copied(button, is_copied));
}

async fn fetch(path: &str) -> Result<Vec<u8>, JsValue> {
    let response: Response = JsFuture::from(window().fetch_with_str(path)).await?.unchecked_into();
    Ok(Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}
