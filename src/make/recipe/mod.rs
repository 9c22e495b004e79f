//! The recipe: the checked description of a result, shared by links, flags and the page's controls.
//!
//! Text arrives as [`Settings`], is read into a typed [`Request`], and that is resolved once into a [`Recipe`]:
//! a set of small specs, one for each later stage.

mod adventure;
mod ages;
mod audience;
mod book;
mod conflicts;
mod descriptor;
mod forms;
#[cfg(any(test, feature = "page"))]
mod generator;
mod limits;
mod lists;
mod looks;
mod needs;
mod options;
mod page_list;
mod paper;
mod puzzles;
mod request;
mod resolve;
mod settings;
mod specs;
mod style;
mod trail;
mod values;
mod version_1;

pub(crate) use adventure::NotePlace;
pub(crate) use ages::Ages;
pub(crate) use audience::Audience;
pub(crate) use book::{CoverLayout, FILE_OPTIONS, Ink, OwnFiles};
pub(crate) use descriptor::Affects;
pub(crate) use forms::Input;
pub(crate) use options::{DEFAULT_SPEED, MOST_VARIANTS, Name, Request};
pub(crate) use page_list::{ListedPage, PageKind, PageList, PuzzleSource};
pub(crate) use paper::{Orientation, Stock};
#[cfg(any(test, feature = "page"))]
pub(crate) use settings::{GHOST, INSIDE, PageParams, TAB, is_marked, marked};
pub(crate) use settings::{Parsed, Settings};
pub(crate) use specs::{
    BookSpec, CarvingSpec, MapSpec, MarkSpec, MazeSpec, MomentSpec, NotesSpec, PrintSpec, Shape, SolidSpec,
    Subject,
};
pub(crate) use style::{MapStyle, Preset, ShownTo, Style, Walls};
pub(crate) use trail::Trail;
#[cfg(any(test, feature = "cli", feature = "page"))]
pub(crate) use values::place;
pub(crate) use values::{Grades, Grids, Mask, Micrometres, Origin, PuzzleGrid};
pub(crate) use version_1::LATEST as LATEST_VERSION;

#[cfg(any(test, feature = "page", feature = "engine"))]
pub(crate) use request::Fitted;
#[cfg(any(test, feature = "page"))]
pub(crate) use {
    adventure::DungeonPreset,
    forms::{Choice, whole_number_in},
    values::Packed,
};

use crate::base::error::{Error, Result};
use crate::base::font::{Typeface, may_hold_emoji};
use crate::base::keyword::keywords;
use crate::base::rng::Rng;
use crate::base::words::Label;
use crate::base::words::{Language, Phrase, Setting, Text, Value};
use crate::model::grid::Tiling;
use crate::model::shape::Story;
use crate::model::shape::library::Source;

keywords! {
    Kind in "kinds" { Maze = "maze", Dungeon = "dungeon", Compare = "compare", Book = "book" }
}

keywords! {
    /// The format of the files in a book's zip.
    Files in "zip-files" { Svg = "svg", Png = "png" }
}

/// Everything that decides a maze, a dungeon or a book. The same recipe always gives the same result.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// Kept to print the link, and to be edited. All else goes by the specs.
    request: Request,
    /// Of a comparison, this and the marks are those of its first maze.
    pub(crate) map: MapSpec,
    pub(crate) marks: MarkSpec,
    pub(crate) style: Style,
    pub(crate) print: PrintSpec,
    pub(crate) solid: SolidSpec,
    pub(crate) notes: NotesSpec,
    pub(crate) moment: MomentSpec,
    pub(crate) language: Language,
    comparison: Option<Box<Comparison>>,
    warnings: Vec<String>,
}

#[derive(Clone, Debug)]
struct Comparison {
    sides: [Recipe; 2],
    /// Whether they are two solvers on one maze.
    is_race: bool,
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        self.link() == other.link()
    }
}

impl Recipe {
    /// Reads a whole link, or only its fragment: `width=30&height=20&seed=oak`.
    ///
    /// A link with no seed gets a fresh one.
    pub fn from_link(link: &str) -> std::result::Result<Self, Error> {
        Self::of_parsed(Settings::from_link(link)?.read())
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
        Self::of_parsed(settings.read())
    }

    /// The fragment of the link that gives this result, without the `#`.
    pub fn link(&self) -> String {
        self.request.link(Affects::Visit)
    }

    /// The seed, whether given or fresh.
    pub fn seed(&self) -> &str {
        &self.map.seed
    }

