//! Statistics, the plot of walk lengths, and the marks on the timeline.

use super::{Elements, Node, node};
use crate::app::App;
use crate::app::chores::AVERAGED_SEEDS;
use crate::app::viewer::Pane;
use crate::generate::{GROWING_TREE, HUNT_AND_KILL, Scan};
use crate::job::Board;
use crate::keyword::Keyword;
use crate::recipe::{Carving, Kind};
use crate::solve::Tally;
use crate::timeline::Histogram;
use crate::words::grouped;
use crate::world::Statistics;
use std::fmt::Write;

/// The largest maze whose dead ends are counted afresh in every frame, in words of 64 cells or in cells.
const LIVE_WORK: u32 = 10_000;
/// The width of the timeline's own coordinates.
const TICKS: u64 = 600;

/// How to read one row of the table from the statistics.
type Measure = fn(&Statistics) -> Option<u32>;
const ROWS: [(&str, Measure); 4] = [
    ("Dead ends", |found| Some(found.tally.dead_ends)),
    ("Junctions", |found| Some(found.tally.junctions)),
    ("Longest path", |found| found.longest_path),
    ("Solution length", |found| found.solution_length),
];

fn percent(count: u64, of: u64) -> String {
    let tenths = (count * 1000 + of / 2) / of.max(1);
    format!("{}.{}%", tenths / 10, tenths % 10)
}

fn caption(Carving { algorithm, tuning, braid }: Carving) -> String {
    let hunts = algorithm == HUNT_AND_KILL;
    let parts = [
        Some(algorithm.title.to_owned()),
        (hunts && tuning.scan != Scan::Rows).then(|| format!("{} scan", tuning.scan.name())),
        (hunts && tuning.walk_limit > 0).then(|| format!("walk limit {}", tuning.walk_limit)),
        (algorithm == GROWING_TREE).then(|| tuning.pick.name().into()),
        (braid > 0).then(|| format!("{braid}% braid")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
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
    plot.with("aria-label", "Walks by their number of steps").holding(bars)
}

impl App {
    pub(super) fn view_figures(&self, page: &mut Elements) {
        let Some(viewer) = self.viewer() else { return };
        let (first, length) = (&viewer.panes[0].timeline, viewer.leader().len());
        let survey = &first.survey;
        let stride = survey.milestones.len() / TICKS as usize + 1;
        let hunts = match survey.milestone_count > survey.milestones.len() as u64 {
            // Too many to place, and so many that every column has one.
            true => ticks(length, (0..TICKS).map(|column| column * survey.chapters[0].steps / TICKS)),
            false => ticks(length, survey.milestones.iter().copied().step_by(stride)),
        };
        page.attribute("#hunt-marks", "d", Some(hunts));
        page.attribute(
            "#stage-marks",
            "d",
            Some(ticks(length, (1..survey.chapters.len()).map(|chapter| first.chapter_start(chapter)))),
        );
        page.children(
            "#captions",
            viewer.panes.iter().map(|pane| node("span", caption(pane.world.recipe.carving))),
        );

        let is_comparison = self.recipe.kind() == Kind::Compare;
        if is_comparison || self.wants_statistics {
            page.children(
                if is_comparison { "#comparison" } else { "#statistics" },
                self.table(&viewer.panes),
            );
            let walks = (first.survey.milestone_count > 0).then(|| plot(survey.up_to(first.position()).1));
            page.children("#walks", walks);
        }
    }

    /// A pane's statistics, with the counts of the maze as it stands while it is being carved.
    fn live_statistics(&self, index: usize, pane: &Pane) -> Option<Statistics> {
        let mut found = *self.chores.statistics.get(index)?;
        if let Some(Board::Maze(maze)) = pane.timeline.job().map(|job| job.showing())
            && maze.grid.count / if maze.grid.square.is_some() { 64 } else { 1 } <= LIVE_WORK
        {
            found.tally = Tally::at_once(maze);
        }
        Some(found)
    }

    fn table(&self, panes: &[Pane]) -> Vec<Node> {
        let found: Vec<_> =
            panes.iter().enumerate().map(|(index, pane)| self.live_statistics(index, pane)).collect();
        let row = |title: &str, cell: &dyn Fn(usize) -> Option<String>| {
            let cells: Vec<_> = (0..panes.len()).map(cell).collect();
            let row = node("tr", "").holding([node("th", title).with("scope", "row")]);
            cells
                .iter()
                .any(Option::is_some)
                .then(|| row.holding(cells.iter().map(|cell| node("td", cell.as_deref().unwrap_or("–")))))
        };
        let mut rows = Vec::new();
        if panes.len() > 1 {
            let titles = panes.iter().map(|pane| caption(pane.world.recipe.carving));
            let titles = ["Share of cells".into()]
                .into_iter()
                .chain(titles)
                .map(|title: String| node("th", title).with("scope", "col"));
            rows.push(node("tr", "").holding(titles));
        }
        for (title, measure) in ROWS {
            rows.extend(row(title, &|index| {
                let (found, samples) = (found[index]?, self.chores.samples.get(index));
                let (count, cells) = (measure(&found)?, u64::from(found.cells));
                let total = samples.map(|samples| samples.iter().filter_map(measure).map(u64::from).sum());
                let mean = total
                    .map(|total| format!(" · mean {}", percent(total, cells * u64::from(AVERAGED_SEEDS))));
                Some(format!(
                    "{} ({}){}",
                    grouped(count),
                    percent(count.into(), cells),
                    mean.unwrap_or_default()
                ))
            }));
        }
        rows.extend(row("Hunts", &|index| {
            let timeline = &panes[index].timeline;
            (timeline.survey.milestone_count > 0)
                .then(|| grouped(timeline.survey.up_to(timeline.position()).0))
        }));
        rows.extend(row("Difficulty", &|index| {
            let difficulty = found[index]?.difficulty.filter(|_| panes.len() == 1)?;
            Some(format!("{} (effort {})", difficulty.grade().name(), grouped(difficulty.effort())))
        }));
        rows
    }
}
