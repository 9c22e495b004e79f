//! Sizes of paper, and what a printer makes of a book.

use super::Kind;
use super::forms::{Choice, Form, Input, must_be};
use super::values::Micrometres;
use crate::base::error::Result;
use crate::base::keyword::keywords;
use crate::base::words::Label;
use crate::base::words::{Phrase, Text, Value};
use kurbo::Size;

const INCH: u32 = 25_400;
const SIDES: std::ops::RangeInclusive<u32> = 3 * INCH..=48 * INCH;

/// Name, and width and height in points.
const STANDARD: [(&str, Size); 4] = [
    ("a4", Size::new(595.28, 841.89)),
    ("letter", Size::new(612.0, 792.0)),
    ("a3", Size::new(841.89, 1190.55)),
    ("a5", Size::new(419.53, 595.28)),
];
/// Trim sizes that the page lists, in inches.
const TRIMS: [&str; 5] = ["6x9", "7x10", "8x10", "8.5x8.5", "8.5x11"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    /// By its place among the standard sizes.
    Standard(usize),
    /// Width and height, in thousandths of an inch.
    Inches(u32, u32),
    Millimetres(Micrometres, Micrometres),
}

keywords! {
    Orientation in "orientations" { Auto = "auto", Portrait = "portrait", Landscape = "landscape" }
}

keywords! {
    /// What a book is printed on, which sets how thick it is.
    Stock in "stocks" { White = "white", Cream = "cream", Premium = "premium" }
}

impl Paper {
    pub const A4: Self = Self::Standard(0);

    /// In points.
    pub fn size(self) -> Size {
        match self {
            Self::Standard(index) => STANDARD[index].1,
            Self::Inches(width, height) => Size::new(width.into(), height.into()) * 72.0 / 1000.0,
            Self::Millimetres(width, height) => {
                Size::new(width.0.into(), height.0.into()) * 72.0 / f64::from(INCH)
            }
        }
    }

    pub fn choice(self) -> Choice {
        let value = PaperSize.write(&self);
        let label = match self {
            Self::Standard(index) => Value::Label(Label { family: "papers", name: STANDARD[index].0 }),
            Self::Inches(..) => Text::Inches.with("size", Value::Decimal(value.replace('x', " × "))).into(),
            Self::Millimetres(..) => value.replace('x', " × ").replace("mm", " mm").into(),
        };
        Choice { value, label }
    }

    /// Takes `7x10`, `7 × 10 in`, `7"x10"`, `170x240mm` and `17 x 24 cm`.
    fn parse(text: &str) -> Option<Self> {
        let text = text
            .to_ascii_lowercase()
            .replace([' ', '"', '″', '”'], "")
            .replace(['×', '*'], "x")
            .replace("by", "x");
        if let Some(index) = STANDARD.iter().position(|(name, _)| *name == text) {
            return Some(Self::Standard(index));
        }
        let unit = text
            .trim_start_matches(|c: char| c != 'x')
            .trim_start_matches(|c: char| c == 'x' || !c.is_alphabetic());
        let (width, height) = text.split_once('x')?;
        let thousandths =
            |side: &str| Some(Micrometres::parse_number(side.strip_suffix(unit).unwrap_or(side))?.0);
        let (width, height) = (thousandths(width)?, thousandths(height)?);
        let metric = |factor: u32| {
            Some(Self::Millimetres(
                Micrometres(width.checked_mul(factor)?),
                Micrometres(height.checked_mul(factor)?),
            ))
        };
        match unit {
            "" | "in" | "inch" | "inches" => Some(Self::Inches(width, height)),
            "mm" => metric(1),
            "cm" => metric(10),
            _ => None,
        }
    }
}

impl Stock {
    /// In points.
    pub fn spine(self, pages: usize) -> f64 {
        72.0 * pages as f64 * [0.002_252, 0.0025, 0.002_347][self as usize]
    }

    /// The fewest and the most pages that print-on-demand binds.
    pub fn page_limits(self, trim: Size) -> (usize, usize) {
        let inches = trim.width / 72.0;
        let (white, cream) = match inches {
            8.3.. => (590, 550),
            8.26.. => (780, 730),
            8.2.. => (800, 750),
            _ => (828, 776),
        };
        (24, if self == Self::Cream { cream } else { white })
    }
}

pub(super) struct PaperSize;

impl Form<Paper> for PaperSize {
    fn read(&self, text: &str, _: Kind) -> Result<Paper> {
        let is_in_range = |paper: &Paper| {
            let Size { width, height } = paper.size() * f64::from(INCH) / 72.0;
            [width, height].iter().all(|side| SIDES.contains(&(side.round() as u32)))
        };
        let names = Phrase::either(STANDARD.map(|(name, _)| name));
        Paper::parse(text)
            .filter(is_in_range)
            .ok_or_else(|| must_be(Text::OrAPaperSize.with("names", names), text))
    }

    fn write(&self, paper: &Paper) -> String {
        match *paper {
            Paper::Standard(index) => STANDARD[index].0.into(),
            // Thousandths print alike, whatever they are of.
            Paper::Inches(width, height) => format!("{}x{}", Micrometres(width), Micrometres(height)),
            Paper::Millimetres(width, height) => format!("{width}x{height}mm"),
        }
    }

    fn input(&self) -> Input {
        let papers =
            (0..STANDARD.len()).map(Paper::Standard).chain(TRIMS.into_iter().filter_map(Paper::parse));
        Input::Choice(papers.map(Paper::choice).collect())
    }
}
