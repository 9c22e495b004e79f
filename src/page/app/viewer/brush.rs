//! Painting a shape by hand, cell by cell.

use super::{Mode, Viewer};
use crate::base::bits::Bits;
use crate::base::error::{Error, Result};
use crate::base::words::{Text, Value};
use crate::base::work::at_once;
use crate::make::recipe::{Kind, Mask, Name, Shape};
use crate::make::world::{self, World};
use crate::model::grid::{Cell, Grid, Lattice};
use crate::model::maze::Edits;
use crate::model::shape::Stencil;
use crate::page::app::editor::MazeEdit;
use kurbo::Point;

/// Each stroke carves the maze again, which must stay instant.
const MOST_CELLS: u64 = 10_000;

pub(crate) struct Brush {
    whole: Grid,
    /// Without the bridges between islands, which come and go.
    cells: Bits,
    /// Whether this stroke adds cells or takes them away, once it has touched one.
    pub(super) adds: Option<bool>,
    /// Those of a word or a drawing, which stays under the paint. Any other shape is replaced by a mask.
    under: Option<Bits>,
    /// The shape and the paint that stand for `cells`, and whether the shape is read inside out.
    shape: Option<Shape>,
    paint: Option<Edits>,
    is_inverted: bool,
}

impl Brush {
    fn over(viewer: &Viewer) -> Result<Box<Self>> {
        let recipe = viewer.recipe();
        if recipe.kind() != Kind::Maze || recipe.map.cell_count() > MOST_CELLS {
            return Err(Error::input(Text::TooLargeToPaint.with("most", MOST_CELLS)));
        }
        if recipe.map.hides_a_picture() {
            return Err(Error::of(Name::Reveal, Text::CannotPaintHidden));
        }
        let obstacles =
            [(Name::Floors, recipe.map.floors() > 1), (Name::Portrait, recipe.request().is_portrait())];
        if let Some((name, _)) = obstacles.into_iter().find(|&(_, is_in_the_way)| is_in_the_way) {
            return Err(Error::of(name, Text::NotTogether.with("other", Text::PaintByHand)));
        }
        if recipe.map.carving.algorithm.needs_rows {
            let phrase = Text::NeedsRows.with("algorithm", Value::keyword(recipe.map.carving.algorithm));
            return Err(Error::of(Name::Algorithm, phrase.with("obstacle", Text::AShape)));
        }
        let [under, cells] = at_once(async |pace| world::shape_cells(&recipe.map, pace).await)?;
        Ok(Box::new(Self {
            whole: Grid::new(recipe.map.tiling(), recipe.map.width, recipe.map.height),
            cells,
            adds: None,
            under: recipe
                .map
                .maze()
                .is_some_and(|spec| spec.has_a_named_shape() || spec.draws_its_mask())
                .then_some(under),
            shape: recipe.map.shape().cloned(),
            paint: recipe.request().paint.clone(),
            is_inverted: recipe.request().invert(),
        }))
    }

    fn made(&self, world: &World) -> bool {
        let (recipe, maze) = (&world.recipe, world.maze());
        (self.shape.as_ref(), &self.paint, self.is_inverted)
            == (recipe.map.shape(), &recipe.request().paint, recipe.request().invert())
            && (self.whole.tiling, self.whole.lattice.size()) == (recipe.map.tiling(), maze.lattice().size())
    }

    /// The grid that is painted on. Under organic cells it is a square one.
    pub fn lattice(&self) -> &dyn Lattice {
        &*self.whole.lattice
    }

    /// The cells that can still be added.
    pub fn outside(&self) -> impl Iterator<Item = Cell> {
        self.whole.cells.iter().filter(|&cell| !self.cells.has(cell))
    }

    /// Says whether any cell changed.
    fn stroke(&mut self, from: Point, to: Point) -> bool {
        let (dabs, mut has_changed) = ((from.distance(to) * 4.0).clamp(1.0, 2000.0).ceil(), false);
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

    fn edit(&mut self) -> MazeEdit {
        let Some(under) = &self.under else { return MazeEdit::Mask(self.mask()) };
        let mut paint = Edits::default();
        let changed = self.whole.cells.iter().filter(|&cell| under.has(cell) != self.cells.has(cell));
        changed.for_each(|cell| paint.toggle(self.whole.number(cell)));
        self.paint = (paint.len() > 0).then_some(paint);
        MazeEdit::Paint(self.paint.clone())
    }

    fn mask(&mut self) -> Mask {
        let mut inked = self.cells.clone();
        if self.is_inverted {
            self.whole.cells.iter().for_each(|cell| inked.toggle(cell));
        }
        let mask = Mask::from(Stencil::of_cells(&self.whole, &inked));
        (self.shape, self.under, self.paint) =
            (Some(Shape::Mask { mask: mask.clone(), crops: false }), None, None);
        mask
    }
}

impl Viewer {
    pub(in crate::page::app) fn is_painting(&self) -> bool {
        matches!(self.mode, Mode::Paint(_))
    }

    pub(in crate::page::app) fn start_painting(&mut self) -> Result<()> {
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

    /// Paints along a line on the canvas, and gives the edit if any cell changed.
    pub(in crate::page::app) fn paint(&mut self, from: Option<Point>, to: Point) -> Option<MazeEdit> {
        let [start, end] = [from.unwrap_or(to), to].map(|at| self.point_under(at));
        let Mode::Paint(brush) = &mut self.mode else { return None };
        brush.stroke(start, end).then(|| brush.edit())
    }

    /// Leaves the middle cell, to paint outward from.
    pub(in crate::page::app) fn paint_one_cell(&mut self) -> Option<Mask> {
        let Mode::Paint(brush) = &mut self.mode else { return None };
        let middle = brush.whole.cell_at(brush.whole.lattice.size().to_rect().center());
        brush.cells = Bits::new(brush.whole.lattice.slots());
        brush.cells.insert(middle.unwrap_or(brush.whole.numbered(0)));
        Some(brush.mask())
    }
}
