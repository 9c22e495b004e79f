//! What the visitor has chosen, and the edits that there are.
//!
//! A setting never erases another. Where one has to give way, as a typed size does to a difficulty, it is
//! remembered here, and comes back when it can.

use super::adventure::Remembered;
use super::draft::Draft;
use crate::app::markup::{Control, Extra};
use crate::error::Result;
use crate::maze::{Edits, Layout};
use crate::recipe::{Affects, Kind, Mask, Name, Origin, Packed, Recipe, Request};
use crate::solve::{EndsChoice, Solver};
use crate::world;

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// A control's value. A checkbox is ticked by `1`.
    Field(Control, String),
    NewSeed(String),
    Ends(EndsChoice),
    MeasureFrom(u32),
    /// From a file, which picks its own size.
    Shape(Mask),
    /// Over the grid as it stands.
    Paint(Mask),
    ClearShape,
    HuntMore,
    /// Two solvers, on a maze in which their choices matter.
    Race,
    Walls(Edits),
    /// An opened maze of blocks, with some of those changed.
    Blocks(Packed<Layout>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct OwnSize {
    pub width: Option<u32>,
    pub height: Option<u32>,
}

#[derive(Clone)]
pub(crate) struct Choices {
    pub recipe: Recipe,
    pub link: String,
    /// The size that was typed, as opposed to one that a shape, a difficulty or a painting fixed.
    own_size: OwnSize,
    /// What `Start and finish` turns on.
    own_ends: EndsChoice,
    /// The cells that `own_ends` was chosen among. Cell numbers mean nothing on another grid.
    ends_grid: Request,
    without_ends: WithoutEnds,
    adventure: Remembered,
}

/// What had to go when the ends were turned off.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WithoutEnds {
    pub solution: bool,
    pub answer: Option<bool>,
    pub solver: Option<Solver>,
    pub measured_from_start: bool,
}

impl Edit {
    /// Whether it sets this option.
    pub fn touches(&self, name: Name) -> bool {
        let own = match self {
            Self::Field(Control::Option(own), _) => *own,
            Self::Field(Control::BookGrid(_), _) => Name::Grid,
            Self::Field(Control::Motif(_), _) => Name::Shape,
            Self::Field(Control::Extra(Extra::OwnPaper), _) => Name::Paper,
            Self::Field(Control::Extra(Extra::Easiest | Extra::Hardest), _) => Name::Difficulty,
            Self::Field(Control::Extra(Extra::HasDistances), _) | Self::MeasureFrom(_) => Name::Distances,
            Self::Field(Control::Extra(Extra::ForPlayers), _) => Name::View,
            Self::Field(Control::Extra(Extra::Adventure), _) => Name::Preset,
            Self::Field(Control::Note(..), _) => Name::Notes,
            Self::Field(Control::Extra(Extra::OwnTitle), _) => Name::Title,
            Self::Field(Control::Extra(_), _) | Self::Ends(_) => Name::Ends,
            Self::NewSeed(_) => Name::Seed,
            Self::Shape(_) | Self::Paint(_) | Self::ClearShape => Name::Mask,
            Self::HuntMore => Name::VsAlgorithm,
            Self::Race => Name::VsSolver,
            Self::Walls(_) => Name::Edits,
            Self::Blocks(_) => Name::Layout,
        };
        own == name
    }
}

impl Choices {
    /// Those that a link stands for.
    pub fn of(mut request: Request) -> Result<Self> {
        let (width, height) = request.usual_size();
        if !request.sizes_itself()
            && request.width.unwrap_or(width) == width
            && request.height.unwrap_or(height) == height
        {
            // Every link has a size, so the usual one is no sign of a choice.
            (request.width, request.height) = (None, None);
        }
        let own_size = if is_graded(&request) {
            OwnSize::default()
        } else {
            OwnSize { width: request.width, height: request.height }
        };
        let own_ends = match request.ends_in_force() {
            EndsChoice::None => EndsChoice::Across,
            ends => {
                request.ends = Some(ends);
                ends
            }
        };
        let ends_grid = grid_of(&request, own_size);
        let recipe = Recipe::resolve(request)?;
        Ok(Self {
            link: recipe.link(),
            recipe,
            own_size,
            own_ends,
            ends_grid,
            without_ends: WithoutEnds::default(),
            adventure: Remembered::default(),
        })
    }

