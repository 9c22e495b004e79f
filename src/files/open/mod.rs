//! Opens a file by its content: one of ours by its recipe, and anyone's maze or dungeon by its walls.
//!
//! Text and pictures of square mazes are read into [`Blocks`](blocks::Blocks), which keep all that the file shows, and
//! those become a layout. JSON gives one directly. Any other picture is solved on its own pixels.

pub(crate) mod attach;
mod blocks;
mod book;
mod cells;
mod dungeon;
mod ends;
mod hints;
mod json;
mod ours;
#[cfg(any(feature = "cli", feature = "engine"))]
pub(crate) mod picture;
mod text;
mod trace;
mod wall_bits;

pub(crate) use hints::{Hints, Stroke};

use crate::base::error::{Error, Result};
use crate::base::text::{check_plain, decode};
use crate::base::words::{Phrase, Text};
use crate::base::work::{Pace, at_once};
use crate::files::export::reopen;
use crate::files::project::Project;
use crate::make::recipe::{Recipe, Settings};
use crate::model::shape;

pub(crate) enum Found {
    Maze(Opened),
    /// Whether or not it has a square grid.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command draws on the source"))]
    #[cfg(any(feature = "cli", feature = "engine"))]
    Picture(Box<picture::Reading>, picture::Source),
}

#[derive(Clone)]
pub(crate) struct Opened {
    pub link: String,
    /// That of a project.
    pub name: Option<String>,
    /// What was made of a file that held more than a recipe.
    pub understood: Option<Phrase>,
    /// Changes to one of our files that its recipe does not hold.
    pub dropped: Option<Phrase>,
    /// If not, it might as well have been meant as a shape.
    pub is_surely_a_maze: bool,
    /// Whether it was read with the hints, as no file of ours is.
    pub is_foreign: bool,
    /// Whether what was understood is of a dungeon.
    pub is_a_dungeon: bool,
    /// Whether it is of someone's own algorithm, which is to be watched.
    pub is_a_trace: bool,
}

impl Opened {
    pub fn of_link(link: String) -> Self {
        Self {
            link,
            name: None,
            understood: None,
            dropped: None,
            is_surely_a_maze: true,
            is_foreign: false,
            is_a_dungeon: false,
            is_a_trace: false,
        }
    }

    /// Any changes that were left out are among its warnings.
    pub fn recipe(self) -> Result<Recipe> {
        let mut parsed = Settings::from_link(&self.link)?.read();
        parsed.warnings.extend(self.dropped);
        Recipe::of_parsed(parsed)
    }
}

impl Found {
    /// For a caller that can do nothing with a way among pixels.
    pub fn into_maze(self) -> Result<Opened> {
        match self {
            Self::Maze(opened) => Ok(opened),
            #[cfg(any(feature = "cli", feature = "engine"))]
            Self::Picture(reading, _) => reading.maze.ok_or(Error::input(Text::NoSquareGrid)),
        }
    }
}

pub(crate) async fn read(bytes: &[u8], hints: &Hints, pace: &Pace) -> Result<Found> {
    if let Some(opened) = read_unless_a_picture(bytes, hints, pace).await? {
        return Ok(Found::Maze(opened));
    }
    #[cfg(any(feature = "cli", feature = "engine"))]
    {
        let source = picture::decode(bytes)?;
        Ok(Found::Picture(Box::new(picture::read(&source, hints, pace).await?), source))
    }
    #[cfg(not(any(feature = "cli", feature = "engine")))]
    Err(reopen::no_recipe())
}

/// `None` for someone else's picture.
pub(crate) async fn read_unless_a_picture(
    bytes: &[u8],
    hints: &Hints,
    pace: &Pace,
) -> Result<Option<Opened>> {
    shape::check_file_size(bytes.len() as u64)?;
    let foreign = async |blocks: blocks::Blocks| {
        Ok(Some(Opened { is_foreign: true, ..blocks.open(hints, pace).await? }))
    };
    if bytes.starts_with(b"PK\x03\x04") {
        return ours::open_zip(bytes, pace).await.map(Some);
    }
    if let Some(blocks) = wall_bits::from_maz(bytes)? {
        return foreign(blocks.unswapped(hints.swap || hints.wall.is_some())).await;
    }
    if is_heif(bytes) {
        return Err(Error::input(Text::PictureUnsupported));
    }
    let is_a_picture = shape::picture::is_picture(bytes)?;
    let file = if is_a_picture { Ok(String::new()) } else { decode(bytes) };
    if let Some(project) = file.as_deref().ok().and_then(Project::read) {
        let project = project?;
        project.own_files().try_for_each(|bytes| attach::attach(&bytes?).map(drop))?;
        return Ok(Some(Opened { name: project.name, ..Opened::of_link(project.link) }));
    }
    if let Some(text) = file.as_deref().ok().filter(|text| trace::is_a_trace(text)) {
        return trace::read(text, hints, pace).await.map(Some);
    }
    if let Some(opened) = file.as_deref().ok().and_then(dungeon::read_foreign) {
        return opened.map(Some);
    }
    if let Some(link) = reopen::link_in(bytes)? {
        return ours::open(bytes, link, pace).await.map(Some);
    }
    if bytes.starts_with(b"%PDF-") {
        return Err(Error::input(Text::PdfRefused));
    }
    let file = file?;
    if is_a_picture || shape::text_file::is_svg(&file) {
        return Ok(None);
    }
    check_plain(&file)?;
    if dungeon::is_ours(&file) {
        return dungeon::follow(&file, None, pace).await.map(Some);
    }
    if json::holds_a_maze(&file) {
        return json::read(&file, None, pace).await.map(Some);
    }
    if file.trim_start().starts_with('<') || is_other_json(&file) {
        return Err(reopen::no_recipe());
    }
    foreign(text::read(&file, hints)?).await
}

/// The same in one go, for a caller that shows no progress.
pub(crate) fn read_at_once(bytes: Vec<u8>, hints: Hints) -> Result<Found> {
    at_once(async |pace| read(&bytes, &hints, pace).await)
}

/// Whether a refusal found nothing like a maze, as opposed to a maze with a fault.
pub(crate) fn found_no_maze(error: &Error) -> bool {
    use Text::*;
    [NoMazeFound, WallUnknown, PictureUnsupported, NoRecipe, NotReadable].contains(&error.phrase.text)
}

/// Such as an iPhone's HEIC, or AVIF.
pub(crate) fn is_heif(bytes: &[u8]) -> bool {
    bytes.get(4..8) == Some(b"ftyp")
}

/// Whether it is a JSON object with no table in it.
pub(crate) fn is_other_json(text: &str) -> bool {
    let is_a_row = |after: &str| after.trim_start().starts_with(['[', '"']);
    text.trim_start().starts_with('{')
        && text.contains("\":")
        && (text.contains("\"version\"")
            || !text.split(':').any(|value| value.trim_start().strip_prefix('[').is_some_and(is_a_row)))
}
