//! The recipe of one tab, with its history and the values that were refused.
//!
//! Some faults show only in the build, such as a letter that the font lacks. So changes stay on trial until one
//! succeeds, and if it fails, the guilty change alone is taken back.

mod book;
mod choices;
mod compare;
mod draft;
mod dungeon;
mod edit;
mod history;
mod map_edit;
mod maze;
mod page_edit;
mod typing;

pub(super) use choices::Choices;
pub(super) use edit::{CompareEdit, Edit, MazeEdit, Outcome, Show};
pub(super) use history::Run;
pub(crate) use map_edit::MapEdit;
pub(super) use page_edit::PageEdit;
pub(super) use typing::Typing;

use super::markup::{Field, MazeField};
use crate::base::error::{Error, Result};
use crate::make::recipe::{Name, Recipe};
use crate::model::solve::EndsChoice;
use history::History;
use std::rc::Rc;

#[derive(Clone)]
pub(super) enum Change {
    Edit(Edit, Option<Run>),
    /// An edit that follows from the last one, and is undone with it.
    Amend(Edit),
    Open(Box<Choices>),
    Undo,
    Redo,
    /// A number that turned out wrong, or a stroke that was a pinch: it goes back to where it began.
    Abandon(Run),
}

impl Change {
    fn edit(&self) -> Option<&Edit> {
        if let Self::Edit(edit, _) | Self::Amend(edit) = self { Some(edit) } else { None }
    }
}

/// Typed text that was refused. It stays in its field, and is tried again when the rest has changed.
pub(super) struct Refusal {
    pub field: Field,
    pub text: String,
    pub error: Error,
    tried_on: String,
}

/// A change that was turned down, and that no field keeps.
pub(super) struct Rejected {
    pub error: Error,
    pub field: Option<Field>,
}

pub(super) struct Editor {
    history: History,
    /// The history as it was at the last build that succeeded, and the changes since.
    proven: History,
    on_trial: Vec<Change>,
    /// The latest last.
    refusals: Vec<Refusal>,
    /// Those that the last edit has replaced, until its build has succeeded.
    displaced: Vec<Refusal>,
    /// Whether the last thing that the visitor did was refused, so that Undo means that.
    was_just_refused: bool,
}

impl Editor {
    pub fn new(first: Choices) -> Self {
        let history = History::new(first);
        Self {
            proven: history.clone(),
            history,
            on_trial: Vec::new(),
            refusals: Vec::new(),
            displaced: Vec::new(),
            was_just_refused: false,
        }
    }

    pub fn choices(&self) -> &Choices {
        &self.history.current
    }

    pub fn recipe(&self) -> &Recipe {
        &self.history.current.recipe
    }

    pub fn link(&self) -> &str {
        &self.history.current.link
    }

    pub fn refusals(&self) -> &[Refusal] {
        &self.refusals
    }

