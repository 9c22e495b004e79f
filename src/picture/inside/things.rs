//! What stands or lies in the passages.

use crate::base::colour::Colour;
use crate::base::path::Path;
use crate::make::recipe::MapStyle;
use crate::model::grid::NORTH;
use crate::model::level::Prop;
use crate::model::shape::Story;
use crate::picture::draw::dungeon::Symbol;
use crate::picture::draw::{Icon, Pen, Raster, Surface, Theme, cast, stairs_mark};
use kurbo::{Point, Rect};

/// Of a thing's picture, in pixels.
const SIDE: f64 = 256.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Thing {
    Goal(Story),
    Ghost(Story),
    Key,
    /// In a maze they have the mark of their flight.
    Stairs {
        lead_up: bool,
        flight: Option<usize>,
    },
    Prop(Prop),
    /// An arrow that shows which way the player left a cell.
    Chalk,
    Hint,
}

impl Thing {
    /// In cells.
    pub(super) fn size(self) -> f64 {
        match self {
            Self::Goal(_) | Self::Ghost(_) | Self::Chalk => 0.5,
            Self::Key | Self::Hint => 0.4,
            Self::Stairs { .. } => 0.62,
            Self::Prop(_) => 1.0,
        }
    }

    /// How far above the floor it is. `None` if it lies flat on it.
    pub(super) fn lift(self) -> Option<f64> {
        match self {
            Self::Goal(_) | Self::Ghost(_) | Self::Key => Some(0.12),
            Self::Stairs { .. } => Some(0.0),
            Self::Prop(_) | Self::Chalk | Self::Hint => None,
        }
    }

    pub(super) fn paint(self, theme: &Theme) -> Raster {
        let mut picture = Raster::new(SIDE as u32, SIDE as u32, Colour::CLEAR);
        let middle = picture.bounds().center();
        // The passages look the same whatever colours the map has.
        let theme = Theme { paper: Colour::WHITE, wall: Colour::BLACK, map_style: MapStyle::Ink, ..*theme };
        match self {
            Self::Goal(story) => {
                glow(&mut picture, cast::GOLD);
                cast::goal(story, middle, 0.7 * SIDE, &Theme { finish: cast::GOLD, ..theme }, &mut picture);
            }
            Self::Ghost(story) => cast::ghost(story, middle, 0.85 * SIDE, &theme, &mut picture),
            Self::Key => {
                glow(&mut picture, cast::GOLD);
                Icon::Key.draw(middle, 0.85 * SIDE, &theme, &mut picture);
            }
            Self::Stairs { lead_up, flight } => stairs(lead_up, flight, &mut picture),
            Self::Prop(Prop::Water) => picture.rects(&[picture.bounds()], Colour::rgb(0x2f7fc4).faded(0.6)),
            Self::Prop(prop) => Symbol::Prop(prop).draw(middle, SIDE, NORTH, &theme, &mut picture),
            Self::Chalk => {
                let mut arrow = line(&[(0.5, 0.9), (0.51, 0.14)]);
                arrow.0.extend(line(&[(0.24, 0.42), (0.51, 0.1), (0.75, 0.44)]).0);
                // The dark edge is for snow and pale gravel.
                picture.stroke(&arrow, Pen::round(Colour::rgb(0x3b4a66).faded(0.45), 0.12 * SIDE));
                picture.stroke(&arrow, Pen::round(Colour::WHITE.faded(0.95), 0.075 * SIDE));
            }
            Self::Hint => {
                glow(&mut picture, cast::GOLD);
                cast::hint(middle, 0.5 * SIDE, &mut picture);
            }
        }
        picture
    }
}

/// Through places that are shares of the side.
fn line(points: &[(f64, f64)]) -> Path {
    Path::default().polyline(points.iter().map(|&(x, y)| Point::new(x * SIDE, y * SIDE))).clone()
}

fn glow(picture: &mut Raster, colour: Colour) {
    for ring in 0..10 {
        let radius = SIDE * (0.5 - 0.025 * f64::from(ring));
        picture.fill(Path::default().circle(picture.bounds().center(), radius), colour.faded(0.06));
    }
}

/// Steps that rise, or sink into a pit, under an arrow that says which.
fn stairs(lead_up: bool, flight: Option<usize>, picture: &mut Raster) {
    for step in (0..5).map(f64::from) {
        let (half, bottom) = (0.46 - 0.05 * step, 1.0 - if lead_up { 0.11 } else { 0.06 } * step);
        let riser = Rect::new(0.5 - half, bottom - if lead_up { 0.11 } else { 0.06 }, 0.5 + half, bottom);
        let colour =
            Colour::rgb(0x9c927f).toward(if lead_up { Colour::WHITE } else { Colour::BLACK }, step / 5.0);
        picture.rects(&[riser.scale_from_origin(SIDE)], colour.toward(Colour::BLACK, 0.3));
        picture.rects(&[Rect { y1: riser.y0 + 0.035, ..riser }.scale_from_origin(SIDE)], colour);
    }
    let (x, (tail, tip)) =
        (if flight.is_some() { 0.68 } else { 0.5 }, if lead_up { (0.36, 0.1) } else { (0.1, 0.36) });
    let barb = tip + 0.45 * (tail - tip);
    let mut arrow = line(&[(x, tail), (x, tip)]);
    arrow.0.extend(line(&[(x - 0.1, barb), (x, tip), (x + 0.1, barb)]).0);
    picture.stroke(&arrow, Pen::round(Colour::BLACK, 0.09 * SIDE));
    picture.stroke(&arrow, Pen::round(Colour::WHITE, 0.055 * SIDE));
    if let Some(flight) = flight {
        stairs_mark(flight, Point::new(0.32 * SIDE, 0.23 * SIDE), 0.34 * SIDE, Colour::WHITE, picture);
    }
}
