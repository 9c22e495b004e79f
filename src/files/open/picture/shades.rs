//! From colours to light and dark, in any light.

use super::plane::{Area, Mask, Pixel, Plane, quantile};

pub(super) type Rgb = [u8; 3];

/// Less than this between light and dark is noise.
const FAINTEST: u8 = 24;

pub(super) fn lightness([red, green, blue]: Rgb) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// Its lightness, or else what shows its edges far better: one channel, or for many colours on white, the least.
pub(super) fn greys(picture: &Plane<Rgb>) -> Plane<u8> {
    let energy = |grey: &dyn Fn(Rgb) -> u8| -> u64 {
        let step = |(x, y): Pixel| {
            let beside = ((x + 2).min(picture.width - 1), (y + 1).min(picture.height - 1));
            u64::from(grey(picture[(x, y)]).abs_diff(grey(picture[beside]))).pow(2)
        };
        picture.area().sample().map(step).sum()
    };
    let (least, of_lightness) = (|[red, green, blue]: Rgb| red.min(green).min(blue), energy(&lightness));
    if 4 * energy(&least) > 5 * of_lightness {
        return picture.map(least);
    }
    let channels = [0, 1, 2].map(|channel| (energy(&|colour| colour[channel]), channel));
    match channels.into_iter().max().filter(|&(most, _)| most > 2 * of_lightness) {
        Some((_, channel)) => picture.map(|colour| colour[channel]),
        None => picture.map(lightness),
    }
}

/// What is darker than its surroundings. A flat part goes by the nearest part that has an edge.
pub(super) fn dark_parts(greys: &Plane<u8>, keeps_faint_lines: bool) -> Option<Mask> {
    let side = (greys.width.max(greys.height) / 48).max(8);
    let (columns, rows) = (greys.width.div_ceil(side), greys.height.div_ceil(side));
    let tiles = Plane::from_fn(columns, rows, |(x, y)| {
        let tile = Area { left: x * side, top: y * side, right: (x + 1) * side, bottom: (y + 1) * side }
            .overlap(greys.area());
        let (least, most, sum) = tile.pixels().fold((255, 0, 0), |(least, most, sum), at| {
            (greys[at].min(least), greys[at].max(most), sum + usize::from(greys[at]))
        });
        (least, most, (sum / tile.size()) as u8)
    });
    let (least, most) =
        (tiles.map(|tile| tile.0).spread(1, u8::min), tiles.map(|tile| tile.1).spread(1, u8::max));
    let contrasts = most.zip(&least, |most, least| most - least);
    let strong = quantile(contrasts.values.iter().copied(), 0.99).filter(|&strong| strong >= FAINTEST)?;
    let mut thresholds = Plane::from_fn(columns, rows, |(x, y)| {
        let near = Area { left: x, top: y, right: x + 1, bottom: y + 1 }.grown(1).overlap(tiles.area());
        let mean = near.pixels().map(|at| usize::from(tiles[at].2)).sum::<usize>() / near.size();
        // Toward the mean, which lies near the paper, thin lines stay whole.
        let middle = usize::from(least[(x, y)].midpoint(most[(x, y)]));
        let between = if keeps_faint_lines { middle.midpoint(mean) } else { middle };
        (contrasts[(x, y)] >= FAINTEST.max(strong / if keeps_faint_lines { 3 } else { 2 }))
            .then_some(between as u8)
    });
    while thresholds.values.contains(&None) {
        let beside =
            |at| super::plane::neighbours(at).into_iter().find_map(|next| thresholds.get(next).flatten());
        thresholds = Plane::from_fn(columns, rows, |at| thresholds[at].or_else(|| beside(at)));
    }
    let columns = Vec::from_iter((0..greys.width).map(|x| x / side));
    Some(Mask::from_fn(greys.width, greys.height, |(x, y)| {
        Some(greys[(x, y)]) <= thresholds[(columns[x], y / side)]
    }))
}
