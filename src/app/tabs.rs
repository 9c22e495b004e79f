//! An editor for each kind of recipe, and the place that each tab was left at.

use super::builder::Opening;
use super::editor::{Change, Choices, Editor};
use crate::error::Error;
use crate::recipe::{Affects, Kind, Name, Recipe, Request};

struct Bookmark {
    map: String,
    place: Opening,
}

#[derive(Default)]
struct Tab {
    editor: Option<Editor>,
    bookmark: Option<Bookmark>,
}

pub(super) struct Tabs {
    kind: Kind,
    tabs: [Tab; 4],
}

impl Tabs {
    pub fn new(first: Choices) -> Self {
        let mut tabs = Self { kind: first.recipe.kind(), tabs: Default::default() };
        tabs.open(first);
        tabs
    }

    pub fn editor(&self) -> &Editor {
        self.editor_of(self.kind).expect("the current tab has an editor")
    }

    pub fn editor_mut(&mut self) -> &mut Editor {
        self.tabs[self.kind as usize].editor.as_mut().expect("the current tab has an editor")
    }

    pub fn editor_of(&self, kind: Kind) -> Option<&Editor> {
        self.tabs[kind as usize].editor.as_ref()
    }

    /// Whether no link has been opened yet. Every recipe that the visitor sees has a seed.
    pub fn is_blank(&self) -> bool {
        self.editor().recipe().request.seed.is_none()
    }

    /// Goes to the tab that these choices are for. In its history they are an edit like any other.
    pub fn open(&mut self, choices: Choices) {
        self.kind = choices.recipe.kind();
        match &mut self.tabs[self.kind as usize].editor {
            Some(editor) => _ = editor.change(Change::Open(Box::new(choices))),
            empty => *empty = Some(Editor::new(choices)),
        }
    }

    /// Gives up all that has not been built, and goes back to the tab that is on show.
    pub fn return_to(&mut self, shown: Kind) {
        self.editor_mut().give_up();
        let tab = &mut self.tabs[self.kind as usize];
        if self.kind != shown && tab.bookmark.is_none() {
            // Nothing was ever built in it.
            tab.editor = None;
        }
        self.kind = shown;
    }

    pub fn leave(&mut self, shown: &Recipe, place: Opening) {
        self.tabs[shown.kind() as usize].bookmark =
            Some(Bookmark { map: shown.request.link(Affects::Map), place });
    }

    /// Where the current recipe was left, if it was the last on show in its tab.
    pub fn bookmark(&self) -> Option<Opening> {
        let bookmark = self.tabs[self.kind as usize].bookmark.as_ref()?;
        (bookmark.map == self.editor().recipe().request.link(Affects::Map)).then_some(bookmark.place)
    }
}

/// A request that failed, less its likeliest fault: the option named, else all but its kind and seed, else its kind.
pub(super) fn without_fault(request: &Request, error: &Error) -> Option<Request> {
    let mut mended = request.clone();
    if let Some(name) = error.setting().and_then(Name::named) {
        mended.clear(name);
    }
    let seeded = Request { seed: request.seed.clone(), ..Request::default() };
    let bare = Request { kind: request.kind, ..seeded.clone() };
    [mended, bare, seeded].into_iter().find(|less| less.link(Affects::Look) != request.link(Affects::Look))
}
