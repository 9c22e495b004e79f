//! A printed page: figures and text at their places, in points.

use super::black_ink::BlackInk;
use super::{Label, Layer, Pen, Picture, Raster, Sign, Surface, Theme};
use crate::base::colour::Colour;
use crate::base::path::{Path, View};
use crate::base::photo::PlacedPhoto;
use crate::base::work::Pace;
use crate::make::recipe::Style;
use crate::make::world::World;
use kurbo::{Insets, Rect, Size};

/// However large the cells, a wall is no thicker than this unless it was asked to be, in points.
const THICKEST_WALL: f64 = 6.75;

#[derive(Clone)]
pub(crate) struct Figure {
    pub world: World,
    pub view: View,
    pub signs: Vec<Sign>,
    /// All that it covers, in cells.
    pub bounds: Rect,
    pub solution: bool,
    pub room_numbers: bool,
    /// Whether the rest of the map, beyond its bounds, is for other sheets.
    pub is_excerpt: bool,
    /// Whether its walls are paled, so that the solution stands out however small it is printed.
    pub has_pale_walls: bool,
}

pub(crate) enum Item {
    Shape(Path, Colour),
    Line(Path, Pen),
    Photo(PlacedPhoto),
    Figure(Box<Figure>),
    Sign(Sign),
}

#[derive(Default)]
pub(crate) struct Sheet {
    pub size: Size,
    /// From the bottom up.
    pub items: Vec<Item>,
    /// Hatching needs finer lines than a book may have.
    pub has_hairlines: bool,
    /// Of a sheet that a printer trims to its size: how far the paper reaches beyond that.
    pub bleed: Option<Insets>,
    pub is_in_black: bool,
    /// Whether some text runs past its room, even at the smallest size.
    pub has_overflowed: bool,
}

impl Figure {
    /// The part of a dungeon's map within some bounds, with its numbers and nothing around it.
    pub fn numbered(world: &World, view: View, bounds: Rect) -> Self {
        Self {
            world: world.clone(),
            view,
            signs: Vec::new(),
            bounds,
            solution: false,
            room_numbers: true,
            is_excerpt: false,
            has_pale_walls: false,
        }
    }
    /// How a world is printed with cells of this many points.
    pub fn picture(world: &World, scale: f64) -> Picture<'_> {
        let theme = Theme::for_print(&world.recipe.style);
        // Wide cells are for a child, to whom a wall of the default proportion would be a black slab.
        let cap = if world.recipe.style.tint().is_some() { THICKEST_WALL / 2.0 } else { THICKEST_WALL };
        let thickest_wall =
            if world.recipe.style.given_wall_width.is_none() { cap / scale } else { f64::MAX };
        Picture { theme, thickest_wall, is_printed: true, ..Picture::of(world) }
    }

    async fn draw(&self, page: View, is_in_black: bool, surface: &mut dyn Surface, pace: &Pace) {
        let (view, printed) = (self.view.then(page), Self::picture(&self.world, self.view.scale));
        let room_numbers = printed.room_numbers && self.room_numbers;
        let signs =
            Vec::from_iter(self.signs.iter().map(if is_in_black { Sign::in_black } else { Sign::clone }));
        let mut picture = Picture { solution: self.solution, signs: Some(&signs), room_numbers, ..printed };
        if is_in_black {
            // A dark ground would print as a solid black page.
            picture.theme = Theme::for_print(&Style::plain());
        }
        if self.has_pale_walls {
            picture.theme.wall = picture.theme.shade(0.6);
        }
        if !picture.theme.background.is_clear() && picture.theme.paper != Colour::WHITE {
            surface.rects(&[view.rect(self.bounds).inset(3.0 * page.scale)], picture.theme.paper);
        }
        if self.is_excerpt {
            return picture.draw_area(view.rect(self.bounds), view, surface);
        }
        for layer in Layer::ALL {
            picture.draw_layer(layer, view, surface, pace).await;
        }
    }
}

impl Sheet {
    pub fn label(&mut self, label: Label) {
        self.items.push(Item::Sign(Sign::Label(label)));
    }

    pub async fn draw(&self, page: View, surface: &mut dyn Surface, pace: &Pace) {
        if self.is_in_black {
            self.draw_items(page, &mut BlackInk(surface), pace).await
        } else {
            self.draw_items(page, surface, pace).await
        }
    }

    /// A part of it in so many pixels.
    pub async fn raster(&self, part: Rect, size: Size, pace: &Pace) -> Raster {
        let (mut raster, scale) =
            (Raster::new(size.width as u32, size.height as u32, Colour::WHITE), size.width / part.width());
        self.draw(View { scale, origin: -part.origin().to_vec2() * scale }, &mut raster, pace).await;
        raster
    }

    async fn draw_items(&self, page: View, surface: &mut dyn Surface, pace: &Pace) {
        let theme = Theme::for_print(&Style::plain());
        for item in &self.items {
            match item {
                Item::Shape(path, colour) => surface.fill(&page.path(path), *colour),
                Item::Line(path, pen) => {
                    surface.stroke(&page.path(path), Pen { width: pen.width * page.scale, ..*pen })
                }
                Item::Photo(photo) => surface.photo(&PlacedPhoto {
                    frame: page.rect(photo.frame),
                    clip: page.rect(photo.clip),
                    ..*photo
                }),
                Item::Figure(figure) => figure.draw(page, self.is_in_black, surface, pace).await,
                Item::Sign(sign) => sign.draw(page, &theme, surface),
            }
            pace.spend(64).await;
        }
    }
}
