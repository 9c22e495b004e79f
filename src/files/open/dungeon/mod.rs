//! Opens other tools' dungeons, and our own JSON with whatever has been changed in it.

mod donjon;
mod edited;
mod listing;
mod redraw;
mod sketch;
mod watabou;

pub(super) use edited::{FOLLOWED, follow, item_fields};

use super::Opened;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use serde::de::DeserializeOwned;

fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text)
        .map_err(|cause| Error::input(Text::JsonDamaged.with("cause", cause.to_string())))
}

fn has_field(text: &str, name: &str) -> bool {
    let is_a_field = |after: &str| after.trim_start().starts_with(':');
    text.trim_start().starts_with('{') && text.split(&format!("\"{name}\"")).skip(1).any(is_a_field)
}

/// `None` if it is no dungeon of a tool that we know.
pub(super) fn read_foreign(text: &str) -> Option<Result<Opened>> {
    let sketch = if has_field(text, "rects") {
        watabou::read(text)
    } else if has_field(text, "cell_bit") {
        donjon::read_json(text)
    } else {
        Ok(donjon::read_table(text)?)
    };
    Some(sketch.and_then(sketch::Sketch::open))
}

pub(super) fn is_ours(text: &str) -> bool {
    has_field(text, "tiles") && ["rooms", "doors", "doorways"].iter().any(|name| has_field(text, name))
}
