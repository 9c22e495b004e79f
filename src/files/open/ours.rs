//! Our own exports. They open by their recipe, so whatever was changed in one since must be followed or reported.

use super::{Opened, book, dungeon, json};
use crate::base::error::{Error, Result};
use crate::base::text;
use crate::base::words::{Phrase, Text, Value};
use crate::base::work::{Pace, Pipe};
use crate::files::export::{self, Format, reopen};
use crate::make::recipe::Recipe;
use crate::model::shape::LARGEST_FILE;
use serde_json::{Map, Value as Json};
use std::collections::BTreeSet;
use std::io::{Cursor, Read};

/// A zip is searched for a recipe in this many of its files.
const MOST_ENTRIES: usize = 8;
/// A larger PNG is not drawn again to be compared.
const MOST_PIXELS: usize = 16_000_000;

pub(super) async fn open(bytes: &[u8], link: String, pace: &Pace) -> Result<Opened> {
    let opened = match text::decode(bytes) {
        Ok(text) if json::holds_a_maze(&text) => json::read(&text, Some(link.clone()), pace).await?,
        Ok(text) if dungeon::is_ours(&text) => dungeon::follow(&text, Some(link.clone()), pace).await?,
        Ok(text) if book::is_ours(&text) => book::follow(&text, link.clone(), pace).await?,
        _ => Opened::of_link(link.clone()),
    };
    Ok(Opened { dropped: dropped_edits(bytes, &link, pace).await, ..opened })
}

/// By its comment, or else by the first file in it that has a recipe.
pub(super) async fn open_zip(bytes: &[u8], pace: &Pace) -> Result<Opened> {
    let damaged = |cause: String| Error::input(Text::ZipDamaged.with("cause", cause));
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(cause.to_string()))?;
    if let Some(link) = reopen::link_in(zip.comment())? {
        return Ok(Opened::of_link(link));
    }
    let mut found: Option<Opened> = None;
    for index in 0..zip.len().min(MOST_ENTRIES) {
        let (mut entry, mut file) =
            (zip.by_index(index).map_err(|cause| damaged(cause.to_string()))?, Vec::new());
        let is_a_puzzle = entry.name().is_ok_and(|name| name.contains("puzzles/"));
        entry
            .by_ref()
            .take(LARGEST_FILE)
            .read_to_end(&mut file)
            .map_err(|cause| damaged(cause.to_string()))?;
        let Some(link) = reopen::link_in(&file)? else { continue };
        if is_a_puzzle {
            return Ok(Opened { dropped: Some(Text::ZipWithoutItsBook.into()), ..Opened::of_link(link) });
        }
        let opened = open(&file, link, pace).await?;
        match &mut found {
            // The one file that was edited is the one to follow.
            Some(first) if opened.understood.is_some() && first.understood.is_none() => {
                *first = Opened { dropped: first.dropped.take().or(opened.dropped.clone()), ..opened };
            }
            Some(first) if opened.understood.is_some() && opened.link != first.link => {
                first.dropped = Some(Text::OtherEditsDropped.into())
            }
            Some(first) => first.dropped = first.dropped.take().or(opened.dropped),
            None => found = Some(opened),
        }
    }
    found.ok_or_else(reopen::no_recipe)
}

