//! A printed page: figures and text at their places, in points.

use super::{Icon, Layer, Picture, Surface, Theme};
use crate::colour::Colour;
use crate::font::Font;
use crate::path::View;
use crate::work::Pace;
use crate::world::World;
use kurbo::{Point, Rect, Size};

pub(crate) struct Figure {
    pub world: World,
    pub view: View,
    pub solution: bool,
    pub room_numbers: bool,
}

pub(crate) struct Label {
    pub text: String,
    /// The start of the baseline.
    pub origin: Point,
    pub size: f64,
    pub colour: Colour,
}

pub(crate) struct PlacedIcon {
    pub icon: Icon,
    pub centre: Point,
    pub size: f64,
    pub theme: Theme,
}

#[derive(Default)]
pub(crate) struct Sheet {
    pub size: Size,
    pub figures: Vec<Figure>,
    pub labels: Vec<Label>,
    pub icons: Vec<PlacedIcon>,
}

impl Sheet {
    /// The room around a figure for its arrows, as a share of their size.
    pub const PADDING: f64 = 0.85;
    /// However small the cells, the arrows are as large as for cells of this many points.
    pub const LEAST_ARROW: f64 = 15.0;

    pub async fn draw(&self, page: View, font: &Font, surface: &mut dyn Surface, pace: &Pace) {
        for Figure { world, view, solution, room_numbers } in &self.figures {
            let arrow_size = (Self::LEAST_ARROW / view.scale).max(1.0);
            let view =
                View { scale: view.scale * page.scale, origin: page.point(view.origin.to_point()).to_vec2() };
            let mut picture = Picture { solution: *solution, arrow_size, ..Picture::of(world) };
            picture.room_numbers &= *room_numbers;
            let Theme { paper, background, .. } = picture.theme;
            // Walls that suit a dark ground would vanish on the bare sheet.
            if paper != Colour::WHITE && (!background.is_clear() || paper.is_dark()) {
                let ground = Rect::from_origin_size(Point::ZERO, picture.board.lattice().size());
                surface.rects(&[view.rect(ground.inset(Self::PADDING * arrow_size))], paper);
            }
            for (layer, _) in Layer::ALL {
                picture.draw_layer(layer, view, surface, pace).await;
            }
        }
        for PlacedIcon { icon, centre, size, theme } in &self.icons {
            icon.draw(page.point(*centre), size * page.scale, theme, surface);
        }
        for label in &self.labels {
            surface.text(font, &label.text, page.point(label.origin), label.size * page.scale, label.colour);
        }
    }
}
