//! Puzzle books, and the single printed sheet.
//!
//! A book's list of pages gives its puzzles (`making`), those are shared out over pages (`paging`), and each page is set
//! only when it is wanted (`pages`).

mod answers;
mod battle_map;
mod block;
mod cover;
mod dungeon;
mod extras;
mod findings;
mod fitting;
mod front_matter;
mod layout;
mod making;
mod one_page;
mod pages;
mod paging;
mod scene;
pub(crate) mod single;
mod typesetter;

pub(crate) use findings::Place;
pub(crate) use paging::{Edition, check};
#[cfg(test)]
pub(crate) use scene::{PackFile, Sticker};
pub(crate) use typesetter::{SMALLEST_TEXT, WORDING};

use crate::base::words::Text;
use crate::make::recipe::{BookSpec, ListedPage, PageList, Recipe};
use crate::make::world::World;
use crate::model::solve::Difficulty;

#[derive(Clone)]
pub(crate) struct Puzzle {
    pub world: World,
    pub difficulty: Difficulty,
}

pub(crate) struct Book {
    pub recipe: Recipe,
    pub spec: BookSpec,
    pub list: PageList,
    /// In the order of the list.
    pub puzzles: Vec<Puzzle>,
    /// The place of each of those in the list.
    places: Vec<usize>,
    made: making::Made,
}

impl Book {
    /// The list's entry for a puzzle.
    pub fn listed(&self, puzzle: usize) -> &ListedPage {
        &self.list.pages[self.places[puzzle]]
    }

    /// The words that take the place of a puzzle's story. A worksheet bears the title, or else says what to collect.
    pub fn own_heading(&self, puzzle: usize) -> Option<String> {
        let (print, signs) = (&self.recipe.print, &self.puzzles[puzzle].world.recipe.marks.trail);
        let typed = self.listed(puzzle).heading.clone().or(print.heading.clone());
        if typed.is_some() || !self.is_for_a_class() {
            return typed;
        }
        let in_short = match &signs[..] {
            [first, second, third, .., last] if signs.len() > 12 => {
                format!("{first} {second} {third} … {last}")
            }
            all => all.join(" "),
        };
        print
            .title
            .clone()
            .or((!signs.is_empty()).then(|| self.say(Text::FollowTheTrail.with("signs", in_short))))
    }

    /// The child whose worksheet a puzzle is.
    pub fn pupil(&self, puzzle: usize) -> Option<&str> {
        self.spec.class().get(self.listed(puzzle).source.dealt? as usize).map(String::as_str)
    }

    fn is_for_a_class(&self) -> bool {
        !self.spec.class().is_empty()
    }
}
