//! The shape in a picture: its opaque part, or what differs from its ground, which is usually the colour of its border.

use super::Stencil;
use super::fill::{flooded, shrunk};
use crate::error::{Error, Result};
use crate::words::Text;

type Pixel = [u8; 4];

/// The most that paper in uneven light changes from one pixel to the next.
const SMOOTH: u8 = 14;

/// Row after row, with straight alpha.
#[derive(Clone, Debug)]
pub(crate) struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// What is left out is decided from the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tracing {
    /// Whether what an outline encloses belongs to the shape.
    pub fill: Option<bool>,
    /// How much of the picture's contrast a pixel needs to belong to it, in percent.
    pub threshold: Option<u8>,
}

pub(crate) struct Traced {
    pub stencil: Stencil,
    pub is_filled: bool,
}

fn difference(a: Pixel, b: Pixel) -> u8 {
    (0..3).fold(0, |most, channel| a[channel].abs_diff(b[channel]).max(most))
}

fn lightness(pixel: Pixel) -> u32 {
    (3 * u32::from(pixel[0]) + 6 * u32::from(pixel[1]) + u32::from(pixel[2])) / 10
}

/// Channel by channel.
fn median(pixels: &[Pixel]) -> Pixel {
    [0, 1, 2, 3].map(|channel| {
        let mut counts = [0; 256];
        pixels.iter().for_each(|pixel| counts[usize::from(pixel[channel])] += 1);
        let mut passed = 0;
        counts
            .iter()
            .take_while(|&&count| {
                passed += count;
                passed <= pixels.len() / 2
            })
            .count() as u8
    })
}

fn such_that(like: &Stencil, is_inside: impl FnMut(u32, u32) -> bool) -> Stencil {
    Stencil::new(like.width, like.height, false, is_inside)
}

/// The pixels of a region that have a neighbour outside it.
fn rim(region: &Stencil) -> Vec<(u32, u32)> {
    let is_inner = |x: u32, y: u32| {
        region.has(x.wrapping_sub(1), y)
            && region.has(x + 1, y)
            && region.has(x, y.wrapping_sub(1))
            && region.has(x, y + 1)
    };
    region.pixels().filter(|&(x, y)| !is_inner(x, y)).collect()
}

fn without_holes(stencil: &Stencil) -> Stencil {
    let outside = flooded(stencil, rim(&such_that(stencil, |_, _| true)), |x, y| !stencil.has(x, y));
    such_that(stencil, |x, y| !outside.has(x, y))
}

