//! The lesson beside the picture, in words that follow the settings.

use super::View;
use super::node::{Node, element, hint, node};
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::{CarvingSpec, Kind, Recipe};
use crate::model::dungeon;
use crate::model::generate::{Pick, Scan, braid_lesson, replay};
use crate::model::grid::Tiling;
use crate::model::job::{Lesson, Step};
use crate::page::app::Viewer;
use crate::page::app::markup::Region;
use crate::picture::timeline::Pane;

pub(super) fn show(viewer: &Viewer, view: &mut View) {
    let mut parts = Vec::new();
    for (index, (pane, side)) in viewer.panes().iter().zip(["", "-vs"]).enumerate() {
        let recipe = &pane.world.recipe;
        let steps = lessons_on_show(pane).into_iter().flat_map(|lesson| lesson.steps);
        let mut lines = Vec::from_iter(steps.map(|step| line(&step, recipe, pane.timeline.step())));
        if pane.timeline.is_solving() {
            lines.extend(recipe.marks.solver.idea().map(|idea| node("li", idea).class("idea")));
        }
        parts.push(node("h2", title(viewer, index)).id(&format!("lesson-title{side}")));
        parts.push(element("ol").id(&format!("lesson{side}")).class("lesson").holding(lines));
    }
    if viewer.recipe().kind() == Kind::Maze
        && !viewer.leader().is_solving()
        && !viewer.recipe().map.is_opened()
    {
        let perfect = hint("")
            .holding([node("b", Text::PerfectMaze), node("span", Text::PerfectMazeMeans)])
            .id("perfect");
        parts.push(if viewer.recipe().map.carving.braid > 0 { hint(Text::BraidedMaze) } else { perfect });
    }
    view.fill(Region::Lessons, parts);
}

/// The algorithm that a pane is showing: the solver, once that has begun.
pub(super) fn subject(Pane { world, timeline, .. }: &Pane) -> Value {
    if timeline.is_solving() {
        Value::label(world.recipe.marks.solver)
    } else {
        Value::label(world.recipe.map.carving.algorithm)
    }
}

pub(super) fn title(viewer: &Viewer, index: usize) -> Phrase {
    let pane = &viewer.panes()[index];
    let title = match viewer.recipe().kind() {
        Kind::Dungeon => Text::HowItWorks,
        Kind::Compare if index == 0 => Text::HowLeftWorks,
        Kind::Compare => Text::HowRightWorks,
        _ if pane.world.recipe.map.is_opened() && !pane.timeline.is_solving() => Text::HowItWorks,
        Kind::Maze | Kind::Book => Text::HowAlgorithmWorks,
    };
    title.with("algorithm", subject(pane))
}

/// Gives a lesson or a caption every setting that it may mention.
pub(super) fn with_settings(phrase: Phrase, recipe: &Recipe) -> Phrase {
    let CarvingSpec { algorithm, tuning, braid } = recipe.map.carving;
    let order = match (tuning.scan, recipe.map.tiling()) {
        (Scan::Rows, Tiling::Circle) => Text::ByRings,
        (Scan::Rows, _) => Text::ByRows,
        (Scan::Columns, Tiling::Circle) => Text::ByPlaces,
        (Scan::Columns, _) => Text::ByColumns,
        (Scan::Random, _) => Text::AtRandom,
    };
    let which = match tuning.pick {
        Pick::Mix => Text::PickMix,
        Pick::Newest => Text::PickNewest,
        Pick::Oldest => Text::PickOldest,
        Pick::Random => Text::PickRandom,
    };
    let tuned = phrase.with("order", order).with("limit", tuning.walk_limit).with("which", which);
    tuned.with("algorithm", Value::label(algorithm)).with("braid", braid).with("weave", tuning.weave)
}

/// For a maze, one for each chapter of its making.
pub(super) fn making_lessons(recipe: &Recipe) -> Vec<Lesson> {
    let CarvingSpec { algorithm, tuning, braid } = recipe.map.carving;
    if recipe.map.is_opened() {
        return Vec::from_iter(recipe.map.trace().map(|_| replay::lesson()));
    }
    let mut lessons = vec![recipe.map.dungeon().map_or_else(|| (algorithm.lesson)(tuning), dungeon::lesson)];
    if braid > 0 {
        lessons.push(braid_lesson());
    }
    lessons
}

pub(super) fn lessons_on_show(Pane { world, timeline, .. }: &Pane) -> Vec<Lesson> {
    if timeline.is_solving() {
        Vec::from_iter(world.recipe.marks.solver.lesson())
    } else {
        making_lessons(&world.recipe)
    }
}

fn line(step: &Step, recipe: &Recipe, current: Option<&Step>) -> Node {
    let words = [node("b", step.title), node("span", with_settings(step.lesson.into(), recipe))];
    let line = element("li").with("data-cue", if step.is_milestone { "hunt" } else { "walk" }).holding(words);
    if current.is_some_and(|current| current.title == step.title) {
        line.with("aria-current", "step")
    } else {
        line
    }
}
