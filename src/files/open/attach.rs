//! Takes in someone's own picture or font, for a book to use.

use crate::base::attachment::{Attachment, FileId};
use crate::base::error::{Error, Result};
use crate::base::font::Font;
use crate::base::words::Text;
use crate::make::recipe::Name;
use subsetter::GlyphRemapper;
use ttf_parser::{Face, Permissions};

pub(crate) const LARGEST: u64 = 25_000_000;

fn is_a_font(bytes: &[u8]) -> bool {
    [b"\0\x01\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2"].iter().any(|start| bytes.starts_with(*start))
}

pub(crate) fn check_size(bytes: u64) -> Result<()> {
    match bytes {
        0 => Err(Error::input(Text::FileEmpty)),
        1..=LARGEST => Ok(()),
        _ => Err(Error::input(Text::FileTooLarge.with("megabytes", LARGEST / 1_000_000))),
    }
}

/// The same as `attach`, for a file that must suit an option.
pub(crate) fn attach_as(option: Name, bytes: &[u8]) -> Result<FileId> {
    check_size(bytes.len() as u64)?;
    match (option == Name::Font, is_a_font(bytes)) {
        (true, false) => Err(Error::input(Text::NotAFont)),
        (false, true) => Err(Error::input(Text::NotAPicture)),
        _ => attach(bytes),
    }
}

/// Gives the name that a recipe knows the file by.
pub(crate) fn attach(bytes: &[u8]) -> Result<FileId> {
    check_size(bytes.len() as u64)?;
    let id = FileId::of(bytes);
    if id.attachment().is_none() {
        id.keep(if is_a_font(bytes) { font(bytes)? } else { photo(bytes)? });
    }
    Ok(id)
}

fn font(bytes: &[u8]) -> Result<Attachment> {
    if bytes.starts_with(b"wOF") {
        return Err(Error::input(Text::NotAFont));
    }
    let damaged = || Error::input(Text::OwnFontDamaged);
    let face = Face::parse(bytes, 0).map_err(|_| damaged())?;
    // A file that was cut short still parses, without the tables that were lost.
    let is_whole = |table: ttf_parser::TableRecord| {
        u64::from(table.offset) + u64::from(table.length) <= bytes.len() as u64
    };
    if !face.raw_face().table_records.into_iter().all(is_whole)
        || face.tables().cmap.is_none()
        || face.tables().hmtx.is_none()
    {
        return Err(damaged());
    }
    if face.tables().glyf.is_none() && face.tables().cff.is_none() {
        return Err(Error::input(Text::FontHasNoOutlines));
    }
    if face.permissions() == Some(Permissions::Restricted) || !face.is_outline_embedding_allowed() {
        return Err(Error::input(Text::FontForbidsEmbedding));
    }
    let some_glyphs = Vec::from_iter(0..face.number_of_glyphs().min(200));
    subsetter::subset(bytes, 0, &GlyphRemapper::new_from_glyphs(&some_glyphs)).map_err(|_| damaged())?;
    Ok(Attachment::Font(Box::new(Font::parse(bytes.to_vec().leak()).ok_or_else(damaged)?)))
}

#[cfg(any(feature = "cli", feature = "engine"))]
fn photo(bytes: &[u8]) -> Result<Attachment> {
    super::picture::photo(bytes).map(Attachment::Photo)
}

#[cfg(not(any(feature = "cli", feature = "engine")))]
fn photo(_: &[u8]) -> Result<Attachment> {
    Err(Error::input(Text::PictureUnsupported))
}
