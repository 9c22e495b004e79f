//! The calls that read and write files, which `volund/core` lacks.

use super::made::Made;
use super::{Thrown, summary, with_result};
use crate::base::work::Writing;
use crate::files::export::{self, Format};
use crate::front::api::{Dungeon, Maze};
use crate::make::recipe::Recipe;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = warningsFor)]
pub fn warnings_for(link: &str, format: &str) -> Result<Vec<String>, Thrown> {
    Ok(Recipe::from_link(link)?.warnings_for(format.parse()?))
}

#[wasm_bindgen(js_name = makeFromFile)]
pub fn make_from_file(bytes: Vec<u8>) -> Result<JsValue, Thrown> {
    summary(&crate::files::open::read_at_once(bytes, Default::default())?.into_maze()?.recipe()?)
}

#[wasm_bindgen(js_name = exportOf)]
pub fn export_of(link: &str, format: &str) -> Result<Vec<u8>, Thrown> {
    let format: Format = format.parse()?;
    with_result(link, |made| {
        let writing = match made.clone() {
            Made::Maze(Maze { 0: world, .. }) | Made::Dungeon(Dungeon { 0: world, .. }) => {
                export::of_world(world, format)
            }
            Made::Book(book) => {
                Writing::new(async move |out, pace| export::book(&book, format, out, pace).await)
            }
        };
        writing.into_bytes()
    })
}
