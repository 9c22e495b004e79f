//! Undo and redo.

use super::Choices;
use crate::base::error::Result;
use std::collections::VecDeque;
use std::rc::Rc;

/// How many edits can be undone.
const DEPTH: usize = 200;

/// Edits that count as one: the keystrokes of a value, or the moves of a drag. Each has its own number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Run {
    Typing(u32),
    Drag(u32),
}

#[derive(Clone)]
pub(super) struct History {
    pub current: Rc<Choices>,
    past: VecDeque<Rc<Choices>>,
    future: Vec<Rc<Choices>>,
    /// The run that made `current`, if more of it may come.
    open_run: Option<Run>,
    /// What there was to redo before that run, which comes back if the run comes to nothing.
    future_before_run: Vec<Rc<Choices>>,
}

impl History {
    pub fn new(first: Choices) -> Self {
        Self {
            current: Rc::new(first),
            past: VecDeque::new(),
            future: Vec::new(),
            open_run: None,
            future_before_run: Vec::new(),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn continues(&self, run: Option<Run>) -> bool {
        run.is_some() && run == self.open_run
    }

    /// The next edit of a run replaces the last.
    pub fn edit(&mut self, run: Option<Run>, change: impl FnOnce(&Choices) -> Result<Choices>) -> Result<()> {
        let continues = self.continues(run);
        let base =
            if continues { self.past.back().expect("an open run has an entry") } else { &self.current };
        let next = Rc::new(change(base)?);
        if continues && let Some(base) = self.past.pop_back() {
            self.current = base;
            self.future = std::mem::take(&mut self.future_before_run);
        }
        self.open_run = None;
        let earlier = std::mem::replace(&mut self.current, next);
        if earlier.link != self.current.link {
            self.past.push_back(earlier);
            if self.past.len() > DEPTH {
                self.past.pop_front();
            }
            self.future_before_run = std::mem::take(&mut self.future);
            self.open_run = run;
        }
        Ok(())
    }

    /// Adds to the last edit, so that one Undo takes back both.
    pub fn amend(&mut self, choices: Choices) {
        (self.current, self.open_run) = (Rc::new(choices), None);
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.current, earlier));
        }
        self.open_run = None;
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.current, later));
        }
        self.open_run = None;
    }

    /// The latest choices that had this link, which know more than the link does.
    pub fn find(&self, link: &str) -> Option<&Choices> {
        let known = std::iter::once(&self.current).chain(self.past.iter().rev()).chain(&self.future);
        known.map(Rc::as_ref).find(|choices| choices.link == link)
    }
}
