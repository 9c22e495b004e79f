//! Writes what is on show to a file in the background, or at once for the browser's Print.

use super::message::Outbox;
use super::{Content, Effect};
use crate::error::{Error, Result};
use crate::export::{self, Format};
use crate::grid::Tiling;
use crate::keyword::Keyword;
use crate::recipe::{Kind, Recipe};
use crate::words::Text;
use crate::work::{Pipe, Progress, Task};

struct Download {
    task: Task<Result<()>>,
    pipe: Pipe,
    name: String,
    format: Format,
    began: f64,
}

/// Each waits for those that were asked for before it.
#[derive(Default)]
pub(super) struct Downloads(std::collections::VecDeque<Download>);

impl Downloads {
    pub fn start(&mut self, recipe: &Recipe, format: Format, outbox: &mut Outbox, now: f64) {
        let name = file_name(recipe, format);
        if self.0.iter().any(|download| download.name == name) {
            // A second press of the same button starts it again, with the settings as they are now.
            self.cancel_where(|download| download.name == name, outbox);
        }
        let pipe = Pipe::default();
        let task = write(recipe, format, pipe.clone());
        if format == Format::Pdf {
            outbox.need_font();
        }
        self.0.push_back(Download { task, pipe, name, format, began: now });
    }

    pub fn cancel(&mut self, outbox: &mut Outbox) {
        self.cancel_where(|_| true, outbox);
    }

    fn cancel_where(&mut self, is_unwanted: impl Fn(&Download) -> bool, outbox: &mut Outbox) {
        if self.0.front().is_some_and(&is_unwanted) {
            outbox.push(Effect::Download(None));
        }
        self.0.retain(|download| !is_unwanted(download));
    }

    /// How far the first has come, and when it began.
    pub fn progress(&self) -> Option<(Progress, f64)> {
        self.0.front().map(|download| (download.task.progress(), download.began))
    }

    pub fn can_work(&self, outbox: &Outbox) -> bool {
        self.0.front().is_some_and(|download| !(download.format == Format::Pdf && outbox.awaits_font))
    }

    /// Does one slice, and gives the format and the cause if the file was refused.
    pub fn work(&mut self, outbox: &mut Outbox) -> Option<(Format, Error)> {
        let download = self.0.front_mut()?;
        let (outcome, part) = (download.task.advance(), download.pipe.take());
        if !part.is_empty() {
            outbox.push(Effect::Part(part));
        }
        let (outcome, Download { name, format, .. }) = (outcome?, self.0.pop_front()?);
        outbox.push(Effect::Download(outcome.is_ok().then_some(name)));
        outcome.err().map(|error| (format, error))
    }
}

fn write(recipe: &Recipe, format: Format, out: Pipe) -> Task<Result<()>> {
    let recipe = recipe.clone();
    Task::new(async move |pace| export::recipe(&recipe, format, &out, pace).await)
}

/// The finished picture as SVG. Failing that, a sentence that says why.
pub(crate) fn printable(content: &Content) -> String {
    const MOST_CELLS: u64 = 250_000;
    let Some(viewer) = content.viewer() else { return Text::PrintThePdf.to_string() };
    if viewer.recipe().cell_count() > MOST_CELLS {
        return Text::TooLargeToPrint.to_string();
    }
    let pipe = Pipe::default();
    match write(viewer.recipe(), Format::Svg, pipe.clone()).finish() {
        Ok(()) => String::from_utf8_lossy(&pipe.take()).into_owned(),
        _ => String::new(),
    }
}

/// Such as `maze-30x20-oak.png`. Of the seed, only what is safe in any file name is kept.
fn file_name(recipe: &Recipe, format: Format) -> String {
    let seed: String =
        recipe.seed.chars().take(40).map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' }).collect();
    let Recipe { width, height, .. } = recipe;
    let what = match (recipe.kind(), recipe.tiling()) {
        (Kind::Book, _) => format!("maze-book-{}", recipe.request.count()),
        (Kind::Dungeon, _) => format!("dungeon-{width}x{height}"),
        (_, Tiling::Circle) => format!("maze-{height}-rings"),
        _ => format!("maze-{width}x{height}"),
    };
    let extension = match format {
        Format::Trace => "jsonl",
        Format::Stats => "stats.json",
        Format::Cut => "cut.svg",
        other => other.name(),
    };
    format!("{what}-{seed}.{extension}")
}
