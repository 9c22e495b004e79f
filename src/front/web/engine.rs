//! The page's calls to js/client.js, which runs the engine in a worker.

use super::{effects, files, send};
use crate::base::error::Error;
use crate::base::keyword::Keyword;
use crate::base::words::{Language, Text};
use crate::page::app::{Message, Ticket};
use crate::page::orders::{self, Order, Report};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Url};

#[wasm_bindgen(js_namespace = volundEngine)]
extern "C" {
    #[wasm_bindgen(js_name = listen)]
    fn set_listener(listener: JsValue);
    #[wasm_bindgen(js_name = order)]
    fn post_order(ticket: u32, order: Uint8Array, file: Option<Blob>);
    #[wasm_bindgen(js_name = cancel)]
    fn post_cancel(ticket: u32);
    #[wasm_bindgen(js_name = showPlayers)]
    pub(super) fn show_players(picture: &str);
    #[wasm_bindgen(catch, js_name = prepareToRender)]
    pub(super) async fn prepare_to_render(link: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = keepOnlyFiles)]
    pub(super) fn keep_only_files(names: &str);
    #[wasm_bindgen(catch, js_name = toPrint)]
    pub(super) fn to_print(link: &str, as_sheets: bool) -> Result<Option<Vec<u8>>, JsValue>;
}

pub(super) fn attach() {
    set_listener(
        Closure::<dyn FnMut(u32, Option<Vec<u8>>, Option<Blob>, Option<String>)>::new(receive)
            .into_js_value(),
    );
}

pub(super) fn order(Ticket(ticket): Ticket, order: &Order, language: Language) {
    let file = order.file().and_then(files::part_to_read);
    post_order(ticket, orders::encode(&(language.name(), order))[..].into(), file);
}

pub(super) fn cancel(Ticket(ticket): Ticket) {
    post_cancel(ticket);
}

fn receive(ticket: u32, report: Option<Vec<u8>>, bytes: Option<Blob>, stopped_by: Option<String>) {
    let failure = |text| Report::of_error(&Error::failed(text), None, super::language());
    let pass_on = move |report, pixels| send(Message::Report(Ticket(ticket), report, pixels));
    match (report.and_then(|report| orders::decode(&report)), bytes) {
        (None, _) => {
            let text = match stopped_by.as_deref() {
                Some("unloaded") => Text::EngineUnloaded,
                Some("memory") => Text::EngineOutOfMemory,
                _ => Text::EngineFault,
            };
            pass_on(failure(text), Vec::new())
        }
        (Some(Report::File { name, warning }), Some(file)) => {
            let is_saved = effects::save(&name, &file).is_ok();
            pass_on(
                if is_saved { Report::File { name, warning } } else { failure(Text::SaveRefused) },
                Vec::new(),
            );
        }
        (Some(Report::Table(picture)), _) => show_players(&picture),
        (Some(Report::Thumbnail(_)), Some(png)) => {
            let address = effects::typed(&png, "png").and_then(|png| Url::create_object_url_with_blob(&png));
            pass_on(address.map_or_else(|_| failure(Text::EngineFault), Report::Thumbnail), Vec::new());
        }
        (Some(report @ (Report::Pages | Report::Sheet { .. } | Report::Review { .. })), Some(pixels)) => {
            spawn_local(async move {
                let buffer = JsFuture::from(pixels.array_buffer()).await;
                pass_on(report, buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).unwrap_or_default());
            })
        }
        (Some(report), _) => pass_on(report, Vec::new()),
    }
}
