//! Draws a reading over the picture that it came from.

use super::decode::Source;
use super::{Reading, Walls};
use crate::base::colour::Colour;
use crate::base::error::{Error, Result};
use crate::base::path::{Path, View};
use crate::picture::draw::{Pen, Raster, Surface};
use kurbo::{Point, Rect, Size};

const WAY: Colour = Colour::rgb(0xe8231a);
const ENDS: [Colour; 2] = [Colour::rgb(0x008a63), Colour::rgb(0x8a3fa0)];
const OUTSIDE: Colour = Colour::rgb(0x808080);
/// A smaller picture is enlarged for its solution, so that a line fits in its passages.
const NARROWEST_PASSAGE: f64 = 6.0;

impl Reading {
    /// `None` outside the maze.
    fn is_wall(&self, at: Point) -> Option<bool> {
        let at = Some(self.frame.to_read(at)).filter(|at| at.x >= 0.0 && at.y >= 0.0)?;
        let pixel = (at.x as usize, at.y as usize);
        match &self.walls {
            Walls::Pixels(floor) => floor.inside.get(pixel)?.then(|| !floor.pixels[pixel]),
            Walls::Grid(grid) => {
                let (block, outside) = grid.block_at(pixel);
                (outside == 0.0).then(|| grid.blocks.is_wall(block))
            }
        }
    }

    /// Tints what was read as wall, and dims all that was left out.
    pub fn draw_walls(&self, view: View, raster: &mut Raster) {
        let (width, back) = (raster.width() as usize, view.inverse());
        for (index, pixel) in raster.pixels_mut().iter_mut().enumerate() {
            let at = back.point(Point::new((index % width) as f64 + 0.5, (index / width) as f64 + 0.5));
            let (tint, share) = match self.is_wall(at) {
                Some(true) => (Colour::READING, 160),
                Some(false) => continue,
                None => (OUTSIDE, 70),
            };
            for (value, tint) in pixel[..3].iter_mut().zip(tint.0) {
                *value = ((u32::from(*value) * (255 - share) + u32::from(tint) * share) / 255) as u8;
            }
        }
    }

    pub fn draw_way(&self, view: View, raster: &mut Raster) {
        if let Some(way) = &self.way {
            raster.stroke(
                Path::default().polyline(way.iter().map(|&at| view.point(at))),
                Pen::round(WAY, (0.3 * self.passage * view.scale).max(1.5)),
            );
        }
    }

    pub fn draw_ends(&self, view: View, raster: &mut Raster) {
        for (end, colour) in self.ends.iter().zip(ENDS) {
            let Some(at) = end.map(|at| view.point(at)) else { continue };
            let radius = (0.36 * self.passage * view.scale).max(4.0);
            raster.fill(Path::default().circle(at, 1.25 * radius), Colour::WHITE);
            raster.fill(Path::default().circle(at, radius), colour);
        }
    }

    /// The whole picture with the way on it, as a PNG.
    pub fn over(&self, source: &Source) -> Result<Vec<u8>> {
        let (width, height) = source.size();
        let whole = Size::new(width.into(), height.into()).to_rect();
        let enlarged =
            (NARROWEST_PASSAGE / self.passage).ceil().min((4000.0 / whole.size().max_side()).floor());
        let (view, mut raster) = source.show(
            whole,
            whole.size() * if self.maze.is_some() { enlarged.max(source.scale) } else { source.scale },
        );
        self.draw_way(view, &mut raster);
        self.draw_ends(view, &mut raster);
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, raster.width(), raster.bounds().height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let colours =
            Vec::from_iter(raster.pixels().iter().flat_map(|&[red, green, blue, _]| [red, green, blue]));
        encoder.write_header().and_then(|mut png| png.write_image_data(&colours)).map_err(Error::foreign)?;
        Ok(bytes)
    }
}

impl Source {
    /// A part of the picture, as large as fits in some room, and where the file's pixels lie in that.
    pub fn show(&self, part: Rect, room: Size) -> (View, Raster) {
        let scale = (room.width / part.width()).min(room.height / part.height());
        let view = View { scale, origin: -part.origin().to_vec2() * scale };
        let [width, height] =
            [part.width(), part.height()].map(|side| ((side * scale).round() as u32).max(1));
        let (mut raster, step) = (Raster::new(width, height, Colour::WHITE), self.scale / scale);
        // Each new pixel is the mean of those that it covers, so that no thin wall vanishes.
        let covered = |index: u32, origin: f64, length: u32| {
            let [start, end] = [index, index + 1]
                .map(|edge| (origin * self.scale + f64::from(edge) * step + step.min(1.0) / 2.0) as u32);
            start.min(length - 1)..end.clamp(start.min(length - 1) + 1, length)
        };
        let columns = Vec::from_iter((0..width).map(|x| covered(x, part.x0, self.pixels.width())));
        for (y, row) in (0..).zip(raster.pixels_mut().chunks_exact_mut(width as usize)) {
            let rows = covered(y, part.y0, self.pixels.height());
            for (pixel, columns) in row.iter_mut().zip(&columns) {
                let block = rows.clone().flat_map(|y| columns.clone().map(move |x| self.pixels[(x, y)].0));
                let sums = block.fold([0; 3], |sums, colour| {
                    [0, 1, 2].map(|channel| sums[channel] + usize::from(colour[channel]))
                });
                pixel[..3].copy_from_slice(&sums.map(|sum| (sum / (rows.len() * columns.len())) as u8));
            }
        }
        (view, raster)
    }
}
