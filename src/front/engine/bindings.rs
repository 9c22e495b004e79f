//! The engine's exports, which only the scripts in js/ call.
//!
//! A result goes by its link, and the last one made is kept. So JavaScript holds no handle to free, and however many
//! results it keeps, memory here stays level.

use super::Engine;
use super::data::{self, Made};
use crate::base::attachment::FileId;
use crate::base::error::Error;
use crate::base::font::Typeface;
use crate::base::words::Language;
use crate::base::work::{Writing, check_memory};
use crate::files::export::{self, Format};
use crate::front::api::Steps;
use crate::make::recipe::{Name, Parsed, Recipe, Settings};
use crate::page::orders::{self, Report};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// How many steps cross to JavaScript at a time.
const BATCH: usize = 1024;

thread_local! {
    static ENGINE: Engine = Engine::default();
    static PANIC_LISTENER: RefCell<Option<js_sys::Function>> = const { RefCell::new(None) };
    static LAST: RefCell<Option<Made>> = const { RefCell::new(None) };
}

/// An `Error` whose `option` names the setting at fault.
pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let _ =
            js_sys::Reflect::set(&thrown, &"option".into(), &error.setting().map_or(Self::NULL, Self::from));
        thrown.into()
    }
}

fn made(recipe: &Recipe) -> Result<Made, Error> {
    // Taken out, so that it is freed before another is made.
    let last = LAST.take().filter(|last| last.recipe().link() == recipe.link());
    let made = last.map_or_else(|| Made::of(recipe), Ok)?;
    LAST.set(Some(made.clone()));
    Ok(made)
}

fn bytes_of(writing: Writing) -> Result<Vec<u8>, Thrown> {
    let mut bytes = Vec::new();
    writing.drain(&mut bytes, |_| ()).map_err(Error::from)??;
    Ok(bytes)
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
    bytes_of(export::of_recipe(Recipe::from_link(link)?, format.parse()?))
}

#[wasm_bindgen(js_name = renderSheets)]
pub fn render_sheets(link: &str) -> Result<Vec<u8>, Thrown> {
    bytes_of(export::sheets_to_print(Recipe::from_link(link)?))
}

fn with_options(mut settings: Settings, names: &[String], values: &[String]) -> Parsed {
    for (name, value) in names.iter().zip(values) {
        settings.set_named(name, value);
    }
    settings.read()
}

#[wasm_bindgen(js_name = isOption)]
pub fn is_option(name: &str) -> bool {
    Name::named(name).is_some()
}

/// The options override the link.
#[wasm_bindgen(js_name = makeFromLink)]
pub fn make_from_link(link: &str, names: Vec<String>, values: Vec<String>) -> Result<String, Thrown> {
    let recipe = Recipe::of_parsed(with_options(Settings::from_link(link)?, &names, &values))?;
    Ok(made(&recipe)?.summary(&recipe))
}

#[wasm_bindgen(js_name = warningsFor)]
pub fn warnings_for(link: &str, format: &str) -> Result<Vec<String>, Thrown> {
    Ok(Recipe::from_link(link)?.warnings_for(format.parse()?))
}

#[wasm_bindgen(js_name = makeFromFile)]
pub fn make_from_file(bytes: Vec<u8>) -> Result<String, Thrown> {
    let recipe = crate::files::open::read_at_once(bytes, Default::default())?.into_maze()?.recipe()?;
    Ok(made(&recipe)?.summary(&recipe))
}

#[wasm_bindgen(js_name = makeFromOptions)]
pub fn make_from_options(names: Vec<String>, values: Vec<String>) -> Result<String, Thrown> {
    let recipe = Recipe::of_parsed(with_options(Settings::default(), &names, &values).strictly())?;
    Ok(made(&recipe)?.summary(&recipe))
}

#[wasm_bindgen(js_name = partOf)]
pub fn part_of(link: &str, part: &str) -> Result<String, Thrown> {
    Ok(made(&Recipe::from_link(link)?)?.part(part)?)
}

#[wasm_bindgen(js_name = exportOf)]
pub fn export_of(link: &str, format: &str) -> Result<Vec<u8>, Thrown> {
    let format: Format = format.parse()?;
    bytes_of(made(&Recipe::from_link(link)?)?.export(format))
}

#[wasm_bindgen]
pub struct StepReader(Steps);

#[wasm_bindgen]
impl StepReader {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self, Thrown> {
        let recipe = Recipe::from_link(link)?;
        check_memory(recipe.bytes_needed())?;
        Ok(Self(Steps::of(recipe)))
    }

    /// The next steps as JSON. The list is empty after the last.
    pub fn read(&mut self) -> String {
        data::steps(self.0.by_ref().take(BATCH))
    }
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
