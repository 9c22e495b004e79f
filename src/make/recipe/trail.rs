//! What `trail` lays along a solution: a word, a count, a list, or each child's name.

use super::Kind;
use super::forms::{Form, Input, must_be};
use super::lists::Wording;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use unicode_segmentation::UnicodeSegmentation;

const MOST_SIGNS: usize = 100;
/// In characters. A longer one would not fit a cell.
const LONGEST_SIGN: usize = 4;

/// As it was typed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trail(String);

impl Trail {
    pub const EACH_NAME: &str = "{name}";

    /// A link loses a bracket at its very end, which is taken for that of the sentence round it.
    pub fn is_each_name(&self) -> bool {
        self.0.trim_end_matches('}').eq_ignore_ascii_case(Self::EACH_NAME.trim_end_matches('}'))
    }

    /// Its letters, without whatever would make it a count or a list.
    pub fn of_name(name: &str) -> Self {
        Self(name.replace([',', ';', '-', '–'], " "))
    }

    pub fn signs(&self) -> Vec<String> {
        let number = |text: &str| text.trim().parse::<u32>().ok();
        let count = self.0.split_once(['-', '–']).and_then(|(first, last)| number(first).zip(number(last)));
        match count {
            Some((first, last)) => {
                let numbers = (first..=last).chain((last..=first).rev().filter(|_| last < first));
                numbers.take(MOST_SIGNS + 1).map(|number| number.to_string()).collect()
            }
            None if self.0.contains([',', ';']) => self
                .0
                .split([',', ';'])
                .map(str::trim)
                .filter(|sign| !sign.is_empty())
                .map(Into::into)
                .collect(),
            None if self.0.split_whitespace().count() > 1
                && self.0.split_whitespace().all(|word| number(word).is_some()) =>
            {
                self.0.split_whitespace().map(Into::into).collect()
            }
            None => {
                self.0.graphemes(true).filter(|letter| !letter.trim().is_empty()).map(Into::into).collect()
            }
        }
    }
}

pub(super) struct TrailText;

impl Form<Trail> for TrailText {
    fn read(&self, text: &str, kind: Kind) -> Result<Trail> {
        let trail = Trail(Wording(600).read(text, kind)?);
        let signs = trail.signs();
        if !(1..=MOST_SIGNS).contains(&signs.len())
            || signs.iter().any(|sign| sign.graphemes(true).count() > LONGEST_SIGN)
        {
            return Err(must_be(Text::ATrail.with("most", MOST_SIGNS).with("longest", LONGEST_SIGN), text));
        }
        if trail.is_each_name() && kind != Kind::Book {
            return Err(Error::input(Text::TrailNeedsAClass));
        }
        Ok(trail)
    }

    fn write(&self, Trail(text): &Trail) -> String {
        text.clone()
    }

    fn input(&self) -> Input {
        Input::Text
    }
}
