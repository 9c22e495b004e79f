//! Carries out what the page's state asks of the browser.

use super::{address, document, dom, engine, files, send, window};
use crate::app::markup::Id;
use crate::app::{Effect, Message};
use crate::error::Error;

use crate::words::Text;
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlAnchorElement, Response, Storage, Url};

#[derive(Default)]
pub(super) struct Outlets {
    storage_has_failed: bool,
}

fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

impl Outlets {
    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Copy(link) => spawn_local(copy(address::of(&link))),
            Effect::Order(ticket, order) => engine::order(ticket, &order),
            Effect::Cancel(ticket) => engine::cancel(ticket),
            Effect::FetchFont(typeface) => spawn_local(async move {
                // Without the font, the work that waits for it ends with a message of its own.
                if let Ok(bytes) = fetch(&format!("font/{}.ttf", typeface.name())).await {
                    let _ = typeface.install(bytes.leak());
                }
                send(Message::FontSettled(typeface));
            }),
            Effect::Decode(file) => spawn_local(files::decode(file)),
            Effect::Load(key) => {
                if let Ok(Some(saved)) = storage().and_then(|storage| storage.get_item(&key)) {
                    send(Message::Loaded(saved));
                }
            }
            Effect::Store(key, None) => _ = storage().and_then(|storage| storage.remove_item(&key)),
            Effect::Store(key, Some(value)) => {
                let has_failed = storage().and_then(|storage| storage.set_item(&key, &value)).is_err();
                if !std::mem::replace(&mut self.storage_has_failed, has_failed) && has_failed {
                    send(Message::Failed(Error::failed(Text::StorageRefused)));
                }
            }
            Effect::FocusPicture => {
                let _ = dom::by_id(Id::Picture).focus();
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Effect::RewindPanel => dom::by_id(Id::Panel).scroll_to_with_x_and_y(0.0, 0.0),
            Effect::ScrollTo(id) => dom::bring_into_view(&dom::by_id(id)),
        }
    }
}

/// The same bytes, with the media type that a file of this name has.
pub(super) fn typed(bytes: &Blob, name: &str) -> Result<Blob, JsValue> {
    let media_type = match name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase().as_str() {
        "png" => "image/png",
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

async fn copy(address: String) {
    // The clipboard is missing on a page that is not served securely.
    let clipboard = window().navigator().clipboard();
    let is_copied = !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&address)).await.is_ok();
    send(Message::Copied(is_copied));
}

async fn fetch(path: &str) -> Result<Vec<u8>, JsValue> {
    let response: Response = JsFuture::from(window().fetch_with_str(path)).await?.unchecked_into();
    Ok(Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}
