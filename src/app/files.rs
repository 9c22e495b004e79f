//! Tells what a dropped or chosen file is: an export to reopen, or a shape.

use super::markup::Control;
use super::message::File;
use crate::error::Result;
use crate::export;
use crate::recipe::Name;
use crate::shape::{self, Stencil};
use crate::text;

pub(super) enum Found {
    Link(String),
    Shape(Stencil),
    /// The browser has to decode it.
    Picture,
}

pub(super) fn identify(file: &File) -> Result<Found> {
    let bytes = &file.bytes[..];
    let is_meant_as_shape = file.chosen_in == Some(Control::Option(Name::Mask));
    if !is_meant_as_shape && let Some(link) = export::link_in(bytes)? {
        return Ok(Found::Link(link));
    }
    shape::check_file_size(file.size)?;
    let is_document = [".json", ".svg"].iter().any(|ending| file.name.to_ascii_lowercase().ends_with(ending));
    if shape::is_picture(bytes)? || is_document && bytes.windows(4).any(|word| word == b"<svg") {
        return Ok(Found::Picture);
    }
    if is_document {
        return Err(export::no_recipe());
    }
    match text::decode(bytes) {
        Ok(text) => shape::from_text(&text).map(Found::Shape),
        // The browser may know a kind of picture that we do not.
        Err(_) if bytes.get(4..8) == Some(b"ftyp") => Ok(Found::Picture),
        Err(error) => Err(error),
    }
}
