//! Cuts a straight picture into bands, by where its edges line up.

use super::plane::{Mask, quantile};
use std::ops::Range;

/// How many edges lie at each place along one axis, where ink begins and where it ends.
pub(super) struct Edges {
    begins: Vec<u32>,
    ends: Vec<u32>,
}

/// Where each band begins, and where the last one ends.
#[derive(Clone)]
pub(super) struct Ruling(Vec<f64>);

impl Edges {
    /// Across, and down.
    pub fn of(ink: &Mask) -> [Self; 2] {
        let mut both = [ink.width, ink.height]
            .map(|length| Self { begins: vec![0; length + 1], ends: vec![0; length + 1] });
        let has = |x: usize, y: usize| ink.get((x, y)) == Some(true);
        for y in 0..=ink.height {
            for x in 0..=ink.width {
                let here = has(x, y);
                for (edges, place, before) in
                    [(0, x, has(x.wrapping_sub(1), y)), (1, y, has(x, y.wrapping_sub(1)))]
                {
                    both[edges].begins[place] += u32::from(here && !before);
                    both[edges].ends[place] += u32::from(before && !here);
                }
            }
        }
        both
    }

    fn length(&self) -> f64 {
        (self.begins.len() - 1) as f64
    }
}

/// The places where many edges lie, with no two within `apart`.
fn peaks(counts: &[u32], apart: f64) -> Vec<f64> {
    let (apart, spread) = (apart as usize, (apart / 2.0).round() as usize * usize::from(apart >= 1.0));
    let around =
        |place: usize, reach: usize| place.saturating_sub(reach)..(place + reach + 1).min(counts.len());
    let running = Vec::from_iter([0].iter().chain(counts).scan(0, |sum, &count| {
        *sum += u64::from(count);
        Some(*sum)
    }));
    let weight = |place: usize| running[around(place, spread).end] - running[around(place, spread).start];
    let least = (0..counts.len()).map(weight).max().unwrap_or(0) / 12;
    let mut places =
        Vec::from_iter((0..counts.len()).filter(|&place| weight(place) > least && counts[place] > 0));
    places.sort_by_key(|&place| std::cmp::Reverse((weight(place), counts[place])));
    let (mut is_taken, mut peaks) = (vec![false; counts.len()], Vec::new());
    for place in places {
        if !is_taken[place] {
            is_taken[around(place, apart + spread)].fill(true);
            let moment: f64 = around(place, spread).map(|at| at as f64 * f64::from(counts[at])).sum();
            peaks.push(moment / weight(place) as f64);
        }
    }
    peaks.sort_by(f64::total_cmp);
    peaks
}

/// The smallest step between some places, as the mean of those near it.
fn smallest_step(places: &[f64]) -> Option<f64> {
    let steps = || places.windows(2).map(|pair| pair[1] - pair[0]);
    let least = quantile(steps(), 0.1)?;
    let single = Vec::from_iter(steps().filter(|&step| step < 1.45 * least + 0.1));
    Some(single.iter().sum::<f64>() / single.len() as f64)
}

/// With those put in that no edge shows. `None` unless they lie a whole number of steps apart.
fn evened(places: &[f64], step: f64) -> Option<Vec<f64>> {
    let mut all = vec![places[0]];
    for pair in places.windows(2) {
        let steps = (pair[1] - pair[0]) / step;
        let count = Some(steps.round()).filter(|&count| count >= 1.0 && (steps - count).abs() < 0.27)?;
        all.extend((1..=count as u32).map(|index| pair[0] + (pair[1] - pair[0]) * f64::from(index) / count));
    }
    Some(all)
}

impl Ruling {
    /// Walls and cells in turn, from one outer wall to the other. Those two may be thicker than the rest.
    pub fn of_walls(edges: &Edges, passage: f64, thickness: f64) -> Option<Self> {
        let [begins, ends] =
            [&edges.begins, &edges.ends].map(|counts| peaks(counts, (passage + thickness) / 3.0));
        let (length, reach) = (edges.length(), thickness + 0.6 * passage);
        let end_after = |begin: f64| ends.get(ends.partition_point(|&end| end <= begin)).copied();
        let thickness = quantile(begins.iter().filter_map(|&begin| Some(end_after(begin)? - begin)), 0.4)?;
        let first = ends.first().copied().filter(|&end| end < reach).unwrap_or(thickness) - thickness;
        let last =
            begins.last().copied().filter(|&begin| length - begin < reach).unwrap_or(length - thickness);
        let inner = begins.iter().copied().filter(|&begin| begin > first + reach && begin < last - reach);
        let places = Vec::from_iter([first].into_iter().chain(inner).chain([last]));
        let step = smallest_step(&places).filter(|&step| step > thickness + 0.5)?;
        let mut cuts =
            Vec::from_iter(evened(&places, step)?.into_iter().flat_map(|begin| [begin, begin + thickness]));
        let count = cuts.len();
        (cuts[0], cuts[count - 1]) = (0.0, length);
        cuts.is_sorted().then_some(Self(cuts))
    }

    /// Square tiles of one size, in any pattern.
    pub fn of_tiles(both: &[Edges; 2], narrowest: f64) -> Option<[Self; 2]> {
        let places = both.each_ref().map(|edges| {
            let counts =
                Vec::from_iter(edges.begins.iter().zip(&edges.ends).map(|(begins, ends)| begins + ends));
            let is_inner = |&place: &f64| place > narrowest / 2.0 && place < edges.length() - narrowest / 2.0;
            let inner = peaks(&counts, narrowest / 3.1).into_iter().filter(is_inner);
            Vec::from_iter([0.0].into_iter().chain(inner).chain([edges.length()]))
        });
        let steps = [smallest_step(&places[0])?, smallest_step(&places[1])?];
        // Along one axis, every edge may by chance be two tiles from the next.
        let step = |axis: usize| steps[axis] / (steps[axis] / steps[1 - axis] + 0.15).floor().max(1.0);
        Some([Self(evened(&places[0], step(0))?), Self(evened(&places[1], step(1))?)])
    }

    pub fn count(&self) -> u32 {
        self.0.len() as u32 - 1
    }

    pub fn breadth(&self, band: u32) -> f64 {
        self.0[band as usize + 1] - self.0[band as usize]
    }

    pub fn centre(&self, band: u32) -> f64 {
        self.0[band as usize] + self.breadth(band) / 2.0
    }

    /// The nearest, for a place outside them all.
    pub fn band_at(&self, place: f64) -> u32 {
        (self.0.partition_point(|&cut| cut <= place) as u32).clamp(1, self.count()) - 1
    }

    /// The pixels of a band, less a margin at each end, or more if that is negative. There is always one.
    pub fn pixels(&self, band: u32, margin: f64) -> Range<usize> {
        let length = self.0[self.0.len() - 1] as usize;
        let (start, end) = (
            (self.0[band as usize] + margin).round() as usize,
            (self.0[band as usize + 1] - margin).round() as usize,
        );
        let middle = (self.centre(band) as usize).min(length - 1);
        start.min(middle)..end.clamp(middle + 1, length)
    }
}
