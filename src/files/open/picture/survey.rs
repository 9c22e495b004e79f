//! A first, rough look at a picture: where its maze is, and which colour is the wall.

use super::plane::{Area, Mask, Pixel, Plane, STEP};
use super::polarity::{are_walls_dark, could_be_walls};
use super::regions::Regions;
use super::shades::{Rgb, dark_parts, greys};
use super::subject::Subject;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use rustc_hash::FxHashSet;

/// Between light and dark, along all the rows. The largest maze that is read has fewer, and each takes memory.
const MOST_EDGES: usize = 13_000_000;

pub(super) struct Survey {
    /// The part of the picture that is worth reading.
    pub area: Area,
    /// The desk round a sheet of paper, or the page round a screenshot.
    pub ground: Option<Mask>,
    pub are_walls_dark: bool,
    /// Pixels that are surely floor, and some that are wall, to learn their colours from.
    pub floor: Vec<Pixel>,
    pub wall: Vec<Pixel>,
    pub outer_wall: Vec<Pixel>,
    pub passage: f64,
    pub thickness: f64,
}

/// Where the ground round a maze has the colour of its walls, the outer wall is taken to be as thick as the others.
fn without_ground(subject: &Subject) -> Option<Area> {
    let (floor, thickness) = (subject.floor_bounds, subject.thickness as usize);
    if floor.grown(2 * thickness).overlap(subject.bounds) == subject.bounds
        || subject.winding < Subject::LEAST_WINDING
    {
        return None;
    }
    // A side where the floor only just reaches its bounds has a gap, which stays open.
    let wall = |edge: Area| {
        if 4 * edge.pixels().filter(|&at| subject.floor[at]).count() < edge.size() { 0 } else { thickness }
    };
    let area = Area {
        left: floor.left.saturating_sub(wall(Area { right: floor.left + 1, ..floor })),
        top: floor.top.saturating_sub(wall(Area { bottom: floor.top + 1, ..floor })),
        right: floor.right + wall(Area { left: floor.right - 1, ..floor }),
        bottom: floor.bottom + wall(Area { top: floor.bottom - 1, ..floor }),
    };
    let is_all_round = floor.grown(2 * thickness).overlap(subject.bounds) == floor.grown(2 * thickness);
    // More floor just beyond it would be a part of the maze that is walled off.
    let beyond =
        Vec::from_iter(area.grown(thickness).overlap(subject.bounds).sample().filter(|&at| !area.holds(at)));
    let is_plain = 30 * beyond.iter().filter(|&&at| !subject.walls[at]).count() <= beyond.len();
    (is_all_round && is_plain).then(|| area.overlap(subject.floor.area()))
}

/// What has the shade of the walls, comes in from the edge, and runs past the whole maze without being part of it.
fn ground(ink: &Mask, subject: &Subject) -> Option<Mask> {
    let (regions, whole, maze) = (Regions::of(ink), ink.area(), subject.bounds);
    let walls =
        FxHashSet::from_iter(maze.sample().filter(|&at| subject.walls[at]).map(|at| regions.label_at(at)));
    let is_ground = |label: usize| {
        let bounds = regions.all[label].bounds;
        let is_past = bounds.left < maze.left && bounds.right > maze.right
            || bounds.top < maze.top && bounds.bottom > maze.bottom;
        regions.all[label].is_set && is_past && whole.shares_an_edge(bounds) && !walls.contains(&label)
    };
    let has_any = subject.winding > Subject::LEAST_WINDING && (0..regions.all.len()).any(is_ground);
    // Its blurred edge goes with it.
    has_any.then(|| {
        regions
            .mask(is_ground)
            .distances()
            .zip(&subject.walls, |distance, is_wall| distance <= 2 * STEP && !is_wall)
    })
}

