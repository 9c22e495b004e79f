//! The engine: all that makes or reads a file, with no DOM. It serves the page from a worker, and is the core of the
//! JavaScript package.

#[cfg(target_arch = "wasm32")]
mod bindings;
#[cfg(target_arch = "wasm32")]
mod data;
mod files;

use crate::book::{Book, Edition};
use crate::colour::Colour;
use crate::draw::Raster;
use crate::error::{Error, Result};
use crate::export::{self, Format};
use crate::font::Typeface;
use crate::grid::Tiling;
use crate::keyword::Keyword;
use crate::orders::{Contents, Order, Report};
use crate::path::View;
use crate::recipe::{Kind, Recipe};
use crate::solve::Solver;
use crate::words::Text;
use crate::work::{Pace, Pipe, Task};
use kurbo::Vec2;
use std::cell::RefCell;
use std::rc::Rc;

struct SetBook {
    book: Book,
    edition: Edition,
}

/// It keeps the last book, whose pages are drawn and then downloaded by later orders.
#[derive(Clone, Default)]
pub(crate) struct Engine(Rc<RefCell<Option<Rc<SetBook>>>>);

/// An order under way. Dropping it cancels it.
pub(crate) struct Errand {
    task: Task<Report>,
    out: Pipe,
    pub typefaces: Vec<Typeface>,
}

impl Errand {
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
    pub fn begin(&self, order: Order, bytes: Vec<u8>) -> Errand {
        let (recipe, format) = match &order {
            Order::Export { recipe, format } => (Some(recipe.recipe()), Format::named(format)),
            Order::MakeBook(book) | Order::DrawPages { book, .. } => (Some(book.recipe()), None),
            // JSON is compared with the maze that its recipe makes.
            Order::ReadFile { .. } => {
                let link = export::reopen::link_in(&bytes).ok().flatten();
                (link.map(|link| Recipe::from_link(&link)), Some(Format::Json))
            }
        };
        let recipe = recipe.and_then(Result::ok);
        // A preview is drawn as the PDF is.
        let typefaces =
            recipe.as_ref().map(|recipe| format.unwrap_or(Format::Pdf).typefaces(recipe)).unwrap_or_default();
        let (engine, out) = (self.clone(), Pipe::default());
        let pipe = out.clone();
        let task = Task::new(async move |pace| {
            let report = engine.carry_out(order, &bytes, &pipe, pace).await;
            report.unwrap_or_else(|error| Report::of_error(&error, recipe.as_ref()))
        });
        Errand { task, out, typefaces }
    }

    async fn carry_out(&self, order: Order, bytes: &[u8], out: &Pipe, pace: &Pace) -> Result<Report> {
        match order {
            Order::Export { recipe, format } => {
                self.export(&recipe.recipe()?, format.parse()?, out, pace).await
            }
            Order::MakeBook(wanted) => {
                let set = self.book(&wanted.recipe()?, pace).await?;
                let pages = set.edition.pages.iter().map(|page| page.puzzles.clone()).collect();
                let puzzle_links = set.book.puzzles.iter().map(|puzzle| puzzle.world.recipe.link()).collect();
                let notes = set.edition.notes.iter().map(|note| set.book.recipe.labelled(note)).collect();
                Ok(Report::Book(Contents { pages, puzzle_links, notes }))
            }
            Order::DrawPages { book, pages, width, height } => {
                let set = self.book(&book.recipe()?, pace).await?;
                for sheet in set.edition.pages[pages].iter().map(|page| &page.sheet) {
                    let mut raster = Raster::new(width, height, Colour::WHITE);
                    let view = View { scale: f64::from(width) / sheet.size.width, origin: Vec2::ZERO };
                    sheet.draw(view, &mut raster, pace).await;
                    out.push(raster.pixels().as_flattened());
                }
                Ok(Report::Pages)
            }
            Order::ReadFile { name, size, .. } if size > 0 && bytes.is_empty() => {
                Err(Error::failed(Text::FileUnreadable).in_file(&name))
            }
            Order::ReadFile { name, size, purpose } => {
                files::identify(size, bytes, purpose, pace).await.map_err(|error| error.in_file(&name))
            }
        }
    }

    async fn export(&self, recipe: &Recipe, format: Format, out: &Pipe, pace: &Pace) -> Result<Report> {
        match self.kept(recipe) {
            Some(set) if format.is_printed() => {
                export::edition(&set.book, &set.edition, format, out, pace).await?
            }
            Some(set) => export::book(&set.book, format, out, pace).await?,
            None => export::recipe(recipe, format, out, pace).await?,
        }
        Ok(Report::File { name: file_name(recipe, format) })
    }

    fn kept(&self, recipe: &Recipe) -> Option<Rc<SetBook>> {
        self.0.borrow().clone().filter(|set| set.book.recipe == *recipe)
    }

    async fn book(&self, recipe: &Recipe, pace: &Pace) -> Result<Rc<SetBook>> {
        if let Some(set) = self.kept(recipe) {
            return Ok(set);
        }
        let plan = recipe.book_plan().expect("the page asks only a book for its pages");
        Format::Pdf.check(recipe)?;
        let book = Book::make(recipe, plan, pace).await?;
        let set = Rc::new(SetBook { edition: book.edition(pace).await?, book });
        self.0.replace(Some(set.clone()));
        Ok(set)
    }
}

/// Such as `a-star.step-120.`, so that the pictures of one maze for several slides do not share a name.
fn moment_name(recipe: &Recipe) -> String {
    let solvers =
        recipe.sides().iter().map(|side| side.marks().solver).filter(|&solver| solver != Solver::None);
    let parts = solvers.map(|solver| format!("{}.", solver.name()));
    parts.chain(recipe.request.step.map(|step| format!("step-{step}."))).collect()
}

/// Such as `maze-30x20-oak.png`. Of the seed, only what is safe in any file name is kept, and the players' files have none.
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
        Format::Check => "check.json",
        Format::Cut => "cut.svg",
        Format::Cover => "cover.pdf",
        Format::Kit => "kit.zip",
        Format::Pdf if recipe.request.battle_map() => "battle-map.pdf",
        other => other.name(),
    };
    let extension = if format.is_a_moment(recipe) {
        format!("{}{extension}", moment_name(recipe))
    } else {
        extension.into()
    };
    let whose = if format.is_for_players(recipe) { "players" } else { &seed };
    let has_every_level =
        format == Format::Kit || matches!(format, Format::Pdf | Format::Md) && recipe.request.all_levels();
    match recipe.adventure().filter(|plan| plan.levels > 1 && !has_every_level) {
        Some(plan) => format!("{what}-{whose}-level-{}.{extension}", plan.depth + 1),
        None => format!("{what}-{whose}.{extension}"),
    }
}
