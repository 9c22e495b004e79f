//! The start and the finish of an opened maze.

use super::blocks::{Blocks, Mark, Place};
use super::cells::beside;
use crate::grid::Lattice;
use crate::maze::{Drawn, Layout};
use crate::solve::{Distances, End, Ends};
use crate::words::{Phrase, Text, Value};
use crate::work::Pace;

impl Blocks {
    /// `None` if the place is between two cells, or outside them.
    pub(super) fn end_at(&self, (x, y): Place, layout: &Layout) -> Option<End> {
        let rows = layout.square.rows;
        if layout.drawn == Drawn::Tiles {
            return Some(End { cell: rows.cell(x, y), opening: None });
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
        let quoted = |mark: &Mark| Value::symbol(mark.symbol);
        let start = self.start.and_then(|mark| Some((self.end_at(mark.at, layout)?, quoted(&mark))));
        let goals = Vec::from_iter(self.goals.iter().filter_map(|mark| self.end_at(mark.at, layout)));
        let is_free = |gap: &&Vec<End>| {
            !gap.iter().any(|end| {
                start.iter().map(|(start, _)| start).chain(&goals).any(|marked| marked.cell == end.cell)
            })
        };
        let gaps = Vec::from_iter(gaps.iter().filter(is_free));
        let (start, goals, said, gaps_used) = match (start, self.goals.first(), &gaps[..]) {
            (Some((start, name)), Some(goal), _) => {
                let text = if goals.len() > 1 { Text::EndsAtNearest } else { Text::EndsAtMarks };
                (
                    start,
                    &goals,
                    text.with("start", name).with("finish", quoted(goal)).with("count", goals.len()),
                    0,
                )
            }
            (Some((start, name)), None, &[gap]) => {
                (start, gap, Text::EndsAtMarks.with("start", name).with("finish", Text::TheGap), 1)
            }
            (None, Some(goal), &[gap]) => (
                gap[gap.len() / 2],
                &goals,
                Text::EndsAtMarks.with("start", Text::TheGap).with("finish", quoted(goal)),
                1,
            ),
            (None, None, &[first, second]) => (first[first.len() / 2], second, Text::EndsAtGaps.into(), 2),
            _ if self.is_map => return vec![Text::MapHasNoEnds.into()],
            _ => return vec![Text::EndsUnknown.with("count", gaps.len())],
        };
        let distances = Distances::from(start.cell, &layout.maze(pace).await, pace).await;
        layout.ends =
            goals.iter().min_by_key(|goal| distances.to(goal.cell)).map(|&finish| Ends { start, finish });
        let mut sentences = vec![said];
        if gaps.len() > gaps_used && layout.drawn != Drawn::Tiles {
            sentences.push(Text::GapsClosed.with("count", gaps.len() - gaps_used));
        }
        if layout.ends.is_some_and(|ends| !distances.reaches(ends.finish.cell)) {
            sentences.push(Text::NoWayThrough.into());
        }
        sentences
    }
}
