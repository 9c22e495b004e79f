//! The maze algorithms, one to a file, and their catalogue.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod braid;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod hunt_and_kill_lesson;
mod hunter;
mod kruskal;
mod prim;
mod recursive_division;
pub(crate) mod replay;
pub(crate) mod reveal;
mod sidewinder;
mod site;
mod slow_hunt;
mod unwatched;
mod weave;
mod wilson;

pub(crate) use braid::Braid;
#[cfg(any(test, feature = "page"))]
pub(crate) use braid::lesson as braid_lesson;
pub(crate) use growing_tree::Pick;
pub(crate) use hunter::Scan;
pub(crate) use site::{Carver, Setup};

use crate::base::keyword::Keyword;
use crate::base::words::Text;
use crate::model::job::Lesson;

/// The choices that change an algorithm's character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tuning {
    pub scan: Scan,
    pub walk_limit: u32,
    /// Whether a hunt takes a step for each cell that the textbook's scan passes over.
    pub slow_hunt: bool,
    pub pick: Pick,
    /// The chance in percent that a walk takes a tunnel where it can.
    pub weave: u32,
}

type Start = fn(&Setup) -> Box<dyn Carver>;

/// An algorithm as the recipe, the page and the docs know it.
pub(crate) struct Entry {
    pub name: &'static str,

    /// What its mazes are like, in a sentence.
    pub character: Text,
    /// The caption while its phases change too quickly to be told apart.
    pub overall: Text,
    pub lesson: fn(Tuning) -> Lesson,
    /// It needs whole square rows: no other grid, no shape and no dungeon.
    pub needs_rows: bool,
    /// Its working state at worst, beside the maze itself.
    pub bits_per_cell: u64,
    pub bytes_per_column: u64,
    /// Its time grows with the square of the longest side, because it wanders at random.
    pub wanders: bool,
    pub start: Start,
    /// The same with tunnels, for an algorithm that can weave.
    pub start_weaving: Option<Start>,
}

impl Entry {
    pub fn carver(&self, setup: &Setup) -> Box<dyn Carver> {
        match self.start_weaving {
            Some(start) if setup.tuning.weave > 0 => start(setup),
            _ => (self.start)(setup),
        }
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Entry {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

pub(crate) const HUNT_AND_KILL: &Entry = &hunt_and_kill_lesson::ENTRY;
pub(crate) const BACKTRACKER: &Entry = &backtracker::ENTRY;
pub(crate) const PRIM: &Entry = &prim::ENTRY;
const WILSON: &Entry = &wilson::ENTRY;
pub(crate) const REVEAL: &Entry = &reveal::ENTRY;
pub(crate) const GROWING_TREE: &Entry = &growing_tree::ENTRY;

impl Keyword for &'static Entry {
    const LABELS: &'static str = "algorithms";
    /// The catalogue.
    const ALL: &'static [Self] = &[
        HUNT_AND_KILL,
        BACKTRACKER,
        PRIM,
        &kruskal::ENTRY,
        WILSON,
        &aldous_broder::ENTRY,
        GROWING_TREE,
        &eller::ENTRY,
        &sidewinder::ENTRY,
        &binary_tree::ENTRY,
        &recursive_division::ENTRY,
    ];

    fn name(self) -> &'static str {
        self.name
    }
}