/// The middle of the first wall in each row.
fn outer_wall(walls: &Mask, bounds: Area) -> Vec<Pixel> {
    let outermost = |y: usize| {
        let row = (bounds.left..bounds.right).map(|x| (x, y)).skip_while(|&at| !walls[at]);
        let across = Vec::from_iter(row.take_while(|&at| walls[at]));
        across.get(across.len() / 2).copied()
    };
    (bounds.top..bounds.bottom).filter_map(outermost).collect()
}

/// A way that is drawn in colour may have more ink than grey walls have, but it is no part of the outer wall.
fn wall_samples(picture: &Plane<Rgb>, walls: &Mask, bounds: Area, outer_wall: &[Pixel]) -> Vec<Pixel> {
    let is_grey = |&at: &Pixel| picture[at].iter().all(|value| value.abs_diff(picture[at][1]) < 25);
    let (grey, coloured): (Vec<_>, Vec<_>) = outer_wall.iter().copied().partition(is_grey);
    let mut samples = Vec::from_iter(bounds.sample().filter(|&at| walls[at]));
    if grey.len() > 2 * coloured.len() && 5 * samples.iter().filter(|at| is_grey(at)).count() > samples.len()
    {
        samples.retain(is_grey);
    }
    samples
}

impl Survey {
    pub fn of(picture: &Plane<Rgb>, swap: bool) -> Result<Self> {
        let (greys, subject_of) = (greys(picture), |ink: &Mask| Subject::find(ink, &Regions::of(ink)));
        let mut dark = dark_parts(&greys, true).ok_or(Error::input(Text::PictureFlat))?;
        if dark.values.windows(2).filter(|pair| pair[0] != pair[1]).count() > MOST_EDGES {
            return Err(Error::input(Text::PictureTooIntricate));
        }
        let mut of_dark = subject_of(&dark);
        // The lines of squared paper leave only scraps of floor.
        let floor_of =
            |subject: &Option<Subject>| subject.as_ref().map_or(0, |subject| subject.floor_bounds.size());
        if of_dark.as_ref().is_none_or(|subject| 3 * subject.floor_bounds.size() < 2 * subject.bounds.size())
        {
            let bolder = dark.clone().spread(1, |one, other| one & other).spread(1, |one, other| one | other);
            for other in [Some(bolder), dark_parts(&greys, false)].into_iter().flatten() {
                let of_other = subject_of(&other).filter(|subject| subject.winding > Subject::LEAST_WINDING);
                if 2 * floor_of(&of_other) > 3 * floor_of(&of_dark)
                    && of_other.as_ref().is_some_and(|subject| subject.passage > subject.thickness)
                {
                    (dark, of_dark) = (other, of_other);
                    break;
                }
            }
        }
        let light = dark.map(|is_dark| !is_dark);
        let of_light = subject_of(&light);
        let is_dark = match (&of_dark, of_light.as_ref().filter(|light| could_be_walls(light))) {
            (Some(dark), Some(light)) => are_walls_dark(dark, light),
            (_, light) => light.is_none(),
        };
        let (ink, subject) = if is_dark != swap { (dark, of_dark) } else { (light, of_light) };
        let bounds = subject
            .as_ref()
            .map_or(ink.area(), |subject| subject.bounds.overlap(subject.floor_bounds.grown(1)));
        let (walls, floor) = match &subject {
            Some(subject) => (&subject.walls, &subject.floor),
            None => (&ink, &ink.map(|is_ink| !is_ink)),
        };
        let [passage, thickness] = subject
            .as_ref()
            .map_or_else(|| ink.usual_widths(bounds), |found| [found.passage, found.thickness]);
        let outer_wall = outer_wall(walls, bounds);
        Ok(Self {
            area: subject.as_ref().and_then(without_ground).unwrap_or(ink.area()),
            ground: subject.as_ref().and_then(|subject| ground(&ink, subject)),
            are_walls_dark: is_dark != swap,
            floor: bounds.sample().filter(|&at| floor[at]).collect(),
            wall: wall_samples(picture, walls, bounds, &outer_wall),
            outer_wall,
            passage,
            thickness,
        })
    }
}
