//! From a recipe's shape to the cells that it takes, and to the size that suits it.

use super::{Form, Letters, organic};
use crate::base::bits::Bits;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::base::work::{Pace, at_once};
use crate::make::recipe::{MapSpec, Mask, MazeSpec, Name, Recipe, Shape};
use crate::model::generate::reveal::Blocks;
use crate::model::grid::{Cell, Grid, Tiling};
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
/// Organic letters are bolder, so they stand further apart by this many ems.
const ORGANIC_SPACING: f64 = 0.08;
/// By age: the cells across a sheet that leave room for a crayon. A long name gives up detail for that, down to this em.
const WIDEST_FOR_CHILDREN: [f64; 2] = [40.0, 64.0];
const LEAST_ORGANIC_EM: f64 = 7.5;
/// The cells of a portrait, by age, and with no audience.
const IN_A_PORTRAIT: [f64; 4] = [2500.0, 8000.0, 12_000.0, 15_000.0];
const DEFAULT_IN_A_PORTRAIT: f64 = 12_000.0;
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
    Mask(Stencil),
    Word { word: SetWord, wraps: bool },
    Drawing(Drawing),
    Portrait(Mask),
}

/// The sizes of grid that suit a shape.
#[derive(Clone, Copy)]
pub(crate) struct Sizing {
    pub default: (u32, u32),
    /// Below this the shape is hard to make out. There is none for a mask or an unwrapped word, whose sizes are fixed.
    pub least: Option<(u32, u32)>,
}

impl Outline {
    /// `None` without a shape.
    pub fn of(spec: &MazeSpec) -> Result<Option<Self>> {
        let of_word = |word: &str, wraps: bool, hyphenates: bool| {
            let lines = Lines::of(word, wraps, hyphenates)?;
            Ok(match lines.lone_emoji() {
                Some(emoji) => Self::Drawing(Drawing::of_glyph(emoji)),
                None => Self::Word {
                    word: lines.set(if spec.tiling == Tiling::Organic { ORGANIC_SPACING } else { 0.0 })?,
                    wraps,
                },
            })
        };
        let Some(shape) = &spec.shape else { return Ok(None) };
        Ok(Some(match shape {
            Shape::Mask { mask, crops } if !spec.draws_its_mask() => {
                Self::Mask(if *crops { mask.cropped() } else { mask.stencil.clone() })
            }
            _ if cfg!(data_only) => return Err(Error::of(name_of_shape(spec), Text::NotInCore)),
            Shape::Mask { mask, .. } => Self::Drawing(mask.drawing()),
            Shape::Portrait(mask) => Self::Portrait(mask.clone()),
            Shape::Word { word, wraps, hyphenates } => {
                of_word(word, *wraps, *hyphenates).map_err(|error: Error| error.about(Name::Word))?
            }
            Shape::Motif(motif) => Self::Drawing(motif.drawing()?),
        }))
    }

