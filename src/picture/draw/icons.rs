//! Marks and actors. Each has a shape of its own, so that it reads in black and white too.

use super::{Pen, Surface, Theme};
use crate::base::colour::Colour;
use crate::base::path::{Arc, Path, Segment};
use kurbo::{Point, Rect, Vec2};

const WOOD: Colour = Colour::rgb(0xb97a3c);
const GOLD: Colour = Colour::rgb(0xffc524);
const RED: Colour = Colour::rgb(0xc4321f);
const BLUE: Colour = Colour::rgb(0x0a6fc2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Start,
    Finish,
    Player,
    Key,
    LockedDoor,
    /// A door leaf that lies east to west.
    DoorAcross,
    DoorDown,
}

impl Icon {
    /// Draws it to fill a square `size` wide.
    pub fn draw(self, centre: Point, size: f64, theme: &Theme, surface: &mut dyn Surface) {
        let at = |x: f64, y: f64| centre + Vec2::new(x, y) * size;
        let disc = |x, y, radius: f64| Path::default().circle(at(x, y), radius * size).clone();
        let slab = |x0, y0, x1, y1| Path::default().rect(Rect::from_points(at(x0, y0), at(x1, y1))).clone();
        let ink = |width: f64| Pen::round(theme.ink(), width * size);
        match self {
            Self::Start => surface.fill(&disc(0.0, 0.0, 0.38), theme.start),
            Self::Finish => {
                let star = (0..10).map(|point| {
                    let reach = if point % 2 == 0 { 0.5 } else { 0.23 };
                    at(0.0, 0.04) + crate::base::path::heading(f64::from(point) / 10.0) * reach * size
                });
                surface.fill(Path::default().polyline(star).close(), theme.finish);
            }
            Self::Player => {
                surface.fill(&disc(0.0, 0.0, 0.5), Colour::WHITE);
                surface.fill(&disc(0.0, 0.0, 0.45), BLUE);
                let shoulders = Arc { centre: at(0.0, 0.27), radius: 0.22 * size, from: -0.25, to: 0.25 };
                surface.fill(disc(0.0, -0.14, 0.14).chain([Segment::Arc(shoulders)]).close(), Colour::WHITE);
            }
            Self::Key => {
                let mut key = disc(-0.22, 0.0, 0.16);
                key.polyline([at(-0.06, 0.0), at(0.38, 0.0), at(0.38, 0.19)])
                    .polyline([at(0.17, 0.0), at(0.17, 0.15)]);
                surface.stroke(&key, ink(0.22));
                surface.stroke(&key, Pen::round(GOLD, 0.11 * size));
            }
            Self::LockedDoor => {
                let door = slab(-0.46, -0.46, 0.46, 0.46);
                surface.fill(&door, RED);
                surface.stroke(&door, ink(0.08));
                let mut keyhole = disc(0.0, -0.1, 0.16);
                keyhole.polyline([at(0.0, -0.16), at(0.15, 0.3), at(-0.15, 0.3)]).close();
                surface.fill(&keyhole, Colour::WHITE);
            }
            Self::DoorAcross | Self::DoorDown => {
                let (x, y) = if self == Self::DoorAcross { (0.44, 0.15) } else { (0.15, 0.44) };
                surface.fill(&slab(-x, -y, x, y), WOOD);
                surface.stroke(&slab(-x, -y, x, y), Pen { square: true, ..ink(0.06) });
            }
        }
    }
}
