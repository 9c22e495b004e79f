//! From a recipe's shape to the cells that it takes, and to the size that suits it.

use super::{Form, Letters};
use crate::base::bits::Bits;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::base::work::{Pace, Task};
use crate::make::recipe::{MapSpec, MazeSpec, Name, Recipe, Shape};
use crate::model::generate::reveal::Blocks;
use crate::model::grid::{Grid, Tiling};
use crate::model::maze::Edits;
use crate::model::shape::{Backdrop, Drawing, Lines, PIXELS_PER_EM, SetWord, Stencil};
use kurbo::Size;
use std::sync::Arc;

/// Square cells to an em. A letter's stem is then three cells wide, or at the least two.
const DEFAULT_EM: f64 = 20.0;
const LEAST_EM: f64 = 15.0;
/// In cells. Wrapped lines that are any longer would not print on A4.
const WIDEST_WORD: f64 = 230.0;
/// By age. A stem is then one or two cells wide, and the letters are read by their tint.
const EM_FOR_CHILDREN: [f64; 2] = [10.0, 12.5];
/// The cells that a drawing has room for.
const DEFAULT_IN_A_DRAWING: f64 = 420.0;
const LEAST_IN_A_DRAWING: f64 = 34.0;
const FEW_CELLS: f64 = 100.0;
/// For a hidden picture: blocks to an em, along the longer side of a drawing or a picture, and round the edge.
const BLOCKS_TO_AN_EM: f64 = 13.0;
const BLOCKS_IN_A_DRAWING: f64 = 26.0;
const BLOCKS_IN_A_PICTURE: f64 = 34.0;
/// The share of those blocks that a child's picture has, by age.
const HIDDEN_FOR_CHILDREN: [f64; 2] = [0.55, 0.72];
const LEAST_HIDDEN: f64 = 0.45;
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
    pub default: (u32, u32),
    /// Below this the shape is hard to make out. There is none for a mask or an unwrapped word, whose sizes are fixed.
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
            Shape::Mask { mask, crops: true } => Ok(Self::Mask(Arc::new(mask.cropped()))),
            Shape::Mask { mask, .. } => Ok(Self::Mask(mask.value.clone())),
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

    pub fn sizing(&self, spec: &MazeSpec) -> Sizing {
        let (tiling, own) = (spec.tiling, self.size());
        let child =
            spec.sized_for.filter(|audience| audience.is_children()).map(|audience| audience as usize);
        if spec.reveal {
            let default = self.size_to_reveal(child.map_or(1.0, |age| HIDDEN_FOR_CHILDREN[age]));
            return Sizing { default, least: Some(default) };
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
                let ems = child.map_or([DEFAULT_EM, LEAST_EM], |age| [EM_FOR_CHILDREN[age]; 2]);
                let [default, least] = ems.map(|em| at(em.min(fitting)));
                Sizing { default, least: Some(least) }
            }
            Self::Word { word, .. } => {
                Sizing { default: word.stencil.default_grid_size(tiling), least: None }
            }
            Self::Mask(stencil) => Sizing { default: stencil.default_grid_size(tiling), least: None },
            Self::Drawing(drawing) => {
                let share = if spec.invert { 0.55 } else { drawing.roominess() };
                // The cells that the outline passes through are lost.
                let with_room_for = |cells: f64| {
                    let first = (cells.sqrt() + 1.4) * (cells.sqrt() + 1.4) / share;
                    let mut sizes =
                        std::iter::successors(Some(first), |area| Some(area * 1.15)).map(holding).take(10);
                    // Among a few wide cells, a narrow neck can cut off half of them.
                    let is_enough = |&size: &(u32, u32)| {
                        cells > FEW_CELLS || f64::from(cells_in(drawing, spec, size)) >= 0.75 * cells
                    };
                    sizes.find(is_enough).unwrap_or(holding(first))
                };
                let for_audience = spec.sized_for.map(|audience| audience.size(Tiling::Square));
                let default =
                    for_audience.map_or(DEFAULT_IN_A_DRAWING, |(width, height)| f64::from(width * height));
                Sizing { default: with_room_for(default), least: Some(with_room_for(LEAST_IN_A_DRAWING)) }
            }
        }
    }

    /// Whether a hidden picture would be lost in a grid of this size.
    pub fn is_too_small_to_reveal(&self, map: &MapSpec) -> bool {
        let (width, height) = self.size_to_reveal(LEAST_HIDDEN);
        // The margin gives way first.
        map.width + 2 * BLOCK_MARGIN < width || map.height + 2 * BLOCK_MARGIN < height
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
    pub async fn shape(&self, whole: Grid, spec: &MazeSpec, pace: &Pace) -> Result<(Grid, Form)> {
        let (mut cells, form) = self.cover(&whole, spec, pace).await;
        paint(&mut cells, &whole, spec)?;
        check_cells(&cells, spec)?;
        Ok((whole.shaped(cells, pace).await, form))
    }

    /// The cells under the shape, before any are painted and any islands are bridged.
    async fn cover(&self, whole: &Grid, spec: &MazeSpec, pace: &Pace) -> (Bits, Form) {
        match self {
            Self::Drawing(drawing) => {
                let backdrop = Backdrop::new(drawing.clone(), whole, spec.invert);
                (backdrop.cells(whole, pace).await, Form::Drawn(Arc::new(backdrop)))
            }
            Self::Word { word, wraps } if !spec.invert => {
                let (mut cells, view) =
                    (self.cells(whole, false, pace).await, word.stencil.view_from(whole).inverse());
                let letters = wraps
                    .then(|| Arc::new(Letters { outline: view.path(&word.outline), cells: cells.clone() }));
                if !word.gaps.is_empty() {
                    word.join_lines(whole, &mut cells, pace).await;
                }

                let is_cramped =
                    view.scale * PIXELS_PER_EM < 0.85 * if *wraps { EM_FOR_CHILDREN[0] } else { LEAST_EM };
                (cells, Form::Word { lines: word.gaps.len() as u32 + 1, letters, is_cramped })
            }
            _ => (self.cells(whole, spec.invert, pace).await, Form::Plain),
        }
    }

    /// The picture that a solution is to draw, at half the size of the grid.
    pub async fn blocks(&self, whole: &Grid, spec: &MazeSpec, pace: &Pace) -> Result<Blocks> {
        let (width, height) = whole.lattice.extent();
        let margin =
            if width.min(height) / 2 >= FEWEST_WITH_A_MARGIN + 2 * BLOCK_MARGIN { BLOCK_MARGIN } else { 1 };
        let grid = Grid::new(Tiling::Square, width / 2 - 2 * margin, height / 2 - 2 * margin);
        let inked = self.cells(&grid, spec.invert, pace).await;
        check_cells(&inked, spec)?;
        Ok(Blocks { grid: grid.shaped(inked.clone(), pace).await, inked, margin })
    }
}

