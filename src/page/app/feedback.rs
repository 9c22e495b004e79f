//! What the page tells the visitor apart from the caption: a problem, a brief notice, and a screen reader's line.

use super::markup::Target;
use crate::base::error::Error;
use crate::base::words::Phrase;

/// How long a notice stays, in milliseconds.
const NOTICE: f64 = 3000.0;
/// While playing, a screen reader gets a new line at most this often, so that it can finish each.
const SPEECH: f64 = 2000.0;

pub(super) struct Problem {
    pub error: Error,
    /// The control that was just used. With none, the problem is shown over the picture.
    pub beside: Option<Target>,
}

#[derive(Default)]
pub(super) struct Feedback {
    pub problem: Option<Problem>,
    /// With the time that it goes.
    notice: Option<(Phrase, f64)>,
    /// With the time that it came.
    spoken: Option<(Phrase, f64)>,
}

impl Feedback {
    pub fn report(&mut self, error: Error, beside: Option<Target>) {
        self.problem = Some(Problem { error, beside });
    }

    /// Has a problem that has no place stand by the control that was just used.
    pub fn place_beside(&mut self, target: Target) {
        self.problem.iter_mut().for_each(|problem| _ = problem.beside.get_or_insert(target));
    }

    /// Turns a problem into a notice, which needs no dismissing.
    pub fn make_brief(&mut self, now: f64) {
        match self.problem.take() {
            Some(problem) => self.notify(problem.error.phrase, now),
            None => self.notice = None,
        }
    }

    pub fn notify(&mut self, notice: impl Into<Phrase>, now: f64) {
        self.notice = Some((notice.into(), now + NOTICE));
    }

    pub fn notice(&self) -> Option<Phrase> {
        self.notice.clone().map(|(notice, _)| notice)
    }

    pub fn notice_ends(&self) -> Option<f64> {
        self.notice.as_ref().map(|(_, end)| *end)
    }

    pub fn follow(&mut self, caption: Phrase, is_playing: bool, now: f64) {
        self.notice.take_if(|(_, end)| *end <= now);
        let is_due = self
            .spoken
            .as_ref()
            .is_none_or(|(line, since)| *line != caption && (!is_playing || now - since > SPEECH));
        if is_due {
            self.spoken = Some((caption, now));
        }
    }

    /// A notice is heard too, unless the caption has had news since.
    pub fn spoken(&self) -> Option<Phrase> {
        match (&self.notice, &self.spoken) {
            (Some((notice, end)), Some((_, since))) if *since <= end - NOTICE => Some(notice.clone()),
            (_, spoken) => spoken.clone().map(|(line, _)| line),
        }
    }
}
