//! Answers the buttons that shape a book page by page.

use super::book_exchange::OpenPage;
use super::editor::{Edit, PageEdit};
use super::markup::{BookField, Field, PageField, Target};
use super::page_thumbnails::PageThumbnails;
use super::{App, Command, Content, Effect, PageCommand, Preview, Tab};
use crate::base::keyword::Keyword;
use crate::base::words::Text;
use crate::make::recipe::{FILE_OPTIONS, ListedPage, Name, PageKind, PuzzleSource};
use crate::model::shape::Pack;
use crate::page::orders::Place;

#[derive(Default)]
pub(super) struct Paging {
    pub thumbnails: PageThumbnails,
    /// Whether the thumbnails fill the stage.
    pub shows_all: bool,
    pub open: Option<OpenPage>,
    /// What to turn to once the book has been built.
    pub next: Option<Next>,
}

#[derive(Clone, Copy)]
pub(super) enum Next {
    Entry(u32),
    Cover,
}

impl App {
    /// The book on show, if the settings are that book's too.
    pub(super) fn preview(&self) -> Option<&Preview> {
        if let (Content::Book(preview), Tab::Book) = (&self.content, self.tabs.current) {
            Some(preview)
        } else {
            None
        }
    }

    /// The list's entry that the tools act on.
    pub(super) fn chosen_page(&self) -> Option<ListedPage> {
        self.recipe().page_list().get(self.preview()?.chosen()?).cloned()
    }

    pub(super) fn turn_to(&mut self, place: Place) {
        if let Content::Book(preview) = &mut self.content {
            preview.turn_to(place, &self.preferences.display, &mut self.outbox);
            self.outbox.push(Effect::ScrollTo(Target::CurrentPage));
        }
    }

    /// The cover is seen while it is edited.
    pub(super) fn note_edit_of_book(&mut self, edit: &Edit) {
        let is_of_the_cover = [Name::CoverLayout, Name::CoverPicture, Name::Blurb, Name::Stock]
            .iter()
            .any(|&name| edit.touches(name));
        self.paging.next = self.paging.next.or(is_of_the_cover.then_some(Next::Cover));
    }

    /// After a build.
    pub(super) fn turn_to_what_changed(&mut self) {
        let (Some(next), Content::Book(preview)) = (self.paging.next.take(), &mut self.content) else {
            return;
        };
        match next {
            Next::Entry(id) => preview.choose(id, &self.preferences.display, &mut self.outbox),
            Next::Cover => preview.turn_to(Place::Cover, &self.preferences.display, &mut self.outbox),
        }
        self.outbox.push(Effect::ScrollTo(Target::CurrentPage));
    }

    /// The page on show comes first, and a build before that.
    pub(super) fn follow_thumbnails(&mut self) {
        match &self.content {
            Content::Book(preview)
                if !self.builder.is_busy() && !preview.is_drawing() && self.visit.listing.is_none() =>
            {
                self.paging.thumbnails.draw_next(preview, &mut self.outbox)
            }
            _ => self.paging.thumbnails.stop(&mut self.outbox),
        }
    }

    pub(super) fn perform_on_page(&mut self, action: PageCommand, number: u32) {
        let place = (number as usize).checked_sub(1).map_or(Place::Cover, Place::Page);
        match action {
            PageCommand::Show => self.turn_to(place),
            PageCommand::Look => {
                self.paging.shows_all = false;
                self.turn_to(place);
            }
            PageCommand::ShowAll => {
                self.paging.shows_all ^= true;
                self.outbox.push(Effect::ScrollTo(Target::CurrentPage));
            }
            PageCommand::Choose => {
                if let Content::Book(preview) = &mut self.content {
                    preview.choose(number, &self.preferences.display, &mut self.outbox);
                }
            }
            PageCommand::RemoveFile => {
                if let Some(&name) = FILE_OPTIONS.get(number as usize) {
                    self.edit(Edit::Field(Field::Option(name), String::new()));
                }
            }
            PageCommand::Add => {
                PageKind::ALL.get(number as usize).into_iter().for_each(|&kind| self.add_page(kind))
            }
            PageCommand::Bring => self.bring_to_book(None),
            PageCommand::PutBack => self.bring_to_book(self.paging.open.as_ref().map(|open| open.id)),
            PageCommand::Earlier | PageCommand::Later | PageCommand::MoveTo => {
                _ = self.move_page(action, place)
            }
            PageCommand::Reroll
            | PageCommand::Easier
            | PageCommand::Harder
            | PageCommand::Lock
            | PageCommand::OtherStory
            | PageCommand::Open
            | PageCommand::Copy
            | PageCommand::Delete
            | PageCommand::RemovePicture
            | PageCommand::RemoveGoal => _ = self.use_page_tool(action),
        }
    }

    /// Whether a tool has a use for the chosen page.
    pub(super) fn can_use(&self, tool: PageCommand, page: &ListedPage) -> bool {
        let puzzle = self.preview().and_then(|preview| preview.puzzle(page.id)).map(|(_, puzzle)| puzzle);
        let is_fixed = matches!(page.kind, PageKind::Title | PageKind::Answers);
        match tool {
            PageCommand::Easier if puzzle.is_some_and(|puzzle| !puzzle.can_be_easier) => false,
            PageCommand::Reroll | PageCommand::Easier | PageCommand::Harder => {
                !page.is_locked && puzzle.is_some_and(|puzzle| puzzle.can_be_rolled)
            }
            PageCommand::OtherStory => !page.is_locked && puzzle.is_some_and(|puzzle| puzzle.scene.is_some()),
            PageCommand::Lock | PageCommand::Open => puzzle.is_some(),
            PageCommand::Copy => !is_fixed && !matches!(page.kind, PageKind::Copyright | PageKind::HowTo),
            PageCommand::Delete => !is_fixed && !page.is_locked,
            _ => true,
        }
    }

