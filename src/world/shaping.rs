//! From a recipe's shape to the cells that it takes, and to the size that suits it.

use super::{Form, Letters};
use crate::bits::Bits;
use crate::error::{Error, Result};
use crate::generate::reveal::Blocks;
use crate::grid::{Grid, Tiling};
use crate::recipe::{MazePlan, Name, Recipe, Shape};
use crate::shape::{Backdrop, Drawing, Lines, PIXELS_PER_EM, SetWord, Stencil};
use crate::words::Text;
use crate::work::{Pace, Task};
use kurbo::Size;
use std::sync::Arc;

/// Square cells to an em. A letter's stem is then three cells wide, or at the least two.
const USUAL_EM: f64 = 20.0;
const LEAST_EM: f64 = 15.0;
/// In cells. Wrapped lines that are any longer would not print on A4.
const WIDEST_WORD: f64 = 230.0;
/// By age. A stem is then one or two cells wide, and the letters are read by their tint.
const EM_FOR_CHILDREN: [f64; 2] = [10.0, 12.5];
/// The cells that a drawing has room for.
const USUAL_IN_A_DRAWING: f64 = 420.0;
const LEAST_IN_A_DRAWING: f64 = 34.0;
const FEW_CELLS: f64 = 100.0;
/// For a hidden picture: blocks to an em, along the longer side of a drawing or a picture, and round the edge.
const BLOCKS_TO_AN_EM: f64 = 13.0;
const BLOCKS_IN_A_DRAWING: f64 = 26.0;
const BLOCKS_IN_A_PICTURE: f64 = 34.0;
/// The share of those blocks that a child's picture has, by age.
const HIDDEN_FOR_CHILDREN: [f64; 2] = [0.55, 0.72];
const BLOCK_MARGIN: u32 = 2;
/// A picture with fewer blocks than this on a side has a margin of one.
const FEWEST_WITH_A_MARGIN: u32 = 6;

/// A shape, ready to be laid over a grid.
pub(super) enum Outline {
    Mask(Arc<Stencil>),
    Word { word: SetWord, wraps: bool },
    Drawing(Drawing),
}

/// The sizes of grid that suit a shape.
#[derive(Clone, Copy)]
pub(crate) struct Sizing {
    pub usual: (u32, u32),
    /// Below this the shape is hard to make out. There is none for the shapes of version 1, whose sizes are fixed.
    pub least: Option<(u32, u32)>,
}

impl Outline {
    pub fn of(shape: &Shape) -> Result<Self> {
        let of_word = |word: &str, wraps: bool| {
            let lines = Lines::of(word, wraps)?;
            Ok(match lines.lone_emoji() {
                Some(emoji) => Self::Drawing(Drawing::of_glyph(emoji)),
                None => Self::Word { word: lines.set()?, wraps },
            })
        };
        match shape {
            Shape::Mask { stencil, crops: true } => Ok(Self::Mask(Arc::new(stencil.cropped()))),
            Shape::Mask { stencil, .. } => Ok(Self::Mask(stencil.clone())),
            Shape::Word { word, wraps } => {
                of_word(word, *wraps).map_err(|error: Error| error.about(Name::Word))
            }
            Shape::Motif(motif) => motif.drawing().map(Self::Drawing),
        }
    }

    fn size(&self) -> Size {
        let of_stencil = |stencil: &Stencil| Size::new(stencil.width.into(), stencil.height.into());
        match self {
            Self::Mask(stencil) => of_stencil(stencil),
            Self::Word { word, .. } => of_stencil(&word.stencil),
            Self::Drawing(drawing) => drawing.art.bounds().size(),
        }
    }