    /// What was ignored, such as a misspelt name or an option that does nothing without another.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.warnings.iter().map(String::as_str)
    }

    pub(crate) fn of_parsed(Parsed { mut request, refusals, warnings }: Parsed) -> Result<Self> {
        if let Some(refusal) = refusals.into_iter().next() {
            return Err(refusal);
        }
        if request.seed.is_none() {
            let entropy = getrandom::u64()
                .map_err(|cause| Error::failed(Text::NoEntropy.with("cause", cause.to_string())))?;
            request.seed = Some(Rng::from_number(entropy).readable_seed());
        }
        let mut recipe = Self::resolve(request)?;
        recipe.warnings = warnings
            .into_iter()
            .chain(recipe.idle_warnings())
            .map(|warning| recipe.language.say(warning))
            .collect();
        Ok(recipe)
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
                    .with("size", specs::size_in_words(self.map.tiling(), width, height))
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

    /// For the page, which edits it.
    pub(crate) fn request(&self) -> &Request {
        &self.request
    }

    /// The sides that are not left for a shape, a difficulty or a book to choose.
    pub(crate) fn fixed_size(&self) -> (Option<u32>, Option<u32>) {
        (self.request.width, self.request.height)
    }

    /// Whether the smallest room was asked for, and so does not shrink with the map.
    pub(crate) fn has_own_room_min(&self) -> bool {
        self.request.room_min.is_some()
    }

    /// One for each side.
    pub(crate) fn maps(&self) -> Vec<MapSpec> {
        self.sides().iter().map(|side| side.map.clone()).collect()
    }

    pub(crate) fn is_race(&self) -> bool {
        self.comparison.as_ref().is_some_and(|comparison| comparison.is_race)
    }

    /// Whether the two give the same of what `part` picks, on each side.
    pub(crate) fn agrees_with<T: PartialEq>(&self, other: &Self, part: impl Fn(&Self) -> &T) -> bool {
        self.is_race() == other.is_race()
            && self.sides().iter().map(&part).eq(other.sides().iter().map(&part))
    }

    /// Someone's own text in one of the options that are printed.
    pub(crate) fn wording(&self, name: Name) -> String {
        self.request.text(name).unwrap_or_default()
    }

    pub(crate) fn kind(&self) -> Kind {
        self.request.kind()
    }

    /// The mazes of a comparison, or else just this recipe.
    pub(crate) fn sides(&self) -> &[Self] {
        self.comparison.as_ref().map_or(std::slice::from_ref(self), |comparison| &comparison.sides)
    }

    /// The link that a picture carries. The players' carry none, since it would give them the master's.
    pub(crate) fn stamp(&self) -> Option<String> {
        (!self.is_for_players()).then(|| self.link())
    }

    pub(crate) fn is_for_players(&self) -> bool {
        self.style.shown_to == ShownTo::Players
    }

    pub(crate) fn book_spec(&self) -> Option<&BookSpec> {
        if let Subject::Book(spec) = &self.map.subject { Some(spec) } else { None }
    }

    /// The fonts that it takes to make and draw this, without any text on a page.
    pub(crate) fn typefaces(&self) -> Vec<Typeface> {
        let (has_letters, has_emoji) = match self.map.shape() {
            Some(Shape::Word { word, .. }) => (true, may_hold_emoji(word)),
            Some(Shape::Motif(motif)) => (false, matches!(motif.source, Source::Emoji(_))),
            Some(Shape::Mask { .. } | Shape::Portrait(_)) | None => (false, false),
        };
        let has_emoji = has_emoji || self.marks.trail.iter().any(|sign| may_hold_emoji(sign));
        let needs = [
            (Typeface::Letters, has_letters || self.map.floors() > 1 || !self.marks.trail.is_empty()),
            (Typeface::Emoji, has_emoji || self.style.story != Story::None),
        ];
        needs.into_iter().filter(|&(_, is_needed)| is_needed).map(|(typeface, _)| typeface).collect()
    }

    /// What the page calls an option.
    pub(crate) fn label(&self, name: Name) -> Value {
        if name == Name::Height && self.map.tiling() == Tiling::Circle {
            return Text::Rings.into();
        }
        let of_kind = match self.kind() {
            Kind::Maze => "options",
            Kind::Dungeon => "dungeon-options",
            Kind::Compare => "compare-options",
            Kind::Book => "book-options",
        };
        let [own, general] = [of_kind, "options"].map(|family| Label { family, name: name.name() });
        Value::Label(if own.exists() { own } else { general })
    }

    /// A message in the page's words.
    pub(crate) fn labelled(&self, phrase: &Phrase) -> Phrase {
        phrase.labelled(&|Setting(name)| {
            Name::named(name).map_or(Text::FormatLabel.into(), |name| self.label(name))
        })
    }
}
