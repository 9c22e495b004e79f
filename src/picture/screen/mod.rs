//! What the screen needs beyond the shared drawing routine: a camera, tiles, an overview and moving cues.

#[cfg(any(test, feature = "page"))]
mod camera;
pub(crate) mod cues;
#[cfg(any(test, feature = "page"))]
mod damage;
mod overview;

#[cfg(any(test, feature = "page"))]
pub(crate) use {
    camera::{Camera, Viewport},
    damage::Damage,
};

use crate::base::colour::Colour;
use crate::base::path::View;
use crate::model::grid::Tiling;
use crate::model::job::Board;
use crate::picture::draw::{Picture, Raster};
use kurbo::Rect;

/// In cells smaller than this, in CSS pixels, the start and finish are drawn larger than a cell.
const SMALLEST_MARKED_CELL: f64 = 7.0;

/// One picture in its part of the canvas. Lengths are in the canvas's pixels.
pub(crate) struct PaneView<'a> {
    pub frame: Rect,
    pub view: View,
    /// Canvas pixels to a CSS pixel.
    pub ratio: f64,
    pub picture: Picture<'a>,
}

impl PaneView<'_> {
    pub fn ground(&self) -> Colour {
        if self.picture.fog.is_some() { self.picture.theme.night() } else { self.picture.theme.paper }
    }

    /// Whether cells are too small for their walls to be told apart.
    pub fn is_overview(&self) -> bool {
        let is_square =
            !matches!(self.picture.board, Board::Maze(maze) if maze.grid.tiling != Tiling::Square);
        self.view.scale < if is_square { 2.0 } else { 3.5 }
    }

    pub fn paint(&self, area: Rect) -> Raster {
        let mut tile = Raster::new(area.width() as u32, area.height() as u32, self.ground());
        let view = self.view.shifted(-area.origin().to_vec2());
        if self.is_overview() {
            overview::paint(&self.picture, view, &mut tile);
        } else {
            self.picture.draw_area(tile.bounds(), view, &mut tile);
        }
        let has_specks = matches!(self.picture.board, Board::Maze(_))
            && self.view.scale < SMALLEST_MARKED_CELL * self.ratio;
        if self.is_overview() || has_specks {
            overview::marks(&self.picture, view, self.ratio, &mut tile);
        }
        tile
    }
}
