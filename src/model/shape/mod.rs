//! Shapes: a drawing, a word, a picture, a text file or painted cells, each laid over a grid.

mod art;
mod backdrop;
pub(crate) mod contour;
mod depth;
mod fill;
mod joining;
pub(crate) mod library;
mod own_art;
mod pack;
mod painting;
mod palette;
pub(crate) mod picture;
mod portrait;
mod room;
mod stencil;
mod story;
mod subject;
pub(crate) mod text_file;
mod tracing;
mod word;

pub(crate) use art::{Art, Drawing};
pub(crate) use backdrop::{Backdrop, Underlay};
pub(crate) use depth::Depths;
pub(crate) use fill::filled;
pub(crate) use library::Motif;
pub(crate) use pack::Pack;
pub(crate) use painting::{Cutout, Painting};
pub(crate) use portrait::Portrait;
pub(crate) use room::Room;
pub(crate) use stencil::Stencil;
pub(crate) use story::Story;
#[cfg(any(test, feature = "cli", feature = "page"))]
pub(crate) use tracing::{Pixels, Tracing};
pub(crate) use word::{Lines, PIXELS_PER_EM, SetWord};

use crate::base::error::{Error, Result};
use crate::base::words::Text;

/// The largest file that is read, as a shape or to reopen.
pub(crate) const LARGEST_FILE: u64 = 100_000_000;

pub(crate) fn check_file_size(bytes: u64) -> Result<()> {
    match bytes {
        0 => Err(Error::input(Text::FileEmpty)),
        1..=LARGEST_FILE => Ok(()),
        _ => Err(Error::input(Text::FileTooLarge.with("megabytes", LARGEST_FILE / 1_000_000))),
    }
}
