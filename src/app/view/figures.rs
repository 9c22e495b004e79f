//! Statistics, the plot of walk lengths, and the marks on the timeline.
//!
//! The table is always of the finished mazes. What a maze has so far stands apart, and says so.

use super::{Elements, Node, node};
use crate::app::App;
use crate::app::markup::Id;
use crate::app::measures::{AVERAGED_SEEDS, Measures};
use crate::job::Board;
use crate::solve::Tally;
use crate::timeline::{Histogram, Pane, Survey};
use crate::words::{Phrase, Text, Value, grouped};
use crate::world::Statistics;
use std::fmt::Write;

/// The largest maze whose dead ends are counted afresh in every frame, in words of 64 cells or in cells.
const LIVE_WORK: u32 = 10_000;
/// The width of the timeline's own coordinates.
const TICKS: u64 = 600;

/// How to read one row of the table from the statistics.
type Measure = fn(&Statistics) -> Option<u32>;
const ROWS: [(Text, Measure); 4] = [
    (Text::DeadEnds, |found| Some(found.tally.dead_ends)),
    (Text::Junctions, |found| Some(found.tally.junctions)),
    (Text::LongestPath, |found| found.longest_path),
    (Text::SolutionCells, |found| found.solution_length),
];

pub(super) fn show(app: &App, elements: &mut Elements) {
    let Some(viewer) = app.content.viewer() else { return };
    let (panes, length) = (viewer.panes(), viewer.leader().end());
    for (index, id) in [Id::HuntMarks, Id::RivalHuntMarks].into_iter().enumerate() {
        elements.attribute(id, "d", panes.get(index).map(|pane| hunt_ticks(&pane.timeline.survey, length)));
    }
    let chapter_starts = |pane: &Pane| {
        Vec::from_iter(
            (1..pane.timeline.survey.chapters.len()).map(|chapter| pane.timeline.chapter_start(chapter)),
        )
    };
    elements.attribute(Id::StageMarks, "d", Some(ticks(length, panes.iter().flat_map(chapter_starts))));

    if panes.len() > 1 {
        let heading =
            |pane: &Pane| node("div", "").holding([node("b", pane.title()), node("span", so_far(pane))]);
        elements.children(Id::Captions, panes.iter().map(heading));
        elements.children(Id::Comparison, table(panes, &app.measures));
    } else if app.measures.are_wanted {
        let timeline = &panes[0].timeline;
        elements.children(Id::Statistics, table(panes, &app.measures));
        elements.text(Id::SoFar, so_far(&panes[0]));
        let has_walks = timeline.survey.milestone_count > 0 && !viewer.recipe().carving.tuning.slow_hunt;
        elements.children(Id::Walks, has_walks.then(|| plot(timeline.survey.up_to(timeline.position()).1)));
    }
}

/// The counts of a maze as it stands while it is being made. Nothing once it is finished.
fn so_far(pane: &Pane) -> String {
    let timeline = &pane.timeline;
    if timeline.is_solving() {
        return pane.score().map(|score| score.to_string()).unwrap_or_default();
    }
    let (survey, mut counts) = (&timeline.survey, Vec::new());
    let Some(Board::Maze(maze)) = timeline.job().map(|job| job.showing()) else { return String::new() };
    if maze.grid.count / if maze.as_flat_square().is_some() { 64 } else { 1 } <= LIVE_WORK {
        counts.push(Text::DeadEndCount.with("count", Tally::at_once(maze).dead_ends));
    }
    if survey.milestone_count > 0 && survey.has_placed_all() {
        counts.push(Text::HuntCount.with("count", survey.up_to(timeline.position()).0));
    }
    Phrase::joined(Text::Comma, counts)
        .map(|counts| Text::SoFar.with("counts", counts).to_string())
        .unwrap_or_default()
}

fn percent(count: u64, of: u64) -> String {
    let tenths = (count * 1000 + of / 2) / of.max(1);
    Text::Percent.with("share", Value::Decimal(format!("{}.{}", tenths / 10, tenths % 10))).to_string()
}

