//! Sets of a cell's sides.

use super::{NORTH, SOUTH, WEST};
use crate::base::bits::{Bits, ones};
use crate::base::rng::Rng;

/// One side of a cell, counted clockwise.
pub(crate) type Side = u8;

/// Some of a cell's sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides(pub u32);

/// For a roll of the die and a set, member number `roll % len`.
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

/// A side of a square, as two facts with a bit for each set: whether the way is upright (the low half), and whether it
/// leads to an earlier cell (the high half). Testing a bit is quicker than a second look-up.
const fn facts_of(side: Side, set: usize) -> u32 {
    let (is_upright, is_backward) = (side == NORTH || side == SOUTH, side == NORTH || side == WEST);
    (is_upright as u32 | (is_backward as u32) << 16) << set
}

/// [`CHOICE`] as facts.
static SQUARE_CHOICE: [u32; 64] = {
    let mut table = [0; 64];
    let mut entry = 0;
    while entry < 64 * 16 {
        let (roll, set) = (entry / 16, entry % 16);
        table[roll] |= facts_of(CHOICE[roll][set], set);
        entry += 1;
    }
    table
};

/// [`Sides::after`] as facts.
static SQUARE_AFTER: [u32; 4] = {
    let mut table = [0; 4];
    let mut entry = 0;
    while entry < 4 * 16 {
        let (side, set) = (entry / 16, entry % 16);
        table[side] |= facts_of(Sides(set as u32).after(side as Side), set);
        entry += 1;
    }
    table
};

/// A side of a square.
#[derive(Clone, Copy)]
pub(crate) struct Bearing {
    pub is_upright: bool,
    /// Toward an earlier cell.
    pub is_backward: bool,
}

impl Bearing {
    #[inline(always)]
    fn among(sides: Sides, facts: u32) -> Self {
        Self {
            is_upright: facts.wrapping_shr(sides.0) & 1 == 1,
            is_backward: (facts >> 16).wrapping_shr(sides.0) & 1 == 1,
        }
    }

    #[inline(always)]
    pub fn side(self) -> Side {
        Side::from(!self.is_upright) | Side::from(self.is_upright != self.is_backward) << 1
    }
}

impl Sides {
    /// A computed lattice has at most six.
    pub const MOST: usize = 8;

    /// Those of the first `count` sides that pass the test.
    #[inline(always)]
    pub fn such_that(count: Side, test: impl Fn(Side) -> bool) -> Self {
        Self((0..count).fold(0, |set, side| set | u32::from(test(side)) << side))
    }

    /// The sides whose number is in `set`. Written out, so that it has no loop even where the build favours size.
    #[inline(always)]
    pub fn of_four(set: &Bits, [a, b, c, d]: [u32; 4]) -> Self {
        Self((set.bit_at(a, 0) | set.bit_at(b, 1)) | (set.bit_at(c, 2) | set.bit_at(d, 3)))
    }

    #[inline(always)]
    pub fn of_three(set: &Bits, [a, b, c]: [u32; 3]) -> Self {
        Self(set.bit_at(a, 0) | set.bit_at(b, 1) | set.bit_at(c, 2))
    }

    #[inline(always)]
    pub fn of_six(set: &Bits, [a, b, c, d, e, f]: [u32; 6]) -> Self {
        Self(Self::of_four(set, [a, b, c, d]).0 | set.bit_at(e, 4) | set.bit_at(f, 5))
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
        ones(u64::from(self.0)).map(|side| side as Side)
    }

    /// A uniformly random member of a set that is not empty, among the first six sides.
    #[inline(always)]
    pub fn pick(self, rng: &mut Rng) -> Side {
        self.picked_by(rng.roll())
    }

    #[inline(always)]
    pub fn picked_by(self, roll: usize) -> Side {
        CHOICE[roll % 64][self.0 as usize % 64]
    }

    /// What [`pick`](Self::pick) gives for a square.
    #[inline(always)]
    pub fn pick_of_four(self, rng: &mut Rng) -> Bearing {
        Bearing::among(self, SQUARE_CHOICE[rng.roll() % 64])
    }

    /// What [`after`](Self::after) gives for a square.
    #[inline(always)]
    pub fn after_of_four(self, side: Side) -> Bearing {
        Bearing::among(self, SQUARE_AFTER[usize::from(side) % 4])
    }

    /// The first member clockwise after `side`, which itself comes last.
    #[inline(always)]
    pub const fn after(self, side: Side) -> Side {
        let twice = self.0 << 8 | self.0;
        (side + 1 + (twice >> (side + 1)).trailing_zeros() as Side) % 8
    }
}
