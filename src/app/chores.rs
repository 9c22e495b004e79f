//! Work in the background: which slice comes next, and downloads, statistics and averages.

use super::{App, Content, Effect};
use crate::error::Result;
use crate::export::{self, Format};
use crate::font::Font;
use crate::job::Runner;
use crate::keyword::Keyword;
use crate::recipe::{Kind, Recipe};
use crate::words::Text;
use crate::work::{Pace, Pipe, Progress, Task};
use crate::world::{Statistics, World};

pub(super) const AVERAGED_SEEDS: u32 = 100;
/// Work that ends sooner than this, in milliseconds, shows no progress bar.
const PATIENCE: f64 = 150.0;

struct Download {
    task: Task<Result<()>>,
    pipe: Pipe,
    name: String,
    needs_font: bool,
    began: f64,
}

#[derive(Default)]
pub(super) struct Chores {
    pub awaits_font: bool,
    download: Option<Download>,
    measuring: Option<Task<Vec<Statistics>>>,
    averaging: Option<Task<Result<Vec<Vec<Statistics>>>>>,
    /// For each pane.
    pub statistics: Vec<Statistics>,
    /// For each pane, those of many seeds.
    pub samples: Vec<Vec<Statistics>>,
}

impl Chores {
    pub fn forget_measures(&mut self) {
        (self.measuring, self.averaging) = (None, None);
        self.statistics.clear();
        self.samples.clear();
    }
}

impl App {
    /// Does one slice of the most pressing work, about a millisecond of it, and says whether there was any.
    pub fn work(&mut self) -> bool {
        self.advance_build() || self.advance_show() || self.advance_download() || self.advance_measures()
    }

    fn advance_build(&mut self) -> bool {
        let Some(build) = self.build.as_mut().filter(|build| !(build.needs_font && self.chores.awaits_font))
        else {
            return false;
        };
        let (result, intent) = (build.task.advance(), build.intent);
        if let Some(result) = result {
            self.build = None;
            match result {
                Ok(built) => self.complete(built, intent),
                Err(error) => self.fail(error),
            }
        }
        true
    }

    fn advance_show(&mut self) -> bool {
        match &mut self.show {
            Content::Viewer(viewer) => viewer.work(self.now),
            Content::Book(preview) => preview.work(),
            Content::Nothing => false,
        }
    }

    fn advance_download(&mut self) -> bool {
        let awaits_font = self.chores.awaits_font;
        let Some(download) = self.chores.download.as_mut().filter(|it| !(it.needs_font && awaits_font))
        else {
            return false;
        };
        let (result, part) = (download.task.advance(), download.pipe.take());
        self.effects.extend((!part.is_empty()).then_some(Effect::Part(part)));
        if let Some(result) = result {
            let name = self.chores.download.take().map(|download| download.name);
            self.effects.push(Effect::Download(name.filter(|_| result.is_ok())));
            self.problem = result.err().or(self.problem.take());
        }
        true
    }

    fn advance_measures(&mut self) -> bool {
        let is_wanted = self.wants_statistics || self.recipe.kind() == Kind::Compare;
        let is_due = is_wanted && self.chores.statistics.is_empty() && self.chores.measuring.is_none();
        if let Some(viewer) = self.viewer().filter(|_| is_due) {
            let worlds: Vec<_> = viewer.panes.iter().map(|pane| pane.world.clone()).collect();
            self.chores.measuring = Some(Task::new(async move |pace| measure(&worlds, pace).await));
        }
        if let Some(task) = &mut self.chores.measuring {
            if let Some(statistics) = task.advance() {
                (self.chores.statistics, self.chores.measuring) = (statistics, None);
            }
            return true;
        }
        let Some(task) = &mut self.chores.averaging else { return false };
        if let Some(result) = task.advance() {
            self.chores.averaging = None;
            match result {
                Ok(samples) => self.chores.samples = samples,
                Err(error) => self.problem = Some(error),
            }
        }
        true
    }

    /// The work that the visitor is waiting for, once it has taken long enough to mention.
    pub(super) fn progress(&self) -> Option<Progress> {
        let is_slow = |began: f64| self.now - began > PATIENCE;
        let build =
            self.build.as_ref().filter(|build| is_slow(build.began)).map(|build| build.task.progress());
        let download =
            self.chores.download.as_ref().filter(|it| is_slow(it.began)).map(|it| it.task.progress());
        let rewind = self
            .viewer()
            .and_then(|viewer| viewer.seek_progress())
            .map(|share| Progress { doing: Text::BusyReplaying, share });
        build.or(download).or(rewind).or(self.chores.averaging.as_ref().map(Task::progress))
    }

