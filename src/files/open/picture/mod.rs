//! Pictures of mazes. A survey finds the maze and its colours, and from those each pixel gets a strength of ink.
//! If a square grid accounts for that ink, it is the reading. If not, the way is found among the pixels themselves.

mod decode;
mod drawing;
mod floor;
mod frame;
mod grid;
mod ink;
mod marks;
mod overlay;
mod photo;
mod plane;
mod polarity;
mod reader;
mod regions;
mod ruling;
mod scene;
mod shades;
mod sheet;
mod square;
mod straighten;
mod subject;
mod survey;
mod way;

pub(crate) use decode::{Source, decode};
pub(crate) use photo::photo;
#[cfg(feature = "cli")]
pub(crate) use {decode::upright, drawing::draw};

use super::{Hints, Opened};
use crate::base::error::{Error, Result};
use crate::base::words::{Phrase, Text};
use crate::base::work::Pace;
use floor::Floor;
use frame::Frame;
use grid::{Grid, Misfit};
use kurbo::Point;
use plane::Pixel;
use scene::Scene;
use sheet::Sheet;
use subject::Subject;

/// How much ink makes a pixel wall, in percent. The lowest that leaves a maze counts, so that no faint wall is lost.
const LEVELS: [u8; 5] = [18, 30, HALF, 72, 85];
const HALF: u8 = 50;
/// Passages must be this wide, in pixels, for the lowest level to be clear of the blur beside the walls.
const ROOMY: f64 = 14.0;
/// In narrower passages than this, a wall and a gap cannot be told apart for certain.
const NARROWEST: f64 = 5.0;

/// What a picture was read as. Places are in the pixels that the file counts in.
pub(crate) struct Reading {
    /// If it has a square grid.
    pub maze: Option<Opened>,
    pub understood: Phrase,
    pub ends: [Option<Point>; 2],
    pub way: Option<Vec<Point>>,
    /// Whether the way goes through a crack, or may cross a faint line.
    pub is_in_doubt: bool,
    /// The usual width of a passage.
    pub passage: f64,
    /// How much of the walls' ink made a pixel wall, in percent.
    pub threshold: u8,
    /// If not, it might as well have been meant as a shape.
    pub is_surely_a_maze: bool,
    walls: Walls,
    frame: Frame,
}

enum Walls {
    Grid(Grid),
    Pixels(Floor),
}

pub(crate) async fn read(source: &Source, hints: &Hints, pace: &Pace) -> Result<Reading> {
    let sheet = Sheet::of(source, hints, pace).await?;
    let levels = match hints.threshold {
        Some(level) => vec![level],
        None => LEVELS[usize::from(sheet.passage < ROOMY)..].to_vec(),
    };
    let (mut scenes, mut misfit) = (Vec::<Scene>::new(), Misfit::NoRuling);
    for &level in &levels {
        pace.report(Text::BusyReading, 30 + level / 2, 100);
        pace.rest().await;
        let Some(scene) = Scene::of(&sheet, level) else { continue };
        // As faint walls drop out, a part of the maze must not pass for the whole.
        if scenes.first().is_some_and(|first| {
            sheet.passage < ROOMY && 5 * scene.subject.bounds.size() < 4 * first.subject.bounds.size()
        }) {
            break;
        }
        match scene.grid(&sheet, hints.threshold.is_some()) {
            Ok(grid) => {
                let threshold = hints.threshold.unwrap_or(HALF);
                return sheet.by_grid(grid, threshold, scene.subject.has_a_rival, pace).await;
            }
            Err(found) => misfit = misfit.max(found),
        }
        scenes.push(scene);
    }
    if let Misfit::Faded(_) = misfit {
        misfit.refusal()?;
    }
    // Scattered blocks have no long wall to be found by.
    let in_blocks = |area| Grid::in_blocks(&sheet.strength, area, HALF);
    let walled_in = sheet
        .strength
        .bounds_of(|strength| strength > HALF)
        .and_then(in_blocks)
        .filter(|grid| grid.blocks.has_outer_wall());
    if let Some(grid) = walled_in.or_else(|| in_blocks(sheet.strength.area()))
        && scenes
            .first()
            .is_none_or(|scene| 2.0 * grid.passage() > scene.subject.passage && grid.passage() >= 4.0)
    {
        return sheet.by_grid(grid, HALF, false, pace).await;
    }
    let mut refusal = Text::NoMazeInPicture;
    for scene in scenes.iter().filter(|scene| scene.subject.winding > Subject::LEAST_WINDING) {
        pace.rest().await;
        if scene.subject.passage < NARROWEST || sheet.with_marks.is_some() && hints.threshold.is_none() {
            misfit.refusal()?;
            return Err(Error::input(Text::TooBlurred));
        }
        // Fainter ink has cut the floor up, so this level alone may show a grid.
        if refusal == Text::FloorInPieces
            && let Ok(grid) = scene.grid(&sheet, true)
        {
            let mut reading = sheet.by_grid(grid, scene.level, scene.subject.has_a_rival, pace).await?;
            reading.understood =
                Text::Sentences.with("first", reading.understood).with("second", Text::FaintLinesIgnored);
            reading.maze.iter_mut().for_each(|maze| maze.understood = Some(reading.understood.clone()));
            return Ok(Reading { is_in_doubt: true, ..reading });
        }
        let floor = Floor::of(&scene.subject, &scene.strength.map(|strength| strength >= scene.level));
        let is_leaky = floor.is_leaky() && hints.threshold.is_none();
        if !floor.is_in_pieces() && !is_leaky {
            return sheet
                .by_pixels(floor, scene, hints.threshold.is_none() && scene.level > LEVELS[1], pace)
                .await;
        }
        refusal = if floor.is_in_pieces() { Text::FloorInPieces } else { Text::OuterWallBroken };
        if scene.subject.passage < ROOMY {
            misfit.refusal()?;
            break;
        }
    }
    Err(Error::input(refusal))
}