    pub fn sizing(&self, plan: &MazePlan) -> Sizing {
        let (tiling, own) = (plan.tiling, self.size());
        let child =
            plan.sized_for.filter(|audience| audience.is_children()).map(|audience| audience as usize);
        if plan.reveal {
            let usual = self.size_to_reveal(child.map_or(1.0, |age| HIDDEN_FOR_CHILDREN[age]));
            return Sizing { usual, least: Some(usual) };
        }
        // For this many cells in its bounds. A circle has to reach their corners.
        let holding = |cells: f64| {
            let aspect = own.width / own.height;
            match tiling {
                Tiling::Circle => (30, ((cells * (aspect + 1.0 / aspect)).sqrt() / 2.0).ceil() as u32),
                Tiling::Triangle => tiling.size_for(cells * 1.5, aspect),
                Tiling::Square | Tiling::Hex => tiling.size_for(cells, aspect),
            }
        };
        match self {
            Self::Word { wraps: true, .. } => {
                let at = |cells_to_an_em: f64| holding((own * cells_to_an_em / PIXELS_PER_EM).area());
                let fitting = WIDEST_WORD * PIXELS_PER_EM / own.width;
                let ems = child.map_or([USUAL_EM, LEAST_EM], |age| [EM_FOR_CHILDREN[age]; 2]);
                let [usual, least] = ems.map(|em| at(em.min(fitting)));
                Sizing { usual, least: Some(least) }
            }
            Self::Word { word, .. } => Sizing { usual: word.stencil.usual_grid_size(tiling), least: None },
            Self::Mask(stencil) => Sizing { usual: stencil.usual_grid_size(tiling), least: None },
            Self::Drawing(drawing) => {
                let share = if plan.invert { 0.55 } else { drawing.roominess() };
                // The cells that the outline passes through are lost.
                let with_room_for = |cells: f64| {
                    let first = (cells.sqrt() + 1.4) * (cells.sqrt() + 1.4) / share;
                    let mut sizes =
                        std::iter::successors(Some(first), |area| Some(area * 1.15)).map(holding).take(10);
                    // Among a few wide cells, a narrow neck can cut off half of them.
                    let is_enough = |&size: &(u32, u32)| {
                        cells > FEW_CELLS || f64::from(cells_in(drawing, plan, size)) >= 0.75 * cells
                    };
                    sizes.find(is_enough).unwrap_or(holding(first))
                };
                let for_audience = plan.sized_for.map(|audience| audience.size(Tiling::Square));
                let usual =
                    for_audience.map_or(USUAL_IN_A_DRAWING, |(width, height)| f64::from(width * height));
                Sizing { usual: with_room_for(usual), least: Some(with_room_for(LEAST_IN_A_DRAWING)) }
            }
        }
    }

    fn size_to_reveal(&self, detail: f64) -> (u32, u32) {
        let own = self.size();
        let blocks_a_pixel = match self {
            Self::Mask(stencil) if stencil.by_cell => 1.0,
            Self::Mask(_) => detail * BLOCKS_IN_A_PICTURE / own.max_side(),
            Self::Word { .. } => detail.max(0.85) * BLOCKS_TO_AN_EM / PIXELS_PER_EM,
            Self::Drawing(_) => detail * BLOCKS_IN_A_DRAWING / own.max_side(),
        };
        let [width, height] =
            [own.width, own.height].map(|pixels| ((pixels * blocks_a_pixel).round() as u32).max(2));
        let margin = if width.min(height) >= FEWEST_WITH_A_MARGIN { BLOCK_MARGIN } else { 1 };
        (2 * (width + 2 * margin), 2 * (height + 2 * margin))
    }

    async fn cells(&self, grid: &Grid, invert: bool, pace: &Pace) -> Bits {
        match self {
            Self::Mask(stencil) => stencil.cells(grid, invert, pace).await,
            Self::Word { word, .. } => word.stencil.cells(grid, invert, pace).await,
            Self::Drawing(drawing) => drawing.silhouette().cells(grid, invert, pace).await,
        }
    }

