//! What each stage needs of a recipe, with the defaults filled in and all that has no effect left out.
//!
//! Two specs are equal when they give the same result, however their links were spelt. Caches and identity go by that.
//! A book's spec is the exception, since it holds the spelling of its puzzles' links.

use super::adventure::NoteEdits;
use super::looks::Look;
use super::paper::{Paper, Stock};
use super::values::{Mask, Packed};
use super::{
    Ages, Audience, CoverLayout, Files, Grades, Micrometres, Orientation, Origin, OwnFiles, PuzzleGrid,
    Request,
};
use crate::base::font::{Typeface, typefaces_for};
use crate::base::rng::Rng;
use crate::base::words::{Phrase, Text};
use crate::model::dungeon::DungeonSpec;
use crate::model::dungeon::adventure::{AdventureSpec, NarratorSpec};
use crate::model::dungeon::design::Design;
use crate::model::dungeon::notebook::Notebook;
use crate::model::generate::{Entry, Tuning};
use crate::model::grid::{Floors, Tiling};
use crate::model::maze::trace::Trace;
use crate::model::maze::{Edits, Layout};
use crate::model::shape::Motif;
use crate::model::solve::{EndsChoice, Grade, Moves, Solver, Ties};
use kurbo::Size;
use std::sync::Arc;

/// What decides the passages or tiles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MapSpec {
    pub seed: String,
    pub variant: u32,
    pub width: u32,
    pub height: u32,
    /// For the width and the height, whether a shape, a difficulty or a book has yet to choose it.
    pub is_open: [bool; 2],
    /// The difficulty that a maze or dungeon is to have.
    pub grade: Option<Grade>,
    pub carving: CarvingSpec,
    pub subject: Subject,
    /// Of an adventure that has more than the short notes.
    pub narrator: Option<NarratorSpec>,
    /// A dungeon of someone's own. The rest then tells only how a level of it is rolled again.
    pub design: Option<Packed<Design>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    Maze(MazeSpec),
    Dungeon(DungeonSpec),
    Book(Box<BookSpec>),
}

/// How the passages are made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CarvingSpec {
    pub algorithm: &'static Entry,
    pub tuning: Tuning,
    pub braid: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MazeSpec {
    pub tiling: Tiling,
    pub floors: u32,
    pub shape: Option<Shape>,
    pub invert: bool,
    /// The numbers, in the whole grid, of the cells that were added to the shape or taken from it.
    pub paint: Option<Edits>,
    /// Whether the solution draws the shape, in a whole rectangle.
    pub reveal: bool,
    /// Who a shape picks its size for.
    pub sized_for: Option<Audience>,
    /// Whether a plain mask does so too.
    pub sizes_any_mask: bool,
    /// How many forks of the solution must have a wrong way that is worth trying.
    pub least_choices: u32,
    /// An opened maze, which is not carved.
    pub layout: Option<Packed<Layout>>,
    pub edits: Option<Edits>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Mask {
        mask: Mask,
        crops: bool,
    },
    /// A mask whose greys are drawn by the walls.
    Portrait(Mask),
    Word {
        word: String,
        wraps: bool,
        hyphenates: bool,
    },
    Motif(&'static Motif),
}

/// What decides a book's puzzles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BookSpec {
    pub count: u32,
    pub per_page: u32,
    /// Taken in turn.
    pub grids: Vec<PuzzleGrid>,
    pub grades: Grades,
    /// Whether those were asked for, and so come before an audience's efforts.
    pub is_graded: bool,
    pub audience: Option<Audience>,
    /// Those that its effort rises through. The audience is then that of the youngest.
    pub ages: Option<Ages>,
    /// One for each puzzle, if it has ages.
    pub(super) looks: Vec<Look>,
    /// Whether each puzzle is sized to the paper.
    pub fits: bool,

    /// How many words and named shapes there are to hand out.
    pub listed: usize,
    /// The settings that its puzzles are made from, and which their links hold.
    pub(super) template: Request,
}

