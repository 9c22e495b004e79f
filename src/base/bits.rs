//! Packed sets of small numbers.

use std::ops::Range;

/// A set of the numbers below a fixed bound, at one bit each.
///
/// A slice is indexed in place, where a `Vec` costs a call in a build that favours size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bits(Box<[u64]>);

impl Bits {
    pub fn new(bound: u32) -> Self {
        Self(vec![0; bound.div_ceil(64) as usize].into())
    }

    #[inline(always)]
    pub fn has(&self, number: u32) -> bool {
        self.bit_at(number, 0) == 1
    }

    /// For a member, bit `place` alone; else zero.
    #[inline(always)]
    pub fn bit_at(&self, number: u32, place: u32) -> u32 {
        self.0[(number / 64) as usize].rotate_right(number.wrapping_sub(place)) as u32 & 1 << place
    }

    #[inline(always)]
    pub fn insert(&mut self, number: u32) {
        self.0[(number / 64) as usize] |= 1 << (number % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, number: u32) {
        self.0[(number / 64) as usize] &= !(1 << (number % 64));
    }

    #[inline(always)]
    pub fn toggle(&mut self, number: u32) {
        self.0[(number / 64) as usize] ^= 1 << (number % 64);
    }

    #[inline(always)]
    pub fn insert_if(&mut self, is_wanted: bool, number: u32) {
        self.0[(number / 64) as usize] |= u64::from(is_wanted) << (number % 64);
    }

    #[inline(always)]
    pub fn remove_if(&mut self, is_unwanted: bool, number: u32) {
        self.0[(number / 64) as usize] &= !(u64::from(is_unwanted) << (number % 64));
    }

    /// Toggles those of `first` and the 63 numbers after it whose bit is set, as in a [`window`](Self::window).
    #[inline(always)]
    pub fn toggle_window(&mut self, first: u32, window: u64) {
        let (index, spill) = ((first / 64) as usize, window >> 1 >> (63 - first % 64));
        self.0[index] ^= window << (first % 64);
        if let Some(next) = self.0.get_mut(index + 1) {
            *next ^= spill;
        }
    }

    /// The same, but those that are not members stay so.
    #[inline(always)]
    pub fn remove_window(&mut self, first: u32, window: u64) {
        self.toggle_window(first, self.window(first) & window);
    }

    pub fn fill(&mut self, range: Range<u32>) {
        for (word, mask) in word_masks(range) {
            self.0[word] |= mask;
        }
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    /// The membership of `first` and the 63 numbers after it, lowest bit first.
    #[inline(always)]
    pub fn window(&self, first: u32) -> u64 {
        let word = |index: u32| self.0.get(index as usize).copied().unwrap_or(0);
        word(first / 64) >> (first % 64) | (word(first / 64 + 1) << 1) << (63 - first % 64)
    }

    /// The least member that is at least `first`.
    #[inline(always)]
    pub fn next_from(&self, first: u32) -> Option<u32> {
        let mut index = first / 64;
        let mut word = self.0.get(index as usize)? & u64::MAX << (first % 64);
        while word == 0 {
            index += 1;
            word = *self.0.get(index as usize)?;
        }
        Some(index * 64 + word.trailing_zeros())
    }

    pub fn within(&self, range: Range<u32>) -> impl Iterator<Item = u32> {
        word_masks(range)
            .flat_map(|(index, mask)| ones(self.0[index] & mask).map(move |bit| index as u32 * 64 + bit))
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.within(0..self.0.len() as u32 * 64)
    }
}

/// The words that a range touches, each with the bits of it that lie inside.
fn word_masks(range: Range<u32>) -> impl Iterator<Item = (usize, u64)> {
    let words = if range.is_empty() { 0..0 } else { range.start / 64..range.end.div_ceil(64) };
    words.map(move |index| {
        let skipped_below = range.start.saturating_sub(index * 64);
        let skipped_above = (index * 64 + 64).saturating_sub(range.end);
        (index as usize, u64::MAX << skipped_below & u64::MAX >> skipped_above)
    })
}

/// `number` times `fraction / 2^64`, rounded down.
#[inline(always)]
pub(crate) fn scaled(fraction: u64, number: u32) -> u32 {
    // The two are equal. Wasm has no 128-bit product.
    if cfg!(target_arch = "wasm32") {
        let (high, low) =
            ((fraction >> 32) * u64::from(number), (fraction & 0xffff_ffff) * u64::from(number));
        ((high + (low >> 32)) >> 32) as u32
    } else {
        ((u128::from(fraction) * u128::from(number)) >> 64) as u32
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// A set that also counts, so that the nth member and a member's rank take logarithmic time.
#[derive(Clone)]
pub(crate) struct RankedBits {
    bits: Bits,
    /// A Fenwick tree over the member counts of the words.
    sums: Vec<u32>,
    len: u32,
}

impl RankedBits {
    pub fn new(bits: Bits) -> Self {
        let mut sums: Vec<u32> = bits.0.iter().map(|word| word.count_ones()).collect();
        for index in 0..sums.len() {
            let sum = sums[index];
            if let Some(parent) = sums.get_mut(index | (index + 1)) {
                *parent += sum;
            }
        }
        Self { len: bits.count(), bits, sums }
    }

    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn set(&mut self, number: u32, member: bool) {
        if self.bits.has(number) == member {
            return;
        }
        let change = if member { 1 } else { -1 };
        let mut index = (number / 64) as usize;
        self.bits.toggle(number);
        self.len = self.len.wrapping_add_signed(change);
        while let Some(sum) = self.sums.get_mut(index) {
            *sum = sum.wrapping_add_signed(change);
            index |= index + 1;
        }
    }

    /// How many members are less than `number`.
    pub fn rank(&self, number: u32) -> u32 {
        let mut words = (number / 64) as usize;
        let mut rank = (self.bits.0[words] & !(u64::MAX << (number % 64))).count_ones();
        while words > 0 {
            rank += self.sums[words - 1];
            words &= words - 1;
        }
        rank
    }

    /// The member with `rank` members below it.
    pub fn nth(&self, mut rank: u32) -> u32 {
        let mut words = 0;
        for power in (0..=self.sums.len().ilog2()).rev() {
            if let Some(&sum) = self.sums.get(words + (1 << power) - 1).filter(|&&sum| sum <= rank) {
                rank -= sum;
                words += 1 << power;
            }
        }
        words as u32 * 64 + ones(self.bits.0[words]).nth(rank as usize).expect("rank is below len")
    }
}
