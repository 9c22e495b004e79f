//! Long work in short slices.
//!
//! Work is an `async fn` that waits for nothing but its own [`Pace`]. It reads as plain loops, yet its
//! owner can stop it about every millisecond to show progress, or drop it to cancel. No executor is needed.

use crate::base::error::{Error, Result};
use crate::base::words::{Phrase, Text};
use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Units of work in one slice. A unit is about one visit to one cell.
pub(crate) const SLICE: u32 = 1 << 14;

/// What a task is doing and how far it has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Progress {
    pub doing: Text,
    pub share: f64,
}

impl Default for Progress {
    fn default() -> Self {
        Self { doing: Text::BusyWorking, share: 0.0 }
    }
}

/// Counts work and hands control back after each slice of it.
#[derive(Default)]
pub(crate) struct Pace {
    progress: Rc<Cell<Progress>>,
    spent: Cell<u32>,
}

impl Pace {
    pub fn report(&self, doing: Text, done: impl Into<f64>, total: impl Into<f64>) {
        self.progress.set(Progress { doing, share: (done.into() / total.into().max(1.0)).min(1.0) });
    }

    /// Nothing can stop `volund/core`, so its work is not sliced.
    #[cfg(data_only)]
    #[inline(always)]
    pub async fn spend(&self, _: u32) {}

    #[cfg(data_only)]
    #[inline(always)]
    pub async fn rest(&self) {}

    #[cfg(not(data_only))]
    #[inline]
    pub async fn spend(&self, units: u32) {
        self.spent.set(self.spent.get().saturating_add(units));
        if self.spent.get() >= SLICE {
            self.rest().await;
        }
    }

    /// Ends the slice now.
    #[cfg(not(data_only))]
    pub async fn rest(&self) {
        self.spent.set(0);
        let mut rested = false;
        std::future::poll_fn(|_| {
            if std::mem::replace(&mut rested, true) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }
}

/// Work in progress. Dropping it cancels it.
pub(crate) struct Task<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    progress: Rc<Cell<Progress>>,
}

impl<T> Task<T> {
    pub fn new(work: impl AsyncFnOnce(&Pace) -> T + 'static) -> Self {
        let pace = Pace::default();
        Self { progress: pace.progress.clone(), work: Box::pin(async move { work(&pace).await }) }
    }

    /// Runs one slice. Must not be called again once it has given the result.
    pub fn advance(&mut self) -> Option<T> {
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn progress(&self) -> Progress {
        self.progress.get()
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }
}

/// Does a short piece of work with no pause.
pub(crate) fn at_once<T>(work: impl AsyncFnOnce(&Pace) -> T) -> T {
    let pace = Pace::default();
    let mut work = std::pin::pin!(work(&pace));
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Bytes that a task writes and its owner takes away between slices, and what its reader should know of them.
#[derive(Clone, Default)]
pub(crate) struct Pipe {
    bytes: Rc<RefCell<Vec<u8>>>,
    warnings: Rc<RefCell<Vec<Phrase>>>,
}

impl Pipe {
    pub fn push(&self, bytes: impl AsRef<[u8]>) {
        self.bytes.borrow_mut().extend_from_slice(bytes.as_ref());
    }

    /// Lets `write!` take a pipe, with no error to handle.
    pub fn write_fmt(&self, text: std::fmt::Arguments) {
        std::io::Write::write_fmt(&mut *self.bytes.borrow_mut(), text)
            .expect("a Vec takes all that it is given");
    }

    pub fn take_warnings(&self) -> Vec<Phrase> {
        self.warnings.take()
    }

    pub fn warn(&self, warnings: impl IntoIterator<Item = Phrase>) {
        self.warnings.borrow_mut().extend(warnings);
    }

    pub fn take(&self) -> Vec<u8> {
        self.bytes.take()
    }
}

impl std::io::Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// A task that writes a file.
pub(crate) struct Writing {
    task: Task<Result<()>>,
    pipe: Pipe,
}

impl Writing {
    pub fn new(write: impl AsyncFnOnce(&Pipe, &Pace) -> Result<()> + 'static) -> Self {
        let pipe = Pipe::default();
        let out = pipe.clone();
        Self { task: Task::new(async move |pace| write(&out, pace).await), pipe }
    }

    /// Runs one slice, and gives what it wrote, and the outcome after the last.
    pub fn advance(&mut self) -> (Vec<u8>, Option<Result<()>>) {
        let outcome = self.task.advance();
        (self.pipe.take(), outcome)
    }

    pub fn progress(&self) -> Progress {
        self.task.progress()
    }

    pub fn into_bytes(self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.drain(&mut bytes, |_| ())??;
        Ok(bytes)
    }

    /// Runs to the end, passing on what is written, and gives the warnings. The outer error is the writer's.
    pub fn drain(
        mut self,
        out: &mut dyn std::io::Write,
        mut watch: impl FnMut(Progress),
    ) -> std::io::Result<Result<Vec<Phrase>>> {
        loop {
            let (bytes, outcome) = self.advance();
            if let Some(Err(error)) = outcome {
                return Ok(Err(error));
            }
            out.write_all(&bytes)?;
            watch(self.progress());
            if outcome.is_some() {
                return out.flush().map(|()| Ok(self.pipe.take_warnings()));
            }
        }
    }
}

/// Lengthens a table by one slice's worth, and says whether it is still too short. Memory is slow when it is first
/// touched, so a large table that was filled at once would stop the page.
pub(crate) fn grow<T>(table: &mut Vec<T>, len: u32, entry: impl FnMut(u32) -> T) -> bool {
    let filled = table.len() as u32;
    table.reserve_exact((len - filled) as usize);
    table.extend((filled..len.min(filled + 16 * SLICE)).map(entry));
    table.len() < len as usize
}

/// Asks for memory and gives it back, because a refusal is an error here but an abort inside `Vec`.
pub(crate) fn check_memory(bytes: u64) -> Result<()> {
    let mut probe = Vec::<u8>::new();
    let granted = usize::try_from(bytes).is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
    std::hint::black_box(&probe);
    granted
        .then_some(())
        .ok_or_else(|| Error::failed(Text::MemoryRefused.with("megabytes", bytes.div_ceil(1_000_000))))
}
