//! The engine's exports, which only the scripts in js/ call.

use super::Engine;
use crate::base::attachment::FileId;
use crate::base::font::Typeface;
use crate::base::words::Language;
use crate::files::export::{self, Format};
use crate::front::package::Thrown;
use crate::make::recipe::Recipe;
use crate::page::orders::{self, Report};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static ENGINE: Engine = Engine::default();
    static PANIC_LISTENER: RefCell<Option<js_sys::Function>> = const { RefCell::new(None) };
}

#[wasm_bindgen(js_name = installFont)]
pub fn install_font(name: &str, bytes: Vec<u8>) -> Result<(), JsValue> {
    let typeface = Typeface::named(name).expect("the name came from here");
    typeface.install(bytes.leak()).map_err(|error| Thrown(error).into())
}

fn lacking(typefaces: &[Typeface]) -> Vec<String> {
    let is_lacking = |typeface: &&Typeface| typefaces.contains(typeface) && typeface.font().is_err();
    Typeface::ALL.iter().filter(is_lacking).map(|typeface| typeface.name().into()).collect()
}

/// The fonts that it takes to draw a link, and that have not been installed. With no link, all but the packs'.
#[wasm_bindgen(js_name = lackingFonts)]
pub fn lacking_fonts(link: Option<String>) -> Vec<String> {
    let recipe = link.and_then(|link| Recipe::from_link(&link).ok());
    let of_link = recipe.map(|recipe| Format::Pdf.typefaces(&recipe)).unwrap_or_default();
    lacking(&[of_link, vec![Typeface::Letters, Typeface::Plain, Typeface::Signs, Typeface::Emoji]].concat())
}

#[wasm_bindgen]
pub fn attach(bytes: &[u8]) -> Result<String, Thrown> {
    Ok(crate::files::open::attach::attach(bytes)?.to_string())
}

#[wasm_bindgen(js_name = attachedBytes)]
pub fn attached_bytes(name: &str) -> Option<Vec<u8>> {
    Some(FileId::parse(name)?.attachment()?.bytes().into())
}

/// A panic stops the module as a want of memory does, so this is how the two are told apart.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(listener: js_sys::Function) {
    PANIC_LISTENER.set(Some(listener));
    std::panic::set_hook(Box::new(|panic| {
        if let Some(listener) = PANIC_LISTENER.take() {
            let _ = listener.call1(&JsValue::NULL, &panic.to_string().into());
        }
    }));
}

#[wasm_bindgen]
pub fn render(link: &str, format: &str) -> Result<Vec<u8>, Thrown> {
    Ok(export::of_recipe(Recipe::from_link(link)?, format.parse()?).into_bytes()?)
}

#[wasm_bindgen(js_name = renderSheets)]
pub fn render_sheets(link: &str) -> Result<Vec<u8>, Thrown> {
    Ok(export::sheets_to_print(Recipe::from_link(link)?).into_bytes()?)
}

/// An order from the page.
#[wasm_bindgen]
pub struct OrderTask {
    task: super::OrderTask,
    report: Option<Report>,
}

#[wasm_bindgen]
impl OrderTask {
    #[wasm_bindgen(constructor)]
    pub fn new(order: &[u8], bytes: Vec<u8>) -> Self {
        let (language, order): (String, _) =
            orders::decode(order).expect("the page was built with this engine");
        let language = Language::of_tag(&language).unwrap_or_default();
        Self { task: ENGINE.with(|engine| engine.begin(order, bytes, language)), report: None }
    }

    #[wasm_bindgen(js_name = lackingFonts)]
    pub fn lacking_fonts(&self) -> Vec<String> {
        lacking(&self.task.typefaces)
    }

    #[wasm_bindgen(js_name = lackingFiles)]
    pub fn lacking_files(&self) -> Vec<String> {
        self.task.files.iter().filter(|id| id.attachment().is_none()).map(FileId::to_string).collect()
    }

    /// Someone's own files that came with the order, once it has ended.
    #[wasm_bindgen(js_name = filesToStore)]
    pub fn files_to_store(&self) -> Vec<String> {
        match &self.report {
            Some(Report::Attached(name, _)) => vec![name.clone()],
            Some(Report::Opened { link, .. }) => Recipe::from_link(link)
                .iter()
                .flat_map(Recipe::attachments)
                .map(|id| id.to_string())
                .collect(),
            _ => Vec::new(),
        }
    }

    #[wasm_bindgen(js_name = noteUnstored)]
    pub fn note_unstored(&mut self) {
        if let Some(Report::Attached(_, is_stored) | Report::Opened { are_files_stored: is_stored, .. }) =
            &mut self.report
        {
            *is_stored = false;
        }
    }

    /// Does one slice, and says whether there is more to do.
    pub fn advance(&mut self) -> bool {
        matches!(self.report.insert(self.task.advance()), Report::Progress { .. })
    }

    #[wasm_bindgen(js_name = takeBytes)]
    pub fn take_bytes(&self) -> Vec<u8> {
        self.task.take_bytes()
    }

    pub fn report(&self) -> Vec<u8> {
        orders::encode(self.report.as_ref().expect("it has been advanced"))
    }
}
