//! Tells what a dropped or chosen file is: an export to reopen, or a shape.

use crate::error::Result;
use crate::export;
use crate::orders::Report;
use crate::shape;
use crate::text;

pub(super) fn identify(name: &str, size: u64, bytes: &[u8], is_meant_as_shape: bool) -> Result<Report> {
    if !is_meant_as_shape && let Some(link) = export::reopen::link_in(bytes)? {
        return Ok(Report::Link(link));
    }
    shape::check_file_size(size)?;
    let is_document =
        [".json", ".svg", ".tmx", ".tmj"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
    if shape::picture::is_picture(bytes)? || is_document && bytes.windows(4).any(|word| word == b"<svg") {
        return Ok(Report::Picture);
    }
    if is_document {
        return Err(export::reopen::no_recipe());
    }
    match text::decode(bytes) {
        Ok(text) => Ok(Report::Shape(shape::text_file::from_text(&text)?.encode())),
        // The browser may know a kind of picture that we do not.
        Err(_) if bytes.get(4..8) == Some(b"ftyp") => Ok(Report::Picture),
        Err(error) => Err(error),
    }
}
