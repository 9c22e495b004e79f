//! Our own JSON, by its passages: someone may have changed them since its recipe was written.

use super::Opened;
use super::blocks::link_of;
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::words::{Phrase, Text};
use crate::base::work::Pace;
use crate::make::recipe::{Name, Recipe};
use crate::make::world::World;
use crate::model::grid::{Cell, Geometry, Tiling, Topology};
use crate::model::job::Runner;
use crate::model::maze::{Drawn, Edits, End, Ends, Layout};
use crate::model::solve::EndsChoice;
use serde::Deserialize;

#[derive(Deserialize)]
struct Listed {
    grid: Option<String>,
    width: u32,
    height: u32,
    cells: Option<Vec<[f32; 2]>>,
    passages: Vec<[u32; 2]>,
    start: Option<u32>,
    finish: Option<u32>,
}

/// The fields whose changes are kept. The solution is found anew.
pub(super) const FOLLOWED: [&str; 8] =
    ["width", "height", "cells", "passages", "tunnels", "start", "finish", "solution"];

pub(super) fn holds_a_maze(text: &str) -> bool {
    text.trim_start().starts_with('{')
        && ["\"cells\":[", "\"passages\":[", "\"passages\": [", "\"passages\" : ["]
            .iter()
            .any(|key| text.contains(key))
}

pub(super) async fn read(text: &str, link: Option<String>, pace: &Pace) -> Result<Opened> {
    let mut listed: Listed = serde_json::from_str(text)
        .map_err(|cause| Error::input(Text::JsonDamaged.with("cause", cause.to_string())))?;
    if listed.start.is_some() != listed.finish.is_some() {
        return Err(Error::input(Text::JsonOneEnd));
    }
    listed.passages.iter_mut().for_each(|pair| pair.sort_unstable());
    listed.passages.sort_unstable();
    listed.passages.dedup();
    if let Some(link) = link {
        let world = World::make(&Recipe::from_link(&link)?, &mut Runner::unwatched(pace)).await?;
        if let Some(opened) = listed.as_edits_of(&world, link)? {
            return Ok(opened);
        }
    }
    let layout = listed.layout()?;
    let understood =
        Text::ReadAs.with("width", listed.width).with("height", listed.height).with("form", Text::ByPassages);
    // Such a file opens to the link that release 1.1 gave it.
    Ok(Opened { understood: Some(understood), ..Opened::of_link(link_of(&layout, 1)) })
}

fn no_passage([a, b]: [u32; 2]) -> Error {
    Error::input(Text::NoSuchPassage.with("first", a.to_string()).with("second", b.to_string()))
}

