//! The recipe: the checked description of a result, shared by links, flags and the page's controls.
//!
//! Text arrives as [`Settings`], is read into a typed [`Request`], and that is resolved once into a [`Recipe`].

mod adventure;
mod audience;
mod descriptor;
mod forms;
mod limits;
mod lists;
mod options;
mod paper;
mod puzzles;
mod request;
mod resolve;
mod settings;
mod style;
mod values;

pub(crate) use adventure::{NotePart, NotePlace};
pub(crate) use audience::Audience;
pub(crate) use descriptor::Affects;
pub(crate) use forms::Input;
pub(crate) use options::{MOST_VARIANTS, Name, Request, USUAL_SPEED};
pub(crate) use paper::Orientation;
pub(crate) use settings::{Reading, Settings};
pub(crate) use style::{MapStyle, Preset, ShownTo, Style, Walls};
pub(crate) use values::{Grades, Grids, Ground, Micrometres, Origin};

#[cfg(any(test, feature = "page", feature = "engine"))]
pub(crate) use request::Fitted;
#[cfg(any(test, feature = "page"))]
pub(crate) use {
    adventure::NoteEdits,
    descriptor::Row,
    forms::Choice,
    values::{Mask, Packed},
};

use crate::dungeon;
use crate::error::{Error, Result};
use crate::font::{Typeface, may_hold_emoji};
use crate::generate::{Entry, Tuning};
use crate::grid::Tiling;
use crate::keyword::keywords;
use crate::rng::Rng;
use crate::shape::library::Source;
use crate::shape::{Motif, Stencil, Story};
use crate::solve::{EndsChoice, Grade, Solver};
use crate::words::{Phrase, Setting, Text, label};
use std::sync::Arc;

keywords! {
    Kind { Maze("maze", "Maze"), Dungeon("dungeon", "Dungeon"), Compare("compare", "Compare"), Book("book", "Book") }
}

keywords! {
    /// The format of the files in a book's zip.
    Files { Svg("svg", "SVG files"), Png("png", "PNG files") }
}

/// Everything that decides a maze, a dungeon or a book. The same recipe always gives the same result.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub(crate) request: Request,
    pub(crate) subject: Subject,
    pub(crate) seed: String,
    pub(crate) variant: u32,
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) carving: Carving,
    pub(crate) solution: bool,
    pub(crate) style: Style,
    warnings: Vec<String>,
}

/// What a recipe makes, with the settings that only that kind has.
#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Maze(MazePlan),
    Dungeon(dungeon::Plan),
    /// The left maze and the right one.
    Compare(Box<[Recipe; 2]>),
    Book(BookPlan),
}

/// How the passages are made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Carving {
    pub algorithm: &'static Entry,
    pub tuning: Tuning,
    pub braid: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct MazePlan {
    pub tiling: Tiling,
    pub shape: Option<Shape>,
    pub invert: bool,
    /// Whether the solution draws the shape, in a whole rectangle.
    pub reveal: bool,
    /// Who a shape picks its size for.
    pub sized_for: Option<Audience>,
    pub marks: MarkPlan,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Mask { stencil: Arc<Stencil>, crops: bool },
    Word { word: String, wraps: bool },
    Motif(&'static Motif),
}

/// What to mark on a maze once it is carved.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MarkPlan {
    pub ends: EndsChoice,
    pub solver: Solver,
    /// In percent of the cells.
    pub mud: u32,
    pub distances: Option<Origin>,
    pub check: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct BookPlan {
    pub count: u32,
    pub per_page: u32,
    /// Taken in turn.
    pub grids: Vec<Ground>,
    pub grades: Grades,
    pub files: Files,
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        self.link() == other.link() && self.warnings == other.warnings
    }
}

impl Recipe {
    /// Reads a whole link, or only its fragment: `width=30&height=20&seed=oak`.
    ///
    /// A link with no seed gets a fresh one.
    pub fn from_link(link: &str) -> std::result::Result<Self, Error> {
        Self::of_reading(Settings::from_link(link)?.read())
    }

    /// Reads names and values such as `("algorithm", "wilson")`, which need no escaping.
    ///
    /// Without a seed among them, the recipe gets a fresh one.
    pub fn from_settings<'a>(
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> std::result::Result<Self, Error> {
        let mut settings = Settings::default();
        for (name, value) in pairs {
            settings.set_named(name, value);
        }
        Self::of_reading(settings.read())
    }

    /// The fragment of the link that gives this result, without the `#`.
    pub fn link(&self) -> String {
        self.request.link(Affects::Visit)
    }

