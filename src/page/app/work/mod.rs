//! My work. Whatever the visitor makes their own is kept as they go, and no change of mind writes over it.
//!
//! Each tab has at most one piece open, which follows its edits. An edit that would drop something of the visitor's,
//! as a new seed drops edited walls, closes that piece instead.

mod actions;
mod rules;
mod store;
mod thumbnails;

pub(super) use rules::Cause;
pub(super) use store::Piece;
pub(super) use thumbnails::Thumbnails;

use super::editor::{Choices, Edit, Run};

use super::message::Outbox;
use super::{App, Tab, address};
use crate::base::keyword::Keyword;
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::{Kind, Recipe, Request};
use crate::model::dungeon::notebook::NotePart;
use crate::model::level::PartId;
use rules::{begins_a_piece, leaves_behind};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use store::Store;

struct Open {
    id: u32,
    /// As this page last stored or opened it.
    link: String,
    request: Request,
    /// Whether another tab of the browser has changed it since.
    is_overtaken: bool,
    /// The typing or the drag that last changed it.
    run: Option<Run>,
    /// Whether it was begun by an edit that the build may yet refuse.
    is_on_trial: bool,
}

#[derive(Default)]
pub(super) struct Work {
    store: Store,
    open: [Option<Open>; Tab::ALL.len()],
    /// The piece that each link has belonged to, by its hash, so that Undo goes back to the right one.
    owners: FxHashMap<u64, u32>,
    /// The piece that is to be deleted if the visitor says so.
    pub to_delete: Option<u32>,
}

fn hash(link: &str) -> u64 {
    FxBuildHasher.hash_one(link)
}

impl Work {
    pub fn pieces(&self) -> &[Piece] {
        &self.store.pieces
    }

    pub fn open_in(&self, tab: Tab) -> Option<&Piece> {
        self.store.get(self.open[tab as usize].as_ref()?.id)
    }

    pub fn list(&mut self, stored: &[(String, String)]) {
        for id in self.store.list(stored) {
            self.owners.retain(|_, owner| *owner != id);
            self.open.iter_mut().flatten().for_each(|open| open.is_overtaken |= open.id == id);
        }
    }

    /// An empty name is one that is still to be typed.
    pub fn rename(&mut self, id: u32, name: &str, outbox: &mut Outbox) {
        if let Some(piece) = self.store.get_mut(id)
            && !name.trim().is_empty()
        {
            piece.give_name(name, true);
            self.store.write(id, outbox);
        }
    }

    /// The link of the latest piece that a fragment stands for, where no address can hold that.
    pub fn kept_as(&self, fragment: &str, tab: Tab) -> Option<String> {
        let mut links = self.pieces().iter().map(|piece| &piece.link);
        links.find(|link| link.ends_with(&tab.link()) && address::stands_for(fragment, link, tab)).cloned()
    }

    /// Whether closing the page would lose a piece that neither the storage nor the address holds.
    pub fn is_at_risk(&self, tab: Tab) -> bool {
        let is_in_address = |piece: &Piece| {
            self.open_in(tab).is_some_and(|open| open.id == piece.id) && address::fits(&piece.link)
        };
        self.pieces().iter().any(|piece| piece.is_unsaved && !is_in_address(piece))
    }

    /// The piece that a recipe continues, if any.
    fn owner(&mut self, open: Option<&Open>, link: &str, request: &Request, cause: &Cause) -> Option<u32> {
        let continued = match cause {
            Cause::Edited(edit, run) => {
                let is_same_run = |open: &Open| run.is_some() && open.run == *run;
                open.filter(|open| !leaves_behind(&open.request, request, edit, is_same_run(open)))
                    .map(|open| open.id)
            }
            Cause::Refined => open.map(|open| open.id),
            Cause::Retraced | Cause::Refused => self.owners.get(&hash(link)).copied(),
            Cause::Opened | Cause::Saved | Cause::File(_) => {
                // An old link is no step in its piece's history, so Undo must not put the piece back to it.
                self.owners.remove(&hash(link));
                None
            }
        };
        continued.or_else(|| self.pieces().iter().find(|piece| piece.link == link).map(|piece| piece.id))
    }
}

impl App {
    /// The choices as they will be once the text that is being typed has applied, with that edit.
    pub(super) fn typed_choices(&self) -> Option<(Choices, Edit, Run)> {
        let (edit, run) = self.typing.pending()?;
        Some((self.tabs.editor().choices().with(&edit).ok()?, edit, run))
    }

    /// Keeps a keystroke before it applies, and says whether there was one.
    pub(super) fn keep_typing(&mut self) -> bool {
        self.typed_choices()
            .map(|(choices, edit, run)| self.keep(&choices, Cause::Edited(edit, Some(run))))
            .is_some()
    }

    /// Brings the current tab's piece up to date, or begins one. Text that is being typed is later than any cause.
    pub(super) fn keep_work(&mut self, cause: Cause) {
        if !self.keep_typing() {
            self.keep(&self.tabs.editor().choices().clone(), cause);
        }
    }

