//! Sets of a cell's sides.

use crate::bits::ones;
use crate::rng::Rng;

/// One side of a cell, counted clockwise.
pub(crate) type Side = u8;

/// Some of a cell's sides, of which there are at most six.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides(pub u8);

/// Divisible by every count from one to six, so a draw below it picks fairly from any set.
pub(crate) const FAIR_DRAW: u8 = 60;

/// For a draw and a set, member number `draw % len`. The draw then need not wait for the set.
static CHOICE: [[Side; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut entry = 0;
    while entry < 64 * 64 {
        let (draw, set) = (entry / 64, entry % 64);
        let mut rest = set as u32;
        let mut skip = if set == 0 { 0 } else { draw as u32 % rest.count_ones() };
        while skip > 0 {
            rest &= rest - 1;
            skip -= 1;
        }
        table[draw][set] = rest.trailing_zeros() as Side;
        entry += 1;
    }
    table
};

impl Sides {
    /// Those of the first `count` sides that pass the test.
    #[inline(always)]
    pub fn such_that(count: Side, test: impl Fn(Side) -> bool) -> Self {
        Self((0..count).fold(0, |set, side| set | u8::from(test(side)) << side))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn has(self, side: Side) -> bool {
        self.0 >> side & 1 == 1
    }

    #[inline(always)]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Side> {
        ones(self.0.into()).map(|side| side as Side)
    }

    /// A uniformly random member of a set that is not empty.
    #[inline(always)]
    pub fn pick(self, rng: &mut Rng) -> Side {
        CHOICE[rng.below_small(FAIR_DRAW) % 64][usize::from(self.0) % 64]
    }

    /// The first member clockwise after `side`, which itself comes last.
    #[inline(always)]
    pub fn after(self, side: Side) -> Side {
        let twice = u32::from(self.0) << 8 | u32::from(self.0);
        (side + 1 + (twice >> (side + 1)).trailing_zeros() as Side) % 8
    }
}
