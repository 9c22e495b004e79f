//! A list of whole numbers as a part of a link: LEB128, packed by zlib, in base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// The most that a part may unpack to.
const MOST_BYTES: usize = 8_000_000;

#[derive(Default)]
pub(crate) struct Packer(Vec<u32>);

pub(crate) struct Unpacker(std::vec::IntoIter<u32>);

impl Packer {
    pub fn put(&mut self, numbers: &[u32]) {
        self.0.extend_from_slice(numbers);
    }

    /// Its length in characters, and then each of them.
    pub fn put_text(&mut self, text: &str) {
        self.put(&[text.chars().count() as u32]);
        text.chars().for_each(|character| self.put(&[character.into()]));
    }

    pub fn finish(self) -> String {
        let bytes = postcard::to_allocvec(&self.0).unwrap_or_default();
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 6))
    }
}

impl Unpacker {
    pub fn open(text: &str) -> Option<Self> {
        let packed = URL_SAFE_NO_PAD.decode(text).ok()?;
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).ok()?;
        let (numbers, rest) = postcard::take_from_bytes::<Vec<u32>>(&bytes).ok()?;
        rest.is_empty().then(|| Self(numbers.into_iter()))
    }

    pub fn number(&mut self) -> Option<u32> {
        self.0.next()
    }

    pub fn up_to(&mut self, most: u32) -> Option<u32> {
        self.number().filter(|&number| number <= most)
    }

    /// The item of a list that the next number is the index of.
    pub fn one_of<T: Copy>(&mut self, list: &[T]) -> Option<T> {
        list.get(self.number()? as usize).copied()
    }

    pub fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        for _ in 0..self.number()? {
            text.push(char::from_u32(self.number()?)?);
        }
        Some(text)
    }

    pub fn is_done(&self) -> bool {
        self.0.len() == 0
    }
}
