//! The kinds of page that a book deals out for its readers. Released books go by these lists and their order.

use super::{Audience, Walls};
use crate::base::keyword::Keyword;
use crate::base::rng::Rng;
use crate::model::generate::Entry;
use crate::model::grid::Tiling::{self, Circle, Hex, Organic, Square, Triangle};

/// One kind of page in a book.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub tiling: Tiling,
    pub walls: Walls,
    algorithm: &'static str,
    pub weave: u32,
    pub floors: u32,
    pub is_shaped: bool,
}

const fn lines(tiling: Tiling, algorithm: &'static str) -> Look {
    Look { tiling, walls: Walls::Lines, algorithm, weave: 0, floors: 1, is_shaped: false }
}

const fn rounded(tiling: Tiling, algorithm: &'static str) -> Look {
    Look { walls: Walls::Rounded, ..lines(tiling, algorithm) }
}

impl Look {
    const fn shaped(self) -> Self {
        Self { is_shaped: true, ..self }
    }

    const fn woven(self, weave: u32) -> Self {
        Self { weave, ..self }
    }

    const fn stacked(self, floors: u32) -> Self {
        Self { floors, ..self }
    }

    /// Whether a reader would take the two for the same kind of page.
    fn resembles(self, other: Self) -> bool {
        let kind = |look: Self| match look {
            Self { is_shaped: true, .. } => (None, 0),
            Self { floors: 2.., .. } => (None, 1),
            Self { tiling, weave, walls, .. } => {
                (Some(tiling), u32::from(weave > 0 || tiling == Square && walls == Walls::Rounded))
            }
        };
        kind(self) == kind(other)
    }

    pub fn algorithm(self) -> &'static Entry {
        Keyword::named(self.algorithm).expect("it is in the catalogue")
    }
}

const HUNT: &str = "hunt-and-kill";
const BACKTRACK: &str = "backtracker";
const TREE: &str = "growing-tree";
const WILSON: &str = "wilson";

// A book takes these in turn. Neighbours differ in grid or walls even with no shapes, and so do the last and the
// first. Each list has a prime length, so that pages of several puzzles differ too.
const FOR_AGES_4_TO_6: &[Look] = &[
    rounded(Square, HUNT),
    lines(Square, BACKTRACK).shaped(),
    rounded(Circle, HUNT),
    lines(Square, HUNT),
    rounded(Square, BACKTRACK).shaped(),
    rounded(Hex, HUNT),
    lines(Square, HUNT).shaped(),
];
const FOR_AGES_7_TO_10: &[Look] = &[
    rounded(Square, HUNT),
    lines(Square, BACKTRACK).shaped(),
    lines(Circle, HUNT),
    rounded(Square, BACKTRACK).woven(60),
    lines(Hex, HUNT).shaped(),
    lines(Square, TREE),
    rounded(Square, HUNT).shaped(),
    rounded(Hex, BACKTRACK),
    lines(Square, HUNT).shaped(),
    rounded(Circle, BACKTRACK),
    lines(Triangle, HUNT),
];
const FOR_TEENS: &[Look] = &[
    lines(Square, HUNT),
    lines(Circle, BACKTRACK),
    rounded(Square, BACKTRACK).woven(70),
    lines(Hex, HUNT).shaped(),
    lines(Triangle, WILSON),
    lines(Square, HUNT).woven(80),
    lines(Hex, TREE),
    lines(Square, BACKTRACK).shaped(),
    lines(Circle, WILSON),
    rounded(Square, HUNT),
    lines(Triangle, BACKTRACK),
];
const FOR_ADULTS: &[Look] = &[
    lines(Square, WILSON),
    lines(Circle, HUNT),
    lines(Square, BACKTRACK).woven(80),
    lines(Hex, HUNT),
    lines(Triangle, WILSON),
    rounded(Square, HUNT).woven(90),
    lines(Circle, WILSON),
    lines(Square, BACKTRACK),
    lines(Hex, BACKTRACK),
    lines(Square, HUNT).woven(100),
    lines(Triangle, HUNT),
];

// A book with ages shuffles these in with those above.
const MORE_FOR_AGES_4_TO_6: &[Look] = &[rounded(Organic, HUNT), rounded(Square, BACKTRACK)];
const MORE_FOR_AGES_7_TO_10: &[Look] = &[rounded(Organic, BACKTRACK), lines(Organic, HUNT)];
const MORE_FOR_TEENS: &[Look] = &[
    lines(Organic, HUNT),
    rounded(Organic, BACKTRACK),
    lines(Square, HUNT).stacked(2),
    lines(Square, BACKTRACK).stacked(3),
];
const MORE_FOR_ADULTS: &[Look] = &[
    lines(Organic, HUNT),
    lines(Organic, WILSON),
    rounded(Organic, BACKTRACK),
    lines(Organic, HUNT).shaped(),
    lines(Organic, BACKTRACK).shaped(),
    lines(Square, HUNT).stacked(2),
    lines(Square, BACKTRACK).stacked(3),
    lines(Hex, HUNT).stacked(2),
];

impl Audience {
    pub fn looks(self) -> &'static [Look] {
        [FOR_AGES_4_TO_6, FOR_AGES_7_TO_10, FOR_TEENS, FOR_ADULTS][self as usize]
    }

    /// Those that a book with ages draws on.
    pub fn all_looks(self) -> Vec<Look> {
        let more = [MORE_FOR_AGES_4_TO_6, MORE_FOR_AGES_7_TO_10, MORE_FOR_TEENS, MORE_FOR_ADULTS];
        [self.looks(), more[self as usize]].concat()
    }
}

/// One for each reader in turn, from a deck that is shuffled whenever it runs out. No two in a row are dealt alike.
pub(super) fn deal(readers: impl Iterator<Item = Audience>, mut rng: Rng) -> Vec<Look> {
    let (mut dealt, mut deck, mut owner) = (Vec::<Look>::new(), Vec::<Look>::new(), None);
    for audience in readers {
        let differs = |look: &Look| dealt.last().is_none_or(|last| !last.resembles(*look));
        if owner.replace(audience) != Some(audience) || !deck.iter().any(differs) {
            deck = audience.all_looks();
        }
        let choices = Vec::from_iter((0..deck.len()).filter(|&card| differs(&deck[card])));
        dealt.push(deck.swap_remove(choices[rng.index(choices.len())]));
    }
    dealt
}
