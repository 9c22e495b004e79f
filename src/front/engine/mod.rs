//! The engine: all that makes or reads a file, with no DOM. It serves the page from a worker, and is the core of the
//! JavaScript package.

#[cfg(target_arch = "wasm32")]
mod bindings;
mod book;
mod files;
mod previews;
mod review;

use crate::base::attachment::FileId;
use crate::base::error::Result;
use crate::base::font::Typeface;
use crate::base::keyword::Keyword;
use crate::base::words::{Language, Text};
use crate::base::work::{Pace, Pipe, Task};
use crate::files::export::{self, Format};
use crate::files::project::Project;
use crate::make::recipe::{Kind, MapSpec, Recipe};
use crate::make::world::World;
use crate::model::grid::Tiling;
use crate::model::job::Runner;
use crate::model::solve::Solver;
use crate::page::orders::{Order, Report};
use crate::picture::book::Book;
use book::SetBook;
use kurbo::{Rect, Size};
use std::cell::RefCell;
use std::rc::Rc;

/// It keeps the last book, picture and dungeon at the table, which later orders draw or download.
#[derive(Clone, Default)]
pub(crate) struct Engine {
    last_book: Rc<RefCell<Option<Rc<SetBook>>>>,
    last_picture: review::LastPicture,
    last_dungeon: Rc<RefCell<Option<World>>>,
}

/// An order under way. Dropping it cancels it.
pub(crate) struct OrderTask {
    task: Task<Report>,
    out: Pipe,
    #[cfg_attr(not(feature = "engine"), allow(dead_code, reason = "only the worker fetches fonts"))]
    pub typefaces: Vec<Typeface>,
    /// Someone's own, which it needs.
    #[cfg_attr(not(feature = "engine"), allow(dead_code, reason = "only the worker has a store of them"))]
    pub files: Vec<FileId>,
}

impl OrderTask {
    /// Does one slice, and gives the last report or else the progress so far.
    pub fn advance(&mut self) -> Report {
        self.task.advance().unwrap_or_else(|| Report::of_progress(self.task.progress()))
    }

    /// The bytes that go beside the last report, as far as they have been made since the last call.
    pub fn take_bytes(&self) -> Vec<u8> {
        self.out.take()
    }
}

impl Engine {
    pub fn begin(&self, order: Order, bytes: Vec<u8>, language: Language) -> OrderTask {
        let (recipe, format) = match &order {
            Order::Export { recipe, format } => (Some(recipe.recipe()), Format::named(format)),
            Order::MakeBook(recipe)
            | Order::DrawPages { book: recipe, .. }
            | Order::PageThumbnail(recipe, _)
            | Order::DrawSheet { recipe, .. } => (Some(recipe.recipe()), None),
            Order::DrawTable { recipe, .. } => (Some(recipe.recipe()), Some(Format::Json)),
            Order::Measure(recipe) => (Some(recipe.recipe()), Some(Format::Svg)),
            Order::SaveProject { link, .. } => (Some(Recipe::from_link(link)), Some(Format::Project)),
            Order::Thumbnail(link) => (Some(Recipe::from_link(link)), None),
            Order::Review { .. } | Order::DrawWay { .. } => (None, None),
            // One of our files is compared with what its recipe makes.
            Order::ReadFile(_) => {
                let link = export::reopen::link_in(&bytes).ok().flatten();
                (
                    link.map(|link| Recipe::from_link(&link)),
                    Some(if bytes.starts_with(b"%PDF-") { Format::Pdf } else { Format::Png }),
                )
            }
        };
        let recipe = recipe.and_then(Result::ok);
        // A preview is drawn as the PDF is.
        let typefaces =
            recipe.as_ref().map(|recipe| format.unwrap_or(Format::Pdf).typefaces(recipe)).unwrap_or_default();
        let files = recipe.as_ref().map(Recipe::attachments).unwrap_or_default();
        let (engine, out) = (self.clone(), Pipe::default());
        let pipe = out.clone();
        let task = Task::new(async move |pace| {
            let report = engine.carry_out(order, &bytes, language, &pipe, pace).await;
            report.unwrap_or_else(|error| Report::of_error(&error, recipe.as_ref(), language))
        });
        OrderTask { task, out, typefaces, files }
    }

    async fn carry_out(
        &self,
        order: Order,
        bytes: &[u8],
        language: Language,
        out: &Pipe,
        pace: &Pace,
    ) -> Result<Report> {
        match order {
            Order::Export { recipe, format } => {
                self.export(&recipe.recipe()?, format.parse()?, language, out, pace).await
            }
            Order::MakeBook(wanted) => {
                self.book(&wanted.recipe()?, pace).await?.contents(language, pace).await
            }
            Order::DrawPages { book, places, part: [x0, y0, x1, y1], width, height } => {
                let (set, size) =
                    (self.book(&book.recipe()?, pace).await?, Size::new(width.into(), height.into()));
                set.draw(&places, Rect::new(x0, y0, x1, y1), size, out, pace).await
            }
            Order::PageThumbnail(book, place) => {
                self.book(&book.recipe()?, pace).await?.thumbnail(place, out, pace).await
            }
            Order::SaveProject { file_name, name, link } => {
                let recipe = Recipe::from_link(&link)?;
                out.push(Project::new(Some(name), link).with_files_of(&recipe).text());
                let warning = recipe.check_attachments().err().map(|error| language.say(error.phrase));
                Ok(Report::File { name: file_name, warning })
            }
            Order::DrawSheet { recipe, page, width, height } => {
                previews::sheet(&recipe.recipe()?, page, Size::new(width.into(), height.into()), out, pace)
                    .await
            }
            Order::DrawTable { recipe, table } => {
                previews::table(&self.dungeon(&recipe.recipe()?, pace).await?, &table)
            }
            Order::Measure(recipe) => previews::sizes(&recipe.recipe()?, language, pace).await,
            Order::Thumbnail(link) => previews::thumbnail(&Recipe::from_link(&link)?, out, pace).await,
            Order::ReadFile(file) => {
                let name = file.name.clone();
                let report = files::identify(file, bytes, &self.last_picture, language, pace).await;
                report.map_err(|error| error.in_file(&name))
            }
            Order::Review { file, hints, viewport } => {
                Ok(self.last_picture.read(file, bytes, hints, pace).await?.show(viewport, language, out))
            }
            Order::DrawWay { file, name, hints } => {
                let kept = self.last_picture.read(file, bytes, hints, pace).await?;
                out.push(kept.reading?.over(&kept.source)?);
                Ok(Report::File { name: format!("{}-solved.png", safe_in_a_file_name(&name)), warning: None })
            }
        }
    }

