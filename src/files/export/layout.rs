//! A picture as a PNG or an SVG frames it: at a size, in its margin, and with a dungeon's title and legend under it.

use crate::base::font::{Lettering, Typeface};
use crate::base::path::View;
use crate::make::world::World;
use crate::picture::draw::dungeon::Legend;
use crate::picture::draw::{Label, Picture, Sign};
use kurbo::{Point, Rect, Size, Vec2};

pub(super) struct ImageLayout {
    pub view: View,
    /// In whole pixels.
    pub size: Size,
    pub signs: Vec<Sign>,
}

impl ImageLayout {
    pub fn of(world: &World) -> Self {
        let (picture, style) = (Picture::of(world), &world.recipe.style);
        let (margin, scale) = (f64::from(style.margin), f64::from(style.cell_size));
        let mut layout = Self {
            view: View { scale, origin: Vec2::new(margin, margin) },
            size: (picture.board.lattice().size() * scale).ceil() + Size::new(margin, margin) * 2.0,
            signs: picture.signs_in_margin(),
        };
        if world.recipe.style.legend {
            layout.size.height += (layout.add_legend(world, &picture) * scale).ceil();
        }
        layout
    }

    /// With nothing around it.
    pub fn bare(world: &World, cell_size: u32) -> Self {
        let view = View { scale: cell_size.into(), origin: Vec2::ZERO };
        Self { view, size: world.board().lattice().size() * view.scale, signs: Vec::new() }
    }

    /// Gives the height that it takes, in tiles.
    fn add_legend(&mut self, world: &World, picture: &Picture) -> f64 {
        let (map, ink) = (picture.board.lattice().size(), picture.theme.wall);
        let text_size = (map.width / 84.0).max(0.5);
        let mut frame = Rect::new(0.5, map.height + 0.6 + 0.6 * text_size, map.width - 0.5, f64::MAX);
        let lettering = Lettering::printed(Typeface::Letters, &world.heading());
        if !lettering.glyphs.is_empty() {
            let size = (2.0 * text_size).min(frame.width() / lettering.width());
            let origin = Point::new(frame.x0, frame.y0 + 0.8 * size);
            self.signs.push(Sign::Label(Label {
                lettering,
                origin,
                heading: Label::LEVEL,
                size,
                colour: ink,
            }));
            frame.y0 += size + 0.6 * text_size;
        }
        frame.y0 + Legend::of(picture).lay_out(frame, text_size, ink, &mut self.signs) + 0.3 - map.height
    }
}
