//! The inside of the algorithm on show: its pseudocode, counters and store.

use super::lesson::{lessons_on_show, with_settings};
use super::{Elements, Node, node};
use crate::app::Viewer;
use crate::app::markup::Id;
use crate::app::viewer::Pointed;
use crate::grid::Cell;
use crate::job::Mark;
use crate::timeline::Pane;
use crate::words::{Text, grouped};
use crate::workings::{Entry, Program, Spot, Store, Workings};

#[inline(never)]
pub(super) fn show(viewer: &Viewer, elements: &mut Elements) {
    let machines = (0..viewer.panes().len()).map(|index| node("div", "").holding(machine(viewer, index)));
    elements.children(Id::Workings, machines);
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
        return vec![node("p", Text::NoMachine).with("class", "hint")];
    };
    if viewer.panes().len() > 1 {
        parts.push(node("h3", super::lesson::title(viewer, index)));
    }
    parts.push(code(program, pane));
    match pane.workings() {
        Some(Workings { counters, store }) => {
            parts.push(tally(counters, pane));
            parts.push(node("div", "").with("class", "store").holding(match store {
                Some(store) => listed(&store, viewer, index),
                None => vec![node("p", Text::NoStore).with("class", "hint")],
            }));
        }
        None => parts.push(node("p", Text::MachineAtRest).with("class", "hint")),
    }
    parts.push(node("p", program.costs).with("class", "hint"));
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
    node("ol", "").with("class", "code").with("aria-label", Text::Pseudocode).holding(lines)
}

fn tally(mut counters: Vec<(Text, u64)>, Pane { timeline, .. }: &Pane) -> Node {
    counters.insert(0, (Text::Steps, timeline.steps_into_chapter()));
    let survey = &timeline.survey;
    if timeline.chapter_index() == 0 && survey.milestone_count > 0 && survey.has_placed_all() {
        counters.push((Text::Hunts, survey.up_to(timeline.position()).0));
    }
    let counter =
        |(name, count): (Text, u64)| node("div", "").holding([node("dt", name), node("dd", grouped(count))]);
    node("dl", "").with("class", "counters").holding(counters.into_iter().map(counter))
}

fn listed(store: &Store, viewer: &Viewer, index: usize) -> Vec<Node> {
    let (pane, theme) = (&viewer.panes()[index], viewer.theme());
    let place = |cell: Cell| {
        let (column, row) = pane.world.board().lattice().place(cell);
        Text::ShortPlace.with("row", (row + 1).to_string()).with("column", (column + 1).to_string())
    };
    let entry = |(entry, Entry { spot, figure }): (usize, &Entry)| {
        let (Spot::Cell(cell) | Spot::Area(cell, _) | Spot::SetOf(cell)) = *spot;
        let mark =
            pane.timeline.job().map(|job| job.mark_of(cell)).filter(|mark| matches!(mark, Mark::Set(_)));
        let swatch = mark.and_then(|mark| theme.mark(mark)).map(super::legend::square);
        let words =
            [node("span", place(cell))].into_iter().chain(figure.as_ref().map(|figure| node("b", figure)));
        let button = node("button", "").with("data-entry", Pointed { pane: index, entry }.name());
        node("li", "").holding([button.holding(swatch.into_iter().chain(words))])
    };
    let unlisted = store.len.saturating_sub(store.entries.len());
    let more =
        (unlisted > 0).then(|| node("li", Text::AndMore.with("count", unlisted)).with("class", "hint"));
    vec![
        node("p", "")
            .holding([node("b", Text::StoreHeading.with("title", store.title).with("count", store.len))]),
        node("ol", "")
            .with("aria-label", store.title)
            .holding(store.entries.iter().enumerate().map(entry).chain(more)),
    ]
}
