//! How large a result may be, and how much memory it takes. docs/reference.md lists the figures.

use super::{BookSpec, Kind, Name, Recipe, Subject};
use crate::base::error::{Error, Result};
use crate::base::words::{Text, Value};
use crate::model::grid::Tiling;
use crate::model::shape::Stencil;
use crate::model::solve::Solver;

const MOST_CELLS: u64 = 100_000_000;
const MOST_TILES: u64 = 16_000_000;
const MOST_ON_OTHER_GRIDS: u64 = 16_000_000;
/// Of a grid whose every cell is stored.
const MOST_IN_A_GRAPH: u64 = 250_000;
const MOST_IN_A_PORTRAIT: u64 = 100_000;
const MOST_COMPARED: u64 = 1_000_000;
const MOST_REVEALED: u64 = 1_000_000;
const MOST_GRADED: u64 = 1_000_000;
/// The steps of a hunt that is shown cell by cell grow with the square of this.
const MOST_SCANNED: u64 = 10_000;
const MOST_IN_A_PUZZLE: u64 = 250_000;
/// The cells of all puzzles together, which a book keeps in memory.
const MOST_IN_A_BOOK: u64 = 50_000_000;
/// What carving may use. Phones give a page little more.
const MEMORY_BITS: u64 = 8 * 256_000_000;
/// The grid, up to three planes of passages, and the visited cells.
const BASE_BITS: u64 = 5;
/// A breadth-first search and the contenders for the furthest pair.
const SEARCH_BITS: u64 = 128;
/// A stored cell, and what it is made from.
const GRAPH_BITS: u64 = 8 * 2000;
/// A random walk takes time that grows with the square of the longest side.
const LONGEST_WANDER: u32 = 2000;

struct Limit {
    most_cells: u64,
    set_by: Value,
}

fn limit(most_cells: u64, set_by: impl Into<Value>) -> Limit {
    Limit { most_cells, set_by: set_by.into() }
}

fn longest_side(tiling: Tiling, width: u32, height: u32) -> (Name, u32) {
    if width > height && tiling != Tiling::Circle { (Name::Width, width) } else { (Name::Height, height) }
}

impl Limit {
    fn check(self, tiling: Tiling, width: u32, height: u32) -> Result<()> {
        let cells = tiling.cell_count(width, height);
        if cells <= self.most_cells {
            return Ok(());
        }
        let text = if tiling == Tiling::Circle { Text::TooManyRings } else { Text::TooManyCells };
        let phrase = text.with("width", Name::Width).with("height", Name::Height).with("cells", cells);
        let (name, _) = longest_side(tiling, width, height);
        Err(Error::of(name, phrase.with("what", self.set_by).with("most", self.most_cells)))
    }
}

pub(super) fn check_comparison(tiling: Tiling, width: u32, height: u32) -> Result<()> {
    limit(MOST_COMPARED, Text::AComparison).check(tiling, width, height)
}

impl Recipe {
    /// The setting that calls for a search of the whole maze, if one does.
    fn searched_for(&self) -> Option<Name> {
        let marks = &self.marks;
        if self.map.carving.braid > 0 {
            Some(Name::Braid)
        } else if marks.solver != Solver::None {
            Some(Name::Solver)
        } else if let Some(name) =
            [Name::Layout, Name::Edits].into_iter().find(|&name| self.request.has(name))
        {
            Some(name)
        } else if marks.mud > 0 {
            Some(Name::Mud)
        } else if marks.check {
            Some(Name::Check)
        } else {
            marks.distances.and(Some(Name::Distances))
        }
    }

    /// About the most memory that making this takes at once.
    pub(crate) fn bytes_needed(&self) -> u64 {
        let carving_bits = BASE_BITS + self.map.carving.algorithm.bits_per_cell;
        let bits = if self.kind() == Kind::Dungeon {
            // The tiles, two searches for the actors, and the regions and doorways. Each other level keeps its
            // tiles, routes and notes.
            112 + self.map.adventure().map_or(0, |spec| 64 + 48 * u64::from(spec.levels))
        } else if self.map.floors() > 1 || self.map.tiling() == Tiling::Organic {
            GRAPH_BITS
        } else if self.map.shape().is_some() {
            200
        } else if self.searched_for().is_some() {
            SEARCH_BITS.max(carving_bits)
        } else {
            carving_bits
        };
        self.map.cell_count().saturating_mul(bits) / 8
    }

