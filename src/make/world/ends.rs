//! Which start and finish a maze gets: its own, those of a rule, or those at given places.

use super::{Form, MazeDocument};
use crate::base::error::{Error, Result};
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::make::recipe::{MarkSpec, Name};

use crate::model::maze::{Drawn, End, Ends, Maze, beside};
use crate::model::solve::{self, Chosen, Course, Distances, EndsChoice, Stride};

pub(super) async fn choose(
    document: &MazeDocument,
    spec: &MarkSpec,
    rng: &mut Rng,
    pace: &Pace,
) -> Result<Chosen> {
    let by_rule = by_rule(document, spec, rng, pace).await.map_err(|error| error.about(Name::Ends))?;
    let (Some(ends), true) = (by_rule.ends, spec.from.or(spec.to).is_some()) else { return Ok(by_rule) };
    let given = |name: Name, place: Option<(u32, u32)>, own: End| {
        place.map_or(Ok(own), |place| end_at(document, place).map_err(|error| error.about(name)))
    };
    let wanted = [given(Name::From, spec.from, ends.start)?, given(Name::To, spec.to, ends.finish)?];
    // A cell by the border of one of our own mazes gets a gap.
    let [start, finish] = wanted.map(|end| document.maze.grid.number(end.cell));
    let course = Course { lines: None, backdrop: None };
    let with_gaps =
        Ends::choose(EndsChoice::Cells(start, finish), &document.maze, course, rng, pace).await?.ends;
    let with_gaps = within_its_walls(document, spec, with_gaps.unwrap_or(ends));
    let pick = |place: Option<_>, wanted: End, with_a_gap: End| {
        if place.is_some() && wanted.opening.is_none() { with_a_gap } else { wanted }
    };
    Ok(Chosen::of(Ends {
        start: pick(spec.from, wanted[0], with_gaps.start),
        finish: pick(spec.to, wanted[1], with_gaps.finish),
    }))
}

impl MazeDocument {
    /// The column and the row of a cell or a doorway, as the maze's author would count them.
    pub(super) fn place_of(&self, End { cell, opening }: End) -> (u32, u32) {
        let (column, row) = self.maze.lattice().place(cell);
        match opening {
            _ if !self.counts_blocks() => (column, row),
            None => (2 * column + 1, 2 * row + 1),
            Some(side) => beside((column, row), side),
        }
    }

    fn counts_blocks(&self) -> bool {
        self.stride() == Stride::Block
    }
}

fn end_at(document: &MazeDocument, (x, y): (u32, u32)) -> Result<End> {
    if let Some(&gap) = document.own_gaps().iter().find(|&&gap| document.place_of(gap) == (x, y)) {
        return Ok(gap);
    }
    let (grid, scale) = (&document.maze.grid, 1 + u32::from(document.counts_blocks()));
    let (lattice, place, column, row) = (&grid.lattice, format!("{x},{y}"), x / scale, y / scale);
    if document.counts_blocks() && (x % 2 == 0 || y % 2 == 0) {
        return Err(Error::input(Text::PlaceBetweenCells.with("place", place)));
    }
    let rows = lattice.extent().1;
    let cells = lattice.row(row.min(rows - 1));
    if row >= rows || column as usize >= cells.len() {
        let last = format!("{},{}", scale * cells.len() as u32 - 1, scale * rows - 1);
        return Err(Error::input(Text::PlaceOutside.with("place", place).with("last", last)));
    }
    let cell = cells.start + column;
    grid.cells
        .has(cell)
        .then_some(End { cell, opening: None })
        .ok_or_else(|| Error::input(Text::PlaceOnAWall.with("place", place)))
}

async fn by_rule(document: &MazeDocument, spec: &MarkSpec, rng: &mut Rng, pace: &Pace) -> Result<Chosen> {
    let is_left_to_us = matches!(spec.ends, EndsChoice::Across | EndsChoice::Suggested);
    let lines = match document.form {
        Form::Hidden { ends, .. } | Form::Opened { ends: Some(ends), .. } if is_left_to_us => {
            return Ok(Chosen::of(ends));
        }
        Form::Word { lines, .. } => Some(lines),
        _ => None,
    };
    let mut edited = spec.ends_after.as_ref().and_then(|edits| edits.applied_to(&document.unedited));
    let edited_mainland = match &mut edited {
        Some(maze) => solve::survey(maze, pace).await,
        None => None,
    };
    let (whole, mainland) = match &edited {
        Some(maze) => (maze, edited_mainland.as_ref()),
        None => (&*document.unedited, document.mainland.as_deref()),
    };
    if is_left_to_us
        && spec.keeps_as_drawn
        && let Some(ends) = customary(document, whole, pace).await
    {
        return Ok(Chosen::of(ends));
    }
    let is_searched = !matches!(spec.ends, EndsChoice::Corners | EndsChoice::Cells(..));
    let maze = if is_searched { mainland.unwrap_or(whole) } else { whole };
    let backdrop = if let Form::Drawn(backdrop) = &document.form { Some(&**backdrop) } else { None };
    let chosen = Ends::choose(spec.ends, maze, Course { lines, backdrop }, rng, pace).await?;
    Ok(Chosen {
        ends: chosen.ends.map(|ends| within_its_walls(document, spec, ends)),
        longest_path: if edited.is_some() { None } else { chosen.longest_path },
    })
}

/// Someone else's maze runs from its first gap to the furthest other, or in a table with no border, corner to corner.
async fn customary(document: &MazeDocument, maze: &Maze, pace: &Pace) -> Option<Ends> {
    let Form::Opened { drawn, gaps, .. } = &document.form else { return None };
    let (lattice, cells) = (maze.lattice(), &maze.grid.cells);
    let inside = |cell| End { cell, opening: None };
    let corners = [lattice.row(0).start, lattice.row(lattice.extent().1 - 1).end - 1];
    let (start, others) = match gaps.split_first() {
        Some((&first, others)) => (first, others.to_vec()),
        None if *drawn == Drawn::Tiles && corners.iter().all(|&corner| cells.has(corner)) => {
            return Some(Ends { start: inside(corners[0]), finish: inside(corners[1]) });
        }
        None => return None,
    };
    let distances = Distances::from(start.cell, maze, pace).await;
    let is_reached = |end: &End| distances.reaches(end.cell);
    let finish = match others.into_iter().filter(is_reached).max_by_key(|end| distances.to(end.cell)) {
        Some(gap) => gap,
        None => cells.iter().map(inside).filter(is_reached).max_by_key(|end| distances.to(end.cell))?,
    };
    (finish.cell != start.cell).then_some(Ends { start, finish })
}

/// No gap is cut in a wall that someone else drew.
fn within_its_walls(document: &MazeDocument, spec: &MarkSpec, ends: Ends) -> Ends {
    if !spec.keeps_as_drawn || matches!(document.form, Form::Opened { drawn: Drawn::Tiles, .. }) {
        return ends;
    }
    let [start, finish] = [ends.start, ends.finish].map(|end| End { opening: None, ..end });
    Ends { start, finish }
}
