//! In place of bundle.rs in `volund/core`, which has only English. Fluent's JavaScript library is a tenth of the size.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../../../js/fluent.js")]
extern "C" {
    fn read(file: &str);
    fn format(id: &str, attribute: Option<&str>, names: Vec<String>, values: Vec<String>) -> Option<String>;
}

pub(super) struct Bundle;

impl Bundle {
    pub fn read(_: &str, file: &str) -> Option<Self> {
        read(file);
        Some(Self)
    }

    pub fn format(&self, id: &str, attribute: Option<&str>, values: &[(&str, String)]) -> Option<String> {
        let (names, values) = values.iter().map(|(name, value)| (String::from(*name), value.clone())).unzip();
        format(id, attribute, names, values)
    }
}