fn paint(cells: &mut Bits, whole: &Grid, spec: &MazeSpec) -> Result<()> {
    for number in spec.paint.iter().flat_map(Edits::iter) {
        if number >= whole.count {
            return Err(Error::of(Name::Paint, Text::EditsAstray));
        }
        cells.toggle(whole.numbered(number));
    }
    Ok(())
}

/// The cells that a settled maze's shape covers, and those that it has once painted. Neither holds any bridge.
pub(crate) async fn shape_cells(map: &MapSpec, pace: &Pace) -> Result<[Bits; 2]> {
    let whole = Grid::new(map.tiling(), map.width, map.height);
    let (Some(shape), Some(spec)) = (map.shape(), map.maze()) else {
        return Ok([whole.cells.clone(), whole.cells]);
    };
    let covered = Outline::of(shape)?.cover(&whole, spec, pace).await.0;
    let mut painted = covered.clone();
    paint(&mut painted, &whole, spec)?;
    Ok([covered, painted])
}

fn cells_in(drawing: &Drawing, spec: &MazeSpec, (width, height): (u32, u32)) -> u32 {
    let grid = Grid::new(spec.tiling, width, height);
    let backdrop = Backdrop::new(drawing.clone(), &grid, spec.invert);
    Task::new(async move |pace| backdrop.cells(&grid, pace).await.count()).finish()
}

fn check_cells(cells: &Bits, spec: &MazeSpec) -> Result<()> {
    if cells.next_from(0).is_some() {
        return Ok(());
    }
    let name = match spec.shape {
        Some(Shape::Word { .. }) => Name::Word,
        Some(Shape::Motif(_)) => Name::Shape,
        Some(Shape::Mask { .. }) | None => Name::Mask,
    };
    let phrase = if spec.invert {
        Text::NoCellOutside.with("invert", Name::Invert)
    } else {
        Text::NoCellLeft.with("width", Name::Width).with("height", Name::Height)
    };
    Err(Error::of(name, phrase))
}

/// `None` without a shape.
pub(crate) fn sizing(recipe: &Recipe) -> Result<Option<Sizing>> {
    let (Some(shape), Some(spec)) = (recipe.map.shape(), recipe.map.maze()) else { return Ok(None) };
    Ok(Some(Outline::of(shape)?.sizing(spec)))
}

/// Fills in the sides that were left out, in proportion to one that was given.
pub(crate) fn sized_for_shape(recipe: &Recipe) -> Result<Recipe> {
    let given = recipe.fixed_size();
    if let (Some(_), Some(_)) = given {
        return Ok(recipe.clone());
    }
    let Some(Sizing { default, .. }) = sizing(recipe)? else { return Ok(recipe.clone()) };
    let scaled =
        |side: u32, by: u32, over: u32| ((u64::from(side) * u64::from(by) / u64::from(over)) as u32).max(1);
    recipe.fitted_to(match given {
        (Some(width), None) if recipe.map.tiling() != Tiling::Circle => {
            (width, scaled(default.1, width, default.0))
        }
        (None, Some(height)) => (scaled(default.0, height, default.1), height),
        _ => default,
    })
}
