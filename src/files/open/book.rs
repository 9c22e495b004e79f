//! Follows the changes that were made to the list of puzzles in a book's JSON.

use super::Opened;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::make::recipe::{ListedPage, Name, PageList, PuzzleSource, Recipe};
use crate::picture::book::Book;
use serde::Deserialize;

pub(super) const FOLLOWED: [&str; 1] = ["puzzles"];
/// A puzzle's number and difficulty follow from its place and its link.
pub(super) const ITEM_FIELDS: [&str; 4] = ["link", "heading", "number", "difficulty"];

#[derive(Deserialize)]
struct Listing {
    puzzles: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    link: String,
    heading: Option<String>,
}

pub(super) fn is_ours(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"puzzles\"")
}

/// The pages between the puzzles keep their places.
pub(super) async fn follow(text: &str, link: String, pace: &Pace) -> Result<Opened> {
    let recipe = Recipe::from_link(&link)?;
    let Some(spec) = recipe.book_spec() else { return Ok(Opened::of_link(link)) };
    let unread =
        |cause: serde_json::Error| Error::input(Text::PuzzleListDamaged.with("cause", cause.to_string()));
    let entries = serde_json::from_str::<Listing>(text).map_err(unread)?.puzzles;
    let book = Book::make(&recipe, spec, pace).await?;
    if entries.len() + book.list.pages.len() - book.puzzles.len() > PageList::LONGEST {
        return Err(Error::of(Name::PageList, Text::ListTooLong.with("most", PageList::LONGEST)));
    }
    let links = Vec::from_iter(book.puzzles.iter().map(|puzzle| puzzle.world.recipe.link()));
    let mut wanted: Vec<ListedPage> = Vec::new();
    for (number, entry) in (1u32..).zip(entries) {
        let fresh_id = book.list.fresh_id() + number;
        let in_entry = |error: Error| {
            error.reworded(|problem| Text::InPuzzle.with("number", number).with("problem", problem))
        };
        // A copy of a page has the same link, and may have pictures of its own.
        let alike = (0..links.len()).filter(|&index| links[index] == entry.link);
        let is_taken = |index: &usize| wanted.iter().any(|page| page.id == book.listed(*index).id);
        let mut page = match alike.min_by_key(is_taken) {
            Some(index) => book.listed(index).clone(),
            None => {
                let own = Recipe::from_link(&entry.link).map_err(in_entry)?;
                let source = PuzzleSource { link: Some(own.link()), ..PuzzleSource::default() };
                ListedPage {
                    id: fresh_id,
                    source,
                    is_locked: true,
                    scene: own.style.pack.map(|_| own.style.scene),
                    ..ListedPage::default()
                }
            }
        };
        page.id = if wanted.iter().any(|other| other.id == page.id) { fresh_id } else { page.id };
        page.set_heading(&entry.heading.unwrap_or_default()).map_err(in_entry)?;
        wanted.push(page);
    }
    let (mut list, mut wanted) = (book.list.clone(), wanted.into_iter());
    list.pages = list
        .pages
        .into_iter()
        .filter_map(|page| if page.is_a_puzzle() { wanted.next() } else { Some(page) })
        .collect();
    let end = list.after_the_puzzles();
    list.pages.splice(end..end, wanted);
    if list == book.list {
        return Ok(Opened::of_link(link));
    }
    Ok(Opened::of_link(recipe.changed(|request| request.page_list = Some(list.into()))?.link()))
}