    fn use_page_tool(&mut self, tool: PageCommand) -> Option<()> {
        let page = self.chosen_page()?;
        if !self.can_use(tool, &page) {
            let reason = match tool {
                _ if page.is_locked => Text::PageIsLocked,
                PageCommand::Easier if self.can_use(PageCommand::Harder, &page) => Text::AsEasyAsCanBe,
                _ => Text::NotForThisPage,
            };
            self.feedback.notify(reason, self.now);
            return None;
        }
        let (id, puzzle) = (page.id, self.preview()?.puzzle(page.id).map(|(_, puzzle)| puzzle.clone()));
        let cleared = |field: PageField| Edit::Field(Field::Book(BookField::Page(id, field)), String::new());
        let edit = match tool {
            PageCommand::Reroll => Edit::Page(PageEdit::Reroll(id)),
            PageCommand::Easier => Edit::Page(PageEdit::Regrade(id, -1)),
            PageCommand::Harder => Edit::Page(PageEdit::Regrade(id, 1)),
            PageCommand::Lock if page.is_locked => Edit::Page(PageEdit::Unlock(id)),
            PageCommand::Lock => {
                puzzle.map(|puzzle| Edit::Page(PageEdit::Lock(id, puzzle.link, puzzle.scene)))?
            }
            PageCommand::OtherStory => Edit::Page(PageEdit::SetScene(id, self.spare_scene(puzzle?.scene)?)),
            PageCommand::Delete => Edit::Page(PageEdit::Delete(id)),
            PageCommand::RemovePicture => cleared(PageField::Picture),
            PageCommand::RemoveGoal => cleared(PageField::Goal),
            PageCommand::Copy => self.adding(page, Some(id)),
            PageCommand::Open => return self.open_page(id, &puzzle?.link),
            _ => return None,
        };
        self.edit(edit);
        Some(())
    }

    /// The next of the pack's stories that the book does not have, or if it has them all, simply the next.
    fn spare_scene(&self, after: Option<u32>) -> Option<u32> {
        let (puzzles, after) = (&self.preview()?.contents.puzzles, after?);
        let mut scenes = (0..Pack::SCENES).map(|step| (after + step) % Pack::SCENES + 1);
        scenes
            .find(|&scene| puzzles.iter().all(|puzzle| puzzle.scene != Some(scene)))
            .or(Some(after % Pack::SCENES + 1))
    }

    pub(super) fn adding(&mut self, page: ListedPage, after: Option<u32>) -> Edit {
        let id = self.recipe().page_list().fresh_id();
        self.paging.next = Some(Next::Entry(id));
        Edit::Page(PageEdit::Add(ListedPage { id, ..page }, after))
    }

    /// It goes after the chosen page, unless its kind has a usual place.
    fn add_page(&mut self, kind: PageKind) {
        let Some(preview) = self.preview() else { return };
        let (list, here) = (self.recipe().page_list(), preview.ids().last().copied());
        let mut page = ListedPage { kind, ..ListedPage::default() };
        let after = match kind {
            PageKind::BelongsTo => Some(PageKind::Copyright.fixed_id()),
            PageKind::Certificate => None,
            PageKind::Puzzle => {
                // It is like its neighbour, and so as hard as its place calls for.
                let beside = here.and_then(|id| list.get(id)).filter(|page| page.is_a_puzzle());
                let can_be_rolled = |page: &&ListedPage| {
                    preview.puzzle(page.id).is_some_and(|(_, puzzle)| puzzle.can_be_rolled)
                };
                let Some(model) =
                    beside.filter(can_be_rolled).or(list.puzzles().filter(can_be_rolled).last())
                else {
                    return;
                };
                page.source = PuzzleSource { roll: list.fresh_roll(), ..model.source.clone() };
                page.scene = self.spare_scene(preview.puzzle(model.id).and_then(|(_, puzzle)| puzzle.scene));
                beside.map(|page| page.id)
            }
            _ => here.or(Some(PageKind::Title.fixed_id())),
        };
        let edit = self.adding(page, after);
        self.edit(edit);
    }

    fn move_page(&mut self, action: PageCommand, to: Place) -> Option<()> {
        let preview = self.preview()?;
        let (pages, ids, here) = (&preview.contents.pages, preview.ids().to_vec(), preview.page());
        // A blank page, or another of the answers', is nothing to move past.
        let is_another = |page: &usize| !pages[*page].ids.is_empty() && pages[*page].ids != ids;
        let target = match (action, to) {
            (PageCommand::Earlier, _) => (0..here).rfind(is_another),
            (PageCommand::Later, _) => (here..pages.len()).find(is_another),
            (_, Place::Page(to)) if to > here => (here..pages.len().min(to + 1)).rfind(is_another),
            (_, Place::Page(to)) => (to..here).find(is_another),
            (_, Place::Cover) => (0..here).find(is_another),
        };
        let past = pages[target?].ids.clone();
        self.paging.next = preview.chosen().map(Next::Entry);
        self.edit(Edit::Page(PageEdit::Move { ids, past }));
        Some(())
    }

    pub(super) fn move_page_to(&mut self, number: &str) {
        self.commands
            .extend(number.trim().parse().ok().map(|number| Command::Page(PageCommand::MoveTo, number)));
    }
}
