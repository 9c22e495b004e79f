//! Painting a shape by hand, cell by cell.

use super::App;
use crate::app::given;
use crate::bits::Bits;
use crate::draw::Surface;
use crate::error::Error;
use crate::grid::Grid;
use crate::recipe::Kind;
use crate::screen::PaneView;
use crate::screen::cues::Cues;
use crate::shape::Stencil;
use crate::words::grouped;
use kurbo::Point;

/// Each stroke carves the maze again, which must stay instant.
const MOST_CELLS: u64 = 10_000;

pub(super) struct Brush {
    whole: Grid,
    /// Without the bridges between islands, which come and go.
    cells: Bits,
    /// Whether this stroke adds cells or takes them away, once it has touched one.
    adds: Option<bool>,
    /// The mask that `cells` made.
    mask: Option<String>,
}

impl App {
    pub(super) fn set_painting(&mut self, is_on: bool) {
        self.pointers.brush = None;
        let Some(world) = self.viewer().map(|viewer| viewer.world().clone()).filter(|_| is_on) else {
            return;
        };
        let recipe = &world.recipe;
        if recipe.cell_count() > MOST_CELLS {
            self.problem = Some(Error::of(
                "paint",
                format!("Painting needs a maze of at most {} cells.", grouped(MOST_CELLS)),
            ));
        } else if self.recipe.kind() == Kind::Maze {
            self.leave_game();
            self.in_viewer(|viewer, app| viewer.finish(app.now, &app.display));
            let (whole, cells) =
                (Grid::new(recipe.tiling(), recipe.width, recipe.height), world.map.maze.grid.cells.clone());
            self.pointers.brush = Some(Brush {
                whole,
                cells,
                adds: None,
                mask: given(&recipe, "mask").as_deref().map(Into::into),
            });
        }
    }

    /// Puts the brush away when the maze has changed under it.
    pub(super) fn check_brush(&mut self) {
        let recipe = &self.recipe;
        self.pointers.brush.take_if(|brush| {
            let is_same_grid = brush.whole.tiling == recipe.tiling()
                && brush.whole.lattice.size() == recipe.tiling().lattice(recipe.width, recipe.height).size();
            recipe.kind() != Kind::Maze
                || !is_same_grid
                || brush.mask.as_deref() != given(&recipe, "mask").as_deref()
                || given(&recipe, "text").as_deref().is_some()
        });
    }

    /// Paints along a line on the canvas. A stroke begins where there is no `from`.
    pub(super) fn paint(&mut self, from: Option<Point>, to: Point) {
        let Some(viewer) = self.viewer() else { return };
        let [start, end] = [from.unwrap_or(to), to].map(|at| viewer.point_under(&self.display, at));
        let Some(brush) = &mut self.pointers.brush else { return };
        brush.adds = brush.adds.filter(|_| from.is_some());
        let (before, dabs) = (brush.cells.clone(), (start.distance(end) * 4.0).clamp(1.0, 2000.0).ceil());
        for cell in
            (0..=dabs as u32).filter_map(|dab| brush.whole.cell_at(start.lerp(end, f64::from(dab) / dabs)))
        {
            let adds = *brush.adds.get_or_insert(!brush.cells.has(cell));
            if adds != brush.cells.has(cell) && (adds || brush.cells.count() > 1) {
                brush.cells.toggle(cell);
            }
        }
        if brush.cells != before {
            self.apply_brush();
        }
    }

    /// Leaves the middle cell, to paint outward from.
    pub(super) fn blank_shape(&mut self) {
        let Some(Brush { whole, cells, .. }) = &mut self.pointers.brush else { return };
        *cells = Bits::new(whole.lattice.slots());
        cells.insert(whole.cell_at(whole.lattice.size().to_rect().center()).unwrap_or(whole.numbered(0)));
        self.apply_brush();
    }

    fn apply_brush(&mut self) {
        let Some(brush) = &mut self.pointers.brush else { return };
        let mask = brush.mask.insert(Stencil::of_cells(&brush.whole, &brush.cells).encode()).clone();
        let [width, height] = [self.recipe.width, self.recipe.height].map(|side| side.to_string());
        self.edit(&[
            ("mask", &mask),
            ("invert", ""),
            ("difficulty", ""),
            ("width", &width),
            ("height", &height),
        ]);
    }

    pub(super) fn clear_shape(&mut self) {
        self.pointers.brush = None;
        self.edit(&[("mask", ""), ("text", ""), ("invert", "")]);
    }

    /// Outlines the cells that can still be added.
    pub fn draw_brush(&self, scene: &PaneView, surface: &mut dyn Surface) {
        if let Some(Brush { whole, cells, .. }) = &self.pointers.brush {
            Cues { pane: scene, surface, ratio: self.display.ratio }
                .guide(whole.cells.iter().filter(|&cell| !cells.has(cell)));
        }
    }
}
