//! Choosing a start and a finish.

use super::distances::Chart;
use super::tour::{Furthest, Tour};
use super::{Course, Distances, across, floors};
use crate::base::bits::Bits;
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::model::grid::{Cell, Grid, Side};
use crate::model::maze::{End, Ends, Maze};
use kurbo::{Point, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum EndsChoice {
    #[default]
    None,
    Suggested,
    Across,
    Corners,
    Centre,
    Longest,
    Random,
    /// By their numbers.
    Cells(u32, u32),
}

impl Keyword for EndsChoice {
    const LABELS: &'static str = "ends";
    /// Chosen cells go by their numbers instead.
    const ALL: &'static [Self] = &[
        Self::None,
        Self::Suggested,
        Self::Across,
        Self::Corners,
        Self::Centre,
        Self::Longest,
        Self::Random,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Suggested => "suggested",
            Self::Across => "across",
            Self::Corners => "corners",
            Self::Centre => "centre",
            Self::Longest => "longest",
            Self::Random => "random",
            Self::Cells(..) => "cells",
        }
    }
}

impl EndsChoice {
    /// From text such as `0,599`.
    pub fn of_cells(text: &str) -> Option<Self> {
        let (start, finish) = text.split_once(',')?;
        Some(Self::Cells(start.trim().parse().ok()?, finish.trim().parse().ok()?))
    }
}

#[derive(Default)]
pub(crate) struct Chosen {
    pub ends: Option<Ends>,
    /// In cells, if the search for the ends has found that too.
    pub longest_path: Option<u32>,
}

impl Chosen {
    pub fn of(ends: Ends) -> Self {
        Self { ends: Some(ends), longest_path: None }
    }
}

impl Ends {
    pub async fn choose(
        choice: EndsChoice,
        maze: &Maze,
        course: Course<'_>,
        rng: &mut Rng,
        pace: &Pace,
    ) -> Result<Chosen> {
        if let Some(graph) = maze.grid.graph().filter(|graph| graph.floors.count > 1)
            && let Some(ends) = floors::choose(choice, maze, graph, course, pace).await
        {
            return Ok(Chosen::of(ends));
        }
        if choice == EndsChoice::Across
            && let Some(ends) = across::choose(maze, course, pace).await
        {
            return Ok(Chosen::of(ends));
        }
        let (grid, mut longest_path) = (&*maze.grid, None);
        let (start, finish) = match choice {
            EndsChoice::None => return Ok(Chosen::default()),
            EndsChoice::Suggested | EndsChoice::Across | EndsChoice::Longest => {
                // Among blocks, no cell need touch the outer wall.
                let on_border = grid.near_border().filter(|&cell| !grid.outer_sides(cell).is_empty());
                let border_only = choice != EndsChoice::Longest && on_border.take(2).count() == 2;
                let furthest = furthest_pair(maze, border_only, pace).await;
                longest_path = furthest.longest_path;
                furthest.cells
            }
            EndsChoice::Corners => corners(grid, pace).await,
            EndsChoice::Centre => {
                let centre = central_cell(grid, pace).await;
                (furthest_on_border(maze, centre, pace).await, centre)
            }
            EndsChoice::Random => at_random(grid, rng),
            EndsChoice::Cells(a, b) if a.max(b) < grid.count => (grid.numbered(a), grid.numbered(b)),
            EndsChoice::Cells(..) => {
                return Err(Error::input(Text::EndsOffGrid.with("last", grid.count - 1)));
            }
        };
        let start = End::new(grid, start, -1.0, None);
        let taken = if start.cell == finish { start.opening } else { None };
        Ok(Chosen { ends: Some(Self { start, finish: End::new(grid, finish, 1.0, taken) }), longest_path })
    }

    pub fn is_at(&self, cell: Cell) -> bool {
        [self.start.cell, self.finish.cell].contains(&cell)
    }
}

impl End {
    /// Opens the outer side that faces most squarely away from the middle, leaning up or down by `lean`.
    pub(super) fn new(grid: &Grid, cell: Cell, lean: f64, taken: Option<Side>) -> Self {
        let (lattice, centre) = (&*grid.lattice, grid.lattice.centre(cell));
        let size = lattice.size();
        let outward = Vec2::new(centre.x / size.width - 0.5, centre.y / size.height - 0.5 + lean / 16.0);
        let facing = |side: Side| ((lattice.wall(cell, side).at(0.5) - centre).dot(outward) * 1e6) as i64;
        let sides = grid.outer_sides(cell).iter().filter(|&side| Some(side) != taken);
        Self { cell, opening: sides.max_by_key(|&side| facing(side)) }
    }
}

/// The cell with the least cost. The costs are rounded so that ties go to the first on every platform.
async fn cheapest(grid: &Grid, pace: &Pace, cost: impl Fn(Point) -> f64) -> Cell {
    let mut best = (i64::MAX, 0);
    for cell in grid.cells.iter() {
        best = best.min(((cost(grid.lattice.centre(cell)) * 1024.0).round() as i64, cell));
        pace.spend(1).await;
    }
    best.1
}