/// Whether a region is a rectangle, even one seen at a slant.
fn is_sheet(region: &Stencil) -> bool {
    let corner = |(dx, dy): (i64, i64)| {
        region
            .pixels()
            .map(|(x, y)| (i64::from(x), i64::from(y)))
            .max_by_key(|(x, y)| x * dx + y * dy)
            .unwrap_or_default()
    };
    let [a, b, c, d] = [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(corner);
    let between_corners = ((c.0 - a.0) * (d.1 - b.1) - (c.1 - a.1) * (d.0 - b.0)).abs() / 2;
    let area = i64::from(region.count());
    5 * area > i64::from(region.width * region.height) && (area - between_corners).abs() < area / 12
}

impl Pixels {
    fn at(&self, (x, y): (u32, u32)) -> Pixel {
        self.rgba.as_chunks().0[(y * self.width + x) as usize]
    }

    pub fn trace(&self, tracing: Tracing) -> Result<Traced> {
        let all = Stencil::new(self.width, self.height, false, |_, _| true);
        let opaque = such_that(&all, |x, y| self.at((x, y))[3] >= 128);
        // A few clear pixels are a screenshot's rounded corners, not a cut-out.
        let is_cut_out = (all.count() - opaque.count()) * 200 > all.count();
        let mut ink = if is_cut_out { opaque } else { self.ink_in(&all, tracing) };
        if ink.is_empty() {
            return Err(Error::input(Text::PictureBlank));
        }
        if let Some(subject) = self.subject_on(&ink, tracing) {
            ink = subject;
        }
        let side = ink.extent().map_or(0, |[left, top, right, bottom]| (right - left).max(bottom - top));
        let is_outline = side >= 40 && shrunk(&ink, side as i32 / 70 + 1).count() < ink.count() / 10;
        let filled =
            if tracing.fill.unwrap_or(is_outline) { Some(closed(&ink, side / 150 + 1)) } else { None };
        Ok(match filled.filter(|filled| tracing.fill.is_some() || filled.count() > 3 * ink.count()) {
            Some(stencil) => Traced { stencil, is_filled: true },
            None => Traced { stencil: ink, is_filled: false },
        })
    }

    /// What is drawn on a sheet, if the first thing found is only that: paper on a desk, a frame, or a photo's clear margin.
    fn subject_on(&self, found: &Stencil, tracing: Tracing) -> Option<Stencil> {
        let sheet = without_holes(found);
        if self.width.min(self.height) < 40 || !is_sheet(&sheet) {
            return None;
        }
        let inner = shrunk(&sheet, self.width.max(self.height) as i32 / 40);
        let paper = median(&Vec::from_iter(rim(&inner).into_iter().map(|place| self.at(place))));
        if inner.is_empty() || paper[3] >= 128 && lightness(paper) < 128 {
            return None;
        }
        let subject = if paper[3] < 128 {
            such_that(found, |x, y| found.has(x, y) && inner.has(x, y))
        } else {
            self.ink_in(&inner, tracing)
        };
        (subject.count() > inner.count() / 400).then_some(subject)
    }

    fn ink_in(&self, region: &Stencil, tracing: Tracing) -> Stencil {
        let rim = rim(region);
        let border = Vec::from_iter(rim.iter().map(|&place| self.at(place)));
        let mut ground = median(&border);
        // A dark letter that is cropped tight has most of the border itself.
        let pale = Vec::from_iter(border.iter().copied().filter(|&pixel| lightness(pixel) > 200));
        if lightness(ground) < 100 && 10 * pale.len() > border.len() {
            ground = median(&pale);
        }
        let contrast = region.pixels().fold(0, |most, place| difference(self.at(place), ground).max(most));
        // Unless it is given, it lies between the noise of a photo and the palest ink that must still count.
        let threshold = tracing.threshold.map_or((contrast / 2).clamp(10, 48), |percent| {
            (u32::from(contrast) * u32::from(percent) / 100) as u8
        });
        let is_ink = |place: (u32, u32), ground: Pixel| {
            region.has(place.0, place.1)
                && self.at(place)[3] >= 128
                && difference(self.at(place), ground) > threshold
        };

        let is_shaded =
            border.iter().filter(|&&pixel| (12..110).contains(&difference(pixel, ground))).count()
                > border.len() / 5;
        if !is_shaded || lightness(ground) < 100 {
            return such_that(region, |x, y| is_ink((x, y), ground));
        }
        // The light is uneven, so the ground is what can be reached from the border with no step in colour.
        let is_even = |x: u32, y: u32| {
            let next = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
            region.has(x, y)
                && next.into_iter().all(|next| {
                    !region.has(next.0, next.1) || difference(self.at((x, y)), self.at(next)) <= SMOOTH
                })
        };
        let paper = flooded(
            region,
            rim.into_iter().filter(|&place| difference(self.at(place), ground) < 110),
            is_even,
        );
        such_that(region, |x, y| {
            if paper.has(x, y) {
                ground = self.at((x, y));
            }
            is_ink((x, y), ground)
        })
    }
}

/// With all that it encloses, even where a pen has skipped.
fn closed(outline: &Stencil, reach: u32) -> Stencil {
    let grow = |stencil: Stencil, _| {
        such_that(outline, |x, y| {
            (0..9).any(|near| stencil.has((x + near % 3).wrapping_sub(1), (y + near / 3).wrapping_sub(1)))
        })
    };
    let solid = without_holes(&(0..reach).fold(outline.clone(), grow));
    let outside = (0..reach).fold(such_that(outline, |x, y| !solid.has(x, y)), grow);
    such_that(outline, |x, y| !outside.has(x, y) || outline.has(x, y))
}
