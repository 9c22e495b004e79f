//! Tells what a dropped, pasted or chosen file is: a maze or an export to open, or a shape.

use crate::error::Result;
use crate::export::reopen;
use crate::open;
use crate::orders::{Purpose, Report};
use crate::shape;
use crate::text;
use crate::work::Pace;

pub(super) async fn identify(size: u64, bytes: &[u8], purpose: Purpose, pace: &Pace) -> Result<Report> {
    if size > shape::LARGEST_FILE
        && purpose != Purpose::Shape
        && let Some(link) = reopen::link_in(bytes)?
    {
        return Ok(Report::Opened { link, understood: None });
    }
    shape::check_file_size(size)?;
    let refusal = match purpose {
        Purpose::Shape => None,
        _ => match open::read(bytes, None, pace).await {
            Ok(opened) if opened.is_surely_a_maze || purpose == Purpose::Maze => {
                return Ok(Report::Opened {
                    link: opened.link,
                    understood: opened.understood.map(|phrase| phrase.to_string()),
                });
            }
            Err(error) if purpose == Purpose::Maze || !open::found_no_maze(&error) => return Err(error),
            outcome => outcome.err(),
        },
    };
    // The browser may know a kind of picture that we do not.
    if shape::picture::is_picture(bytes)? || bytes.get(4..8) == Some(b"ftyp") {
        return Ok(Report::Picture);
    }
    let text = text::decode(bytes).map_err(|error| refusal.unwrap_or(error))?;
    if shape::text_file::is_svg(&text) {
        return Ok(Report::Picture);
    }
    if text.trim_start().starts_with("<?xml") || open::is_other_json(&text) {
        return Err(reopen::no_recipe());
    }
    Ok(Report::Shape(shape::text_file::from_text(&text)?.encode()))
}
