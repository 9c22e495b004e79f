//! Builds what a recipe describes in the background. What is on show stays until the new one is whole.

use super::message::{Outbox, Ticket};
use super::{Asset, Command, Content, Transport};
use crate::base::error::Result;
use crate::base::work::{Pace, Progress, Task, check_memory};
use crate::files::export::Format;
use crate::make::recipe::Recipe;
use crate::make::world::{Document, World};
use crate::model::job::Runner;
use crate::model::shape::Story;
use crate::page::orders::{Contents, Order, RecipeLink, Report};
use crate::picture::timeline::{Chapter, Pane, Survey};

/// Where something new is first shown: at a position of its timeline, or for a book at a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Opening {
    pub position: u64,
    pub is_playing: bool,
}

impl Opening {
    pub const PLAYING: Self = Self { position: 0, is_playing: true };
    pub const FINISHED: Self = Self { position: u64::MAX, is_playing: false };
}

/// New ends for a map that is on show, and the chapter of any solver.
pub(super) struct Marked {
    pub world: World,
    pub solving: Vec<Chapter>,
}

pub(super) enum Built {
    Panes(Vec<Pane>, Opening),
    Book(Contents, Opening),
    Marks(Vec<Marked>),
    /// Nothing had to be made.
    Look,
}

enum Made {
    Panes(Vec<Pane>),
    Marks(Vec<Marked>),
}

enum Work {
    /// Maps are made here, because they are played back here.
    Here(Task<Result<Made>>),
    /// A book is made by the engine.
    Ordered(Ticket, Progress),
}

struct Build {
    work: Work,
    link: String,
    /// Set for a new map or book, as opposed to new marks.
    opening: Option<Opening>,
    assets: Vec<Asset>,
    began: f64,
}

#[derive(Default)]
pub(super) struct Builder {
    build: Option<Build>,
    /// What was asked for during the build, to be done with its result.
    waiting: Vec<Command>,
}

impl Builder {
    pub fn is_busy(&self) -> bool {
        self.build.is_some()
    }

    /// How the map that is being built will open, if one is.
    pub fn opening(&self) -> Option<Opening> {
        self.build.as_ref()?.opening
    }

    /// How far the build has come, and when it began.
    pub fn progress(&self) -> Option<(Progress, f64)> {
        let Build { work, began, .. } = self.build.as_ref()?;
        match work {
            Work::Here(task) => Some((task.progress(), *began)),
            Work::Ordered(_, progress) => Some((*progress, *began)),
        }
    }

    /// Does no more work than the recipe's difference from the one on show needs, and gives the result if that is none.
    pub fn start(
        &mut self,
        recipe: &Recipe,
        shown: &Content,
        opening: Opening,
        is_for_a_game: bool,
        outbox: &mut Outbox,
        now: f64,
    ) -> Option<Built> {
        let link = RecipeLink::of(
            recipe,
            if recipe.book_spec().is_some() { Format::Pdf } else { Format::Json },
            outbox.language,
        )
        .link;
        if self.build.as_ref().is_some_and(|build| build.link == link) {
            return None;
        }
        self.stop(outbox);
        let earlier = shown.recipe();
        let has_same_map = earlier.is_some_and(|earlier| earlier.agrees_with(recipe, |side| &side.map));
        let has_same_marks = earlier.is_some_and(|earlier| earlier.agrees_with(recipe, |side| &side.marks));
        let recipe = recipe.clone();
        // A story needs its font to be drawn, even when nothing has to be built.
        let mut assets = Asset::of(&recipe);
        assets.iter().for_each(|&asset| outbox.need(asset));
        // A game begins at once, with a stand-in for its hero until that font has come.
        if is_for_a_game && let Ok(bare) = recipe.changed(|request| request.story = Some(Story::None)) {
            assets = Asset::of(&bare);
        }
        let (work, opening) = match shown {
            Content::Book(preview)
                if preview.recipe == recipe
                    && preview.language == outbox.language
                    && !preview.is_outdated =>
            {
                return Some(Built::Look);
            }
            Content::Maps(_) if has_same_map && has_same_marks => return Some(Built::Look),
            Content::Maps(viewer) if has_same_map => {
                let documents = viewer.panes().iter().map(|pane| pane.world.document.clone()).collect();
                (Work::Here(Task::new(async move |pace| mark(&recipe, documents, pace).await)), None)
            }
            _ if recipe.book_spec().is_some() => {
                let ticket =
                    outbox.order(Order::MakeBook(RecipeLink::of(&recipe, Format::Pdf, outbox.language)));
                (Work::Ordered(ticket, Progress::default()), Some(opening))
            }
            Content::Nothing | Content::Maps(_) | Content::Book(_) => (
                Work::Here(Task::new(async move |pace| Pane::all_of(&recipe, pace).await.map(Made::Panes))),
                Some(opening),
            ),
        };

        self.build = Some(Build { work, link, opening, assets, began: now });
        None
    }

