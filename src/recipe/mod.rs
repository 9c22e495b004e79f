//! The recipe: the checked description of a result, shared by links, flags and the page's controls.

mod limits;
pub(crate) mod names;
mod read;
mod reader;
mod settings;
mod style;

pub(crate) use settings::Settings;
pub(crate) use style::{Audience, Preset, Style, Walls};

use crate::dungeon::Plan;
use crate::error::{Error, Result};
use crate::generate::{Entry, Tuning};
use crate::grid::Tiling;
use crate::keyword::{Keyword, keywords};
use crate::rng::Rng;
use crate::shape::Stencil;
use crate::solve::{EndsChoice, Grade, Solver};
use names::Affects;
use std::sync::Arc;

keywords! {
    Kind {
        Maze("maze", "Maze"),
        Dungeon("dungeon", "Dungeon"),
        Compare("compare", "Compare"),
        Book("book", "Book"),
    }
}

keywords! {
    /// The format of the files in a book's zip.
    Files { Svg("svg", "SVG files"), Png("png", "PNG files") }
}

/// How the passages are made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Carving {
    pub algorithm: &'static Entry,
    pub tuning: Tuning,
    pub braid: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    None,
    Mask(Arc<Stencil>),
    Word(String),
}

/// The cell that a distance map is measured from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Start,
    Centre,
    Cell(u32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BookPlan {
    pub count: u32,
    pub per_page: u32,
    /// Taken in turn. `None` is a dungeon.
    pub grids: Vec<Option<Tiling>>,
    pub files: Files,
}

/// Everything that decides a maze, a dungeon or a book. The same recipe always gives the same result.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    /// As given, in their proper spelling and without defaults.
    pub(crate) settings: Settings,
    pub(crate) kind: Kind,
    pub(crate) seed: String,
    pub(crate) variant: u32,
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) tiling: Tiling,
    pub(crate) shape: Shape,
    pub(crate) invert: bool,
    pub(crate) carving: Carving,
    /// The second maze of a comparison.
    pub(crate) rival: Option<Carving>,
    pub(crate) plan: Plan,
    /// The lowest and highest grade. They differ only in a book.
    pub(crate) difficulty: Option<(Grade, Grade)>,
    pub(crate) ends: EndsChoice,
    pub(crate) solution: bool,
    pub(crate) solver: Solver,
    pub(crate) distances: Option<Origin>,
    pub(crate) style: Style,
    pub(crate) book: BookPlan,
}

impl Recipe {
    /// Reads a whole link, or only its fragment: `width=30&height=20&seed=oak`.
    ///
    /// A link with no seed gets a fresh one.
    pub fn from_link(link: &str) -> std::result::Result<Self, Error> {
        Self::seeded(Settings::from_link(link)?)
    }

    /// Reads names and values such as `("algorithm", "wilson")`, which need no escaping.
    ///
    /// Without a seed among them, the recipe gets a fresh one.
    pub fn from_settings<'a>(
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> std::result::Result<Self, Error> {
        Self::seeded(
            pairs.into_iter().fold(Settings::default(), |settings, (name, value)| settings.with(name, value)),
        )
    }

    /// The fragment of the link that gives this result, without the `#`.
    pub fn link(&self) -> String {
        self.link_to(Affects::Look)
    }

    /// The seed, whether given or fresh.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// What was ignored while reading, such as a misspelt name.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.settings.warnings.iter().map(String::as_str)
    }

    pub(crate) fn seeded(mut settings: Settings) -> Result<Self> {
        if settings.get("seed").is_none() {
            let entropy = getrandom::u64()
                .map_err(|cause| Error::failed(format!("No fresh seed is to be had: {cause}.")))?;
            settings.set("seed", &Rng::from_number(entropy).readable_seed());
        }
        Self::read(settings)
    }

    /// The width and height that were asked for, as opposed to defaults.
    pub(crate) fn given_size(&self) -> (Option<u32>, Option<u32>) {
        (self.settings.get("width").map(|_| self.width), self.settings.get("height").map(|_| self.height))
    }

    /// Whether a size that is not given follows from a shape or a difficulty rather than from the defaults.
    pub(crate) fn sizes_itself(&self) -> bool {
        self.kind == Kind::Book || self.shape != Shape::None || self.difficulty.is_some()
    }

    pub(crate) fn link_to(&self, affects: Affects) -> String {
        let mut settings = self.settings.clone().with("v", 1).with("kind", self.kind.name());
        if !self.sizes_itself() {
            settings = settings.with("width", self.width).with("height", self.height);
        }
        settings.link(affects)
    }

    /// Such as `30 × 20` or `12 rings`.
    pub(crate) fn size_in_words(&self) -> String {
        match self.tiling {
            Tiling::Circle => format!("{} rings", self.height),
            _ => format!("{} × {}", self.width, self.height),
        }
    }

    pub(crate) fn resized(&self, (width, height): (u32, u32)) -> Result<Self> {
        Self::read(self.settings.clone().with("width", width).with("height", height))
    }

    /// The settings as those of another kind, without any that it has no use for.
    pub(crate) fn settings_as(&self, kind: Kind) -> Settings {
        let mut settings = self.settings.clone().with("kind", kind.name());
        settings.retain(|name| name.kinds.contains(&kind));
        settings.warnings.clear();
        settings
    }

    /// The mazes of a comparison, or else just this recipe.
    pub(crate) fn sides(&self) -> Result<Vec<Self>> {
        let Some(rival) = self.rival else { return Ok(vec![self.clone()]) };
        let side = |carving: Carving| {
            let Carving { algorithm, tuning: Tuning { scan, walk_limit, pick }, braid } = carving;
            let ends = self.settings.get("ends").unwrap_or("corners");
            let shared = self.settings_as(Kind::Maze).with("width", self.width).with("height", self.height);
            let shown = shared.with("ends", ends).with("solution", self.solution);
            let tuned =
                shown.with("scan", scan.name()).with("walk-limit", walk_limit).with("pick", pick.name());
            Self::read(tuned.with("algorithm", algorithm.name).with("braid", braid))
        };
        [self.carving, rival].into_iter().map(side).collect()
    }
}