async fn corners(grid: &Grid, pace: &Pace) -> (Cell, Cell) {
    let (columns, rows) = grid.lattice.extent();
    if grid.count == columns * rows {
        return (grid.numbered(0), grid.numbered(grid.count - 1));
    }
    (cheapest(grid, pace, |at| at.x + at.y).await, cheapest(grid, pace, |at| -at.x - at.y).await)
}

/// Two different cells, if there are two. Every pair is as likely as any other.
fn at_random(grid: &Grid, rng: &mut Rng) -> (Cell, Cell) {
    let start = rng.below(grid.count);
    let further = 1 + rng.below((grid.count - 1).max(1));
    (grid.numbered(start), grid.numbered((start + further) % grid.count))
}

/// Of the first floor, if there are several.
pub(crate) async fn central_cell(grid: &Grid, pace: &Pace) -> Cell {
    let first_floor = grid.floors().map(|floors| floors.each.to_rect() + floors.offset(0));
    let middle = first_floor.unwrap_or(grid.lattice.size().to_rect()).center();
    match grid.cell_at(middle) {
        Some(cell) => cell,
        None => cheapest(grid, pace, |at| at.distance_squared(middle)).await,
    }
}

/// The cells on the longest of all shortest paths.
pub(crate) async fn longest_path(maze: &Maze, pace: &Pace) -> u32 {
    furthest_pair(maze, false, pace).await.longest_path.expect("no cell was left out")
}

async fn border(grid: &Grid, pace: &Pace) -> Bits {
    let mut border = Bits::new(grid.lattice.slots());
    for cell in grid.near_border() {
        border.insert_if(!grid.outer_sides(cell).is_empty(), cell);
        pace.spend(1).await;
    }
    border
}

async fn furthest_on_border(maze: &Maze, from: Cell, pace: &Pace) -> Cell {
    let mut border = border(&maze.grid, pace).await;
    if border.next_from(0).is_none() {
        // Among blocks, no cell need touch the outer wall.
        border = maze.grid.cells.clone();
    }
    if maze.has_loops {
        let distances = Distances::from(from, maze, pace).await;
        return border.iter().max_by_key(|&cell| distances.to(cell)).unwrap_or(from);
    }
    let mut furthest = Furthest::new(&border);
    Tour::run(maze, from, pace, &mut furthest).await;
    furthest.deepest.1
}

struct FurthestPair {
    /// The earlier first.
    cells: (Cell, Cell),
    longest_path: Option<u32>,
}

async fn furthest_pair(maze: &Maze, border_only: bool, pace: &Pace) -> FurthestPair {
    let border = if border_only { Some(border(&maze.grid, pace).await) } else { None };
    let among = border.as_ref().unwrap_or(&maze.grid.cells);
    let (most_steps, a, b) = if maze.has_loops {
        let (steps, a, b) = furthest_pair_with_loops(maze, among, pace).await;
        ((!border_only).then_some(steps), a, b)
    } else {
        let mut furthest = Furthest::new(among);
        Tour::run(maze, maze.grid.numbered(0), pace, &mut furthest).await;
        (Some(furthest.most_steps()), furthest.pair.1, furthest.pair.2)
    };
    FurthestPair { cells: (a.min(b), a.max(b)), longest_path: most_steps.map(|steps| steps + 1) }
}

/// With loops no shortcut is exact, so this searches from one cell after another. Each search bounds how far
/// any other cell can be from its own furthest partner, and a cell that cannot beat the best pair drops out.
async fn furthest_pair_with_loops(maze: &Maze, among: &Bits, pace: &Pace) -> (u32, Cell, Cell) {
    /// Past this many cell visits in all, the best pair so far has to do.
    const VISITS: u32 = 400_000_000;
    let mut contenders: Vec<(u32, Cell)> = Vec::new();
    for cell in among.iter() {
        contenders.push((u32::MAX, cell));
        pace.spend(1).await;
    }
    let mut best = (0, contenders[0].1, contenders[0].1);
    let mut origin = central_cell(&maze.grid, pace).await;
    let (chart, most_searches, quiet) =
        (Chart::of(maze, pace).await, VISITS / maze.grid.count, Pace::default());
    for search in 0..most_searches {
        pace.report(Text::BusyMeasuringDistances, search, most_searches);
        let distances = chart.distances_from(origin, &quiet).await;
        let mut partner = (0, origin);
        for batch in contenders.chunks(4096) {
            partner =
                batch.iter().fold(partner, |partner, &(_, cell)| partner.max((distances.to(cell), cell)));
            pace.spend(1024).await;
        }
        // The first origin only gives bounds: it need not be eligible itself.
        if search > 0 && partner.0 > best.0 {
            best = (partner.0, origin, partner.1);
        }
        let (mut kept, mut likeliest) = (0, (0, origin));
        for index in 0..contenders.len() {
            let (bound, cell) = contenders[index];
            let contender = (bound.min(distances.to(cell) + partner.0), cell);
            if contender.0 > best.0 {
                contenders[kept] = contender;
                likeliest = likeliest.max(contender);
                kept += 1;
            }
            pace.spend(u32::from(index % 4 == 0)).await;
        }
        contenders.truncate(kept);
        if kept == 0 {
            break;
        }
        origin = likeliest.1;
    }
    best
}
