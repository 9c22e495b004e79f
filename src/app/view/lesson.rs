//! The lesson beside the picture, in words that follow the settings.

use super::{Elements, Node, node};
use crate::app::Viewer;
use crate::app::markup::Id;
use crate::dungeon;
use crate::generate::{Pick, Scan, braid_lesson};
use crate::grid::Tiling;
use crate::job::{Lesson, Step};
use crate::recipe::{Carving, Kind, Recipe};
use crate::timeline::Pane;
use crate::words::{Phrase, Text, Value};

/// Where a pane's lesson goes.
struct Places {
    title: Id,
    lines: Id,
    character: Id,
}

const PLACES: [Places; 2] = [
    Places { title: Id::LessonTitle, lines: Id::Lesson, character: Id::Character },
    Places { title: Id::RivalLessonTitle, lines: Id::RivalLesson, character: Id::RivalCharacter },
];

pub(super) fn show(viewer: &Viewer, elements: &mut Elements) {
    for (index, (pane, places)) in viewer.panes().iter().zip(PLACES).enumerate() {
        let recipe = &pane.world.recipe;
        elements.text(places.title, title(viewer, index));
        let steps = lessons_on_show(pane).into_iter().flat_map(|lesson| lesson.steps);
        let lines = steps.map(|step| line(&step, recipe, pane.timeline.step()));
        let idea = recipe.marks().solver.idea().filter(|_| pane.timeline.is_solving());
        elements.children(places.lines, lines.chain(idea.map(|idea| node("li", idea).with("class", "idea"))));
        elements.text(places.character, recipe.carving.algorithm.character);
    }
}

/// The algorithm that a pane is showing: the solver, once that has begun.
pub(super) fn subject(Pane { world, timeline, .. }: &Pane) -> Value {
    if timeline.is_solving() {
        Value::label(world.recipe.marks().solver)
    } else {
        Value::label(world.recipe.carving.algorithm)
    }
}

pub(super) fn title(viewer: &Viewer, index: usize) -> Phrase {
    let pane = &viewer.panes()[index];
    let title = match viewer.recipe().kind() {
        Kind::Dungeon => Text::HowItWorks,
        Kind::Compare if index == 0 => Text::HowLeftWorks,
        Kind::Compare => Text::HowRightWorks,
        _ if pane.world.recipe.request.layout.is_some() && !pane.timeline.is_solving() => Text::HowItWorks,
        _ => Text::HowAlgorithmWorks,
    };
    title.with("algorithm", subject(pane))
}

/// Gives a lesson or a caption every setting that it may mention.
pub(super) fn with_settings(phrase: Phrase, recipe: &Recipe) -> Phrase {
    let Carving { algorithm, tuning, braid } = recipe.carving;
    let order = match (tuning.scan, recipe.tiling()) {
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
    let Carving { algorithm, tuning, braid } = recipe.carving;
    if recipe.request.layout.is_some() {
        return Vec::new();
    }
    let mut lessons = vec![recipe.dungeon_plan().map_or_else(|| (algorithm.lesson)(tuning), dungeon::lesson)];
    if braid > 0 {
        lessons.push(braid_lesson());
    }
    lessons
}

pub(super) fn lessons_on_show(Pane { world, timeline, .. }: &Pane) -> Vec<Lesson> {
    if timeline.is_solving() {
        Vec::from_iter(world.recipe.marks().solver.lesson())
    } else {
        making_lessons(&world.recipe)
    }
}

fn line(step: &Step, recipe: &Recipe, current: Option<&Step>) -> Node {
    let words = [node("b", step.title), node("span", with_settings(step.lesson.into(), recipe))];
    let line =
        node("li", "").with("data-cue", if step.is_milestone { "hunt" } else { "walk" }).holding(words);
    if current.is_some_and(|current| current.title == step.title) {
        line.with("aria-current", "step")
    } else {
        line
    }
}