    pub fn can_undo(&self) -> bool {
        self.was_just_refused || self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn continues(&self, change: &Change) -> bool {
        match change {
            Change::Edit(_, run) => self.history.continues(*run),
            Change::Amend(_) | Change::Abandon(_) => true,
            Change::Open(_) | Change::Undo | Change::Redo => false,
        }
    }

    pub fn change(&mut self, change: Change) -> std::result::Result<Outcome, Rejected> {
        let mut replaced = Vec::new();
        match &change {
            Change::Undo if self.was_just_refused => {
                self.was_just_refused = false;
                self.refusals.pop();
                return Ok(Outcome::default());
            }
            Change::Undo | Change::Redo | Change::Open(_) => self.refusals.clear(),
            Change::Edit(..) | Change::Amend(_) | Change::Abandon(_) => {
                let is_replaced =
                    |refusal: &mut Refusal| change.edit().is_some_and(|edit| replaces(edit, refusal.field));
                replaced.extend(self.refusals.extract_if(.., is_replaced));
            }
        }
        self.was_just_refused = false;
        let (is_an_edit, earlier) = (matches!(change, Change::Edit(..)), self.history.current.clone());
        let rejected = self.try_change(change);
        self.displaced = replaced;
        if self.was_just_refused || rejected.is_some() {
            self.restore_displaced();
        }
        self.forget_hidden_refusals();
        let has_changed = is_an_edit && !self.was_just_refused && self.link() != earlier.link;
        rejected.map_or(Ok(if has_changed { self.history.current.outcome } else { Outcome::default() }), Err)
    }

    /// An edit that is refused replaces only its own text.
    fn restore_displaced(&mut self) {
        self.displaced.retain(|old| self.refusals.iter().all(|new| new.field != old.field));
        self.refusals.splice(..0, self.displaced.drain(..));
    }

    fn forget_hidden_refusals(&mut self) {
        let recipe = &self.history.current.recipe;
        self.refusals.retain(|refusal| is_offered(refusal.field, recipe));
        self.was_just_refused &= !self.refusals.is_empty();
    }

    fn try_change(&mut self, change: Change) -> Option<Rejected> {
        match self.apply(&change) {
            Ok(()) => {
                self.on_trial.push(change);
                None
            }
            Err(error) => self.refuse(change, error),
        }
    }

    fn apply(&mut self, change: &Change) -> Result<()> {
        let history = &mut self.history;
        match change {
            Change::Edit(edit, run) => history.edit(*run, |choices| choices.with(edit))?,
            Change::Amend(edit) => history.amend(history.current.with(edit)?),
            Change::Open(opened) => {
                let known = history.find(&opened.link).unwrap_or(opened).clone();
                history.edit(None, |_| Ok(known))?;
            }
            Change::Abandon(run) => history.edit(Some(*run), |choices| Ok(choices.clone()))?,
            Change::Undo => history.undo(),
            Change::Redo => history.redo(),
        }
        Ok(())
    }

    fn refuse(&mut self, change: Change, error: Error) -> Option<Rejected> {
        // Half a word is still a word, but the 2 of a mistyped 20 was never meant.
        if let Change::Edit(Edit::Field(field, _), Some(run)) = change
            && field.is_numeric()
        {
            self.try_change(Change::Abandon(run));
        }
        let Some(Edit::Field(field, text)) = change.edit().cloned() else {
            return Some(Rejected { error, field: None });
        };
        if !field.is_typed() {
            return Some(Rejected { error, field: Some(field) });
        }
        self.was_just_refused = matches!(change, Change::Edit(..));
        self.refusals.retain(|refusal| refusal.field != field);
        self.refusals.push(Refusal { field, text, error, tried_on: self.link().into() });
        None
    }

    /// The recipe has been built, at the size in `made` if that was left open.
    pub fn succeed(&mut self, made: Option<&Recipe>) {
        self.displaced.clear();
        if let Some(made) = made {
            self.history.current = Rc::new(self.history.current.settled(made));
        }
        self.proven = self.history.clone();
        self.on_trial.clear();
    }

    /// Takes up a refused value that the changes since may have made room for, and says whether there was one.
    pub fn retry(&mut self) -> bool {
        let current = self.history.current.clone();
        for index in 0..self.refusals.len() {
            let refusal = &mut self.refusals[index];
            if refusal.tried_on == current.link {
                continue;
            }
            refusal.tried_on.clone_from(&current.link);
            let edit = Edit::Field(refusal.field, refusal.text.clone());
            match current.with(&edit) {
                Ok(_) => return self.change(Change::Amend(edit)).is_ok(),
                Err(error) => refusal.error = error,
            }
        }
        false
    }

    /// Whether what is being built comes from the visitor, and not from a link.
    pub fn is_editing(&self) -> bool {
        self.on_trial.last().is_some_and(|change| !matches!(change, Change::Open(_)))
    }

    pub fn is_retrying(&self) -> bool {
        matches!(self.on_trial[..], [Change::Amend(_)])
    }

    /// The change on trial that set the option which an error names.
    pub fn named_by(&self, error: &Error) -> Option<usize> {
        let name = Name::named(error.setting()?)?;
        self.on_trial.iter().rposition(|change| change.edit().is_some_and(|edit| edit.touches(name)))
    }

    /// The change on trial that most likely made a build fail: the one named, or else the last.
    pub fn suspect(&self, error: &Error) -> Option<usize> {
        self.named_by(error).or(self.on_trial.len().checked_sub(1))
    }

    /// Takes back one change on trial, and keeps the others.
    pub fn take_back(&mut self, guilty: usize, error: Error) -> Option<Rejected> {
        let (changes, mut rejected) = (self.give_up(), None);
        for (index, change) in changes.into_iter().enumerate() {
            let outcome =
                if index == guilty { self.refuse(change, error.clone()) } else { self.try_change(change) };
            rejected = outcome.or(rejected);
        }
        self.restore_displaced();
        self.forget_hidden_refusals();
        rejected
    }

    /// Takes back every change on trial.
    pub fn give_up(&mut self) -> Vec<Change> {
        self.history = self.proven.clone();
        std::mem::take(&mut self.on_trial)
    }
}

/// Whether an edit gives a field a new value, in place of any refused text.
fn replaces(edit: &Edit, field: Field) -> bool {
    match field.option() {
        _ if matches!(edit, Edit::Field(edited, _) if *edited == field) => true,
        Name::Word => edit.touches(Name::Mask) || edit.touches(Name::Shape),
        Name::VsWalkLimit => matches!(edit, Edit::Compare(CompareEdit::HuntMore)),
        Name::Width | Name::Height => edit.touches(Name::Difficulty),
        // A note that is too long stays in its field, to be cut down.
        Name::Notebook | Name::PageList => false,
        name => edit.touches(name),
    }
}

/// Whether the page shows a typed field for this recipe.
fn is_offered(field: Field, recipe: &Recipe) -> bool {
    let has_cells = matches!(recipe.marks.ends, EndsChoice::Cells(..));
    recipe.has_use_for(field.option()) && (has_cells || field != Field::Maze(MazeField::EndCells))
}
