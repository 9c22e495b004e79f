//! The way across a floor of pixels, along the middle of its passages.

use super::floor::Floor;
use super::plane::{Mask, Pixel, STEP};
use crate::base::work::Pace;
use kurbo::{Line, ParamCurveNearest, Point};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The least room on either side of the way, as shares of a passage. A crack is used only if nothing wider leads through.
const ROOMS: [f64; 3] = [0.2, 0.09, 0.0];
const DIRECTIONS: [(isize, isize); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

pub(super) struct Way {
    /// Straight lines between them stay on the floor.
    pub corners: Vec<Pixel>,
    /// Its narrowest place, if that may be a flaw in a wall.
    pub crack: Option<Pixel>,
}

pub(super) async fn find(floor: &Floor, ends: [Pixel; 2], pace: &Pace) -> Option<Way> {
    if !floor.are_joined(ends[0], ends[1]) {
        return None;
    }
    let is_by_an_end = |at: Pixel| {
        ends.iter().any(|end| (end.0.abs_diff(at.0).max(end.1.abs_diff(at.1)) as f64) < floor.passage / 2.0)
    };
    let within = |room: f64| {
        let least = (room * floor.passage * f64::from(STEP)) as u16;
        let wide = Mask::from_fn(floor.pixels.width, floor.pixels.height, |at| {
            floor.pixels[at] && (floor.clearance[at] > least || is_by_an_end(at))
        });
        Some((room, wide.reached_from(ends[0]))).filter(|(_, reached)| reached[ends[1]])
    };
    let (room, allowed) = ROOMS.into_iter().find_map(within)?;
    let pixels = cheapest(floor, &allowed, ends, pace).await;
    let narrowest =
        pixels.iter().copied().filter(|&at| !is_by_an_end(at)).min_by_key(|&at| floor.clearance[at]);
    Some(Way { corners: simplified(&pixels, floor), crack: if room < ROOMS[0] { narrowest } else { None } })
}

/// By Dijkstra's search, where a step costs more the nearer it is to a wall.
async fn cheapest(floor: &Floor, allowed: &Mask, [start, finish]: [Pixel; 2], pace: &Pace) -> Vec<Pixel> {
    let middle = floor.passage / 2.0 * f64::from(STEP);
    let prices = Vec::from_iter(
        (0..=(1.3 * middle) as u32 + 1)
            .map(|room| (8.0 + 16.0 * (middle / f64::from(room.max(1))).powi(2)).min(4000.0) as u64),
    );
    let step =
        |(x, y): Pixel, (dx, dy): (isize, isize)| (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
    let (mut came_by, mut costs) = (allowed.map(|_| u8::MAX), allowed.map(|_| u32::MAX));
    let mut queue = BinaryHeap::from([Reverse((0, start.0 as u32, start.1 as u32))]);
    costs[start] = 0;
    while let Some(Reverse((cost, x, y))) = queue.pop() {
        let at = (x as usize, y as usize);
        if at == finish {
            break;
        }
        if cost > costs[at] {
            continue;
        }
        let price = prices[usize::from(floor.clearance[at]).min(prices.len() - 1)];
        for (index, (dx, dy)) in (0..).zip(DIRECTIONS) {
            let (next, is_diagonal) = (step(at, (dx, dy)), dx != 0 && dy != 0);
            if allowed.get(next) != Some(true)
                || is_diagonal && !(floor.pixels[(next.0, at.1)] && floor.pixels[(at.0, next.1)])
            {
                continue;
            }
            let total =
                cost.saturating_add((price * if is_diagonal { 10 } else { 7 } / 7) as u32).min(u32::MAX - 1);
            if total < costs[next] {
                (costs[next], came_by[next]) = (total, index);
                queue.push(Reverse((total, next.0 as u32, next.1 as u32)));
            }
        }
        pace.spend(4).await;
    }
    let back = |&at: &Pixel| DIRECTIONS.get(usize::from(came_by[at])).map(|&(dx, dy)| step(at, (-dx, -dy)));
    let mut pixels = Vec::from_iter(std::iter::successors(Some(finish), back));
    pixels.reverse();
    pixels
}

/// A line stands for the pixels between its ends, if it passes each by less than half of that pixel's room.
fn simplified(pixels: &[Pixel], floor: &Floor) -> Vec<Pixel> {
    let point = |(x, y): Pixel| Point::new(x as f64, y as f64);
    let stands_for = |stretch: &[Pixel]| {
        let line = Line::new(point(stretch[0]), point(stretch[stretch.len() - 1]));
        stretch.iter().all(|&at| {
            let room = f64::from(floor.clearance[at].saturating_sub(STEP)) / f64::from(STEP);
            line.nearest(point(at), 0.01).distance_sq <= (room / 2.0).min(0.08 * floor.passage).powi(2) + 1e-9
        })
    };
    let (mut corners, mut from) = (vec![pixels[0]], 0);
    while from + 1 < pixels.len() {
        let mut to = from + 1;
        // The reach grows by a share, so that a long straight passage costs no more than its length.
        let further = |to: usize| (to + 1 + (to - from) / 8).min(pixels.len() - 1);
        while further(to) > to && stands_for(&pixels[from..=further(to)]) {
            to = further(to);
        }
        corners.push(pixels[to]);
        from = to;
    }
    corners
}