/// What to mark on a maze once it is carved.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MarkSpec {
    pub ends: EndsChoice,
    /// The walls that had been edited when the ends were chosen.
    pub ends_after: Option<Edits>,
    /// A column and a row, in place of the start that `ends` gives.
    pub from: Option<(u32, u32)>,
    pub to: Option<(u32, u32)>,
    pub moves: Option<Moves>,
    pub solver: Solver,
    pub ties: Ties,
    /// Whether the ends of an opened maze leave its outer wall alone.
    pub keeps_as_drawn: bool,
    /// In percent of the cells.
    pub mud: u32,
    pub distances: Option<Origin>,
    pub check: bool,
    /// The signs to lay along the solution.
    pub trail: Vec<String>,
}

/// What goes on paper beside the pictures.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PrintSpec {
    pub paper: Paper,
    pub orientation: Orientation,
    pub footer: bool,
    pub answer: bool,
    pub all_levels: bool,
    pub one_page: bool,
    pub battle_map: bool,
    /// The heading, unless the players are not to see it.
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub copyright: Option<String>,
    pub blurb: Option<String>,
    /// Over each puzzle of a book.
    pub heading: Option<String>,
    pub title_replaces_story: bool,
    pub own: OwnFiles,
    pub cover_layout: CoverLayout,
    pub bleed: bool,
    pub how_to: bool,
    pub blank_backs: bool,
    pub stock: Stock,
    pub files: Files,
}

/// The sizes of a thing to print or cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SolidSpec {
    pub cell: Micrometres,
    /// Of the longer side. It comes before the size of a cell.
    pub size: Option<Micrometres>,
    pub wall_height: Micrometres,
    pub base: Micrometres,
    pub kerf: Micrometres,
}

/// A game master's own words, in place of the seeded ones.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NotesSpec {
    pub title: Option<String>,
    pub hook: Option<String>,
    /// By number. They come before the notebook, as the title and the hook do.
    pub rooms: NoteEdits,
    pub rooms_keep_facts: bool,
    pub notebook: Arc<Notebook>,
}

/// Where a frame or a recording is on the timeline, and how fast it plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MomentSpec {
    pub step: Option<u32>,
    pub speed: u8,
}

impl MapSpec {
    /// The stream from which all its chance is split.
    pub fn rng(&self) -> Rng {
        Rng::new(&self.seed, self.variant)
    }

    pub fn maze(&self) -> Option<&MazeSpec> {
        if let Subject::Maze(spec) = &self.subject { Some(spec) } else { None }
    }

    pub fn dungeon(&self) -> Option<&DungeonSpec> {
        if let Subject::Dungeon(spec) = &self.subject { Some(spec) } else { None }
    }

    pub fn adventure(&self) -> Option<AdventureSpec> {
        self.dungeon()?.adventure
    }

    pub fn levels(&self) -> u32 {
        self.adventure().map_or(1, |adventure| adventure.levels)
    }

    pub fn tiling(&self) -> Tiling {
        self.maze().map_or(Tiling::Square, |spec| spec.tiling)
    }

    pub fn shape(&self) -> Option<&Shape> {
        self.maze()?.shape.as_ref()
    }

    pub fn floors(&self) -> u32 {
        self.maze().map_or(1, |spec| spec.floors)
    }

    pub fn is_portrait(&self) -> bool {
        matches!(self.shape(), Some(Shape::Portrait(_)))
    }

    pub fn least_choices(&self) -> u32 {
        self.maze().map_or(0, |spec| spec.least_choices)
    }

    /// Of all its floors, before a shape takes any away.
    pub fn cell_count(&self) -> u64 {
        self.tiling().cell_count(self.width, self.height) * u64::from(self.floors())
    }

    /// What its picture takes, in cells.
    pub fn size(&self) -> Size {
        self.size_at(self.width, self.height)
    }

    /// The same if it had another width and height.
    pub fn size_at(&self, width: u32, height: u32) -> Size {
        Floors::new(self.floors(), self.tiling().lattice(width, height).size()).size()
    }

    /// Whether its cells are the squares of one rectangle, as text and tiles need.
    pub fn is_in_squares(&self) -> bool {
        self.tiling() == Tiling::Square && self.floors() == 1
    }

    /// An opened maze has no weave, but its file may have had tunnels.
    pub fn may_have_tunnels(&self) -> bool {
        let layout = self.maze().and_then(|spec| spec.layout.as_ref());
        self.carving.tuning.weave > 0 || layout.is_some_and(|layout| layout.crossings.next_from(0).is_some())
    }

    pub fn hides_a_picture(&self) -> bool {
        self.maze().is_some_and(|spec| spec.reveal)
    }