    pub(super) fn check_size(&self) -> Result<()> {
        match &self.map.subject {
            _ if self.comparison.is_some() => Ok(()),
            Subject::Maze(_) | Subject::Dungeon(_) => {
                self.tightest_limit().check(self.map.tiling(), self.map.width, self.map.height)?;
                self.check_wandering()
            }
            Subject::Book(_) if cfg!(data_only) => Ok(()),
            Subject::Book(book) => {
                // Puzzles whose sides are given differ only by their grids, which an audience takes in its own order.
                let looks = book.audience.map_or(0, |audience| audience.looks().len());
                book.check_puzzles(book.grids.len().max(looks) as u32, Ok)
            }
        }
    }

    fn tightest_limit(&self) -> Limit {
        let algorithm = self.map.carving.algorithm;
        let fitting = MEMORY_BITS / (BASE_BITS + algorithm.bits_per_cell) / 1_000_000 * 1_000_000;
        let mut limits = vec![limit(MOST_CELLS, Text::AMaze), limit(fitting, Value::keyword(algorithm))];
        if self.kind() == Kind::Dungeon {
            let levels = self.request.levels();
            let dungeon =
                if levels > 1 { Text::EachOfLevels.with("count", levels) } else { Text::ADungeon.into() };
            limits.push(limit(MOST_TILES / u64::from(levels), dungeon));
        }
        if self.map.carving.tuning.slow_hunt {
            limits.push(limit(MOST_SCANNED, Name::SlowHunt));
        }
        if self.map.carving.tuning.weave > 0 {
            limits.push(limit(MOST_ON_OTHER_GRIDS, Name::Weave));
        }
        if self.map.tiling() != Tiling::Square {
            limits.push(limit(MOST_ON_OTHER_GRIDS, Text::ThisGrid));
        }
        if self.map.tiling() == Tiling::Organic {
            limits.push(limit(MOST_IN_A_GRAPH, Text::ThisGrid));
        }
        if self.request.is_portrait() {
            limits.push(limit(MOST_IN_A_PORTRAIT, Name::Portrait));
        }
        if let floors @ 2.. = self.map.floors() {
            limits.push(limit(MOST_IN_A_GRAPH / u64::from(floors), Text::EachOfFloors.with("count", floors)));
        }
        if self.map.shape().is_some() {
            limits.push(limit(Stencil::MOST_PIXELS, Text::AShape));
        }
        if !self.marks.trail.is_empty() {
            limits.push(limit(MOST_IN_A_PUZZLE, Name::Trail));
        }
        if self.request.reveal() {
            limits.push(limit(MOST_REVEALED, Name::Reveal));
        }
        if let Some(name) = self.searched_for() {
            limits.push(limit(MEMORY_BITS / SEARCH_BITS, name));
        }
        if self.map.grade.is_some() {
            limits.push(limit(MOST_GRADED, Text::AChosenDifficulty));
        }
        limits.into_iter().min_by_key(|limit| limit.most_cells).expect("every maze has a limit")
    }

    fn check_wandering(&self) -> Result<()> {
        // A step costs more on a circle, and much more among the narrow ways of a dungeon.
        let most = match (self.kind(), self.map.tiling()) {
            (_, Tiling::Circle) => LONGEST_WANDER / 4,
            (Kind::Dungeon, _) => LONGEST_WANDER / 2,
            _ => LONGEST_WANDER,
        };
        let (algorithm, (name, length)) =
            (self.map.carving.algorithm, longest_side(self.map.tiling(), self.map.width, self.map.height));
        if algorithm.wanders && length > most {
            return Err(Error::of(
                name,
                Text::SideTooLong.with("most", most).with("algorithm", Value::keyword(algorithm)),
            ));
        }
        Ok(())
    }
}

impl Recipe {
    /// Refuses a map that is too large to be a page of a book.
    pub(crate) fn check_as_a_puzzle(&self) -> Result<()> {
        limit(MOST_IN_A_PUZZLE, Text::APuzzle).check(self.map.tiling(), self.map.width, self.map.height)
    }
}

impl BookSpec {
    /// Checks the first few puzzles at the size that `sized` gives each, and the total if the rest are like them.
    pub fn check_puzzles(&self, first: u32, sized: impl Fn(Recipe) -> Result<Recipe>) -> Result<()> {
        let mut sizes = Vec::new();
        for index in 0..self.count.min(first) {
            let puzzle = sized(self.puzzle(index)?)?;
            puzzle.check_as_a_puzzle()?;
            sizes.push(puzzle.map.cell_count());
        }
        let mut total = 0;
        for (made, cells) in (0..self.count).zip(sizes.iter().cycle()) {
            total += cells;
            if total > MOST_IN_A_BOOK {
                return Err(Error::of(Name::Count, Text::TooManyPuzzles.with("most", made)));
            }
        }
        Ok(())
    }
}