/// Writes the file again from its recipe, and names what differs.
async fn dropped_edits(bytes: &[u8], link: &str, pace: &Pace) -> Option<Phrase> {
    let recipe = Recipe::from_link(link).ok()?;
    let again = async |format: Format| {
        let out = Pipe::default();
        export::recipe(&recipe, format, &out, pace).await.ok().map(|()| out.take())
    };
    if bytes.starts_with(b"\x89PNG") {
        let found = pixels(bytes)?;
        let own = pixels(&again(Format::Png).await?)?;
        // A picture that was only packed anew has not been edited.
        let is_painted = own.0 != found.0 || own.1.iter().zip(&found.1).any(|(a, b)| a.abs_diff(*b) > 64);
        return is_painted.then(|| Text::PictureEditsDropped.into());
    }
    // A book takes too long to make twice.
    if bytes.starts_with(b"%PDF-") && recipe.book_spec().is_none() {
        return (again(Format::Pdf).await? != bytes).then(|| Text::OtherEditsDropped.into());
    }
    let file = text::decode(bytes).ok()?;
    if let Ok(found) = serde_json::from_str::<Map<String, Json>>(&file) {
        let is_a_listing =
            ["passages", "tiles", "puzzles"].iter().any(|&key| found.get(key).is_some_and(Json::is_array));
        let format =
            if found.contains_key("layers") { Format::Tmj } else { is_a_listing.then_some(Format::Json)? };
        let own: Map<String, Json> = serde_json::from_slice(&again(format).await?).ok()?;
        let followed: &[&str] = match format {
            Format::Json if json::holds_a_maze(&file) => &json::FOLLOWED,
            Format::Json if dungeon::is_ours(&file) => &dungeon::FOLLOWED,
            Format::Json if book::is_ours(&file) => &book::FOLLOWED,
            _ => &[],
        };
        let is_followed = |key: &str| key == "link" || followed.contains(&key);
        let changed = found
            .iter()
            .filter(|&(key, value)| !is_followed(key) && own.get(key).is_none_or(|own| !is_same(own, value)));
        let written = BTreeSet::from_iter(unfollowed_item_fields(&own, followed));
        let unknown = unfollowed_item_fields(&found, followed).filter(|field| !written.contains(field));
        let changed = BTreeSet::from_iter(changed.map(|(key, _)| key).chain(unknown.map(|(key, _)| key)));
        let changed = Vec::from_iter(changed.into_iter().take(5).map(|key| Value::quoted(key)));
        return (!changed.is_empty())
            .then(|| Text::FieldEditsDropped.with("fields", Phrase::either(changed)));
    }
    let formats: &[Format] = match file.trim_start().chars().next()? {
        '#' if file.lines().nth(1).is_some() => &[Format::Md],
        '<' if file.contains("<svg") => &[Format::Svg, Format::Cut],
        '<' => &[Format::Tmx],
        _ => return None,
    };
    for &format in formats {
        if again(format)
            .await
            .is_some_and(|own| String::from_utf8_lossy(&own).split_whitespace().eq(file.split_whitespace()))
        {
            return None;
        }
    }
    Some(Text::OtherEditsDropped.into())
}

/// Each field of a listed room or thing that is not read back, with its value.
fn unfollowed_item_fields<'a>(
    file: &'a Map<String, Json>,
    followed: &'a [&str],
) -> impl Iterator<Item = (&'a String, String)> {
    let unfollowed = move |list: &'a str| {
        let read_back =
            if followed == book::FOLLOWED { &book::ITEM_FIELDS[..] } else { dungeon::item_fields(list) };
        let fields = file
            .get(list)
            .and_then(Json::as_array)
            .into_iter()
            .flatten()
            .filter_map(Json::as_object)
            .flatten();
        fields.filter(move |(key, _)| !read_back.contains(&key.as_str()))
    };
    followed.iter().copied().flat_map(unfollowed).map(|(key, value)| (key, value.to_string()))
}

/// Another program may have written 1 as 1.0.
fn is_same(own: &Json, found: &Json) -> bool {
    match (own, found) {
        (Json::Number(a), Json::Number(b)) => a.as_f64() == b.as_f64(),
        (Json::Array(a), Json::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b)),
        (Json::Object(a), Json::Object(b)) => {
            b.iter().all(|(key, b)| a.get(key).is_some_and(|a| is_same(a, b)))
        }
        _ => own == found,
    }
}

/// Its size, and the red, green and blue of each pixel.
fn pixels(file: &[u8]) -> Option<((u32, u32), Vec<u8>)> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let (size, samples) = (reader.info().size(), reader.output_color_type().0.samples());
    let mut bytes = vec![0; reader.output_buffer_size().filter(|&bytes| bytes <= MOST_PIXELS * samples)?];
    reader.next_frame(&mut bytes).ok()?;
    let colour = |pixel: &[u8]| [0, 1, 2].map(|channel| pixel[if samples < 3 { 0 } else { channel }]);
    Some((size, bytes.chunks_exact(samples).flat_map(colour).collect()))
}