    pub fn has_unwrapped_word(&self) -> bool {
        matches!(self.shape(), Some(Shape::Word { wraps: false, .. }))
    }

    /// Whether it came from a file or an editor, and no seed gives it.
    pub fn is_opened(&self) -> bool {
        self.design.is_some() || self.maze().is_some_and(|spec| spec.layout.is_some())
    }

    /// The steps of someone's own algorithm.
    pub fn trace(&self) -> Option<&Trace> {
        self.maze()?.layout.as_ref()?.trace.as_deref()
    }

    pub fn has_a_making(&self) -> bool {
        !self.is_opened() || self.trace().is_some()
    }

    /// Whether its walls are not as an algorithm left them.
    pub fn is_altered(&self) -> bool {
        self.is_opened() || self.maze().is_some_and(|spec| spec.edits.is_some())
    }

    /// The same without what only the timeline shows: the level that is watched, and a hunt's own steps.
    pub fn result(&self) -> Self {
        let mut result = self.clone();
        result.carving.tuning.slow_hunt = false;
        if let Subject::Dungeon(DungeonSpec { adventure: Some(adventure), .. }) = &mut result.subject {
            adventure.depth = 0;
        }
        result
    }

    /// The result before any wall was edited.
    pub fn unedited(&self) -> Self {
        let mut result = self.result();
        if let Subject::Maze(spec) = &mut result.subject {
            (spec.layout, spec.edits) = (None, None);
        }
        result
    }

    pub fn size_in_words(&self) -> Phrase {
        let each = size_in_words(self.tiling(), self.width, self.height);
        match self.floors() {
            1 => each,
            floors => Text::SizeInFloors.with("floors", floors).with("size", each),
        }
    }
}

impl MazeSpec {
    /// Whether its mask is a drawing for the maze to live in, and not only a choice of cells.
    pub fn draws_its_mask(&self) -> bool {
        let Some(Shape::Mask { mask, .. }) = &self.shape else { return false };
        let follows_its_outline = self.tiling == Tiling::Organic && !mask.by_cell && !self.invert;
        !self.reveal && (mask.painting.is_some() || follows_its_outline)
    }

    /// Whether its shape is one that Volund carries.
    pub fn has_a_named_shape(&self) -> bool {
        matches!(self.shape, Some(Shape::Motif(_) | Shape::Word { .. }))
    }
}

impl BookSpec {
    /// Whether its puzzles may be drawn with the emoji font.
    pub fn may_have_drawings(&self) -> bool {
        self.audience.is_some() || self.template.shape.is_some()
    }

    /// The children who are each to have a worksheet. It is empty for any other book.
    pub fn class(&self) -> &[String] {
        self.template.class.as_deref().unwrap_or_default()
    }

    /// How many it is to have, if that was asked for.
    pub fn pages(&self) -> Option<usize> {
        self.template.pages.map(|pages| pages as usize)
    }

    pub fn words(&self) -> &[String] {
        self.template.words.as_deref().unwrap_or_default()
    }
}

impl PrintSpec {
    pub fn default_copyright(&self) -> Option<Phrase> {
        self.author.as_deref().map(|author| Text::CopyrightOf.with("author", author))
    }
}

impl NotesSpec {
    /// The fonts that they need beside the letters.
    pub fn typefaces(&self) -> Vec<Typeface> {
        let given = self.title.iter().chain(&self.hook).chain(self.rooms.iter().map(|(_, text)| text));
        let texts = given.chain(self.notebook.entries().iter().map(|entry| &entry.text));
        texts
            .map(|text| typefaces_for(text))
            .max_by_key(|typefaces| typefaces.len())
            .unwrap_or_default()
            .into()
    }

    /// Whether any are about the rooms of one map, as a title is not.
    pub fn are_written(&self) -> bool {
        self.hook.is_some() || self.rooms != NoteEdits::default() || !self.notebook.entries().is_empty()
    }
}

/// Such as `30 × 20` or `12 rings`.
pub(super) fn size_in_words(tiling: Tiling, width: u32, height: u32) -> Phrase {
    match tiling {
        Tiling::Circle => Text::SizeInRings.with("rings", height),
        _ => Text::SizeInCells.with("width", width.to_string()).with("height", height.to_string()),
    }
}
