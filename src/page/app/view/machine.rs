//! The inside of the algorithm on show: its pseudocode, counters and store.

use super::View;
use super::lesson::{lessons_on_show, with_settings};
use super::node::{Node, element, hint, node};
use crate::base::words::Text;
use crate::model::grid::Cell;
use crate::model::job::Mark;
use crate::model::workings::{Entry, Program, Spot, Store, Workings};
use crate::page::app::Viewer;
use crate::page::app::markup::Region;
use crate::page::app::viewer::Pointed;
use crate::picture::timeline::Pane;

pub(super) fn show(viewer: &Viewer, view: &mut View) {
    let machines = (0..viewer.panes().len()).map(|index| element("div").holding(machine(viewer, index)));
    view.fill(Region::Workings, machines);
}

fn machine(viewer: &Viewer, index: usize) -> Vec<Node> {
    let (pane, mut parts) = (&viewer.panes()[index], Vec::new());
    let lessons = lessons_on_show(pane);
    let chapter = if pane.timeline.is_solving() || pane.timeline.job().is_none() {
        0
    } else {
        pane.timeline.chapter_index()
    };
    let Some(program) = lessons.get(chapter).and_then(|lesson| lesson.program.as_ref()) else {
        return vec![hint(Text::NoMachine)];
    };
    if viewer.panes().len() > 1 {
        parts.push(node("h3", super::lesson::title(viewer, index)));
    }
    parts.push(code(program, pane));
    match pane.workings() {
        Some(Workings { counters, store }) => {
            parts.push(tally(counters, pane));
            parts.push(element("div").class("store").holding(match store {
                Some(store) => listed(&store, viewer, index),
                None => vec![hint(Text::NoStore)],
            }));
        }
        None => parts.push(hint(Text::MachineAtRest)),
    }
    parts.push(hint(program.costs));
    parts
}

fn code(program: &Program, Pane { world, timeline, .. }: &Pane) -> Node {
    let step = timeline.trail().last().map(|event| event.step);
    let lines = program.lines.iter().map(|&(depth, text)| {
        let line = node("li", with_settings(text.into(), &world.recipe)).with("data-depth", depth);
        match step {
            Some(step) if step.line == Some(text) => line.with("aria-current", "step"),
            Some(step) if step.other_lines.contains(&text) => line.with("data-ran", ""),
            _ => line,
        }
    });
    element("ol").class("code").worded("aria-label", Text::Pseudocode).holding(lines)
}

fn tally(mut counters: Vec<(Text, u64)>, Pane { timeline, .. }: &Pane) -> Node {
    counters.insert(0, (Text::Steps, timeline.steps_into_chapter()));
    let survey = &timeline.survey;
    if timeline.chapter_index() == 0 && survey.milestone_count > 0 && survey.has_placed_all() {
        counters.push((Text::Hunts, survey.up_to(timeline.position()).0));
    }
    let counter = |(name, count): (Text, u64)| element("div").holding([node("dt", name), node("dd", count)]);
    element("dl").class("counters").holding(counters.into_iter().map(counter))
}

fn listed(store: &Store, viewer: &Viewer, index: usize) -> Vec<Node> {
    let (pane, theme) = (&viewer.panes()[index], viewer.theme());
    let place = |cell: Cell| {
        let (column, row) = pane.world.board().lattice().place(cell);
        Text::ShortPlace.with("row", (row + 1).to_string()).with("column", (column + 1).to_string())
    };
    let entry = |(entry, Entry { spot, figure }): (usize, &Entry)| {
        let (Spot::Cell(cell) | Spot::Area(cell, _) | Spot::SetOf(cell)) = *spot;
        let mark = pane.timeline.job().map(|job| job.mark(cell)).filter(|mark| matches!(mark, Mark::Set(_)));
        let swatch = mark.and_then(|mark| theme.mark(mark)).map(super::legend::square);
        let words = [node("span", place(cell))]
            .into_iter()
            .chain(figure.as_ref().map(|figure| node("b", figure.clone())));
        let button = element("button").with("data-entry", Pointed { pane: index, entry }.name());
        element("li").holding([button.holding(swatch.into_iter().chain(words))])
    };
    let unlisted = store.len.saturating_sub(store.entries.len());
    let more = (unlisted > 0).then(|| node("li", Text::AndMore.with("count", unlisted)).class("hint"));
    vec![
        element("p")
            .holding([node("b", Text::StoreHeading.with("title", store.title).with("count", store.len))]),
        element("ol")
            .worded("aria-label", store.title)
            .holding(store.entries.iter().enumerate().map(entry).chain(more)),
    ]
}
