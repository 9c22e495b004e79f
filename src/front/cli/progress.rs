//! Says how long work is going: with a bar on a terminal, and elsewhere with a line now and then.

use crate::base::error::Result;
use crate::base::words::{Language, Phrase, Text};
use crate::base::work::{Progress, Writing};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_secs(5);

/// A thread of its own does the telling, so that a long slice of work cannot make it late.
pub(super) fn stream(
    writing: Writing,
    out: &mut dyn Write,
    may_show_bar: bool,
    language: Language,
) -> io::Result<Result<Vec<Phrase>>> {
    let shows_bar = may_show_bar && io::stderr().is_terminal();
    let shared = Mutex::new(Progress::default());
    let latest = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    thread::scope(|scope| {
        let (_until_done, work) = mpsc::channel();
        // If the system refuses a thread, the work is done in silence.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let watch = if shows_bar { show_bar } else { show_lines };
            watch(&work, &|| *latest(), language);
        });
        writing.drain(out, |progress| *latest() = progress)
    })
}

fn outlasts(work: &Receiver<()>, wait: Duration) -> bool {
    work.recv_timeout(wait) == Err(RecvTimeoutError::Timeout)
}

fn show_bar(work: &Receiver<()>, latest: &dyn Fn() -> Progress, language: Language) {
    let mut bar = None;
    while outlasts(work, TICK) {
        let bar = bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg:20} {wide_bar} {percent:>3}% {elapsed:>3}");
            ProgressBar::new(1000).with_style(style.expect("a valid template"))
        });
        let Progress { doing, share } = latest();
        bar.set_message(language.say(doing));
        bar.set_position((share * 1000.0) as u64);
    }
    bar.inspect(ProgressBar::finish_and_clear);
}

fn show_lines(work: &Receiver<()>, latest: &dyn Fn() -> Progress, language: Language) {
    let (began, mut due) = (Instant::now(), PATIENCE);
    while outlasts(work, due.saturating_sub(began.elapsed())) {
        let Progress { doing, share } = latest();
        let line = Text::StillWorking.with("doing", doing).with("percent", (share * 100.0) as u32);
        super::tell(language, line.with("seconds", due.as_secs()));
        due *= 2;
    }
}
