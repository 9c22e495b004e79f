//! Fills a frame's pixels: the walls, the floor and the roof in one pass, and then the things among them.
//!
//! The page's module is built for size, so the loops over pixels are plain `while` loops in whole numbers.

use super::columns::{Hit, Projection};
use super::texture::{Texels, Texture};
use super::{InsideView, Look, Material, Placed, Thing};
use crate::base::colour::Colour;
use crate::base::path::heading;
use crate::base::sorting::sort_by_number;
use kurbo::{Size, Vec2};
use std::ops::Range;

/// In cells.
const EYE_HEIGHT: f64 = 0.42;
const SKY_HEIGHT: f64 = 0.11;
/// How much of its texture the sky moves for each cell that is walked.
const SKY_DRIFT: f64 = 0.002;
/// Places in a texture have this many bits after the point.
const FRACTION: u32 = 16;
const ONE: f64 = (1 << FRACTION) as f64;

/// It keeps its textures from one frame to the next.
#[derive(Default)]
pub(crate) struct Renderer {
    materials: Vec<((Look, Material), Texture)>,
    things: Vec<(Thing, Texture)>,
    pixels: Vec<[u8; 4]>,
}

/// How a surface is lit: the share of its own colour that is left, in 256ths, and the haze that is added.
#[derive(Clone, Copy)]
struct Shade {
    own: u32,
    haze: u32,
}

/// The light in a frame.
struct Air {
    haze: Colour,
    /// The depth at which all is haze.
    reach: f64,
    /// Whether the light is the player's own torch.
    is_torchlit: bool,
    light: f64,
}

/// The wall in one column of the screen.
struct Column<'a> {
    top: usize,
    bottom: usize,
    texels: &'a [u32],
    /// The place in those at the top of the screen, and how far it moves with each row.
    start: i32,
    step: i32,
    shade: Shade,
}

struct Frame<'a> {
    projection: Projection,
    air: Air,
    hits: Vec<Hit>,
    pixels: &'a mut [[u8; 4]],
    width: usize,
    height: usize,
}

/// Scales the three colours of a texel at once.
#[inline(always)]
fn scaled(texel: u32, share: u32) -> u32 {
    (((texel & 0x00ff_00ff) * share) >> 8 & 0x00ff_00ff) | (((texel & 0xff00) * share) >> 8 & 0xff00)
}

impl Shade {
    #[inline(always)]
    fn of(self, texel: u32) -> u32 {
        scaled(texel, self.own) + self.haze
    }

    /// Lays a texel that may be partly clear over a pixel.
    #[inline(always)]
    fn blend(self, texel: u32, pixel: &mut [u8; 4]) {
        let alpha = texel >> 24;
        if alpha > 0 {
            let mix = scaled(self.of(texel), alpha + 1) + scaled(u32::from_le_bytes(*pixel), 255 - alpha);
            *pixel = (mix | 0xff00_0000).to_le_bytes();
        }
    }
}

impl Air {
    fn of(view: &InsideView) -> Self {
        let haze = if view.is_dark { Colour::rgb(0x05070f) } else { view.look.haze() };
        let reach = if view.is_dark { 5.0 } else { 9.5 };
        Self { haze, reach, is_torchlit: view.is_dark || view.look.is_indoors(), light: view.light }
    }

    fn shade(&self, depth: f64, light: f64) -> Shade {
        let far = (depth / self.reach).min(1.0);
        self.mixed(
            if self.is_torchlit { (1.15 * (1.0 - far) * (1.0 - far)).min(1.0) } else { 1.0 - far * far },
            light,
        )
    }

    fn mixed(&self, clear: f64, light: f64) -> Shade {
        let haze = scaled(u32::from_le_bytes(self.haze.0), (256.0 * (1.0 - clear) * self.light) as u32);
        Shade { own: (256.0 * clear * light * self.light) as u32, haze: haze | 0xff00_0000 }
    }
}

fn find<K: PartialEq>(textures: &[(K, Texture)], key: K) -> &Texture {
    &textures.iter().find(|(own, _)| *own == key).expect("it was painted for this frame").1
}

/// The pixels from `low` up to `high`, as far as they are among the first `count`.
fn between(low: f64, high: f64, count: usize) -> Range<usize> {
    ((low - 0.5).ceil() as usize).min(count)..((high - 0.5).ceil() as usize).min(count)
}

