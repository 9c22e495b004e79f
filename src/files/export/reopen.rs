//! Finds the recipe that an exported file carries.

use super::{markdown, png, svg, tiled};
use crate::base::error::{Error, Result};
use crate::base::text;
use crate::base::words::Text;

/// The recipe comes first in all that we write, and this much holds the longest, even in UTF-16.
pub(crate) const HEAD: usize = 8_200_000;

/// The link in a file of ours, or a text file that is one link. `bytes` may be only the head of the file.
pub(crate) fn link_in(bytes: &[u8]) -> Result<Option<String>> {
    if bytes.starts_with(b"\x89PNG") {
        return Ok(in_png(bytes));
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

/// An editor may have packed the text, or moved it behind the pixels, which are passed over unread.
fn in_png(mut bytes: &[u8]) -> Option<String> {
    let mut decoder = ::png::StreamingDecoder::new();
    decoder.set_ignore_crc(true);
    while !bytes.is_empty()
        && let Ok((used, _)) = decoder.update(bytes, None)
    {
        bytes = &bytes[used..];
    }
    let info = decoder.info()?;
    if let Some(chunk) = info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == png::KEYWORD) {
        return Some(chunk.text.clone());
    }
    if let Some(mut chunk) =
        info.compressed_latin1_text.iter().find(|chunk| chunk.keyword == png::KEYWORD).cloned()
    {
        return chunk.decompress_text_with_limit(HEAD).and_then(|()| chunk.get_text()).ok();
    }
    let mut chunk = info.utf8_text.iter().find(|chunk| chunk.keyword == png::KEYWORD)?.clone();
    chunk.decompress_text_with_limit(HEAD).and_then(|()| chunk.get_text()).ok()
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