    /// The part of a grid that the shape takes, and what else it adds.
    pub async fn shape(&self, whole: Grid, plan: &MazePlan, pace: &Pace) -> Result<(Grid, Form)> {
        let (cells, form) = match self {
            Self::Drawing(drawing) => {
                let backdrop = Backdrop::new(drawing.clone(), &whole, plan.invert);
                (backdrop.cells(&whole, pace).await, Form::Drawn(Arc::new(backdrop)))
            }
            Self::Word { word, wraps } if !plan.invert => {
                let (mut cells, view) =
                    (self.cells(&whole, false, pace).await, word.stencil.view_from(&whole).inverse());
                let letters = wraps
                    .then(|| Arc::new(Letters { outline: view.path(&word.outline), cells: cells.clone() }));
                if !word.gaps.is_empty() {
                    word.join_lines(&whole, &mut cells, pace).await;
                }

                let is_cramped =
                    view.scale * PIXELS_PER_EM < 0.85 * if *wraps { EM_FOR_CHILDREN[0] } else { LEAST_EM };
                (cells, Form::Word { lines: word.gaps.len() as u32 + 1, letters, is_cramped })
            }
            _ => (self.cells(&whole, plan.invert, pace).await, Form::Plain),
        };
        check_cells(&cells, plan)?;
        Ok((whole.shaped(cells, pace).await, form))
    }

    /// The picture that a solution is to draw, at half the size of the grid.
    pub async fn blocks(&self, whole: &Grid, plan: &MazePlan, pace: &Pace) -> Result<Blocks> {
        let (width, height) = whole.lattice.extent();
        let margin =
            if width.min(height) / 2 >= FEWEST_WITH_A_MARGIN + 2 * BLOCK_MARGIN { BLOCK_MARGIN } else { 1 };
        let grid = Grid::new(Tiling::Square, width / 2 - 2 * margin, height / 2 - 2 * margin);
        let inked = self.cells(&grid, plan.invert, pace).await;
        check_cells(&inked, plan)?;
        Ok(Blocks { grid: grid.shaped(inked.clone(), pace).await, inked, margin })
    }
}

fn cells_in(drawing: &Drawing, plan: &MazePlan, (width, height): (u32, u32)) -> u32 {
    let grid = Grid::new(plan.tiling, width, height);
    let backdrop = Backdrop::new(drawing.clone(), &grid, plan.invert);
    Task::new(async move |pace| backdrop.cells(&grid, pace).await.count()).finish()
}

fn check_cells(cells: &Bits, plan: &MazePlan) -> Result<()> {
    if cells.next_from(0).is_some() {
        return Ok(());
    }
    let name = match plan.shape {
        Some(Shape::Word { .. }) => Name::Word,
        Some(Shape::Motif(_)) => Name::Shape,
        Some(Shape::Mask { .. }) | None => Name::Mask,
    };
    let phrase = if plan.invert {
        Text::NoCellOutside.with("invert", Name::Invert)
    } else {
        Text::NoCellLeft.with("width", Name::Width).with("height", Name::Height)
    };
    Err(Error::of(name, phrase))
}

/// `None` without a shape.
pub(crate) fn sizing(recipe: &Recipe) -> Result<Option<Sizing>> {
    let (Some(shape), Some(plan)) = (recipe.shape(), recipe.maze_plan()) else { return Ok(None) };
    Ok(Some(Outline::of(shape)?.sizing(plan)))
}

/// Fills in the sides that were left out, in proportion to one that was given.
pub(crate) fn sized_for_shape(recipe: &Recipe) -> Result<Recipe> {
    let given = (recipe.request.width, recipe.request.height);
    if let (Some(_), Some(_)) = given {
        return Ok(recipe.clone());
    }
    let Some(Sizing { usual, .. }) = sizing(recipe)? else { return Ok(recipe.clone()) };
    let scaled =
        |side: u32, by: u32, over: u32| ((u64::from(side) * u64::from(by) / u64::from(over)) as u32).max(1);
    recipe.fitted_to(match given {
        (Some(width), None) if recipe.tiling() != Tiling::Circle => (width, scaled(usual.1, width, usual.0)),
        (None, Some(height)) => (scaled(usual.0, height, usual.1), height),
        _ => usual,
    })
}