impl Renderer {
    /// Red, green, blue and alpha, row by row.
    pub fn render(&mut self, view: &InsideView, width: usize, height: usize) -> &[[u8; 4]] {
        let projection = Projection::new(view, Size::new(width as f64, height as f64));
        let hits = projection.hits(view, width);
        let mut materials = Vec::from_iter(hits.iter().map(|hit| hit.material));
        materials.dedup();
        for material in materials.into_iter().chain([Material::Floor, Material::Roof]) {
            if self.materials.iter().all(|(key, _)| *key != (view.look, material)) {
                self.materials.push(((view.look, material), Texture::of(&view.look.paint(material))));
            }
        }
        self.pixels.resize(width * height, [0; 4]);
        let mut frame =
            Frame { projection, air: Air::of(view), hits, pixels: &mut self.pixels, width, height };
        frame.fill(view, &|material| find(&self.materials, (view.look, material)));
        frame.shadow_the_floor();

        // What lies flat comes first, and then the rest from the back to the front.
        let mut things =
            Vec::from_iter(view.things.iter().map(|placed| (frame.projection.relative(placed.at), placed)));
        things.retain(|(place, _)| {
            (-0.5..frame.air.reach).contains(&place.y) && place.x.abs() < 1.1 * place.y + 1.5
        });
        sort_by_number(&mut things, |(place, placed)| {
            placed.thing.lift().map_or(0, |_| (1e5 - 1e3 * place.y) as u64)
        });
        for (place, placed) in things {
            if self.things.iter().all(|(thing, _)| *thing != placed.thing) {
                self.things.push((placed.thing, Texture::of(&placed.thing.paint(&view.theme))));
            }
            let texture = find(&self.things, placed.thing);
            match placed.thing.lift() {
                Some(lift) => frame.stand(texture, place, placed.thing.size(), lift),
                None => frame.lay(texture, place, placed),
            }
        }
        &self.pixels
    }
}

