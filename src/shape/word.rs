//! The shape of a word.
//!
//! A link names only the word, so its outline is filled here, where no library update can move a pixel.

use super::Stencil;
use crate::error::{Error, Result};
use crate::font::Font;
use crate::path::Element;
use kurbo::{ParamCurve, Point, QuadBez, Rect};

const PIXELS_PER_EM: f64 = 160.0;
/// Room for the inverted shape to run round the letters.
const BORDER: f64 = 12.0;

pub(crate) fn from_word(word: &str) -> Result<Stencil> {
    let font = Font::get()?;
    font.check("text", word)?;
    let edges = straight_edges(&font.outline(word, Point::ZERO, PIXELS_PER_EM).0);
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

fn straight_edges(outline: &[Element]) -> Vec<(Point, Point)> {
    let (mut edges, mut at) = (Vec::new(), Point::ZERO);
    for &element in outline {
        let (control, end, pieces) = match element {
            Element::Line(end) => (at, end, 1),
            Element::Curve(control, end) => (control, end, 6),
            Element::Move(start) => {
                at = start;
                continue;
            }
            // The font reader ends each contour with a line back to its start.
            Element::Close | Element::Arc(_) => continue,
        };
        let curve = QuadBez::new(at, control, end);
        for piece in 1..=pieces {
            let next = curve.eval(f64::from(piece) / f64::from(pieces));
            edges.push((std::mem::replace(&mut at, next), next));
        }
    }
    edges
}
