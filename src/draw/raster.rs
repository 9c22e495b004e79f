//! A surface of pixels, for PNG files and the screen alike.

use super::{Pen, Surface};
use crate::colour::Colour;
use crate::path::{Element, Path};
use kurbo::{Point, Rect};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

pub(crate) struct Raster(Pixmap);

/// Rounds to a pixel boundary the same way on both sides of zero, so that tiles meet without seams.
#[inline]
fn snap(coordinate: f64) -> i32 {
    const FAR: f64 = (1 << 29) as f64;
    (coordinate + (FAR + 0.500_1)) as i32 - (1 << 29)
}

impl Raster {
    pub fn new(width: u32, height: u32, background: Colour) -> Self {
        let mut raster = Self(Pixmap::new(width.max(1), height.max(1)).expect("a tile is small"));
        if !background.is_clear() {
            raster.pixels_mut().fill(background.0);
        }
        raster
    }

    pub fn width(&self) -> u32 {
        self.0.width()
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.0.width().into(), self.0.height().into())
    }

    /// Only opaque colours may be written.
    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.0.data_mut().as_chunks_mut().0
    }

    /// Red, green, blue and premultiplied alpha, row by row.
    pub fn bytes(&self) -> &[u8] {
        self.0.data()
    }

    /// Red, green, blue and straight alpha, row by row.
    pub fn into_rgba(self) -> Vec<u8> {
        let mut bytes = self.0.take();
        for [red, green, blue, alpha] in
            bytes.as_chunks_mut().0.iter_mut().filter(|pixel| (1..255).contains(&pixel[3]))
        {
            for channel in [red, green, blue] {
                *channel = ((u32::from(*channel) * 255 + u32::from(*alpha) / 2) / u32::from(*alpha)) as u8;
            }
        }
        bytes
    }

    #[inline]
    fn block(&mut self, [x0, y0, x1, y1]: [i32; 4], colour: Colour) {
        let (width, height) = (self.0.width() as i32, self.0.height() as i32);
        let (x0, y0, x1, y1) = (x0.max(0), y0.max(0), x1.min(width), y1.min(height));
        if x0 >= x1 || y0 >= y1 {
            return;
        }
        if colour.0[3] == 255 {
            let pixels = self.pixels_mut();
            (y0..y1)
                .for_each(|y| pixels[(y * width + x0) as usize..(y * width + x1) as usize].fill(colour.0));
        } else if let Some(rect) = tiny_skia::Rect::from_ltrb(x0 as f32, y0 as f32, x1 as f32, y1 as f32) {
            self.0.fill_rect(
                rect,
                &Paint { anti_alias: false, ..paint(colour) },
                Transform::identity(),
                None,
            );
        }
    }

    /// Level and upright lines as blocks of whole pixels, all of one thickness.
    fn crisp_lines(&mut self, path: &Path, pen: Pen) {
        let thickness = snap(pen.width).max(1);
        let corner =
            |point: Point| [point.x, point.y].map(|middle| snap(middle - f64::from(thickness) / 2.0));
        let (mut start, mut from) = ([0; 2], [0; 2]);
        for element in &path.0 {
            let to = match *element {
                Element::Line(point) => corner(point),
                Element::Move(point) => {
                    (start, from) = (corner(point), corner(point));
                    continue;
                }
                _ => start,
            };
            let [x0, y0, x1, y1] =
                [from[0].min(to[0]), from[1].min(to[1]), from[0].max(to[0]), from[1].max(to[1])];
            self.block([x0, y0, x1 + thickness, y1 + thickness], pen.colour);
            from = to;
        }
    }
}

fn paint(Colour([red, green, blue, alpha]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn convert(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    path.without_arcs(|element| match element {
        Element::Move(to) => builder.move_to(to.x as f32, to.y as f32),
        Element::Line(to) => builder.line_to(to.x as f32, to.y as f32),
        Element::Curve(by, to) => builder.quad_to(by.x as f32, by.y as f32, to.x as f32, to.y as f32),
        Element::Close | Element::Arc(_) => builder.close(),
    });
    builder.finish()
}

impl Surface for Raster {
    fn fill(&mut self, path: &Path, colour: Colour) {
        if let Some(path) = convert(path) {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        if pen.square {
            self.crisp_lines(path, pen);
        } else if let Some(path) = convert(path) {
            let width = pen.width.max(1.0) as f32;
            let stroke =
                Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            self.0.stroke_path(&path, &paint(pen.colour), &stroke, Transform::identity(), None);
        }
    }

    fn rects(&mut self, rects: &[Rect], colour: Colour) {
        rects.iter().for_each(|rect| self.block([rect.x0, rect.y0, rect.x1, rect.y1].map(snap), colour));
    }

    fn is_pixels(&self) -> bool {
        true
    }
}
