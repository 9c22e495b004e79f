//! What the visitor has chosen.
//!
//! A setting never erases another. Where one has to give way, as a typed size does to a difficulty, it is
//! remembered here, and comes back when it can.

use super::draft::Draft;
use super::dungeon::Remembered;
use super::maze::WithoutEnds;
use super::{Edit, MazeEdit, Outcome};
use crate::base::error::Result;
use crate::make::recipe::{Grades, Kind, MapSpec, Name, Recipe, Request, Subject};
use crate::make::world::{self, World};
use crate::model::grid::Tiling;
use crate::model::solve::EndsChoice;
use std::cell::OnceCell;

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
    ends_grid: Option<MapSpec>,
    without_ends: WithoutEnds,
    /// The easiest and hardest that were chosen for a book, which may have crossed.
    own_grades: Option<Grades>,
    adventure: Remembered,
    /// Their dungeon, once an edit has needed it.
    made: OnceCell<World>,
    /// Of the edit that made these.
    pub outcome: Outcome,
}

impl Choices {
    /// Those that a link stands for.
    pub fn of(mut request: Request) -> Result<Self> {
        let (width, height) = request.default_size();
        if !request.sizes_itself()
            && request.width.unwrap_or(width) == width
            && request.height.unwrap_or(height) == height
        {
            // Every link has a size, so the default one is no sign of a choice.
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
        let ends_grid = cells_of(&request, own_size);
        let recipe = Recipe::resolve(request)?;
        Ok(Self {
            link: recipe.link(),
            recipe,
            own_size,
            own_ends,
            ends_grid,
            without_ends: WithoutEnds::default(),
            own_grades: None,
            adventure: Remembered::default(),
            made: OnceCell::new(),
            outcome: Outcome::default(),
        })
    }

    /// Takes on the size and variant that the build settled on, so that the link needs no search.
    pub fn settled(&self, made: &Recipe) -> Self {
        let mut settled = Self { link: made.link(), recipe: made.clone(), ..self.clone() };
        let natural = made.changed(|request| (request.width, request.height) = (None, None));
        if made.map.shape().is_some()
            && self.own_size == (OwnSize { width: Some(made.map.width), height: Some(made.map.height) })
            && let Ok(natural) = natural.and_then(|recipe| world::sized_for_shape(&recipe))
            && (natural.map.width, natural.map.height) == (made.map.width, made.map.height)
        {
            // A link cannot say who chose its size, but this is the one that its shape would pick.
            if self.ends_grid == cells_of(made.request(), self.own_size) {
                settled.ends_grid = cells_of(made.request(), OwnSize::default());
            }
            (settled.recipe, settled.own_size) = (natural, OwnSize::default());
        }
        settled
    }

    pub fn with(&self, edit: &Edit) -> Result<Self> {
        let Self { own_size, own_ends, without_ends, own_grades, .. } = *self;
        let mut draft = Draft {
            before: &self.recipe,
            made: &self.made,
            request: self.recipe.request().clone(),
            own_size,
            own_ends,
            without_ends,
            own_grades,
            adventure: self.adventure.clone(),
            outcome: Outcome::default(),
        };
        draft.apply(edit)?;
        if !draft.request.has_shape() && !edit.touches(Name::Reveal) {
            draft.request.reveal = None;
        }
        if draft.request.mask.is_none() {
            draft.request.portrait = None;
        }
        if !matches!(edit, Edit::Maze(MazeEdit::Mask(_) | MazeEdit::Blank(_) | MazeEdit::Paint(_))) {
            draft.refit_size(own_size);
        }
        match self.recipe.kind() {
            Kind::Maze => draft.follow_maze(edit, own_size),
            Kind::Dungeon => draft.follow_dungeon()?,
            Kind::Compare => draft.follow_comparison(edit),
            Kind::Book => draft.follow_book(),
        }
        let Draft {
            mut request, own_size, own_ends, mut without_ends, own_grades, adventure, outcome, ..
        } = draft;
        let grid = cells_of(&request, own_size);
        let chooses_ends = matches!(edit, Edit::Maze(MazeEdit::Ends(_))) || own_ends != self.own_ends;
        let ends_grid = if chooses_ends { grid.clone() } else { self.ends_grid.clone() };
        if request.ends_in_force() != EndsChoice::None {
            let are_astray = matches!(own_ends, EndsChoice::Cells(..)) && grid != ends_grid;
            request.ends = Some(if are_astray { EndsChoice::Across } else { own_ends });
            without_ends = WithoutEnds::default();
        }
        let recipe = Recipe::resolve(request)?;
        Ok(Self {
            link: recipe.link(),
            recipe,
            own_size,
            own_ends,
            ends_grid,
            without_ends,
            own_grades,
            adventure,
            made: OnceCell::new(),
            outcome,
        })
    }
}

/// Whether a difficulty picks the size and the variant.
pub(super) fn is_graded(request: &Request) -> bool {
    request.difficulty.is_some() && request.kind() != Kind::Book
}

/// The map that a request gives, unless it is refused.
pub(super) fn map_of(request: &Request) -> Option<MapSpec> {
    Some(Recipe::resolve(request.clone()).ok()?.map.result())
}

/// The same for only those settings that decide which cells there are, and so what their numbers mean.
pub(super) fn cells_of(request: &Request, own_size: OwnSize) -> Option<MapSpec> {
    let mut grid = grid_of(request, own_size)?;
    if grid.tiling() == Tiling::Organic {
        grid.seed = request.seed.clone().unwrap_or_default();
    }
    if let Subject::Maze(spec) = &mut grid.subject {
        spec.floors = request.floors();
    }
    Some(grid)
}

/// The same for those that decide the grid of one floor, on which a shape is laid and painted.
pub(super) fn grid_of(request: &Request, own_size: OwnSize) -> Option<MapSpec> {
    if is_graded(request) {
        return map_of(&Request { width: None, height: None, variant: None, edits: None, ..request.clone() });
    }
    let mut grid = Request::default();
    (grid.grid, grid.width, grid.height) = (Some(request.grid()), own_size.width, own_size.height);
    if request.has_shape() {
        (grid.word, grid.mask, grid.shape) =
            (request.word.clone(), request.mask.clone(), request.shape.clone());
        (grid.invert, grid.crop, grid.reveal, grid.wrap) =
            (request.invert, request.crop, request.reveal, Some(request.wrap()));
        (grid.audience, grid.weave, grid.portrait) = (request.audience, Some(0), request.portrait);
    } else {
        let (width, height) = request.default_size();
        (grid.width, grid.height) = (grid.width.or(Some(width)), grid.height.or(Some(height)));
    }
    map_of(&grid)
}
