//! The start and the finish of an opened maze.

use super::Hints;
use super::blocks::{Blocks, Mark, Position};
use crate::base::error::{Error, Result};
use crate::base::words::{Phrase, Text, Value};
use crate::base::work::Pace;
use crate::make::recipe::Name;
use crate::model::grid::Topology;
use crate::model::maze::{Drawn, End, Ends, Layout, beside};
use crate::model::solve::Distances;

impl Blocks {
    /// Places that were given count as the file does: in its blocks, or in line art its cells.
    pub(super) fn take_ends(&mut self, hints: &Hints) -> Result<()> {
        let mark = |name: Name, (x, y): Position| {
            let (place, scale) = (format!("{x},{y}"), 1 + u32::from(self.is_line_art));
            let (width, height) = (self.width / scale, self.height / scale);
            if x >= width || y >= height {
                let last = format!("{},{}", width - 1, height - 1);
                return Err(Error::of(name, Text::PlaceOutside.with("place", place).with("last", last)));
            }
            let at = if self.is_line_art { (2 * x + 1, 2 * y + 1) } else { (x, y) };
            if self.is_wall(at) {
                return Err(Error::of(name, Text::PlaceOnAWall.with("place", place)));
            }
            Ok(Mark { name: place.into(), at })
        };
        let start = hints.from.map(|place| mark(Name::From, place)).transpose()?;
        let goal = hints.to.map(|place| mark(Name::To, place)).transpose()?;
        self.start = start.or(self.start.take());
        if let Some(goal) = goal {
            self.goals = vec![goal];
        }
        Ok(())
    }

    fn middle_cells(&self) -> Vec<Position> {
        let middle =
            |side: u32| if side % 4 == 1 { vec![side / 2 - 1, side / 2 + 1] } else { vec![side / 2] };
        middle(self.height)
            .into_iter()
            .flat_map(|y| middle(self.width).into_iter().map(move |x| (x, y)))
            .collect()
    }

    /// Whether it has the size of a micromouse maze, its start in a stall, and its room in the middle.
    pub(super) fn has_a_contest_goal(&self) -> bool {
        let (middle, bottom) = (self.width / 2, self.height - 2);
        let doors = [(middle, middle - 1), (middle, middle + 1), (middle - 1, middle), (middle + 1, middle)];
        [(33, 33), (65, 65)].contains(&(self.width, self.height))
            && self.is_wall((2, bottom))
            && !doors.into_iter().any(|door| self.is_wall(door))
    }

    /// A mouse runs from the bottom left, unless the maze says otherwise by marks or gaps.
    pub(super) fn run_to_the_centre(&mut self) {
        if self.border().into_iter().all(|place| self.is_wall(place)) {
            self.start.get_or_insert(Mark { name: Text::TheBottomLeft.into(), at: (1, self.height - 2) });
            if self.goals.is_empty() {
                self.goals = self
                    .middle_cells()
                    .into_iter()
                    .map(|at| Mark { name: Text::TheCentre.into(), at })
                    .collect();
            }
        }
    }
    /// `None` if the place is between two cells, or outside them.
    pub(super) fn end_at(&self, (x, y): Position, layout: &Layout) -> Option<End> {
        let rows = layout.square.rows;
        if layout.drawn == Drawn::Tiles {
            let cell = rows.cell(x, y);
            return layout.cells.has(cell).then_some(End { cell, opening: None });
        }
        let place = ((x / 2).min(rows.width - 1), (y / 2).min(rows.height - 1));
        let (cell, side) = (rows.cell(place.0, place.1), (0..4).find(|&side| beside(place, side) == (x, y)));
        let opening = side.filter(|&side| !layout.cells.has(layout.square.across(cell, side)));
        let is_in_its_cell = x % 2 == 1 && y % 2 == 1;
        (layout.cells.has(cell) && (is_in_its_cell || opening.is_some() || self.is_line_art))
            .then_some(End { cell, opening })
    }

    /// By the marks, or else by the gaps. Gives what there is to say of it.
    pub(super) async fn place_ends(
        &self,
        layout: &mut Layout,
        gaps: &[Vec<End>],
        pace: &Pace,
    ) -> Vec<Phrase> {
        // In line art a gap is no step, so a mark beside one takes it.
        let end_of = |mark: &Mark| {
            let end = self.end_at(mark.at, layout)?;
            let gap = layout
                .gaps
                .iter()
                .find(|gap| self.is_line_art && gap.cell == end.cell && end.opening.is_none());
            Some(gap.copied().unwrap_or(end))
        };
        let start = self.start.as_ref().and_then(|mark| Some((end_of(mark)?, mark.name.clone())));
        let goals = Vec::from_iter(self.goals.iter().filter_map(end_of));
        let goal = self.goals.first().map(|mark| mark.name.clone());
        let is_marked = |end: &End| {
            start.iter().map(|(start, _)| start).chain(&goals).any(|marked| marked.cell == end.cell)
        };
        let gaps = Vec::from_iter(gaps.iter().filter(|gap| !gap.iter().any(is_marked)));
        let from_to =
            |start: Value, finish: Value| Text::EndsAtMarks.with("start", start).with("finish", finish);
        let (start, goals, said) = match (start, goal, &gaps[..]) {
            (Some((start, name)), Some(goal), _) if goals.len() > 1 && goal != Text::TheCentre.into() => {
                (start, &goals, from_to(name, goal).reworded(Text::EndsAtNearest).with("count", goals.len()))
            }
            (Some((start, name)), Some(goal), _) => (start, &goals, from_to(name, goal)),
            (Some((start, name)), None, &[gap]) => (start, gap, from_to(name, Text::TheGap.into())),
            (Some((start, name)), None, [_, _, ..]) => {
                let exits = &Vec::from_iter(gaps.iter().flat_map(|gap| gap.iter().copied()));
                return join(layout, start, exits, from_to(name, Text::TheNearestGap.into()), pace).await;
            }
            (None, Some(goal), &[gap]) => (gap[gap.len() / 2], &goals, from_to(Text::TheGap.into(), goal)),
            (None, None, &[first, second]) => (first[first.len() / 2], second, Text::EndsAtGaps.into()),
            (None, Some(goal), _) if !self.has_outer_wall() && !self.is_line_art && !self.is_wall((0, 0)) => {
                (
                    End { cell: layout.square.rows.cell(0, 0), opening: None },
                    &goals,
                    from_to(Text::TheTopLeft.into(), goal),
                )
            }
            (Some((_, name)), None, []) | (None, Some(name), _) => {
                return vec![Text::OneEndOnly.with("mark", name)];
            }
            (None, None, _) if self.is_map => return vec![Text::MapHasNoEnds.into()],
            (None, None, _) => return vec![Text::EndsUnknown.with("count", gaps.len())],
        };
        join(layout, start, goals, said, pace).await
    }
}

/// Runs from the start to the nearest of the goals.
async fn join(layout: &mut Layout, start: End, goals: &[End], said: Phrase, pace: &Pace) -> Vec<Phrase> {
    let distances = Distances::from(start.cell, &layout.maze(pace).await, pace).await;
    let Some(&finish) = goals.iter().min_by_key(|goal| distances.to(goal.cell)) else { return Vec::new() };
    layout.ends = Some(Ends { start, finish });
    layout.gaps.retain(|gap| ![start, finish].contains(gap));
    [said].into_iter().chain((!distances.reaches(finish.cell)).then(|| Text::NoWayThrough.into())).collect()
}
