//! The field that is being typed in. Its text applies after a pause, or when the field is left.

use super::{Change, Edit, Run};
use crate::page::app::markup::{Control, Field, MapControl};

/// The pause in typing after which a field applies itself, in milliseconds.
const PAUSE: f64 = 400.0;

struct Typed {
    control: Control,
    text: String,
    /// When it is to be applied, unless it has been.
    due: Option<f64>,
}

#[derive(Default)]
pub(crate) struct Typing {
    field: Option<Typed>,
    /// What was being typed when the visitor went elsewhere. The browser reports it once more when the field is left.
    abandoned: Option<Typed>,
    runs: u32,
}

impl Typing {
    pub fn text_in(&self, control: Control) -> Option<&str> {
        self.field.as_ref().filter(|field| field.control == control).map(|field| &*field.text)
    }

    pub fn due(&self) -> Option<f64> {
        self.field.as_ref()?.due
    }

    pub fn type_in(&mut self, field: Field, text: String, is_quick: bool, now: f64) {
        let control = field.into();
        // Text that is pasted or typed over is a new value, not more of the last one.
        let goes_on =
            self.text_in(control).is_some_and(|last| !field.is_typed() || is_one_keystroke(last, &text));
        if !goes_on {
            self.runs += 1;
        }
        self.abandoned = None;
        let pause = if field.is_typed() && !is_quick { PAUSE } else { 0.0 };
        self.field = Some(Typed { control, text, due: Some(now + pause) });
    }

    /// Keeps text in its field, and never applies it.
    pub fn hold(&mut self, control: Control, text: String) {
        self.field = Some(Typed { control, text, due: None });
    }

    pub fn abandon(&mut self) {
        self.abandoned = self.field.take();
    }

    pub fn was_abandoned(&mut self, control: Control, text: &str) -> bool {
        self.abandoned.take_if(|typed| typed.control == control).is_some_and(|typed| typed.text == text)
    }

    /// What has been typed and has yet to apply.
    pub fn pending(&self) -> Option<(Edit, Run)> {
        let Typed { control: Control::Field(field), text, due: Some(_) } = self.field.as_ref()? else {
            return None;
        };
        Some((Edit::Field(*field, text.clone()), Run::Typing(self.runs)))
    }

    /// Whether words are being written, as opposed to a number.
    pub fn is_writing(&self) -> bool {
        self.field.as_ref().is_some_and(|typed| match typed.control {
            Control::Field(field) => field.is_typed() && !field.is_numeric(),
            Control::WorkName(_) | Control::Text(_) => true,
            Control::Map(control, _) => matches!(control, MapControl::Name | MapControl::NewName),
            Control::Page(_) | Control::Review(_) => false,
        })
    }

    pub fn take_due(&mut self, now: f64) -> Option<Change> {
        let Typed { control: Control::Field(field), text, due } = self.field.as_mut()? else { return None };
        due.take_if(|due| *due <= now)?;
        Some(Change::Edit(Edit::Field(*field, text.clone()), Some(Run::Typing(self.runs))))
    }

    /// Ends the typing, and gives whatever has not been applied yet.
    pub fn finish(&mut self) -> Option<Change> {
        let change = self.take_due(f64::MAX);
        self.field = None;
        change
    }
}

fn is_one_keystroke(before: &str, after: &str) -> bool {
    let (shorter, longer) = if before.len() < after.len() { (before, after) } else { (after, before) };
    let common: usize =
        shorter.chars().zip(longer.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    let mut rest = longer[common..].chars();
    rest.next();
    rest.as_str() == &shorter[common..]
}
