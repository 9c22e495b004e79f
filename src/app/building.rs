//! Builds what a recipe describes in the background. What is on show stays until the new one is whole.

use super::viewer::Pane;
use super::{App, Content, Effect, Preview, Viewer};
use crate::app::given;
use crate::book::Book;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::font::Font;
use crate::game;
use crate::job::Runner;
use crate::recipe::Affects;
use crate::recipe::{Kind, Recipe};
use crate::solve::EndsChoice;
use crate::timeline::{Chapter, Survey, Timeline};
use crate::work::{Pace, Task, check_memory};
use crate::world::{self, Map, World};

/// What to do once the build is ready.
#[derive(Clone, Copy, Default)]
pub(super) struct Intent {
    pub finish: bool,
    pub watch_solver: bool,
    pub explore: bool,
    /// Look for a saved game.
    pub resume: bool,
    pub download: Option<Format>,
    /// Give it its own entry in the browser's history.
    pub is_new: bool,
}

pub(super) struct Build {
    pub task: Task<Result<Built>>,
    pub intent: Intent,
    pub needs_font: bool,
    pub began: f64,
}

pub(super) enum Built {
    Panes(Vec<Pane>),
    /// New ends on the maps that are on show, and any solver's chapter.
    Markings(Vec<(World, Vec<Chapter>)>),
    Book(Preview),
}

impl App {
    /// Makes `recipe` the current one, doing no more work than its difference from the one on show needs.
    pub(super) fn want(&mut self, recipe: Recipe, mut intent: Intent) {
        if let Some(earlier) = self
            .build
            .take()
            .filter(|_| recipe.request.link(Affects::Map) == self.recipe.request.link(Affects::Map))
        {
            let Intent { finish, explore, download, resume, .. } = earlier.intent;
            intent = Intent {
                finish: finish || intent.finish,
                resume: resume || intent.resume,
                explore,
                download,
                ..intent
            };
        }
        self.adopt(recipe.clone(), intent.is_new);
        let agrees = |reach| {
            self.shown.as_ref().is_some_and(|shown| shown.request.link(reach) == recipe.request.link(reach))
        };
        let needs_font = recipe.kind() == Kind::Book || recipe.request.word.is_some();
        let task = match self.viewer().filter(|_| agrees(Affects::Map)) {
            Some(_) if agrees(Affects::Marks) => {
                self.in_viewer(|viewer, app| viewer.restyle(recipe.sides().to_vec(), app.now, &app.display));
                return self.arrive(intent);
            }
            Some(viewer) => {
                let maps = viewer.panes.iter().map(|pane| pane.world.map.clone()).collect();
                Task::new(async move |pace| annotate(&recipe, maps, pace).await)
            }
            None => Task::new(async move |pace| build(&recipe, pace).await),
        };
        self.request_font(needs_font);
        self.build = Some(Build { task, intent, needs_font, began: self.now });
    }

    fn adopt(&mut self, recipe: Recipe, is_new: bool) {
        if !matches!(recipe.marks().ends, EndsChoice::None | EndsChoice::Cells(..))
            && recipe.kind() == Kind::Maze
        {
            given(&recipe, "ends").as_deref().unwrap_or("suggested").clone_into(&mut self.last_ends);
        }
        self.effects.push(Effect::Address { link: recipe.link(), is_new });
        self.recipe = recipe;
    }

    pub(super) fn complete(&mut self, built: Built, intent: Intent) {
        self.chores.forget_measures();
        match built {
            Built::Book(mut preview) => {
                if let Content::Book(earlier) = &self.show {
                    preview.turn_to(earlier.page);
                }
                preview.redraw(&self.display);
                self.show = Content::Book(preview);
            }
            Built::Markings(markings) => {
                self.in_viewer(|viewer, app| viewer.annotate(markings, app.now, &app.display))
            }
            Built::Panes(panes) => {
                let camera = self
                    .viewer()
                    .filter(|old| old.size() == panes[0].world.board().lattice().size())
                    .map(|old| old.camera);
                let mut viewer = Viewer::new(panes, camera.unwrap_or_default());
                if !intent.finish && !self.display.reduced_motion {
                    viewer.play_from(0, self.now);
                }
                if self.recipe.kind() != Kind::Compare {
                    // A shape or a difficulty has settled the size by now.
                    self.adopt(viewer.world().recipe.clone(), false);
                }
                self.show = Content::Viewer(Box::new(viewer));
                self.check_brush();
            }
        }
        self.arrive(intent);
    }

    fn arrive(&mut self, intent: Intent) {
        self.shown = Some(self.recipe.clone());
        self.kept[self.recipe.kind() as usize] = self.shown.clone();
        self.in_viewer(|viewer, app| {
            if intent.finish {
                viewer.finish(app.now, &app.display);
            }
            if intent.watch_solver && !app.display.reduced_motion {
                viewer.play_from(viewer.panes[0].timeline.map_len(), app.now);
            }
            if intent.resume && app.recipe.kind() != Kind::Compare && !viewer.world().markings.legs.is_empty()
            {
                app.effects.push(Effect::Load(game::storage_key(viewer.world())));
            }
        });
        if intent.explore {
            self.explore();
        }
        if let Some(format) = intent.download {
            self.download(format);
        }
    }

    /// Goes back to what is on show, or when there is nothing yet, to what is left of the link.
    pub(super) fn fail(&mut self, error: Error) {
        let Some(shown) = self.shown.clone() else {
            let settings = self.without_fault(self.recipe.request.clone(), error);
            return self.open_settings(settings, false);
        };
        if let Some(name) = error.setting().filter(|&name| name != "mask")
            && let Some(value) = given(&self.recipe, name).as_deref()
        {
            self.drafts.push((name.into(), value.into()));
        }
        self.problem = Some(error);
        self.adopt(shown, false);
    }

    pub(super) fn cancel(&mut self) {
        if self.build.take().is_some() {
            match self.shown.clone() {
                Some(shown) => self.adopt(shown, false),
                None => self.open("", false),
            }
        }
        self.cancel_chores();
        self.notice = Some("Cancelled.");
    }
}

async fn build(recipe: &Recipe, pace: &Pace) -> Result<Built> {
    if let Some(plan) = recipe.book_plan() {
        let font = Font::get()?;
        let book = Book::make(recipe, plan, pace).await?;
        let sheets = book.sheets(font, pace).await?;
        return Ok(Built::Book(Preview::new(book, sheets)));
    }
    let mut panes = Vec::new();
    for side in recipe.sides().to_vec() {
        let side = world::settle(&side, pace).await?;
        // Playback carves a second copy beside the finished one.
        check_memory(side.bytes_needed() * 2)?;
        let mut survey = Survey::default();
        let map = Map::make(&side, &mut Runner { pace, watcher: Some(&mut survey) }).await?;
        let map_chapters = survey.chapters.len();
        let world = World::annotate(side, map, &mut Runner { pace, watcher: Some(&mut survey) }).await?;
        panes.push(Pane { world, timeline: Timeline::new(survey, map_chapters) });
    }
    Ok(Built::Panes(panes))
}

async fn annotate(recipe: &Recipe, maps: Vec<Map>, pace: &Pace) -> Result<Built> {
    let mut markings = Vec::new();
    for (side, map) in recipe.sides().to_vec().into_iter().zip(maps) {
        check_memory(side.bytes_needed() / 2)?;
        let mut survey = Survey::default();
        let world = World::annotate(side, map, &mut Runner { pace, watcher: Some(&mut survey) }).await?;
        markings.push((world, survey.chapters));
    }
    Ok(Built::Markings(markings))
}
