//! The floor of a maze among pixels, with its gaps and its ends, whatever its shape.

use super::marks::{self, Spot};
use super::plane::{Area, Mask, Pixel, Plane, STEP, distance};
use super::regions::Regions;
use super::subject::{Subject, rim};
use crate::base::error::{Error, Result};
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::Name;
use rustc_hash::FxHashSet;

const MOST_GAPS: usize = 16;

pub(super) struct Floor {
    /// Nothing outside the outer wall is floor, so no way can go round it.
    pub pixels: Mask,
    pub inside: Mask,
    /// The distance from each pixel to ink, in [`STEP`]s.
    pub clearance: Plane<u16>,
    pub passage: f64,
    bounds: Area,
    pieces: Regions,
    size: usize,
    /// The middle of each, from the top.
    gaps: Vec<Pixel>,
}

/// Each is found on its own, since one may be given and the other not.
pub(super) struct Ends {
    pub places: [Option<Pixel>; 2],
    pub said: Phrase,
}

impl Floor {
    pub fn of(subject: &Subject, ink: &Mask) -> Self {
        let (inside, passage, bounds) = (subject.inside(), subject.passage, subject.bounds);
        let pieces = Regions::of(&inside.zip(ink, |is_inside, is_ink| !is_inside || is_ink));
        let clearance = ink.distances();
        let mut edge = Vec::from_iter(rim(&inside, bounds).filter(|&at| !ink[at]));
        // A dent in the outline is no part of the maze, and nor is a fleck of paper in a wall.
        let open = FxHashSet::from_iter(edge.iter().map(|&at| pieces.label_at(at)));
        let is_floor = |label: usize| {
            let least = if open.contains(&label) { 1.5 } else { 0.3 };
            !pieces.all[label].is_set && pieces.all[label].size as f64 > least * passage * passage
        };
        let pixels = pieces.mask(is_floor);
        let size =
            (0..pieces.all.len()).filter(|&label| is_floor(label)).map(|label| pieces.all[label].size).sum();

        edge.retain(|&at| pixels[at]);
        edge.sort_by_key(|&at| u16::MAX - clearance[at]);
        let (mut gaps, mut mouths) = (Vec::new(), Vec::<(Pixel, f64)>::new());
        for at in edge {
            let room = f64::from(clearance[at]) / f64::from(STEP);
            if room > 0.22 * passage
                && gaps.len() < 100
                && mouths.iter().all(|&(gap, room)| distance(gap, at) > 1.6 * room + 0.3 * passage)
            {
                gaps.push(at);
                mouths.push((at, room));
            }
        }
        let from_the_top_left =
            |&(x, y): &Pixel| (x - bounds.left) * bounds.height() + 2 * (y - bounds.top) * bounds.width();
        gaps.sort_by_key(from_the_top_left);
        Self { pixels, inside, clearance, passage, bounds, pieces, size, gaps }
    }

    /// The share of the floor that each of its pieces has.
    fn shares(&self) -> impl Iterator<Item = f64> {
        self.pieces
            .all
            .iter()
            .filter(|piece| !piece.is_set)
            .map(|piece| piece.size as f64 / self.size.max(1) as f64)
    }

    /// A floor in many pieces has been cut up by blur, by the lines of squared paper, or by bridges.
    pub fn is_in_pieces(&self) -> bool {
        let mut shares = Vec::from_iter(self.shares());
        shares.sort_by(|a, b| b.total_cmp(a));
        shares.first().is_none_or(|&largest| largest < 0.6) && shares.iter().take(3).sum::<f64>() < 0.93
    }

    pub fn are_joined(&self, one: Pixel, other: Pixel) -> bool {
        self.pieces.label_at(one) == self.pieces.label_at(other)
    }

    fn nearest_floor(&self, at: Pixel, reach: f64) -> Option<Pixel> {
        let near = Area { left: at.0, top: at.1, right: at.0 + 1, bottom: at.1 + 1 }
            .grown(reach as usize)
            .overlap(self.pixels.area());
        near.pixels().filter(|&near| self.pixels[near]).min_by_key(|&near| (16.0 * distance(at, near)) as u64)
    }