fn table(panes: &[Pane], measures: &Measures) -> Vec<Node> {
    let row = |title: Text, cell: &dyn Fn(usize) -> Option<String>| {
        let cells: Vec<_> = (0..panes.len()).map(cell).collect();
        let row = node("tr", "").holding([node("th", title).with("scope", "row")]);
        let has_figures = cells.iter().any(Option::is_some);
        has_figures.then(|| row.holding(cells.iter().map(|cell| node("td", cell.as_deref().unwrap_or("–")))))
    };
    let titles = panes.iter().map(Pane::title);
    let headings = [Text::WhenFinished.into()].into_iter().chain(titles);
    let mut rows =
        vec![node("tr", "").holding(headings.map(|heading| node("th", heading).with("scope", "col")))];
    let outcome = |index: usize| Some(panes[index].world.markings.solved.as_ref()?.outcome);
    rows.extend(row(Text::CellsVisited, &|index| {
        let (visited, cells) = (outcome(index)?.visited, panes[index].world.map.maze.grid.count);
        Some(
            Text::CountAndShare
                .with("count", visited)
                .with("share", percent(visited.into(), cells.into()))
                .to_string(),
        )
    }));
    rows.extend(row(Text::CostFound, &|index| {
        Some(outcome(index)?.cost.map_or_else(|| Text::NoWayFound.to_string(), grouped))
    }));
    rows.extend(row(Text::LeastCost, &|index| {
        let world = &panes[index].world;
        world
            .solution_cost()
            .filter(|_| outcome(index).is_some() || world.markings.mud.cells().is_some())
            .map(grouped)
    }));
    if panes[0].is_racing {
        return rows;
    }
    for (title, measure) in ROWS {
        rows.extend(row(title, &|index| {
            let found = measures.statistics.get(index)?;
            let (count, cells) = (measure(found)?, u64::from(found.cells));
            let figure = Text::CountAndShare.with("count", count).with("share", percent(count.into(), cells));
            let Some(sample) = measures.samples.get(index) else { return Some(figure.to_string()) };
            let mean = percent(
                sample.iter().filter_map(measure).map(u64::from).sum(),
                cells * u64::from(AVERAGED_SEEDS),
            );
            Some(Text::WithMean.with("figure", figure).with("mean", mean).to_string())
        }));
    }
    rows.extend(row(Text::Hunts, &|index| {
        let hunts = panes[index].timeline.survey.milestone_count;
        (hunts > 0).then(|| grouped(hunts))
    }));
    if panes.len() == 1 {
        rows.extend(row(Text::Difficulty, &|index| {
            let difficulty = measures.statistics.get(index)?.difficulty?;
            Some(
                Text::GradeAndEffort
                    .with("grade", Value::word(difficulty.grade()))
                    .with("effort", difficulty.effort())
                    .to_string(),
            )
        }));
    }
    rows
}

fn hunt_ticks(survey: &Survey, length: u64) -> String {
    if survey.has_placed_all() {
        let stride = survey.milestones.len() / TICKS as usize + 1;
        return ticks(length, survey.milestones.iter().copied().step_by(stride));
    }
    // There are so many that every column has one.
    ticks(length, (0..TICKS).map(|column| column * survey.chapters[0].steps / TICKS))
}

/// An SVG path with a stroke at each position.
fn ticks(length: u64, positions: impl Iterator<Item = u64>) -> String {
    let mut columns: Vec<_> = positions.map(|position| position * TICKS / length.max(1)).collect();
    columns.dedup();
    columns.iter().fold(String::new(), |mut path, column| {
        let _ = write!(path, "M{column} 0v1");
        path
    })
}

fn plot(Histogram(counts): Histogram) -> Node {
    let tallest = counts.iter().copied().max().unwrap_or(0).max(1);
    let bars = (0u32..).zip(counts).flat_map(|(bin, count)| {
        let (x, height, least) = (bin * 32, (count * 56).div_ceil(tallest), (1 << bin) / 2);
        let label = |y: u64, text: String| node("text", text).with("x", x + 16).with("y", y);
        let bar =
            node("rect", "").with("x", x + 3).with("y", 70 - height).with("width", 26).with("height", height);
        let shown = if count < 10_000 { count.to_string() } else { format!("{}k", count / 1000) };
        [
            bar,
            label(66 - height, shown),
            label(84, if bin < 2 { least.to_string() } else { format!("{least}+") }),
        ]
    });
    let plot = node("svg", "").with("viewBox", "0 0 288 88").with("role", "img");
    plot.with("aria-label", Text::WalksPlot).holding(bars)
}
