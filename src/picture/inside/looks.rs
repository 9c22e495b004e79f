//! What walls, floors and skies are made of. Each is painted from a seed, so that no picture has to be fetched.

use crate::base::colour::Colour;
use crate::base::keyword::keywords;
use crate::base::path::{Element, Path, heading};
use crate::base::rng::Rng;
use crate::picture::draw::{Pen, Raster, Surface};
use kurbo::{Point, Rect, Vec2};

/// Of a texture, in pixels.
const SIDE: f64 = 512.0;

keywords! {
    Look in "looks" { Hedge = "hedge", Stone = "stone", Brick = "brick", Ice = "ice" }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Material {
    #[default]
    Wall,
    Floor,
    /// The sky, or the ceiling.
    Roof,
    Door,
    LockedDoor,
    Portcullis,
    /// A wall with the mouth of one.
    Tunnel,
}

impl Look {
    pub(super) fn is_indoors(self) -> bool {
        self == Self::Stone
    }

    /// What all things fade into with distance.
    pub(super) fn haze(self) -> Colour {
        Colour::rgb(match self {
            Self::Hedge => 0xd5e8ee,
            Self::Stone => 0x0b0907,
            Self::Brick => 0xfad9b0,
            Self::Ice => 0xe6f0fa,
        })
    }

    /// In cells. Outdoors it is lower, so that the sky shows where the passages go.
    pub(super) fn wall_height(self) -> f64 {
        if self.is_indoors() { 1.0 } else { 0.8 }
    }

    /// How far the top of a wall rises and falls along it, in cells.
    pub(super) fn raggedness(self) -> f64 {
        if self == Self::Hedge { 0.03 } else { 0.0 }
    }

    pub(super) fn paint(self, material: Material) -> Raster {
        let mut brush =
            Brush { raster: Raster::new(SIDE as u32, SIDE as u32, Colour::BLACK), rng: Rng::from_number(7) };
        match (material, self) {
            (Material::Wall | Material::Tunnel, Self::Hedge) => brush.leaves(),
            (Material::Wall | Material::Tunnel, Self::Stone) => {
                brush.blocks((3, 5), 0x352c24, [0x8d7c66, 0xbfa98a])
            }
            (Material::Wall | Material::Tunnel, Self::Brick) => {
                brush.blocks((5, 12), 0xcdbfa8, [0x9c3f2a, 0xd0764b])
            }
            (Material::Wall | Material::Tunnel, Self::Ice) => {
                brush.blocks((2, 4), 0xf0faff, [0x74b4e0, 0xaadcf5])
            }
            (Material::Floor, Self::Hedge) => brush.pebbles(0xd2b98c, [0xa88e66, 0xeadbb8]),
            (Material::Floor, Self::Stone) => brush.blocks((3, 3), 0x2b251f, [0x6d6253, 0x8c7f6b]),
            (Material::Floor, Self::Brick) => brush.blocks((6, 6), 0x55504a, [0x7f7a74, 0xa59d92]),
            (Material::Floor, Self::Ice) => brush.pebbles(0xdbe7f3, [0xc3d5e8, 0xffffff]),
            (Material::Roof, Self::Hedge) => brush.clouds(0x4b9be6, 0xffffff),
            (Material::Roof, Self::Stone) => brush.blocks((1, 5), 0x17110b, [0x40301f, 0x5a432a]),
            (Material::Roof, Self::Brick) => brush.clouds(0x6f7fc9, 0xffc9a8),
            (Material::Roof, Self::Ice) => brush.clouds(0x8fb4dc, 0xffffff),
            (Material::Door | Material::LockedDoor, _) => brush.door(material == Material::LockedDoor),
            (Material::Portcullis, _) => brush.bars(),
        }
        if material == Material::Tunnel {
            brush.arch();
        }
        if !matches!(material, Material::Floor | Material::Roof) {
            brush.darken_the_foot();
        }
        brush.raster
    }
}

/// It takes places as shares of the side.
struct Brush {
    raster: Raster,
    rng: Rng,
}

impl Brush {
    fn chance(&mut self) -> f64 {
        f64::from(self.rng.below(1024)) / 1024.0
    }

    fn place(&mut self) -> Point {
        Point::new(self.chance(), self.chance())
    }

    fn between(&mut self, [one, other]: [u32; 2]) -> Colour {
        Colour::rgb(one).toward(Colour::rgb(other), self.chance())
    }

    /// What runs off one edge comes in at the other, so that the texture repeats without a seam.
    fn fill(&mut self, path: &Path, colour: Colour) {
        let Some(bounds) = path.bounds() else { return };
        let shifts = |low: f64, high: f64| {
            [Some(0.0), (low < 0.0).then_some(1.0), (high > 1.0).then_some(-1.0)].into_iter().flatten()
        };
        for x in shifts(bounds.x0, bounds.x1) {
            for y in shifts(bounds.y0, bounds.y1) {
                self.raster
                    .fill(&path.mapped(|point| ((point + (x, y)).to_vec2() * SIDE).to_point()), colour);
            }
        }
    }

    fn slab(&mut self, area: Rect, colour: Colour) {
        self.raster.rects(&[area.scale_from_origin(SIDE)], colour);
    }

    fn ground(&mut self, colour: u32) {
        self.slab(Rect::new(0.0, 0.0, 1.0, 1.0), Colour::rgb(colour));
    }

    fn blot(&mut self, middle: Point, radius: f64, colour: Colour) {
        let corners = (0..12).map(|corner| middle + heading(f64::from(corner) / 12.0) * radius);
        self.fill(Path::default().polyline(corners).close(), colour);
    }

    /// Makes each pixel a little lighter or darker.
    fn grain(&mut self, strength: u32) {
        for pixel in self.raster.pixels_mut() {
            let darker = self.rng.below(strength) as u8;
            let [red, green, blue, alpha] = *pixel;
            *pixel = [
                red.saturating_sub(darker),
                green.saturating_sub(darker),
                blue.saturating_sub(darker),
                alpha,
            ];
        }
    }

    /// The later ones lie on top, and have more of the sun.
    fn leaves(&mut self) {
        const COUNT: u32 = 2200;
        self.ground(0x10290f);
        for leaf in 0..COUNT {
            let (middle, half) = (self.place(), heading(self.chance()) * (0.02 + 0.014 * self.chance()));
            let sunlit = self.between([0x3f8f2c, 0x93c94a]);
            let colour = Colour::rgb(0x173d16).toward(sunlit, f64::from(leaf) / f64::from(COUNT));
            let (stalk, tip, side) = (middle - half, middle + half, half.turn_90() * 1.15);
            let outline = [
                Element::Move(stalk),
                Element::Curve(middle + side, tip),
                Element::Curve(middle - side, stalk),
            ];
            self.fill(&Path(outline.into()), colour);
        }
    }

    /// In courses, of which every other one is shifted by half a block.
    fn blocks(&mut self, (columns, rows): (u32, u32), mortar: u32, colours: [u32; 2]) {
        const JOINT: f64 = 0.006;
        self.ground(mortar);
        let size = Vec2::new(1.0 / f64::from(columns), 1.0 / f64::from(rows));
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            let corner =
                Point::new((f64::from(column) + f64::from(row % 2) / 2.0) * size.x, f64::from(row) * size.y);
            let (block, colour) =
                (Rect::from_origin_size(corner, size.to_size()).inset(-JOINT), self.between(colours));
            let layers = [
                (block, colour.toward(Colour::BLACK, 0.25)),
                (
                    Rect { x1: block.x1 - JOINT, y1: block.y1 - JOINT, ..block },
                    colour.toward(Colour::WHITE, 0.2),
                ),
                (block.inset(-JOINT), colour),
            ];
            for (area, colour) in layers {
                self.fill(Path::default().rounded_rect(area, 0.1 * size.y), colour);
            }
        }
        for stain in 0..260 {
            let (middle, radius) = (self.place(), 0.006 + 0.035 * self.chance());
            self.blot(
                middle,
                radius,
                if stain % 3 == 0 { Colour::WHITE } else { Colour::BLACK }.faded(0.035),
            );
        }
        self.grain(14);
    }

    fn pebbles(&mut self, ground: u32, colours: [u32; 2]) {
        self.ground(ground);
        for _ in 0..1300 {
            let (middle, radius, colour) =
                (self.place(), 0.003 + 0.007 * self.chance(), self.between(colours));
            self.blot(middle, radius, colour);
        }
        self.grain(12);
    }

    fn clouds(&mut self, sky: u32, cloud: u32) {
        self.ground(sky);
        for _ in 0..9 {
            let (middle, size) = (self.place(), 0.04 + 0.05 * self.chance());
            for _ in 0..50 {
                let puff = middle + heading(self.chance()) * size * self.chance();
                let radius = size * (0.2 + 0.45 * self.chance());
                self.blot(puff, radius, Colour::rgb(cloud).faded(0.09));
            }
        }
    }

    fn door(&mut self, is_locked: bool) {
        self.ground(0x24160a);
        for plank in (0..7).map(f64::from) {
            let colour = self.between(if is_locked { [0x8f2a1c, 0xb23a26] } else { [0x8a5527, 0xb47a3e] });
            self.slab(Rect::new(plank / 7.0 + 0.005, 0.03, (plank + 1.0) / 7.0 - 0.005, 1.0), colour);
        }
        for y in [0.2, 0.8] {
            self.slab(Rect::new(0.0, y - 0.035, 1.0, y + 0.035), Colour::rgb(0x34343a));
            (0..7).for_each(|stud| {
                self.blot(Point::new((f64::from(stud) + 0.5) / 7.0, y), 0.014, Colour::rgb(0x8c8c94))
            });
        }
        if is_locked {
            self.blot(Point::new(0.5, 0.5), 0.12, Colour::rgb(0xffc524));
            self.blot(Point::new(0.5, 0.47), 0.035, Colour::BLACK);
            self.slab(Rect::new(0.485, 0.47, 0.515, 0.57), Colour::BLACK);
        } else {
            let ring = Path::default().circle(Point::new(0.25 * SIDE, 0.54 * SIDE), 0.05 * SIDE).clone();
            self.raster.stroke(&ring, Pen::round(Colour::rgb(0x2a2a30), 0.016 * SIDE));
        }
        self.grain(16);
    }

    fn bars(&mut self) {
        self.ground(0x0d0c0b);
        for middle in (0..6).map(|bar| (f64::from(bar) + 0.5) / 6.0) {
            self.slab(Rect::new(0.0, middle - 0.014, 1.0, middle + 0.014), Colour::rgb(0x55555e));
            self.slab(Rect::new(middle - 0.02, 0.0, middle + 0.02, 1.0), Colour::rgb(0x85858f));
        }
        self.grain(20);
    }

    /// A ring of stone round a passage that runs away into the dark, with daylight at its far end.
    fn arch(&mut self) {
        let rings =
            [(0.38, 0xb3a892), (0.32, 0x39322a), (0.26, 0x241f1a), (0.19, 0x14110e), (0.05, 0xd9d2bd)];
        for (half, colour) in rings {
            let (spring, foot) = (0.55 - 0.15 * half, f64::min(0.55 + 1.4 * half, 1.0));
            let crown = Path::default().circle(Point::new(0.5 * SIDE, spring * SIDE), half * SIDE).clone();
            self.raster.fill(&crown, Colour::rgb(colour));
            self.slab(Rect::new(0.5 - half, spring, 0.5 + half, foot), Colour::rgb(colour));
        }
    }

    /// Less light reaches the bottom of a passage.
    fn darken_the_foot(&mut self) {
        for band in 0..64 {
            let depth = f64::from(band) / 64.0;
            self.slab(
                Rect::new(0.0, depth, 1.0, depth + 1.0 / 64.0),
                Colour::BLACK.faded(0.4 * depth * depth * depth),
            );
        }
    }
}
