//! The shape of a word.
//!
//! A link names only the word, so its outline is filled here, where no library update can move a pixel.

use super::Stencil;
use crate::error::{Error, Result};
use crate::font::Font;

use kurbo::{Point, Rect};

const PIXELS_PER_EM: f64 = 160.0;
/// Room for the inverted shape to run round the letters.
const BORDER: f64 = 12.0;

pub(crate) fn from_word(word: &str) -> Result<Stencil> {
    let font = Font::get()?;
    font.check("text", word)?;
    let edges = font.outline(word, Point::ZERO, PIXELS_PER_EM).edges();
    let Some(ink) = edges.iter().map(|&(a, b)| Rect::from_points(a, b)).reduce(|all, edge| all.union(edge))
    else {
        return Err(Error::of("text", "text has no letter to fill."));
    };
    let bounds = ink.inflate(BORDER, BORDER).expand();
    let mut crossings = Vec::new();
    Ok(Stencil::new(bounds.width() as u32, bounds.height() as u32, false, |column, row| {
        let (x, y) = (bounds.x0 + f64::from(column) + 0.5, bounds.y0 + f64::from(row) + 0.5);
        if column == 0 {
            let cut = |&(a, b): &(Point, Point)| {
                (a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), if a.y < b.y { 1 } else { -1 })
            };
            crossings = edges.iter().filter(|(a, b)| (a.y <= y) != (b.y <= y)).map(cut).collect();
        }
        crossings.iter().filter(|crossing| crossing.0 < x).map(|crossing| crossing.1).sum::<i32>() != 0
    }))
}
