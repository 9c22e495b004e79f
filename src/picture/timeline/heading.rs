//! The words that tell one pane of a comparison from the other, in the page and in files.

use super::Pane;
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::CarvingSpec;
use crate::model::generate::{GROWING_TREE, HUNT_AND_KILL, Scan};

impl Pane {
    pub fn title(&self) -> Phrase {
        let recipe = &self.world.recipe;
        if self.is_racing {
            return Text::Verbatim.with("text", Value::label(recipe.marks.solver));
        }
        if recipe.map.is_altered() {
            return Text::ThisMaze.into();
        }
        let CarvingSpec { algorithm, tuning, braid } = recipe.map.carving;
        let mut parts = vec![Text::Verbatim.with("text", Value::label(algorithm))];
        if algorithm == HUNT_AND_KILL && tuning.scan != Scan::Rows {
            parts.push(Text::WithScan.with("scan", Value::word(tuning.scan)));
        }
        if algorithm == HUNT_AND_KILL && tuning.walk_limit > 0 {
            parts.push(Text::WithWalkLimit.with("limit", tuning.walk_limit));
        }
        if algorithm == GROWING_TREE {
            parts.push(Text::Verbatim.with("text", Value::word(tuning.pick)));
        }
        if braid > 0 {
            parts.push(Text::WithBraid.with("braid", braid));
        }
        Phrase::joined(Text::Comma, parts).expect("there is a title")
    }

    /// What its solver has visited and found, once that has begun.
    pub fn score(&self) -> Option<Phrase> {
        if !self.timeline.is_solving() {
            return None;
        }
        let outcome = self.world.markings.solved.as_ref()?.outcome;
        let counter = |(name, count): (Text, u64)| Text::Counter.with("name", name).with("count", count);
        let counters = self.workings().into_iter().flat_map(|workings| workings.counters);
        let shown = counters.filter(|(name, _)| [Text::CellsVisited, Text::CostFound].contains(name));
        let has_failed = self.timeline.job().is_none() && outcome.cost.is_none();
        Phrase::joined(Text::Dotted, shown.map(counter).chain(has_failed.then(|| Text::NoWayFound.into())))
    }
}