    async fn export(
        &self,
        recipe: &Recipe,
        format: Format,
        language: Language,
        out: &Pipe,
        pace: &Pace,
    ) -> Result<Report> {
        match self.kept(recipe) {
            Some(set) => export::book(&set.book, format, out, pace).await?,
            None => export::recipe(recipe, format, out, pace).await?,
        }
        // The page knows all the other warnings already.
        let warning = out.take_warnings().into_iter().find(|warning| warning.text == Text::TooManyWalls);
        Ok(Report::File {
            name: file_name(recipe, format),
            warning: warning.map(|warning| language.say(warning)),
        })
    }

    async fn dungeon(&self, recipe: &Recipe, pace: &Pace) -> Result<World> {
        if let Some(world) = self.last_dungeon.borrow().clone().filter(|world| world.recipe == *recipe) {
            return Ok(world);
        }
        let world = World::make(recipe, &mut Runner::unwatched(pace)).await?;
        self.last_dungeon.replace(Some(world.clone()));
        Ok(world)
    }

    fn kept(&self, recipe: &Recipe) -> Option<Rc<SetBook>> {
        self.last_book.borrow().clone().filter(|set| set.book.recipe == *recipe)
    }

    async fn book(&self, recipe: &Recipe, pace: &Pace) -> Result<Rc<SetBook>> {
        if let Some(set) = self.kept(recipe) {
            return Ok(set);
        }
        let spec = recipe.book_spec().expect("the page asks only a book for its pages");
        Format::Pdf.check(recipe)?;

        let earlier = self.last_book.borrow().clone();
        let book = match earlier {
            Some(set) => set.book.changed_to(recipe, spec, pace).await?,
            None => Book::make(recipe, spec, pace).await?,
        };
        let set = Rc::new(SetBook { edition: book.edition()?, book });
        self.last_book.replace(Some(set.clone()));
        Ok(set)
    }
}

/// Such as `a-star.step-120.`, so that the pictures of one maze for several slides do not share a name.
fn moment_name(recipe: &Recipe) -> String {
    let solvers =
        recipe.sides().iter().map(|side| side.marks.solver).filter(|&solver| solver != Solver::None);
    let parts = solvers.map(|solver| format!("{}.", solver.name()));
    parts.chain(recipe.moment.step.map(|step| format!("step-{step}."))).collect()
}

fn safe_in_a_file_name(text: &str) -> String {
    text.chars().take(40).map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' }).collect()
}

/// Such as `maze-30x20-oak.png`. The players' files have no seed in their names.
fn file_name(recipe: &Recipe, format: Format) -> String {
    let seed = safe_in_a_file_name(&recipe.map.seed);
    let MapSpec { width, height, .. } = recipe.map;
    let what = match (recipe.kind(), recipe.map.tiling()) {
        (Kind::Book, _) => format!("maze-book-{}", recipe.page_list().puzzles().count()),
        (Kind::Dungeon, _) => format!("dungeon-{width}x{height}"),
        (_, Tiling::Circle) => format!("maze-{height}-rings"),
        _ => format!("maze-{width}x{height}"),
    };
    let extension = match format {
        Format::Trace => "jsonl",
        Format::Project => crate::files::project::EXTENSION,
        Format::Stats => "stats.json",
        Format::Check => "check.json",
        Format::Cut => "cut.svg",
        Format::Cover => "cover.pdf",
        Format::Png if recipe.kind() == Kind::Book => "front.png",
        Format::Kit => "kit.zip",
        // It then unzips into a folder of the name that Foundry looks for.
        Format::Foundry => return format!("{}.zip", export::module_id(recipe)),
        Format::Moves => "moves.txt",
        Format::Pdf if recipe.print.battle_map => "battle-map.pdf",
        other => other.name(),
    };
    let extension = if format.is_a_moment(recipe) {
        format!("{}{extension}", moment_name(recipe))
    } else {
        extension.into()
    };
    let whose = if format.is_for_players(recipe) { "players" } else { &seed };
    let has_every_level =
        format == Format::Kit || matches!(format, Format::Pdf | Format::Md) && recipe.print.all_levels;
    match recipe.map.adventure().filter(|spec| spec.levels > 1 && !has_every_level) {
        Some(spec) => format!("{what}-{whose}-level-{}.{extension}", spec.depth + 1),
        None => format!("{what}-{whose}.{extension}"),
    }
}
