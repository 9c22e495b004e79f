//! Tells what a dropped, pasted or chosen file is: a maze or an export to open, a picture to review, a shape, or a book's own.

use super::review::LastPicture;
use crate::base::error::{Error, Result};
use crate::base::text;
use crate::base::words::{Language, Text};
use crate::base::work::Pace;
use crate::files::export::reopen;
use crate::files::open::{self, Hints, Opened, attach};
use crate::make::recipe::Name;
use crate::model::shape;
use crate::page::orders::{FileToRead, Purpose, Report, in_page_words};

/// A longer text is read, but not put in the page's box.
const LONGEST_SHOWN: usize = 100_000;

pub(super) async fn identify(
    FileToRead { id, name, size, purpose, hints }: FileToRead,
    bytes: &[u8],
    last_picture: &LastPicture,
    language: Language,
    pace: &Pace,
) -> Result<Report> {
    if size > 0 && bytes.is_empty() {
        return Err(Error::failed(Text::FileUnreadable));
    }
    if let Purpose::Picture | Purpose::Font = purpose {
        attach::check_size(size)?;
        let id = attach::attach_as(if purpose == Purpose::Font { Name::Font } else { Name::Hero }, bytes)?;
        return Ok(Report::Attached(id.to_string(), true));
    }
    if size > shape::LARGEST_FILE
        && purpose != Purpose::Shape
        && let Some(link) = reopen::link_in(bytes)?
    {
        return Ok(of_opened(Opened::of_link(link), language));
    }
    shape::check_file_size(size)?;
    if purpose == Purpose::Shape {
        return as_a_shape(bytes, None);
    }
    let is_wanted = |is_surely_a_maze: bool| is_surely_a_maze || purpose == Purpose::Maze;
    let with_its_text = |outcome: Report| {
        let text = text::decode(bytes)
            .ok()
            .filter(|text| text.len() <= LONGEST_SHOWN && text::check_plain(text).is_ok());
        Report::Text { text, outcome: Box::new(outcome) }
    };
    let in_this_page = |error: Error| error.reworded(|phrase| phrase.with("flag", Text::WallCharacterField));
    match open::read_unless_a_picture(bytes, &hints, pace).await.map_err(in_this_page) {
        Ok(Some(opened)) if !opened.is_foreign && is_wanted(opened.is_surely_a_maze) => {
            Ok(of_opened(opened, language))
        }
        Ok(Some(opened)) if is_wanted(opened.is_surely_a_maze) => {
            Ok(with_its_text(of_opened(opened, language)))
        }
        Ok(Some(_)) => as_a_shape(bytes, None),
        Ok(None) => {
            let kept = last_picture.read(id, bytes, Hints::default(), pace).await;

            match kept {
                Ok(kept) if is_wanted(kept.is_surely_a_maze()) => Ok(Report::Source(kept.source.size())),
                Err(error) if purpose == Purpose::Maze => Err(error),
                // The browser may decode a picture that we cannot.
                Ok(_) | Err(_) => Ok(Report::Picture),
            }
        }
        Err(error) if !is_wanted(!open::found_no_maze(&error)) => as_a_shape(bytes, Some(error)),
        Err(error) if text::decode(bytes).is_ok() && !bytes.starts_with(b"%PDF-") => {
            Ok(with_its_text(Report::of_error(&error.in_file(&name), None, language)))
        }
        Err(error) => Err(error),
    }
}

fn of_opened(
    Opened { link, name, understood, dropped, is_a_dungeon, is_a_trace, .. }: Opened,
    language: Language,
) -> Report {
    let [understood, dropped] =
        [understood, dropped].map(|phrase| phrase.map(|phrase| language.say(in_page_words(&phrase))));
    Report::Opened { link, name, understood, dropped, is_a_dungeon, is_a_trace, are_files_stored: true }
}

/// `refusal` is why it was no maze.
fn as_a_shape(bytes: &[u8], refusal: Option<Error>) -> Result<Report> {
    if open::is_heif(bytes) || shape::picture::is_picture(bytes)? {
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
