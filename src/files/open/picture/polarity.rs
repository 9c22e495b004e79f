//! Whether the walls are the dark parts of a picture or the light ones.

use super::regions::Regions;
use super::subject::{Subject, rim};
use rustc_hash::FxHashSet;

/// Walls are dark by custom. Light ones must wind, and unless they are lines, hold nearly all that is dark as one floor.
pub(super) fn could_be_walls(light: &Subject) -> bool {
    let has_one_floor = || {
        let inside = light.inside();
        let among = Vec::from_iter(light.bounds.sample().filter(|&at| inside[at] && !light.walls[at]));
        10 * among.iter().filter(|&&at| light.floor[at]).count() >= 9 * among.len()
    };
    // Round the outlines of passages, the dark line would pass for a floor.
    let has_room = light.passage >= (0.6 * light.thickness).min(5.0);
    light.winding > 1.4 * Subject::LEAST_WINDING
        && has_room
        && (light.thickness < 0.45 * light.passage || has_one_floor())
}

/// The colour that reaches further is either a margin or the outer wall, so the question is about the other. If that is
/// wall, it holds one floor. If it is floor, every wall that hangs from the outer wall makes a pocket in it.
pub(super) fn are_walls_dark(dark: &Subject, light: &Subject) -> bool {
    let is_dark_inner = dark.bounds.size() <= light.bounds.size();
    let (inner, outer) = if is_dark_inner { (dark, light) } else { (light, dark) };
    let (is_thin, is_thick) = (inner.thickness < 0.6 * inner.passage, inner.thickness > 1.6 * inner.passage);
    let is_a_border = (outer.bounds.perimeter() - inner.bounds.perimeter().min(outer.bounds.perimeter()))
        as f64
        <= 10.0 * inner.passage;
    if is_a_border && !is_dark_inner && !is_thin {
        return true;
    }
    // No mere line is a floor.
    if dark.thickness < 0.35 * dark.passage {
        return true;
    }
    let inside = inner.inside();
    let floors = Regions::of(&inside.zip(&inner.walls, |is_inside, is_wall| !is_inside || is_wall));
    let is_deep = |&label: &usize| {
        !floors.all[label].is_set
            && floors.all[label].size as f64 >= inner.passage * (inner.passage + inner.thickness) / 2.0
    };
    let pockets =
        FxHashSet::from_iter(rim(&inside, inner.bounds).map(|at| floors.label_at(at)).filter(is_deep)).len();
    let sizes = || floors.all.iter().filter(|region| !region.is_set).map(|region| region.size);
    let has_one_floor = 100 * sizes().max().unwrap_or(0) > 85 * sizes().sum::<usize>();
    let is_inner_the_wall = match (is_thin, is_thick, is_dark_inner) {
        (true, ..) => has_one_floor || pockets < 8,
        (_, true, true) => has_one_floor && pockets < 3 || pockets < 2,
        (_, true, false) => has_one_floor && pockets < 2,
        (.., true) => has_one_floor || pockets < 5,
        (.., false) => pockets < 3,
    };
    is_inner_the_wall == is_dark_inner
}
