//! Builds what a recipe describes in the background. What is on show stays until the new one is whole.

use super::message::Outbox;
use super::viewer::Pane;
use super::{Command, Content, Preview};
use crate::book::Book;
use crate::error::Result;
use crate::font::Font;
use crate::job::Runner;
use crate::recipe::{Affects, Recipe};
use crate::timeline::{Chapter, Survey, Timeline};
use crate::work::{Pace, Progress, Task, check_memory};
use crate::world::{self, Map, World};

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
    Book(Preview, Opening),
    Marks(Vec<Marked>),
    /// Nothing had to be made.
    Look,
}

enum Made {
    Panes(Vec<Pane>),
    Book(Preview),
    Marks(Vec<Marked>),
}

struct Build {
    task: Task<Result<Made>>,
    link: String,
    /// Set for a new map or book, as opposed to new marks.
    opening: Option<Opening>,
    needs_font: bool,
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
        self.build.as_ref().map(|build| (build.task.progress(), build.began))
    }

    /// Does no more work than the recipe's difference from the one on show needs, and gives the result if that is none.
    pub fn start(
        &mut self,
        recipe: &Recipe,
        shown: &Content,
        opening: Opening,
        outbox: &mut Outbox,
        now: f64,
    ) -> Option<Built> {
        let link = recipe.link();
        if self.build.as_ref().is_some_and(|build| build.link == link) {
            return None;
        }
        self.build = None;
        let agrees = |depth| {
            shown.recipe().is_some_and(|shown| shown.request.link(depth) == recipe.request.link(depth))
        };
        let recipe = recipe.clone();
        let needs_font = recipe.book_plan().is_some() || recipe.request.word.is_some();
        let (task, opening) = match shown {
            Content::Book(_) if agrees(Affects::Look) => return Some(Built::Look),
            Content::Maps(_) if agrees(Affects::Marks) => return Some(Built::Look),
            Content::Maps(viewer) if agrees(Affects::Map) => {
                let maps = viewer.panes().iter().map(|pane| pane.world.map.clone()).collect();
                (Task::new(async move |pace| mark(&recipe, maps, pace).await), None)
            }
            _ => (Task::new(async move |pace| make(&recipe, pace).await), Some(opening)),
        };
        if needs_font {
            outbox.need_font();
        }
        self.build = Some(Build { task, link, opening, needs_font, began: now });
        None
    }

    /// Holds a command for the result, and says whether it had to wait.
    pub fn defer(&mut self, command: Command) -> bool {
        let Some(build) = &mut self.build else { return false };
        if !command.is_transport() {
            self.waiting.retain(|&earlier| earlier != command);
            self.waiting.push(command);
            return true;
        }
        // New marks leave the timeline alone, so it need not wait for them.
        let Some(opening) = &mut build.opening else { return false };
        match command {
            Command::PlayPause | Command::Restart if *opening == Opening::FINISHED => {
                *opening = Opening::PLAYING
            }
            Command::PlayPause => opening.is_playing ^= true,
            Command::Restart => opening.position = 0,
            Command::Finish => *opening = Opening::FINISHED,
            _ => {
                opening.is_playing = false;
                self.waiting.push(command);
                return true;
            }
        }
        self.waiting.retain(|earlier| !earlier.is_transport());
        true
    }

    pub fn take_waiting(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.waiting)
    }

    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    pub fn can_work(&self, outbox: &Outbox) -> bool {
        self.build.as_ref().is_some_and(|build| !(build.needs_font && outbox.awaits_font))
    }

    /// Does one slice, and gives the outcome after the last. A build that fails must then be cancelled.
    pub fn work(&mut self) -> Option<Result<Built>> {
        let made = match self.build.as_mut()?.task.advance()? {
            Ok(made) => made,
            Err(error) => return Some(Err(error)),
        };
        let opening = self.build.take()?.opening.unwrap_or(Opening::FINISHED);
        Some(Ok(match made {
            Made::Panes(panes) => Built::Panes(panes, opening),
            Made::Book(preview) => Built::Book(preview, opening),
            Made::Marks(marked) => Built::Marks(marked),
        }))
    }
}

async fn make(recipe: &Recipe, pace: &Pace) -> Result<Made> {
    if let Some(plan) = recipe.book_plan() {
        let font = Font::get()?;
        let book = Book::make(recipe, plan, pace).await?;
        let sheets = book.sheets(font, pace).await?;
        return Ok(Made::Book(Preview::new(book, sheets)));
    }
    let mut panes = Vec::new();
    for side in recipe.sides() {
        let side = world::settle(side, pace).await?;
        // Playback carves a second copy beside the finished one.
        check_memory(side.bytes_needed() * 2)?;
        let mut survey = Survey::default();
        let map = Map::make(&side, &mut Runner { pace, watcher: Some(&mut survey) }).await?;
        let map_chapters = survey.chapters.len();
        let world = World::annotate(side, map, &mut Runner { pace, watcher: Some(&mut survey) }).await?;
        panes.push(Pane { world, timeline: Timeline::new(survey, map_chapters) });
    }
    Ok(Made::Panes(panes))
}

async fn mark(recipe: &Recipe, maps: Vec<Map>, pace: &Pace) -> Result<Made> {
    let mut marked = Vec::new();
    for (side, map) in recipe.sides().iter().zip(maps) {
        check_memory(side.bytes_needed() / 2)?;
        let mut survey = Survey::default();
        let world =
            World::annotate(side.clone(), map, &mut Runner { pace, watcher: Some(&mut survey) }).await?;
        marked.push(Marked { world, solving: survey.chapters });
    }
    Ok(Made::Marks(marked))
}