    /// A book's words are part of it, so it is kept with its language.
    fn link_to_keep(&self, choices: &Choices) -> String {
        let is_book = choices.recipe.kind() == Kind::Book;
        self.tabs.current.marking(&if is_book {
            self.with_language(&choices.link)
        } else {
            choices.link.clone()
        })
    }

    fn keep(&mut self, choices: &Choices, cause: Cause) {
        let (tab, request, link) =
            (self.tabs.current as usize, choices.recipe.request(), self.link_to_keep(choices));
        let mut open = self.work.open[tab].take();
        if let Some(open) = &mut open {
            open.is_on_trial &= !matches!(cause, Cause::Refined);
        }
        if self.visit.is_embedded || open.as_ref().is_some_and(|open| open.link == link) {
            self.work.open[tab] = open;
            return;
        }
        if let (Cause::Refused, Some(open)) = (&cause, open.as_ref().filter(|open| open.is_on_trial)) {
            self.work.store.delete(open.id, &mut self.outbox);
        }
        let Some(mut piece) = self.piece_for(open.as_ref(), &link, request, &cause) else { return };
        let run =
            if let Cause::Edited(_, run) = cause { run } else { open.as_ref().and_then(|open| open.run) };
        let is_on_trial = matches!(cause, Cause::Edited(..))
            && (piece.link.is_empty() || open.is_some_and(|open| open.id == piece.id && open.is_on_trial));
        self.work.owners.insert(hash(&link), piece.id);
        self.work.open[tab] = Some(Open {
            id: piece.id,
            link: link.clone(),
            request: request.clone(),
            is_overtaken: false,
            run,
            is_on_trial,
        });
        if piece.link != link {
            match cause {
                Cause::File(name) => piece.give_name(&name, true),
                _ if !piece.is_named => {
                    piece.give_name(&self.language().say(name_for(&choices.recipe)), false)
                }
                _ => {}
            }
            (piece.link, piece.detail) = (link, self.language().say(detail_of(&choices.recipe)));
            self.work.store.put(piece, &mut self.outbox);
        }
    }

    /// The one that a recipe continues, a copy of that if another tab has gone on with it, or a new one with no link.
    fn piece_for(
        &mut self,
        open: Option<&Open>,
        link: &str,
        request: &Request,
        cause: &Cause,
    ) -> Option<Piece> {
        let owner = self.work.owner(open, link, request, cause);
        let is_overtaken = open.is_some_and(|open| open.is_overtaken && Some(open.id) == owner);
        match owner.and_then(|id| self.work.store.get(id)).cloned() {
            Some(piece) if !is_overtaken || piece.link == link => Some(piece),
            Some(piece) => {
                self.feedback.notify(Text::WorkOvertaken, self.now);
                Some(self.copy_of(&piece))
            }
            None => {
                (is_overtaken || begins_a_piece(cause)).then(|| Piece::new(self.fresh_id(), String::new()))
            }
        }
    }

    fn fresh_id(&mut self) -> u32 {
        self.entropy.below(u32::MAX)
    }

    fn copy_of(&mut self, piece: &Piece) -> Piece {
        let mut copy = Piece::new(self.fresh_id(), piece.link.clone());
        copy.detail.clone_from(&piece.detail);
        copy.give_name(&self.language().say(Text::CopyOf.with("name", &*piece.name)), true);
        copy
    }
}

/// What a saved game is called, and a piece until it is given a name.
pub(super) fn name_for(recipe: &Recipe) -> Phrase {
    let request = recipe.request();
    let title =
        Some(recipe.notes.notebook.text(PartId::DUNGEON, NotePart::Name)).filter(|title| !title.is_empty());
    let words = request.title.as_deref().or(request.word.as_deref()).or(title);
    words.map_or_else(|| map_in_words(recipe), |words| Text::Verbatim.with("text", words))
}

/// What tells two pieces of one name apart.
fn detail_of(recipe: &Recipe) -> Phrase {
    let typed =
        recipe.notes.notebook.entries().iter().rfind(|entry| entry.is_typed && entry.id.is_on_a_map());
    let last_note = typed.map(|entry| String::from_iter(entry.text.chars().take(60)));
    let map = map_in_words(recipe);
    match last_note {
        Some(note) => Text::Dotted.with("first", map).with("second", note),
        None => map,
    }
}

fn map_in_words(recipe: &Recipe) -> Phrase {
    let text = match recipe.kind() {
        Kind::Book => Text::SavedBook,
        Kind::Dungeon if recipe.map.adventure().is_some() => Text::SavedAdventure,
        Kind::Dungeon => Text::SavedDungeon,
        Kind::Maze | Kind::Compare => Text::SavedMaze,
    };
    text.with("seed", Value::quoted(&recipe.map.seed)).with("size", recipe.map.size_in_words())
}
