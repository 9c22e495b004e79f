//! Which of the ink in a picture is the maze, and where its inside ends.

use super::plane::{Area, Mask, Pixel, STEP, neighbours};
use super::regions::Regions;

/// A gap of up to twice this many passages' widths still has an inside and an outside.
const WIDEST_GAP: f64 = 1.3;

pub(super) struct Subject {
    /// Its large walls. Small ones among them are left out.
    pub walls: Mask,
    pub bounds: Area,
    /// Those of the floor that winds among the walls, with any margin that it opens on.
    pub floor: Mask,
    pub floor_bounds: Area,
    /// The usual width of a passage, in pixels.
    pub passage: f64,
    pub thickness: f64,
    /// How many times as long as its bounds the border between wall and floor is.
    pub winding: f64,
    /// Whether there is another maze beside it.
    pub has_a_rival: bool,
}

impl Subject {
    /// With less, it is some other drawing.
    pub const LEAST_WINDING: f64 = 1.7;
    /// In a maze, one wall and one floor share a border far longer than the way round them. No frame or letter does.
    pub fn find(ink: &Mask, regions: &Regions) -> Option<Self> {
        let borders = regions.borders(1 + ink.values.len() / 100_000);
        let bounds_of = |label: usize| regions.all[label].bounds;
        let excess = |(&(wall, floor), &length): (&(usize, usize), &usize)| {
            (length.saturating_sub(bounds_of(wall).overlap(bounds_of(floor)).perimeter()), wall, floor)
        };
        let (most, first, floor_label) = borders.iter().map(excess).max().filter(|&(most, ..)| most > 0)?;
        let floor = regions.mask(|label| label == floor_label);
        let [thickness, passage] = floor.usual_widths(bounds_of(first).grown(1).overlap(ink.area()));

        let mut lengths = vec![0; regions.all.len()];
        borders.iter().for_each(|(&(wall, _), length)| lengths[wall] += length);
        let is_a_wall = |&label: &usize| {
            let region = &regions.all[label];
            lengths[label] > 0
                && region.bounds.longer_side() >= 1.8 * passage + thickness
                && (region.size as f64) < (3.0 * thickness + passage / 2.0) * lengths[label] as f64
        };
        let mut others =
            Vec::from_iter((0..regions.all.len()).filter(|&label| label != first).filter(is_a_wall));
        let (mut is_taken, mut bounds) = (vec![false; regions.all.len()], bounds_of(first));
        is_taken[first] = true;
        let mut frames = Vec::new();
        // A few rounds reach every piece, since each widens the bounds.
        for _ in 0..20 {
            let reach = bounds.grown((1.25 * passage) as usize + 1);
            let near = Vec::from_iter(
                others.extract_if(.., |&mut label| bounds_of(label).overlap(reach).size() > 0),
            );
            let is_plain = |label: usize| (lengths[label] as f64) < 3.0 * bounds_of(label).perimeter() as f64;
            let is_round_it =
                |label: usize| bounds_of(label).overlap(reach.overlap(bounds.grown(1))) == bounds.grown(1);
            let (round, beside): (Vec<_>, Vec<_>) =
                near.into_iter().partition(|&label| is_round_it(label) && is_plain(label));
            frames.extend(round);
            for &label in &beside {
                (is_taken[label], bounds) = (true, bounds.union(bounds_of(label)));
            }
        }
        let has_a_rival = borders
            .iter()
            .map(excess)
            .any(|(excess, wall, _)| 2 * excess > most && bounds_of(wall).overlap(bounds).size() == 0);
        let walls = regions.mask(|label| is_taken[label]);
        let floor_bounds = bounds_of(floor_label);
        let mut subject =
            Self { walls, bounds, floor, floor_bounds, passage, thickness, winding: 0.0, has_a_rival };

        // A plain line round it all is its outer wall if it lacks one, and otherwise a frame.
        frames.sort_by_key(|&label| bounds_of(label).size());
        for label in frames {
            let is_close =
                bounds_of(label).longer_side() < subject.bounds.longer_side() + 3.0 * (passage + thickness);
            if !is_close || subject.is_walled_in() {
                break;
            }
            is_taken[label] = true;
            (subject.walls, subject.bounds) =
                (regions.mask(|label| is_taken[label]), subject.bounds.union(bounds_of(label)));
        }
        let length: usize =
            borders.iter().filter(|((wall, _), _)| is_taken[*wall]).map(|(_, length)| length).sum();
        Some(Self { winding: length as f64 / subject.bounds.perimeter() as f64, ..subject })
    }

    fn is_walled_in(&self) -> bool {
        let inside = self.inside();
        let floor = Regions::of(&inside.zip(&self.walls, |is_inside, is_wall| !is_inside || is_wall));
        let is_large =
            |at: Pixel| floor.all[floor.label_at(at)].size as f64 > 6.0 * self.passage * self.passage;
        let open = rim(&inside, self.bounds).filter(|&at| !self.walls[at] && is_large(at)).count();
        (open as f64) < (5.0 * self.passage).min(self.bounds.perimeter() as f64 / 6.0)
    }

    /// All that a disc too wide for the gaps cannot touch, when it is rolled round the walls.
    pub fn inside(&self) -> Mask {
        let radius = (WIDEST_GAP * self.passage).ceil().clamp(2.0, 500.0) as usize;
        let (margin, reach) = (radius + 2, radius as u16 * STEP);
        let shift = |at: usize, origin: usize| (at + origin).wrapping_sub(margin);
        let walls =
            Mask::from_fn(self.bounds.width() + 2 * margin, self.bounds.height() + 2 * margin, |(x, y)| {
                self.walls.get((shift(x, self.bounds.left), shift(y, self.bounds.top))) == Some(true)
            });
        let centres = walls.distances().map(|distance| distance > reach).reached_from((0, 0));
        // One pixel more leaves no sliver along the outer wall.
        let outside = centres
            .distances()
            .zip(&walls, |distance, is_wall| distance <= reach + STEP && !is_wall)
            .reached_from((0, 0));
        Mask::from_fn(self.walls.width, self.walls.height, |(x, y)| {
            self.bounds.holds((x, y))
                && !outside[(x - self.bounds.left + margin, y - self.bounds.top + margin)]
        })
    }
}

/// The pixels inside that lie next to the outside.
pub(super) fn rim(inside: &Mask, bounds: Area) -> impl Iterator<Item = Pixel> {
    bounds
        .pixels()
        .filter(|&at| inside[at] && neighbours(at).into_iter().any(|next| inside.get(next) != Some(true)))
}
