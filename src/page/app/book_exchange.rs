//! Takes a maze out of a book to change it in another tab, and brings one in.

use super::editor::{Choices, Edit, PageEdit};
use super::page_tools::Next;
use super::{App, Tab};
use crate::make::recipe::{Kind, ListedPage, PuzzleSource, Recipe, Request, Settings};

/// A page of the book that is open in another tab.
pub(super) struct OpenPage {
    pub id: u32,
    /// As it is printed.
    pub number: usize,
    pub tab: Tab,
    /// The link of the book as it then was. Once that has changed, the page may be another.
    pub book: String,
}

impl App {
    pub(super) fn open_page(&mut self, id: u32, link: &str) -> Option<()> {
        let (number, mut request) =
            (self.preview()?.page() + 1, Settings::from_link(link).ok()?.read().request);
        request.clear_visit();
        let tab = if request.kind() == Kind::Dungeon { Tab::Dungeon } else { Tab::Print };
        let book = self.recipe().link();
        self.go_to(tab, Choices::of(request).ok()?);
        self.paging.open = Some(OpenPage { id, number, tab, book });
        Some(())
    }

    /// The book that is under way: the Book tab's, else the latest in My work, else a new one.
    fn book_under_way(&mut self) -> Option<Choices> {
        let stored =
            self.work.pieces().iter().map(|piece| &*piece.link).find(|link| link.contains("kind=book"));
        let mut request = Settings::from_link(stored.or(Tab::Book.first_link())?).ok()?.read().request;
        request.clear_visit();
        self.complete(&mut request);
        self.tabs.choices_of(Tab::Book).or(Choices::of(request).ok())
    }

    /// Takes the map on show into the book, as a new page or in place of one. It is locked, since no setting would give it back.
    pub(super) fn bring_to_book(&mut self, in_place_of: Option<u32>) {
        let Some(made) = self.content.viewer().map(|viewer| viewer.recipe().sides()[0].with_ends()) else {
            return;
        };
        let Some(book) = self.book_under_way() else { return };
        let page = page_of(&made, &book.recipe);
        let in_place_of = in_place_of.filter(|&id| book.recipe.page_list().get(id).is_some());
        self.paging.open = None;
        self.go_to(Tab::Book, book);
        self.paging.next = in_place_of.map(Next::Entry);
        let edit = match in_place_of {
            Some(id) => Edit::Page(PageEdit::Replace(id, page)),
            None => self.adding(page, None),
        };
        self.edit(edit);
    }
}

fn page_of(made: &Recipe, book: &Recipe) -> ListedPage {
    let heading = made.request().title.clone().filter(|_| made.kind() == Kind::Maze);
    let title = made.request().title.clone().filter(|_| heading.is_none());
    let bare =
        Request { title, solution: None, answer: None, check: None, solver: None, ..made.request().clone() };
    let link = made.changed(|request| *request = bare).map_or(made.link(), |bare| bare.link());
    let scene = made
        .style
        .pack
        .filter(|&pack| book.style.pack.is_none_or(|own| own == pack))
        .map(|_| made.style.scene);
    ListedPage {
        heading,
        scene,
        source: PuzzleSource { link: Some(link), ..PuzzleSource::default() },
        is_locked: true,
        ..ListedPage::default()
    }
}
