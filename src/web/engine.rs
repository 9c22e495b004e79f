//! The page's calls to js/client.js, which runs the engine in a worker.

use super::{effects, files, send};
use crate::app::{Message, Ticket};
use crate::error::Error;
use crate::keyword::Keyword;
use crate::orders::{self, Order, Report};
use crate::words::{Language, Text};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Blob;

#[wasm_bindgen(js_namespace = volundEngine)]
extern "C" {
    #[wasm_bindgen(js_name = listen)]
    fn set_listener(listener: JsValue);
    #[wasm_bindgen(js_name = order)]
    fn post_order(ticket: u32, order: Uint8Array, file: Option<Blob>);
    #[wasm_bindgen(js_name = cancel)]
    fn post_cancel(ticket: u32);
    #[wasm_bindgen(catch)]
    pub(super) fn render(link: &str, format: &str) -> Result<Vec<u8>, JsValue>;
}

pub(super) fn attach() {
    set_listener(Closure::<dyn FnMut(u32, Option<Vec<u8>>, Option<Blob>)>::new(hear).into_js_value());
}

pub(super) fn order(Ticket(ticket): Ticket, order: &Order) {
    let file = if matches!(order, Order::ReadFile { .. }) { files::part_to_read() } else { None };
    post_order(ticket, orders::encode(&(Language::spoken().name(), order))[..].into(), file);
}

pub(super) fn cancel(Ticket(ticket): Ticket) {
    post_cancel(ticket);
}

fn hear(ticket: u32, report: Option<Vec<u8>>, bytes: Option<Blob>) {
    let failure = |text| Report::of_error(&Error::failed(text), None);
    let pass_on = move |report, pixels| send(Message::Report(Ticket(ticket), report, pixels));
    match (report.and_then(|report| orders::decode(&report)), bytes) {
        (None, _) => pass_on(failure(Text::EngineFailed), Vec::new()),
        (Some(Report::File { name }), Some(file)) => {
            let is_saved = effects::save(&name, &file).is_ok();
            pass_on(if is_saved { Report::File { name } } else { failure(Text::SaveRefused) }, Vec::new());
        }
        (Some(Report::Pages), Some(pixels)) => spawn_local(async move {
            let buffer = JsFuture::from(pixels.array_buffer()).await;
            pass_on(
                Report::Pages,
                buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).unwrap_or_default(),
            );
        }),
        (Some(report), _) => pass_on(report, Vec::new()),
    }
}