    fn size(&self) -> Size {
        let of_stencil = |stencil: &Stencil| Size::new(stencil.width.into(), stencil.height.into());
        match self {
            Self::Mask(stencil) => of_stencil(stencil),
            Self::Portrait(mask) => of_stencil(mask),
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
                Tiling::Square | Tiling::Hex | Tiling::Organic => tiling.size_for(cells, aspect),
            }
        };
        let for_audience = spec.sized_for.map(|audience| f64::from(audience.cells()));
        match self {
            Self::Word { wraps: true, .. } => {
                let at = |cells_to_an_em: f64| holding((own * cells_to_an_em / PIXELS_PER_EM).area());
                let fitting = WIDEST_WORD * PIXELS_PER_EM / own.width;
                let for_child = |age: usize| match tiling {
                    Tiling::Organic => (WIDEST_FOR_CHILDREN[age] * PIXELS_PER_EM / own.width)
                        .clamp(LEAST_ORGANIC_EM, 1.1 * EM_FOR_CHILDREN[age]),
                    _ => EM_FOR_CHILDREN[age],
                };
                let ems = child.map_or([DEFAULT_EM, LEAST_EM], |age| [for_child(age); 2]);
                let [default, least] = ems.map(|em| at(em.min(fitting)));
                Sizing { default, least: Some(least) }
            }
            Self::Word { word, .. } => {
                Sizing { default: word.stencil.default_grid_size(tiling), least: None }
            }
            Self::Mask(stencil) => {
                let inside = f64::from(stencil.count()) / own.area();
                let share = if spec.invert { 1.0 - inside } else { inside }.max(0.05);
                let default = match for_audience.filter(|_| spec.sizes_any_mask && !stencil.by_cell) {
                    Some(cells) => holding(cells / share),
                    None => stencil.default_grid_size(tiling),
                };
                Sizing { default, least: None }
            }
            Self::Portrait(_) => {
                let cells =
                    spec.sized_for.map_or(DEFAULT_IN_A_PORTRAIT, |audience| IN_A_PORTRAIT[audience as usize]);
                Sizing { default: holding(cells), least: Some(holding(IN_A_PORTRAIT[0])) }
            }
            _ if cfg!(data_only) => unreachable!("volund/core has only masks"),
            Self::Drawing(drawing) if tiling == Tiling::Organic && !spec.invert => {
                let [default, least] = organic::sizes_to_fill(
                    drawing,
                    [for_audience.unwrap_or(DEFAULT_IN_A_DRAWING), LEAST_IN_A_DRAWING],
                );
                Sizing { default, least: Some(least) }
            }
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
                let default = for_audience.unwrap_or(DEFAULT_IN_A_DRAWING);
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
            Self::Mask(_) | Self::Portrait(_) => detail * BLOCKS_IN_A_PICTURE / own.max_side(),
            Self::Word { .. } => detail.max(0.85) * BLOCKS_TO_AN_EM / PIXELS_PER_EM,
            Self::Drawing(_) => detail * BLOCKS_IN_A_DRAWING / own.max_side(),
        };
        let [width, height] =
            [own.width, own.height].map(|pixels| ((pixels * blocks_a_pixel).round() as u32).max(2));
        let margin = if width.min(height) >= FEWEST_WITH_A_MARGIN { BLOCK_MARGIN } else { 1 };
        (2 * (width + 2 * margin), 2 * (height + 2 * margin))
    }

    async fn cells(&self, grid: &Grid, invert: bool, pace: &Pace) -> Bits {
        let silhouette;
        let stencil = match self {
            Self::Mask(stencil) => stencil,
            _ if cfg!(data_only) => unreachable!("volund/core has only masks"),
            Self::Portrait(mask) => mask,
            Self::Word { word, .. } => &word.stencil,
            Self::Drawing(drawing) => {
                silhouette = drawing.silhouette();
                &silhouette
            }
        };
        stencil.cells(grid, invert, pace).await
    }

    /// The part of a grid that the shape takes, and what else it adds.
    pub async fn shape(&self, whole: Grid, spec: &MazeSpec, pace: &Pace) -> Result<(Grid, Form)> {
        let (mut cells, form) = self.cover(&whole, spec, pace).await;
        painted(&whole, spec)?.into_iter().for_each(|cell| cells.toggle(cell));
        check_cells(&cells, spec)?;
        Ok((whole.shaped(cells, pace).await, form))
    }

    /// The cells under the shape, before any are painted and any islands are bridged.
    async fn cover(&self, whole: &Grid, spec: &MazeSpec, pace: &Pace) -> (Bits, Form) {
        match self {
            #[cfg(not(data_only))]
            Self::Drawing(drawing) => {
                let backdrop = Backdrop::new(drawing.clone(), whole, spec.invert);
                (backdrop.cells(whole, pace).await, Form::Drawn(Arc::new(backdrop)))
            }
            #[cfg(not(data_only))]
            Self::Word { word, wraps } if !spec.invert => {
                let (mut cells, view) =
                    (self.cells(whole, false, pace).await, word.stencil.view_from(whole).inverse());
                let letters = wraps.then(|| {
                    Arc::new(Letters { outline: view.path(&word.outline), cells: Some(cells.clone()) })
                });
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

/// The cells of a whole grid that were added to its shape or taken from it.
pub(super) fn painted(whole: &Grid, spec: &MazeSpec) -> Result<Vec<Cell>> {
    let cell = |number: u32| (number < whole.count).then(|| whole.numbered(number));
    let cells = spec.paint.iter().flat_map(Edits::iter).map(cell).collect::<Option<_>>();
    cells.ok_or_else(|| Error::of(Name::Paint, Text::EditsAstray))
}

/// The cells that a settled maze's shape covers, and those that it has once painted. Neither holds any bridge.
/// Organic ones are painted by the squares that they are laid over.
pub(crate) async fn shape_cells(map: &MapSpec, pace: &Pace) -> Result<[Bits; 2]> {
    let whole = Grid::new(map.tiling(), map.width, map.height);
    let spec = map.maze().expect("only a maze is painted");
    let covered = match Outline::of(spec)? {
        None => whole.cells.clone(),
        Some(outline) if spec.tiling == Tiling::Organic => {
            let (area, mut covered) =
                (organic::cover(Some(&outline), &whole, spec, pace).await.0, whole.cells.clone());
            whole
                .cells
                .iter()
                .for_each(|cell| covered.remove_if(!area.has(whole.lattice.centre(cell)), cell));
            covered
        }
        Some(outline) => outline.cover(&whole, spec, pace).await.0,
    };
    let mut changed = covered.clone();
    painted(&whole, spec)?.into_iter().for_each(|cell| changed.toggle(cell));
    Ok([covered, changed])
}

fn cells_in(drawing: &Drawing, spec: &MazeSpec, (width, height): (u32, u32)) -> u32 {
    let grid = Grid::new(spec.tiling, width, height);
    let backdrop = Backdrop::new(drawing.clone(), &grid, spec.invert);
    at_once(async |pace| backdrop.cells(&grid, pace).await.count())
}

fn check_cells(cells: &Bits, spec: &MazeSpec) -> Result<()> {
    if cells.next_from(0).is_some() { Ok(()) } else { Err(no_cell_left(spec)) }
}

fn name_of_shape(spec: &MazeSpec) -> Name {
    match spec.shape {
        Some(Shape::Word { .. }) => Name::Word,
        Some(Shape::Motif(_)) => Name::Shape,
        Some(Shape::Mask { .. } | Shape::Portrait(_)) | None => Name::Mask,
    }
}

pub(super) fn no_cell_left(spec: &MazeSpec) -> Error {
    let phrase = if spec.invert {
        Text::NoCellOutside.with("invert", Name::Invert)
    } else {
        Text::NoCellLeft.with("width", Name::Width).with("height", Name::Height)
    };
    Error::of(name_of_shape(spec), phrase)
}

/// `None` without a shape.
pub(crate) fn sizing(recipe: &Recipe) -> Result<Option<Sizing>> {
    let Some(spec) = recipe.map.maze() else { return Ok(None) };
    Ok(Outline::of(spec)?.map(|outline| outline.sizing(spec)))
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
