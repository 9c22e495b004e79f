//! Opens a file by its content: one of ours by its recipe, and anyone's square maze by its walls.
//!
//! Text and pictures are read into [`Blocks`](blocks::Blocks), and those become a layout. JSON gives one directly.

mod block_text;
mod blocks;
mod cells;
mod ends;
mod header;
mod json;
mod line_text;
mod marks;
#[cfg(any(feature = "cli", feature = "engine"))]
pub(crate) mod picture;
mod rows;

use crate::error::{Error, Result};
use crate::export::reopen;
use crate::words::{Phrase, Text};
use crate::work::{Pace, Task};
use crate::{shape, text};

pub(crate) struct Opened {
    pub link: String,
    /// What was made of a file that held more than a recipe.
    pub understood: Option<Phrase>,
    /// If not, it might as well have been meant as a shape.
    pub is_surely_a_maze: bool,
}

impl Opened {
    pub fn of_link(link: String) -> Self {
        Self { link, understood: None, is_surely_a_maze: true }
    }
}

/// `wall` settles which character is the wall, in text that does not show it.
pub(crate) async fn read(bytes: &[u8], wall: Option<char>, pace: &Pace) -> Result<Opened> {
    shape::check_file_size(bytes.len() as u64)?;
    let link = reopen::link_in(bytes)?;
    if shape::picture::is_picture(bytes)? {
        return match link {
            Some(link) => Ok(Opened::of_link(link)),
            #[cfg(any(feature = "cli", feature = "engine"))]
            None => picture::read(bytes)?.open(pace).await,
            #[cfg(not(any(feature = "cli", feature = "engine")))]
            None => Err(reopen::no_recipe()),
        };
    }
    let text = match (text::decode(bytes), link) {
        (Ok(text), link) if json::holds_a_maze(&text) => return json::read(&text, link, pace).await,
        (_, Some(link)) => return Ok(Opened::of_link(link)),
        _ if bytes.starts_with(b"%PDF-") => return Err(reopen::no_recipe()),
        (text, None) => text?,
    };
    text::check_plain(&text)?;
    if text.trim_start().starts_with('<') || is_other_json(&text) {
        return Err(reopen::no_recipe());
    }
    let lines = text::drawing_lines(&text);
    if lines.is_empty() {
        return Err(Error::input(Text::FileEmpty));
    }
    let blocks = if wall.is_none() && line_text::is_line_art(&lines) {
        line_text::read(&lines)?
    } else {
        block_text::read(&lines, wall)?
    };
    blocks.open(pace).await
}

/// The same in one go, for a caller that shows no progress.
pub(crate) fn read_at_once(bytes: Vec<u8>, wall: Option<char>) -> Result<Opened> {
    Task::new(async move |pace| read(&bytes, wall, pace).await).finish()
}

/// Whether a refusal found nothing like a maze, as opposed to a maze with a fault.
pub(crate) fn found_no_maze(error: &Error) -> bool {
    use Text::*;
    [
        NoMazeFound,
        NoMazeInPicture,
        WallUnknown,
        PictureUnsupported,
        TooManyPixelsToRead,
        NoRecipe,
        NotReadable,
    ]
    .contains(&error.phrase.text)
}

/// Whether it is a JSON object with no table of numbers in it.
pub(crate) fn is_other_json(text: &str) -> bool {
    let is_a_row = |after: &str| {
        after.trim_start().strip_prefix('[').is_some_and(|row| row.trim_start().starts_with(['0', '1']))
    };
    text.trim_start().starts_with('{')
        && text.contains("\":")
        && (text.contains("\"version\"")
            || !text.split(':').any(|value| value.trim_start().strip_prefix('[').is_some_and(is_a_row)))
}