impl Listed {
    /// `None` if no edit of walls gives it.
    fn as_edits_of(&self, world: &World, link: String) -> Result<Option<Opened>> {
        let (maze, recipe) = (world.maze(), &world.recipe);
        let (grid, lattice) = (&*maze.grid, maze.lattice());
        let has_its_cells = self.cells.as_ref().is_none_or(|cells| cells.len() == grid.count as usize);
        if world.document.is_dungeon()
            || !has_its_cells
            || (self.width, self.height) != (recipe.map.width, recipe.map.height)
        {
            return Ok(None);
        }
        let mut own = Vec::from_iter(maze.links().map(|(a, b)| [grid.number(a), grid.number(b)]));
        own.sort_unstable();
        let lacking = |from: &[[u32; 2]], others: &[[u32; 2]]| {
            Vec::from_iter(from.iter().copied().filter(|pair| others.binary_search(pair).is_err()))
        };
        let mut changed = [lacking(&own, &self.passages), lacking(&self.passages, &own)].concat();
        changed.sort_unstable();
        let own_ends =
            world.markings.ends.map(|ends| (grid.number(ends.start.cell), grid.number(ends.finish.cell)));
        let ends = self.start.zip(self.finish).filter(|&ends| Some(ends) != own_ends);
        let has_lost_its_ends = own_ends.is_some() && self.start.zip(self.finish).is_none();
        if changed.is_empty() && ends.is_none() && !has_lost_its_ends {
            return Ok(Some(Opened::of_link(link)));
        }
        let mut edits = recipe.map.maze().and_then(|spec| spec.edits.clone()).unwrap_or_default();
        for &[a, b] in &changed {
            let [cell, next] = (b < grid.count)
                .then(|| [a, b].map(|number| grid.numbered(number)))
                .ok_or_else(|| no_passage([a, b]))?;
            let side = (0..lattice.side_count(cell)).find(|&side| lattice.across(cell, side) == next);
            match side.and_then(|side| Edits::wall(maze, cell, side)) {
                Some(wall) if edits.len() < Edits::MOST => edits.toggle(wall),
                _ if grid.square.is_some() => return Ok(None),
                _ => return Err(no_passage([a, b])),
            }
        }
        let edited = recipe.changed(|request| {
            request.edits = (edits.len() > 0).then_some(edits);
            request.ends = ends.map(|(start, finish)| EndsChoice::Cells(start, finish)).or(request.ends);
            if ends.is_some() || has_lost_its_ends {
                (request.from, request.to) = (None, None);
            }
            if has_lost_its_ends {
                (request.ends, request.solution, request.answer) = (Some(EndsChoice::None), None, None);
                (request.solver, request.moves) = (None, None);
            }
        })?;
        let mut sentences =
            Vec::from_iter((!changed.is_empty()).then(|| Text::PassagesChanged.with("count", changed.len())));
        sentences.extend((ends.is_some() || has_lost_its_ends).then(|| Text::EndsChanged.into()));
        Ok(Some(Opened {
            understood: Phrase::joined(Text::Sentences, sentences),
            ..Opened::of_link(edited.link())
        }))
    }

    fn layout(&self) -> Result<Layout> {
        let (count, limit) = (u64::from(self.width) * u64::from(self.height), Drawn::Lines.most_cells());
        if self.grid.as_deref().is_some_and(|grid| grid != Tiling::Square.name()) {
            return Err(Error::input(Text::CellsChanged));
        }
        if count == 0 || self.cells.as_ref().is_some_and(Vec::is_empty) {
            return Err(Error::input(Text::NoMazeFound));
        }
        if count > limit || self.width.max(self.height) > Layout::LONGEST_SIDE {
            return Err(Error::input(
                Text::MazeTooLarge.with("width", self.width).with("height", self.height).with("limit", limit),
            ));
        }
        let mut layout = Layout::empty(self.width, self.height, Drawn::Lines);
        let square = layout.square;
        let cells: Vec<Cell> = match &self.cells {
            Some(centres) => centres
                .iter()
                .map(|&[x, y]| square.cell_at((f64::from(x), f64::from(y)).into()))
                .collect::<Option<_>>()
                .ok_or(Error::input(Text::CellsChanged))?,
            None => (0..count as u32).map(|number| square.numbered(number)).collect(),
        };
        cells.iter().for_each(|&cell| layout.cells.insert(cell));
        for &pair in &self.passages {
            let [Some(&cell), Some(&next)] = pair.map(|number| cells.get(number as usize)) else {
                return Err(no_passage(pair));
            };
            let leads = |steps: usize| {
                (0..4).find(|&side| (0..steps).fold(cell, |at, _| square.across(at, side)) == next)
            };
            match (leads(1), leads(2)) {
                (Some(side), _) => layout.passages.insert(square.edge(cell, side)),
                (_, Some(side)) => layout.crossings.insert(square.across(cell, side)),
                _ => return Err(no_passage(pair)),
            }
        }
        if self.start.max(self.finish).is_some_and(|number| number as usize >= cells.len()) {
            return Err(Error::of(Name::Ends, Text::EndsOffGrid.with("last", cells.len().saturating_sub(1))));
        }
        let end = |number: Option<u32>| {
            let cell = *cells.get(number? as usize)?;
            let is_outer = |&side: &u8| !square.holds(square.across(cell, side));
            Some(End { cell, opening: (0..4).find(is_outer) })
        };
        layout.ends = end(self.start).zip(end(self.finish)).map(|(start, finish)| Ends { start, finish });
        layout.is_sound().then_some(layout).ok_or(Error::input(Text::TunnelsUnsound))
    }
}
