//! A range of ages, and the effort and the size of cell that suit each point in it.

use super::forms::{Form, Input, must_be};
use super::{Audience, Kind};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::base::words::Text;

const YOUNGEST: u32 = 2;
/// It stands for no upper limit.
const OLDEST: u32 = 120;
const ADULT: u32 = 18;

/// An age, the effort that suits it, and the least size of a cell on a whole page, in points.
/// The last row is for the hardest that an adult's book has.
const SUITED: [(f64, f64, f64); 11] = [
    (2.0, 32.0, 44.0),
    (4.0, 40.0, 38.0),
    (5.0, 56.0, 34.0),
    (6.0, 80.0, 29.0),
    (7.0, 118.0, 23.0),
    (8.0, 168.0, 19.0),
    (9.0, 235.0, 16.0),
    (11.0, 460.0, 12.0),
    (14.0, 680.0, 10.0),
    (18.0, 900.0, 9.0),
    (20.0, 1900.0, 8.0),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ages {
    pub youngest: u32,
    pub oldest: u32,
}

/// What suits the reader at one point of a book.
#[derive(Clone, Copy)]
pub(crate) struct AgeStage {
    pub audience: Audience,
    pub effort: f64,
    pub smallest_cell: f64,
}

impl Ages {
    /// Of a pack, unless others are given.
    pub const OF_A_PACK: Self = Self { youngest: 4, oldest: 8 };

    pub fn of(audience: Audience) -> Self {
        let (youngest, oldest) = [(4, 6), (7, 10), (11, 17), (ADULT, OLDEST)][audience as usize];
        Self { youngest, oldest }
    }

    /// Of its youngest readers.
    pub fn audience(self) -> Audience {
        audience_of(self.youngest)
    }

    pub fn audiences(self) -> impl Iterator<Item = Audience> {
        Audience::ALL[self.audience() as usize..=audience_of(self.oldest) as usize].iter().copied()
    }

    pub fn is_for_adults(self) -> bool {
        self.youngest >= ADULT
    }

    /// At a share of the way through a book, from the first day of the youngest age to the last of the oldest.
    pub fn at(self, share: f64) -> AgeStage {
        let (first, last) =
            (self.youngest.min(ADULT), if self.oldest >= ADULT { ADULT + 2 } else { self.oldest + 1 });
        let age = f64::from(first) + f64::from(last - first) * share;
        let next = SUITED.iter().position(|row| row.0 > age).unwrap_or(SUITED.len() - 1);
        let (before, after) = (SUITED[next - 1], SUITED[next]);
        let along = (age - before.0) / (after.0 - before.0);
        AgeStage {
            audience: audience_of((age as u32).min(self.oldest)),
            effort: before.1 + (after.1 - before.1) * along,
            smallest_cell: before.2 + (after.2 - before.2) * along,
        }
    }

    /// Such as `4–8`, `5` or `12+`.
    pub fn in_figures(self) -> String {
        AgeRange.write(&self).replace('-', "–")
    }
}

fn audience_of(age: u32) -> Audience {
    match age {
        ..7 => Audience::Ages4To6,
        7..11 => Audience::Ages7To10,
        11..ADULT => Audience::Teens,
        _ => Audience::Adults,
    }
}

pub(super) struct AgeRange;

impl Form<Ages> for AgeRange {
    /// Takes `4-8`, `ages 4 to 8`, `6` and `12+`.
    fn read(&self, text: &str, _: Kind) -> Result<Ages> {
        let lowered = text.to_ascii_lowercase();
        let figures =
            lowered.trim_start_matches("ages").trim_start_matches("age").trim_end_matches("years").trim();
        let tidied = figures.replace("to", "-").replace(['–', '—'], "-");
        let age = |part: &str| part.trim().parse().ok().filter(|age| (YOUNGEST..=OLDEST).contains(age));
        let range = match (tidied.strip_suffix('+'), tidied.split_once('-')) {
            (Some(youngest), _) => age(youngest).zip(Some(OLDEST)),
            (None, Some((youngest, oldest))) => age(youngest).zip(age(oldest)),
            (None, None) => age(&tidied).map(|only| (only, only)),
        };
        let ages = range
            .filter(|(youngest, oldest)| youngest <= oldest)
            .map(|(youngest, oldest)| Ages { youngest, oldest });
        ages.ok_or_else(|| must_be(Text::AnAgeRange.with("least", YOUNGEST).with("most", OLDEST), text))
    }

    fn write(&self, &Ages { youngest, oldest }: &Ages) -> String {
        match oldest {
            OLDEST => format!("{youngest}+"),
            _ if oldest == youngest => youngest.to_string(),
            _ => format!("{youngest}-{oldest}"),
        }
    }

    fn input(&self) -> Input {
        Input::Text
    }
}