    /// Takes on the size and variant that the build settled on, so that the link needs no search.
    pub fn settled(&self, made: &Recipe) -> Self {
        let mut settled = Self { recipe: made.clone(), link: made.link(), ..self.clone() };
        let natural = made.changed(|request| (request.width, request.height) = (None, None));
        if made.shape().is_some()
            && self.own_size == (OwnSize { width: Some(made.width), height: Some(made.height) })
            && let Ok(natural) = natural.and_then(|recipe| world::sized_for_shape(&recipe))
            && (natural.width, natural.height) == (made.width, made.height)
        {
            // A link cannot say who chose its size, but this is the one that its shape would pick.
            if self.ends_grid == grid_of(&made.request, self.own_size) {
                settled.ends_grid = grid_of(&made.request, OwnSize::default());
            }
            (settled.recipe, settled.own_size) = (natural, OwnSize::default());
        }
        settled
    }

    pub fn with(&self, edit: &Edit) -> Result<Self> {
        let Self { own_size, own_ends, without_ends, .. } = *self;
        let mut draft = Draft {
            before: &self.recipe,
            request: self.recipe.request.clone(),
            own_size,
            own_ends,
            without_ends,
            adventure: self.adventure.clone(),
        };
        draft.apply(edit)?;
        if !draft.request.has_shape() && !edit.touches(Name::Reveal) {
            draft.request.reveal = None;
        }
        if !matches!(edit, Edit::Paint(_)) {
            draft.refit_size(own_size);
        }
        let Draft { mut request, own_size, own_ends, mut without_ends, mut adventure, .. } = draft;
        if request.kind() == Kind::Dungeon {
            adventure.follow(&self.recipe.request, &mut request);
        }

        let keeps_walls = matches!(edit, Edit::Walls(_) | Edit::Blocks(_))
            || request.layout.is_some() && edit.touches(Name::Audience);
        let has_own_walls = request.layout.is_some() || request.edits.is_some();
        if has_own_walls && !keeps_walls && request.map_link() != self.recipe.request.map_link() {
            // They belong to the maze that is being left, which Undo brings back.
            (request.layout, request.edits, request.check) = (None, None, None);
        }
        let grid = grid_of(&request, own_size);
        if matches!(request.distances, Some(Origin::Cell(_)))
            && grid != grid_of(&self.recipe.request, self.own_size)
        {
            request.distances = Some(Origin::Centre);
        }
        let chooses_ends = matches!(edit, Edit::Ends(_)) || own_ends != self.own_ends;
        let ends_grid = if chooses_ends { grid.clone() } else { self.ends_grid.clone() };
        if request.ends_in_force() != EndsChoice::None {
            let are_astray = matches!(own_ends, EndsChoice::Cells(..)) && grid != ends_grid;
            request.ends = Some(if are_astray { EndsChoice::Across } else { own_ends });
            without_ends = WithoutEnds::default();
        }
        let recipe = Recipe::resolve(request)?;
        Ok(Self { link: recipe.link(), recipe, own_size, own_ends, ends_grid, without_ends, adventure })
    }
}

/// Whether a difficulty picks the size and the variant.
pub(super) fn is_graded(request: &Request) -> bool {
    request.difficulty.is_some() && request.kind() != Kind::Book
}

/// The part of a request that decides which cells there are.
pub(super) fn grid_of(request: &Request, own_size: OwnSize) -> Request {
    let (usual_width, usual_height) = request.usual_size();
    let mut grid =
        Request { grid: Some(request.grid()), invert: Some(request.invert()), ..Request::default() };
    (grid.word, grid.mask, grid.shape) = (request.word.clone(), request.mask.clone(), request.shape.clone());
    grid.crop = Some(request.crop());
    if request.has_shape() {
        (grid.wrap, grid.reveal, grid.audience) =
            (Some(request.wrap()), Some(request.reveal()), request.audience);
    }
    if is_graded(request) {
        let search = Request { width: None, height: None, variant: None, ..request.clone() };
        grid.seed = Some(search.link(Affects::Map));
    } else if request.has_shape() {
        (grid.width, grid.height) = (own_size.width, own_size.height);
    } else {
        grid.width = own_size.width.or(Some(usual_width));
        grid.height = own_size.height.or(Some(usual_height));
    }
    grid
}
