//! Finds the recipe that an exported file carries.

use super::{markdown, png, svg, tiled};
use crate::error::{Error, Result};
use crate::text;
use crate::words::Text;

/// The recipe comes first in all that we write, and this much holds the longest, even in UTF-16.
pub(crate) const HEAD: usize = 2_200_000;

/// The link in a PNG, SVG or JSON file, or a text file that is one link. `bytes` may be only the head of the file.
pub(crate) fn link_in(bytes: &[u8]) -> Result<Option<String>> {
    if let Some(chunks) = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n") {
        return Ok(in_png(chunks));
    }
    // Only a file of notes, or one that an editor has reordered, is read past its head.
    for length in [HEAD, usize::MAX] {
        let Ok(text) = text::decode(&bytes[..bytes.len().min(length)]) else { return Ok(None) };
        if let Some(link) = in_text(text.trim())? {
            return Ok(Some(link));
        }
        if bytes.len() <= length || !text.trim_start().starts_with(['{', '#']) {
            break;
        }
    }
    Ok(None)
}

pub(crate) fn no_recipe() -> Error {
    Error::input(Text::NoRecipe)
}

fn in_png(mut chunks: &[u8]) -> Option<String> {
    loop {
        let (length, rest) = chunks.split_first_chunk()?;
        let (kind, rest) = rest.split_first_chunk::<4>()?;
        let (data, rest) = rest.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if let (b"tEXt", Some([0, link @ ..])) = (kind, data.strip_prefix(png::KEYWORD.as_bytes())) {
            return String::from_utf8(link.to_vec()).ok();
        }
        chunks = rest.get(4..)?;
    }
}

fn in_text(text: &str) -> Result<Option<String>> {
    let cut_off = || Error::input(Text::RecipeDamaged);
    if text.starts_with('<')
        && let Some((_, rest)) = text.split_once(svg::MARKER)
    {
        return Ok(Some(rest.split_once('<').ok_or_else(cut_off)?.0.replace("&#38;", "&")));
    }
    if text.starts_with('<')
        && let Some((_, rest)) = text.split_once(tiled::MARKER)
    {
        return Ok(Some(rest.split_once('"').ok_or_else(cut_off)?.0.into()));
    }
    if text.starts_with("# ")
        && let Some((_, rest)) = text.rsplit_once(markdown::MARKER)
    {
        return Ok(Some(rest.split_once('`').ok_or_else(cut_off)?.0.into()));
    }
    if text.contains("\"link\"") {
        // Found by its content, so that it may be the value of any key at any depth.
        let Some(start) = text.find("\"v=") else { return Ok(None) };
        let mut strings = serde_json::Deserializer::from_str(&text[start..]).into_iter::<String>();
        return strings.next().transpose().map_err(|_| cut_off());
    }
    Ok((text.lines().count() == 1 && text.contains("seed=")).then(|| text.to_owned()))
}