    /// A place outside stands for the gap beside it.
    fn place(&self, at: Pixel, reach: f64) -> Option<Pixel> {
        if self.inside[at] {
            return self.nearest_floor(at, self.passage);
        }
        self.gaps
            .iter()
            .copied()
            .filter(|&gap| distance(gap, at) < reach)
            .min_by_key(|&gap| distance(gap, at) as u64)
    }

    pub fn ends(&self, spots: &[Spot], given: [Option<Pixel>; 2]) -> Result<Ends> {
        let mut ends = self.own_ends(spots);
        let mut placed = [None; 2];
        for (index, name) in [Name::From, Name::To].into_iter().enumerate() {
            let Some(at) = given[index] else { continue };
            let place = self.place(at, 4.0 * self.passage).or_else(|| self.nearest_floor(at, self.passage));
            placed[index] = Some(place.ok_or_else(|| Error::of(name, Text::PlaceOffTheFloor))?);
        }
        if let Some(known) = placed[0].or(placed[1]) {
            // The other end is whichever of the picture's own lies further from the one that was given.
            let only_gap = if let [gap] = self.gaps[..] { Some(gap) } else { None };
            let own = ends.places.into_iter().chain([only_gap]).flatten();
            let other = own
                .filter(|&own| distance(own, known) > self.passage)
                .max_by_key(|&own| distance(own, known) as u64);
            let places = placed.map(|place| place.or(other));
            let said = if places.contains(&None) {
                Text::OneEndOnly.with("mark", Text::TheGivenPlace)
            } else {
                Text::EndsAsGiven.into()
            };
            ends = Ends { places, said };
        }
        Ok(ends)
    }

    /// A deep dent in the outline has a mouth too, but leads to little floor.
    fn entrances(&self) -> Vec<Pixel> {
        let main = Vec::from_iter(self.gaps.iter().copied().filter(|&gap| self.share_at(gap) > 0.1));
        if main.len() < 2 { self.gaps.clone() } else { main }
    }

    /// With so many gaps, its walls have not been found whole.
    pub fn is_leaky(&self) -> bool {
        self.gaps.iter().filter(|&&gap| self.share_at(gap) > 0.1).count() > MOST_GAPS
    }

    /// The share of the floor that can be reached from a pixel.
    pub fn share_at(&self, at: Pixel) -> f64 {
        self.pieces.all[self.pieces.label_at(at)].size as f64 / self.size.max(1) as f64
    }

    fn own_ends(&self, spots: &[Spot]) -> Ends {
        let between =
            |start: Pixel, finish: Pixel, said: Phrase| Ends { places: [Some(start), Some(finish)], said };
        let from_to = |start: Text, finish: Text| {
            Text::EndsAtMarks.with("start", Value::from(start)).with("finish", finish)
        };
        let on_the_floor = |spot: &Spot| Some(Spot { at: self.place(spot.at, 2.0 * self.passage)?, ..*spot });
        // An arrow outside often points at a mark inside.
        let inside = Vec::from_iter(spots.iter().copied().filter(|spot| self.inside[spot.at]));
        let spots =
            Vec::from_iter(if inside.len() < 2 { spots } else { &inside }.iter().filter_map(on_the_floor));
        let gaps = self.entrances();
        let is_apart = |spot: &Spot, gap: Pixel| distance(spot.at, gap) > 2.0 * self.passage;
        match (marks::pair(&spots, gaps.len() == 2), &spots[..], &gaps[..]) {
            (Some([start, finish]), ..) if distance(start, finish) > 2.0 * self.passage => {
                between(start, finish, Text::EndsAtColours.into())
            }
            (_, _, &[start, finish]) => between(start, finish, Text::EndsAtGaps.into()),
            (_, [spot], &[gap]) if is_apart(spot, gap) => {
                between(gap, spot.at, from_to(Text::TheGap, Text::TheColouredMark))
            }
            (_, [] | [_], &[gap]) if self.has_a_room_in_the_middle() => {
                between(gap, self.bounds.centre(), from_to(Text::TheGap, Text::TheCentre))
            }
            _ => Ends { places: [None; 2], said: Text::EndsUnknown.with("count", gaps.len()) },
        }
    }

    fn has_a_room_in_the_middle(&self) -> bool {
        let centre = self.bounds.centre();
        self.pixels[centre] && f64::from(self.clearance[centre]) > 0.6 * self.passage * f64::from(STEP)
    }
}
