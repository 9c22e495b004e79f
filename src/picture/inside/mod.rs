//! A maze or a dungeon as seen from inside, drawn in plain pixels so that it needs no graphics card.
//!
//! A [`Scene`] holds only the walls within sight, so a frame costs the same in a maze of any size.

mod columns;
mod looks;
mod render;
mod scene;
mod texture;
mod things;

pub(crate) use looks::{Look, Material};
pub(crate) use render::Renderer;
pub(crate) use scene::{Scene, border};
pub(crate) use things::Thing;

use crate::picture::draw::Theme;
use kurbo::Point;

/// All that one frame shows. Lengths are in cells.
pub(crate) struct InsideView<'a> {
    pub scene: &'a Scene,
    pub eye: Point,
    /// In turns, clockwise from the top of the map.
    pub heading: f64,
    pub look: Look,
    pub theme: Theme,
    pub is_dark: bool,
    /// From 0 to 1, as the picture fades in after stairs or a tunnel.
    pub light: f64,
    pub things: Vec<Placed>,
}

/// For each column of a square frame, the direction that it looks in, and how many times that length it sees.
#[cfg(test)]
pub(crate) fn depths(view: &InsideView, width: usize) -> Vec<(kurbo::Vec2, f64)> {
    let projection = columns::Projection::new(view, kurbo::Size::new(width as f64, width as f64));
    let toward =
        |x: f64| projection.ahead + projection.right * (x + 0.5 - projection.middle.x) / projection.focal;
    (0..)
        .zip(projection.hits(view, width))
        .map(|(x, hit)| (toward(f64::from(x)), 1.0 / hit.nearness))
        .collect()
}

#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub thing: Thing,
    pub at: Point,
    /// Where the top of a thing that lies on the floor points, in turns.
    pub heading: f64,
}
