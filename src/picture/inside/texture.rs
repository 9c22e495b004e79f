//! A square picture with smaller copies of itself, so that it does not sparkle at a distance.

use crate::picture::draw::Raster;

pub(super) struct Texture {
    /// Each is half as wide as the one before.
    copies: Vec<Texels>,
}

/// Column by column, since a wall is read from the top down. Each is red, green, blue and alpha from the lowest byte up.
pub(super) struct Texels {
    pub values: Vec<u32>,
    /// The side is two to this power.
    pub bits: u32,
}

impl Texels {
    #[inline(always)]
    pub fn side(&self) -> usize {
        1 << self.bits
    }

    /// The column at a share of the width. The picture repeats.
    pub fn column(&self, share: f64) -> &[u32] {
        let x = ((share - share.floor()) * self.side() as f64) as usize & (self.side() - 1);
        &self.values[x << self.bits..][..self.side()]
    }

    fn halved(&self) -> Self {
        let (side, mut values) = (self.side(), Vec::with_capacity(self.values.len() / 4));
        let mean = |a: u32, b: u32| (a & b) + ((a ^ b) >> 1 & 0x7f7f_7f7f);
        for columns in self.values.chunks(2 * side) {
            for y in (0..side).step_by(2) {
                values.push(mean(
                    mean(columns[y], columns[y + 1]),
                    mean(columns[side + y], columns[side + y + 1]),
                ));
            }
        }
        Self { values, bits: self.bits - 1 }
    }
}

impl Texture {
    /// Its side must be a power of two.
    pub fn of(picture: &Raster) -> Self {
        let (bits, pixels) = (picture.width().ilog2(), picture.pixels());
        let across = |index: usize| (index & ((1 << bits) - 1)) << bits | index >> bits;
        let values = (0..pixels.len()).map(|index| u32::from_le_bytes(pixels[across(index)])).collect();
        let smaller = |larger: &Texels| (larger.bits > 1).then(|| larger.halved());
        Self { copies: std::iter::successors(Some(Texels { values, bits }), smaller).collect() }
    }

    /// The copy to use where one pixel covers this share of its width.
    pub fn for_pixels_of(&self, share: f64) -> &Texels {
        let texels = (share * self.copies[0].side() as f64) as u32;
        &self.copies[(texels.max(1).ilog2() as usize).min(self.copies.len() - 1)]
    }
}
