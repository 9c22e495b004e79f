//! The edits that there are, and what each asks the page to show.

use super::{MapEdit, PageEdit};
use crate::base::words::Text;
use crate::make::recipe::{Mask, Name, Packed};
use crate::model::level::PartId;
use crate::model::maze::{Edits, Layout};
use crate::model::solve::EndsChoice;
use crate::page::app::markup::Field;

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// A field's value. A checkbox is ticked by `1`.
    Field(Field, String),
    NewSeed(String),
    /// From a file, which picks its own size.
    Shape {
        mask: Mask,
        is_portrait: bool,
    },
    ClearShape,
    Maze(MazeEdit),
    Compare(CompareEdit),
    Page(PageEdit),
    /// With a fresh id, for whatever it adds or rolls.
    Map(MapEdit, PartId),
}

#[derive(Clone, Debug)]
pub(crate) enum MazeEdit {
    Ends(EndsChoice),
    MeasureFrom(u32),
    /// Painted over the grid as it stands: a shape of its own, or changes to a word or a drawing.
    Mask(Mask),
    Paint(Option<Edits>),
    /// One cell to paint outward from, in place of any shape.
    Blank(Mask),
    Walls(Edits),
    /// An opened maze of blocks, with some of those changed.
    Blocks(Packed<Layout>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum CompareEdit {
    HuntMore,
    /// Two solvers, on a maze in which their choices matter.
    Race,
}

/// What follows from an edit, beside the new recipe.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outcome {
    pub show: Show,
    /// Of something that had to give way.
    pub notice: Option<Text>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Show {
    /// A finished picture is followed by a finished one.
    #[default]
    Same,
    /// It was chosen in order to be watched.
    Making,
    Solver,
    /// It is drawn on the finished map.
    Finished,
}

impl Edit {
    /// Whether it sets this option.
    pub fn touches(&self, name: Name) -> bool {
        name == match self {
            Self::Field(field, _) => field.option(),
            Self::NewSeed(_) => Name::Seed,
            Self::Map(..) => Name::Design,
            Self::Page(_) => Name::PageList,
            Self::Shape { .. } | Self::ClearShape | Self::Maze(MazeEdit::Mask(_) | MazeEdit::Blank(_)) => {
                Name::Mask
            }
            Self::Maze(MazeEdit::Paint(_)) => Name::Paint,
            Self::Maze(MazeEdit::Ends(_)) => Name::Ends,
            Self::Maze(MazeEdit::MeasureFrom(_)) => Name::Distances,
            Self::Maze(MazeEdit::Walls(_)) => Name::Edits,
            Self::Maze(MazeEdit::Blocks(_)) => Name::Layout,
            Self::Compare(CompareEdit::HuntMore) => Name::VsAlgorithm,
            Self::Compare(CompareEdit::Race) => Name::VsSolver,
        }
    }
}
