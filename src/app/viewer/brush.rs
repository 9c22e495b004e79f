//! Painting a shape by hand, cell by cell.

use super::{Mode, Viewer};
use crate::bits::Bits;
use crate::error::{Error, Result};
use crate::grid::{Cell, Grid};
use crate::path::Within;
use crate::recipe::{Kind, Mask, Name};
use crate::shape::Stencil;
use crate::words::{Text, Value};
use crate::world::World;
use kurbo::Point;

/// Each stroke carves the maze again, which must stay instant.
const MOST_CELLS: u64 = 10_000;

pub(crate) struct Brush {
    whole: Grid,
    /// Without the bridges between islands, which come and go.
    cells: Bits,
    /// Whether this stroke adds cells or takes them away, once it has touched one.
    adds: Option<bool>,
    /// The mask that `cells` made, and whether it is read inside out.
    mask: Option<Mask>,
    is_inverted: bool,
}

impl Brush {
    fn over(viewer: &Viewer) -> Result<Box<Self>> {
        let (recipe, map) = (viewer.recipe(), &viewer.world().map);
        if recipe.kind() != Kind::Maze || recipe.cell_count() > MOST_CELLS {
            return Err(Error::input(Text::TooLargeToPaint.with("most", MOST_CELLS)));
        }
        if recipe.request.reveal() {
            return Err(Error::of(Name::Reveal, Text::CannotPaintHidden));
        }
        if recipe.carving.algorithm.needs_rows {
            let phrase = Text::NeedsRows.with("algorithm", Value::keyword(recipe.carving.algorithm));
            return Err(Error::of(Name::Algorithm, phrase.with("obstacle", Text::AShape)));
        }
        Ok(Box::new(Self {
            whole: Grid::new(recipe.tiling(), recipe.width, recipe.height),
            cells: map.maze.grid.cells.clone(),
            adds: None,
            mask: recipe.request.mask.clone(),
            is_inverted: recipe.request.invert(),
        }))
    }

    fn made(&self, World { recipe, map, .. }: &World) -> bool {
        self.mask.is_some()
            && (&self.mask, self.is_inverted) == (&recipe.request.mask, recipe.request.invert())
            && (self.whole.tiling, self.whole.lattice.size()) == (recipe.tiling(), map.maze.lattice().size())
    }

    /// The cells that can still be added.
    pub fn outside(&self) -> impl Iterator<Item = Cell> {
        self.whole.cells.iter().filter(|&cell| !self.cells.has(cell))
    }

    /// Says whether any cell changed.
    fn stroke(&mut self, from: Point, to: Point) -> bool {
        let (dabs, mut has_changed) = ((from.distance(to) * 4.0).within(1.0, 2000.0).ceil(), false);
        for dab in 0..=dabs as u32 {
            let Some(cell) = self.whole.cell_at(from.lerp(to, f64::from(dab) / dabs)) else { continue };
            let adds = *self.adds.get_or_insert(!self.cells.has(cell));
            if adds != self.cells.has(cell) && (adds || self.cells.count() > 1) {
                self.cells.toggle(cell);
                has_changed = true;
            }
        }
        has_changed
    }

    fn mask(&mut self) -> Mask {
        let mut inked = self.cells.clone();
        if self.is_inverted {
            self.whole.cells.iter().for_each(|cell| inked.toggle(cell));
        }
        self.mask.insert(Stencil::of_cells(&self.whole, &inked).into()).clone()
    }
}

impl Viewer {
    pub(in crate::app) fn start_painting(&mut self) -> Result<()> {
        let brush = Brush::over(self)?;
        self.stop_exploring();
        self.scrub(u64::MAX);
        self.mode = Mode::Paint(brush);
        Ok(())
    }

    /// Goes on with a brush if it made this maze, or else takes a fresh one if the maze can be painted.
    pub(super) fn keep_painting(&mut self, brush: Box<Brush>) {
        let brush =
            if self.panes.len() == 1 && brush.made(self.world()) { Ok(brush) } else { Brush::over(self) };
        self.mode = brush.map_or(Mode::Watch, Mode::Paint);
    }

    /// Paints along a line on the canvas, and gives the new shape if it changed. A stroke begins with no `from`.
    pub(in crate::app) fn paint(&mut self, from: Option<Point>, to: Point) -> Option<Mask> {
        let [start, end] = [from.unwrap_or(to), to].map(|at| self.point_under(at));
        let Mode::Paint(brush) = &mut self.mode else { return None };
        if from.is_none() {
            brush.adds = None;
        }
        brush.stroke(start, end).then(|| brush.mask())
    }

    /// Leaves the middle cell, to paint outward from.
    pub(in crate::app) fn paint_one_cell(&mut self) -> Option<Mask> {
        let Mode::Paint(brush) = &mut self.mode else { return None };
        let middle = brush.whole.cell_at(brush.whole.lattice.size().to_rect().center());
        brush.cells = Bits::new(brush.whole.lattice.slots());
        brush.cells.insert(middle.unwrap_or(brush.whole.numbered(0)));
        Some(brush.mask())
    }
}
