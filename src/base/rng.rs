//! The seeded stream. Every line here is part of the promise that a link keeps its maze.
//!
//! Only the raw generator comes from `rand`, whose range and shuffle code may change between versions.

use crate::base::bits::scaled;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

/// Divisible by every count from one to six, so that a roll picks fairly among any of a cell's sides.
pub(crate) const FACES: u64 = 60;

#[derive(Clone)]
pub(crate) struct Rng {
    stream: Xoshiro256PlusPlus,
    /// Knuth's MMIX congruential generator, seeded from the stream. It rolls the die of every step of a walk,
    /// where one word of state stays in a register and four do not. Only its high bits, the good ones, count.
    die: u64,
    /// The next roll, made ahead so that no step waits for it.
    rolled: usize,
}

impl Rng {
    /// Hashes the seed with FNV-1a and spreads it with SplitMix64. Each `variant` is another stream.
    pub fn new(seed: &str, variant: u32) -> Self {
        let bytes = seed.bytes().chain(variant.to_le_bytes());
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Self::from_number(hash)
    }

    pub fn from_number(mut number: u64) -> Self {
        let mut state = [0; 32];
        for word in state.chunks_exact_mut(8) {
            number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (number ^ (number >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            word.copy_from_slice(&(mixed ^ (mixed >> 31)).to_le_bytes());
        }
        let mut stream = Xoshiro256PlusPlus::from_seed(state);
        let mut rng = Self { die: stream.next_u64(), rolled: 0, stream };
        rng.roll();
        rng
    }

    /// A stream for one stage, so that the draws of one stage never shift those of the next.
    pub fn split(&mut self) -> Self {
        Self::from_number(self.stream.next_u64())
    }

    /// A number from 0 to `bound - 1`. Scaling 64 bits leaves a bias below one part in four billion.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        scaled(self.stream.next_u64(), bound)
    }

    /// A number below [`FACES`], with a bias below one part in 2^50.
    #[inline(always)]
    pub fn roll(&mut self) -> usize {
        self.die = self.die.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        std::mem::replace(&mut self.rolled, (((self.die >> 8) * FACES) >> 56) as usize)
    }

    #[inline]
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    #[inline]
    pub fn coin(&mut self) -> bool {
        self.roll().is_multiple_of(2)
    }

    /// Tosses a coin only if one is needed, and is otherwise false. It has no branch to guess wrong.
    #[inline(always)]
    pub fn coin_if(&mut self, is_needed: bool) -> bool {
        let untossed = (self.die, self.rolled);
        let is_heads = self.coin();
        (self.die, self.rolled) =
            std::hint::select_unpredictable(is_needed, (self.die, self.rolled), untossed);
        is_needed & is_heads
    }

    /// Takes a random item out of a list whose order does not matter.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.index(items.len())))
    }

    /// A seed that is easy to read out and type, such as `elm-482135`.
    pub fn readable_seed(&mut self) -> String {
        const TREES: [&str; 16] = [
            "alder", "ash", "aspen", "beech", "birch", "cedar", "elm", "fir", "hazel", "holly", "larch",
            "maple", "oak", "pine", "rowan", "yew",
        ];
        format!("{}-{}", TREES[self.index(TREES.len())], 100_000 + self.below(900_000))
    }
}

/// Picks an exact share of a known number of items as they pass, each equally likely.
#[derive(Clone)]
pub(crate) struct Share {
    wanted: u32,
    left: u32,
}

impl Share {
    pub fn new(percent: u32, of: u32) -> Self {
        Self { wanted: ((u64::from(percent) * u64::from(of) + 50) / 100) as u32, left: of }
    }

    pub fn picks(&mut self, rng: &mut Rng) -> bool {
        let picked = rng.below(self.left) < self.wanted;
        self.wanted -= u32::from(picked);
        self.left = self.left.saturating_sub(1);
        picked
    }
}