    /// Holds a command for the result, and says whether it had to wait.
    pub fn defer(&mut self, command: Command) -> bool {
        let Some(build) = &mut self.build else { return false };
        let Some(transport) = as_button(command) else {
            self.waiting.retain(|&earlier| earlier != command);
            self.waiting.push(command);
            return true;
        };
        // New marks leave the timeline alone, so it need not wait for them.
        let Some(opening) = &mut build.opening else { return false };
        match transport {
            Transport::PlayPause | Transport::Restart if *opening == Opening::FINISHED => {
                *opening = Opening::PLAYING
            }
            Transport::PlayPause => opening.is_playing ^= true,
            Transport::Restart => opening.position = 0,
            Transport::Finish => *opening = Opening::FINISHED,
            Transport::Step
            | Transport::StepBack
            | Transport::NextPhase
            | Transport::WatchSolver
            | Transport::GoTo(_)
            | Transport::NextPage
            | Transport::PreviousPage => {
                opening.is_playing = false;
                self.waiting.push(command);
                return true;
            }
        }
        self.waiting.retain(|&earlier| as_button(earlier).is_none());
        true
    }

    pub fn take_waiting(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.waiting)
    }

    pub fn take_downloads(&mut self) -> Vec<Format> {
        let mut formats = Vec::new();
        self.waiting.retain(|&command| {
            let Command::Download(format) = command else { return true };
            formats.push(format);
            false
        });
        formats
    }

    pub fn cancel(&mut self, outbox: &mut Outbox) {
        self.stop(outbox);
        self.waiting.clear();
    }

    fn stop(&mut self, outbox: &mut Outbox) {
        if let Some(Build { work: Work::Ordered(ticket, _), .. }) = self.build.take() {
            outbox.cancel(Some(ticket));
        }
    }

    pub fn can_work(&self, outbox: &Outbox) -> bool {
        let has_its_assets = |build: &Build| !build.assets.iter().any(|asset| outbox.awaited.contains(asset));
        self.build.as_ref().is_some_and(|build| matches!(build.work, Work::Here(_)) && has_its_assets(build))
    }

    /// Does one slice, and gives the outcome after the last. A build that fails must then be cancelled.
    pub fn work(&mut self) -> Option<Result<Built>> {
        let Work::Here(task) = &mut self.build.as_mut()?.work else { return None };
        Some(task.advance()?.map(|made| {
            let opening = self.finish();
            match made {
                Made::Panes(panes) => Built::Panes(panes, opening),
                Made::Marks(marked) => Built::Marks(marked),
            }
        }))
    }

    /// The same for a report from the engine, if it is about this build.
    pub fn receive(&mut self, ticket: Ticket, report: &Report) -> Option<Result<Built>> {
        let Work::Ordered(own, progress) = &mut self.build.as_mut()?.work else { return None };
        if *own != ticket {
            return None;
        }
        *progress = report.progress().unwrap_or(*progress);
        match report.clone().checked() {
            Ok(Report::Book(contents)) => Some(Ok(Built::Book(contents, self.finish()))),
            Ok(_) => None,
            Err(error) => Some(Err(error)),
        }
    }

    fn finish(&mut self) -> Opening {
        self.build.take().and_then(|build| build.opening).unwrap_or(Opening::FINISHED)
    }
}

async fn mark(recipe: &Recipe, documents: Vec<Document>, pace: &Pace) -> Result<Made> {
    let mut marked = Vec::new();
    for (side, document) in recipe.sides().iter().zip(documents) {
        check_memory(side.bytes_needed() / 2)?;
        let mut survey = Survey::default();
        let world =
            World::annotate(side.clone(), document, &mut Runner { pace, watcher: Some(&mut survey) }).await?;
        marked.push(Marked { world, solving: survey.chapters });
    }
    Ok(Made::Marks(marked))
}

/// The transport's own buttons can say how a map is to open. A jump has to wait for its timeline.
fn as_button(command: Command) -> Option<Transport> {
    let Command::Transport(transport) = command else { return None };
    (!matches!(transport, Transport::WatchSolver | Transport::GoTo(_))).then_some(transport)
}
