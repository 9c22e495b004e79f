//! Statistics, the plot of walk lengths, and the marks on the timeline.
//!
//! The table is always of the finished mazes. What a maze has so far stands apart, and says so.

use super::View;
use super::node::{Node, element, hint, node};
use crate::base::words::{Phrase, Text, Value};
use crate::make::world::Statistics;
use crate::model::job::Board;
use crate::model::solve::Tally;
use crate::page::app::markup::Region;
use crate::page::app::measures::{AVERAGED_SEEDS, Measures};
use crate::page::app::{App, Viewer};
use crate::picture::timeline::{Histogram, Pane, Survey};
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

pub(super) fn show(app: &App, view: &mut View) {
    let panes = app.content.viewer().map_or(&[][..], Viewer::panes);
    let table = |id: &str, label: Text| {
        element("table").id(id).worded("aria-label", label).holding(table(panes, &app.measures))
    };
    let heading = |pane: &Pane| {
        element("div")
            .holding([node("b", pane.title()), element("span").saying(so_far(pane).map(Into::into))])
    };
    view.fill(
        Region::Captions,
        if let [left, right] = panes { vec![heading(left), heading(right)] } else { Vec::new() },
    );
    view.fill(
        Region::Comparison,
        (panes.len() > 1).then(|| table("comparison", Text::StatisticsOfBothMazes)),
    );
    if let [pane] = panes
        && app.measures.are_wanted
    {
        let (timeline, so_far) = (&pane.timeline, so_far(pane).map(|so_far| hint(so_far).id("so-far")));
        let has_walks =
            timeline.survey.milestone_count > 0 && !pane.world.recipe.map.carving.tuning.slow_hunt;
        let walks = has_walks.then(|| {
            let plot =
                element("div").id("walks").holding([plot(timeline.survey.up_to(timeline.position()).1)]);
            element("figure").holding([plot, node("figcaption", Text::AboutWalks).class("hint")])
        });
        view.fill(
            Region::Figures,
            [table("statistics", Text::Statistics)].into_iter().chain(so_far).chain(walks),
        );
    }
}

/// Of each hunt and each stage, along the timeline.
pub(super) fn marks(viewer: &Viewer) -> Node {
    let (panes, length) = (viewer.panes(), viewer.leader().end());
    let path = |id: &str, data: String| element("path").id(id).with("d", data);
    let hunts = panes
        .iter()
        .zip(["hunt-marks", "hunt-marks-vs"])
        .map(|(pane, id)| path(id, hunt_ticks(&pane.timeline.survey, length)));
    let starts = panes.iter().flat_map(|Pane { timeline, .. }| {
        (1..timeline.survey.chapters.len()).map(|chapter| timeline.chapter_start(chapter))
    });
    let frame = element("svg")
        .with("viewBox", format!("0 0 {TICKS} 1"))
        .with("preserveAspectRatio", "none")
        .with("aria-hidden", true);
    frame.holding(hunts).holding([path("stage-marks", ticks(length, starts))])
}

/// The counts of a maze as it stands while it is being made. Nothing once it is finished.
fn so_far(pane: &Pane) -> Option<Phrase> {
    let timeline = &pane.timeline;
    if timeline.is_solving() {
        return pane.score();
    }
    let (survey, mut counts) = (&timeline.survey, Vec::new());
    let Some(Board::Maze(maze)) = timeline.job().map(|job| job.board()) else { return None };
    if maze.grid.count / if maze.as_flat_square().is_some() { 64 } else { 1 } <= LIVE_WORK {
        counts.push(Text::DeadEndCount.with("count", Tally::at_once(maze).dead_ends));
    }
    if survey.milestone_count > 0 && survey.has_placed_all() {
        counts.push(Text::HuntCount.with("count", survey.up_to(timeline.position()).0));
    }
    Phrase::joined(Text::Comma, counts).map(|counts| Text::SoFar.with("counts", counts))
}

fn percent(count: u64, of: u64) -> Phrase {
    let tenths = (count * 1000 + of / 2) / of.max(1);
    Text::Percent.with("share", Value::Decimal(format!("{}.{}", tenths / 10, tenths % 10)))
}

fn table(panes: &[Pane], measures: &Measures) -> Vec<Node> {
    let row = |title: Text, cell: &dyn Fn(usize) -> Option<Value>| {
        let cells: Vec<_> = (0..panes.len()).map(cell).collect();
        let row = element("tr").holding([node("th", title).with("scope", "row")]);
        let has_figures = cells.iter().any(Option::is_some);
        has_figures
            .then(|| row.holding(cells.iter().map(|cell| node("td", cell.clone().unwrap_or("–".into())))))
    };
    let titles = panes.iter().map(Pane::title);
    let headings = [Text::WhenFinished.into()].into_iter().chain(titles);
    let mut rows =
        vec![element("tr").holding(headings.map(|heading| node("th", heading).with("scope", "col")))];
    let outcome = |index: usize| Some(panes[index].world.markings.solved.as_ref()?.outcome);
    rows.extend(row(Text::CellsVisited, &|index| {
        let (visited, cells) = (outcome(index)?.visited, panes[index].world.maze().grid.count);
        Some(
            Text::CountAndShare
                .with("count", visited)
                .with("share", percent(visited.into(), cells.into()))
                .into(),
        )
    }));
    rows.extend(row(Text::CostFound, &|index| {
        Some(outcome(index)?.cost.map_or_else(|| Text::NoWayFound.into(), Value::from))
    }));
    rows.extend(row(Text::LeastCost, &|index| {
        let world = &panes[index].world;
        if outcome(index).is_none() && world.markings.mud.cells().is_none() {
            return None;
        }
        world.solution_cost().map(Value::from)
    }));
    if panes[0].is_racing {
        return rows;
    }
    for (title, measure) in ROWS {
        rows.extend(row(title, &|index| {
            let found = measures.statistics.get(index)?;
            let (count, cells) = (measure(found)?, u64::from(found.cells));
            let figure = Text::CountAndShare.with("count", count).with("share", percent(count.into(), cells));
            let Some(sample) = measures.samples.get(index) else { return Some(figure.into()) };
            let mean = percent(
                sample.iter().filter_map(measure).map(u64::from).sum(),
                cells * u64::from(AVERAGED_SEEDS),
            );
            Some(Text::WithMean.with("figure", figure).with("mean", mean).into())
        }));
    }
    rows.extend(row(Text::Hunts, &|index| {
        let hunts = panes[index].timeline.survey.milestone_count;
        (hunts > 0).then(|| hunts.into())
    }));
    if panes.len() == 1 {
        rows.extend(row(Text::Difficulty, &|index| {
            let difficulty = measures.statistics.get(index)?.difficulty?;
            Some(
                Text::GradeAndEffort
                    .with("grade", Value::word(difficulty.grade()))
                    .with("effort", difficulty.effort())
                    .into(),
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
            element("rect").with("x", x + 3).with("y", 70 - height).with("width", 26).with("height", height);
        let shown = if count < 10_000 { count.to_string() } else { format!("{}k", count / 1000) };
        [
            bar,
            label(66 - height, shown),
            label(84, if bin < 2 { least.to_string() } else { format!("{least}+") }),
        ]
    });
    let plot = element("svg").with("viewBox", "0 0 288 88").with("role", "img");
    plot.worded("aria-label", Text::WalksPlot).holding(bars)
}