    /// The seed, whether given or fresh.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// What was ignored while reading, such as a misspelt name.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.warnings.iter().map(String::as_str)
    }

    pub(crate) fn of_reading(Reading { mut request, refusals, warnings }: Reading) -> Result<Self> {
        if let Some(refusal) = refusals.into_iter().next() {
            return Err(refusal);
        }
        if request.seed.is_none() {
            let entropy = getrandom::u64()
                .map_err(|cause| Error::failed(Text::NoEntropy.with("cause", cause.to_string())))?;
            request.seed = Some(Rng::from_number(entropy).readable_seed());
        }
        Ok(Self { warnings: warnings.iter().map(Phrase::to_string).collect(), ..Self::resolve(request)? })
    }

    pub(crate) fn changed(&self, change: impl FnOnce(&mut Request)) -> Result<Self> {
        let mut request = self.request.clone();
        change(&mut request);
        Self::resolve(request)
    }

    /// The same at a size that a shape or a difficulty chose.
    pub(crate) fn fitted_to(&self, (width, height): (u32, u32)) -> Result<Self> {
        let fitted = self.changed(|request| {
            request.fitted.width |= request.width.is_none();
            request.fitted.height |= request.height.is_none();
            (request.width, request.height) = (Some(width), Some(height));
        });
        fitted.map_err(|error| {
            error.reworded(|problem| {
                Text::FittedSizeRefused
                    .with("size", size_in_words(self.tiling(), width, height))
                    .with("problem", problem)
            })
        })
    }

    /// Whether the user gave this side, as opposed to a default or a fitted length.
    pub(crate) fn was_given(&self, side: Name) -> bool {
        let Request { width, height, fitted, .. } = self.request;
        if side == Name::Width {
            width.is_some() && !fitted.width
        } else {
            height.is_some() && !fitted.height
        }
    }

    /// The stream from which all its chance is split.
    pub(crate) fn dice(&self) -> Rng {
        Rng::new(&self.seed, self.variant)
    }

    pub(crate) fn kind(&self) -> Kind {
        self.request.kind()
    }

    /// The mazes of a comparison, or else just this recipe.
    pub(crate) fn sides(&self) -> &[Self] {
        match &self.subject {
            Subject::Compare(sides) => &**sides,
            _ => std::slice::from_ref(self),
        }
    }

    /// Of a comparison, that of its first maze.
    pub(crate) fn maze_plan(&self) -> Option<&MazePlan> {
        if let Subject::Maze(plan) = &self.sides()[0].subject { Some(plan) } else { None }
    }

    pub(crate) fn dungeon_plan(&self) -> Option<&dungeon::Plan> {
        if let Subject::Dungeon(plan) = &self.subject { Some(plan) } else { None }
    }

    pub(crate) fn adventure(&self) -> Option<dungeon::adventure::Plan> {
        self.dungeon_plan()?.adventure
    }

    /// The link that a picture carries. The players' carry none, since it would give them the master's.
    pub(crate) fn stamp(&self) -> Option<String> {
        (!self.is_for_players()).then(|| self.link())
    }

    pub(crate) fn is_for_players(&self) -> bool {
        self.style.shown_to == ShownTo::Players
    }

    pub(crate) fn book_plan(&self) -> Option<&BookPlan> {
        if let Subject::Book(plan) = &self.subject { Some(plan) } else { None }
    }

    pub(crate) fn tiling(&self) -> Tiling {
        self.maze_plan().map_or(Tiling::Square, |plan| plan.tiling)
    }

    pub(crate) fn shape(&self) -> Option<&Shape> {
        self.maze_plan()?.shape.as_ref()
    }

    /// The fonts that it takes to make and draw this, without any text on a page.
    pub(crate) fn typefaces(&self) -> Vec<Typeface> {
        let (has_letters, has_emoji) = match self.shape() {
            Some(Shape::Word { word, .. }) => (true, may_hold_emoji(word)),
            Some(Shape::Motif(motif)) => (false, matches!(motif.source, Source::Emoji(_))),
            Some(Shape::Mask { .. }) | None => (false, false),
        };
        let needs = [
            (Typeface::Letters, has_letters),
            (Typeface::Emoji, has_emoji || self.style.story != Story::None),
        ];
        needs.into_iter().filter(|&(_, is_needed)| is_needed).map(|(typeface, _)| typeface).collect()
    }

    pub(crate) fn marks(&self) -> MarkPlan {
        self.maze_plan().map(|plan| plan.marks).unwrap_or_default()
    }

    /// The difficulty that a maze or dungeon is to have.
    pub(crate) fn grade(&self) -> Option<Grade> {
        self.request.difficulty.map(|grades| grades.easiest)
    }

    /// The physical size of a picture's pixel, if the recipe gives one. The default dpi is what viewers assume.
    pub(crate) fn millimetres_a_pixel(&self) -> Option<f64> {
        let by_cell = self.request.cell_mm.map(|cell| cell.millimetres() / f64::from(self.style.cell_size));
        by_cell.or((self.style.dpi != Request::default().dpi()).then(|| 25.4 / f64::from(self.style.dpi)))
    }

    /// What the page calls an option.
    pub(crate) fn label(&self, name: Name) -> String {
        if name == Name::Height && self.tiling() == Tiling::Circle {
            return Text::Rings.to_string();
        }
        label(name.descriptor().field(self.kind()).label).into()
    }

    /// The same in the middle of a sentence, which a unit after a comma would break.
    pub(crate) fn label_in_message(&self, Setting(name): Setting) -> String {
        Name::named(name)
            .map_or(Text::FormatLabel.to_string(), |name| self.label(name).split(',').take(1).collect())
    }

    /// A message in the page's words.
    pub(crate) fn labelled(&self, phrase: &Phrase) -> String {
        phrase.labelled(&|setting| self.label_in_message(setting))
    }

    pub(crate) fn size_in_words(&self) -> Phrase {
        size_in_words(self.tiling(), self.width, self.height)
    }
}

/// Such as `30 × 20` or `12 rings`.
fn size_in_words(tiling: Tiling, width: u32, height: u32) -> Phrase {
    match tiling {
        Tiling::Circle => Text::SizeInRings.with("rings", height),
        _ => Text::SizeInCells.with("width", width.to_string()).with("height", height.to_string()),
    }
}