    pub(super) fn cancel_chores(&mut self) {
        self.chores.averaging = None;
        self.drop_download();
        self.in_viewer(|viewer, app| {
            if viewer.seek_progress().is_some() {
                viewer.finish(app.now, &app.display);
            }
        });
    }

    fn drop_download(&mut self) {
        if self.chores.download.take().is_some() {
            self.effects.push(Effect::Download(None));
        }
    }

    pub(super) fn request_font(&mut self, is_needed: bool) {
        if is_needed && !self.chores.awaits_font && Font::get().is_err() {
            self.chores.awaits_font = true;
            self.effects.push(Effect::FetchFont);
        }
    }

    pub(super) fn download(&mut self, format: Format) {
        if let Some(build) = &mut self.build {
            build.intent.download = Some(format);
            return;
        }
        self.drop_download();
        if self.drafts.is_empty() {
            self.problem = None;
        }
        let pipe = Pipe::default();
        let out = pipe.clone();
        let task = match &self.show {
            Content::Nothing => return,
            Content::Viewer(viewer) => {
                let world = viewer.world().clone();
                Task::new(async move |pace| export::world(&world, format, &out, pace).await)
            }
            Content::Book(preview) => {
                let book = preview.book.clone();
                Task::new(async move |pace| export::book(&book, format, &out, pace).await)
            }
        };
        let (name, needs_font) = (file_name(&self.recipe, format), format == Format::Pdf);
        self.request_font(needs_font);
        self.chores.download = Some(Download { task, pipe, name, needs_font, began: self.now });
    }

    /// The finished picture as SVG, at once, for the browser's Print. Failing that, a sentence that says why.
    pub fn printable(&self) -> String {
        const MOST_CELLS: u64 = 250_000;
        let Some(world) = self.viewer().map(|viewer| viewer.world().clone()) else {
            return "To print a book, download its PDF.".into();
        };
        if world.recipe.cell_count() > MOST_CELLS {
            return "This maze is too large for one sheet. Download it as PNG or SVG.".into();
        }
        let pipe = Pipe::default();
        let out = pipe.clone();
        let written =
            Task::new(async move |pace| export::world(&world, Format::Svg, &out, pace).await).finish();
        written.map(|()| String::from_utf8_lossy(&pipe.take()).into_owned()).unwrap_or_default()
    }

    pub(super) fn average(&mut self) {
        let recipe = self.recipe.clone();
        self.chores.averaging = Some(Task::new(async move |pace| {
            let sides = recipe.sides().to_vec();
            let mut samples = vec![Vec::new(); sides.len()];
            for variant in 0..AVERAGED_SEEDS {
                pace.report(Text::BusyAveraging, variant, AVERAGED_SEEDS);
                for (side, samples) in sides.iter().zip(&mut samples) {
                    let quiet = Pace::default();
                    let world = World::make(
                        &side.changed(|request| request.variant = Some(variant))?,
                        &mut Runner::unwatched(&quiet),
                    )
                    .await?;
                    samples.push(Statistics::of(&world, true, &quiet).await);
                }
            }
            Ok(samples)
        }));
    }
}

async fn measure(worlds: &[World], pace: &Pace) -> Vec<Statistics> {
    let mut statistics = Vec::new();
    for world in worlds {
        statistics.push(Statistics::of(world, true, pace).await);
    }
    statistics
}

/// Such as `maze-30x20-oak.png`. Of the seed, only what is safe in any file name is kept.
pub(super) fn file_name(recipe: &Recipe, format: Format) -> String {
    let seed: String =
        recipe.seed.chars().take(40).map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' }).collect();
    let what = match recipe.kind() {
        Kind::Book => format!("maze-book-{}", recipe.request.count()),
        Kind::Dungeon => format!("dungeon-{}x{}", recipe.width, recipe.height),
        _ => format!("maze-{}", recipe.size_in_words().to_string().replace(" × ", "x").replace(' ', "-")),
    };
    let extension = match format {
        Format::Trace => "jsonl",
        Format::Stats => "stats.json",
        other => other.name(),
    };
    format!("{what}-{seed}.{extension}")
}