impl Frame<'_> {
    /// The row of the screen for a height above the floor.
    fn row_of(&self, height: f64, nearness: f64) -> f64 {
        self.projection.middle.y + (EYE_HEIGHT - height) * self.projection.focal * nearness
    }

    fn column<'t>(&self, hit: &Hit, look: Look, texture: &'t Texture) -> Column<'t> {
        let height = look.wall_height();
        let tall = (height * self.projection.focal * hit.nearness).max(1e-3);
        let texels = texture.for_pixels_of((1.0 / tall).max(hit.along_step.abs() / 2.0));
        let ripple = |waves: f64| 1.0 - 2.0 * ((hit.along * waves).rem_euclid(1.0) - 0.5).abs();
        let dip = look.raggedness() * (0.5 * ripple(3.0) + 0.3 * ripple(11.0) + 0.35 * ripple(23.0));
        let rows =
            between(self.row_of(height - dip, hit.nearness), self.row_of(0.0, hit.nearness), self.height);
        let step = texels.side() as f64 * ONE / tall;
        Column {
            top: rows.start,
            bottom: rows.end,
            texels: texels.column(hit.along),
            start: ((0.5 - self.row_of(height, hit.nearness)) * step) as i64 as i32,
            step: step as i32,
            shade: self.air.shade(1.0 / hit.nearness, hit.light),
        }
    }

    fn fill<'t>(&mut self, view: &InsideView, texture_of: &dyn Fn(Material) -> &'t Texture) {
        let columns =
            Vec::from_iter(self.hits.iter().map(|hit| self.column(hit, view.look, texture_of(hit.material))));
        let Projection { eye, ahead, right, focal, middle } = self.projection;
        for y in 0..self.height {
            let below = y as f64 + 0.5 - middle.y;
            let is_sky = below < 0.0 && !view.look.is_indoors();
            let (material, height) = match below < 0.0 {
                true => {
                    (Material::Roof, if is_sky { SKY_HEIGHT } else { view.look.wall_height() - EYE_HEIGHT })
                }
                false => (Material::Floor, EYE_HEIGHT),
            };
            // Every point of a row on a level plane is at the same depth.
            let depth = height * focal / below.abs().max(0.01);
            let shade = match is_sky {
                true => self
                    .air
                    .mixed((-4.0 * below / focal).min(1.0) * if view.is_dark { 0.15 } else { 1.0 }, 1.0),
                false => self.air.shade(depth, 1.0),
            };
            let from = eye.to_vec2() * if is_sky { SKY_DRIFT } else { 1.0 };
            let step = right * depth / focal;
            let texels =
                texture_of(material).for_pixels_of((depth / focal).max(depth / below.abs().max(1.0) / 2.0));
            let row = &mut self.pixels[y * self.width..][..self.width];
            fill_row(row, y, &columns, texels, (from + ahead * depth + step * (0.5 - middle.x), step), shade);
        }
    }

    /// Darkens the floor along the foot of each wall, which makes the wall stand on it.
    fn shadow_the_floor(&mut self) {
        for x in 0..self.width {
            let nearness = self.hits[x].nearness;
            let foot = self.row_of(0.0, nearness);
            let Range { start: mut y, end } =
                between(foot, foot + 0.035 * self.projection.focal * nearness, self.height);
            let darkest = 256 - self.air.shade(1.0 / nearness, 1.0).own * 2 / 5;
            let (mut share, step) = (darkest << 8, ((256 - darkest) << 8) / (end - y).max(1) as u32);
            while y < end {
                let pixel = &mut self.pixels[y * self.width + x];
                *pixel = (scaled(u32::from_le_bytes(*pixel), share >> 8) | 0xff00_0000).to_le_bytes();
                (y, share) = (y + 1, share + step);
            }
        }
    }

    /// Draws a thing that always faces the eye.
    fn stand(&mut self, texture: &Texture, place: Vec2, size: f64, lift: f64) {
        // One that the player is upon would fill the screen.
        if place.y < 0.45 {
            return;
        }
        let (side, shade) = (size * self.projection.focal / place.y, self.air.shade(place.y, 1.0));
        let (left, top) =
            (self.projection.column_of(place) - side / 2.0, self.row_of(lift + size, 1.0 / place.y));
        let (texels, rows) = (texture.for_pixels_of(1.0 / side), between(top, top + side, self.height));
        let step = texels.side() as f64 * ONE / side;
        for x in between(left, left + side, self.width) {
            if self.hits[x].nearness > 1.0 / place.y {
                continue;
            }
            let column = texels.column((x as f64 + 0.5 - left) / side);
            let (mut y, mut at) = (rows.start, ((rows.start as f64 + 0.5 - top) * step) as u32);
            while y < rows.end {
                shade.blend(
                    column[(at >> FRACTION) as usize & (column.len() - 1)],
                    &mut self.pixels[y * self.width + x],
                );
                (y, at) = (y + 1, at + step as u32);
            }
        }
    }

    /// Draws a thing that lies on the floor.
    fn lay(&mut self, texture: &Texture, place: Vec2, placed: &Placed) {
        let Projection { eye, ahead, right, focal, middle } = self.projection;
        let (size, up) = (placed.thing.size(), heading(placed.heading));
        let own = |offset: Vec2| Vec2::new(offset.dot(up.turn_90()), -offset.dot(up)) / size;
        let reach = 0.71 * size;
        let [far, near] =
            [place.y + reach, place.y - reach].map(|depth| self.row_of(0.0, 1.0 / depth.max(0.01)));
        for y in between(far, near, self.height) {
            let depth = EYE_HEIGHT * focal / (y as f64 + 0.5 - middle.y);
            let (texels, shade) = (texture.for_pixels_of(depth / focal / size), self.air.shade(depth, 1.0));
            let [left, right_end] =
                [-reach, reach].map(|side| self.projection.column_of(Vec2::new(place.x + side, depth)));
            let Range { start: mut x, end } = between(left, right_end, self.width);
            let (step, scale) = (right * depth / focal, texels.side() as f64 * ONE);
            let first =
                own(eye + ahead * depth + step * (x as f64 + 0.5 - middle.x) - placed.at) + Vec2::splat(0.5);
            let (mut u, mut v) = ((first.x * scale) as i32, (first.y * scale) as i32);
            let (u_step, v_step, nearness) =
                ((own(step).x * scale) as i32, (own(step).y * scale) as i32, 1.0 / depth);
            while x < end {
                let (column, row) = ((u as u32 >> FRACTION) as usize, (v as u32 >> FRACTION) as usize);
                if column | row < texels.side() && self.hits[x].nearness < nearness {
                    shade.blend(
                        texels.values[column << texels.bits | row],
                        &mut self.pixels[y * self.width + x],
                    );
                }
                (x, u, v) = (x + 1, u.wrapping_add(u_step), v.wrapping_add(v_step));
            }
        }
    }
}

/// Each pixel is of its column's wall, or else of the floor or the roof, whose texture is read from `first` on by `step`.
fn fill_row(
    row: &mut [[u8; 4]],
    y: usize,
    columns: &[Column],
    plane: &Texels,
    (first, step): (Vec2, Vec2),
    shade: Shade,
) {
    let fixed = |share: f64| (share * plane.side() as f64 * ONE) as i64 as u32;
    let (mut u, mut v, u_step, v_step) = (fixed(first.x), fixed(first.y), fixed(step.x), fixed(step.y));
    let (texels, bits, mask, mut x) = (&plane.values[..], plane.bits, plane.side() as u32 - 1, 0);
    while x < row.len() && x < columns.len() {
        let column = &columns[x];
        let colour = if column.top <= y && y < column.bottom {
            let at = column.start.wrapping_add(column.step.wrapping_mul(y as i32)) >> FRACTION;
            column.shade.of(column.texels[at as usize & (column.texels.len() - 1)])
        } else {
            shade.of(texels[((u >> FRACTION & mask) << bits | (v >> FRACTION & mask)) as usize])
        };
        row[x] = colour.to_le_bytes();
        (x, u, v) = (x + 1, u.wrapping_add(u_step), v.wrapping_add(v_step));
    }
}
