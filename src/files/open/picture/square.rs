//! From a grid that was found in a picture to a maze with its ends, and back to the way in the picture.

use super::grid::Grid;
use super::marks::{self, Spot};
use super::plane::Pixel;
use crate::base::error::{Error, Result};
use crate::base::words::{Text, Value};
use crate::base::work::Pace;
use crate::files::open::blocks::{Mark, Position};
use crate::files::open::{Hints, Opened};
use crate::make::recipe::{Name, Recipe};
use crate::make::world::{Form, World};
use crate::model::job::Runner;
use crate::model::maze::{Drawn, End, beside};
use crate::model::solve::Census;
use kurbo::Point;

pub(super) struct Solved {
    pub maze: Opened,
    pub ends: [Option<Point>; 2],
    pub way: Option<Vec<Point>>,
    pub pieces: u32,
}

impl Grid {
    /// A pixel outside stands for the gap beside it, if that is within this many passages.
    fn open_block(&self, at: Pixel, reach: f64) -> Option<Position> {
        let ((x, y), outside) = self.block_at(at);
        let from_here =
            |&block: &Position| self.centre(block).distance(Point::new(at.0 as f64 + 0.5, at.1 as f64 + 0.5));
        let nearest = |blocks: Vec<Position>| {
            blocks
                .into_iter()
                .filter(|&block| !self.blocks.is_wall(block))
                .min_by(|a, b| from_here(a).total_cmp(&from_here(b)))
        };
        if outside > 0.0 {
            return nearest(self.blocks.border()).filter(|gap| from_here(gap) < reach * self.passage());
        }
        if !self.blocks.is_line_art {
            return nearest(vec![(x, y)]);
        }
        let cells = |band: u32, count: u32| [band.saturating_sub(1) | 1, (band | 1).min(count - 2)];
        nearest(
            cells(y, self.blocks.height)
                .into_iter()
                .flat_map(|y| cells(x, self.blocks.width).map(|x| (x, y)))
                .collect(),
        )
    }

    pub async fn solve(
        &self,
        spots: &[Spot],
        given: [Option<Pixel>; 2],
        is_soft: bool,
        pace: &Pace,
    ) -> Result<Solved> {
        let mut blocks = self.blocks.clone();
        // A mark that blur has moved into a doorway could belong to either cell, so it counts for nothing.
        let keeps_to_cells = is_soft && blocks.on_lattice().is_some();
        let (right, bottom) = (blocks.width - 2, blocks.height - 2);

        let is_astray = |(x, y): Position| {
            keeps_to_cells && (1..=right).contains(&x) && (1..=bottom).contains(&y) && (x + y) % 2 == 1
        };
        let mark = |name: Text, at: Position| Mark { name: Value::from(name), at };
        let coloured = |at: Pixel| {
            self.open_block(at, 1.0)
                .filter(|&block| !is_astray(block))
                .map(|block| mark(Text::TheColouredMark, block))
        };
        let mut spots = Vec::from_iter(
            spots
                .iter()
                .copied()
                .filter(|spot| self.block_at(spot.at).1 == 0.0 && coloured(spot.at).is_some()),
        );
        spots.sort_by_key(|spot| self.open_block(spot.at, 1.0));
        spots.dedup_by_key(|spot| self.open_block(spot.at, 1.0));
        let gaps = blocks
            .border()
            .chunk_by(|&a, &b| blocks.is_wall(a) == blocks.is_wall(b))
            .filter(|run| !blocks.is_wall(run[0]))
            .count();
        let mut ends = match (marks::pair(&spots, gaps == 2), &spots[..]) {
            (Some([start, finish]), _) => {
                [coloured(start), coloured(finish).map(|found| mark(Text::TheOtherMark, found.at))]
            }
            (None, [spot]) if gaps == 1 => [None, coloured(spot.at)],
            (None, _) => [None, None],
        };
        for (index, name) in [Name::From, Name::To].into_iter().enumerate() {
            let Some(at) = given[index] else { continue };
            let block = self.open_block(at, 4.0).ok_or_else(|| Error::of(name, Text::PlaceOffTheFloor))?;
            ends[index] = Some(mark([Text::TheGivenStart, Text::TheGivenFinish][index], block));
        }
        let marked = ends.each_ref().map(|end| end.as_ref().map(|mark| self.centre(mark.at)));
        let [start, finish] = ends;
        (blocks.start, blocks.goals) = (start, Vec::from_iter(finish));
        let maze = Opened { is_foreign: true, ..blocks.open(&Hints::default(), pace).await? };

        let world = World::make(&Recipe::from_link(&maze.link)?, &mut Runner::unwatched(pace)).await?;
        let are_tiles = matches!(world.document.form(), Form::Opened { drawn: Drawn::Tiles, .. });
        let point = |End { cell, opening }| {
            let (x, y) = world.maze().lattice().place(cell);
            self.centre(if are_tiles {
                (x, y)
            } else {
                opening.map_or((2 * x + 1, 2 * y + 1), |side| beside((x, y), side))
            })
        };
        let pieces = Census::of(world.maze(), pace).await.pieces;
        let Some(ends) = world.markings.ends else {
            return Ok(Solved { maze, ends: marked, way: None, pieces });
        };
        let cells = world.solution().map(|cell| End { cell, opening: None });
        let mut way = Vec::from_iter([ends.start].into_iter().chain(cells).chain([ends.finish]).map(point));
        way.dedup();
        Ok(Solved {
            maze,
            ends: [ends.start, ends.finish].map(|end| Some(point(end))),
            way: world.solution_length().and(Some(way)),
            pieces,
        })
    }
}
