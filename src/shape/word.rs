//! The shape of a word.
//!
//! A link names only the word, so its outline is filled here, where no library update can move a pixel.

use super::Stencil;
use crate::error::{Error, Result};
use crate::font::Font;
use crate::words::Text;

use kurbo::{Point, Rect};

const PIXELS_PER_EM: f64 = 160.0;
/// Room for the inverted shape to run round the letters.
const BORDER: f64 = 12.0;

pub(crate) fn from_word(word: &str) -> Result<Stencil> {
    let font = Font::get()?;
    font.check(word)?;
    let edges = font.outline(word, Point::ZERO, PIXELS_PER_EM).edges();
    let Some(ink) = edges.iter().map(|&(a, b)| Rect::from_points(a, b)).reduce(|all, edge| all.union(edge))
    else {
        return Err(Error::input(Text::NoLetter));
    };
    let bounds = ink.inflate(BORDER, BORDER).expand();
    // By column, how the outline winds between the last pixel of this row and that one.
    let (mut turns, mut winding) = (vec![0; bounds.width() as usize + 1], 0);
    Ok(Stencil::new(bounds.width() as u32, bounds.height() as u32, false, |column, row| {
        if column == 0 {
            let y = bounds.y0 + f64::from(row) + 0.5;
            turns.fill(0);
            for (a, b) in edges.iter().filter(|(a, b)| (a.y <= y) != (b.y <= y)) {
                let x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
                turns[(x - bounds.x0 + 0.5) as usize] += if a.y < b.y { 1 } else { -1 };
            }
        }
        winding += turns[column as usize];
        winding != 0
    }))
}
