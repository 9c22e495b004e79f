//! The engine's exports, which only the scripts in js/ call.
//!
//! A result goes by its link, and the last one made is kept. So JavaScript holds no handle to free, and however many
//! results it keeps, memory here stays level.

use super::Engine;
use super::data::{self, Made};
use crate::api::Steps;
use crate::error::Error;
use crate::export::{self, Format};
use crate::font::Typeface;
use crate::orders::{self, Report};
use crate::recipe::{Recipe, Settings};
use crate::words::Language;
use crate::work::{Writing, check_memory};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// How many steps cross to JavaScript at a time.
const BATCH: usize = 1024;

thread_local! {
    static ENGINE: Engine = Engine::default();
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

/// The names of those that an export would fail for want of.
#[wasm_bindgen(js_name = lackingFonts)]
pub fn lacking_fonts(link: &str, format: &str) -> Vec<String> {
    match (Recipe::from_link(link), format.parse::<Format>()) {
        (Ok(recipe), Ok(format)) => lacking(&format.typefaces(&recipe)),
        _ => Vec::new(),
    }
}

#[wasm_bindgen]
pub fn render(link: &str, format: &str) -> Result<Vec<u8>, Thrown> {
    bytes_of(export::of_recipe(Recipe::from_link(link)?, format.parse()?))
}

#[wasm_bindgen(js_name = makeFromLink)]
pub fn make_from_link(link: &str) -> Result<String, Thrown> {
    let recipe = Recipe::from_link(link)?;
    Ok(made(&recipe)?.summary(&Vec::from_iter(recipe.warnings())))
}

#[wasm_bindgen(js_name = linkOfFile)]
pub fn link_of_file(bytes: Vec<u8>) -> Result<String, Thrown> {
    Ok(crate::open::read_at_once(bytes, None)?.link)
}

#[wasm_bindgen(js_name = makeFromOptions)]
pub fn make_from_options(names: Vec<String>, values: Vec<String>) -> Result<String, Thrown> {
    let mut settings = Settings::default();
    for (name, value) in names.iter().zip(&values) {
        settings.set_named(name, value);
    }
    Ok(made(&Recipe::of_reading(settings.read().strictly())?)?.summary(&[]))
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
pub struct Errand {
    errand: super::Errand,
    report: Option<Report>,
}

#[wasm_bindgen]
impl Errand {
    #[wasm_bindgen(constructor)]
    pub fn new(order: &[u8], bytes: Vec<u8>) -> Self {
        let (language, order): (String, _) =
            orders::decode(order).expect("the page was built with this engine");
        Language::of_tag(&language).unwrap_or_default().speak();
        Self { errand: ENGINE.with(|engine| engine.begin(order, bytes)), report: None }
    }

    #[wasm_bindgen(js_name = lackingFonts)]
    pub fn lacking_fonts(&self) -> Vec<String> {
        lacking(&self.errand.typefaces)
    }

    /// Does one slice, and says whether there is more to do.
    pub fn advance(&mut self) -> bool {
        matches!(self.report.insert(self.errand.advance()), Report::Progress { .. })
    }

    #[wasm_bindgen(js_name = takeBytes)]
    pub fn take_bytes(&self) -> Vec<u8> {
        self.errand.take_bytes()
    }

    pub fn report(&self) -> Vec<u8> {
        orders::encode(self.report.as_ref().expect("it has been advanced"))
    }
}
