//! How large a result may be, and how much memory it takes. docs/reference.md lists the figures.

use super::{Carving, Kind, Recipe, Shape};
use crate::error::{Error, Result, grouped};
use crate::grid::Tiling;
use crate::shape::Stencil;
use crate::solve::Solver;

pub(super) const LONGEST_SIDE: u32 = 1_000_000;
pub(super) const LONGEST_DUNGEON_SIDE: u32 = 100_000;
const MOST_CELLS: u64 = 100_000_000;
const MOST_TILES: u64 = 16_000_000;
/// What carving may use. Phones give a page little more.
const MEMORY_BITS: u64 = 8 * 256_000_000;
/// The grid, up to three planes of passages, and the visited cells.
const BASE_BITS: u64 = 5;
/// A breadth-first search and the contenders for the furthest pair.
const SEARCH_BITS: u64 = 128;
/// A random walk takes time that grows with the square of the longest side.
const LONGEST_WANDER: u32 = 2000;

impl Recipe {
    pub(crate) fn cell_count(&self) -> u64 {
        self.tiling.cell_count(self.width, self.height)
    }

    fn carvings(&self) -> impl Iterator<Item = &Carving> {
        std::iter::once(&self.carving).chain(&self.rival)
    }

    fn searches(&self) -> bool {
        self.carvings().any(|carving| carving.braid > 0)
            || self.solver != Solver::None
            || self.distances.is_some()
    }

    /// About the most memory that making this takes at once.
    pub(crate) fn bytes_needed(&self) -> u64 {
        let bits = match self.kind {
            // The tiles, two searches for the actors, and the regions and doorways.
            Kind::Dungeon => 112,
            _ if self.shape != Shape::None => 200,
            _ if self.searches() => SEARCH_BITS.max(BASE_BITS + self.carving.algorithm.bits_per_cell),
            _ => BASE_BITS + self.carving.algorithm.bits_per_cell,
        };
        self.cell_count().saturating_mul(bits) / 8
    }

    /// The tightest limit on the number of cells, and what sets it.
    fn most_cells(&self) -> (u64, String) {
        let mut limits = vec![(MOST_CELLS, "a maze".to_owned())];
        for Carving { algorithm, .. } in self.carvings() {
            let fitting = MEMORY_BITS / (BASE_BITS + algorithm.bits_per_cell) / 1_000_000 * 1_000_000;
            limits.push((fitting, algorithm.name.into()));
        }
        let others = [
            (self.kind == Kind::Dungeon, MOST_TILES, "a dungeon"),
            (self.kind == Kind::Compare, 1_000_000, "a comparison"),
            (self.kind == Kind::Book, 250_000, "a puzzle in a book"),
            (self.tiling != Tiling::Square, 16_000_000, "this grid"),
            (self.shape != Shape::None, Stencil::MOST_PIXELS, "a shape"),
            (self.searches(), MEMORY_BITS / SEARCH_BITS, "braid, solver or distances"),
            (self.difficulty.is_some(), 1_000_000, "a chosen difficulty"),
        ];
        limits.extend(
            others.into_iter().filter(|limit| limit.0).map(|(_, most, what)| (most, what.to_owned())),
        );
        limits.into_iter().min_by_key(|limit| limit.0).unwrap_or_default()
    }

    pub(super) fn check_size(&self) -> Result<()> {
        let is_circle = self.tiling == Tiling::Circle;
        let (name, longest) = if self.width > self.height && !is_circle {
            ("width", self.width)
        } else {
            ("height", self.height)
        };
        let (cells, (most, limiter)) = (self.cell_count(), self.most_cells());
        if cells > most {
            let (cells, most) = (grouped(cells), grouped(most));
            let given = if is_circle { "height gives" } else { "width and height give" };
            return Err(Error::of(
                name,
                format!("{given} {cells} cells. The limit for {limiter} is {most}."),
            ));
        }
        // A step costs more on a circle, and much more among the narrow ways of a dungeon.
        let most = match self.kind {
            _ if is_circle => LONGEST_WANDER / 4,
            Kind::Dungeon => LONGEST_WANDER / 2,
            _ => LONGEST_WANDER,
        };
        match self.carvings().find(|carving| carving.algorithm.wanders && longest > most) {
            Some(Carving { algorithm, .. }) => Err(Error::of(
                name,
                format!("{name} must be at most {} for {}.", grouped(most), algorithm.name),
            )),
            None => Ok(()),
        }
    }
}
