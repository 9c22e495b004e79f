//! Carries out what the page's state asks of the browser.

use super::speaker::Speaker;
use super::{document, dom, engine, files, send, window};
use crate::base::error::Error;
use crate::base::keyword::Keyword;
use crate::base::words::{Language, Text};
use crate::page::app::markup::{Id, Region, Target, TextControl};
use crate::page::app::{Command, Effect, LastSeenGame, Message, Occasion};
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlAnchorElement, HtmlElement, Response, Storage, Url};

#[derive(Default)]
pub(super) struct EffectRunner {
    storage_has_failed: bool,
    last_seen: LastSeenGame,
    speaker: Speaker,
    /// What has to wait until the page shows it.
    pending: Vec<Box<dyn FnOnce()>>,
}

fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

fn stored(key: &str) -> Option<String> {
    storage().and_then(|storage| storage.get_item(key)).ok()?
}

fn focus(target: Target) {
    dom::find(target).into_iter().for_each(|element| _ = element.unchecked_into::<HtmlElement>().focus());
}

fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

const LANGUAGE_KEY: &str = "volund.lang";

/// The last choice in the menu, or else the first of the browser's languages that we have.
pub(super) fn default_language() -> Language {
    let navigator = window().navigator();
    let tags =
        navigator.languages().into_iter().filter_map(|tag| tag.as_string()).chain(navigator.language());
    stored(LANGUAGE_KEY).into_iter().chain(tags).find_map(|tag| Language::of_tag(&tag)).unwrap_or_default()
}

pub(super) fn list_storage() {
    let Ok(storage) = storage() else { return };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    send(Message::Stored(keys.filter_map(|key| Some((key.clone(), stored(&key)?))).collect()));
}

impl EffectRunner {
    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Copy(button, text) => spawn_local(copy(button, text)),

            Effect::Order(ticket, order, language) => engine::order(ticket, &order, language),
            Effect::Cancel(ticket) => engine::cancel(ticket),
            Effect::Fetch(asset) => spawn_local(async move {
                if let Ok(bytes) = fetch(&asset.path()).await {
                    asset.install(bytes.leak());
                }
                send(Message::Fetched(asset));
            }),
            Effect::Decode(file) => spawn_local(files::decode(file)),
            Effect::OfferText(name, text) => files::offer_text(&text, &name, Some(TextControl::Box.into())),
            Effect::Load(key, occasion) => self.load(key, occasion),
            Effect::Store(key, _)
                if stored(&key).is_some_and(|game| self.last_seen.is_behind(&key, &game)) =>
            {
                self.load(key, Occasion::Overtaken)
            }
            Effect::Keep(key, Some(value)) => {
                _ = storage().and_then(|storage| storage.set_item(&key, &value))
            }
            Effect::Store(key, None) | Effect::Keep(key, None) => {
                _ = storage().and_then(|storage| storage.remove_item(&key))
            }
            Effect::Store(key, Some(game)) => self.store(&key, &game),
            Effect::KeepWork(id, key, text) => {
                if storage().and_then(|storage| storage.set_item(&key, &text)).is_err() {
                    send(Message::WorkRefused(id));
                }
            }
            Effect::Save(name, text) => {
                if Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))
                    .and_then(|file| save(&name, &file))
                    .is_err()
                {
                    send(Message::Failed(Error::failed(Text::SaveRefused)));
                }
            }
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::Release(address) => _ = Url::revoke_object_url(&address),
            Effect::KeepOnlyFiles(names) => engine::keep_only_files(&names.join(" ")),
            Effect::Print(link) => spawn_local(async move {
                match engine::prepare_to_render(&link).await {
                    Ok(_) => _ = window().print(),
                    Err(_) => send(Message::Failed(Error::failed(Text::EngineUnloaded))),
                }
            }),

            Effect::LeavePlayers => engine::show_players(""),
            // With no opener, it has no way to reach this page or a copy of its session.
            Effect::OpenPlayersWindow => {
                _ = window().open_with_url_and_target_and_features(
                    "players/index.html",
                    "_blank",
                    "popup,noopener,width=1024,height=576",
                )
            }
            Effect::Remember(language) => {
                _ = storage().and_then(|storage| storage.set_item(LANGUAGE_KEY, language.name()))
            }
            Effect::RewindPanel => dom::find(Region::Panel).iter().for_each(|panel| panel.set_scroll_top(0)),
            Effect::ScrollTo(target) => {
                self.pending.push(Box::new(move || dom::find(target).iter().for_each(dom::bring_into_view)))
            }
            Effect::Focus(target) => self.pending.push(Box::new(move || focus(target))),
            Effect::FocusPicture => self.pending.push(Box::new(|| {
                focus(Id::Picture.into());
                scroll_to_top();
            })),
            Effect::ScrollToTop => self.pending.push(Box::new(scroll_to_top)),
        }
    }

    /// To be called once the view has been applied.
    pub fn catch_up(&mut self) {
        self.pending.drain(..).for_each(|effect| effect());
    }

    fn load(&mut self, key: String, occasion: Occasion) {
        let game = stored(&key);
        game.iter().for_each(|game| self.last_seen.note(&key, game));
        send(Message::Loaded(key, game, occasion));
    }

    fn store(&mut self, key: &str, game: &str) {
        let has_failed = storage().and_then(|storage| storage.set_item(key, game)).is_err();
        if !has_failed {
            self.last_seen.note(key, game);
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
