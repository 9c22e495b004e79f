//! Finds the recipe that an exported file carries.

use super::{markdown, png, svg, tiled};
use crate::error::{Error, Result};
use crate::text;
use crate::words::Text;

/// The recipe comes first in all that we write, and this much holds the longest, even in UTF-16.
pub(crate) const HEAD: usize = 8_200_000;

/// The link in a file of ours, or a text file that is one link. `bytes` may be only the head of the file.
pub(crate) fn link_in(bytes: &[u8]) -> Result<Option<String>> {
    if let Some(chunks) = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n") {
        return Ok(in_png(chunks));
    }
    if bytes.starts_with(b"%PDF-") {
        return Ok(in_pdf(bytes));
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
        let link = match (kind, data.strip_prefix(png::KEYWORD.as_bytes())) {
            (b"tEXt", Some([0, link @ ..])) => Some(link.to_vec()),
            (b"zTXt", Some([0, 0, packed @ ..])) => inflated(packed),
            (b"iTXt", Some([0, is_packed, _, rest @ ..])) => {
                // A language and a translated keyword come first.
                let text = rest.splitn(3, |&byte| byte == 0).nth(2)?;
                if *is_packed == 1 { inflated(text) } else { Some(text.to_vec()) }
            }
            _ => None,
        };
        if let Some(link) = link {
            return String::from_utf8(link).ok();
        }
        chunks = rest.get(4..)?;
    }
}

fn inflated(packed: &[u8]) -> Option<Vec<u8>> {
    miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, HEAD).ok()
}

/// What follows each `word`.
fn after_each<'a>(bytes: &'a [u8], word: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
    let places = bytes.windows(word.len()).enumerate().filter(move |&(_, found)| found == word);
    places.map(move |(place, _)| &bytes[place + word.len()..])
}

/// It is the document's subject, which a program that saves it again may pack among other objects.
fn in_pdf(bytes: &[u8]) -> Option<String> {
    const MOST_PACKS: usize = 50;
    let in_pack = |pack| subject_in(&inflated(after_each(pack, b"stream").next()?.trim_ascii_start())?);
    subject_in(bytes).or_else(|| after_each(bytes, b"/ObjStm").take(MOST_PACKS).find_map(in_pack))
}

/// The last that is a link: a title may hold the word too.
fn subject_in(objects: &[u8]) -> Option<String> {
    after_each(objects, b"/Subject").filter_map(link_at).last()
}

fn link_at(string: &[u8]) -> Option<String> {
    let text = match string.trim_ascii_start().split_first()? {
        (b'(', rest) => rest.split(|&byte| byte == b')').next()?.to_vec(),
        (b'<', rest) => {
            let digits = rest
                .split(|&byte| byte == b'>')
                .next()?
                .iter()
                .filter_map(|&digit| char::from(digit).to_digit(16));
            Vec::from_iter(digits).chunks_exact(2).map(|pair| (pair[0] << 4 | pair[1]) as u8).collect()
        }
        _ => return None,
    };
    text::decode(&text).ok().filter(|link| link.starts_with("v="))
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
        let Some(start) = ["\"v=", "\"v\\u003"].into_iter().find_map(|head| text.find(head)) else {
            return Ok(None);
        };
        let mut strings = serde_json::Deserializer::from_str(&text[start..]).into_iter::<String>();
        return strings.next().transpose().map_err(|_| cut_off());
    }
    Ok((text.lines().count() == 1 && text.contains("seed=")).then(|| text.to_owned()))
}
