//! What the coloured parts of a picture are: marks, a way that someone drew, or walls after all.

use super::ink::Ink;
use super::plane::{Area, Mask, Pixel, Plane, distance, neighbours, quantile};
use super::regions::Regions;
use super::shades::Rgb;
use super::survey::Survey;
use std::collections::VecDeque;

/// With more coloured patches than this, the smaller ones are left as they are.
const MOST_PATCHES: usize = 400;
/// How far a colour spreads past its mark, in pixels.
const BLEED: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub at: Pixel,
    /// Low for green and blue, and high for red. A maze runs from low to high.
    pub redness: i32,
}

/// One coloured region, within its own bounds.
struct Patch {
    bounds: Area,
    pixels: Mask,
}

impl Patch {
    /// The pixel that is furthest from one along the patch, and how far that is.
    fn furthest_from(&self, origin: Pixel) -> (Pixel, usize) {
        let (mut left, mut queue, mut last) =
            (self.pixels.clone(), VecDeque::from([(origin, 0)]), (origin, 0));
        left[origin] = false;
        while let Some((at, steps)) = queue.pop_front() {
            last = (at, steps);
            for next in neighbours(at) {
                if left.get(next) == Some(true) {
                    left[next] = false;
                    queue.push_back((next, steps + 1));
                }
            }
        }
        last
    }

    /// Walls branch, or join other walls by their ends. A drawn way is one line, or else it lies all along the walls.
    fn is_wall(&self, ink: &Ink, pitch: f64) -> bool {
        let own = || self.pixels.area().pixels().filter(|&at| self.pixels[at]);
        let (mut edge, mut against_walls) = (0, 0);
        for (x, y) in own() {
            for (dx, dy) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
                if self.pixels.get((x.wrapping_add_signed(dx), y.wrapping_add_signed(dy))) != Some(true) {
                    let beyond = (
                        (self.bounds.left + x).wrapping_add_signed(2 * dx),
                        (self.bounds.top + y).wrapping_add_signed(2 * dy),
                    );
                    edge += 1;
                    against_walls +=
                        usize::from(ink.strength.get(beyond) > Some(50) && ink.tint[beyond] < Ink::COLOURED);
                }
            }
        }
        let length = own().next().map_or(0, |first| self.furthest_from(self.furthest_from(first).0).1);
        let is_a_piece = (length as f64) < 4.0 * pitch && against_walls > 0;
        5 * against_walls < edge && (is_a_piece || 10 * length < 3 * edge)
    }
}

/// A mark's colour bleeds over the floor and the walls by it. Each pixel there loses as much ink as its tint accounts
/// for, going by the most tinted pixel nearby, which leaves those walls standing.
fn unmix(ink: &mut Ink, lifted: Mask) {
    let hearts = ink
        .tint
        .zip(&ink.strength, |tint, strength| u16::from_be_bytes([tint, strength]))
        .spread(BLEED, u16::max);
    let is_near = lifted.spread(BLEED, |one, other| one | other);
    for index in (0..is_near.values.len()).filter(|&index| is_near.values[index]) {
        let [tint, strength] = hearts.values[index].to_be_bytes().map(u32::from);
        let own = (strength * u32::from(ink.tint.values[index])).div_ceil(tint.max(1));
        ink.strength.values[index] = ink.strength.values[index].saturating_sub(own as u8);
    }
}

