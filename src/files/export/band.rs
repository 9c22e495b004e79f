//! Some rows of a PNG, compressed on their own, and the zlib stream that such bands add up to.

use crate::base::colour::Colour;
use crate::base::error::{Error, Result};
use crate::base::work::Pipe;
use crate::picture::draw::Raster;
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use png::chunk::IDAT;
use rustc_hash::FxHashMap;

/// The filter that a row begins with: none, or the difference from the row above.
const PLAIN: u8 = 0;
const UP: u8 = 2;

#[derive(Clone, Copy)]
pub(super) enum Depth {
    /// At a bit a pixel. Whatever is not the first is the second.
    TwoColours([Colour; 2]),
    /// A place in a [`Palette`].
    Indexed,
    Grey,
    Rgb,
    Rgba,
}

impl Depth {
    fn bytes_for(self, pixels: usize) -> usize {
        match self {
            Self::TwoColours(_) => pixels.div_ceil(8),
            Self::Indexed | Self::Grey => pixels,
            Self::Rgb => 3 * pixels,
            Self::Rgba => 4 * pixels,
        }
    }
}

/// Up to 256 opaque colours, in the order that they were met.
#[derive(Default)]
pub(super) struct Palette {
    pub channels: Vec<u8>,
    places: FxHashMap<[u8; 4], u8>,
}

impl Palette {
    fn index_of(&mut self, colour: [u8; 4]) -> Option<u8> {
        if let Some(&index) = self.places.get(&colour) {
            return Some(index);
        }
        let index = u8::try_from(self.places.len()).ok()?;
        self.places.insert(colour, index);
        self.channels.extend(&colour[..3]);
        Some(index)
    }
}

pub(super) struct Band {
    depth: Depth,
    /// Of a row, with its filter.
    stride: usize,
    bytes: Vec<u8>,
}

pub(super) struct Packed {
    deflated: Vec<u8>,
    /// The Adler-32 of the bytes before they were compressed, and their count.
    checksum: u32,
    len: usize,
}

fn copy_channels<const N: usize>(from: &[[u8; 4]], to: &mut [u8]) {
    to.as_chunks_mut::<N>().0.iter_mut().zip(from).for_each(|(to, from)| to.copy_from_slice(&from[..N]));
}

fn copy_bits(from: &[[u8; 4]], to: &mut [u8], Colour(ground): Colour) {
    let byte = |pixels: &[[u8; 4]]| {
        (0..).zip(pixels).fold(0, |byte, (place, &pixel)| byte | u8::from(pixel != ground) << (7 - place))
    };
    let (whole, rest) = from.as_chunks::<8>();
    to.iter_mut().zip(whole).for_each(|(to, pixels)| *to = byte(pixels));
    if !rest.is_empty() {
        to[whole.len()] = byte(rest);
    }
}

impl Band {
    pub fn new(width: u32, rows: u32, depth: Depth) -> Self {
        let stride = 1 + depth.bytes_for(width as usize);
        Self { depth, stride, bytes: vec![PLAIN; stride * rows as usize] }
    }

    /// `left` must be a multiple of eight.
    pub fn paste(&mut self, tile: &Raster, left: usize) {
        for (from, row) in tile.rows().zip(self.bytes.chunks_mut(self.stride)) {
            let to = &mut row[1 + self.depth.bytes_for(left)..];
            match self.depth {
                Depth::TwoColours([ground, _]) => copy_bits(from, to, ground),
                Depth::Indexed => unreachable!("that needs a palette"),
                Depth::Grey => copy_channels::<1>(from, to),
                Depth::Rgb => copy_channels::<3>(from, to),
                Depth::Rgba => copy_channels::<4>(from, to),
            }
        }
    }

    /// `None` if the palette has no room for the tile's colours.
    pub fn paste_indexed(&mut self, tile: &Raster, left: usize, palette: &mut Palette) -> Option<()> {
        let mut above = None;
        for (from, start) in tile.rows().zip((1 + left..).step_by(self.stride)) {
            if above.replace(from) == Some(from) {
                self.bytes.copy_within(start - self.stride..start - self.stride + from.len(), start);
                continue;
            }
            let mut place = start;
            for run in from.chunk_by(|one, other| one == other) {
                self.bytes[place..place + run.len()].fill(palette.index_of(run[0])?);
                place += run.len();
            }
        }
        Some(())
    }

    /// The first row has none above it here, so it stays plain.
    fn filter(&mut self) {
        for start in (self.stride..self.bytes.len()).step_by(self.stride).rev() {
            let (above, row) = self.bytes[start - self.stride..start + self.stride].split_at_mut(self.stride);
            row.iter_mut().zip(&*above).for_each(|(byte, above)| *byte = byte.wrapping_sub(*above));
            row[0] = UP;
        }
    }

    /// It ends on a whole byte and refers to nothing before it, so bands can simply follow one another.
    pub fn pack(mut self, level: i32) -> Packed {
        self.filter();
        let (mut compressor, mut deflated) =
            (CompressorOxide::new(create_comp_flags_from_zip_params(level, -15, 0)), Vec::new());
        compress_to_output(&mut compressor, &self.bytes, TDEFLFlush::Sync, |part| {
            deflated.extend_from_slice(part);
            true
        });
        Packed { deflated, checksum: simd_adler32::adler32(&&*self.bytes), len: self.bytes.len() }
    }
}

pub(super) struct Stream {
    writer: png::Writer<Pipe>,
    /// So far, once the stream has begun.
    checksum: Option<u32>,
}

impl Stream {
    pub fn new(writer: png::Writer<Pipe>) -> Self {
        Self { writer, checksum: None }
    }

    pub fn add(&mut self, Packed { deflated, checksum, len }: Packed) -> Result<()> {
        const HEADER: [u8; 2] = [0x78, 0x01];
        let (bytes, checksum) = match self.checksum {
            Some(earlier) => (deflated, joined(earlier, checksum, len)),
            None => ([&HEADER, &deflated[..]].concat(), checksum),
        };
        self.checksum = Some(checksum);
        self.writer.write_chunk(IDAT, &bytes).map_err(Error::foreign)
    }

    pub fn finish(mut self) -> Result<()> {
        const EMPTY_LAST_BLOCK: [u8; 2] = [0x03, 0x00];
        let end = [&EMPTY_LAST_BLOCK[..], &self.checksum.unwrap_or(1).to_be_bytes()].concat();
        self.writer.write_chunk(IDAT, &end).and_then(|()| self.writer.finish()).map_err(Error::foreign)
    }
}

/// The Adler-32 of two runs of bytes, from that of each. Its low half is one plus the sum of the bytes, and its high half
/// is the sum of the low half after each byte.
fn joined(first: u32, second: u32, second_len: usize) -> u32 {
    const MODULUS: u64 = 65_521;
    let [(first_high, first_low), (second_high, second_low)] =
        [first, second].map(|sum| (u64::from(sum >> 16), u64::from(sum & 0xffff)));
    let first_bytes = first_low + MODULUS - 1;
    let (high, low) = (first_high + second_high + second_len as u64 * first_bytes, first_bytes + second_low);
    (((high % MODULUS) << 16) | (low % MODULUS)) as u32
}
