//! An editor for each tab, and the places that its latest maps were left at.

use super::Tab;
use super::builder::Opening;
use super::editor::{Change, Choices, Editor};
use crate::base::error::Error;
use crate::base::keyword::Keyword;
use crate::make::recipe::{Affects, MapSpec, Name, Recipe, Request};

/// Enough for the maps that a mistyped size passes through.
const MOST_BOOKMARKS: usize = 8;

struct Bookmark {
    maps: Vec<MapSpec>,
    place: Opening,
}

#[derive(Default)]
struct Contents {
    editor: Option<Editor>,
    /// The latest last.
    bookmarks: Vec<Bookmark>,
}

pub(super) struct Tabs {
    /// The one whose settings are on show.
    pub current: Tab,
    /// The one whose picture is. It lags behind during a build.
    pub shown: Option<Tab>,
    /// Where `Leave` goes back to.
    pub before_play: Option<Tab>,
    contents: [Contents; Tab::ALL.len()],
}

impl Tabs {
    pub fn new(tab: Tab, first: Choices) -> Self {
        let mut tabs = Self { current: tab, shown: None, before_play: None, contents: Default::default() };
        tabs.open(tab, first);
        tabs
    }

    pub fn editor(&self) -> &Editor {
        self.editor_of(self.current).expect("the current tab has an editor")
    }

    pub fn editor_mut(&mut self) -> &mut Editor {
        self.contents[self.current as usize].editor.as_mut().expect("the current tab has an editor")
    }

    pub fn editor_of(&self, tab: Tab) -> Option<&Editor> {
        self.contents[tab as usize].editor.as_ref()
    }

    /// What a tab last had, unless the visitor has yet to see it.
    pub fn choices_of(&self, tab: Tab) -> Option<Choices> {
        if self.is_blank() { None } else { Some(self.editor_of(tab)?.choices().clone()) }
    }

    /// Whether no link has been opened yet. Every recipe that the visitor sees has a seed.
    pub fn is_blank(&self) -> bool {
        self.editor().recipe().request().seed.is_none()
    }

    pub fn is_on_show(&self) -> bool {
        self.shown == Some(self.current)
    }

    /// Goes to a tab. In its history these choices are an edit like any other.
    pub fn open(&mut self, tab: Tab, choices: Choices) {
        self.current = tab;
        match &mut self.contents[tab as usize].editor {
            Some(editor) => _ = editor.change(Change::Open(Box::new(choices))),
            empty => *empty = Some(Editor::new(choices)),
        }
    }

    /// Gives up all that has not been built, and goes back to the tab that is on show.
    pub fn return_to(&mut self, shown: Tab) {
        self.editor_mut().give_up();
        let contents = &mut self.contents[self.current as usize];
        if self.current != shown && contents.bookmarks.is_empty() {
            // Nothing was ever built in it.
            contents.editor = None;
        }
        self.current = shown;
    }

    /// Notes the place of what was on show, which the current tab's picture now replaces.
    pub fn replace_picture(&mut self, left: Option<(&Recipe, Opening)>) {
        if let (Some(tab), Some((recipe, place))) = (self.shown.replace(self.current), left) {
            let (bookmarks, maps) = (&mut self.contents[tab as usize].bookmarks, recipe.maps());
            bookmarks.retain(|bookmark| bookmark.maps != maps);
            bookmarks.drain(..bookmarks.len().saturating_sub(MOST_BOOKMARKS));
            bookmarks.push(Bookmark { maps, place });
        }
    }

    /// Where the current recipe was left, if it was lately on show in its tab.
    pub fn bookmark(&self) -> Option<Opening> {
        let (bookmarks, maps) =
            (&self.contents[self.current as usize].bookmarks, self.editor().recipe().maps());
        bookmarks.iter().find(|bookmark| bookmark.maps == maps).map(|bookmark| bookmark.place)
    }
}

/// A request that failed, less its likeliest fault: the option named, else all but its kind and seed, else its kind.
pub(super) fn without_fault(request: &Request, error: &Error) -> Option<Request> {
    let mut mended = request.clone();
    if let Some(name) = error.setting().and_then(Name::named) {
        mended.clear(name);
    }
    let seeded = Request { version: request.version, seed: request.seed.clone(), ..Request::default() };
    let bare = Request { kind: request.kind, ..seeded.clone() };
    [mended, bare, seeded].into_iter().find(|less| less.link(Affects::Look) != request.link(Affects::Look))
}