/// Takes marks and drawn ways out of the ink, and gives the marks.
pub(super) fn lift(ink: &mut Ink, picture: &Plane<Rgb>, survey: &Survey, is_soft: bool) -> Vec<Spot> {
    // Blur waters a small mark's colour down.
    let coloured = ink.tint.map(|tint| tint >= Ink::COLOURED / (1 + u8::from(is_soft)));
    let (regions, passage, pitch) =
        (Regions::of(&coloured), survey.passage, survey.passage + survey.thickness);
    let is_visible = |&label: &usize| {
        regions.all[label].is_set && regions.all[label].size as f64 >= passage * passage / 25.0
    };
    let mut labels = Vec::from_iter((0..regions.all.len()).filter(is_visible));
    labels.sort_by_key(|&label| usize::MAX - regions.all[label].size);

    let (mut spots, mut changes) = (Vec::<Spot>::new(), vec![None; regions.all.len()]);
    let (mut budget, mut has_a_line, mut lines) = (4 * picture.values.len(), false, Vec::new());
    for label in labels.into_iter().take(MOST_PATCHES) {
        let bounds = regions.all[label].bounds;
        let is_its_own = |&at: &Pixel| coloured[at] && regions.label_at(at) == label;
        let of_pixel =
            |at: Pixel| i32::from(picture[at][0]) - i32::from(picture[at][1]) - i32::from(picture[at][2]) / 2;
        let redness = quantile(bounds.sample().filter(is_its_own).map(of_pixel), 0.5).unwrap_or(0);
        let shorter = bounds.width().min(bounds.height()) as f64;
        // A corner or a hook of wall is as compact as a mark, but it is longer than a passage and nearly empty.
        let is_a_bend = bounds.longer_side() > passage && 5 * regions.all[label].size < 2 * bounds.size();
        if bounds.longer_side() <= (3.0 * pitch).min(2.6 * shorter) && !is_a_bend {
            let spot = Spot { at: bounds.centre(), redness };
            // An icon or a word may be in several parts.
            let is_part_of = |other: &Spot| {
                distance(other.at, spot.at) < if is_soft { 1.2 * pitch } else { 0.9 * passage }
            };
            if !spots.iter().any(is_part_of) {
                spots.push(spot);
            }
            changes[label] = Some(0);
        } else if let Some(left) = budget.checked_sub(bounds.size()) {
            budget = left;
            has_a_line |= bounds.longer_side() > 3.0 * pitch;
            let pixels = Mask::from_fn(bounds.width(), bounds.height(), |(x, y)| {
                is_its_own(&(bounds.left + x, bounds.top + y))
            });
            let is_thin = (regions.all[label].size as f64) < 0.5 * bounds.size() as f64
                || shorter < 2.0 * survey.thickness + 2.0;
            changes[label] = Some(0);
            if is_thin && !is_soft {
                lines.push((label, redness, Patch { bounds, pixels }.is_wall(ink, pitch)));
            }
        }
    }
    // A maze has one way, so many lines of a colour are walls. So are all, if even the outer wall has many colours.
    let is_many_coloured =
        6 * survey.outer_wall.iter().filter(|&&at| coloured[at]).count() > survey.outer_wall.len();
    for &(label, redness, is_wall) in &lines {
        let alike = lines.iter().filter(|other| other.1.abs_diff(redness) < 40);
        if is_wall
            || is_many_coloured
            || alike
                .filter(|other| other.2 || regions.all[other.0].bounds.longer_side() > 1.5 * pitch)
                .count()
                > 2
        {
            changes[label] = Some(100);
        }
    }
    // Blur breaks a drawn way into pieces that would pass for marks.
    if is_soft && has_a_line {
        spots.clear();
    }
    for value in [0, 100].into_iter().filter(|&value| changes.contains(&Some(value))) {
        let changed = regions.mask(|label| changes[label] == Some(value));
        if value == 0 {
            unmix(ink, changed.clone());
        }
        // In a small, soft picture the walls by a mark are as coloured as it is.
        if !is_soft {
            ink.strength =
                ink.strength.zip(&changed, |strength, is_changed| if is_changed { value } else { strength });
        }
    }
    spots
}

/// The start and the finish among some marks: the only two, or the only green and the only red. Where two gaps offer
/// themselves, marks are only ornaments unless the first is green or blue.
pub(super) fn pair(spots: &[Spot], has_two_gaps: bool) -> Option<[Pixel; 2]> {
    let only = |is_it: fn(&&Spot) -> bool| {
        if let [&spot] = Vec::from_iter(spots.iter().filter(is_it))[..] { Some(spot) } else { None }
    };
    let mut pair = match *spots {
        [one, other] => [one, other],
        _ => [only(|spot| spot.redness < -90)?, only(|spot| spot.redness > 90)?],
    };
    if pair[0].redness.abs_diff(pair[1].redness) > 40 {
        pair.sort_by_key(|spot| spot.redness);
    } else {
        pair.sort_by_key(|spot| spot.at.0 + spot.at.1);
    }
    (!has_two_gaps || pair[0].redness < -40).then(|| pair.map(|spot| spot.at))
}