impl Sheet {
    async fn by_grid(&self, grid: Grid, threshold: u8, has_a_rival: bool, pace: &Pace) -> Result<Reading> {
        let square::Solved { mut maze, ends, way, pieces } =
            grid.solve(&self.spots, self.given, self.with_marks.is_some(), pace).await?;
        if let Some(with_marks) = &self.with_marks {
            grid.confirm_openings(with_marks).or_else(Misfit::refusal)?;
            // A part that is walled off is then more likely the work of a mark or a blur.
            if pieces > 1 {
                return Err(Error::input(Text::TooBlurred));
            }
        }
        let remarks = self.remark.into_iter().chain(has_a_rival.then_some(Text::LargestMazeRead));
        let sentences = maze.understood.take().into_iter().chain(remarks.map(Phrase::from));
        maze.understood = Phrase::joined(Text::Sentences, sentences);
        Ok(Reading {
            understood: maze.understood.clone().unwrap_or(Text::InBlocks.into()),
            is_surely_a_maze: maze.is_surely_a_maze,
            maze: Some(maze),
            ends: ends.map(|end| end.map(|at| self.frame.to_file(at))),
            way: way.map(|way| way.into_iter().map(|at| self.frame.to_file(at)).collect()),
            passage: grid.passage() * self.frame.scale,
            threshold,
            is_in_doubt: false,
            walls: Walls::Grid(grid),
            frame: self.frame,
        })
    }

    async fn by_pixels(
        &self,
        floor: Floor,
        scene: &Scene,
        has_faint_lines: bool,
        pace: &Pace,
    ) -> Result<Reading> {
        let point = |(x, y): Pixel| self.frame.to_file(Point::new(x as f64 + 0.5, y as f64 + 0.5));
        let ends = floor.ends(&self.spots, self.given)?;
        let mut sentences = vec![Text::ReadByPixels.into(), ends.said];
        sentences.extend(self.remark.map(Phrase::from));
        sentences.extend(scene.subject.has_a_rival.then(|| Text::LargestMazeRead.into()));
        sentences.extend(has_faint_lines.then(|| Text::FaintLinesIgnored.into()));
        let (mut corners, mut is_in_doubt) = (None, has_faint_lines);
        if let [Some(start), Some(finish)] = ends.places {
            pace.report(Text::BusySolving, 80, 100);
            let way = way::find(&floor, [start, finish], pace).await;
            let crack = way.as_ref().and_then(|way| way.crack).map(point);
            is_in_doubt |= crack.is_some();
            sentences.extend(
                crack.map(|at| {
                    Text::WayThroughACrack.with("place", format!("{},{}", at.x as u32, at.y as u32))
                }),
            );
            let is_shut_in = floor.share_at(start).min(floor.share_at(finish)) < 0.02;
            sentences.extend(
                way.is_none().then(|| if is_shut_in { Text::EndShutIn } else { Text::NoWayInPicture }.into()),
            );
            corners = way.map(|way| way.corners.into_iter().map(point).collect());
        }
        Ok(Reading {
            maze: None,
            understood: Phrase::joined(Text::Sentences, sentences).unwrap_or(Text::ReadByPixels.into()),
            ends: ends.places.map(|end| end.map(point)),
            is_surely_a_maze: scene.subject.winding > if corners.is_some() { 4.0 } else { 7.0 },
            way: corners,
            is_in_doubt,
            passage: floor.passage * self.frame.scale,
            threshold: scene.level,
            walls: Walls::Pixels(floor),
            frame: self.frame,
        })
    }
}
