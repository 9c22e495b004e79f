//! The changes to a book's list of pages.

use super::choices::map_of;
use super::draft::Draft;
use crate::base::attachment::FileId;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::make::recipe::{ListedPage, Name, PageKind, PageList, PuzzleSource};
use crate::page::app::markup::PageField;

/// Pages go by their ids.
#[derive(Clone, Debug)]
pub(crate) enum PageEdit {
    Reroll(u32),
    /// By one step, up or down.
    Regrade(u32, i32),
    /// With the link and the scene that it has now.
    Lock(u32, String, Option<u32>),
    Unlock(u32),
    SetScene(u32, u32),
    /// Another maze, from another tab.
    Replace(u32, ListedPage),
    /// After another, or else after the puzzles.
    Add(ListedPage, Option<u32>),
    Delete(u32),
    /// To the far side of some others.
    Move {
        ids: Vec<u32>,
        past: Vec<u32>,
    },
}

impl Draft<'_> {
    /// Does nothing if the page has gone.
    fn change_page(&mut self, id: u32, change: impl FnOnce(&mut ListedPage)) {
        let mut list = self.request.pages_in_force();
        if let Some(place) = list.position(id) {
            change(&mut list.pages[place]);
            self.keep_list(list);
        }
    }

    /// A list that the settings would give anyway is left out of the link.
    fn keep_list(&mut self, list: PageList) {
        if list != self.request.pages_in_force() {
            self.request.page_list =
                (list != PageList::of_settings(self.request.count())).then(|| list.into());
        }
    }

    pub fn set_page_field(&mut self, id: u32, field: PageField, text: &str) -> Result<()> {
        let Some(mut changed) = self.request.pages_in_force().get(id).cloned() else { return Ok(()) };
        match field {
            PageField::Heading => changed.set_heading(text)?,
            PageField::Text => changed.set_text(text)?,
            PageField::Picture => changed.picture = FileId::parse(text),
            PageField::Goal => changed.goal = FileId::parse(text),
        }
        self.change_page(id, |page| *page = changed);
        Ok(())
    }

    pub fn edit_pages(&mut self, edit: &PageEdit) -> Result<()> {
        let list = self.request.pages_in_force();
        match *edit {
            PageEdit::Reroll(id) => self.change_page(id, |page| page.source.roll = list.fresh_roll()),
            PageEdit::Regrade(id, step) => self.change_page(id, |page| {
                page.source.steps =
                    (page.source.steps + step).clamp(-ListedPage::MOST_STEPS, ListedPage::MOST_STEPS)
            }),
            PageEdit::Lock(id, ref link, scene) => self.change_page(id, |page| {
                page.source = PuzzleSource {
                    dealt: page.source.dealt,
                    link: Some(link.clone()),
                    ..PuzzleSource::default()
                };
                (page.is_locked, page.scene) = (true, scene);
            }),
            PageEdit::Unlock(id) => self.change_page(id, |page| page.is_locked = false),
            PageEdit::SetScene(id, scene) => self.change_page(id, |page| page.scene = Some(scene)),
            PageEdit::Replace(id, ref other) => self.change_page(id, |page| {
                page.source = PuzzleSource { dealt: page.source.dealt, ..other.source.clone() };
                (page.heading, page.scene) =
                    (other.heading.clone().or(page.heading.take()), other.scene.or(page.scene));
                page.is_locked = true;
            }),
            PageEdit::Add(ref page, after) => self.add_page(list, page, after)?,
            PageEdit::Delete(id) => self.delete_page(list, id)?,
            PageEdit::Move { ref ids, ref past } => self.move_pages(list, ids, past),
        }
        Ok(())
    }

    fn add_page(&mut self, mut list: PageList, page: &ListedPage, after: Option<u32>) -> Result<()> {
        if list.pages.len() >= PageList::LONGEST {
            return Err(Error::of(Name::PageList, Text::ListTooLong.with("most", PageList::LONGEST)));
        }
        let place =
            after.and_then(|id| list.position(id)).map_or(list.after_the_puzzles(), |place| place + 1);
        list.pages.insert(place, page.clone());
        self.keep_list(list);
        Ok(())
    }

    /// Two of the front pages are there by a setting, which can bring them back.
    fn delete_page(&mut self, mut list: PageList, id: u32) -> Result<()> {
        let Some(place) = list.position(id) else { return Ok(()) };
        match list.pages[place].kind {
            PageKind::HowTo => self.request.how_to = Some(false),
            PageKind::Copyright => self.request.copyright = Some("none".into()),
            PageKind::Title | PageKind::Answers => {}
            PageKind::Puzzle if list.puzzles().count() == 1 => return Err(Error::input(Text::NoPuzzleLeft)),
            _ => {
                list.pages.remove(place);
                self.keep_list(list);
            }
        }
        Ok(())
    }

    fn move_pages(&mut self, mut list: PageList, ids: &[u32], past: &[u32]) {
        let first_of = |list: &PageList, ids: &[u32]| ids.first().and_then(|&id| list.position(id));
        let goes_on = first_of(&list, ids) < first_of(&list, past);
        let moved = Vec::from_iter(list.pages.extract_if(.., |page| ids.contains(&page.id)));
        let place = if goes_on {
            past.last().and_then(|&id| list.position(id)).map(|last| last + 1)
        } else {
            first_of(&list, past)
        };
        if let Some(place) = place {
            list.pages.splice(place..place, moved);
            self.keep_list(list);
        }
    }

    /// When the settings give other puzzles, a page that is no longer locked goes with them, and a worksheet with its child.
    pub fn follow_book(&mut self) {
        let (Some(list), true) =
            (&self.request.page_list, map_of(&self.request).as_ref() != Some(&self.before.map))
        else {
            return;
        };
        let mut freed = match (&self.before.request().class, &self.request.class) {
            (Some(before), Some(after)) if before != after => {
                self.before.page_list().with_class(before, after)
            }
            _ => PageList::clone(list),
        };
        for page in freed.pages.iter_mut().filter(|page| !page.is_locked && page.source.dealt.is_some()) {
            page.source.link = None;
        }
        if freed != **list {
            self.request.page_list = Some(freed.into());
        }
    }
}
